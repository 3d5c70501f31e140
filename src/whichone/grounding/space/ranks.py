"""Factors that compare a candidate with its rivals: "leftmost", "the small one", "second from the door"."""

import numpy as np

from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import Floats, Score, choose, log_add, log_sum, stack
from whichone.grounding.space import shapes, spatial
from whichone.grounding.space.scene import Scene
from whichone.grounding.space.shapes import Pairs, Shapes, clip
from whichone.grounding.space.views import DIRECTIONS, Viewpoints
from whichone.meaning.forms import Relation

_MOST_RIVALS = 48
_LEADERS = 10
"""Among more rivals than `_MOST_RIVALS`, only this many beyond the rank count. The fault is at its cap by then."""
_ROW_GAP = 0.6
"""In sizes, the least step in depth from one row to the next."""
_SEEN = 0.1
"""The least difference that settles a comparison, in the units of `spatial.measure` or in sizes."""
ROW = "row"
"""What is `said` of a rank that a whole row of things holds: "in the back row"."""
RANKING = DIRECTIONS | spatial.MEASURES | {"closest", "farthest", "nth", "dark", "light", "medium"}


def membership(score: Floats) -> Floats:
    """How far each candidate counts as one of the class that the other words pick out."""
    return clip(1.6 * np.exp(score - score.max()) - 0.1)


def rank_faults(values: Floats, members: Floats, rank: int, is_row: bool = False) -> spatial.Faults:
    """Faults (..., C) of holding a rank by `values` (..., C), highest first. A rank below 0 counts from the last."""
    values, place = (-values, -rank) if rank < 0 else (values, max(rank, 1))
    if is_row:
        depths = np.sort(values[..., members > 0.3])[..., None, :]
        gaps = np.diff(depths)
        before = ((gaps > _ROW_GAP) & (depths[..., 1:] - gaps / 2 > values[..., None])).sum(-1)
        return dict.fromkeys(("rank", "margin"), clip(np.abs(before - (place - 1.0)), 2.0) ** 0.75)
    rivals = np.flatnonzero(members)
    ahead_of, weights = values[..., rivals], members[rivals]
    if len(rivals) > _MOST_RIVALS + place:
        leading = np.argpartition(100 * (weights < 0.5) - ahead_of, _LEADERS + place)[..., : _LEADERS + place]
        ahead_of, weights = np.take_along_axis(ahead_of, leading, -1), weights[leading][..., None, :]
    lead = ahead_of[..., None, :] - values[..., None]
    ahead = (clip(lead / _SEEN + 0.2) * weights).sum(-1) - 0.2 * members
    faults = {"rank": clip(np.abs(ahead - (place - 1)), 2.0) ** 0.75}
    if place == 1:
        faults["margin"] = np.log1p((np.maximum(lead, 0.0) * weights).max(-1, initial=0.0))
    return faults


class Ranker:
    """Scores the relations that have no landmark, for the candidates `figures` (FIELDS, C)."""

    def __init__(self, scene: Scene, weights: Weights, views: Viewpoints, figures: Floats, members: Floats) -> None:
        self._scene, self._weights, self._views = scene, weights, views
        self._table, self._figures = figures, Shapes(*figures)
        self._placed = self._figures.frame == 0
        self._members = members * self._placed
        total = self._members.sum() + 1e-9
        self._centre = complex(self._members @ self._figures.x, self._members @ self._figures.y) / total
        self._size = float(self._members @ self._figures.size) / total

    def score(self, relation: Relation, moved: int | None) -> Score:
        """(C,) log fits. `moved` is the thing that is being moved, from which "nearest" may be measured."""
        name = relation.name
        if name in ("dark", "light"):
            return self._shade(relation)
        if not self._members.any():
            return self._weights["unknowable.rank"] + np.zeros(len(self._placed))
        if name in DIRECTIONS:
            fit = self._direction(relation)
        elif name in ("closest", "farthest"):
            fit = self._distance(relation, moved)
        elif name == "nth":
            orders = ("left", "right", "closest")
            fits = [self.score(relation._replace(name=n), moved) + self._weights[f"nth.{n}"] for n in orders]
            fit = log_sum(stack(fits), 0)
        elif name == "medium":
            sizes = spatial.measure("big", self._figures)
            fit = self._ranked("size", -np.abs(sizes - np.average(sizes, weights=self._members)), 1)
        else:
            fit = self._measure(relation)
        return choose(self._placed, fit, self._weights["unknowable.rank"])

    def middle(self) -> Score:
        """(C,) being the middle one of the class."""
        distance = np.abs(self._figures.x + 1j * self._figures.y - self._centre)
        if self._scene.grid is None and self._members.any() and self._is_column():
            distance = np.abs(self._figures.z - np.average(self._figures.z, weights=self._members))
        too_few = self._weights["middlemost.few"] * max(0.0, min(1.0, 2.7 - self._members.sum()))
        return self._ranked("middlemost", -distance / (self._size or 1.0), 1) - too_few

    def _is_column(self) -> bool:
        """Whether the class is spread more in height than in the plane."""
        x, y, z = np.ptp(self._table[: shapes.HALF_X, self._members >= 0.5 * self._members.max()], axis=1)
        return bool(z > np.hypot(x, y))

    def outermost(self) -> Score:
        """(C,) being at an end of the class."""
        distance = np.abs(self._figures.x + 1j * self._figures.y - self._centre) / (self._size or 1.0)
        return -self._weights["outermost.inset"] * (1 - clip(distance / ((distance * self._members).max() + 1e-9)))

    def alone(self) -> Score:
        """(C,) standing apart from the nearest other of the class, and in no stack."""
        scene, rows = self._scene, self._figures.row.astype(np.intp)
        if not self._members.any():
            return self._weights["unknowable.rank"] + np.zeros(len(rows))
        rivals = np.flatnonzero(self._members > 0.3)
        pairs = Pairs(self._table[:, :, None], self._table[:, rivals[scene.neighbours(self._table, rows[rivals])]])
        gaps = np.where(pairs.figure.row == pairs.landmark.row, 50.0, pairs.gap / pairs.scale)
        apart = np.log1p(gaps.min(1, initial=50.0))
        stacked = (scene.support[rows] >= 0) | (scene.load[rows] >= 0)
        return self._ranked("alone", apart, 1) - self._weights["alone.stacked"] * stacked

    def _ranked(self, group: str, values: Floats, rank: int) -> Score:
        return spatial.weigh(self._weights, group, rank_faults(values, self._members, rank))

    def _measure(self, relation: Relation) -> Score:
        group = "size" if not relation.rank else "most"
        fit = self._ranked(group, self._heights(relation.name), relation.rank)
        if relation.name == "short":
            by_length = self._ranked(group, -spatial.measure("long", self._figures), relation.rank)
            fit = log_add(fit, by_length + self._weights["size.short_in_length"])
        return fit

    def _heights(self, name: str) -> Floats:
        """On a grid, the top block stands for its stack, whose size is its height."""
        own, is_member = spatial.measure(name, self._figures), self._members > 0.3
        is_of_stacks = self._scene.grid is not None and name in ("tall", "short", "big", "small")
        if is_of_stacks and is_member.any() and np.ptp(own[is_member]) < _SEEN:
            levels: Floats = self._figures.top / self._size
            return -levels if name in spatial.OPPOSITES else levels
        return own

    def _shade(self, relation: Relation) -> Score:
        rows = self._figures.row.astype(np.intp)
        scale = 4 if relation.name == "light" else -4
        brightness = np.append(self._scene.world.rgb.mean(1), [np.nan] * 3)[rows] * scale
        if np.isnan(brightness).all():
            return self._weights["unknowable.rank"] + np.zeros(len(rows))
        return self._ranked("most", np.nan_to_num(brightness, nan=-5.0), relation.rank)

    def _distance(self, relation: Relation, moved: int | None) -> Score:
        scene = self._scene
        named = {"robot": scene.robot, "speaker": scene.speaker, "moved": moved}
        origins = {name: row for name, row in named.items() if row is not None and scene.is_placed(row)}
        if not origins:
            return self._weights["unknowable.rank"] + np.zeros(len(self._placed))
        x, y = scene.table[: shapes.Z, list(origins.values()), None]
        distance = np.hypot(self._figures.x - x, self._figures.y - y) / self._size
        prior = stack([self._weights[f"origin.{name}"] for name in origins])
        fit = self._ranked("closest", distance if relation.name == "farthest" else -distance, relation.rank)
        return log_sum(fit + (prior - log_sum(prior))[:, None], 0)

    def _direction(self, relation: Relation) -> Score:
        figures = self._figures
        fronts = figures.facing[self._members > 0.5]
        front = fronts[:1] if len(fronts) and np.ptp(fronts) < 0.3 else None
        axes = self._views.axes(relation.name, relation.view, np.array([self._centre]), front, relation.said == ROW)
        offset = figures.x + 1j * figures.y - axes.origin
        along = offset.real * axes.x + offset.imag * axes.y
        faults = rank_faults(along / self._size, self._members, relation.rank, relation.said == ROW)
        if relation.rank or relation.way == "from":
            fit = spatial.weigh(self._weights, "most", faults)
        else:
            faults["side"] = clip(0.3 - 2 * along / (np.abs(offset) + self._size))
            fit = spatial.weigh(self._weights, "own_side" if relation.view else "side", faults)
        fit = log_sum(fit + axes.prior[:, None], 0)
        if relation.name in ("top", "bottom"):
            levels = spatial.measure("high" if relation.name == "top" else "low", figures)
            upright = self._ranked("most", levels, relation.rank)
            heights = figures.z[self._members > 0.3]
            is_level = not len(heights) or np.ptp(heights) < _SEEN * self._size
            fit = fit if is_level else log_add(fit + self._weights["top.level"], upright + self._weights["top.upright"])
        return fit
