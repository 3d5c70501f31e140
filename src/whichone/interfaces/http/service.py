"""All that the server holds, and how the endpoints get at it."""

import gc
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from whichone.agenda.agenda import Agenda
from whichone.agenda.book import ProcessBook
from whichone.agenda.planner import Clock
from whichone.interfaces.http.dialogs.conversations import Conversation
from whichone.interfaces.http.dialogs.threads import Pool, Threads
from whichone.interfaces.http.expiring import Expiring
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.worlds.sites import Site, Sites

_REMEMBERED_DIALOGS = 10_000
_MOST_UNCOLLECTED = 24
"""Worlds."""


@dataclass
class Service:
    """The worlds and the open dialogs."""

    sites: Sites
    conversations: Expiring[Conversation]
    limits: Limits
    threads: Threads = field(default_factory=Threads)
    is_closing: Callable[[], bool] = bool
    """Whether the server is shutting down, so that streams should end."""
    agendas: OrderedDict[str, Agenda] = field(default_factory=OrderedDict)
    """By dialog, those that a database keeps, so that a stop holds the orders even after its dialog has expired."""
    _robots: set[tuple[str, str | None]] = field(default_factory=set)
    _released: int = 0
    _housekeeping: Pool = field(default_factory=lambda: Pool(1))

    def start(self, site: Site, clock: Clock | None, robot: str | None) -> str:
        """Starts a dialog, and returns its id. With no `robot`, its orders for later are its own."""
        owner = site.world.id, robot
        if robot is not None and owner not in self._robots and len(self._robots) >= self.limits.robots:
            raise Refusal(429, f"the limit of {self.limits.robots} robots with stored orders is reached")
        conversation = Conversation(site, self.limits.retries, self.threads, clock, robot)
        id = self.conversations.add(conversation)
        if not isinstance(conversation.agenda.book, ProcessBook):
            self._robots.add(owner)
            self.agendas[id] = conversation.agenda
            if len(self.agendas) > _REMEMBERED_DIALOGS:
                self.agendas.popitem(last=False)
        return id

    async def follow_up(self, site: Site) -> None:
        """After a change to a world: its dialogs' triggers are looked at, and the idle ones let go of old worlds."""
        followers = [each for each in self.conversations.values() if each.site is site]
        for each in followers:
            each.events.wake()
        if site.has_new_milestone:
            site.has_new_milestone = False
            await self._housekeeping.run(partial(self._rest, followers))

    def _rest(self, conversations: list[Conversation]) -> None:
        """A world and its index refer to each other. Python counts objects, not bytes, so it would seldom free them."""
        pinned = {each.seen for each in conversations}
        for each in conversations:
            each.rest()
        self._released += len(pinned - {each.seen for each in conversations})
        if self._released >= _MOST_UNCOLLECTED:
            self._released = 0
            gc.collect()


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
