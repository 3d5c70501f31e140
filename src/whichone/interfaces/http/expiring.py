"""A bounded table of things that clients hold by secret keys."""

import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

from whichone.interfaces.http.refusals import Refusal

T = TypeVar("T")

_SAFE_SECONDS = 60.0
"""What was used this recently is never dropped to make room."""


class Expiring(Generic[T]):
    """Drops what has been idle too long and, when it is full, what has been idle longest."""

    def __init__(self, noun: str, most: int, idle_seconds: float) -> None:
        self._noun, self._most, self._idle_seconds = noun, most, idle_seconds
        self._items: OrderedDict[str, tuple[float, T]] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, item: T) -> str:
        """Keeps the item, and returns a key that cannot be guessed."""
        with self._lock:
            self._drop(self._idle_seconds, keep=0)
            self._drop(_SAFE_SECONDS, keep=self._most - 1)
            if len(self._items) >= self._most:
                message = f"the limit of {self._most:,} {self._noun}s at once is reached"
                raise Refusal(429, message, {"Retry-After": f"{_SAFE_SECONDS:.0f}"})
            key = secrets.token_hex(16)
            self._items[key] = time.monotonic(), item
            return key

    def use(self, key: str) -> T:
        """The item, whose idle time starts again."""
        with self._lock:
            item = self._take(key)
            self._items[key] = time.monotonic(), item
            return item

    def remove(self, key: str) -> None:
        with self._lock:
            self._take(key)

    def remove_if(self, is_gone: Callable[[T], bool]) -> None:
        with self._lock:
            self._items = OrderedDict((key, held) for key, held in self._items.items() if not is_gone(held[1]))

    def values(self) -> list[T]:
        with self._lock:
            return [item for _, item in self._items.values()]

    def _take(self, key: str) -> T:
        self._drop(self._idle_seconds, keep=0)
        if key not in self._items:
            raise Refusal(404, f"there is no such {self._noun}; one expires after {self._idle_seconds:g} idle seconds")
        return self._items.pop(key)[1]

    def _drop(self, idle_seconds: float, keep: int) -> None:
        deadline = time.monotonic() - idle_seconds
        while len(self._items) > keep and next(iter(self._items.values()))[0] < deadline:
            self._items.popitem(last=False)
