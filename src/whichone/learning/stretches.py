"""The stretches of a wording that the world's own labels do not explain."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from whichone.grounding.grounder import Grounder
from whichone.grounding.learned import senses_of
from whichone.grounding.phrases import is_a
from whichone.language import english
from whichone.language.colours import colour_name
from whichone.language.forms import Event, Form, Relation, things_in
from whichone.language.grammar import Phrase, grammar
from whichone.language.parser import Clause, Utterance
from whichone.language.senses import LONGEST_PHRASE
from whichone.language.sentence import closed_words
from whichone.language.tokens import Token
from whichone.learning.patterns import pattern

DETERMINERS = frozenset({"the", "a", "an", "this", "that", "these", "those", "my", "your", "our", "any", "some", "all"})
_GENERAL = ("any object", "any person", "any place", "spot", "ground", "whole scene", "middle", "corner", "edge", "end")
_JOINING = frozenset({"of", "and"})
_BEFORE_A_NUMBER = frozenset({"number", "no", "nr"})


class Run(NamedTuple):
    """Nouns, names, adjectives and numbers in a row, with the words on either side."""

    words: Phrase
    before: Phrase
    after: Phrase


class Stretch(NamedTuple):
    """A part of a run that may be a phrase of the site's own."""

    run: Run
    start: int
    end: int

    @property
    def words(self) -> Phrase:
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


def runs_of(utterance: Utterance, grounder: Grounder) -> list[Run]:
    """The utterance's runs. One ends at a number: "slot 1 | carol"."""
    return [run for clause in utterance.clauses for run in _runs(clause, grounder)]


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


def names_of(utterance: Utterance, grounder: Grounder) -> Iterator[Stretch]:
    """Whole noun phrases that may be names though grammar words are in them: "the front desk", "hall of fame"."""
    for clause in utterance.clauses:
        for start, end in sorted({thing.span for form in clause.readings[0].forms for thing in things_in(form)}):
            before = tuple(token.word for token in clause.tokens if token.end <= start)
            words = tuple(token.word for token in clause.tokens if start <= token.start < end)
            if words[:1] == ("the",):
                before, words = (*before, "the"), words[1:]
            if is_name_like(words, grounder):
                yield Stretch(Run(words, before, ()), 0, len(words))


def is_name_like(words: Phrase, grounder: Grounder) -> bool:
    """Whether words that English can parse may be a fixed name: "north dock", but not "nearest dock"."""
    if not 1 < len(words) <= LONGEST_PHRASE or words[-1] in closed_words() or any(map(str.isdigit, words)):
        return False
    if any(is_label(word, grounder) for word in words[: None if _JOINING.intersection(words) else -1]):
        return False
    grammatical = [word for word in words if word in closed_words() or is_known(word, grounder)]
    modifiers = [word for word in grammatical if word != words[-1]]
    return bool(modifiers) and all(w in _JOINING or colour_name(w) or pattern("in names").match(w) for w in modifiers)


def verbs_of(utterance: Utterance, grounder: Grounder) -> Iterator[str]:
    """Each clause's verb with its particle, or else an unknown word that stands where a verb would."""
    for clause in utterance.clauses:
        events = [form for form in clause.readings[0].forms if isinstance(form, Event)]
        yield from (" ".join((event.verb, *event.particles[:1])) for event in events if event.verb and not event.mood)
        words = [token.word for token in clause.tokens if token.word.isalpha() and token.word != "please"]
        leads = not events and len(words) > 1 and words[1] in DETERMINERS
        if leads and words[0] not in closed_words() and not is_known(words[0], grounder):
            yield words[0]


def _runs(clause: Clause, grounder: Grounder) -> Iterator[Run]:
    reading = clause.readings[0]
    nouns = {word for form in reading.forms for thing in things_in(form) for word in thing.words + thing.contents}
    nouns |= {token.word for token in reading.skipped if token.word not in closed_words()}
    nouns |= {r.said for r in _relations(reading.forms) if r.said in grounder.senses}
    nouns |= {word for phrase in nouns for word in phrase.split()}
    words = _without_asides(clause.tokens, nouns)
    inside = [_is_in_run(words, index, nouns, grounder) for index in range(len(words))]
    numbers_before = [sum(word.isdigit() for word in words[:index]) for index in range(len(words))]
    for (is_inside, _), group in groupby(range(len(words)), lambda index: (inside[index], numbers_before[index])):
        if is_inside:
            places = list(group)
            start, end = places[0], places[-1] + 1
            yield Run(words[start:end], words[:start], words[end:])


def _relations(forms: Sequence[Form]) -> Iterator[Relation]:
    for form in forms:
        yield from form.relations if isinstance(form, Event) else ()
        yield from (relation for thing in things_in(form) for relation in thing.relations)


def _without_asides(tokens: Sequence[Token], nouns: set[str]) -> Phrase:
    """The words, less quotation marks and the "number" of "slot number 5"."""
    words = [token.word for token in tokens if token.word != '"']
    around = zip(["", *words], words, [*words[1:], ""], strict=False)
    return tuple(w for last, w, next_ in around if not (w in _BEFORE_A_NUMBER and last in nouns and next_.isdigit()))


def _is_in_run(words: Phrase, index: int, nouns: set[str], grounder: Grounder) -> bool:
    word, following = words[index], "".join(words[index + 1 : index + 2])
    if word.isdigit():
        is_count = english.singular(following) != following
        return not is_count or word in nouns
    if len(word) == 1:
        return word.isalpha() and word not in ("a", "i")
    if following.isdigit() and (word == "number" or is_general(word)):
        return True
    is_verb = word in grammar().verbs or any(e.category[:2] == "(S" for e in grammar().entries.get((word,), ()))
    if is_verb and not is_label(word, grounder) and DETERMINERS.isdisjoint(words[max(index - 2, 0) : index]):
        return False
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
