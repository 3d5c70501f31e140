"""Turns what people say to a robot into grounded plans, and asks when in doubt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from whichone.errors import Error

if TYPE_CHECKING:
    from whichone.agent import Agent
    from whichone.dialog.dialog import Dialog
    from whichone.dialog.reply import Reply
    from whichone.grounding.inference.model import Model
    from whichone.world import Skills, World

__all__ = ["Agent", "Dialog", "Error", "Model", "Reply", "Skills", "World"]

_MODULES = {
    "Agent": "agent",
    "Dialog": "dialog.dialog",
    "Model": "grounding.inference.model",
    "Reply": "dialog.reply",
    "Skills": "world",
    "World": "world",
}


def __getattr__(name: str) -> Any:
    """Imports a public name on first use, so that a command pays only for the layers that it needs."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return found
