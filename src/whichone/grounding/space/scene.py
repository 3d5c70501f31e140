"""A world as the grounder sees it: with the robot, the speaker and the room itself as landmarks."""

import copy
import math
from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np

from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.model import Traits
from whichone.grounding.inference.scores import Floats, Mask, Rows
from whichone.grounding.reference.index import LabelIndex
from whichone.grounding.space import shapes
from whichone.grounding.space.shapes import Pairs, Shapes
from whichone.language.lexicon.classes import is_a
from whichone.world import KINDS, OBJECT, PERSON, PLACE, ROBOT, Pose, World, nearest

VIRTUAL = 4
"""The kind of the robot, the speaker and the room where the world has no entity for them."""
SMALL = 96
"""In a scene of up to this many entities, every one is a candidate for every phrase."""
_NEIGHBOURS = 12
_ARMS_LENGTH, _STRIDE = 1.0, 0.8
"""In metres. A thing is within reach up to the first, and out of it a stride further."""


class Scene:
    """Rows below `count` are the world's. Three more stand for the robot, the speaker and the whole room."""

    def __init__(self, world: World) -> None:
        self.world, self.count = world, len(world)
        self.index = LabelIndex.of(world)
        self.held = world.holding
        speakers = self.index.tagged("speaker")
        speakers = speakers[world.kinds[speakers] != OBJECT]
        self.robot = world.row.get("robot", self.count)
        self.speaker = int(speakers[0]) if len(speakers) else self.count + 1
        self.room = self.count + 2
        self.kinds = np.concatenate([world.kinds, np.full(3, VIRTUAL, np.int8)])
        self.kinds[self.robot] = VIRTUAL
        self.has_fleet = bool((self.kinds == ROBOT).any())
        self.links = {key: np.concatenate([rows, [-1, -1, -1]]) for key, rows in world.links.items()}
        grids = np.flatnonzero(world.cell_size > 0)
        self.grid = int(grids[0]) if len(grids) else None
        self.changes: Mapping[tuple[int, str], Any] = {}
        """The attributes that earlier steps have set, by row and key."""
        self.admitted: dict[object, Mask] = {}
        """Which rows each role's restrictions let through, as far as that has been worked out."""
        self.table = self._table()
        """(FIELDS, count + 3): see `Shapes`."""

    @property
    def shapes(self) -> Shapes:
        """The shape of every row."""
        return Shapes(*self.table)

    def id_of(self, row: int) -> str | None:
        """The entity's id; None for a row that the world does not have."""
        return self.world.entities[row].id if row < self.count else None

    def _table(self) -> Floats:
        boxes, count = self.world.boxes, self.count
        table = np.zeros((len(Shapes._fields), count + 3))
        placed = ~np.isnan(boxes.centre[:, 0])
        np.copyto(table[: shapes.HALF_X, :count], boxes.centre.T, where=placed)
        table[shapes.HALF_X : shapes.COS, :count] = boxes.half.T
        table[shapes.COS, :count], table[shapes.SIN, :count] = np.cos(boxes.yaw), np.sin(boxes.yaw)
        table[shapes.COS, count:], table[shapes.FRAME : shapes.ROW, count:] = 1.0, np.nan
        table[shapes.FRAME, :count] = np.where(placed, self.world.frames, np.nan)
        table[shapes.FACING, :count] = self.world.facing
        table[shapes.ROW], table[shapes.IS_PLACE] = np.arange(count + 3), self.kinds == PLACE
        is_here = table[shapes.FRAME] == 0
        here = table[:, :count] if is_here[:count].all() else table.compress(is_here, axis=1)
        self.unit = _typical_size(here)
        """The size of an ordinary thing here."""
        self._enclose(table, here)
        for row, pose in ((self.robot, self.world.robot), (self.speaker, self.world.speaker)):
            _pose(table, row, pose)
        girth = table[shapes.HALF_X] + table[shapes.HALF_Y]
        table[shapes.SIZE] = np.where(girth > 0, np.sqrt(self.unit * np.maximum(girth, 0.1 * self.unit)), self.unit)
        return table

    def _enclose(self, table: Floats, placed: Floats) -> None:
        """Makes the room's row the flat rectangle round all things, turned as the largest is."""
        table[shapes.IS_PLACE, self.room] = 1.0
        if not placed.shape[1]:
            return
        things = Shapes(*placed)
        largest = np.argmax(things.half_x + things.half_y)
        axes = np.array([[things.cos[largest], things.sin[largest]], [-things.sin[largest], things.cos[largest]]])
        centres, reach = axes @ placed[:2], things.reach(axes[:, :1], axes[:, 1:])
        low, high = (centres - reach).min(1), (centres + reach).max(1)
        x, y = (low + high) / 2 @ axes
        table[: shapes.SIZE, self.room] = x, y, things.bottom.min(), *(high - low) / 2, 0.0, *axes[0]
        table[shapes.FRAME, self.room] = 0.0

    @lazy
    def traits(self) -> Traits:
        """What the world has that bears on how words are used of it, each from 0 to 1 in steps of a quarter.

        They are: a grid; a viewer; things that a scan has measured, which are many and ill-bounded; things that are
        mere points; things that have no geometry; and a robot that stands at furniture with small things on it.
        """
        placed = ~np.isnan(self.table[shapes.FRAME, : self.count])
        is_viewed = self.has_pose(self.robot) or self.has_pose(self.speaker)
        shares = {
            "grid": self.grid is not None,
            "viewer": is_viewed and self.grid is None,
            "scanned": np.count_nonzero(placed & ~np.isnan(self.world.rgb[:, 0]))
            / max(self.count, 1)
            * (not is_viewed),
            "points": placed.any() and not is_viewed and not self.table[shapes.HALF_X, : self.count].any(),
            "unplaced": not placed.any(),
            "tabletop": self.grid is None and self.has_pose(self.robot) and self._is_at_furniture(),
        }
        return tuple((name, round(4 * float(share)) / 4) for name, share in shares.items() if share > 0.125)

    def _is_at_furniture(self) -> bool:
        resting = self.bearer >= 0
        is_near = self.reach[0][resting] < 1
        return bool(self.unit < 1.5 and is_near.any() and resting.sum() > 0.25 * np.count_nonzero(self.kinds == OBJECT))

    def has(self, trait: str) -> bool:
        """Whether it mostly has one of the `traits`."""
        return any(name == trait and share > 0.5 for name, share in self.traits)

    def attribute(self, row: int, key: str) -> Any:
        """An attribute's value, as the steps so far have left it; or None."""
        return self.changes.get((row, key), self.world.entities[row].attributes.get(key))

    @lazy
    def situating(self) -> dict[str, Rows]:
        """The links that can say where a thing is. One such as `destination`, to a place that it is outside, cannot."""
        found = dict(self.links)
        for key, to in ((key, to) for key, to in self.links.items() if not is_a(key, "whereabouts keys")):
            rows, frames = np.flatnonzero(np.isin(to, self._places)), self.table[shapes.FRAME]
            if len(rows := rows[frames[rows] == frames[to[rows]]]):
                found[key] = to.copy()
                found[key][rows[~self.holds(to[rows], rows)]] = -1
        return found

    def holders(self, row: int) -> list[int]:
        """The places that a thing is in, by its attributes or in all three dimensions, the smallest first."""
        links = self.situating.values()
        found = [int(to[row]) for to in links if to[row] >= 0 and self.kinds[to[row]] == PLACE]
        if self.is_placed(row):
            area = self.shapes.area
            places = self._places[(area[self._places] >= area[row]) & (self._places != row)]
            around = places[self.holds(places, np.array([row]))]
            found = [*around[np.argsort(area[around], kind="stable")].tolist(), *found]
        found += [int(to[each]) for each in found for to in links if self.kinds[to[each]] == PLACE]
        return list(dict.fromkeys(found))

    def holds(self, places: Rows, rows: Rows) -> Mask:
        """Whether each place has each thing's centre in it, broadcast together. One of no height is a whole column."""
        things, marks = Shapes(*self.table[:, rows]), Shapes(*self.table[:, places])
        is_level = (np.abs(things.z - marks.z) <= marks.half_z + 1e-6) | (marks.half_z == 0)
        inside = self.world.contains(places, np.stack([things.x, things.y], -1))
        found: Mask = inside & is_level & (things.frame == marks.frame) & (marks.half_x > 0)
        return found

    def within(self, place: int) -> Mask:
        """(count + 3,) what is in a place or belongs to a person: directly, or through something that is."""
        found = np.zeros(self.count + 3, np.bool_)
        if self.kinds[place] == PLACE and self.is_placed(place):
            found = self.holds(np.array([place]), np.arange(self.count + 3)) & (
                self.shapes.area <= self.shapes.area[place]
            )
        found[place] = True
        for _ in range(3 if self.kinds[place] == PLACE else 1):
            hosts = found & ((self.kinds != PERSON) | (np.arange(len(found)) == place))
            for targets in self.situating.values():
                found = found | hosts[targets] & (targets >= 0)
            if self.kinds[place] == PLACE and not self.is_placed(place):
                for room in self._places[found[self._places]][:SMALL]:
                    found = found | self.holds(np.array([room]), np.arange(len(found)))
        found[place] = False
        return found

    @lazy
    def _places(self) -> Rows:
        return np.flatnonzero((self.kinds == PLACE) & (self.table[shapes.HALF_X] > 0))

    def listings(self, term: str) -> frozenset[str]:
        """The kinds of entity that have a word in a tag or a name; and "property" if an attribute has it."""
        if (found := self.index.listed.get(term)) is None:
            labels = list(islice(self.index.terms.get(term, ()), SMALL))
            rows = (self.world.labels[label][0][:SMALL] for label in labels if label.source in ("tag", "name"))
            kinds = {(*KINDS, "robot")[kind] for each in rows for kind in self.kinds[each].tolist()}
            is_property = term in self.index.key_words or any(each.source not in ("tag", "name") for each in labels)
            found = frozenset(kinds | {"property"} if is_property else kinds)
            self.index.listed.update({term: found} if found else {})
        return found

    def is_lifeless(self, word: str) -> bool:
        """Whether a word is in the labels of things or places, and of no person or robot."""
        return bool(self.listings(word)) and self.listings(word).isdisjoint(("person", "robot"))

    def called(self, words: tuple[str, ...]) -> Rows:
        """The places whose name is just these words; and the things, if the words are several."""
        kinds = (PLACE, OBJECT)[: len(words)]
        return np.array([row for row in self.index.called(words) if self.kinds[row] in kinds], np.intp)

    def has_pose(self, row: int) -> bool:
        """Whether both the position and the heading are known."""
        return not math.isnan(self.table[shapes.FRAME, row] + self.table[shapes.FACING, row])

    def is_placed(self, row: int) -> bool:
        """Whether it has geometry."""
        return not math.isnan(self.table[shapes.FRAME, row])

    def neighbours(self, figures: Floats, rows: Rows, most: int = _NEIGHBOURS) -> Rows:
        """Indices into `rows` for each figure: (1, K) all of them, or if they are many (F, most) the nearest."""
        if len(rows) <= SMALL or figures.shape[1] * len(rows) <= 4 * SMALL**2:
            return np.arange(len(rows))[None]
        return nearest(figures[:2].T, self.table[:2, rows].T, most)

    @lazy
    def cells(self) -> list[int]:
        """The places that are one cell of the grid."""
        if self.grid is None:
            return []
        is_small = self.table[shapes.HALF_X : shapes.HALF_Z].max(0) < 0.6 * self.world.cell_size[self.grid]
        return list(np.flatnonzero(is_small & (self.kinds == PLACE) & (self.table[shapes.FRAME] == 0)).tolist())

    @lazy
    def twinned(self) -> Mask:
        """(count + 3,) whether each entity shares a tag with another."""
        twinned = np.zeros(self.count + 3, np.bool_)
        for label, (rows, _) in self.world.labels.items():
            twinned[rows] |= label.source == "tag" and len(rows) > 1
        return twinned

    @lazy
    def bulk(self) -> Floats:
        """(count + 3,) how much larger than usual each thing is, from 0 to 1."""
        return shapes.clip(np.log(self.table[shapes.SIZE] / self.unit) - 0.2)

    @lazy
    def bearings(self) -> Floats:
        """(2, count + 3) how far each thing is from the robot, growing slowly, and how far off its heading."""
        things, robot = self.shapes, Shapes(*self.table[:, self.robot])
        offset = (things.x - robot.x + 1j * (things.y - robot.y)) * np.exp(-1j * robot.facing)
        far, aside = np.log1p(np.abs(offset) / (2 * self.unit)), np.abs(np.angle(offset + 0.1 * self.unit))
        return np.where(things.frame == 0, [np.minimum(far, 2.5), np.sqrt(np.minimum(aside, 1.5))], 1.0)

    @lazy
    def reach(self) -> Floats:
        """(2, count + 3) from 0 to 1: how far each thing is out of the robot's reach, and out of its sight."""
        things, robot = self.shapes, Shapes(*self.table[:, self.robot])
        offset = things.x - robot.x + 1j * (things.y - robot.y) + 1e-9
        distance = np.abs(offset)
        half = things.reach(offset.real / distance, offset.imag / distance)
        aside = np.abs(np.angle(offset * np.exp(-1j * robot.facing))) - np.arctan2(half, distance)
        faults = shapes.clip(np.array([(distance - half - _ARMS_LENGTH) / _STRIDE, (aside - 0.6) / 0.7]))
        return np.where(things.frame == 0, faults * (np.arange(self.count + 3) != self.held), 1.0)

    @lazy
    def bearer(self) -> Rows:
        """(count + 3,) the object that each is on or in, by its attributes or, in a small scene, its box; or -1."""
        bearer = self.support if self.count <= 2 * SMALL else np.full(self.count + 3, -1)
        for targets in self.links.values():
            bearer = np.where((targets >= 0) & (self.kinds[targets] == OBJECT), targets, bearer)
        return bearer

    @lazy
    def solids(self) -> Rows:
        """The objects that have a size and are not being carried."""
        solid = (self.kinds == OBJECT) & (self.table[shapes.HALF_Z] > 0) & ~np.isnan(self.table[shapes.FRAME])
        solid[[] if self.held is None else self.held] = False
        return np.flatnonzero(solid)

    @lazy
    def support(self) -> Rows:
        """(count + 3,) the object that each rests on, or -1."""
        support, solids = np.full(self.count + 3, -1), self.solids
        if len(solids) > 1:
            below = solids[self.neighbours(self.table[:, solids], solids)]
            pairs = Pairs(self.table[:, solids, None], self.table[:, below])
            touch = np.abs(pairs.hover) < 0.6 * np.minimum(pairs.figure.half_z, 0.5 * self.unit)
            share = pairs.overlap * (touch & pairs.comparable & (pairs.figure.z > pairs.landmark.z))
            best = np.take_along_axis(np.broadcast_to(below, share.shape), share.argmax(1)[:, None], 1)[:, 0]
            support[solids] = np.where(share.max(1) > 0.3, best, -1)
        return support

    @lazy
    def load(self) -> Rows:
        """(count + 3,) an object that rests on each, or -1."""
        load, resting = np.full(self.count + 3, -1), np.flatnonzero(self.support >= 0)
        load[self.support[resting]] = resting
        return load

    def top_of(self, row: int, without: int | None = None) -> int:
        """The top of the stack that this is in. A thing that is much smaller than it is no part of a stack."""
        half_x, half_y = self.table[shapes.HALF_X], self.table[shapes.HALF_Y]
        while (above := int(self.load[row])) not in (-1, without):
            if half_x[above] * half_y[above] < 0.5 * half_x[row] * half_y[row]:
                break
            row = above
        return row

    def occupied(self, rows: Rows) -> Mask:
        """Whether something is on each of the objects, or in each of the places."""
        found = self.load[rows] >= 0
        for targets in self.links.values():
            found |= np.isin(rows, targets[self.kinds == OBJECT]) & (self.kinds[rows] != PERSON)
        things = np.flatnonzero((self.kinds == OBJECT) & ~np.isnan(self.table[shapes.FRAME]))
        if len(things := things[things != self.held]):
            pairs = Pairs(
                self.table[:, things[self.neighbours(self.table[:, rows], things)]], self.table[:, rows, None]
            )
            inside = (pairs.outside == 0) & pairs.comparable & (pairs.figure.area < pairs.landmark.area * 1.01)
            held_up = (pairs.landmark.is_place > 0) & (pairs.storeys == 0) | (pairs.landmark.is_place == 0) & (
                pairs.figure.bottom >= pairs.landmark.bottom
            ) & (pairs.hover < 0)
            found |= (inside & held_up & (pairs.figure.row != pairs.landmark.row)).any(1)
        return found

    def with_attributes(self, rows: list[int], attributes: Mapping[str, Any]) -> "Scene":
        """The scene once some things have been given attributes."""
        scene = copy.copy(self)
        scene.changes = {**self.changes, **{(row, key): value for row in rows for key, value in attributes.items()}}
        scene.admitted = {}
        return scene

    def seen_from(self, point: complex) -> "Scene":
        """The scene in which "you" are at a point, with no known heading."""
        scene = self.after(self.robot, (point.real, point.imag, float(self.shapes.z[self.room])), None, self.held)
        scene.traits = self.traits
        return scene

    def after(self, row: int, place: tuple[float, float, float] | None, into: int | None, held: int | None) -> "Scene":
        """The scene once `row` has gone to a position, or into an entity, and the robot holds `held`."""
        scene = copy.copy(self)
        for derived in ("solids", "support", "load", "bearings", "reach", "bearer", "situating"):
            scene.__dict__.pop(derived, None)
        scene.held, scene.table = held, self.table.copy()
        if place:
            if row == self.robot and self.is_placed(row) and math.dist(place[:2], self.table[:2, row]) > 0:
                scene.table[shapes.FACING, row] = math.atan2(*(place[:2] - self.table[:2, row])[::-1])
            scene.table[:3, row], scene.table[shapes.FRAME, row] = place, 0.0
        if into is not None:
            scene.links = {key: targets.copy() for key, targets in self.links.items()}
            for targets in scene.links.values():
                if targets[row] >= 0 and self.kinds[targets[row]] == PLACE:
                    targets[row] = -1
            scene.links.setdefault("in", np.full(self.count + 3, -1))[row] = into
        return scene


def _typical_size(placed: Floats) -> float:
    girths = (placed[shapes.HALF_X] + placed[shapes.HALF_Y])[placed[shapes.IS_PLACE] == 0]
    girths = girths[girths > 0] if girths.any() else (placed[shapes.HALF_X] + placed[shapes.HALF_Y]) / 3
    if girths.any():
        return float(np.sort(girths[girths > 0])[np.count_nonzero(girths) // 2])
    spread = math.sqrt(placed[:2].var(1).sum() / placed.shape[1]) if placed.shape[1] else 0.0
    return 0.7 * spread or 1.0


def _pose(table: Floats, row: int, pose: Pose | None) -> None:
    if pose and pose.position and math.isnan(table[shapes.FRAME, row]):
        table[:3, row], table[shapes.FRAME, row] = pose.position, 0.0
    if pose and pose.yaw is not None:
        table[shapes.FACING, row] = pose.yaw
