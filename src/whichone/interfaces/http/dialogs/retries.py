"""Gives a retried request the reply that it got the first time."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable
from typing import Annotated

from fastapi import Header

from whichone.dialog.reply import Json
from whichone.interfaces.http.refusals import Refusal

LONGEST_KEY = 128
RetryKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=LONGEST_KEY,
        description="New for each request, and the same for its retries, which then get the first reply again.",
    ),
]


class Retries:
    """One dialog's latest replies, by idempotency key. It is for one thread at a time."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._replies: OrderedDict[str, tuple[bytes, Json]] = OrderedDict()

    def __contains__(self, key: str | None) -> bool:
        return key in self._replies

    def once(self, key: str | None, request: object, respond: Callable[[], Json]) -> Json:
        """Calls `respond`, unless the key has been seen."""
        known = self.recall(key, request)
        return self.keep(key, request, respond()) if known is None else known

    def first_reply(self, key: str | None, request: object) -> Json | None:
        """The reply to this very request, if it has come before."""
        digest, reply = self._replies.get(key or "", (b"", None))
        return reply if digest == _digest(request) else None

    def recall(self, key: str | None, request: object) -> Json | None:
        """Likewise, but a key that came with another request is refused."""
        if (reply := self.first_reply(key, request)) is None and key in self:
            raise Refusal(409, "this Idempotency-Key was already used for a different request")
        return reply

    def keep(self, key: str | None, request: object, reply: Json) -> Json:
        """Remembers the reply, unless the key is taken, and returns it."""
        if key:
            self._replies.setdefault(key, (_digest(request), reply))
        if len(self._replies) > self._most:
            self._replies.popitem(last=False)
        return reply

    def overrule_acts(self, instead: Json) -> None:
        """Gives the retries of earlier commands another reply, lest a late one move the robot."""
        for key, (digest, reply) in list(self._replies.items()):
            if reply.get("kind") == "act":
                self._replies[key] = digest, instead


def _digest(request: object) -> bytes:
    return hashlib.sha256(ascii(request).encode()).digest()
