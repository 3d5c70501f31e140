"""Other ways to write what was heard, with phrases of the site that sound like it."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from jellyfish import metaphone
from rapidfuzz import process

from whichone.language.lexicon.classes import is_a
from whichone.language.text.quantities import units_named
from whichone.language.text.spelling import letter_sounded, number_sounded
from whichone.voice.recognition.vocabulary import NUMBER, SiteWords, is_content, is_yes_or_no, stems, words_of

_WORD = re.compile(r"[^\W_]+(?:'\w+)?")
_LONGEST_SPAN, _FOR_A_SPAN = 3, 3
_ALIKE, _IN_A_PAIR = 55, 15
"""The likeness out of 100 from which a phrase is tried, and what it gains if it makes more than one word fit."""
_NEAR_SOUNDS = str.maketrans("BDGVZJ0MEIOU", "PTKFSXTNAAAA")


class Repair(NamedTuple):
    """A phrase for a part of a text."""

    start: int
    end: int
    phrase: str

    def of(self, text: str) -> str:
        """The text with the phrase in place."""
        phrase = self.phrase if self.start else self.phrase[0].upper() + self.phrase[1:]
        return text[: self.start] + phrase + text[self.end :]


class SoundAlikes:
    """A site's phrases and words by their sound."""

    def __init__(self, vocabulary: SiteWords) -> None:
        self.vocabulary = vocabulary
        plain = [" ".join(w for w in _WORD.findall(each) if not re.search(r"\d", w)) for each in vocabulary.phrases]
        words = (word for phrase in plain for word in phrase.split() if is_content(word.lower()))
        self._texts = [text for text in dict.fromkeys((*plain, *words)) if len(text) > 1 and not _is_exact(text)]
        self._spellings, self._sounds = list(map(_spelling, self._texts)), list(map(_sound, self._texts))

    def repairs(self, text: str) -> list[Repair]:
        """Lost negations and numbers; then the phrases that bring it nearer to the site's words, most alike first."""
        words, fit = list(_WORD.finditer(text)), self.vocabulary.fit(text)
        spans = [
            (first.start(), last.end())
            for size in range(_LONGEST_SPAN)
            for first, last in zip(words, words[size:], strict=False)
            if _may_change(text[first.start() : last.end()])
        ]
        heard = [text[start:end] for start, end in spans]
        likeness = process.cdist(list(map(_spelling, heard)), self._spellings) / 2
        likeness += process.cdist(list(map(_sound, heard)), self._sounds) / 2
        found = dict.fromkeys((*_denials(words), *self._numbers(text, words)), math.inf)
        for span, row in zip(spans, likeness, strict=True):
            for column in np.argsort(-row, kind="stable")[:_FOR_A_SPAN]:
                repair = Repair(*span, self._texts[column])
                gain = self.vocabulary.fit(repair.of(text)) - fit if row[column] > _ALIKE - _IN_A_PAIR else 0
                if (
                    gain > 0
                    and not _stutters(repair.of(text), text)
                    and (score := row[column] + _IN_A_PAIR * (gain > 1)) > _ALIKE
                ):
                    found[repair] = score
        return _distinct(sorted(found, key=lambda each: -found[each]), text)

    def _numbers(self, text: str, words: list[re.Match[str]]) -> Iterator[Repair]:
        """For a word such as "to": before a unit, or between a noun that takes a number and a pause."""
        for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
            if number := number_sounded(word[0].lower()):
                is_last = not after or bool(text[word.end() : after.start()].strip())
                is_label = is_last and before and self.vocabulary.pairs_in(f"{before[0]} {number}")
                if is_label or (after and len(after[0]) > 2 and units_named(after[0].lower())):
                    yield Repair(*word.span(), str(number))


def _denials(words: list[re.Match[str]]) -> Iterator[Repair]:
    """The end of "isn't" is easily lost, and the beam then seldom has it."""
    for word in words:
        if is_a(word[0], "copulas") and len(words_of(denied := f"{word[0]}n't")) == 2:
            yield Repair(*word.span(), denied)


def _distinct(repairs: list[Repair], text: str) -> list[Repair]:
    first: dict[tuple[str, ...], Repair] = {}
    for each in repairs:
        first.setdefault(stems(each.of(text)), each)
    return list(first.values())


def _may_change(text: str) -> bool:
    return any(map(is_content, stems(text))) and not _is_exact(text)


def _stutters(mended: str, text: str) -> bool:
    """Whether a phrase was put in for only some of its words, so that one of them now stands twice."""
    after, before = (sum(one == other for one, other in pairwise(stems(each))) for each in (mended, text))
    return after > before


def _is_exact(text: str) -> bool:
    """Whether it has a number, a yes, a no or a letter of a code, which no likeness may overrule."""
    return bool(re.search(r"\b[B-HJ-Z]\b", text)) or any(
        word == NUMBER or is_yes_or_no(word) or letter_sounded(word) for word in stems(text)
    )


def _spelling(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


def _sound(text: str) -> str:
    """Its Metaphone, with no difference between voiced and voiceless."""
    return metaphone(text).replace(" ", "").translate(_NEAR_SOUNDS)
