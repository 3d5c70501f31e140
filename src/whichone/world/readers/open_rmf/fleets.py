"""A fleet adapter's `reference_coordinates`: the same points in a building's coordinates and in its robots'."""

import cmath
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from whichone.world.entities import DEFAULT_FRAME, Entity, Number
from whichone.world.readers.open_rmf.similarity import fitted
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import Foreign, Name, some

_MOST_STRETCH = 1.25
_MOST_MISS = 1.0
"""Metres by which a point may miss its partner after the best fit."""

_Points = Annotated[list[tuple[Number, Number]], Field(min_length=2)]


class _Pairs(Foreign):
    rmf: _Points
    robot: _Points


class _Adapter(Foreign):
    reference_coordinates: Annotated[dict[Name, Any], Field(min_length=1)]


def tie(data: object, sheet: Sheet, sheets: Sequence[Sheet]) -> None:
    """Converts the levels in `sheets` to the robot's coordinates. If only one level is tied, that one is `map`."""
    by_level = sheet.parse(_Adapter, data).reference_coordinates
    levels = list(dict.fromkeys(name for each in sheets for name in each.levels))
    if not levels:
        raise sheet.error(
            "", "this is a fleet adapter's configuration; give it together with its building or nav graph"
        )
    if "rmf" in by_level:
        if len(levels) > 1:
            raise sheet.error("reference_coordinates", f"should be put under the name of a level: {some(levels)}")
        by_level = {levels[0]: by_level}
    for name, pairs in by_level.items():
        place = f"reference_coordinates.{name}"
        if name not in levels:
            raise sheet.error(place, f"the building has no such level to tie; it has {some(levels)}")
        factor, shift = _fit(sheet.parse(_Pairs, pairs, place), place, sheet)
        for building in (each for each in sheets if name in each.levels):
            frame, elevation = building.levels.pop(name)
            target = DEFAULT_FRAME if len(by_level) == 1 else name
            building.mapped = [
                _converted(entity, factor, shift, elevation, target) if entity.frame == frame else entity
                for entity in building.mapped
            ]
    if len(by_level) > 1:
        sheet.note("", "each level has its own map; publish an identity transform from map to the one the robot is on")


def _fit(points: _Pairs, place: str, sheet: Sheet) -> tuple[complex, complex]:
    if len(points.rmf) != len(points.robot):
        raise sheet.error(place, "rmf and robot should list the same points")
    pairs = [(complex(*here), complex(*there)) for here, there in zip(points.rmf, points.robot, strict=True)]
    if (fit := fitted(pairs)) is None:
        raise sheet.error(place, "its points are all the same one")
    factor, shift = fit
    if not 1 / _MOST_STRETCH < abs(factor) < _MOST_STRETCH:
        raise sheet.error(place, f"the robot's coordinates are not metres: it has {abs(factor):.3g} to the metre")
    if (miss := max(abs(factor * here + shift - there) for here, there in pairs)) > _MOST_MISS:
        raise sheet.error(place, f"the points do not agree: one is {miss:.1f} m off after the best fit")
    return fit


def _converted(entity: Entity, factor: complex, shift: complex, elevation: float, frame: str) -> Entity:
    fields: dict[str, Any] = {"frame": frame}
    if entity.position:
        point = factor * complex(*entity.position[:2]) + shift
        fields["position"] = (round(point.real, 4), round(point.imag, 4), entity.position[2] - elevation)
    if entity.yaw is not None:
        fields["yaw"] = round(entity.yaw + cmath.phase(factor), 6)
    return entity.model_copy(update=fields)
