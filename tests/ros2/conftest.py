import os

# These import ROS. They also publish, so they run only where .ci/checks/ros.sh has made a network of their own.
collect_ignore = [] if os.environ.get("WHICHONE_TEST_ROS") else ["test_node.py", "test_navigation.py"]
