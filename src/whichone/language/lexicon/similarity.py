"""Which of a site's labels a phrase may mean."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from whichone.language.lexicon.english import is_physical
from whichone.language.lexicon.nouns import Noun, noun, sense_fit
from whichone.language.text.spelling import LEAST_FIT, sound_fit, sound_keys, spelled_like, typo_fit

_NUMBER = re.compile(r"(?<!\S)(?:\S*\d\S*|\w(?=$| \d))")
"""A word with a digit, or a letter that serves as a number does: "ward b", "b 12"."""
_LONGEST_PHRASE = 80
_TYPO_NAMING_A_THING = 0.15
"""What is kept of a slip's fit where the word typed is the name of some other thing: "cable" for a table."""
_LEAST_COSINE = 0.4
_NEAREST = 12
"""How many labels are weighed for their vectors alone."""


class Match(NamedTuple):
    """A label that a phrase may mean."""

    label: str
    fit: float
    """The chance that the speaker would accept a thing with the label, where nothing matches exactly."""
    how: str
    """One of "synonym", "broader" (the phrase is the wider term), "narrower", "related", "typo" and "sound"."""


class _Phrase(NamedTuple):
    """A phrase or label with its numbers set apart, as they must agree exactly."""

    words: str
    numbers: tuple[str, ...]
    noun: Noun
    sounds: frozenset[str]


@lru_cache(maxsize=32768)
def _phrase(text: str) -> _Phrase:
    words = " ".join(_NUMBER.sub("", text).split())
    numbers = tuple(_NUMBER.findall(text))
    return _Phrase(words, numbers, noun(words), sound_keys(words))


class _Index:
    """Labels with the same numbers, by meaning, sound and spelling."""

    def __init__(self, labels: list[str]) -> None:
        self._labels = labels
        phrases = [_phrase(label) for label in labels]
        self._vectors = np.array([phrase.noun.word.vector for phrase in phrases])
        self._filed: dict[int | str, list[str]] = defaultdict(list)
        for label, phrase in zip(labels, phrases, strict=True):
            for key in (*phrase.noun.filed_under, *phrase.sounds):
                self._filed[key].append(label)

    def candidates(self, text: str) -> set[str]:
        """The labels that are worth comparing with a phrase."""
        said = _phrase(text)
        cosines = self._vectors @ said.noun.word.vector
        near = np.flatnonzero(cosines > _LEAST_COSINE)
        nearest = near[np.argsort(-cosines[near], kind="stable")[:_NEAREST]]
        filed = (self._filed.get(key, ()) for key in (*said.noun.sought_under, *said.sounds))
        return {self._labels[place] for place in nearest.tolist()}.union(spelled_like(text, self._labels), *filed)


class LabelMatcher:
    """The labels of one scene: lower-case words and phrases with their heads in the singular."""

    def __init__(self, labels: Iterable[str]) -> None:
        by_numbers = defaultdict(list)
        for label in sorted(filter(_matchable, set(labels))):
            by_numbers[_phrase(label).numbers].append(label)
        self._indexes = {numbers: _Index(alike) for numbers, alike in by_numbers.items()}

    def match(self, phrase: str) -> tuple[Match, ...]:
        """The labels, other than the phrase itself, that it may mean, best first."""
        if not _matchable(phrase) or (index := self._indexes.get(_phrase(phrase).numbers)) is None:
            return ()
        found = (_match(phrase, label) for label in index.candidates(phrase) - {phrase})
        return tuple(sorted(filter(None, found), key=lambda match: (-match.fit, match.label)))


def _matchable(text: str) -> bool:
    return len(text) <= _LONGEST_PHRASE and bool(_phrase(text).words)


@lru_cache(maxsize=65536)
def _match(phrase: str, label: str) -> Match | None:
    said, known = _phrase(phrase), _phrase(label)
    fit, how = sense_fit(said.words, known.words)
    if not said.sounds.isdisjoint(known.sounds):
        fit, how = max((fit, how), (sound_fit(said.words, known.words), "sound"))
    if typo := typo_fit(said.words, known.words):
        names_a_thing = said.noun.word.meaning.senses and is_physical(said.words) > 0.5
        fit, how = max((fit, how), (typo * (_TYPO_NAMING_A_THING if names_a_thing else 1), "typo"))
    return Match(label, round(fit, 3), how) if fit >= LEAST_FIT else None
