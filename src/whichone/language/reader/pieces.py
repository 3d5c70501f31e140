"""Words and skills as the encoder takes them: rows of its vocabulary of word pieces."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.language.lexicon import english
from whichone.language.text.tokens import Token, tokenize

DATA = Path(__file__).parent / "data"
KINDS = ("object", "place", "person", "number", "distance", "angle", "duration", "text", "choice")
"""The kinds of role that the encoder tells apart."""
LISTINGS = ("object", "place", "person", "robot", "property", "wording")
"""What a site may have a word as: a label of an entity of some kind, an attribute, or a word of a skill."""
COLUMNS = len(KINDS) + len(LISTINGS)
MOST_PIECES = 512
SLOT = re.compile(r"\{(\w+)\}")

_MOST_IN_WORD = 5
_MOST_IN_CARD = 160
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third"}

Ids = NDArray[np.int64]


class Card(NamedTuple):
    """A skill as it is shown to the encoder."""

    name: str
    says: tuple[str, ...]
    roles: tuple[tuple[str, frozenset[str]], ...]
    """Each role's name, and which of `KINDS` it takes."""


class Pieces(NamedTuple):
    """The encoder's input, of P pieces."""

    ids: Ids
    """(P,)"""
    kinds: NDArray[np.float32]
    """(P, COLUMNS) for the pieces of a role's name, what the role takes; and for those of a word, its listings."""
    places: Ids
    """The first piece of each word of an utterance, or of each role of a card."""


@cache
def _rows() -> Mapping[str, int]:
    return {piece: row for row, piece in enumerate((DATA / "pieces.txt").read_text(encoding="utf-8").splitlines())}


@lru_cache(maxsize=32768)
def _split(word: str) -> tuple[int, ...]:
    """WordPiece: the longest known beginning, and so on."""
    rows, found, start = _rows(), list[int](), 0
    while start < len(word) and len(found) < _MOST_IN_WORD:
        prefix = "##" * bool(start)
        end = next((end for end in range(min(len(word), start + 18), start, -1) if prefix + word[start:end] in rows), 0)
        if not end:
            return (rows["[UNK]"],)
        found.append(rows[prefix + word[start:end]])
        start = end
    return tuple(found)


def words_of(tokens: Sequence[Token]) -> list[str]:
    """The words that the encoder is given for some tokens."""
    return [_ORDINALS.get(token.word, token.word) for token in tokens]


@lru_cache(maxsize=32768)
def can_be_listed(word: str) -> bool:
    """Whether it tells anything that a site has the word among its own."""
    return len(word) > 1 and word.isalpha() and not english.is_function_word(word)


@cache
def _columns(listings: frozenset[str]) -> NDArray[np.float32]:
    return np.array([0] * len(KINDS) + [each in listings for each in LISTINGS], np.float32)


def of_words(words: Sequence[str], listings: Sequence[frozenset[str]] = ()) -> Pieces:
    """An utterance, and what the site has each word as. A word may have a space in it, where it stands for another."""
    ids, places = [_rows()["[CLS]"]], []
    for word in words:
        places.append(len(ids))
        ids += [row for part in word.split() for row in _split(part)]
    ids.append(_rows()["[SEP]"])
    table = np.zeros((len(ids), COLUMNS), np.float32)
    for start, end, own in zip(places, [*places[1:], -1], listings, strict=False):
        if own:
            table[start:end] = _columns(own)
    return Pieces(np.array(ids, np.int64), table, np.array(places, np.int64))


def of_card(card: Card) -> Pieces:
    """A skill: its name, its wordings, and then the roles that no wording has."""
    rows, kinds = _rows(), dict(card.roles)
    ids, slots = [rows["[CLS]"], *_spoken(card.name)], list[tuple[str, int, int]]()

    def add_slot(role: str) -> None:
        start = len(ids)
        ids.extend(_spoken(role)[:_MOST_IN_WORD] or (rows["[UNK]"],))
        slots.append((role, start, len(ids)))

    for line in card.says:
        ids.append(rows["[SEP]"])
        for index, part in enumerate(SLOT.split(line)):
            if index % 2 and part in kinds and len(ids) < _MOST_IN_CARD:
                add_slot(part)
            else:
                ids.extend(_spoken(part)[: max(_MOST_IN_CARD - len(ids), 0)])
    for role in [role for role in kinds if all(role != slot[0] for slot in slots)]:
        ids.append(rows[";"])
        add_slot(role)
    table = np.zeros((len(ids), COLUMNS), np.float32)
    for role, start, end in slots:
        table[start:end, : len(KINDS)] = [kind in kinds[role] for kind in KINDS]
    first = {role: start for role, start, _ in reversed(slots)}
    return Pieces(np.array(ids, np.int64), table, np.array([first[role] for role in kinds], np.int64))


@lru_cache(maxsize=32768)
def _spoken(text: str) -> tuple[int, ...]:
    words = words_of(tokenize(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))
    return tuple(row for word in words for row in _split(word))
