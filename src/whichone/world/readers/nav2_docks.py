"""Nav2's docks: a dock database, or the docking server's parameters, which list docks or name a database."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from whichone.errors import WorldError
from whichone.world.entities import DEFAULT_FRAME, Number
from whichone.world.files import read_data
from whichone.world.readers.naming import spoken
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import Foreign, Listed, Name, validate

_PARAMETERS = "ros__parameters"
_SERVERS_KEYS = {"docks", "dock_database", "dock_plugins"}


class _Dock(Foreign):
    pose: tuple[Number, Number, Number]
    """x, y and yaw."""
    type: str | None = None
    frame: Name = DEFAULT_FRAME


class _Database(Foreign):
    docks: Annotated[dict[Name, _Dock], Field(min_length=1)]


class _Server(Foreign):
    docks: Annotated[tuple[Name, ...], Listed] = ()
    dock_database: str | None = None
    dock_plugins: Annotated[tuple[Name, ...], Listed] = ()


class _Plugin(Foreign):
    """Where a robot waits before it docks. The defaults are those of Nav2's simple docks."""

    staging_x_offset: Number = -0.7
    staging_yaw_offset: Number = 0


def are_in(data: Mapping[Any, Any]) -> bool:
    """Whether the data is a dock database, or holds a docking server's parameters."""
    docks = data.get("docks")
    is_database = isinstance(docks, dict) and any(
        isinstance(dock, dict) and isinstance(dock.get("pose"), list) for dock in docks.values()
    )
    return is_database or any(_servers(data))


def read(data: dict[str, Any], sheet: Sheet) -> None:
    if "docks" in data:
        _add(sheet.parse(_Database, data), {}, sheet)
        return
    (place, parameters), *others = _servers(data)
    if others:
        raise sheet.error(others[0][0], f"a second docking server, beside {place}; keep one to a file")
    server = sheet.parse(_Server, parameters, place)
    plugins = {name: sheet.parse(_Plugin, _under(name, parameters), f"{place}.{name}") for name in server.dock_plugins}
    if server.dock_database:
        try:
            path = sheet.beside(server.dock_database)
            database = validate(_Database, read_data(path, WorldError), WorldError, str(path))
        except WorldError as cause:
            raise sheet.error(f"{place}.dock_database", str(cause)) from None
    elif server.docks:
        database = sheet.parse(_Database, {"docks": {name: _under(name, parameters) for name in server.docks}})
    else:
        raise sheet.error(place, "the docking server has no `docks` and no `dock_database`, so there are no places")
    _add(database, plugins, sheet)


def _servers(data: Mapping[Any, Any], path: str = "", depth: int = 0) -> Iterator[tuple[str, dict[str, Any]]]:
    """The place and the parameters of each docking server, under whatever name and namespaces."""
    for key, value in data.items():
        if not isinstance(value, dict):
            continue
        if key == _PARAMETERS and not _SERVERS_KEYS.isdisjoint(value):
            yield f"{path}{key}", value
        elif key != _PARAMETERS and depth < 4:
            yield from _servers(value, f"{path}{key}.", depth + 1)


def _under(name: str, parameters: Mapping[Any, Any]) -> dict[str, Any]:
    """The parameters `name.KEY`, which a file may nest or write with the dot."""
    nested = parameters.get(name)
    dotted = {
        str(key).partition(f"{name}.")[2]: value for key, value in parameters.items() if str(key).startswith(f"{name}.")
    }
    return (nested if isinstance(nested, dict) else {}) | dotted


def _add(database: _Database, plugins: Mapping[str, _Plugin], sheet: Sheet) -> None:
    for name, dock in database.docks.items():
        x, y, yaw = dock.pose
        plugin = plugins.get(dock.type or next(iter(plugins), ""), _Plugin())
        words = {"tags": ["dock"], "names": [spoken(name)], "attributes": {"type": dock.type}}
        pose = {"position": (x, y, 0), "yaw": yaw, "approach": (plugin.staging_x_offset, 0, plugin.staging_yaw_offset)}
        sheet.add(f"docks.{name}", name, kind="place", frame=dock.frame, **pose, **words)
