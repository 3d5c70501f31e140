"""Words as a YAML file that people can read, edit and keep in git."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, ConfigDict, Field

from whichone.errors import StoreError
from whichone.learning.memory import limits
from whichone.learning.memory.evidence import DEFINED, Entry, Source, Word, weighed
from whichone.learning.memory.phrases import admitted
from whichone.learning.memory.view import Key
from whichone.meaning.senses import SenseKind
from whichone.world.files import read_data
from whichone.world.validation import Listed, Record, validate

FORMAT_VERSION = 1

_Text = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) is int else value)]
"""A bare 12 is the text "12". A bare 1.10 is refused, as it would come back as "1.1"."""
_Weight = Annotated[float, Field(ge=0, le=limits.WEIGHT)]


class _Line(Record):
    model_config = ConfigDict(coerce_numbers_to_str=False)

    site: _Text
    phrase: _Text
    kind: SenseKind
    value: _Text
    frame: _Text = ""
    meaning: _Text = ""
    support: _Weight = DEFINED
    against: _Weight = 0.0
    sources: dict[Source, Annotated[int, Field(ge=0, le=limits.WEIGHT)]] = {"import": 1}  # noqa: RUF012


class _File(Record):
    version: int
    words: Annotated[tuple[_Line, ...], Listed]


class _Dumper(yaml.SafeDumper):
    """Quotes all text that starts as a number does, since YAML's versions differ on what is one."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if text[:1] in "+-.0123456789" or not text.isprintable() else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(entries: Iterable[Entry]) -> str:
    """The file's text. Its order does not depend on the evidence, so a diff shows only what changed."""
    ordered = sorted(entries, key=lambda entry: (entry.site, entry.phrase, entry.kind, entry.value, entry.frame))
    data = {"version": FORMAT_VERSION, "words": [_as_line(entry) for entry in ordered]}
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=1000)


def write_words(text: str, path: Path) -> None:
    """Replaces the file in one step. A slip that names the memory itself, or a world, must not destroy it."""
    try:
        if path.exists() and not (path.is_file() and _is_replaceable(path)):
            raise StoreError(f"{path}: already exists and is not a file of words; choose another name")
        target = path.resolve()
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, target.name)
            draft.touch(0o600)
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
    except OSError as error:
        raise StoreError(f"{path}: cannot be written: {error.strerror}") from None


def _is_replaceable(path: Path) -> bool:
    try:
        data = read_data(path, StoreError)
    except StoreError:
        return False
    return data is None or (isinstance(data, dict) and "words" in data)


def read_words(path: str | Path, site: str | None) -> dict[Key, Word]:
    """The file's words, moved to `site` if one is given. One bad line refuses the whole file."""
    data = read_data(path, StoreError)
    if isinstance(data, dict) and data.get("version", FORMAT_VERSION) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise StoreError(f"{path}: version: this whichone reads only version {FORMAT_VERSION}; upgrade it")
    words: dict[Key, list[Entry]] = {}
    for index, line in enumerate(validate(_File, data, StoreError, str(path)).words):
        entry = replace(Entry(**dict(line)), site=line.site if site is None else site)
        try:
            entry = admitted(entry.site, entry)
            _add_sense(words.setdefault((entry.site, entry.phrase), []), entry)
        except StoreError as error:
            raise StoreError(f"{path}: words[{index}]: {error}") from None
    return {key: weighed(entries) for key, entries in words.items()}


def _add_sense(senses: list[Entry], entry: Entry) -> None:
    if any((other.kind, other.value, other.frame) == (entry.kind, entry.value, entry.frame) for other in senses):
        raise StoreError(f"this sense of {entry.phrase!r} comes twice")
    if len(senses) == limits.SENSES:
        raise StoreError(f"{entry.phrase!r} has more than the limit of {limits.SENSES} senses")
    senses.append(entry)


def _as_line(entry: Entry) -> dict[str, Any]:
    line = {name: getattr(entry, name) for name in _Line.model_fields}
    line["sources"] = dict(sorted(entry.sources.items()))
    return {name: value for name, value in line.items() if value or name not in ("frame", "meaning", "against")}
