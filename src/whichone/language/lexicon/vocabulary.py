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
    listings: Callable[[str], frozenset[str]] = lambda _: frozenset()
    """What the world has a word or a learned phrase as: a label of each kind of entity, or a "property"."""
    routines: Mapping[str, str] = field(default_factory=dict)
    """The words for each routine's tasks, by its name."""
    is_name: Callable[[Words], bool] = lambda _: False
    """Whether just these words are the name of a place or a thing."""
    is_given_name: Callable[[str], bool] = lambda _: False
    """Whether a word is in a person's name, or has been learned for a person."""
    has_own_s: Callable[[str], bool] = lambda _: False
    """Whether a label itself has this word with its final "s", as a name may."""
