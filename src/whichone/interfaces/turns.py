"""Lets a stop overtake the turns that wait in an interface's own queues, where the dialog cannot see them."""

from collections.abc import Callable, Sequence
from itertools import count

from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Reply
from whichone.dialog.state import State
from whichone.dialog.stopping import Terms, has_stop_word, sounds_like_stop
from whichone.grounding.space.scene import Scene
from whichone.language.wording.templates import say
from whichone.world import World

Alternatives = Sequence[tuple[str, float]]
"""A recogniser's texts with their confidences, the most confident first."""

_MOVING = State(is_moving=True)
_QUICK_TO_INDEX = 5000
"""Entities."""


def may_have_stop_word(speech: Alternatives) -> bool:
    """Whether it has a stop word in some state of a dialog. This runs no network, so any thread can afford it."""
    return has_stop_word(_MOVING, Terms(), speech)


def would_stop_a_plan(speech: Alternatives) -> bool:
    """Whether it is a stop to a robot that may be moving, when no dialog can tell."""
    return may_have_stop_word(speech) or sounds_like_stop(_MOVING, speech[0][0])


def is_slow_in(world: World) -> bool:
    """Whether a turn would first have to index a large world."""
    return len(world) > _QUICK_TO_INDEX and Scene not in world.derived


def dropped() -> Reply:
    """The reply to what a stop has overtaken."""
    return Reply("decline", say("overtaken"))


class Turns:
    """Numbers a dialog's events as they come. Nothing comes of one whose number is below the latest stop's."""

    def __init__(self, dialog: Dialog) -> None:
        self._dialog, self._numbers, self._latest_stop = dialog, count(1), 0

    def number(self) -> int:
        """For an event that has just come."""
        return next(self._numbers)

    def overtake(self, number: int) -> None:
        """Takes that event as a stop. Then stop the dialog, before any later turn."""
        self._latest_stop = max(self._latest_stop, number)

    def is_overtaken(self, number: int) -> bool:
        return number < self._latest_stop

    def take(self, number: int, turn: Callable[[], Reply | None]) -> Reply | None:
        """The turn's reply, or None if it was overtaken."""
        if self.is_overtaken(number):
            return None
        reply = turn()
        if reply and self.is_overtaken(number):
            if reply != dropped():  # It reached the dialog only after the stop, so it may have left a question open.
                self._dialog.stop()
            return None
        return reply
