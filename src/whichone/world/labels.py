"""The inverted index from the words of a world to its rows."""

import weakref
from collections import defaultdict
from collections.abc import Collection, ItemsView, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from whichone.world.entities import MEASURED_ATTRIBUTES, Entity
from whichone.world.geometry import Floats, Rows


class Label(NamedTuple):
    """Words that the world gives to an entity."""

    text: str
    source: str
    """"tag", "name", or the key of an attribute."""


Posting = tuple[Rows, Floats]
"""The rising rows (K,) that carry a label, and the label's confidence (K,) for each."""


def labels_of(entity: Entity, relations: Collection[str]) -> dict[Label, float]:
    """The entity's labels and their confidences, leaving out the attributes that are `relations`."""
    labels = {Label(tag, "tag"): confidence for tag, confidence in entity.tags.items() if confidence}
    for name in entity.names:
        labels[Label(name, "name")] = 1.0
    for key, value in entity.attributes.items():
        if key in MEASURED_ATTRIBUTES or key in relations:
            continue
        for item in value if isinstance(value, tuple) else (value,):
            if item is not False and item != "":
                labels[Label(_as_words(key, item), key)] = 1.0
    return labels


def _as_words(key: str, value: str | float) -> str:
    if value is True:
        return key
    return f"{value:.15g}" if isinstance(value, float) else str(value)


class Labels(Mapping[Label, Posting]):
    """Which rows carry each label. It hashes by identity, so that what is derived from it can be cached on it."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __init__(self) -> None:
        self._postings: dict[Label, Posting] = {}
        self._by_row: list[dict[Label, float]] = []
        self._parent: weakref.ref[Labels] | None = None
        self.changed: frozenset[Label] = frozenset()
        """The labels whose postings differ from the parent's, those that came or went included."""

    @property
    def parent(self) -> "Labels | None":
        """The labels of the world that this one was patched from, for as long as something else keeps them alive."""
        return self._parent() if self._parent else None

    def of_row(self, row: int) -> Mapping[Label, float]:
        """The labels of one entity, with their confidences."""
        return self._by_row[row]

    def with_rows(self, rows: Mapping[int, dict[Label, float]], length: int) -> "Labels":
        """The index for `length` rows, of which `rows` (rising, all new rows among them) have these labels."""
        result = Labels()
        result._by_row = self._by_row[:length] + [{}] * (length - len(self._by_row))
        edits: defaultdict[Label, dict[int, float]] = defaultdict(dict)
        for row in range(length, len(self._by_row)):
            for label in self._by_row[row]:
                edits[label][row] = 0.0
        for row, labels in rows.items():
            old, result._by_row[row] = result._by_row[row], labels
            for label, confidence in (dict.fromkeys(old, 0.0) | labels).items():
                if old.get(label) != confidence:
                    edits[label][row] = confidence
        result._postings = self._postings.copy()
        for label, confidences in edits.items():
            result._edit(label, confidences)
        result._parent = weakref.ref(self) if self._by_row else None
        result.changed = frozenset(edits)
        return result

    def _edit(self, label: Label, confidences: dict[int, float]) -> None:
        """Sets the label's confidence at some rows, where 0 takes it away."""
        rows, values = np.array(list(confidences), dtype=np.intp), np.array(list(confidences.values()))
        if label in self._postings:
            old_rows, old_values = self._postings[label]
            rows, first = np.unique(np.concatenate([rows, old_rows]), return_index=True)
            values = np.concatenate([values, old_values])[first]
            rows, values = rows[values > 0], values[values > 0]
        if len(rows):
            self._postings[label] = rows, values
        else:
            del self._postings[label]

    def __getitem__(self, label: Label) -> Posting:
        return self._postings[label]

    def __iter__(self) -> Iterator[Label]:
        return iter(self._postings)

    def __len__(self) -> int:
        return len(self._postings)

    def items(self) -> ItemsView[Label, Posting]:
        return self._postings.items()
