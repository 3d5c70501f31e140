"""Colour words: their names, how they cover each other, and how they fit a measured colour."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whichone.language.lexicon.tables import data_lines

Array = NDArray[np.float64]

_SHADES = {"light": "light", "pale": "light", "pastel": "light", "dark": "dark", "deep": "dark", "bright": ""}
_SUFFIXES = ("colored", "coloured", "color", "colour")
_PLAIN_NAMES = (
    *("black", "white", "grey", "brown", "beige", "red", "orange"),
    *("yellow", "green", "blue", "purple", "pink", "turquoise"),
)
# Björn Ottosson's Oklab: linear sRGB to cone responses, and their cube roots to lightness and two opponent axes.
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
_INDOOR_CAST = np.array([0.003, 0.008])
"""The warm tint that indoor light gives to a neutral surface, on the two opponent axes."""
_DULLNESS = 0.42
"""The share of a colour's chroma that is left in the mean over a scanned thing."""
_SALIENCE, _AT_A_GLANCE = np.array([1.0, 2.5, 2.5]), 0.14
"""In Oklab: a difference of tint is seen sooner than one of lightness."""
_SHADE_STEP = 0.14


class _Colour(NamedTuple):
    oklab: Array
    """(3,) the colour that the name suggests."""
    covered_by: dict[str, float]


def _oklab(rgb: ArrayLike) -> Array:
    """(N, 3) lightness and opponent axes of (N, 3) sRGB colours in 0..1."""
    encoded = np.clip(np.asarray(rgb, np.float64).reshape(-1, 3), 0, 1)
    linear = np.where(encoded > 0.04045, ((encoded + 0.055) / 1.055) ** 2.4, encoded / 12.92)
    oklab: Array = np.cbrt(linear @ _TO_CONES.T) @ _TO_OKLAB.T
    return oklab


def _read_colours() -> tuple[dict[str, _Colour], dict[str, str]]:
    """The colours by name, and the name of each form."""
    colours: dict[str, _Colour] = {}
    names: dict[str, str] = {}
    for line in data_lines("colours.txt"):
        forms, code, covers = (field.strip() for field in line.split("|"))
        name = forms.partition(",")[0]
        fits = (cover.rpartition(" ") for cover in covers.split(", ") if cover)
        oklab = _oklab(np.frombuffer(bytes.fromhex(code), np.uint8) / 255)[0]
        colours[name] = _Colour(oklab, {other: float(fit) for other, _, fit in fits})
        names |= dict.fromkeys(forms.split(", "), name)
    shaded = {
        f"{word} {form}": f"{shade} {name}".strip()
        for form, name in names.items()
        for word, shade in _SHADES.items()
        if name not in _SHADES
    }
    names = shaded | names
    return colours, names | {f"{form} {end}": name for form, name in names.items() for end in _SUFFIXES}


_COLOURS, _NAMES = _read_colours()

COLOUR_PHRASES: frozenset[tuple[str, ...]] = frozenset(tuple(form.split()) for form in _NAMES)
"""Every form that `colour_name` knows."""


@lru_cache(maxsize=4096)
def colour_name(phrase: str) -> str | None:
    """The canonical name of a colour ("light grey" for "Pale-Gray"), or None if the phrase is not one."""
    return _NAMES.get(" ".join(phrase.lower().replace("-", " ").replace("_", " ").split()))


def _shade_and_base(name: str) -> tuple[str, str]:
    shade, _, base = name.partition(" ")
    return (shade, base) if base and shade in _SHADES else ("", name)


@lru_cache(maxsize=4096)
def named_fit(said: str, actual: str) -> float:
    """From 0 to 1, how well the colour said describes a thing that is recorded as another."""
    said_name, actual_name = colour_name(said), colour_name(actual)
    if said_name is None or actual_name is None:
        return float(said == actual)
    if said_name == actual_name:
        return 1.0
    (said_shade, said_base), (shade, base) = _shade_and_base(said_name), _shade_and_base(actual_name)
    if said_name in _SHADES:
        return _lightness_fit(said_name, actual_name)
    if said_name in _COLOURS[base].covered_by:
        return _COLOURS[base].covered_by[said_name]
    if said_shade and shade and said_shade != shade:
        return 0.05 * (said_base == base)
    if said_shade and any(_shade_and_base(name)[0] not in ("", said_shade) for name in _COLOURS[base].covered_by):
        return 0.05 * (said_base in _COLOURS[base].covered_by)  # Navy is a dark blue, so no light one.
    if said_base == base:
        return {"": 0.9, "dark": 0.85, "light": 0.5}[said_shade]
    if actual_name in _COLOURS[said_base].covered_by:
        return 0.85 * _COLOURS[said_base].covered_by[actual_name]
    wider = _COLOURS[base].covered_by.get(said_base, 0.0)
    return 0.5 * max(wider, _COLOURS[said_base].covered_by.get(base, 0.0))


def _lightness_fit(said: str, actual: str) -> float:
    """How well a bare "light" or "dark" describes a colour."""
    shade, base = _shade_and_base(actual)
    if shade:
        return 0.95 * (shade == said)
    lightness = _COLOURS[base].oklab[0]
    return float(
        np.interp(lightness, (0.3, 0.65), (1, 0)) if said == "dark" else np.interp(lightness, (0.6, 0.9), (0, 1))
    )


def rgb_fit(said: str, rgb: ArrayLike) -> Array:
    """(N,) log-likelihoods, at most 0, of calling (N, 3) measured sRGB colours in 0..1 by a name.

    Measured colours are taken to be as dull as the means over things in an indoor scan, or anything purer.
    A phrase that is no colour says nothing, and scores 0 throughout.
    """
    name, measured = colour_name(said), _oklab(rgb)
    return np.zeros(len(measured)) if name is None else _fit(name, measured)


def _fit(name: str, measured: Array) -> Array:
    shade, base = _shade_and_base(name)
    lightness, a, b = _COLOURS[base].oklab
    tint = measured[:, 1:] - _INDOOR_CAST
    cost = _lightness_cost(base, shade, lightness, measured[:, 0])
    if np.hypot(a, b) > 0.02:
        cost += _hue_cost(np.array([a, b]), tint, shade)
    else:
        tolerance = 0.08 if base in _SHADES else 0.016 if base == "grey" else 0.02
        cost += (np.hypot(*tint.T) / tolerance) ** 2
    # Student's t rather than a normal: a thing may be named for a part that its mean colour hides.
    fit: Array = -2.5 * np.log1p(cost / 4)
    return fit


def _lightness_cost(base: str, shade: str, lightness: float, measured: Array) -> Array:
    """(N,) squared standard scores. Nothing is too dark for black or too light for white."""
    if base in ("black", "dark"):
        return (np.logaddexp(0, 30 * (measured - 0.27)) / 30 / (0.09 if base == "black" else 0.12)) ** 2
    if base in ("white", "light"):
        return (np.logaddexp(0, 30 * (0.8 - measured)) / 30 / (0.11 if base == "white" else 0.13)) ** 2
    expected = 0.12 + 0.7 * lightness + {"light": _SHADE_STEP, "dark": -_SHADE_STEP, "": 0}[shade]
    return ((measured - expected) / (0.1 if shade or base == "grey" else 0.14)) ** 2


def _hue_cost(ideal: Array, tint: Array, shade: str) -> Array:
    """(N,) squared standard scores of (N, 2) tints: for being too faint, of another hue, or too vivid."""
    chroma = float(np.hypot(*ideal))
    along = tint @ ideal / chroma
    across = tint @ np.array([-ideal[1], ideal[0]]) / chroma
    expected = chroma * _DULLNESS * (0.75 if shade else 1.0)
    too_faint = np.logaddexp(0, 6 * (1 - along / expected)) / 6 / 0.4
    other_hue = across / (0.008 + 0.25 * np.maximum(along, 0))
    too_vivid = np.maximum(along - 1.3 * chroma, 0) / (0.4 * chroma)
    cost: Array = too_faint**2 + other_hue**2 + too_vivid**2
    return cost


def look_alike(rgb: ArrayLike, others: ArrayLike) -> NDArray[np.bool_]:
    """Whether each of some measured colours is too near one to be told from it at a glance."""
    apart: Array = np.linalg.norm((_oklab(others) - _oklab(rgb)) * _SALIENCE, axis=-1)
    return apart < _AT_A_GLANCE


def name_of(rgb: ArrayLike) -> str:
    """The plain colour word that best describes one measured sRGB colour in 0..1."""
    return _name_of(tuple(np.ravel(rgb).tolist()))


@lru_cache(maxsize=16384)
def _name_of(rgb: tuple[float, ...]) -> str:
    measured = _oklab(rgb)
    return max(_PLAIN_NAMES, key=lambda name: _fit(name, measured)[0])
