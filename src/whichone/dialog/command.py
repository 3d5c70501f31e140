"""One command, from its first wording until it is carried out or dropped."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from whichone.dialog.learner import Exchange
from whichone.dialog.questions import Question
from whichone.dialog.settings import Settings
from whichone.dialog.subjects import Action, Part, Table
from whichone.grounding.belief import Belief, Hypothesis
from whichone.grounding.describe import Describer
from whichone.grounding.evidence import Evidence, Pick
from whichone.grounding.grounder import Grounder
from whichone.grounding.plans import Step, Value, entities_of
from whichone.grounding.pronouns import Context
from whichone.grounding.scores import plain
from whichone.grounding.sketches import Doubt
from whichone.language.forms import Span
from whichone.language.parser import Utterance

Heard = Sequence[tuple[Utterance, float]]
"""A recogniser's alternatives and their confidences, best first."""


_NEARLY = 1.0
"""In log score."""
_ABOUT_ACTING = frozenset({"condition", "time", "story", "question"})


class Caveat(NamedTuple):
    """Words that the plan does not honour. See `Doubt` for the kinds."""

    kind: str
    words: str


class Command:
    """The wording that a command rests on, the answers so far, and the belief that they give."""

    def __init__(self, grounder: Grounder, heard: Heard, context: Context, settings: Settings) -> None:
        self.grounder, self.heard, self.context, self.settings = grounder, heard, context, settings
        self.evidence: list[Evidence] = []
        self.settled: set[Part] = set()
        """The parts that an answer has vouched for."""
        self.added_caveats: list[Caveat] = []
        """Those that came with answers."""
        self.exchanges: list[Exchange] = []
        self.worn: dict[tuple[object, ...], float] = {}
        """For a question's key, or a subject, how much of its worth is left after asking it."""
        self.refused: list[tuple[Part | int, Value]] = []
        """The options that the person has turned down."""
        self.refused_plans: list[tuple[Step, ...]] = []
        """Outcomes that are never carried out without a yes, since one was withheld."""
        self.questions_asked = 0
        self.question: Question | None = None
        self.question_text = ""
        self.offered: Sequence[str] = ()
        """The open question's options, in words."""
        self.proposed_at = 0.0
        """The probability of the guess when the open question was asked."""
        self.is_asked_of_first = True
        """Whether the open question's span is in the first wording."""
        self.is_declined = False
        self._table: Table | None = None
        self._describer: Describer | None = None
        self._take(grounder.believe(heard, (), context))
        self.first, self.first_belief = self.utterance, self.belief

    @property
    def utterance(self) -> Utterance:
        """The wording that the belief's spans are in."""
        return self.heard[0][0]

    @property
    def is_reworded(self) -> bool:
        """Whether other words have taken the place of the first."""
        return self.utterance.text != self.first.text

    @property
    def table(self) -> Table:
        """The belief as questions see it."""
        self._table = self._table or Table(
            self.belief, self.settled, list(self.grounder.repertoire.by_name), self.settings.is_closed
        )
        return self._table

    @property
    def describer(self) -> Describer:
        """Words for the things of the latest world."""
        self._describer = self._describer or Describer(self.grounder)
        return self._describer

    def infer(self, wide: bool = False) -> None:
        """Works the belief out again from the words and all the answers. With `wide`, unlikely readings are kept."""
        self._take(self.grounder.believe(self.heard, self.evidence, self.context, wide, previous=self.belief))

    def _take(self, belief: Belief) -> None:
        self.belief = belief
        self.considered: Sequence[Question] = ()
        """The questions that were weighed on this belief."""
        self._table = None

    def ask(self, question: Question, text: str, offered: Sequence[str]) -> None:
        """Opens a question."""
        self.question, self.question_text, self.offered = question, text, offered
        self.proposed_at = self.belief.probability(self.belief.guess) if self.belief.guess else 0.0
        self.questions_asked, self.is_asked_of_first = self.questions_asked + 1, not self.is_reworded

    def withdraw(self, roles: Sequence[Part | int]) -> None:
        """Forgets what was chosen for these roles, since the person has changed their mind. What they refused stays."""
        self.evidence = [e for e in self.evidence if not (isinstance(e, Pick) and e.about in roles and e.chosen)]

    def catch_up(self, grounder: Grounder) -> bool:
        """Reads the command again in a newer world, or with newer words. False if a chosen thing has gone."""
        if grounder.scene is self.grounder.scene and (
            grounder.senses is self.grounder.senses or (not grounder.senses and not self.grounder.senses)
        ):
            return True
        rows = grounder.scene.world.row
        picks = (answer for answer in self.evidence if isinstance(answer, Pick))
        if any(entity not in rows for pick in picks for value in pick.chosen for entity in entities_of(value)):
            return False
        self.grounder, self._describer = grounder, None
        self.heard = [(grounder.parse(utterance.text), confidence) for utterance, confidence in self.heard]
        self._take(grounder.believe(self.heard, self.evidence, self.context))
        return True

    def words(self, span: Span) -> str:
        """A stretch of the wording."""
        return self.utterance.text[slice(*span)]

    def caveats(self, row: Hypothesis) -> list[Caveat]:
        """What a plan would not honour, less the doubts that answers have lifted."""
        doubts = [doubt for doubt in row.sketch.doubts if not self._is_lifted(doubt, row)] or self._rivals_doubts(row)
        return self.added_caveats + [Caveat(kind, extent(self.utterance, kind, span)) for kind, span in doubts]

    def _rivals_doubts(self, row: Hypothesis) -> list[Doubt]:
        """A nearly as likely reading of the same plan may have found a reason not to act that this one has missed."""
        for rival in takewhile(lambda each: plain(each.score) > plain(row.score) - _NEARLY, self.belief.hypotheses):
            doubts = [doubt for doubt in rival.sketch.doubts if doubt.kind in _ABOUT_ACTING | {"negation"}]
            if doubts and rival.outcome == row.outcome:
                return doubts
        return []

    def _is_lifted(self, doubt: Doubt, row: Hypothesis) -> bool:
        """Naming the skill lifts a doubt about the verb, and singling out a thing those about its description."""
        tasks = row.sketch.tasks
        verbs = [task.event.span for before, task in enumerate(reversed(tasks)) if Action(before) in self.settled]
        if doubt.kind in ("verbless", "statement", "skill"):
            return doubt.span in verbs if doubt.kind == "skill" else bool(verbs)
        if doubt.kind in _ABOUT_ACTING:
            return False
        chosen = {exchange.slot for exchange in self.exchanges if exchange.pointed is not None} & self.settled
        fillers = (
            dict(tasks[index].fillers).get(name) for (index, name), slot in row.sketch.slots().items() if slot in chosen
        )
        spans = (filler.thing.span for filler in fillers if filler and filler.thing)
        return any(start <= doubt.span[0] and doubt.span[1] <= end for start, end in spans)


def extent(utterance: Utterance, kind: str, span: Span) -> str:
    """The words of a doubt. A condition, a negation or a clause that is left out runs on to the next pause."""
    if kind not in ("condition", "negation", "ignored"):
        return utterance.text[slice(*span)]
    pauses = (t.start for t in utterance.tokens if t.start >= span[1] and t.word in (",", ".", ";", "then"))
    return utterance.text[span[0] : next(pauses, None)]
