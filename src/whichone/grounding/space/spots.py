"""Free places for a thing to go: sampled round the landmarks, snapped to a grid, and checked for support."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.plans import Spot, Value
from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.scores import Floats, Rows
from whichone.grounding.space import shapes
from whichone.grounding.space.scene import Scene
from whichone.grounding.space.shapes import Pairs, Shapes, clip
from whichone.grounding.space.spatial import Faults
from whichone.grounding.space.views import Points

_LEEWAY = 0.6
"""The room left between a thing and its landmark, in sizes of the thing, where there are no others like it."""
_WITHIN_REACH = 0.3
"""How far a thing that is set in a row is set towards the robot's side of it, in sizes."""
_SMALL = 0.05
"""In metres, half the side of a thing on furniture that the world gives no size."""
_FEW = 24
_TURNS = (1, 1j, -1, -1j)


class Sample(NamedTuple):
    """A point in the plane, and the landmarks that it was made from."""

    point: complex
    landmarks: tuple[int, ...]


class Placed(NamedTuple):
    """A thing at each of S samples."""

    table: Floats
    """(FIELDS, S)"""
    support: Rows
    """(S,) what it would rest on, or -1."""
    obstacles: Faults
    oddities: Faults
    """What makes a spot a less likely one to mean."""


class Floor:
    """Where one thing, `mover`, can be put. With no mover it is a thing of the usual size."""

    def __init__(self, scene: Scene, mover: int | None) -> None:
        self._scene, self._mover, self._all = scene, mover, scene.shapes
        self._half = np.array([0.4, 0.4, 0.0]) * scene.unit
        if mover is not None and mover != scene.robot and scene.has("tabletop"):
            self._half = np.array([_SMALL, _SMALL, 0.0])
        if mover is not None and self._all.half_x[mover] > 0:
            self._half = scene.table[shapes.HALF_X : shapes.COS, mover]
        self.size = float(self._half[0] + self._half[1])
        self.cell = float(scene.world.cell_size[scene.grid]) if scene.grid is not None else 0.0
        origin = scene.robot if mover == scene.held and not (mover is not None and scene.is_placed(mover)) else mover
        self.start = self.point(origin) if origin is not None and scene.is_placed(origin) else None
        """Where the mover is now."""
        self._spots: list[Spot] = []

    def point(self, row: int) -> complex:
        """An entity's centre."""
        return complex(self._all.x[row], self._all.y[row])

    @lazy
    def _peers(self) -> Rows:
        """In a scene of few things, the others on the ground that are about as large as the mover."""
        rows = self._scene.solids
        if self.cell or len(rows) > _FEW or self._mover == self._scene.robot:
            return rows[:0]
        alike = np.abs(np.log((self._all.half_x + self._all.half_y)[rows] / self.size + 1e-9)) < 0.3
        found: Rows = rows[alike & (self._scene.support[rows] < 0)]
        return found

    @lazy
    def pitch(self) -> float:
        """The distance at which things like the mover stand from each other here, or 0 if they keep none."""
        points = self._all.x[self._peers] + 1j * self._all.y[self._peers]
        if len(points) < 3:
            return 0.0
        nearest = np.sort(np.sort(np.abs(points[:, None] - points))[:, 1])
        pitch = float(nearest[(len(nearest) - 1) // 2])
        return pitch if self.size < pitch < 3.5 * self.size else 0.0

    def around(self, row: int, ways: Sequence[complex] = (), distance: float | None = None) -> Iterator[Sample]:
        """A point on each side of a landmark, or in each of the given directions from it.

        One that would be off the landmark's furniture is moved onto it, straight or askew, where there is room.
        """
        mark = Shapes(*self._scene.table[:, row])
        front = complex(mark.cos, mark.sin) if math.isnan(mark.facing) else complex(np.exp(1j * mark.facing))
        in_row = self.pitch and distance is None and row in self._peers
        for way in ways or [front * turn for turn in _TURNS]:
            reach = float(mark.reach(np.array(way.real), np.array(way.imag)))
            if self.cell:
                step = reach + self.cell / 2 if distance is None else distance
            else:
                step = reach + self.size / 2 + (self.size * _LEEWAY if distance is None else distance)
            point = self.point(row) + way * (self.pitch if in_row else step)
            if distance is None and self._kept_on_support(row, point) != point:
                tried = (self._kept_on_support(row, point + 1j * side * way * step) for side in (0, 1, -1))
                yield from (Sample(each, (row,)) for each in tried if abs(each - self.point(row)) > reach + _SMALL)
            else:
                yield Sample(self._within_reach(point, way) if in_row else point, (row,))

    def _kept_on_support(self, row: int, point: complex) -> complex:
        """The nearest point to it on the furniture that a landmark stands on, if there is any."""
        scene = self._scene
        if not scene.has("tabletop") or self._mover == scene.robot or (under := int(scene.bearer[row])) < 0:
            return point
        turn, halves = (
            complex(self._all.cos[under], self._all.sin[under]),
            scene.table[shapes.HALF_X : shapes.HALF_Z, under],
        )
        local = (point - self.point(under)) / turn
        if not halves.all() or (np.abs([local.real, local.imag]) <= halves).all():
            return point
        inner = np.maximum(halves - _SMALL, 0.0)
        return self.point(under) + complex(*np.clip([local.real, local.imag], -inner, inner)) * turn

    def midway(self, ones: Rows, others: Rows) -> Iterator[Sample]:
        """The middle of the gap between each pair."""
        pairs = dict.fromkeys((min(a, b), max(a, b)) for a in ones.tolist() for b in others.tolist() if a != b)
        for one, other in pairs:
            point, along = (self.point(one) + self.point(other)) / 2, self.point(other) - self.point(one)
            in_row = self.pitch and along and one in self._peers and other in self._peers
            yield Sample(self._within_reach(point, along / abs(along)) if in_row else point, (one, other))

    def _within_reach(self, point: complex, along: complex) -> complex:
        if not self._scene.is_placed(self._scene.robot):
            return point
        side = ((self.point(self._scene.robot) - point) / (1j * along)).real
        return point + 1j * along * math.copysign(_WITHIN_REACH * self.size, side)

    def across(self, row: int) -> Iterator[Sample]:
        """Points on a large thing or in a place: its cells, or else its middle, corners and mid-sides."""
        mark = Shapes(*self._scene.table[:, row])
        halves = float(mark.half_x), float(mark.half_y)
        if self.cell:
            steps = [np.arange(self.cell / 2 - half, half, self.cell)[:32] for half in halves]
        else:
            steps = [np.unique(np.array([-1, 0, 1]) * max(half - 0.6 * self.size, 0)) for half in halves]
        for along in steps[0]:
            for aside in steps[1]:
                yield Sample(self.point(row) + complex(along, aside) * complex(mark.cos, mark.sin), (row,))

    @lazy
    def everywhere(self) -> list[Sample]:
        """In a scene of few things, the points between neighbours and beside each."""
        rows = self._scene.solids[self._scene.solids != self._mover]
        if len(rows) > _FEW or self.cell:
            return []
        gaps = []
        for sample in self.midway(rows, rows):
            one, other = map(self.point, sample.landmarks)
            if 1.4 * max(self.pitch, self.size) < abs(one - other) < 8 * self.size:
                gaps.append(sample)
        stride = 1.25 * (self.pitch or 2.4 * self.size)
        front = 1 if self._mover is None else complex(self._all.cos[self._mover], self._all.sin[self._mover])
        gaps += [Sample(self.start + front * turn * stride, ()) for turn in _TURNS] if self.start is not None else []
        return gaps + [sample for row in rows.tolist() for sample in self.around(row)]

    def place(self, samples: Sequence[Sample]) -> Placed:
        """The mover at each sample, on whatever would hold it up there."""
        scene = self._scene
        points = self._snapped(np.array([sample.point for sample in samples]))
        marks = np.array([sample.landmarks[0] if sample.landmarks else scene.room for sample in samples])
        table = scene.table[:, marks]
        table[shapes.X], table[shapes.Y] = points.real, points.imag
        table[shapes.HALF_X : shapes.COS] = self._half[:, None]
        table[shapes.SIZE] = math.sqrt(self.size * scene.unit)
        table[shapes.FACING], table[shapes.ROW], table[shapes.IS_PLACE] = np.nan, -1, 0
        level, support, blocked = self._landing(table, marks)
        table[shapes.Z] = level + self._half[2]
        other_level = (self._all.is_place[marks] == 0) & (support != marks) & (scene.support[marks] != support)
        if scene.has("tabletop") and (is_point := (self._all.half_x[marks] == 0) & (scene.bearer[marks] >= 0)).any():
            # Beside a mere point on or in something, the mover is on or in that too.
            support = np.where(is_point, scene.bearer[marks], support)
            table[shapes.Z] = np.where(is_point, self._all.z[marks] + self._half[2], table[shapes.Z])
            is_off = ~scene.world.contains(np.maximum(support, 0), np.stack([points.real, points.imag], -1))
            blocked, other_level = blocked * ~is_point, np.where(is_point, is_off, other_level)
        obstacles = {"blocked": blocked, "other_level": other_level * 1.0, "off_grid": self._off_grid(points)}
        return Placed(table, support, obstacles, self._oddities(points, support))

    def _landing(self, table: Floats, marks: Rows) -> tuple[Floats, Rows, Floats]:
        """The height at which the mover would stand, what on, and how far something is in its way."""
        scene, ground = self._scene, self._all.z[self._scene.room]
        solids = scene.solids[scene.solids != self._mover]
        if not len(solids):
            return np.full(len(marks), ground), np.full(len(marks), -1), np.zeros(len(marks))
        near = solids[scene.neighbours(table, solids)]
        pairs = Pairs(table[:, :, None], scene.table[:, near])
        other = pairs.landmark
        under = (
            pairs.comparable & (pairs.outside == 0) & (other.area >= pairs.figure.area * (0.5 if self.cell else 1.5))
        )
        if not self.cell:
            level = self._all.top[marks] + 2 * _SMALL if scene.has("tabletop") else self._all.z[marks] + 1e-6
            under &= (other.top <= level[:, None]) | (near == marks[:, None])
        tops = np.where(under, other.top, ground)
        level, highest = tops.max(1), np.broadcast_to(near, tops.shape)[np.arange(len(tops)), tops.argmax(1)]
        in_the_way = (other.top > level[:, None] + 1e-3 * self.size) & (
            other.bottom < level[:, None] + 2 * self._half[2]
        )
        blocked = clip(4 * (pairs.overlap * in_the_way * pairs.comparable).max(1))
        return level, np.where(under.any(1), highest, -1), blocked

    def _oddities(self, points: Points, support: Rows) -> Faults:
        """Being on the floor, far from the mover or just there; being squeezed among its peers, or out of line."""
        faults: Faults = {"unsupported": np.where(support < 0, 1.0, 0.0)} if self._scene.has("tabletop") else {}
        if self.start is not None:
            distance = np.abs(points - self.start) / self.size
            faults |= {"far": np.log1p(distance), "stays": (distance < 0.8) * float(self._mover != self._scene.held)}
        if self.pitch:
            peers = self._peers[self._peers != self._mover]
            offsets = points[:, None] - (self._all.x[peers] + 1j * self._all.y[peers])
            distances = np.abs(offsets)
            faults["cramped"] = clip(3 * (0.8 - distances.min(1) / self.pitch)) * (support < 0)
            first, second = np.take_along_axis(offsets, np.argsort(distances)[:, :2], 1).T
            faults["out_of_line"] = np.abs(np.sin(np.angle(first) - np.angle(second))) * (support < 0)
        return faults

    def _snapped(self, points: Points) -> Points:
        if self._scene.grid is None:
            return points
        board = Shapes(*self._scene.table[:, self._scene.grid])
        turn = complex(board.cos, board.sin)
        corner = self.point(self._scene.grid) - complex(board.half_x, board.half_y) * turn
        cells = (points - corner) / turn / self.cell + 1e-6 + 1e-6j
        snapped = corner + (np.floor(cells.real) + 0.5 + 1j * (np.floor(cells.imag) + 0.5)) * self.cell * turn
        return np.where(self._off_grid(points) > 0, points, snapped)

    def _off_grid(self, points: Points) -> Floats:
        if self._scene.grid is None:
            return np.zeros(len(points))
        is_on = self._scene.world.contains(self._scene.grid, np.stack([points.real, points.imag], -1))
        return np.where(is_on, 0.0, 1.0)

    def value(self, placed: Placed, index: int, sample: Sample, relation: str | None = None) -> Value:
        """One value for nearby points, so that their probabilities add up. On a grid it is the block or place there."""
        scene = self._scene
        if self.cell and placed.support[index] >= 0:
            return scene.id_of(int(placed.support[index]))
        x, y, z = (round(coordinate, 4) + 0.0 for coordinate in placed.table[: shapes.HALF_X, index].tolist())
        radius = 0.45 * self.cell or max(0.95 * self.size, 0.42 * self.pitch)
        for row in scene.cells:
            if abs(self.point(row) - complex(x, y)) <= radius:
                return scene.id_of(row)
        marks = tuple(filter(None, map(scene.id_of, sample.landmarks)))
        if relation is None:
            relation = "between" if len(sample.landmarks) > 1 else "beside"
        for spot in self._spots:
            is_said_alike = (spot.relation, spot.landmarks) == (relation, marks) and scene.has("tabletop")
            if spot.position and math.dist(spot.position, (x, y, z)) <= radius * (1 + 2 * is_said_alike):
                return spot
        support = scene.id_of(int(placed.support[index])) if placed.support[index] >= 0 else None
        self._spots.append(Spot((x, y, z), relation, marks, radius, support))
        return self._spots[-1]
