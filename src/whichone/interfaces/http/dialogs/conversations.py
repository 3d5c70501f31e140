"""A dialog as the server holds it: with its queue of turns, its retries, its events, and the world that it is in."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from whichone.agenda.agenda import Agenda
from whichone.agenda.planner import Clock
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Json, Reply
from whichone.interfaces.http.dialogs.events import Events
from whichone.interfaces.http.dialogs.retries import Retries
from whichone.interfaces.http.dialogs.threads import Pool, Threads
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.worlds.sites import Site
from whichone.interfaces.turns import Alternatives, Turns, dropped, is_slow_in, may_have_stop_word
from whichone.world import World

_OUTDATED = Reply("inform", "That plan is out of date, so I have not given it again.").to_dict()


class Conversation:
    """It follows its site's world until it is given one of its own, which no other dialog sees.

    The coroutines belong to the event loop. `dialog` and `rest` are for any other thread.
    """

    def __init__(self, site: Site, retries: int, threads: Threads, clock: Clock | None, robot: str | None) -> None:
        self.site, self.skills, self.clock, self.robot = site, site.agent.skills, clock, robot
        self.own_world: World | None = None
        self.revision = 0
        self.events = Events()
        self._dialog = site.agent.dialog(site.world, clock, robot)
        self._turns, self._retries, self._threads = Turns(self._dialog), Retries(retries), threads
        self._lock, self._queue, self._stopping = threading.RLock(), asyncio.Lock(), asyncio.Lock()
        self._latest: Json | None = None
        self.seen, self._rank = site.revision, 0
        """The site's revision that it last saw; and, if it has been idle since, the rank of that milestone."""
        self.agenda = self._agenda()

    @contextmanager
    def dialog(self) -> Iterator[Dialog]:
        """The dialog, in the latest world, for one thread at a time."""
        with self._lock:
            self.site.check_exists()
            self.seen, self._rank = self.site.revision, 0
            self._move_to(self.own_world or self.site.world, is_idle=False)
            yield self._dialog

    def peek(self) -> Dialog:
        """The dialog as its last turn left it, only to be read. This waits for nothing."""
        return self._dialog

    def rest(self) -> None:
        """If it is idle, lets go of its old world for the site's milestone.

        That reads an open question again, so each time it waits for a milestone of a higher rank. Idle dialogs then
        share one world for each rank, and the work on one of them grows with the logarithm of the changes.
        """
        revision, rank, world = self.site.milestone
        if self.seen < revision and self._rank < rank and not self.own_world and self._lock.acquire(blocking=False):
            try:
                self.seen, self._rank = revision, rank
                self._move_to(world, is_idle=True)
            finally:
                self._lock.release()

    def would_hold_up(self, key: str | None) -> bool:
        """Whether a turn with this key might have to wait, or be refused."""
        return self._is_in_the_way() or self._threads.turns.is_full or key in self._retries

    async def turn(
        self, key: str | None, request: object, take: Callable[[Dialog], Reply], pool: Pool | None = None
    ) -> Json:
        """Takes a turn, unless it is a retry."""
        number = self._turns.number()
        async with self._queue:
            if (known := self._recall(key, request)) is not None:
                return known
            entries = self.agenda.book.entries()
            reply = await self._taken(number, take, pool or self._threads.turns)
            if reply and reply.kind == "inform" and entries is not self.agenda.book.entries():
                self._outdate(_OUTDATED)  # The last plan may have been put off until later.
            self.events.wake()
            return self._told(key, request, reply) if reply else self._retries.keep(key, request, dropped().to_dict())

    async def poll(self, key: str | None, is_pushed: bool = False) -> Json | None:
        """What is to be said or done now, if anything."""
        async with self._queue:
            if (known := self._recall(key, "poll")) is not None:
                return known
            if (reply := await self._taken(self._turns.number(), Dialog.poll, self._threads.turns)) is None:
                return None
            told = self._told(key, "poll", reply)
            if is_pushed:
                self.events.push(told)
            return told

    async def change(self, key: str | None, request: object, make: Callable[[Dialog], bool | None]) -> None:
        """Makes a change that has no reply, in its turn, unless it is a retry. `make` says if it ends the plan."""

        def work() -> bool | None:
            with self.dialog() as dialog:
                return make(dialog)

        async with self._queue:
            if self._recall(key, request) is None:
                ends_plan = await self._threads.turns.run(work)
                self._retries.keep(key, request, {})
                if ends_plan:
                    self._outdate(_OUTDATED)
                self.events.wake()

    async def is_stop(self, speech: Alternatives) -> bool:
        pool = self._threads.stops if may_have_stop_word(speech) else self._threads.reading
        return await pool.run(partial(self._dialog.is_stop, speech))

    async def say_stop(self, key: str | None, speech: Alternatives) -> Json:
        """Replies at once to speech that `is_stop`. A retry of a stop counts again if anything was said since."""
        known = self._retries.first_reply(key, speech)
        if known and (known["kind"] != "stop" or known is self._latest) and not self.site.is_deleted:
            return known
        if self._is_in_the_way():
            return await self.stop(key, speech)
        # With nothing to overtake, it is an ordinary turn: "cancel" may yet be about an order for later.
        reply = await self.turn(None, speech, lambda dialog: dialog.say(speech), self._threads.stops)
        return self._retries.keep(key, speech, reply)

    async def stop(self, key: str | None = None, speech: Alternatives = ()) -> Json:
        """Halts, and drops every turn that has no reply yet."""
        self._turns.overtake(self._turns.number())
        async with self._stopping:
            reply = await self._threads.stops.run(partial(self._dialog.stop, speech[0][0] if speech else ""))
            return self._told(key, speech, reply)

    async def _taken(self, number: int, take: Callable[[Dialog], Reply | None], pool: Pool) -> Reply | None:
        def work() -> Reply | None:
            with self.dialog() as dialog:
                return self._turns.take(number, partial(take, dialog))

        async with self._stopping:  # What came after a stop reaches the dialog after it.
            pass
        reply = await pool.run(work)
        if reply and reply.kind == "stop":
            return reply
        self.site.check_exists()
        return None if self._turns.is_overtaken(number) else reply

    def _recall(self, key: str | None, request: object) -> Json | None:
        self.site.check_exists()
        if key and self._stopping.locked() and (self._retries.first_reply(key, request) or {}).get("kind") == "act":
            return dropped().to_dict()
        return self._retries.recall(key, request)

    def _told(self, key: str | None, request: object, reply: Reply) -> Json:
        told = self._latest = reply.to_dict()
        if reply.kind != "inform":
            self._outdate(told if reply.kind == "stop" else _OUTDATED)
        if reply.kind == "stop":
            self.events.push(told)
        return self._retries.keep(key, request, told)

    def _outdate(self, instead: Json) -> None:
        self._retries.overrule_acts(instead)
        self.events.drop_acts()

    def _is_in_the_way(self) -> bool:
        """Whether anything keeps a turn from being taken at once."""
        if is_free := self._lock.acquire(blocking=False):
            self._lock.release()
        return (
            not is_free or self._queue.locked() or self.site.is_deleted or is_slow_in(self.own_world or self.site.world)
        )

    def _move_to(self, world: World, is_idle: bool) -> None:
        is_new = world is not self._dialog.world
        self._dialog.update(world, is_idle)
        self.revision += is_new
        self.agenda = self._agenda()

    def _agenda(self) -> Agenda:
        assert isinstance(self._dialog.agenda, Agenda)
        return self._dialog.agenda

    def required_clock(self) -> Clock:
        """Its clock, which it must have."""
        if self.clock is None:
            raise Refusal(409, 'this dialog has no clock; start one with {"clock": "real"} or {"clock": "simulated"}')
        return self.clock
