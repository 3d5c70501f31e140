"""Finds the entries that need attention, at a cost that follows what has changed since the last look."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import compress
from operator import is_not

import numpy as np

from whichone.agenda.book import Standing
from whichone.agenda.conditions import ROBOT, SPEAKER, holds
from whichone.grounding.grounder import Grounder
from whichone.meaning.schedules import Condition
from whichone.world import World


class Watch:
    """Keeps the truth of the entries' conditions, and works one out again only when a thing in it has changed."""

    def __init__(self) -> None:
        self._entries: Mapping[str, Standing] = {}
        self._world: World | None = None
        self._truths: dict[Condition, bool] = {}
        self._by_thing: dict[str, set[Condition]] = {}
        self._users: dict[Condition, list[str]] = {}
        self._vacancies: list[Condition] = []
        self._open_ended: list[Condition] = []
        self._timed: list[tuple[float, str]] = []
        self._times = np.empty(0)
        self._stirred: set[str] = set()
        """The entries for which a condition calls for something."""

    def candidates(
        self, entries: Mapping[str, Standing], world: World, now: float, grounder: Callable[[], Grounder]
    ) -> list[Standing]:
        """The entries whose time or end has come, or whose trigger or end holds, or whose trigger is to be armed."""
        stale = self._index(entries) if entries is not self._entries else set()
        if world is not self._world and self._users:
            stale.update(self._touched(self._world, world) if self._world else self._users)
        self._world = world if self._users else None
        if stale:
            current = grounder()
            self._truths.update((condition, holds(condition, current)) for condition in stale)
            self._stir(id for condition in stale for id in self._users[condition])
        timed = [id for _, id in self._timed[: np.searchsorted(self._times, now, "right")]] if self._timed else []
        return [entries[id] for id in dict.fromkeys((*timed, *sorted(self._stirred)))]

    def is_true(self, condition: Condition | None) -> bool:
        """Of an entry's trigger or end, as of the last look."""
        return condition is not None and self._truths[condition]

    def _index(self, entries: Mapping[str, Standing]) -> set[Condition]:
        """Returns the conditions that are new."""
        users, by_thing, timed = defaultdict(list), defaultdict(set), []
        for entry in entries.values():
            schedule = entry.schedule
            for condition in filter(None, (schedule.trigger, schedule.until)):
                users[condition].append(entry.id)
            is_timed = entry.steps and not entry.is_held and schedule.waits in ("", "job")
            due = (schedule.due.timestamp() if schedule.due else -math.inf) if is_timed else math.inf
            timed.append((min(due, schedule.end.timestamp() + 60 if schedule.end else math.inf), entry.id))
        for condition in users:
            for thing in (*condition.things, condition.landmark):
                by_thing[thing].add(condition)
        self._entries, self._users, self._by_thing, self._timed = entries, dict(users), dict(by_thing), sorted(timed)
        self._times = np.array([time for time, _ in self._timed])
        self._vacancies = [condition for condition in users if condition.test == "empty"]
        self._open_ended = [condition for condition in users if condition.kind]
        self._truths = {condition: truth for condition, truth in self._truths.items() if condition in users}
        self._stirred = set()
        self._stir(id for condition in self._truths for id in users[condition])
        return users.keys() - self._truths.keys()

    def _stir(self, ids: Iterator[str]) -> None:
        for entry in (self._entries[id] for id in set(ids)):
            trigger, until = (self._truths.get(each) if each else None for each in _conditions(entry))
            is_turn = (
                entry.schedule.waits == "trigger" and trigger == entry.is_armed and not (trigger and entry.is_held)
            )
            (self._stirred.add if is_turn or until else self._stirred.discard)(entry.id)

    def _touched(self, old: World, new: World) -> Iterator[Condition]:
        rows = list(compress(range(len(new)), map(is_not, old.entities, new.entities)))
        rows += range(min(len(old), len(new)), max(len(old), len(new)))
        sides = [(world, row) for world in (old, new) for row in rows if row < len(world)]
        changed = {world.entities[row].id for world, row in sides}
        changed |= {ROBOT, "robot"} if old.robot is not new.robot else set()
        changed |= {SPEAKER} if old.speaker is not new.speaker else set()
        yield from (condition for thing in changed for condition in self._by_thing.get(thing, ()))
        if not sides:
            return
        yield from self._open_ended
        places = [(each, new.row[id]) for each in self._vacancies for id in each.things if id in new.row]
        if places and (old.links is not new.links or len(sides) > len(places)):
            yield from self._vacancies
        elif places:
            points = np.array([world.boxes.centre[row, :2] for world, row in sides])
            inside = new.contains(np.array([row for _, row in places])[:, None], points[None]).any(1)
            yield from compress((condition for condition, _ in places), np.asarray(inside))


def _conditions(entry: Standing) -> tuple[Condition | None, Condition | None]:
    return entry.schedule.trigger, entry.schedule.until
