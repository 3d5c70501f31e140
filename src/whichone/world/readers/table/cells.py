"""Reads a table's cells. What one means may depend on the rest of its column."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from whichone.world.readers.columns import ANGLES, IDENTIFYING, Column, column
from whichone.world.readers.headings import DEGREE, is_rotation, unit_of
from whichone.world.readers.table.numbers import Notation, Stored
from whichone.world.readers.table.sources import Row

_BLANKS = frozenset({"", "-", "–", "—", "n/a", "#n/a", "null", "\\n"})
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_LETTER_FLAGS = _FLAGS | {"y": True, "n": False}
_LETTERED = re.compile(r"row|aisle|wing|side|zone|axis|rack|bay|block|column|section|direction|entrance|gate")
"""Columns in which a Y or an N is an address."""
_CODED = re.compile(r".*\b(room|code|no|nr|number|version|ref|sku|bin|slot|shelf|bay|aisle|rack|section)\b.*")
"""Columns in which 2.10 is not 2.1."""
_WHOLE = re.compile(r"0|[1-9][0-9]{0,14}")
_PLACES = re.compile(r"(location|place|waypoint|station|room|point|poi|goal|destination)s?([ _]?name)?")
_THINGS = re.compile(r"(item|object|asset|thing|description)s?([ _]?name)?")


class CellError(ValueError):
    """A fault at one line of a table."""

    def __init__(self, line: int, cause: object) -> None:
        super().__init__(str(cause))
        self.line = line


def columns_of(header: Row) -> list[Column]:
    """Without a name, tags or id column, one such as `location` or `item` gives the names."""
    line, columns = header[0], [column(cell) for cell in header[1]]
    seen: dict[str, Column] = {}
    for col in columns:
        if col.scale == 0:
            raise CellError(line, f"the unit of the column {col.title!r} is unknown; use m, cm, mm, ft, in, rad or deg")
        if col.key in seen and col.title and col.field not in ("tags", "names"):
            raise CellError(line, f"the columns {seen[col.key].title!r} and {col.title!r} mean the same; rename one")
        seen[col.key] = col
    if IDENTIFYING.isdisjoint(seen):
        naming = [col for titles in (_THINGS, _PLACES) for col in columns if titles.fullmatch(col.key)]
        if not naming:
            raise CellError(line, "the header has no name, tags or id column; call one of its columns that")
        columns[columns.index(naming[0])] = naming[0]._replace(field="names")
    return columns


class Cells:
    """`rows` holds each row's filled cells by field, with `tags`, `names` and `attributes` gathered."""

    def __init__(self, columns: Sequence[Column], rows: Sequence[Row], separator: str) -> None:
        self.rows: dict[int, dict[str, Any]] = {line: {"tags": [], "names": [], "attributes": {}} for line, _ in rows}
        self.in_degrees: list[str] = []
        """The titles of the columns that state no unit, and were found to be in degrees."""
        for line, row in rows:
            if len(row) > len(columns):
                fix = "quote any that hold a separator" if separator else "give each column a title"
                raise CellError(line, f"there are {len(row)} cells under {len(columns)} columns; {fix}")
        filled = [(col, _filled(rows, index)) for index, col in enumerate(columns) if col.title]
        self._notation = Notation.of((cell for col, cells in filled if col.scale for cell in cells.values()), separator)
        for col, cells in filled:
            self._read(col, cells)
        self._find_quaternions()

    def _read(self, col: Column, cells: dict[int, str]) -> None:
        if col.field in ("tags", "names"):
            for line, cell in cells.items():
                parts = re.split("[;|,]" if col.field == "tags" else "[;|]", cell)
                self.rows[line][col.field] += [part.strip() for part in parts if part.strip()]
                self.rows[line] |= (
                    {"kind": "place"} if _PLACES.fullmatch(col.key) and "kind" not in self.rows[line] else {}
                )
            return
        values = (
            self._measures(col, cells) if col.scale else self._plain(col, cells) if col.field == "attribute" else cells
        )
        for line, value in values.items():
            (self.rows[line]["attributes"] if col.field == "attribute" else self.rows[line])[col.key] = value

    def _measures(self, col: Column, cells: dict[int, str]) -> dict[int, float]:
        found = _each(cells, lambda cell: self._notation.measure(cell, col))
        unstated = {line: value for line, (value, is_stated) in found.items() if not is_stated and col.key in ANGLES}
        try:
            unit = unit_of(unstated.values())
        except ValueError as cause:
            raise CellError(max(unstated, key=lambda line: abs(unstated[line])), f"{col.title}: {cause}") from None
        if unit == DEGREE:
            self.in_degrees.append(col.title)
            found |= {line: (round(value * unit, 9), True) for line, value in unstated.items()}
        return {line: value for line, (value, _) in found.items()}

    def _plain(self, col: Column, cells: dict[int, str]) -> dict[int, Any]:
        """Numbers become numbers, so that aisle 3 is not taken for a relation to the row whose id is 3."""
        texts = {cell.lower() for cell in cells.values()}
        flags = _LETTER_FLAGS if texts <= _LETTER_FLAGS.keys() and not _LETTERED.fullmatch(col.key) else _FLAGS
        amounts: dict[int, float] = {}
        is_coded = _CODED.fullmatch(col.key.replace("_", " ")) or any(re.match(r"0\d|\+", text) for text in texts)
        with suppress(ValueError):
            amounts = {} if is_coded else _each(cells, self._amount)
        return {
            line: int(cell) if _WHOLE.fullmatch(cell) else amounts.get(line, flags.get(cell.lower(), str(cell)))
            for line, cell in cells.items()
        }

    def _amount(self, cell: str) -> float:
        amount = float(cell) if isinstance(cell, Stored) else self._notation.number(cell)
        if not abs(amount) < 1e15 or "e" in cell.lower():
            raise ValueError("it is a code")
        return amount

    def _find_quaternions(self) -> None:
        """Beside x and y, columns `z` and `w` that are of unit length throughout are a quaternion's."""
        placed = [row for row in self.rows.values() if "x" in row]
        pairs = [(row.get("z", math.nan), row["attributes"].get("w")) for row in placed]
        if all(isinstance(w, int | float) and is_rotation(z, w) for z, w in pairs):
            for row in placed:
                row["qz"], row["qw"] = row.pop("z"), row["attributes"].pop("w")


def _filled(rows: Sequence[Row], index: int) -> dict[int, str]:
    return {line: cells[index] for line, cells in rows if index < len(cells) and cells[index].lower() not in _BLANKS}


def _each(cells: dict[int, str], read: Callable[[str], Any]) -> dict[int, Any]:
    found = {}
    for line, cell in cells.items():
        try:
            found[line] = read(cell)
        except ValueError as cause:
            raise CellError(line, cause) from None
    return found
