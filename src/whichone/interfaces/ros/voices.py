"""The topics that speech comes on. REP-155 has one for each voice, `/humans/voices/ID/speech`, while it lasts."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

from hri_msgs.msg import LiveSpeech
from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from whichone.interfaces.ros import qos

_LOOK_EVERY = 0.2
"""Seconds."""
_TYPE = "hri_msgs/msg/LiveSpeech"


class Voices:
    """Subscribes to `topics`. One with a `*` stands for all that fit it and have a publisher, now or later."""

    def __init__(self, node: Node, topics: Sequence[str], on_speech: Callable[[str, Any], None]) -> None:
        self._node, self._on_speech = node, on_speech
        self._fixed = {self._subscribe(topic).topic_name for topic in topics if "*" not in topic}
        namespace = node.get_namespace().rstrip("/")
        self._patterns = [topic if topic[0] == "/" else f"{namespace}/{topic}" for topic in topics if "*" in topic]
        self._found: dict[str, Any] = {}
        self._silent: set[str] = set()
        """Those that had no publisher at the last look. They get until the next for their last words to arrive."""
        if self._patterns:
            node.create_timer(_LOOK_EVERY, self._look, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def _subscribe(self, topic: str) -> Any:
        return self._node.create_subscription(LiveSpeech, topic, partial(self._on_speech, topic), qos.EVENTS)

    def _look(self) -> None:
        topics = (topic for topic, types in self._node.get_topic_names_and_types() if _TYPE in types)
        fitting = (topic for topic in topics if any(fnmatchcase(topic, pattern) for pattern in self._patterns))
        live = {topic for topic in fitting if self._node.count_publishers(topic)} - self._fixed
        for topic in self._silent - live:
            self._node.destroy_subscription(self._found.pop(topic))
        self._silent = self._found.keys() - live
        self._found |= {topic: self._subscribe(topic) for topic in live - self._found.keys()}
