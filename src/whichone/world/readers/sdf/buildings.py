"""Tells a building from a solid thing, and takes it apart, so that the floor within it stays free."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

import numpy as np

from whichone.world.readers.naming import described
from whichone.world.readers.sdf.scopes import Shape
from whichone.world.readers.solids import upright_box

_WALL = re.compile(r"(?i)wall|fence")
_NAMELESS = frozenset(
    {"link", "base", "body", "collision", "visual", "col", "geom", "box", "cylinder", "sphere", "unit"}
)
_NARROWEST, _NARROWEST_WALLED = 2.0, 1.0
"""Metres across which a model has room for a robot inside it, and the same if it says that it has walls."""
_UNDERFOOT, _OVERHEAD = 0.15, 1.9
"""Metres above a model's bottom between which a shape is in the way."""
_THICKEST_SLAB = 0.5


def is_hollow(shapes: Sequence[Shape]) -> bool:
    """Whether the shapes surround or stand about a floor, most of which they leave free."""
    if len(shapes) < 2:
        return False
    length, width, height = upright_box(shapes[0].pose, [shape.corners for shape in shapes])["size"]
    has_walls = sum(map(_is_wall, shapes)) > 1
    if min(length, width) < (_NARROWEST_WALLED if has_walls else _NARROWEST):
        return False
    if has_walls:
        return True
    bottom, covered = min(shape.corners[:, 2].min() for shape in shapes), 0.0
    for shape in shapes:
        low, high = shape.corners[:, 2].min() - bottom, shape.corners[:, 2].max() - bottom
        is_floor = high < _UNDERFOOT or (low < _UNDERFOOT and high < min(_THICKEST_SLAB, height / 4))
        if not is_floor and low < _OVERHEAD:
            covered += float(np.prod(upright_box(shape.pose, [shape.corners])["size"][:2]))
    return bool(0 < covered < length * width / 2)


def parts(shapes: Sequence[Shape]) -> Iterator[tuple[str, str, list[Shape]]]:
    """The name, the tag and the shapes of each solid part. A wall comes piece by piece, to leave its doorways open."""
    for link, group in groupby(shapes, attrgetter("link")):
        own = list(group)
        if len(own) > 1 and (any(map(_is_wall, own)) or is_hollow(own) or not _tag(link)):
            for shape in own:
                tag = "wall" if _is_wall(shape) else _tag(shape.name) or _tag(link)
                yield f"{link}::{shape.name}", tag or "obstacle", [shape]
        else:
            yield link, "wall" if _is_wall(own[0]) else _tag(link) or _tag(own[0].name) or "obstacle", own


def _is_wall(shape: Shape) -> bool:
    return bool(_WALL.search(shape.link) or _WALL.search(shape.name))


def _tag(name: str) -> str:
    return " ".join(word for tag in described(name)["tags"][:1] for word in tag.split() if word not in _NAMELESS)
