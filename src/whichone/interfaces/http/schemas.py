"""The JSON that the API takes and gives, as `/openapi.json` describes it. Worlds and skills check themselves."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, WithJsonSchema

from whichone.dialog.reply import Json, Kind
from whichone.world import KINDS
from whichone.world.entities import Point
from whichone.world.validation import Name

_TEXT, _NUMBER = {"type": "string"}, {"type": "number"}


def _array(items: Json, **more: Any) -> Json:
    return {"type": "array", "items": items, **more}


def _record(required: list[str], **properties: Json) -> Json:
    return {"type": "object", "required": required, "properties": properties}


_XYZ = _array(_NUMBER, minItems=3, maxItems=3)
_POSE = _record([], position=_XYZ, yaw=_NUMBER, holding={"type": ["string", "null"]}, frame=_TEXT)
_ENTITY = _record(
    ["id"],
    id=_TEXT,
    kind={"enum": list(KINDS)},
    tags={"anyOf": [_array(_TEXT), {"type": "object", "additionalProperties": _NUMBER}]},
    names=_array(_TEXT),
    position=_XYZ,
    size=_XYZ,
    yaw=_NUMBER,
    footprint=_array(_array(_NUMBER, minItems=2, maxItems=2)),
    z=_array(_NUMBER, minItems=2, maxItems=2),
    frame=_TEXT,
    trajectory=_array(_record(["time", "position"], time=_NUMBER, position=_XYZ, yaw=_NUMBER)),
    attributes={"type": "object"},
)

WorldJson = Annotated[Json, WithJsonSchema(_record([], id=_TEXT, robot=_POSE, speaker=_POSE, entities=_array(_ENTITY)))]
_STEP = _record(["action"], action=_TEXT, robot={"description": "The id of the fleet's robot that is to take it."})
_ROLES = "Each other key is a role: an id, a number, text, a choice, a position value, or a list of ids or positions."
Step = Annotated[Json, WithJsonSchema(_STEP | {"description": _ROLES})]
_Pose = Annotated[Json, WithJsonSchema(_POSE)]
_Chance = Annotated[float, Field(ge=0, le=1)]
Moment = Annotated[datetime, Field(description="ISO 8601. With no offset, it is in the clock's zone.")]
MOST_ALTERNATIVES = 32


class Sent(BaseModel):
    """A request's body."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Speech(Sent):
    text: str | Annotated[list[tuple[str, _Chance]], Field(min_length=1, max_length=MOST_ALTERNATIVES)] = Field(
        description="What was said, or a recogniser's n-best list of [text, confidence].",
        examples=["put the tire pallet on the truck"],
    )


class Position(Sent):
    position: Point | None = None
    relation: Name | None = None
    landmarks: Annotated[list[Name], Field(max_length=16)] | None = None


class Gesture(Sent):
    value: Name | Position = Field(description="An entity's id, or a position value.")


class NewDialog(Sent):
    world: Name | None = Field(None, description="A world's name. The default is the one that the server began with.")
    clock: Literal["real", "simulated"] | None = Field(None, description="With one, you promise to poll and to report.")
    zone: Name | None = Field(None, description="The clock's, such as Europe/London. The default is the server's.")
    robot: Name | None = Field(None, description="With a real clock: the name under which its orders are stored.")
    start: Moment | None = Field(None, description="Where a simulated clock starts. The default is now.")


class WorldPatch(Sent):
    upsert: list[Json] = Field([], description="Entities to add, or to change key by key. Null clears a key.")
    remove: list[str] = Field([], description="The ids of entities that are gone.")
    robot: _Pose | None = None
    speaker: _Pose | None = None


class Slide(Sent):
    thing: Name | None = Field(None, description="The id of the entity to move.")
    pose: Literal["robot", "speaker"] = Field("robot", description="What to move if there is no `thing`.")
    to: tuple[float, float]


class Options(Sent):
    values: list[Name | Position] = Field(max_length=8, description="Entities' ids, or position values.")


class File(Sent):
    name: str = Field(pattern=r"^[^/\\\x00-\x1f]{1,60}$", description="Its suffix tells its format.")
    content: Base64Bytes


class Files(Sent):
    maps: list[File] = Field(min_length=1, max_length=16, description="Worlds or maps, which are merged.")
    skills: File | None = None
    labels: File | None = Field(None, description="The label table of a Spark-DSG scene graph.")


class Definition(Sent):
    phrase: Name = Field(examples=["skid"])
    meaning: Name = Field(examples=["a pallet"])


class Problem(BaseModel):
    detail: str


class GroundedPhrase(BaseModel):
    span: tuple[int, int]
    entity: str | None
    probability: float


class Guess(BaseModel):
    steps: list[Step]
    probability: float
    phrases: list[GroundedPhrase]


class Question(BaseModel):
    type: str
    step: int | None
    role: str | None
    span: tuple[int, int] | None
    options: list[Any]


class Word(BaseModel):
    model_config = ConfigDict(extra="allow")

    phrase: str
    meaning: str


class Reply(BaseModel):
    kind: Kind
    text: str
    steps: list[Step] = Field(description='What to carry out. It is empty unless the kind is "act".')
    guess: Guess | None
    question: Question | None
    learned: list[Word]
    robots: list[str] = Field([], description='For "stop": the robots of a fleet that it is for. Without it, all stop.')
    plan: int | None = Field(None, description='For "act": its number, for reports to give.')


class Turn(BaseModel):
    said: Any = None
    pointed: Any = None
    polled: bool = False
    reply: Reply


class WorldSummary(BaseModel):
    name: str
    id: str = Field(description="The site, to which learned words belong.")
    entities: int
    commands: list[str] = Field(description="Things to try saying.")


class UploadedWorld(WorldSummary):
    warnings: list[str] = Field(description="What will make it hard to talk about, as `whichone world` says.")


class DialogSummary(BaseModel):
    id: str
    world: str
    revision: int = Field(description="It changes whenever the dialog's world does.")
    has_own_world: bool
    expires_after: float = Field(description="Seconds without use.")
    now: datetime | None = Field(None, description="The time, if it has a clock.")


PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The body cannot be read.",
        401: "The token is missing or wrong.",
        403: "The Host or the Origin is not the server's own.",
        404: "There is no such thing, or it has expired.",
        409: "The request conflicts with the server's state.",
        413: "The body, or the world, is too large.",
        415: "The body is not JSON.",
        422: "The request is not valid.",
        429: "Too many requests, dialogs or worlds.",
    }.items()
}
