"""Runs a skill's wordings backwards: fills their roles with fitting things from a world, and with plain values."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.restrictions import admitted, is_absurd_theme
from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.describe import Describer
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon.classes import is_a
from whichone.language.reader.pieces import SLOT
from whichone.language.text.quantities import units_named
from whichone.world import KINDS, OBJECT, PLACE
from whichone.world.roles import Plain, Takes

_AMOUNTS = {
    "number": ("3", ""),
    "distance": ("2", " metres"),
    "angle": ("90", " degrees"),
    "duration": ("30", " seconds"),
}
_TEXTS = ("hello", "good morning", "lunch is ready")
_LEADS = {
    "path": (("past ",), ("",)),
    "position": (("next to ", "in front of "), ("the space next to ", "the left of ")),
}
"""What goes before a landmark, where the wording has no preposition and where it has one."""
_MOST_CONSIDERED, _MOST_DESCRIBED = 200, 12
_ARTICLE_BEFORE = re.compile(r"\b(the|an?|my|your)\s+$", re.IGNORECASE)


class Filled(NamedTuple):
    """The words for one role."""

    words: str
    value: Plain | None = None
    """What a step should have for it; None where any value will do."""
    row: int | None = None


class Utterance(NamedTuple):
    """A wording with its roles filled."""

    text: str
    fillings: dict[str, Filled]


def fitting(scene: Scene, takes: Takes) -> list[int]:
    """The rows that a role takes."""
    tagged, having = admitted(scene, takes)
    is_kind = np.isin(scene.kinds, [code for code, kind in enumerate(KINDS) if kind in takes.all_kinds])
    return list(np.flatnonzero(is_kind & tagged & having).tolist())


class Speaker:
    """Says one skill's wordings in one world."""

    def __init__(self, grounder: Grounder, frame: Frame) -> None:
        self._scene, self._describer, self._frame = grounder.scene, Describer(grounder), frame

    def say(self, wording: str, attempt: int) -> Utterance | None:
        """Each attempt has other things, as far as there are any. None if a role cannot be filled."""
        parts = SLOT.split(wording)
        around = {parts[index]: (parts[index - 1], parts[index + 1]) for index in range(1, len(parts), 2)}
        fillings: dict[str, Filled] = {}
        for role in (role for role in self._frame.in_order if role.name in around):
            options = list(islice(self._options(role, *around[role.name], fillings), attempt + 1))
            if not options:
                return None
            fillings[role.name] = options[attempt % len(options)]
        for index in range(1, len(parts), 2):
            words = fillings[parts[index]].words
            parts[index] = words.removeprefix("the ") if _ARTICLE_BEFORE.search(parts[index - 1]) else words
        return Utterance("".join(parts), fillings)

    def _options(self, role: Role, before: str, after: str, filled: dict[str, Filled]) -> Iterator[Filled]:
        takes = self._frame.skill.takes[role.name]
        for value, wordings in takes.one_of:
            word = wordings[0] if wordings else value
            yield Filled(("off", "on")[word] if isinstance(word, bool) else str(word).replace("_", " "), value)
        if rows := fitting(self._scene, takes):
            yield from self._things(role, rows, before, filled)
            return
        has_unit = any(units_named(word.lower().removesuffix("s")) for word in re.findall(r"\w+", after)[:1])
        for kind in sorted(role.kinds & _AMOUNTS.keys()):
            number, unit = _AMOUNTS[kind]
            yield Filled(number if has_unit else number + unit)
        if "text" in role.kinds:
            yield from map(Filled, _TEXTS)
        if role.kinds & {"position", "path"}:
            has_marker = any(is_a(word, "prepositions") or is_a(word, "paths") for word in before.lower().split()[-1:])
            leads = _LEADS["path" if "path" in role.kinds else "position"][has_marker]
            marks = self._things(role, np.flatnonzero(self._scene.kinds <= PLACE).tolist(), "on", filled)
            yield from (Filled(lead + mark.words) for lead, mark in zip(cycle(leads), marks, strict=False))

    def _things(self, role: Role, rows: list[int], before: str, filled: dict[str, Filled]) -> Iterator[Filled]:
        """The things that suit the role best come first, and of those the ones that words single out."""
        used = {filling.row for filling in filled.values()}
        rows = self._varied([row for row in rows if row not in used] or rows)
        host = filled.get(role.host)
        theme = filled.get(each.name) if (each := self._frame.by_function.get("theme")) else None
        rows.sort(key=lambda row: self._misfit(role, row, before, host or theme))
        vague = []
        for row in rows[:_MOST_DESCRIBED]:
            if row == self._scene.speaker:
                yield Filled("me", self._scene.id_of(row), row)
            elif words := self._describer.among(row):
                yield Filled(words, self._scene.id_of(row), row)
            else:
                vague.append(row)
        yield from (Filled(self._describer.label(row), None, row) for row in vague)

    def _varied(self, rows: list[int]) -> list[int]:
        """One of each sort of thing, then a second of each, and so on."""
        counts: dict[tuple[str, ...], int] = {}
        places = {}
        for row in rows:
            sort = tuple(self._scene.world.entities[row].tags)
            places[row] = counts[sort] = counts.get(sort, 0) + 1
        return sorted(rows, key=places.__getitem__)[:_MOST_CONSIDERED]

    def _misfit(self, role: Role, row: int, before: str, other: Filled | None) -> tuple[bool, ...]:
        """What would make the command odd for reasons other than its wording, the gravest first."""
        scene, frame = self._scene, self._frame
        holds_other = other is not None and other.row is not None and row in self._holders(other.row)
        kind = OBJECT if role.function == "theme" or before.split()[-1:] in (["on"], ["onto"]) else PLACE
        return (
            holds_other != bool(role.host),
            role.name == frame.skill.needs_clear and bool(scene.load[row] >= 0),
            is_absurd_theme(scene, frame, role, row, False),
            role.function == "theme" and "source" in frame.by_function and not self._holders(row),
            bool(scene.kinds[row] != kind),
            row == scene.speaker,
        )

    def _holders(self, row: int) -> set[int]:
        scene = self._scene
        linked = (int(targets[row]) for targets in scene.links.values())
        return {*scene.holders(row), *linked, int(scene.support[row])} - {-1}
