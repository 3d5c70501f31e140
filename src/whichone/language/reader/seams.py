"""What the site's own words, and the small words of English, say about where an utterance may be cut."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from whichone.language.ccg.number_items import range_at
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.text.quantities import quantity_at, units_named
from whichone.language.text.spelling import letter_sounded
from whichone.language.text.tokens import Token

_LONGEST_NAME, _LONGEST_CODE = 4, 8
_OWNERS = ("my", "your", "our")


class Seams(NamedTuple):
    """One entry for each word."""

    is_joined: Sequence[bool]
    """Whether it goes on with a name or a number that the word before is in: the "4" of "dock 4"."""
    is_name: Sequence[bool]
    """Whether it is in a name of several words."""
    is_separator: Sequence[bool]
    """Whether it can part the members of a list."""
    is_small: Sequence[bool]
    """Whether it can say nothing by itself."""
    is_open: Sequence[bool]
    """Whether it needs more words after it, as "of" does."""
    is_end: Sequence[bool]
    """Whether it is a preposition that ends a description: "the room Ann is in"."""
    is_code: Sequence[bool]
    """Whether it is a number or a letter after a noun that the site numbers, or a comma after that."""

    @staticmethod
    def of(tokens: Sequence[Token], site: Vocabulary) -> "Seams":
        """The seams of an utterance."""
        words = [token.word for token in tokens]
        joined, named = [False] * len(words), [False] * len(words)
        for start, end in _names(words, site):
            joined[start + 1 : end], named[start:end] = [True] * (end - start - 1), [True] * (end - start)
        for start in (start for start, word in enumerate(words[1:]) if is_a(word, "counts") and not named[start]):
            if (quantity := quantity_at(tokens, start)) and not quantity.units:
                joined[start + 1 : quantity.end] = [True] * (quantity.end - start - 1)
        for end in (end for end, word in enumerate(words) if word == "half" and words[end - 2 : end] == ["and", "a"]):
            joined[end - 2 : end + 1] = [True] * 3
        for start in (start for start, token in enumerate(tokens) if token.number is not None and not named[start]):
            if (quantity := quantity_at(tokens, start)) and quantity.units and quantity.end > start + 2:
                joined[start + 1 : quantity.end] = [True] * (quantity.end - start - 1)
        for start, word in enumerate(words):
            if (found := range_at(tokens, start, site)) and (
                english.singular(word) != word or "to" not in words[start : found.end]
            ):
                joined[start + 1 : found.end] = [True] * (found.end - start - 1)
        for colon in (index for index, word in enumerate(words[1:-1], 1) if word == ":"):
            if (
                words[colon - 1].isdigit()
                and tokens[colon].end == tokens[colon + 1].start
                and words[colon + 1].isdigit()
            ):
                joined[colon : colon + 2] = True, True
        small = [is_a(word, "prepositions") or is_a(word, "small words") or not word[-1].isalnum() for word in words]
        separators = [is_a(word, "separators") or word == "," for word in words]
        ends = [is_stranded(words, index) for index in range(len(words))]
        is_open = [
            (is_a(word, "open ends") or word in _OWNERS) and not end for word, end in zip(words, ends, strict=True)
        ]
        codes = [False, *(english.singular(one) in site.numbered and _is_code(other) for one, other in pairwise(words))]
        codes = [
            own or (word == "," and codes[at - 1]) for at, (word, own) in enumerate(zip(words, codes, strict=True))
        ]
        return Seams(joined, named, separators, small, [*is_open[:-1], False], ends, codes)

    def between(self, start: int, end: int) -> "Seams":
        """Those of some of the words."""
        return Seams(*(each[start:end] for each in self))


def is_stranded(words: Sequence[str], at: int) -> bool:
    """Whether a preposition has a form of "be" just before it, and no noun phrase after it."""
    after = "".join(words[at + 1 : at + 2])
    is_last = not after.isalnum() or is_a(after, "prepositions") or is_a(after, "edges")
    return words[at] in ("in", "on", "at") and is_last and any(is_a(w, "equals") for w in words[max(at - 2, 0) : at])


def _is_code(word: str) -> bool:
    return word.isdigit() or word == "one" or (len(word) == 1 and word.isalpha()) or bool(letter_sounded(word))


def _names(words: Sequence[str], site: Vocabulary) -> Iterator[tuple[int, int]]:
    """The labels and the learned phrases, a person with a strange surname, and each of the site's nouns with the
    number or the code after it."""
    terms = ["1" if word == "one" else english.singular(word) for word in words]
    for start in (start for start, term in enumerate(terms) if term in site.words or site.senses):
        for end in range(start + 2, min(start + _LONGEST_NAME, len(words)) + 1):
            if (phrase := " ".join(terms[start:end])) in site.words or phrase in site.senses:
                yield start, end
        surname = "".join(words[start + 1 : start + 2])
        if surname.isalpha() and not (english.is_word(surname) or surname in site.words) and len(surname) > 3:
            yield from [(start, start + 2)] * (site.listings(words[start]) == {"person"})
        if words[start] in site.words and words[start].isalpha() and not english.is_function_word(words[start]):
            yield from ((start, end) for end in _code_ends(words, start + 1, site, words[start] in site.numbered))


def _code_ends(words: Sequence[str], start: int, site: Vocabulary, is_numbered: bool) -> Iterator[int]:
    """Where a code may end that the site has, or else a number that is no count, after a noun that it numbers."""
    parts: list[str] = []
    for end, word in enumerate(words[start : start + _LONGEST_CODE], start + 1):
        part = {"one": "1", "oh": "0"}.get(word) or (word if word.isdigit() else letter_sounded(word))
        part = part or word * (len(word) == 1 and word.isalpha() and word != "a")
        if not part:
            return
        parts[-1:] = [parts[-1] + part] if parts and parts[-1].isdigit() == part.isdigit() else [*parts[-1:], part]
        following = "".join(words[end : end + 1])
        is_count = following == "of" or english.singular(following) != following or bool(units_named(following))
        is_known = all(each in site.words for each in parts) or (is_numbered and end == start + 1)
        if is_known and parts[-1].isdigit() and not (is_count and end == start + 1):
            yield end
