"""Open-RMF's files. Their coordinates are the building's, so each level is a frame apart from the robot's."""
