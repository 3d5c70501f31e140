"""A study file: the goals, the directory, the items' pictures and the survey."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from whichone import examples
from whichone.errors import StudyError
from whichone.interfaces.http.study.goals import check_step
from whichone.world import Skills, World
from whichone.world.files import read_bytes, read_data
from whichone.world.validation import Listed, Name, Record, validate

EXAMPLE = Path(__file__).parent / "example" / "study.yaml"
Condition = Literal["train", "test"]
SCALE = ("Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree")
"""A rating is an index into this."""

_PICTURE_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
}
_Text = Annotated[str, Field(max_length=4096)]


class Goal(Record):
    """What a participant is to get the robot to do."""

    id: Name
    task: Name = "task"
    """Each participant gets one goal of each task."""
    condition: Condition = "train"
    text: _Text
    steps: Annotated[tuple[dict[Name, Any], ...], Field(min_length=1)]
    """The right plan. A list of ids means that any will do."""


class Listing(Record):
    """A line of the directory."""

    name: Name
    note: _Text = ""


class Item(Record):
    """A thing that is shown and not named, so that participants use their own words."""

    label: Name
    picture: Name
    alt: _Text = ""


class Design(Record):
    """A study file. Its paths are relative to it."""

    title: Name = "Talk to a robot"
    instructions: _Text = "Tell the robot what to do in your own words, and answer its questions."
    example: Name | None = None
    world: Annotated[tuple[Name, ...], Listed] = ()
    skills: Name | None = None
    test_share: Annotated[float, Field(ge=0, le=1)] = 0.2
    max_participants: Annotated[int, Field(ge=1, le=100_000)] = 1000
    max_turns: Annotated[int, Field(ge=1, le=100)] = 20
    directory: tuple[Listing, ...] = ()
    items: Annotated[tuple[Item, ...], Field(max_length=100)] = ()
    goals: Annotated[tuple[Goal, ...], Field(min_length=1)]
    survey: Annotated[dict[Name, _Text], Field(max_length=20)] = Field(
        {"understood": "The robot understood me.", "frustrated": "The robot frustrated me."}
    )

    @model_validator(mode="after")
    def _check(self) -> "Design":
        if not (self.example or (self.world and self.skills)):
            raise ValueError("should have a `world` and `skills`, or an `example`")
        [(commonest, uses)] = Counter(goal.id for goal in self.goals).most_common(1)
        if uses > 1:
            raise ValueError(f"goals: the id {commonest!r} comes twice")
        for condition, share in (("train", 1 - self.test_share), ("test", self.test_share)):
            if share and not any(goal.condition == condition for goal in self.goals):
                raise ValueError(f"goals: none has the condition {condition!r}; add one, or change test_share")
        return self

    def assignment(self, earlier: Counter[str]) -> tuple[Condition, list[Goal]]:
        """The next participant's condition and goals, given how many each condition has had. Goals take turns."""
        condition: Condition = "test" if earlier["test"] + 0.5 <= self.test_share * (earlier.total() + 1) else "train"
        tasks: dict[str, list[Goal]] = {}
        for goal in (goal for goal in self.goals if goal.condition == condition):
            tasks.setdefault(goal.task, []).append(goal)
        return condition, [goals[earlier[condition] % len(goals)] for goals in tasks.values()]


@dataclass(frozen=True)
class Materials:
    """A study file, with all that it refers to."""

    design: Design
    world: World
    skills: Skills
    pictures: list[tuple[bytes, str]]
    """Each item's picture and its media type."""

    @classmethod
    def load(cls, path: Path) -> "Materials":
        """Raises `StudyError` for a goal that the robot could never reach, as for any other fault."""
        design = validate(Design, read_data(path, StudyError), StudyError, str(path))
        stand_in = examples.folder(design.example or examples.DEFAULT)
        world = World.load(*([path.parent / name for name in design.world] or [stand_in / "world.yaml"]))
        skills = Skills.load(path.parent / design.skills if design.skills else stand_in / "skills.yaml")
        for goal in design.goals:
            for step in goal.steps:
                check_step(step, world, skills, f"{path}: the goal {goal.id!r}")
        return cls(design, world, skills, [_picture(path.parent / item.picture) for item in design.items])


def _picture(path: Path) -> tuple[bytes, str]:
    if path.suffix.lower() not in _PICTURE_TYPES:
        raise StudyError(f"{path}: a picture should be one of {', '.join(_PICTURE_TYPES)}")
    return read_bytes(path, StudyError), _PICTURE_TYPES[path.suffix.lower()]
