"""Tells which format a file is in."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from whichone.errors import WorldError
from whichone.world.files import JSON_SUFFIXES, read_bytes, read_data
from whichone.world.readers import locations, nav2_docks

READABLE = (
    "the kinds that can be read are a world with `entities`, named locations in YAML or JSON, a table (.csv, .xlsx),"
    " Gazebo SDF, an Open-RMF building or nav graph, a map_server YAML, Nav2 docks or routes, VDMA LIF, Spark-DSG JSON"
    " and ConceptGraphs JSON"
)

_FORMAT_OF_SUFFIX = {
    **dict.fromkeys([".csv", ".tsv", ".txt", ".xlsx", ".xlsm"], "table"),
    **dict.fromkeys([".sdf", ".world", ".xml"], "sdf"),
}
_ADVICE_ON_SUFFIX = {
    **dict.fromkeys([".xls", ".ods", ".numbers"], "this kind of spreadsheet is not read; save it as .xlsx or .csv"),
    ".xacro": "xacro is not expanded; run `xacro` on it first",
    ".sparkdsg": "Spark-DSG's binary files are not read; save the graph as JSON",
}
IMAGE = "image"
_IMAGE_SUFFIXES = (".pgm", ".png", ".bmp", ".jpg", ".jpeg", ".tif", ".tiff")
_DATA_SUFFIXES = (*JSON_SUFFIXES, ".yaml", ".yml")
_OWN_KEYS = {"id", "robot", "speaker"}
_CONCEPTS_KEYS = {"object_tag", "bbox_center"}
_LOCATIONS_KEYS = {"name", "x", "pose", "orientation"}


def content_of(path: str | PathLike[str]) -> tuple[str, Any]:
    """The module that reads the file, and the bytes or the parsed data to give it."""
    suffix = Path(path).suffix.lower()
    if form := _FORMAT_OF_SUFFIX.get(suffix):
        return form, read_bytes(path, WorldError)
    if suffix in _IMAGE_SUFFIXES:
        return IMAGE, None
    if advice := _ADVICE_ON_SUFFIX.get(suffix):
        raise WorldError(f"{path}: {advice}; {READABLE}")
    try:
        data = read_data(path, WorldError)
    except WorldError as error:
        if suffix in _DATA_SUFFIXES or not Path(path).is_file():
            raise
        raise WorldError(f"{error}; if it is no YAML file, {READABLE}") from None
    if not isinstance(data, dict | list) or not data:
        raise WorldError(f"{path}: is empty or plain text; {READABLE}")
    if isinstance(data, list):
        return _list_content(data)
    if "label_names" in data:
        raise WorldError(f"{path}: this is a label table; give it with --labels, or labels= in Python")
    if form := _format_of(data):
        return form, data
    raise WorldError(f"{path}: has no `entities`, and its first key is {next(iter(data))!r:.60}; {READABLE}")


def _list_content(data: list[Any]) -> tuple[str, Any]:
    first = _first(data)
    if first.keys() & _CONCEPTS_KEYS:
        return "concept_graphs", data
    is_own = "id" in first and _LOCATIONS_KEYS.isdisjoint(first) and not isinstance(first.get("position"), dict)
    return ("locations", data) if not is_own and locations.are_in(data) else ("native", {"entities": data})


def _format_of(data: dict[Any, Any]) -> str | None:
    if "entities" in data or data.keys() <= _OWN_KEYS:
        return "native"
    if "image" in data and not {"resolution", "origin"}.isdisjoint(data):
        return "map_server"
    if "reference_coordinates" in data or "rmf_fleet" in data:
        return "open_rmf.fleets"
    if "layouts" in data:
        return "lif"
    if "levels" in data and _is_nav_graph(data):
        return "open_rmf.nav_graphs"
    if _first(data).keys() & _CONCEPTS_KEYS:
        return "concept_graphs"
    if nav2_docks.are_in(data):
        return "nav2_docks"
    if "features" in data:
        return "nav2_routes"
    if "layer" in _first(data.get("nodes")):
        return "spark_dsg"
    if data == {"locations": []} or ("vertices" not in _first(data.get("levels")) and locations.are_in(data)):
        return "locations"
    fallen_short = {"levels": "open_rmf.buildings", "nodes": "spark_dsg", **dict.fromkeys(_OWN_KEYS, "native")}
    return next((form for key, form in fallen_short.items() if key in data), None)


def _is_nav_graph(data: dict[Any, Any]) -> bool:
    """Its vertices have their parameters third, where a building's have a height."""
    match _first(data["levels"]).get("vertices"):
        case [[_, _, dict()], *_]:
            return True
    return "building_name" in data


def _first(items: Any) -> Mapping[Any, Any]:
    """The first item of a list or a mapping, if that is a mapping."""
    values = items.values() if isinstance(items, dict) else items if isinstance(items, list) else ()
    first = next(iter(values), None)
    return first if isinstance(first, dict) else {}
