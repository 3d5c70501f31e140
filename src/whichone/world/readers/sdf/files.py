"""Parses SDF files, and finds the models that they include."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from whichone.errors import WorldError
from whichone.world import limits
from whichone.world.files import read_bytes

_PATH_VARIABLES = ("GZ_SIM_RESOURCE_PATH", "IGN_GAZEBO_RESOURCE_PATH", "GAZEBO_MODEL_PATH", "SDF_PATH")
_BESIDE = (".", "models", "..", "../models")
_LOCAL_SCHEMES = ("model", "package", "file", "")


def parse(content: bytes) -> Element:
    """Parses without namespaces, since Gazebo's files use prefixes such as `gz:` that they never declare."""
    parser, builder = expat.ParserCreate(), TreeBuilder()
    depth = elements = 0

    def refuse(problem: str) -> None:
        raise ValueError(f"line {parser.CurrentLineNumber}: {problem}")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements
        depth, elements = depth + 1, elements + 1
        if depth > limits.NESTING or elements > limits.VALUES:
            refuse(f"over the limit of {limits.NESTING} levels or {limits.VALUES:,} elements")
        if tag.startswith("xacro:"):
            refuse("xacro is not expanded; run `xacro` on the file first")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = lambda *_: refuse("XML entities are not read")
    try:
        parser.Parse(content.lstrip(), True)
    except expat.ExpatError as cause:
        raise ValueError(f"line {cause.lineno}: not valid XML: {expat.ErrorString(cause.code)}") from None
    except LookupError as cause:  # This is how expat reports an unknown encoding.
        raise ValueError(str(cause)) from None
    return builder.close()


def included_name(include: Element) -> str:
    """The model's name in an <include>'s address, which may end in a version or a file."""
    parts = unquote(include.findtext("uri", "")).strip().split("/")
    names = [part for part in parts if part and not part.isdigit() and part not in ("model.sdf", "tip")]
    return names[-1].removesuffix(".sdf") if names else ""


class Library:
    """The models that are beside a file or on Gazebo's resource path. Nothing is downloaded."""

    def __init__(self, folder: Path, is_closed: bool) -> None:
        self._is_closed = is_closed
        """Whether it may open nothing."""
        listed = (each for name in _PATH_VARIABLES for each in os.environ.get(name, "").split(os.pathsep) if each)
        home = os.path.expanduser("~/.gazebo/models")
        self._folders = [*(folder / each for each in _BESIDE), *map(Path, listed), Path(home)]
        self._opened: dict[tuple[str, Path], tuple[Element, Path] | None] = {}
        self.faults: list[str] = []
        """Why the files that were found, but not opened, could not be."""

    def open(self, include: Element, folder: Path) -> tuple[Element, Path] | None:
        """The <model>, <actor> or <light> that an <include> in `folder` stands for, and that one's folder."""
        key = include.findtext("uri", "").strip(), folder
        if key not in self._opened:
            path = next(self._candidates(*key), None)
            try:
                self._opened[key] = _opened(path) if path else None
            except (ValueError, WorldError) as cause:
                self._opened[key] = None
                self.faults.append(f"{path}: {str(cause).removeprefix(f'{path}: ')}")
        return self._opened[key]

    def _candidates(self, uri: str, folder: Path) -> Iterator[Path]:
        scheme, _, rest = unquote(uri).rpartition("://")
        if self._is_closed or scheme not in _LOCAL_SCHEMES or not rest:
            return
        for path in (base / rest for base in (folder, *self._folders)):
            if any(map(os.path.isfile, (path, path / "model.config", path / "model.sdf"))):
                yield path


def _opened(path: Path) -> tuple[Element, Path]:
    if os.path.isdir(path):
        path /= _newest(path / "model.config")
    root = parse(read_bytes(path, WorldError))
    found = next((child for child in root if child.tag in ("model", "actor", "light")), None)
    if found is None:
        raise ValueError("there is no <model> in it")
    return found, path.parent


def _newest(config: Path) -> str:
    """The file of the newest version of SDF that a model's `model.config` lists."""
    listed = parse(read_bytes(config, WorldError)).findall("sdf") if os.path.isfile(config) else []
    listed.sort(key=lambda sdf: [int(part) for part in sdf.get("version", "").split(".") if part.isdecimal()])
    return (listed[-1].text or "").strip() if listed else "model.sdf"
