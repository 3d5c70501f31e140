"""Gazebo worlds and models (SDFormat). Included files and meshes are not opened, so such models have no size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np

from whichone.world import limits
from whichone.world.geometry import Floats
from whichone.world.readers.naming import described, model_instance, packages_of
from whichone.world.readers.sheet import Sheet
from whichone.world.readers.solids import corners, transform, upright_box

_MODELS = ("model", "include", "actor")
_FRAMES = (*_MODELS, "frame", "link", "joint")
_BACKDROP = frozenset({"sun", "ground plane"})
_SHELLS = frozenset({"wall", "walls", "ground", "floor", "roof", "ceiling"})
"""The origin of such a mesh says nothing about where the thing is."""


@dataclass(frozen=True)
class _SdfModel:
    name: str
    kind: str
    """The name of the included model, or else its own."""
    box: dict[str, Any]
    is_actor: bool


def read(content: bytes, sheet: Sheet) -> None:
    try:
        root = _parse(content)
        if root.tag not in ("sdf", "gazebo"):
            raise ValueError(f"the root element should be <sdf>, not <{root.tag}>")
        if len(worlds := root.findall("world") or [root]) > 1:
            raise ValueError("there are several <world> elements; keep one to a file")
        saved = {state.get("name", ""): state for state in worlds[0].findall("state/model[pose]")}
        models = list(_Scope(worlds[0], np.eye(4), saved).models())
    except expat.ExpatError as cause:
        raise sheet.error(f"line {cause.lineno}", f"not valid XML: {expat.ErrorString(cause.code)}") from None
    except (ValueError, LookupError) as cause:  # LookupError is how expat reports an unknown encoding.
        raise sheet.error("", str(cause)) from None
    packages = packages_of(model.kind for model in models)
    for model in models:
        words = model_instance(model.name, model.kind, packages)
        if _BACKDROP.isdisjoint(words["tags"]):
            is_shell = "size" not in model.box and not _SHELLS.isdisjoint(words["tags"])
            words |= described("person") if model.is_actor else {}
            sheet.add(f"model {model.name!r}", model.name, **words, **({} if is_shell else model.box))


def _parse(content: bytes) -> Element:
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
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = lambda *_: refuse("XML entities are not read")
    parser.Parse(content.lstrip(), True)
    return builder.close()


class _Scope:
    """A world or a model, within which poses may be relative to named siblings."""

    def __init__(self, element: Element, origin: Floats, saved: dict[str, Element]) -> None:
        self._element, self._origin, self._saved = element, origin, saved
        self._frames = {_name(child): child for child in element if child.tag in _FRAMES}

    def models(self) -> Iterator[_SdfModel]:
        """One for each thing. A model that only groups several others gives those."""
        for element in self._element:
            if element.tag not in _MODELS:
                continue
            pose, name = self._pose(element), _name(element)
            inner = _Scope(element, pose, {})
            parts = [part for part in element if part.tag in _MODELS]
            if parts and element.find("link") is None:
                for part in inner.models():
                    yield part if len(parts) > 1 else _SdfModel(name, part.kind, part.box, part.is_actor)
            else:
                box = upright_box(pose, list(inner.solids()))
                yield _SdfModel(name, _included(element) or name, box, element.tag == "actor")

    def solids(self) -> Iterator[Floats]:
        """The (8, 3) corners of each primitive shape in the model."""
        for link in self._element.findall("link"):
            for shape in link.findall("collision") or link.findall("visual"):
                if size := _size(shape):
                    yield corners(self._pose(shape, parent=link), size)
        for model in self._element.findall("model"):
            yield from _Scope(model, self._pose(model), {}).solids()

    def _pose(self, element: Element, parent: Element | None = None, depth: int = 0) -> Floats:
        """The element's (4, 4) pose in the world. A state that Gazebo saved is newer than the model's own pose."""
        if depth > limits.NESTING:
            raise ValueError(f"{_place(element)}: its relative_to frames form a loop")
        if element.tag in _MODELS and _name(element) in self._saved:
            return _own_pose(self._saved[_name(element)])
        pose = element.find("pose")
        stated = None if pose is None else pose.get("relative_to") or pose.get("frame")
        base = stated or element.get("attached_to") or element.findtext("child")
        if base and base not in ("world", "__model__"):
            if base not in self._frames:
                raise ValueError(f"{_place(element)}: its pose is relative to {base!r}, which is not beside it")
            parent = self._frames[base]
        elif base:
            parent = None
        return (self._origin if parent is None else self._pose(parent, depth=depth + 1)) @ _own_pose(element)


def _included(element: Element) -> str:
    """The model's name in an <include>'s address, which may end in a version or a file."""
    parts = unquote(element.findtext("uri", "")).strip().split("/")
    names = [part for part in parts if part and not part.isdigit() and part not in ("model.sdf", "tip")]
    return names[-1].removesuffix(".sdf") if names else ""


def _name(element: Element) -> str:
    return element.get("name") or element.findtext("name", "").strip() or _included(element) or element.tag


def _place(element: Element) -> str:
    return f"{element.tag} {_name(element)!r}"


def _numbers(element: Element, path: str, default: tuple[float, ...]) -> list[float]:
    """As many numbers as `default` has, from the text at `path`."""
    text = element.findtext(path, "").strip()
    try:
        numbers = [float(word) for word in text.split()] or list(default)
    except ValueError:
        numbers = []
    if len(numbers) != len(default) or not all(abs(number) <= limits.METRES for number in numbers):
        raise ValueError(f"{_place(element)}: <{path}> should be {len(default)} finite numbers, not {text!r:.80}")
    return numbers


def _own_pose(element: Element) -> Floats:
    if element.find("pose[@rotation_format='quat_xyzw']") is not None:
        numbers = _numbers(element, "pose", (0, 0, 0, 0, 0, 0, 1))
        return transform(numbers[:3], numbers[3:])
    numbers = _numbers(element, "pose", (0, 0, 0, 0, 0, 0))
    in_degrees = any(pose.get("degrees") in ("true", "1") for pose in element.findall("pose"))
    return transform(numbers[:3], [math.radians(angle) if in_degrees else angle for angle in numbers[3:]])


def _size(shape: Element) -> list[float] | None:
    """The extents of a <collision> or <visual> that is a primitive."""
    solid = shape.find("geometry/*")
    if solid is None:
        return None
    path = f"geometry/{solid.tag}"
    if solid.tag == "box":
        return _numbers(shape, f"{path}/size", (1, 1, 1))
    if solid.tag == "ellipsoid":
        return [2 * radius for radius in _numbers(shape, f"{path}/radii", (1, 1, 1))]
    if solid.tag not in ("sphere", "cylinder", "cone", "capsule"):
        return None
    [radius], [length] = _numbers(shape, f"{path}/radius", (1,)), _numbers(shape, f"{path}/length", (1,))
    return [2 * radius, 2 * radius, {"sphere": 2 * radius, "capsule": length + 2 * radius}.get(solid.tag, length)]
