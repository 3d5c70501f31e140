"""Stands in for a site's world: which words of a line would be among its labels, and as what."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markup import Line, Site

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.reader.pieces import can_be_listed
from whichone.language.reader.signatures import fixed_words
from whichone.language.text.tokens import tokenize

_ENTITIES = ("object", "place", "person")
_UNLISTED, _AS_PROPERTY, _ALSO_ANOTHER, _NO_WORLD = 0.17, 0.1, 0.1, 0.06
"""How often a thing's word is not in the world, is there as an attribute, or is also a label of another kind; and how
often there is no world at all."""
_OTHER_NOUNS = 0.1, 0.7
"""The range of the share of the nouns that are in the world though they fill no role at the site."""


@lru_cache(maxsize=1 << 19)
def _terms(text: str) -> tuple[tuple[str, bool], ...]:
    """The words that may be labels, each with whether it comes before any landmark."""
    words = [token.word for token in tokenize(text)]
    ends = (i for i, word in enumerate(words) if i and (is_a(word, "prepositions") or is_a(word, "relatives")))
    end = next(ends, len(words))
    return tuple((english.singular(word), index < end) for index, word in enumerate(words) if can_be_listed(word))


def _uses(line: Line, site: Site) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each word for a thing, with the kinds that it may be."""
    for part in line.parts:
        for piece in part.pieces:
            roles = site.skills[part.skill].roles[piece.role.rstrip("+")] if piece.role else ()
            kinds = tuple(kind for kind in roles if kind in _ENTITIES)
            if piece.mark == "who":
                kinds = ("robot", "robot", "person") if " " in piece.text else ("person", "")
            elif piece.mark in ("thing", "is", "means", "avoid", "not", "x"):
                kinds = _ENTITIES
            elif piece.mark == "prop":
                kinds = ("property",)
            yield from ((term, kinds if is_own else _ENTITIES) for term, is_own in _terms(piece.text) if kinds)


class Gazetteer:
    """Draws worlds for the lines of `sites`."""

    def __init__(self, sites: Sequence[Site], seed: int) -> None:
        self._chance = random.Random(seed)
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        for site in sites:
            for term, kinds in (each for line in site.lines for each in _uses(line, site)):
                self._counts[term].update({kind: len(kinds) ** -3 for kind in kinds if kind in _ENTITIES})

    def draw(self, lines: Sequence[Line], site: Site, wordings: Sequence[str]) -> dict[str, frozenset[str]]:
        """What each word is listed as, in one world for all the lines."""
        if self._chance.random() < _NO_WORLD:
            return {}
        share, drawn = self._chance.uniform(*_OTHER_NOUNS), dict[str, frozenset[str]]()
        for term, kinds in (each for line in lines for each in _uses(line, site)):
            if term not in drawn:
                drawn[term] = self._kinds(term, kinds) if self._chance.random() > _UNLISTED else frozenset()
        for term, _ in (each for line in lines for each in _terms(line.text)):
            if term not in drawn:
                is_noun = self._counts[term].total() > 0.3 and english.parts_of_speech(term).get("verb", 0.0) < 0.8
                is_listed = is_noun and self._chance.random() < share
                drawn[term] = self._kinds(term, _ENTITIES) if is_listed else frozenset()
        own = {english.singular(word) for line in wordings for word in fixed_words(line) if can_be_listed(word)}
        return drawn | {term: drawn.get(term, frozenset()) | {"wording"} for term in own}

    def _kinds(self, term: str, allowed: tuple[str, ...]) -> frozenset[str]:
        parts = english.parts_of_speech(term)
        if parts.get("verb", 0.0) > 0.9 or parts.get("adv", 0.0) > 0.5 or term.endswith("est"):
            return frozenset({"property"} if term.endswith("ed") else ())
        if self._chance.random() < _AS_PROPERTY + 0.8 * parts.get("adj", 0.0):
            return frozenset({"property"})
        weights = [self._counts[term][kind] + 1e-3 if set(allowed) <= set(_ENTITIES) else 1.0 for kind in allowed]
        kinds = self._chance.choices(allowed, weights)
        if self._chance.random() < _ALSO_ANOTHER:
            kinds.append(self._chance.choice(("object", "place", "property")))
        return frozenset(filter(None, kinds))
