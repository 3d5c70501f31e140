"""The threads that dialogs use. Stops have their own, so that they wait for no other work."""

from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

T = TypeVar("T")


class Pool:
    """Runs so many functions at once, beside the pool that the other endpoints share."""

    def __init__(self, size: int) -> None:
        self._limiter = CapacityLimiter(size)

    @property
    def is_full(self) -> bool:
        return not self._limiter.available_tokens

    async def run(self, work: Callable[[], T]) -> T:
        return await to_thread.run_sync(work, limiter=self._limiter)


class Threads:
    """Python runs one thread at a time, so each further thread for turns only makes a stop wait longer for its own."""

    def __init__(self) -> None:
        self.turns = Pool(4)
        self.reading = Pool(2)
        """For telling whether speech with no stop word is a stop."""
        self.stops = Pool(64)
