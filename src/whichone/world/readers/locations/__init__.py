"""Hand-written locations and waypoints, in YAML or JSON. They follow no standard, so they are known by their shape."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from whichone.world.entities import DEFAULT_FRAME
from whichone.world.readers.columns import ANGLE_UNITS, LENGTH_UNITS, QUATERNION, column
from whichone.world.readers.headings import DEGREE, LIKE_A_HEADING, is_rotation, unit_of, yaw_of_quaternion
from whichone.world.readers.locations.finding import NAME_KEYS, Found, Search
from whichone.world.readers.locations.poses import Written, is_attempt, words_of, written
from whichone.world.readers.naming import kind_among, labelled, named, spoken, storey_of
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import some

_FRAME_KEYS = ("frame", "frame id", "global frame", "global frame id", "map frame", "map frame id")
_MAP_KEYS = ("map", "map name", "map id", "floor", "level")
_UNIT_KEYS = ("unit", "units", "length unit", "length units", "angle unit", "angle units")
_REMARKS = ("description", "comment", "note", "notes", "timestamp", "stamp")
_MAP_NAME = re.compile(r"(.* )?(map|world)( .*|\d+)?")
_SAVED_BY_RVIZ = re.compile(r"waypoints\.waypoint\d+")
_OF_AN_IMAGE = re.compile(r"image (width|height|data)")
_EXTENTS = ("width", "length", "radius")
_LEVEL = 0.1
"""A quaternion's x and y, or a height in metres, that is as good as 0."""


class _Entry(NamedTuple):
    found: Found
    pose: Written
    stated: dict[str, Any]
    """Its other keys and those that it shares, by their words."""


def are_in(data: object) -> bool:
    """Whether the data holds named poses."""
    return bool(Search(data).found)


def read(data: object, sheet: Sheet) -> None:
    if isinstance(data, Mapping) and any(_OF_AN_IMAGE.fullmatch(words_of(key)) for key in data):
        raise sheet.error("", "these are an image's annotations, in pixels; give x and y in metres in the robot's map")
    search = Search(data)
    entries = [_entry(found, sheet) for found in search.found]
    _settle_pairs(entries, sheet)
    _check_upright(entries, sheet)
    _settle_turns(entries, sheet)
    _settle_units(entries, sheet)
    maps = [_map_of(entry) for entry in entries]
    has_maps, is_grouped = len(set(maps) - {None}) > 1, len({entry.found.groups for entry in entries}) > 1
    for entry, own_map in zip(entries, maps, strict=True):
        _add(entry, own_map if has_maps else None, is_grouped, sheet)
    if search.passed:
        sheet.note("", f"left out, as no poses: {some(search.passed)}")
    if turnless := [entry.found.place for entry in entries if "qw" in entry.pose.values]:
        sheet.note("", f"no heading, since the quaternion is not of length 1: {some(turnless)}")
    if search.numbered:
        sheet.note("", f"called by their numbers, since they have no `name`: {some(search.numbered)}")
    _note_doubts(entries, sheet)


def _note_doubts(entries: Sequence[_Entry], sheet: Sheet) -> None:
    """Of numbers that the file's author may have meant as part of a pose."""
    points = [entry for entry in entries if "x" in entry.pose.values]
    heights = [entry.pose.values.get("z", 0.0) for entry in points]
    if points and max(heights) - min(heights) > _LEVEL and not any("yaw" in entry.pose.values for entry in points):
        sheet.note(
            "", "z is read as a height; if it is the heading, call it yaw, and if y is up, convert the positions"
        )
    numbers = [(entry, key) for entry in points for key, value in entry.stated.items() if type(value) in (int, float)]
    if keys := {key for entry, key in numbers if LIKE_A_HEADING.fullmatch(key) and "yaw" not in entry.pose.values}:
        sheet.note("", f"no heading is read from {some(sorted(keys))}; if it is from x towards y, call it yaw")
    if keys := {key for _, key in numbers if key in _EXTENTS}:
        sheet.note("", f"x and y are read as a point, whatever the {some(sorted(keys))}; for an area, give a polygon")


def _check_upright(entries: Sequence[_Entry], sheet: Sheet) -> None:
    """Game engines, and the simulators that are built on them, have y up: all turn about y, and lie in one y."""
    poses = [entry.pose.values for entry in entries if {"y", "z", "qw"} <= entry.pose.values.keys()]
    if len(poses) > 1:
        x, y, z = (max(abs(pose.get(f"q{axis}", 0.0)) for pose in poses) for axis in "xyz")
        across, up = (max(pose[axis] for pose in poses) - min(pose[axis] for pose in poses) for axis in "yz")
        if max(x, z, across) < _LEVEL < min(y, up):
            raise sheet.error("", "y seems to be up, as in Unity; give the poses in the robot's map, where z is up")


def _entry(found: Found, sheet: Sheet) -> _Entry:
    try:
        pose = written(found.value)
    except ValueError as cause:
        raise sheet.error(found.place, str(cause)) from None
    header = found.shared.get("header", {})
    stated = {"frame": header.get("frame_id") if isinstance(header, Mapping) else None, **found.shared}
    own = {words_of(key): value for key, value in pose.others.items()}
    frame = next((each[key] for each in (own, stated) for key in _FRAME_KEYS if each.get(key)), None)
    return _Entry(
        found, pose, {key: value for key, value in (stated | own).items() if key not in _FRAME_KEYS} | {"frame": frame}
    )


def _settle_pairs(entries: Sequence[_Entry], sheet: Sheet) -> None:
    """Four numbers end in a quaternion's z and w if all those are of unit length, and else in a height and a yaw."""
    pairs = [(entry, entry.pose.pair) for entry in entries if entry.pose.pair]
    are_turns = all(is_rotation(*pair) for _, pair in pairs)
    for entry, pair in pairs:
        if not are_turns and abs(pair[0]) > _LEVEL:
            raise sheet.error(
                entry.found.place, "four numbers should be x, y, qz and qw, or x, y, 0 and yaw; name them"
            )
        entry.pose.values |= dict(zip(("qz", "qw") if are_turns else ("z", "yaw"), pair, strict=True))


def _settle_turns(entries: Sequence[_Entry], sheet: Sheet) -> None:
    """A listed quaternion has its w last, as in ROS, unless only a first w keeps all of them upright."""
    turns = [(entry, entry.pose.turn) for entry in entries if entry.pose.turn]
    last, first = (all(max(map(abs, turn[at : at + 2])) < _LEVEL for _, turn in turns) for at in (0, 1))
    is_w_first = first and (not last or all(_is_saved_by_rviz(entry) for entry, _ in turns))
    for entry, turn in turns:
        if not (is_rotation(*turn) or not any(turn) or first or last):
            raise sheet.error(entry.found.place, "its last four numbers are no quaternion: their length is not 1")
        entry.pose.values |= dict(zip(QUATERNION, (*turn[1:], turn[0]) if is_w_first else turn, strict=True))
    for _, pose, _ in entries:
        quaternion = [pose.values.get(key, 0.0) for key in QUATERNION]
        if "qw" in pose.values and ("yaw" in pose.values or is_rotation(*quaternion)):
            pose.stated.update(["yaw"] * ("yaw" not in pose.values))
            pose.values.setdefault("yaw", yaw_of_quaternion(*quaternion))
            del pose.values["qw"]


def _is_saved_by_rviz(entry: _Entry) -> bool:
    """Nav2's panel writes `waypoints.waypointN.{pose, orientation}`, with w first, and a height in the pose."""
    value = entry.found.value
    return bool(_SAVED_BY_RVIZ.fullmatch(entry.found.place)) and isinstance(value, Mapping) and "pose" in value


def _settle_units(entries: Sequence[_Entry], sheet: Sheet) -> None:
    for found, pose, stated in entries:
        for unit in (str(stated[key]).lower() for key in _UNIT_KEYS if key in stated):
            if unit not in ANGLE_UNITS | LENGTH_UNITS:
                raise sheet.error(found.place, f"the unit {unit!r:.40} is unknown; use m, cm, mm, ft, in, rad or deg")
            scale, keys = (ANGLE_UNITS[unit], {"yaw"}) if unit in ANGLE_UNITS else (LENGTH_UNITS[unit], {"x", "y", "z"})
            pose.values |= {key: pose.values[key] * scale for key in (keys - pose.stated) & pose.values.keys()}
            if pose.outline and unit in LENGTH_UNITS:
                pose.outline = [[each * scale for each in corner] for corner in pose.outline]
            pose.stated |= keys
    unstated = [entry for entry in entries if "yaw" in entry.pose.values.keys() - entry.pose.stated]
    try:
        scale = unit_of(entry.pose.values["yaw"] for entry in unstated)
    except ValueError as cause:
        raise sheet.error(max(unstated, key=lambda e: abs(e.pose.values["yaw"])).found.place, str(cause)) from None
    for entry in unstated:
        entry.pose.values["yaw"] *= scale
    if scale == DEGREE:
        sheet.note("", "headings are read as degrees, since they are too large for radians")


def _map_of(entry: _Entry) -> str | None:
    """The floor or the map that it is on. Where there are several, their coordinates need not agree."""
    groups = (key for key in entry.found.groups if _is_storey(key) or _MAP_NAME.fullmatch(words_of(key)))
    return next((str(entry.stated[key]) for key in _MAP_KEYS if key in entry.stated), next(groups, None))


def _is_storey(key: str) -> bool:
    return storey_of(key) is not None and not key.isdigit()


def _add(entry: _Entry, own_map: str | None, is_grouped: bool, sheet: Sheet) -> None:
    found, pose, stated = entry
    titles = [stated[key] for key in sorted(stated, key="id".__eq__) if NAME_KEYS.fullmatch(key)]
    titles = [
        " ".join(str(title).split())
        for title in (found.name, *titles)
        if isinstance(title, str | int) and str(title).strip()
    ]
    if not titles:
        raise sheet.error(found.place, "its name is blank")
    key, groups = titles[0], found.groups if is_grouped else ()
    if isinstance(stated.get("name"), str) and stated["name"].strip():
        titles.insert(0, " ".join(stated["name"].split()))
    fields = _words(titles, found, stated)
    if groups:
        fields["names"].insert(0, f"{spoken(groups[-1])} {fields['names'][0]}")
    for group in groups:
        fields["attributes"] |= {"floor": storey_of(group)} if _is_storey(group) else {"in": spoken(group)}
    frame = str(stated["frame"] or DEFAULT_FRAME).lstrip("/")
    fields["frame"] = own_map if own_map and frame == DEFAULT_FRAME else frame
    sheet.add(found.place, "/".join((*groups, key)), **fields, **_geometry(pose))


def _words(titles: Sequence[str], found: Found, stated: Mapping[str, Any]) -> dict[str, Any]:
    texts: dict[str, list[str]] = {"names": [*titles], "tags": [], "kind": []}
    attributes = {}
    for key, value in stated.items():
        field, items = column(key).field, value if isinstance(value, list) else [value]
        if not all(isinstance(item, str | int | float) for item in items) or is_attempt(value):
            continue
        if field in texts and not NAME_KEYS.fullmatch(key):
            texts[field] += map(str, items)
        elif not (NAME_KEYS.fullmatch(key) or key in (*_UNIT_KEYS, *_REMARKS, "frame", "header", "facing", "rgb")):
            attributes[key.replace(" ", "_")] = value
    label = {"shelves": "shelf"}.get(found.label or "", (found.label or "").removesuffix("s"))
    kind, tags = kind_among([*texts["kind"], *texts["tags"], *filter(None, [label])])
    fields: dict[str, Any] = place_words(titles[0], label) | {"kind": kind or "place"}
    fields["names"] = list(dict.fromkeys([*fields["names"], *map(spoken, texts["names"])]))
    fields["tags"] = [*([] if kind == "person" else fields["tags"]), *labelled(*tags)["tags"]]
    fields["attributes"] |= attributes
    return fields


def place_words(name: str, label: str = "") -> dict[str, Any]:
    """As `named`. One that is only a number is also "waypoint 3", or "room 3" among rooms."""
    fields = named(name)
    fields["names"] += [f"{label or 'waypoint'} {spoken(name)}"] * name.isdigit()
    return fields


def _geometry(pose: Written) -> dict[str, Any]:
    """An area that also has a pose is gone to at that pose, so its outline would only mislead."""
    values = {key: round(value, 9) for key, value in pose.values.items()}
    if "x" not in values or "y" not in values:
        return {"footprint": pose.outline}
    return {"position": (values["x"], values["y"], values.get("z", 0)), "yaw": values.get("yaw")}
