"""Steps, and the values that their roles can have."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Spot:
    """A free place. Without geometry it has no position, and is known by its relation and landmarks alone."""

    position: tuple[float, float, float] | None
    relation: str = "at"
    landmarks: tuple[str, ...] = ()
    radius: float = field(default=0.0, compare=False)
    """Positions this near are the same spot."""
    support: str | None = field(default=None, compare=False)
    """What it is on or in."""


@dataclass(frozen=True)
class Text:
    """Words to be passed on as they are, or one value of a choice."""

    text: str | float


@dataclass(frozen=True)
class Several:
    """The entities of a role that takes many."""

    members: tuple[str, ...]


@dataclass(frozen=True)
class Group:
    """Several entities, each of which gets a step of its own."""

    members: tuple[str, ...]


@dataclass(frozen=True)
class Route:
    """Waypoints, in order."""

    waypoints: tuple[Spot, ...]


Value = str | float | Spot | Text | Group | Several | Route | None
"""An entity's id, a number, or one of the above. None is a value that is not known, or not in the world."""


class Slot(NamedTuple):
    """A place in a plan that means the same whichever skill fills it."""

    function: str
    """"theme" (what is acted on), "goal", "source", "place", "path", "amount", "text", "choice", "avoid", "actor" or
    "other"."""
    before: int = 0
    """How many later roles have the same function."""


class Step(NamedTuple):
    """One use of a skill."""

    action: str
    roles: tuple[tuple[str, Value], ...]

    def to_dict(self) -> dict[str, Any]:
        """The step as replies give it."""
        return {"action": self.action} | {role: to_json(value) for role, value in self.roles if value is not None}


def to_json(value: Value) -> Any:
    """A value as replies give it."""
    if isinstance(value, Spot):
        position = {"position": list(value.position)} if value.position else {}
        return position | {"relation": value.relation, "landmarks": list(value.landmarks)}
    if isinstance(value, Route):
        return [to_json(spot) for spot in value.waypoints]
    if isinstance(value, Group | Several):
        return list(value.members)
    return value.text if isinstance(value, Text) else value


def entities_of(value: Value) -> tuple[str, ...]:
    """The ids that a value is, or is a group of."""
    return value.members if isinstance(value, Group | Several) else (value,) if isinstance(value, str) else ()


def same(one: Value, other: Value) -> bool:
    """Whether two values are one, as nearby points of one spot are."""
    if isinstance(one, Spot) and isinstance(other, Spot) and one.position and other.position:
        return math.dist(one.position[:2], other.position[:2]) <= max(one.radius, other.radius)
    return one == other
