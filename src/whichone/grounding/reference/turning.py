"""Turns a statement round to be about one of its landmarks: "a sink is on this cabinet" is about the cabinet."""

from collections.abc import Callable

from whichone.meaning.forms import Relation, Thing

_PAIRS = {"on": "under", "above": "below", "left": "right", "front": "back"}
_CONVERSES = _PAIRS | {other: one for one, other in _PAIRS.items()} | {"in": "with", "around": "with"}
_CONVERSES |= {name: name for name in ("near", "touching", "opposite", "aligned")}


def turned(thing: Thing, is_wanted: Callable[[Thing], bool], outer: tuple[Relation, ...] = ()) -> Thing | None:
    """The first wanted landmark, however deep, with all the rest as its last relation. `outer` leads back out."""
    said = [inner for each in thing.relations for inner in (each.landmarks[0].relations if _is_it(each) else (each,))]
    for relation in said:
        if len(relation.landmarks) != 1 or relation.name in ("like", "is") or relation.negated:
            continue
        mark = relation.landmarks[0]
        rest = thing._replace(determiner="a", relations=(*(each for each in said if each is not relation), *outer))
        name = _CONVERSES.get(relation.name)
        back = Relation(name or "near", (rest,), said="" if name else "implied", negated=thing.determiner == "no")
        if is_wanted(mark):
            return mark._replace(relations=(*mark.relations, back))
        if found := turned(mark, is_wanted, (back,)):
            return found
    return None


def _is_it(relation: Relation) -> bool:
    return relation.name == "is" and not relation.negated and not relation.landmarks[0].words
