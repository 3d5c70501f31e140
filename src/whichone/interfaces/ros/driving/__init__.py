"""From a plan to Nav2's goals. `goals` and `steps` need no ROS."""
