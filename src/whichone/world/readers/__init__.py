"""Reads worlds and other tools' maps, and merges them. A format's module is imported when a file needs it."""

import os
from collections.abc import Mapping, Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from whichone.errors import WorldError
from whichone.world.entities import DEFAULT_FRAME, Contents, Entity, Pose
from whichone.world.files import read_bytes
from whichone.world.patches import merged
from whichone.world.readers.formats import IMAGE, READABLE, content_of
from whichone.world.readers.sheet import Ids, Sheet, digest
from whichone.world.shapes.occupancy import Grid
from whichone.world.validation import validate

_TIES = "open_rmf.fleets"
_IN_ROBOTS_FRAME = ("native", "table", "locations", "map_server", IMAGE, _TIES)


class Findings(NamedTuple):
    """All that some files hold. See `World` for the fields."""

    contents: Contents
    occupancy: Grid | None
    notes: tuple[str, ...]
    former_id: str | None
    former_ids: dict[str, str]


def read_scene(paths: Sequence[str | PathLike[str]], labels: str | PathLike[str] | None, uploaded: bool) -> Findings:
    """The files as one scene: see `World.load`."""
    sheets = _sheets(paths, labels, uploaded)
    former_ids = {old: new for sheet in sheets for old, new in sheet.settle_ids().items()}
    if len(grids := [sheet for sheet in sheets if sheet.occupancy]) > 1:
        raise grids[1].error("", f"a world has one occupancy map, and {grids[0].source} is one too")
    stated, first = next((sheet.site for sheet in sheets if sheet.site), None), Path(paths[0])
    name = first.name.split(".")[0] or "world"
    origin = read_bytes(first, WorldError).decode("latin-1") if uploaded else str(first.resolve())
    header = {"id": stated or f"{name[:200]}-{digest(origin, 8)}", **_poses(sheets)}
    entities = _merged(sheets, former_ids)
    contents = validate(Contents, header | {"entities": entities}, WorldError, ", ".join(map(str, paths)))
    notes = tuple(note for sheet in sheets for note in sheet.notes)
    return Findings(contents, grids[0].occupancy if grids else None, notes, None if stated else name, former_ids)


def _sheets(paths: Sequence[str | PathLike[str]], labels: str | PathLike[str] | None, uploaded: bool) -> list[Sheet]:
    """A file that another of them names, such as a map's image, is read only through that one."""
    ids, frames, uploads = Ids(), Ids(), {Path(path).name: Path(path) for path in paths} if uploaded else None
    files = [(Sheet(str(path), ids, labels, uploads), *content_of(path)) for path in paths]
    # Two tools' maps share an origin only by luck, so each keeps a frame of its own unless it names one.
    several_maps = sum(form not in _IN_ROBOTS_FRAME for _, form, _ in files) > 1
    sheets = [sheet for sheet, _, _ in files]
    for sheet, form, content in sorted(files, key=lambda file: _turn(*file[1:])):
        if any(Path(os.path.abspath(sheet.source)) in other.opened for other in sheets):
            continue
        if form == IMAGE:
            raise sheet.error("", f"this is an image; give the map_server YAML file that names it; {READABLE}")
        if several_maps and form not in _IN_ROBOTS_FRAME:
            sheet.own_frame = frames.unique(Path(sheet.source).name)
        reader = import_module(f"{__package__}.{form}")
        if form == _TIES:
            reader.tie(content, sheet, sheets)
        else:
            reader.read(content, sheet)
    return sheets


def _turn(form: str, content: Any) -> int:
    """Files that name others are read first, and those that change what others hold last."""
    names_others = form == "map_server" or (form == "nav2_docks" and "docks" not in content)
    return -1 if names_others else int(form == _TIES)


def _poses(sheets: Sequence[Sheet]) -> dict[str, Pose]:
    """A pose that names no frame is in that of a building of one level, if there is nothing in `map` to go by."""
    poses: dict[str, Pose] = {key: pose for sheet in sheets for key, pose in sheet.poses.items()}
    levels = [frame for sheet in sheets for frame, _ in sheet.levels.values()]
    written = (entity for sheet in sheets for _, entity in sheet.written if entity.position or entity.footprint)
    frames = (entity.frame for entities in (written, *(sheet.mapped for sheet in sheets)) for entity in entities)
    if len(levels) != 1 or DEFAULT_FRAME in frames or any("frame" in pose.model_fields_set for pose in poses.values()):
        return poses
    return {key: pose.model_copy(update={"frame": levels[0]}) for key, pose in poses.items()}


def _merged(sheets: Sequence[Sheet], former_ids: Mapping[str, str]) -> list[Entity | dict[str, Any]]:
    """All entities. One that is written with the id of a map's entity amends that entity."""
    mapped = {entity.id: entity for sheet in sheets for entity in sheet.mapped}
    written: dict[str, Entity | dict[str, Any]] = {}
    places: dict[str, str] = {}
    for sheet, place, entity in ((each, *pair) for each in sheets for pair in each.written):
        key = former_ids.get(entity.id, entity.id)
        if key != entity.id:
            sheet.note("", f"the id {entity.id!r} depends on the order of the map's things; write {key!r} instead")
        if key in places:
            raise WorldError(f"{place}: duplicate id {entity.id!r}, which is also at {places[key]}")
        places[key] = place
        written[key] = _amended(mapped[key], entity) if key in mapped else entity
    return list({**mapped, **written}.values())


def _amended(mapped: Entity, written: Entity) -> dict[str, Any]:
    keys = written.model_fields_set - {"id"} | ({"frame"} if written.position or written.footprint else set())
    return merged(mapped, {key: getattr(written, key) for key in keys})
