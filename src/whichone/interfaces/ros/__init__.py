"""The ROS 2 node. `main` starts it. Its geometry (frames, detections, live_world, goals, pointing) needs no ROS."""
