"""Keeps a view in step with a database, from one background thread, so that no turn hangs on the database."""

import logging
import threading
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice

from whichone.errors import StoreError
from whichone.learning.memory import limits
from whichone.learning.memory.database import Database, UnavailableError
from whichone.learning.memory.dialogs import Footprint, PackedDialog
from whichone.learning.memory.journal import Journal, News, Write
from whichone.learning.memory.store import Waiting
from whichone.learning.memory.view import Edits, SiteView

_POLL_SECONDS = 0.5
_PATIENCE_WHILE_FAILING = 0.25
_WRITES_PER_TRANSACTION = 500

_log = logging.getLogger(__name__)


class SharedStore:
    """A `Store` whose view always holds the database's words with this process's unsaved writes applied on top."""

    def __init__(self, database: Database, view: SiteView, patience: float) -> None:
        self.problem = ""
        self._database = database
        self._journal = Journal(self._database)
        self._view = view
        self._patience = patience
        self._silence = f"{self._database.name}: no answer within {patience:g} s"
        self._progress = threading.Condition(view.lock)
        self._wake = threading.Event()
        self._unsaved: deque[Write] = deque()
        self._footprint = Footprint()
        self._submitted = self._attempted = self._saved = self._rounds = 0
        self._is_prepared = self._is_closing = False
        self._error: StoreError | None = None
        self._thread = threading.Thread(target=self._run, name="whichone-memory", daemon=True)
        self._thread.start()
        self._await_opening()

    def submit(self, edits: Edits, dialog: PackedDialog | None, withdrawn: PackedDialog | None) -> Waiting:
        """See `Store`. A write that fails is kept, and tried again until the store closes."""
        with self._progress:
            if self._is_closing:
                return lambda _: f"{self._database.name}: the memory is closed"
            if len(self._unsaved) >= limits.UNSAVED_WRITES:
                return lambda _: f"{self.problem or self._database.name}; too many writes wait, so this one is dropped"
            loss = ""
            if dialog and self.problem and self._footprint.characters > limits.HELD_CHARACTERS:
                dialog, loss = None, f"{self.problem}; too many dialogs wait, so this one is dropped"
            self._submitted += 1
            self._unsaved.append(Write(self._submitted, edits, dialog and self._footprint.hold(dialog), withdrawn))
            self._wake.set()
            return partial(self._await_write, self._submitted, loss)

    def dialogs(self, site: str | None) -> Iterable[PackedDialog]:
        """See `Store`."""
        self._database.prepare()
        return self._journal.dialogs(site)

    def purge(self, before: float, site: str | None) -> int:
        """See `Store`. Dialogs that still wait to be saved are purged too."""
        self._database.prepare()
        with self._progress:
            count = 0
            for index, write in enumerate(self._unsaved.copy()):
                if write.dialog and write.dialog.time < before and site in (None, write.dialog.site):
                    self._footprint.release(write.dialog)
                    self._unsaved[index] = replace(write, dialog=None)
                    count += 1
        return count + self._journal.purge(before, site)

    def close(self) -> None:
        """See `Store`. A long backlog is waited for as long as it keeps shrinking."""
        self._is_closing = True
        self._wake.set()
        if self._thread is not threading.current_thread():
            saved = None
            while self._thread.is_alive() and saved != self._saved:
                saved = self._saved
                self._thread.join(self._patience)
            if self._unsaved:
                _log.warning("%s; %d writes were not saved", self.problem or self._silence, len(self._unsaved))

    def _await_opening(self) -> None:
        """A file is always checked to its end. A server that is slow to answer is waited for in the background."""
        with self._progress:
            if not self._progress.wait_for(lambda: self._rounds, None if self._database.is_file else self._patience):
                self.problem = self._silence
            error = self._error
        if error and not isinstance(error, UnavailableError):
            self.close()
            raise error

    def _await_write(self, number: int, loss: str, patience: float) -> str:
        """With no patience, only a problem that is known already is reported."""
        if not patience:
            return loss or self.problem
        with self._progress:
            patience = min(patience, _PATIENCE_WHILE_FAILING) if self.problem else patience
            self._progress.wait_for(lambda: max(self._attempted, self._saved) >= number, patience)
            if self._saved >= number:
                return loss
            self.problem = self.problem or f"{self._database.name}: no answer within {patience:g} s"
            return loss or self.problem

    def _run(self) -> None:
        while not self._is_closing:
            self._round()
            self._wake.wait(_POLL_SECONDS)
            self._wake.clear()
        if self._unsaved:
            self._round()
        self._database.disconnect()

    def _round(self) -> None:
        """Saves what waits, reads what is new, and tells those who wait how it went."""
        attempted, was_connected = self._submitted, self._is_prepared
        error = self._try_exchange(attempted)
        if error and was_connected:
            # The connection may merely be stale, after a restart of the server.
            error = self._try_exchange(attempted)
        with self._progress:
            self._attempted, self._error = attempted, error
            self._rounds += 1
            self.problem = str(error or "")
            self._progress.notify_all()

    def _try_exchange(self, last: int) -> StoreError | None:
        try:
            if not self._is_prepared:
                self._database.prepare()
                self._absorb(self._journal.news())
                self._is_prepared = True
            elif self._saved >= last:
                self._absorb(self._journal.news())
            while self._saved < last:
                with self._progress:
                    writes = list(islice(self._unsaved, _WRITES_PER_TRANSACTION))
                self._journal.save(writes)
                self._absorb(self._journal.news())
        except Exception as error:  # The thread must outlive any failure, or later writes would wait in vain.
            self._is_prepared = False
            self._database.disconnect()
            return error if isinstance(error, StoreError) else UnavailableError(f"{self._database.name}: {error!r}")
        return None

    def _absorb(self, news: News) -> None:
        with self._progress:
            while self._unsaved and self._unsaved[0].number <= news.receipt:
                write = self._unsaved.popleft()
                self._saved = write.number
                if write.dialog:
                    self._footprint.release(write.dialog)
            words = dict.fromkeys(self._view.words(), ()) | news.words if news.is_complete else news.words
            for write in self._unsaved if words else ():
                for key in write.edits.keys() & words.keys():
                    words[key] = write.edits[key](words[key])
            self._view.put(words)
