"""Which of a site's labels a phrase may mean, and how alike two verbs are."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from whichone.language.nouns import Noun, noun, sense_fit
from whichone.language.spelling import LEAST_FIT, sound_fit, spelled_like, typo_fit
from whichone.language.verbs import verb_similarity

__all__ = ["LabelMatcher", "Match", "verb_similarity"]

_LONGEST_PHRASE = 80
_LEAST_COSINE = 0.4
_NEAREST = 12
"""How many labels are weighed for their vectors alone."""


class Match(NamedTuple):
    """A label that a phrase may mean."""

    label: str
    fit: float
    """The chance that the speaker would accept a thing with the label, where nothing matches exactly."""
    how: str
    """One of "synonym", "broader" (the phrase is the wider term), "narrower", "related", "typo" and "sound"."""


class LabelMatcher:
    """The labels of one scene, indexed by meaning, spelling and sound."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._labels = sorted({label for label in labels if _matchable(label)})
        nouns = [noun(label) for label in self._labels]
        self._vectors = np.array([label.vector for label in nouns])
        self._filed: dict[int | str, list[str]] = defaultdict(list)
        for label in nouns:
            for key in label.filed_under:
                self._filed[key].append(label.text)

    def match(self, phrase: str) -> tuple[Match, ...]:
        """The labels, other than the phrase itself, that it may mean, best first."""
        if not self._labels or not _matchable(phrase):
            return ()
        found = (_match(phrase, label) for label in self._candidates(noun(phrase)) - {phrase})
        return tuple(sorted(filter(None, found), key=lambda match: (-match.fit, match.label)))

    def _candidates(self, said: Noun) -> set[str]:
        cosines = self._vectors @ said.vector
        near = np.flatnonzero(cosines > _LEAST_COSINE)
        nearest = near[np.argsort(-cosines[near], kind="stable")[:_NEAREST]]
        candidates = {self._labels[place] for place in nearest.tolist()}
        candidates.update(spelled_like(said.text, self._labels))
        return candidates.union(*(self._filed.get(key, ()) for key in said.sought_under))


def _matchable(phrase: str) -> bool:
    return len(phrase) <= _LONGEST_PHRASE and any(map(str.isalpha, phrase))


@lru_cache(maxsize=65536)
def _match(phrase: str, label: str) -> Match | None:
    said, known = noun(phrase), noun(label)
    if said.numbers != known.numbers:
        return None
    fits = [sense_fit(phrase, label)]
    if not said.numbers:
        fits += [(sound_fit(phrase, label), "sound"), (typo_fit(phrase, label), "typo")]
    fit, how = max(fits, key=lambda fit: fit[0])
    return Match(label, round(fit, 3), how) if fit >= LEAST_FIT else None
