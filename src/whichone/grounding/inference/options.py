"""The scored values of one role."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.plans import Spot, Value
from whichone.grounding.inference.evidence import Pick
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.scores import (
    NEVER,
    Floats,
    Rows,
    Score,
    best_first,
    each,
    log_add,
    log_sum,
    plain,
    stack,
)

MOST_OPTIONS = 10
_MOST_CONSIDERED = 40
_GOOD = -2.5
"""With a worse fit, some words were not understood, and they may have said which one."""
_AS_WELL = 1.5
_ANY_SIDE, _ANY_PART = ("near", "on", "in"), ("edge", "end", "middle", "between")


class Option(NamedTuple):
    """One value of a role."""

    value: Value
    score: Score
    variable: Variable | None = None
    candidate: int = -1
    """The value's place among the variable's candidates."""


@dataclass(eq=False)
class Options:
    """A role's likeliest values, best first. The value None holds all the rest, and its not being in the world."""

    options: list[Option]
    misfit: float = 0.0
    """How badly even the best value fits the words."""
    mass: float = field(init=False)

    def __post_init__(self) -> None:
        self.options.sort(key=lambda option: -plain(option.score))
        self.mass = float(np.logaddexp.reduce([plain(option.score) for option in self.options]))


def leading(score: Score, reach: float, wanted: Rows | None = None) -> tuple[Rows, list[Score], Score]:
    """The indices and scores of the candidates within `reach` of the best, or `wanted`; and the rest's sum."""
    values: Floats = plain(score)
    close = np.flatnonzero(values > max(values.max() - reach, NEVER + 10))
    close = close[best_first(values[close])[:_MOST_CONSIDERED]]
    if wanted is not None and len(wanted):
        close = np.concatenate([close, np.setdiff1d(wanted, close)])
    others = np.zeros(len(values))
    others[close] = NEVER
    return close, each(score, close), log_sum(score + others)


def pooled(options: Iterable[Option]) -> list[Option]:
    """Each value once, with the scores of its repeats added."""
    by_value: dict[Value, Option] = {}
    for option in options:
        known = by_value.get(option.value)
        by_value[option.value] = known._replace(score=log_add(known.score, option.score)) if known else option
    return list(by_value.values())


def sharpened(options: list[Option], total: Score, power: Score) -> list[Option]:
    """The options with their odds raised to a power, and the same `total`."""
    scores = [option.score * power for option in options]
    shift = total - log_sum(stack(scores))
    return [option._replace(score=score + shift) for option, score in zip(options, scores, strict=True)]


def answered(options: list[Option], picks: Sequence[Pick], unlisted: Score) -> list[Option]:
    """Multiplies the answers in. A value that was picked but is no option becomes one, with the score `unlisted`."""
    for pick in picks:
        for value, likelihood in pick.likelihoods:
            if likelihood > pick.otherwise and not any(pick.is_for(value, option.value) for option in options):
                options = [*options, Option(value, unlisted)]
    for pick in picks:
        options = [option._replace(score=option.score + math.log(pick.of(option.value))) for option in options]
    return options


def any_of(options: list[Option]) -> list[Option]:
    """Where any value that fits will do, the best stands for all that fit about as well."""
    known = sorted((option for option in options if option.value is not None), key=lambda o: -plain(o.score))
    alike = [option for option in known if plain(option.score) > plain(known[0].score) - _AS_WELL]
    if len(alike) < 2 or _by_words(known[0]) < _GOOD:
        return options
    merged = alike[0]._replace(score=log_sum(stack([option.score for option in alike])))
    return [merged, *known[len(alike) :], *(option for option in options if option.value is None)]


def _by_words(option: Option) -> float:
    """The option's score, as far as it is owed to words that were understood."""
    variable = option.variable
    shift = (variable.by_words() - plain(variable.score))[option.candidate] if variable else 0.0
    return float(plain(option.score) + shift)


def any_side(options: list[Option]) -> list[Option]:
    """ "Next to the drum" is satisfied on any side of it, and "at the edge" wherever that fits about as well, so the
    best such spot stands for all."""
    best: dict[tuple[object, ...], Option] = {}

    def standing_for(option: Option) -> Value:
        spot = option.value
        if not isinstance(spot, Spot) or spot.relation not in (*_ANY_SIDE, *_ANY_PART):
            return spot
        is_part = spot.relation in _ANY_PART
        first = best.setdefault((spot.landmarks, is_part and spot.relation), option)
        return spot if is_part and plain(option.score) < plain(first.score) - _AS_WELL else first.value

    ordered = sorted(options, key=lambda option: -plain(option.score))
    return pooled(option._replace(value=standing_for(option)) for option in ordered)


def trimmed(options: list[Option], shift: Score, misfit: float, most: int = MOST_OPTIONS) -> Options:
    """The best options, each with `shift` added to its score. The rest join None."""
    ordered = sorted(options, key=lambda option: -plain(option.score))
    kept = [option for option in ordered if option.value is not None][:most]
    rest = [option.score for option in ordered if option.value is None or not any(option is k for k in kept)]
    variable = next((option.variable for option in ordered if option.value is None), None)
    kept += [Option(None, log_sum(stack(rest)), variable)] if rest else []
    return Options([option._replace(score=option.score + shift) for option in kept], misfit)
