"""Moves weights along gradients: adaptive steps (AdaGrad), a pull to where they began, and limits on their signs."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from whichone.grounding.inference.model import fixed_names, priors

CALIBRATED = "doubt."
"""The family that is fitted afterwards, by calibration."""

_RATE = 1.0
_LONGEST_GRADIENT = 4.0
"""For one case, measured in spreads."""
_OPEN_SPREADS = {"pair": 2.0, "verb": 0.6}
_OPEN_SPREAD = 0.35
_SHARED, _PER_SETTING = 0.12, 0.28
"""A setting's own addition moves more freely, so that one corpus's habits stay out of other kinds of world."""


def spread(name: str, prior: Mapping[str, float]) -> float:
    """The standard deviation of a weight's Gaussian prior. It is 0 for one that fitting leaves alone."""
    if ":" in name:
        return _OPEN_SPREADS.get(name.partition(":")[0], _OPEN_SPREAD)
    general, _, setting = name.partition("@")
    if general in fixed_names() or general.startswith(CALIBRATED) or general not in prior:
        return 0.0
    return (_PER_SETTING if setting else _SHARED) * (1 + min(abs(prior[general]), 4.0) / 2)


def signs(prior: Mapping[str, float]) -> dict[str, float]:
    """1 for a fault, which must not turn into a reward; -1 for a log fit or floor, which must not pass 0; else 0.

    A weight keeps the sign of its prior. One that starts at 0 takes that of its family, if the family has just one.
    """
    general = {name: value for name, value in prior.items() if "@" not in name}
    families: dict[str, set[float]] = defaultdict(set)
    for name, value in general.items():
        families[name.partition(".")[0]].update([math.copysign(1.0, value)] if value else [])
    return {
        name: math.copysign(1.0, value) if value else sum(families[name.partition(".")[0]])
        for name, value in general.items()
    }


class Optimiser:
    """Holds the weights while they are fitted."""

    def __init__(self, start: Mapping[str, float]) -> None:
        self.values = dict(start)
        self._start, self._prior = dict(start), priors()
        self._signs = signs(self._prior)
        self._squares: dict[str, float] = {}
        self._sums: dict[str, float] = defaultdict(float)
        self._averaged = 0

    def step(self, gradients: Iterable[Mapping[str, float]], share: float) -> None:
        """Takes the gradients of a batch of cases, which is this share of all."""
        total: dict[str, float] = defaultdict(float)
        for gradient in gradients:
            # Rounding keeps the order of floating-point sums, which varies between processes, out of the result.
            scaled = {name: round(slope * spread(name, self._prior), 7) for name, slope in sorted(gradient.items())}
            clip = _LONGEST_GRADIENT / max(math.hypot(*scaled.values()), _LONGEST_GRADIENT)
            for name, slope in scaled.items():
                if slope:
                    total[name] += slope * clip
        for name, slope in total.items():
            self._squares[name] = self._squares.get(name, 1.0) + slope**2
        for name, squares in self._squares.items():
            rate, start = _RATE / math.sqrt(squares), self._start.get(name, 0.0)
            moved = self.values.get(name, 0.0) - start + rate * total.get(name, 0.0) * spread(name, self._prior)
            self.values[name] = start + moved / (1 + rate * share)
        self._keep_signs()

    def note(self) -> None:
        """Adds the present weights to the average."""
        self._averaged += 1
        for name in self._squares:
            self._sums[name] += self.values[name] - self._start.get(name, 0.0)

    def average(self) -> dict[str, float]:
        """The mean of the noted weights, which is steadier than the last."""
        return self._start | {name: self._start.get(name, 0.0) + s / self._averaged for name, s in self._sums.items()}

    def _keep_signs(self) -> None:
        for name in self._squares:
            if self.values[name] * self._signs.get(name, 0.0) < 0:
                self.values[name] = 0.0
        for name in [name for name in self.values if "@" in name]:
            general = name.partition("@")[0]
            begun = self._prior.get(general, 0.0) + self._prior.get(name, 0.0)
            sign = math.copysign(1.0, begun) if begun else self._signs.get(general, 0.0)
            if (self.values.get(general, 0.0) + self.values[name]) * sign < 0:
                self.values[name] = -self.values[general]
                self._squares.setdefault(name, 1.0)
