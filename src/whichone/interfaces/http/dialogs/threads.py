"""The threads that dialogs use. Stops have their own, so that they wait for no other work."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

T = TypeVar("T")

_SLOW_SECONDS = 0.1


class Pool:
    """Runs so many functions at once, beside the pool that the other endpoints share."""

    def __init__(self, size: int) -> None:
        self._limiter = CapacityLimiter(size)

    @property
    def is_full(self) -> bool:
        return not self._limiter.available_tokens

    async def run(self, work: Callable[[], T]) -> T:
        return await to_thread.run_sync(work, limiter=self._limiter)


class SingleFile(Pool):
    """Runs one function at a time, but lets the next begin beside one that proves slow.

    Python runs one thread at a time and has no priorities. A stop needs the interpreter back after each system call,
    so every further busy thread makes it wait several times more, and gets no more work done.
    """

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self._gate = asyncio.Lock()

    @property
    def is_full(self) -> bool:
        return self._gate.locked() or super().is_full

    async def run(self, work: Callable[[], T]) -> T:
        await self._gate.acquire()
        with ExitStack() as passage:  # It lets go of the gate once, whichever comes first.
            passage.callback(self._gate.release)
            passage.callback(asyncio.get_running_loop().call_later(_SLOW_SECONDS, passage.close).cancel)
            return await super().run(work)


class Threads:
    """Those of one server."""

    def __init__(self) -> None:
        self.turns = SingleFile(4)
        self.reading = Pool(2)
        """For telling whether speech with no stop word is a stop."""
        self.stops = Pool(64)
