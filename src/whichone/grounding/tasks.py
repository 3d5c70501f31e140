"""A task: a skill, and the words for each of its roles."""

from typing import NamedTuple

from whichone.grounding.frames import Frame
from whichone.language.forms import Event, Relation, Thing
from whichone.language.grammar import grammar


class Filler(NamedTuple):
    """What was said for one role. A theme is one relation, "at", to its noun phrase."""

    relations: tuple[Relation, ...] = ()
    text: str = ""
    same_as: tuple[int, str] | None = None
    """The earlier task, and its role, whose value this one shares."""
    implied: bool = False
    """Whether it was taken from another role's phrase, and may be left out."""

    @staticmethod
    def of(thing: Thing) -> "Filler":
        """The filler that is just this noun phrase."""
        return Filler((Relation("at", (thing,)),))

    @property
    def thing(self) -> Thing | None:
        """The noun phrase of its first relation that has one."""
        for relation in self.relations:
            if relation.landmarks:
                return relation.landmarks[0]
        return None

    def with_thing(self, thing: Thing) -> "Filler":
        """The filler with another noun phrase in the place of `self.thing`."""
        index, first = next((index, relation) for index, relation in enumerate(self.relations) if relation.landmarks)
        changed = first._replace(landmarks=(thing, *first.landmarks[1:]))
        return self._replace(relations=(*self.relations[:index], changed, *self.relations[index + 1 :]))


class Task(NamedTuple):
    """A skill, and the words for each role that has any."""

    frame: Frame
    fillers: tuple[tuple[str, Filler], ...]
    event: Event
    verb_fit: float
    """The log of how well the verb fits the skill."""
    unused: tuple[Relation, ...] = ()

    def filler(self, function: str) -> Filler | None:
        """The filler of the first role with a function."""
        role = self.frame.by_function.get(function)
        return dict(self.fillers).get(role.name) if role else None

    def implies(self, role: str) -> bool:
        """Whether the role's filler was taken from another role's phrase."""
        return any(filler.implied for name, filler in self.fillers if name == role)

    def filled(self, role: str, filler: Filler) -> "Task":
        """The task with one role's filler set."""
        return self._replace(fillers=tuple((dict(self.fillers) | {role: filler}).items()))

    @property
    def verb(self) -> str:
        """The verb with its particle, if the two make a known verb."""
        return verb_of(self.event)


def verb_of(event: Event) -> str:
    """The verb with its particle, if the two make a known verb."""
    phrasal = (f"{event.verb} {particle}" for particle in event.particles)
    return next((verb for verb in phrasal if verb in grammar().verbs), event.verb)


def restricted(filler: Filler, *relations: Relation) -> Filler:
    """The filler, with more said of its noun phrase."""
    thing = filler.thing
    return filler.with_thing(thing._replace(relations=thing.relations + relations)) if thing else filler
