"""What a section of the benchmark is given, and the rows of the table that it gives back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

HEADING = "| work | measured | units | at most | ok |\n|---|--:|--:|--:|---|"


@dataclass(frozen=True)
class Run:
    """What all sections of one run share."""

    unit_ms: float
    corpora: Path | None = None
    postgres: str | None = None

    def units(self, count: int) -> "Limit":
        """A limit of so many template look-ups."""
        return Limit(count * self.unit_ms, f"{count} units")


@dataclass(frozen=True)
class Limit:
    """The most that a row may measure."""

    value: float
    """In the row's own measure."""
    text: str


@dataclass(frozen=True)
class Row:
    """One measurement."""

    work: str
    value: float | None
    """None if it could not be measured here."""
    limit: Limit | None = None
    measure: Literal["ms", "MB"] = "ms"
    right: float | None = None
    """The share of the replies that were right, where all must be."""

    @property
    def is_ok(self) -> bool | None:
        """None if there is nothing to meet."""
        if self.value is None or (self.limit is None and self.right is None):
            return None
        return (self.limit is None or self.value <= self.limit.value) and self.right in (None, 1)

    def scaled(self, factor: int) -> Limit:
        """The limit for a world `factor` times as large, if growth is to be no faster than linear."""
        return Limit(factor * (self.value or 0), f"{factor} × {self._measured()}")

    def markdown(self, unit_ms: float) -> str:
        """A line of the table."""
        work = self.work if self.right is None else f"{self.work} ({self.right:.0%} right)"
        units = _figure(self.value / unit_ms) if self.value is not None and self.measure == "ms" else ""
        verdict = {True: "yes", False: "**no**", None: ""}[self.is_ok]
        return f"| {work} | {self._measured()} | {units} | {self.limit.text if self.limit else ''} | {verdict} |"

    def _measured(self) -> str:
        return "not run" if self.value is None else f"{_figure(self.value)} {self.measure}"


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
