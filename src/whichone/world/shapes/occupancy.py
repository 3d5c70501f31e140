"""Occupancy grids: where the floor is free, as a robot's own map has it."""

import io
import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from whichone.world.shapes.geometry import Floats

UNKNOWN = -1
UNKNOWN_SHADE = 205
_OCCUPIED = 50


@dataclass(frozen=True, eq=False)
class Grid:
    """An occupancy grid, which knows the walls that a map of things may lack."""

    cells: NDArray[np.int8]
    """(height, width) percent occupied, or -1 for unknown. Rows run along the grid's y axis, from its origin."""
    resolution: float
    origin: Floats
    """(4, 4) the pose of the first cell's corner."""

    @property
    def yaw(self) -> float:
        """The grid's turn about its origin."""
        return math.atan2(self.origin[1, 0], self.origin[0, 0])

    @property
    def size(self) -> tuple[float, float]:
        """Metres along its own x and y axes."""
        return self.cells.shape[1] * self.resolution, self.cells.shape[0] * self.resolution

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The least x and y that it covers, and the greatest."""
        return self._around((0, self.cells.shape[1]), (0, self.cells.shape[0]))

    @cached_property
    def known_bounds(self) -> tuple[float, float, float, float]:
        """As `bounds`, without the margin of unknown cells, which is most of some maps."""
        is_known = self.cells != UNKNOWN
        columns, rows = (np.flatnonzero(is_known.any(axis)).tolist() for axis in (0, 1))
        return self._around((columns[0], columns[-1] + 1), (rows[0], rows[-1] + 1)) if rows else self.bounds

    def _around(self, columns: tuple[int, int], rows: tuple[int, int]) -> tuple[float, float, float, float]:
        corners = np.array(list(product(columns, rows))) * self.resolution @ self.origin[:2, :2].T + self.origin[:2, 3]
        (left, bottom), (right, top) = corners.min(0).tolist(), corners.max(0).tolist()
        return left, bottom, right, top

    def is_free(self, points: Floats) -> NDArray[np.bool_]:
        """Whether xy `points` (..., 2) lie in cells known to be free."""
        local = np.floor((points - self.origin[:2, 3]) @ self.origin[:2, :2] / self.resolution)
        inside = np.asarray(((local >= 0) & (local < self.cells.shape[::-1])).all(-1))
        index = np.where(inside[..., None], local, 0).astype(np.intp)
        values = self.cells[index[..., 1], index[..., 0]]
        return np.asarray(inside & (values >= 0) & (values < _OCCUPIED))

    def disc(self, radius: float) -> Floats:
        """(K, 2) offsets that cover a disc, about one to a cell."""
        steps = np.linspace(-radius, radius, min(2 * math.ceil(radius / self.resolution) + 1, 41))
        offsets = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2)
        within: Floats = offsets[np.hypot(*offsets.T) <= radius]
        return within

    def shades(self) -> NDArray[np.uint8]:
        """(height, width) a picture with the origin at its bottom left: free is white, occupied black, unknown grey."""
        shade_of = np.append(np.linspace(255, 0, 101), UNKNOWN_SHADE).astype(np.uint8)
        return np.asarray(shade_of[self.cells[::-1].clip(UNKNOWN, 100)])

    def png(self) -> bytes:
        """`shades` as the content of a PNG file."""
        from PIL import Image

        content = io.BytesIO()
        Image.fromarray(self.shades()).save(content, "PNG")
        return content.getvalue()
