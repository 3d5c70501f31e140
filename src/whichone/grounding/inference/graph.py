"""The grounding graph: one variable for each noun phrase, in trees, summed exactly.

A relation's factor joins a figure to its landmark. Summing the landmark out gives a message to the figure (`send`),
and the same table passes the figure's posterior back down (`marginals`). Scores are logs throughout.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from whichone.grounding.inference.scores import NEVER, Floats, Rows, Score, larger, log_add, log_sum, plain
from whichone.meaning.forms import Thing

_TAIL = 4.5
_FEW_IN_TAIL = 12
_UNDERSTOOD, _AS_WELL = -2.0, 0.8
"""Words that fit something better than the first are true of it, and as true of what is within the second of that."""
_MISNAMED, _KIN = 0.6, 5.0
"""The usual leeway for a wrong noun, and the most of its cost that counts."""


class Factor(NamedTuple):
    """What one constituent adds to a variable's score."""

    name: str
    scores: Floats
    """(C,) for each candidate."""


class Link(NamedTuple):
    """The factor between a variable's C candidates and those of a landmark."""

    landmark: "Variable"
    picks: Rows
    """(1, K) or (C, K): the landmark's candidates that the table covers."""
    joint: Floats
    """(C, K) the factor times the landmark's own score."""
    rest: float
    """The score of the relation's not holding, which leaves the landmark to its own words."""


@dataclass(eq=False)
class Variable:
    """The candidates for a noun phrase, scored by all that the phrase says."""

    thing: Thing
    rows: Rows
    """(C,) the candidates' rows in the scene."""
    score: Score
    """(C,)"""
    missing: Score
    """The score of its being none of them."""
    factors: list[Factor] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    preference: Floats | float = 0.0
    """The part of the score that is owed to priors and not to the words."""

    @staticmethod
    def known(row: int) -> "Variable":
        """A variable that is known to be this row."""
        return Variable(Thing(), np.array([row]), np.zeros(1), NEVER)

    def misfit(self) -> Score:
        """How badly even the best candidate fits, at most 0."""
        return -larger(-log_add(self.score[int(plain(self.score).argmax())], self.missing), 0.0)

    def multiply(self, name: str, factor: Score) -> None:
        """Adds a factor on this variable alone."""
        self.score = self.score + factor
        self.factors.append(Factor(name, plain(factor)))

    def prefer(self, name: str, fault: Score) -> None:
        """Adds a prior, which only moves mass among the candidates: their total stays as it was."""
        prior = log_sum(self.score) - log_sum(self.score - fault) - fault
        self.multiply(name, prior)
        self.preference = self.preference + plain(prior)

    def by_words(self) -> Floats:
        """(C,) the scores less what priors gave them, and less how badly the landmarks' own words fit anything."""
        found: Floats = plain(self.score) - self.preference + sum(plain(each.landmark.misfit()) for each in self.links)
        return found

    def deferring(self, fault: Score, leeway: float = _MISNAMED) -> Score:
        """A prior's faults, raised so that it lifts nothing above what the words plainly fit better.

        People misname what is before them, so it may make up a little, or a share, `leeway`, of a wrong noun's cost.
        """
        named = self.factors[0].scores
        fit = next((each for each in (self.by_words(), named) if each.max() > _UNDERSTOOD), np.zeros(len(named)))
        worse = fit < fit.max() - _AS_WELL
        best = int(np.where(worse, np.inf, plain(fault) - plain(self.score)).argmin())
        edge = np.maximum(leeway * np.minimum(named[best] - named, _KIN), _AS_WELL)
        return fault + larger(fault[best] - fault - edge, 0.0) * worse

    def share_tail(self) -> None:
        """Candidates that fit only if the words are wrong share the chance of that, however many they are."""
        score = plain(self.score)
        tail = (score < score.max() - _TAIL) & (score > score.max() - 2 * _TAIL)
        if (count := np.count_nonzero(tail)) > _FEW_IN_TAIL:
            self.multiply("is one of many that do not fit", tail * math.log(_FEW_IN_TAIL / count))

    def copy(self) -> "Variable":
        """A variable to which more can be added without changing this one."""
        return Variable(
            self.thing, self.rows, self.score, self.missing, [*self.factors], [*self.links], self.preference
        )

    def posterior(self) -> Floats:
        """(C,) probabilities, which leave the chance of its being missing over."""
        score = plain(self.score)
        found: Floats = np.exp(score - np.logaddexp(log_sum(score), plain(self.missing)))
        return found


def send(landmark: Variable, picks: Rows, joint: Score, rest: Score) -> tuple[Score, Link]:
    """Sums a landmark out of `joint` (C, K). Gives the message (C,) and the link for the way back."""
    return log_add(log_sum(joint), rest), Link(landmark, picks, plain(joint), float(plain(rest)))


def marginals(variable: Variable, posterior: Floats) -> Iterator[tuple[Variable, Floats]]:
    """The variable and each below it, with the probability of each candidate, given the variable's own."""
    yield variable, posterior
    for landmark, picks, joint, rest in variable.links:
        total = np.logaddexp(log_sum(joint), rest)
        weighted = np.exp(joint - total[:, None]) * posterior[:, None]
        below = np.bincount(np.broadcast_to(picks, joint.shape).ravel(), weighted.ravel(), len(landmark.rows))
        yield from marginals(landmark, below + max(0.0, 1 - weighted.sum()) * landmark.posterior())


def entropy(probabilities: Floats) -> float:
    """In bits. Whatever the probabilities leave over counts as one more outcome (eq. 15 of Deits et al. 2013)."""
    shares = np.append(probabilities, 1 - probabilities.sum())
    shares = shares[shares > 1e-12]
    return float(-(shares * np.log2(shares)).sum())
