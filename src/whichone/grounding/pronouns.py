"""What a pronoun refers to when nothing in the same utterance is its antecedent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whichone.grounding.model import Weights
from whichone.grounding.scene import Scene
from whichone.grounding.scores import Rows, Score, raised
from whichone.world import OBJECT, PERSON, PLACE

_KINDS = {"person": (PERSON,), "there": (PLACE, OBJECT)}


@dataclass(frozen=True)
class Context:
    """What earlier commands leave for pronouns to reach back to. All are entities' ids, the latest first."""

    themes: tuple[str, ...] = ()
    """What the last command acted on."""
    others: tuple[str, ...] = ()
    """What else it, and the commands before it, involved."""

    def latest(self, scene: Scene) -> Rows:
        """The rows of what the last command was about."""
        return _rows(scene, self.themes or self.others[:1])


def pronoun_fit(
    pronoun: str, base: Score, scene: Scene, context: Context, weights: Weights, moved: int | None
) -> Score:
    """`base` (count + 3,), raised for what the pronoun can stand for. It cannot stand for `moved`."""
    if pronoun in ("me", "you", "here"):
        return raised(base, np.array([scene.robot if pronoun == "you" else scene.speaker]), 0.0)
    kinds = _KINDS.get(pronoun, (OBJECT, PLACE, PERSON))
    themes, others = (_rows(scene, ids, kinds, moved) for ids in (context.themes, context.others))
    if not len(themes) or (pronoun == "there" and len(others)):
        themes, others = others[:1], others[1:]
    if pronoun in ("it", "them") and scene.held not in (None, moved):
        base = raised(base, np.array([scene.held]), weights["pronoun.held"])
    return raised(raised(base, others, weights["pronoun.earlier"]), themes, weights["pronoun.latest"])


def _rows(
    scene: Scene, ids: Sequence[str], kinds: Sequence[int] = (OBJECT, PLACE, PERSON), but: int | None = None
) -> Rows:
    rows = (scene.world.row.get(entity) for entity in dict.fromkeys(ids))
    return np.array([row for row in rows if row not in (None, but) and scene.kinds[row] in kinds], np.intp)
