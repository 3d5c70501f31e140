"""What a spreadsheet's column titles and numbers mean."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

IDENTIFYING = frozenset({"id", "names", "tags"})

_TITLES = {
    "id": "id",
    "kind": "kind",
    "names": "name|names|alias|aliases",
    "tags": "tag|tags|label|labels|class|type|category",
    "frame": "frame|frame id",
    "yaw": "yaw|theta",
    **{
        axis: f"{axis}|(pos|position|pose|center|centre) ?{axis}|{axis} (pos|position|coord|coordinate)"
        for axis in "xyz"
    },
    **{f"size_{axis}": f"(size|extent|dim|s|d) ?{axis}|{axis} size" for axis in "xyz"},
    **{side: side for side in ("length", "width", "depth", "height")},
    "facing": "facing",
    "cell_size": "cell size",
}
_FIELD = re.compile("|".join(f"(?P<{field}>{titles})" for field, titles in _TITLES.items()))
_TEXT_FIELDS = IDENTIFYING | {"kind", "frame"}

_ANGLES = {"": 1.0, **dict.fromkeys(["rad", "radians"], 1.0), **dict.fromkeys(["deg", "degrees", "°"], math.pi / 180)}
_LENGTHS = {
    "": 1.0,
    **dict.fromkeys(["m", "metres", "meters"], 1.0),
    "cm": 0.01,
    "mm": 0.001,
    "ft": 0.3048,
    "in": 0.0254,
}
_UNIT = re.compile(rf"(.*?)(?: ?[(\[]([^()\[\]]*)[)\]]| ({'|'.join(filter(None, {*_ANGLES, *_LENGTHS, 'px'}))}))?")

_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_DECIMAL_COMMA = re.compile(r"[-+−]?[0-9]+,[0-9]+")
_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}")


class Column(NamedTuple):
    title: str
    field: str
    """One of the known fields, or "attribute"."""
    key: str
    """The field, or the attribute's key."""
    scale: float | None
    """Metres or radians to the column's unit; 0 if that is unknown, and None for text."""


def column(title: str) -> Column:
    """The meaning of a title such as `Name`, `pos_x` or `Yaw (deg)`."""
    plain = " ".join(title.lower().lstrip("#").replace("_", " ").replace(".", " ").split())
    parts = _UNIT.fullmatch(plain[:100])
    known = _FIELD.fullmatch(parts[1]) if parts else None
    if not (parts and known and known.lastgroup):
        return Column(title, "attribute", title.lower(), None)
    field = known.lastgroup
    if field in _TEXT_FIELDS:
        return Column(title, field, field, None)
    scale = (_ANGLES if field in ("yaw", "facing") else _LENGTHS).get(parts[2] or parts[3] or "", 0.0)
    return Column(title, "attribute" if field in ("facing", "cell_size") else field, field, scale)


def uses_decimal_comma(cells: Iterable[str]) -> bool:
    """Whether any of a file's numbers has a comma that cannot be a thousands separator."""
    return any(_DECIMAL_COMMA.fullmatch(cell) and not _THOUSANDS.fullmatch(cell) for cell in cells)


def number(cell: str, col: Column, decimal_comma: bool) -> float:
    """The cell in metres or radians. ValueError if it is no number, or if it could be read as two different ones."""
    if decimal_comma and "." in cell:
        raise ValueError(f"{col.title}: {cell!r:.40} has a point, but other numbers have a decimal comma; use one mark")
    if not decimal_comma and _THOUSANDS.fullmatch(cell):
        raise ValueError(f"{col.title}: the comma in {cell!r} may mark decimals or thousands; use a point, or no mark")
    text = cell.replace("−", "-").replace(",", ".")
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"{col.title}: should be a plain number, not {cell!r:.40}")
    return float(text) if col.scale == 1 else round(float(text) * (col.scale or 1), 9)
