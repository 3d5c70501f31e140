"""The seam between dialogs and learning: what a dialog tells a learner, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from whichone.dialog.reply import Json
from whichone.grounding.actions.plans import Value
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.belief import Belief, Hypothesis
from whichone.grounding.inference.evidence import Evidence
from whichone.grounding.reference.anaphora import Context
from whichone.meaning.forms import Span
from whichone.meaning.interpretation import Interpretation
from whichone.meaning.senses import Senses
from whichone.world import World

Ending = Literal["act", "cancelled", "replaced", "given_up"]
AnswerKind = Literal["yes", "no", "unsure", "choice", "pointing", "description", "rewording", "unclear"]


@dataclass(frozen=True)
class Round:
    """One question and its answer."""

    type: str
    """The question's type, or "" for words that completed a command after it was declined."""
    question: str
    role: str | None
    """The role's name, "action" for the verb, or None for a landmark or the whole order."""
    span: Span | None
    """The phrase asked about, in the first wording. It is None if there is none, or a rewording took its place."""
    options: tuple[Value, ...]
    kind: AnswerKind
    answer: str = ""
    """As it was said. It is empty for pointing."""
    pointed: Value = None
    evidence: tuple[Evidence, ...] = ()
    """What the answer added. A `Description` says which slot its words turned out to be about."""


@dataclass(frozen=True)
class History:
    """A command from its first wording to its end."""

    world: World
    grounder: Grounder
    context: Context
    text: str
    """The first wording. Of a recogniser's alternatives, the one with the highest confidence."""
    belief: Belief
    """What the first wording gave on its own."""
    exchanges: Sequence[Round]
    ending: Ending
    """A stop counts as "cancelled". A command that is given up and then completed after all is reported twice."""
    settled: Hypothesis | None
    """The plan that was carried out, if the ending is "act". Its spans are in the wording that it came from."""
    steps: Sequence[Json]
    called: str = ""
    """A name that nobody has, by which the robot was called."""


class Situation(NamedTuple):
    """The circumstances of an utterance."""

    grounder: Grounder
    context: Context
    is_busy: bool
    """Whether an order is still open."""
    lesson: object
    """That of the last turn's `Taught`, if it had one."""


class Taught(NamedTuple):
    """The response to an utterance that teaches, corrects or forgets a word."""

    text: str
    learned: Sequence[Json] = ()
    rest: str = ""
    """The sentences that follow the lesson."""
    lesson: object = None
    """What the next utterance may amend or take back, or must agree to."""
    asks: bool = False
    """Whether the text is a question, and the lesson waits for a yes."""


class Learned(NamedTuple):
    """What came of a finished order."""

    entries: Sequence[Json] = ()
    note: str = ""
    """A sentence to add to the reply, such as that saving failed."""
    receipt: object = None
    """What `Learner.take_back` needs to undo it."""


class Learner(Protocol):
    """One learner serves all of an agent's dialogs, from any thread."""

    def senses(self, site: str) -> Senses:
        """The site's learned words. It is called every turn."""

    def hear(self, said: Interpretation, situation: Situation) -> Taught | None:
        """Is offered each utterance that is no stop, and claims it by returning a response. It must be quick."""

    def finish(self, record: History) -> Learned:
        """Is called when a command ends."""

    def take_back(self, receipt: object) -> None:
        """Undoes what one command taught. It does not wait for a database."""
