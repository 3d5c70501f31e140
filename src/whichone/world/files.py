"""Reads JSON and YAML files as plain data, within the limits on size and nesting."""

import json
import re
from collections import Counter
from collections.abc import Hashable
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from whichone.errors import Error
from whichone.world import limits


def read_bytes(path: str | PathLike[str], error: type[Error]) -> bytes:
    """The file's content, or `error` if it is unreadable or too large."""
    try:
        with open(path, "rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as cause:
        raise error(f"{path}: cannot be read: {getattr(cause, 'strerror', None) or cause}") from None
    if len(content) > limits.FILE_BYTES:
        raise error(f"{path}: the file is over the limit of {limits.FILE_BYTES // 2**20} MiB")
    return content


def read_data(path: str | PathLike[str], error: type[Error]) -> Any:
    """The data in a JSON file (by its suffix) or a YAML file, or `error` with the line and the cause."""
    return parse_data(read_bytes(path, error), str(path), error)


def parse_data(content: bytes, name: str, error: type[Error]) -> Any:
    """As `read_data`, for the content of a file called `name`."""
    try:
        return _parse_json(content) if Path(name).suffix.lower().endswith("json") else _parse_yaml(content)
    except json.JSONDecodeError as cause:
        raise error(f"{name}: line {cause.lineno}, column {cause.colno}: not valid JSON: {cause.msg}") from None
    except yaml.MarkedYAMLError as cause:
        place = f"line {cause.problem_mark.line + 1}: " if cause.problem_mark else ""
        problem = ", ".join(filter(None, (cause.context, cause.problem)))
        raise error(f"{name}: {place}not valid YAML: {problem}") from None
    except (UnicodeError, yaml.reader.ReaderError) as cause:
        raise error(f"{name}: not readable as text ({str(cause).splitlines()[0]}); save it as UTF-8") from None
    except RecursionError:
        raise error(f"{name}: nested too deeply") from None
    except ValueError as cause:
        raise error(f"{name}: {cause}") from None


def _parse_json(content: bytes) -> Any:
    return json.loads(content, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} comes twice in one object")
    return mapping


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads only JSON's types, so that `no`, `on`, `007`, `1:30` and dates stay the text that was typed."""

    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise ValueError(f"line {key.start_mark.line + 1}: the key {key.value!r} comes twice")
                seen.add(key.value)
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        return mapping


for _type, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(0|[1-9][0-9]*)", "-+0123456789"),
    ("float", r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[-+]?[0-9]+[eE][-+][0-9]+", "-+.0123456789"),
    ("float", r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)", "-+."),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_type}", re.compile(f"(?:{_pattern})$"), list(_first))


def _parse_yaml(content: bytes) -> Any:
    if len(content) > limits.YAML_BYTES:
        raise ValueError(f"the file is over YAML's limit of {limits.YAML_BYTES // 2**20} MiB; save it as JSON")
    _check_yaml_shape(content)
    return yaml.load(content, _Loader)


def _check_yaml_shape(content: bytes) -> None:
    """Refuses deep nesting, alias bombs and type tags from the stream of events, before anything is built."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = aliased = 0
    for event in yaml.parse(content, _Loader):
        problem = ""
        if isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor, 0)
            values, aliased = values + size, aliased + size
            if not size:
                problem = f"the alias *{event.anchor} comes before its anchor is complete"
            elif aliased > limits.YAML_ALIASED_VALUES:
                problem = f"aliases stand for more than the limit of {limits.YAML_ALIASED_VALUES:,} values"
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            if isinstance(event, yaml.ScalarEvent):
                sizes[event.anchor] = 1
            else:
                opened.append((event.anchor, values))
            values += 1
            if len(opened) > limits.NESTING:
                problem = f"nested deeper than the limit of {limits.NESTING} levels"
            elif event.tag not in (None, "!", "tag:yaml.org,2002:str"):
                problem = f"type tags such as {event.tag!r} are not read"
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        if problem and event.start_mark:
            raise ValueError(f"line {event.start_mark.line + 1}: {problem}")
