"""The robot's sentences."""
