"""The inverted index from the words of a world to its rows."""

from collections import defaultdict
from collections.abc import Collection, ItemsView, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from whichone.world.entities import MEASURED_ATTRIBUTES, Entity
from whichone.world.layers import edited
from whichone.world.shapes.geometry import Floats, Rows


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


class Inherited(NamedTuple):
    """What was derived from some earlier labels, and all that has changed since."""

    derived: Any
    labels: frozenset[Label] = frozenset()
    rows: frozenset[int] = frozenset()


class Labels(Mapping[Label, Posting]):
    """Which rows carry each label. It hashes by identity, so that what is derived from it can be cached on it."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __init__(self) -> None:
        self.postings: Mapping[Label, Posting] = {}
        self._by_row: list[dict[Label, float]] = []
        self.changed: frozenset[Label] = frozenset()
        """The labels whose postings differ from those that it was patched from, those that came or went included."""
        self.inherited: Inherited | None = None
        """Another layer puts its index of these labels here. Patches hand it on, so that it need only be edited."""

    def of_row(self, row: int) -> Mapping[Label, float]:
        """The labels of one entity, with their confidences. There are none past the last row."""
        return self._by_row[row] if row < len(self._by_row) else {}

    def with_rows(self, rows: Mapping[int, dict[Label, float]], length: int) -> "Labels":
        """The index for `length` rows, of which `rows` (rising, all new rows among them) have these labels."""
        result = Labels()
        result._by_row = self._by_row[:length]
        result._by_row += [{}] * (length - len(self._by_row))
        edits: defaultdict[Label, dict[int, float]] = defaultdict(dict)
        for row in range(length, len(self._by_row)):
            for label in self._by_row[row]:
                edits[label][row] = 0.0
        for row, labels in rows.items():
            old, result._by_row[row] = result._by_row[row], labels
            for label, confidence in (dict.fromkeys(old, 0.0) | labels).items():
                if old.get(label) != confidence:
                    edits[label][row] = confidence
        result.postings = edited(self.postings, {label: self._edited(label, each) for label, each in edits.items()})
        result.changed = frozenset(edits)
        if (older := self.inherited) and len(older.labels) <= len(self):
            touched = {*rows, *range(length, len(self._by_row))}
            result.inherited = Inherited(older.derived, older.labels | result.changed, older.rows | touched)
        return result

    def _edited(self, label: Label, confidences: dict[int, float]) -> Posting | None:
        """The label's posting with its confidence set at some rows, where 0 takes it away."""
        rows, values = np.array(list(confidences), dtype=np.intp), np.array(list(confidences.values()))
        if label in self.postings:
            old_rows, old_values = self.postings[label]
            rows, first = np.unique(np.concatenate([rows, old_rows]), return_index=True)
            values = np.concatenate([values, old_values])[first]
            rows, values = rows[values > 0], values[values > 0]
        return (rows, values) if len(rows) else None

    def __getitem__(self, label: Label) -> Posting:
        return self.postings[label]

    def __iter__(self) -> Iterator[Label]:
        return iter(self.postings)

    def __len__(self) -> int:
        return len(self.postings)

    def items(self) -> ItemsView[Label, Posting]:
        return self.postings.items()
