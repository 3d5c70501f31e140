"""Names places on a map, and saves them as a locations file."""

import math
import os
import tempfile
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from whichone.errors import WorldError
from whichone.world.entities import DEFAULT_FRAME, Entity
from whichone.world.geometry import box_of
from whichone.world.readers.locations import place_words
from whichone.world.validation import validate

_HEADER = "# Named places, saved by whichone. Metres and radians.\n"


def named_place(
    name: str,
    at: Sequence[float] | None = None,
    yaw: float | None = None,
    outline: Sequence[Sequence[float]] | None = None,
) -> Entity:
    """The place that a locations file gives for this name, with either an x and y to be `at` or an `outline`."""
    name = " ".join(name.split())
    if (at is None) == (outline is None):
        raise WorldError(f"place {name!r:.60}: give either a point or an outline")
    shape = {"footprint": outline} if at is None else {"position": (*at[:2], 0), "yaw": yaw}
    return validate(
        Entity, place_words(name) | shape | {"id": name, "kind": "place"}, WorldError, f"place {name!r:.60}"
    )


def locations_text(places: Iterable[Entity]) -> str:
    """A locations file, in YAML, with each place's id, point or outline, heading and frame."""
    items = [_item(place) for place in places]
    if not items:
        raise WorldError("there are no places to save")
    return _HEADER + yaml.dump({"locations": items}, None, _Dumper, sort_keys=False, allow_unicode=True, width=200)


def save_locations(path: str | PathLike[str], places: Iterable[Entity]) -> None:
    """Writes `locations_text` whole or not at all. It replaces no file but one that it wrote itself."""
    text, target = locations_text(places), Path(path).resolve()
    try:
        if target.exists() and not target.read_bytes().startswith(_HEADER.rstrip().encode()):
            raise WorldError(f"{path}: exists, and was not saved by whichone; choose another name")
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            Path(folder, target.name).write_text(text, encoding="utf-8")
            os.replace(Path(folder, target.name), target)
    except OSError as cause:
        raise WorldError(f"{path}: cannot be written: {cause.strerror or cause}") from None


class _Dumper(yaml.SafeDumper):
    """Writes one place to a line."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, "name" in mapping)


def _item(place: Entity) -> dict[str, Any]:
    x, y, _ = box_of(place).centre
    if math.isnan(x):
        raise WorldError(f"place {place.id!r}: has no position to save")
    shape = {"polygon": list(map(list, place.footprint))} if place.footprint else {"x": x, "y": y, "yaw_rad": place.yaw}
    item = {"name": place.id, **shape, "frame": None if place.frame == DEFAULT_FRAME else place.frame}
    return {key: value for key, value in item.items() if value is not None}
