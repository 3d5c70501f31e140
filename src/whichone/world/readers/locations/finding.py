"""Finds the named poses in a file that follows no standard, and tells them from a node's other parameters."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from whichone.world import limits
from whichone.world.readers.locations.areas import with_polygons
from whichone.world.readers.locations.poses import has_heading, is_attempt, words_of

_PLAIN = (
    r"locations?|waypoints?|way points?|poses?|places?|points?|goals?|positions?|targets?|destinations?|pois?|spots?"
    r"|coordinates|coords|nodes?|landmarks|checkpoints|markers"
)
_TELLING = r"rooms|stations|docks|zones|areas|regions|tables|shelves|chargers|objects|items|people|persons"
_LIST = re.compile(rf"(.* )?({_PLAIN}|(?P<telling>{_TELLING}))( (list|map|dict|data|of interest))?")
_ROUTE = re.compile(r"(.* )?(route|path|patrol|trajectory|tour|mission)s?( .*)?")
_SETTING = re.compile(
    r"(.* )?(vel|velocity|velocities|accel|acceleration|decel|gains?|pid|limits?|min|max|sizes?|colou?rs?|rgba?|noise"
    r"|covariance|offsets?|scale|weights?|range|resolution|matrix|coefficients|tolerances?|footprint|joints?|ports?"
    r"|thresholds?|dimensions|gravity|bbox|bounds|extents?|shape|axis|inertia|initial pose)"
    r"|(min|max|default) .*|mean|std|k[pid]"
)
NAME_KEYS = re.compile(
    r"((location|waypoint|place|point|goal|room|station|poi|node|zone|area|pose|position|target|instance|display) )?"
    r"name|label|location|title|id|child frame id"
)
_ABOUT_ALL = re.compile(r"(global |map )?frame( id)?|header|(angle |length )?units?|map( name| id)?|floor|level")
_AXIS_OF_A_NAME = re.compile(r"(.+?)([._])(q?[xyzw]|yaw|theta|names?)")
_WRAPPERS = ("ros parameters", "parameters", "params")


class Found(NamedTuple):
    """A value that is meant as a pose."""

    place: str
    name: str | None
    value: Any
    groups: tuple[str, ...]
    """The keys above it that say where it is, such as a room or a floor."""
    label: str | None
    """The key above it that says what it is, such as "rooms"."""
    shared: Mapping[str, Any]
    """What the mappings above it state for all their poses, such as the frame."""


class _Context(NamedTuple):
    place: str = ""
    groups: tuple[str, ...] = ()
    label: str | None = None
    shared: Mapping[str, Any] = {}
    is_listing: bool = False
    """Whether a key above says that there are places here."""
    depth: int = 0

    def at(self, step: str) -> "_Context":
        return self._replace(place=f"{self.place}{step:.60}".lstrip("."), depth=self.depth + 1)

    def found(self, name: object, value: Any) -> Found:
        return Found(self.place, None if name is None else str(name), value, self.groups, self.label, self.shared)


class Search:
    """`found` are the poses in the data, and `passed` the places of values among them that are none.

    `numbered` are the places of the poses that have no name.
    """

    def __init__(self, data: Any) -> None:
        self.passed: list[str] = []
        self.numbered: list[str] = []
        self.found = list(self._within(with_polygons(data), _Context()))

    def _within(self, data: Any, context: _Context) -> Iterator[Found]:
        if context.depth > limits.NESTING:
            return
        if isinstance(data, Mapping) and (rows := _transposed(data)):
            data, context = rows, context._replace(is_listing=True)
        if isinstance(data, Mapping):
            yield from self._in_mapping(data, context)
        for number, item in enumerate(data) if isinstance(data, list) else ():
            yield from self._in_item(item, number, context.at(f"[{number}]"))

    def _in_item(self, item: Any, number: int, context: _Context) -> Iterator[Found]:
        if isinstance(item, list) and item and isinstance(item[0], str) and not is_attempt(item):
            if is_attempt(pose := item[1] if len(item) == 2 else item[1:]):
                yield context.found(item[0], pose)
        elif is_attempt(item) and not _is_one_entry(item):
            if context.is_listing or _name_in(item) is not None:
                self.numbered += [context.place] * (_name_in(item) is None)
                yield from self._entry(None if _name_in(item) is not None else f"waypoint {number + 1}", item, context)
            else:
                self.passed.append(context.place)
        elif (name := _name_in(item)) is not None and not any(map(is_attempt, item.values())):
            before = [*self._within(item, context._replace(groups=(*context.groups, str(name))))]
            self.passed += [context.place] * (context.is_listing and not before)
            yield from before
        else:
            yield from self._within(item, context)

    def _in_mapping(self, data: Mapping[Any, Any], context: _Context) -> Iterator[Found]:
        data = _nested(data)
        shared = {words_of(key): value for key, value in data.items() if _is_about_all(key, value)}
        context = context._replace(shared={**context.shared, **shared})
        rest = {key: value for key, value in data.items() if not _is_about_all(key, value)}
        attempts = {key for key, value in rest.items() if _is_pose(key, value)}
        meant = {key for key in attempts if context.is_listing or not _SETTING.fullmatch(words_of(key))}
        plain = {key for key, value in rest.items() if key not in attempts and not _has_several(key, value)}
        others = {key for key in plain if not _is_harmless(key, rest[key])}
        is_table = context.is_listing or len(meant) > len(others) + len(attempts - meant)
        is_table = is_table or (bool(meant) and all(has_heading(rest[key]) for key in meant))
        meant = attempts if is_table and not others else meant  # Among places alone, `loading_port` is one too.
        for key, value in rest.items():
            inner, found = context.at(f".{key}"), []
            if key in meant and is_table:
                is_wrapped = _LIST.fullmatch(words_of(key)) and _name_in(value) is not None
                found = list(self._entry(None if is_wrapped else key, value, inner))
            elif (
                key not in attempts
                and key not in plain
                and (context.is_listing or not _SETTING.fullmatch(words_of(key)))
            ):
                found = list(self._within(value, _entered(inner, str(key))))
            if not found and (key in meant or (is_table and meant and (key in others or key not in plain))):
                self.passed.append(inner.place)
            yield from found

    def _entry(self, name: object, value: Any, context: _Context) -> Iterator[Found]:
        """A pose, and those that are written within it, as a room's spots are."""
        yield context.found(name, value)
        own = name if name is not None else _name_in(value)
        for key, part in value.items() if isinstance(value, Mapping) else ():
            if not is_attempt({key: part}) and _is_spot(key, part):
                inner = context.at(f".{key}")._replace(groups=(*context.groups, str(own)), label=None, is_listing=True)
                yield from self._in_mapping({key: part}, inner._replace(place=context.place))


def _nested(data: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """ROS's parameters may be written flat: `locations.lab`, or `lab_x` beside `lab_y`."""
    found: dict[Any, Any] = {}
    for key, value in data.items():
        axis = _AXIS_OF_A_NAME.fullmatch(str(key))
        if axis and f"{axis[1]}{axis[2]}x" in data and f"{axis[1]}{axis[2]}y" in data:
            outer, inner = axis[1], axis[3]
        else:
            outer, _, inner = str(key).partition(".")
            inner = inner * bool(_LIST.fullmatch(words_of(outer)))
        if inner and outer not in data:
            found.setdefault(outer, {})[inner] = value
        else:
            found[key] = value
    return found


def _transposed(data: Mapping[Any, Any]) -> list[dict[Any, Any]]:
    """The poses of a mapping that lists all the x and all the y, each in one list."""
    x, y = data.get("x"), data.get("y")
    if not (isinstance(x, list) and isinstance(y, list) and len(x) == len(y)):
        return []
    lists = {key: value for key, value in data.items() if isinstance(value, list) and len(value) == len(x)}
    keys = ["name" if key == "names" else key for key in lists]
    return [dict(zip(keys, row, strict=True)) for row in zip(*lists.values(), strict=True)]


def _entered(context: _Context, key: str) -> _Context:
    """What stands above `ros__parameters` is a node's name, and says nothing of the places."""
    if words_of(key) in _WRAPPERS:
        return context._replace(groups=(), label=None, is_listing=False)
    if listing := _LIST.fullmatch(words_of(key)):
        return context._replace(is_listing=True, label=listing["telling"] or context.label)
    return context._replace(groups=(*context.groups, key))


def _is_pose(key: object, value: Any) -> bool:
    words = words_of(key)
    if _is_list_of_poses(key, value):
        return False
    if _LIST.fullmatch(words) and words.endswith("s") and isinstance(value, list) and len(value) > 3:
        return False  # Several poses may be run together, and nothing says where one ends.
    return is_attempt(value) and not (_LIST.fullmatch(words) and words.endswith("s") and _is_one_entry(value))


def _is_list_of_poses(key: object, value: Any) -> bool:
    is_nested = isinstance(value, list) and bool(value) and isinstance(value[0], list)
    is_titled = _LIST.fullmatch(words_of(key)) or _ROUTE.fullmatch(words_of(key))
    return is_nested and (isinstance(next(iter(value[0]), 0), str) or bool(is_titled))


def _is_one_entry(item: Any) -> bool:
    """Whether the keys that look like a pose's are rather the names of places, as `goal: [1, 2]` beside `home` is."""
    if not isinstance(item, Mapping) or _name_in(item) is not None:
        return False
    return sum(is_attempt(value) and _is_spot(key, value) for key, value in item.items()) > 1 and "x" not in item


def _is_spot(key: object, value: Any) -> bool:
    """Whether a key within a pose holds a pose of its own, or several."""
    words = words_of(key)
    is_own = re.search("orientation|rotation|quat|euler|rpy|^(ori|rot|header|bbox|box|extent)$|polygon|^verts?", words)
    is_own = is_own or NAME_KEYS.fullmatch(words)
    return not is_own and not _SETTING.fullmatch(words) and (is_attempt(value) or bool(_LIST.fullmatch(words)))


def _name_in(item: Any) -> Any:
    keys = [key for key in item if NAME_KEYS.fullmatch(words_of(key))] if isinstance(item, Mapping) else []
    texts = (key for key in keys if isinstance(item[key], str | int))
    return next((item[key] for key in texts if not is_attempt({key: item[key]})), None)


def _is_about_all(key: object, value: Any) -> bool:
    words = words_of(key)
    is_plain = isinstance(value, str | int) and not is_attempt(value)
    return bool(_ABOUT_ALL.fullmatch(words)) and (is_plain or (words == "header" and isinstance(value, Mapping)))


def _has_several(key: object, value: Any) -> bool:
    """Whether there may be poses within the value."""
    items = value if isinstance(value, list) else [value]
    return any(isinstance(each, Mapping) for each in items) or _is_list_of_poses(key, value)


def _is_harmless(key: object, value: Any) -> bool:
    """Whether it is one of the things that stand beside places: a switch, a title, or the list of their names."""
    words = words_of(key)
    is_list_of_names = isinstance(value, list) and all(isinstance(each, str) for each in value)
    is_title = words in ("name", "id", "description", "version", "site", "comment", "use sim time")
    return is_title or (is_list_of_names and bool(_LIST.search(words) or "name" in words))
