"""Labellings that need no network: the clause is one of a skill's wordings, with its slots filled."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Words
from whichone.language.reader.labelling import Labelling, Range, RoleWords
from whichone.language.reader.pieces import SLOT, Card
from whichone.language.text.tokens import tokenize

_SCORE = -1.6
_LONGEST, _MOST = 30, 2


def as_worded(words: Sequence[str], card: Card) -> Iterator[Labelling]:
    """The ways in which the words, less courtesy at either end, are just one of the card's lines."""
    inner = [index for index, word in enumerate(words) if word[-1].isalnum() and not is_a(word, "edges")]
    names = [name for name, _ in card.roles]
    for line in card.says if 0 < len(inner) <= _LONGEST else ():
        fixed, slots = _parts(line)
        for ranges in islice(_slots(tuple(words[: inner[-1] + 1]), inner[0], fixed), _MOST) if fixed[0] else ():
            roles = [names.index(slot) for slot in slots]
            chances = [tuple(-5.0 * (index != role) for index in range(len(names))) for role in roles]
            stretches = tuple(RoleWords(*each[:2], False, each[2]) for each in zip(ranges, roles, chances, strict=True))
            ends = [0, *(index for each in ranges for index in each), len(words)]
            rest = tuple(each for each in zip(ends[::2], ends[1::2], strict=True) if each[0] < each[1])
            yield Labelling(_SCORE, stretches, (), rest)


@lru_cache(maxsize=8192)
def _parts(line: str) -> tuple[tuple[Words, ...], tuple[str, ...]]:
    """The words before, between and after a line's slots; and the slots."""
    parts = SLOT.split(line)
    fixed = (tuple(token.word for token in tokenize(part) if token.word[-1].isalnum()) for part in parts[::2])
    return tuple(fixed), tuple(parts[1::2])


def _slots(words: Words, start: int, fixed: Sequence[Words]) -> Iterator[tuple[Range, ...]]:
    first, *later = fixed
    if words[start : (after := start + len(first))] != first:
        return
    if not later:
        yield from [()] * (after == len(words))
    for end in range(after + 1, len(words) + 1) if later and (later[0] or len(later) == 1) else ():
        yield from (((after, end), *more) for more in _slots(words, end, later))
