"""The words as this process knows them. Every read is served from here, with or without a database."""

import threading
from collections.abc import Callable, Mapping
from types import MappingProxyType

from whichone.learning.memory.evidence import Entry, Word
from whichone.meaning.senses import Sense, Senses

Key = tuple[str, str]
"""A site and a phrase."""
Edits = Mapping[Key, Callable[[Word], Word]]
"""A change, as pure functions. The same ones run on the view and on the database's newer copy of each word."""

_NO_SENSES: Senses = MappingProxyType({})


class SiteView:
    """Words by site and phrase. Readers take no lock: a write swaps in new tables and never alters an old one."""

    def __init__(self) -> None:
        self.version = 0
        self.lock = threading.RLock()
        """Held by writers, from reading a word until they have put its successor."""
        self.sites: set[str] = set()
        """Those that have words, or have had any."""
        self._words: dict[Key, Word] = {}
        self._senses: dict[str, MappingProxyType[str, tuple[Sense, ...]]] = {}

    def __len__(self) -> int:
        return len(self._words)

    def senses(self, site: str) -> Senses:
        """An unchanging table of the site's phrases."""
        return self._senses.get(site, _NO_SENSES)

    def word(self, key: Key) -> Word:
        """The entries of one phrase."""
        return self._words.get(key, ())

    def words(self) -> dict[Key, Word]:
        """A copy of all the words."""
        with self.lock:
            return self._words.copy()

    def put(self, words: Mapping[Key, Word]) -> None:
        """Replaces these words, and drops those that are empty."""
        with self.lock:
            changes: dict[str, dict[str, tuple[Sense, ...]]] = {}
            for (site, phrase), word in words.items():
                self.sites.add(site)
                if word:
                    self._words[site, phrase] = word
                else:
                    self._words.pop((site, phrase), None)
                senses = tuple(_as_sense(entry) for entry in word if entry.belief)
                if senses != self.senses(site).get(phrase, ()):
                    changes.setdefault(site, {})[phrase] = senses
            for site, changed in changes.items():
                _swap(self._senses, site, changed)
            self.version += bool(changes)


def _as_sense(entry: Entry) -> Sense:
    return Sense(entry.kind, entry.value, entry.belief, entry.frame)


def _swap(tables: dict[str, MappingProxyType[str, tuple[Sense, ...]]], site: str, changed: Senses) -> None:
    """Gives the site a new table only if it differs, so that a table's identity can key a cache."""
    old = tables.get(site, MappingProxyType({}))
    if all(old.get(phrase, ()) == senses for phrase, senses in changed.items()):
        return
    table = old.copy()
    for phrase, senses in changed.items():
        if senses:
            table[phrase] = senses
        else:
            table.pop(phrase, None)
    if table:
        tables[site] = MappingProxyType(table)
    else:
        del tables[site]
