"""The frame of a new verb: which role each of its arguments fills, and the preposition that marks it."""

from collections.abc import Callable, Sequence

from whichone.grounding.frames import Frame
from whichone.language.grammar import grammar
from whichone.learning.plans import Target
from whichone.learning.stretches import Run


def frame_line(verb: str, frame: Frame, runs: Sequence[Run], target_of: Callable[[Run], Target | None]) -> str:
    """A `says` line such as "stuff {destination} with {object}", or "" if the words name none of the roles."""
    parts: dict[str, str] = {}
    for run in runs:
        target = target_of(run)
        if target and target.role in frame.skill.roles and target.role not in parts:
            parts[target.role] = " ".join((*_preposition(run, verb), f"{{{target.role}}}"))
    return " ".join((verb, *parts.values())) if parts else ""


def _preposition(run: Run, verb: str) -> tuple[str, ...]:
    """The one that stands before the run's determiner and adjectives, if any does."""
    for word in reversed(run.before):
        categories = {entry.category for entry in grammar().entries.get((word,), ())}
        if word in verb.split() or not categories:
            break
        if any(category.startswith("PP") and category.endswith("/NP") for category in categories):
            return (word,)
    return ()
