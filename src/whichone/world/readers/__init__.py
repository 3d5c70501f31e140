"""Reads world files."""

from collections.abc import Sequence
from os import PathLike

from whichone.errors import WorldError
from whichone.world.entities import Scene
from whichone.world.files import read_data
from whichone.world.validation import validate


def read_scene(paths: Sequence[str | PathLike[str]], labels: str | PathLike[str] | None) -> Scene:
    """The scene in a JSON or YAML file."""
    [path] = paths
    return validate(Scene, read_data(path, WorldError), WorldError, str(path))
