"""Turns what a detector saw into an entity, and finds the entity that it is another sight of."""

import math
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from whichone.errors import WorldError
from whichone.interfaces.ros.sensing.frames import FrameLink, in_box_axes, placed_in
from whichone.world import PLACE, Entity, Label, World
from whichone.world.readers.naming import labelled
from whichone.world.readers.solids import corners, transform, upright_box
from whichone.world.shapes.geometry import Floats, box_of
from whichone.world.validation import validate

_POINT_REACH = 0.25
"""Metres within which two sights are of one thing, if either has no size."""
_LARGEST = 30.0
"""Metres that a detected thing may measure."""
_LEAST_PIXELS, _FLAT = 4.0, 0.011


class Detection(NamedTuple):
    """One box that a detector saw."""

    track: str
    """The tracker's id for it, or empty."""
    scores: Sequence[tuple[str, float]]
    """Class ids with their confidences."""
    centre: FrameLink
    """Its pose, with the frame and the time of the sight."""
    size: Sequence[float]
    pose: FrameLink | None = None
    """The pose of its likeliest hypothesis. One at the origin was never set."""


def as_entity(detection: Detection, sensor: Floats, frame: str, classes: Sequence[str]) -> Entity:
    """The detection in `frame`, in which its own frame has the (4, 4) pose `sensor`. Raises `WorldError`."""
    source, detection = f"detection {detection.track[:40]!r}", _by_hypothesis(detection)
    if not detection.centre.is_valid or not all(0 <= extent < np.inf for extent in detection.size):
        raise WorldError(f"{source}: its box has a negative size, a number that is not finite, or no rotation")
    if max(detection.size) > _LARGEST or (detection.centre.parent != frame and _is_in_an_image(detection)):
        extents = " by ".join(f"{extent:g}" for extent in detection.size)
        raise WorldError(f"{source}: a box of {extents} is in pixels or millimetres, or else no thing; give metres")
    pose = sensor @ transform(detection.centre.position, detection.centre.quaternion)
    box = upright_box(pose, [corners(pose, detection.size)] if any(detection.size) else [])
    fields = {"id": detection.track or "untracked", "frame": frame, **_words(detection.scores, classes), **box}
    return validate(Entity, fields, WorldError, source)


def _by_hypothesis(detection: Detection) -> Detection:
    """Some detectors put metres only in the hypothesis, and pixels in the box. A box counts if the pose lies in it."""
    pose, box = detection.pose, detection.centre
    if pose is None or not any(pose.position):
        return detection
    is_around = not any(box.position) or math.dist(box.position, pose.position) <= math.hypot(*detection.size) / 2
    if is_around and box.is_valid and any(box.position) and not _is_in_an_image(detection):
        return detection._replace(centre=box._replace(position=pose.position))
    size = detection.size if is_around and not _is_in_an_image(detection) else (0.0, 0.0, 0.0)
    return detection._replace(
        centre=pose if any(pose.quaternion) else pose._replace(quaternion=(0, 0, 0, 1)), size=size
    )


def _is_in_an_image(detection: Detection) -> bool:
    """Whether its box is a large rectangle with no depth, at no depth."""
    return min(detection.size[:2]) >= _LEAST_PIXELS and detection.size[2] < _FLAT and not detection.centre.position[2]


def _words(scores: Sequence[tuple[str, float]], classes: Sequence[str]) -> dict[str, Any]:
    """The tags of all the classes, and the kind and colour of the likeliest. Scores that are all 0 were never set."""
    unscored = not any(score for _, score in scores)
    fields: dict[str, Any] = {}
    tags: dict[str, float] = {}
    for class_id, score in sorted(scores, key=lambda pair: pair[1]):
        is_listed = class_id.isdecimal() and len(class_id) < 10 and int(class_id) < len(classes)
        fields = labelled(classes[int(class_id)] if is_listed else class_id)
        tags |= dict.fromkeys(fields["tags"], 1.0 if unscored else min(score, 1.0))
    return fields | {"tags": tags}


def same_thing(seen: Entity, world: World, taken: Collection[str]) -> str | None:
    """The id of the nearest entity, not `taken`, that has the sight's likeliest tag and lies where it was seen."""
    posting = world.labels.get(Label(max(seen.tags, key=seen.tags.__getitem__), "tag")) if seen.tags else None
    if posting is None:
        return None
    rows = posting[0]
    rows = rows[placed_in(world, seen.frame)[rows] & (world.kinds[rows] != PLACE)]
    offsets = offsets_from(seen, world, rows)
    close = np.flatnonzero(offsets <= 1)
    nearest_first = (world.entities[row].id for row in rows[close[np.argsort(offsets[close])]])
    return next((entity_id for entity_id in nearest_first if entity_id not in taken), None)


def offsets_from(seen: Entity, world: World, rows: Any) -> Floats:
    """(K,) how far the sight is from each of `rows` (K,). Up to 1, its centre is within the larger of the two boxes."""
    centre, half, _ = box_of(seen)
    boxes = world.boxes
    reach = np.maximum(boxes.half[rows], (min(half[:2]), min(half[:2]), half[2]))
    is_point = ~boxes.half[rows].any(1) | (not any(half))
    reach[is_point] += _POINT_REACH
    offsets: Floats = np.abs(in_box_axes(centre, world, rows) / np.maximum(reach, 0.01)).max(1)
    return offsets
