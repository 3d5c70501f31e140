"""Nav2's route graphs in GeoJSON. Nodes and their regions become places; edges are left out.

Coordinates are metres in each node's `frame`, whatever `crs` the file declares.
"""

from typing import Annotated, Any

from pydantic import Field

from whichone.world.entities import DEFAULT_FRAME, Number
from whichone.world.readers.naming import labelled, named
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import BlankIsEmpty, Foreign, Name

_Metadata = Annotated[dict[str, Any], BlankIsEmpty]
_CLASS_KEYS = ("class", "class_type")
_LEAST_METRES = 0.1
"""No route graph is this small, and no site is this many degrees across."""


class _Feature(Foreign):
    geometry: _Metadata = Field(default_factory=dict)
    properties: _Metadata = Field(default_factory=dict)


class _Graph(Foreign):
    features: Annotated[tuple[_Feature, ...], Field(fail_fast=True)]


class _Point(Foreign):
    coordinates: Annotated[tuple[Number, ...], Field(min_length=2, max_length=3)]


class _Node(Foreign):
    id: Annotated[int, Field(ge=0, lt=2**64)]
    name: str | None = None
    frame: Name | None = None
    metadata: _Metadata = Field(default_factory=dict)


class _Region(Foreign):
    x_values: list[Number]
    y_values: list[Number]
    properties: _Metadata = Field(default_factory=dict)


def read(data: object, sheet: Sheet) -> None:
    features = {f"features[{number}]": each for number, each in enumerate(sheet.parse(_Graph, data).features)}
    nodes = {place: each for place, each in features.items() if each.geometry.get("type") == "Point"}
    points = {at: sheet.parse(_Point, each.geometry, f"{at}.geometry").coordinates for at, each in nodes.items()}
    spots = {point[:2] for point in points.values()}
    if len(spots) > 1 and all(max(axis) - min(axis) < _LEAST_METRES for axis in zip(*spots, strict=True)):
        raise sheet.error("", "the coordinates seem to be longitudes and latitudes; give metres in the robot's map")
    for place, feature in nodes.items():
        node = sheet.parse(_Node, feature.properties, f"{place}.properties")
        position = (*points[place], 0)[:3]
        words = _words({"name": node.name} | node.metadata, node.frame)
        words["tags"].append("waypoint")
        words["names"].append(f"node {node.id}")
        sheet.add(place, f"node_{node.id}", position=position, **words)
        if isinstance(node.metadata.get("region"), dict):
            _add_region(node, f"{place}.properties.metadata.region", sheet)


def _add_region(node: _Node, place: str, sheet: Sheet) -> None:
    region = sheet.parse(_Region, node.metadata["region"], place)
    if len(region.x_values) != len(region.y_values):
        raise sheet.error(place, "x_values and y_values should be equally long")
    words = _words(region.properties, node.frame)
    words["tags"] = words["tags"] or ["region"]
    sheet.add(place, f"region_{node.id}", footprint=list(zip(region.x_values, region.y_values, strict=True)), **words)


def _words(metadata: dict[str, Any], frame: str | None) -> dict[str, Any]:
    """A place's fields from its metadata: `name`, `class` or `class_type`, and other single values as attributes."""
    plain = {key: value for key, value in metadata.items() if isinstance(value, str | int | float) and value != ""}
    fields = named(str(plain.pop("name"))) if "name" in plain else labelled() | {"names": []}
    fields["tags"] += labelled(*(str(plain.pop(key)) for key in _CLASS_KEYS if key in plain))["tags"]
    fields["attributes"] |= plain
    return fields | {"kind": "place", "frame": frame or DEFAULT_FRAME}
