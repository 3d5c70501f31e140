"""Free places for a thing to go: sampled round the landmarks, snapped to a grid, and checked for support."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from whichone.grounding import shapes
from whichone.grounding.plans import Spot, Value
from whichone.grounding.scene import Scene
from whichone.grounding.scores import Floats, Rows
from whichone.grounding.shapes import Pairs, Shapes, clip
from whichone.grounding.spatial import Faults
from whichone.world import PLACE

_LEEWAY = 0.7
"""The room left between a thing and its landmark, in sizes of the thing."""


class Sample(NamedTuple):
    """A point in the plane, and the landmarks that it was made from."""

    point: complex
    landmarks: tuple[int, ...]


class Floor:
    """Where one thing, `mover`, can be put. With no mover it is a thing of the usual size."""

    def __init__(self, scene: Scene, mover: int | None) -> None:
        self._scene, self._mover = scene, mover
        self._all = scene.shapes
        has_size = mover is not None and scene.table[shapes.HALF_X, mover] > 0
        self._half = (
            scene.table[shapes.HALF_X : shapes.COS, mover] if has_size else np.array([0.4, 0.4, 0.0]) * scene.unit
        )
        self.size = float(self._half[0] + self._half[1])
        self.cell = float(scene.world.cell_size[scene.grid]) if scene.grid is not None else 0.0

    def point(self, row: int) -> complex:
        """An entity's centre."""
        return complex(self._all.x[row], self._all.y[row])

    def around(self, rows: Rows, ways: Sequence[complex] = (), distance: float | None = None) -> Iterator[Sample]:
        """A point on each side of each landmark, or in each of the given directions from it."""
        for row in rows:
            mark = Shapes(*self._scene.table[:, row].tolist())
            for way in ways or [complex(mark.cos, mark.sin) * turn for turn in (1, 1j, -1, -1j)]:
                reach = float(mark.reach(np.float64(way.real), np.float64(way.imag)))  # type: ignore[arg-type]
                step = reach + (self.cell / 2 if self.cell else self.size * (0.5 + _LEEWAY))
                step = step if distance is None else distance if self.cell else reach + self.size / 2 + distance
                yield Sample(self.point(row) + way * step, (int(row),))

    def midway(self, ones: Rows, others: Rows) -> Iterator[Sample]:
        """The middle of the gap between each pair."""
        pairs = {tuple(sorted((int(one), int(other)))) for one in ones for other in others if one != other}
        for one, other in sorted(pairs):
            yield Sample((self.point(one) + self.point(other)) / 2, (one, other))

    def across(self, row: int) -> Iterator[Sample]:
        """Points on a large thing or in a place: its cells, or else its middle, corners and the middles of its sides."""
        mark = Shapes(*self._scene.table[:, row].tolist())
        if self.cell:
            steps = [np.arange(self.cell / 2 - half, half, self.cell)[:32] for half in (mark.half_x, mark.half_y)]
        else:
            steps = [
                np.unique(np.array([-1, 0, 1]) * max(half - 0.6 * self.size, 0)) for half in (mark.half_x, mark.half_y)
            ]
        for along in steps[0]:
            for aside in steps[1]:
                yield Sample(self.point(row) + complex(along, aside) * complex(mark.cos, mark.sin), (row,))

    def everywhere(self) -> Iterator[Sample]:
        """In a scene of few things, the points beside each and between neighbours."""
        rows = self._scene.solids[self._scene.solids != self._mover]
        if len(rows) <= 16 and not self.cell:
            close = [(a, b) for a, b in combinations(rows, 2) if abs(self.point(a) - self.point(b)) < 8 * self.size]
            for one, other in close:
                yield from self.midway(np.array([one]), np.array([other]))
            yield from self.around(rows)

    def place(self, samples: Sequence[Sample]) -> tuple[Floats, Rows, Faults]:
        """The mover's table (FIELDS, S) at each sample, what it would rest on there, and the faults of resting so."""
        scene = self._scene
        points = self._snapped(np.array([sample.point for sample in samples]))
        marks = np.array([sample.landmarks[0] if sample.landmarks else scene.room for sample in samples])
        table = np.zeros((len(Shapes._fields), len(samples)))
        table[shapes.X], table[shapes.Y], table[shapes.HALF_X : shapes.COS] = (
            points.real,
            points.imag,
            self._half[:, None],
        )
        table[shapes.COS], table[shapes.SIN] = self._all.cos[marks], self._all.sin[marks]
        table[shapes.SIZE], table[shapes.FACING], table[shapes.ROW] = math.sqrt(self.size * scene.unit), np.nan, -1
        table[shapes.FRAME] = self._all.frame[marks]
        ground = self._all.z[scene.room]
        level, support, blocked = np.full(len(samples), ground), np.full(len(samples), -1), np.zeros(len(samples))
        solids = scene.solids[scene.solids != self._mover]
        if len(solids):
            near = solids[scene.neighbours(table, solids)]
            pairs = Pairs(table[:, :, None], scene.table[:, near])
            under = (
                pairs.comparable
                & (pairs.outside == 0)
                & (pairs.landmark.area >= pairs.figure.area * (0.5 if self.cell else 1.5))
            )
            if not self.cell:
                under &= (pairs.landmark.top <= self._all.z[marks, None] + 1e-6) | (near == marks[:, None]) & (
                    marks != scene.room
                )[:, None]
            tops = np.where(under, pairs.landmark.top, ground)
            level = tops.max(1)
            support = np.where(
                under.any(1), np.broadcast_to(near, tops.shape)[np.arange(len(tops)), tops.argmax(1)], -1
            )
            in_the_way = (pairs.landmark.top > level[:, None] + 1e-3 * self.size) & (
                pairs.landmark.bottom < level[:, None] + 2 * self._half[2] + self.size
            )
            blocked = clip(4 * (pairs.overlap * in_the_way * pairs.comparable).max(1))
        table[shapes.Z] = level + self._half[2]
        beside = (self._all.is_place[marks] == 0) & (support != marks) & (scene.support[marks] != support)
        return table, support, {"blocked": blocked, "other_level": beside * 1.0, "off_grid": self._off_grid(points)}

    def _snapped(self, points: Floats) -> Floats:
        if self._scene.grid is None:
            return points
        board = Shapes(*self._scene.table[:, self._scene.grid].tolist())
        turn = complex(board.cos, board.sin)
        corner = self.point(self._scene.grid) - complex(board.half_x, board.half_y) * turn
        cells = (points - corner) / turn / self.cell
        snapped = (
            corner + (np.floor(cells.real + 1e-6) + 0.5 + 1j * (np.floor(cells.imag + 1e-6) + 0.5)) * self.cell * turn
        )
        found: Floats = np.where(self._off_grid(points) > 0, points, snapped)
        return found

    def _off_grid(self, points: Floats) -> Floats:
        if self._scene.grid is None:
            return np.zeros(len(points))
        return 1.0 - self._scene.world.contains(self._scene.grid, np.stack([points.real, points.imag], -1))


class SpotBook:
    """Gives nearby points one value, so that their probabilities add up."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._spots: dict[float, list[Spot]] = {}
        things = scene.shapes
        is_cell = np.zeros(len(things.x), np.bool_)
        if scene.grid is not None:
            is_cell = (scene.kinds == PLACE) & (
                np.maximum(things.half_x, things.half_y) < 0.6 * scene.world.cell_size[scene.grid]
            )
        self.cells = {int(row): (things.x[row], things.y[row]) for row in np.flatnonzero(is_cell)}
        """The places that are one cell of the grid."""

    def value(self, position: Sequence[float], relation: str, landmarks: Sequence[int], size: float) -> Value:
        """The spot at a position; on a grid, the place that is that cell if there is one."""
        x, y, z = (round(coordinate, 4) + 0.0 for coordinate in position)
        radius = (0.45 if self._scene.grid is not None else 0.95) * size
        for row, centre in self.cells.items():
            if math.dist(centre, (x, y)) <= radius:
                return self._scene.id_of(row)
        alike = self._spots.setdefault(z, [])
        for spot in alike:
            if spot.position and math.dist(spot.position, (x, y, z)) <= radius:
                return spot
        ids = tuple(filter(None, map(self._scene.id_of, landmarks)))
        alike.append(Spot((x, y, z), relation, ids, radius))
        return alike[-1]
