"""The weights of the parser and the factors: priors from a text file, and what training made of them."""

import json
import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path

from whichone.errors import ModelError
from whichone.grounding.scores import Score, Traced

FORMAT = 1
Weights = Mapping[str, Score]
"""Indexed for a weight that has a prior, and asked with `get(name, 0.0)` for one that only training makes."""

_DATA = files("whichone.grounding").joinpath("data")


@cache
def _prior_lines() -> list[list[str]]:
    lines = _DATA.joinpath("priors.txt").read_text(encoding="utf-8").splitlines()
    return [fields for line in lines if (fields := line.partition("#")[0].split())]


def priors() -> dict[str, float]:
    """The weights before any training. `NAME@SETTING` is added to `NAME` in worlds of that setting."""
    found = {}
    for name, value, *extras in _prior_lines():
        found[name] = float(value)
        for setting, _, total in (extra.partition("=") for extra in extras if extra != "fixed"):
            found[f"{name}@{setting}"] = float(total) - float(value)
    return found


@cache
def fixed_names() -> frozenset[str]:
    """The weights that keep the robot safe, which training leaves alone."""
    return frozenset(fields[0] for fields in _prior_lines() if "fixed" in fields)


class Model:
    """A set of weights. `Model()` has just the priors."""

    def __init__(self, values: Mapping[str, float] | None = None, sources: tuple[str, ...] = ()) -> None:
        self.values = priors() | dict(values or {})
        self.sources = sources
        """What it was trained on."""
        self.associates: dict[str, list[str]] = defaultdict(list)
        """For a word, the tags with which it has a weight `pair:WORD:TAG`."""
        for name in self.values:
            if name.startswith("pair:"):
                _, word, tag = name.split(":", 2)
                self.associates[word].append(tag)
        self._by_setting: dict[str, Weights] = {}

    @staticmethod
    @cache
    def shipped() -> "Model":
        """The model that comes with the package."""
        return _read(_DATA.joinpath("model.json").read_bytes(), "the shipped model")

    @staticmethod
    def load(path: str | PathLike[str]) -> "Model":
        """Reads a file that `save` wrote."""
        try:
            return _read(Path(path).read_bytes(), str(path))
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}") from error

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the weights as JSON, one a line."""
        weights = {name: round(value, 4) for name, value in sorted(self.values.items())}
        text = json.dumps({"format": FORMAT, "sources": self.sources, "weights": weights}, indent=0)
        try:
            Path(path).write_text(text + "\n", encoding="utf-8")
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}") from error

    def weights(self, setting: str) -> Weights:
        """The weights for a kind of world: see `Scene.setting`."""
        if setting not in self._by_setting:
            found = {name: value for name, value in self.values.items() if "@" not in name}
            for name, value in self.values.items():
                if name.endswith(f"@{setting}"):
                    general = name.partition("@")[0]
                    found[general] = found.get(general, 0.0) + value
            self._by_setting[setting] = found
        return self._by_setting[setting]


class TracingModel(Model):
    """A model whose weights record their use, for training. Its `values` may be changed between uses."""

    def weights(self, setting: str) -> Weights:
        return _Tracer(self.values, setting)


class _Tracer(dict[str, Score]):
    def __init__(self, values: Mapping[str, float], setting: str) -> None:
        self._values, self._setting = values, setting

    def __missing__(self, name: str) -> Score:
        names = (name,) if ":" in name else (name, f"{name}@{self._setting}")
        self[name] = sum(Traced(self._values.get(each, 0.0), name=each) for each in names)
        return self[name]

    def get(self, name: str, default: Score = None) -> Score:
        return self[name]


def _read(data: bytes, source: str) -> Model:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ModelError(f"{source}: not a model, as it is not JSON: {error}") from error
    if not isinstance(content, dict) or not isinstance(content.get("weights"), dict):
        raise ModelError(f'{source}: not a model, as it has no "weights"')
    if content.get("format") != FORMAT:
        raise ModelError(f"{source}: format {content.get('format')!r}, but this release reads format {FORMAT}")
    for name, value in content["weights"].items():
        if not isinstance(value, int | float) or not math.fabs(min(abs(value), 1e9)) <= 100:
            raise ModelError(f"{source}: weights.{name}: should be a number from -100 to 100")
        if name.startswith("pair:") and name.count(":") < 2:
            raise ModelError(f"{source}: weights.{name}: should be named pair:WORD:TAG")
    sources = content.get("sources")
    return Model(content["weights"], tuple(map(str, sources)) if isinstance(sources, list) else ())
