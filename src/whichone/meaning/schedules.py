"""When an order is to be carried out: as it was said, and as it is kept."""

from dataclasses import dataclass
from datetime import datetime, time
from typing import Literal, NamedTuple

from whichone.meaning.forms import Amount, Span


class Timing(NamedTuple):
    """What words say about time, before a clock is consulted."""

    clock: time | None = None
    half: Literal["", "am", "pm", "exact"] = ""
    """Which half of the day `clock` is in; "exact" if it is on the 24-hour clock."""
    usual: time | None = None
    """What a part of the day stands for, if no clock time is said."""
    day: int | None = None
    """Days from today."""
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    delay: float | None = None
    """Seconds."""
    repeats: bool = False
    every: float = 0.0
    """The seconds between repeats. With none, it repeats on its days, or else without a break."""
    times: int = 0
    is_bounded: bool = False
    """Whether the repeats are only for the day, or the part of it, that is said."""


class Claim(NamedTuple):
    """One way to part a statement such as "the truck has left dock 2"."""

    subject: Span
    words: tuple[str, ...]
    """The predicate, less its auxiliaries and its negation."""
    is_denied: bool = False
    motion: Literal["", "arrives", "leaves"] = ""
    landmark: Span | None = None
    is_near: bool = False
    """Whether being beside the landmark is enough."""
    comparison: Literal["", "above", "below", "reaches"] = ""
    amount: Amount | None = None
    is_any: bool = False
    """Whether it is about any of a plural's things: "there are boxes", and so "the boxes are not", which is none."""


@dataclass(frozen=True)
class Condition:
    """Something that a world shows to hold or not."""

    test: Literal["present", "in", "near", "empty", "state", "above", "below"]
    things: tuple[str, ...]
    words: str
    """As it is said back."""
    kind: tuple[str, ...] = ()
    """Words for the things that count as well, if they come into the world later."""
    is_any: bool = False
    """Whether one of the things is enough."""
    is_denied: bool = False
    landmark: str = ""
    key: str = ""
    values: tuple[str, ...] = ()
    limit: float = 0.0


@dataclass(frozen=True)
class Schedule:
    """When an order is due. All of its times have a zone."""

    due: datetime | None = None
    waits: Literal["", "signal", "job", "trigger"] = ""
    """What it waits for besides: a person's word, the report that the plan under way is done, or `trigger`."""
    trigger: Condition | None = None
    provided: Condition | None = None
    """It is passed over if this does not hold when it is due."""
    repeats: bool = False
    every: float = 0.0
    weekdays: tuple[int, ...] = ()
    clock: time | None = None
    """With `weekdays`, the time on the wall at which it repeats."""
    times: int = 0
    """How many runs are left, if that is limited."""
    end: datetime | None = None
    until: Condition | None = None


class Later(NamedTuple):
    """The schedule of an order's tasks from one of them on."""

    task: int
    schedule: Schedule
    words: str
    """The schedule, as it is said back."""
    timing: Timing = Timing()
