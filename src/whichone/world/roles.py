"""What a skill's role takes: kinds of value, and restrictions on them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, StrictBool, model_validator

from whichone.world import limits
from whichone.world.entities import KINDS
from whichone.world.validation import BlankIsEmpty, Listed, Name, Record, listed

RoleKind = Literal[
    "object", "place", "person", "robot", "position", "path", "number", "distance", "angle", "duration", "text"
]
ROLE_KINDS: tuple[str, ...] = get_args(RoleKind)
CHOICE = "choice"
"""The kind of a role that has `one_of`."""

Plain = StrictBool | int | float | Name
"""An attribute's value, or one of a choice."""


def _as_values(values: Any) -> Any:
    return (values,) if isinstance(values, int | float) else listed(values)


def _with_wordings(values: Any) -> Any:
    if isinstance(values, Mapping):
        return [(value, listed(wordings)) for value, wordings in values.items()]
    return [(value, ()) for value in values] if isinstance(values, list | tuple) else values


_Values = Annotated[tuple[Plain, ...], Field(min_length=1, max_length=limits.LABELS), BeforeValidator(_as_values)]
_Wordings = Annotated[tuple[Plain, ...], Field(max_length=limits.LABELS)]


class Takes(Record):
    """A role as it is declared."""

    kinds: Annotated[frozenset[RoleKind], Listed] = frozenset()
    tags: Annotated[tuple[Name, ...], Field(max_length=limits.LABELS), Listed] = ()
    """A thing must have one of these."""
    where: Annotated[dict[Name, _Values], Field(max_length=limits.LABELS), BlankIsEmpty] = Field(default_factory=dict)
    """Each of these attributes of a thing must have one of its values."""
    one_of: Annotated[
        tuple[tuple[Plain, _Wordings], ...], Field(max_length=limits.LABELS), BeforeValidator(_with_wordings)
    ] = ()
    """The values of a choice, each with its other wordings."""
    many: StrictBool = False

    @model_validator(mode="before")
    @classmethod
    def _from_kinds(cls, data: Any) -> Any:
        return data if isinstance(data, Mapping) else {"kinds": data}

    @model_validator(mode="after")
    def _check(self) -> "Takes":
        is_restricted = bool(self.tags or self.where or self.many)
        if self.one_of and (self.kinds or is_restricted):
            raise ValueError("one_of is a choice of fixed values, and takes no kinds, tags, where or many")
        if not (self.kinds or self.one_of or is_restricted):
            raise ValueError("should name at least one kind, or have one_of")
        if is_restricted and self.kinds and self.kinds.isdisjoint(KINDS):
            raise ValueError(f"tags, where and many are for things, so kinds should have one of {', '.join(KINDS)}")
        return self

    @property
    def all_kinds(self) -> frozenset[str]:
        """A role that is restricted but names no kind takes any thing."""
        return frozenset([CHOICE] if self.one_of else self.kinds or ("object", "place", "person"))

    def written(self) -> Any:
        """The role as it is written in a file."""
        choices = {value: list(wordings) for value, wordings in self.one_of}
        data = {
            "kinds": sorted(self.kinds, key=ROLE_KINDS.index),
            "tags": list(self.tags),
            "where": {key: list(values) for key, values in self.where.items()},
            "one_of": choices if any(choices.values()) else list(choices),
            "many": self.many,
        }
        data = {key: value for key, value in data.items() if value}
        return data["kinds"] if data.keys() == {"kinds"} else data
