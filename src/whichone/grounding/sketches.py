"""A sketch is one reading of a whole utterance, as tasks whose roles are still words."""

from typing import NamedTuple

from whichone.grounding.plans import Slot
from whichone.grounding.scores import Score
from whichone.grounding.tasks import Task
from whichone.language.forms import Event, Span, Thing

Slots = dict[tuple[int, str], Slot]
BACKGROUND = "background"
"""The determiner of a mention that has served its purpose, as in "facing the beds", but can be referred to."""


class Doubt(NamedTuple):
    """Something in the words that the tasks do not honour, so that the robot must not act on them unasked."""

    kind: str
    """A guard's kind ("negation", "condition", "time", "story", "question", "number"); or "skill" for a verb that no
    skill fits, "verbless", "statement", or "ignored" for other words that were left out."""
    span: Span


class Sketch(NamedTuple):
    """Tasks in the order of doing, with what the clauses have cost so far."""

    tasks: tuple[Task, ...] = ()
    score: Score = 0.0
    """The parser's, the verbs' and coreference's share of the log score. Grounding adds the rest."""
    doubts: tuple[Doubt, ...] = ()
    mentions: tuple[Thing, ...] = ()
    """Noun phrases that fill no role, for later pronouns to refer to."""
    refused: tuple[Event, ...] = ()
    """What it was told not to do."""
    asked: tuple[Event, ...] = ()
    """Questions about the world."""
    left_out: float = 0.0
    """Roughly how many words and arguments it makes no use of."""
    narrated: tuple[Event, ...] = ()
    """Driving that no skill covers, since the last task."""

    def doubting(self, *doubts: Doubt) -> "Sketch":
        """The sketch with more doubts."""
        return self._replace(doubts=self.doubts + doubts) if doubts else self

    def taken_back(self) -> "Sketch":
        """The sketch less its last task, or else with no mention standing. Pronouns can still refer to them."""
        if not self.tasks:
            return self._replace(mentions=tuple(thing._replace(determiner=BACKGROUND) for thing in self.mentions))
        theme = self.tasks[-1].filler("theme")
        kept = (theme.thing._replace(determiner=BACKGROUND),) if theme and theme.thing else ()
        return self._replace(tasks=self.tasks[:-1], mentions=self.mentions + kept)

    def slots(self) -> Slots:
        """The slot of each role, by its task's index and its name."""
        found: Slots = {}
        later: dict[str, int] = {}
        for index in reversed(range(len(self.tasks))):
            for role in self.tasks[index].frame.roles:
                found[index, role.name] = Slot(role.function, later.get(role.function, 0))
                later[role.function] = later.get(role.function, 0) + 1
        return found
