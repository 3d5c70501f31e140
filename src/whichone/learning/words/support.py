"""How much a dialog says for a sense. It depends on how the person let the robot know what was meant."""

from collections.abc import Iterator, Sequence

import numpy as np

from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.learned import extension, senses_of
from whichone.learning.memory import BARE_YES, Exchange, Observation, Source, Word
from whichone.learning.words.glosses import gloss
from whichone.learning.words.proposals import Proposal
from whichone.learning.words.stretches import Stretch
from whichone.meaning.senses import Sense

TOLD = 1.0
"""The person named the thing in other words, chose it or pointed at it."""
BESIDE_A_NAME = 0.5
"""The words stood with a known name, as a surname does."""
SETTLED = 2.0
"""A sense with this weight is not worn down when its phrase is used in another way."""
_LIKELY = 0.75
_IN_WORDS = ("description", "rewording")


def strength(exchanges: Sequence[Exchange], role: str, is_told: bool) -> float:
    """The weight for words about a role. An act that nobody was asked about confirms nothing."""
    about = [exchange for exchange in exchanges if exchange.role == role or exchange.kind in ("confirm", "reset")]
    responses = {exchange.response for exchange in about}
    if is_told or ("yes" not in responses and not responses.isdisjoint(_IN_WORDS)):
        return TOLD
    return BARE_YES if responses & {"yes", "no"} else 0.0


def with_history(weight: float, word: Word, value: str) -> float:
    """A yes counts in full for a sense that someone has told before: it is no longer the robot's own guess."""
    was_told = any(
        entry.value == value and entry.weight >= TOLD and set(entry.sources) != {"confirmation"} for entry in word
    )
    return TOLD if was_told and weight == BARE_YES else weight


def evidence(
    passed: Proposal, row: int, stretch: Stretch, weight: float, word: Word, grounder: Grounder
) -> Iterator[Observation]:
    """Shares the weight among the senses that passed, and counts it against the young ones that do not fit the row.

    A kind takes over the weight of a young name for one of its members.
    """
    phrase, senses, describes = passed
    analogous = senses_of(phrase, grounder.senses) if stretch.is_numbered else ()
    if any(like.value == senses[0].value and like.belief > _LIKELY for like in analogous):
        weight = TOLD
    values, inherited = {sense.value for sense in senses}, 0.0
    for entry in (entry for entry in word if 0 < entry.weight < SETTLED and entry.value not in values):
        rows = extension(entry.as_sense(), grounder.scene)
        if len(rows) and senses[0].kind == "tag" and np.isin(rows, extension(senses[0], grounder.scene)).all():
            inherited += entry.weight
            yield observation(phrase, entry.as_sense(), -entry.weight)
        elif row not in rows and (len(rows) or (describes and entry.kind == "relation")):
            yield observation(phrase, entry.as_sense(), -min(entry.weight, weight * (1 if describes else BARE_YES)))
    for sense in senses:
        share = (with_history(weight, word, sense.value) + inherited) / len(senses)
        yield observation(phrase, sense, share, gloss(sense, grounder, describes and not stretch.is_last))


def observation(phrase: str, sense: Sense, weight: float, meaning: str = "") -> Observation:
    """One dialog's evidence for a sense or, with a negative weight, against it."""
    source: Source = "confirmation" if weight == BARE_YES else "dialog"
    return Observation(phrase, sense.kind, sense.value, sense.frame, weight, source, meaning)
