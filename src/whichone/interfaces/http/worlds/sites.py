"""The server's named worlds, each with the agent that has its robot's skills."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from whichone.agent import Agent
from whichone.dialog.reply import Json
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.worlds.naming import Change, PlacesFile
from whichone.world import Entity, Skills, World
from whichone.world.places import is_plain

_MILESTONE_EVERY = 8


class Milestone(NamedTuple):
    """One of a site's worlds, for its idle dialogs to share."""

    revision: int
    rank: int
    """The highest power of two that divides the revision."""
    world: World


@dataclass
class Site:
    """A named world. Its dialogs take up a newer one at their next turn."""

    name: str
    world: World
    agent: Agent
    commands: Sequence[str] = ()
    is_sample: bool = False
    """Whether it is a bundled example that nobody asked for, which gives way to a client's own world of its name."""
    revision: int = 0
    milestone: Milestone = field(init=False)
    has_new_milestone: bool = False
    is_deleted: bool = False
    places_file: PlacesFile | None = None

    def __post_init__(self) -> None:
        self.milestone = Milestone(0, 0, self.world)

    def advance(self, world: World) -> None:
        """Takes on a newer world."""
        self.world, self.revision = world, self.revision + 1
        if not self.revision % _MILESTONE_EVERY:
            self.milestone = Milestone(self.revision, self.revision & -self.revision, world)
            self.has_new_milestone = True

    def places(self) -> list[Entity]:
        """Those that can be changed on the map: its file's, or with none, all that such a file could hold."""
        return self.places_file.places if self.places_file else list(filter(is_plain, self.world.entities))

    def check_exists(self) -> None:
        if self.is_deleted:
            raise Refusal(404, f"this dialog has ended, as its world {self.name!r} was deleted")

    def summary(self) -> Json:
        return {"name": self.name, "id": self.world.id, "entities": len(self.world), "commands": list(self.commands)}


class Sites:
    """The first site to be added is the default, and lends its agent to those that bring no skills."""

    def __init__(self, agent_for: Callable[[Skills], Agent], limits: Limits) -> None:
        self._agent_for, self._limits = agent_for, limits
        self._sites: dict[str, Site] = {}
        self._lock = threading.RLock()

    def all(self) -> list[Site]:
        return list(self._sites.values())

    def get(self, name: str | None) -> Site:
        site = self.all()[0] if name is None else self._sites.get(name)
        if site is None:
            raise Refusal(404, f"there is no world called {name!r:.80}")
        return site

    def add(self, world: World, skills: Skills | None, commands: Sequence[str] = ()) -> Site:
        """Adds a world under a free name like its id."""
        stem = "".join(letter if letter.isalnum() or letter in "-_ " else "-" for letter in world.title)[:60]
        with self._lock:
            names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            return self._add(next(name for name in names if name not in self._sites), world, skills, commands)

    def put(self, name: str, world: World) -> Site:
        """Adds a world, or replaces one and keeps its skills and dialogs. A sample keeps them only for an edit."""
        with self._lock:
            old = self._sites.get(name)
            world = old.places_file.added_to(world) if old and old.places_file else world
            if old and old.is_sample and 2 * sum(each in world.row for each in old.world.row) <= len(old.world):
                self._check_room(len(world) - len(old.world))
                self.remove(name)
            return self.change(name, lambda _: world) if name in self._sites else self._add(name, world, None, ())

    def change(self, name: str, changed: Callable[[World], World]) -> Site:
        """Replaces a world by what is made of it. Changes take turns, so none is lost."""
        with self._lock:
            site = self.get(name)
            world = changed(site.world)
            self._check_room(len(world) - len(site.world))
            site.advance(world)
            return site

    def change_place(self, name: str, change: Change) -> Site:
        """If the site has a file for its places, the change is saved there before it takes effect."""
        with self._lock:
            site = self.get(name)
            places = site.places()
            change.check(site.world, places)
            if change.old is None and len(places) >= self._limits.places:
                raise Refusal(413, f"the limit of {self._limits.places:,} named places is reached")
            world = change.made_in(site.world)
            self._check_room(len(world) - len(site.world))
            if site.places_file:
                site.places_file.save(change)
            site.advance(world)
            return site

    def set_skills(self, name: str, skills: Skills) -> None:
        """For the dialogs that start from now on."""
        site = self.get(name)
        site.agent, site.is_sample = self._agent_for(skills), False

    def remove(self, name: str) -> None:
        with self._lock:
            if self.get(name) is self.get(None):
                raise Refusal(409, "the default world can be replaced, but not deleted")
            self._sites.pop(name).is_deleted = True

    def _add(self, name: str, world: World, skills: Skills | None, commands: Sequence[str]) -> Site:
        if len(self._sites) >= self._limits.worlds:
            raise Refusal(429, f"the limit of {self._limits.worlds} worlds is reached; delete one first")
        self._check_room(len(world))
        agent = self.get(None).agent if skills is None else self._agent_for(skills)
        site = self._sites[name] = Site(name, world, agent, commands)
        return site

    def _check_room(self, more: int) -> None:
        if more + sum(len(site.world) for site in self._sites.values()) > self._limits.entities:
            raise Refusal(413, f"the worlds together would pass the limit of {self._limits.entities:,} entities")
