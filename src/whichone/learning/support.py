"""How much a dialog says for a sense. It depends on how the person let the robot know what was meant."""

from collections.abc import Sequence

from whichone.learning.memory import BARE_YES, Exchange, Word

TOLD = 1.0
"""The person named the thing in other words, chose it or pointed at it."""
BESIDE_A_NAME = 0.5
"""The words stood with a known name, as a surname does."""
SETTLED = 2.0
"""A sense with this weight is not worn down when its phrase is used in another way."""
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
