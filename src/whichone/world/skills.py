"""What a robot can do, and the words for it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import Annotated, Any

from pydantic import Field, field_validator, model_validator

from whichone.errors import SkillsError
from whichone.world import limits
from whichone.world.files import read_data
from whichone.world.roles import ROLE_KINDS, Plain, Takes
from whichone.world.validation import BlankIsEmpty, Listed, Name, Record, suggestion, validate

_SLOT = re.compile(r"\{(\w+)\}")


class Effect(Record):
    """How a step changes the world that later steps see. Each field names a role."""

    moves: Name | None = None
    to: Name | None = None
    holds: Name | None = None
    goes: Name | None = None
    sets: Annotated[dict[Name, dict[Name, Plain]], BlankIsEmpty] = Field(default_factory=dict)
    """For a role, the attributes that its value is given."""


@dataclass(frozen=True, eq=False)
class Skill:
    """One thing that the robot can do."""

    name: str
    says: tuple[str, ...]
    """Wordings, with each role in braces."""
    roles: dict[str, frozenset[str]] = field(default_factory=dict)
    """The kinds of value that each role takes."""
    optional: frozenset[str] = frozenset()
    effect: Effect = field(default_factory=Effect)
    needs_clear: str | None = None
    """The role on whose value nothing may rest."""
    act_at: float | None = None
    takes: dict[str, Takes] = field(default_factory=dict)
    """Each role as it was declared, with its restrictions."""

    def to_dict(self) -> dict[str, Any]:
        """The skill as it is written in a file."""
        data = {
            "says": list(self.says),
            "roles": {role: takes.written() for role, takes in self.takes.items()},
            "optional": sorted(self.optional),
            "effect": self.effect.to_dict(),
            "needs": self.needs_clear and {"clear": self.needs_clear},
            "act_at": self.act_at,
        }
        return {key: value for key, value in data.items() if value}


class _Needs(Record):
    clear: Name | None = None


class _WrittenSkill(Record):
    says: Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.SAYS_LINES), Listed]
    roles: dict[Name, Takes] | None = None
    optional: Annotated[tuple[Name, ...], Listed] = ()
    effect: Annotated[Effect, BlankIsEmpty] = Field(default_factory=Effect)
    needs: Annotated[_Needs, BlankIsEmpty] = Field(default_factory=_Needs)
    act_at: Annotated[float, Field(gt=0, le=1)] | None = None

    @field_validator("act_at")
    @classmethod
    def _check_act_at(cls, act_at: float | None) -> float:
        if act_at is None:
            raise ValueError("is blank; give a probability, such as 0.99, or leave the key out")
        return act_at

    def all_roles(self) -> dict[str, Takes]:
        """The declared roles. With none declared, a slot named for a kind takes that, and any other takes an entity."""
        if self.roles is not None:
            return dict(self.roles)
        slots = [slot for line in self.says for slot in _SLOT.findall(line)]
        named = set(ROLE_KINDS) - {"object"}
        return {slot: Takes.model_validate(slot if slot in named else ["object", "place", "person"]) for slot in slots}

    @model_validator(mode="after")
    def _check_wordings(self) -> "_WrittenSkill":
        for line in self.says:
            slots = _SLOT.findall(line)
            if not re.search(r"\w", line):
                raise ValueError(f"says: {line!r} has no words")
            if re.search("[{}]", _SLOT.sub("", line)):
                raise ValueError(f"says: {line!r} has braces that are not around a role's name, as in {{object}}")
            if len(set(slots)) < len(slots):
                raise ValueError(f"says: {line!r} uses a role twice")
        return self

    @model_validator(mode="after")
    def _check_roles(self) -> "_WrittenSkill":
        roles = self.all_roles()
        if len(roles) > limits.ROLES:
            raise ValueError(f"roles: a skill has at most {limits.ROLES} roles")
        if "action" in roles:
            raise ValueError("roles: 'action' is the key of the skill's name in a step; call the role something else")
        physical = [(f"effect.{key}", role) for key, role in self.effect if role and key != "sets"]
        physical += [("effect.sets", role) for role in self.effect.sets]
        physical += [("needs.clear", self.needs.clear)] if self.needs.clear else []
        mentioned = [("says", slot) for line in self.says for slot in _SLOT.findall(line)]
        for key, role in mentioned + [("optional", role) for role in self.optional] + physical:
            if role not in roles:
                raise ValueError(f"{key}: {role!r} is not one of the skill's roles{suggestion(role, roles)}")
        if self.effect.to and not self.effect.moves:
            raise ValueError("effect: 'to' needs 'moves', the role that is moved")
        return self

    def named(self, name: str) -> Skill:
        optional, takes = frozenset(self.optional), self.all_roles()
        kinds = {role: each.all_kinds for role, each in takes.items()}
        return Skill(name, self.says, kinds, optional, self.effect, self.needs.clear, self.act_at, takes)


class Skills(Mapping[str, Skill]):
    """A robot's skills by name. It hashes by identity, so that what is derived from it can be cached on it."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __init__(self, skills: Mapping[str, Skill]) -> None:
        self._skills = dict(skills)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Skills":
        """Reads a YAML or JSON file of skills."""
        return cls.from_dict(read_data(path, SkillsError), source=str(path))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], source: str = "skills") -> "Skills":
        """Checks skills given as plain data. Errors start with `source`."""
        if not isinstance(data, Mapping) or not data:
            raise SkillsError(f"{source}: should be a mapping from each skill's name to its `says` and `roles`")
        if len(data) > limits.SKILLS:
            raise SkillsError(f"{source}: there are more than the limit of {limits.SKILLS} skills")
        for name in data:
            if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= limits.NAME_CHARACTERS):
                raise SkillsError(f"{source}: {name!r:.60}: a skill's name should be a short line of text")
        written = {name: validate(_WrittenSkill, data[name], SkillsError, f"{source}: {name}") for name in data}
        return cls({name: skill.named(name) for name, skill in written.items()})

    def to_dict(self) -> dict[str, Any]:
        """The plain data that `from_dict` reads."""
        return {name: skill.to_dict() for name, skill in self._skills.items()}

    def __getitem__(self, name: str) -> Skill:
        return self._skills[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._skills)

    def __len__(self) -> int:
        return len(self._skills)

    def __repr__(self) -> str:
        return f"<Skills {', '.join(self._skills)}>"
