"""From marked-up lines to the labels of their words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, get_args

from markup import Line, Site

from whichone.language.lexicon import english
from whichone.language.reader.pieces import Pieces, of_words, words_of
from whichone.language.text.tokens import tokenize
from whichone.meaning.interpretation import QUESTIONS, Act, Flag, Mark

ACTS, MARKS, FLAGS = get_args(Act), get_args(Mark), get_args(Flag)
IDLE = ("order", "none", "social", "help", "status", "reason", "define", *sorted(QUESTIONS))
"""What a sentence that is only known to be no order for this robot may be."""
_PAUSES = set(",.;:!?")
_JOINS = {"and", "then", "but", "so", "or"}


class Labelled(NamedTuple):
    """A clause."""

    start: int
    end: int
    skill: str
    flags: tuple[str, ...]
    roles: list[int]
    """For each word 0, or for role r: 3r + 1 at the start of its words, 3r + 2 inside, and 3r + 3 where they resume."""


class Example(NamedTuple):
    act: str
    pieces: Pieces
    marks: list[int]
    """For each word, 0 or one more than the index of its mark."""
    clauses: list[Labelled]


@lru_cache(maxsize=1 << 19)
def _words(text: str) -> list[str]:
    return words_of(tokenize(text))


def example(line: Line, site: Site, listed: Mapping[str, frozenset[str]]) -> Example | None:
    """A pause belongs to the clause before it, and a conjunction to the one after. None for a line of no words."""
    words, marks, roles, starts = [], [], [], []
    for part in line.parts:
        starts.append(len(words))
        names = list(site.skills[part.skill].roles) if part.skill in site.skills else []
        for piece in part.pieces:
            own = _words(piece.text)
            base = 3 * names.index(piece.role.rstrip("+")) if piece.role else None
            first = 3 if piece.role.endswith("+") else 1
            words += own
            marks += [MARKS.index(piece.mark) + 1 if piece.mark else 0] * len(own)
            roles += [0 if base is None else base + (2 if index else first) for index in range(len(own))]
    for index in range(1, len(starts)):
        while starts[index] < len(words) - 1 and words[starts[index]] in _PAUSES:
            starts[index] += 1
        while words[starts[index] - 1] in _JOINS and starts[index] > starts[index - 1] + 1:
            starts[index] -= 1
    ends = [*starts[1:], len(words)]
    if len(words) > 110 or any(start >= end for start, end in zip(starts, ends, strict=True)):
        return None
    clauses = [
        Labelled(start, end, part.skill or "?", part.flags, roles[start:end])
        for start, end, part in zip(starts, ends, line.parts, strict=True)
        if part.skill or line.act == "idle"
    ]
    listings = [listed.get(english.singular(word), frozenset()) for word in words]
    return Example(line.act, of_words(words, listings), marks, clauses)
