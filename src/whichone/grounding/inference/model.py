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
from whichone.grounding.inference.scores import Score, Traced

FORMAT = 1
Weights = Mapping[str, Score]
"""Indexed for a weight that has a prior, and asked with `get(name, 0.0)` for one that only training makes."""

Traits = tuple[tuple[str, float], ...]
"""What a world has, each from 0 to 1: see `Scene.traits`."""

_RENAMED = {"room": "scanned", "posed": "viewer", "plain": "unplaced"}
"""Files of format 1 may name traits so."""
_DATA = files("whichone.grounding.inference").joinpath("data")


@cache
def _prior_lines() -> list[list[str]]:
    lines = _DATA.joinpath("priors.txt").read_text(encoding="utf-8").splitlines()
    return [fields for line in lines if (fields := line.partition("#")[0].split())]


def priors() -> dict[str, float]:
    """The weights before any training. `NAME@TRAIT` is added to `NAME` as far as a world has that trait."""
    found = {}
    for name, value, *extras in _prior_lines():
        found[name] = float(value)
        for trait, _, total in (extra.partition("=") for extra in extras if extra != "fixed"):
            found[f"{name}@{trait}"] = float(total) - float(value)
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
        self._by_traits: dict[Traits, Weights] = {}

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

    def weights(self, traits: Traits) -> Weights:
        """The weights for a world."""
        if traits not in self._by_traits:
            found, shares = defaultdict[str, float](float), dict(traits) | {"": 1.0}
            for name, value in self.values.items():
                general, _, trait = name.partition("@")
                found[general] += value * shares.get(trait, 0.0)
            self._by_traits[traits] = dict(found)
        return self._by_traits[traits]


class TracingModel(Model):
    """A model whose weights record their use, for training. Its `values` may be changed between uses."""

    def weights(self, traits: Traits) -> Weights:
        return _Tracer(self.values, traits)


class _Tracer(dict[str, Score]):
    def __init__(self, values: Mapping[str, float], traits: Traits) -> None:
        self._values, self._traits = values, traits

    def __missing__(self, name: str) -> Score:
        parts = [(f"{name}@{trait}", share) for trait, share in self._traits if f"{name}@{trait}" in self._values]
        self[name] = sum(
            Traced(self._values.get(each, 0.0), name=each) * share for each, share in [(name, 1.0), *parts]
        )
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
    parts = ((*name.partition("@"), value) for name, value in content["weights"].items())
    weights = {name + sign + _RENAMED.get(trait, trait): value for name, sign, trait, value in parts}
    return Model(weights, tuple(map(str, sources)) if isinstance(sources, list) else ())
