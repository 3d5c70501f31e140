"""A client of Nav2's NavigateToPose that has one goal at a time, and can always take it back."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus
from nav2_msgs.action import NavigateToPose
from rclpy.action import ActionClient
from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from whichone.interfaces.ros import messages
from whichone.interfaces.ros.driving.goals import NavigationGoal, converted
from whichone.interfaces.ros.sensing.senses import Senses
from whichone.interfaces.ros.settings import NodeSettings
from whichone.world.entities import DEFAULT_FRAME

_PATIENCE = 3.0
"""Seconds for which Nav2 may leave a goal or a cancellation unanswered."""


@dataclass(eq=False)
class _Trip:
    goal: NavigationGoal
    done: Callable[[str | None], None] | None
    """None once the trip is no longer wanted."""
    deadline: float | None = None
    """By when the server must answer, if an answer is due."""
    handle: Any = None


class Nav2:
    """Call it only from the executor's thread."""

    def __init__(self, node: Node, settings: NodeSettings, senses: Senses) -> None:
        self._node, self._settings, self._senses = node, settings, senses
        self._client = ActionClient(node, NavigateToPose, settings.navigate_action)
        self._sent: _Trip | None = None
        self._waiting: _Trip | None = None
        node.create_timer(0.25, self._watch, clock=Clock(clock_type=ClockType.STEADY_TIME))

    @property
    def is_ready(self) -> bool:
        """Whether the action has a server."""
        return bool(self._client.server_is_ready())

    @property
    def is_idle(self) -> bool:
        """Whether every goal that was sent has ended."""
        return self._sent is None

    def drive(self, goal: NavigationGoal, done: Callable[[str | None], None]) -> None:
        """Replaces the goal. `done` gets None on arrival or else the problem, and nothing after a `cancel`."""
        self.cancel()
        self._waiting = _Trip(goal, done)
        self._send_waiting()

    def cancel(self) -> None:
        """Cancels the goal now or, if Nav2 has not accepted it yet, the moment that it does."""
        self._waiting = None
        if (trip := self._sent) and trip.done:
            trip.done, trip.deadline = None, time.monotonic() + _PATIENCE
            if trip.handle:
                trip.handle.cancel_goal_async()

    def _send_waiting(self) -> None:
        """Waits for the last goal to end, since Nav2 may drop a new goal together with the one that it cancels."""
        if self._sent or not (trip := self._waiting):
            return
        if request := self._request(trip.goal):
            self._sent, self._waiting, trip.deadline = trip, None, time.monotonic() + _PATIENCE
            self._client.send_goal_async(request).add_done_callback(partial(self._answered, trip))

    def _request(self, goal: NavigationGoal) -> Any:
        """The goal in Nav2's own frame, with no stamp, or None if the transform is unknown.

        Nav2 may convert a goal anew for each path that it plans, which fails once a stamp has left its buffer.
        """
        own, stated = self._settings.frame, self._settings.navigate_frame
        pose = self._senses.frames.lookup(stated or DEFAULT_FRAME, own, self._senses.now())
        if pose is None and stated:
            return None
        frame, goal = (own, goal) if pose is None else (stated or DEFAULT_FRAME, converted(goal, pose))
        request = NavigateToPose.Goal()
        request.pose.header.frame_id = frame
        request.pose.pose = messages.pose(goal.x, goal.y, 0.0, goal.yaw)
        return request

    def _answered(self, trip: _Trip, future: Any) -> None:
        trip.handle = future.result()
        if not trip.handle.accepted:
            self._end(trip, "Navigation refused the goal.")
            return
        if trip.done:
            trip.deadline = None
        else:
            trip.handle.cancel_goal_async()
        trip.handle.get_result_async().add_done_callback(partial(self._finished, trip))

    def _finished(self, trip: _Trip, future: Any) -> None:
        response = future.result()
        arrived = response.status == GoalStatus.STATUS_SUCCEEDED
        if not arrived and trip.done:
            self._node.get_logger().warning(f"Nav2 ended the goal with status {response.status}: {response.result}")
        self._end(trip, None if arrived else "I couldn't get there.")

    def _watch(self) -> None:
        self._send_waiting()
        if not self._sent and (unsent := self._waiting):
            self._waiting = None
            self._end(unsent, "I don't know where that is on the navigation map.")
        trip = self._sent
        if trip and (not self.is_ready or (trip.deadline and time.monotonic() > trip.deadline)):
            self._node.get_logger().error("Nav2 does not answer, so the robot may still be moving")
            if trip.handle:
                trip.handle.cancel_goal_async()
            self._end(trip, "Navigation does not answer.")

    def _end(self, trip: _Trip, problem: str | None) -> None:
        done, trip.done = trip.done, None
        if self._sent is trip:
            self._sent = None
            self._send_waiting()
        if done:
            done(problem)
