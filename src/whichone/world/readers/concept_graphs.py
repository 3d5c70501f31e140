"""ConceptGraphs' object JSON. It stores no rotation, so boxes are taken to lie along the axes.

Captions are left out: they also name the things nearby, which would make each object answer to its neighbours' words.
"""

from typing import Any

from whichone.world.entities import Length, Point
from whichone.world.readers.naming import labelled
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import Foreign, Name


class _Object(Foreign):
    id: Name | None = None
    object_tag: str
    bbox_center: Point
    bbox_extent: tuple[Length, Length, Length] | None = None


def read(data: dict[str, Any] | list[Any], sheet: Sheet) -> None:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        place = str(key) if isinstance(data, dict) else f"[{key}]"
        found = sheet.parse(_Object, value, place)
        name = place if isinstance(data, dict) else f"object_{found.id or key}"
        sheet.add(place, name, position=found.bbox_center, size=found.bbox_extent, **labelled(found.object_tag))
