"""Arithmetic on log scores that can be differentiated.

Inference is written once, on `Score`s. Given plain weights they are floats and arrays, at no extra cost. Given
`Traced` weights, the same code records what it did, and `gradient` runs the record backwards.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]
Score = Any
"""A float, an array of floats, or a `Traced` one of either."""

NEVER = -40.0
"""The log score of what cannot be. It is finite so that sums and gradients stay so."""

_LONG = 100
"""From this many elements, NumPy's vectorised `exp` beats its `logaddexp`."""
_Pull = Callable[[Any], Any]
_ORDER = count()


class Traced:
    """A value, and how a change in it is passed back to each value that it was computed from."""

    __array_ufunc__ = None
    __slots__ = ("inputs", "name", "order", "value")

    def __init__(self, value: Any, inputs: Iterable[tuple[Score, _Pull]] = (), name: str = "") -> None:
        self.value, self.name, self.order = value, name, next(_ORDER)
        self.inputs = [(source, pull) for source, pull in inputs if isinstance(source, Traced)]

    def __add__(self, other: Score) -> "Traced":
        return Traced(self.value + plain(other), ((self, _same), (other, _same)))

    def __mul__(self, other: Score) -> "Traced":
        factor = plain(other)
        return Traced(self.value * factor, ((self, lambda g: g * factor), (other, lambda g: g * self.value)))

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: float) -> "Traced":
        return self * (1 / other)

    def __neg__(self) -> "Traced":
        return self * -1.0

    def __sub__(self, other: Score) -> "Traced":
        return self.__add__(-other)

    def __rsub__(self, other: Score) -> "Traced":
        return (-self).__add__(other)

    def __getitem__(self, index: Any) -> "Traced":
        def pull(change: Any) -> Floats:
            spread = np.zeros(np.shape(self.value))
            np.add.at(spread, index, change)
            return spread

        return Traced(np.asarray(self.value)[index], ((self, pull),))


def _same(change: Any) -> Any:
    return change


def plain(score: Score) -> Any:
    """The float or array itself."""
    return score.value if type(score) is Traced else score


def log_add(one: Score, other: Score) -> Score:
    """log(exp(one) + exp(other))"""
    if type(one) is not Traced and type(other) is not Traced:
        return np.logaddexp(one, other)
    total = np.logaddexp(plain(one), plain(other))
    share = np.exp(plain(one) - total)
    return Traced(total, ((one, lambda g: g * share), (other, lambda g: g * (1 - share))))


def floored(score: Score, floor: Score) -> Score:
    """`log_add` of a vector and a scalar. The floor rules out underflow, so plain exponentials do, and are faster."""
    if type(score) is Traced or type(floor) is Traced:
        return log_add(score, floor)
    return np.log(np.exp(score) + math.exp(floor))


def log_sum(score: Score, axis: int = -1) -> Score:
    """The log of the sum of the exponentials along an axis."""
    values = plain(score)
    if np.size(values) < _LONG:
        total = np.logaddexp.reduce(values, axis, initial=NEVER)
    else:
        total = np.log(np.exp(values).sum(axis) + math.exp(NEVER))
    if type(score) is not Traced:
        return total
    shares = np.exp(score.value - np.expand_dims(total, axis))
    return Traced(total, ((score, lambda g: np.expand_dims(g, axis) * shares),))


def log_sigmoid(score: Score) -> Score:
    """The log of the probability that has these log odds."""
    return -log_add(0.0, -score)


def larger(one: Score, other: Score) -> Score:
    """The elementwise maximum."""
    if type(one) is not Traced and type(other) is not Traced:
        return np.maximum(one, other)
    return choose(plain(one) >= plain(other), one, other)


def choose(condition: Any, one: Score, other: Score) -> Score:
    """`one` where the condition holds, and `other` elsewhere."""
    chosen = np.where(condition, plain(one), plain(other))
    if type(one) is not Traced and type(other) is not Traced:
        return chosen
    return Traced(chosen, ((one, lambda g: g * condition), (other, lambda g: g * np.logical_not(condition))))


def stack(scores: Sequence[Score]) -> Score:
    """Scores of one shape, along a new first axis."""
    stacked = np.array([plain(score) for score in scores])
    if not any(type(score) is Traced for score in scores):
        return stacked
    return Traced(stacked, [(score, _taker(index)) for index, score in enumerate(scores)])


def _taker(index: int) -> _Pull:
    return lambda change: change[index]


def raised(base: Score, rows: Rows, values: Score) -> Score:
    """`base` (N,), with each of the distinct `rows` raised to its value if that is higher."""
    result = plain(base).copy()
    result[rows] = np.maximum(result[rows], plain(values))
    if type(base) is not Traced and type(values) is not Traced:
        return result
    kept = result == plain(base)
    return Traced(result, ((base, lambda g: g * kept), (values, lambda g: (g * ~kept)[rows])))


def best_first(scores: Floats | Sequence[float]) -> Rows:
    """The indices from the highest score down. Scores that differ only by rounding keep their order."""
    return np.rint(np.multiply(scores, -1e9)).argsort(kind="stable")


def each(score: Score, indices: Rows) -> list[Score]:
    """The chosen elements of a vector, as scalars."""
    return [score[index] for index in indices] if type(score) is Traced else list(score[indices].tolist())


def gradient(seeds: Iterable[tuple[Score, float]]) -> dict[str, float]:
    """The gradient of the sum of each scalar score times its seed, by the name of each weight."""
    changes: dict[Traced, Any] = {}
    for score, seed in seeds:
        if type(score) is Traced:
            changes[score] = changes.get(score, 0.0) + seed
    found: dict[str, float] = {}
    for node in sorted(_ancestry(changes), key=lambda node: -node.order):
        change = changes.pop(node)
        if node.name:
            found[node.name] = found.get(node.name, 0.0) + float(change)
        for source, pull in node.inputs:
            changes[source] = changes.get(source, 0.0) + _summed_to(np.shape(source.value), pull(change))
    return found


def _ancestry(nodes: Iterable[Traced]) -> set[Traced]:
    seen, waiting = set(nodes), list(nodes)
    while waiting:
        for source, _ in waiting.pop().inputs:
            if source not in seen:
                seen.add(source)
                waiting.append(source)
    return seen


def _summed_to(shape: tuple[int, ...], change: Any) -> Any:
    """Undoes broadcasting."""
    if np.shape(change) == shape:
        return change
    change = np.sum(change, axis=tuple(range(np.ndim(change) - len(shape))))
    return np.sum(change, axis=tuple(axis for axis, size in enumerate(shape) if size == 1), keepdims=bool(shape))
