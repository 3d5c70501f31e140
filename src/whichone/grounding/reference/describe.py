"""Words for a thing that tell it from its rivals. Each wording is checked by grounding it again."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, wraps
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.scores import NEVER, Floats, Mask, Rows, plain
from whichone.grounding.reference.index import is_designator, label_words
from whichone.grounding.reference.learned import term_of
from whichone.grounding.space import shapes
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.colours import colour_name, look_alike, name_of
from whichone.language.lexicon.nouns import sense_fit
from whichone.language.wording.templates import kinds, word_for
from whichone.meaning.forms import Fact, Form, Thing
from whichone.world import OBJECT, PERSON, PLACE, Label

_MOST_RIVALS = 12
_MOST_TRIES, _MOST_ADJECTIVES = 6, 2
_MARGIN = 1.2
"""By how much, as a log, a description must fit its thing better than any rival."""
_PLAINLY, _SURELY, _BARELY = 1.5, 1.3, 1.1
"""The ratio of two distances that can be seen at a glance, with a second look, and with a close one."""
_CLEAR_GAP = 0.3
_MOST_RANKS = 5
_NEAR, _SLIGHT = 1.0, 0.7
"""A landmark is near within so many ordinary sizes, and small below this share of the thing's own size."""
_Value = TypeVar("_Value")


def _once_a_row(method: Callable[["Describer", int], _Value]) -> Callable[["Describer", int], _Value]:
    @wraps(method)
    def remembering(self: "Describer", row: int) -> _Value:
        if (key := (method, row)) not in self._of_rows:
            self._of_rows[key] = method(self, row)
        found: _Value = self._of_rows[key]
        return found

    return remembering


class Describer:
    """Describes the entities of one grounder's world, never by id."""

    def __init__(self, grounder: Grounder) -> None:
        self.grounder, self._scene, self._world = grounder, grounder.scene, grounder.scene.world
        self._known: dict[tuple[int, tuple[int, ...]], str | None] = {}
        self._things: dict[str, Form | None] = {}
        self._of_rows: dict[object, Any] = {}

    @_once_a_row
    def noun(self, row: int) -> str:
        """What kind of thing it is: "tire pallet"."""
        entity = self._world.entities[row]
        surest = max(entity.tags.values(), default=0.0)
        tags = [tag for tag, confidence in entity.tags.items() if confidence == surest and tag != "speaker"]
        tags.sort(key=lambda tag: len(self._world.labels[Label(tag, "tag")][0]))
        noun = _noun(tuple(tag.replace("_", " ") for tag in tags))
        return noun or ("thing" if entity.kind == "object" else entity.kind)

    @_once_a_row
    def label(self, row: int) -> str:
        """Its name, or its colour and kind. This is quick, and may fit others too."""
        if self._world.entities[row].names:
            return self._name(row)
        if self._scene.kinds[row] == PLACE and (address := self._address(row)):
            return address
        if self._scene.kinds[row] == PLACE and (owners := self.owners(row)):
            return f"{self.label(owners[0])}'s {self.noun(row)}"
        colour = self._world.entities[row].attributes.get("color")
        noun = self.noun(row)
        return f"the {colour} {noun}" if isinstance(colour, str) and colour not in noun else f"the {noun}"

    def owners(self, row: int) -> list[int]:
        """The named people whom it is linked to."""
        linked = (int(to[row]) for to in self._scene.links.values() if to[row] >= 0)
        return [each for each in linked if self._scene.kinds[each] == PERSON and self._world.entities[each].names]

    def colour(self, row: int) -> str | None:
        """The name of its colour, if the world gives one."""
        return next((word for word in self._adjectives(row) if colour_name(word)), None)

    def nearest_landmark(self, row: int) -> int | None:
        """The nearest thing that its label alone singles out."""
        return next(self.landmarks(self.point(row), [row]), None) if self._scene.is_placed(row) else None

    def among(self, row: int, others: Sequence[int] = ()) -> str | None:
        """Words that fit it and none of `others`, nor its own rivals if they are few. None if there are none."""
        key = row, tuple(others)
        if key not in self._known:
            self._known[key] = self._among(row, np.array([other for other in others if other != row], np.intp))
        return self._known[key]

    def best(self, row: int) -> str:
        """Words that tell it from its rivals, or else the nearest to that."""
        return self.label(row) if row == self._scene.held else self.among(row) or self.roughly(row)

    def roughly(self, row: int) -> str:
        """Its label, and what tells it from its rivals at a close look; or else its whereabouts."""
        place, label, scene = self.place_of(row), self.label(row), self._scene
        if scene.is_placed(row):
            rivals = self._rivals(row)
            rows = np.concatenate([[row], rivals[self._in_frame(row)[rivals]]])
            for mark in islice(self._landmarks_beside(rows), _MOST_TRIES):
                distances = self._distances(rows, mark)[1]
                if _BARELY * distances[0] < distances[1:].min(initial=np.inf):
                    return f"{label} {'near' if len(rows) == 1 else 'nearest'} {self.label(mark)}"
            if (support := int(scene.support[row])) >= 0 and support not in rows and (words := self._known_as(support)):
                return f"{label} on {words}"
        return label if place is None else f"{label} in {self.label(place)}"

    def _known_as(self, row: int) -> str | None:
        return None if is_a(self.noun(row), "all around") else self.among(row)

    def whereabouts(self, row: int) -> str:
        """Where it is, as in "on the table in the kitchen"; or "" if that is not known."""
        place, support = self.place_of(row), int(self._scene.support[row])
        holders = [int(to[row]) for key, to in self._scene.links.items() if key in ("in", "on") and to[row] >= 0]
        holders = [each for each in (*holders, support) if each >= 0 and self._scene.kinds[each] == OBJECT]
        parts = [f"{self.preposition(row, each)} {self.best(each)}" for each in holders[:1]]
        place = self.place_of(holders[0]) if holders and place is None else place
        if not parts and place is None and self._scene.is_placed(row):
            parts = [
                f"near {self.among(near) or self.label(near)}"
                for near in islice(self.neighbours(self.point(row), [row]), 1)
            ]
        return " ".join(parts + ([] if place is None else [f"{self.preposition(row, place)} {self.best(place)}"]))

    def place_of(self, row: int) -> int | None:
        """The smallest place that it is in."""
        return next(iter(self._scene.holders(row)), None)

    def landmarks(self, point: complex, but: Sequence[int] | Rows) -> Iterator[int]:
        """Of the things nearest to a point, those that their labels alone single out, nearest first."""
        return filter(self._is_findable, self.neighbours(point, but))

    @_once_a_row
    def _is_findable(self, row: int) -> bool:
        is_distinct = not any(is_a(self.noun(row), name) for name in ("all around", "any object"))
        return is_distinct and all(self.label(rival) != self.label(row) for rival in self._rivals(row)[:40])

    def neighbours(self, point: complex, but: Sequence[int] | Rows) -> Iterator[int]:
        """The things nearest to a point, less floors and rooms that it is on."""
        scene = self._scene
        usable = (scene.kinds <= PERSON) & (scene.table[shapes.FRAME] == 0)
        usable[np.asarray(but, np.intp)] = False
        rows = np.flatnonzero(usable)
        distances = np.abs(self._points(rows) - point).round(6)
        for row in rows[np.argsort(distances, kind="stable")[: 2 * _MOST_RIVALS]].tolist():
            is_underfoot = scene.shapes.area[row] > 16 * scene.unit**2 and self._world.contains(
                row, [point.real, point.imag]
            )
            if not is_underfoot:
                yield row

    def _among(self, row: int, others: Rows) -> str | None:
        rivals = self._rivals(row)
        is_whole_class = len(rivals) <= _MOST_RIVALS
        if not is_whole_class:
            nearest = np.argsort(np.abs(self._points(rivals) - self.point(row)), kind="stable")[:_MOST_RIVALS]
            rivals = np.intersect1d(rivals, others) if len(others) else rivals[nearest]
        rows = np.concatenate([[row], np.union1d(rivals, others)]).astype(np.intp)
        is_other, fallback = np.isin(rows[1:], others), None
        for text in islice(_distinct(self._wordings(row, rivals, is_whole_class)), _MOST_TRIES):
            beaten = self._beaten(text, rows)
            if beaten.all():
                if is_whole_class:
                    self._known.setdefault((row, ()), text)
                return text
            if len(others) and beaten[is_other].all():
                fallback = fallback or text
        return fallback

    def _beaten(self, text: str, rows: Rows) -> Mask:
        """(R - 1,) the round trip: whether the words, said back, fit the first row clearly better than each other."""
        if len(rows) == 1:
            return np.ones(0, np.bool_)
        thing = self._things[text] = self._things[text] if text in self._things else self.form(text)
        if not isinstance(thing, Thing):
            return np.zeros(len(rows) - 1, np.bool_)
        variable = Variable(thing, rows, self.grounder.naming.score(thing)[rows], NEVER)
        self.grounder.referents().restrict(variable, thing.relations, None)
        score = plain(variable.score)
        beaten: Mask = score[1:] < score[0] - _MARGIN
        return beaten

    def form(self, text: str) -> Form | None:
        """What some words of its own mean. What it calls "me", a person calls "you", and "your" "my"."""
        readings = self.grounder.passage(re.sub(r" me$", " you", text).replace(" your ", " my ")).readings
        return next(
            (
                reading.forms[0]
                for reading in readings
                if len(reading.forms) == 1 and not isinstance(reading.forms[0], Fact)
            ),
            None,
        )

    @_once_a_row
    def _rivals(self, row: int) -> Rows:
        """The others that its name, or else its noun, is for."""
        names = self._world.entities[row].names
        words = [english.singular(word) for word in label_words(names[0] if names else self.noun(row))]
        terms = [" ".join(words)] if names else words
        rows = np.flatnonzero(self._scene.kinds == self._scene.kinds[row])
        for term in terms:
            if hits := [
                hit
                for hit in self._scene.index.exact(term)
                if hit.part != "address" and (hit.part != "rest" or term != words[-1] or names)
            ]:
                rows = rows[np.isin(rows, np.concatenate([hit.rows for hit in hits]), kind="table")]
        return np.delete(rows, rows == row)

    def _address(self, row: int) -> str:
        """ "Aisle 2 rack B", for a place that has no name, and is not the only one of its kind."""
        if len(self._scene.index.tagged(term_of(self.noun(row)))) == 1:
            return ""
        labels = [label for label in self._world.labels.of_row(row) if label.source in self._scene.index.keys]
        labels = [each for each in labels if english.is_physical(each.source) > 0.05]
        return " ".join(f"{key} {text}" for text, key in labels) if len(labels) > 1 else ""

    def _name(self, row: int) -> str:
        entity = self._world.entities[row]
        name = entity.names[0]
        words = name.split() or [name]
        is_proper = name[0].isupper() or any(map(str.isdigit, words[-1])) or len(words[-1]) == 1 or words[0] == "the"
        is_bare_place = entity.kind == "place" and len(words) == 1 and name.endswith("ing")
        return name if is_proper or is_bare_place or entity.kind == "person" else f"the {name}"

    def _wordings(self, row: int, rivals: Rows, may_rank: bool) -> Iterator[str]:
        """Descriptions that may do, the most natural first."""
        names = self._world.entities[row].names
        if not names and self._scene.kinds[row] == PLACE and (address := self._address(row)):
            yield address
        if not len(rivals):
            yield self._name(row) if names else f"the {self.noun(row)}"
        noun = names[0].removeprefix("the ") if names else self.noun(row)
        bare, alike = noun, rivals
        for _ in range(_MOST_ADJECTIVES):
            theirs = [self._seeming(rival, row) for rival in rivals]
            own = (word for word in self._adjectives(row) if word not in noun and not is_a(word, "particles"))
            sharing = {word: [word in each for each in theirs] for word in own}
            adjective = min(sharing, key=lambda word: sum(sharing[word]), default=None)
            if adjective is None or (len(rivals) and all(sharing[adjective])):
                break
            noun, rivals = f"{adjective} {noun}", rivals[np.array(sharing[adjective], np.bool_)]
            if not len(rivals):
                yield f"the {noun}"
        yield from self._by_holders(row, alike, bare) if noun != bare else ()
        yield from self._by_holders(row, rivals, noun)
        for state in (word for word in self._adjectives(row) if is_a(word, "particles")):
            yield from [f"the {noun} that is {state}"] * all(state not in self._adjectives(each) for each in rivals)
        if self._scene.is_placed(row) and len(rivals := rivals[self._in_frame(row)[rivals]]):
            yield from self._by_geometry(row, rivals, noun, may_rank)

    def _adjectives(self, row: int) -> list[str]:
        """Its attributes' words, colours first, and then its other tags."""
        labels = sorted(self._world.labels.of_row(row), key=lambda it: (not colour_name(it.text), it.source == "tag"))
        words = [
            text for text, source in labels if source != "name" and text.count(" ") < 2 and not is_designator(text)
        ]
        rgb = self._world.rgb[row]
        return words if np.isnan(rgb[0]) else [name_of(rgb), *words]

    def _seeming(self, rival: int, row: int) -> list[str]:
        """A rival's adjectives, with the row's measured colour if the two look alike."""
        own, theirs = self._world.rgb[[row, rival]]
        is_alike = not np.isnan(own[0] + theirs[0]) and look_alike(own, theirs)[0]
        return [*self._adjectives(rival), *([name_of(own)] if is_alike else [])]

    def _by_holders(self, row: int, rivals: Rows, noun: str) -> Iterator[str]:
        scene = self._scene
        for targets in scene.situating.values():
            if (target := int(targets[row])) >= 0 and target not in targets[rivals]:
                if scene.kinds[target] == PERSON:
                    yield f"{self.label(target)}'s {noun}"
                else:
                    yield f"the {noun} {self.preposition(row, target)} {self.label(target)}"
        for place in scene.holders(row):
            if not scene.within(place)[rivals].any():
                yield f"the {noun} in {self.label(place)}"

    def preposition(self, row: int, holder: int) -> str:
        """Whether a thing is "in" or "on" what holds it."""
        noun, links = self.noun(holder), self._scene.links
        if self._scene.kinds[holder] == PLACE:
            return "on" if is_a(noun, "storey") else "in"
        return "in" if "in" in links and links["in"][row] == holder else "on"

    def takes_in(self, row: int) -> bool:
        """Whether things go in it rather than on it."""
        noun, inside = self.noun(row), self._scene.links.get("in", np.empty(0))
        is_hollow = english.is_kind_of(noun, kinds("hollow")) > 0.5 and not is_a(noun, "holders")
        is_filled = row in inside and english.is_kind_of(noun, kinds("furniture")) < 0.5
        return bool(self._scene.kinds[row] == OBJECT and (is_hollow or is_filled))

    def _by_geometry(self, row: int, rivals: Rows, noun: str, may_rank: bool) -> Iterator[str]:
        scene, rows = self._scene, np.concatenate([[row], rivals])
        support = int(scene.support[row])
        is_telling = support >= 0 and not is_a(self.noun(support), "all around") and support not in rivals
        is_telling &= scene.shapes.area[support] > scene.shapes.area[row] and not is_a(self.noun(row), "openings")
        if is_telling and all(self.label(support) != self.label(s) for s in scene.support[rivals] if s >= 0):
            yield f"the {noun} on {self.label(support)}"
        load, theirs = int(scene.load[row]), scene.load[rivals]
        if load < 0 and (theirs >= 0).all() and self._is_for_loads(row):
            yield f"the empty {noun}"
        elif load >= 0 and (theirs < 0).all():
            yield from [f"the {noun} with {self.label(load)} on it"] * self._is_for_loads(row)
            yield f"the {noun} under {self.label(load)}"
        ranked = list(self._by_measure(rows, noun)) if may_rank else []
        sides = list(self._by_side(rows, noun)) if may_rank and self._is_plain_row(rows) else []
        yield from ranked + sides[: len(rows) < 4]
        yield from self._by_landmark(rows, noun, may_rank)
        yield from sides
        yield from self._by_heading(rows, noun) if may_rank else ()
        for mark in islice(self._landmarks_beside(rows), _MOST_TRIES):
            yield from [f"the {noun} nearest {self.label(mark)}"] * self._is_nearest(rows, mark, _SURELY)
        if may_rank and len(rows) == 2 and scene.has_pose(speaker := scene.speaker):
            seen = (self._points(rows) - self.point(speaker)) * np.exp(-1j * scene.shapes.facing[speaker])
            is_plain = seen.imag.prod() < 0 < seen.real.min() and np.abs(seen.imag).min() > _CLEAR_GAP * scene.unit
            yield from [f"the {noun} on your {'left' if seen.imag[0] > 0 else 'right'}"] * bool(is_plain)

    def _is_for_loads(self, row: int) -> bool:
        """A table with nothing on it is empty, but a printer or a cupboard is not."""
        is_bearer = english.is_kind_of(self.noun(row), kinds("bearers")) > 0.5 or is_a(self.noun(row), "holders")
        return is_bearer and not self.takes_in(row)

    def _by_measure(self, rows: Rows, noun: str) -> Iterator[str]:
        things = shapes.Shapes(*self._scene.table[:, rows])
        bulk = _bulk(things)
        ending = "er" if len(rows) == 2 else "est"
        if bulk[0] > 1.4 * bulk[1:].max():
            yield f"the bigg{ending} {noun}"
        if 1.4 * bulk[0] < bulk[1:].min():
            yield f"the small{ending} {noun}"
        step = 0.4 * self._scene.unit
        if things.bottom[0] > things.z[1:].max() and things.z[0] > things.z[1:].max() + step:
            yield f"the high{ending} {noun}"
        if things.z[0] < things.bottom[1:].min() and things.z[0] < things.z[1:].min() - step:
            yield f"the low{ending} {noun}"

    def _is_plain_row(self, rows: Rows) -> bool:
        """Whether the things stand side by side, in the same order for the robot and the speaker."""
        scene, points = self._scene, self._points(rows)
        if scene.grid is not None:
            return True
        orders = set()
        for viewer in (each for each in (scene.robot, scene.speaker) if scene.has_pose(each)):
            seen = (points - self.point(viewer)) * np.exp(-1j * scene.shapes.facing[viewer])
            is_on_both_sides = len(rows) == 2 and seen.imag.prod() < 0
            is_row = is_on_both_sides or (seen.real.min() > 0 and np.ptp(seen.imag) > 0.7 * np.ptp(seen.real))
            is_apart = np.diff(np.sort(seen.imag)).min() > 0.1 * scene.unit
            orders.add(tuple(np.argsort(seen.imag)) if is_row and is_apart else None)
        return len(orders) == 1 and None not in orders

    def _by_side(self, rows: Rows, noun: str) -> Iterator[str]:
        points = self._points(rows)
        leftness = (points * np.conj(self.direction("left", complex(points.mean())))).real
        further = int((leftness > leftness[0]).sum())
        if further in (0, len(rows) - 1):
            side = "right" if further else "left"
            yield f"the {noun} on the {side}" if len(rows) == 2 else f"the {side}most {noun}"
        elif len(rows) == 3:
            yield f"the middle {noun}"
        for side, count in sorted((("left", further), ("right", len(rows) - 1 - further)), key=lambda it: it[1])[:1]:
            if 0 < count <= _MOST_RANKS:
                yield f"the {word_for('ordinal', str(count + 1))} {noun} from the {side}"

    def _by_heading(self, rows: Rows, noun: str) -> Iterator[str]:
        if self._scene.has_pose(robot := self._scene.robot):
            ahead = np.cos(np.angle(self._points(rows) - self.point(robot)) - self._scene.shapes.facing[robot])
            for sign, side in ((1, "in front of"), (-1, "behind")):
                yield from [f"the {noun} {side} me"] * bool(sign * ahead[0] > 0.5 and (sign * ahead[1:] < 0).all())

    def _landmarks_beside(self, rows: Rows) -> Iterator[int]:
        """Those near the first row. Nobody can see which thing is nearest to what they all stand on."""
        under = np.concatenate([self._scene.support[rows], self._scene.bearer[rows]])
        marks = self.landmarks(self.point(rows[0]), np.concatenate([rows, under[under >= 0]]))
        return (mark for mark in marks if self._is_noticed(rows[:1], mark))

    def _is_noticed(self, rows: Rows, mark: int) -> bool:
        """Something small is a landmark only for what it is beside."""
        pairs, unit = self._distances(rows, mark)[0], self._scene.unit
        is_slight = self._scene.kinds[mark] == OBJECT and _bulk(pairs.landmark)[0] < _SLIGHT * _bulk(pairs.figure)[0]
        return bool(not is_slight or pairs.gap[0] < _NEAR * unit)

    def _distances(self, rows: Rows, mark: int) -> tuple[shapes.Pairs, Floats]:
        pairs = shapes.Pairs(self._scene.table[:, rows], self._scene.table[:, [mark]])
        return pairs, (pairs.gap + pairs.distance) / 2 + 0.1 * self._scene.unit

    def _is_nearest(self, rows: Rows, mark: int, ratio: float) -> bool:
        """By that ratio; and not where a rival comes as close to its edge, as chairs do round a table."""
        pairs, distances = self._distances(rows, mark)
        is_clear = pairs.gap[1:].min() > pairs.gap[0] + _CLEAR_GAP * self._scene.unit
        return bool(ratio * distances[0] < distances[1:].min() and (is_clear or self._scene.grid is not None))

    def _by_landmark(self, rows: Rows, noun: str, may_rank: bool) -> Iterator[str]:
        points, found = self._points(rows), 0
        farthest = []
        for mark in self._landmarks_beside(rows):
            pairs, distances = self._distances(rows, mark)
            if self._is_nearest(rows, mark, _PLAINLY):
                is_beside = pairs.gap[0] < 0.5 * self._scene.unit and pairs.gap[1:].min() > self._scene.unit
                yield from [f"the {noun} by {self.label(mark)}"] * bool(is_beside)
                yield f"the {noun} nearest {self.label(mark)}"
                if (found := found + 1) == 2:
                    break
            elif distances[0] > _PLAINLY * distances[1:].max() and may_rank:
                farthest.append(f"the {noun} farthest from {self.label(mark)}")
        yield from [f"the {noun} in the corner"] * (
            may_rank and self._in_corner(rows) == [True] + [False] * (len(rows) - 1)
        )
        yield from farthest[:1]
        if may_rank and self._scene.kinds[rows[0]] == OBJECT and self._scene.is_placed(self._scene.robot):
            distances = np.abs(points - self.point(self._scene.robot))
            yield from [f"the nearest {noun}"] * bool(_SURELY * distances[0] < distances[1:].min())
            yield from [f"the farthest {noun}"] * bool(distances[0] > _SURELY * distances[1:].max())

    def _in_corner(self, rows: Rows) -> list[bool]:
        """Whether each is within its own size of two sides of a room that has walls."""
        scene, things = self._scene, shapes.Shapes(*self._scene.table[:, rows])
        room = shapes.Shapes(*scene.table[:, scene.room])
        gap_x = room.half_x - np.abs(things.x - room.x) - things.half_x
        gap_y = room.half_y - np.abs(things.y - room.y) - things.half_y
        has_walls = any(len(scene.index.tagged(kind)) for kind in kinds("walls"))
        return [has_walls and bool(gap < _CLEAR_GAP * 2 * scene.unit) for gap in np.maximum(gap_x, gap_y)]

    def direction(self, name: str, point: complex) -> complex:
        """Which way "left" or "front" most likely is at a point."""
        axes = self.grounder.referents().views.axes(name, "", np.array([point]))
        return complex((axes.x + 1j * axes.y)[plain(axes.prior).argmax(), 0])

    def _in_frame(self, row: int) -> Mask:
        frames = self._scene.table[shapes.FRAME]
        found: Mask = frames == frames[row]
        return found

    def point(self, row: int) -> complex:
        """Its centre, in the plane."""
        return complex(*self._scene.table[:2, row])

    def _points(self, rows: Rows) -> Floats:
        points: Floats = self._scene.table[shapes.X, rows] + 1j * self._scene.table[shapes.Y, rows]
        return points


def _bulk(things: shapes.Shapes) -> Floats:
    bulk: Floats = things.half_x + things.half_y + things.half_z
    return bulk


def _distinct(texts: Iterator[str]) -> Iterator[str]:
    seen = set[str]()
    for text in texts:
        if text not in seen:
            seen.add(text)
            yield text


@lru_cache(maxsize=4096)
def _noun(tags: tuple[str, ...]) -> str:
    """The rarest tag, which comes first; with another only if that holds it: "tire pallet"."""
    nouns = [tag for tag in tags if english.parts_of_speech(tag).get("noun", 1.0 * (not english.is_word(tag))) > 0.3]
    particular = [tag for tag in nouns if not is_a(tag, "any object") and not colour_name(tag)]
    if len(tags) > 3:
        return max(particular or tags, key=lambda tag: (english.is_container(tag) + english.is_physical(tag), tag))
    first, *others = particular or nouns or tags or ("",)
    holders = [tag for tag in others if is_a(tag, "holders") or english.is_container(tag) > 0.5] * (" " not in first)
    is_compound = holders and " " not in holders[0] and english.is_container(first) <= english.is_container(holders[0])
    is_same = is_compound and sense_fit(holders[0], first)[0] > 0.5
    return f"{english.singular(first)} {holders[0]}" if is_compound and not is_same else first
