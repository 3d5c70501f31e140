"""The queries that keep words and dialogs in a database."""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, true, update

from whichone.learning.memory import limits
from whichone.learning.memory.database import Database
from whichone.learning.memory.dialogs import PackedDialog, PackedWorld
from whichone.learning.memory.evidence import Entry, Word, weighed
from whichone.learning.memory.schema import clock, dialogs, receipts, words, worlds
from whichone.learning.memory.view import Edits, Key

_PAGE, _PRUNED_EVERY = 1000, 50
_ENTRY_FIELDS = ("kind", "value", "frame", "meaning", "support", "against", "sources")
_WORD_ROWS = select(words.c.site, words.c.phrase, words.c.entries, words.c.checksum)
_IS_WORD = (words.c.site == bindparam("at")) & (words.c.phrase == bindparam("said"))


@dataclass(frozen=True)
class Write:
    """One call's changes, which are saved whole or not at all. Each writer numbers its own from 1."""

    number: int
    edits: Edits
    dialog: PackedDialog | None
    withdrawn: PackedDialog | None


class News(NamedTuple):
    """What the database holds that this writer has not yet read."""

    words: dict[Key, Word]
    is_complete: bool
    """Whether `words` is all that there is: at first, and after the database was replaced or restored."""
    receipt: int
    """The number of this writer's last saved write."""


class Journal:
    """One writer's dealings with a prepared database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = uuid4().hex
        self._identity, self._revision = "", 0

    def save(self, writes: Sequence[Write]) -> None:
        """Applies, in one transaction, those of `writes` that are not in the database yet."""
        with self._database.transaction(writing=True) as connection:
            self._database.make_current(connection)
            connection.execute(update(clock).values(revision=clock.c.revision + 1))
            revision = connection.scalar(select(clock.c.revision))
            receipt = self._receipt(connection)
            for write in writes:
                if write.number > receipt:
                    self._save_words(connection, write.edits, revision)
                    if write.dialog:
                        _save_dialog(connection, write.dialog)
                    if gone := write.withdrawn:
                        _delete(connection, (dialogs.c.time == gone.time) & (dialogs.c.world == gone.world.digest))
            mine = update(receipts).where(receipts.c.writer == self._writer) if receipt else insert(receipts)
            connection.execute(mine.values(writer=self._writer, number=writes[-1].number))

    def news(self) -> News:
        """The words that have changed since the last call."""
        with self._database.transaction() as connection:
            self._database.require_known(connection)
            identity, revision = connection.execute(select(clock)).first() or (None, None)
            if not isinstance(revision, int):
                raise self._database.damaged(f"the table {clock.name} has no valid row")
            is_complete = identity != self._identity or revision < self._revision
            receipt = self._receipt(connection)
            query = _WORD_ROWS if is_complete else _WORD_ROWS.where(words.c.revision > self._revision)
            rows = connection.execute(query).all()
        news = News({(row.site, row.phrase): self._decode(row) for row in rows}, is_complete, receipt)
        self._identity, self._revision = str(identity), revision
        return news

    def dialogs(self, site: str | None) -> Iterator[PackedDialog]:
        """Reads a page at a time, so that a slow reader holds no lock."""
        read_world = lru_cache(maxsize=8)(self._world)
        columns = dialogs.c["id", "site", "time", "world", "content"]
        query = select(*columns).where(true() if site is None else dialogs.c.site == site).order_by(dialogs.c.id)
        last = 0
        while True:
            with self._database.transaction() as connection:
                rows = connection.execute(query.where(dialogs.c.id > last).limit(_PAGE)).all()
            if not rows:
                return
            last = rows[-1].id
            for row in rows:
                if world := read_world(row.world):
                    yield PackedDialog(row.site, row.time, row.content, world)

    def purge(self, before: float, site: str | None) -> int:
        """Deletes old dialogs and the worlds that no other dialog uses."""
        with self._database.transaction(writing=True) as connection:
            self._database.require_known(connection)
            return _delete(connection, (dialogs.c.time < before) & (true() if site is None else dialogs.c.site == site))

    def _world(self, digest: str) -> PackedWorld | None:
        """None if it has just been purged."""
        with self._database.transaction() as connection:
            content = connection.scalar(select(worlds.c.content).where(worlds.c.digest == digest))
        return None if content is None else PackedWorld(digest, content)

    def _receipt(self, connection: Connection) -> int:
        return connection.scalar(select(receipts.c.number).where(receipts.c.writer == self._writer)) or 0

    def _save_words(self, connection: Connection, edits: Edits, revision: int | None) -> None:
        for (site, phrase), edit in edits.items():
            key = {"at": site, "said": phrase}
            row = connection.execute(_WORD_ROWS.where(_IS_WORD), key).first()
            word = edit(self._decode(row) if row else ())
            entries = json.dumps([{name: getattr(entry, name) for name in _ENTRY_FIELDS} for entry in word])
            values = {"revision": revision, "entries": entries, "checksum": _checksum(site, phrase, entries)}
            if row:
                connection.execute(update(words).where(_IS_WORD), values | key)
            elif word:
                connection.execute(insert(words), values | {"site": site, "phrase": phrase})

    def _decode(self, row: Sequence[Any]) -> Word:
        site, phrase, entries, checksum = row
        if checksum != _checksum(site, phrase, entries):
            raise self._database.damaged(f"the word {phrase!r} fails its checksum")
        return weighed(Entry(site, phrase, **fields) for fields in json.loads(entries))


def _checksum(site: str, phrase: str, entries: str) -> int:
    """SQLite checks a file's structure but not its text, where one flipped bit can name another entity."""
    return zlib.crc32(f"{site}\0{phrase}\0{entries}".encode())


def _save_dialog(connection: Connection, dialog: PackedDialog) -> None:
    digest = dialog.world.digest
    if not connection.scalar(select(worlds.c.digest).where(worlds.c.digest == digest)):
        connection.execute(insert(worlds), dialog.world._asdict())
    added = connection.execute(
        insert(dialogs).returning(dialogs.c.id), dialog._asdict() | {"world": digest, "expires": True}
    )
    if not (number := added.scalar_one()) % _PRUNED_EVERY:
        _delete(connection, dialogs.c.expires & (dialogs.c.id <= number - limits.STORED_DIALOGS))


def _delete(connection: Connection, which: ColumnElement[bool]) -> int:
    """Deletes dialogs, and the worlds that no other dialog uses. Returns how many dialogs."""
    count = connection.execute(delete(dialogs).where(which)).rowcount
    if count:
        connection.execute(delete(worlds).where(~exists().where(dialogs.c.world == worlds.c.digest)))
    return count
