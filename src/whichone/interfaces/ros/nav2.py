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
from whichone.interfaces.ros.goals import NavigationGoal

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

    def __init__(self, node: Node, action: str, frame: str) -> None:
        self._node, self._frame = node, frame
        self._client = ActionClient(node, NavigateToPose, action)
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
        self._sent, self._waiting, trip.deadline = trip, None, time.monotonic() + _PATIENCE
        request = NavigateToPose.Goal()
        request.pose.header.frame_id = self._frame
        request.pose.header.stamp = self._node.get_clock().now().to_msg()
        request.pose.pose = messages.pose(trip.goal.x, trip.goal.y, 0.0, trip.goal.yaw)
        self._client.send_goal_async(request).add_done_callback(partial(self._answered, trip))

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
