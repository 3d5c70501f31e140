"""Open-RMF nav graphs, which are generated from a building. They are read as a building that is drawn in metres."""

from typing import Annotated, Any

from pydantic import Field

from whichone.world.entities import Length, Number
from whichone.world.readers.open_rmf import buildings
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import BlankIsEmpty, Foreign, Listed, Name

_Vertex = tuple[Number, Number, Annotated[dict[str, Any], BlankIsEmpty]]
_ANY_TYPE = 0


class _GraphLevel(Foreign):
    vertices: Annotated[tuple[_Vertex, ...], Field(fail_fast=True), Listed] = ()


class _GraphDoor(Foreign):
    endpoints: tuple[tuple[Number, Number], tuple[Number, Number]]
    map: Name


class _GraphLift(Foreign):
    position: tuple[Number, Number, Number]
    """x, y and yaw."""
    dims: tuple[Length, Length] = (0, 0)


class _NavGraph(Foreign):
    levels: Annotated[dict[Name, _GraphLevel], Field(min_length=1)]
    doors: Annotated[dict[Name, _GraphDoor], BlankIsEmpty] = Field(default_factory=dict)
    lifts: Annotated[dict[Name, _GraphLift], BlankIsEmpty] = Field(default_factory=dict)


def read(data: object, sheet: Sheet) -> None:
    graph = sheet.parse(_NavGraph, data)
    levels = {name: _level(name, graph) for name in graph.levels}
    lifts = {name: lift for name in graph.lifts if (lift := _lift(name, graph))["level_doors"]}
    buildings.read({"coordinate_system": "cartesian_meters", "levels": levels, "lifts": lifts}, sheet)


def _level(name: str, graph: _NavGraph) -> dict[str, Any]:
    vertices: list[list[Any]] = [
        [x, y, 0, stated.get("name"), {key: (_ANY_TYPE, value) for key, value in stated.items()}]
        for x, y, stated in graph.levels[name].vertices
    ]
    doors = []
    for title, door in graph.doors.items():
        if door.map == name:
            doors.append([len(vertices), len(vertices) + 1, {"name": (_ANY_TYPE, title)}])
            vertices += map(list, door.endpoints)
    return {"vertices": vertices, "doors": doors}


def _lift(name: str, graph: _NavGraph) -> dict[str, Any]:
    """It serves the levels that have a vertex in its cabin."""
    (x, y, yaw), (width, depth) = graph.lifts[name].position, graph.lifts[name].dims
    served: dict[str, Any] = {
        title: ()
        for title, level in graph.levels.items()
        if any(name in (stated.get("lift"), stated.get("lift_cabin")) for _, _, stated in level.vertices)
    }
    return {"x": x, "y": y, "yaw": yaw, "width": width, "depth": depth, "level_doors": served}
