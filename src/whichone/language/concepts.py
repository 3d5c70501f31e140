"""What a noun or verb may mean, from WordNet and from the files of everyday words."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from whichone.language.tables import data_lines, tables


class Everyday:
    """One file of synonyms, kinds, near synonyms and opposites. Its concepts are negative numbers."""

    def __init__(self, name: str) -> None:
        self.groups: dict[str, list[int]] = {}
        """The groups of synonyms that each word is in. The first is its main sense."""
        self.kinds: dict[str, list[str]] = {}
        """What each word is directly a kind of."""
        self.near: dict[int, set[int]] = defaultdict(set)
        self.opposite: dict[int, set[int]] = defaultdict(set)
        self._members: dict[int, list[str]] = {}
        lines = list(data_lines(name))
        for line in lines:
            if " = " in line:
                self._add_group(line.split(" = "))
        for line in lines:
            if " = " not in line:
                self._add_relation(line)

    def _add_group(self, words: list[str]) -> None:
        group = -1 - len(self._members)
        self._members[group] = words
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
                for word in self._members[self._main_sense(member)]:
                    self.kinds.setdefault(word, []).append(kind)
            return
        sign, related = (" ~ ", self.near) if " ~ " in line else (" ! ", self.opposite)
        senses = {self._main_sense(word) for word in line.split(sign)}
        for sense in senses:
            related[sense] |= senses - {sense}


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
    concepts.update(dict.fromkeys(words.groups.get(phrase, ()), (1.0, 0)))
    return Meaning({concept: chance for concept, (chance, steps) in concepts.items() if not steps}, concepts)


class Kinship(NamedTuple):
    """The chances that one word stands to another in each way, by one source."""

    same: float = 0.0
    broader: float = 0.0
    narrower: float = 0.0
    sibling: float = 0.0


def wordnet_kinship(said: Meaning, known: Meaning) -> Kinship:
    """How the word said stands to the known one in WordNet. Longer ways round count for less."""
    same = broader = narrower = sibling = 0.0
    for concept in sorted(said.concepts.keys() & known.concepts.keys()):
        if concept < 0:
            continue
        (said_chance, up), (known_chance, down) = said.concepts[concept], known.concepts[concept]
        chance = said_chance * known_chance
        if up == down == 0:
            same += chance
        elif up == 0:
            broader = max(broader, chance * 0.9 ** (down - 1))
        elif down == 0:
            narrower = max(narrower, chance * 0.6 ** (up - 1))
        else:
            sibling = max(sibling, chance * 0.5 ** (up + down - 2))
    return Kinship(min(1.0, same), broader, narrower, sibling)


def everyday_relation(said: Meaning, known: Meaning, part: str) -> str | None:
    """One of "synonym", "opposite", "broader", "narrower" and "related", if the everyday words give one."""
    words = everyday(part)
    ours = {sense for sense in said.senses if sense < 0}
    if not ours:
        return None
    if not ours.isdisjoint(known.senses):
        return "synonym"
    if any(not words.opposite[s].isdisjoint(known.senses) for s in ours if s in words.opposite):
        return "opposite"
    if not ours.isdisjoint(known.concepts):
        return "broader"
    if any(not words.near[s].isdisjoint(known.senses) for s in ours if s in words.near):
        return "related"
    return "narrower" if any(sense < 0 and sense in said.concepts for sense in known.senses) else None
