"""How careful a dialog is, and what it may ask."""

from collections.abc import Collection
from dataclasses import dataclass

from whichone.errors import SettingsError

QUESTION_TYPES = ("yes_no", "choice", "targeted", "reset", "confirm")
METRICS = ("event_entropy", "entropy", "confidence", "random")
FALSE_YES, FALSE_NO = 0.1, 0.02
MOST_QUESTIONS = 100


@dataclass(frozen=True)
class Settings:
    """The arguments of `Agent` that govern its dialogs. A value out of range raises `SettingsError`."""

    act_at: float = 0.95
    max_questions: int = 5
    questions: Collection[str] = QUESTION_TYPES
    metric: str = METRICS[0]
    seed: int = 0
    false_yes: float = FALSE_YES
    """The chance that a person says yes to what is wrong."""
    false_no: float = FALSE_NO
    """The chance that a person says no to what is right."""

    @property
    def is_strict(self) -> bool:
        """Whether `act_at` is above the default, so that no skill's own may weaken it."""
        return self.act_at > Settings.act_at

    @property
    def is_closed(self) -> bool:
        """Whether no open question may be asked."""
        return "targeted" not in self.questions and "reset" not in self.questions

    def __post_init__(self) -> None:
        if not (_is_number(self.act_at) and 0 < self.act_at <= 1):
            raise SettingsError(f"act_at: should be above 0 and at most 1, not {self.act_at!r}")
        if type(self.max_questions) is not int or not 0 <= self.max_questions <= MOST_QUESTIONS:
            raise SettingsError(
                f"max_questions: should be a whole number from 0 to {MOST_QUESTIONS}, not {self.max_questions!r}"
            )
        is_list = isinstance(self.questions, list | tuple | set | frozenset)
        if not is_list or any(kind not in QUESTION_TYPES for kind in self.questions):
            raise SettingsError(
                f"questions: should be a list out of {', '.join(QUESTION_TYPES)}, not {self.questions!r}"
            )
        if self.metric not in METRICS:
            raise SettingsError(f"metric: should be one of {', '.join(METRICS)}, not {self.metric!r}")
        if not isinstance(self.seed, int):
            raise SettingsError(f"seed: should be a whole number, not {self.seed!r}")
        for name, rate in (("false_yes", self.false_yes), ("false_no", self.false_no)):
            if not (_is_number(rate) and 0 < rate < 0.5):
                raise SettingsError(f"{name}: should be above 0 and below 0.5, not {rate!r}")
        object.__setattr__(self, "questions", frozenset(self.questions))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
