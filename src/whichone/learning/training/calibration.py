"""Fits the `doubt.*` weights, so that a guess is right as often as its probability says."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.inference.model import Model, Traits, Weights, fixed_names
from whichone.grounding.inference.scores import NEVER, Floats, Rows, Traced, gradient, plain
from whichone.learning.training.cases import Case, Corpus
from whichone.learning.training.optimiser import CALIBRATED
from whichone.learning.training.workers import Workers

_SHARED_SPREAD, _TRAIT_SPREAD = 0.25, 0.5
_MOST_LOST = 0.2
_BIAS = f"{CALIBRATED}bias"
_LEFT_ALONE = frozenset({f"{CALIBRATED}misfit"})
"""A newly learned word also shows as a misfit, and first guesses at a corpus say nothing about those."""


class FirstGuess(NamedTuple):
    """A guess, and all that its probability depends on.

    The log odds of misunderstanding are log(exp(`linear`) + exp(`rest`)), and only `linear` has the weights in it.
    """

    is_right: bool
    share: float
    """The guess's probability if the command was understood."""
    features: dict[str, float]
    linear: float
    rest: float

    @property
    def probability(self) -> float:
        """The guess's, as a reply gives it."""
        return self.share / (1 + math.exp(self.linear) + math.exp(self.rest))


class DoubtTracingModel(Model):
    """A model of which only the `doubt.*` weights record their use."""

    def weights(self, traits: Traits) -> Weights:
        found = dict(super().weights(traits))
        for name in [name for name in found if name.startswith(CALIBRATED)]:
            found[name] = Traced(found[name], name=name) + sum(
                Traced(0.0, name=f"{name}@{trait}") * share for trait, share in traits
            )
        return found


def attempt(corpus: Corpus, case: Case, model: DoubtTracingModel) -> FirstGuess | None:
    """The first guess at a case, if there is one."""
    grounder = corpus.grounder(case, model)
    belief = grounder.believe(grounder.hear(case.text))
    if (guess := belief.guess) is None:
        return None
    is_right = corpus.judge(case).same_plan([step.to_dict() for step in guess.steps], case.steps)
    slopes, odds = gradient([(belief.doubt, 1.0)]), float(plain(belief.doubt))
    part = slopes[_BIAS]
    features = {name: slope / part for name, slope in slopes.items() if slope}
    rest = odds + math.log1p(-part) if part < 1 - 1e-12 else NEVER
    return FirstGuess(
        is_right, belief.probability(guess) / (1 - belief.misunderstood), features, odds + math.log(part), rest
    )


def first_guesses(corpus: Corpus, model: Model, jobs: int = 1) -> list[tuple[float, bool]]:
    """For each case that has steps, the probability of the first guess and whether it is right."""
    draws = [(0, index) for index, case in enumerate(corpus.cases) if case.steps]
    with Workers([corpus], jobs) as workers:
        attempts = workers.map(attempt, DoubtTracingModel, model.values, draws)
    return [(each.probability, each.is_right) if each else (0.0, False) for each in attempts]


def calibrated(values: Mapping[str, float], attempts: Sequence[FirstGuess]) -> dict[str, float]:
    """The weights, with those of doubt moved to make the attempts' successes and failures likeliest."""
    from scipy.optimize import minimize

    kept = fixed_names() | _LEFT_ALONE
    names = sorted({name for each in attempts for name in each.features if name.partition("@")[0] not in kept})
    if not names:
        return dict(values)
    features = np.array([[each.features.get(name, 0.0) for name in names] for each in attempts])
    right, share, linear, rest = np.array([(a.is_right, a.share, a.linear, a.rest) for a in attempts]).T
    spreads = np.array([(_TRAIT_SPREAD if "@" in name else _SHARED_SPREAD) for name in names])

    def loss(changes: Floats) -> float:
        odds = np.logaddexp(linear + features @ changes, rest)
        chance = np.clip(share * np.exp(-np.logaddexp(0.0, odds)), 1e-9, 1 - 1e-9)
        return float(((changes / spreads) ** 2).sum() / 2 - np.log(np.where(right, chance, 1 - chance)).sum())

    limits = [(None if name.startswith(_BIAS) else _least_change(name, values), None) for name in names]
    changes = minimize(loss, np.zeros(len(names)), method="L-BFGS-B", bounds=limits).x.round(3)
    return dict(values) | {name: values.get(name, 0.0) + float(c) for name, c in zip(names, changes, strict=True)}


def calibration_error(guesses: Sequence[tuple[float, bool]]) -> float:
    """From (probability, is right): the mean gap between the two, over ten bins of equal width."""
    probability, right = np.array(guesses, np.float64).T
    return float(np.abs(np.bincount(bins_of(probability), probability - right)).sum() / len(guesses))


def bins_of(probabilities: Floats) -> Rows:
    """The tenth, from 0 to 9, in which each probability lies."""
    return np.minimum(probabilities * 10, 9).astype(np.intp)


def _least_change(name: str, values: Mapping[str, float]) -> float:
    """A sign of trouble, such as words left out, guards against more than any cases show. It may lose little."""
    general = name.partition("@")[0]
    own = [values.get(general, 0.0) + value for other, value in values.items() if other.startswith(f"{general}@")]
    return -_MOST_LOST * max(0.0, min([values.get(general, 0.0), *own]))
