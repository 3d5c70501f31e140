"""Labellings in which a role's words take in the site's words beside them. The networks cannot see the world, and cut
"row A bay 3" or "the table in Owls" short; grounding then chooses between the two."""

from collections.abc import Iterator, Sequence
from typing import get_args

from whichone.language.reader.labelling import Labelling, Range
from whichone.language.reader.seams import Seams
from whichone.meaning.interpretation import Mark

_COST = -1.0
_SLIP, _THING, _REASON = map(get_args(Mark).index, ("x", "thing", "why"))


def widened(labelling: Labelling, seams: Seams, is_label: Sequence[bool], roles: Sequence[bool]) -> Iterator[Labelling]:
    """`is_label` says which words name something at the site, and `roles` which roles take a description."""
    told = (each for each, mark in labelling.marks if mark == _THING or (mark == _REASON and seams.is_end[each[1] - 1]))
    after = {index for each in (*labelling.rest, *told) for index in range(*each)}
    before = after.union(*(range(*each) for each, mark in labelling.marks if mark == _SLIP))
    for at, stretch in enumerate(labelling.stretches if any(is_label[index] for index in before) else ()):
        start, end = stretch.range
        wider = _start(start, before, seams, is_label) if is_label[start] else start, _end(end, after, seams, is_label)
        if roles[stretch.role] and wider != stretch.range:
            yield Labelling(
                labelling.score + _COST,
                (*labelling.stretches[:at], stretch._replace(range=wider), *labelling.stretches[at + 1 :]),
                tuple((part, mark) for each, mark in labelling.marks for part in _without(each, wider)),
                tuple(part for each in labelling.rest for part in _without(each, wider)),
            )


def _start(start: int, free: set[int], seams: Seams, is_label: Sequence[bool]) -> int:
    """Back over the labels straight before, with their numbers and letters."""
    first = index = start
    while (index := index - 1) in free and (is_label[index] or seams.is_code[index] or seams.is_joined[index]):
        first = index if is_label[index] else first
    return first


def _end(end: int, free: set[int], seams: Seams, is_label: Sequence[bool]) -> int:
    """On to the last label before a pause, or to the preposition that it leaves stranded."""
    last = index = end
    while index in free and not seams.is_separator[index]:
        is_more = last > end and (seams.is_end[index] or (last == index and seams.is_code[index]))
        last, index = index + 1 if is_label[index] or is_more else last, index + 1
    return last


def _without(whole: Range, part: Range) -> list[Range]:
    sides = (whole[0], min(whole[1], part[0])), (max(whole[0], part[1]), whole[1])
    return [side for side in sides if side[0] < side[1]]
