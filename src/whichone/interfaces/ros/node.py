"""The node: speech, clicks and reports come in, and replies, plans and stops go out.

The executor's thread only stores messages, publishes and talks to Nav2. Turns of the dialog run on the worker's.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from geometry_msgs.msg import PointStamped
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from std_msgs.msg import Empty, String
from visualization_msgs.msg import MarkerArray

from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Reply
from whichone.errors import SettingsError
from whichone.interfaces.clocks import zone_called
from whichone.interfaces.ros import messages, qos
from whichone.interfaces.ros.hearing import SpeechIntake, Turn
from whichone.interfaces.ros.markers import Drawing
from whichone.interfaces.ros.reports import StepReport, read_report
from whichone.interfaces.ros.sensing.pointing import pointed_at
from whichone.interfaces.ros.sensing.senses import Senses
from whichone.interfaces.ros.settings import NodeSettings
from whichone.interfaces.ros.worker import Job, Worker
from whichone.world import World

if TYPE_CHECKING:
    from whichone.interfaces.ros.driving.runner import Runner
    from whichone.voice.talk import Talk

_DRAW_EVERY, _POLL_EVERY = 1.0, 0.2
"""Seconds between drawings of the world, and between polls."""


class DialogNode:
    """Puts one dialog of `agent` on the topics of `node`. Spin the node on a single-threaded executor."""

    def __init__(self, node: Node, settings: NodeSettings, agent: Agent, static: World) -> None:
        self._node, self._settings, self._skills = node, settings, agent.skills
        self._senses = Senses(node, settings, static)
        self._dialog = self._open_dialog(agent, static)
        self._runner = self._make_runner() if settings.navigate else None
        self._is_listening = True
        self._made = self._published = 0
        """The ids of the dialog's latest plan, and of the latest to have reached the executor's thread."""
        self._refusal = ""
        """Why that plan was not begun, while the dialog has yet to hear so, since an earlier one is under way."""
        self._reports: SimpleQueue[tuple[int, StepReport, bool]] = SimpleQueue()
        """Each with its plan, and whether the person knows already. No stop drops them."""
        self._options: Sequence[Any] = ()
        """Those of the open question."""
        self._drawn: tuple[World | None, float] = None, -_DRAW_EVERY
        self._deliveries: SimpleQueue[Job] = SimpleQueue()
        self._wake = node.create_guard_condition(self._run_deliveries)
        self._worker, self._reader = Worker(self._log_error, self._tick), Worker(self._log_error)
        self._hearing = SpeechIntake(self._dialog, self, self._worker, self._reader)
        self._speech = node.create_publisher(String, "~/speech", qos.EVENTS)
        self._replies = node.create_publisher(String, "~/reply", qos.EVENTS)
        self._plans = node.create_publisher(String, "~/plan", qos.EVENTS)
        self._halts = node.create_publisher(Empty, "~/stop", qos.EVENTS)
        self._markers = node.create_publisher(MarkerArray, "~/markers", qos.LATCHED)
        self._things = node.create_publisher(MarkerArray, "~/world", qos.LATCHED)
        node.create_subscription(String, "~/text", lambda text: self._hearing.hear([(text.data, 1.0)]), qos.EVENTS)
        node.create_subscription(PointStamped, "clicked_point", self._on_click, qos.EVENTS)
        if not self._runner:
            node.create_subscription(String, "~/report", self._on_report, qos.EVENTS)
        if settings.speech_topics:
            from whichone.interfaces.ros.voices import Voices

            Voices(node, settings.speech_topics, self._on_live_speech)
        node.create_timer(_POLL_EVERY, self._hearing.poll, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._talk = self._open_voice(agent) if settings.voice else None
        self._worker.start()
        self._reader.start()

    @property
    def is_driving(self) -> bool:
        """Whether Nav2 still has a goal from this node."""
        return self._runner is not None and not self._runner.nav2.is_idle

    def abandon(self) -> None:
        """Before shutting down: cancels the plan, and every turn that is not answered yet."""
        self._is_listening = False
        self._worker.clear()
        if self._runner:
            self._runner.cancel()

    def close(self) -> None:
        """Ends its threads."""
        if self._talk:
            self._talk.close()
        self._reader.close()
        self._worker.close()

    def halt(self) -> None:
        """The node cannot tell which robot of a fleet it runs on, so any stop halts it. The reply has the `robots`."""
        if self._runner:
            self._runner.cancel()
        self._halts.publish(Empty())
        if self._talk:
            self._talk.hush()

    def soon(self, job: Job) -> None:
        """See `Robot`."""
        self._deliveries.put(job)
        self._wake.trigger()

    def stopped(self, reply: Reply, is_final: bool) -> None:
        """See `Robot`. The reply waits for the end of the sentence, but a hold on orders must not go unsaid."""
        if is_final:
            self.soon(partial(self._tell, reply))
        elif any(order["held"] for order in self._dialog.agenda.list()):
            self.soon(partial(self._say, reply.text))
        self._worker.submit(partial(self._show, reply, self._dialog.world))

    def take_turn(self, number: int, turn: Turn) -> None:
        """See `Robot`."""
        if not self._is_listening:
            return
        world = self._senses.live.world
        self._dialog.update(world)
        reply = self._hearing.turns.take(number, turn)
        self._hearing.answered = number
        if reply is None:
            return
        plan = 0
        if reply.kind == "act":
            plan = self._made = reply.plan or 0
            if self._runner and (obstacle := self._runner.obstacle(reply.steps, world)):
                reply = replace(reply, kind="decline", text=obstacle, steps=[], plan=None)
        self.soon(partial(self._deliver, number, reply, plan, world))
        self._show(reply, world)

    def _open_dialog(self, agent: Agent, static: World) -> Dialog:
        """A simulator's time starts again with each run, so its orders are stored only for a robot that is named."""
        zone, robot = zone_called(self._settings.zone), self._settings.robot
        if robot is None and not self._node.get_parameter("use_sim_time").value:
            robot = self._node.get_fully_qualified_name()
        clock = (lambda: datetime.fromtimestamp(self._senses.now(), zone)) if self._settings.clock else None
        dialog = agent.dialog(static, clock, robot)
        # With no plan these change nothing. They load the site's words and the reader, ahead of the first stop.
        dialog.report("done")
        dialog.is_stop("")
        return dialog

    def _open_voice(self, agent: Agent) -> "Talk":
        from whichone.interfaces.ros.voice import NodeVoice

        talk = NodeVoice(self._settings, agent, self._dialog, self.soon, self._hearing.hear, self._say).talk
        self._node.create_timer(_POLL_EVERY, talk.check, clock=Clock(clock_type=ClockType.STEADY_TIME))
        return talk

    def _make_runner(self) -> "Runner":
        from whichone.interfaces.ros.driving.runner import Runner

        return Runner(self._node, self._settings, self._skills, self._senses, self._on_step_end)

    def _log_error(self, text: str) -> None:
        self._node.get_logger().error(text, throttle_duration_sec=1.0)

    def _on_live_speech(self, topic: str, message: Any) -> None:
        if message.final.strip():
            self._hearing.hear([(message.final, message.confidence if 0 < message.confidence < 1 else 1.0)], topic)
        else:
            self._hearing.overhear(message.incremental, topic)

    def _on_click(self, message: PointStamped) -> None:
        frame = self._settings.frame
        pose = self._senses.frames.lookup(frame, message.header.frame_id, self._senses.now())
        point = None if pose is None else messages.moved_point(pose, message.point)
        if point is None:
            self._node.get_logger().warning(f"a click in {message.header.frame_id[:80]!r} has no position in {frame!r}")
        else:
            dialog = self._dialog
            self._hearing.submit(lambda: dialog.point(pointed_at(point, dialog.world, frame, self._options)))

    def _on_report(self, message: String) -> None:
        try:
            report = read_report(message.data)
        except SettingsError as error:
            self._log_error(str(error))
        else:
            self._report(report)

    def _on_step_end(self, report: StepReport) -> None:
        if not self._refusal:
            self._report(report)
        elif report.reason:
            self._say(report.reason)
        self._report_refusal()

    def _report_refusal(self) -> None:
        """The dialog must take the robot to be moving for as long as it is."""
        if self._refusal and self._runner and self._runner.is_idle:
            self._report(StepReport(status="failed", step=0, reason=self._refusal), is_known=True)
            self._refusal = ""

    def _report(self, report: StepReport, is_known: bool = False) -> None:
        self._reports.put((self._published if report.plan is None else report.plan, report, is_known))
        self._hearing.poll()

    def _say(self, text: str) -> None:
        self._speech.publish(String(data=text))
        if self._talk:
            self._talk.say(text)

    def _tick(self) -> None:
        """On the worker's thread."""
        while not self._reports.empty():
            self._take_report(*self._reports.get())
        world, (drawn, when) = self._senses.refresh(), self._drawn
        if world is not drawn and time.monotonic() - when >= _DRAW_EVERY and self._things.get_subscription_count():
            self._drawn = world, time.monotonic()
            self._things.publish(Drawing(world, self._settings.frame).things())

    def _take_report(self, plan: int, report: StepReport, is_known: bool) -> None:
        """One about a plan that has been replaced must not end its successor."""
        if plan != self._made or not plan:
            return
        try:
            self._dialog.report(report.status, report.step, report.reason)
        except SettingsError as error:
            self._log_error(f"report: {error}")
        else:
            if is_known:
                self._dialog.poll()  # After a failure, this only gives the words for it.

    def _show(self, reply: Reply, world: World) -> None:
        """On the worker's thread."""
        if reply.kind != "inform":
            self._options = reply.question["options"] if reply.question else ()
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

    def _deliver(self, number: int, reply: Reply, plan: int, world: World) -> None:
        if self._hearing.turns.is_overtaken(number) or not self._is_listening:
            return
        if reply.kind == "stop":
            self.halt()
        if plan:
            self._published, self._refusal = plan, reply.text * (reply.kind != "act")
            self._report_refusal()
        if reply.kind == "act":
            self._plans.publish(messages.plan(plan, reply.steps, world, self._skills))
            if self._runner:
                self._runner.start(reply.steps, world)
        self._tell(reply)

    def _tell(self, reply: Reply) -> None:
        self._replies.publish(messages.as_json(reply.to_dict()))
        self._say(reply.text)
