"""A logistic model of how well one word stands for another, from WordNet and the word vectors."""

import json
import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.language.lexicon.concepts import Meaning
from whichone.language.lexicon.tables import DATA


class Profile(NamedTuple):
    """What the model is told of a word or phrase."""

    text: str
    meaning: Meaning
    vector: NDArray[np.float32]
    """(D,) of unit length, or zero for an unknown word."""


class Evidence(NamedTuple):
    """The model's features, each from about 0 to 1. The first four are roots of chances by WordNet."""

    synonym: float
    broader: float
    narrower: float
    sibling: float
    cosine: float
    shared_letters: float
    """The cosine again, where spelling may have raised it whatever the meaning: "cart" and "carton"."""
    bias: float = 1.0


def evidence(said: Profile, known: Profile) -> Evidence:
    """How the word said stands to the known one. Longer ways round the taxonomy count for less."""
    ours, theirs = said.meaning.concepts, known.meaning.concepts
    same = broader = narrower = sibling = 0.0
    for concept in ours.keys() & theirs.keys():
        if concept < 0:
            continue
        (said_chance, up), (known_chance, down) = ours[concept], theirs[concept]
        chance = said_chance * known_chance
        if up == down == 0:
            same += chance
        elif up == 0:
            broader = max(broader, chance * 0.9 ** (down - 1))
        elif down == 0:
            narrower = max(narrower, chance * 0.8 ** (up - 1))
        else:
            sibling = max(sibling, chance * 0.5 ** (up + down - 2))
    cosine = float(said.vector.dot(known.vector))
    alike = said.text in known.text or known.text in said.text or said.text[:3] == known.text[:3]
    return Evidence(min(1.0, same) ** 0.5, broader**0.5, narrower**0.5, sibling**0.5, cosine, cosine * alike)


@cache
def _weights() -> Evidence:
    return Evidence(**json.loads((DATA / "similarity_weights.json").read_bytes()))


def chance(found: Evidence) -> float:
    """The chance that the one noun is accepted for the other, by `scripts/fit_similarity.py`."""
    return 1 / (1 + math.exp(-sum(map(float.__mul__, _weights(), found))))
