"""The geometric features of relations between a figure and a landmark.

Each feature is a fault: 0 where the relation holds perfectly, and larger the worse it holds. Lengths are divided by the
things' own sizes, so that one set of weights serves blocks and trucks. A factor is minus its weighted faults.
"""

from collections.abc import Callable

import numpy as np

from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import Floats, Score
from whichone.grounding.space.shapes import Pairs, Shapes, clip

Faults = dict[str, Floats]


def weigh(weights: Weights, name: str, faults: Faults) -> Score:
    """The log factor for some faults (eq. 9 of Deits et al. 2013)."""
    total: Score = 0.0
    for feature, fault in faults.items():
        total = total - weights[f"{name}.{feature}"] * fault
    return total


def far(pairs: Pairs) -> Floats:
    """How far apart the two are, growing slowly."""
    return np.log1p(np.hypot(pairs.gap, 0.5 * pairs.upright_gap) / pairs.scale)


def _rise(pairs: Pairs) -> Floats:
    """The length against which differences in height are judged."""
    rise: Floats = np.maximum(2 * np.minimum(pairs.figure.half_z, pairs.landmark.half_z), 0.4 * pairs.scale)
    return rise


def _off(pairs: Pairs) -> Floats:
    return clip(1 - pairs.overlap / 0.5) * (pairs.landmark.half_x > 0)


def _on(pairs: Pairs) -> Faults:
    figure, mark = pairs.figure, pairs.landmark
    is_wall = (mark.half_z > 4 * np.minimum(mark.half_x, mark.half_y)) & (mark.half_z > figure.half_z)
    is_solid = (mark.half_z > 0) & ~is_wall & (mark.is_place == 0)
    hover = clip(pairs.hover / _rise(pairs) - 0.25, 1.5) * (mark.half_x > 0)
    return {
        "off": _off(pairs) * ~is_wall,
        "gap": np.log1p(pairs.gap / pairs.scale),
        "hover": hover * (1 - mark.is_place),
        "raised": hover * mark.is_place,
        "sunk": clip(0.4 + (mark.z - figure.z) / (mark.half_z + 1e-9)) * is_solid,
        "bigger": clip(np.log((figure.area + 1e-9) / (mark.area + 1e-9)) - 0.5, 2) * (mark.half_x > 0),
    }


def _in(pairs: Pairs) -> Faults:
    figure, mark = pairs.figure, pairs.landmark
    is_solid = (mark.half_z > 0) * (1 - mark.is_place)
    return {
        "out": clip(3 * pairs.outside / pairs.scale) * (mark.half_x > 0),
        "gap": np.log1p(pairs.gap / pairs.scale),
        "over": clip((figure.z - mark.top) / _rise(pairs) + 0.3) * is_solid,
        "under": clip((mark.bottom - figure.z) / _rise(pairs)) * is_solid,
    }


def _above(pairs: Pairs) -> Faults:
    figure, mark = pairs.figure, pairs.landmark
    lower = np.maximum(mark.z - figure.z, mark.bottom - figure.bottom) / _rise(pairs)
    return {
        "off": _off(pairs),
        "gap": np.log1p(pairs.gap / pairs.scale),
        "lower": clip(0.7 + 2 * lower) * (mark.half_z + figure.half_z > 0),
        "hover": np.log1p(np.maximum(pairs.hover, 0.0) / _rise(pairs)),
    }


def _below(pairs: Pairs) -> Faults:
    """As for "above", but a thing under a table is inside the table's box."""
    faults = _above(pairs.swapped())
    figure, mark = pairs.figure, pairs.landmark
    faults["lower"] = clip(0.7 + 2 * (figure.z - mark.z) / _rise(pairs)) * (mark.half_z + figure.half_z > 0)
    faults["lower"] *= clip(1 + 3 * (figure.top - mark.top) / (2 * mark.half_z + 1e-9) + 0.6)
    return faults


def _near(pairs: Pairs) -> Faults:
    is_place = np.maximum(pairs.figure.is_place, pairs.landmark.is_place)
    return {
        "far": far(pairs),
        "stacked": pairs.overlap * (1 - is_place),
        "centres": np.log1p(pairs.distance / (pairs.figure.size + pairs.landmark.size)) * (pairs.gap > 0),
    }


def _with(pairs: Pairs) -> Faults:
    carried = pairs.swapped()
    return {"far": far(pairs), "off": _off(carried), "lower": clip((pairs.figure.z - pairs.landmark.z) / _rise(pairs))}


def _askew(pairs: Pairs) -> Floats:
    """How far the two are from lying on one of the landmark's axes."""
    return np.log1p(np.maximum(np.minimum(*pairs.clearances), 0.0) / pairs.scale)


def _opposite(pairs: Pairs) -> Faults:
    along, across = pairs.offsets
    is_long = pairs.landmark.half_x > pairs.landmark.half_y
    sideways = np.where(is_long, along, across) / (pairs.distance + 1e-9)
    return {
        "askew": _askew(pairs),
        "close": np.exp(-0.5 * pairs.gap / pairs.scale),
        "sideways": sideways,
        "far": far(pairs),
    }


def _aligned(pairs: Pairs) -> Faults:
    along, across = pairs.clearances
    beside = np.where(pairs.landmark.half_x > pairs.landmark.half_y, across, along)
    return {"askew": _askew(pairs), "beside": np.log1p(np.maximum(beside, 0.0) / pairs.scale)}


def _facing(pairs: Pairs) -> Faults:
    facing = pairs.figure.facing
    toward = -(pairs.dx * np.cos(facing) + pairs.dy * np.sin(facing)) / (pairs.distance + 1e-9)
    return {"turned": np.where(np.isnan(toward), 0.3, 1 - toward), "askew": _askew(pairs), "far": far(pairs)}


def _margins(pairs: Pairs) -> tuple[Floats, Floats]:
    """How far the figure is from the landmark's sides along each axis, as shares of the way to its centre."""
    (along, across), (span_x, span_y), mark = pairs.offsets, pairs.spans, pairs.landmark
    reach = np.minimum(mark.half_x, mark.half_y) + 1e-9
    inset_x, inset_y = mark.half_x - along - span_x, mark.half_y - across - span_y
    return clip(inset_x / reach, 1.5), clip(inset_y / reach, 1.5)


def _corner(pairs: Pairs) -> Faults:
    return {"inset": np.sqrt(np.hypot(*_margins(pairs))), "far": far(pairs)}


def _edge(pairs: Pairs) -> Faults:
    return {"inset": np.minimum(*_margins(pairs)), "far": far(pairs)}


def _end(pairs: Pairs) -> Faults:
    (along, across), mark = pairs.offsets, pairs.landmark
    share = np.where(mark.half_x > mark.half_y, along, across) / (np.maximum(mark.half_x, mark.half_y) + 1e-9)
    return {"inset": clip(1 - share), "far": far(pairs)}


def _middle(pairs: Pairs) -> Faults:
    (along, across), mark = pairs.offsets, pairs.landmark
    slack = 0.1 * pairs.scale
    return {"out": clip(np.hypot(along / (mark.half_x + slack), across / (mark.half_y + slack)), 2), "far": far(pairs)}


RELATIONS: dict[str, Callable[[Pairs], Faults]] = {
    "on": _on,
    "in": _in,
    "above": _above,
    "below": _below,
    "near": _near,
    "touching": lambda pairs: {"far": np.log1p(4 * np.hypot(pairs.gap, pairs.upright_gap) / pairs.scale)},
    "at": lambda pairs: {"far": far(pairs), "off": _off(pairs), "under": _on(pairs)["sunk"] * pairs.overlap},
    "with": _with,
    "opposite": _opposite,
    "aligned": _aligned,
    "facing": _facing,
    "toward": lambda pairs: {"far": far(pairs)},
    "away": lambda pairs: {"close": np.exp(-far(pairs))},
    "corner": _corner,
    "edge": _edge,
    "end": _end,
    "middle": _middle,
}
CONVERSES = {"under": "on", "holding": "in"}
"""Relations that are another with figure and landmark swapped."""


def projective(pairs: Pairs, x: Floats, y: Floats) -> Faults:
    """Faults (V, F, K) of lying in the direction (x, y), (V, 1 or F, K), from the landmark."""
    along, across = pairs.dx * x + pairs.dy * y, np.abs(pairs.dy * x - pairs.dx * y)
    wide = np.maximum(across - pairs.landmark.reach(-y, x), 0.0)
    return {
        "angle": np.arctan2(across + 1e-3 * pairs.scale, along) ** 2,
        "aside": clip(np.arctan2(wide + 1e-3 * pairs.scale, along), 2.0),
        "far": far(pairs),
    }


def between(figure: Shapes, one: Shapes, other: Shapes) -> Faults:
    """Faults of lying between two landmarks; all broadcast together."""
    dx, dy = other.x - one.x, other.y - one.y
    length = np.hypot(dx, dy) + 1e-6 * figure.size
    x, y = figure.x - one.x, figure.y - one.y
    share, across = (x * dx + y * dy) / length**2, np.abs(y * dx - x * dy) / length
    width = 0.25 * (one.reach(-dy / length, dx / length) + other.reach(-dy / length, dx / length))
    return {
        "beyond": clip(8 * (np.abs(share - 0.5) - 0.38), 2.0),
        "aside": clip(np.maximum(across - width, 0.0) / np.minimum(0.5 * length, 3 * figure.size), 3.0),
        "wide": np.log1p(length / (4 * figure.size + one.size + other.size)),
    }


def measure(name: str, things: Shapes) -> Floats:
    """The quantity of which a word such as "tall" says that there is much. A difference of 0.1 can just be seen."""
    if name in ("high", "low"):
        return things.z * ((1 if name == "high" else -1) / float(np.mean(things.size)))
    if name in OPPOSITES:
        return -measure(OPPOSITES[name], things)
    length, width = np.maximum(things.half_x, things.half_y), np.minimum(things.half_x, things.half_y)
    if name == "big":
        face = (length + 0.02 * things.size) * (np.maximum(width, things.half_z) + 0.02 * things.size)
        amount = face**0.3 * (length + width + things.half_z) ** 0.4
    else:
        amount = {"tall": things.half_z, "oblong": length / (width + 1e-9)}.get(name, length)
    found: Floats = 1.5 * np.log(amount + 1e-6)
    return found


OPPOSITES = {"small": "big", "short": "tall", "narrow": "wide", "square": "oblong"}
MEASURES = frozenset({*OPPOSITES, *OPPOSITES.values(), "long", "high", "low"})
