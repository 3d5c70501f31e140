"""What the titles of a table's columns, and the keys of a hand-written pose, mean."""

import math
import re
import unicodedata
from typing import NamedTuple

IDENTIFYING = frozenset({"id", "names", "tags"})
ANGLES = ("yaw", "facing")
QUATERNION = ("qx", "qy", "qz", "qw")

_OF_A_POSITION = "p|pos|position|pose position|pose|center|centre|coord|coordinate|loc|location|map|world|goal"
_TITLES = {
    "id": "id",
    "kind": "kind",
    "names": "name|names|alias|aliases",
    "tags": "tag|tags|label|labels|class|type|category",
    "frame": "frame|frame id",
    "yaw": "yaw|theta",
    **{axis: f"{axis}|({_OF_A_POSITION})[ -]?{axis}|{axis}[ -]?({_OF_A_POSITION})" for axis in "xyz"},
    **{f"q{axis}": f"(q|quat|quaternion|o|ori|orientation) ?{axis}" for axis in "xyzw"},
    **{f"size_{axis}": f"(size|extent|dim|s|d) ?{axis}|{axis} size" for axis in "xyz"},
    **{side: side for side in ("length", "width", "depth", "height")},
    "facing": "facing",
    "cell_size": "cell size",
}
_FIELD = re.compile("|".join(f"(?P<{field}>{titles})" for field, titles in _TITLES.items()))
_TEXT_FIELDS = IDENTIFYING | {"kind", "frame"}

ANGLE_UNITS = {
    **dict.fromkeys(["rad", "radian", "radians"], 1.0),
    **dict.fromkeys(["deg", "degree", "degrees", "°"], math.pi / 180),
}
LENGTH_UNITS = {
    **dict.fromkeys(["m", "metre", "meter", "metres", "meters"], 1.0),
    **dict.fromkeys(["cm", "centimetres", "centimeters"], 0.01),
    **dict.fromkeys(["mm", "millimetres", "millimeters"], 0.001),
    **dict.fromkeys(["ft", "feet"], 0.3048),
    **dict.fromkeys(["in", "inches"], 0.0254),
}
_UNITS = "|".join([*ANGLE_UNITS, *LENGTH_UNITS, "px", "pixels"])
_UNIT = re.compile(rf"(.*?)(?: ?[(\[]([^()\[\]]*)[)\]]|(?: in|,| ?/)? ({_UNITS})|/({_UNITS}))?")


class Column(NamedTuple):
    title: str
    field: str
    """One of the known fields, or "attribute"."""
    key: str
    """The field, or the attribute's key."""
    scale: float | None
    """Metres or radians to the column's unit; 0 if that is unknown, and None for text."""
    unit: str = ""
    """As the title states it, if it does."""


def column(title: str) -> Column:
    """The meaning of a title such as `Name`, `pos_x` or `Yaw (deg)`."""
    plain = unicodedata.normalize("NFKC", title)
    plain = " ".join(plain.lower().lstrip("#").replace("_", " ").replace(".", " ").split())
    parts = _UNIT.fullmatch(plain[:100])
    known = _FIELD.fullmatch(parts[1]) if parts else None
    if not (parts and known and known.lastgroup):
        return Column(title, "attribute", title.lower(), None)
    field = known.lastgroup
    if field in _TEXT_FIELDS:
        return Column(title, field, field, None)
    unit = (parts[2] or parts[3] or parts[4] or "").strip()
    scale = (ANGLE_UNITS if field in ANGLES else LENGTH_UNITS).get(unit, 0.0) if unit else 1.0
    return Column(title, "attribute" if field in ("facing", "cell_size") else field, field, scale, unit)
