"""Gazebo worlds and models (SDFormat). Meshes are not opened, so a model that is only a mesh has no size."""

import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from whichone.world import limits
from whichone.world.readers.formats import READABLE
from whichone.world.readers.naming import described, model_instance, packages_of
from whichone.world.readers.sdf.buildings import is_hollow, parts
from whichone.world.readers.sdf.files import Library, parse
from whichone.world.readers.sdf.scopes import Scope, Shape, UnknownFrame
from whichone.world.readers.sheet import Sheet
from whichone.world.readers.solids import upright_box
from whichone.world.shapes.geometry import Floats
from whichone.world.validation import some

_BACKDROP = frozenset({"sun", "ground plane"})
_SHELLS = frozenset({"wall", "walls", "ground", "floor", "roof", "ceiling"})
"""The origin of such a mesh says nothing about where the thing is."""
_FALLEN = 100.0
"""Metres below the others at which a model has fallen out of the world."""


class _SdfModel(NamedTuple):
    name: str
    scope: Scope
    pose: Floats | None
    """None if it depends on an included model that was not found."""
    shapes: Sequence[Shape] = ()


def read(content: bytes, sheet: Sheet) -> None:
    folder = Path(sheet.source).parent
    library = Library(folder, is_closed=sheet.uploads is not None)
    try:
        root = parse(content)
        if root.tag not in ("sdf", "gazebo"):
            raise ValueError(f"the root element should be <sdf>, not <{root.tag}>; {READABLE}")
        if len(worlds := root.findall("world") or [root]) > 1:
            raise ValueError("there are several <world> elements; keep one to a file")
        world = Scope.world(worlds[0], folder, library)
        models = [model for scope in world.models for model in _models(scope, scope.name)]
    except ValueError as cause:
        raise sheet.error("", str(cause)) from None
    packages = packages_of(model.scope.kind for model in models)
    worded = [(model, model_instance(model.name, model.scope.kind, packages)) for model in _standing(models, sheet)]
    worded = [(model, words) for model, words in worded if _BACKDROP.isdisjoint(words["tags"])]
    for model, words in worded:
        _add(model, words, sheet)
    for fault in library.faults:
        sheet.note("", f"an included model is taken as a point, since it cannot be read: {fault}")
    if missing := sorted({model.scope.kind for model, _ in worded if not model.scope.is_opened}):
        sheet.note("", f"included models that are not beside it or on GZ_SIM_RESOURCE_PATH are points: {some(missing)}")
    if unplaced := [model.name for model, _ in worded if model.pose is None]:
        sheet.note("", f"no position, since it is given by a frame of such a model: {some(unplaced)}")
    if worlds[0].find("population") is not None:
        sheet.note("<population>", "left out, since Gazebo places its models when it starts")


def _models(scope: Scope, name: str) -> Iterator[_SdfModel]:
    """One for each thing. A model that only wraps another is that one, and one that groups several gives those."""
    if scope.body.tag == "light":
        return
    members = _members(scope)
    loose = [model for member in members for model in member.models if model not in members]
    if any(member.links for member in members) or not loose:
        try:
            links = scope.links
            shapes = [shape for member in members for shape in member.shapes()]
            pose = scope.link_pose(links[0]) if links and not shapes else scope.pose()
            yield _SdfModel(name, scope, pose, shapes)
        except UnknownFrame:
            yield _SdfModel(name, scope, None)
    elif len(loose) == 1:
        yield from _models(loose[0], name)
        return
    for model in loose:
        yield from _models(model, model.name)


def _members(scope: Scope) -> list[Scope]:
    """The model, and those within it that are parts of it."""
    attached = (model for model in scope.models if (model.is_merged and model.is_opened) or scope.is_jointed(model))
    return [scope, *(member for model in attached for member in _members(model))]


def _standing(models: Sequence[_SdfModel], sheet: Sheet) -> list[_SdfModel]:
    """A saved simulation holds the models that fell through its floor, and went on falling."""
    heights = [_height(model) for model in models]
    usual = statistics.median_high([height for height in heights if np.isfinite(height)] or [0.0])
    stands = [height > min(usual, 0.0) - _FALLEN for height in heights]
    if fallen := [model.name for model, is_up in zip(models, stands, strict=True) if not is_up]:
        sheet.note("", f"left out, as fallen or flung out of the world: {some(fallen)}")
    return [model for model, is_up in zip(models, stands, strict=True) if is_up]


def _height(model: _SdfModel) -> float:
    """Of its lowest part; NaN if any part is nowhere."""
    if model.pose is None:
        return 0.0
    points = np.array([pose[:3, 3] for pose in (model.pose, *(shape.pose for shape in model.shapes))])
    return float(points[:, 2].min()) if (np.abs(points) < limits.METRES / 2).all() else np.nan


def _add(model: _SdfModel, words: dict[str, Any], sheet: Sheet) -> None:
    place = f"model {model.name!r}"
    words |= described("person") if model.scope.body.tag == "actor" else {}
    if model.pose is None or (not model.shapes and not _SHELLS.isdisjoint(words["tags"])):
        sheet.add(place, model.name, **words)
        return
    box = upright_box(model.pose, [shape.corners for shape in model.shapes])
    if not is_hollow(model.shapes):
        sheet.add(place, model.name, **words, **box)
        return
    sheet.add(place, model.name, **words | {"kind": "place"}, **box)
    for name, tag, shapes in parts(model.shapes):
        box = upright_box(shapes[0].pose, [shape.corners for shape in shapes])
        sheet.add(place, f"{model.name}::{name}"[-limits.NAME_CHARACTERS :], tags=[tag], **box)
