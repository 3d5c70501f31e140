"""Finds the header and the rows of a table, in delimited text or in a workbook's sheets."""

import csv
import datetime
import io
import itertools
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from whichone.world import limits
from whichone.world.readers.columns import IDENTIFYING, column
from whichone.world.readers.table.numbers import Stored

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 30
_NO_HEADER = "there is no header with a name, tags or id column; start the table with one, such as name,x,y"

Row = tuple[int, list[str]]
"""A line number and the cells that end on that line."""


class RawTable(NamedTuple):
    title: str
    """The name of its sheet, or empty."""
    separator: str
    header: Row
    rows: list[Row]


def decoded(content: bytes) -> tuple[str, bool]:
    """The text in any of the encodings that Excel saves, and whether that is Windows-1252."""
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(content, user_encodings=["utf-8", "cp1252", "latin-1"])
    return found.unicode_markup or "", found.original_encoding in ("cp1252", "latin-1")


def text_table(text: str) -> RawTable:
    """The separator is the one with which the most columns are known."""
    headers = {each: _header(_lines(text[: 2**16], each, strict=False)) for each in _SEPARATORS}
    separator = max(headers, key=lambda each: headers[each][0])
    if (header := headers[separator][1]) is None:
        raise ValueError(_NO_HEADER)
    return RawTable("", separator, header, _below(header, _lines(text, separator)))


def workbook_tables(content: bytes) -> tuple[list[RawTable], list[str]]:
    """The table on each visible sheet, and the names of the other sheets that are not empty."""
    tables, others = [], []
    for page in _workbook(content).worksheets:
        if page.max_row * page.max_column > limits.TABLE_CELLS:
            raise ValueError(f"sheet {page.title!r}: it reaches over more than {limits.TABLE_CELLS:,} cells")
        rows = list(_tidied(enumerate(_cells(page), 1)))
        if (header := _header(rows)[1]) and page.sheet_state == "visible":
            tables.append(RawTable(page.title, "", header, _below(header, rows)))
        elif rows:
            others.append(page.title)
    if not tables:
        raise ValueError(_NO_HEADER)
    return tables, others


def _workbook(content: bytes) -> Any:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
                raise ValueError(f"unpacked, it is over the limit of {limits.FILE_BYTES // 2**20} MiB")
            warnings.simplefilter("ignore")  # About styles and extensions, which hold no values.
            return openpyxl.load_workbook(io.BytesIO(content), data_only=True, keep_links=False)
    except Exception as cause:  # openpyxl has no error of its own for a damaged file.
        raise ValueError(f"cannot be read as an Excel workbook: {cause!s:.200}") from None


def _cells(page: Any) -> list[list[str]]:
    """A cell that is merged down over several rows holds for each of them."""
    cells = [list(map(_text, row)) for row in page.iter_rows(values_only=True)]
    for merged in page.merged_cells.ranges:
        for row in cells[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = cells[merged.min_row - 1][merged.min_col - 1]
    return cells


def _text(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Stored(f"{value:.15g}")
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def _lines(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        yield from _tidied((reader.line_num, row) for row in reader)
    except csv.Error as cause:
        raise ValueError(f"line {reader.line_num}: not valid CSV ({cause}); check the quotation marks") from None


def _tidied(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold a letter or a digit, with white space tidied and no empty cells at the end."""
    for line, row in rows:
        cells = [cell if isinstance(cell, Stored) else " ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if any(map(str.isalnum, "".join(cells))):
            yield line, cells


def _header(rows: Iterable[Row]) -> tuple[int, Row | None]:
    """The row, among the first, of which the most columns are known, after their number. Titles may stand above it."""
    best, most = None, 0
    for line, cells in itertools.islice(rows, _LINES_ABOVE_HEADER):
        known = {column(cell).field for cell in cells} - {"attribute"}
        if (known & IDENTIFYING or known >= {"x", "y"}) and len(known) > most:
            best, most = (line, cells), len(known)
    return most, best


def _below(header: Row, rows: Iterable[Row]) -> list[Row]:
    below = (row for row in rows if row[0] > header[0] and row[1] != header[1])
    found = list(itertools.islice(below, limits.ENTITIES + 1))
    if len(found) > limits.ENTITIES:
        raise ValueError(f"line {header[0]}: more rows follow than the limit of {limits.ENTITIES:,} entities")
    return found
