"""A generated warehouse of any size, and commands for it whose right plans are known."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

from whichone import Skills

Json = dict[str, Any]

SKILLS = Skills.from_dict(
    {
        "put": {
            "says": ["move {object} to {destination}"],
            "roles": {"object": ["object"], "destination": ["place"]},
            "effect": {"moves": "object", "to": "destination"},
        }
    }
)
VERBS = ("move", "take", "bring")
_LOADS = ("pallet", "drum", "crate")
_COLOURS = ("red", "green", "blue", "white", "black")
_PITCH, _SLOTS_IN_A_ROW = 5.0, 100


class Order(NamedTuple):
    """A load, the slot that it stands in, and the slot that it is to go to."""

    verb: str
    load: Json
    source: Json
    destination: Json

    @property
    def steps(self) -> list[Json]:
        """The right plan."""
        return [{"action": "put", "object": self.load["id"], "destination": self.destination["id"]}]

    def named(self) -> str:
        """All by name, which a template can match too."""
        return f"please {self.verb} {self.load['names'][0]} over to {self.destination['names'][0]}"

    def spatial(self) -> str:
        """The load by where it is."""
        source, destination = self.source["names"][0], self.destination["names"][0]
        return f"{self.verb} the {self.load['tags'][0]} that is in {source} to {destination}"

    def long_spatial(self) -> str:
        """The same, with a colour, a courtesy and a second clause."""
        load, source = f"{self.load['attributes']['color']} {self.load['tags'][0]}", self.source["names"][0]
        destination = self.destination["names"][0]
        return f"could you pick up the {load} that is standing in {source} and then {self.verb} it to {destination}"

    def vague(self) -> str:
        """It fits a third of all loads."""
        kind = self.load["tags"][0]
        neighbour = _LOADS[(_LOADS.index(kind) + 1) % len(_LOADS)]
        return f"{self.verb} the {kind} next to the {neighbour} to {self.destination['names'][0]}"


def warehouse(size: int) -> Json:
    """A world of `size` entities: named slots in rows, each followed by the named, coloured load that stands in it."""
    entities = [entity for number in range(size // 2) for entity in _slot_and_load(number)]
    return {"id": "warehouse", "robot": {"position": [-_PITCH, 0, 0], "yaw": 0}, "entities": entities}


def _slot_and_load(number: int) -> Iterator[Json]:
    row, column = divmod(number, _SLOTS_IN_A_ROW)
    x, y, kind = _PITCH * column, _PITCH * row, _LOADS[number % len(_LOADS)]
    yield {
        "id": f"s{number}",
        "kind": "place",
        "tags": ["slot"],
        "names": [f"slot {number + 1}"],
        "footprint": [[x, y], [x + 3, y], [x + 3, y + 3], [x, y + 3]],
    }
    yield {
        "id": f"l{number}",
        "tags": [kind],
        "names": [f"{kind} {number + 100_001}"],
        "position": [x + 1.5, y + 1.5, 0.5],
        "size": [1.2, 1, 1],
        "attributes": {"color": _COLOURS[number % len(_COLOURS)]},
    }


def orders(site: Json, count: int, seed: int = 0) -> list[Order]:
    """Orders for different loads of a `warehouse`, so that nothing is said twice."""
    rng, slots, loads = random.Random(seed), site["entities"][::2], site["entities"][1::2]
    return [
        Order(rng.choice(VERBS), loads[n], slots[n], slots[n - rng.randrange(1, len(slots))])
        for n in rng.sample(range(len(loads)), count)
    ]
