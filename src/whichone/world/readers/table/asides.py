"""Finds the rows of a table that are no things: totals, headings and remarks."""

import re
from collections.abc import Iterator, Sequence

from whichone.world.readers.columns import Column
from whichone.world.readers.table.sources import Row

_TOTAL = r"(?:(?:grand|sub)[- ]?)?(?:totals?|sum|summe)|zwischensumme|gesamt(?:summe)?|average"
_JUST_A_TOTAL = re.compile(rf"(?i)(?:{_TOTAL}):?")
_TOTAL_OF_SOME = re.compile(rf"(?i)(?:{_TOTAL})\b.*|.* (?:{_TOTAL}):?")
_REMARK = re.compile(
    r"(?i)[#*©(].*|//.*|.*: .*|.*:|(?:exported|generated|printed|created|updated|last updated|end of|page \d)\b.*"
    r"|\(?\d+ (?:rows?|records?|items?|entries)\b.*"
)
_WORDS_OF_A_FOOTER = 3


def asides(columns: Sequence[Column], rows: Sequence[Row]) -> Iterator[int]:
    """Their lines. A row with a position is a thing, unless it is called just "total" or the like."""
    measured = [index for index, col in enumerate(columns) if col.field in ("x", "y")]
    filled = [[cell for cell in cells if cell] for _, cells in rows]
    footer = _footer(rows, filled) if len(columns) > 1 else len(rows)
    for number, ((line, cells), own) in enumerate(zip(rows, filled, strict=True)):
        is_placed = bool(measured) and all(index < len(cells) and cells[index] for index in measured)
        words = [cell for cell in own if any(map(str.isalpha, cell))]
        total = _JUST_A_TOTAL if is_placed or len(columns) == 1 else _TOTAL_OF_SOME
        is_total = len(words) == 1 and total.fullmatch(words[0])
        is_remark = (len(own) == 1 or not (is_placed or cells[0][:1].isalnum())) and _REMARK.fullmatch(own[0])
        is_footer = number >= footer and not is_placed and (_REMARK.fullmatch(own[0]) or _is_sentence(own))
        if is_total or is_remark or is_footer or _JUST_A_TOTAL.fullmatch(cells[0]):
            yield line


def _is_sentence(cells: Sequence[str]) -> bool:
    return len(cells) == 1 and len(cells[0].split()) >= _WORDS_OF_A_FOOTER


def _footer(rows: Sequence[Row], filled: Sequence[Sequence[str]]) -> int:
    """The index of the first row after the gap that ends the table proper, in which every row has several cells."""
    for number in range(1, len(rows)):
        if len(filled[number - 1]) < 2 and not _REMARK.fullmatch(filled[number - 1][0]):
            break
        if rows[number][0] > rows[number - 1][0] + 1 and (
            len(filled[number]) < 2 or _REMARK.fullmatch(filled[number][0])
        ):
            return number
    return len(rows)
