"""Spark-DSG scene graphs (Hydra's maps) in JSON, in the encodings 1.0 and 1.1.

Objects and rooms become entities. The graph's "places" are points of free space, and only tie objects to rooms.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Annotated, Any

import numpy as np
from pydantic import Field, RootModel

from whichone.errors import WorldError
from whichone.world.entities import Length, Number, Point
from whichone.world.files import read_data
from whichone.world.readers.naming import labelled
from whichone.world.readers.sheet import Sheet
from whichone.world.readers.solids import corners, transform, upright_box
from whichone.world.validation import BlankIsEmpty, Foreign, Listed, Name, validate

_OBJECTS, _ROOMS = 2, 4
_INDEX_BITS = 56
"""A node's id is a letter in the top byte and an index below it."""
_NO_BOX = (None, "INVALID")
_SYMBOL = re.compile(r".\(?\d+\)?")

_Key = Annotated[int, Field(ge=0, lt=2**64, strict=True)]
"""As a float it would have lost its index."""


class _SceneNode(Foreign):
    id: _Key
    layer: int
    attributes: dict[str, Any]


class _Edge(Foreign):
    source: _Key
    target: _Key


class _Metadata(Foreign):
    labelspaces: dict[str, list[tuple[int, Name]]] = Field(default_factory=dict)


class _SceneGraph(Foreign):
    nodes: Annotated[tuple[_SceneNode, ...], Field(fail_fast=True)]
    edges: Annotated[tuple[_Edge, ...], Field(fail_fast=True), Listed] = ()
    metadata: Annotated[_Metadata, BlankIsEmpty] = Field(default_factory=_Metadata)

    def labels(self, layer: int, layer_name: str) -> dict[int, str]:
        spaces = self.metadata.labelspaces
        return dict(spaces.get(f"_l{layer}p0") or spaces.get(layer_name, []))


class _Quaternion(Foreign):
    x: Number = 0
    y: Number = 0
    z: Number = 0
    w: Number = 1


class _Box(Foreign):
    world_P_center: Point
    world_R_center: _Quaternion = Field(default_factory=_Quaternion)
    dimensions: tuple[Length, Length, Length] | None = None
    min: Point = (0, 0, 0)
    max: Point = (0, 0, 0)


class _Attributes(Foreign):
    position: Point
    name: str = ""
    semantic_label: int | None = None
    bounding_box: Annotated[dict[str, Any], BlankIsEmpty] = Field(default_factory=dict)


class _LabelName(Foreign):
    label: int
    name: Name


class _LabelSpace(Foreign):
    label_names: list[_LabelName]


def read(data: object, sheet: Sheet) -> None:
    graph = sheet.parse(_SceneGraph, data)
    rooms, room_labels = {}, graph.labels(_ROOMS, "ROOMS")
    for node in graph.nodes:
        if node.layer == _ROOMS:
            fields = _fields(node, room_labels, sheet)
            words = {"tags": [*fields["tags"], "room"], "names": [f"room {_index(node)}"], "attributes": {}}
            rooms[node.id] = sheet.add(f"node {_symbol(node)}", _symbol(node), **fields | words | {"kind": "place"})
    labels = graph.labels(_OBJECTS, "OBJECTS") | _label_table(sheet)
    room_of = _rooms_by_node(graph.edges, rooms)
    for node in graph.nodes:
        if node.layer == _OBJECTS and "world_R_body" not in node.attributes:  # The robot's trail shares this layer.
            fields = _fields(node, labels, sheet)
            fields["attributes"]["room"] = room_of.get(node.id)
            sheet.add(f"node {_symbol(node)}", _symbol(node), **fields)


def _label_table(sheet: Sheet) -> dict[int, str]:
    """A Hydra label space, or a plain mapping from number to name."""
    if sheet.label_table is None:
        return {}
    data, source = read_data(sheet.label_table, WorldError), str(sheet.label_table)
    if isinstance(data, dict) and "label_names" in data:
        return {entry.label: entry.name for entry in validate(_LabelSpace, data, WorldError, source).label_names}
    return validate(RootModel[dict[int, Name]], data, WorldError, source).root


def _index(node: _SceneNode) -> int:
    return node.id & ((1 << _INDEX_BITS) - 1)


def _symbol(node: _SceneNode) -> str:
    letter = chr(node.id >> _INDEX_BITS)
    return f"{letter if letter.isalpha() else 'node'}({_index(node)})"


def _fields(node: _SceneNode, labels: dict[int, str], sheet: Sheet) -> dict[str, Any]:
    """The node's words and its box. Its `color` is the class's colour in a viewer, not the thing's, and is left out."""
    place = f"node {_symbol(node)}"
    attributes = sheet.parse(_Attributes, node.attributes, place)
    label = "" if attributes.semantic_label is None else labels.get(attributes.semantic_label, "")
    name = "" if _SYMBOL.fullmatch(attributes.name) else attributes.name
    fields = labelled(*(text for text in (label, name) if text != "unknown"))
    if not fields["tags"]:
        fields["attributes"]["class"] = attributes.semantic_label
    if attributes.bounding_box.get("type") in _NO_BOX:
        return fields | {"position": attributes.position}
    box = sheet.parse(_Box, attributes.bounding_box, f"{place}: bounding_box")
    size, turn = box.dimensions or np.subtract(box.max, box.min).tolist(), box.world_R_center
    if not any(size):  # A box that was never measured is at the origin, whatever its type.
        return fields | {"position": attributes.position}
    pose = transform(box.world_P_center, np.round([turn.x, turn.y, turn.z, turn.w], 12).tolist())
    return fields | upright_box(pose, [corners(pose, size)])


def _rooms_by_node(edges: Iterable[_Edge], rooms: dict[int, str]) -> dict[int, str]:
    """The room of each node that hangs from a room, or from a place that does."""
    pairs = [pair for edge in edges for pair in ((edge.source, edge.target), (edge.target, edge.source))]
    direct = {node: rooms[other] for node, other in pairs if other in rooms and node not in rooms}
    votes: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for node, other in pairs:
        if other in direct:
            votes[node][direct[other]] += 1
    return {node: counts.most_common(1)[0][0] for node, counts in votes.items()} | direct
