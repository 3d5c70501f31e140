"""What one file adds to a world. Each reader has one function, `read(content, sheet)`, that fills a sheet."""

from collections import Counter
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from whichone.errors import WorldError
from whichone.world import limits
from whichone.world.entities import DEFAULT_FRAME, Entity
from whichone.world.validation import R, validate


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
    own_frame: str | None = None
    """The frame of a map that names none, if it has to be kept apart from other maps."""
    site: str | None = None
    poses: dict[str, Any] = field(default_factory=dict)
    mapped: list[Entity] = field(default_factory=list)
    """Entities whose ids the reader chose."""
    written: list[tuple[str, Entity]] = field(default_factory=list)
    """Entities whose ids the user chose, each after its place in the file."""

    def parse(self, model: type[R], data: object, place: str = "") -> R:
        """`data`, which stands at `place` in the file, as a `model`."""
        return validate(model, data, WorldError, self.at(place))

    def add(self, place: str, name: str, **fields: Any) -> str:
        """Adds the entity found at `place`, and returns its id, which is `name` unless that is taken."""
        self._check_room(place)
        defaults = {"id": self.ids.unique(name), "frame": self.own_frame or DEFAULT_FRAME}
        self.mapped.append(self.parse(Entity, defaults | fields, place))
        return self.mapped[-1].id

    def add_written(self, place: str, entity: Entity) -> None:
        self._check_room(place)
        self.written.append((self.at(place), entity))

    def error(self, place: str, cause: str) -> WorldError:
        return WorldError(f"{self.at(place)}: {cause}")

    def at(self, place: str) -> str:
        return f"{self.source}: {place}" if place else self.source

    def _check_room(self, place: str) -> None:
        if len(self.mapped) + len(self.written) >= limits.ENTITIES:
            raise self.error(place, f"over the limit of {limits.ENTITIES:,} entities")
