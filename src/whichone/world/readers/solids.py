"""Fits the upright boxes of a world around solids that may be turned about any axis."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from whichone.world.shapes.geometry import Floats

_UNIT_CORNERS = np.array([(*corner, 1.0) for corner in itertools.product((-0.5, 0.5), repeat=3)])
_DECIMALS = 6


def transform(position: ArrayLike, turn: Sequence[float]) -> Floats:
    """The (4, 4) matrix of a pose. `turn` is roll, pitch and yaw, or a quaternion x, y, z, w that is not zero."""
    matrix = np.eye(4)
    matrix[:3, 3] = position
    if any(turn[:3]):
        matrix[:3, :3] = (Rotation.from_euler("xyz", turn) if len(turn) == 3 else Rotation.from_quat(turn)).as_matrix()
    return matrix


def corners(pose: Floats, size: Sequence[float]) -> Floats:
    """The (8, 3) corners of a box of `size` that is centred on `pose`."""
    points: Floats = (_UNIT_CORNERS * (*size, 1.0)) @ pose[:3].T
    return points


def upright_box(pose: Floats, solids: Sequence[Floats]) -> dict[str, Any]:
    """The `position`, `yaw` and `size` of the box around `solids`, each (K, 3), headed as `pose` is.

    With no solids it is the pose's own point.
    """
    axis = pose[:3, 0] if abs(pose[2, 0]) <= abs(pose[2, 1]) + 1e-9 else np.array([pose[1, 1], -pose[0, 1]])
    yaw = math.atan2(axis[1], axis[0])
    if not solids:
        return {"position": _rounded(pose[:3, 3]), "yaw": _rounded(yaw)}
    heading = np.array([[math.cos(yaw), -math.sin(yaw), 0], [math.sin(yaw), math.cos(yaw), 0], [0, 0, 1]])
    local = np.concatenate(solids) @ heading
    low, high = local.min(axis=0), local.max(axis=0)
    return {"position": _rounded(heading @ (low + high) / 2), "size": _rounded(high - low), "yaw": _rounded(yaw)}


def _rounded(values: ArrayLike) -> Any:
    return np.round(np.asarray(values), _DECIMALS).tolist()
