"""Orders for later in a database, which any number of processes may share."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent import futures
from functools import partial
from queue import Empty, SimpleQueue
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, delete, insert, select, update

from whichone.agenda.book import Amendment, Standing, amended
from whichone.errors import StoreError
from whichone.learning.memory.database import Database
from whichone.learning.memory.schema import orders

_POLL_SECONDS, _RETRY_SECONDS, _PATIENCE = 0.5, 0.1, 1.0
_CONTENT = TypeAdapter(Standing)

_log = logging.getLogger(__name__)


class _Change(NamedTuple):
    work: Callable[[Connection], bool]
    outcome: "futures.Future[bool] | None"
    """For a swap, which is tried once. An amendment is tried until it is saved."""


class SharedBook:
    """A `Book` that one background thread keeps in step with the database, making changes in the order given."""

    def __init__(self, database: Database, site: str, robot: str, patience: float) -> None:
        self._database, self._owner = database, {"site": site, "robot": robot}
        self._is_mine = (orders.c.site == site) & (orders.c.robot == robot)
        self._stored: dict[str, tuple[int, Standing]] = {}
        self._entries: Mapping[str, Standing] = {}
        self._unsaved: list[Amendment] = []
        self._lock, self._is_closing = threading.Lock(), False
        self._changes: SimpleQueue[_Change | None] = SimpleQueue()
        self._opened = threading.Event()
        self._thread = threading.Thread(target=self._run, name="whichone-orders", daemon=True)
        self._thread.start()
        self._opened.wait(patience)

    def entries(self) -> Mapping[str, Standing]:
        """See `Book`."""
        return self._entries

    def swap(self, old: Standing | None, new: Standing | None) -> bool:
        """See `Book`. One that is saved only after the caller has given up is undone."""
        outcome: futures.Future[bool] = futures.Future()
        self._changes.put(_Change(partial(self._swap, old, new), outcome))
        if futures.wait([outcome], _PATIENCE).done:
            return outcome.result()
        undo = _Change(partial(self._swap, new, old), None)
        if not outcome.cancel():
            outcome.add_done_callback(lambda late: self._apply(undo) if late.result() else None)
        return False

    def amend(self, change: Amendment) -> None:
        """See `Book`. It shows in `entries` at once."""
        with self._lock:
            self._unsaved.append(change)
            self._entries = amended(self._entries, change)
            self._changes.put(_Change(partial(self._amend, change), None))

    def close(self, patience: float) -> None:
        """Makes a last try at what is not saved."""
        self._is_closing = True
        self._changes.put(None)
        self._thread.join(patience)
        if self._unsaved:
            _log.warning("%s: %d changes to orders for later were not saved", self._database.name, len(self._unsaved))

    def _run(self) -> None:
        while True:
            self._try(self._read, writing=False)
            self._opened.set()
            try:
                while change := self._changes.get(timeout=_POLL_SECONDS):
                    if change.outcome is None:
                        self._apply(change)
                    elif change.outcome.set_running_or_notify_cancel():
                        change.outcome.set_result(bool(self._try(change.work, writing=True)))
                return
            except Empty:
                continue

    def _apply(self, change: _Change) -> None:
        while self._try(change.work, writing=True) is None and not self._is_closing:
            time.sleep(_RETRY_SECONDS)

    def _try(self, work: Callable[[Connection], bool], writing: bool) -> bool | None:
        """None if the database could not be used."""
        before = self._stored
        try:
            with self._database.transaction(writing=writing) as connection:
                if writing:
                    self._database.make_current(connection)
                elif self._database.require_known(connection) == "1":
                    return False
                is_done = work(connection)
                self._read(connection) if writing else None
        except StoreError as error:
            _log.debug("%s", error)
            self._stored = before
            self._database.disconnect()
            return None
        is_amendment = isinstance(work, partial) and work.func == self._amend
        if is_amendment or self._stored is not before:
            with self._lock:
                del self._unsaved[: int(is_amendment)]
                entries = {id: entry for id, (_, entry) in self._stored.items()}
                for change in self._unsaved:
                    entries = amended(entries, change)
                self._entries = entries
        return is_done

    def _read(self, connection: Connection) -> bool:
        revisions = dict(connection.execute(select(orders.c.id, orders.c.revision).where(self._is_mine)).all())
        kept = {id: each for id, each in self._stored.items() if revisions.get(id) == each[0]}
        if len(kept) == len(revisions) == len(self._stored):
            return True
        fresh = select(orders).where(orders.c.id.in_(revisions.keys() - kept.keys()))
        try:
            rows = connection.execute(fresh)
            self._stored = kept | {row.id: (row.revision, _CONTENT.validate_json(row.content)) for row in rows}
        except ValidationError as error:
            raise self._database.damaged(f"an order for later cannot be read: {error.errors()[0]['msg']}") from None
        return True

    def _swap(self, old: Standing | None, new: Standing | None, connection: Connection) -> bool:
        self._read(connection)
        if old and _as_stored(self._stored.get(old.id, (0, None))[1]) != _as_stored(old):
            return False
        self._write(old, new, connection)
        return True

    def _amend(self, change: Amendment, connection: Connection) -> bool:
        self._read(connection)
        for _, entry in self._stored.values():
            if (changed := change(entry)) is not entry:
                self._write(entry, changed, connection)
        return True

    def _write(self, old: Standing | None, new: Standing | None, connection: Connection) -> None:
        if old and new:
            values = {"revision": orders.c.revision + 1, "content": _as_stored(new)}
            connection.execute(update(orders).where(orders.c.id == old.id).values(values))
        elif old:
            connection.execute(delete(orders).where(orders.c.id == old.id))
        elif new:
            revision = time.time_ns() // 1000  # One that is put back must not seem unchanged to those who had it.
            connection.execute(
                insert(orders), self._owner | {"id": new.id, "revision": revision, "content": _as_stored(new)}
            )


def _as_stored(entry: Standing | None) -> str:
    return _CONTENT.dump_json(entry).decode() if entry else ""
