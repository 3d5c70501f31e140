"""Cuts an order into clauses, and puts them in the order of doing."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import get_args

import numpy as np

from whichone.errors import SettingsError
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.reader.network import Encoded
from whichone.language.reader.uses import MARKS, Uses
from whichone.language.wording.templates import say
from whichone.meaning.interpretation import Clause, Flag, Interpretation

MOST_CLAUSES = 24

_FLAGS: tuple[Flag, ...] = get_args(Flag)
_BY_VERB = -2.0
"""The least logit of a cut where a skill's verb follows "and" or a comma."""
_UNSURE_CUT = 3.5
"""A cut whose logit is nearer to 0 than this is tried both ways."""
_WITHIN_A_NAME, _BY_CONJUNCTION = 5.0, 6.0
_AS_DECLARED = 4.0
"""Is added to an order's log odds where it is worded just as a skill was declared."""


class TooLong(SettingsError):
    """An utterance is past a limit."""


def orders(text: str, encoded: Encoded, uses: Uses) -> Iterator[Interpretation]:
    """One for the likeliest cuts between clauses, and one for each of the least sure going the other way."""
    ways = _cuts(encoded, uses)
    total = float(np.logaddexp.reduce([score for _, score in ways]))
    known: dict[tuple[int, int], tuple[Clause, float]] = {}
    for cuts, score in ways:
        ranges = list(pairwise([0, *sorted(cuts), len(uses.words)]))
        for start, end in (each for each in ranges if each not in known):
            known[start, end] = _clause(start, end, encoded, uses, _is_turned(uses.words, start, min(cuts, default=0)))
        clauses, risk = [known[key][0] for key in ranges], max(known[key][1] for key in ranges)
        remarks = tuple(remark for clause in clauses for remark in clause.uses[0].remarks)
        is_declared = len(clauses) == 1 and not remarks and any(map(uses.is_declared, clauses[0].uses[:3]))
        score += _AS_DECLARED * is_declared * (1 + (not clauses[0].uses[0].arguments)) - total
        yield Interpretation("order", score, text, _in_order_of_doing(clauses), remarks, risk)


def _cuts(encoded: Encoded, uses: Uses) -> list[tuple[set[int], float]]:
    logits = (encoded.tags[:, 1 + len(MARKS)] - _WITHIN_A_NAME * np.array(uses.seams.is_joined)).tolist()
    for index, (before, word) in enumerate(pairwise(uses.words), 1):
        is_bare = before.isalpha() and not is_a(before, "edges") and uses.is_coined(word)
        logits[index] -= _WITHIN_A_NAME * is_bare
    for index in (starts := list(uses.verb_starts())):
        if max(logits[max(index - 1, 1) : index + 3]) < _BY_VERB:
            logits[index] = _BY_VERB
    length = len(logits)
    cuts = {index for index in range(1, length) if logits[index] > 0}
    if max(len(cuts), len(starts)) >= MOST_CLAUSES:
        raise TooLong(say("too_many", limit=MOST_CLAUSES))
    unsure = sorted((i for i in range(1, length) if abs(logits[i]) < _UNSURE_CUT), key=lambda i: abs(logits[i]))
    return [(cuts, 0.0), *((cuts ^ {i}, -abs(logits[i])) for i in unsure[: 2 if length < 24 else length < 80])]


def _clause(start: int, end: int, encoded: Encoded, uses: Uses, is_turned: bool) -> tuple[Clause, float]:
    """A clause, and the chance that one of the flags that change the plan has been misjudged."""
    logits = encoded.tags[start:end, 2 + len(MARKS) :].mean(0)
    logits[_FLAGS.index("before")] += _BY_CONJUNCTION * is_turned
    is_first = bool(start) and ("but", "1st") in pairwise(uses.words[max(start - 2, 0) : start + 3])
    if is_first:
        logits[[_FLAGS.index("first"), _FLAGS.index("last")]] = _BY_CONJUNCTION, -_BY_CONJUNCTION
    if start and "1st" in uses.words[:1] and "after" in uses.words[start : start + 2]:
        logits[_FLAGS.index("before")] = -_BY_CONJUNCTION
    chances = dict(zip(_FLAGS, (1 / (1 + np.exp(-logits))).tolist(), strict=True))
    flags = frozenset(flag for flag, chance in chances.items() if chance > 0.5)
    is_moved = min(1.0, chances["before"] + chances["first"]) * bool(start)
    risk = max(min(chance, 1 - chance) for chance in (chances["not"], is_moved, chances["last"], chances["swap"]))
    return Clause(uses.passage(start, end), uses.of(start, end), flags), risk


def _is_turned(words: Sequence[str], start: int, second: int) -> bool:
    """Whether "after" or "before that" starts this later clause, or "before" the first while this is the second."""

    def lead(at: int, length: int) -> list[str]:
        return list(dropwhile(lambda each: each == "," or each in classes()["leads"], words[at : at + length]))

    def opens(at: int, word: str) -> bool:
        first = lead(at, 4)
        return first[:1] == [word] and not any(is_a(each, "back references") for each in first[1:2])

    if not start:
        return False
    is_joined = not any(word in ("and", "then", ".") for word in words[start - 1 : start + 1])
    goes_back = lead(start, 5)[:2] in (["before", "that"], ["before", "this"])
    return goes_back or (opens(start, "after") and is_joined) or (start == second and opens(0, "before"))


def _in_order_of_doing(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    ordered: list[Clause] = []
    place = 0
    for clause in clauses:
        place = 0 if "first" in clause.flags else place if "before" in clause.flags else len(ordered)
        ordered.insert(place, clause)
    return tuple(sorted(ordered, key=lambda clause: "last" in clause.flags))
