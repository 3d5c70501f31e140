"""A turn's use of the memory, which should cost the same when it is empty and when it is large."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.rows import Row, Run
from benchmarks.timing import WALL, median_ms, timed
from whichone.learning.memory import FinishedDialog, Memory, Observation
from whichone.world import World

_WORDS, _DIALOGS = 10_000, 10_000
_serials = count()


def rows(run: Run) -> Iterator[Row]:
    """Each kind of memory, empty and then filled."""
    with tempfile.TemporaryDirectory() as folder:
        locations = {"the process": None, "SQLite": str(Path(folder, "site.db"))}
        for name, location in (locations | ({"PostgreSQL": run.postgres} if run.postgres else {})).items():
            small, large = dialog_among(10), dialog_among(10_000)
            with Memory(location, patience=60) as memory:
                yield Row(f"memory in {name}, empty: store a word and its dialog", _storing_ms(memory, small, 100))
                fill(memory, _WORDS, _DIALOGS)
                filled = f"memory in {name}, after {_WORDS:,} words and {_DIALOGS:,} dialogs"
                yield Row(f"{filled}: store", _storing_ms(memory, small, 100))
                yield Row(f"{filled}: store, with a new world of 10,000 entities", _storing_ms(memory, large, 1))
                yield Row(f"{filled}: store, with that world again", _storing_ms(memory, large, 100))
                if location:
                    yield Row(f"{filled}: open", _opening_ms(location))
                    yield Row(f"{filled}: a new word reaches another", _spreading_ms(location, memory))


def dialog_among(entities: int) -> FinishedDialog:
    """A short dialog in a world of that size."""
    things = [{"id": f"e{n}", "tags": ["pallet"], "position": [n, 0, 0]} for n in range(entities)]
    world = World.from_dict({"id": "yard", "entities": things})
    return FinishedDialog("lift the skid", world, steps=[{"action": "lift", "object": "e1"}])


def fill(memory: Memory, words: int, dialogs: int) -> None:
    """Adds the dialogs from many threads, so that they share transactions."""
    memory.record("yard", [Observation(f"bay {n}", "entity", f"e{n}") for n in range(words)])
    with ThreadPoolExecutor(64) as pool:
        list(pool.map(partial(memory.record, "yard", []), [dialog_among(10)] * dialogs))


def _storing_ms(memory: Memory, dialog: FinishedDialog, repeats: int) -> float:
    def store() -> None:
        saved = memory.record("yard", [Observation(f"slot {next(_serials)}", "entity", "e1")], dialog)
        if saved.reason or saved.refused:
            raise RuntimeError(saved)

    return median_ms(store, repeats, WALL)


def _opening_ms(location: str) -> float:
    return median_ms(lambda: Memory(location).close(), 3, WALL)


def _spreading_ms(location: str, memory: Memory) -> float:
    """From one memory's write until another one has the word."""
    with Memory(location) as other:
        version = other.version

        def spread() -> None:
            memory.record("yard", [Observation("tote", "tag", "bin", source="definition")])
            while other.version == version:
                time.sleep(0.005)

        return timed(spread, WALL)[0]
