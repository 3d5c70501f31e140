"""The state of a conversation and its one update: questions, answers, and when to act."""

from whichone.dialog.stopping import is_stop

__all__ = ["is_stop"]
