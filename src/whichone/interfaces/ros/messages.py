"""Converts between ROS messages and plain values. It reads fields by name, and so imports no optional package."""

import json
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from geometry_msgs.msg import Point, Pose, Quaternion
from std_msgs.msg import String

from whichone.interfaces.ros.driving.goals import Grid
from whichone.interfaces.ros.driving.steps import Step, named
from whichone.interfaces.ros.sensing.detections import Detection
from whichone.interfaces.ros.sensing.frames import FrameLink
from whichone.world import Skills, World, limits
from whichone.world.readers.solids import transform
from whichone.world.shapes.geometry import Floats


def xyz(vector: Any) -> tuple[float, float, float]:
    """A Point or a Vector3."""
    return vector.x, vector.y, vector.z


def link(header: Any, position: Any, rotation: Any, now: float) -> FrameLink:
    """A stamped pose or transform. A stamp of 0 means now."""
    time = header.stamp.sec + header.stamp.nanosec * 1e-9
    return FrameLink(time or now, header.frame_id, xyz(position), (*xyz(rotation), rotation.w))


def detections(array: Any, now: float) -> list[Detection]:
    """A Detection3DArray. A detection that names no frame has the array's header."""
    found = []
    for each in array.detections:
        header = each.header if each.header.frame_id else array.header
        centre = link(header, each.bbox.center.position, each.bbox.center.orientation, now)
        scores = [(result.hypothesis.class_id, result.hypothesis.score) for result in each.results]
        likeliest = max(each.results, key=lambda result: result.hypothesis.score).pose.pose if each.results else None
        pose = likeliest and link(header, likeliest.position, likeliest.orientation, now)
        found.append(Detection(each.id, scores, centre, xyz(each.bbox.size), pose))
    return found


def grid(message: Any, frame: Floats) -> Grid | None:
    """An OccupancyGrid whose frame has the (4, 4) pose `frame`, or None if it is empty or malformed."""
    info = message.info
    origin = link(message.header, info.origin.position, info.origin.orientation, 0.0)
    if not (origin.is_valid and info.resolution > 0 and 0 < len(message.data) == info.width * info.height):
        return None
    cells = np.asarray(message.data, dtype=np.int8).reshape(info.height, info.width)
    return Grid(cells, info.resolution, frame @ transform(origin.position, origin.quaternion))


def point(x: float, y: float, z: float) -> Point:
    """The generated classes take nothing but Python's own floats."""
    return Point(x=float(x), y=float(y), z=float(z))


def moved_point(pose: Floats, point: Point) -> list[float] | None:
    """A point of the frame that has the (4, 4) `pose`, or None if it is not finite."""
    is_finite = all(abs(coordinate) <= limits.METRES for coordinate in xyz(point))
    return (pose @ (*xyz(point), 1.0))[:3].tolist() if is_finite else None


def pose(x: float, y: float, z: float, yaw: float) -> Pose:
    """An upright pose."""
    return Pose(position=point(x, y, z), orientation=Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2)))


def plan(id: int, steps: Sequence[Step], world: World, skills: Skills) -> String:
    """The steps, with the entities that they name, so that an executor needs no copy of the world."""
    ids = [id_ for step in steps for id_ in named(step, skills[step["action"]])]
    entities = {id_: world.entities[world.row[id_]].to_dict() for id_ in ids if id_ in world.row}
    return as_json({"id": id, "steps": steps, "entities": entities})


def as_json(data: object) -> String:
    """A String that holds JSON."""
    return String(data=json.dumps(data))
