"""Colour words against named and measured colours, and against stacks of coloured things."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import NEVER, Floats, Mask, Score, choose, larger, plain, raised
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon.colours import colour_name, named_fit, rgb_fit

_RIVAL = 1.5
"""An entity whose other words fit within this of the best is one of the class."""


class Colouring:
    """All scores are (count + 3,), and `so_far` is the fit of the phrase's other words. `as_label` fits any word."""

    def __init__(self, scene: Scene, weights: Weights, as_label: Callable[[str], Score]) -> None:
        self._scene, self._weights, self._as_label = scene, weights, as_label

    @lazy
    def is_named(self) -> Mask:
        """Which entities have a colour that the world names."""
        named = np.zeros(self._scene.count + 3, np.bool_)
        for _, rows in self._scene.index.colours:
            named[rows] = True
        return named

    def colour(self, word: str, so_far: Floats) -> Score:
        """A named colour must agree. A measured one is judged against the rivals'."""
        weights, rgb = self._weights, self._scene.world.rgb
        named = self._named(word, so_far)
        is_rivalled = (plain(named) + so_far).max() > so_far.max() - _RIVAL
        rest = choose(
            self.is_named, weights["colour.other"], weights["colour.unknown"] + weights["colour.rivalled"] * is_rivalled
        )
        measured = np.append(~np.isnan(rgb[:, 0]), [False] * 3) & ~self.is_named
        if measured.any():
            fit = np.zeros(len(so_far))
            fit[measured] = np.maximum(rgb_fit(colour_name(word) or word, rgb[measured[:-3]]), -12.0)
            rivals = measured & (so_far >= so_far[measured].max() - _RIVAL)
            behind = np.maximum(fit[rivals].max() - fit, 0.0)
            rest = choose(measured, weights["colour.fit"] * fit - weights["colour.behind"] * np.log1p(behind), rest)
        return larger(named, rest)

    def _named(self, word: str, so_far: Floats) -> Score:
        """A loose name, such as "blue" for cyan, is unlikely where one of the class has the very colour."""
        said, fit = colour_name(word) or word, self._as_label(word)
        fit = choose(self.is_named & (plain(fit) < 0) | (plain(fit) < -2.0), NEVER, fit)
        alike = [(fits, rows) for actual, rows in self._scene.index.colours if (fits := named_fit(said, actual))]
        least = so_far.max() - _RIVAL if len(alike) > 1 else NEVER
        best = max((likeness for likeness, rows in alike if so_far[rows].max() > least), default=0.0)
        for likeness, rows in alike:
            rivalled = self._weights["colour.rivalled"] * (likeness < best - 0.1)
            fit = raised(fit, rows, self._weights["colour.likeness"] * math.log(likeness) + rivalled)
        return fit

    def stack(self, colours: Sequence[str], so_far: Floats, is_tower: bool) -> Score:
        """Each object stands for the stack that it tops, with or without the one above it."""
        scene, weights = self._scene, self._weights
        fitting = [set(np.flatnonzero(plain(self._named(colour, so_far)) > -2.5).tolist()) for colour in colours]
        support, load = scene.support.tolist(), scene.load.tolist()
        faults = np.full((len(so_far), 4), 3.0)
        for row in scene.solids.tolist():
            column = [row]
            while support[column[-1]] >= 0:
                column.append(support[column[-1]])
            wholes = [column, [load[row], *column]] if load[row] >= 0 else [column]
            faults[row] = min((_stack_faults(whole, fitting) for whole in wholes), key=sum)
        lacking, extra, low, disorder = faults.T
        wrong = (
            weights["stack.lacking"] * lacking + weights["stack.extra"] * extra + weights["stack.disorder"] * disorder
        )
        return -wrong - weights["stack.single"] * low * (1.0 if is_tower else 0.5)


def _stack_faults(members: list[int], colours: list[set[int]]) -> tuple[int, int, bool, bool]:
    """The colours that a stack lacks, its members of no said colour, being one high, and having another order."""
    lacking = sum(colour.isdisjoint(members) for colour in colours)
    extra = len(set(members).difference(*colours)) if colours else 0
    orders = (members, members[::-1]) if len(members) == len(colours) else ()
    in_order = len(colours) < 2 or any(all(map(set.__contains__, colours, order)) for order in orders)
    return lacking, min(extra, 2), len(members) < 2, not in_order
