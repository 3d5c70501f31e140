"""A sentence's words at one site, as lexical look-up sees them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from whichone.language import english
from whichone.language.categories import Rule
from whichone.language.colours import COLOUR_PHRASES
from whichone.language.forms import Span
from whichone.language.grammar import Phrase, grammar
from whichone.language.spelling import corrections
from whichone.language.tokens import Token
from whichone.language.vocabulary import Vocabulary


class Item(NamedTuple):
    """A lexical entry at its place among the tokens."""

    start: int
    end: int
    rule: Rule


class Sentence:
    """`typed` are its words as they came, and `words` the same with slips mended."""

    def __init__(self, text: str, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self.text, self.tokens, self.site = text, tokens, vocabulary
        self.typed = [token.word for token in tokens]
        self.words = [word if self.is_site_word(word) else self._meant(word) for word in self.typed]

    def _meant(self, word: str) -> str:
        """The grammar's word or the skill's verb that a word is a slip for, or else the word itself."""
        if word == "u" or (meant := _respelt(word)) != word:
            return "you" if word == "u" else meant
        is_slip = word.isalpha() and word not in self.site.verbs and not english.is_word(word)
        slips = corrections(word, self.site.verbs) if is_slip else ()
        return next((verb for verb, fit in slips if fit >= 0.35 or sorted(verb) == sorted(word)), word)

    def is_site_word(self, word: str) -> bool:
        """Whether the world's labels, or what has been learned, have this word."""
        return word in self.site.words or word in self.site.senses or english.singular(word) in self.site.words

    def is_verb(self, verb: str) -> bool:
        """Whether the grammar, a skill or a learned sense makes this a verb."""
        learned = self.site.senses.get(verb, ())
        return verb in grammar().verbs or verb in self.site.verbs or any(s.kind == "skill" for s in learned)

    def takes_text(self, start: int) -> bool:
        """Whether the word is a verb after which words are passed on as they are."""
        return self.words[start] in self.site.text_verbs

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
    nouns_too = ("AMT\\NUM", "N", "N/N", "VP", "WAY", "FIND", "S/NP", "(S", "((S")
    closed = {
        phrase[0]
        for phrase, entries in grammar().entries.items()
        if len(phrase) == 1
        and not all(e.category in nouns_too or e.category.startswith(nouns_too[-2:]) for e in entries)
    }
    return frozenset(
        closed - {"w", "square", "robot", "doctor", "professor"} | {"one", "ones", "others", "want", "need"}
    )


@cache
def colour_phrases() -> dict[str, list[Phrase]]:
    """The names of colours, by their first word."""
    by_first: dict[str, list[Phrase]] = {}
    for phrase in sorted(COLOUR_PHRASES):
        by_first.setdefault(phrase[0], []).append(tuple(phrase))
    return by_first


def constant(value: Any) -> Any:
    """The meaning of an item that has just this value."""
    return lambda *_: value


@cache
def _spellable() -> frozenset[str]:
    words = {word for phrase in grammar().entries for word in phrase if word.isalpha()}
    return frozenset(words.union(verb for verb in grammar().verbs if " " not in verb))


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The grammar's word that a non-word is a slip for, or else the word itself."""
    if english.is_word(word) or word in _spellable() or not word.isalpha():
        return word
    return next(
        (meant for meant, fit in corrections(word, _spellable()) if fit >= 0.35 or sorted(meant) == sorted(word)), word
    )
