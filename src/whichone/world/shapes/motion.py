"""Moves entities: along their trajectories, or to where a patch puts them."""

import math
from bisect import bisect_left
from typing import Any

from whichone.world.entities import Entity, Point
from whichone.world.shapes.geometry import box_of


def moved(entity: Entity, position: Point, turn: float = 0.0) -> dict[str, Any]:
    """The fields that change when the entity's centre goes to `position` and it turns by `turn` about it."""
    (x, y, _), (_, _, half_height), yaw = box_of(entity)
    fields: dict[str, Any] = {"position": position, "trajectory": ()}
    if entity.footprint:
        cos, sin = math.cos(turn), math.sin(turn)
        fields["footprint"] = [
            (position[0] + (u - x) * cos - (v - y) * sin, position[1] + (u - x) * sin + (v - y) * cos)
            for u, v in entity.footprint
        ]
    elif turn or entity.trajectory:
        fields["yaw"] = yaw + turn
    if entity.footprint or entity.z:
        fields["z"] = (position[2] - half_height, position[2] + half_height)
    if turn and "facing" in entity.attributes:
        fields["attributes"] = entity.attributes | {"facing": entity.attributes["facing"] + turn}
    return fields


def at_time(entity: Entity, time: float) -> dict[str, Any]:
    """The fields of an entity with a trajectory as they were at `time`. It rests before the start and after the end."""
    path = entity.trajectory
    index = min(bisect_left(path, time, key=lambda waypoint: waypoint.time), len(path) - 1)
    before, after = path[max(index - 1, 0)], path[index]
    share = min((time - before.time) / (after.time - before.time), 1.0) if index else 0.0
    x, y, z = (a + share * (b - a) for a, b in zip(before.position, after.position, strict=True))
    start, end, latest = ((entity.yaw or 0.0) if w.yaw is None else w.yaw for w in (before, after, path[-1]))
    return moved(entity, (x, y, z), start + share * math.remainder(end - start, math.tau) - latest)
