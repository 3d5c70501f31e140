"""How a plan went, as the node's runner or the robot's own executor says."""

import json
from typing import Literal

from pydantic import Field, StrictInt

from whichone.errors import SettingsError
from whichone.world.validation import Record, validate


class StepReport(Record):
    """The arguments of `Dialog.report`, and the plan that they are about."""

    status: Literal["done", "failed"]
    step: StrictInt | None = None
    reason: str = Field(default="", max_length=500)
    plan: StrictInt | None = None
    """Its `id`. Without it, the latest that was published."""


def read_report(text: str) -> StepReport:
    """From JSON, or from the bare word "done" or "failed". Raises `SettingsError`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = {"status": text.strip()}
    return validate(StepReport, data, SettingsError, "report")
