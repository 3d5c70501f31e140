"""What a dialog carries from turn to turn. None of it is changed: each turn makes a new state."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from whichone.dialog.learner import Round, Taught
from whichone.dialog.questions.ranking import Question
from whichone.dialog.questions.subjects import Part, Table
from whichone.dialog.settings import Settings
from whichone.grounding.actions.plans import Step, Value, entities_of
from whichone.grounding.actions.tasks import Sketch, Task
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.belief import Belief
from whichone.grounding.inference.evidence import Evidence, Pick
from whichone.grounding.inference.lazy import lazy
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.describe import Describer
from whichone.meaning.forms import Span
from whichone.meaning.interpretation import Caveat
from whichone.meaning.schedules import Later
from whichone.world.entities import Entity

Key = tuple[object, ...]


class Asked(NamedTuple):
    """The question that is open."""

    question: Question
    text: str
    offered: Sequence[str]
    """Its options, in words."""
    proposed_at: float
    """The probability of the guess when it was asked."""
    considered: Sequence[Question]
    """All the questions that were weighed."""
    dimension: str = ""
    """What it asks of the thing, if just one: "colour", "place", "owner", "attribute" or "landmark"."""
    noun: str = ""
    """The kind of thing, if it asks which of them is meant."""


class Inquiry(NamedTuple):
    """What the questions about one order have come to."""

    questions: int = 0
    exchanges: tuple[Round, ...] = ()
    worn: Mapping[Key, float] = {}
    """For a question's key, or a subject, how much of its worth is left after asking it."""
    refused: tuple[tuple[Part | int, Value], ...] = ()
    """The options that the person has turned down."""
    withheld: tuple[tuple[Step, ...], ...] = ()
    """Outcomes that are never carried out without a yes, since one was not given."""

    def wearing(self, key: Key, share: float) -> "Inquiry":
        """The inquiry in which a question, or all about a subject, is worth only a share of what it was."""
        return self._replace(worn={**self.worn, key: self.worn.get(key, 1.0) * share})


@dataclass(frozen=True, eq=False)
class Order:
    """What the robot was told to do, the answers so far, and the belief that they give."""

    grounder: Grounder
    settings: Settings
    context: Context
    heard: Heard
    belief: Belief
    first: tuple[str, Belief]
    """The first wording, and what it gave on its own."""
    evidence: tuple[Evidence, ...] = ()
    settled: frozenset[Part] = frozenset()
    """The parts that an answer has vouched for."""
    caveats: tuple[Caveat, ...] = ()
    """Those that came with answers."""
    inquiry: Inquiry = field(default_factory=Inquiry)
    asked: Asked | None = None
    is_declined: bool = False
    laters: tuple[Later, ...] = ()
    """The schedules of those of its tasks that are not for now."""
    supersedes: tuple[str, ...] = ()
    """The ids of the orders for later that it corrects."""
    premises: tuple[Callable[[Grounder], bool], ...] = ()
    """For each "if" that has been decided, whether a world still decides it so."""

    @staticmethod
    def of(grounder: Grounder, settings: Settings, context: Context, heard: Heard) -> "Order":
        """An order as it is first heard."""
        belief = grounder.believe(heard, (), context)
        return Order(grounder, settings, context, heard, belief, (heard.text, belief))

    @property
    def question(self) -> Question:
        """The open question; or one of no type."""
        return self.asked.question if self.asked else Question("")

    @property
    def is_reworded(self) -> bool:
        """Whether other words have taken the place of the first."""
        return self.heard.text != self.first[0] or not self.heard.orders

    @lazy
    def table(self) -> Table:
        """The belief as questions see it."""
        return Table(self.belief, self.settled, list(self.grounder.repertoire.by_name), self.settings.is_closed)

    @lazy
    def describer(self) -> Describer:
        """Words for the things of the latest world."""
        return Describer(self.grounder)

    def words(self, span: Span) -> str:
        """A stretch of the wording."""
        return self.heard.text[slice(*span)]

    def but(self, **changes: Any) -> "Order":
        """The order with some fields changed. What has been worked out is kept, as far as it still holds."""
        order = replace(self, **changes)
        kept = {"describer": {"grounder"}, "table": {"belief", "settled"}}
        vars(order).update(
            {name: vars(self)[name] for name in kept.keys() & vars(self) if kept[name].isdisjoint(changes)}
        )
        return order

    def inferred(self, wide: bool = False, **changes: Any) -> "Order":
        """As `but`, with the belief worked out again. With `wide`, unlikely readings are kept."""
        order = self.but(**changes)
        return order.but(belief=order.grounder.believe(order.heard, order.evidence, order.context, wide, self.belief))

    def settling(self, about: Part | int) -> "Order":
        """The order in which an answer has vouched for a part. A landmark is none."""
        return self if isinstance(about, int) else self.but(settled=self.settled | {about})

    def without_choices(self, parts: Collection[Part | int]) -> tuple[Evidence, ...]:
        """The evidence less what was chosen for some parts, as after a change of mind. What was refused stays."""
        return tuple(e for e in self.evidence if not (isinstance(e, Pick) and e.about in parts and e.chosen))

    def caught_up(self, grounder: Grounder) -> "Order | None":
        """The order read again in a newer world, or with newer words. None if a chosen thing has gone."""
        old = self.grounder
        has_same_words = grounder.senses is old.senses or not (grounder.senses or old.senses)
        if grounder.scene is old.scene and has_same_words:
            return self
        picks = (answer for answer in self.evidence if isinstance(answer, Pick))
        if any(each not in grounder.scene.world.row for pick in picks for v in pick.chosen for each in entities_of(v)):
            return None
        heard = self.heard
        if heard.orders and heard.is_as_said:
            shares = {
                text: sum(math.exp(o.score) for o in heard.orders if o.text == text)
                for text in {o.text for o in heard.orders}
            }
            again = [(grounder.hear(text).orders, math.log(share)) for text, share in sorted(shares.items())]
            orders = [each._replace(score=each.score + shift) for found, shift in again for each in found]
            heard = heard._replace(orders=tuple(sorted(orders, key=lambda each: -each.score)))
        return self.inferred(grounder=grounder, heard=heard)


class Accepted(NamedTuple):
    """An order that was carried out or kept, as far as it is needed to correct it or to ask for it again."""

    sketch: Sketch
    """Each role has its value, and its words too, for "the other one"."""
    laters: tuple[Later, ...] = ()
    kept: tuple[str, ...] = ()
    """The ids of the orders for later that it became."""


class Job(NamedTuple):
    """The latest plan that was handed to the executor, and how it is going."""

    tasks: tuple[Task, ...]
    """One for each step."""
    words: str
    before: tuple[Entity, ...] = ()
    """Its things, as they were."""
    started: datetime | None = None
    done: int = 0
    """How many steps have been reported done."""
    has_failed: bool = False
    notice: str = ""
    """What has yet to be said of its failure."""
    taught: object = None
    """What its dialog taught, for as long as that may be taken back."""
    is_cancelled: bool = False


class State(NamedTuple):
    """A dialog between two turns."""

    order: Order | None = None
    """The open order, or one that was just declined and can still be completed."""
    last: Order | None = None
    """The latest that has ended."""
    accepted: Accepted | None = None
    job: Job | None = None
    context: Context = Context()
    is_moving: bool = False
    """Whether it has acted since it last stopped, or was told that a plan has ended."""
    said: str = ""
    """Its own last words."""
    doubt: str = ""
    """Why it last asked a question."""
    lesson: Taught | None = None
    """What the learner has just been taught, which the next utterance may take back, or must agree to."""

    @property
    def open(self) -> Order | None:
        """The order whose question is waiting for its answer."""
        return self.order if self.order and self.order.asked else None
