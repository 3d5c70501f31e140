"""What the robot says and does in one turn."""

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Kind = Literal["act", "ask", "stop", "decline", "inform"]


@dataclass(frozen=True)
class Reply:
    """One turn of the robot's. Its fields are plain JSON data."""

    kind: Kind
    text: str
    steps: list[Json] = field(default_factory=list)
    """What to carry out. It is empty unless `kind` is "act"."""
    guess: Json | None = None
    """The likeliest complete reading so far: its `steps`, `probability` and `phrases`."""
    question: Json | None = None
    """For "ask": the question's `type`, `step`, `role`, `span` and `options`."""
    learned: list[Json] = field(default_factory=list)
    """What this turn added to the memory, each with a `phrase` and a `meaning`."""
    robots: list[str] = field(default_factory=list)
    """For "stop": the robots of a fleet that it is for. With none, all stop."""
    plan: int | None = None
    """For "act": its number in the dialog, from 1, for reports to give."""

    def to_dict(self) -> Json:
        """The reply as every interface gives it. It has `robots` and `plan` only where they apply."""
        return {key: value for key, value in vars(self).items() if value or key not in ("robots", "plan")}
