"""What has been learned: each site's words with their evidence, and the dialogs that they came from."""

from whichone.learning.memory.dialogs import Exchange, FinishedDialog, StoredDialog
from whichone.learning.memory.evidence import BARE_YES, Entry, Observation, Source, Word
from whichone.learning.memory.memory import Memory, Receipt, Saved
from whichone.learning.memory.phrases import learnable, normalise

__all__ = [
    "BARE_YES",
    "Entry",
    "Exchange",
    "FinishedDialog",
    "Memory",
    "Observation",
    "Receipt",
    "Saved",
    "Source",
    "StoredDialog",
    "Word",
    "learnable",
    "normalise",
]
