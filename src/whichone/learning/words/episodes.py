"""A finished dialog, read again with the words that are known now."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.model import Model
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.answers import opens_with
from whichone.language.text.tokens import tokenize
from whichone.learning.memory import FinishedDialog, Memory
from whichone.learning.words.plans import Plan, Target, linked
from whichone.learning.words.proposals import WELL, Proposer
from whichone.learning.words.stretches import Run, runs_of
from whichone.learning.words.trials import Trials
from whichone.meaning.interpretation import Interpretation, Phrase
from whichone.world import PLACE, Skills

_MOST_WORDINGS = 8
_MOST_ENTITIES = 6
_LONGEST_WORDING = 40
"""Tokens. In a longer one it is too unclear what a stretch is about."""


class Wording(NamedTuple):
    """The order, or an answer in words."""

    said: Interpretation
    runs: Sequence[Run]
    role: str | None
    """The role that was asked about."""

    @property
    def text(self) -> str:
        return self.said.text

    @property
    def phrases(self) -> list[Phrase]:
        """The words of its arguments."""
        arguments = (each for clause in self.said.clauses for each in clause.uses[0].arguments)
        return [phrase for each in arguments for phrase in (each.phrase, *each.more)]

    @property
    def verbs(self) -> list[str]:
        return [clause.uses[0].verb for clause in self.said.clauses if clause.uses[0].verb]


class Episode:
    """The plan, the wordings that led to it, and the entities and skills that the person chose."""

    def __init__(self, dialog: FinishedDialog, memory: Memory, site: str, skills: Skills, model: Model) -> None:
        self.dialog, self.world, self.word_of = dialog, dialog.world, partial(memory.word, site)
        senses, grounder_of = memory.senses(site), partial(Grounder, dialog.world, skills, model)
        self.grounder = grounder = grounder_of(senses)
        self.plan = Plan(dialog.steps, dialog.world, grounder.repertoire)
        self.trials = Trials(self.plan, senses, grounder_of)
        self.wordings = self._read()
        self.proposer = Proposer(grounder, [run.words for wording in self.wordings for run in wording.runs])
        self.chosen = {exchange.chosen for exchange in dialog.exchanges if exchange.chosen}

    def kind(self, entity: str) -> int:
        return int(self.world.kinds[self.world.row[entity]])

    def entities(self, targets: Sequence[Target]) -> list[str]:
        """The targets' own entities, the people whose they are, and the landmarks that were picked."""
        own = [entity for target in targets for entity in target.entities]
        owners = [other for entity in own for other in linked(self.world, entity)]
        picked = [entity for entity in sorted(self.chosen) if own and entity in self.world.row]
        landmarks = [entity for entity in picked if entity not in self.plan.entities]
        return list(dict.fromkeys(own + owners + landmarks))[:_MOST_ENTITIES]

    def is_named(self, entity: str, but: Wording | None = None) -> bool:
        """Whether some wording names the entity, or its room or its person, in words that are known."""
        others = [other for other in linked(self.world, entity) if self.kind(entity) == PLACE]
        words = {word for other in self.wordings if other is not but for run in other.runs for word in run.words}
        return any(self.singles_out(word, each) for each in (entity, *others) for word in words)

    def singles_out(self, word: str, entity: str) -> bool:
        names = self.proposer.names(word, self.world.row[entity])
        return names and int((self.grounder.naming.fits(word) > WELL).sum()) == 1

    def _read(self) -> list[Wording]:
        """The wordings since the last change of mind, each once."""
        texts: dict[str, str | None] = {self.dialog.text: None}
        for exchange in self.dialog.exchanges:
            if _changes_mind(exchange.answer):
                texts.clear()
            if exchange.answer and exchange.response in ("description", "rewording", "unclear", ""):
                texts.setdefault(exchange.answer, exchange.role)
        short = [(text, role) for text, role in texts.items() if 0 < len(tokenize(text)) <= _LONGEST_WORDING]
        readings = ((self.trials.reading(self.grounder, text, role), role) for text, role in short[:_MOST_WORDINGS])
        wordings = (Wording(said[0], (), role) for said, role in readings if said)
        return [each._replace(runs=runs_of(each.text, each.phrases, self.grounder)) for each in wordings]


def _changes_mind(answer: str) -> bool:
    words = [token.word for token in tokenize(answer)]
    is_other = any(is_a(word, "change of mind") or is_a(word, "making do") for word in words)
    return is_other and not is_explaining(answer)


def is_explaining(answer: str) -> bool:
    """Whether the person is saying what their earlier words meant."""
    return opens_with(answer, "explaining") or any(token.word in classes()["meaning"] for token in tokenize(answer))
