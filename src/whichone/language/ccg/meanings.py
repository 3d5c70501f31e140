"""The constants of the lexicon's lambda terms: the functions that build logical forms."""

from collections.abc import Callable
from typing import Any

from whichone.language.lexicon import english
from whichone.meaning.forms import Amount, Fact, Relation, Thing, View

_SIDES = frozenset({"left", "right", "top", "bottom", "front", "back"})
_INVERSES = {"on": "under", "above": "below", "under": "above", "below": "above", "in": "holding"}
_INVERSES |= {"left": "right", "right": "left", "front": "before", "back": "front", "around": "with"}


def rel(name: str, *landmarks: Thing, **fields: Any) -> Relation:
    """A relation. "Between A and B" has two landmarks, and to be among four chairs is to have them."""
    if name == "between" and len(landmarks) == 1 and len(landmarks[0].parts) == 2:
        both = landmarks[0]
        landmarks = (both.parts[0], modify(both.parts[1], *both.relations))
    if name == "between" and len(landmarks) == 1 and landmarks[0].number > 2:
        name = "with"
    if fields.get("said") == "at" and _is_side(landmarks[0]):
        return landmarks[0].relations[0]
    return Relation(name, landmarks, **fields)


def _is_side(thing: Thing) -> bool:
    """Whether it is like "the very bottom", which after "at" is no thing."""
    return not thing.words and len(thing.relations) == 1 and thing.relations[0].name in _SIDES


def having(landmark: Thing, **fields: Any) -> Relation:
    """Turns "with a lamp on it" about, into being under a lamp."""
    if landmark.determiner == "no":
        fields["negated"] = not fields.get("negated")
        landmark = landmark._replace(determiner="a")
    if landmark.parts and (back := [r for r in landmark.parts[-1].relations if _points_back(r)]):
        last = landmark.parts[-1]._replace(relations=tuple(r for r in landmark.parts[-1].relations if r not in back))
        landmark = landmark._replace(parts=(*landmark.parts[:-1], last), relations=(*landmark.relations, *back))
    for relation in landmark.relations:
        if _points_back(relation):
            rest = tuple(other for other in landmark.relations if other is not relation)
            name = "under" if relation.name == "top" else _INVERSES.get(relation.name, relation.name)
            return Relation(name, (landmark._replace(relations=rest),), **fields)
    return Relation("with", (landmark,), **fields)


def modify(thing: Thing, *relations: Relation) -> Thing:
    """The thing, restricted by the relations."""
    for relation in relations:
        last = thing.relations[-1] if thing.relations else None
        if relation.name == "is" and not relation.negated:
            thing = equate(thing, relation.landmarks[0])
        elif last and last.name == "with" and _points_back(relation):
            turned = having(modify(last.landmarks[0], relation), said=last.said, negated=last.negated)
            thing = thing._replace(relations=(*thing.relations[:-1], turned))
        else:
            thing = thing._replace(relations=(*thing.relations, relation))
    return thing


def _points_back(relation: Relation) -> bool:
    """Whether it is like "on it" or "on top"."""
    pronouns = [mark.pronoun for mark in relation.landmarks]
    return pronouns in (["it"], ["them"]) or relation.said in ("on top", "on the top")


def equate(thing: Thing, other: Thing) -> Thing:
    """One thing with all that is said of both."""
    fresh = tuple(word for word in thing.words if word not in other.words)
    words = other.words + fresh if _names_kind(thing, other) else fresh + other.words
    named = other if thing.pronoun and other.determiner else thing
    return named._replace(
        words=words,
        contents=thing.contents or other.contents,
        relations=thing.relations + other.relations,
        parts=thing.parts or other.parts,
    )


def _names_kind(thing: Thing, other: Thing) -> bool:
    """Whether the head is the first one's: "the chair is black", but not "the black one is a chair"."""
    return bool(thing.words) and not thing.pronoun and (not other.determiner or bool(other.pronoun))


def join(first: Thing, second: Thing, determiner: str = "") -> Thing:
    """Things joined by "and" or "or". In "the second and third pots" both are pots."""
    if not (first.words or first.parts) and first.pronoun in ("", "one") and first.relations:
        ranks = tuple(relation for relation in second.relations if relation.way == "from")
        first = first._replace(words=second.words, contents=second.contents, relations=first.relations + ranks)
    if len(first.words) > 1 and first.words[-1].isdigit() and second.words and all(map(str.isdigit, second.words)):
        first = first._replace(words=(*map(english.singular, first.words[:-1]), first.words[-1]))
        second = prefix(first.words[:-1], second)
    if determiner == "any" and first.relations and (last := first.relations[-1]).negated:
        alike = {mark.determiner for mark in last.landmarks} - {first.determiner}
        if second.determiner in {"", *alike}:
            return modify(first, last._replace(landmarks=(second,)))
    parts = tuple(part for side in (first, second) for part in (side.parts if not side.relations else ()) or (side,))
    return Thing(parts=parts, determiner=determiner, at=first.at)


def prefix(words: tuple[str, ...], thing: Thing) -> Thing:
    """The thing, with more words before its own."""
    return thing._replace(words=words + thing.words)


def containing(thing: Thing, contents: Thing) -> Thing:
    """ "The pallet of tires" is one thing, which both nouns describe."""
    if contents.parts:
        return modify(thing, Relation("of", (contents,)))
    words = thing.contents + contents.words + contents.contents
    return thing._replace(contents=words, relations=thing.relations + contents.relations)


def _with(form: Any, **fields: Any) -> Any:
    return form._replace(**fields)


def _view(stance: str, where: Thing | Relation) -> View:
    """Someone who stands in front of a thing is taken to face it."""
    if isinstance(where, Thing):
        return View(stance, where)
    return View("facing" if where.name == "front" else stance, where.landmarks[0] if where.landmarks else Thing())


def _counted(thing: Thing, amount: Amount) -> Thing:
    if amount.value == 1:
        return thing._replace(determiner="a")
    whole = amount.value > 1 and amount.value == int(amount.value)
    return thing._replace(number=int(amount.value)) if whole else prefix((f"{amount.value:g}",), thing)


def measured(name: str, quality: Thing | str = "", amount: Amount | None = None, said: str = "") -> Relation:
    """A comparison of a number that things have: "the most chairs", "heaviest", "under 20 percent"."""
    words = quality.words + quality.contents if isinstance(quality, Thing) else (quality,) * bool(quality)
    return Relation(name, quality=words, amount=amount, rank=int(amount is None), said=said)


CONSTANTS: dict[str, Callable[..., Any]] = {
    "rel": rel,
    "having": having,
    "both": lambda *relations: Relation("is", (Thing(relations=relations),)),
    "modify": modify,
    "equate": equate,
    "join": join,
    "containing": containing,
    "prefixed": lambda word, thing: prefix((word,), thing),
    "counted": _counted,
    "set": _with,
    "thing": lambda *words, **fields: Thing(words, **fields),
    "amount": Amount,
    "cells": lambda amount: Amount(amount.value, "cell"),
    "measured": measured,
    "ranked": lambda relation, ordinal: relation._replace(rank=ordinal.rank, way=""),
    "than": lambda name, quality, other: Relation(name, (other,), quality=(quality,)),
    "next": lambda relation: relation._replace(rank=relation.rank + (relation.rank > 0)),
    "fact": Fact,
    "about": lambda fact, relation: Fact(modify(fact.thing, relation)),
    "view": _view,
}
