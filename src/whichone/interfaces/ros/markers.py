"""RViz markers for the world, a question's candidates and a plan."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from geometry_msgs.msg import Vector3
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from whichone.dialog.reply import Reply
from whichone.interfaces.ros import messages
from whichone.interfaces.ros.driving.steps import actor_of, visits
from whichone.interfaces.ros.sensing.frames import placed_in
from whichone.world import PLACE, Skills, World
from whichone.world.inspection.review import title

Position = tuple[float, float, float]

MOST_DRAWN = 500
_GREY, _AMBER, _GREEN, _WHITE = (0.6, 0.65, 0.7), (1.0, 0.7, 0.0), (0.1, 0.8, 0.3), (1.0, 1.0, 1.0)
_POINT_SIZE = 0.2
_THINNEST = 0.02


class Drawing:
    """The markers of one world. What has no position in `frame` is not drawn."""

    def __init__(self, world: World, frame: str) -> None:
        self._world, self._frame = world, frame
        self._placed = placed_in(world, frame)
        self._robot = world.robot.position if world.robot else None

    def things(self) -> MarkerArray:
        """The entities nearest to the robot, each a box under its title."""
        world, rows = self._world, np.flatnonzero(self._placed)
        distances = np.linalg.norm(world.boxes.centre[rows] - (self._robot or 0.0), axis=1)
        markers = []
        for row in np.sort(rows[np.argsort(distances)[:MOST_DRAWN]]):
            entity, opacity = world.entities[row], 0.25 if world.kinds[row] == PLACE else 0.8
            markers += [self._box("things", entity.id, _GREY, opacity), self._text("titles", entity.id, title(entity))]
        return self._array(markers)

    def turn(self, reply: Reply, candidates: Mapping[str, float], skills: Skills) -> MarkerArray:
        """The candidates, the more solid the likelier; a question's options, numbered; and the plan as arrows."""
        markers = [
            self._box("candidates", entity, _AMBER, 0.15 + 0.75 * probability, grown=1.1)
            for entity, probability in candidates.items()
            if self._position(entity)
        ]
        for number, option in enumerate(reply.question["options"] if reply.question else (), 1):
            if reply.question and reply.question["role"] != "action" and self._position(option):
                markers.append(self._text("options", option, str(number), lift=2))
        ways: dict[str | None, list[Position | None]] = {}
        for step in reply.steps:
            actor = actor_of(step, skill := skills[step["action"]])
            way = ways.setdefault(actor, [self._position(actor) if actor else self._robot])
            way += map(self._position, visits(step, skill))
        for way in ways.values():
            markers += [self._arrow(start, end) for start, end in pairwise(filter(None, way)) if start != end]
        return self._array(markers)

    def _position(self, value: Any) -> Position | None:
        """Of an entity's id or a position value."""
        if isinstance(value, Mapping):
            return tuple(value["position"]) if "position" in value else None
        row = self._world.row.get(value) if isinstance(value, str) else None
        return tuple(self._world.boxes.centre[row].tolist()) if row is not None and self._placed[row] else None

    def _extents(self, value: Any) -> list[float]:
        half = self._world.boxes.half[self._world.row[value]] if isinstance(value, str) else np.zeros(3)
        return list(np.maximum(2 * half, _THINNEST).tolist() if half.any() else [_POINT_SIZE] * 3)

    def _box(self, group: str, entity: str, colour: Position, opacity: float, grown: float = 1.0) -> Marker:
        row, boxes = self._world.row[entity], self._world.boxes
        marker = _marker(group, Marker.CUBE, [grown * extent for extent in self._extents(entity)], colour, opacity)
        x, y, z = boxes.centre[row]
        marker.pose = messages.pose(x, y, z, boxes.yaw[row])
        return marker

    def _text(self, group: str, value: Any, text: str, lift: int = 1) -> Marker:
        """Letters in proportion to the thing, `lift` lines above it."""
        (x, y, z), extents = self._position(value) or (0, 0, 0), self._extents(value)
        height = min(max(extents) / 3, 0.4)
        marker = _marker(group, Marker.TEXT_VIEW_FACING, [height] * 3, _WHITE)
        marker.pose, marker.text = messages.pose(x, y, z + extents[2] / 2 + lift * height, 0.0), text
        return marker

    def _arrow(self, start: Position, end: Position) -> Marker:
        width = min(float(np.linalg.norm(np.subtract(end, start))) / 20, 0.1)
        marker = _marker("plan", Marker.ARROW, [width, 2 * width, 3 * width], _GREEN)
        marker.points = [messages.point(*start), messages.point(*end)]
        return marker

    def _array(self, markers: list[Marker]) -> MarkerArray:
        """Replaces all that the topic showed before."""
        markers = [Marker(action=Marker.DELETEALL), *markers]
        for number, marker in enumerate(markers):
            marker.header.frame_id, marker.id = self._frame, number
        return MarkerArray(markers=markers)


def _marker(group: str, shape: int, scale: list[float], colour: Position, opacity: float = 1.0) -> Marker:
    (x, y, z), (red, green, blue) = scale, colour
    return Marker(
        ns=group, type=shape, scale=Vector3(x=x, y=y, z=z), color=ColorRGBA(r=red, g=green, b=blue, a=float(opacity))
    )
