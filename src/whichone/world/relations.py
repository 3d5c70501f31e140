"""Finds the attributes whose value is another entity: its id, its name, or the tag of just one place."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from whichone.world import layers
from whichone.world.entities import MEASURED_ATTRIBUTES, Entity
from whichone.world.shapes.geometry import Rows

_NEVER_RELATIONS = MEASURED_ATTRIBUTES | {"color", "colour"}
"""A person called Brown must not take the colour from every brown box."""

_Entry = tuple[Literal["name", "place", "mention"], str]
_NOBODY: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Directory:
    """The rows that answer to each lower-case text, and the rows whose attributes mention it."""

    _rows: Mapping[_Entry, frozenset[int]] = field(default_factory=dict)

    def edited(self, old: Mapping[int, Entity], new: Mapping[int, Entity]) -> tuple["Directory", set[int]]:
        """The directory with the `old` rows replaced by the `new`, and the rows whose relations may have changed."""
        toggled: defaultdict[_Entry, set[int]] = defaultdict(set)
        for row, entry in _entries(old) ^ _entries(new):
            toggled[entry].add(row)
        rows = layers.edited(
            self._rows, {key: self._rows.get(key, _NOBODY) ^ each or None for key, each in toggled.items()}
        )
        texts = {text for use, text in toggled if use != "mention"}
        texts.update(_folded(entity.id) for row, entity in old.items() if row not in new or new[row].id != entity.id)
        texts.update(_folded(entity.id) for row, entity in new.items() if row not in old or old[row].id != entity.id)
        return Directory(rows), {row for text in texts for row in rows.get(("mention", text), ())}

    def relations(self, entity: Entity, row_of: Mapping[str, int]) -> dict[str, int]:
        """The row that each relation of the entity points at. A name that several entities share points at none."""
        found = {}
        for key, value in _mentions(entity):
            text = _folded(value)
            named = self._rows.get(("name", text)) or self._rows.get(("place", text), _NOBODY)
            target = row_of.get(value, next(iter(named)) if len(named) == 1 else -1)
            if target not in (-1, row_of[entity.id]):
                found[key] = target
        return found


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _mentions(entity: Entity) -> Iterator[tuple[str, str]]:
    for key, value in entity.attributes.items():
        if isinstance(value, str) and key not in _NEVER_RELATIONS:
            yield key, value


def _entries(entities: Mapping[int, Entity]) -> set[tuple[int, _Entry]]:
    entries: set[tuple[int, _Entry]] = set()
    for row, entity in entities.items():
        for name in entity.names:
            entries.add((row, ("name", _folded(name))))
        for tag in entity.tags if entity.kind == "place" else ():
            entries.add((row, ("place", _folded(tag))))
        for _, value in _mentions(entity):
            entries.add((row, ("mention", _folded(value))))
    return entries


def edited_links(links: Mapping[str, Rows], relations: Mapping[int, dict[str, int]], length: int) -> dict[str, Rows]:
    """For each relation, its targets (length,), after the rows in `relations` were given those and no others."""
    rows = np.array(list(relations), dtype=np.intp)
    edited: defaultdict[str, Rows] = defaultdict(lambda: np.full(length, -1, dtype=np.intp))
    for key, old in links.items():
        edited[key][: len(old)] = old[:length]
        edited[key][rows] = -1
    for row, targets in relations.items():
        for key, target in targets.items():
            edited[key][row] = target
    return {key: edited[key] for key in sorted(edited) if edited[key].max(initial=-1) >= 0}
