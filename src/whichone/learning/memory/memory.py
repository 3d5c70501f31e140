"""The memory's front door."""

import math
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from whichone.errors import StoreError
from whichone.learning.memory import limits
from whichone.learning.memory.cases import write_cases
from whichone.learning.memory.dialogs import FinishedDialog, PackedDialog, StoredDialog, pack, unpack
from whichone.learning.memory.evidence import Entry, Observation, Word, observed, without
from whichone.learning.memory.phrases import admitted, normalise, storable
from whichone.learning.memory.store import ProcessStore, Store
from whichone.learning.memory.view import Edits, Key, SiteView
from whichone.meaning.senses import SenseKind, Senses


@dataclass(frozen=True)
class Saved:
    """How a write went. Saved or not, its words are in effect in this process."""

    saved: bool
    """Whether it is committed to the database. With no database, whether it is held in the process."""
    reason: str = ""
    """Why it is not saved."""
    entries: tuple[Entry, ...] = ()
    """The entries that it added or changed; for `forget`, those that it removed."""
    refused: tuple[str, ...] = ()
    """A message for each observation that cannot be learned, and was left out."""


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
        if location is not None:
            from whichone.learning.memory.database import Database
            from whichone.learning.memory.shared_store import SharedStore

            self._store = SharedStore(Database(location, create=create), self._view, patience)
        self._close = weakref.finalize(self, self._store.close)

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

    def record(self, site: str, observations: Iterable[Observation], dialog: FinishedDialog | None = None) -> Saved:
        """Learns from the observations, and saves them with the dialog in one transaction."""
        by_key, refused = self._screened(site, observations)
        packed, loss = _packed(site, dialog)
        edits = {key: partial(observed, site=site, observations=seen) for key, seen in by_key.items()}
        words, reason = self._write(edits, packed)
        named = {(seen.phrase, seen.kind, seen.value) for group in by_key.values() for seen in group}
        entries = tuple(entry for entry in words if (entry.phrase, entry.kind, entry.value) in named)
        return Saved(not (reason or loss), reason or loss, entries, tuple(refused))

    def forget(self, site: str, phrase: str, kind: SenseKind | None = None, value: str | None = None) -> Saved:
        """Removes the phrase's senses and their evidence: all of them, or those of this kind and value."""
        key = (site, normalise(phrase))
        known = self._view.word(key)
        removed = tuple(entry for entry in known if not without((entry,), kind, value))
        # A database that is out of reach may hold senses that this process has not seen.
        may_be_stored = bool(removed or self.problem) and all(map(storable, key))
        _, reason = self._write({key: partial(without, kind=kind, value=value)} if may_be_stored else {})
        return Saved(not reason, reason, removed)

    def as_yaml(self, site: str | None = None) -> str:
        """The words of one site or of all, as the YAML that `import_words` reads."""
        from whichone.learning.memory.word_files import as_yaml

        return as_yaml(self.entries(site))

    def export_words(self, path: str | Path, site: str | None = None) -> None:
        """Writes `as_yaml` to a file, whole or not at all. Of existing files, it replaces only a file of words."""
        from whichone.learning.memory.word_files import write_words

        write_words(self.as_yaml(site), Path(path))

    def import_words(self, path: str | Path, site: str | None = None) -> Saved:
        """Gives each phrase in the file just the senses that it has there, at its own site or else at `site`."""
        from whichone.learning.memory.word_files import read_words

        words = read_words(path, site)
        if len(self._view) + sum(not self._view.word(key) for key in words) > limits.PHRASES:
            raise StoreError(f"{path}: the memory would pass its limit of {limits.PHRASES:,} phrases")
        entries, reason = self._write({key: partial(_replaced, by=word) for key, word in words.items()})
        return Saved(not reason, reason, entries)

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

    def _write(self, edits: Edits, dialog: PackedDialog | None = None) -> tuple[tuple[Entry, ...], str]:
        """The entries of the edited words, and the reason if they are not saved."""
        if not edits and not dialog:
            return (), ""
        with self._view.lock:
            words = {key: edit(self._view.word(key)) for key, edit in edits.items()}
            self._view.put(words)
            wait = self._store.submit(edits, dialog)
        return tuple(entry for word in words.values() for entry in word), wait()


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
