"""Numbers, measures and choices, as a role's value."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile

from whichone.grounding.actions.frames import Role
from whichone.grounding.reference.learned import term_of
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.similarity import LabelMatcher
from whichone.language.text.claims import DENIAL
from whichone.language.text.quantities import Quantity, converted, quantities_in, ways_in
from whichone.language.text.tokens import tokenize
from whichone.meaning.forms import Amount, Relation
from whichone.world.roles import Plain, Takes

_SIGNS = {"left": 1, "right": -1}
_BASES = {"distance": "metre", "angle": "radian", "duration": "second"}
_LEAST_LIKENESS = 0.5


def measure_in(text: str, role: Role, around: Sequence[str] = ()) -> tuple[Relation, ...]:
    """The amounts and the sides that a role's words state. An angle's side may be among the words `around` it."""
    tokens = tokenize(text)
    base = role.unit.base if role.unit else next((_BASES[kind] for kind in sorted(role.kinds) if kind in _BASES), "")
    quantities = quantities_in(tokens)
    if not quantities and "number" in role.kinds:
        ranks = [token.number for token in tokens if token.number is not None]
        is_one = [token.word for token in tokens[:1]] in (["a"], ["an"], ["another"]) and not role.unit
        nouns = [token.word for token in tokens[1:][-1:]]
        is_one = is_one and not any(english.is_physical(word) < 0.3 or english.is_function_word(word) for word in nouns)
        quantities = [Quantity(value, (), 0) for value in ranks or [1.0] * is_one]
    if "angle" in role.kinds and quantities and not quantities[0].units and quantities[0].value < 1:
        quantities[0] = quantities[0]._replace(value=360 * quantities[0].value)
    if base == "percent" and len(quantities) == 1 and tokens[-1].number is None and not quantities[0].units:
        quantities[0] = (
            quantities[0]._replace(value=100 * quantities[0].value) if quantities[0].value < 1 else quantities[0]
        )
    ways = ways_in([token.word for token in tokens]) if role.kinds & {"angle", "distance"} else []
    if "angle" in role.kinds and _SIGNS.keys().isdisjoint(ways):
        ways += [way for way in ways_in(around)[-1:] if way in _SIGNS or not quantities]
    if "angle" not in role.kinds:
        ways = []
    amounts = (
        Relation(
            "amount",
            amount=each.amount(base),
            said="".join(u.name for u in each.units[:1]),
            quality=(f"{each.value:.15g}",),
        )
        for each in quantities
    )
    return (*amounts, *(Relation(way) for way in ways if way != "back" or not quantities))


def literal(role: Role, relations: Sequence[Relation]) -> float | None:
    """The one value that the relations state, in the role's unit; None if they state none, two, or another unit."""
    stated = [relation for relation in relations if relation.amount]
    ways = {relation.name for relation in relations} - {"amount"}
    if len(stated) > 1:
        return None
    amount = stated[0].amount if stated else None
    if "angle" in role.kinds and (angle := _angle(amount, ways)) is not None:
        return angle
    if amount is None or ways:
        return None
    value, unit = amount
    for kind in role.kinds & {"distance", "duration"}:
        if unit == _BASES[kind] or (not unit and (kind == "distance" or role.unit)):
            return _whole(value * (role.unit.factor if role.unit and not unit else 1.0))
    if "number" not in role.kinds:
        return None
    if role.unit and unit:
        return None if (number := converted(amount, role.unit)) is None else _whole(number)
    return _whole(float(stated[0].quality[0]))


def _whole(value: float) -> float:
    value = round(value, 9)
    return int(value) if value == int(value) else value


def _angle(amount: Amount | None, ways: set[str]) -> float | None:
    """Left is positive. A bare number is in degrees, and a bare side is a quarter turn."""
    sides = ways & _SIGNS.keys()
    if len(sides) > 1:
        return None
    sign = _SIGNS[min(sides)] if sides else 1
    if amount is None:
        return sign * math.pi if ways - sides else sign * math.pi / 2 if sides else None
    if amount.unit not in ("radian", ""):
        return None
    return sign * (amount.value if amount.unit else math.radians(amount.value))


def wordings_of(takes: Takes) -> dict[str, Plain]:
    """A choice's values, by each of their wordings."""
    return {
        term_of(str(word)): value
        for value, wordings in takes.one_of
        for each in (value, *wordings)
        for word in (sorted(classes()[f"{str(each).lower()} values"]) if isinstance(each, bool) else (each,))
    }


def chosen_in(takes: Takes, text: str, loosely: bool) -> dict[Plain, float]:
    """The log fit of each value of a choice that the words have; or, `loosely`, that they are like.

    Words that are denied have none: "non-urgent", "anything but copper".
    """
    return _fitting(takes, _parted(takes, text)[0], loosely)


def denied_in(takes: Takes, text: str) -> set[Plain]:
    """The values of a choice that the words rule out."""
    return set(_fitting(takes, denied, True)) if (denied := _parted(takes, text)[1]) else set()


def _parted(takes: Takes, text: str) -> tuple[str, str]:
    """The words that are not denied, and those that are. A wording may have a denial of its own: "no sugar"."""
    said = " ".join(token.word for token in tokenize(text))
    for denial in DENIAL.finditer(said):
        first, second, *_ = denial[0].split()
        own = (each for each in wordings_of(takes) if first in each.split())
        if not is_a(second, "harmless denials") and not any(f" {each} " in f" {term_of(said)} " for each in own):
            kept, denied = _parted(takes, said.replace(denial[0], ",", 1))
            return kept, f"{denial[0]} {denied}"
    return text, ""


def qualifiers(takes: Takes, text: str) -> list[str]:
    """The words that narrow a choice: the "sterile" of "sterile gloves", a number after it, or what it is "with"."""
    words, own = term_of(text).split(), {word for wording in wordings_of(takes) for word in wording.split()}
    at = next((index for index, word in enumerate(words) if word in own), 0)
    if english.is_named_kind(" ".join(words[: at + 1])):
        return []
    numbers = [word for word in words[at:] if word[-1].isdigit() and word not in own]
    added = (word for word in dropwhile(lambda word: word != "with", words[at:]) if word not in own)
    return [word for word in (*words[:at], *added) if word.isalnum() and not english.is_function_word(word)] + numbers


def _fitting(takes: Takes, text: str, loosely: bool) -> dict[Plain, float]:
    said, wordings = f" {term_of(text)} ", wordings_of(takes)
    named = [wording for wording in wordings if f" {wording} " in said]
    if named or not loosely:
        return {wordings[each]: 0.0 for each in named if not any(each != other and each in other for other in named)}
    words = [word for word in said.split() if not english.is_function_word(word)]
    found = {value: -0.3 for each, value in wordings.items() for word in words if _is_form_of(word, each)}
    for match in () if found else (m for word in (said.strip(), *words) for m in _matcher(tuple(wordings)).match(word)):
        if match.fit > _LEAST_LIKENESS and match.how != "related":
            found.setdefault(wordings[match.label], 2 * math.log(match.fit))
    return found


def _is_form_of(word: str, wording: str) -> bool:
    """ "Gently" is one of "gentle", and "oat" of "oat milk"."""
    stem = min(len(word), len(wording), 5)
    return word in wording.split() or (stem > 3 and word[:stem] == wording[:stem])


def marked_value(takes: Takes, mark: str) -> Plain | None:
    """The value of a choice that a mark such as "slow" asks for, in whatever words."""
    asked = classes()[f"{mark} values"]
    values = [value for wording, value in wordings_of(takes).items() if not asked.isdisjoint(wording.split())]
    return next((value for value in values if term_of(str(value)) == mark), values[0] if values else None)


@lru_cache(maxsize=256)
def _matcher(wordings: tuple[str, ...]) -> LabelMatcher:
    return LabelMatcher(wordings)
