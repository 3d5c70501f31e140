"""Whose left? The viewpoints from which a direction may be meant."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import Floats, Score, log_sum, stack
from whichone.grounding.space import shapes
from whichone.grounding.space.scene import Scene
from whichone.grounding.space.shapes import Shapes

COMPASS = {"east": 0, "northeast": 45, "north": 90, "northwest": 135, "west": 180}
COMPASS |= {"southwest": 225, "south": 270, "southeast": 315}
_TURNS = {"left": 1j, "right": -1j, "top": 1, "bottom": -1, "front": -1, "back": 1, "before": 1}
"""Each direction, as a turn from the way that the viewer looks. A thing's front is the side nearer the viewer."""
DIRECTIONS = frozenset({*COMPASS, *_TURNS})
_STANCES = {"facing": 1, "back_to": -1, "standing": -1, "left_of_you": -1j, "right_of_you": 1j}
_OUTWARD = frozenset({"board", "own"})
"""The views in which "front" is the way that the viewer looks."""

Points = NDArray[np.complex128]
"""Points and directions in the plane, as complex numbers."""


class Anchor(NamedTuple):
    """What a phrase such as "facing the window" says of the viewer."""

    stance: str
    point: complex
    facing: float
    """The yaw of the thing's own front, or NaN."""


class Axes(NamedTuple):
    """One direction, as each of V viewpoints has it at each of K places."""

    x: Floats
    """(V, K)"""
    y: Floats
    origin: Points
    """(V, K) the point that "on the left" is left of."""
    prior: Score
    """(V,) log probabilities."""


class _View(NamedTuple):
    name: str
    forward: Points | complex
    origin: Points | complex


class Viewpoints:
    """The viewpoints of one scene, with those that the utterance sets up."""

    def __init__(self, scene: Scene, weights: Weights, anchors: Sequence[Anchor] = ()) -> None:
        self._scene, self._weights, self._anchors = scene, weights, anchors
        room = Shapes(*scene.table[:, scene.room])
        self._centre, self._turn = complex(room.x, room.y), complex(room.cos, room.sin)
        self._half = float(room.half_x), float(room.half_y)
        rows = {"robot": scene.robot, "speaker": scene.speaker}
        self._viewers = {name: _viewer(name, scene, row) for name, row in rows.items() if scene.has_pose(row)}
        """The robot's and the speaker's own views, where their poses are known."""

    def axes(
        self, direction: str, whose: str, places: Points, fronts: Floats | None = None, of_rows: bool = False
    ) -> Axes:
        """`places` (K,) are what is looked at, and `fronts` (K,) their own yaws, NaN where they have none.

        The front one `of_rows` is the nearest to what is faced, unless that is the rows themselves.
        """
        if direction in COMPASS:
            views = [_View("own", np.exp(1j * math.radians(COMPASS[direction])), self._centre)]
            direction = "top"
        else:
            views = list(self._personal(whose)) or [*self._set_up(places), *self._usual(places, fronts)]
        forward, origin = np.empty((2, len(views), *places.shape), np.complex128)
        faced = [each.point for each in self._anchors if each.stance == "facing" and of_rows]
        is_beyond = any(np.abs(point - places).min() > self._scene.unit for point in faced)
        for index, view in enumerate(views):
            is_outward = view.name in _OUTWARD or (is_beyond and view.name.startswith("anchor"))
            flip = -1 if is_outward and direction in ("front", "back") else 1
            forward[index], origin[index] = view.forward * (flip * _TURNS[direction]), view.origin
        forward /= np.maximum(np.abs(forward), 1e-9)
        prior = stack([self._weights[f"view.{view.name}"] for view in views])
        return Axes(forward.real, forward.imag, origin, prior - log_sum(prior))

    def _personal(self, whose: str) -> Iterator[_View]:
        """ "Your left" and "my left". Words that set up a view make "you" whoever takes it."""
        own = self._viewers.get("robot" if whose == "robot" else "speaker")
        if whose and own and not self._anchors:
            yield own._replace(name="said")
            if whose == "robot" and "speaker" in self._viewers:
                yield self._viewers["speaker"]._replace(name="mistaken")

    def _usual(self, places: Points, fronts: Floats | None) -> Iterator[_View]:
        viewers = list(self._viewers.values())
        if not viewers:
            yield _View("room", places - self._centre, places)
            yield _View("wall", self._toward_wall(places), places)
        elif self._scene.grid is None:
            yield from (*viewers, _View("sight", places - viewers[0].origin, places))
        else:
            yield from (_View("board", viewers[0].forward, self._centre), *viewers)
        if fronts is not None and not np.isnan(fronts).all():
            own = np.where(np.isnan(fronts), self._centre - places, np.exp(1j * np.nan_to_num(fronts)))
            yield _View("own", own, places)
            yield _View("face", -own, places)

    def _toward_wall(self, places: Points) -> Points:
        """The way to the side of the room that each place is nearest."""
        local = (places - self._centre) / self._turn
        sideways = self._half[0] - np.abs(local.real) < self._half[1] - np.abs(local.imag)
        found: Points = np.where(sideways, np.sign(local.real), 1j * np.sign(local.imag)) * self._turn
        return found

    def _set_up(self, places: Points) -> Iterator[_View]:
        if not self._anchors:
            return
        looked_at = next((anchor for anchor in self._anchors if anchor.stance == "facing"), None)
        stood_at = next((a for a in self._anchors if a.stance in ("standing", "back_to")), None)
        anchor = looked_at or self._anchors[-1]
        turn, point = _STANCES[anchor.stance], np.array(anchor.point)
        yield _View("anchor.wall", self._toward_wall(point) * turn, anchor.point)
        yield _View("anchor.room", (anchor.point - self._centre) * turn, anchor.point)
        if not math.isnan(anchor.facing):
            yield _View("anchor.face", -np.exp(1j * anchor.facing) * turn, anchor.point)
        if looked_at and stood_at and abs(looked_at.point - stood_at.point) > 0.3 * self._scene.unit:
            yield _View("anchor.line", looked_at.point - stood_at.point, looked_at.point)
        elif stood_at and not looked_at:
            yield _View("anchor.toward", places - anchor.point, anchor.point)
        if viewer := next(iter(self._viewers.values()), None):
            yield _View("anchor.sight", (anchor.point - viewer.origin) * turn, anchor.point)


def _viewer(name: str, scene: Scene, row: int) -> _View:
    x, y, facing = scene.table[[shapes.X, shapes.Y, shapes.FACING], row].tolist()
    return _View(name, complex(math.cos(facing), math.sin(facing)), complex(x, y))
