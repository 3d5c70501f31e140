"""The qualities of service of the node's topics."""

from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data

EVENTS = QoSProfile(depth=100)
"""Reliable and volatile: no command is lost, and none is replayed to a node that starts later."""
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
STATIC_TRANSFORMS = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
SENSOR = qos_profile_sensor_data
"""Best effort, which hears reliable and best-effort publishers alike."""
