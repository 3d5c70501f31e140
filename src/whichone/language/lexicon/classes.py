"""Small sets of words, from data/classes.txt."""

from functools import cache, lru_cache

from whichone.language.lexicon import english
from whichone.language.lexicon.tables import data_lines


@cache
def classes() -> dict[str, frozenset[str]]:
    """The sets by name."""
    found: dict[str, frozenset[str]] = {}
    for name, _, members in (line.partition(": ") for line in data_lines("classes.txt")):
        found[name] = found.get(name, frozenset()).union(members.split(", "))
    return found


@lru_cache(maxsize=8192)
def is_a(word: str, kind: str) -> bool:
    """Whether a word, in either number, is in one of the sets."""
    return word in classes()[kind] or english.singular(word) in classes()[kind]


def paired_with(word: str, kind: str) -> set[str]:
    """The other words of the pairs, such as "open/shut", that a word is in."""
    pairs = (each.split("/") for each in classes()[kind])
    return {pair[pair[0] == word] for pair in pairs if word in pair}


@lru_cache(maxsize=4096)
def plainer(word: str, name: str) -> str:
    """The second of the class's pair that starts with the word; or else the word."""
    return next((pair.partition("/")[2] for pair in classes()[name] if pair.startswith(f"{word}/")), word)
