"""The things that a description is for, outside any plan."""

from collections.abc import Sequence

import numpy as np

from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.mentions import Mentions
from whichone.meaning.forms import Thing
from whichone.meaning.interpretation import Phrase

_ABOUT_AS_WELL = 1.5
_WELL = -4.0


def thing_in(grounder: Grounder, context: Context, phrases: Sequence[Phrase]) -> Thing | None:
    """The noun phrase that a description is, by the reading that the world makes likeliest."""
    referents = grounder.referents(context)
    found = Mentions(referents).described(phrases, is_bare=True)
    return max(found, key=lambda each: each.score + referents.ground(each.thing).misfit()).thing if found else None


def matching(grounder: Grounder, context: Context, thing: Thing, kinds: Sequence[int] = ()) -> list[int]:
    """The rows of the entities that a phrase fits, best first."""
    scene = grounder.scene
    among = np.isin(scene.kinds, kinds).tobytes() if kinds else b""
    variable = grounder.referents(context).ground(thing, among=among)
    score = np.where(np.isin(scene.kinds[variable.rows], kinds) if kinds else True, plain(variable.score), -np.inf)
    fitting = np.flatnonzero(score > max(score.max() - _ABOUT_AS_WELL / (1 if thing.words else 2), _WELL))
    rows = variable.rows[fitting[np.argsort(-score[fitting].round(9), kind="stable")]].tolist()
    return [row for row in rows if row < scene.count or (thing.pronoun in ("me", "you") and row != scene.room)]
