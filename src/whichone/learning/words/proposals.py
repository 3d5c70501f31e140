"""The senses that a stretch may have, given the entity that it may be about."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.scores import Rows
from whichone.grounding.reference.learned import extension, senses_of, term_of
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.language.lexicon.vocabulary import Words
from whichone.learning.words.stretches import DETERMINERS, Stretch, is_general, is_label
from whichone.meaning.senses import LONGEST_PHRASE, Sense
from whichone.world import OBJECT, PERSON, PLACE, Label

CERTAIN = 0.999
"""The belief with which a sense is tried."""
WELL = -2.0
"""A word fits an entity if its log fit is above this."""
_RELATIONS = ("near", "left", "right", "front", "back", "on", "in", "below")
_RANKS = ("left", "right", "closest", "farthest", "big", "small")
_MOST_RANKED = 20
_MOST_TAGS = 4
"""More tags than this describe a thing, and none of them is its kind."""
_LINKING = classes()["linking a relation"]


class Proposal(NamedTuple):
    """A phrase, and senses of which one is meant."""

    phrase: str
    senses: Sequence[Sense]
    describes: bool = False
    """Whether it tells things of one kind apart, so that only several dialogs can tell which sense it has."""


def relations_for(stretch: Stretch, grounder: Grounder) -> Proposal | None:
    """For words between two noun phrases: "the crate abaft the drum", "the crate to port of the drum"."""
    following = (*stretch.run.words[stretch.end :], *stretch.run.after)
    link = tuple(word for word in following[:1] if word == "of" or (stretch.start and word in _LINKING))
    landmark = following[len(link) : len(link) + 1]
    earlier = (*stretch.run.before, *stretch.run.words[: stretch.start])
    has_figure = any(word in classes()["pro-forms"] or is_label(word, grounder) for word in earlier[-2:])
    if not (has_figure and landmark and landmark[0] in DETERMINERS) or earlier[-1] in DETERMINERS:
        return None
    lead = earlier[-1:] if earlier[-1] in _LINKING else ()
    phrase = " ".join((*lead, *stretch.words, *link))
    return Proposal(phrase, [Sense("relation", name, CERTAIN) for name in _RELATIONS], describes=True)


class Proposer:
    """Proposes nouns, names and adjectives. `said` has the words of every run in the dialog."""

    def __init__(self, grounder: Grounder, said: Sequence[Words]) -> None:
        self._grounder, self._scene, self._world = grounder, grounder.scene, grounder.scene.world
        self._runs = {" ".join(map(english.singular, words)) for words in said}
        self._said = {word for run in self._runs for word in run.split()}

    def propose(self, stretch: Stretch, rows: Sequence[int]) -> Proposal | None:
        """What the stretch means if it is about these entities: one, or several for a plural."""
        row = rows[0]
        if self._means_another(stretch, row) or self._is_category(stretch, row):
            return None
        stretch = self._widened(stretch, row)
        head = self._head_after(stretch, row)
        known = senses_of(stretch.phrase, self._grounder.senses)
        fitting = [_certain(sense) for sense in known if np.isin(rows, extension(sense, self._scene)).all()]
        if head and self._world.kinds[row] != PERSON:
            return self._adjective(stretch, head, row, fitting)
        sense = fitting[0] if fitting else self._noun(stretch, rows)
        return Proposal(self._key(stretch, sense), [sense]) if sense else None

    def names(self, word: str, row: int) -> bool:
        """Whether a word of the world's own, or a sure learned one, is for this entity."""
        sure = [sense for sense in senses_of(word, self._grounder.senses) if sense.belief > 0.95]
        is_own = is_label(word, self._grounder) and not (is_general(word) and self._world.kinds[row] != PLACE)
        return bool(is_own or sure) and self._grounder.naming.fits(word)[row] > WELL

    def _means_another(self, stretch: Stretch, row: int) -> bool:
        """Whether English makes it a word for something else that is here: "mug" where there is a cup."""
        alike = self._scene.index.alike(term_of(stretch.phrase))
        close = [hit.rows[hit.log_fit > -0.5] for hit in alike if hit.how == "synonym" and hit.part == "whole"]
        is_for_others = any(map(len, close)) and not any(row in hit.rows for hit in alike)
        return is_for_others and not senses_of(stretch.phrase, self._grounder.senses)

    def _is_category(self, stretch: Stretch, row: int) -> bool:
        """Whether English has it as a wider term for the entity. Choosing an orange does not narrow "fruit"."""
        alike = self._scene.index.alike(term_of(stretch.phrase))
        return any(hit.how == "broader" and row in hit.rows[hit.log_fit > WELL / 2] for hit in alike)

    def _widened(self, stretch: Stretch, row: int) -> Stretch:
        """Takes in a known head that does not fit: "wash bay" for a room, where other things are bays."""
        words = stretch.run.words
        if stretch.end == len(words) or stretch.is_numbered or stretch.end - stretch.start == LONGEST_PHRASE:
            return stretch
        fits = self._grounder.naming.fits(words[stretch.end])
        is_stray = fits[row] < 2 * WELL and self._world.kinds[row] != PERSON and not self._is_person(words[stretch.end])
        return stretch._replace(end=stretch.end + 1) if is_stray else stretch

    def _is_person(self, word: str) -> bool:
        fits = self._grounder.naming.fits(word)
        return bool(fits.max() > WELL and self._scene.kinds[fits.argmax()] == PERSON)

    def _head_after(self, stretch: Stretch, row: int) -> str:
        """The known noun that the stretch modifies, if there is one: "jar" in "tinkly jar" and in "jar of wub"."""
        later = (*stretch.run.words[stretch.end :], *(word for word in stretch.run.after[:1] if word == "one"))
        if not later and not classes()["before contents"].isdisjoint(stretch.run.before[-1:]):
            later = tuple(word for word in stretch.run.before[-2:-1] if is_label(word, self._grounder))
        if not later or stretch.is_numbered:
            return ""
        return later[-1] if later[-1] == "one" or self._grounder.naming.fits(later[-1])[row] > WELL else ""

    def _adjective(self, stretch: Stretch, head: str, row: int, fitting: list[Sense]) -> Proposal | None:
        """Whatever tells the entity from the others of its kind. With none of those, nothing was chosen."""
        fits = self._scene.kinds == OBJECT if head == "one" else self._grounder.naming.fits(head) > WELL
        rivals = np.setdiff1d(np.flatnonzero(fits), [row])
        ranks = [_certain(s) for s in self._grounder.senses.get(stretch.phrase, ()) if s.kind == "relation"]
        fitting = [sense for sense in fitting if not len(rivals) or self._tells_apart(sense, rivals)]
        if not len(rivals) and not fitting:
            return None
        if fitting or self._has_many_tags(row):
            senses = fitting + ranks or [self._entity(row)]
            return Proposal(self._key(stretch, senses[0]), senses, not self._has_many_tags(row))
        labels = [label for label in self._labels(row) if label.source != "tag" or self._world.kinds[row] == OBJECT]
        senses = [sense for sense in map(sense_of, labels) if self._tells_apart(sense, rivals)]
        if self._scene.is_placed(row) and self._world.kinds[row] == OBJECT and len(rivals) <= _MOST_RANKED:
            senses += [Sense("relation", name, CERTAIN) for name in _RANKS]
        if senses:
            return Proposal(self._key(stretch, senses[0]), senses, describes=True)
        is_a_name = head == stretch.run.words[-1]
        return Proposal(" ".join(stretch.run.words[stretch.start :]), [self._entity(row)]) if is_a_name else None

    def _tells_apart(self, sense: Sense, rivals: Rows) -> bool:
        return not np.isin(rivals, extension(sense, self._scene)).all()

    def _noun(self, stretch: Stretch, rows: Sequence[int]) -> Sense | None:
        """A synonym binds to a tag, and a name to the entity."""
        row = rows[0]
        shared = set.intersection(*(set(self._labels(each)) for each in rows))
        tags = [label for label in self._labels(row) if label.source == "tag" and label in shared]
        if tags and (len(rows) > 1 or self._is_synonym(stretch, row, tags)):
            return sense_of(max(reversed(tags), key=lambda tag: self._merit(tag, stretch)))
        return self._entity(row) if len(rows) == 1 else None

    def _is_synonym(self, stretch: Stretch, row: int, tags: Sequence[Label]) -> bool:
        kind, entity = self._world.kinds[row], self._world.entities[row]
        if kind == PERSON or stretch.is_numbered or len(stretch.phrase) == 1 or self._has_many_tags(row):
            return False
        if any(self._is_like(stretch, tag) for tag in tags):
            return True
        if any(set(term_of(name).split()) <= self._said for name in entity.names):
            return False
        unique = [tag for tag in tags if len(self._world.labels[tag][0]) == 1]
        if kind == PLACE:
            return not entity.names and any(map(self._is_said, unique))
        # "The zorb", of one among several kettles, is its name until it is used of another or explained as "a kettle".
        return bool(unique) or any(term_of(tag.text) in self._runs or self._generalises(tag, stretch) for tag in tags)

    def _generalises(self, tag: Label, stretch: Stretch) -> bool:
        """Whether the tag also fits what the phrase has meant before."""
        earlier = (extension(sense, self._scene) for sense in senses_of(stretch.phrase, self._grounder.senses))
        return any(len(rows) and np.isin(rows, self._world.labels[tag][0]).all() for rows in earlier)

    def _merit(self, tag: Label, stretch: Stretch) -> tuple[bool, bool, bool, float, int]:
        """Best is a tag that covers earlier uses too; then one like the phrase, one that was said, the narrowest."""
        rows, confidences = self._world.labels[tag]
        clues = self._generalises(tag, stretch), self._is_like(stretch, tag), self._is_said(tag)
        return *clues, round(confidences.max(), 1), -len(rows)

    def _is_like(self, stretch: Stretch, tag: Label) -> bool:
        rows = self._world.labels[tag][0]
        alike = self._scene.index.alike(term_of(stretch.phrase))
        return any(hit.how in ("synonym", "typo", "sound") and np.array_equal(hit.rows, rows) for hit in alike)

    def _is_said(self, tag: Label) -> bool:
        return term_of(tag.text).rpartition(" ")[2] in self._said

    def _key(self, stretch: Stretch, sense: Sense) -> str:
        """A kind is filed in the singular, and a name as it was said, unless its singular is filed already."""
        singular = " ".join(map(english.singular, stretch.words))
        senses = self._grounder.senses
        return (
            singular if stretch.phrase not in senses and (sense.kind == "tag" or singular in senses) else stretch.phrase
        )

    def _labels(self, row: int) -> list[Label]:
        return [label for label in self._world.labels.of_row(row) if label.source != "name"]

    def _has_many_tags(self, row: int) -> bool:
        return len(self._world.entities[row].tags) > _MOST_TAGS

    def _entity(self, row: int) -> Sense:
        return Sense("entity", self._world.entities[row].id, CERTAIN)


def sense_of(label: Label) -> Sense:
    """The sense that means a tag or an attribute's value."""
    return Sense("tag" if label.source == "tag" else "attribute", label.text, CERTAIN)


def _certain(sense: Sense) -> Sense:
    return Sense(sense.kind, sense.value, CERTAIN, sense.frame)
