"""Destinations that are entities, and the choice between those and free spots."""

from collections.abc import Sequence

import numpy as np

from whichone.grounding.actions.plans import Spot, Value
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.scores import NEVER, Floats, Mask, Rows, plain
from whichone.grounding.reference.phrases import REGIONS, as_region, head_of
from whichone.grounding.reference.referents import Referents
from whichone.grounding.space import shapes
from whichone.grounding.space.scene import SMALL, Scene
from whichone.grounding.space.shapes import Pairs
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.meaning.forms import Relation, Thing
from whichone.world import OBJECT, PERSON, PLACE

ON_ENTITY = frozenset({"on", "in", "at", "above", "for"})
"""Relations whose destination is the landmark itself."""
_HANDFUL = 0.15
"""In metres, the side of a thing that is too small to have a top."""


def plainly(referents: Referents, relations: Sequence[Relation], going: bool = False) -> tuple[Relation, ...]:
    """ "To the space between the cones" is "between the cones", and "on the floor by the door" is two relations.

    To go in front of a thing that has no front of its own is to go to it.
    """
    found: list[Relation] = []
    for relation in relations:
        thing = relation.landmarks[0] if relation.landmarks else Thing()
        head = english.singular(head_of(thing))
        is_free = relation.name in ON_ENTITY and not referents.scene.index.exact(head)
        if is_free and is_a(head, "spot") and any(inner.landmarks for inner in thing.relations):
            found += plainly(referents, [r for r in thing.relations if r.name not in ("empty", "other")])
        elif is_free and is_a(head, "ground") and thing.relations:
            found.append(relation._replace(landmarks=(thing._replace(relations=()),)))
            found += plainly(referents, thing.relations)
        elif relation.name == "in" and any(inner.name == "grouped" for inner in thing.relations):
            found.append(relation._replace(name="between"))
        elif going and relation.name == "front" and not relation.amount and _has_no_front(referents, thing):
            found.append(relation._replace(name="at"))
        else:
            found.append(as_region(relation, referents.scene.index))
    return tuple(found)


def is_placement(referents: Referents, relations: Sequence[Relation], going: bool) -> bool:
    """Whether the words are for a spot rather than for an entity. A robot that goes to a thing stops near it anyway."""
    marked = [relation for relation in relations if relation.landmarks or relation.name in REGIONS]
    to_entity = ON_ENTITY | {"near", "touching"} if going else ON_ENTITY
    return not marked or any(r.name not in to_entity or _is_area(referents, r.landmarks[0]) for r in marked)


def _has_no_front(referents: Referents, thing: Thing) -> bool:
    scene, best = referents.scene, plain(referents.naming.score(thing)).argmax()
    return bool(thing.words and scene.grid is None and np.isnan(scene.shapes.facing[best]))


def _is_area(referents: Referents, thing: Thing) -> bool:
    """The floor, or a part of a grid with several cells: to be on it is to be at some spot of it."""
    scene, score = referents.scene, plain(referents.naming.score(thing))
    best = int(score.argmax())
    if not thing.words or score[best] < -4 or not scene.is_placed(best):
        return False
    return best == scene.room or (scene.grid is not None and scene.kinds[best] == PLACE and best not in scene.cells)


def at_speaker(scene: Scene, kinds: frozenset[str]) -> Value:
    """Where the speaker is, if no entity of the kinds that a role takes stands for them."""
    if (scene.speaker < scene.count and "person" in kinds) or not scene.is_placed(scene.speaker):
        return None
    x, y, z = scene.table[: shapes.HALF_X, scene.speaker].tolist()
    if "position" in kinds:
        return Spot((x, y, z), "at", tuple(filter(None, [scene.id_of(scene.speaker)])), scene.unit)
    return next((scene.id_of(place) for place in scene.holders(scene.speaker) if "place" in kinds), None)


def add_goal_priors(referents: Referents, variable: Variable, mover: int, is_into: bool) -> None:
    """Things are put where they are not already, on what is large enough and not buried."""
    scene, weights, rows = referents.scene, referents.weights, variable.rows
    there = np.zeros(len(rows), np.bool_)
    for targets in scene.situating.values():
        there |= (targets[mover] == rows) & (scene.kinds[rows] != PERSON)
    if scene.is_placed(mover):
        pairs = Pairs(scene.table[:, [mover]], scene.table[:, rows])
        is_inside = (pairs.outside == 0) & pairs.comparable & (pairs.storeys == 0) & (pairs.landmark.half_x > 0)
        there |= is_inside & (mover != scene.held)
        if scene.grid is None:
            smaller = (pairs.landmark.area < 1.3 * pairs.figure.area) & (scene.kinds[rows] == OBJECT)
            variable.prefer("is large enough", weights["goal.small"] * smaller)
            if is_into:
                is_slight = smaller | (pairs.landmark.area < _HANDFUL**2)
                is_solid = _holding(scene, rows, is_slight & (pairs.landmark.half_x > 0)) == 0
                variable.multiply("has an inside", weights["goal.no_inside"] * is_solid)
    if scene.has("tabletop"):
        variable.prefer(
            "can hold it",
            weights["goal.no_holder"] * (1 - _holding(scene, rows, scene.shapes.area[rows] < _HANDFUL**2)),
        )
    variable.multiply("is elsewhere", (rows == mover) * NEVER - weights["goal.already"] * there)
    variable.preference = variable.preference - plain(weights["goal.already"]) * there
    if scene.grid is not None:
        buried = (scene.load[rows] >= 0) & (scene.load[rows] != mover)
        variable.multiply("is not buried", -weights["goal.buried"] * buried)


def _holding(scene: Scene, rows: Rows, is_small: Mask) -> Floats:
    """From 0 to 1, whether things are put on or in each: it bears something, is not small, or is a container."""
    found = np.ones(len(rows))
    small = (scene.kinds[rows] == OBJECT) & is_small & ~np.isin(rows, scene.bearer)
    for index in np.flatnonzero(small)[: 2 * SMALL].tolist():
        found[index] = max(map(english.is_container, scene.world.entities[rows[index]].tags), default=0.0)
    return found


def goal_values(scene: Scene, rows: Rows, mover: int | None) -> list[Value]:
    """On a grid, putting a thing on a stack, or in its cell, is putting it on the top block."""
    if scene.grid is None:
        return [scene.id_of(row) for row in rows.tolist()]
    found: list[Value] = []
    for row in rows.tolist():
        if row in scene.cells:
            inside = scene.solids[scene.world.contains(row, scene.table[: shapes.Z, scene.solids].T)]
            row = next((int(block) for block in inside if block != mover), row)
        found.append(scene.id_of(scene.top_of(row, mover)))
    return found
