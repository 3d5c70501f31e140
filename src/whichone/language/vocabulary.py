"""What the parser is told about a site."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from whichone.language.senses import Senses

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Vocabulary:
    """A site's own words: its world's labels, its skills' verbs and what has been learned there."""

    words: Collection[str] = frozenset()
    """Every word of every label, nouns in the singular."""
    phrases: Mapping[str, Collection[Phrase]] = field(default_factory=dict)
    """Labels that have a word of the grammar in them ("stop sign", "top drawer"), by their first word."""
    verbs: frozenset[str] = frozenset()
    """The skills' verbs, each with its particle if it has one."""
    text_verbs: Collection[str] = frozenset()
    """Verbs after which words are to be passed on as they are."""
    senses: Senses = field(default_factory=dict)
    text_markers: Collection[str] = frozenset()
    """Words that introduce such a text and are no part of it."""
    tails: Collection[Phrase] = frozenset()
    """The skills' fixed words that follow a role. They go with the verb, as a particle does."""
