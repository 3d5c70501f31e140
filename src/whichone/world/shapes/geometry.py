"""Entities' shapes and measurements as arrays, one row for each entity."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whichone.world.entities import KINDS, Entity
from whichone.world.shapes.outlines import enclosing_rectangle, is_rectangle, polygon

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]

_UNKNOWN = (math.nan, math.nan, math.nan)
_EDGE = 1e-9
"""Metres by which a point on an outline may miss it through rounding."""


@dataclass(frozen=True, eq=False)
class Boxes:
    """Upright boxes, each turned about z."""

    centre: Floats
    """(N, 3), NaN where there is no geometry."""
    half: Floats
    """(N, 3) half extents along the box's own axes, 0 for a point."""
    yaw: Floats
    """(N,)"""

    @property
    def placed(self) -> NDArray[np.bool_]:
        """(N,) which rows have geometry."""
        return ~np.isnan(self.centre[:, 0])


class Box(NamedTuple):
    """The box of one entity: a row of `Boxes`."""

    centre: tuple[float, float, float]
    half: tuple[float, float, float]
    yaw: float


def box_of(entity: Entity) -> Box:
    """The entity's box at its latest pose."""
    latest = entity.trajectory[-1] if entity.trajectory else entity
    x, y, z = latest.position or _UNKNOWN
    length, width, height = entity.size or (0.0, 0.0, 0.0)
    half_x, half_y = length / 2, width / 2
    yaw = (entity.yaw or 0.0) if latest.yaw is None else latest.yaw
    if entity.footprint:
        x, y, half_x, half_y, yaw = enclosing_rectangle(entity.footprint)
        z = z if latest.position else height / 2
    if entity.z:
        bottom, top = entity.z
        height = top - bottom
        if entity.footprint or (entity.position and not entity.trajectory):
            z = (bottom + top) / 2
    return Box((x, y, z), (half_x, half_y, height / 2), yaw)


class Columns(NamedTuple):
    """Everything that a world keeps by row and that depends on one entity alone."""

    kinds: NDArray[np.int8]
    centre: Floats
    half: Floats
    yaw: Floats
    facing: Floats
    cell_size: Floats
    rgb: Floats
    irregular: NDArray[np.bool_]
    polygons: NDArray[np.object_]
    """A shapely polygon where `irregular`, otherwise None."""
    frames: NDArray[np.object_]
    """A frame's name, or None where there is no geometry."""

    @classmethod
    def of(cls, entities: Sequence[Entity]) -> "Columns":
        """The columns of these entities, in order."""
        table = np.array([_measurements(entity) for entity in entities], dtype=np.float64).reshape(-1, 12)
        polygons = [polygon(e.footprint) if e.footprint and not is_rectangle(e.footprint) else None for e in entities]
        frames = [e.frame if e.position or e.footprint or e.trajectory else None for e in entities]
        return cls(
            kinds=np.array([KINDS.index(entity.kind) for entity in entities], dtype=np.int8),
            centre=table[:, 0:3],
            half=table[:, 3:6],
            yaw=table[:, 6],
            facing=table[:, 7],
            cell_size=table[:, 8],
            rgb=table[:, 9:12],
            irregular=np.array([shape is not None for shape in polygons], dtype=np.bool_),
            polygons=np.array(polygons, dtype=np.object_),
            frames=np.array(frames, dtype=np.object_),
        )

    def with_rows(self, rows: Rows, entities: Sequence[Entity], length: int) -> "Columns":
        """Read-only columns of `length` rows, in which `rows` (all new rows among them) hold `entities`."""
        pairs: Iterable[tuple[Any, Any]] = zip(self, self.of(entities), strict=True)
        return Columns(*(_spliced(old, length, rows, new) for old, new in pairs))

    def contains(self, rows: ArrayLike, points: ArrayLike) -> NDArray[np.bool_]:
        """Whether xy `points` (..., 2) lie in or on the outlines of `rows` (...), broadcast together."""
        index, xy = np.asarray(rows, dtype=np.intp), np.asarray(points, dtype=np.float64)
        dx, dy = xy[..., 0] - self.centre[index, 0], xy[..., 1] - self.centre[index, 1]
        cos, sin = np.cos(self.yaw[index]), np.sin(self.yaw[index])
        inside = np.asarray(
            (np.abs(dx * cos + dy * sin) <= self.half[index, 0] + _EDGE)
            & (np.abs(dy * cos - dx * sin) <= self.half[index, 1] + _EDGE)
        )
        unsure = inside & self.irregular[index]
        if unsure.any():
            import shapely

            index, x, y = (part[unsure] for part in np.broadcast_arrays(index, xy[..., 0], xy[..., 1]))
            inside[unsure] = shapely.intersects_xy(self.polygons[index], x, y)
        return inside


def _measurements(entity: Entity) -> tuple[float, ...]:
    centre, half, yaw = box_of(entity)
    measured = entity.attributes.get
    colour = measured("rgb")
    rgb = [channel / 255 for channel in bytes.fromhex(colour[1:])] if colour else _UNKNOWN
    return (*centre, *half, yaw, measured("facing", math.nan), measured("cell_size", math.nan), *rgb)


def _spliced(column: NDArray[Any], length: int, rows: Rows, values: ArrayLike) -> NDArray[Any]:
    """A read-only `column`, cut or grown to `length`, with `values` at `rows`. New rows must be among them."""
    if length == len(column) and np.array_equal(column[rows], values, equal_nan=column.dtype == np.float64):
        return column
    result = np.empty((length, *column.shape[1:]), dtype=column.dtype)
    result[: len(column)] = column[:length]
    result[rows] = values
    result.setflags(write=False)
    return result


def nearest(points: ArrayLike, others: ArrayLike, k: int) -> Rows:
    """For each of `points` (F, 2), the indices (F, min(k, L)) of its nearest `others` (L, 2), nearest first.

    A point with a NaN in it is farther than every real one.
    """
    from scipy.spatial import cKDTree

    far = 1e12
    sought, among = np.nan_to_num(points, nan=-far), np.nan_to_num(others, nan=far)
    k = min(k, len(among))
    if k < 1 or not len(sought):
        return np.empty((len(sought), max(k, 0)), dtype=np.intp)
    _, indices = cKDTree(among, balanced_tree=False).query(sought, k)
    return np.asarray(indices, dtype=np.intp).reshape(len(sought), k)
