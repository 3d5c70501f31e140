"""Which things a role takes, by its declared `tags` and `where`; and, with none declared, which would be absurd."""

from typing import Any

import numpy as np

from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.inference.scores import Mask
from whichone.grounding.reference.learned import term_of
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon.affordances import is_absurd
from whichone.world import PERSON, PLACE
from whichone.world.roles import Takes


def admitted(scene: Scene, takes: Takes) -> tuple[Mask, Mask]:
    """(count + 3,) twice: which rows have one of the tags, and which have the attributes."""
    return _tagged(scene, takes.tags), _having(scene, tuple(takes.where.items()))


def _tagged(scene: Scene, tags: tuple[str, ...]) -> Mask:
    if tags not in scene.admitted:
        found = np.full(scene.count + 3, not tags)
        for label, part in (each for tag in tags for each in scene.index.terms.get(term_of(tag), {}).items()):
            found[scene.world.labels[label][0]] |= label.source == "tag" and part == "whole"
        scene.admitted[tags] = found  # Only when whole: other threads share the scene.
    return scene.admitted[tags]


def _having(scene: Scene, where: tuple[tuple[str, tuple[Any, ...]], ...]) -> Mask:
    if (key := repr(where)) not in scene.admitted:
        found = np.ones(scene.count + 3, np.bool_)
        for name, values in where:
            wanted = set(map(folded, values))
            own = [_folded_all(scene.attribute(row, name), False in values) for row in range(scene.count)]
            found &= np.array([not wanted.isdisjoint(each) for each in own] + [False] * 3)
        scene.admitted[key] = found
    return scene.admitted[key]


def folded(value: object) -> str:
    """An attribute's value as it is compared."""
    return (f"{value:.15g}" if isinstance(value, float) else str(value)).casefold()


def _folded_all(value: object, is_flag: bool) -> list[str]:
    """A flag that a thing lacks is false."""
    return [
        folded(each)
        for each in (value if isinstance(value, tuple) else (False if value is None and is_flag else value,))
    ]


def lacking(scene: Scene, takes: Takes, row: int) -> tuple[str, object] | None:
    """Why a role does not take a thing: ("", None) for its tags, or an attribute's key and what it is instead."""
    if not _tagged(scene, takes.tags)[row]:
        return "", None
    unmet = (key for key, values in takes.where.items() if not _having(scene, ((key, values),))[row])
    return next(((key, scene.attribute(row, key)) for key in unmet), None)


def is_absurd_theme(scene: Scene, frame: Frame, role: Role, row: int, to_person: bool, verb: str = "") -> bool:
    """Whether common sense says that a skill is not for a thing, where its role does not say what it is for."""
    takes = frame.takes(role)
    if role.function != "theme" or row >= scene.count or (takes and (takes.tags or takes.where)):
        return False
    if scene.kinds[row] == PLACE:
        return frame.motion in ("take", "carry") and "object" in role.kinds
    deeds = frame.deeds(verb) | ({"hand over"} if to_person and frame.motion == "carry" else set())
    nouns = ("person",) if scene.kinds[row] == PERSON else tuple(map(term_of, scene.world.entities[row].tags))
    return is_absurd(frozenset(deeds), nouns)
