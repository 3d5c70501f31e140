"""The tree of coordinate frames, as `/tf` and `/tf_static` tell it, with a short history."""

import math
import threading
from bisect import bisect_left, insort
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.world import World, limits
from whichone.world.readers.solids import transform
from whichone.world.shapes.geometry import Floats

_HISTORY_SECONDS = 10.0
_MOST_SAMPLES = 10_000
_MOST_FRAMES = 10_000


class FrameLink(NamedTuple):
    """The pose of a frame in its parent at one time."""

    time: float
    parent: str
    position: Sequence[float]
    quaternion: Sequence[float]
    """x, y, z, w"""

    @property
    def is_valid(self) -> bool:
        """Whether its numbers are finite, and its quaternion is near enough to unit length to be a rotation."""
        return all(abs(x) <= limits.METRES for x in self.position) and 0.9 < math.hypot(*self.quaternion) < 1.1


class Frames:
    """Answers where one frame was in another. One thread may add while others look up."""

    def __init__(self, tolerance: float) -> None:
        self._tolerance = tolerance
        self._static: dict[str, FrameLink] = {}
        self._moving: dict[str, list[FrameLink]] = {}
        self._lock = threading.Lock()

    def add(self, child: str, link: FrameLink, static: bool = False) -> bool:
        """Records a transform, or returns False if it is unusable or there are too many frames."""
        child, link = child.lstrip("/"), link._replace(parent=link.parent.lstrip("/"))
        with self._lock:
            table = self._static if static else self._moving
            if not link.is_valid or child == link.parent or (child not in table and len(table) >= _MOST_FRAMES):
                return False
            if static:
                self._static[child] = link
                self._moving.pop(child, None)
            else:
                self._static.pop(child, None)
                _insert(self._moving.setdefault(child, []), link)
        return True

    def lookup(self, target: str, source: str, time: float) -> Floats | None:
        """The (4, 4) pose of `source` in `target` at `time`, or None if no fresh transforms connect them."""
        with self._lock:
            ups, downs = (self._ancestry(frame.lstrip("/"), time) for frame in (source, target))
        shared = next((frame for frame in ups if frame in downs), None)
        return None if shared is None else np.linalg.inv(downs[shared]) @ ups[shared]

    def _ancestry(self, frame: str, time: float) -> dict[str, Floats]:
        """The frame's pose in itself and in each of its ancestors, nearest first."""
        poses = {frame: np.eye(4)}
        while (link := self._link(frame, time)) and link.parent not in poses:
            poses[link.parent] = transform(link.position, link.quaternion) @ poses[frame]
            frame = link.parent
        return poses

    def _link(self, child: str, time: float) -> FrameLink | None:
        history = self._moving.get(child)
        if not history:
            return self._static.get(child)
        index = bisect_left(history, time, key=_time)
        before, after = history[max(index - 1, 0)], history[min(index, len(history) - 1)]
        nearer = min(before, after, key=lambda link: abs(link.time - time))
        if abs(nearer.time - time) > self._tolerance:
            return None
        return _between(before, after, time) if before is not after and before.parent == after.parent else nearer


def yaw_of(pose: Floats) -> float:
    """The heading of a (4, 4) pose's x axis."""
    return math.atan2(pose[1, 0], pose[0, 0])


def placed_in(world: World, frame: str) -> NDArray[np.bool_]:
    """(N,) which entities have a position in `frame`."""
    index = world.frame_names.index(frame) if frame in world.frame_names else -1
    return np.asarray(world.boxes.placed & (world.frames == index))


def in_box_axes(point: Sequence[float], world: World, rows: Any) -> Floats:
    """(K, 3) a point in the own frame of each of the boxes that `rows` index."""
    apart = np.subtract(point, world.boxes.centre[rows])
    turned = (apart[:, 0] + 1j * apart[:, 1]) * np.exp(-1j * world.boxes.yaw[rows])
    return np.stack([turned.real, turned.imag, apart[:, 2]], 1)


def _time(link: FrameLink) -> float:
    return link.time


def _insert(history: list[FrameLink], link: FrameLink) -> None:
    """Keeps the history in order and short. A link from long before it means that a bag or a simulator restarted."""
    if history and link.time < history[-1].time - _HISTORY_SECONDS:
        history.clear()
    insort(history, link, key=_time)
    del history[: max(bisect_left(history, link.time - _HISTORY_SECONDS, key=_time), len(history) - _MOST_SAMPLES)]


def _between(before: FrameLink, after: FrameLink, time: float) -> FrameLink:
    """Blends two links linearly, turning the shorter way."""
    share = (time - before.time) / (after.time - before.time)
    sign = math.copysign(1.0, np.dot(before.quaternion, after.quaternion))
    position = [a + share * (b - a) for a, b in zip(before.position, after.position, strict=True)]
    quaternion = [a + share * (sign * b - a) for a, b in zip(before.quaternion, after.quaternion, strict=True)]
    return FrameLink(time, before.parent, position, quaternion)
