"""Factors on the numbers that things have: "the heaviest", "under 20 percent", "with the most chairs", "upstairs"."""

import math
from collections.abc import Sequence

import numpy as np

from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import Floats, Mask, Rows, Score, choose, plain
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.naming import Naming
from whichone.grounding.space.scene import SMALL, Scene
from whichone.grounding.space.shapes import Pairs
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.quantities import Unit, units_named
from whichone.meaning.forms import Amount, Relation, Thing
from whichone.world import PLACE

MEASURED = frozenset({"most", "least", "more", "less", "exactly", "upstairs", "downstairs"})
_BY_SIZE = {"big": 1, "tall": 1, "long": 1, "wide": 1, "small": -1, "short": -1, "narrow": -1}
_OPPOSITES = {"small": "big", "short": "long", "narrow": "wide"}
_USUALLY = {"percent": ("charged", "full"), "kilogram": ("heavy",), "celsius": ("hot",)}
_MOST_RIVALS = 400
_WELL = -2.0


def keys_for(scene: Scene, words: Sequence[str], keys: Sequence[str]) -> list[str]:
    """Those of some attributes' keys that the words may be about, the likeliest first."""
    said = {english.singular(word) for word in words} | {(english.verb_base(word) or (word,))[0] for word in words}
    groups = [members | {name[9:]} for name, members in classes().items() if name.startswith("measures ")]
    akin = {each for group in groups if any(word in group or f"{word}t" in group for word in said) for each in group}

    def likeness(key: str) -> float:
        own = {english.singular(word) for word in label_words(key)}
        return 2.0 * len(own & said) + any(_stem(a) == _stem(b) for a in own for b in said) + 0.9 * bool(own & akin)

    return sorted(filter(likeness, sorted(keys)), key=likeness, reverse=True)


def _stem(word: str) -> str:
    """The same for "colour" and "color"."""
    return word.replace("our", "or")[:5]


def unit_of(key: str) -> Unit | None:
    """The unit that ends a key such as `weight_kg`."""
    return next(iter(units_named("".join(label_words(key)[-1:]))), None)


class Measures:
    """All scores are (C,), for candidates `rows` of which `members` says how far each is one of the class."""

    def __init__(self, scene: Scene, naming: Naming, weights: Weights) -> None:
        self._scene, self._naming, self._weights = scene, naming, weights

    def score(self, relation: Relation, rows: Rows, members: Floats) -> Score | None:
        """None if the relation is about no number. A word of size is, where the rivals have one and it ranks them."""
        is_size = relation.name in _BY_SIZE and not relation.landmarks and bool(self._scene.index.numeric)
        if relation.name not in MEASURED and not is_size:
            return None
        rivals, relation = np.flatnonzero(members > 0.3)[:_MOST_RIVALS], self._in_degrees(relation)
        if is_size and not relation.rank and np.ptp(self._scene.shapes.size[rows[rivals]]) > 0:
            return None
        values = np.full(len(rows), np.nan)
        values[rivals] = self._values(relation, rows[rivals])
        if np.isnan(values).all():
            return None if is_size else self._weights["measure.unknown"] + np.zeros(len(rows))
        holds = self._holds(relation, values)
        if relation.name in ("upstairs", "downstairs") and not relation.rank:
            holds &= values != self._other_end(relation.name)
        return choose(holds, 0.0, self._weights["measure.wrong"])

    def is_unknown(self, relation: Relation, rows: Rows) -> bool:
        """Whether it is about a number that none of them has, or it is unclear which of their numbers is meant."""
        return relation.name in MEASURED and bool(np.isnan(self._values(self._in_degrees(relation), rows)).all())

    def _in_degrees(self, relation: Relation) -> Relation:
        """Degrees are of temperature, on the world's own scale, unless things have an angle."""
        if not relation.amount or relation.amount.unit != "radian":
            return relation
        bases = {unit.base for key in self._scene.index.numeric if (unit := unit_of(key))}
        degrees = Amount(round(math.degrees(relation.amount.value), 9), "celsius")
        return relation if "radian" in bases else relation._replace(amount=degrees)

    def against(self, relation: Relation, rows: Rows, members: Floats, others: Rows) -> Score:
        """For "heavier than the blue box". There are no `others` if it is unclear which that is."""
        rivals, own = np.flatnonzero(members > 0.3), np.full(len(rows), np.nan)
        values = self._values(relation, np.concatenate([rows[rivals], others]))
        if not len(others) or np.isnan(limit := values[-1]):
            return self._weights["measure.unknown"] + np.zeros(len(rows))
        own[rivals] = values[: len(rivals)]
        return choose(own > limit if relation.name == "more" else own < limit, 0.0, self._weights["measure.wrong"])

    def tally(self, things: Thing, rows: Rows, members: Floats) -> Score:
        """For "with four chairs": those of the class whose count comes nearest are meant."""
        rivals, faults = np.flatnonzero(members > 0.3)[:_MOST_RIVALS], np.zeros(len(rows))
        errors = np.nan_to_num(np.abs(self._counts(things.words, rows[rivals]) - things.number))
        faults[rivals] = np.minimum(errors - errors.min(initial=things.number), 1.0)
        return self._weights["measure.miscounted"] * faults

    def _values(self, relation: Relation, rows: Rows) -> Floats:
        if relation.name in ("upstairs", "downstairs"):
            return np.array([self._storey(row) for row in rows.tolist()])
        quality = relation.quality or (_OPPOSITES.get(relation.name, relation.name),) * (relation.name in _BY_SIZE)
        columns = {key: self._column(key, rows, relation.amount) for key in sorted(self._scene.index.numeric)}
        columns = {key: column for key, column in columns.items() if not np.isnan(column).all()}
        keys = (
            keys_for(self._scene, quality, list(columns)) if quality else self._by_unit(relation.amount, list(columns))
        )
        if keys:
            return columns[keys[0]]
        if "old" in quality and (dates := [key for key in columns if any(is_a(w, "dates") for w in label_words(key))]):
            return -columns[dates[0]]
        return self._counts(quality, rows) if relation.quality else np.full(len(rows), np.nan)

    def _by_unit(self, amount: Amount | None, keys: list[str]) -> list[str]:
        """With only an amount to go by: the keys in its unit, or else the one number that is no part of an address."""
        base = amount.unit if amount else ""
        own = [key for key in keys if (unit := unit_of(key)) and unit.base == base]
        usual = keys_for(self._scene, _USUALLY.get(base, ()), keys)
        rest = [key for key in keys if not is_a(key, "storey") and not (base and unit_of(key))]
        return own or usual or rest * (len(rest) == 1)

    def _column(self, key: str, rows: Rows, amount: Amount | None) -> Floats:
        """An attribute's numbers, in the amount's base unit if the key names a unit."""
        found = [self._scene.attribute(row, key) if row < self._scene.count else None for row in rows.tolist()]
        column = np.array([value if type(value) in (int, float) else np.nan for value in found], np.float64)
        unit = unit_of(key)
        return column * unit.factor if unit and amount and amount.unit == unit.base else column

    def _counts(self, words: tuple[str, ...], rows: Rows) -> Floats:
        """How many things of a kind each has: in it, or else nearer to it than to any of its rivals."""
        scene = self._scene
        things = np.flatnonzero(plain(self._naming.score(Thing(words))) > _WELL)
        if not len(things):
            return np.full(len(rows), np.nan)
        counts = np.array([scene.within(row)[things].sum() for row in rows.tolist()], np.float64)
        if counts.any() or (scene.kinds[rows] == PLACE).all():
            return counts
        pairs = Pairs(scene.table[:, things, None], scene.table[:, None, rows])
        gaps = np.where(pairs.comparable, pairs.gap / pairs.scale, np.inf)
        return np.bincount(gaps.argmin(1), gaps.min(1) < 2, len(rows)).astype(np.float64)

    def _other_end(self, way: str) -> float:
        """The site's lowest storey for "upstairs", and its highest for "downstairs", if it has several."""
        storeys = [self._storey(row) for row in np.flatnonzero(self._scene.kinds == PLACE)[:SMALL].tolist()]
        known = sorted({each for each in storeys if not np.isnan(each)})
        return known[0 if way == "upstairs" else -1] if len(known) > 1 else np.nan

    def _storey(self, row: int) -> float:
        """Its floor's number, by itself or by a place that holds it; or else its height, in storeys."""
        scene = self._scene
        for each in (row, *scene.holders(row)) if row < scene.count else ():
            for key, value in scene.world.entities[each].attributes.items():
                if is_a(key, "storey") and type(value) in (int, float):
                    return float(value)
        return float(np.floor(scene.shapes.bottom[row] / 2.5 + 0.1)) if scene.is_placed(row) else np.nan

    @staticmethod
    def _holds(relation: Relation, values: Floats) -> Mask:
        if relation.amount:
            limit = relation.amount.value
            is_equal = np.isclose(values, limit)
            if relation.name not in ("more", "less"):
                return is_equal
            is_beyond = values > limit if relation.name == "more" else values < limit
            return np.where(is_equal, relation.said.endswith(tuple(classes()["inclusive bounds"])), is_beyond)
        sign = _BY_SIZE.get(relation.name, 1 if relation.name in ("most", "upstairs") else -1)
        levels = np.unique(sign * values[~np.isnan(values)])[::-1]
        if relation.name == "upstairs" and len(levels) > 1 and not relation.rank:
            return np.asarray(values > levels[-1])
        return np.isin(sign * values, levels[max(relation.rank, 1) - 1 :][:1] if relation.rank >= 0 else levels[-1:])
