"""Words for a free place: "between the truck and the trailer"."""

from collections.abc import Iterator
from itertools import islice

from whichone.grounding.describe import Describer
from whichone.grounding.placements import Placements
from whichone.grounding.plans import Spot, same
from whichone.grounding.scores import plain
from whichone.language.forms import Relation

_SIDES = {"left": "to the left of", "right": "to the right of", "front": "in front of", "back": "behind"}
_PREPOSITIONS = _SIDES | {"near": "next to", "beside": "next to", "touching": "against", "below": "under"}
_PREPOSITIONS |= {"middle": "in the middle of", "corner": "in the corner of", "edge": "at the edge of"}
_PREPOSITIONS |= {"end": "at the end of", "closest": "close to", "farthest": "far from", "top": "beyond"}
_PREPOSITIONS |= {"bottom": "before", "aligned": "in line with"}
_PREPOSITIONS |= {way: f"{way} of" for way in ("north", "south", "east", "west")}
_ALONE = {"down": "down", "front": "forward", "top": "forward", "back": "back", "bottom": "back", "at": "there"}
_ALONE |= {"left": "to the left", "right": "to the right", "middle": "in the middle", "corner": "in the corner"}
_FROM_LEFT = {"left": 1, "right": -1, "front": 1j, "back": -1j}
_FAR = 3.5
"""In sizes of an ordinary thing."""


def spot_label(describer: Describer, spot: Spot, exactly: bool = False) -> str:
    """The spot by its own relation and landmarks. With `exactly`, these are told from their rivals."""
    rows = _rows(describer, spot)
    if not rows:
        return _ALONE.get(spot.relation, "there")
    marks = " and ".join(map(describer.best if exactly else describer.label, rows))
    return f"{_PREPOSITIONS.get(spot.relation, spot.relation)} {marks}"


def describe_spot(describer: Describer, spot: Spot, mover: int | None) -> str:
    """Words that lead back to the spot, where `mover` is to end up; or else those that come nearest."""
    tries = list(dict.fromkeys(_wordings(describer, spot, mover)))
    can_check = spot.position and len(tries) > 1 and all(describer.among(row) for row in _rows(describer, spot))
    return next((text for text in tries if can_check and _leads_to(describer, text, spot, mover)), tries[0])


def _wordings(describer: Describer, spot: Spot, mover: int | None) -> Iterator[str]:
    """By the side of its landmark that it is on, and how far if that is far; and then by its own relation."""
    rows, scene = _rows(describer, spot), describer.grounder.scene
    is_inside = spot.relation in ("between", "middle", "corner", "edge", "end", "below") and rows
    if spot.position and not is_inside and (rows or spot.relation != "down"):
        point = complex(*spot.position[:2])
        for row in rows[:1] or islice(describer.neighbours(point, [] if mover is None else [mover]), 1):
            centre = complex(*scene.table[:2, row])
            if not scene.world.contains(row, spot.position[:2]):
                left = describer.direction("left", centre)
                side = max(_SIDES, key=lambda name: ((point - centre) / (left * _FROM_LEFT[name])).real)
                gap = abs(point - centre) - max(scene.shapes.half_x[row], scene.shapes.half_y[row])
                distance = f"{gap:.2g} metres " * bool(gap > _FAR * scene.unit)
                yield f"{distance}{_SIDES[side]} {describer.best(row)}"
    yield spot_label(describer, spot, exactly=True)


def _leads_to(describer: Describer, text: str, spot: Spot, mover: int | None) -> bool:
    grounder = describer.grounder
    readings = (reading for clause in grounder.parse(text).clauses for reading in clause.readings)
    for form in (r.forms[0] for r in readings if len(r.forms) == 1):
        if isinstance(form, Relation):
            options = Placements(grounder.referents(), mover).described((form,), 2.0, False)
            return same(max(options, key=lambda option: plain(option.score)).value, spot)
    return False


def _rows(describer: Describer, spot: Spot) -> list[int]:
    rows = describer.grounder.scene.world.row
    return [rows[entity] for entity in spot.landmarks if entity in rows]
