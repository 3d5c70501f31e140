"""From transforms, detections and clicks to the world. Only `senses` needs ROS."""
