"""What a site's learned senses add to the factors on words."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import islice, pairwise

import numpy as np

from whichone.grounding.inference.scores import Rows
from whichone.grounding.reference.index import label_words
from whichone.grounding.space.scene import SMALL, Scene
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.meaning.senses import Sense, Senses
from whichone.world import KINDS

NAMING_KINDS = ("entity", "tag", "attribute")
_LEAST = 1e-4
_BY_ANALOGY = 0.9


def senses_of(phrase: str, senses: Senses) -> list[Sense]:
    """The senses in which a phrase, in either number, names or describes things."""
    if not senses:
        return []
    found = senses.get(phrase) or senses.get(" ".join(map(english.singular, phrase.split())), ())
    own = [sense for sense in found if sense.kind in NAMING_KINDS]
    noun, _, number = phrase.rpartition(" ")
    is_numbered = number.isdigit() and (not noun or noun in _numbered_nouns())
    return _by_analogy(own, [f"{n} {number}" for n in _numbered_nouns() if n != noun], senses) if is_numbered else own


def _by_analogy(own: list[Sense], alike: Sequence[str], senses: Senses) -> list[Sense]:
    """What is "slot 5" is probably "item 5" and "5" too. Each like phrase is one more witness, if not a sure one."""
    doubts = {(sense.kind, sense.value): 1 - sense.belief for sense in own}
    for sense in (sense for phrase in alike for sense in senses.get(phrase, ()) if sense.kind in NAMING_KINDS):
        if not own or (sense.kind, sense.value) in doubts:
            key = sense.kind, sense.value
            doubts[key] = doubts.get(key, 1.0) * (1 - _BY_ANALOGY * sense.belief)
    total = max(sum(1 - doubt for doubt in doubts.values()), 1.0)
    return [Sense(kind, value, (1 - doubt) / total) for (kind, value), doubt in doubts.items()]


@cache
def _numbered_nouns() -> tuple[str, ...]:
    return tuple(sorted({"number", *classes()["any object"], *classes()["spot"]}))


def senses_within(word: str, words: Sequence[str], senses: Senses) -> list[Sense]:
    """The senses of a word, or else those of the whole phrase that it is in."""
    return senses_of(word, senses) or senses_of(" ".join(words), senses)


def is_in_learned_name(word: str, words: Sequence[str], senses: Senses) -> bool:
    """Whether a word makes a learned phrase with its neighbour, as a colour does in "Bob Brown"."""
    return any(word in pair and " ".join(pair) in senses for pair in pairwise(words))


def doubt_of(senses: Sequence[Sense]) -> float:
    """The chance that a phrase means none of its senses."""
    return max(1 - sum(sense.belief for sense in senses), _LEAST)


def log_odds(senses: Sequence[Sense]) -> float:
    """The log odds that a phrase means one of its senses."""
    doubt = doubt_of(senses)
    return math.log(max(1 - doubt, _LEAST) / doubt)


def term_of(label: str) -> str:
    """A label as the index files it."""
    return " ".join(map(english.singular, label_words(label)))


def extension(sense: Sense, scene: Scene) -> Rows:
    """The entities that a sense fits. There are none for a relation or a skill."""
    if sense.kind == "entity" and (row := scene.world.row.get(sense.value)) is not None:
        return np.array([row], np.intp)
    return scene.index.tagged(term_of(sense.value)) if sense.kind in ("tag", "attribute") else np.empty(0, np.intp)


def listings_of(scene: Scene, senses: Senses, phrase: str) -> frozenset[str]:
    """What the world has a word as, by its own labels or through what the word has been learned to mean."""
    found = scene.listings(english.singular(phrase))
    for sense in senses_of(phrase, senses)[:1]:
        kinds = {(*KINDS, "robot")[kind] for kind in scene.kinds[extension(sense, scene)[:1]].tolist()}
        found |= {"property"} if sense.kind == "attribute" else kinds
    return found


def is_given_name(scene: Scene, senses: Senses, word: str) -> bool:
    """Whether a word is in the name of a person and in no tag, or has been learned for a person."""
    sources = {label.source for label in islice(scene.index.terms.get(english.singular(word), ()), SMALL)}
    return (
        ("name" in sources or word in senses) and "tag" not in sources and "person" in listings_of(scene, senses, word)
    )
