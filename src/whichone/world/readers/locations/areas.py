"""Turns an area that is written as a box, or as a zone's `points`, into a polygon, lest its corners become places."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from whichone.world import limits
from whichone.world.readers.locations.poses import corners_of, numbers_in, words_of

_AREAS = re.compile(r"(.* )?(rooms|zones|areas|regions)")
_HOLDER = re.compile(r"points|bounds|bbox|box|rect|rectangle")
_EDGE = re.compile(r"(?P<axis>[xy]) ?(?P<end>min|max)|(?P<first>min|max) ?(?P<then>[xy])")
_RING = ("top left", "top right", "bottom right", "bottom left")
_DIAGONALS = (("min", "max"), _RING[::2], _RING[1::2])
_MOST_OTHER_KEYS = 5
"""A mapping with more beside its box is a node's parameters."""


def with_polygons(data: Any, above: tuple[str, ...] = ()) -> Any:
    """The data, with a `polygon` for each such area. `above` has the words of the keys that lead to it."""
    if len(above) > limits.NESTING or not isinstance(data, Mapping | list):
        return data
    if isinstance(data, list):
        return [with_polygons(item, (*above, "")) for item in data]
    data = {key: with_polygons(value, (*above, words_of(key))) for key, value in data.items()}
    is_area = len(above) > 1 and bool(_AREAS.fullmatch(above[-2]))
    with suppress(ValueError):
        used, corners = _box(data) or (_held(data) if is_area else None) or ([], [])
        rest = {key: value for key, value in data.items() if key not in used}
        if used and above and (is_area or len(rest) <= _MOST_OTHER_KEYS):
            return rest | {"polygon": corners}
    return data


def _box(data: Mapping[Any, Any]) -> tuple[list[Any], list[list[float]]] | None:
    """The keys that give one, and its corners."""
    keys = {_plain(key): key for key in data}
    for names in (("x min", "y min", "x max", "y max"), _RING, *_DIAGONALS):
        if all(name in keys for name in names):
            used = [keys[name] for name in names]
            values = [data[key] for key in used]
            corners = corners_of([values[:2], values[2:]] if "x min" in names else values)
            return used, _spanned(corners)
    return None


def _held(data: Mapping[Any, Any]) -> tuple[list[Any], list[list[float]]] | None:
    """Likewise, under a key of the area's own."""
    for key, value in data.items():
        if _HOLDER.fullmatch(words_of(key)):
            if isinstance(value, Mapping) and "polygon" in value:
                return [key], value["polygon"]
            if isinstance(value, list) and len(value) > 2 and all(map(_is_corner, value)):
                return [key], corners_of(value)
    return None


def _is_corner(point: Any) -> bool:
    return (
        point.keys() <= {"x", "y", "z"} if isinstance(point, Mapping) else not any((numbers_in(point) or [1] * 3)[2:])
    )


def _plain(key: object) -> str:
    words = words_of(key).replace("upper", "top").replace("lower", "bottom")
    edge = _EDGE.fullmatch(words)
    return f"{edge['axis'] or edge['then']} {edge['end'] or edge['first']}" if edge else words


def _spanned(corners: list[list[float]]) -> list[list[float]]:
    if len(corners) > 2:
        return corners
    (x1, y1), (x2, y2) = corners
    return [[x1, y1], [x2, y1], [x2, y2], [x1, y2]]
