"""Gives a retried request the reply that it got the first time."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable
from typing import Annotated

from fastapi import Header

from whichone.dialog.reply import Json
from whichone.interfaces.http.refusals import Refusal

RetryKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=128,
        description="New for each utterance, and the same for its retries, which then get the first reply again.",
    ),
]


class Retries:
    """One dialog's latest replies, by idempotency key. Use it under the dialog's lock."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._replies: OrderedDict[str, tuple[bytes, Json]] = OrderedDict()

    def once(self, key: str | None, request: object, respond: Callable[[], Json]) -> Json:
        """Calls `respond`, unless the key has been seen."""
        if not key:
            return respond()
        digest = hashlib.sha256(ascii(request).encode()).digest()
        if key not in self._replies:
            self._replies[key] = digest, respond()
            if len(self._replies) > self._most:
                self._replies.popitem(last=False)
        first_digest, reply = self._replies[key]
        if digest != first_digest:
            raise Refusal(409, "this Idempotency-Key was already used for a different request")
        return reply

    def overrule_acts(self, stop: Json) -> None:
        """Answers the retries of earlier commands with the stop that followed them, lest a late one move the robot."""
        for key, (digest, reply) in list(self._replies.items()):
            if reply["kind"] == "act":
                self._replies[key] = digest, stop
