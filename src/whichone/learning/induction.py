"""Lexical induction (Thomason et al. 2015): from a finished dialog to evidence for the senses of its words.

Entries are proposed from the settled plan for each poorly explained stretch of the command and of the answers, and
those are kept with which that wording grounds to the plan.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from whichone.grounding.belief import Belief
from whichone.grounding.frames import Frame
from whichone.grounding.learned import extension, senses_of
from whichone.grounding.verbs import UNKNOWN_VERB
from whichone.language import english
from whichone.language.colours import colour_name
from whichone.language.forms import Event
from whichone.language.grammar import grammar
from whichone.language.parser import Utterance
from whichone.language.senses import Sense, Senses
from whichone.learning import support
from whichone.learning.glosses import gloss
from whichone.learning.memory import BARE_YES, FinishedDialog, Observation, Word, learnable
from whichone.learning.patterns import pattern
from whichone.learning.plans import Plan, Target, linked
from whichone.learning.proposals import CERTAIN, WELL, Proposal, Proposer, relations_for
from whichone.learning.stretches import (
    DETERMINERS,
    Run,
    Stretch,
    is_known,
    is_label,
    names_of,
    runs_of,
    stretches_of,
    verbs_of,
)
from whichone.learning.trials import GrounderOf, Success, Trials
from whichone.learning.verb_frames import frame_line
from whichone.world import PERSON, PLACE

_MOST_WORDINGS = 8
_MOST_ENTITIES = 6
_MOST_RELATIONS = 3
"""If more fit, the words told nothing apart."""
_LONGEST_WORDING = 40
"""Tokens. In a longer one it is too unclear what a stretch is about."""
_LIKE_A_NAME = 2.0
"""What a person gains over their room, in log score, as the meaning of words that sound like a name or a title."""
_LOCATIVE = frozenset({"on", "in", "at", "from"})
_BEFORE_THINGS = _LOCATIVE | {"my", "your"}
_RARE = 15.0
_WELL_KNOWN = 10.0
"""The frequency from which an English verb keeps its own meaning unless someone says otherwise."""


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


class Finding(NamedTuple):
    """The proposed senses that passed their trial."""

    proposal: Proposal
    entity: str
    success: Success


def induce(
    dialog: FinishedDialog, senses: Senses, grounder_of: GrounderOf, word_of: Callable[[str], Word]
) -> list[Observation]:
    """What a dialog shows about its words, for and against. Only one that ended in an act shows anything."""
    if dialog.outcome != "act":
        return []
    strongest: dict[tuple[str, str, str], Observation] = {}
    for seen in _Induction(dialog, senses, grounder_of, word_of).observations():
        key = seen.phrase, seen.kind, seen.value
        if learnable(seen.phrase) and (key not in strongest or seen.weight > strongest[key].weight):
            strongest[key] = seen
    return list(strongest.values())


class _Induction:
    def __init__(
        self, dialog: FinishedDialog, senses: Senses, grounder_of: GrounderOf, word_of: Callable[[str], Word]
    ) -> None:
        self._dialog, self._world, self._word_of = dialog, dialog.world, word_of
        self._grounder = grounder = grounder_of(senses)
        self._plan = Plan(dialog.steps, dialog.world, grounder.repertoire)
        self._trials = Trials(self._plan, senses, grounder_of)
        self._wordings = self._read()
        self._proposer = Proposer(grounder, [run.words for wording in self._wordings for run in wording.runs])
        self._chosen = {exchange.chosen for exchange in dialog.exchanges if exchange.chosen}

    def observations(self) -> Iterator[Observation]:
        for wording in self._wordings:
            verbs = list(verbs_of(wording.utterance, self._grounder))
            for verb in verbs if self._dialog.exchanges else ():
                yield from self._verb(wording, verb)
            explained = set(verbs)
            for name in names_of(wording.utterance, self._grounder) if self._dialog.exchanges else ():
                if not explained.issuperset(name.words) and (finding := self._find_name(wording, name)):
                    explained.update(name.words)
                    yield from self._evidence(wording, name, finding)
            for run in wording.runs:
                yield from self._colour_surname(run)
                for stretch in stretches_of(run, self._grounder):
                    if not explained.issuperset(stretch.words) and (finding := self._find(wording, stretch)):
                        yield from self._evidence(wording, stretch, finding)

    def _read(self) -> list[Wording]:
        """The wordings since the last change of mind, each once."""
        texts: dict[str, str | None] = {self._dialog.text: None}
        for exchange in self._dialog.exchanges:
            if _changes_mind(exchange.answer):
                texts.clear()
            if exchange.answer and exchange.response in ("description", "rewording", "unclear", ""):
                texts.setdefault(exchange.answer, exchange.role)
        parsed = ((self._grounder.parse(text), role) for text, role in list(texts.items())[:_MOST_WORDINGS])
        short = ((utterance, role) for utterance, role in parsed if len(utterance.tokens) <= _LONGEST_WORDING)
        return [Wording(utterance, runs_of(utterance, self._grounder), role) for utterance, role in short]

    def _find(self, wording: Wording, stretch: Stretch) -> Finding | None:
        """The best explanation of a stretch, as a relation or else as words for one of the plan's entities."""
        targets = self._targets(wording, stretch)
        bearers = self._bearers(stretch)
        if not (self._dialog.exchanges or bearers):
            return None
        related = [target for target in targets if self._kind(target.entities[0]) != PERSON and not bearers]
        proposal = relations_for(stretch, self._grounder) if related else None
        finding = self._tried(wording, proposal, related[0].entities[0], related) if proposal else None
        if finding and len(finding.proposal.senses) <= _MOST_RELATIONS:
            return finding._replace(entity=finding.success.target.entities[0])
        if proposal and stretch.start:
            return None
        scored = []
        for entity in bearers or self._candidates(stretch, targets):
            proposal = self._proposer.propose(stretch, self._rows(stretch, entity))
            if proposal and (finding := self._tried(wording, proposal, entity, targets)):
                scored.append((finding.success.score + self._prior(stretch, entity), finding))
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def _find_name(self, wording: Wording, name: Stretch) -> Finding | None:
        """A place can go by any words that geometry does not account for. A thing needs a bare name: "Big Ben"."""
        is_new = not is_known(name.words[-1], self._grounder)
        is_bare = name.run.before[-1:] != ("the",) and english.singular(name.words[-1]) == name.words[-1]
        targets = self._targets(wording, name)
        for target in targets:
            entity = target.entities[0]
            is_placed = self._grounder.scene.is_placed(self._world.row[entity])
            if (is_new or not is_placed) if self._kind(entity) == PLACE else (is_new and is_bare):
                proposal = Proposal(name.phrase, [Sense("entity", entity, CERTAIN)])
                if finding := self._tried(wording, proposal, entity, [target]):
                    return finding
        return None

    def _targets(self, wording: Wording, stretch: Stretch) -> list[Target]:
        """A bare word is about the role that was asked for. If none was, it may be about anything: "hello"."""
        asked = [target for target in self._plan.targets if target.role == wording.role]
        is_landmark = stretch.run not in wording.runs[:1] and not _LOCATIVE.isdisjoint(stretch.run.before[-2:])
        if is_landmark and not stretch.is_numbered and not self._chosen - self._plan.entities:
            return [target for target in self._plan.targets if target.function != "theme"] * wording.has_verb
        if wording.has_verb or wording.role == "action":
            return self._plan.targets
        is_phrase = len(wording.utterance.tokens) > len(stretch.words) or stretch.is_numbered
        return asked if asked and not stretch.is_numbered else self._plan.targets * is_phrase

    def _candidates(self, stretch: Stretch, targets: Sequence[Target]) -> list[str]:
        """What the stretch may be about. A sense that it has, or a person's initial, goes before any new idea."""
        entities = self._entities(self._plan.targets)
        senses = senses_of(stretch.phrase, self._grounder.senses)
        meant = {row for sense in senses if sense.belief > 0.5 for row in extension(sense, self._grounder.scene)}
        expected = [each for each in entities if self._world.row[each] in meant or self._is_initial(stretch, each)]
        return expected or [each for each in self._entities(targets) if self._may_name(stretch, each)]

    def _is_initial(self, stretch: Stretch, entity: str) -> bool:
        names = self._world.entities[self._world.row[entity]].names if self._kind(entity) == PERSON else ()
        return any(stretch.phrase == word[0] for name in names for word in name.lower().split())

    def _entities(self, targets: Sequence[Target]) -> list[str]:
        """The targets' own entities, the people whose they are, and the landmarks that were picked."""
        own = [entity for target in targets for entity in target.entities]
        owners = [other for entity in own for other in linked(self._world, entity)]
        picked = [entity for entity in sorted(self._chosen) if own and entity in self._world.row]
        landmarks = [entity for entity in picked if entity not in self._plan.entities]
        return list(dict.fromkeys(own + owners + landmarks))[:_MOST_ENTITIES]

    def _rows(self, stretch: Stretch, entity: str) -> list[int]:
        """The entity's row; for a plural, with those of the others that have its role."""
        roles = {target.role for target in self._plan.targets if target.entities == (entity,)}
        is_plural = english.singular(stretch.words[-1]) != stretch.words[-1]
        others = [t.entities[0] for t in self._plan.targets if is_plural and t.role in roles and not t.relation]
        return [self._world.row[each] for each in dict.fromkeys((entity, *others))]

    def _tried(self, wording: Wording, proposal: Proposal, entity: str, targets: Sequence[Target]) -> Finding | None:
        results = [(s, self._trials.success(wording.text, proposal.phrase, s, targets)) for s in proposal.senses]
        passed = [(sense, success) for sense, success in results if success]
        if not passed:
            return None
        best = max((success for _, success in passed), key=lambda success: success.score)
        senses = [sense for sense, success in passed if success.score > best.score + WELL]
        values = {entry.value for entry in self._word_of(proposal.phrase) if entry.weight}
        senses = [sense for sense in senses if sense.value in values] or senses
        return Finding(proposal._replace(senses=senses), entity, best)

    def _prior(self, stretch: Stretch, entity: str) -> float:
        """Settles between a room and its person, since either can stand for the other."""
        if any(entry.value == entity and entry.weight for entry in self._word_of(stretch.phrase)):
            return 2 * _LIKE_A_NAME
        if self._kind(entity) != PERSON:
            return 0.0
        is_bare = DETERMINERS.isdisjoint(stretch.run.before[-1:])
        is_personal = english.is_person(stretch.phrase) > 0.5 or len(stretch.phrase) == 1
        is_like_name = is_personal or (is_bare and self._is_named(entity))
        return _LIKE_A_NAME if is_like_name else -_LIKE_A_NAME

    def _weight(self, wording: Wording, stretch: Stretch, finding: Finding) -> float:
        target = finding.success.target
        entities = {finding.entity, *target.entities}
        is_told = bool(entities & self._chosen) or any(self._is_named(entity, but=wording) for entity in entities)
        weight = support.strength(self._dialog.exchanges, target.role, is_told)
        return max(weight, support.BESIDE_A_NAME * (finding.entity in self._bearers(stretch)))

    def _evidence(self, wording: Wording, stretch: Stretch, finding: Finding) -> Iterator[Observation]:
        if weight := self._weight(wording, stretch, finding):
            word, row = self._word_of(finding.proposal.phrase), self._world.row[finding.entity]
            yield from support.evidence(finding.proposal, row, stretch, weight, word, self._grounder)

    def _colour_surname(self, run: Run) -> Iterator[Observation]:
        """A surname that is a colour is learned with the name before it, so that it stays a colour elsewhere."""
        for index, word in enumerate(run.words[1:]):
            if colour_name(word) and index + 2 == len(run.words):
                for entity in self._entities(self._plan.targets):
                    row, sense = self._world.row[entity], Sense("entity", entity, CERTAIN)
                    is_theirs = self._kind(entity) == PERSON and self._proposer.names(run.words[index], row)
                    if is_theirs and not self._proposer.names(word, row):
                        meaning = gloss(sense, self._grounder)
                        yield support.observation(f"{run.words[index]} {word}", sense, support.BESIDE_A_NAME, meaning)

    def _verb(self, wording: Wording, verb: str) -> Iterator[Observation]:
        """A verb that fits no skill well means the plan's, if the rest of its wording agrees with the plan."""
        own = self._grounder.repertoire.verbs
        if len(self._plan.frames) != 1 or verb in own or self._is_noun(verb):
            return
        frame = self._plan.frames[0]
        before = self._trials.belief(wording.text, verb, None)
        if before is None or _fits_a_skill(before, verb) or not (weight := self._verb_weight(wording, verb, frame)):
            return
        line = frame_line(verb, frame, wording.runs, self._target_named)
        is_coined = not english.is_word(verb.partition(" ")[0]) and bool(wording.runs)
        sense = Sense("skill", frame.skill.name, CERTAIN, line)
        after = self._trials.belief(wording.text, verb, sense) if line or is_coined or not self._plan.targets else None
        if after and not self._trials.contradicts(after) and _uses(after, verb, frame):
            weight = support.with_history(weight, self._word_of(verb), sense.value)
            yield support.observation(verb, sense, weight, gloss(sense, self._grounder))

    def _is_noun(self, word: str) -> bool:
        return is_label(word, self._grounder) or bool(senses_of(word, self._grounder.senses))

    def _verb_weight(self, wording: Wording, verb: str, frame: Frame) -> float:
        """After "wash the crate" is declined, "inspect the crate" may only be the next best thing."""
        exchanges = self._dialog.exchanges
        others = [other for other in self._wordings if other is not wording]
        is_reworded = any(self._is_for(v, frame) for o in others for v in verbs_of(o.utterance, self._grounder))
        is_chosen = frame.skill.name in self._chosen
        weight = support.strength(exchanges, "action", is_chosen or is_reworded)
        is_explained = is_chosen or any(pattern("explaining").search(e.answer.lower()) for e in exchanges)
        is_familiar = verb in grammar().verbs or english.frequency(verb) > _WELL_KNOWN
        return min(weight, BARE_YES) if is_familiar and not is_explained else weight

    def _is_for(self, verb: str, frame: Frame) -> bool:
        is_own = any(verb in (wording.verb, wording.lead) for wording in frame.wordings)
        return is_own or not grammar().verbs.get(verb, {}).keys().isdisjoint(frame.senses)

    def _target_named(self, run: Run) -> Target | None:
        rows = {target: self._world.row[target.entities[0]] for target in self._plan.targets}
        fits = {t: max(self._grounder.naming.fits(word)[row] for word in run.words) for t, row in rows.items()}
        return max(fits, key=fits.__getitem__) if fits and max(fits.values()) > WELL else None

    def _is_named(self, entity: str, but: Wording | None = None) -> bool:
        """Whether some wording names the entity, or its room or its person, in words that are known."""
        others = [other for other in linked(self._world, entity) if self._kind(entity) == PLACE]
        words = {word for other in self._wordings if other is not but for run in other.runs for word in run.words}
        return any(self._singles_out(word, each) for each in (entity, *others) for word in words)

    def _singles_out(self, word: str, entity: str) -> bool:
        names = self._proposer.names(word, self._world.row[entity])
        return names and int((self._grounder.naming.fits(word) > WELL).sum()) == 1

    def _bearers(self, stretch: Stretch) -> list[str]:
        """The people whose known names stand next to the stretch, and whose surname or title it may be."""
        words, kinds = stretch.run.words, self._grounder.scene.kinds
        beside = (*words[max(stretch.start - 1, 0) : stretch.start], *words[stretch.end : stretch.end + 1])
        if stretch.is_numbered or not all(map(_may_be_a_name, stretch.words)):
            return []
        rows = {word: int(self._grounder.naming.fits(word).argmax()) for word in beside}
        people = {word: self._world.entities[row].id for word, row in rows.items() if kinds[row] == PERSON}
        return [person for word, person in people.items() if self._singles_out(word, person)]

    def _may_name(self, stretch: Stretch, entity: str) -> bool:
        """Nobody is "the table" or "item 5", and only a person has an office."""
        if self._kind(entity) != PERSON:
            is_owner = stretch.is_last and stretch.run.after[:1] == ("'s",)
            is_participle = stretch.start > 0 and "noun" not in (english.parts_of_speech(stretch.phrase) or ["noun"])
            return not (is_owner and self._kind(entity) == PLACE) and not (is_participle and stretch.is_last)
        noun = stretch.words[0 if stretch.is_numbered else -1]
        if len(noun) == 1 or not english.is_word(noun) or english.is_person(noun) > 0.5:
            return True
        is_a_thing = stretch.is_numbered or not _BEFORE_THINGS.isdisjoint(stretch.run.before[-2:])
        is_stray = (
            not stretch.run.before and english.parts_of_speech(noun).get("noun", 0.0) * english.is_physical(noun) > 0.9
        )
        return _may_be_a_name(noun) and not is_a_thing and not (is_stray and len(self._plan.targets) > 1)

    def _kind(self, entity: str) -> int:
        return int(self._world.kinds[self._world.row[entity]])


def _may_be_a_name(word: str) -> bool:
    """ "Ward" and "Bob" may be; "assist", "today" and "available" may not."""
    parts = english.parts_of_speech(word)
    if len(word) == 1 or english.frequency(word) < _RARE:
        return parts.get("adv", 0.0) < 0.5
    return parts.get("noun", 0.0) > 0.5 and english.is_physical(word) > 0.5


def _changes_mind(answer: str) -> bool:
    words = re.sub(r"[^\w' ]+", " ", answer.lower()).strip()
    return bool(pattern("change of mind").search(words)) and not pattern("explaining").search(words)


def _fits_a_skill(belief: Belief, verb: str) -> bool:
    tasks = (task for row in belief.hypotheses for task in row.sketch.tasks)
    return any(task.event.verb == verb.split()[0] or task.verb == verb for task in tasks if task.verb_fit > -1.5)


def _uses(belief: Belief, verb: str, frame: Frame) -> bool:
    tasks = belief.leading.sketch.tasks
    return any(t.frame is frame and t.verb_fit > UNKNOWN_VERB and verb.startswith(t.event.verb) for t in tasks)
