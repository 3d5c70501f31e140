"""Spreadsheets, as workbooks or saved as CSV: one entity a row, under a header that has a name, tags or id column."""

import re
from pathlib import Path
from typing import Any

from whichone.world.entities import Entity
from whichone.world.readers.columns import QUATERNION
from whichone.world.readers.headings import LIKE_A_HEADING, is_rotation, yaw_of_quaternion
from whichone.world.readers.naming import described, kind_among, labelled, spoken, storey_of
from whichone.world.readers.sheet import Sheet
from whichone.world.readers.table.asides import asides
from whichone.world.readers.table.cells import CellError, Cells, columns_of
from whichone.world.readers.table.sources import RawTable, decoded, text_table, workbook_tables
from whichone.world.validation import some

_LIKE_A_POSITION = re.compile(
    r"(?<![a-z])([xy]|lat|lon|lng|latitude|longitude|easting|northing|position|pose|coordinates)(?![a-z])"
)


def read(content: bytes, sheet: Sheet) -> None:
    try:
        tables = _tables(content, sheet)
    except ValueError as cause:
        raise sheet.error("", str(cause)) from None
    are_floors = sum(storey_of(table.title) is not None for table in tables) > 1
    for table in tables:
        try:
            _add_rows(table, are_floors and storey_of(table.title) is not None, sheet)
        except CellError as cause:
            raise sheet.error(_place(table, cause.line), str(cause)) from None


def _tables(content: bytes, sheet: Sheet) -> list[RawTable]:
    if Path(sheet.source).suffix.lower().startswith(".xls"):
        tables, others = workbook_tables(content)
        if others:
            sheet.note("", f"left out, as hidden or without a name, tags or id column: the sheets {some(others)}")
        return tables
    text, is_western = decoded(content)
    if is_western:
        sheet.note("", 'is not Unicode, and is read as Windows-1252; if letters look wrong, save it as "CSV UTF-8"')
    return [text_table(text)]


def _place(table: RawTable, line: int) -> str:
    return f"sheet {table.title!r}, row {line}" if table.title else f"line {line}"


def _add_rows(table: RawTable, is_floor: bool, sheet: Sheet) -> None:
    """A sheet that is one of several floors has a frame of its own, unless its rows name one."""
    columns = columns_of(table.header)
    skipped = set(asides(columns, table.rows))
    cells = Cells(columns, [row for row in table.rows if row[0] not in skipped], table.separator)
    for line, values in cells.rows.items():
        if is_floor:
            values.setdefault("frame", table.title)
            values["attributes"].setdefault("floor", storey_of(table.title))
        try:
            _add(values, _place(table, line), sheet)
        except ValueError as cause:
            raise CellError(line, cause) from None
    if left := [
        f"{_place(table, line)} ({next(filter(None, row)):.30})" for line, row in table.rows if line in skipped
    ]:
        sheet.note("", f"left out, as totals or remarks: {some(left)}")
    for title in cells.in_degrees:
        sheet.note(_place(table, table.header[0]), f"{title} is read as degrees, since it is too large for radians")
    turns = [repr(col.title) for col in columns if col.field == "attribute" and LIKE_A_HEADING.fullmatch(col.key)]
    if turns and not any("yaw" in values or "qw" in values for values in cells.rows.values()):
        sheet.note("", f"no heading is read from {some(turns)}; if it is from x towards y, call the column yaw")
    unplaced = [_place(table, line) for line, values in cells.rows.items() if "x" not in values]
    if unplaced and any(col.field == "x" for col in columns):
        sheet.note("", f"things with no position: {some(unplaced)}")
    elif titles := [repr(col.title) for col in columns if unplaced and _LIKE_A_POSITION.search(col.key)]:
        sheet.note("", f"no position is read from {some(titles)}; give the columns x and y, in the robot's map")


def _add(values: dict[str, Any], place: str, sheet: Sheet) -> None:
    names, (told, tags) = values["names"], kind_among(values["tags"])
    kind = values.get("kind", "").lower() or told
    if not (names or values["tags"] or "id" in values):
        raise ValueError("the row has no name, tags or id (if it gives units, put them in the header, as in 'x (mm)')")
    tags = tags if tags or names else values["tags"]
    words = labelled(*tags) if tags or kind == "person" else described(*names[:1])
    words["attributes"] |= values["attributes"]
    words |= {
        "names": [name if kind == "person" and "_" not in name else spoken(name) for name in names],
        "kind": kind or words.get("kind"),
        "frame": values.get("frame"),
    }
    fields = {key: value for key, value in words.items() if value} | _geometry(values)
    if "id" in values:
        sheet.add_written(place, sheet.parse(Entity, fields | {"id": str(values["id"])}, place))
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
    fields = {"position": position, "size": size if any(size) else None, "yaw": values.get("yaw", _turn(values))}
    return {key: value for key, value in fields.items() if value is not None}


def _turn(values: dict[str, Any]) -> float | None:
    if "yaw" in values or values.keys().isdisjoint(QUATERNION):
        return None
    quaternion = [values.get(key, 0.0) for key in QUATERNION]
    if not is_rotation(*quaternion):
        raise ValueError("its quaternion is no rotation: it should be of length 1")
    return yaw_of_quaternion(*quaternion)
