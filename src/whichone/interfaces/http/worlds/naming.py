"""The places that users name on a world's map, and the file that keeps them."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from whichone.errors import WorldError
from whichone.interfaces.http.refusals import Refusal
from whichone.world import Entity, World
from whichone.world.places import is_plain, save_locations, saved_locations


class Change(NamedTuple):
    """Adds a place, removes one, or puts one in another's stead."""

    old: str | None
    new: Entity | None

    def made_in(self, world: World) -> World:
        """A dialog's own copy of a world may lack the old one."""
        is_gone = self.old in world.row and not (self.new and self.new.id == self.old)
        return world.patch([self.new] if self.new else (), [self.old] if self.old and is_gone else ())

    def made_among(self, places: Sequence[Entity]) -> list[Entity]:
        changed = [self.new if place.id == self.old else place for place in places] if self.old else [*places, self.new]
        return [place for place in changed if place]

    def check(self, world: World, places: Sequence[Entity]) -> None:
        """`places` are those that may be changed. Two things of one name would make the robot ask, every time."""
        if self.old is not None and all(place.id != self.old for place in places):
            raise Refusal(404, f"no place that was named here is called {self.old!r:.60}")
        if self.new:
            wanted = _names_of(self.new)
            if any(each.id != self.old and wanted & _names_of(each) for each in (*world.entities, *places)):
                raise Refusal(409, f"something in this world is already called {self.new.id!r:.60}")


def _names_of(entity: Entity) -> set[str]:
    return {name.casefold() for name in (entity.id, *entity.names)}


class PlacesFile:
    """A locations file that holds only what is named on the map. Whoever starts the server chooses it."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path, self.places = Path(path), saved_locations(path)
        if not self.path.exists():
            save_locations(path, ())  # So that a folder that cannot be written is found out now.

    def added_to(self, world: World) -> World:
        """The world may have some of the places already, as when it was read from this file too."""
        if taken := [e.id for e in self.places if e.id in world.row and not is_plain(world.entities[world.row[e.id]])]:
            raise WorldError(f"{self.path.name}: the world has something else with the id {taken[0]!r}; rename either")
        return world.patch(self.places)

    def save(self, change: Change) -> None:
        places = change.made_among(self.places)
        try:
            if saved_locations(self.path) not in (self.places, []):
                raise WorldError(f"{self.path}: has changed since it was read; restart the server to take that up")
            save_locations(self.path, places)
        except WorldError as error:
            raise Refusal(409, f"not saved: {error}".replace(str(self.path), self.path.name)) from None
        self.places = places
