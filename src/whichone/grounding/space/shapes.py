"""Boxes as columns of one table, and the measurements between two sets of them."""

from typing import NamedTuple

import numpy as np

from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.scores import Floats, Mask


class Shapes(NamedTuple):
    """Names the rows of a table (FIELDS, ...). `Shapes(*table[:, rows])` gives the shapes of some entities."""

    x: Floats
    y: Floats
    z: Floats
    half_x: Floats
    half_y: Floats
    half_z: Floats
    cos: Floats
    sin: Floats
    size: Floats
    """The scale for distances from this thing. It is above 0 even for a point."""
    frame: Floats
    """The number of its frame, or NaN if it has no geometry."""
    facing: Floats
    row: Floats
    """Its row in the scene, or -1 for a spot."""
    is_place: Floats

    @property
    def bottom(self) -> Floats:
        return self.z - self.half_z

    @property
    def top(self) -> Floats:
        return self.z + self.half_z

    @property
    def area(self) -> Floats:
        return 4 * self.half_x * self.half_y

    @property
    def is_open(self) -> Mask:
        found: Mask = (self.is_place > 0) & (self.half_z == 0)
        return found

    def reach(self, x: Floats, y: Floats) -> Floats:
        """How far the footprint extends from its centre along a unit direction."""
        return np.abs(x * self.cos + y * self.sin) * self.half_x + np.abs(y * self.cos - x * self.sin) * self.half_y


X, Y, Z, HALF_X, HALF_Y, HALF_Z, COS, SIN, SIZE, FRAME, FACING, ROW, IS_PLACE = range(len(Shapes._fields))


def clip(values: Floats, most: float = 1.0) -> Floats:
    """The values, held between 0 and `most`."""
    return np.minimum(np.maximum(values, 0.0), most)


class Pairs:
    """Figures against landmarks. Their tables broadcast to the shape of every measurement, as a rule (F, K)."""

    def __init__(self, figures: Floats, landmarks: Floats) -> None:
        self._tables = figures, landmarks
        self.figure, self.landmark = Shapes(*figures), Shapes(*landmarks)
        self.dx, self.dy = self.figure.x - self.landmark.x, self.figure.y - self.landmark.y

    def swapped(self) -> "Pairs":
        """The same pairs, with the landmarks as the figures."""
        return Pairs(*reversed(self._tables))

    @lazy
    def comparable(self) -> Mask:
        """Whether both have geometry, in one frame."""
        return np.equal(self.figure.frame, self.landmark.frame)

    @lazy
    def distance(self) -> Floats:
        """Between the centres, in the plane."""
        return np.hypot(self.dx, self.dy)

    @lazy
    def offsets(self) -> tuple[Floats, Floats]:
        """How far the figure's centre is from the landmark's, along each of the landmark's axes."""
        cos, sin = self.landmark.cos, self.landmark.sin
        return np.abs(self.dx * cos + self.dy * sin), np.abs(self.dy * cos - self.dx * sin)

    @lazy
    def spans(self) -> tuple[Floats, Floats]:
        """The figure's half extents along the landmark's axes."""
        figure, mark = self.figure, self.landmark
        cos = np.abs(figure.cos * mark.cos + figure.sin * mark.sin)
        sin = np.abs(figure.sin * mark.cos - figure.cos * mark.sin)
        return cos * figure.half_x + sin * figure.half_y, sin * figure.half_x + cos * figure.half_y

    @lazy
    def clearances(self) -> tuple[Floats, Floats]:
        """The room between the footprints along the landmark's axes, below 0 where they overlap."""
        (along, across), (span_x, span_y) = self.offsets, self.spans
        return along - span_x - self.landmark.half_x, across - span_y - self.landmark.half_y

    @lazy
    def gap(self) -> Floats:
        """The distance between the footprints."""
        along, across = self.clearances
        return np.hypot(np.maximum(along, 0.0), np.maximum(across, 0.0))

    @lazy
    def outside(self) -> Floats:
        """The distance from the figure's centre to the landmark's footprint."""
        (along, across), mark = self.offsets, self.landmark
        return np.hypot(np.maximum(along - mark.half_x, 0.0), np.maximum(across - mark.half_y, 0.0))

    @lazy
    def overlap(self) -> Floats:
        """The share of the smaller footprint that the other covers."""
        (along, across), (span_x, span_y), mark = self.clearances, self.spans, self.landmark
        slack = 1e-4 * self.figure.size
        share_x = clip((slack - along) / (2 * np.minimum(span_x, mark.half_x) + slack))
        return share_x * clip((slack - across) / (2 * np.minimum(span_y, mark.half_y) + slack))

    @lazy
    def hover(self) -> Floats:
        """How far the figure's bottom is above the landmark's top."""
        return self.figure.bottom - self.landmark.top

    @lazy
    def upright_gap(self) -> Floats:
        """The room between them in height. A place of no height has no ceiling."""
        room = np.abs(self.figure.z - self.landmark.z) - self.figure.half_z - self.landmark.half_z
        gap: Floats = np.maximum(room, 0.0) * ~(self.figure.is_open | self.landmark.is_open)
        return gap

    @lazy
    def storeys(self) -> Floats:
        """From 0 to 1, how plainly the figure's centre is above or below a landmark that is a place with a height."""
        mark = self.landmark
        beyond = np.abs(self.figure.z - mark.z) - mark.half_z
        return clip(beyond / (0.05 * mark.half_z + 1e-9)) * mark.is_place * (mark.half_z > 0)

    @lazy
    def scale(self) -> Floats:
        """The length against which gaps between the two are judged."""
        return 0.75 * np.minimum(self.figure.size, self.landmark.size) + 0.25 * self.figure.size
