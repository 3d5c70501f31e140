"""The tests for a stop that need no turn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from whichone.dialog import facts
from whichone.dialog.state import State
from whichone.grounding.grounder import Grounder
from whichone.language.reader.clauses import TooLong
from whichone.language.reader.interpreter import chances_of_acts
from whichone.language.text.answers import gist
from whichone.language.text.stops import ends_in_halt, has_halt, has_stop, is_embedded, is_stop_at, is_stop_for

WHILE_MOVING, WHILE_IDLE = 0.1, 0.45
"""The reader's probability from which speech is a stop."""
_SURELY_NONE = 0.02


class Terms(NamedTuple):
    """The words by which a stop word may be something else at a site."""

    verbs: Collection[str] = ()
    names: Collection[str] = ()


def terms_of(grounder: Grounder) -> Terms:
    """The skills' verbs and the world's labels."""
    return Terms(grounder.repertoire.verbs, grounder.scene.index.terms)


def is_stop(text: str) -> bool:
    """Whether speech is a stop in any dialog state. It needs no world or lock, and errs on the side of stopping."""
    return is_plain_stop(text) or (not is_stop_at(text) and chances_of_acts(text)["stop"] > WHILE_IDLE)


def is_plain_stop(text: str) -> bool:
    """Whether it is one by its stop words. This runs no network, so a flood of speech cannot hold it up."""
    return has_stop(text) or has_halt(text, alone=True)


def has_stop_word(state: State, terms: Terms, alternatives: Sequence[tuple[str, float]]) -> bool:
    """Any of a recogniser's alternatives can stop the robot. An option that it has just offered is an answer."""
    order = state.open
    offered = [gist(option) for option in order.asked.offered] if order and order.asked else []
    return any(
        (has_stop(text, *terms, state.is_moving) and gist(text) not in offered and not _is_mention(state, text))
        or has_halt(text, alone=True)
        or (state.is_moving and not order and ends_in_halt(text))
        for text, _ in alternatives
    )


def _is_mention(state: State, text: str) -> bool:
    """While nothing is under way, a stop word inside a sentence may be only that: "print a label saying stop"."""
    return not (state.is_moving or state.open) and is_embedded(text) and chances_of_acts(text)["stop"] < _SURELY_NONE


def sounds_like_stop(state: State, text: str) -> bool:
    """Whether the reader takes it for one, with no world. While a plan is under way, a no or a cancel is one too."""
    chances = chances_of_acts(text)
    if not state.is_moving:
        return chances["stop"] > WHILE_IDLE and not is_stop_at(text)
    return chances["stop"] > WHILE_MOVING or (not state.open and chances["no"] + chances["cancel"] > WHILE_IDLE)


def stopped_robots(grounder: Grounder, text: str) -> list[str]:
    """Those of a fleet that a stop is plainly addressed to. In any doubt there are none, and so all stop."""
    if not grounder.scene.has_fleet:
        return []
    try:
        called = [each for each in grounder.read(text)[0].remarks if each.mark == "who"]
    except TooLong:
        return []
    first, last = (called[0].phrase.span[0], called[-1].phrase.span[1]) if called else (0, 0)
    if not is_stop_for(text[:first], text[last:]):
        return []
    found = [facts.robots_called(grounder, each.phrase) for each in called]
    return list(dict.fromkeys(robot for robots in found for robot in robots)) if all(found) else []
