"""VDMA's Layout Interchange Format. Stations and nodes become places; edges are left out."""

import cmath
import math
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from whichone.world.entities import DEFAULT_FRAME, Number
from whichone.world.readers.headings import DEGREE, unit_of
from whichone.world.readers.naming import named, spoken, storey_of
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import Foreign, Listed, Name, some


class _MapPosition(Foreign):
    x: Number
    y: Number
    theta: Number | None = None


class _ForVehicle(Foreign):
    theta: Number | None = None


class _LifNode(Foreign):
    nodeId: Name
    nodeName: str | None = None
    mapId: str | None = None
    nodePosition: _MapPosition
    vehicleTypeNodeProperties: Annotated[tuple[_ForVehicle, ...], Listed] = ()

    @property
    def thetas(self) -> set[float]:
        return {each.theta for each in self.vehicleTypeNodeProperties if each.theta is not None}


class _Station(Foreign):
    stationId: Name
    stationName: str | None = None
    interactionNodeIds: Annotated[tuple[Name, ...], Field(min_length=1), Listed]
    stationPosition: _MapPosition | None = None


class _Layout(Foreign):
    layoutId: Name
    layoutLevelId: str | None = None
    nodes: Annotated[tuple[_LifNode, ...], Field(fail_fast=True), Listed] = ()
    stations: Annotated[tuple[_Station, ...], Field(fail_fast=True), Listed] = ()

    @property
    def main_map(self) -> str:
        """The map of the nodes that name none."""
        return next((node.mapId for node in self.nodes if node.mapId), self.layoutLevelId or self.layoutId)


class _LifFile(Foreign):
    layouts: Annotated[tuple[_Layout, ...], Field(min_length=1, fail_fast=True)]


def read(data: object, sheet: Sheet) -> None:
    layouts = sheet.parse(_LifFile, data).layouts
    unit, nodes, undecided = _unit(layouts, sheet), {}, []
    main_maps = [layout.main_map for layout in layouts]
    maps = {node.mapId or main for layout, main in zip(layouts, main_maps, strict=True) for node in layout.nodes}
    levels = {layout.layoutLevelId for layout in layouts}
    for layout, main in zip(layouts, main_maps, strict=True):
        level = layout.layoutLevelId if len(levels) > 1 else None
        for node in layout.nodes:
            place, frame = f"node {node.nodeId!r}", sheet.own_frame or DEFAULT_FRAME
            if node.nodeId in nodes:
                raise sheet.error(place, "its nodeId comes twice")
            if len(maps) > 1 or len(levels) > 1:  # One map's coordinates may serve for several levels.
                frame = "/".join(filter(None, (sheet.own_frame, (node.mapId or main) if len(maps) > 1 else level)))
            undecided += [node.nodeId] * (len(node.thetas) > 1)
            nodes[node.nodeId] = {
                "frame": frame,
                "position": (node.nodePosition.x, node.nodePosition.y, 0),
                "yaw": round(min(node.thetas) * unit, 9) if len(node.thetas) == 1 else None,
                "attributes": {"level": storey_of(level) or level} if level else {},
            }
            sheet.add(place, node.nodeId, **_words(node.nodeName, node.nodeId, "waypoint") | nodes[node.nodeId])
    for station in (station for layout in layouts for station in layout.stations):
        _add_station(station, nodes, unit, sheet)
    if undecided:
        sheet.note("", f"theta differs between types of vehicle, so there is no heading at {some(undecided)}")


def _unit(layouts: tuple[_Layout, ...], sheet: Sheet) -> float:
    """The format has radians, but some of its writers put degrees."""
    thetas = [theta for layout in layouts for node in layout.nodes for theta in node.thetas]
    spots = [station.stationPosition for layout in layouts for station in layout.stations]
    try:
        unit = unit_of([*thetas, *(spot.theta or 0.0 for spot in spots if spot)])
    except ValueError:
        raise sheet.error("theta", "should be in radians, from -pi to pi") from None
    if unit == DEGREE:
        sheet.note("theta", "is read as degrees, since it is out of the range that LIF gives for radians")
    return unit


def _words(name: str | None, key: str, tag: str) -> dict[str, Any]:
    name = (name or "").strip() or key
    names = list(dict.fromkeys([spoken(name), spoken(key)]))
    return {"kind": "place", "tags": [*named(name)["tags"], tag], "names": names}


def _add_station(station: _Station, nodes: Mapping[str, dict[str, Any]], unit: float, sheet: Sheet) -> None:
    """A vehicle goes to the first interaction node. The station's own position is only where the equipment is."""
    place = f"station {station.stationId!r}"
    if (node := nodes.get(station.interactionNodeIds[0])) is None:
        raise sheet.error(place, f"no node has the id {station.interactionNodeIds[0]!r}")
    fields = _words(station.stationName, station.stationId, "station") | node
    if spot := station.stationPosition:
        yaw = round((spot.theta or 0.0) * unit, 9)
        offset = (complex(*node["position"][:2]) - complex(spot.x, spot.y)) * cmath.rect(1, -yaw)
        turn = () if node["yaw"] is None else (math.remainder(node["yaw"] - yaw, math.tau),)
        approach = [round(each, 9) for each in (offset.real, offset.imag, *turn)]
        fields |= {"position": (spot.x, spot.y, 0), "yaw": yaw, "approach": approach}
    sheet.add(place, station.stationId, **fields)
