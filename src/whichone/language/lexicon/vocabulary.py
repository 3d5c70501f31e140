"""What the reader and the parser are told about a site."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from whichone.meaning.senses import Senses

Words = tuple[str, ...]


@dataclass(frozen=True)
class Vocabulary:
    """A site's own words: its world's labels, and what has been learned there."""

    words: Collection[str] = frozenset()
    """Every label and each of its words, nouns in the singular."""
    phrases: Mapping[str, Collection[Words]] = field(default_factory=dict)
    """Labels that have a word of the grammar in them ("stop sign", "top drawer"), by their first word."""
    senses: Senses = field(default_factory=dict)
    robots: Collection[str] = frozenset()
    """The one-word names of its robots."""
    measures: Collection[str] = frozenset()
    """The words in the keys of its numeric attributes."""
    numbered: Collection[str] = frozenset()
    """The nouns that a number or a letter follows in some label."""
    is_lifeless: Callable[[str], bool] = frozenset[str]().__contains__
    """Whether a word is for things or places, and for no person or robot."""
