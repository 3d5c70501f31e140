"""A robot's skills as the reader knows them, and the few that a clause may be about."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, islice
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.language.lexicon.vocabulary import Words
from whichone.language.reader.network import SHARPNESS, EncodedCard, Table, encode_card
from whichone.language.reader.pieces import SLOT, Card
from whichone.language.text.tokens import tokenize

_LINES_A_CARD, _CARRYING = 3, 2
_SHORTEST_SLIP = 4
_SHORTLIST, _REACH = 5, 6.5
"""The most cards that are matched with a clause, and how far below the best one's logit they may be."""


class Signature(NamedTuple):
    """One skill."""

    card: Card
    places: frozenset[str] = frozenset()
    """The roles whose preposition is part of their meaning: "next to the drum"."""
    carries: bool = False
    """Whether it takes a thing somewhere, which people ask for in more ways than anything else."""
    kin: frozenset[str] = frozenset()
    """If it plainly goes, takes or carries, the other verbs for that."""

    @property
    def bare_role(self) -> str:
        """The role for which a description alone is an order, as with the line "{object}"; or ""."""
        return next((found[1] for line in self.card.says if (found := SLOT.fullmatch(line.strip(" .")))), "")


@lru_cache(maxsize=8192)
def fixed_words(line: str) -> Words:
    """A wording's own words, less its articles."""
    return plain(tuple(token.word for token in tokenize(SLOT.sub(" , ", line))))


def plain(words: Sequence[str]) -> Words:
    """The words that tell one wording from another."""
    return tuple(word for word in words if word[-1].isalnum() and word not in classes()["articles"])


class Catalogue:
    """The signatures of one robot, with their cards encoded."""

    def __init__(self, signatures: Sequence[Signature]) -> None:
        self.signatures = {signature.card.name: signature for signature in signatures}
        cards = [card for signature in signatures for card in _cards(signature.card)]
        self._names = [card.name for card in cards]
        self._encoded = [encode_card(card) for card in cards]
        self._keys = np.array([card.key for card in self._encoded])
        self.wordings: dict[Words, list[str]] = {}
        """The skills that have each wording."""
        for card in cards:
            for line in card.says:
                self.wordings.setdefault(fixed_words(line), []).append(card.name)
        self.by_lead: dict[str, list[Words]] = {}
        for words in filter(None, self.wordings):
            self.by_lead.setdefault(words[0], []).append(words)
        self.bare = [signature for signature in signatures if signature.bare_role]
        self._terms = {english.singular(word) for words in self.wordings for word in words}

    def listings(self, word: str) -> frozenset[str]:
        """ "Wording", if one has the word."""
        return frozenset(["wording"] * self.has_word(word))

    def has_word(self, word: str) -> bool:
        """Whether a wording has it, in either number."""
        return english.singular(word) in self._terms

    def wordings_like(self, words: Sequence[str]) -> list[Words]:
        """The longest wordings that start as the words do, and whose words they all have."""
        said = tuple(dropwhile(classes()["edges"].__contains__, plain(words)))
        found = [each for each in self.by_lead.get(said[0] if said else "", ()) if set(each) <= set(said)]
        return sorted(found, key=len, reverse=True)[:2]

    def literal(self, words: Sequence[str]) -> list[str]:
        """The skills that have those wordings."""
        return [name for each in self.wordings_like(words) for name in self.wordings[each][:_SHORTLIST]]

    def led_by(self, words: Sequence[str]) -> list[str]:
        """Some skills that have the first of the words as their verb."""
        lead = next((word for word in plain(words) if word not in classes()["edges"]), "")
        names = dict.fromkeys(
            name for each in self.by_lead.get(lead, ())[:_SHORTLIST] for name in self.wordings[each][:2]
        )
        return list(names) if len(self.by_lead.get(lead, ())) <= _SHORTLIST else []

    def verb_like(self, word: str) -> str:
        """The verb of a wording of which a word that English lacks is a slip; or else the word."""
        if len(word) < _SHORTEST_SLIP or word in self.by_lead or not word.isalpha() or english.is_word(word):
            return word
        found = process.extractOne(word, self.by_lead.keys(), scorer=OSA.distance, score_cutoff=1)
        return found[0] if found else word

    def shortlist(self, key: Table, also: Sequence[str] = (), only: bool = False) -> dict[str, EncodedCard]:
        """For each skill that is worth matching with a clause, and each of `also`, the card that is most like it."""
        logits = SHARPNESS * (self._keys @ key)
        order = np.argsort(-logits, kind="stable").tolist()
        likely = [] if only else [index for index in order[:_SHORTLIST] if logits[index] > logits[order[0]] - _REACH]
        wanted = [index for index in order if self._names[index] in also] if also else []
        if not only and not any(self.signatures[name].carries for name in also):
            wanted += list(islice((index for index in order if self.signatures[self._names[index]].carries), _CARRYING))
        return {self._names[index]: self._encoded[index] for index in reversed([*likely, *wanted])}


def _cards(card: Card) -> Iterator[Card]:
    return (card._replace(says=card.says[at : at + _LINES_A_CARD]) for at in range(0, len(card.says), _LINES_A_CARD))


@lru_cache(maxsize=64)
def catalogue(signatures: tuple[Signature, ...]) -> Catalogue:
    """The catalogue of some signatures, which is made once."""
    return Catalogue(signatures)
