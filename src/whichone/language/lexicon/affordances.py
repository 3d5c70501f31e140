"""What common sense says cannot be done to a kind of thing, by data/affordances.txt."""

from functools import cache, lru_cache

from whichone.language.lexicon import english
from whichone.language.lexicon.concepts import synonyms
from whichone.language.lexicon.tables import data_lines

_SURE, _POSSIBLE = 0.5, 0.2


@cache
def _rules() -> list[tuple[frozenset[str], tuple[str, ...], tuple[str, ...]]]:
    rows = ([tuple(part.strip().split(", ")) for part in line.split("|")] for line in data_lines("affordances.txt"))
    return [(frozenset(verbs), never, unless) for verbs, never, unless in rows]


@lru_cache(maxsize=4096)
def aptness(verbs: frozenset[str], nouns: tuple[str, ...]) -> float | None:
    """The chance that a thing is of a kind that the verbs are for. None if nothing is known of the verbs."""
    alike = verbs.union(*(synonyms(verb, "verb") for verb in verbs))
    kinds = [unless for own, _, unless in _rules() if not own.isdisjoint(alike)]
    return max((english.is_kind_of(noun, each) for each in kinds for noun in nouns), default=None)


@lru_cache(maxsize=4096)
def is_absurd(verbs: frozenset[str], nouns: tuple[str, ...]) -> bool:
    """Whether one of the verbs is not for a thing that has these nouns."""
    return any(
        any(noun in never or english.is_kind_of(noun, never) > _SURE for noun in nouns)
        and not any(english.is_kind_of(noun, unless) > _POSSIBLE for noun in nouns)
        for own, never, unless in _rules()
        if not own.isdisjoint(verbs)
    )
