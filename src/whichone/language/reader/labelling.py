"""From the networks' scores for each word to the likeliest ways to label a clause."""

import math
from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from whichone.language.reader.network import Match, Table

NONE, START, INSIDE, RESUMED, MARKED = range(5)
_TEMPER = 0.7
"""Neighbouring words err together, so the sum of their scores overstates a labelling's lead."""
_REACH, _BEAM = 7.0, 6
_STRAY_INSIDE = -1.5
"""For a role's words that have no start."""
_LEAST_ROLE = math.log(0.002)

Range = tuple[int, int]


class Stretch(NamedTuple):
    """A role's words."""

    range: Range
    role: int
    resumes: bool
    chances: Table
    """(R,) the log probability of each role."""


class Labelling(NamedTuple):
    score: float
    stretches: tuple[Stretch, ...]
    marks: tuple[tuple[Range, int], ...]
    """The runs of words with one mark, and its index."""
    rest: tuple[Range, ...]


def marks_only(marks: Table) -> Labelling:
    """The likeliest labelling of words that fill no role. `marks` (T, 1 + M) are log probabilities."""
    return _parted(0.0, [MARKED if row[0] < math.log(0.5) else NONE for row in marks], marks)[0]


def labellings(match: Match, marks: Table) -> list[Labelling]:
    """Best first, their scores summing to 1. A word has a role or a mark, so the two networks' scores multiply."""
    scores = np.empty((len(marks), 5))
    scores[:, :MARKED] = match.places + marks[:, :1]
    scores[:, MARKED] = match.places[:, NONE] + np.log1p(1e-7 - np.exp(marks[:, 0]))
    if not match.roles.shape[1]:
        scores[:, START:MARKED] = -1e9
    beam: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    for row in ((scores - scores.max(1, keepdims=True)) * _TEMPER).tolist():
        options = [(label, score) for label, score in enumerate(row) if score > -_REACH]
        beam = [
            (total + score + _STRAY_INSIDE * (label == INSIDE and _is_outside(labels)), (*labels, label))
            for total, labels in beam
            for label, score in options
        ]
        if len(options) > 1:
            beam = sorted(beam, reverse=True)[:_BEAM]
    distinct: dict[tuple[object, ...], Labelling] = {}
    for total, labels in (each for each in beam if each[0] > beam[0][0] - _REACH):
        parted, ranges = _parted(total, labels, marks)
        for each in _with_roles(parted, ranges, match):
            distinct.setdefault((tuple(stretch[:3] for stretch in each.stretches), each.marks), each)
    found = sorted(distinct.values(), key=lambda each: -each.score)
    total = float(np.logaddexp.reduce([each.score for each in found]))
    return [each._replace(score=each.score - total) for each in found[:_BEAM] if each.score > found[0].score - _REACH]


def _is_outside(labels: tuple[int, ...]) -> bool:
    return not labels or labels[-1] in (NONE, MARKED)


def _parted(
    score: float, labels: tuple[int, ...] | list[int], marks: Table
) -> tuple[Labelling, list[tuple[Range, bool]]]:
    """The labelling without its roles, and the ranges that are to have one."""
    ranges: list[tuple[Range, bool]] = []
    for index, label in enumerate(labels):
        if label == INSIDE and ranges and ranges[-1][0][1] == index:
            ranges[-1] = (ranges[-1][0][0], index + 1), ranges[-1][1]
        elif label in (START, INSIDE, RESUMED):
            ranges.append(((index, index + 1), label == RESUMED))
    best = marks[:, 1:].argmax(1).tolist()
    keys = [best[index] if label == MARKED else -1 if label == NONE else -2 for index, label in enumerate(labels)]
    runs = [(key, list(group)) for key, group in groupby(range(len(labels)), keys.__getitem__)]
    marked = tuple(((run[0], run[-1] + 1), key) for key, run in runs if key >= 0)
    return Labelling(score, (), marked, tuple((run[0], run[-1] + 1) for key, run in runs if key == -1)), ranges


def _with_roles(labelling: Labelling, ranges: list[tuple[Range, bool]], match: Match) -> Iterator[Labelling]:
    choices = []
    for (start, end), resumes in ranges:
        chances = match.roles[start:end].sum(0) / (end - start)
        likely = [
            role for role, chance in enumerate(chances.tolist()) if chance > _LEAST_ROLE or chance == chances.max()
        ]
        likely = sorted(likely, key=lambda role: -chances[role])[: 2 if len(ranges) < 5 else 1]
        choices.append([Stretch((start, end), role, resumes, chances) for role in likely])
    for stretches in product(*choices):
        score = sum(float(stretch.chances[stretch.role]) for stretch in stretches)
        yield labelling._replace(score=labelling.score + score, stretches=stretches)
