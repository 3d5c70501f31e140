"""The evidence for a phrase's senses, and the belief that follows from it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from whichone.learning.memory import limits
from whichone.meaning.senses import Sense, SenseKind

Source = Literal["dialog", "confirmation", "definition", "correction", "import"]

BARE_YES = 0.3
"""The weight of a "yes" to the robot's own guess, where a dialog weighs 1."""
DEFINED = 6.0
"""The least weight of a definition or a correction: enough to stay above 0.97 against one careless dialog."""


@dataclass(frozen=True)
class Observation:
    """One piece of evidence that `phrase` has a sense or, with a negative weight, that it does not."""

    phrase: str
    kind: SenseKind
    value: str
    frame: str = ""
    weight: float = 1.0
    source: Source = "dialog"
    meaning: str = ""
    """The sense in plain words, such as "a pallet"."""

    @property
    def is_explicit(self) -> bool:
        """Whether a person said it outright."""
        return self.source in ("definition", "correction")


@dataclass(frozen=True)
class Entry:
    """One sense of a phrase at a site, with all its evidence."""

    site: str
    phrase: str
    kind: SenseKind
    value: str
    frame: str = ""
    meaning: str = ""
    support: float = 0.0
    against: float = 0.0
    sources: Mapping[Source, int] = field(default_factory=dict)
    """How many observations, for or against, came from each source."""
    belief: float = 0.0

    @property
    def weight(self) -> float:
        """The support that the evidence against leaves standing."""
        return max(self.support - self.against, 0.0)

    def as_sense(self) -> Sense:
        """The entry as grounding takes it, without its evidence."""
        return Sense(self.kind, self.value, self.belief, self.frame)


Word = tuple[Entry, ...]
"""The entries of one phrase at one site, likeliest first. A forgotten word is empty."""


def observed(word: Word, site: str, observations: Sequence[Observation]) -> Word:
    """The word after `observations` of its phrase. Those that define it drop the senses that they do not name."""
    defined = {_sense(seen) for seen in observations if seen.is_explicit and seen.weight > 0}
    entries = {_sense(entry): entry for entry in word if not defined or _sense(entry) in defined}
    for seen in observations:
        if seen.is_explicit and seen.weight < 0 and not seen.frame:
            frames = {entry.frame for entry in entries.values() if _sense(entry)[:2] == _sense(seen)[:2]}
        else:
            frames = set()
        for frame in frames or {seen.frame}:
            sense = (seen.kind, seen.value, frame)
            entries[sense] = _with_evidence(entries.get(sense) or Entry(site, seen.phrase, *sense), seen)
    return weighed(entries.values())


def without(word: Word, kind: SenseKind | None, value: str | None) -> Word:
    """The word less its senses of that kind and value. None stands for any."""
    return weighed(entry for entry in word if kind not in (None, entry.kind) or value not in (None, entry.value))


def undone(word: Word, before: Word, after: Word) -> Word:
    """The word less the change from `before` to `after`. Evidence that has come since stays."""
    now, old, new = ({_sense(entry): entry for entry in each} for each in (word, before, after))
    entries = []
    for sense, entry in (old | now).items():
        none = replace(entry, support=0.0, against=0.0, sources={})
        current, was, became = (each.get(sense, none) for each in (now, old, new))
        support, against = (
            max(round(getattr(current, name) + getattr(was, name) - getattr(became, name), 6), 0.0)
            for name in ("support", "against")
        )
        sources = Counter(current.sources) + Counter(was.sources) - Counter(became.sources)
        entries += [replace(entry, support=support, against=against, sources=dict(sources))] * bool(support or against)
    return weighed(entries)


def weighed(entries: Iterable[Entry]) -> Word:
    """The strongest of one phrase's entries, each with its belief."""
    kept = sorted(entries, key=lambda entry: (-entry.weight, _sense(entry)))[: limits.SENSES]
    believed = (replace(entry, belief=_belief(entry, kept)) for entry in kept)
    return tuple(sorted(believed, key=lambda entry: -entry.belief))


def _sense(item: Entry | Observation) -> tuple[SenseKind, str, str]:
    return item.kind, item.value, item.frame


def _with_evidence(entry: Entry, seen: Observation) -> Entry:
    support, against = entry.support + max(seen.weight, 0), entry.against + max(-seen.weight, 0)
    if seen.is_explicit:
        support, against = (max(support, DEFINED), 0) if seen.weight > 0 else (0, max(against, DEFINED))
    return replace(
        entry,
        support=round(float(min(support, limits.WEIGHT)), 6),
        against=round(float(min(against, limits.WEIGHT)), 6),
        meaning=seen.meaning or entry.meaning,
        sources={**entry.sources, seen.source: entry.sources.get(seen.source, 0) + 1},
    )


def _belief(entry: Entry, entries: Sequence[Entry]) -> float:
    """The chance that the sense is real, times its share of the phrase's uses.

    The odds of being real pass through 1 at a bare yes, 0.85/0.15 at one dialog and 160 at two. Shares go by squared
    weights, since a lone dissent is likelier a slip than a second sense.
    """
    if not entry.weight:
        return 0.0
    weight = entry.weight + sum(other.weight for other in entries if _are_allies(entry, other))
    rivals = sum(other.weight**2 for other in entries if other is not entry and not _are_allies(entry, other))
    odds = 3.3 * weight + 2.4 * weight**6
    return min(round(odds / (1 + odds) * weight**2 / (weight**2 + rivals), 3), 0.999)


def _are_allies(one: Entry, other: Entry) -> bool:
    """Whether they are one skill in two wordings, which never compete for an utterance as swapped roles do."""
    return (one.kind, one.value) == (other.kind, other.value) and _wording(one.frame) != _wording(other.frame)


def _wording(frame: str) -> list[str]:
    return ["{}" if part.startswith("{") else part for part in frame.split()]
