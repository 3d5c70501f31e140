"""Spreadsheets saved as CSV: one entity a row, under a header that has a name, tags or id column."""

import csv
import io
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from whichone.world import limits
from whichone.world.entities import Entity
from whichone.world.readers.naming import described, labelled, spoken
from whichone.world.readers.sheet import Sheet
from whichone.world.readers.table_columns import IDENTIFYING, Column, column, number, uses_decimal_comma

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 30
_BLANKS = frozenset({"", "-", "–", "—", "n/a", "#n/a", "null", "\\n"})
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum):?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}

_Row = tuple[int, list[str]]
"""A line number and the cells that end on that line."""


def read(content: bytes, sheet: Sheet) -> None:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as cause:
        line = content.count(b"\n", 0, cause.start) + 1
        raise sheet.error(f"line {line}", 'not UTF-8 text; save the file as "CSV UTF-8"') from None
    line = 0
    try:
        delimiter, (line, header) = _find_header(text)
        columns = _columns(header)
        below = (row for row in _rows(text, delimiter) if row[0] > line and row[1] != header)
        rows = list(itertools.islice(below, limits.ENTITIES + 1))
        if len(rows) > limits.ENTITIES:
            raise ValueError(f"more rows follow than the limit of {limits.ENTITIES:,} entities")
        if rows and _TOTAL.fullmatch(rows[-1][1][0]):
            rows.pop()
        measured = (cell for _, cells in rows for col, cell in zip(columns, cells, strict=False) if col.scale)
        decimal_comma = uses_decimal_comma(measured)
        for line, cells in rows:
            _add(_values(columns, cells, decimal_comma), f"line {line}", sheet)
    except csv.Error as cause:
        raise sheet.error("", str(cause)) from None
    except ValueError as cause:
        raise sheet.error(f"line {line}" if line else "", str(cause)) from None


def _rows(text: str, delimiter: str, strict: bool = True) -> Iterator[_Row]:
    """The rows that hold a letter or a digit, with white space tidied and no empty cells at the end."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if any(map(str.isalnum, "".join(cells))):
                yield reader.line_num, cells
    except csv.Error as cause:
        raise csv.Error(f"line {reader.line_num}: not valid CSV ({cause}); check the quotation marks") from None


def _find_header(text: str) -> tuple[str, _Row]:
    """The delimiter and the row, among the first, with which the most columns are known. Titles may stand above it."""
    best, most = None, 0
    for delimiter in _DELIMITERS:
        for line, cells in itertools.islice(_rows(text[: 2**16], delimiter, strict=False), _LINES_ABOVE_HEADER):
            known = {column(cell).field for cell in cells} - {"attribute"}
            if known & IDENTIFYING and len(known) > most:
                best, most = (delimiter, (line, cells)), len(known)
    if best is None:
        raise ValueError("there is no header with a name, tags or id column; start the file with one, such as name,x,y")
    return best


def _columns(header: Sequence[str]) -> list[Column]:
    columns = [column(cell) for cell in header]
    seen: dict[str, Column] = {}
    for col in columns:
        if col.scale == 0:
            raise ValueError(f"the unit of the column {col.title!r} is unknown; use m, cm, mm, ft, in, rad or deg")
        if col.key in seen and col.title and col.field not in ("tags", "names"):
            raise ValueError(f"the columns {seen[col.key].title!r} and {col.title!r} mean the same; rename one")
        seen[col.key] = col
    return columns


def _values(columns: Sequence[Column], cells: Sequence[str], decimal_comma: bool) -> dict[str, Any]:
    """The row's filled cells by field, with `tags`, `names` and `attributes` gathered from all their columns."""
    if len(cells) > len(columns):
        raise ValueError(f"there are {len(cells)} cells under {len(columns)} columns; quote any that hold a separator")
    values: dict[str, Any] = {"tags": [], "names": [], "attributes": {}}
    for col, cell in zip(columns, cells, strict=False):
        if cell.lower() in _BLANKS or not col.title:
            continue
        value = number(cell, col, decimal_comma) if col.scale else cell
        if col.field in ("tags", "names"):
            parts = re.split("[;|,]" if col.field == "tags" else "[;|]", cell)
            values[col.field] += [part.strip() for part in parts if part.strip()]
        elif col.field == "attribute":
            values["attributes"][col.key] = value if col.scale else _attribute(cell)
        else:
            values[col.field] = value
    return values


def _attribute(cell: str) -> str | int | bool:
    """Whole numbers become numbers, so that aisle 3 is not taken for a relation to the row whose id is 3."""
    return int(cell) if re.fullmatch(r"0|[1-9][0-9]{0,14}", cell) else _FLAGS.get(cell.lower(), cell)


def _add(values: dict[str, Any], place: str, sheet: Sheet) -> None:
    names, tags, kind = values["names"], values["tags"], values.get("kind", "").lower()
    if not (names or tags or "id" in values):
        raise ValueError("the row has no name, tags or id (if it gives units, put them in the header, as in 'x (mm)')")
    words = labelled(*tags) if tags or kind == "person" else described(*names[:1])
    words["attributes"] |= values["attributes"]
    words |= {
        "names": [name if kind == "person" and "_" not in name else spoken(name) for name in names],
        "kind": kind or words.get("kind"),
        "frame": values.get("frame"),
    }
    fields = {key: value for key, value in words.items() if value} | _geometry(values)
    if "id" in values:
        sheet.add_written(place, sheet.parse(Entity, fields | {"id": values["id"]}, place))
    else:
        sheet.add(place, (names or tags)[0], **fields)


def _geometry(values: dict[str, Any]) -> dict[str, Any]:
    """Length lies along x and width along y. With depth in place of length, width lies along x and depth along y."""
    if ("x" in values) != ("y" in values):
        raise ValueError("give both x and y, or neither")
    sides = ("width", "depth") if "depth" in values and "length" not in values else ("length", "width")
    size = [
        values.get(f"size_{axis}", values.get(side, 0)) for axis, side in zip("xyz", (*sides, "height"), strict=True)
    ]
    position = (values["x"], values["y"], values.get("z", size[2] / 2)) if "x" in values else None
    fields = {"position": position, "size": size if any(size) else None, "yaw": values.get("yaw")}
    return {key: value for key, value in fields.items() if value is not None}
