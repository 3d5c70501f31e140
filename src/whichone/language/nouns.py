"""How well one noun phrase can stand for another, by meaning."""

import json
import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.language.concepts import Meaning, everyday, everyday_relation, meaning, wordnet_kinship
from whichone.language.english import is_container, is_word
from whichone.language.spelling import sound_keys
from whichone.language.tables import DATA, tables

Fit = tuple[float, str]
"""A chance, and the relation that explains it."""

_NO_FIT = (0.0, "related")
_EVERYDAY_FITS = {"synonym": 0.95, "broader": 0.9, "related": 0.5, "narrower": 0.45, "opposite": 0.0}
_UNSAID_MODIFIER = 0.92
"""What is kept of a fit where the label says more than the phrase: "chair" for an office chair."""
_UNMET_MODIFIER = 0.55
"""And where the phrase says more than the label: "office chair" for a chair."""
_OTHER_MODIFIER = 0.08
"""And where they say different things: "kitchen chair" for an office chair."""
_IDIOM = 0.15
"""And where a compound is known not to be a kind of its head: "dog" for a hot dog."""
_MEASURES = frozenset("pair piece set stack pile bunch slice sheet roll bar loaf bale bundle".split())


class Noun(NamedTuple):
    """A phrase, ready to be compared."""

    text: str
    whole: str
    """The spacing under which it is known: "teaspoon" for "tea spoon"."""
    meaning: Meaning
    heads: tuple[tuple[str, str], ...]
    """The ways to split it into modifiers and a head."""
    numbers: tuple[str, ...]
    vector: NDArray[np.float32]
    """(D,) of unit length, or zero for an unknown word."""
    filed_under: tuple[int | str, ...]
    sought_under: tuple[int | str, ...]
    """As a phrase, it is worth comparing with the labels that are filed under one of these."""


@cache
def _everyday_spacings() -> dict[str, str]:
    return {phrase.replace(" ", ""): phrase for phrase in everyday("noun").groups}


def _known_spacing(phrase: str) -> str:
    joined = phrase.replace(" ", "")
    if joined in _everyday_spacings():
        return _everyday_spacings()[joined]
    if meaning(phrase, "noun").senses:
        return phrase
    return joined if meaning(joined, "noun").senses else phrase


def _heads(phrase: str) -> list[tuple[str, str]]:
    """The head is last, or before "of". A bag of chips is also chips."""
    holder, of, contents = phrase.partition(" of ")
    if of:
        holds = holder.rpartition(" ")[2] in _MEASURES or is_container(holder) > 0.5
        inner = [("", contents), *_heads(contents)] if holds else []
        return [(contents, holder), *inner]
    words = phrase.partition(" with ")[0].split()
    cuts = range(max(" with " not in phrase, len(words) - 2), len(words))
    return [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in cuts]


def _vector(phrase: str) -> NDArray[np.float32]:
    own = tables().vector(tables().row(phrase))
    if own is not None:
        return own
    total = np.zeros(tables().dimensions, np.float32)
    for word in phrase.split():
        if (vector := tables().vector(tables().row(word))) is not None:
            total = 0.7 * total + vector
    return total / (math.sqrt(total @ total) or 1.0)


@lru_cache(maxsize=32768)
def noun(phrase: str) -> Noun:
    """Look up a phrase whose head is in the singular."""
    words = phrase.split()
    whole = _known_spacing(phrase)
    heads = _heads(" ".join(word for word in words if not word[0].isdigit())) if len(words) > 1 else []
    numbers = tuple(word for word in words if not word.isalpha())
    if numbers:
        heads.append(("", " ".join(word for word in words if word.isalpha())))
    heads = [(modifiers, head) for modifiers, head in heads if head and head != phrase]
    own = meaning(whole, "noun")
    filed: set[int | str] = {phrase.replace(" ", ""), *(f"/{key}" for key in sound_keys(phrase))}
    sought = set(filed)
    # A label is filed under all that it is, and under the complement of what it names.
    filed.update(own.concepts, (f"={sense}" for sense in own.senses))
    sought.update(own.senses, (f"={concept}" for concept, (_, up) in own.concepts.items() if 0 < up < 4))
    near = everyday("noun").near
    sought.update(f"={other}" for sense in own.senses for other in near.get(sense, ()))
    for _, head in heads:
        filed.update(noun(head).filed_under)
        sought.update(noun(head).sought_under)
    return Noun(phrase, whole, own, tuple(heads), numbers, _vector(whole), tuple(filed), tuple(sought))


@lru_cache(maxsize=65536)
def sense_fit(phrase: str, label: str) -> Fit:
    """The chance that someone who says the phrase would accept a thing with the label."""
    if phrase == label:
        return 1.0, "synonym"
    said, known = noun(phrase), noun(label)
    if phrase.replace(" ", "") == label.replace(" ", ""):
        return 0.98, "synonym"
    if relation := everyday_relation(said.meaning, known.meaning, "noun"):
        return _EVERYDAY_FITS[relation], relation
    return max([_estimated_fit(said, known), *_fits_by_head(said, known)])


def _fits_by_head(said: Noun, known: Noun) -> list[Fit]:
    fits = []
    for _, head in known.heads:
        fit, how = sense_fit(said.text, head) if not said.heads else _whole_fit(said, noun(head))
        fits.append((fit * _UNSAID_MODIFIER * _literal(known, head), "broader" if how == "synonym" else how))
    for modifiers, head in said.heads:
        literal = _literal(said, head)
        fit, how = _whole_fit(noun(head), known)
        kept = _UNMET_MODIFIER if modifiers else _UNSAID_MODIFIER
        kept *= _OTHER_MODIFIER if known.heads and modifiers and head != known.text else 1
        fits.append((fit * kept * literal, "narrower" if how == "synonym" else "related"))
        for known_modifiers, known_head in known.heads:
            fit, how = sense_fit(head, known_head)
            agreement, how_modified = _modifier_fit(modifiers, known_modifiers)
            fits.append((fit * agreement * literal, how_modified if how == "synonym" else how))
    return fits


def _whole_fit(said: Noun, known: Noun) -> Fit:
    """The fit of two phrases, neither taken apart."""
    if said.whole == known.whole:
        return 1.0, "synonym"
    relation = everyday_relation(said.meaning, known.meaning, "noun")
    return (_EVERYDAY_FITS[relation], relation) if relation else _estimated_fit(said, known)


def _modifier_fit(said: str, known: str) -> Fit:
    if set(said.split()) <= set(known.split()):
        return 0.97, "synonym" if said == known else "broader"
    if set(said.split()) >= set(known.split()):
        return _UNMET_MODIFIER, "narrower"
    ours, theirs = noun(said), noun(known)
    opposed = everyday_relation(ours.meaning, theirs.meaning, "noun") == "opposite"
    if opposed or known in tables().opposites.get(said, ()):
        return _NO_FIT
    return max(sense_fit(said, known), (_OTHER_MODIFIER, "related"))


def _literal(compound: Noun, head: str) -> float:
    """1, unless WordNet has the compound as something unlike its head."""
    concepts = compound.meaning.concepts
    if not concepts or min(concepts) < 0 or not concepts.keys().isdisjoint(noun(head).meaning.senses):
        return 1.0
    return 1.0 if compound.vector @ noun(head).vector > 0.7 else _IDIOM


def features(said: Noun, known: Noun) -> dict[str, float]:
    """What WordNet and the vectors say of two phrases, each from about 0 to 1."""
    kinship = wordnet_kinship(said.meaning, known.meaning)
    # Shared letters and words bring vectors together whatever the meaning: "coffee" and "coffee table".
    overlap = said.whole in known.whole or known.whole in said.whole or bool(said.heads and known.heads)
    cosine = float(said.vector @ known.vector)
    return {
        "bias": 1.0,
        "cosine": cosine,
        "overlap": float(overlap),
        "synonym": math.sqrt(kinship.same),
        "broader": math.sqrt(kinship.broader),
        "narrower": math.sqrt(kinship.narrower),
        "sibling": math.sqrt(kinship.sibling),
    }


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads((DATA / "noun_weights.json").read_bytes())
    return weights


def _estimated_fit(said: Noun, known: Noun) -> Fit:
    """A logistic model over `features`, for the pairs of which the everyday words say nothing."""
    if not (said.meaning.senses or is_word(said.text)) or not (known.meaning.senses or is_word(known.text)):
        return _NO_FIT
    values = features(said, known)
    score = sum(_weights()[name] * value for name, value in values.items())
    how = max(("synonym", "broader", "narrower"), key=values.__getitem__)
    return min(0.95, 1 / (1 + math.exp(-score))), how if values[how] > 0.3 else "related"
