"""The ROS 2 node. `main` starts it."""
