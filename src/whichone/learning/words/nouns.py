"""Induces nouns, names, adjectives and relations: the words for a plan's entities."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.learned import extension, senses_of, term_of
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.language.lexicon.colours import colour_name
from whichone.language.lexicon.nouns import sense_fit
from whichone.learning.memory import Observation
from whichone.learning.words import support
from whichone.learning.words.episodes import Episode, Wording, is_explaining
from whichone.learning.words.glosses import gloss
from whichone.learning.words.plans import Target, linked
from whichone.learning.words.proposals import CERTAIN, WELL, Proposal, relations_for
from whichone.learning.words.stretches import DETERMINERS, Run, Stretch, is_known, names_of, stretches_of
from whichone.learning.words.trials import Success
from whichone.meaning.interpretation import Phrase
from whichone.meaning.senses import Sense
from whichone.world import PERSON, PLACE, Label

_MOST_RELATIONS = 3
"""If more fit, the words told nothing apart."""
_LIKE_A_NAME = 2.0
"""What a person gains over their room, in log score, as the meaning of words that sound like a name or a title."""
_LOCATIVE = classes()["before a landmark"]
_BEFORE_THINGS = _LOCATIVE | classes()["possessives"]
_AKIN = 0.15
_RARE = 15.0
"""The frequency below which an English word may well be someone's name."""


class Explained(NamedTuple):
    """The proposed senses that passed their trial."""

    proposal: Proposal
    entity: str
    success: Success


class NounInduction:
    """Works on one dialog."""

    def __init__(self, episode: Episode) -> None:
        self._episode, self._grounder, self._plan, self._world = episode, episode.grounder, episode.plan, episode.world
        self._kind = episode.kind

    def observations(self, wording: Wording, verbs: Collection[str]) -> Iterator[Observation]:
        """What a wording shows about its words other than verbs. A whole name accounts for the words in it."""
        explained = set(verbs)
        for name in names_of([*self._lists(wording), *wording.phrases], self._grounder):
            if not explained.issuperset(name.words) and (finding := self._find_name(wording, name)):
                explained.update(name.words)
                yield from self._evidence(wording, name, finding)
        for run in wording.runs:
            yield from self._colour_surname(run)
            for stretch in stretches_of(run, self._grounder):
                if not explained.issuperset(stretch.words) and (finding := self._find(wording, stretch)):
                    yield from self._evidence(wording, stretch, finding)

    def _lists(self, wording: Wording) -> Iterator[Phrase]:
        """What was read as two values of one role may be one name: "goods and returns"."""
        for one, other in (pair for clause in wording.said.clauses for pair in pairwise(clause.uses[0].arguments)):
            if one.role == other.role:
                yield self._grounder.passage(wording.text[one.phrase.span[0] : other.phrase.span[1]])

    def _find(self, wording: Wording, stretch: Stretch) -> Explained | None:
        """The best explanation of a stretch, as a relation or else as words for one of the plan's entities."""
        index = self._grounder.scene.index
        if stretch.words[0] in index.keys and all(word in index.terms or word in index.keys for word in stretch.words):
            return None  # "Level 3" is part of many addresses, and no name for one thing.
        targets = self._targets(wording, stretch)
        bearers = self._bearers(stretch)
        related = [target for target in targets if self._kind(target.entities[0]) != PERSON and not bearers]
        proposal = relations_for(stretch, self._grounder) if related else None
        finding = self._tried(wording, proposal, related[0].entities[0], related) if proposal else None
        if finding and len(finding.proposal.senses) <= _MOST_RELATIONS:
            return finding._replace(entity=finding.success.target.entities[0])
        if proposal and stretch.start:
            return None
        scored = []
        for entity in bearers or self._candidates(stretch, targets):
            proposal = self._episode.proposer.propose(stretch, self._rows(stretch, entity))
            if (
                proposal
                and not self._is_another_thing(stretch, entity)
                and (finding := self._tried(wording, proposal, entity, targets))
            ):
                scored.append((finding.success.score + self._prior(stretch, entity), finding))
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def _is_another_thing(self, stretch: Stretch, entity: str) -> bool:
        """Whether English has the word for something else of the same sort, which was then settled for, not meant."""
        word, own = stretch.words[-1], self._world.entities[self._world.row[entity]]
        labels = [term_of(label) for label in (*own.tags, *own.names)]
        if own.kind != "object" or not english.is_word(word) or self._episode.word_of(stretch.phrase) or not labels:
            return False
        is_explained = any(is_explaining(exchange.answer) for exchange in self._episode.dialog.exchanges)
        sorts = [
            tuple(sorted(classes()["consumables"])),
            *((each,) for each in classes()["implements"] if not is_explained),
        ]
        is_alike = any(
            english.is_kind_of(word, sort) > 0.5 and any(english.is_kind_of(label, sort) > 0.5 for label in labels)
            for sort in sorts
        )
        return is_alike and all(sense_fit(english.singular(word), label)[0] < _AKIN for label in labels)

    def _find_name(self, wording: Wording, name: Stretch) -> Explained | None:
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

    def _tried(self, wording: Wording, proposal: Proposal, entity: str, targets: Sequence[Target]) -> Explained | None:
        results = [
            (s, self._episode.trials.success(wording.text, proposal.phrase, s, targets)) for s in proposal.senses
        ]
        passed = [(sense, success) for sense, success in results if success]
        if not passed:
            return None
        best = max((success for _, success in passed), key=lambda success: success.score)
        senses = [sense for sense, success in passed if success.score > best.score + WELL]
        values = {entry.value for entry in self._episode.word_of(proposal.phrase) if entry.weight}
        senses = [sense for sense in senses if sense.value in values] or senses
        return Explained(proposal._replace(senses=senses), entity, best)

    def _targets(self, wording: Wording, stretch: Stretch) -> list[Target]:
        """A bare word is about the role that was asked for. If none was, it may be about anything: "hello"."""
        asked = [target for target in self._plan.targets if target.role == wording.role]
        is_landmark = stretch.run in wording.runs[1:] and not _LOCATIVE.isdisjoint(stretch.run.before[-2:])
        if is_landmark and not stretch.is_numbered and not self._episode.chosen - self._plan.entities:
            earlier = {word for run in wording.runs[: wording.runs.index(stretch.run)] for word in run.words}
            places = [target for target in self._plan.targets if target.function != "theme" and wording.verbs]
            return [target for target in places if not self._is_among(target, earlier)]
        if wording.verbs or wording.role == "action":
            return self._plan.targets
        is_phrase = len(wording.text.split()) > len(stretch.words) or stretch.is_numbered
        return asked if asked and not stretch.is_numbered else self._plan.targets * is_phrase

    def _is_among(self, target: Target, words: Collection[str]) -> bool:
        """Whether the words already have a noun for it, so that "the table in the zorb" does not make it a zorb."""
        return any(self._episode.proposer.names(word, self._world.row[target.entities[0]]) for word in words)

    def _candidates(self, stretch: Stretch, targets: Sequence[Target]) -> list[str]:
        """What the stretch may be about. A sense that it has, or a person's initial, goes before any new idea."""
        entities = self._episode.entities(self._plan.targets)
        senses = senses_of(stretch.phrase, self._grounder.senses)
        meant = {row for sense in senses if sense.belief > 0.5 for row in extension(sense, self._grounder.scene)}
        expected = [each for each in entities if self._world.row[each] in meant or self._is_initial(stretch, each)]
        return expected or [each for each in self._episode.entities(targets) if self._may_name(stretch, each)]

    def _bearers(self, stretch: Stretch) -> list[str]:
        """The people whose known names stand next to the stretch, and whose surname or title it may be."""
        words, kinds = stretch.run.words, self._grounder.scene.kinds
        beside = (*words[max(stretch.start - 1, 0) : stretch.start], *words[stretch.end : stretch.end + 1])
        if stretch.is_numbered or not all(map(_may_be_a_name, stretch.words)):
            return []
        rows = {word: int(self._grounder.naming.fits(word).argmax()) for word in beside}
        people = {word: self._world.entities[row].id for word, row in rows.items() if kinds[row] == PERSON}
        return [person for word, person in people.items() if self._episode.singles_out(word, person)]

    def _is_initial(self, stretch: Stretch, entity: str) -> bool:
        names = self._world.entities[self._world.row[entity]].names if self._kind(entity) == PERSON else ()
        return any(stretch.phrase == word[0] for name in names for word in name.lower().split())

    def _is_stray_letter(self, stretch: Stretch, entity: str) -> bool:
        """A letter is for a person or their room. Where there is a Mia, an "M" that ends at Walt is likelier a slip."""
        if PERSON not in map(self._kind, (entity, *linked(self._world, entity))):
            return stretch.phrase.isalpha()
        people = (self._world.entities[row].id for row in np.flatnonzero(self._world.kinds == PERSON).tolist())
        return any(self._is_initial(stretch, person) for person in people)

    def _may_name(self, stretch: Stretch, entity: str) -> bool:
        """Nobody is "the table" or "item 5", and only a person has an office."""
        if len(stretch.phrase) == 1 and self._is_stray_letter(stretch, entity):
            return False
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

    def _rows(self, stretch: Stretch, entity: str) -> list[int]:
        """The entity's row; for a plural, with those of the others that have its role."""
        roles = {target.role for target in self._plan.targets if target.entities == (entity,)}
        is_plural = english.singular(stretch.words[-1]) != stretch.words[-1]
        others = [t.entities[0] for t in self._plan.targets if is_plural and t.role in roles and not t.relation]
        return [self._world.row[each] for each in dict.fromkeys((entity, *others))]

    def _prior(self, stretch: Stretch, entity: str) -> float:
        """Settles between a room and its person, since either can stand for the other."""
        if any(entry.value == entity and entry.weight for entry in self._episode.word_of(stretch.phrase)):
            return 2 * _LIKE_A_NAME
        if self._kind(entity) != PERSON:
            return 0.0
        is_bare = DETERMINERS.isdisjoint(stretch.run.before[-1:])
        is_personal = english.is_person(stretch.phrase) > 0.5 or len(stretch.phrase) == 1
        is_like_name = is_personal or (is_bare and self._episode.is_named(entity))
        return _LIKE_A_NAME if is_like_name else -_LIKE_A_NAME

    def _weight(self, wording: Wording, stretch: Stretch, finding: Explained) -> float:
        target = finding.success.target
        entities = {finding.entity, *target.entities}
        is_told = bool(entities & self._episode.chosen) or any(
            self._episode.is_named(entity, but=wording) for entity in entities
        )
        weight = support.strength(self._episode.dialog.exchanges, target.role, is_told)
        return max(weight, support.BESIDE_A_NAME * (finding.entity in self._bearers(stretch)))

    def _evidence(self, wording: Wording, stretch: Stretch, finding: Explained) -> Iterator[Observation]:
        if weight := self._weight(wording, stretch, finding):
            word, row = self._episode.word_of(finding.proposal.phrase), self._world.row[finding.entity]
            yield from support.evidence(finding.proposal, row, stretch, weight, word, self._grounder)
            yield from self._pattern(stretch, row, weight)

    def _pattern(self, stretch: Stretch, row: int, weight: float) -> Iterator[Observation]:
        """If "pack 2" is packing station 2, "pack" is the word for its kind, and "pack 3" needs no lesson."""
        entity, (*noun, number) = self._world.entities[row], stretch.words
        is_same_number = number.isdigit() and any(label_words(name)[-1:] == (number,) for name in entity.names)
        kinds = [tag for tag in entity.tags if len(self._world.labels[Label(tag, "tag")][0]) > 1] * is_same_number
        if kinds and len(noun) == 1 and not is_known(noun[0], self._grounder):
            sense = Sense("tag", min(kinds, key=lambda tag: len(self._world.labels[Label(tag, "tag")][0])), CERTAIN)
            yield support.observation(noun[0], sense, weight, gloss(sense, self._grounder))

    def _colour_surname(self, run: Run) -> Iterator[Observation]:
        """A surname that is a colour is learned with the name before it, so that it stays a colour elsewhere."""
        for index, word in enumerate(run.words[1:]):
            if colour_name(word) and index + 2 == len(run.words):
                for entity in self._episode.entities(self._plan.targets):
                    row, sense = self._world.row[entity], Sense("entity", entity, CERTAIN)
                    is_theirs = self._kind(entity) == PERSON and self._episode.proposer.names(run.words[index], row)
                    if is_theirs and not self._episode.proposer.names(word, row):
                        meaning = gloss(sense, self._grounder)
                        yield support.observation(f"{run.words[index]} {word}", sense, support.BESIDE_A_NAME, meaning)


def _may_be_a_name(word: str) -> bool:
    """ "Ward" and "Bob" may be; "assist", "today" and "available" may not."""
    parts = english.parts_of_speech(word)
    if len(word) == 1 or english.frequency(word) < _RARE:
        return parts.get("adv", 0.0) < 0.5
    return parts.get("noun", 0.0) > 0.5 and english.is_physical(word) > 0.5
