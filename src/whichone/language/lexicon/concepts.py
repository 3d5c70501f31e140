"""What a noun or verb may mean, from WordNet and from the files of everyday words."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.language.lexicon.tables import data_lines, tables

_SIGNS = {" ~~ ": "close", " ~ ": "related", " ! ": "opposite"}


class Everyday:
    """One file of synonyms, kinds, near synonyms and opposites. Its concepts are negative numbers."""

    def __init__(self, name: str) -> None:
        self.groups: dict[str, list[int]] = {}
        """The groups of synonyms that each word is in. The first is its main sense."""
        self.kinds: dict[str, list[str]] = {}
        """What each word is directly a kind of."""
        self.relations: dict[int, dict[int, str]] = {}
        """For each group, the others that are "close", "related" or "opposite" to it."""
        self.members: dict[int, list[str]] = {}
        lines = list(data_lines(name))
        for line in lines:
            if " = " in line:
                self._add_group(line.split(" = "))
        for line in lines:
            if " = " not in line:
                self._add_relation(line)

    def _add_group(self, words: list[str]) -> None:
        group = -1 - len(self.members)
        self.members[group] = words
        for word in words:
            self.groups.setdefault(word, []).append(group)

    def _main_sense(self, word: str) -> int:
        if word not in self.groups:
            self._add_group([word])
        return self.groups[word][0]

    def _add_relation(self, line: str) -> None:
        if ": " in line:
            kind, _, members = line.partition(": ")
            self._main_sense(kind)
            for member in members.split(", "):
                sense = self._main_sense(member)
                for word in self.members[sense]:
                    if self._main_sense(word) == sense:
                        self.kinds.setdefault(word, []).append(kind)
            return
        sign = next(sign for sign in _SIGNS if sign in line)
        senses = {self._main_sense(word) for word in line.split(sign)}
        for sense in senses:
            self.relations.setdefault(sense, {}).update(dict.fromkeys(senses - {sense}, _SIGNS[sign]))


@cache
def everyday(part: str) -> Everyday:
    """The everyday words that are a "noun" or a "verb"."""
    return Everyday(f"everyday_{part}s.txt")


class Meaning(NamedTuple):
    """The concepts under which a word falls."""

    senses: dict[int, float]
    """The chance of each concept that the word itself names."""
    concepts: dict[int, tuple[float, int]]
    """For the senses and all that they are kinds of, the chance and the steps up from the word."""
    groups: frozenset[int]
    """The senses that are everyday ones."""


@lru_cache(maxsize=32768)
def meaning(phrase: str, part: str) -> Meaning:
    """What a noun in the singular, or a verb in its base form, may mean. Empty for an unknown phrase."""
    words = everyday(part)
    links = tables().taxonomy[part].links(tables().row(phrase))
    concepts = {concept: (min(1.0, percent / 100), steps) for concept, percent, steps in links}
    for kind in words.kinds.get(phrase, ()):
        main = words.groups[kind][0]
        for concept, (chance, steps) in meaning(kind, part).concepts.items():
            if concept < 0 and (steps or concept == main):
                concepts.setdefault(concept, (chance, steps + 1))
    groups = words.groups.get(phrase, ())
    concepts.update(dict.fromkeys(groups, (1.0, 0)))
    return Meaning(
        {concept: chance for concept, (chance, steps) in concepts.items() if not steps}, concepts, frozenset(groups)
    )


def synonyms(phrase: str, part: str) -> list[str]:
    """The everyday words for a phrase's main sense, itself included."""
    words = everyday(part)
    return words.members[words.groups[phrase][0]] if phrase in words.groups else [phrase]


def vector(phrase: str) -> NDArray[np.float32]:
    """(D,) a noun phrase's own vector, or a synonym's, or the sum of its words' with the later ones weighing more."""
    for text in (phrase, *synonyms(phrase, "noun")):
        if (own := tables().vector(text)) is not None:
            return own
    total = np.zeros(tables().dimensions, np.float32)
    for word in phrase.split():
        if (own := tables().vector(word)) is not None:
            total = 0.7 * total + own
    return total / (math.sqrt(total @ total) or 1.0)


def everyday_relation(said: Meaning, known: Meaning) -> str | None:
    """One of "synonym", "opposite", "broader", "close", "related" and "narrower", if the everyday nouns give one."""
    if not said.groups or not known.groups:
        return None
    if not said.groups.isdisjoint(known.groups):
        return "synonym"
    listed = {everyday("noun").relations.get(ours, {}).get(theirs) for ours in said.groups for theirs in known.groups}
    if not said.groups.isdisjoint(known.concepts):
        listed.add("broader")
    if not known.groups.isdisjoint(said.concepts):
        listed.add("narrower")
    return next((name for name in ("opposite", "broader", "close", "narrower", "related") if name in listed), None)
