"""Numbers, distances and angles, as a role's value."""

import math
from collections.abc import Sequence

from whichone.language.forms import Amount, Relation

_SIGNS = {"left": 1, "right": -1}


def literal(kinds: frozenset[str], relations: Sequence[Relation]) -> float | None:
    """The one value that the relations state, in metres or radians; None if they state none, two, or another unit."""
    amounts = [relation.amount for relation in relations if relation.amount]
    amounts += [amount for relation in relations for amount in _named(relation)]
    ways = {relation.name for relation in relations if not relation.landmarks} - {"amount"}
    names = [word for relation in relations for thing in relation.landmarks for word in thing.words or ("",)]
    if len(amounts) > 1 or (any(not word[-1:].isdigit() for word in names) and "number" not in kinds):
        return None
    if "angle" in kinds and (angle := _angle(amounts[0] if amounts else None, ways)) is not None:
        return angle
    if not amounts:
        return None
    value, unit = amounts[0]
    if "distance" in kinds and unit in ("metre", "") and ways <= {"front", "back"}:
        return round(value, 9) * (-1 if "back" in ways else 1)
    if "number" in kinds and not ways:
        value = round(math.degrees(value) if unit == "radian" else value, 9)
        return int(value) if value == int(value) else value
    return None


def _named(relation: Relation) -> list[Amount]:
    """ "To 5" and "to level 5" have their number in a noun phrase."""
    words = [word for thing in relation.landmarks for word in thing.words]
    counts = [Amount(thing.number) for thing in relation.landmarks if thing.number]
    return counts + [Amount(float(word)) for word in words if word.lstrip("-").replace(".", "", 1).isdecimal()]


def _angle(amount: Amount | None, ways: set[str]) -> float | None:
    """Left is positive. A bare number is in degrees, and a bare side is a quarter turn."""
    sides = ways & _SIGNS.keys()
    if len(sides) > 1 or ways - sides - {"around"}:
        return None
    sign = _SIGNS[min(sides)] if sides else 1
    if amount is None:
        return sign * math.pi if "around" in ways else sign * math.pi / 2 if sides else None
    if amount.unit not in ("radian", ""):
        return None
    return sign * (amount.value if amount.unit else math.radians(amount.value))
