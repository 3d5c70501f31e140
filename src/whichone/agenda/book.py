"""Orders for later as they are kept, and what keeps them."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol
from uuid import uuid4

from whichone.dialog.reply import Json
from whichone.meaning.schedules import Schedule

MOST_ORDERS = 2000
"""Of one robot at one site, rules included."""
LEAST_PERIOD = 10.0
"""The seconds between two runs of one order."""


@dataclass(frozen=True)
class Standing:
    """An order for later; or, with no steps, a rule."""

    words: str
    """What it is to do, as the robot says it."""
    schedule: Schedule
    made: datetime
    steps: tuple[Json, ...] = ()
    """As they were when it was given."""
    text: str = ""
    """The person's words, if they are to be grounded again when it is due. Without them, the steps stand."""
    sureness: float = 1.0
    """The probability that those words gave the steps."""
    avoid: tuple[str, ...] = ()
    """For a rule, the places to keep out of."""
    is_held: bool = False
    is_armed: bool = True
    """False from when its trigger has fired until that has ceased to hold."""
    id: str = field(default_factory=lambda: uuid4().hex[:12])


Amendment = Callable[[Standing], Standing | None]
"""What an entry becomes. None removes it."""


class Book(Protocol):
    """The entries of one robot at one site. Any thread may use it."""

    def entries(self) -> Mapping[str, Standing]:
        """By id, at once. The table never changes: a later call returns a new one if any entry has."""

    def swap(self, old: Standing | None, new: Standing | None) -> bool:
        """Adds, replaces or removes one entry, unless it is no longer as `old` has it or the change cannot be saved."""

    def amend(self, change: Amendment) -> None:
        """Changes every entry, without waiting. No later `swap` overtakes it."""


class ProcessBook:
    """A `Book` with no database."""

    def __init__(self) -> None:
        self._entries: dict[str, Standing] = {}
        self._lock = threading.Lock()

    def entries(self) -> Mapping[str, Standing]:
        """See `Book`."""
        return self._entries

    def swap(self, old: Standing | None, new: Standing | None) -> bool:
        """See `Book`."""
        with self._lock:
            if old and self._entries.get(old.id) != old:
                return False
            entries = self._entries.copy()
            entries.pop(old.id if old else "", None)
            self._entries = entries | ({new.id: new} if new else {})
        return True

    def amend(self, change: Amendment) -> None:
        """See `Book`."""
        with self._lock:
            self._entries = amended(self._entries, change)


def amended(entries: Mapping[str, Standing], change: Amendment) -> dict[str, Standing]:
    """The entries after a change."""
    return {entry.id: entry for entry in map(change, entries.values()) if entry}
