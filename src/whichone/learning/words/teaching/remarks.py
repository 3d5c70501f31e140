"""Tells a definition from a remark or an order of the same form: "Zuzu is Ann" from "Ann is a nurse"."""

from itertools import pairwise
from typing import Literal

from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.learned import extension, senses_of, term_of
from whichone.language.ccg.grammar import grammar
from whichone.language.ccg.sentence import closed_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.colours import colour_name
from whichone.learning.words.stretches import is_general, is_label, is_name_like
from whichone.learning.words.teaching.definitions import Term
from whichone.meaning.senses import Sense
from whichone.world import PERSON, PLACE

Form = Literal["naming", "equating", "backwards"]
"""As in "call X Y", "Y is X" and "X is Y", where Y is the new phrase."""
_NOT_IN_A_NAME = frozenset({"GUARD", "NP/N", "NP[pro]", "NP", "PP/NP", "PP[to]/NP", "PP[from]/NP", "PP[with]/NP"})


class Remarks:
    """Judges sentences in one world."""

    def __init__(self, grounder: Grounder) -> None:
        self._grounder, self._scene = grounder, grounder.scene

    def is_order(self, verb: str, meaning: str, word: Term) -> bool:
        """ "Label the crate fragile" is an order to a robot that labels things, and "call Ann Lee" to any."""
        if is_a(verb, "naming") and self._is_a_whole_name(meaning) and not word.article:
            return True
        return verb in self._grounder.repertoire.verbs and not is_a(meaning, "this place")

    def is_an_order(self, word: Term) -> bool:
        """Whether a would-be phrase is a skill's verb with something of the world's after it: "sweep bay 7"."""
        verb, *rest = word.words.split()
        is_verb = not word.article and verb in self._grounder.repertoire.verbs
        return is_verb and any(is_label(each, self._grounder) for each in rest)

    def is_new_name(self, word: Term) -> bool:
        """Whether it is a plain phrase that the world's own words do not account for."""
        words = word.words.split()
        if is_name_like(tuple(words), self._grounder):
            return True
        entries = (entry for each in words if len(each) > 1 for entry in grammar().entries.get((each,), ()))
        if any(entry.category in _NOT_IN_A_NAME for entry in entries) or any(
            after == "'s" and (self._is_familiar(owner) or not english.is_word(owner))
            for owner, after in pairwise(words)
        ):
            return False
        known = [self._is_familiar(each) for each in words]
        return not all(known) or (words[-1].isdigit() and not is_label(words[0], self._grounder))

    def is_definition(self, word: Term, meaning: str, sense: Sense | None, form: Form = "equating") -> bool:
        """Whether a sentence of this form is likelier to give the phrase this sense than not."""
        if sense is None or sense.kind not in ("entity", "tag"):
            return False
        if form == "naming":
            return not (word.is_indefinite and sense.kind == "entity")
        head = word.words.rpartition(" ")[2]
        if any(is_a(each, "passing") for each in word.words.split()) or any(
            head in f.skill.roles for f in self._grounder.repertoire.by_name.values()
        ):
            return False
        kinds = self._scene.kinds[extension(sense, self._scene)]
        is_learned = bool(senses_of(word.words, self._grounder.senses))
        if all(map(self._is_familiar, word.words.split())) and not head.isdigit() and not is_learned:
            return sense.kind == "entity" and bool((kinds == PLACE).all())
        is_person = bool((kinds == PERSON).any()) or (sense.kind == "tag" and english.is_person(sense.value) > 0.5)
        if form == "backwards":
            return _is_epithet(word, sense, is_person) and not (is_learned and sense.kind == "tag")
        is_free = is_learned or not english.is_word(head)
        if sense.kind == "tag" and not (word.is_generic or (not is_person and (word.article or is_free))):
            return False
        if not len(kinds) and not (is_free and word.is_generic):
            return False
        is_noun = _is_noun(head) or (word.is_generic and english.parts_of_speech(head).get("noun", 0.0) > 0.2)
        return not is_a(meaning, "this place") and (is_free or is_noun or (is_person and not word.article))

    def _is_a_whole_name(self, word: str) -> bool:
        """Where a person is known only as "Ann", "call Ann Lee" gives her surname and no new name."""
        return " " not in word and bool((self._scene.kinds[self._scene.index.tagged(term_of(word))] == PERSON).any())

    def _is_familiar(self, word: str) -> bool:
        is_closed = word in closed_words() and len(word) > 1
        return (
            is_closed or word.isdigit() or is_general(word) or bool(colour_name(word)) or is_label(word, self._grounder)
        )


def _is_epithet(word: Term, sense: Sense, is_person: bool) -> bool:
    """For a phrase that comes last: "Ann is the treasurer" and "the crate is a zorb", but not "Ann is the best"."""
    head = word.words.rpartition(" ")[2]
    is_coined = not english.is_word(head)
    if sense.kind == "tag":
        return is_coined and word.is_generic and not is_person
    is_title = english.is_person(head) * english.parts_of_speech(head).get("noun", 0.0) > 0.5
    return word.article == "the" and (is_coined or (is_title if is_person else _is_noun(head)))


def _is_noun(word: str) -> bool:
    return word.isdigit() or english.is_physical(word) > 0.5
