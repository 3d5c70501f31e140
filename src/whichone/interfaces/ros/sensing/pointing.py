"""What a click in RViz points at."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from whichone.interfaces.ros.sensing.frames import in_box_axes, placed_in
from whichone.world import PLACE, World

_SLACK = 0.15
"""By this share of its size, or by so many metres if it has none, a click may miss a thing."""


def pointed_at(point: Sequence[float], world: World, frame: str, options: Sequence[Any]) -> str | dict[str, Any]:
    """The entity at a point in `frame`, or else the position. Of several, one of a question's `options` wins.

    A place counts only as an option, so that a click on the floor of a room is a spot.
    """
    boxes = world.boxes
    outside = np.maximum(np.abs(in_box_axes(point, world, slice(None))) - boxes.half, 0)
    size = boxes.half[:, :2].sum(1)
    slack = _SLACK * np.where(size > 0, np.minimum(size, 1), 1)
    rows = np.flatnonzero(placed_in(world, frame) & (np.hypot(outside[:, 0], outside[:, 1]) <= slack))
    rows = rows[~world.irregular[rows] | world.contains(rows, point[:2])]
    offered = np.array([world.entities[row].id in options for row in rows.tolist()], np.bool_)
    is_thing = (world.kinds[rows] != PLACE) & (rows != world.row.get("robot", -1))
    is_floor = (boxes.half[rows, 2] < 0.01 * size[rows]) & (size[rows] > 0)
    rows = rows[offered] if offered.any() else rows[is_thing & ~is_floor]
    if not len(rows):
        return {"position": list(point)}
    misses = np.maximum(np.linalg.norm(outside[rows], axis=1) - slack[rows], 0)
    return world.entities[int(rows[np.lexsort((size[rows], misses))[0]])].id
