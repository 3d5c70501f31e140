"""Carries a plan out in order: Nav2 drives the `go` steps, and the robot's own executor is handed the others."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from nav_msgs.msg import OccupancyGrid
from rclpy.node import Node
from std_msgs.msg import String, UInt32

from whichone.interfaces.ros import messages, qos
from whichone.interfaces.ros.driving.goals import GoalFinder, Grid, NavigationGoal, NoGoal
from whichone.interfaces.ros.driving.nav2 import Nav2
from whichone.interfaces.ros.driving.steps import Step, drive_targets
from whichone.interfaces.ros.reports import StepReport
from whichone.interfaces.ros.sensing.senses import Senses
from whichone.interfaces.ros.settings import NodeSettings
from whichone.world import Skills, World


class _Leg(NamedTuple):
    """A drive to one waypoint or destination of a step, or, with no `target`, a whole step for the executor."""

    number: int
    """The step's, in its plan."""
    step: Step
    target: Any = None


class Runner:
    """All but `obstacle` belongs on the executor's thread. `tell` is told of each step's end."""

    def __init__(
        self, node: Node, settings: NodeSettings, skills: Skills, senses: Senses, tell: Callable[[StepReport], None]
    ) -> None:
        self._settings, self._skills, self._senses, self._tell = settings, skills, senses, tell
        self.nav2 = Nav2(node, settings, senses)
        self._legs: deque[_Leg] = deque()
        """What is left of the plan. The first leg is under way."""
        self._planned_in = senses.live.world
        self._map: OccupancyGrid | None = None
        self._step_id = 0
        self._steps = node.create_publisher(String, "~/step", qos.EVENTS)
        self._statuses = node.create_publisher(String, "~/status", qos.EVENTS)
        node.create_subscription(OccupancyGrid, "map", self._on_map, qos.LATCHED)
        node.create_subscription(UInt32, "~/step_done", lambda id_: self._on_report(id_, None), qos.EVENTS)
        failure = "I couldn't finish that."
        node.create_subscription(UInt32, "~/step_failed", lambda id_: self._on_report(id_, failure), qos.EVENTS)

    @property
    def is_idle(self) -> bool:
        """Whether no plan is under way."""
        return not self._legs

    def obstacle(self, steps: Sequence[Step], world: World) -> str | None:
        """Why the plan cannot be carried out to its end, as a sentence; None if it can."""
        legs = self._legs_of(steps)
        if any(leg.target is None for leg in legs) and not self._steps.get_subscription_count():
            return "I can only drive: nothing is connected that does the rest."
        if any(leg.target is not None for leg in legs) and not self.nav2.is_ready:
            return "I can't drive: navigation is not running."
        finder = GoalFinder(world, self._settings, self._grid())
        try:
            for leg in legs:
                if leg.target is None:
                    break  # This step may move things, so later goals are found when their turn comes.
                finder.goal(leg.target, finder.robot)
        except NoGoal as reason:
            return str(reason)
        return None

    def start(self, steps: Sequence[Step], world: World) -> None:
        """Replaces the plan with one that was grounded in `world`."""
        self.cancel()
        self._legs, self._planned_in = deque(self._legs_of(steps)), world
        self._begin_leg()

    def cancel(self) -> None:
        """Drops the plan. The executor is told through the `cancelled` status."""
        self.nav2.cancel()
        if self._legs:
            self._end("cancelled")

    def _legs_of(self, steps: Sequence[Step]) -> list[_Leg]:
        return [
            _Leg(number, step, target)
            for number, step in enumerate(steps)
            for target in drive_targets(step, self._skills[step["action"]]) or [None]
        ]

    def _begin_leg(self) -> None:
        if not self._legs:
            self._end("done")
            return
        _, step, target = self._legs[0]
        self._step_id += 1
        if target is None:
            self._report("started", step=step)
            self._steps.publish(messages.as_json({"id": self._step_id, "step": step}))
            return
        try:
            goal = self._goal(target)
        except NoGoal as reason:
            self._leg_ended(str(reason))
        else:
            self.nav2.drive(goal, self._leg_ended)
            self._report("started", step=step, goal=goal._asdict())

    def _goal(self, target: Any) -> NavigationGoal:
        """Found in the latest world or, for a thing that has gone out of view, where it was when it was asked for."""
        latest, grid = self._senses.live.world, self._grid()
        finder = GoalFinder(latest, self._settings, grid)
        if isinstance(target, str) and target not in latest.row:
            return GoalFinder(self._planned_in, self._settings, grid).goal(target, finder.robot)
        return finder.goal(target, finder.robot)

    def _leg_ended(self, problem: str | None) -> None:
        leg = self._legs.popleft()
        if problem:
            self._end("failed", step=leg.step, reason=problem)
            self._tell(StepReport(status="failed", step=leg.number, reason=problem))
        else:
            if not self._legs or self._legs[0].number != leg.number:
                self._tell(StepReport(status="done", step=leg.number))
            self._begin_leg()

    def _on_report(self, step_id: UInt32, problem: str | None) -> None:
        if self._legs and self._legs[0].target is None and step_id.data == self._step_id:
            self._leg_ended(problem)

    def _end(self, status: str, **details: object) -> None:
        self._legs.clear()
        self._report(status, **details)

    def _report(self, status: str, **details: object) -> None:
        self._statuses.publish(messages.as_json({"status": status, **details}))

    def _on_map(self, message: OccupancyGrid) -> None:
        self._map = message

    def _grid(self) -> Grid | None:
        if self._map is None:
            return None
        frame = self._senses.frames.lookup(self._settings.frame, self._map.header.frame_id, self._senses.now())
        return None if frame is None else messages.grid(self._map, frame)
