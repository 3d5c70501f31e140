"""A dialog as the server holds it: with a lock, its retries, and the world that it is in."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Json, Reply
from whichone.interfaces.http.retries import Retries
from whichone.interfaces.http.sites import Site
from whichone.world import World


class Conversation:
    """It follows its site's world until it is given one of its own, which no other dialog sees."""

    def __init__(self, site: Site, retries: int) -> None:
        self.site, self.skills = site, site.agent.skills
        self.own_world: World | None = None
        self.revision = 0
        self._dialog = site.agent.dialog(site.world)
        self._retries = Retries(retries)
        self._lock = threading.RLock()

    @contextmanager
    def dialog(self) -> Iterator[Dialog]:
        """The dialog, in the latest world, for one thread at a time."""
        with self._lock:
            if (latest := self.own_world or self.site.world) is not self._dialog.world:
                self._dialog.update(latest)
                self.revision += 1
            yield self._dialog

    def turn(self, key: str | None, request: object, take: Callable[[Dialog], Reply]) -> Json:
        """Takes a turn, unless it is a retry."""

        def respond() -> Json:
            reply = take(dialog).to_dict()
            if reply["kind"] == "stop":
                self._retries.overrule_acts(reply)
            return reply

        with self.dialog() as dialog:
            return self._retries.once(key, request, respond)
