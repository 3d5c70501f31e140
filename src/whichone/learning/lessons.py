"""Finds what an utterance teaches, corrects, forgets or asks about a word. Most utterances do none of these."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from whichone.grounding.grounder import Grounder
from whichone.grounding.learned import extension, term_of
from whichone.grounding.referents import Context
from whichone.language.colours import colour_name
from whichone.language.grammar import grammar
from whichone.language.senses import Sense
from whichone.language.sentence import closed_words
from whichone.language.tokens import tokenize
from whichone.learning.definitions import Resolver, Term, Unclear
from whichone.learning.memory import learnable
from whichone.learning.patterns import matches, pattern
from whichone.learning.remarks import Remarks

LONGEST_LESSON = 200
"""Characters."""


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
    """For a refusal, the meaning as it was said."""
    adds: bool = False
    """Whether the phrase keeps the senses that it has."""


def plain_words(text: str) -> str:
    """The text as the wordings are matched against it."""
    return " ".join(token.word for token in tokenize(text) if token.word[0].isalnum() or token.word == "'s")


class Listener:
    """Reads lessons in one world."""

    def __init__(self, grounder: Grounder, context: Context) -> None:
        self._grounder, self._resolver = grounder, Resolver(grounder, context)
        self._remarks = Remarks(grounder)

    def lesson(self, text: str) -> Lesson | None:
        """The lesson in an utterance, if it has one."""
        words = plain_words(text)
        while found := pattern("lead").match(words):
            words = words[found.end() + 1 :]
        while found := next((m for m in pattern("tail").finditer(words) if m.start() and m.end() == len(words)), None):
            words = words[: found.start() - 1]
        if lesson := next(self._requests(words), None):
            return lesson
        return None if text.rstrip().endswith("?") else self._teaching(words)

    def amendment(self, text: str, phrase: str) -> Lesson | None:
        """The lesson in "no, a drum", just after the phrase was defined."""
        lessons = (
            self.definition(Term("", phrase), parts["meaning"]) for parts in matches("amending", plain_words(text))
        )
        return next((lesson for lesson in lessons if lesson.act == "define"), None)

    def definition(self, word: Term, meaning: str) -> Lesson:
        """The lesson that a phrase means something, or its refusal."""
        if reason := self._objection(word):
            return Lesson("refuse", word.words, reason=reason)
        try:
            sense = self._resolver.resolve(meaning, word)
        except Unclear as unclear:
            return Lesson("refuse", word.words, reason=unclear.args[0], meaning=meaning)
        if sense.kind == "skill":
            return self._verb(word, sense)
        is_kind = sense.kind == "tag" and word.words not in self._grounder.senses
        return Lesson("define", term_of(word.words) if is_kind else self.key(word), sense)

    def key(self, word: Term) -> str:
        """The phrase as the memory has it, if it does: "zorb" for "zorbs"."""
        senses, singular = self._grounder.senses, term_of(word.words)
        return singular if word.words not in senses and singular in senses else word.words

    def _requests(self, words: str) -> Iterator[Lesson]:
        """To say what a phrase means, or to forget it. "Forget the zorb" only drops a command."""
        for heading in ("question", "question if learned", "forgetting", "forgetting if learned"):
            for parts in matches(heading, words):
                word, asks = Term.of(parts["word"]), heading.startswith("question")
                is_about_a_word = self.key(word) in self._grounder.senses and word.article != "the"
                if is_about_a_word or not heading.endswith("if learned"):
                    yield Lesson("tell" if asks else "forget", self.key(word))

    def _teaching(self, words: str) -> Lesson | None:
        for parts in matches("adding", words):
            if self.key(word := Term.of(parts["word"])) in self._grounder.senses:
                lesson = self.definition(word, parts["meaning"])
                if lesson.sense and lesson.sense.kind != "attribute":
                    return lesson._replace(adds=True)
        denials = (self._denial(parts) for parts in matches("denying", words))
        if denial := next(filter(None, denials), None):
            return denial
        lessons = [
            self.definition(word, parts["meaning"])
            for parts in matches("defining", words)
            if self._may_be_a_phrase(word := Term.of(parts["word"])) and not self._remarks.is_an_order(word)
        ]
        if lessons:
            return next((lesson for lesson in lessons if lesson.act == "define"), lessons[0])
        return next(self._implied(words), None)

    def _denial(self, parts: dict[str, str]) -> Lesson | None:
        """ "A zorb is not a pallet" is a lesson if it corrects a learned word, or goes on to define a new one."""
        word = Term.of(parts["word"])
        is_learned = self.key(word) in self._grounder.senses
        if parts.get("meaning"):
            lesson = self.definition(word, parts["meaning"])
            if lesson.act == "define" and (
                is_learned or self._remarks.is_definition(word, parts["meaning"], lesson.sense)
            ):
                return lesson
        wrong = self.definition(word, parts["wrong"]).sense if is_learned else None
        own = self._grounder.senses.get(self.key(word), ())
        denied = next((sense for sense in own if wrong and self._amounts_to(sense, wrong)), None)
        return Lesson("define", self.key(word), wrong=denied) if denied else None

    def _amounts_to(self, sense: Sense, other: Sense) -> bool:
        rows, others = (extension(each, self._grounder.scene).tolist() for each in (sense, other))
        return sense.value == other.value or (len(rows) == 1 and rows == others)

    def _implied(self, words: str) -> Iterator[Lesson]:
        """Lessons in wordings that have other uses: "the treasurer is Marit", "call this the nook"."""
        for heading in ("naming", "equating", "equating backwards"):
            for parts in matches(heading, words):
                word, meaning = Term.of(parts["word"], may_be_a_name=True), parts["meaning"]
                if not self._may_be_taught(word) or self._remarks.is_command(words, meaning, heading):
                    continue
                lesson = self.definition(word, meaning)
                if (lesson.reason == "nowhere" and heading == "naming" and not word.is_generic) or (
                    lesson.act == "define" and self._remarks.is_definition(word, meaning, lesson.sense, heading)
                ):
                    yield lesson

    def _may_be_taught(self, word: Term) -> bool:
        if word.article == "to" or not self._may_be_a_phrase(word) or self._objection(word):
            return False
        return self.key(word) in self._grounder.senses or self._remarks.is_new_name(word)

    @staticmethod
    def _may_be_a_phrase(word: Term) -> bool:
        """ "I mean the pallet" and "that means the left one" are answers."""
        first = word.words.partition(" ")[0]
        return first not in ("i", "we", "you", "he", "she", "they", "it", "this", "that", "which", "what", "do", "does")

    def _objection(self, word: Term) -> str:
        phrase = word.words
        is_grammar = (tuple(phrase.split()) in grammar().entries or colour_name(phrase)) and len(phrase) > 1
        if not learnable(phrase) or (is_grammar and phrase not in self._grounder.senses and self._is_fixed(phrase)):
            return "reserved"
        is_whole_label = "whole" in self._grounder.scene.index.terms.get(term_of(phrase), {}).values()
        return "taken" if is_whole_label or phrase in self._grounder.repertoire.verbs else ""

    @staticmethod
    def _is_fixed(phrase: str) -> bool:
        return " " in phrase or phrase in closed_words() or bool(colour_name(phrase))

    def _verb(self, word: Term, sense: Sense) -> Lesson:
        verb = " ".join(pattern("placeholder").sub("", word.words).split())
        reason = self._objection(Term("", verb))
        return Lesson("refuse", verb, reason=reason) if reason else Lesson("define", verb, sense)
