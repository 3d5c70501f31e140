"""What the site's own words, and the small words of English, say about where an utterance may be cut."""

from collections.abc import Sequence
from typing import NamedTuple

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.text.quantities import units_named

_LONGEST_NAME = 4


class Seams(NamedTuple):
    """One entry for each word."""

    is_joined: Sequence[bool]
    """Whether it goes on with a label that the word before is in: the "4" of "dock 4"."""
    is_separator: Sequence[bool]
    """Whether it can part the members of a list."""
    is_small: Sequence[bool]
    """Whether it can say nothing by itself."""

    @staticmethod
    def of(words: Sequence[str], site: Vocabulary) -> "Seams":
        """The seams of an utterance."""
        terms = ["1" if word == "one" else english.singular(word) for word in words]
        joined = [False] * len(words)
        for start in (start for start, term in enumerate(terms) if term in site.words or site.senses):
            for end in range(start + 2, min(start + _LONGEST_NAME, len(words)) + 1):
                if (phrase := " ".join(terms[start:end])) in site.words or phrase in site.senses:
                    joined[start + 1 : end] = [True] * (end - start - 1)
        for index in range(1, len(words)):
            following = "".join(words[index + 1 : index + 2])
            is_count = following == "of" or english.singular(following) != following or bool(units_named(following))
            is_named = words[index - 1] in site.words and words[index - 1].isalpha() and terms[index] in site.words
            joined[index] |= (
                terms[index].isdigit() and is_named and not is_count and not english.is_function_word(words[index - 1])
            )
        small = [is_a(word, "prepositions") or is_a(word, "small words") or not word[-1].isalnum() for word in words]
        return Seams(joined, [is_a(word, "separators") or word == "," for word in words], small)

    def between(self, start: int, end: int) -> "Seams":
        """Those of some of the words."""
        return Seams(*(each[start:end] for each in self))
