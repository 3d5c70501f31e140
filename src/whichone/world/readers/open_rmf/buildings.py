"""Open-RMF building maps, as its traffic editor saves them. Points in the plane are complex numbers here."""

import cmath
import math
import statistics
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt

from whichone.world.entities import Length, Number
from whichone.world.readers.naming import described, model_instance, named, packages_of, spoken, storey_of
from whichone.world.readers.open_rmf.similarity import SHORTEST, fitted
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import BlankIsEmpty, Foreign, Listed, Name

_METRES_A_DEGREE = 111_320
_TAG_OF_FLAG = {"is_charger": "charger", "is_parking_spot": "parking spot"}

_Parameters = dict[str, tuple[int, Any]]
"""Each is a code for its type, and its value."""


def _padded(vertex: Any) -> Any:
    return [*vertex, *(0, "", {})[len(vertex) - 2 :]] if isinstance(vertex, list) and len(vertex) > 1 else vertex


_Text = Annotated[Name | Literal[""], BeforeValidator(lambda text: "" if text is None else text)]
_Vertex = Annotated[tuple[Number, Number, Number, _Text, _Parameters], BeforeValidator(_padded)]
_Edge = tuple[NonNegativeInt, NonNegativeInt, _Parameters]


class _Model(Foreign):
    model_name: Name
    name: _Text = ""
    x: Number
    y: Number
    z: Number = 0
    yaw: Number = 0


class _Level(Foreign):
    elevation: Number = 0
    vertices: Annotated[tuple[_Vertex, ...], Field(fail_fast=True), Listed] = ()
    models: Annotated[tuple[_Model, ...], Field(fail_fast=True), Listed] = ()
    doors: Annotated[tuple[_Edge, ...], Field(fail_fast=True), Listed] = ()
    measurements: Annotated[tuple[_Edge, ...], Field(fail_fast=True), Listed] = ()
    fiducials: Annotated[tuple[tuple[Number, Number, _Text], ...], Field(fail_fast=True), Listed] = ()


class _Lift(Foreign):
    x: Number
    y: Number
    yaw: Number = 0
    width: Length = 0
    depth: Length = 0
    reference_floor_name: _Text = ""
    lowest_floor: _Text = ""
    highest_floor: _Text = ""
    level_doors: Annotated[dict[Name, Any], BlankIsEmpty] = Field(default_factory=dict)


class _Building(Foreign):
    levels: Annotated[dict[Name, _Level], Field(min_length=1)]
    lifts: Annotated[dict[Name, _Lift], BlankIsEmpty] = Field(default_factory=dict)
    coordinate_system: Literal["reference_image", "cartesian_meters", "wgs84"] = "reference_image"
    reference_level_name: _Text = ""


class _Measurement(Foreign):
    distance: tuple[int, Annotated[Length, Field(gt=0)]]


@dataclass(frozen=True)
class _Projection:
    """From a level's coordinates to metres: `origin + x * east + y * north`."""

    east: complex = 1
    north: complex = 1j
    origin: complex = 0

    def __call__(self, x: float, y: float) -> complex:
        return self.origin + x * self.east + y * self.north


def read(data: object, sheet: Sheet) -> None:
    building = sheet.parse(_Building, data)
    reference = building.reference_level_name
    reference = reference if reference in building.levels else next(iter(building.levels))
    floors = {name: _Floor(building, name, sheet) for name in building.levels}
    for floor in (floors[reference], *(floor for name, floor in floors.items() if name != reference)):
        floor.calibrate(floors[reference])
        floor.add_itself()
        floor.add_waypoints()
        floor.add_doors()
        floor.add_models()
    for name, lift in building.lifts.items():
        drawn_on = lift.reference_floor_name if lift.reference_floor_name in floors else reference
        served = _levels_served(lift, building) or [drawn_on]
        home = drawn_on if drawn_on in served else served[0]
        for level in served:
            floors[level].add_lift(name, lift, floors[drawn_on], name if level == home else f"{name}@{level}")


def _levels_served(lift: _Lift, building: _Building) -> list[str]:
    """Those at which it has doors, or else those from its lowest to its highest."""
    if served := [name for name in building.levels if name in lift.level_doors]:
        return served
    if lift.lowest_floor not in building.levels or lift.highest_floor not in building.levels:
        return []
    low, high = (building.levels[name].elevation for name in (lift.lowest_floor, lift.highest_floor))
    return [name for name, level in building.levels.items() if low <= level.elevation <= high]


class _Floor:
    """Reads one level, which is a frame of its own."""

    def __init__(self, building: _Building, name: str, sheet: Sheet) -> None:
        self._building, self._name, self._level, self._sheet = building, name, building.levels[name], sheet
        self._metres: _Projection | None = None
        self._frame = "/".join(filter(None, (sheet.own_frame, name)))
        self._attributes: dict[str, Any] = {}
        """What says, of a thing in a building of several levels, that it is on this one."""
        sheet.levels[name] = self._frame, self._level.elevation

    def calibrate(self, reference: "_Floor") -> None:
        if self._building.coordinate_system == "cartesian_meters":
            self._metres = _Projection()
        elif self._building.coordinate_system == "wgs84":
            self._metres = reference._metres or self._about_first_point()
        else:
            self._metres = self._fitted_to(reference) or self._measured()

    def _about_first_point(self) -> _Projection | None:
        points = [vertex[:2] for vertex in self._level.vertices] + [(m.x, m.y) for m in self._level.models]
        if not points:
            return None
        longitude, latitude = points[0]
        east, north = _METRES_A_DEGREE * math.cos(math.radians(latitude)), _METRES_A_DEGREE * 1j
        return _Projection(east, north, -longitude * east - latitude * north)

    def _measured(self) -> _Projection | None:
        """The mean scale of the level's measurements. An image's y axis points down."""
        scales = []
        for number, edge in enumerate(self._level.measurements):
            place = self._place(f"measurements[{number}]")
            _, metres = self._sheet.parse(_Measurement, edge[2], place).distance
            if (pixels := math.dist(*self._ends(edge, place))) < SHORTEST:
                raise self._sheet.error(place, "its two ends are at the same pixel")
            scales.append(metres / pixels)
        return _Projection(statistics.fmean(scales), -1j * statistics.fmean(scales)) if scales else None

    def _fitted_to(self, reference: "_Floor") -> _Projection | None:
        """The least-squares shift, turn and scale that lay this level's fiducials on the reference level's."""
        if reference._metres is None:
            return None
        known = {name: reference._metres(x, y) for x, y, name in reference._level.fiducials}
        pairs = [(complex(x, -y), known[name]) for x, y, name in self._level.fiducials if name and name in known]
        fit = fitted(pairs)
        return _Projection(fit[0], -1j * fit[0], fit[1]) if fit else None

    def add_itself(self) -> None:
        """In a building of several levels, each is a place that its things are on."""
        if len(self._building.levels) == 1:
            return
        storey = storey_of(self._name)
        names = [spoken(self._name), *([] if storey is None or storey < 0 else [f"level {storey}", f"floor {storey}"])]
        fields = {"kind": "place", "names": list(dict.fromkeys(names)), "attributes": {"storey": storey}}
        level = self._sheet.add(f"levels.{self._name}", self._name, frame=self._frame, **fields)
        self._attributes = {"level": level, "floor": storey}

    def add_waypoints(self) -> None:
        for number, (x, y, z, name, parameters) in enumerate(self._level.vertices):
            if name:
                words = self._named(name)
                words["tags"] += [tag for flag, tag in _TAG_OF_FLAG.items() if parameters.get(flag, (0, False))[1]]
                self._add(f"vertices[{number}]", name, self._point(x, y), z, words | {"kind": "place"})

    def add_doors(self) -> None:
        for number, edge in enumerate(self._level.doors):
            start, end = (self._point(*end) for end in self._ends(edge, self._place(f"doors[{number}]")))
            name = str(edge[2].get("name", (0, ""))[1] or "")
            words = (self._named(name) if name else described()) | {"tags": ["door"]}
            shape = {"size": (round(abs(end - start), 4), 0, 0), "yaw": round(cmath.phase(end - start), 4)}
            self._add(f"doors[{number}]", name or "door", (start + end) / 2, 0, words | shape)

    def add_models(self) -> None:
        packages = packages_of(model.model_name.rpartition("/")[2] for model in self._level.models)
        for number, model in enumerate(self._level.models):
            fields = model_instance(model.name, model.model_name, packages) | {"yaw": self._turned(model.yaw)}
            name = (model.name or model.model_name).rpartition("/")[2] or "model"
            self._add(f"models[{number}]", name, self._point(model.x, model.y), model.z, fields)

    def add_lift(self, name: str, lift: _Lift, drawn_on: "_Floor", key: str) -> None:
        words: dict[str, Any] = named(name) | {"kind": "place", "tags": ["lift", "elevator"]}
        if self._attributes:
            words["names"].insert(0, f"{spoken(self._name)} {spoken(name)}")
        shape = {"size": (lift.width, lift.depth, 0), "yaw": drawn_on._turned(lift.yaw)}
        self._add(f"lift {name!r}", key, drawn_on._point(lift.x, lift.y), 0, words | shape)

    def _named(self, name: str) -> dict[str, Any]:
        """`L2_room15` on L2 is also "room 15"."""
        words = named(name)
        if (short := words["names"][0].removeprefix(f"{spoken(self._name)} ")) != words["names"][0]:
            words["names"] += [short] * any(len(word) > 1 and word.isalpha() for word in short.split())
        return words

    def _turned(self, yaw: float) -> float:
        """A yaw in the level's drawing, which may be turned against the building."""
        return round(yaw + cmath.phase(self._metres.east), 6) if self._metres else yaw

    def _add(self, place: str, name: str, point: complex, z: float, fields: dict[str, Any]) -> None:
        fields["attributes"] |= self._attributes
        position = (round(point.real, 4), round(point.imag, 4), self._level.elevation + z)
        self._sheet.add(self._place(place), name, position=position, frame=self._frame, **fields)

    def _point(self, x: float, y: float) -> complex:
        if self._metres is None:
            cause = "pixels cannot become metres: add a measurement, or two fiducials shared with the reference level"
            raise self._sheet.error(f"levels.{self._name}", cause)
        return self._metres(x, y)

    def _ends(self, edge: _Edge, place: str) -> list[tuple[float, float]]:
        if max(edge[:2]) >= len(self._level.vertices):
            raise self._sheet.error(place, "it ends at a vertex that the level does not have")
        return [self._level.vertices[index][:2] for index in edge[:2]]

    def _place(self, part: str) -> str:
        return f"levels.{self._name}.{part}"
