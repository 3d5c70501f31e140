"""A finished dialog, read again with the words that are known now."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from whichone.language.forms import Event
from whichone.language.parser import Utterance
from whichone.language.senses import Senses
from whichone.learning.memory import FinishedDialog, Word
from whichone.learning.patterns import pattern
from whichone.learning.plans import Plan, Target, linked
from whichone.learning.proposals import WELL, Proposer
from whichone.learning.stretches import (
    Run,
    runs_of,
)
from whichone.learning.trials import GrounderOf, Trials
from whichone.world import PLACE

_MOST_WORDINGS = 8
_MOST_ENTITIES = 6
_LONGEST_WORDING = 40
"""Tokens. In a longer one it is too unclear what a stretch is about."""


class Wording(NamedTuple):
    """The command, or an answer in words."""

    utterance: Utterance
    runs: Sequence[Run]
    role: str | None
    """The role that was asked about."""

    @property
    def text(self) -> str:
        return self.utterance.text

    @property
    def has_verb(self) -> bool:
        forms = (form for clause in self.utterance.clauses for form in clause.readings[0].forms)
        return any(isinstance(form, Event) for form in forms)


class Episode:
    """The plan, the wordings that led to it, and the entities and skills that the person chose."""

    def __init__(
        self, dialog: FinishedDialog, senses: Senses, grounder_of: GrounderOf, word_of: Callable[[str], Word]
    ) -> None:
        self.dialog, self.world, self.word_of = dialog, dialog.world, word_of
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
        parsed = ((self.grounder.parse(text), role) for text, role in list(texts.items())[:_MOST_WORDINGS])
        short = ((utterance, role) for utterance, role in parsed if len(utterance.tokens) <= _LONGEST_WORDING)
        return [Wording(utterance, runs_of(utterance, self.grounder), role) for utterance, role in short]


def _changes_mind(answer: str) -> bool:
    words = re.sub(r"[^\w' ]+", " ", answer.lower()).strip()
    return bool(pattern("change of mind").search(words)) and not pattern("explaining").search(words)
