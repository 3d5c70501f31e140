"""A task is a skill with the words for its roles; a sketch is one reading of a whole order, as tasks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whichone.grounding.actions.frames import Frame
from whichone.grounding.actions.plans import Slot, Step, Value
from whichone.grounding.inference.scores import Score
from whichone.meaning.forms import Relation, Span, Thing
from whichone.meaning.interpretation import Caveat

Slots = dict[tuple[int, str], Slot]


class Filler(NamedTuple):
    """What was said for one role. A theme is one relation, "at", to its noun phrase."""

    relations: tuple[Relation, ...] = ()
    text: str = ""
    """For a text or a choice."""
    same_as: tuple[int, str] | None = None
    """The earlier task, and its role, whose value this one shares."""
    implied: bool = False
    """Whether it was taken from another role's phrase, and may be left out."""
    value: Value = None
    """What it has been settled to be, whatever its words."""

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

    def restricted(self, *relations: Relation) -> "Filler":
        """The filler, with more said of its noun phrase."""
        thing = self.thing
        return self.with_thing(thing._replace(relations=thing.relations + relations)) if thing else self


class Task(NamedTuple):
    """A skill, and the words for each role that has any."""

    frame: Frame
    fillers: tuple[tuple[str, Filler], ...]
    verb: str = ""
    """As it was said, in its base form and with its particle."""
    span: Span = (0, 0)
    """That of its clause."""
    doubt: float = -30.0
    """The log odds that its clause asks for something that the robot cannot do."""
    times: int = 1
    pronouns: tuple[Span, ...] = ()
    """Those that fill no role and stand for its theme: the "it" of "fetch the mop and bring it here"."""

    def filler(self, function: str) -> Filler | None:
        """The filler of the first role with a function."""
        role = self.frame.by_function.get(function)
        return dict(self.fillers).get(role.name) if role else None

    @property
    def values(self) -> dict[str, Value]:
        """The roles that are settled."""
        return {name: filler.value for name, filler in self.fillers if filler.value is not None}

    def implies(self, role: str) -> bool:
        """Whether the role's filler was taken from another role's phrase."""
        return any(filler.implied for name, filler in self.fillers if name == role)

    def filled(self, role: str, filler: Filler) -> "Task":
        """The task with one role's filler set."""
        return self._replace(fillers=tuple((dict(self.fillers) | {role: filler}).items()))


class Sketch(NamedTuple):
    """Tasks in the order of doing, with what the clauses have cost so far."""

    tasks: tuple[Task, ...] = ()
    score: Score = 0.0
    """The reader's, the parser's and coreference's share of the log score. Grounding adds the rest."""
    caveats: tuple[Caveat, ...] = ()
    mentions: tuple[Thing, ...] = ()
    """Noun phrases that fill no role, for later pronouns to refer to."""
    left_out: float = 0.0
    """Roughly how many words and arguments it makes no use of."""
    hints: tuple[str, ...] = ()
    """The ways that narrated driving has turned, since the last task."""

    def doubting(self, *caveats: Caveat) -> "Sketch":
        """The sketch with more caveats."""
        return self._replace(caveats=self.caveats + caveats) if caveats else self

    def slots(self) -> Slots:
        """The slot of each role, by its task's index and its name."""
        found: Slots = {}
        later: dict[str, int] = {}
        for index in reversed(range(len(self.tasks))):
            for role in self.tasks[index].frame.roles:
                found[index, role.name] = Slot(role.function, later.get(role.function, 0))
                later[role.function] = later.get(role.function, 0) + 1
        return found


def as_steps(sketch: Sketch, steps: Sequence[Step], tasks: Sequence[int]) -> tuple[Task, ...]:
    """A task for each step, with that step's values and the words of the sketch's task that it came from."""

    def settled(task: Task, step: Step) -> Task:
        said = dict(task.fillers)
        fillers = ((name, Filler(said.get(name, Filler()).relations, value=value)) for name, value in step.roles)
        return task._replace(fillers=tuple(each for each in fillers if each[1].value is not None), times=1)

    return tuple(settled(sketch.tasks[index], step) for step, index in zip(steps, tasks, strict=True))


def task_of(frame: Frame, values: Mapping[str, Value]) -> Task:
    """A task whose roles are settled."""
    return Task(frame, tuple((name, Filler(value=value)) for name, value in values.items() if value is not None))
