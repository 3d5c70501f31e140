"""Questions and their choice, wording, answers, and when to act."""

from whichone.dialog.cues import is_stop

__all__ = ["is_stop"]
