"""Reads JSON and YAML files as plain data, within the limits on size and nesting."""

import json
import re
from collections import Counter
from collections.abc import Hashable
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn

import yaml

from whichone.errors import Error
from whichone.world import limits

JSON_SUFFIXES = (".json", ".geojson", ".lif")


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
    content = read_bytes(path, error)
    try:
        return _parse_json(content) if Path(path).suffix.lower() in JSON_SUFFIXES else _parse_yaml(content)
    except json.JSONDecodeError as cause:
        raise error(f"{path}: line {cause.lineno}, column {cause.colno}: not valid JSON: {cause.msg}") from None
    except yaml.MarkedYAMLError as cause:
        place = f"line {cause.problem_mark.line + 1}: " if cause.problem_mark else ""
        problem = ", ".join(filter(None, (cause.context, cause.problem)))
        raise error(f"{path}: {place}not valid YAML: {problem}") from None
    except (UnicodeError, yaml.reader.ReaderError) as cause:
        raise error(f"{path}: not readable as text ({str(cause).splitlines()[0]}); save it as UTF-8") from None
    except RecursionError:
        raise error(f"{path}: nested too deeply") from None
    except ValueError as cause:
        raise error(f"{path}: {cause}") from None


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
    _check_yaml_shape(content)
    return yaml.load(content, _Loader)


def _check_yaml_shape(content: bytes) -> None:
    """Refuses deep nesting, alias bombs and type tags from the stream of events, before anything is built."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = 0
    for event in yaml.parse(content, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1
            values += 1
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                _refuse(event, f"the alias *{event.anchor} comes before its anchor is complete")
            values += sizes[event.anchor]
        if len(opened) > limits.NESTING:
            _refuse(event, f"nested deeper than the limit of {limits.NESTING} levels")
        if values > limits.VALUES:
            _refuse(event, f"over YAML's limit of {limits.VALUES:,} values, counting what aliases stand for; use JSON")
        if (tag := getattr(event, "tag", None)) not in (None, "tag:yaml.org,2002:str"):
            _refuse(event, f"type tags such as {tag!r} are not read")


def _refuse(event: Any, problem: str) -> NoReturn:
    raise ValueError(f"line {event.start_mark.line + 1}: {problem}")
