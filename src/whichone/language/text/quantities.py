"""Numbers with their units and their sides: "a metre and a half", "two dozen", "ninety degrees to the left"."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from whichone.language.lexicon import english
from whichone.language.lexicon.tables import data_lines
from whichone.language.text.tokens import Token
from whichone.meaning.forms import Amount

_PARTS = {"half": 0.5, "quarter": 0.25, "3rd": 1 / 3, "third": 1 / 3}
_COUNTS = {"dozen": 12, "couple": 2, "pair": 2, "twice": 2, "thrice": 3, "once": 1, "single": 1}
_UNSAID_PARTS = {"minute": 60, "hour": 60, "metre": 100, "foot": 12}
"""How many parts a unit has, where their name may be left out: "one metre twenty"."""
_FREEZING = {"celsius": (0.0, 1.0), "fahrenheit": (32.0, 1.8)}
"""Where water freezes on a scale of temperature, and how many of its degrees make a kelvin."""
_ARTICLES = ("a", "an", "another")
_BEFORE_A_UNIT = (*_ARTICLES, "of", "more")
_WAYS = {"left": "left", "port": "left", "counterclockwise": "left", "anticlockwise": "left", "ccw": "left"}
_WAYS |= {"right": "right", "starboard": "right", "clockwise": "right", "cw": "right", "around": "around"}
_WAYS |= {"round": "around", "back": "back", "backward": "back", "backwards": "back"}


class Unit(NamedTuple):
    base: str
    factor: float
    name: str

    @property
    def plural(self) -> str:
        """As it is said after a number."""
        if self.base in _FREEZING:
            return f"degrees {self.base}"
        return self.name if self.base == "percent" else english.plural(self.name)


class Quantity(NamedTuple):
    """An amount, and the token after its last."""

    value: float
    units: tuple[Unit, ...]
    """What its unit may be: "mil" is a length or a volume. A bare number has none."""
    end: int

    def amount(self, base: str = "") -> Amount:
        """In base units, and in this base if the words allow it."""
        unit = next((unit for unit in self.units if unit.base == base), self.units[0] if self.units else None)
        if unit is None:
            return Amount(self.value)
        return Amount(round(self.value * unit.factor, 20 if unit.base == "radian" else 9), unit.base)


@cache
def _units() -> dict[str, tuple[Unit, ...]]:
    found: dict[str, tuple[Unit, ...]] = {}
    for line in data_lines("units.txt", Path(__file__).parent / "data"):
        heading, _, listed = line.partition(": ")
        (base, factor), names = heading.split(), listed.split(", ")
        for name in names:
            found[name] = (*found.get(name, ()), Unit(base, float(factor), names[0]))
    return found


@lru_cache(maxsize=4096)
def units_named(word: str) -> tuple[Unit, ...]:
    """The units that a word, in either number, may be."""
    word = word.replace("\u03bc", "u").replace("\u00b5", "u")
    return _units().get(word) or _units().get(english.singular(word)) or _units().get(word.removesuffix("s"), ())


def converted(amount: Amount, unit: Unit) -> float | None:
    """Its number of these units, if they measure the same. Plain degrees are on whatever scale is said."""
    if own := next((each for each in units_named(unit.name) if each.base == amount.unit), None):
        return amount.value / own.factor
    if not _FREEZING.keys() >= {amount.unit, unit.base}:
        return None
    (zero, step), (new_zero, new_step) = _FREEZING[amount.unit], _FREEZING[unit.base]
    return (amount.value - zero) / step * new_step + new_zero


def quantity_at(tokens: Sequence[Token], start: int) -> Quantity | None:
    """The quantity that starts at a token. "Two minutes thirty" and "an hour and a half" are one each."""
    words = [token.word for token in tokens] + [""] * 4
    value, end = _number(tokens, words, start)
    after = end + (value is None and words[end] in _ARTICLES)
    if value and words[end] in _BEFORE_A_UNIT:
        after += 1 + (words[end + 1] in _BEFORE_A_UNIT)
    length = next((n for n in (2, 1) if units_named(" ".join(words[after : after + n]))), 0)
    if not length or (value is None and after == end and not _is_part_after(words, after + length)):
        return None if value is None else Quantity(value, (), end)
    units, end = units_named(" ".join(words[after : after + length])), after + length
    if units[0].name == "degree" and (scale := units_named(words[end])[:1]) and scale[0].base in _FREEZING:
        units, end = scale, end + 1
    return _with_rest(Quantity(1.0 if value is None else value, units, end), tokens, words)


def _is_part_after(words: Sequence[str], at: int) -> bool:
    """Whether "and a half" or the like starts here."""
    return list(words[at : at + 2]) == ["and", "a"] and words[at + 2] in _PARTS


def _with_rest(first: Quantity, tokens: Sequence[Token], words: Sequence[str]) -> Quantity:
    start = first.end + (words[first.end] == "and")
    rest = quantity_at(tokens, start) if start < len(tokens) and words[start - 1] != "," else None
    if rest is None:
        return first
    unit = first.units[0]
    if smaller := next((each for each in rest.units if each.base == unit.base and each.factor < unit.factor), None):
        return Quantity(first.value + rest.value * smaller.factor / unit.factor, first.units, rest.end)
    if not rest.units and rest.value < 1 and start > first.end:
        return Quantity(first.value + rest.value, first.units, rest.end)
    parts, is_apart = _UNSAID_PARTS.get(unit.name, 0), words[rest.end] == "times" or words[rest.end] in _WAYS
    is_apart |= unit.base == "metre" and (start > first.end or rest.value < parts // 10)
    if not rest.units and rest.value < parts and not is_apart:
        return Quantity(first.value + rest.value / parts, first.units, rest.end)
    return first


def _number(tokens: Sequence[Token], words: Sequence[str], start: int) -> tuple[float | None, int]:
    """A number in any of its shapes: "3 quarters", "half a dozen", "one eighty", "2 oh 5"."""
    value, end = None, start
    while end < len(tokens):
        token, word = tokens[end], english.singular(words[end])
        skips = words[end] in _ARTICLES or (words[end] == "of" and value is not None)
        if skips and english.singular(words[end + 1]) in _PARTS.keys() | _COUNTS.keys():
            end += 1
        elif word in _COUNTS or (word in _PARTS and (word != "3rd" or end > start)):
            value, end = (value or 1.0) * (_PARTS | _COUNTS)[word], end + 1
        elif value and words[end - 1] == "dozen" and _is_part_after(words, end):
            value, end = value + _COUNTS["dozen"] * _PARTS[words[end + 2]], end + 3
        elif word == "point" and not end and (digits := list(takewhile(str.isdigit, map(_as_digits, words[1:])))):
            value, end = float(f"0.{''.join(digits)}"), 1 + len(digits)
        elif word == "k" and value is not None and token.start == tokens[end - 1].end:
            value, end = value * 1000, end + 1
        elif token.number is not None and not token.ordinal and value is None:
            value, end = _spoken_digits(tokens, words, end)
        else:
            break
    return value, end


def _as_digits(word: str) -> str:
    return {"oh": "0", "one": "1"}.get(word, word)


def _spoken_digits(tokens: Sequence[Token], words: Sequence[str], start: int) -> tuple[float, int]:
    digits, end = f"{tokens[start].number:.15g}", start + 1
    is_short = digits.isdigit() and len(digits) == 1
    while is_short and end < len(tokens) and len(digits) < 3 and words[end] != digits:
        more = _as_digits(words[end])
        if not more.isdigit() or len(digits + more) > 3:
            break
        digits, end = digits + more, end + 1
    if len(digits) == 2 == len(words[end]) and end == start + 1 and words[end].isdigit() and words[end] != digits:
        is_spelt = tokens[start].end - tokens[start].start > 2
        return (float(digits + words[end]), end + 1) if is_spelt else (float(digits), end)
    is_whole = len(digits) == 3 or digits.endswith("0") or words[start] == "one"
    return (float(digits), end) if is_whole else (tokens[start].number or 0.0, start + 1)


def quantities_in(tokens: Sequence[Token]) -> list[Quantity]:
    """Every quantity, in order. One that is said twice over counts once.

    There is none where "and a half" adds to something that is not understood.
    """
    found: list[Quantity] = []
    words = [token.word for token in tokens] + [""] * 2
    for start in range(len(tokens)):
        if found and start < found[-1].end:
            continue
        if _is_part_after(words, start) and not found:
            return []
        if quantity := quantity_at(tokens, start):
            is_again = found and found[-1].value == quantity.value and found[-1].units in ((), quantity.units)
            found = [*found[: -1 if is_again else None], quantity]
    return found


def ways_in(words: Sequence[str]) -> list[str]:
    """The sides that the words name: "left", "right", "around" or "back"."""
    pairs = zip(("", *words), words, strict=False)
    ways = ("left" if before in ("counter", "anti") else _WAYS[word] for before, word in pairs if word in _WAYS)
    return list(dict.fromkeys(ways))
