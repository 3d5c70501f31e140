"""The subscriptions that keep the world alive: transforms, detections and what the robot holds."""

from collections import deque
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.serialization import deserialize_message
from std_msgs.msg import String
from tf2_msgs.msg import TFMessage

from whichone.interfaces.ros import messages, qos
from whichone.interfaces.ros.sensing.frames import Frames
from whichone.interfaces.ros.sensing.live_world import LiveWorld
from whichone.interfaces.ros.settings import NodeSettings
from whichone.world import World

_BACKLOG = 5
"""Detection messages kept for each topic while the worker is busy."""
_WARN_EVERY = 5.0


class Senses:
    """The callbacks only store what comes. `refresh`, on the worker's thread, does the work."""

    def __init__(self, node: Node, settings: NodeSettings, static: World) -> None:
        self._node = node
        self.frames = Frames(settings.tf_tolerance)
        self.live = LiveWorld(static, self.frames, settings, self._warn)
        self._backlogs: list[tuple[str, type, deque[bytes]]] = []
        node.create_subscription(TFMessage, "/tf", partial(self._on_transforms, False), qos.EVENTS)
        node.create_subscription(TFMessage, "/tf_static", partial(self._on_transforms, True), qos.STATIC_TRANSFORMS)
        node.create_subscription(String, "~/holding", self._on_holding, qos.EVENTS)
        for topic in settings.detection_topics:
            self._subscribe_to_detections(topic)

    def now(self) -> float:
        """The node's time, which is the simulator's under `use_sim_time`."""
        return float(self._node.get_clock().now().nanoseconds * 1e-9)

    def refresh(self) -> World:
        """Takes in what has been seen, and gives the present world."""
        for topic, kind, backlog in self._backlogs:
            for _ in range(len(backlog)):
                array = deserialize_message(backlog.popleft(), kind)
                self.live.see(messages.detections(array, self.now()), self.now(), topic)
        return self.live.refresh(self.now())

    def _subscribe_to_detections(self, topic: str) -> None:
        """Takes them as bytes, since decoding a large array would hold the executor's thread up."""
        from vision_msgs.msg import Detection3DArray

        backlog: deque[bytes] = deque(maxlen=_BACKLOG)
        self._backlogs.append((topic, Detection3DArray, backlog))
        self._node.create_subscription(Detection3DArray, topic, lambda raw: backlog.append(raw), qos.SENSOR, raw=True)

    def _on_transforms(self, static: bool, message: Any) -> None:
        for each in message.transforms:
            link = messages.link(each.header, each.transform.translation, each.transform.rotation, self.now())
            if not self.frames.add(each.child_frame_id, link, static):
                self._warn(f"the transform of {each.child_frame_id[:80]!r} cannot be used")

    def _on_holding(self, message: String) -> None:
        self.live.holding = message.data or None

    def _warn(self, text: str) -> None:
        self._node.get_logger().warning(text, throttle_duration_sec=_WARN_EVERY)
