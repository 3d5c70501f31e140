"""Edits a large mapping without copying it."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST_CHANGES = 2000
"""A mapping no longer than this is copied. A longer one is, once so many of its keys have changed."""


def edited(mapping: Mapping[K, V], changes: Mapping[K, V | None]) -> Mapping[K, V]:
    """The mapping with these values, of which None takes a key out. Neither the old nor the new may be changed."""
    base, layer = mapping, dict(changes)
    if isinstance(mapping, _Layered):
        base, layer = mapping.base, mapping.layer | layer
    if len(layer) < _MOST_CHANGES < len(base):
        growth = sum((value is not None) - (key in mapping) for key, value in changes.items())
        return _Layered(base, layer, len(mapping) + growth)
    flat: dict[K, Any] = {**base, **layer}
    for key in (key for key, value in layer.items() if value is None):
        del flat[key]
    return flat


class _Layered(Mapping[K, V]):
    """Changes that lie over a mapping which others share."""

    def __init__(self, base: Mapping[K, V], layer: dict[K, V | None], length: int) -> None:
        self.base, self.layer, self._length = base, layer, length

    def __getitem__(self, key: K) -> V:
        if (value := self.layer[key] if key in self.layer else self.base[key]) is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: Any) -> bool:
        return self.layer[key] is not None if key in self.layer else key in self.base

    def __iter__(self) -> Iterator[K]:
        yield from (key for key in self.base if key not in self.layer or self.layer[key] is not None)
        yield from (key for key, value in self.layer.items() if value is not None and key not in self.base)

    def __len__(self) -> int:
        return self._length
