"""From the networks' scores for each word to the likeliest ways to label a clause."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise, product
from typing import NamedTuple, get_args

import numpy as np

from whichone.language.reader.network import Matched, Table
from whichone.language.reader.seams import Seams
from whichone.meaning.interpretation import Mark

NONE, START, INSIDE, RESUMED, MARKED = range(5)
_REACH, _BEAM = 6.5, 6
_STRAY_INSIDE = -1.5
"""For a role's words that have no start."""
_CUT_NAME, _NAME_LEFT_OUT = -4.0, -2.0
_OPEN_END = -3.0
_UNPARTED_LIST = -2.5
"""For each further value of a role, where not even the last has an "and" or a comma before it."""
_LEAST_ROLE = math.log(0.004)
"""The networks cannot see the world, so any stretch may be for another role than they think."""
_LONG = 48
"""Words. Only the two best labellings of a longer clause are kept."""

_CAUTION = np.array([-1.5 * (mark == "why") for mark in get_args(Mark)], np.float32)
"""To take a restriction for a reason is the worse mistake."""

Range = tuple[int, int]


class RoleWords(NamedTuple):
    """A role's words."""

    range: Range
    role: int
    resumes: bool
    chances: tuple[float, ...]
    """The log probability of each role."""


class Labelling(NamedTuple):
    score: float
    stretches: tuple[RoleWords, ...]
    marks: tuple[tuple[Range, int], ...]
    """The runs of words with one mark, and its index."""
    rest: tuple[Range, ...]


def marks_only(marks: Table, seams: Seams) -> Labelling:
    """The likeliest labelling of words that fill no role. `marks` (T, 1 + M) are log probabilities."""
    smoothed = _smoothed(marks, seams)
    return _parted(0.0, [MARKED if row[0] < math.log(0.5) else NONE for row in smoothed], _likeliest(smoothed), seams)[
        0
    ]


def _likeliest(marks: Table) -> list[int]:
    """Each word's mark, if it has one."""
    found: list[int] = (marks[:, 1:] + _CAUTION).argmax(1).tolist()
    return found


def _smoothed(marks: Table, seams: Seams) -> Table:
    """The words of one label share their marks."""
    smoothed = marks.copy()
    starts = [index for index, is_joined in enumerate(seams.is_joined) if not index or not is_joined]
    for start, end in pairwise([*starts, len(marks)]):
        smoothed[start:end] = np.log(np.exp(marks[start:end]).mean(0) + 1e-9) if end > start + 1 else marks[start]
    return smoothed


def labellings(match: Matched, marks: Table, seams: Seams) -> list[Labelling]:
    """Best first, their scores summing to 1. A word has a role or a mark, so the two networks' scores multiply."""
    scores = np.empty((len(marks), 5))
    scores[:, :MARKED] = match.places + marks[:, :1]
    scores[:, MARKED] = match.places[:, NONE] + np.log1p(1e-7 - np.exp(marks[:, 0]))
    scores[:, NONE] += _NAME_LEFT_OUT * np.array(seams.is_name)
    if not match.roles.shape[1]:
        scores[:, START:MARKED] = -1e9
    beam: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    rows = (scores - scores.max(1, keepdims=True)).tolist()
    for row, is_joined in zip(rows, seams.is_joined, strict=True):
        options = [(label, score) for label, score in enumerate(row) if score > -_REACH]
        beam = [
            (total + score + _step(labels[-1] if labels else NONE, label, is_joined), (*labels, label))
            for total, labels in beam
            for label, score in options
        ]
        if len(options) > 1:
            beam.sort(reverse=True)
            beam = [each for each in beam[:_BEAM] if each[0] > beam[0][0] - _REACH - 1]
    distinct: dict[tuple[object, ...], Labelling] = {}
    beam.sort(reverse=True)
    best_marks, roles = _likeliest(marks), match.roles.tolist()
    for total, labels in (each for each in beam if each[0] > beam[0][0] - _REACH):
        parted, ranges = _parted(total, labels, best_marks, seams)
        for each in _with_roles(parted, ranges, roles, seams, beam[0][0] - _REACH - 1):
            distinct.setdefault((tuple(stretch[:3] for stretch in each.stretches), each.marks), each)
    found = sorted(distinct.values(), key=lambda each: -each.score)
    total = float(np.logaddexp.reduce([each.score for each in found]))
    return [
        each._replace(score=each.score - total)
        for each in found[: _BEAM if len(marks) < _LONG else 2]
        if each.score > found[0].score - _REACH
    ]


def _step(last: int, label: int, is_joined: bool) -> float:
    is_outside = last in (NONE, MARKED)
    goes_on = label == last if is_outside else label == INSIDE
    return _STRAY_INSIDE * (label == INSIDE and is_outside) + _CUT_NAME * (is_joined and not goes_on)


def _parted(
    score: float, labels: tuple[int, ...] | list[int], best: list[int], seams: Seams
) -> tuple[Labelling, list[tuple[Range, bool]]]:
    """The labelling without its roles, and the ranges that are to have one."""
    ranges: list[tuple[Range, bool]] = []
    for index, label in enumerate(labels):
        if label == INSIDE and ranges and ranges[-1][0][1] == index:
            ranges[-1] = (ranges[-1][0][0], index + 1), ranges[-1][1]
        elif label in (START, INSIDE, RESUMED):
            ranges.append(((index, index + 1), label == RESUMED))
    keys = [best[index] if label == MARKED else -1 if label == NONE else -2 for index, label in enumerate(labels)]
    runs = [(key, list(group)) for key, group in groupby(range(len(labels)), keys.__getitem__)]
    runs = [(-1 if key >= 0 and all(seams.is_small[index] for index in run) else key, run) for key, run in runs]
    runs = [(key, [index for _, run in group for index in run]) for key, group in groupby(runs, lambda each: each[0])]
    marked = tuple(((run[0], run[-1] + 1), key) for key, run in runs if key >= 0)
    return Labelling(score, (), marked, tuple((run[0], run[-1] + 1) for key, run in runs if key == -1)), ranges


def _with_roles(
    labelling: Labelling, ranges: list[tuple[Range, bool]], roles: list[list[float]], seams: Seams, least: float
) -> Iterator[Labelling]:
    choices = []
    for (start, end), resumes in ranges:
        chances = [sum(column) / (end - start) for column in zip(*roles[start:end], strict=True)]
        likely = sorted(range(len(chances)), key=chances.__getitem__, reverse=True)[: 2 if len(ranges) < 5 else 1]
        floored = tuple(max(chance, _LEAST_ROLE) for chance in chances)
        choices.append([RoleWords((start, end), role, resumes, floored) for role in likely])
    for stretches in product(*choices):
        score = sum(stretch.chances[stretch.role] for stretch in stretches)
        score += _OPEN_END * sum(seams.is_open[stretch.range[1] - 1] for stretch in stretches)
        pairs = [(one, other) for one, other in pairwise(stretches) if one.role == other.role and not other.resumes]
        if not any(any(seams.is_separator[one.range[1] - 1 : other.range[0] + 1]) for one, other in pairs[-1:]):
            score += _UNPARTED_LIST * len(pairs)
        if labelling.score + score > least or all(one is each[0] for one, each in zip(stretches, choices, strict=True)):
            yield Labelling(labelling.score + score, stretches, labelling.marks, labelling.rest)
