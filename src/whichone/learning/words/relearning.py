"""Lexical induction in batch, over the dialogs that a memory has stored."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from whichone.errors import StoreError
from whichone.grounding.inference.model import Model
from whichone.learning.memory import Entry, FinishedDialog, Memory, Observation
from whichone.learning.words.induction import induce
from whichone.world import Skills

_EXPLICIT = frozenset({"definition", "correction", "import"})


class Relearned(NamedTuple):
    """What a batch came to."""

    dialogs: int
    """How many were read."""
    entries: tuple[Entry, ...]
    """The senses that were added or strengthened."""


def relearn(
    memory: Memory, skills: Skills, model: Model, site: str | None = None, labelled: Iterable[FinishedDialog] = ()
) -> Relearned:
    """Replays the dialogs of one site or of all, and raises each sense's weight to what the replay gives it.

    The `labelled` ones, which the memory does not hold, come after its own.
    A second run changes nothing. Phrases that someone defined, corrected or forgot stay as they are, and so does what
    purged dialogs taught. Raises `StoreError` if the dialogs cannot be read or the words cannot be saved.
    """
    count = 0
    taught: set[tuple[str, str, str]] = set()
    with Memory() as replay:
        for entry in memory.entries(site):
            if entry.weight and not _EXPLICIT.isdisjoint(entry.sources):
                replay.record(entry.site, [_observation(entry, entry.weight)])
        stored = ((each.site, each.dialog) for each in memory.dialogs(site))
        for own, dialog in chain(stored, ((each.world.id, each) for each in labelled)):
            count += 1
            replay.record(own, induce(dialog, replay, own, skills, model))
            taught.update((own, phrase, value) for phrase, value in dialog.taught)
        fresh = [entry for entry in replay.entries() if not _is_settled(entry, memory, taught)]
    return Relearned(count, tuple(_raise_to(fresh, memory)))


def _is_settled(entry: Entry, memory: Memory, taught: set[tuple[str, str, str]]) -> bool:
    """Whether a person has had the last word on it."""
    word = memory.word(entry.site, entry.phrase)
    is_forgotten = (entry.site, entry.phrase, entry.value) in taught and all(own.value != entry.value for own in word)
    return is_forgotten or any(not _EXPLICIT.isdisjoint(own.sources) for own in word)


def _raise_to(entries: list[Entry], memory: Memory) -> Iterator[Entry]:
    for site, group in groupby(entries, lambda entry: entry.site):
        lacking = ((entry, round(entry.weight - _weight(entry, memory), 3)) for entry in group)
        seen = [_observation(entry, weight) for entry, weight in lacking if weight > 0]
        saved = memory.record(site, seen)
        if saved.reason:
            raise StoreError(f"memory: could not save: {saved.reason}")
        yield from saved.entries


def _weight(entry: Entry, memory: Memory) -> float:
    word = memory.word(entry.site, entry.phrase)
    return sum(own.weight for own in word if (own.kind, own.value, own.frame) == (entry.kind, entry.value, entry.frame))


def _observation(entry: Entry, weight: float) -> Observation:
    return Observation(entry.phrase, entry.kind, entry.value, entry.frame, weight, "dialog", entry.meaning)
