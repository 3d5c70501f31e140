/**/whichone:
  ros__parameters:
    frame: map
    robot_frame: base_link
    navigate: true
    robot_radius: 0.3
    # These two need the packages hri_msgs and vision_msgs.
    # speech_topics: [/humans/voices/*/speech]
    # detection_topics: [/detections]
