"""Checks plain data against a pydantic model, and words what is wrong for the person who wrote it."""

import difflib
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from whichone.errors import Error
from whichone.world import limits


class Record(BaseModel):
    """A frozen part of a world or skills file, with no unknown keys and no NaN."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, without the keys that are at their defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)


class Foreign(Record):
    """A part of another tool's file, of which only the keys that matter here are read."""

    model_config = ConfigDict(extra="ignore")


R = TypeVar("R", bound=BaseModel)

Name = Annotated[str, StringConstraints(min_length=1, max_length=limits.NAME_CHARACTERS)]


def listed(value: Any) -> Any:
    """Lets a lone string stand for a list of one, and a key left blank for an empty list."""
    if value is None:
        return ()
    return (value,) if isinstance(value, str) else value


Listed = BeforeValidator(listed)
BlankIsEmpty = BeforeValidator(lambda value: {} if value is None else value)

_PLAIN_CAUSES = {
    "missing": "is missing",
    "tuple_type": "should be a list",
    "frozen_set_type": "should be a list",
    "dict_type": "should be a mapping of keys to values",
    "model_type": "should be a mapping of keys to values",
}


def validate(model: type[R], data: object, error: type[Error], source: str) -> R:
    """`data` as a `model`, or `error` with the source, the place and the cause of its first fault."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        # A misspelt key also makes the right one "missing"; the misspelling is the better report.
        fault = min(invalid.errors(include_url=False), key=lambda fault: fault["type"] != "extra_forbidden")
        parts = (source, _place(fault["loc"], data), _cause(fault, model))
        raise error(": ".join(filter(None, parts))) from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: the likeliest of the `known` ones, if any is close."""
    close = difflib.get_close_matches(word[: limits.NAME_CHARACTERS].lower(), sorted(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def some(items: Sequence[str], most: int = 4) -> str:
    """The first few items for a message, and how many more there are."""
    return ", ".join(items[:most]) + (f" and {len(items) - most} more" if len(items) > most else "")


def _place(path: Sequence[int | str], data: object) -> str:
    """A path such as `entities[3] (id 'e4').size[0]`."""
    place = ""
    for step in path:
        if isinstance(step, str):
            place += f".{step[:60]}"
            data = data.get(step) if isinstance(data, Mapping) else None
            continue
        data = data[step] if isinstance(data, list | tuple) and 0 <= step < len(data) else None
        place += f"[{step}]"
        if isinstance(data, Mapping) and "id" in data:
            place += f" (id {reprlib.repr(data['id'])})"
    return place.removeprefix(".").encode(errors="backslashreplace").decode()


def _cause(fault: ErrorDetails, model: type[BaseModel]) -> str:
    if fault["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        keys = {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}
        return "unknown key" + suggestion(str(fault["loc"][-1]), keys - {fault["loc"][-1]})
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    cause = _PLAIN_CAUSES.get(fault["type"]) or fault["msg"].removeprefix("Input ").replace("Tuple", "the list")
    cause = cause.replace(" after validation", "")
    return cause if fault["type"] in ("missing", "too_long", "too_short") else f"{cause}, not {_shown(fault['input'])}"


def _shown(value: object) -> str:
    too_long_to_print = isinstance(value, int) and value.bit_length() > 1000
    return "a huge number" if too_long_to_print else reprlib.repr(value)
