"""What a site's own words have been found to mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

SenseKind = Literal["entity", "tag", "attribute", "relation", "skill", "routine"]


@dataclass(frozen=True)
class Sense:
    """One meaning of a learned phrase."""

    kind: SenseKind
    value: str
    """An entity's id, a tag, an attribute's value, a relation's name, a skill's name or the words of a routine."""
    belief: float
    """The chance, from 0 to 1, that the phrase is meant this way. One definition or two dialogs give 0.99 or more."""
    frame: str = ""
    """For a skill, the wording with its roles, as in a `says` line: "lug {object} over to {destination}"."""


Senses = Mapping[str, tuple[Sense, ...]]
"""Learned phrases, each as its tokens' `word`s joined by single spaces, and their senses, likeliest first."""

LONGEST_PHRASE = 5
"""The most words in a learned phrase."""
