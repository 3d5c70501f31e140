"""The orders for later and the standing rules of one robot at one site, for programs to list and change."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from whichone.agenda.book import Book, Standing
from whichone.agenda.schedules import in_words
from whichone.dialog.reply import Json
from whichone.errors import SettingsError, StoreError


class Agenda:
    """Get one from `Dialog.agenda` or `Agent.agenda`."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def upcoming(self) -> Sequence[Standing]:
        """The orders, soonest first. Those that wait for an event come after those with a time."""
        orders = (entry for entry in self.book.entries().values() if entry.steps)
        return sorted(orders, key=lambda entry: (bool(entry.schedule.waits), entry.schedule.due or entry.made))

    def rules(self) -> Sequence[Standing]:
        """The standing rules."""
        return [entry for entry in self.book.entries().values() if entry.avoid]

    def list(self) -> list[Json]:
        """The orders and then the rules, each with its `id`, `kind`, `text`, `when`, `due`, `held` and `steps`."""
        return [_as_json(entry) for entry in (*self.upcoming(), *self.rules())]

    def cancel(self, id: str) -> Json:
        """Drops an order or lifts a rule, and returns it as it was listed."""
        entry = self._entry(id)
        self.drop({id})
        return _as_json(entry)

    def change(self, id: str, due: datetime) -> Json:
        """Moves an order's next run to another time, and returns it. One that waited for an event no longer does."""
        entry = self._entry(id)
        if not (entry.steps and isinstance(due, datetime) and due.tzinfo):
            raise SettingsError(f"due: should be a time with a zone, for an order and not a rule; not {due!r:.60}")
        schedule = entry.schedule
        clock = due.time() if schedule.clock else None
        moved = replace(entry, schedule=replace(schedule, due=due, waits="", trigger=None, clock=clock))
        if not self.book.swap(entry, moved):
            raise StoreError(f"order {id}: it has just been changed or handed out, or the database cannot be written")
        return _as_json(moved)

    def drop(self, ids: Collection[str]) -> None:
        """Removes some entries."""
        self.book.amend(lambda entry: None if entry.id in ids else entry)

    def hold(self, robots: Sequence[str] = (), ids: Collection[str] = ()) -> bool:
        """Puts the orders on hold, or those for some robots or with some ids. It says whether there are any."""

        def is_meant(entry: Standing) -> bool:
            is_theirs = any(not robots or step.get("robot", robots[0]) in robots for step in entry.steps)
            return is_theirs and (not ids or entry.id in ids)

        self.book.amend(lambda entry: replace(entry, is_held=True) if not entry.is_held and is_meant(entry) else entry)
        return any(map(is_meant, self.book.entries().values()))

    def resume(self) -> int:
        """Takes all orders off hold, and returns how many were on it."""
        held = {entry.id for entry in self.book.entries().values() if entry.is_held}
        self.book.amend(lambda entry: replace(entry, is_held=False) if entry.id in held else entry)
        return len(held)

    def _entry(self, id: str) -> Standing:
        if (entry := self.book.entries().get(id)) is None:
            raise SettingsError(f"id: no order or rule has the id {id!r:.60}")
        return entry


def _as_json(entry: Standing) -> Json:
    due = entry.schedule.due
    return {
        "id": entry.id,
        "kind": "order" if entry.steps else "rule",
        "text": entry.words,
        "when": in_words(entry.schedule, None),
        "due": due.isoformat() if due and not entry.schedule.waits else None,
        "held": entry.is_held,
        "steps": list(entry.steps),
        "avoid": list(entry.avoid),
    }
