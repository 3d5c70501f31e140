"""The words as this process knows them. Every read is served from here, with or without a database."""

import threading
from collections.abc import Callable, Mapping
from types import MappingProxyType

from whichone.learning.memory.evidence import Word
from whichone.meaning.senses import Sense, Senses

Key = tuple[str, str]
"""A site and a phrase."""
Edits = Mapping[Key, Callable[[Word], Word]]
"""A change, as pure functions. The same ones run on the view and on the database's newer copy of each word."""

_NO_SENSES: MappingProxyType[str, tuple[Sense, ...]] = MappingProxyType({})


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
        """Replaces these words, and drops those that are empty.

        A site gets a new table only if it differs, so that a table's identity can key a cache.
        """
        with self.lock:
            tables: dict[str, dict[str, tuple[Sense, ...]]] = {}
            for (site, phrase), word in words.items():
                self.sites.add(site)
                if word:
                    self._words[site, phrase] = word
                else:
                    self._words.pop((site, phrase), None)
                senses = tuple(entry.as_sense() for entry in word if entry.belief)
                if senses == self.senses(site).get(phrase, ()):
                    continue
                if site not in tables:
                    tables[site] = self._senses.get(site, _NO_SENSES).copy()
                if senses:
                    tables[site][phrase] = senses
                else:
                    del tables[site][phrase]
            self._senses.update({site: MappingProxyType(table) for site, table in tables.items()})
            self.version += bool(tables)
