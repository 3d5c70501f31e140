"""Words for a free spot, by the side of a landmark that it is on. They are checked by grounding them again."""

from collections.abc import Iterator
from itertools import islice

from whichone.grounding.actions.plans import Spot, same
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.describe import Describer
from whichone.grounding.space.placements import Placements
from whichone.language.lexicon import english
from whichone.language.wording.templates import word_for
from whichone.meaning.forms import Relation

_FROM_LEFT = {"left": 1, "right": -1, "front": 1j, "back": -1j}
_FAR = 3.5
"""In sizes of an ordinary thing."""


class SpotWords:
    """Describes the spots of the world whose things a describer describes."""

    def __init__(self, things: Describer) -> None:
        self._things, self._scene = things, things.grounder.scene

    def label(self, spot: Spot, exactly: bool = False) -> str:
        """A spot by its own relation and landmarks. With `exactly`, these are told from their rivals."""
        rows = self._marks(spot)
        if not rows:
            return word_for("alone", spot.relation, "there")
        names = list(dict.fromkeys(map(self._things.best if exactly else self._things.label, rows)))
        marks = " and ".join(names) if len(names) == len(rows) else f"the {english.plural(self._things.noun(rows[0]))}"
        return f"{word_for('preposition', spot.relation)} {marks}"

    def best(self, spot: Spot, mover: int | None) -> str:
        """Words that lead back to a spot, where `mover` is to end up; or else those that come nearest."""
        tries = list(dict.fromkeys(self._wordings(spot, mover)))
        can_check = spot.position and len(tries) > 1 and all(self._things.among(row) for row in self._marks(spot))
        can_check = can_check and not self._is_turned(spot)
        return next((text for text in tries if can_check and self._leads_to(text, spot, mover)), tries[0])

    def _wordings(self, spot: Spot, mover: int | None) -> Iterator[str]:
        """By the side of its landmark that it is on, and how far if that is far; and then by its own relation."""
        rows, scene = self._marks(spot), self._scene
        is_inside = spot.relation in ("between", "middle", "corner", "edge", "end", "below") and rows
        if spot.position and not is_inside and (rows or spot.relation != "down"):
            point = complex(*spot.position[:2])
            for row in rows[:1] or islice(self._things.neighbours(point, [] if mover is None else [mover]), 1):
                if not scene.world.contains(row, spot.position[:2]):
                    side = self._side(point, row)
                    gap = abs(point - self._things.point(row)) - max(scene.shapes.half_x[row], scene.shapes.half_y[row])
                    distance = f"{gap:.2g} metres " * bool(gap > _FAR * scene.unit)
                    words = f"on the {'near' if side == 'front' else 'far'} side of" if self._is_turned(spot) else ""
                    yield f"{distance}{words or word_for('preposition', side)} {self._things.best(row)}"
        yield self.label(spot, exactly=True)

    def _side(self, point: complex, row: int) -> str:
        centre = self._things.point(row)
        turned = (point - centre) * self._things.direction("left", centre).conjugate()
        return max(_FROM_LEFT, key=lambda name: (turned * _FROM_LEFT[name].conjugate()).real)

    def _is_turned(self, spot: Spot) -> bool:
        """Whether it is behind its landmark by that one's own front, and before it as seen; or the other way."""
        sides = {self._side(complex(*spot.position[:2]), row) for row in self._marks(spot)[:1] if spot.position}
        return sides | {spot.relation} == {"front", "back"}

    def _leads_to(self, text: str, spot: Spot, mover: int | None) -> bool:
        if not isinstance(form := self._things.form(text), Relation):
            return False
        options = Placements(self._things.grounder.referents(), mover).described((form,), 2.0, False)
        return same(max(options, key=lambda option: plain(option.score)).value, spot)

    def _marks(self, spot: Spot) -> list[int]:
        return [self._scene.world.row[entity] for entity in spot.landmarks if entity in self._scene.world.row]
