"""Numbers as spreadsheets write them in different countries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from whichone.world.readers.columns import ANGLE_UNITS, ANGLES, LENGTH_UNITS, Column

_PLAIN = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_SPACED = re.compile(r"[-+]?[1-9][0-9]{0,2}([ '’][0-9]{3})+([.,][0-9]+)?")
_WITH_UNIT = re.compile(r"(.*[0-9]) ?([a-z°]+)")
_OTHER = {",": ".", ".": ","}
_EITHER = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
"""Its one mark may stand for decimals or for thousands."""
_GROUPED = {
    mark: re.compile(rf"[-+]?[1-9][0-9]{{0,2}}(\{other}[0-9]{{3}})+(\{mark}[0-9]+)?") for mark, other in _OTHER.items()
}
_DECIMAL = {mark: re.compile(rf"[-+]?[0-9]*\{mark}[0-9]+([eE][-+]?[0-9]+)?") for mark in _OTHER}
"""Both by the decimal mark."""


class Stored(str):
    """A workbook's number, which is the same in every country."""


@dataclass(frozen=True)
class Notation:
    """How one table writes its numbers."""

    mark: str | None
    """The decimal mark, if a number shows it."""
    groups: bool
    """Whether a number shows that thousands are marked."""
    is_continental: bool
    """Whether the separator is the one that Excel takes where the decimal mark is a comma."""

    @classmethod
    def of(cls, cells: Iterable[str], separator: str) -> "Notation":
        texts = {_parted(cell)[0] for cell in cells if not isinstance(cell, Stored)}
        texts = {text for text in texts if not (text.isdigit() or _EITHER.fullmatch(text))}
        grouped = [mark for mark in _OTHER if any(map(_GROUPED[mark].fullmatch, texts))]
        decimal = [mark for mark in _OTHER if any(map(_DECIMAL[mark].fullmatch, texts))]
        return cls(next(iter(grouped + decimal), None), bool(grouped), separator == ";")

    def measure(self, cell: str, col: Column) -> tuple[float, bool]:
        """The cell in metres or radians, and whether its unit is stated. ValueError unless it is plainly one number."""
        text, unit = _parted(cell)
        units = ANGLE_UNITS if col.key in ANGLES else LENGTH_UNITS
        if unit and (unit not in units or (col.unit and units[unit] != col.scale)):
            raise ValueError(f"{col.title}: should be a plain number, not {cell!r:.40}")
        scale = units[unit] if unit else col.scale or 1.0
        try:
            value = float(cell) if isinstance(cell, Stored) else self.number(text, unit or col.unit, col.key in ANGLES)
        except ValueError as cause:
            raise ValueError(f"{col.title}: {cause}") from None
        return value if scale == 1 else round(value * scale, 9), bool(unit or col.unit)

    def number(self, text: str, unit: str = "", is_angle: bool = False) -> float:
        text = _unspaced(text)
        mark = self.mark or "."
        if (either := _EITHER.fullmatch(text)) and not (is_angle and not self.mark):
            mark = self._mark_of(text, either[1], unit)
        elif either:
            mark = either[1]
        if _GROUPED[mark].fullmatch(text):
            text = text.replace(_OTHER[mark], "")
        if mark == "," and "." in text:
            raise ValueError(f"{text!r:.40} has a point, but other numbers have a decimal comma; use one mark")
        if not _PLAIN.fullmatch(text.replace(mark, ".")):
            raise ValueError(f"should be a plain number, not {text!r:.40}")
        return float(text.replace(mark, "."))

    def _mark_of(self, text: str, own: str, unit: str) -> str:
        """The decimal mark by which to read a number such as 1.500, whose `own` mark may be either."""
        is_fine = LENGTH_UNITS.get(unit, 1.0) <= 0.01
        if self.mark == own or (self.mark and (self.groups or is_fine)):
            return self.mark
        if self.mark == ",":
            raise ValueError(f"{text!r} has a point, but other numbers have a decimal comma; use one mark")
        if own == "." and not is_fine and (unit or not self.is_continental):
            return own
        name = "point" if own == "." else "comma"
        fix = "drop it if it marks thousands, and otherwise add a fourth decimal, 0, to one such number"
        raise ValueError(f"the {name} in {text!r} may mark decimals or thousands; {fix}")


def _parted(cell: str) -> tuple[str, str]:
    """The digits and marks, and the unit that follows them."""
    text, unit = found.groups() if (found := _WITH_UNIT.fullmatch(cell)) else (cell, "")
    return _unspaced(text), unit


def _unspaced(text: str) -> str:
    text = text.replace("−", "-").removeprefix("'")
    return re.sub("[ '’]", "", text) if _SPACED.fullmatch(text) else text
