"""The node: speech and clicks come in, and replies, plans and stops go out.

The executor's thread only stores messages, publishes and talks to Nav2. Turns of the dialog run on the worker's.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from geometry_msgs.msg import PointStamped
from rclpy.node import Node
from std_msgs.msg import Empty, String
from visualization_msgs.msg import MarkerArray

from whichone.agent import Agent
from whichone.dialog.reply import Reply
from whichone.dialog.stopping import is_plain_stop, is_stop
from whichone.interfaces.ros import messages, qos
from whichone.interfaces.ros.markers import Drawing
from whichone.interfaces.ros.pointing import pointed_at
from whichone.interfaces.ros.senses import Senses
from whichone.interfaces.ros.settings import NodeSettings
from whichone.interfaces.ros.worker import Job, Worker
from whichone.world import World

if TYPE_CHECKING:
    from whichone.interfaces.ros.runner import Runner

_DRAW_EVERY = 1.0
"""Seconds between drawings of the world."""


class DialogNode:
    """Puts one dialog of `agent` on the topics of `node`. Spin the node on a single-threaded executor."""

    def __init__(self, node: Node, settings: NodeSettings, agent: Agent, static: World) -> None:
        self._node, self._settings, self._skills = node, settings, agent.skills
        self._dialog = agent.dialog(static)
        self._senses = Senses(node, settings, static)
        self._runner = self._make_runner() if settings.navigate else None
        self._is_listening = True
        self._is_in_turn = False
        self._stops = 0
        """How many stops have been heard. A turn that began before the latest one is never delivered."""
        self._options: Sequence[Any] = ()
        """Those of the open question."""
        self._drawn: tuple[World | None, float] = None, -_DRAW_EVERY
        self._deliveries: SimpleQueue[Job] = SimpleQueue()
        self._wake = node.create_guard_condition(self._run_deliveries)
        self._worker = Worker(self._tick, lambda text: node.get_logger().error(text, throttle_duration_sec=1.0))
        self._speech = node.create_publisher(String, "~/speech", qos.EVENTS)
        self._replies = node.create_publisher(String, "~/reply", qos.EVENTS)
        self._plans = node.create_publisher(String, "~/plan", qos.EVENTS)
        self._halts = node.create_publisher(Empty, "~/stop", qos.EVENTS)
        self._markers = node.create_publisher(MarkerArray, "~/markers", qos.LATCHED)
        self._things = node.create_publisher(MarkerArray, "~/world", qos.LATCHED)
        node.create_subscription(String, "~/text", lambda message: self._on_words(message.data), qos.EVENTS)
        node.create_subscription(PointStamped, "clicked_point", self._on_click, qos.EVENTS)
        if settings.speech_topics:
            from whichone.interfaces.ros.voices import Voices

            Voices(node, settings.speech_topics, self._on_live_speech)
        is_stop("")  # Loads its patterns now, and not while someone is shouting.
        self._worker.start()

    @property
    def is_driving(self) -> bool:
        """Whether Nav2 still has a goal from this node."""
        return self._runner is not None and not self._runner.nav2.is_idle

    def abandon(self) -> None:
        """Before shutting down: cancels the plan, and every turn that is not answered yet."""
        self._is_listening = False
        self._drop_turns()
        if self._runner:
            self._runner.cancel()

    def close(self) -> None:
        """Ends the worker's thread."""
        self._worker.close()

    def _make_runner(self) -> "Runner":
        from whichone.interfaces.ros.runner import Runner

        return Runner(self._node, self._settings, self._skills, self._senses, self._say)

    def _is_stop(self, text: str) -> bool:
        """Beside a running turn the reader is slow, and would hold up a later stop. The text's own turn reads it."""
        return is_plain_stop(text) if self._is_in_turn else is_stop(text)

    def _on_words(self, text: str, confidence: float = 0.0) -> None:
        halted = self._is_stop(text)
        if halted:
            self._halt()
            self._drop_turns()
        speech = [(text, confidence)] if 0 < confidence < 1 and not halted else text
        self._submit(lambda: self._dialog.say(speech), halted)

    def _on_live_speech(self, message: Any) -> None:
        """A stop does not wait for the recogniser to finish the sentence."""
        if message.final.strip():
            self._on_words(message.final, message.confidence)
        elif self._is_stop(message.incremental):
            self._halt()
            self._drop_turns()

    def _on_click(self, message: PointStamped) -> None:
        frame = self._settings.frame
        pose = self._senses.frames.lookup(frame, message.header.frame_id, self._senses.now())
        point = None if pose is None else messages.moved_point(pose, message.point)
        if point is None:
            self._node.get_logger().warning(f"a click in {message.header.frame_id[:80]!r} has no position in {frame!r}")
        else:
            self._submit(lambda: self._dialog.point(pointed_at(point, self._dialog.world, frame, self._options)))

    def _halt(self) -> None:
        """The node cannot tell which robot of a fleet it runs on, so any stop halts it. The reply has the `robots`."""
        if self._runner:
            self._runner.cancel()
        self._halts.publish(Empty())

    def _drop_turns(self) -> None:
        self._stops += 1
        self._worker.clear()

    def _say(self, text: str) -> None:
        self._speech.publish(String(data=text))

    def _submit(self, turn: Callable[[], Reply], halted: bool = False) -> None:
        if self._is_listening:
            self._worker.submit(partial(self._take_turn, turn, self._stops, halted))

    def _tick(self) -> None:
        """On the worker's thread."""
        world, (drawn, when) = self._senses.refresh(), self._drawn
        if world is not drawn and time.monotonic() - when >= _DRAW_EVERY and self._things.get_subscription_count():
            self._drawn = world, time.monotonic()
            self._things.publish(Drawing(world, self._settings.frame).things())

    def _take_turn(self, turn: Callable[[], Reply], stops: int, halted: bool) -> None:
        """On the worker's thread."""
        world = self._senses.live.world
        if world is not self._dialog.world:
            self._dialog.update(world)
        self._is_in_turn = True
        try:
            reply = turn()
        finally:
            self._is_in_turn = False
        if reply.kind != "inform":
            self._options = reply.question["options"] if reply.question else ()
        if reply.kind == "act" and self._runner and (obstacle := self._runner.obstacle(reply.steps, world)):
            reply = replace(reply, kind="decline", text=obstacle, steps=[])
        self._deliveries.put(partial(self._deliver, reply, world, stops, halted))
        self._wake.trigger()
        if reply.kind != "inform":
            candidates = self._candidates() if reply.kind in ("ask", "act") else {}
            self._markers.publish(Drawing(world, self._settings.frame).turn(reply, candidates, self._skills))

    def _candidates(self) -> dict[str, float]:
        """Each entity that a phrase of the command may mean, with its highest probability."""
        found = [candidate for phrase in self._dialog.explain()["phrases"] for candidate in phrase["candidates"]]
        found.sort(key=lambda candidate: candidate["probability"])
        return {each["entity"]: each["probability"] for each in found if each["probability"] >= 0.01}

    def _run_deliveries(self) -> None:
        while not self._deliveries.empty():
            self._deliveries.get()()

    def _deliver(self, reply: Reply, world: World, stops: int, halted: bool) -> None:
        if stops != self._stops:
            return
        if reply.kind == "stop" and not halted:
            self._halt()
        if reply.kind == "act":
            self._plans.publish(messages.plan(reply.steps, world, self._skills))
            if self._runner:
                self._runner.start(reply.steps, world)
        self._replies.publish(messages.as_json(reply.to_dict()))
        self._say(reply.text)
