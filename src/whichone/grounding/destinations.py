"""Where a thing, or the robot, is to end up: on an entity, or at a spot that a relation describes."""

from collections.abc import Iterator, Sequence

import numpy as np

from whichone.grounding import shapes, spatial
from whichone.grounding.frames import Frame, Role
from whichone.grounding.graph import Variable
from whichone.grounding.naming import head_of, is_a
from whichone.grounding.options import Option, leading
from whichone.grounding.plans import Spot, Value
from whichone.grounding.referents import Referents
from whichone.grounding.scores import NEVER, Floats, Rows, Score, log_add, plain
from whichone.grounding.shapes import Pairs, Shapes, clip
from whichone.grounding.spots import Floor, Sample, SpotBook
from whichone.grounding.tasks import Filler
from whichone.grounding.views import DIRECTIONS
from whichone.language import english
from whichone.language.forms import Relation, Thing
from whichone.world import OBJECT, PERSON, PLACE

_ON_ENTITY = frozenset({"on", "in", "at", "above", "for"})
_WITHIN = frozenset({"on", "in", "at", "middle", "corner", "edge", "end", "below"})
_MOST_LANDMARKS = 6
DOWN = Filler((Relation("down"),))
"""The destination of "put it down"."""


def is_placement(referents: Referents, frame: Frame, role: Role, filler: Filler) -> bool:
    """Whether the words are for a spot rather than for an entity."""
    if "position" not in role.kinds or not filler.relations:
        return False
    relations = _expanded(referents, filler.relations)
    marked = [relation for relation in relations if relation.landmarks or relation.name in ("middle", "corner", "edge")]
    entity_names = _ON_ENTITY | ({"near", "touching"} if frame.motion == "go" else set())
    return not marked or any(relation.name not in entity_names or _is_area(referents, relation) for relation in marked)


def _is_area(referents: Referents, relation: Relation) -> bool:
    """The floor, or a part of a grid with several cells: to be on it is to be at some spot of it."""
    scene, variable = referents.scene, referents.ground(relation.landmarks[0])
    best = variable.rows[plain(variable.score).argmax()]
    if plain(variable.score).max() < plain(variable.missing) or not scene.is_placed(best):
        return False
    if scene.grid is None or scene.kinds[best] != PLACE:
        return bool(best == scene.room)
    return bool(scene.table[shapes.HALF_X : shapes.HALF_Z, best].max() > 0.6 * scene.world.cell_size[scene.grid])


def _expanded(referents: Referents, relations: Sequence[Relation]) -> list[Relation]:
    """ "To the space between the cones" is "between the cones", and "on the floor by the door" is two relations."""
    found: list[Relation] = []
    for relation in relations:
        thing = relation.landmarks[0] if relation.landmarks else Thing()
        head = english.singular(head_of(thing))
        is_own = relation.name in _ON_ENTITY and not referents.scene.index.exact(head)
        if is_own and is_a(head, "spot") and len(thing.words) < 3 and any(r.landmarks for r in thing.relations):
            found += _expanded(referents, [r for r in thing.relations if r.name not in ("empty", "other")])
        elif is_own and is_a(head, "ground") and thing.relations:
            found += [
                relation._replace(landmarks=(thing._replace(relations=()),)),
                *_expanded(referents, thing.relations),
            ]
        elif is_own and any(r.name == "grouped" for r in thing.relations):
            found.append(relation._replace(name="between"))
        else:
            found.append(referents.as_region(relation))
    return found


class Destinations:
    """The goals and waypoints of one scene."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._scene, self._weights = referents, referents.scene, referents.weights
        self._spots: SpotBook | None = None

    @property
    def _book(self) -> SpotBook:
        self._spots = self._spots or SpotBook(self._scene)
        return self._spots

    def at_speaker(self, role: Role) -> Value:
        """Where the speaker is, if no entity that the role accepts stands for them."""
        scene = self._scene
        if (scene.speaker < scene.count and "person" in role.kinds) or not scene.is_placed(scene.speaker):
            return None
        x, y, z = scene.table[: shapes.HALF_X, scene.speaker].tolist()
        if "position" in role.kinds:
            return Spot((x, y, z), "at", tuple(filter(None, [scene.id_of(scene.speaker)])), scene.unit)
        places = np.flatnonzero(scene.kinds == PLACE)
        places = places[scene.world.contains(places, [x, y])]
        return (
            scene.id_of(int(places[scene.shapes.area[places].argmin()]))
            if len(places) and "place" in role.kinds
            else None
        )

    def entity_priors(self, variable: Variable, mover: int | None) -> None:
        """Things are put where they are not already, on what is large enough and not buried."""
        scene, weights, rows = self._scene, self._weights, variable.rows
        if mover is None:
            return
        is_itself = rows == mover
        there = np.zeros(len(rows), np.bool_)
        for targets in scene.links.values():
            there |= (targets[mover] == rows) & (scene.kinds[rows] != PERSON)
        if scene.is_placed(mover):
            pairs = Pairs(scene.table[:, [mover]], scene.table[:, rows])
            there |= (pairs.outside == 0) & pairs.comparable & (pairs.landmark.area > 0) & (mover != scene.held)
            smaller = (pairs.landmark.area < 1.3 * pairs.figure.area) & (scene.kinds[rows] == OBJECT)
            variable.multiply("is large enough", -weights["goal.small"] * smaller)
        variable.multiply("is elsewhere", is_itself * NEVER - weights["goal.already"] * there)
        if scene.grid is not None:
            variable.multiply(
                "is not buried", -weights["goal.buried"] * ((scene.load[rows] >= 0) & (scene.load[rows] != mover))
            )
        elif scene.count <= 32 and len(scene.solids):
            variable.multiply("is empty", -weights["goal.laden"] * (scene.load[rows] >= 0))

    def values(self, rows: Rows, mover: int | None) -> list[Value]:
        """On a grid, putting a thing on a stack, or in its cell, is putting it on the top block."""
        scene = self._scene
        if scene.grid is None:
            return [scene.id_of(row) for row in rows]
        found: list[Value] = []
        for row in rows.tolist():
            if row in self._book.cells:
                inside = scene.solids[scene.world.contains(row, scene.table[: shapes.Z, scene.solids].T)]
                row = next((int(block) for block in inside if block != mover), row)
            found.append(scene.id_of(scene.top_of(row, mover)))
        return found

    def spots(self, filler: Filler, mover: int | None, going: bool, reach: float, widely: bool) -> list[Option]:
        """The spots that the relations describe; `widely` adds all others, for when the person has said no."""
        scene, referents = self._scene, self._referents
        mover = scene.robot if going else mover
        relations = _expanded(referents, filler.relations)
        main = max(
            reversed(relations),
            key=lambda r: (bool(r.amount), r.name not in _ON_ENTITY and bool(r.landmarks), bool(r.landmarks)),
        )
        landmarks = [self._landmark(thing, mover) for thing in main.landmarks]
        floor = Floor(scene, mover)
        samples = list(self._samples(floor, main, landmarks, mover))
        if not samples and landmarks and not widely:
            return self._without_geometry(main, landmarks)
        own = len(samples)
        samples += (
            list(floor.everywhere()) if widely or (not landmarks and not main.amount and main.name != "down") else []
        )
        if not samples:
            return (
                [Option(Spot(None, main.name), 0.0)]
                if not scene.is_placed(scene.room) and main.name == "down"
                else [Option(None, self._weights["name.missing"])]
            )
        table, support, faults = floor.place(samples)
        variable = Variable(
            Thing(),
            np.full(len(samples), -1),
            spatial.weigh(self._weights, "spot", faults),
            self._weights["name.missing"],
        )
        variable.multiply(
            "is where it was said",
            (np.arange(len(samples)) >= own) * self._weights["spot.elsewhere" if landmarks else "spot.unsaid"],
        )
        self._describe(variable, table, main, landmarks, mover)
        for relation in relations:
            if relation is not main:
                self._describe(
                    variable,
                    table,
                    relation,
                    [self._landmark(t, mover) for t in relation.landmarks],
                    mover,
                    lenient=relation.name not in _ON_ENTITY,
                )
        self._priors(variable, table, samples, mover)
        close, scores, rest = leading(variable.score, reach)
        options = []
        for index, score in zip(close.tolist(), scores, strict=True):
            sample = samples[index]
            if floor.cell and support[index] >= 0:
                value: Value = scene.id_of(int(support[index]))
            else:
                name = main.name if index < own else "between" if len(sample.landmarks) > 1 else "beside"
                value = self._book.value(table[: shapes.HALF_X, index].tolist(), name, sample.landmarks, floor.size)
            options.append(Option(value, score, variable, index))
        options += self._landmark_itself(main, landmarks, floor, mover)
        return [*options, Option(None, log_add(rest, variable.missing), variable)]

    def anywhere(self, mover: int | None, score: Score) -> list[Option]:
        """All the free spots of a small scene, each with the same low score."""
        floor = Floor(self._scene, mover)
        if not (samples := list(floor.everywhere())):
            return []
        table, _, faults = floor.place(samples)
        variable = Variable(
            Thing(), np.full(len(samples), -1), spatial.weigh(self._weights, "spot", faults) + score, NEVER
        )
        self._priors(variable, table, samples, mover)
        close, scores, _ = leading(variable.score, 4.0)
        names = ["between" if len(sample.landmarks) > 1 else "beside" for sample in samples]
        return [
            Option(
                self._book.value(table[: shapes.HALF_X, i].tolist(), names[i], samples[i].landmarks, floor.size), score
            )
            for i, score in zip(close.tolist(), scores, strict=True)
        ]

    def _landmark(self, thing: Thing, mover: int | None) -> Variable:
        if thing.pronoun == "it" and mover is not None:
            return self._referents.moved(mover)
        return self._referents.ground(thing, mover)

    def _likeliest(self, landmark: Variable) -> Rows:
        picks, score, _ = self._referents.relater.likely(landmark)
        order = np.argsort(-plain(score).round(9), kind="stable")[:_MOST_LANDMARKS]
        rows: Rows = landmark.rows[picks[order[plain(score)[order] > -5]]]
        return rows[~np.isnan(self._scene.table[shapes.FRAME, rows])]

    def _samples(
        self, floor: Floor, main: Relation, landmarks: Sequence[Variable], mover: int | None
    ) -> Iterator[Sample]:
        scene = self._scene
        rows = [self._likeliest(landmark) for landmark in landmarks]
        start = None if mover is None or not scene.is_placed(mover) else floor.point(mover)
        if mover == scene.held and scene.is_placed(scene.robot) and start is None:
            start = floor.point(scene.robot)
        distance = None
        if main.amount:
            distance = main.amount.value * (1.0 if main.amount.unit == "metre" else floor.cell or 2.4 * floor.size)
        if main.name == "between":
            yield from floor.midway(rows[0], rows[-1])
        elif main.name in _WITHIN:
            for row in rows[0][:4] if rows else [scene.room] * scene.is_placed(scene.room):
                if (
                    start is not None
                    and main.name in _ON_ENTITY
                    and (row == scene.room or scene.world.contains(row, [start.real, start.imag]))
                ):
                    yield Sample(start, (int(row),))
                yield from (
                    floor.across(int(row)) if row != scene.room or main.name not in _ON_ENTITY else floor.everywhere()
                )
        elif (
            rows
            and main.name in DIRECTIONS
            and not (floor.cell or np.isin(rows[0], (scene.robot, scene.speaker)).any())
        ):
            for row in rows[0]:
                axes = self._referents.views.axes(
                    main.name, main.view, np.array([floor.point(row)]), scene.shapes.facing[[row]]
                )
                ways = (axes.x + 1j * axes.y)[np.argsort(-plain(axes.prior)), 0]
                yield from floor.around(np.array([row]), ways.tolist(), distance)
        elif rows:
            for row in rows[0]:
                facing = scene.shapes.facing[row]
                yield from floor.around(
                    np.array([row]),
                    () if np.isnan(facing) else (np.exp(1j * facing) * 1j ** np.arange(4)).tolist(),
                    distance,
                )
        elif start is not None and main.name == "down":
            yield Sample(start, ())
        elif start is not None and main.name in DIRECTIONS:
            name = {"front": "top", "back": "bottom"}.get(main.name, main.name)
            axes = self._referents.views.axes(name, main.view, np.array([start]))
            way = (axes.x + 1j * axes.y)[plain(axes.prior).argmax(), 0]
            yield Sample(start + way * (distance or floor.cell or 2.4 * floor.size), ())

    def _describe(
        self,
        variable: Variable,
        table: Floats,
        relation: Relation,
        landmarks: Sequence[Variable],
        mover: int | None,
        lenient: bool = False,
    ) -> None:
        members = np.zeros(table.shape[1])
        if relation.name in ("middle", "corner", "edge", "end") and not landmarks:
            landmarks = [self._referents.moved(self._scene.room)]
        if (
            not landmarks
            and relation.name in DIRECTIONS
            and not relation.amount
            and mover is not None
            and self._scene.is_placed(mover)
        ):
            relation = relation._replace(name={"front": "top", "back": "bottom"}.get(relation.name, relation.name))
            landmarks = [
                self._referents.moved(
                    self._scene.robot if relation.view == "robot" and self._scene.has_pose(self._scene.robot) else mover
                )
            ]
            lenient = True
        if landmarks:
            fit, links = self._referents.relater.message(relation, table, members, landmarks, is_goal=True)
            variable.links += links
            misfit = sum(self._referents.misfit(landmark) for landmark in landmarks)
            variable.multiply(relation.name, log_add(fit, self._weights["spot.lenient"]) if lenient else fit + misfit)
        self._referents.restrict(variable, relation.also, mover, table)

    def _priors(self, variable: Variable, table: Floats, samples: Sequence[Sample], mover: int | None) -> None:
        """A spot is likelier near where the thing starts, though not just there, and in line with others like it."""
        scene, weights = self._scene, self._weights
        if mover is None or not scene.is_placed(mover):
            return
        spots, start = Shapes(*table), Shapes(*scene.table[:, mover])
        distance = np.hypot(spots.x - start.x, spots.y - start.y) / spots.size
        far = np.log1p(distance)
        stays = (distance < 0.5) * (mover != scene.held and len(samples) > 1)
        faults = {"far": far - far[plain(variable.score) > plain(variable.score).max() - 1.0].min(), "stays": stays}
        faults["far"] = clip(faults["far"], 2.0)
        if scene.grid is None and 2 < len(scene.solids) <= 32:
            pairs = Pairs(table[:, :, None], scene.table[:, scene.solids[None]])
            alike = (np.abs(np.log(pairs.landmark.size / pairs.figure.size)) < 0.3) & (pairs.landmark.row != mover)
            in_line = (np.minimum(*pairs.offsets) < 0.7 * pairs.figure.size) & alike
            faults["out_of_line"] = (
                1 - np.minimum(np.maximum(in_line.sum(1) - 1, 0), 1) if in_line.sum(1).max() > 1 else np.zeros(len(far))
            )
        variable.multiply("is a likely spot", spatial.weigh(weights, "spot", faults))

    def _landmark_itself(
        self, main: Relation, landmarks: Sequence[Variable], floor: Floor, mover: int | None
    ) -> list[Option]:
        """ "On the left side of the truck" may be on the truck, and "by the pallet on it" is."""
        if len(landmarks) != 1 or main.name in _WITHIN or not landmarks[0].thing.words:
            return []
        scene, landmark = self._scene, landmarks[0]
        is_large = scene.shapes.area[landmark.rows] > 3 * floor.size**2
        name = (
            "goal.side_of_large"
            if "side" in main.said or main.said.startswith(("on", "at the", "to the back"))
            else "goal.itself"
        )
        score = (
            landmark.score
            + self._weights[name] * is_large
            + self._weights["goal.itself"] * ~is_large
            + (scene.kinds[landmark.rows] > PERSON) * NEVER
        )
        close, scores, _ = leading(score, 3.0)
        return [
            Option(value, each, landmark, index)
            for value, each, index in zip(self.values(landmark.rows[close], mover), scores, close.tolist(), strict=True)
        ]

    def _without_geometry(self, main: Relation, landmarks: Sequence[Variable]) -> list[Option]:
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
        return [*options, Option(None, unknown, landmarks[0])]

    def waypoints(self, relation: Relation) -> list[Option]:
        """A point on the way: in the middle of what is gone through, or beside what is passed."""
        scene, landmark = self._scene, self._referents.ground(relation.landmarks[0])
        floor, word = Floor(scene, scene.robot), relation.said or "via"
        close, scores, rest = leading(landmark.score, 6.0)
        options = [Option(None, log_add(rest, landmark.missing), landmark)]
        for row, score in zip(landmark.rows[close].tolist(), scores, strict=True):
            position = None
            if scene.is_placed(row):
                point = floor.point(row)
                if relation.name != "in" and scene.kinds[row] != PLACE:
                    ahead = point - floor.point(scene.robot) or 1
                    sides = list(floor.around(np.array([row]), [1j * ahead / abs(ahead), -1j * ahead / abs(ahead)]))
                    point = sides[int(floor.place(sides)[2]["blocked"].argmin())].point
                position = (round(point.real, 4), round(point.imag, 4), float(scene.shapes.z[scene.room]))
            options += [Option(Spot(position, word, (entity,)), score)] if (entity := scene.id_of(row)) else []
        return options
