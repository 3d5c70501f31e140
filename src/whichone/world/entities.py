"""The records that a world is made of. Units are metres, radians and seconds; z is up."""

import math
import re
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from whichone.world import limits
from whichone.world.shapes.outlines import check_outline
from whichone.world.validation import BlankIsEmpty, Listed, Name, Record, listed

Kind = Literal["object", "place", "person", "robot"]
OBJECT, PLACE, PERSON, ROBOT = range(4)
KINDS: tuple[Kind, ...] = ("object", "place", "person", "robot")
"""The kinds' names, in the order of their codes."""

DEFAULT_FRAME = "map"
MEASURED_ATTRIBUTES = frozenset({"rgb", "facing", "cell_size"})
"""The attributes that are measurements, and so are never words or relations."""

_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")

Number = Annotated[float, Field(ge=-limits.METRES, le=limits.METRES)]
Length = Annotated[float, Field(ge=0, le=limits.METRES)]
Point = tuple[Number, Number, Number]
Confidence = Annotated[float, Field(ge=0, le=1)]


def _with_confidences(tags: Any) -> Any:
    tags = listed(tags)
    if not isinstance(tags, list | tuple):
        return tags
    try:
        return dict.fromkeys(tags, 1.0)
    except TypeError:
        raise ValueError("should be a list of labels, or a mapping from label to confidence") from None


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300


def _is_plain(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= limits.TEXT_CHARACTERS and (value.isascii() or not re.search("[\ud800-\udfff]", value))
    return isinstance(value, bool) or _is_number(value)


def _checked_attribute(key: str, value: Any) -> Any:
    if key == "rgb" and not (isinstance(value, str) and _HEX_COLOUR.fullmatch(value)):
        raise ValueError('rgb should be a colour such as "#80705e"')
    if key == "facing" and not _is_number(value):
        raise ValueError("facing should be a finite angle in radians")
    if key == "cell_size" and not (_is_number(value) and 0 < value <= limits.METRES):
        raise ValueError("cell_size should be a length above 0")
    if _is_plain(value):
        return value
    if isinstance(value, list | tuple) and len(value) <= limits.LABELS and all(map(_is_plain, value)):
        return tuple(value)
    raise ValueError(
        f"{key!r} should be text of at most {limits.TEXT_CHARACTERS} characters, a finite number, true or false,"
        f" or a list of at most {limits.LABELS} of those"
    )


def _checked_attributes(attributes: dict[str, Any]) -> dict[str, Any]:
    return {key: _checked_attribute(key, value) for key, value in attributes.items() if value is not None}


Tags = Annotated[dict[Name, Confidence], Field(max_length=limits.LABELS), BeforeValidator(_with_confidences)]
Attributes = Annotated[
    dict[Name, Any], Field(max_length=limits.LABELS), BlankIsEmpty, AfterValidator(_checked_attributes)
]
Footprint = Annotated[
    tuple[tuple[Number, Number], ...],
    Field(max_length=limits.POLYGON_CORNERS, fail_fast=True),
    AfterValidator(check_outline),
]


class Pose(Record):
    """Where the robot or the speaker is, as far as that is known."""

    position: Point | None = None
    yaw: Number | None = None
    holding: Name | None = None
    """The id of the entity that is carried."""
    frame: Name = DEFAULT_FRAME


class Waypoint(Record):
    """The centre and the yaw of an entity at one time."""

    time: float
    position: Point
    yaw: Number | None = None


class Entity(Record):
    """An object, a place, a person or a robot of a fleet: a prism with labels. Only the id is required."""

    id: Name
    kind: Kind = "object"
    tags: Tags = Field(default_factory=dict)
    """Perception's labels, each with its confidence."""
    names: Annotated[tuple[Name, ...], Field(max_length=limits.LABELS), Listed] = ()
    position: Point | None = None
    """The centre of the box."""
    size: tuple[Length, Length, Length] | None = None
    yaw: Number | None = None
    footprint: Footprint | None = None
    """The outline seen from above. It takes the place of the box's own."""
    z: tuple[Number, Number] | None = None
    """The heights of the bottom and the top."""
    frame: Name = DEFAULT_FRAME
    approach: Annotated[tuple[Number, ...], Field(min_length=2, max_length=3)] | None = None
    """Where a robot stands to go to it: x, y and perhaps a yaw, in the entity's own axes."""
    trajectory: Annotated[tuple[Waypoint, ...], Field(max_length=limits.WAYPOINTS, fail_fast=True), Listed] = ()
    """Timed poses. The last is where the entity is now, whatever `position` and `yaw` say."""
    attributes: Attributes = Field(default_factory=dict)

    @field_validator("trajectory")
    @classmethod
    def _check_times(cls, trajectory: tuple[Waypoint, ...]) -> tuple[Waypoint, ...]:
        for earlier, later in pairwise(trajectory):
            if not 0 < later.time - earlier.time < math.inf:
                raise ValueError(f"times should rise, but {later.time:g} follows {earlier.time:g}")
        return trajectory

    @model_validator(mode="after")
    def _check_heights(self) -> "Entity":
        if self.z and self.z[0] > self.z[1]:
            raise ValueError(f"z should be [bottom, top], but {self.z[0]:g} is above {self.z[1]:g}")
        return self

    @model_validator(mode="after")
    def _check_approach(self) -> "Entity":
        if self.approach and self.footprint:
            raise ValueError("approach is measured from a position and a yaw, so it cannot go with a footprint")
        return self

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, with the tags as a list where all are certain."""
        data = {"id": self.id, "kind": self.kind} | super().to_dict()
        if self.tags and min(self.tags.values()) == 1:
            data["tags"] = list(self.tags)
        return data


Entities = Annotated[tuple[Entity, ...], Field(max_length=limits.ENTITIES, fail_fast=True), Listed]


class Contents(Record):
    """A world as it is written in a file."""

    id: Name = "world"
    robot: Pose | None = None
    speaker: Pose | None = None
    entities: Entities = ()
