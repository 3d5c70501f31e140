"""What stands behind the view: the contract, and the store that has no database."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from whichone.learning.memory import limits
from whichone.learning.memory.dialogs import Footprint, PackedDialog
from whichone.learning.memory.view import Edits

Waiting = Callable[[float], str]
"""Waits at most so many seconds for a write, and says why it is not saved, if it is not."""


class Store(Protocol):
    """Keeps the edits that the view has taken, and the dialogs."""

    problem: str
    """Why the store cannot save just now, or nothing."""

    def submit(self, edits: Edits, dialog: PackedDialog | None, withdrawn: PackedDialog | None) -> Waiting:
        """Takes one write without blocking: edits, a dialog to keep, and one to keep no longer."""

    def dialogs(self, site: str | None) -> Iterable[PackedDialog]:
        """The dialogs of one site or of all, oldest first."""

    def purge(self, before: float, site: str | None) -> int:
        """Deletes the dialogs from before that Unix time, and the worlds that only they used. Returns how many."""

    def close(self) -> None:
        """Saves what it still can, and lets go of threads and connections."""


class ProcessStore:
    """Holds the latest dialogs. The words need nothing beyond the view."""

    problem = ""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._dialogs: deque[PackedDialog] = deque()
        self._footprint = Footprint()

    def submit(self, edits: Edits, dialog: PackedDialog | None, withdrawn: PackedDialog | None) -> Waiting:
        """See `Store`."""
        with self._lock:
            if withdrawn and withdrawn in self._dialogs:
                self._dialogs.remove(withdrawn)
                self._footprint.release(withdrawn)
            self._dialogs.extend([self._footprint.hold(dialog)] if dialog else [])
            while self._is_overfull():
                self._footprint.release(self._dialogs.popleft())
        return lambda _: ""

    def dialogs(self, site: str | None) -> list[PackedDialog]:
        """See `Store`."""
        with self._lock:
            return [dialog for dialog in self._dialogs if site in (None, dialog.site)]

    def purge(self, before: float, site: str | None) -> int:
        """See `Store`."""
        with self._lock:
            held, self._dialogs = self._dialogs, deque()
            for dialog in held:
                if dialog.time < before and site in (None, dialog.site):
                    self._footprint.release(dialog)
                else:
                    self._dialogs.append(dialog)
            return len(held) - len(self._dialogs)

    def close(self) -> None:
        """See `Store`."""

    def _is_overfull(self) -> bool:
        too_large = len(self._dialogs) > 1 and self._footprint.characters > limits.HELD_CHARACTERS
        return too_large or len(self._dialogs) > limits.HELD_DIALOGS
