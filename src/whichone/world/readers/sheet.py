"""What one file adds to a world. Each reader has one function, `read(content, sheet)`, that fills a sheet."""

import hashlib
import json
import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PureWindowsPath
from typing import Any

from whichone.errors import WorldError
from whichone.world import limits
from whichone.world.entities import DEFAULT_FRAME, Entity
from whichone.world.shapes.occupancy import Grid
from whichone.world.validation import R, validate

_WORDS = {"kind", "tags", "names", "attributes"}
_STEM = limits.NAME_CHARACTERS - 16


def digest(text: str, length: int) -> str:
    """A short mark that stands for the text, the same on every machine."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:length]


class Ids:
    """Hands out ids for things whose own names repeat: `chair`, `chair#2`, `chair#3`."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def unique(self, name: str) -> str:
        candidate = name
        while candidate in self._uses:
            self._uses[name] += 1
            candidate = f"{name}#{self._uses[name]}"
        self._uses[candidate] = 1
        return candidate


@dataclass
class Sheet:
    """The findings in one file, and what its reader needs to know."""

    source: str
    ids: Ids
    label_table: str | PathLike[str] | None
    uploads: dict[str, Path] | None = None
    """By name, the only files that it may refer to, if it comes from another machine."""
    opened: set[Path] = field(default_factory=set)
    """The files that it refers to."""
    own_frame: str | None = None
    """The frame of a map that names none, if it has to be kept apart from other maps."""
    site: str | None = None
    poses: dict[str, Any] = field(default_factory=dict)
    mapped: list[Entity] = field(default_factory=list)
    """Entities whose ids the reader chose."""
    written: list[tuple[str, Entity]] = field(default_factory=list)
    """Entities whose ids the user chose, each after its place in the file."""
    notes: list[str] = field(default_factory=list)
    occupancy: Grid | None = None
    levels: dict[str, tuple[str, float]] = field(default_factory=dict)
    """The frame and the elevation of each level of an Open-RMF building, by its name."""
    _namesakes: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def parse(self, model: type[R], data: object, place: str = "") -> R:
        """`data`, which stands at `place` in the file, as a `model`."""
        return validate(model, data, WorldError, self.at(place))

    def beside(self, reference: str) -> Path:
        """The file that this one names. Raises `WorldError`."""
        name = PureWindowsPath(reference).name  # It knows both kinds of slash.
        if self.uploads is not None and name not in self.uploads:
            raise WorldError(f"{name!r:.80} should be uploaded with it")
        path = Path(self.source).parent / reference if self.uploads is None else self.uploads[name]
        self.opened.add(Path(os.path.abspath(path)))
        return path

    def add(self, place: str, name: str, **fields: Any) -> str:
        """Adds the entity found at `place`, and returns its id, which is `name` unless that is taken."""
        self._check_room(place)
        defaults = {"id": self.ids.unique(name), "frame": self.own_frame or DEFAULT_FRAME}
        self._namesakes[name].append(len(self.mapped))
        self.mapped.append(self.parse(Entity, defaults | fields, place))
        return self.mapped[-1].id

    def add_written(self, place: str, entity: Entity) -> None:
        self._check_room(place)
        self.written.append((self.at(place), entity))

    def settle_ids(self) -> dict[str, str]:
        """Gives things that share a name ids that follow from what they are, and not from their order in the file.

        That is their words or, where those are shared too, their words and geometry. Returns each new id by the old.
        """
        renamed = {}
        for name, indices in self._namesakes.items():
            if len(indices) == 1:
                continue
            words = [_written(self.mapped[index], _WORDS) for index in indices]
            uses = Counter(words)
            for index, own in zip(indices, words, strict=True):
                entity = self.mapped[index]
                mark = own if uses[own] == 1 else _written(entity, set(Entity.model_fields) - {"id"})
                renamed[entity.id] = self.ids.unique(f"{name[:_STEM]}#{digest(mark, 10)}")
                self.mapped[index] = entity.model_copy(update={"id": renamed[entity.id]})
        return renamed

    def note(self, place: str, remark: str) -> None:
        """Tells the user of something that was left out or assumed."""
        self.notes.append("".join(each if each.isprintable() else "?" for each in f"{self.at(place)}: {remark}"))

    def error(self, place: str, cause: str) -> WorldError:
        return WorldError(f"{self.at(place)}: {cause}")

    def at(self, place: str) -> str:
        return f"{self.source}: {place}" if place else self.source

    def _check_room(self, place: str) -> None:
        if len(self.mapped) + len(self.written) >= limits.ENTITIES:
            raise self.error(place, f"over the limit of {limits.ENTITIES:,} entities")


def _written(entity: Entity, keys: set[str]) -> str:
    return json.dumps(entity.model_dump(mode="json", include=keys, exclude_defaults=True), sort_keys=True)
