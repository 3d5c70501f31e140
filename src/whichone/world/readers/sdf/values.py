"""The poses and the shapes that single SDF elements state."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

import numpy as np

from whichone.world import limits
from whichone.world.readers.sdf.files import included_name
from whichone.world.readers.solids import corners, transform
from whichone.world.shapes.geometry import Floats

NOWHERE = np.full((4, 4), np.nan)
"""The pose of what a simulation has flung away, and of all that is placed relative to it."""


def name_of(element: Element) -> str:
    return element.get("name") or element.findtext("name", "").strip() or included_name(element) or element.tag


def place_of(element: Element) -> str:
    return f"{element.tag} {name_of(element)!r}"


def is_true(text: str | None) -> bool:
    return (text or "").strip().lower() in ("true", "1")


def numbers(element: Element, path: str, default: tuple[float, ...], finite: bool = True) -> list[float]:
    """As many numbers as `default` has, from the text at `path`."""
    text = element.findtext(path, "").strip()
    try:
        found = [float(word) for word in text.split()] or list(default)
    except ValueError:
        found = []
    if len(found) != len(default) or (finite and not _are_finite(found)):
        raise ValueError(f"{place_of(element)}: <{path}> should be {len(default)} finite numbers, not {text!r:.80}")
    return found


def _are_finite(found: Sequence[float]) -> bool:
    return all(abs(number) <= limits.METRES for number in found)


def own_pose(element: Element) -> Floats:
    """(4, 4) the element's <pose>, in whatever frame that is relative to."""
    pose = element.find("pose")
    if pose is None:
        return np.eye(4)
    is_quaternion = pose.get("rotation_format") == "quat_xyzw"
    found = numbers(element, "pose", (0, 0, 0, 0, 0, 0, 1)[: 6 + is_quaternion], finite=False)
    if not _are_finite(found):
        return NOWHERE
    in_degrees = is_true(pose.get("degrees")) and not is_quaternion
    return transform(found[:3], [math.radians(angle) if in_degrees else angle for angle in found[3:]])


def solid(shape: Element, pose: Floats, scale: Sequence[float]) -> Floats | None:
    """The (8, 3) corners of a <collision> or <visual> at `pose`, if it is a primitive."""
    geometry = shape.find("geometry/*")
    if geometry is None:
        return None
    kind, path = geometry.tag, f"geometry/{geometry.tag}"
    if kind == "box":
        return corners(pose, np.multiply(numbers(shape, f"{path}/size", (1, 1, 1)), scale).tolist())
    if kind == "ellipsoid":
        return corners(pose, (2 * np.multiply(numbers(shape, f"{path}/radii", (1, 1, 1)), scale)).tolist())
    if kind == "polyline":
        return _extruded(shape, pose, scale)
    if kind not in ("sphere", "cylinder", "cone", "capsule"):
        return None
    [radius], [length] = numbers(shape, f"{path}/radius", (1,)), numbers(shape, f"{path}/length", (1,))
    width, length = 2 * radius * max(scale if kind == "sphere" else scale[:2]), length * scale[2]
    return corners(pose, [width, width, {"sphere": width, "capsule": length + width}.get(kind, length)])


def _extruded(shape: Element, pose: Floats, scale: Sequence[float]) -> Floats | None:
    points = [numbers(point, ".", (0, 0)) for point in shape.findall("geometry/polyline/point")]
    if not points:
        return None
    [height] = numbers(shape, "geometry/polyline/height", (1,))
    low, high = np.append(np.min(points, 0), 0) * scale, np.append(np.max(points, 0), height) * scale
    return corners(pose @ transform((low + high) / 2, (0, 0, 0)), (high - low).tolist())
