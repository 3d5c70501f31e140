"""The stretches of a wording that the world's own labels do not explain."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.learned import senses_of
from whichone.language.ccg.sentence import closed_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.language.lexicon.vocabulary import Words
from whichone.language.text.tokens import tokenize
from whichone.meaning.forms import things_in
from whichone.meaning.interpretation import Phrase
from whichone.meaning.senses import LONGEST_PHRASE

DETERMINERS = classes()["determiners"]
_GENERAL = ("any object", "any person", "any place", "spot", "ground", "whole scene", "middle", "corner", "edge", "end")
_JOINING = classes()["joining a name"]
_BEFORE_A_NUMBER = classes()["before a number"]


class Run(NamedTuple):
    """Nouns, names, adjectives and numbers in a row, with the words on either side."""

    words: Words
    before: Words
    after: Words


class Stretch(NamedTuple):
    """A part of a run that may be a phrase of the site's own."""

    run: Run
    start: int
    end: int

    @property
    def words(self) -> Words:
        return self.run.words[self.start : self.end]

    @property
    def phrase(self) -> str:
        return " ".join(self.words)

    @property
    def is_last(self) -> bool:
        """Whether it ends its run."""
        return self.end == len(self.run.words)

    @property
    def is_numbered(self) -> bool:
        """Whether it is like "slot 5"."""
        return self.words[-1].isdigit()


def is_general(word: str) -> bool:
    """Whether a noun is one that many things answer to, such as "item"."""
    return any(is_a(word, kind) for kind in _GENERAL)


def is_label(word: str, grounder: Grounder) -> bool:
    """Whether some tag, name or attribute in the world has this word."""
    return english.singular(word) in grounder.scene.index.terms


def is_known(word: str, grounder: Grounder) -> bool:
    """Whether a word has a meaning here that nobody had to teach."""
    return is_label(word, grounder) or is_general(word) or bool(colour_name(word)) or word[0].isdigit()


def runs_of(text: str, phrases: Sequence[Phrase], grounder: Grounder) -> list[Run]:
    """The runs within some of a text's phrases. One ends at a number: "slot 1 | carol"."""
    tokens = [token for token in tokenize(text) if token.word != '"']
    runs: list[Run] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.span):
        before = tuple(token.word for token in tokens if token.start < phrase.span[0])
        after = tuple(token.word for token in tokens if token.start >= phrase.span[1])
        runs += [Run(run.words, before + run.before, run.after + after) for run in _runs(phrase, grounder)]
    return runs


def stretches_of(run: Run, grounder: Grounder) -> Iterator[Stretch]:
    """A numbered phrase, the phrases that have senses already, and the unknown words between them."""
    end = len(run.words)
    if end > 1 and run.words[-1].isdigit():
        if _may_be_numbered(run.words[-2], grounder):
            yield Stretch(run, end - 2, end)
        end -= 2
    start = 0
    while start < end:
        stop = _learned_end(run, start, end, grounder)
        if not stop and not is_known(run.words[start], grounder):
            ends = (i for i in range(start + 1, end) if _starts_another(run, i, end, grounder))
            stop = next(ends, end)
        if stop and stop - start <= LONGEST_PHRASE:
            yield Stretch(run, start, stop)
        start = stop or start + 1


def names_of(phrases: Sequence[Phrase], grounder: Grounder) -> Iterator[Stretch]:
    """Whole noun phrases that may be names though grammar words are in them: "the front desk", "hall of fame"."""
    for phrase in phrases:
        tokens, offset = tokenize(phrase.text), phrase.span[0]
        for start, end in sorted({thing.span for form in phrase.readings[0].forms for thing in things_in(form)}):
            before = tuple(token.word for token in tokens if token.end + offset <= start)
            words = tuple(token.word for token in tokens if start <= token.start + offset < end)
            if words[:1] == ("the",):
                before, words = (*before, "the"), words[1:]
            if is_name_like(words, grounder):
                yield Stretch(Run(words, before, ()), 0, len(words))


def is_name_like(words: Words, grounder: Grounder) -> bool:
    """Whether words that English can parse may be a fixed name: "north dock", but not "nearest dock"."""
    if not 1 < len(words) <= LONGEST_PHRASE or words[-1] in closed_words() or any(map(str.isdigit, words)):
        return False
    if any(is_label(word, grounder) for word in words[: None if _JOINING.intersection(words) else -1]):
        return False
    grammatical = [word for word in words if word in closed_words() or is_known(word, grounder)]
    modifiers = [word for word in grammatical if word != words[-1]]
    return bool(modifiers) and all(w in _JOINING or colour_name(w) or is_a(w, "in names") for w in modifiers)


def _runs(phrase: Phrase, grounder: Grounder) -> Iterator[Run]:
    things = [thing for form in phrase.readings[0].forms for thing in things_in(form)]
    nouns = {part for thing in things for word in thing.words + thing.contents for part in word.split()}
    nouns |= {
        word
        for word in phrase.words
        if word[-1].isalnum() and word not in closed_words() and not english.is_function_word(word)
    }
    nouns |= {word for thing in things for r in thing.relations if r.said in grounder.senses for word in r.said.split()}
    words = _without_asides(phrase.words, nouns)
    inside = [_is_in_run(words, index, nouns, grounder) for index in range(len(words))]
    numbers_before = [sum(word.isdigit() for word in words[:index]) for index in range(len(words))]
    for (is_inside, _), group in groupby(range(len(words)), lambda index: (inside[index], numbers_before[index])):
        if is_inside:
            places = list(group)
            start, end = places[0], places[-1] + 1
            yield Run(words[start:end], words[:start], words[end:])


def _without_asides(said: Sequence[str], nouns: set[str]) -> Words:
    """The words, less quotation marks and the "number" of "slot number 5"."""
    words = [word for word in said if word != '"']
    around = zip(["", *words], words, [*words[1:], ""], strict=False)
    return tuple(w for last, w, next_ in around if not (w in _BEFORE_A_NUMBER and last in nouns and next_.isdigit()))


def _is_in_run(words: Words, index: int, nouns: set[str], grounder: Grounder) -> bool:
    word, following = words[index], "".join(words[index + 1 : index + 2])
    if word.isdigit():
        is_count = english.singular(following) != following
        return not is_count or word in nouns
    if len(word) == 1:
        return word.isalpha() and not english.is_function_word(word)
    if following.isdigit() and (word == "number" or is_general(word)):
        return True
    return word in nouns and (word not in closed_words() or is_label(word, grounder))


def _may_be_numbered(noun: str, grounder: Grounder) -> bool:
    """Where the world numbers its docks, "dock 9" is a dock that it lacks, and no name for another."""
    labels = grounder.scene.index.terms.get(english.singular(noun), ())
    return not any(label.source == "name" or any(map(str.isdigit, label.text)) for label in labels)


def _learned_end(run: Run, start: int, end: int, grounder: Grounder) -> int:
    """Where the longest learned phrase from `start` ends, or 0."""
    for stop in range(min(end, start + LONGEST_PHRASE), start, -1):
        phrase = " ".join(run.words[start:stop])
        if phrase in grounder.senses or senses_of(phrase, grounder.senses):
            return stop
    return 0


def _starts_another(run: Run, index: int, end: int, grounder: Grounder) -> bool:
    return is_known(run.words[index], grounder) or bool(_learned_end(run, index, end, grounder))
