"""SDF's pose semantics: where the models, links and shapes of a world are, by its frames and its saved state."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from whichone.world import limits
from whichone.world.readers.sdf.files import Library, included_name
from whichone.world.readers.sdf.values import is_true, name_of, numbers, own_pose, place_of, solid
from whichone.world.shapes.geometry import Floats

_MODELS = ("model", "include", "actor")
_FRAMES = ("frame", "link", "joint")


class UnknownFrame(Exception):
    """A pose depends on a frame within an included model that was not found."""


class Shape(NamedTuple):
    """A primitive, placed in the world."""

    link: str
    name: str
    pose: Floats
    corners: Floats


@dataclass
class _Reading:
    """What the scopes of one file share."""

    library: Library
    elements: int = 0


class Scope:
    """A world or a model, within which poses may be relative to named frames."""

    def __init__(self, element: Element, folder: Path, reading: _Reading, parent: "Scope | None" = None) -> None:
        self.name, self.kind = name_of(element), included_name(element) or name_of(element)
        self._element, self._parent, self._reading = element, parent, reading
        self._depth: int = parent._depth + 1 if parent else 0
        opened = reading.library.open(element, folder) if element.tag == "include" else (element, folder)
        self.is_opened = opened is not None
        self.body, self._folder = opened or (Element("model"), folder)
        """The model itself, wherever it is written."""
        self._known_as = name_of(self.body) if opened and element.find("name") is None else self.name
        """Its name within the file, which an include that gives none takes from the model."""
        reading.elements += 1 + (sum(1 for _ in self.body.iter()) if element.tag == "include" else 0)
        if self._depth > limits.NESTING or reading.elements > limits.VALUES:
            raise ValueError(f"{place_of(element)}: models include one another in a loop, or too many times over")
        self.is_merged = is_true(element.get("merge"))
        self.models = [Scope(child, self._folder, reading, self) for child in self.body if child.tag in _MODELS]
        self._named: dict[str, Element | Scope] = {}
        self._placed: dict[Element, Floats] = {}
        self._saved: Element | None = None
        self._index()

    @classmethod
    def world(cls, element: Element, folder: Path, library: Library) -> "Scope":
        """The world, with its saved states applied."""
        world = cls(element, folder, _Reading(library))
        for state in element.findall("state"):
            deleted = {(name.text or "").strip() for name in state.findall("deletions/name")}
            inserted = [Scope(model, folder, world._reading, world) for model in state.findall("insertions/model")]
            gone = deleted | {model.name for model in inserted}
            world._named |= {model.name: model for model in inserted}
            world.models = [model for model in world.models if model._known_as not in gone] + inserted
            world._restore(state)
        return world

    @property
    def links(self) -> list[Element]:
        return self.body.findall("link")

    def is_jointed(self, model: "Scope") -> bool:
        """Whether a joint makes one of its models a part of it, as a gripper is of an arm."""
        ends = (joint.findtext(end, "").strip() for joint in self.body.findall("joint") for end in ("parent", "child"))
        return any(end.partition("::")[0] == model.name for end in ends)

    def pose(self) -> Floats:
        """(4, 4) the model's pose in the world. A state that Gazebo saved is newer than the model's own pose."""
        if self._parent is None:
            return np.eye(4)
        if self._saved is not None and self._saved.find("pose") is not None:
            return own_pose(self._saved)
        pose: Floats = self._parent.pose() @ self._in_parent(self._parent, 0)
        if (start := self.body.find("script/trajectory/waypoint")) is not None:
            pose = pose @ own_pose(start)
        return pose

    def link_pose(self, link: Element) -> Floats:
        """(4, 4) the pose of one of its links in the world."""
        saved = _states(self._saved, "link").get(name_of(link))
        if saved is not None and saved.find("pose") is not None:
            return own_pose(saved)
        return self.pose() @ self._local(link, 0)

    def shapes(self) -> Iterator[Shape]:
        """The primitives of its own links. Gazebo's saved scale stretches each where it is."""
        scale = [1.0] * 3 if self._saved is None else numbers(self._saved, "scale", (1, 1, 1))
        for link in self.links:
            pose = self.link_pose(link)
            for shape in link.findall("collision") or link.findall("visual"):
                offset = own_pose(shape)
                if base := _base(shape):
                    offset = np.linalg.inv(self._local(link, 0)) @ self._frame(base, shape, 0) @ offset
                if (points := solid(shape, pose @ offset, scale)) is not None:
                    yield Shape(name_of(link), name_of(shape), pose @ offset, points)

    def _index(self) -> None:
        for model in self.models:
            self._named |= {model.name: model, model._known_as: model}
        self._named |= {name_of(child): child for child in self.body if child.tag in _FRAMES}

    def _restore(self, state: Element) -> None:
        saved = _states(state, "model")
        for model in self.models:
            found = saved.get(model._known_as)
            if found is not None:
                model._saved = found
                model._restore(found)

    def _in_parent(self, parent: "Scope", depth: int) -> Floats:
        """The model's frame in its parent's. An include's pose replaces that of the model in the file."""
        stating = self._element if self._element.find("pose") is not None else self.body
        base = _base(stating) if stating is self._element else None
        pose = parent._frame(base, self._element, depth) @ own_pose(stating)
        placement = self._element.findtext("placement_frame", "").strip() or self.body.get("placement_frame")
        return pose @ np.linalg.inv(self._frame(placement, self._element, depth)) if placement else pose

    def _local(self, element: Element, depth: int) -> Floats:
        """The pose of a link, a joint or a frame in this scope's own frame."""
        if element not in self._placed:
            base = _base(element) or element.get("attached_to") or element.findtext("child", "").strip()
            self._placed[element] = self._frame(base, element, depth) @ own_pose(element)
        return self._placed[element]

    def _frame(self, name: str | None, asker: Element, depth: int) -> Floats:
        """The pose, in this scope's own frame, of the frame with a name such as `table::top`."""
        if depth > limits.NESTING:
            raise ValueError(f"{place_of(asker)}: its relative_to frames form a loop")
        if not name or name in ("world", "__model__"):
            return np.eye(4)
        first, _, rest = (name, "", "") if name in self._named else name.partition("::")
        found = self._named.get(first)
        if found is None:
            merged = [model for model in self.models if model.is_merged]
            found, rest = next((m for m in merged if first in m._named or not m.is_opened), None), name
        if isinstance(found, Scope):
            return found._in_parent(self, depth + 1) @ found._frame(rest, asker, depth + 1)
        if found is not None and not rest:
            return self._local(found, depth + 1)
        if not self.is_opened:
            raise UnknownFrame(self.kind)
        raise ValueError(f"{place_of(asker)}: its pose is relative to {name!r}, which is not beside it")


def _base(element: Element) -> str | None:
    pose = element.find("pose")
    return None if pose is None else pose.get("relative_to") or pose.get("frame")


def _states(state: Element | None, tag: str) -> dict[str, Element]:
    """The saved states of models or links, by name. SDF 1.12 ends their tags with `_state`."""
    children = () if state is None else state
    return {
        child.get("name", "").rpartition("::")[2]: child for child in children if child.tag in (tag, f"{tag}_state")
    }
