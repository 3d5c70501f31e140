"""Names places on a map, and saves them as a locations file."""

import math
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from whichone.errors import WorldError
from whichone.world.entities import DEFAULT_FRAME, Entity
from whichone.world.files import read_bytes
from whichone.world.readers.locations import place_words
from whichone.world.shapes.geometry import box_of
from whichone.world.validation import validate
from whichone.world.world import World

_HEADER = "# Named places, saved by whichone. Metres and radians.\n"
_ADVICE = "load it as one of the world's files, and save to another"


def named_place(
    name: str,
    at: Sequence[float] | None = None,
    yaw: float | None = None,
    outline: Sequence[Sequence[float]] | None = None,
    frame: str = DEFAULT_FRAME,
) -> Entity:
    """The place that a locations file gives for this name, with either an x and y to be `at` or an `outline`."""
    name = " ".join(name.split())
    where = f"place {name!r:.60}"
    if not (name.isprintable() and any(map(str.isalnum, name))):
        raise WorldError(f"{where}: a name needs a letter or a digit, and no control characters")
    if (at is None) == (outline is None) or (at is None and yaw is not None):
        raise WorldError(f"{where}: give either a point, with any heading, or an outline")
    shape: dict[str, Any] = {"footprint": outline}
    if at is not None:  # The reader rounds likewise.
        x, y = (round(each, 9) for each in at[:2])
        shape = {"position": (x, y, 0), "yaw": yaw and round(yaw, 9)}
    fields = place_words(name) | shape | {"id": name, "kind": "place", "frame": frame.lstrip("/")}
    return validate(Entity, fields, WorldError, where)


def is_plain(entity: Entity) -> bool:
    """Whether it is just what `named_place` makes, so that a locations file would hold all of it."""
    if entity.kind != "place" or not (entity.position or entity.footprint) or entity.size or not entity.names:
        return False
    with suppress(WorldError):
        return entity == named_place(entity.id, entity.position, entity.yaw, entity.footprint, entity.frame)
    return False


def locations_text(places: Iterable[Entity]) -> str:
    """A locations file, in YAML, with each place's id, point or outline, heading and frame."""
    items = [_item(place) for place in places]
    return _HEADER + yaml.dump({"locations": items}, None, _LineDumper, sort_keys=False, allow_unicode=True, width=200)


def saved_locations(path: str | PathLike[str]) -> list[Entity]:
    """The places in a file of `save_locations`, or none if there is no file. One that has any more in it is refused."""
    if Path(path).suffix.lower() not in (".yaml", ".yml"):
        raise WorldError(f"{path}: places are saved as YAML, so the name should end in .yaml")
    if not os.path.exists(path) or not (content := read_bytes(path, WorldError).replace(b"\r\n", b"\n")):
        return []
    if not content.startswith(_HEADER.encode()):
        raise WorldError(f"{path}: exists, and was not saved by whichone; {_ADVICE}")
    places = list(World.load(path).entities)
    if not all(map(is_plain, places)) or locations_text(places).encode() != content:
        raise WorldError(f"{path}: has been edited by hand, and saving would lose that; {_ADVICE}")
    return places


def save_locations(path: str | PathLike[str], places: Iterable[Entity]) -> None:
    """Writes `locations_text` whole or not at all. It replaces no file but one that `saved_locations` reads."""
    text, target = locations_text(places), Path(path).resolve()
    saved_locations(path)
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            with open(Path(folder, target.name), "wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, file.name)
            os.replace(file.name, target)
    except OSError as cause:
        raise WorldError(f"{path}: cannot be written: {cause.strerror or cause}") from None


class _LineDumper(yaml.SafeDumper):
    """Writes one place to a line."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, "name" in mapping)


# The reader takes 1.5e3 for a number and PyYAML does not, so a name like that has to be marked for quoting.
_LineDumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?\d*\.\d*[eE]\d+$"), list("-+.0123456789")
)


def _item(place: Entity) -> dict[str, Any]:
    x, y, _ = box_of(place).centre
    if math.isnan(x):
        raise WorldError(f"place {place.id!r}: has no position to save")
    shape = {"polygon": list(map(list, place.footprint))} if place.footprint else {"x": x, "y": y, "yaw_rad": place.yaw}
    item = {"name": place.id, **shape, "frame": None if place.frame == DEFAULT_FRAME else place.frame}
    return {key: value for key, value in item.items() if value is not None}
