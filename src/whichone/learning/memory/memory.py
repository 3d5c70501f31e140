"""The memory's front door."""

import math
import threading
import weakref
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from whichone.agenda.book import Book, ProcessBook
from whichone.errors import StoreError
from whichone.learning.memory import limits
from whichone.learning.memory.cases import write_cases
from whichone.learning.memory.dialogs import FinishedDialog, PackedDialog, StoredDialog, pack, unpack
from whichone.learning.memory.evidence import Entry, Observation, Word, observed, undone, without
from whichone.learning.memory.phrases import admitted, normalise, storable
from whichone.learning.memory.store import ProcessStore, Store
from whichone.learning.memory.view import Edits, Key, SiteView
from whichone.meaning.senses import SenseKind, Senses
from whichone.world import World

if TYPE_CHECKING:
    from whichone.learning.memory.database import Database
    from whichone.learning.memory.orders import SharedBook


class Receipt(NamedTuple):
    """What one write changed."""

    words: Mapping[Key, tuple[Word, Word]] = {}
    """Each word before and after."""
    dialog: PackedDialog | None = None


@dataclass(frozen=True)
class Saved:
    """How a write went. Saved or not, its words are in effect in this process."""

    saved: bool
    """Whether it is committed to a database."""
    reason: str = ""
    """Why it is not saved, if there is a database."""
    entries: tuple[Entry, ...] = ()
    """The entries that it added or changed; for `forget`, those that it removed."""
    refused: tuple[str, ...] = ()
    """A message for each observation that cannot be learned, and was left out."""
    receipt: Receipt | None = None
    """For `Memory.take_back`."""


class Memory:
    """Each site's learned words, and its finished dialogs. One memory serves many threads.

    `location` is a SQLite file, a PostgreSQL URL, or None to keep everything in the process. A damaged, foreign or
    newer database raises `StoreError`; one that is only unreachable or full does not. A write waits at most
    `patience` seconds for the database, and then goes on in the background.
    Without `create`, a missing file is refused.
    """

    def __init__(self, location: str | Path | None = None, *, patience: float = 5.0, create: bool = True) -> None:
        self._view = SiteView()
        self._store: Store = ProcessStore()
        self._patience, self._lock = patience, threading.Lock()
        self._database: Database | None = None
        self._books: dict[tuple[str, str], SharedBook] = {}
        if location is not None:
            from whichone.learning.memory import database, shared_store

            self._database = database.Database(location, create=create)
            self._store = shared_store.SharedStore(self._database, self._view, patience)
        self._close = weakref.finalize(self, _close, self._store, self._books, patience)

    def __enter__(self) -> "Memory":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def version(self) -> int:
        """A number that rises whenever any sense changes. Read it before the senses that it is to stamp."""
        return self._view.version

    @property
    def problem(self) -> str:
        """Why the database cannot be used just now, or nothing."""
        return self._store.problem

    def senses(self, site: str) -> Senses:
        """The site's phrases, at once. The table never changes: a later call returns a new one if any sense has."""
        return self._view.senses(site)

    def word(self, site: str, phrase: str) -> Word:
        """The senses of one normalised phrase with their evidence, likeliest first."""
        return self._view.word((site, phrase))

    def entries(self, site: str | None = None) -> list[Entry]:
        """The senses of one site or of all, with their evidence: by site and phrase, then likeliest first."""
        words = self._view.words()
        return [entry for key in sorted(words) if site in (None, key[0]) for entry in words[key]]

    def book(self, site: str, robot: str = "") -> Book:
        """The orders for later of one robot at one site. With no database, each call gives a new, empty book."""
        if not (isinstance(robot, str) and storable(robot) and storable(site)):
            raise StoreError(
                f"a site and a robot are named by plain text of at most {limits.TEXT_CHARACTERS} characters"
            )
        if self._database is None:
            return ProcessBook()
        from whichone.learning.memory.orders import SharedBook

        with self._lock:
            if (site, robot) not in self._books:
                self._books[site, robot] = SharedBook(self._database, site, robot, self._patience)
            return self._books[site, robot]

    def record(
        self,
        site: str,
        observations: Iterable[Observation],
        dialog: FinishedDialog | None = None,
        patience: float | None = None,
    ) -> Saved:
        """Learns from the observations, and saves them with the dialog in one go. `patience` shortens the wait."""
        by_key, refused = self._screened(site, observations)
        packed, loss = _packed(site, dialog)
        edits = {key: partial(observed, site=site, observations=seen) for key, seen in by_key.items()}
        changes, reason = self._write(edits, packed, patience=patience)
        named = {(seen.phrase, seen.kind, seen.value) for group in by_key.values() for seen in group}
        entries = tuple(entry for entry in _entries(changes) if (entry.phrase, entry.kind, entry.value) in named)
        return self._saved(reason or loss, entries, tuple(refused), Receipt(changes, packed))

    def take_back(self, receipt: Receipt) -> None:
        """Undoes one write, and leaves what others have added since. It does not wait for the database."""
        edits = {key: partial(undone, before=before, after=after) for key, (before, after) in receipt.words.items()}
        self._write(edits, None, receipt.dialog, patience=0.0)

    def forget(
        self,
        site: str,
        phrase: str,
        kind: SenseKind | None = None,
        value: str | None = None,
        patience: float | None = None,
    ) -> Saved:
        """Removes the phrase's senses and their evidence: all of them, or those of this kind and value."""
        key = (site, normalise(phrase))
        known = self._view.word(key)
        removed = tuple(entry for entry in known if not without((entry,), kind, value))
        # A database that is out of reach may hold senses that this process has not seen.
        may_be_stored = bool(removed or self.problem) and all(map(storable, key))
        edits = {key: partial(without, kind=kind, value=value)} if may_be_stored else {}
        changes, reason = self._write(edits, patience=patience)
        return self._saved(reason, removed, receipt=Receipt(changes))

    def as_yaml(self, site: str | None = None) -> str:
        """The words of one site or of all, as the YAML that `import_words` reads."""
        from whichone.learning.memory.word_files import as_yaml

        return as_yaml(self.entries(site))

    def export_words(self, path: str | Path, site: str | None = None) -> None:
        """Writes `as_yaml` to a file, whole or not at all. Of existing files, it replaces only a file of words."""
        from whichone.learning.memory.word_files import write_words

        write_words(self.as_yaml(site), Path(path))

    def adopt(self, world: World) -> None:
        """Copies, once, the words that an earlier release kept under the bare name of a world's file.

        Where they name entities and the world has none of those, they are another site's of that name.
        """
        if world.id in self._view.sites or world.former_id not in self._view.sites:
            return
        words: dict[Key, list[Entry]] = {}
        are_here = []
        for entry in self.entries(world.former_id):
            value = world.former_ids.get(entry.value, entry.value) if entry.kind == "entity" else entry.value
            are_here += [value in world.row] * (entry.kind == "entity")
            words.setdefault((world.id, entry.phrase), []).append(replace(entry, site=world.id, value=value))
        if any(are_here) or not are_here:
            self._write({key: partial(_replaced, by=tuple(word)) for key, word in words.items()})

    def import_words(self, path: str | Path, site: str | None = None) -> Saved:
        """Gives each phrase in the file just the senses that it has there, at its own site or else at `site`."""
        from whichone.learning.memory.word_files import read_words

        words = read_words(path, site)
        if len(self._view) + sum(not self._view.word(key) for key in words) > limits.PHRASES:
            raise StoreError(f"{path}: the memory would pass its limit of {limits.PHRASES:,} phrases")
        changes, reason = self._write({key: partial(_replaced, by=word) for key, word in words.items()})
        return self._saved(reason, _entries(changes))

    def dialogs(self, site: str | None = None) -> Iterator[StoredDialog]:
        """The saved dialogs of one site or of all, oldest first. Raises `StoreError` if they cannot be read."""
        try:
            yield from unpack(self._store.dialogs(site))
        except (ValueError, KeyError, TypeError, OverflowError, OSError) as error:
            raise StoreError(f"memory: a stored dialog is damaged: {error!r}") from None

    def export_cases(self, folder: str | Path, site: str | None = None) -> int:
        """Writes `scenes.jsonl` and `cases.jsonl` from the dialogs that ended in an act, and returns how many."""
        return write_cases(self.dialogs(site), Path(folder))

    def purge_dialogs(self, before: datetime | None = None, site: str | None = None) -> int:
        """Deletes all dialogs, or those from before a time, and returns how many. What they taught stays."""
        return self._store.purge(math.inf if before is None else before.timestamp(), site)

    def close(self) -> None:
        """Makes a last try at unsaved writes, and releases the database. Python's exit does so too."""
        self._close()

    def _screened(
        self, site: str, observations: Iterable[Observation]
    ) -> tuple[dict[Key, list[Observation]], list[str]]:
        """The observations that may be learned, by word, and a message for each of the others."""
        by_key: dict[Key, list[Observation]] = {}
        refused = []
        room = limits.PHRASES - len(self._view)
        for observation in observations:
            try:
                seen = admitted(site, observation)
            except StoreError as error:
                refused.append(str(error))
                continue
            key = (site, seen.phrase)
            is_new = key not in by_key and not self._view.word(key)
            if is_new and room <= 0:
                refused.append(f"{seen.phrase!r} cannot be learned: the memory is full, at {limits.PHRASES:,} phrases")
            else:
                room -= is_new
                by_key.setdefault(key, []).append(seen)
        return by_key, refused

    def _saved(
        self,
        reason: str,
        entries: tuple[Entry, ...],
        refused: tuple[str, ...] = (),
        receipt: Receipt | None = None,
    ) -> Saved:
        return Saved(self._database is not None and not reason, reason, entries, refused, receipt)

    def _write(
        self,
        edits: Edits,
        dialog: PackedDialog | None = None,
        withdrawn: PackedDialog | None = None,
        patience: float | None = None,
    ) -> tuple[dict[Key, tuple[Word, Word]], str]:
        """Each edited word before and after, and the reason if they are not saved."""
        if not (edits or dialog or withdrawn):
            return {}, ""
        with self._view.lock:
            changes = {key: (word := self._view.word(key), edit(word)) for key, edit in edits.items()}
            self._view.put({key: after for key, (_, after) in changes.items()})
            wait = self._store.submit(edits, dialog, withdrawn)
        return changes, wait(self._patience if patience is None else min(patience, self._patience))


def _entries(changes: Mapping[Key, tuple[Word, Word]]) -> tuple[Entry, ...]:
    return tuple(entry for _, after in changes.values() for entry in after)


def _close(store: Store, books: Mapping[tuple[str, str], "SharedBook"], patience: float) -> None:
    for book in books.values():
        book.close(patience)
    store.close()


def _packed(site: str, dialog: FinishedDialog | None) -> tuple[PackedDialog | None, str]:
    """The dialog as it is kept, or else why it cannot be."""
    if dialog and not storable(site):
        return None, f"the dialog's site should be plain text of at most {limits.TEXT_CHARACTERS} characters"
    try:
        return (pack(site, dialog) if dialog else None), ""
    except (TypeError, ValueError) as error:
        return None, f"the dialog is not JSON data: {error}"


def _replaced(_: Word, by: Word) -> Word:
    return by
