"""Destinations and waypoints that are free spots: "between the cones", "two squares forward", "past the door"."""

from collections.abc import Iterator, Sequence

import numpy as np

from whichone.grounding.actions.plans import Spot
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.options import Option, any_of, leading
from whichone.grounding.inference.scores import NEVER, Floats, Rows, Score, best_first, log_add, plain
from whichone.grounding.reference.phrases import REGIONS, is_plural
from whichone.grounding.reference.referents import Referents
from whichone.grounding.space import shapes, spatial
from whichone.grounding.space.goals import ON_ENTITY, goal_values
from whichone.grounding.space.scene import VIRTUAL
from whichone.grounding.space.spots import Floor, Placed, Sample
from whichone.grounding.space.views import DIRECTIONS
from whichone.meaning.forms import Relation, Thing
from whichone.world import PLACE

_WITHIN = frozenset({"on", "in", "at", "below", *REGIONS})
_AS_TRAVEL = {"front": "top", "back": "bottom"}
"""To move forward is to move away from the viewer, whereas a thing's front is towards them."""
_MOST_LANDMARKS = 6
_STRIDE = 2.4
"""How far "a bit to the left" is, in sizes, where there is no grid and no row to go by."""


class Placements:
    """The spots of one scene for one thing to be moved, or for the robot."""

    def __init__(self, referents: Referents, mover: int | None) -> None:
        self._referents, self._scene, self._weights = referents, referents.scene, referents.weights
        self._mover, self._floor = mover, Floor(referents.scene, mover)

    def described(self, relations: Sequence[Relation], reach: float, widely: bool) -> list[Option]:
        """The spots that the relations describe; `widely` adds all others, for when the person has said no."""
        main = max(reversed(relations), key=lambda r: (bool(r.amount), bool(r.landmarks), r.name not in ON_ENTITY))
        landmarks = self._landmarks(main)
        samples = list(self._samples(main, landmarks))
        own, is_vague = len(samples), not (landmarks or main.amount or main.name in ("down", "top", "bottom"))
        samples += self._floor.everywhere if widely or is_vague else []
        if not samples and landmarks and all(len(self._likeliest(landmark)) for landmark in landmarks):
            return [Option(None, self._weights["name.missing"], landmarks[0])]
        if (not own and landmarks and not self._scene.is_placed(self._scene.room)) or not samples:
            return self._without_geometry(main, landmarks)
        placed = self._floor.place(samples)
        variable = self._variable(placed)
        if not landmarks:
            variable.multiply("is where it was said", (np.arange(len(samples)) >= own) * self._weights["spot.unsaid"])
        for relation in relations:
            is_lenient = relation is not main and relation.name not in ON_ENTITY
            self._multiply(variable, placed.table, relation, is_lenient)
        variable.prefer("is a likely spot", -spatial.weigh(self._weights, "spot", placed.oddities))
        close, scores, rest = leading(variable.score, reach)
        options = [
            Option(self._floor.value(placed, i, samples[i], main.name if i < own else None), score, variable, i)
            for i, score in zip(close.tolist(), scores, strict=True)
        ]
        options += self._landmark_itself(main, landmarks)
        return [*options, Option(None, log_add(rest, variable.missing), variable)]

    def anywhere(self, score: Score) -> list[Option]:
        """The likelier free spots of a small scene, which share one score."""
        if not (samples := self._floor.everywhere):
            return []
        placed = self._floor.place(samples)
        fit = self._variable(placed).score + spatial.weigh(self._weights, "spot", placed.oddities)
        close, scores, _ = leading(fit + (score - plain(fit).max()), 4.0)
        return [
            Option(self._floor.value(placed, i, samples[i]), each)
            for i, each in zip(close.tolist(), scores, strict=True)
        ]

    def _variable(self, placed: Placed) -> Variable:
        free = spatial.weigh(self._weights, "spot", placed.obstacles)
        return Variable(Thing(), np.full(len(placed.support), -1), free, self._weights["name.missing"])

    def _landmarks(self, relation: Relation) -> list[Variable]:
        return [self._referents.landmark(thing, self._mover, not_moved=True) for thing in relation.landmarks]

    def _likeliest(self, landmark: Variable) -> Rows:
        picks, score, _ = self._referents.relater.likely(landmark)
        order = best_first(plain(score))[:_MOST_LANDMARKS]
        rows = landmark.rows[picks[order[plain(score)[order] > -4.5]]]
        placed: Rows = rows[~np.isnan(self._scene.table[shapes.FRAME, rows])]
        return placed

    def _samples(self, main: Relation, landmarks: Sequence[Variable]) -> Iterator[Sample]:
        floor, scene = self._floor, self._scene
        rows = [self._likeliest(landmark) for landmark in landmarks]
        stride = floor.cell or floor.pitch or _STRIDE * floor.size
        distance = main.amount.value * (1.0 if main.amount.unit == "metre" else stride) if main.amount else None
        if main.amount and main.amount.unit not in ("metre", "cell", ""):
            return
        if main.name == "between":
            yield from floor.midway(rows[0], rows[-1])
        elif main.name in _WITHIN:
            for row in rows[0][:4].tolist() if rows else [scene.room] * scene.is_placed(scene.room):
                yield from self._within(main, row)
        elif rows and main.name in ("closest", "farthest") and floor.start is not None and not floor.cell:
            for row in rows[0].tolist():
                way = (floor.point(row) - floor.start) * (1 if main.name == "closest" else -1) or 1
                steps = [distance] if distance else [min(stride * count, abs(way) / 2) for count in (1.3, 2.3)]
                yield from (Sample(floor.start + way / abs(way) * step, (row,)) for step in steps)
        elif rows:
            for row in rows[0].tolist():
                is_sided = main.name in DIRECTIONS and not floor.cell and row not in (scene.robot, scene.speaker)
                ways = (
                    self._ways(main.name, main.view, floor.point(row), scene.shapes.facing[[row]]) if is_sided else ()
                )
                yield from floor.around(row, ways, distance)
        elif floor.start is not None and main.name == "down":
            yield Sample(floor.start, ())
        elif floor.start is not None and main.name in DIRECTIONS and (floor.cell or main.name not in ("top", "bottom")):
            way = self._ways(
                _AS_TRAVEL.get(main.name, main.name), main.view or "robot" * (self._mover == scene.robot), floor.start
            )[0]
            yield Sample(floor.start + way * (distance or floor.cell or 1.25 * stride), ())

    def _within(self, main: Relation, row: int) -> Iterator[Sample]:
        floor, scene = self._floor, self._scene
        is_anywhere = main.name in ON_ENTITY
        if is_anywhere and (start := floor.start) is not None:
            is_inside = row == scene.room or (row < scene.count and scene.world.contains(row, [start.real, start.imag]))
            yield from [Sample(start, (row,))] if is_inside else []
        yield from floor.everywhere if is_anywhere and row == scene.room else floor.across(row)

    def _ways(self, direction: str, whose: str, place: complex, front: Floats | None = None) -> list[complex]:
        """The direction as each viewpoint has it, the likeliest first."""
        axes = self._referents.views.axes(direction, whose, np.array([place]), front)
        return list((axes.x + 1j * axes.y)[np.argsort(-plain(axes.prior)), 0].tolist())

    def _multiply(self, variable: Variable, table: Floats, relation: Relation, lenient: bool) -> None:
        """Scores the spots by one relation. A bare "to the left" is a loose hint about the way from the start."""
        referents, scene, landmarks = self._referents, self._scene, self._landmarks(relation)
        if not landmarks and relation.name in REGIONS:
            landmarks = [Variable.known(scene.room)]
        elif not landmarks and relation.name in DIRECTIONS and not relation.amount and self._mover is not None:
            is_robots = relation.view == "robot" and scene.has_pose(scene.robot)
            relation = relation._replace(name=_AS_TRAVEL.get(relation.name, relation.name))
            landmarks, lenient = [Variable.known(scene.robot if is_robots else self._mover)], True
        if relation.name in ("closest", "farthest") and not self._floor.cell and self._mover is not None:
            relation = relation._replace(name="toward" if relation.name == "closest" else "away")
        if landmarks:
            fit, links = referents.relater.message(relation, table, np.zeros(table.shape[1]), landmarks, is_goal=True)
            misfit = sum(landmark.misfit() for landmark in landmarks)
            variable.links += links
            variable.multiply(relation.name, log_add(fit, self._weights["spot.lenient"]) if lenient else fit + misfit)
        referents.restrict(variable, relation.also, self._mover, table)

    def _landmark_itself(self, main: Relation, landmarks: Sequence[Variable]) -> list[Option]:
        """ "On the left side of the truck" may be on the truck."""
        if len(landmarks) != 1 or main.name in _WITHIN or not landmarks[0].thing.words:
            return []
        scene, landmark, weights = self._scene, landmarks[0], self._weights
        is_part = "side" in main.said or main.said.startswith(("on", "at the", "to the back", "to the front"))
        is_inner = is_part & (scene.shapes.area[landmark.rows] > 3 * self._floor.size**2)
        score = landmark.score + weights["goal.side_of_large"] * is_inner + weights["goal.itself"] * ~is_inner
        close, scores, _ = leading(score + (scene.kinds[landmark.rows] == VIRTUAL) * NEVER, 3.0)
        values = goal_values(scene, landmark.rows[close], self._mover)
        return [Option(value, each, landmark, i) for value, each, i in zip(values, scores, close.tolist(), strict=True)]

    def _without_geometry(self, main: Relation, landmarks: Sequence[Variable]) -> list[Option]:
        if not landmarks and main.name != "down":
            return [Option(None, self._weights["name.missing"])]
        options, unknown = [Option(Spot(None, main.name), 0.0)], NEVER
        for landmark in landmarks:
            close, scores, rest = leading(landmark.score, 9.0)
            unknown = log_add(unknown, log_add(rest, landmark.missing))
            options = [
                Option(Spot(None, main.name, (*so_far.value.landmarks, entity)), so_far.score + score, landmark, index)
                for so_far in options[:3]
                for index, score in zip(close.tolist(), scores, strict=True)
                if isinstance(so_far.value, Spot) and (entity := self._scene.id_of(landmark.rows[index]))
            ]
        return [*options, Option(None, unknown, landmarks[0] if landmarks else None)]

    def waypoints(self, relation: Relation) -> list[Option]:
        """A point on the way: in the middle of what is gone through, or beside what is passed."""
        scene, landmark = self._scene, self._referents.ground(relation.landmarks[0])
        close, scores, rest = leading(landmark.score, 6.0)
        options = [Option(None, log_add(rest, landmark.missing), landmark)]
        for row, score in zip(landmark.rows[close].tolist(), scores, strict=True):
            if entity := scene.id_of(row):
                position = self._passing(row, relation.name == "in") if scene.is_placed(row) else None
                options.append(Option(Spot(position, relation.said or "via", (entity,)), score))
        return any_of(options) if is_plural(relation.landmarks[0]) else options

    def _passing(self, row: int, through: bool) -> tuple[float, float, float]:
        floor, scene, point = self._floor, self._scene, self._floor.point(row)
        if not through and scene.kinds[row] != PLACE:
            ahead = point - (floor.start or 0) or 1
            sides = list(floor.around(row, [1j * ahead / abs(ahead), -1j * ahead / abs(ahead)]))
            point = sides[int(floor.place(sides).obstacles["blocked"].argmin())].point
        return round(point.real, 4), round(point.imag, 4), float(scene.shapes.z[scene.room])
