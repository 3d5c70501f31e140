"""Plurals: a noun phrase that stands for several entities, each of which gets a step."""

import math
from collections.abc import Iterable
from itertools import product

from whichone.grounding.actions.plans import Group, Value, entities_of
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.options import Option, Options, pooled
from whichone.grounding.inference.scores import NEVER, Score, best_first, log_add, plain
from whichone.grounding.reference.phrases import head_of
from whichone.grounding.reference.referents import Referents
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon import english
from whichone.meaning.forms import Thing

MOST_MEMBERS = 200
"""The most entities that one plural stands for."""
_TOGETHER, _TOUCHING = 0.6, 0.12
"""Metres."""
_ONE_LOAD = 2.0


def plural_options(referents: Referents, variable: Variable, singles: list[Option], top_first: bool) -> list[Option]:
    """A plural is all the things that fit it, though it may be a loose word for one: "the tires", "my glasses".

    Where it only begins labels, as "tissues" does "tissue box", it says what one thing holds.

    `singles` are the options that it would have in the singular, the last being None.
    """
    scene, weights, thing = referents.scene, referents.weights, variable.thing
    *ones, unknown = singles
    fits = plain(variable.score) - variable.preference
    order = best_first(plain(variable.score))
    members = order[fits[order] > max(fits.max() - 2.0, plain(weights["name.missing"]))]
    head, explicit = head_of(thing), thing.determiner == "all" or thing.number > 1
    parts = {hit.part for hit in scene.index.exact(english.singular(head))}
    is_name = head != english.singular(head) and (scene.index.is_plural_label(head) or parts == {"rest"})
    if not len(members) or thing.determiner in ("a", "any") or (is_name and not explicit):
        return singles
    if (len(members) > MOST_MEMBERS and not thing.number) or thing.number > min(len(members), MOST_MEMBERS):
        return [*_shifted(ones, weights["plural.short"] - math.log(len(members))), unknown]
    if 0 < thing.number < len(members) and thing.determiner in ("the", "this", "all"):
        unknown = unknown._replace(score=log_add(unknown.score, float(fits.max()) + weights["plural.surplus"]))
    if len(members := members[: thing.number or None]) == 1:
        return singles
    rows = variable.rows[members]
    rows = rows[best_first(scene.shapes.z[rows])] if top_first else rows
    together = float(fits[members].min()) + weights["plural.all"] * (not explicit)
    loose = weights["plural.short" if explicit else "plural.one"] - math.log(len(members))
    unknown = unknown._replace(
        score=log_add(variable.missing, unknown.score + loose) if not thing.number else unknown.score
    )
    return [
        Option(Group(tuple(str(scene.id_of(row)) for row in rows)), together, variable),
        *_shifted(ones, loose),
        unknown,
    ]


def with_twins_as_one(scene: Scene, thing: Thing, options: list[Option]) -> list[Option]:
    """Of small things with the same labels that lie together, any will do, unless the words say which."""
    apart = _TOGETHER if all(relation.name in ("on", "in", "at") for relation in thing.relations) else _TOUCHING
    firsts: list[tuple[object, int, Value]] = []

    def first_like(value: Value) -> Value:
        if not isinstance(value, str) or scene.bearer[row := scene.world.row[value]] < 0:
            return value
        look = frozenset(scene.world.labels.of_row(row)), scene.bearer[row]
        firsts.append((look, row, value))
        near = (each for each in firsts if math.dist(scene.table[:3, row], scene.table[:3, each[1]]) < apart)
        return next((each[2] for each in near if each[0] == look), value)

    ordered = sorted(options, key=lambda option: -plain(option.score))
    return pooled(option._replace(value=first_like(option.value)) for option in ordered)


def conjoined(parts: Iterable[Options], shift: Score) -> list[Option]:
    """ "The rake and the hose": a group for each choice of distinct values for the parts."""
    groups: list[tuple[tuple[str, ...], Score]] = [((), shift)]
    unknown: Score = NEVER
    for part in parts:
        grown = []
        for (members, score), option in product(groups, part.options):
            new = entities_of(option.value) or (option.value,)
            if option.value is None:
                unknown = log_add(unknown, score + option.score + math.log(2))
            elif all(isinstance(member, str) and member not in members for member in new):
                grown.append(((*members, *map(str, new)), score + option.score + math.log(2)))
        groups = sorted(grown, key=lambda group: -round(float(plain(group[1])), 9))[:12]
    return [*(Option(Group(members), score) for members, score in groups), Option(None, unknown)]


def without_loads(scene: Scene, options: list[Option]) -> list[Option]:
    """To move "the cup and spoon" by hand, where the spoon is in the cup, is to move the cup."""
    found = []
    for option in options if scene.has("tabletop") else ():
        rows = [scene.world.row[member] for member in entities_of(option.value)]
        own = [row for row in rows if scene.bearer[row] not in rows]
        is_one = len(own) == 1 < len(rows)
        found.append(Option(scene.id_of(own[0]), option.score + _ONE_LOAD) if is_one else option)
    return found or options


def _shifted(options: list[Option], shift: Score) -> list[Option]:
    return [option._replace(score=option.score + shift) for option in options]
