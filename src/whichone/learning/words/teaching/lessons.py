"""Finds what an utterance teaches, corrects, forgets or asks about a word. Most utterances do none of these."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import Literal, NamedTuple

import numpy as np

from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.learned import extension, term_of
from whichone.language.ccg.grammar import grammar
from whichone.language.ccg.sentence import closed_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.language.text.quantities import quantities_in
from whichone.language.text.tokens import tokenize
from whichone.learning.memory import learnable
from whichone.learning.words.proposals import CERTAIN
from whichone.learning.words.stretches import is_label
from whichone.learning.words.teaching.definitions import Resolver, Term, Unclear, without_placeholders
from whichone.learning.words.teaching.remarks import Form, Remarks
from whichone.learning.words.teaching.routines import planned, tasks_in
from whichone.meaning.interpretation import QUESTIONS, Act, Interpretation, Mark
from whichone.meaning.senses import Sense

_INSTEAD = re.compile(f" (?:{'|'.join(classes()['putting right'])}) ")
_MOST_CUTS = 6
_UNDERSTOOD = -0.5
"""A word that fits a thing better than this is a word for it."""
LONGEST_LESSON = 200
"""Characters."""
_MAY_EQUATE: frozenset[Act] = frozenset({"define", "none", "answer", "fix", "broken"})
"""What "Zuzu is Ann" sounds like to someone who does not know the world."""


class Lesson(NamedTuple):
    """What is to be done about a phrase."""

    act: Literal["define", "forget", "tell", "refuse"]
    phrase: str
    sense: Sense | None = None
    wrong: Sense | None = None
    """A sense that the phrase is said not to have."""
    reason: str = ""
    """For a refusal, the name of the reply."""
    meaning: str = ""
    """For a refusal, the meaning as it was said; for a routine, its plan in words."""
    adds: bool = False
    """Whether the phrase keeps the senses that it has."""


def plain_words(text: str) -> str:
    """The text's words, without punctuation."""
    return " ".join(token.word for token in tokenize(text) if token.word[0].isalnum() or token.word == "'s")


def may_teach(words: Sequence[str]) -> bool:
    """Whether some word could make a lesson of them."""
    return any(is_a(word, "about words") or is_a(word, "equals") for word in words)


class Pupil:
    """Reads lessons in one world."""

    def __init__(self, grounder: Grounder, context: Context) -> None:
        self._grounder, self._resolver = grounder, Resolver(grounder, context)
        self._remarks = Remarks(grounder)

    def lesson(self, said: Interpretation) -> Lesson | None:
        """The lesson in an utterance, if it has one."""
        if said.act == "forget" or said.act in QUESTIONS or said.act == "cancel":
            return self._request(said)
        if said.act == "order" and is_naming(said):
            return self._named(said, plain_words(said.text).split())
        if said.act == "routine" and said.marked("word"):
            return self._routine(Term.of(_texts(said, "word")[0]), tasks_in(said))
        if said.act not in _MAY_EQUATE or said.text.rstrip().endswith("?"):
            return None
        lesson = (self._marked(said) if said.act == "define" else None) or next(self._equated(said), None)
        if lesson and lesson.sense and _is_momentary(said.text, lesson):
            return Lesson("refuse", lesson.phrase, reason="passing") if said.act == "define" else None
        if (
            lesson
            and lesson.reason == "unclear"
            and not self._remarks.is_an_order(Term("", lesson.phrase))
            and (routine := self._routine(Term("", lesson.phrase), _in_full(said, lesson.meaning))).sense
        ):
            return routine
        return lesson

    def _routine(self, name: Term, tasks: str) -> Lesson:
        if reason := self._objection(name):
            return Lesson("refuse", name.words, reason=reason)
        if not (plan := planned(tasks, self._grounder) if tasks else ""):
            return Lesson("refuse", name.words, reason="unplanned", meaning=tasks)
        return Lesson("define", name.words, Sense("routine", tasks, CERTAIN), meaning=plan)

    def overrides(self, lesson: Lesson) -> bool:
        """Whether English already gives the phrase another meaning here, which the lesson would take from it."""
        sense, phrase, grounder = lesson.sense, lesson.phrase, self._grounder
        if sense is None or phrase in grounder.senses:
            return False
        if sense.kind in ("skill", "routine"):
            frames = grounder.repertoire.by_name.values()
            kin = {frame.skill.name for frame in frames if phrase in frame.signature().kin}
            is_common = any(is_a(phrase, kind) for kind in ("going", "taking", "carrying"))
            own = grounder.repertoire.by_name.get(sense.value)
            return sense.value not in kin and (bool(kin) or (is_common and not (own and own.motion)))
        fitting = np.flatnonzero(grounder.naming.fits(phrase) > _UNDERSTOOD)
        is_general = is_a(phrase, "blank") or english.is_person(phrase) > 0.5
        return (
            bool(len(fitting))
            and (is_label(phrase, grounder) or sense.kind == "tag")
            and not is_general
            and not np.isin(fitting, extension(sense, grounder.scene)).any()
        )

    def amendment(self, said: Interpretation, phrase: str) -> Lesson | None:
        """The lesson in "no, a drum", just after the phrase was defined."""
        words = plain_words(said.text).split()
        for start in range(1, len(words)):
            if not (english.is_function_word(words[start - 1]) or is_a(words[start - 1], "amending")):
                break
            if (lesson := self.definition(Term("", phrase), " ".join(words[start:]))).act == "define":
                return lesson
        return None

    def definition(self, word: Term, meaning: str) -> Lesson:
        """The lesson that a phrase means something, or its refusal."""
        if reason := self._objection(word):
            return Lesson("refuse", word.words, reason=reason)
        try:
            sense = self._resolver.resolve(meaning, word)
        except Unclear as unclear:
            return Lesson("refuse", word.words, reason=unclear.args[0], meaning=meaning)
        if sense.kind == "skill":
            verb = without_placeholders(word.words)
            reason = self._objection(Term("", verb))
            return Lesson("refuse", verb, reason=reason) if reason else Lesson("define", verb, sense)
        is_kind = sense.kind == "tag" and word.words not in self._grounder.senses
        return Lesson("define", term_of(word.words) if is_kind else self.key(word), sense)

    def key(self, word: Term) -> str:
        """The phrase as the memory has it, if it does: "zorb" for "zorbs"."""
        senses, singular = self._grounder.senses, term_of(word.words)
        return singular if word.words not in senses and singular in senses else word.words

    def _is_learned(self, word: Term) -> bool:
        return self.key(word) in self._grounder.senses

    def _request(self, said: Interpretation) -> Lesson | None:
        """To say what a phrase means, or to forget it. "Forget the zorb" only drops an order."""
        words = plain_words(said.text).split()
        act: Literal["tell", "forget"] = "tell" if said.act in QUESTIONS else "forget"
        is_about_words = any(is_a(word, "about words") for word in words)
        for word in map(Term.of, _texts(said, "word")):
            if is_about_words or (self._is_learned(word) and word.article != "the"):
                return Lesson(act, self.key(word))
        opening = 1 if act == "forget" else 2
        word = Term.of(" ".join(words[opening:]))
        is_request = is_a("".join(words[opening - 1 : opening]), "forgetting" if act == "forget" else "equals")
        if is_request and self._is_learned(word) and word.article != "the" and said.act != "where":
            return Lesson(act, self.key(word))
        return None

    def _marked(self, said: Interpretation) -> Lesson | None:
        """The reader has marked the parts. It cannot know which of them is new here, so both ways are tried."""
        words, meanings, wrongs = (_texts(said, mark) for mark in ("word", "means", "not"))
        spans = [remark.phrase.span for remark in said.remarks]
        own = [t.word for t in tokenize(said.text) if not any(start <= t.start < end for start, end in spans)]
        is_plain = any(is_a(word, "about words") and not is_a(word, "naming") for word in own)
        word = Term.of(words[0], may_be_a_name=not is_plain) if words else None
        after = set(plain_words(said.text[said.marked("word")[0].span[1] :]).split()) if word else set()
        if word and is_plain and self._is_learned(word) and after & classes()["nothing"]:
            return Lesson("forget", self.key(word))
        if word and (wrongs or "not" in after):
            return self._denial(word, "".join((wrongs or meanings)[:1]), "".join(meanings[-1:]) * bool(wrongs))
        if word and meanings and not classes()["also"].isdisjoint(own) and self._is_learned(word):
            lesson = self.definition(word, meanings[-1])
            return lesson._replace(adds=lesson.sense is not None and lesson.sense.kind != "attribute")
        if not is_plain and not (own[:1] == ["to"] and word):
            return self._named(said, own) if not classes()["naming"].isdisjoint(own) else None
        pairs = [(Term.of(one), other) for one, other in _pairs(said)]
        usable = [each for each in pairs if _may_be_a_phrase(each[0]) and not self._remarks.is_an_order(each[0])]
        lessons = [self.definition(*each) for each in usable if each is pairs[0] or self._may_be_second(each[0])]
        return next((lesson for lesson in lessons if lesson.act == "define"), lessons[0] if lessons else None)

    def _named(self, said: Interpretation, own: Sequence[str]) -> Lesson | None:
        """In "call room 7 the wash bay" only the world can tell where the meaning ends and the name starts."""
        words = plain_words(said.text).split()
        verb = next(index for index, word in enumerate(words) if is_a(word, "naming"))
        if not classes()["denying a verb"].isdisjoint(words[:verb]):
            return None
        cuts = [(" ".join(words[cut:]), " ".join(words[verb + 1 : cut])) for cut in range(len(words) - 1, verb + 1, -1)]
        pairs = _pairs(said)
        for name, meaning in dict.fromkeys([*pairs[: len(said.remarks) == 2], *cuts[:_MOST_CUTS][::-1], *pairs]):
            word = Term.of(name, may_be_a_name=True)
            is_order = self._remarks.is_order("".join(own[:1]), meaning, word)
            if not is_order and (lesson := self._implied(word, meaning, "naming")):
                return lesson
        return None

    def _denial(self, word: Term, wrong: str, meaning: str) -> Lesson | None:
        """ "A zorb is not a pallet" is a lesson if it corrects a learned word, or goes on to define a new one."""
        is_learned = self._is_learned(word)
        if meaning:
            lesson = self.definition(word, meaning)
            if lesson.act == "define" and (is_learned or self._remarks.is_definition(word, meaning, lesson.sense)):
                return lesson
        other = self.definition(word, wrong).sense if is_learned else None
        own = self._grounder.senses.get(self.key(word), ())
        denied = next((sense for sense in own if other and self._amounts_to(sense, other)), None)
        return Lesson("define", self.key(word), wrong=denied) if denied else None

    def _amounts_to(self, sense: Sense, other: Sense) -> bool:
        rows, others = (extension(each, self._grounder.scene).tolist() for each in (sense, other))
        return sense.value == other.value or (len(rows) == 1 and rows == others)

    def _equated(self, said: Interpretation) -> Iterator[Lesson]:
        """ "The treasurer is Marit" and "Marit is the treasurer" are lessons only where the world makes them so."""
        spans = [each.phrase.span for each in said.remarks if each.mark in ("word", "means")]
        text = said.text[spans[0][0] : spans[-1][1]] if len(spans) > 1 and said.act == "define" else said.text
        for words in dict.fromkeys(
            tuple(plain_words(each).split()) for each in (text, said.text, said.text.rpartition(",")[2])
        ):
            yield from self._equations(words)

    def _equations(self, words: Sequence[str]) -> Iterator[Lesson]:
        for index in (index for index, word in enumerate(words[:-1]) if index and is_a(word, "equals")):
            following = list(dropwhile(classes()["hedges"].__contains__, words[index + 1 :]))
            if words[index] == "'s" and not (following and following[0] in {*classes()["plain articles"], "not"}):
                continue
            first, second = " ".join(words[:index]), " ".join(following)
            if words[index + 1] == "not":
                wrong, *meaning = _INSTEAD.split(" ".join(words[index + 2 :]), 1)
                found = self._denial(Term.of(first), wrong, "".join(meaning))
            else:
                found = self._implied(Term.of(first, may_be_a_name=True), second, "equating")
                found = found or self._implied(Term.of(second, may_be_a_name=True), first, "backwards")
            yield from filter(None, [found])

    def _implied(self, word: Term, meaning: str, form: Form) -> Lesson | None:
        if not self._may_be_taught(word):
            return None
        lesson = self.definition(word, meaning)
        if lesson.reason == "nowhere" and form == "naming" and not word.is_generic:
            return lesson
        return lesson if self._remarks.is_definition(word, meaning, lesson.sense, form) else None

    def _may_be_taught(self, word: Term) -> bool:
        if word.article == "to" or not _may_be_a_phrase(word) or self._objection(word):
            return False
        return self._is_learned(word) or self._remarks.is_new_name(word)

    def _may_be_second(self, word: Term) -> bool:
        """Whether the words that were marked as the meaning may be the new phrase: not "carry slowly"."""
        is_order = not word.article and word.words.partition(" ")[0] in self._grounder.repertoire.verbs
        return self._may_be_taught(word) and not is_order

    def _objection(self, word: Term) -> str:
        phrase = word.words
        is_grammar = (tuple(phrase.split()) in grammar().entries or colour_name(phrase)) and len(phrase) > 1
        is_fixed = " " in phrase or phrase in closed_words() or bool(colour_name(phrase))
        if not learnable(phrase) or (is_grammar and is_fixed and phrase not in self._grounder.senses):
            return "reserved"
        is_whole_label = "whole" in self._grounder.scene.index.terms.get(term_of(phrase), {}).values()
        return "taken" if is_whole_label or phrase in self._grounder.repertoire.verbs else ""


def _is_momentary(text: str, lesson: Lesson) -> bool:
    """Whether the phrase is for a part that something plays just now, or is said to hold only for a while."""
    words, own = plain_words(text).split(), lesson.phrase.split()
    is_for_now = "now" in words and "from" not in words and words[words.index("now") - 1] in classes()["before now"]
    return is_for_now or is_a(own[0], "in turn") or any(is_a(w, "momentary") and w not in own for w in words)


def _in_full(said: Interpretation, meaning: str) -> str:
    """A meaning that is marked last, up to the next punctuation: its mark may stop short of a unit or a limit."""
    last = said.remarks[-1].phrase if said.remarks else None
    if last is None or plain_words(last.text) != meaning:
        return meaning
    return plain_words(last.text + re.split(r"[,.;:!?]", said.text[last.span[1] :])[0])


def _texts(said: Interpretation, mark: Mark) -> list[str]:
    return [text for phrase in said.marked(mark) if (text := plain_words(phrase.text))]


def _pairs(said: Interpretation) -> list[tuple[str, str]]:
    """What may be the phrase and its meaning: as they are marked, the other way round, or either side of "means"."""
    parts = [each for each in said.remarks if each.mark in ("word", "means")]
    first, last = (plain_words(each.phrase.text) for each in (parts[0], parts[-1])) if parts else ("", "")
    pairs = [(first, last), (last, first)][:: -1 if parts and parts[0].mark == "means" else 1] * (len(parts) > 1)
    words = plain_words(said.text[parts[0].phrase.span[1] :]).split() if parts else []
    cues = [index for index, word in enumerate(words[:-1]) if is_a(word, "meaning")]
    return [*pairs, *((first, " ".join(words[index + 1 :])) for index in cues[-1:])]


def is_naming(said: Interpretation) -> bool:
    """Whether an order that no skill covers starts with a verb of naming."""
    use = said.clauses[0].uses[0] if said.clauses else None
    return use is not None and not use.skill and is_a(use.verb, "naming")


def _may_be_a_phrase(word: Term) -> bool:
    """ "I mean the pallet" and "that means the left one" are answers, and so is "two minutes is plenty"."""
    is_amount = any(each.units for each in quantities_in(tokenize(word.words))) and word.words[0].isdigit()
    return bool(word.words) and not (is_amount or is_a(word.words.partition(" ")[0], "subjects"))
