"""Reads worlds and other tools' maps, and merges them. A format's module is imported when a file needs it."""

from collections.abc import Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from whichone.errors import WorldError
from whichone.world.entities import Contents, Entity
from whichone.world.files import read_bytes, read_data
from whichone.world.patches import merged
from whichone.world.readers.sheet import Ids, Sheet
from whichone.world.validation import validate

_FORMAT_OF_SUFFIX = {".csv": "table", ".tsv": "table", ".txt": "table", ".sdf": "sdf", ".world": "sdf", ".xml": "sdf"}
_FORMAT_OF_KEY = {
    "entities": "native",
    "levels": "open_rmf",
    "nodes": "spark_dsg",
    "features": "nav2_routes",
    "docks": "nav2_docks",
    "docking_server": "nav2_docks",
    "robot": "native",
    "speaker": "native",
    "id": "native",
}
_HAND_WRITTEN = ("native", "table")


def read_scene(paths: Sequence[str | PathLike[str]], labels: str | PathLike[str] | None) -> Contents:
    """The files as one scene. `labels` is the label table of any Spark-DSG graph among them."""
    contents = [_content(path) for path in paths]
    # Two tools' maps share an origin only by luck, so each keeps a frame of its own unless it names one.
    several_maps = sum(form not in _HAND_WRITTEN for form, _ in contents) > 1
    ids, frames, sheets = Ids(), Ids(), []
    for path, (form, content) in zip(paths, contents, strict=True):
        sheet = Sheet(str(path), ids, labels)
        if several_maps and form not in _HAND_WRITTEN:
            sheet.own_frame = frames.unique(Path(path).name)
        import_module(f"{__package__}.{form}").read(content, sheet)
        sheets.append(sheet)
    header = {key: value for sheet in sheets for key, value in sheet.poses.items()}
    header["id"] = next((sheet.site for sheet in sheets if sheet.site), Path(paths[0]).name.split(".")[0] or "world")
    return validate(Contents, header | {"entities": _merged(sheets)}, WorldError, ", ".join(map(str, paths)))


def _content(path: str | PathLike[str]) -> tuple[str, Any]:
    """The module that reads the file, and the bytes or the parsed data to give it."""
    if form := _FORMAT_OF_SUFFIX.get(Path(path).suffix.lower()):
        return form, read_bytes(path, WorldError)
    data = read_data(path, WorldError)
    if not isinstance(data, dict | list) or not data:
        raise WorldError(f"{path}: should hold a world, with a list of `entities`, but is empty or plain text")
    if isinstance(data, dict):
        if form := next((form for key, form in _FORMAT_OF_KEY.items() if key in data), None):
            return form, data
        if "label_names" in data:
            raise WorldError(f"{path}: this is a label table; give it with --labels, or labels= in Python")
    first = next(iter(data.values() if isinstance(data, dict) else data))
    if isinstance(first, dict) and "object_tag" in first:
        return "concept_graphs", data
    if isinstance(data, list):
        return "native", {"entities": data}
    raise WorldError(
        f"{path}: has no `entities`, and is not an Open-RMF, Spark-DSG, Nav2 or ConceptGraphs map either;"
        f" its first key is {next(iter(data))!r:.60}"
    )


def _merged(sheets: Sequence[Sheet]) -> list[Entity | dict[str, Any]]:
    """All entities. One that is written with the id of a map's entity amends that entity."""
    mapped = {entity.id: entity for sheet in sheets for entity in sheet.mapped}
    written: dict[str, Entity | dict[str, Any]] = {}
    places: dict[str, str] = {}
    for place, entity in (pair for sheet in sheets for pair in sheet.written):
        if entity.id in places:
            raise WorldError(f"{place}: duplicate id {entity.id!r}, which is also at {places[entity.id]}")
        places[entity.id] = place
        written[entity.id] = _amended(mapped[entity.id], entity) if entity.id in mapped else entity
    return list({**mapped, **written}.values())


def _amended(mapped: Entity, written: Entity) -> dict[str, Any]:
    keys = written.model_fields_set | ({"frame"} if written.position or written.footprint else set())
    return merged(mapped, {key: getattr(written, key) for key in keys})
