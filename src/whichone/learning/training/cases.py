"""A folder of cases: commands, the worlds that they were given in, and the steps that were meant."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt

from whichone.errors import CasesError, WorldError
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.model import Model
from whichone.learning.training.judge import Judge, Leniency
from whichone.meaning.senses import Senses
from whichone.world import ROBOT, Skill, Skills, World
from whichone.world.entities import KINDS, Contents, Point
from whichone.world.files import read_bytes
from whichone.world.validation import Foreign, Listed, Name, suggestion, validate

_Span = tuple[NonNegativeInt, NonNegativeInt]
_Text = Annotated[str, Field(max_length=2000)]


class GoldPhrase(Foreign):
    """A noun phrase, by its character offsets, and what it refers to."""

    span: _Span
    entity: Name


class Answer(Foreign):
    """What a person said to an open question: about one role or phrase ("targeted"), or all over again ("reset")."""

    kind: Literal["targeted", "reset"] = "targeted"
    text: _Text
    role: Name | None = None
    span: _Span | None = None
    phrases: Annotated[tuple[GoldPhrase, ...], Listed] = ()
    """Of the answer's own text."""


class Case(Foreign):
    """One command. With no `steps`, the robot should do nothing."""

    id: Name
    scene: Name
    text: _Text
    steps: tuple[dict[str, Any], ...]
    """As replies give them. A list in place of a role's value means that any of its members will do,
    except for a role that takes `many`, whose value it is."""
    phrases: Annotated[tuple[GoldPhrase, ...], Listed] = ()
    answers: Annotated[tuple[Answer, ...], Listed] = ()
    stand_in_answers: Annotated[tuple[Answer, ...], Listed] = ()
    """What other people called the same things, which serves where nobody was asked."""
    subset: Annotated[tuple[Name, ...], Listed] = ()


class _Position(Foreign):
    position: Point | None = None
    landmarks: tuple[Name, ...] = ()


@dataclass(frozen=True)
class Corpus:
    """Cases for one robot."""

    name: str
    skills: Skills
    worlds: Mapping[str, World]
    cases: tuple[Case, ...]
    leniency: Leniency = field(default_factory=Leniency)
    set_aside: tuple[str, ...] = ()
    """For each case of the folder that needs a skill or a role that the robot lacks, its place and what it needs."""
    senses: Mapping[str, Senses] = field(default_factory=dict)
    """The learned words of each site."""

    def grounder(self, case: Case, model: Model) -> Grounder:
        """What understands the case's words."""
        world = self.worlds[case.scene]
        return Grounder(world, self.skills, model, self.senses.get(world.id))

    def judge(self, case: Case) -> Judge:
        """What tells whether a plan is the case's."""
        return Judge(self.worlds[case.scene], self.skills, self.leniency)


def read_corpus(
    folder: str | PathLike[str],
    skills: Skills | None = None,
    leniency: Leniency | None = None,
    labels: Collection[str] = (),
) -> Corpus:
    """Reads `scenes.jsonl`, and those of `cases.jsonl` that have all the `subset` labels.

    Skills that are not given are read from `skills.yaml`, in the folder or the one above it.
    """
    folder = Path(folder)
    if not (folder / "cases.jsonl").is_file():
        splits = sorted(str(path.parent) for path in folder.glob("*/cases.jsonl"))
        raise CasesError(f"{folder}: has no cases.jsonl" + (f"; choose from {', '.join(splits)}" if splits else ""))
    corpus = read_cases(
        folder / "cases.jsonl", skills or _skills_near(folder), _read_worlds(folder / "scenes.jsonl"), labels
    )
    return replace(corpus, name=str(folder), leniency=leniency or Leniency())


def read_cases(path: Path, skills: Skills, worlds: Mapping[str, World], labels: Collection[str] = ()) -> Corpus:
    """Reads a file of cases whose scenes are at hand."""
    cases: dict[str, Case] = {}
    set_aside: list[str] = []
    for place, data in _lines(path):
        case = validate(Case, data, CasesError, place)
        if not set(labels) <= set(case.subset):
            continue
        if case.id in cases:
            raise CasesError(f"{place}: id: an earlier case is called {case.id!r} too")
        case = case.model_copy(update={"steps": tuple(_by_its_roles(step, skills) for step in case.steps)})
        if lack := _lack(case, skills):
            set_aside.append(f"{place}: {lack}")
        else:
            _check(case, skills, worlds, place)
            cases[case.id] = case
    if not cases:
        labelled = f" labelled {', '.join(labels)}" if labels else ""
        raise CasesError(set_aside[0] if set_aside else f"{path}: has no cases{labelled}")
    return Corpus(str(path), skills, worlds, tuple(cases.values()), set_aside=tuple(set_aside))


def _skills_near(folder: Path) -> Skills:
    for path in (folder / "skills.yaml", folder / ".." / "skills.yaml"):
        if path.is_file():
            return Skills.load(path)
    raise CasesError(f"{folder}: there is no skills.yaml in it or in the folder above; name one with --skills")


def _lines(path: Path) -> Iterator[tuple[str, Any]]:
    """The data on each line that is not blank, after its place for errors."""
    try:
        text = read_bytes(path, CasesError).decode("utf-8-sig")
    except UnicodeError as error:
        raise CasesError(f"{path}: not readable as text ({error}); save it as UTF-8") from None
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield f"{path}: line {number}", json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", error)
            raise CasesError(f"{path}: line {number}: should be one JSON object on one line: {cause}") from None


def _read_worlds(path: Path) -> dict[str, World]:
    """Scenes called SITE@ANYTHING are states of one site, and share its learned words."""
    worlds: dict[str, World] = {}
    for place, data in _lines(path):
        scene = validate(Contents, data, WorldError, place)
        if scene.id in worlds:
            raise CasesError(f"{place}: id: an earlier scene is called {scene.id!r} too")
        site = scene.id.rpartition("@")[0] or scene.id
        worlds[scene.id] = World(scene.model_copy(update={"id": site}), place)
    return worlds


def _by_its_roles(step: dict[str, Any], skills: Skills) -> dict[str, Any]:
    """To "bring" a thing to a destination, where `bring` takes a recipient, is the other skill that moves things."""
    named, roles = skills.get(str(step.get("action"))), step.keys() - {"action"}
    roles -= {"robot"}
    if not named or roles <= named.roles.keys() or not named.effect.moves:
        return step
    fitting = (name for name, skill in skills.items() if skill.effect.moves and roles <= skill.roles.keys())
    return step | {"action": next(fitting, named.name)}


def _lack(case: Case, skills: Skills) -> str:
    """The first skill or role in the gold steps that the robot does not have."""
    for number, step in enumerate(case.steps):
        action = step.get("action")
        if not isinstance(action, str) or action not in skills:
            return f"steps[{number}].action: should be one of {', '.join(skills):.200}, not {action!r:.60}"
        for role in sorted(step.keys() - {"action", "robot"} - skills[action].roles.keys()):
            return f"steps[{number}]: {role!r:.60} is not a role of {action!r}{suggestion(role, skills[action].roles)}"
    return ""


def _check(case: Case, skills: Skills, worlds: Mapping[str, World], place: str) -> None:
    if (world := worlds.get(case.scene)) is None:
        raise CasesError(f"{place}: scene: {case.scene!r} is not in scenes.jsonl{suggestion(case.scene, worlds)}")
    for number, phrase in enumerate(case.phrases):
        if not phrase.span[0] < phrase.span[1] <= len(case.text):
            raise CasesError(f"{place}: phrases[{number}].span: {list(phrase.span)} is not a stretch of the text")
        if phrase.entity != "robot":
            _check_entity(phrase.entity, world, f"{place}: phrases[{number}].entity")
    for number, step in enumerate(case.steps):
        for role in sorted(step.keys() - {"action"}):
            for value in step[role] if isinstance(step[role], list) and step[role] else [step[role]]:
                _check_value(value, skills[step["action"]], role, world, f"{place}: steps[{number}].{role}")


def _check_value(value: object, skill: Skill, role: str, world: World, place: str) -> None:
    kinds = skill.roles.get(role, frozenset())
    if role not in skill.roles:
        row = world.row.get(value) if isinstance(value, str) else None
        if row is None or world.kinds[row] != ROBOT:
            raise CasesError(f"{place}: should be the id of an entity of kind robot, not {value!r:.60}")
    elif choices := [choice for choice, _ in skill.takes[role].one_of]:
        if value not in choices:
            raise CasesError(f"{place}: should be one of {', '.join(map(str, choices)):.200}, not {value!r:.60}")
    elif isinstance(value, dict):
        spot = validate(_Position, value, CasesError, place)
        if not spot.position and not spot.landmarks:
            raise CasesError(f"{place}: a position value needs a position or landmarks")
    elif isinstance(value, str) and ("text" in kinds or not kinds.isdisjoint((*KINDS, "position", "path"))):
        if "text" not in kinds:
            _check_entity(value, world, place)
    elif type(value) not in (int, float) or kinds.isdisjoint(("number", "distance", "angle", "duration")):
        raise CasesError(f"{place}: should be a value for {' or '.join(sorted(kinds))}, not {value!r:.60}")


def _check_entity(entity: str, world: World, place: str) -> None:
    if entity not in world.row:
        raise CasesError(f"{place}: scene {world.id!r} has no entity {entity!r:.60}")
