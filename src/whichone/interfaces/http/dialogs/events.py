"""The replies that a dialog pushes to its client."""

import asyncio
from collections import deque
from contextlib import suppress

from whichone.dialog.reply import Json

_MOST_KEPT = 64


class Events:
    """The latest are kept, by number, for a client that connects again. It belongs to the event loop."""

    def __init__(self) -> None:
        self.latest = 0
        self.listener: object = None
        """Whoever has the stream. There is only one, so that no plan is carried out twice."""
        self._replies: deque[tuple[int, Json]] = deque(maxlen=_MOST_KEPT)
        self._news = asyncio.Event()

    def push(self, reply: Json) -> None:
        self.latest += 1
        self._replies.append((self.latest, reply))
        self.wake()

    def after(self, number: int) -> tuple[int, Json] | None:
        """The next reply, with its number."""
        return next((each for each in self._replies if each[0] > number), None)

    def drop_acts(self) -> None:
        """For when they must no longer be carried out."""
        self._replies = deque((each for each in self._replies if each[1]["kind"] != "act"), _MOST_KEPT)

    def wake(self) -> None:
        """Ends the wait, as something may have become due."""
        self._news.set()

    async def wait(self, seconds: float) -> None:
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self._news.wait(), seconds)
        self._news.clear()
