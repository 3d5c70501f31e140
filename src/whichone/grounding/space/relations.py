"""Factors between a figure and its landmarks, from geometry and from the world's own relations."""

from collections.abc import Sequence

import numpy as np

from whichone.grounding.inference.graph import Link, Variable, send
from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import (
    NEVER,
    Floats,
    Mask,
    Rows,
    Score,
    best_first,
    choose,
    larger,
    log_add,
    log_sum,
    plain,
)
from whichone.grounding.space import shapes, spatial
from whichone.grounding.space.ranks import ROW, rank_faults
from whichone.grounding.space.scene import Scene
from whichone.grounding.space.shapes import Pairs, Shapes
from whichone.grounding.space.views import DIRECTIONS, Viewpoints
from whichone.meaning.forms import Relation
from whichone.world import OBJECT, PERSON, PLACE

_BY_LINKS = frozenset({"of", "in", "at", "on", "near", "with", "holding", "under", "hosting", "linked"})
"""Relations that an attribute such as `room` or `owner` can settle."""
_RELATIVE = frozenset({"near", "touching", "with", "corner", "at"})
"""Relations for which it counts to hold better than the rivals do."""
_ON_ONE_STOREY = frozenset({"in", "on", "at", "with", "near", "corner", "edge", "end", "middle"})
_MOST_ENDS, _MOST_FLOORS = 10, 4
_MOST_ORIGINS = 24
_LOWEST_CEILING = 1.9
"""In metres. A lower place, such as a counter, has things on top of it and not on a floor above."""


class Relater:
    """Scores relations in one scene. Figures are (FIELDS, C) tables, of entities or of spots."""

    def __init__(self, scene: Scene, weights: Weights, views: Viewpoints) -> None:
        self._scene, self._weights, self._views = scene, weights, views

    def message(
        self, relation: Relation, figures: Floats, members: Floats, landmarks: Sequence[Variable], is_goal: bool = False
    ) -> tuple[Score, list[Link]]:
        """(C,) the log fit of each figure, with the landmarks summed out. It takes no notice of negation."""
        chosen = [self.likely(landmark) for landmark in landmarks]
        family = self._family(relation, landmarks[0].rows[chosen[0][0]])
        floor = self._weights["floor.goal" if is_goal else f"floor.{family}"]
        unknown = max((missing for _, _, missing in chosen), key=plain)
        rest = log_add(floor, unknown + self._weights["landmark.unknown"])
        if not all(len(picks) for picks, _, _ in chosen):
            links = [Link(mark, np.empty((1, 0), np.intp), np.empty((figures.shape[1], 0)), 0.0) for mark in landmarks]
            return rest + np.zeros(figures.shape[1]), links
        if relation.name == "between":
            return self._between(figures, landmarks, rest)
        landmark, (picks, score, _) = landmarks[0], chosen[0]
        if family == "closest":
            near = best_first(plain(score))[None, :_MOST_ORIGINS]
        else:
            near = self._scene.neighbours(figures, landmark.rows[picks])
        fit = self.fit(relation, figures, members, landmark.rows[picks[near]])
        total, link = send(landmark, picks[near], fit + score[near], rest)
        return -larger(-total, 0.0), [link]

    def likely(self, landmark: Variable) -> tuple[Rows, Score, Score]:
        """The landmark's candidates that are worth trying, their scores against the best, and that of none."""
        score = plain(landmark.score)
        best = int(score.argmax())
        picks = np.flatnonzero(score > max(score[best] - 7.0, plain(landmark.missing) - 1.5))
        scale = log_add(landmark.score[best], landmark.missing)
        return picks, landmark.score[picks] - scale, landmark.missing - scale

    def _family(self, relation: Relation, landmarks: Rows) -> str:
        """Which floor the relation has. An attribute such as `owner` is surer than geometry, in any kind of world."""
        if relation.said == "implied":
            return "implied"
        links = self._scene.links.values() if relation.name in ("of", "in") and len(landmarks) else ()
        if any((targets == landmarks[0]).any() for targets in links):
            return "linked"
        if relation.name in ("closest", "farthest"):
            return "closest"
        return "direction" if relation.name in DIRECTIONS else "of" if relation.name == "of" else "relation"

    def fit(self, relation: Relation, figures: Floats, members: Floats, rows: Rows) -> Score:
        """(C, K) the factor for each figure and each landmark in `rows`, (1, K) or (C, K)."""
        pairs = Pairs(figures[:, :, None], self._scene.table[:, rows])
        if relation.name == "same":
            return (pairs.figure.row != rows) * NEVER
        comparable = pairs.comparable
        unknowable = self._weights["unknowable.of" if relation.name == "of" else "unknowable.relation"]
        if relation.name == "of":
            comparable = comparable & (self._scene.kinds[rows] != PERSON) & (rows != self._scene.speaker)
        fit = self._geometric(relation, pairs, members, rows) if comparable.any() else unknowable
        if relation.name == "hosting" and (comparable & (plain(fit) > -1) & (members[:, None] > 0.3)).any():
            unknowable = self._weights["denied"]  # A thing is in one place only.
        fit = choose(comparable, fit, unknowable)
        if relation.name in _BY_LINKS and (self._scene.links or self._scene.held is not None):
            fit = self._linked(relation, fit, pairs, rows, comparable, members)
        is_itself = pairs.figure.row == rows
        return choose(is_itself, self._weights["itself"] if relation.name in ("of", "with") else NEVER, fit)

    def _geometric(self, relation: Relation, pairs: Pairs, members: Floats, rows: Rows) -> Score:
        name, weights = "at" if relation.name in ("of", "linked") else relation.name, self._weights
        if name in DIRECTIONS:
            return self._direction(relation, pairs, members, rows)
        if name == "hosting":
            ways = (self._geometric(relation._replace(name=each), pairs, members, rows) for each in ("holding", "with"))
            return choose(pairs.figure.is_place > 0, *ways)
        if name in ("closest", "farthest"):
            height = pairs.upright_gap if self._scene.grid is None else 0.0  # On a board, height does not count.
            distance = (pairs.gap + pairs.outside + 0.25 * pairs.distance + height).T / 2
            values = distance / np.median(pairs.figure.size) * (1 if name == "farthest" else -1)
            rivals = members * ~np.isin(pairs.figure.row[:, 0], rows) if rows.size == 1 else members
            values = np.where((pairs.figure.row == rows).T | ~pairs.comparable.T, -1e3, values)
            ranked = rank_faults(values, rivals if rivals.any() else members, relation.rank, relation.said == ROW)
            faults = {key: fault.T for key, fault in ranked.items()}
            if name == "closest":
                faults["far"] = spatial.far(pairs)
            return spatial.weigh(weights, "closest", faults)
        if name in spatial.MEASURES:
            lead = spatial.measure(name, pairs.landmark) - spatial.measure(name, pairs.figure)
            return -weights["most.rank"] * shapes.clip(lead / 0.1 + 0.5)
        if name in spatial.CONVERSES:
            name, pairs = spatial.CONVERSES[name], pairs.swapped()
        name = name if name in spatial.RELATIONS else "near"
        faults = spatial.RELATIONS[name](pairs)
        if name == "in" and self._scene.world.irregular.any():
            faults["out"] = np.maximum(faults["out"], self._outside_outline(pairs))
        if name in _RELATIVE:
            faults["behind"] = _behind(faults["inset" if name == "corner" else "far"], pairs, members)
        fit = spatial.weigh(weights, name, faults)
        if name in _ON_ONE_STOREY and pairs.storeys.any():
            is_atop = (np.abs(pairs.hover) < 0.1 * pairs.scale) & (name != "in")
            atop = weights["storey.atop"] * (2 * pairs.landmark.half_z > _LOWEST_CEILING)
            fit = fit - pairs.storeys * choose(is_atop, atop, weights["storey.apart"])
        return fit

    def _outside_outline(self, pairs: Pairs) -> Mask:
        world = self._scene.world
        rows = np.clip(pairs.landmark.row.astype(np.intp), 0, len(world) - 1)
        inside = world.contains(rows, np.stack([pairs.figure.x, pairs.figure.y], -1))
        found: Mask = ~inside & world.irregular[rows] & (rows == pairs.landmark.row)
        return found

    def _direction(self, relation: Relation, pairs: Pairs, members: Floats, rows: Rows) -> Score:
        scene, mark = self._scene, pairs.landmark
        is_viewer = (rows == scene.robot) | (rows == scene.speaker)
        if is_viewer.all() and not np.isnan(mark.facing).any():
            turn = {"left": 1j, "right": -1j, "back": -1, "bottom": -1}.get(relation.name, 1) * np.exp(1j * mark.facing)
            faults = spatial.projective(pairs, turn.real, turn.imag)
            faults["behind"] = _behind(faults["far"], pairs, members * (faults["aside"].min(-1) < 1))
            return spatial.weigh(self._weights, "ahead", faults)
        axes = self._views.axes(relation.name, relation.view, mark.x + 1j * mark.y, mark.facing)
        faults = spatial.projective(pairs, axes.x, axes.y)
        faults["level"] = shapes.clip(pairs.upright_gap / pairs.scale + (np.abs(pairs.hover) < 1e-6) * 0.5)
        if scene.has("tabletop"):
            faults["bears"] = (scene.bearer[rows] == pairs.figure.row) * (pairs.figure.row >= 0) * 1.0
        return log_sum(spatial.weigh(self._weights, "direction", faults) + axes.prior[:, None, None], 0)

    def _linked(
        self, relation: Relation, fit: Score, pairs: Pairs, rows: Rows, comparable: Mask, members: Floats
    ) -> Score:
        """An attribute that names the landmark settles the relation; one that names another of its kind denies it."""
        scene = self._scene
        figure = pairs.figure.row.astype(np.intp)
        if relation.name in ("holding", "under", "hosting"):
            figure, rows = rows, figure
        holds = (figure == scene.held) & (rows == scene.robot) & (relation.name != "near")
        denied = np.zeros(holds.shape, np.bool_)
        if relation.name in ("of", "on", "in") and scene.held is not None:
            denied, comparable = denied | (rows == scene.robot), comparable & (rows != scene.robot)
            is_lifted = (figure == scene.held) & (scene.kinds[rows] == OBJECT) & (relation.name != "of")
            denied, comparable = denied | is_lifted, comparable & ~is_lifted
        links = (scene.situating if relation.name in ("in", "on", "at") else scene.links).values()
        for targets in links:
            target = targets[figure]
            holds = holds | (target == rows)
            if relation.name in ("of", "with", "linked", "near"):
                holds = holds | (targets[rows] == figure) & (figure >= 0)
            is_inner = (scene.kinds[rows] == PLACE) & (scene.kinds[target] != PERSON) & (target >= 0)
            for onward in links:
                holds = holds | (onward[target] == rows) & is_inner
            if (is_inner := is_inner & ~comparable).any():
                holds = holds | is_inner & scene.holds(np.minimum(rows, scene.count - 1), target)
            denied = denied | (target >= 0) & (scene.kinds[target] == scene.kinds[rows])
        for place in rows.ravel().tolist() if rows.size <= _MOST_FLOORS and relation.name in ("in", "on", "at") else ():
            if scene.kinds[place] == PLACE and not scene.is_placed(place) and (inside := scene.within(place)).any():
                holds = holds | (rows == place) & inside[figure] & (figure >= 0)
                denied = denied | (rows == place) & ~np.isnan(pairs.figure.frame) & (scene.kinds[inside] == PLACE).any()
        if relation.name == "linked":
            return np.where(holds, 0.0, NEVER)
        if relation.name in ("of", "in", "on") and scene.links:
            is_told = (holds & (members[:, None] > 0.3)).any(0) if relation.name == "of" else holds.any(0)
            denied = denied | is_told & (rows.shape[0] == 1) & (relation.name == "of" or scene.kinds[rows] == PLACE)
        return choose(holds, 0.0, choose(denied & ~comparable, self._weights["denied"], fit))

    def _between(self, figures: Floats, landmarks: Sequence[Variable], rest: Score) -> tuple[Score, list[Link]]:
        """One plural landmark gives both ends."""
        ends = []
        for landmark in (landmarks[0], landmarks[-1]):
            picks, score, _ = self.likely(landmark)
            best = best_first(plain(score))[None, :_MOST_ENDS]
            near = self._scene.neighbours(figures, landmark.rows[picks], 4) if len(picks) > _MOST_ENDS else best
            near = near if near.shape[1] <= _MOST_ENDS * 2 else best
            ends.append((landmark, picks[near], score[near], self._scene.table[:, landmark.rows[picks[near]]]))
        figure = Shapes(*figures[:, :, None, None])
        one, other = Shapes(*ends[0][3][:, :, :, None]), Shapes(*ends[1][3][:, :, None, :])
        fit = spatial.weigh(self._weights, "between", spatial.between(figure, one, other))
        fit = choose(
            (figure.frame == one.frame) & (one.frame == other.frame), fit, self._weights["unknowable.relation"]
        )
        distinct = (figure.row != one.row) & (figure.row != other.row) & (one.row != other.row)
        joint = choose(distinct, fit, NEVER) + ends[0][2][:, :, None] + ends[1][2][:, None, :]
        joint = joint - (np.log(2) if len(landmarks) == 1 else 0.0)
        total, first = send(ends[0][0], ends[0][1], log_sum(joint, 2), rest)
        second = send(ends[1][0], ends[1][1], log_sum(plain(joint), 1), rest)[1]
        return -larger(-total, 0.0), [first, second][: len(landmarks)]


def _behind(fault: Floats, pairs: Pairs, members: Floats) -> Floats:
    """(C, K) how much worse each figure does than the best of the class does with the same landmark."""
    if pairs.landmark.row.shape[0] > 1:
        return np.zeros(1)
    counts = (members[:, None] > 0.3) & (pairs.figure.row != pairs.landmark.row)
    return shapes.clip(4 * (fault - np.where(counts, fault, 50.0).min(0)), 2.0)
