"""Footprints: their validity and their enclosing rectangles. Rectangular ones never import shapely."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from shapely import Polygon

Outline = Sequence[tuple[float, float]]

_ROUNDING = 0.005
"""How far from a rectangle, as a share of its short side, rounded coordinates may put one."""
_THINNEST = 1e-6


class Rectangle(NamedTuple):
    """A rotated rectangle, with its yaw within 45 degrees of the x axis."""

    x: float
    y: float
    half_x: float
    half_y: float
    yaw: float


def check_outline(corners: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
    """The corners of a simple polygon, without a closing repeat of the first; ValueError if it is degenerate."""
    if len(corners) > 1 and corners[0] == corners[-1]:
        corners = corners[:-1]
    if is_rectangle(corners):
        return corners
    if len(set(corners)) < 3:
        raise ValueError("a polygon needs at least 3 different corners")
    shape = polygon(corners)
    if shape.convex_hull.area <= _THINNEST * shape.length:
        raise ValueError("the polygon has no area: its corners lie on one line")
    if not shape.is_valid:
        raise ValueError("the polygon crosses or touches itself; list its corners in order around the outline")
    return corners


def is_rectangle(corners: Outline) -> bool:
    """Whether these are four corners whose diagonals are equally long and halve each other."""
    if len(corners) != 4:
        return False
    a, b, c, d = corners
    short_side = min(math.dist(a, b), math.dist(b, c))
    skew = math.hypot(a[0] + c[0] - b[0] - d[0], a[1] + c[1] - b[1] - d[1]) + abs(math.dist(a, c) - math.dist(b, d))
    return short_side > _THINNEST and skew <= _ROUNDING * short_side


def polygon(corners: Outline) -> "Polygon":
    """The outline as a shapely polygon."""
    import shapely

    return shapely.Polygon(corners)


def _envelope(corners: Outline) -> Outline:
    """Rounds to nanometres first, since GEOS divides by the lengths of edges."""
    return list(polygon([(round(x, 9), round(y, 9)) for x, y in corners]).oriented_envelope.exterior.coords)


def enclosing_rectangle(corners: Outline) -> Rectangle:
    """The rotated rectangle of least area around a valid outline."""
    origin_x, origin_y = corners[0]
    local = [(x - origin_x, y - origin_y) for x, y in corners]  # Keeps the precision of UTM coordinates.
    a, b, c, *_ = local if is_rectangle(local) else _envelope(local)
    start, end = (a, b) if math.dist(a, b) >= math.dist(b, c) else (b, c)
    yaw = math.remainder(math.atan2(end[1] - start[1], end[0] - start[0]), math.pi / 2)
    cos, sin = math.cos(yaw), math.sin(yaw)
    along = sorted([x * cos + y * sin for x, y in local])
    across = sorted([y * cos - x * sin for x, y in local])
    u, v = (along[0] + along[-1]) / 2, (across[0] + across[-1]) / 2
    return Rectangle(origin_x + u * cos - v * sin, origin_y + u * sin + v * cos, along[-1] - u, across[-1] - v, yaw)
