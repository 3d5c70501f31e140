"""One pose, in the ways that people write it: as a list of numbers, or under flat or nested keys."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from whichone.world.readers.columns import QUATERNION, column
from whichone.world.readers.headings import is_rotation

_HOLDERS = (
    r"((target|goal|nav|map|robot) )?(pose( stamped| 2d|2d)?|position|pos|point|location|coordinates?|coords?|xyz?"
    r"|translation|center|centre|header|goal|transform)"
)
_TURNS = r"orientation|rotation|quaternion|quat|rot|ori|euler|rpy"
_HOLDER, _TURN = re.compile(_HOLDERS), re.compile(_TURNS)
_YAW = re.compile(r"(yaw|theta|th|heading|angle|phi|psi|rz|a)( .*)?")
_TILT = re.compile(r"roll|pitch|rx|ry")
_SHORT_KEY = re.compile(r"p ?([xyz])|(?:rot|rotation) ?([xyzw])")
_OUTLINE = re.compile(r"polygon|footprint|vertices|corners|boundary|outline")
_GEODETIC = re.compile(r"lat|latitude")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


@dataclass
class Written:
    """A pose as it stands in a file. What its numbers mean may depend on the others there."""

    values: dict[str, float] = field(default_factory=dict)
    """By x, y, z, yaw, qx, qy, qz and qw."""
    stated: set[str] = field(default_factory=set)
    """The keys of those that have their own unit, and are in metres or radians already."""
    third: float | None = None
    """The last of three numbers: the yaw, or else z if there is another heading."""
    pair: Sequence[float] | None = None
    """The last two of four numbers: z and yaw, or a quaternion's z and w."""
    turn: Sequence[float] | None = None
    """A quaternion as a list, whose w is last or first."""
    outline: list[list[float]] | None = None
    others: dict[Any, Any] = field(default_factory=dict)
    """The keys that are no part of the pose."""


def words_of(key: object) -> str:
    """A key in lower case, with spaces between its words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", str(key)).lower().split())


def numbers_in(value: object) -> list[float] | None:
    """A list of numbers, or a text such as "(1.5, 2)" that is one. None for anything else."""
    items = re.split(r"[\s,;]+", value.strip("()[] ")) if isinstance(value, str) else value
    if not isinstance(items, list) or not all(map(_is_number, items)):
        return None
    return [_number(item) for item in items]


def _is_number(value: object) -> bool:
    return type(value) in (int, float) or (isinstance(value, str) and bool(_NUMBER.fullmatch(value.strip())))


def _number(value: Any) -> float:
    with suppress(OverflowError):
        if _is_number(value) and math.isfinite(float(value)):
            return float(value)
    raise ValueError(f"should be a finite number, not {value!r:.40}")


def is_attempt(value: object) -> bool:
    """Whether a value is meant as a pose or an outline, well written or not."""
    if isinstance(value, Mapping):
        return any(_is_part(words_of(key), part) for key, part in value.items())
    if isinstance(value, list):
        first = value[0] if value else None
        return _is_number(first) or (isinstance(first, list) and bool(first) and _is_number(first[0]))
    with suppress(ValueError):
        return len(numbers_in(value) or ()) > 1
    return True


def has_heading(value: object) -> bool:
    """Whether a pose has a key for its heading, which few other settings with an x and a y do."""
    parts = value.items() if isinstance(value, Mapping) else ()
    return any(
        _TURN.fullmatch(words_of(key)) or _YAW.fullmatch(words_of(key)) or has_heading(part) for key, part in parts
    )


def _is_part(key: str, value: object) -> bool:
    if _HOLDER.fullmatch(key) or _OUTLINE.fullmatch(key):
        is_listed = isinstance(value, list) and bool(value) and isinstance(value[0], Mapping)
        return is_attempt(value[0] if isinstance(value, list) and is_listed and _OUTLINE.fullmatch(key) else value)
    is_axis = column(key).field in ("x", "y") or key in ("px", "py") or bool(_GEODETIC.fullmatch(key))
    return is_axis and not isinstance(value, Mapping | list)


def written(value: Any) -> Written:
    """The pose in a value for which `is_attempt` holds. Raises ValueError."""
    found = Written()
    _take(found, value, "")
    if not found.outline and not {"x", "y"} <= found.values.keys():
        raise ValueError("should have both x and y")
    if "w" in found.values:  # Beside a bare w, z is the quaternion's too.
        found.values["qw"] = found.values.pop("w")
        if "qz" not in found.values:
            found.values["qz"] = found.values.pop("z", 0.0)
    if found.third is not None:
        found.values.setdefault("z" if found.turn or {"yaw", "qw"} & found.values.keys() else "yaw", found.third)
    return found


def _take(found: Written, value: Any, holder: str) -> None:
    if isinstance(value, Mapping):
        for key, part in value.items():
            try:
                _take_key(found, key, part)
            except ValueError as cause:
                raise ValueError(f"{key!s:.60}: {cause}") from None
    elif isinstance(value, list) and len(value) == 2 and all(isinstance(part, list) for part in value):
        turn = numbers_in(value[1]) or []
        if (len(turn) == 2 and not is_rotation(*turn)) or (len(turn) == 3 and any(turn[:2])):
            raise ValueError("two lists should be a position and an orientation; for an area, list all its corners")
        _take_list(found, value[0], "position")
        _take_turn(found, value[1])
    elif isinstance(value, list) and value and isinstance(value[0], list):
        if any(isinstance(corner, list) and any(corner[2:]) for corner in value):
            raise ValueError("has several poses; give each a name, or list an area's corners as [x, y]")
        found.outline = corners_of(value)
    else:
        _take_list(found, value, holder)


def _take_key(found: Written, key: Any, value: Any) -> None:
    words = words_of(key)
    if short := _SHORT_KEY.fullmatch(words):
        words = short[1] or f"q{short[2]}"
    if yaw := _YAW.fullmatch(words):
        words = f"yaw{yaw[2] or ''}"
    col = column(words)
    if _GEODETIC.fullmatch(words):
        raise ValueError("latitude and longitude are not read; give x and y, in metres in the robot's map")
    if _TURN.fullmatch(words):
        _take_turn(found, value)
    elif _OUTLINE.fullmatch(words) and isinstance(value, list):
        found.outline = corners_of(value) if value else None
    elif words == "header" and isinstance(value, Mapping):
        found.others["frame"] = value.get("frame_id")
    elif _HOLDER.fullmatch(words) and is_attempt(value):
        _take(found, value, words)
    elif words == "w" or (col.field in ("x", "y", "z", "yaw", *QUATERNION) and not isinstance(value, Mapping | list)):
        if col.scale == 0:
            raise ValueError("its unit is unknown; use m, cm, mm, ft, in, rad or deg")
        if value is not None:
            _put(found, col.key, _number(value) * (col.scale or 1))
            found.stated.update([col.key] * bool(col.unit))
    elif not _TILT.fullmatch(words):
        found.others[key] = value


def _put(found: Written, key: str, value: float) -> None:
    if found.values.setdefault(key, value) != value:
        raise ValueError(f"gives a second {key}; write each pose under a name of its own")


def _take_list(found: Written, value: Any, holder: str) -> None:
    """Three numbers are x, y and yaw, but x, y and z under a key such as `position`."""
    numbers = numbers_in(value)
    if numbers is None or len(numbers) not in (2, 3, 4, 6, 7):
        raise ValueError(f"should be 2, 3, 4, 6 or 7 numbers, such as [x, y, yaw], not {value!r:.60}")
    is_point = bool(re.search("pos$|position|point|xyz|translation|cent", holder))
    keys = {3: "x y z" if is_point else "x y", 6: "x y z - - yaw", 7: "x y z"}.get(len(numbers), "x y")
    if len(numbers) == 6 and max(map(abs, numbers[3:5])) > 0.5:
        raise ValueError("six numbers should be x, y, z, roll, pitch and yaw of a pose that is upright")
    for key, number in zip(keys.split(), numbers, strict=False):
        if key != "-":
            _put(found, key, number)
    found.third = numbers[2] if len(numbers) == 3 and not is_point else found.third
    found.pair = numbers[2:] if len(numbers) == 4 else found.pair
    found.turn = numbers[3:] if len(numbers) == 7 else found.turn


def _take_turn(found: Written, value: Any) -> None:
    """A yaw; roll, pitch and yaw; or a quaternion, whole or just its z and w."""
    if isinstance(value, Mapping):
        parts = {words_of(key).removeprefix("q"): part for key, part in value.items()}
        if len(parts) == 4 and "w" not in parts:
            found.turn = [_number(part) for part in parts.values()]
            return
        for key, part in parts.items():
            if key in ("x", "y", "z", "w") and "w" in parts:
                _put(found, f"q{key}", _number(part))
            elif key not in ("x", "y", "r", "p"):
                _take_key(found, "yaw" if key == "z" else key, part)
        return
    numbers = [] if value is None else numbers_in([value] if _is_number(value) else value)
    if numbers is None or len(numbers) > 4:
        raise ValueError(f"should be a yaw or a quaternion, not {value!r:.60}")
    if len(numbers) == 4:
        found.turn = numbers
    for key, number in zip(
        {1: ["yaw"], 2: ["qz", "qw"], 3: ["yaw"]}.get(len(numbers), [])[::-1], numbers[::-1], strict=False
    ):
        _put(found, key, number)


def corners_of(points: list[Any]) -> list[list[float]]:
    """The x and y of each. Raises ValueError."""

    def corner(point: Any) -> Iterator[float]:
        numbers = numbers_in([point.get("x"), point.get("y")] if isinstance(point, Mapping) else point)
        if numbers is None or len(numbers) < 2:
            raise ValueError(f"a corner should be x and y, not {point!r:.60}")
        yield from numbers[:2]

    return [list(corner(point)) for point in points]
