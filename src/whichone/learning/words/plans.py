"""A settled plan, as the things that a dialog's words must have been about."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from whichone.grounding.actions.frames import Frame, Repertoire
from whichone.grounding.actions.plans import Group, Spot, Value
from whichone.world import PERSON, PLACE, World


class Target(NamedTuple):
    """The value of one role: an entity, or a spot that is known by its relation to entities."""

    role: str
    function: str
    entities: tuple[str, ...]
    relation: str = ""

    def matches(self, value: Value) -> bool:
        """Whether a hypothesis's value is this one, or a group that has it."""
        if isinstance(value, Spot):
            return value.landmarks == self.entities and self.relation in ("", value.relation)
        members = value.members if isinstance(value, Group) else (value,)
        return not self.relation and self.entities[0] in members


class Plan:
    """The steps that a dialog ended with. Skills and entities that the robot or the world lacks are left out."""

    def __init__(self, steps: Sequence[Mapping[str, Any]], world: World, repertoire: Repertoire) -> None:
        self.world = world
        uses = [(frame, step) for step in steps if (frame := repertoire.by_name.get(step.get("action", "")))]
        self.frames = list(dict.fromkeys(frame for frame, _ in uses))
        targets = (target for frame, step in uses for target in _targets(frame, step))
        self.targets = [t for t in dict.fromkeys(targets) if all(entity in world.row for entity in t.entities)]
        self.entities = {entity for target in self.targets for entity in target.entities}

    def allows(self, frame: Frame) -> bool:
        """Whether words for this skill can be words for the plan, or for its first part: "get the crate"."""
        is_part = frame.motion in ("take", "go") and any(own.motion == "carry" for own in self.frames)
        return frame in self.frames or frame.helper or is_part

    def involves(self, entity: str) -> bool:
        """Whether the entity is in the plan, or can stand for one that is."""
        return entity in self.entities or any(self.are_linked(entity, own) for own in self.entities)

    def are_linked(self, one: str, other: str) -> bool:
        """Whether they are a place and its person, either of which can stand for the other."""
        kinds = {int(self.world.kinds[self.world.row[entity]]) for entity in (one, other)}
        return kinds == {PERSON, PLACE} and (other in linked(self.world, one) or one in linked(self.world, other))


def linked(world: World, entity: str) -> list[str]:
    """The entities that an entity's attributes name: its owner, its room."""
    rows = (int(targets[world.row[entity]]) for targets in world.links.values())
    return [world.entities[row].id for row in rows if row >= 0]


def _targets(frame: Frame, step: Mapping[str, Any]) -> Iterator[Target]:
    for role in frame.roles:
        value = step.get(role.name)
        if isinstance(value, str) and role.function != "text":
            yield Target(role.name, role.function, (value,))
        elif isinstance(value, Mapping) and value.get("landmarks"):
            yield Target(role.name, role.function, tuple(value["landmarks"]), value.get("relation", "at"))
