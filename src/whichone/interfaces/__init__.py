"""Thin ways in to the agent: the command line, HTTP, MCP and ROS 2."""
