"""A site's words, and how far a text is made of them. Which numbers exist, and what is where, play no part."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.tokens import tokenize

NUMBER = "0"


class SiteWords:
    """The words of some hints, in lower case and in the singular."""

    def __init__(self, hints: Sequence[str] = ()) -> None:
        self.phrases = [hint for hint in hints if not hint.endswith(".")]
        stemmed = [stems(phrase) for phrase in self.phrases]
        self.words = {word for words in stemmed for word in words if is_content(word) and not is_yes_or_no(word)}
        written = {word for phrase in self.phrases for word in re.findall(r"\w+", phrase)}
        self.names = {
            stem for word in written if word.istitle() and word.lower() not in written for stem in stems(word)
        }
        self._pairs = {pair for words in stemmed for pair in pairwise(words) if pair[0] in self.words}

    def pairs_in(self, text: str) -> set[tuple[str, str]]:
        """Its neighbours that are neighbours in a phrase. One number is as good as another."""
        return self._pairs.intersection(pairwise(stems(text)))

    def words_in(self, text: str) -> set[str]:
        """Its words that are the site's."""
        return self.words.intersection(stems(text))

    def fit(self, text: str) -> int:
        """How many of the site's words and pairs it has."""
        return len(self.words_in(text)) + len(self.pairs_in(text))


def words_of(text: str) -> list[str]:
    """In lower case, with numbers in digits and no punctuation."""
    return [token.word for token in tokenize(text) if token.word[-1].isalnum()]


@lru_cache(maxsize=4096)
def stems(text: str) -> tuple[str, ...]:
    """Its words in the singular, with `NUMBER` for each number."""
    words = (word for word in words_of(text) if word != "'s")
    return tuple(NUMBER if word == "one" or word[-1].isdigit() else english.singular(word) for word in words)


def is_content(stem: str) -> bool:
    """Whether it is more than a letter, a number or a word of the grammar."""
    return len(stem) > 1 and not english.is_function_word(stem)


def is_yes_or_no(word: str) -> bool:
    """Whether it consents, refuses or denies."""
    return is_a(word, "yes") or is_a(word, "no") or is_a(word, "denying")
