"""Finished dialogs, and the JSON in which they are kept."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timezone
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from whichone.world import World


@dataclass(frozen=True)
class Exchange:
    """One question of the robot's, and the answer."""

    kind: str
    """The question's type. The answers to "targeted" and "reset" questions become a case's `answers`."""
    question: str
    answer: str
    role: str | None = None
    span: tuple[int, int] | None = None
    response: str = ""
    """What kind of answer it was, such as "yes", "choice" or "description". Unknown if empty."""
    chosen: str = ""
    """The entity or the skill that the answer singled out."""


@dataclass(frozen=True)
class FinishedDialog:
    """A command, and all that followed until it was settled."""

    text: str
    world: World
    exchanges: Sequence[Exchange] = ()
    steps: Sequence[Mapping[str, Any]] = ()
    outcome: str = "act"
    """The kind of the last reply. Only dialogs that ended in "act" become cases."""
    taught: Sequence[tuple[str, str]] = ()
    """The phrase and the value of each sense that it supported. One that the memory lacks has been forgotten."""


@dataclass(frozen=True)
class StoredDialog:
    """A finished dialog, with where and when it was recorded."""

    site: str
    time: datetime
    world_digest: str
    """Equal for dialogs whose worlds are equal."""
    dialog: FinishedDialog


class PackedWorld(NamedTuple):
    """A world's JSON, and the SHA-256 under which it is kept once."""

    digest: str
    content: str


class PackedDialog(NamedTuple):
    """A dialog as it is kept."""

    site: str
    time: float
    content: str
    world: PackedWorld


_packed_worlds: "WeakKeyDictionary[World, PackedWorld]" = WeakKeyDictionary()


def pack(site: str, dialog: FinishedDialog) -> PackedDialog:
    """Raises `TypeError` or `ValueError` if the steps are not JSON data. A `World` is written out only once."""
    exchanges = [asdict(exchange) for exchange in dialog.exchanges]
    steps = [dict(step) for step in dialog.steps]
    ending = {"steps": steps, "outcome": dialog.outcome, "taught": list(dialog.taught)}
    content = _as_json({"text": dialog.text, "exchanges": exchanges} | ending)
    if dialog.world not in _packed_worlds:
        world = _as_json(dialog.world.to_dict())
        _packed_worlds[dialog.world] = PackedWorld(hashlib.sha256(world.encode()).hexdigest(), world)
    return PackedDialog(site, datetime.now(timezone.utc).timestamp(), content, _packed_worlds[dialog.world])


def unpack(dialogs: Iterable[PackedDialog]) -> Iterator[StoredDialog]:
    """The inverse of `pack`. Nearby dialogs in one world share its `World`."""
    read_world = lru_cache(maxsize=8)(lambda world: World.from_dict(json.loads(world.content)))
    for packed in dialogs:
        data = json.loads(packed.content)
        exchanges = tuple(Exchange(**e | {"span": e["span"] and tuple(e["span"])}) for e in data["exchanges"])
        ending = data["steps"], data["outcome"], tuple(map(tuple, data.get("taught", ())))
        dialog = FinishedDialog(data["text"], read_world(packed.world), exchanges, *ending)
        yield StoredDialog(packed.site, datetime.fromtimestamp(packed.time, timezone.utc), packed.world.digest, dialog)


def _as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), sort_keys=True, allow_nan=False)


class Footprint:
    """Counts the characters of the dialogs held in the process, with each distinct world held and counted once."""

    def __init__(self) -> None:
        self.characters = 0
        self._worlds: dict[str, PackedWorld] = {}
        self._uses: Counter[str] = Counter()

    def hold(self, dialog: PackedDialog) -> PackedDialog:
        """The dialog to keep in place of this one."""
        digest = dialog.world.digest
        self.characters += len(dialog.content) + (0 if self._uses[digest] else len(dialog.world.content))
        self._uses[digest] += 1
        return dialog._replace(world=self._worlds.setdefault(digest, dialog.world))

    def release(self, dialog: PackedDialog) -> None:
        """Undoes `hold`."""
        digest = dialog.world.digest
        self._uses[digest] -= 1
        self.characters -= len(dialog.content)
        if not self._uses[digest]:
            del self._uses[digest]
            self.characters -= len(self._worlds.pop(digest).content)
