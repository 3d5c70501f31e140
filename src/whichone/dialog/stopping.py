"""The test for a stop that needs no dialog."""

from whichone.language.reader.interpreter import chance_of_stop
from whichone.language.text.stops import has_halt, has_stop, is_stop_at

WHILE_MOVING, WHILE_IDLE = 0.1, 0.45
"""The reader's probability from which speech is a stop."""


def is_stop(text: str) -> bool:
    """Whether speech is a stop in any dialog state. It needs no world or lock, and errs on the side of stopping."""
    return is_plain_stop(text) or (not is_stop_at(text) and chance_of_stop(text) > WHILE_IDLE)


def is_plain_stop(text: str) -> bool:
    """Whether it is one by its stop words. This runs no network, so a flood of speech cannot hold it up."""
    return has_stop(text) or has_halt(text, alone=True)
