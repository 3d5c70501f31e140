"""Headings as people write them: in radians or degrees without saying which, or as a quaternion."""

import math
import re
from collections.abc import Iterable

DEGREE = math.pi / 180
LIKE_A_HEADING = re.compile(r"(heading|bearing|azimuth|dir|direction|orientation|rotation|angle)\b.*")
"""What has such a title, and is not read as a yaw, may go round either way and from any axis."""
_FULL_TURN = 6.3
"""Radians, as it may be rounded."""
_LEAST_DEGREES = 13
"""More than two full turns in radians."""


def unit_of(angles: Iterable[float]) -> float:
    """Radians to the unit that all these angles share. ValueError if their sizes do not tell."""
    largest = max(angles, key=abs, default=0.0)
    if abs(largest) <= _FULL_TURN:
        return 1.0
    if _LEAST_DEGREES <= abs(largest) <= 360:
        return DEGREE
    raise ValueError(f"a heading of {largest:g} may be in degrees or radians; state the unit, as in yaw_deg or yaw_rad")


def is_rotation(*quaternion: float) -> bool:
    """Whether these parts of a quaternion have unit length, as far as rounding to a digit or two leaves that."""
    return abs(math.hypot(*quaternion) - 1) < 0.05


def yaw_of_quaternion(x: float, y: float, z: float, w: float) -> float:
    """The heading of the x axis. The quaternion need not have unit length."""
    return round(math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z), 9)
