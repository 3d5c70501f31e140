"""Nav2's docks: a dock database, or the docks listed in the docking server's parameters."""

from typing import Any

from whichone.world.entities import DEFAULT_FRAME, Number
from whichone.world.readers.naming import spoken
from whichone.world.readers.sheet import Sheet
from whichone.world.validation import Foreign, Name


class _Dock(Foreign):
    pose: tuple[Number, Number, Number]
    """x, y and yaw."""
    type: str | None = None
    frame: Name = DEFAULT_FRAME


class _Database(Foreign):
    docks: dict[Name, _Dock]


class _Server(Foreign):
    ros__parameters: dict[str, Any]


class _Listing(Foreign):
    docks: list[Name]


def read(data: dict[str, Any], sheet: Sheet) -> None:
    if "docks" not in data:
        parameters = sheet.parse(_Server, data["docking_server"], "docking_server").ros__parameters
        names = sheet.parse(_Listing, parameters, "docking_server.ros__parameters").docks
        data = {"docks": {name: parameters.get(name) for name in names}}
    for name, dock in sheet.parse(_Database, data).docks.items():
        x, y, yaw = dock.pose
        words = {"tags": ["dock"], "names": [spoken(name)], "attributes": {"type": dock.type}}
        sheet.add(f"docks.{name}", name, kind="place", position=(x, y, 0), yaw=yaw, frame=dock.frame, **words)
