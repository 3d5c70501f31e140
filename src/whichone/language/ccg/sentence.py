"""A sentence's words at one site, as lexical look-up sees them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from whichone.language.ccg.categories import Rule
from whichone.language.ccg.grammar import grammar
from whichone.language.lexicon import english
from whichone.language.lexicon.colours import COLOUR_PHRASES
from whichone.language.lexicon.vocabulary import Vocabulary, Words
from whichone.language.text.spelling import corrections
from whichone.language.text.tokens import Token
from whichone.meaning.forms import Span


class Leaf(NamedTuple):
    """A lexical entry at its place among the tokens."""

    start: int
    end: int
    rule: Rule


class Sentence:
    """`typed` are its words as they came, and `words` the same with slips mended."""

    def __init__(self, text: str, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self.text, self.tokens, self.site = text, tokens, vocabulary
        self.typed = [token.word for token in tokens]
        self.words = [word if self.is_site_word(word) else _respelt(word) for word in self.typed]

    def is_site_word(self, word: str) -> bool:
        """Whether the world's labels, or what has been learned, have this word."""
        return word in self.site.words or word in self.site.senses or english.singular(word) in self.site.words

    def span(self, start: int, end: int) -> Span:
        """Where the tokens are in the text."""
        return self.tokens[start].start, self.tokens[end - 1].end

    def phrases(self, start: int, longest: int) -> Iterator[tuple[int, str]]:
        """Each phrase that starts here, with its end."""
        for end in range(start + 1, min(start + longest, len(self.words)) + 1):
            yield end, " ".join(self.words[start:end])


@cache
def closed_words() -> frozenset[str]:
    """Words that are no nouns unless a site makes them so."""
    nouns_too = ("AMT\\NUM", "N", "N/N", "VP", "F/NP", "VIEW/NP", "VIEW/PP")
    closed = {
        phrase[0]
        for phrase, entries in grammar().entries.items()
        if len(phrase) == 1 and not all(e.category in nouns_too for e in entries)
    }
    return frozenset(closed - {"w", "square", "robot", "doctor", "professor"} | {"one", "ones", "others", "of"})


@cache
def colour_phrases() -> dict[str, list[Words]]:
    """The names of colours, by their first word."""
    by_first: dict[str, list[Words]] = {}
    for phrase in sorted(COLOUR_PHRASES):
        by_first.setdefault(phrase[0], []).append(tuple(phrase))
    return by_first


def constant(value: Any) -> Any:
    """The meaning of an item that has just this value."""
    return lambda *_: value


@cache
def _spellable() -> frozenset[str]:
    return frozenset(word for phrase in grammar().entries for word in phrase if word.isalpha())


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The grammar's word that a non-word is a slip for, or else the word itself."""
    if english.is_word(word) or word in _spellable() or not word.isalpha():
        return word
    return next(
        (meant for meant, fit in corrections(word, _spellable()) if fit >= 0.35 or sorted(meant) == sorted(word)), word
    )
