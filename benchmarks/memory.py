"""Shows that a turn's use of the memory costs the same when it is empty and when it is large.

python benchmarks/memory.py [--url URL_OF_AN_EMPTY_POSTGRESQL_DATABASE]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from whichone.learning.memory import FinishedDialog, Memory, Observation
from whichone.world import World


def median_ms(work: Callable[[], object], repeats: int) -> float:
    """The median time of `work`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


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


def seconds_to_spread(location: str, memory: Memory) -> float:
    """From one memory's write until another one has the word."""
    with Memory(location) as other:
        start, version = time.perf_counter(), other.version
        memory.record("yard", [Observation("tote", "tag", f"bin {start}", source="definition")])
        while other.version == version:
            time.sleep(0.005)
        return time.perf_counter() - start


def report(name: str, location: str | None, memory: Memory) -> None:
    """Prints one row."""
    small, large = dialog_among(10), dialog_among(10_000)
    phrases = (f"slot {time.time_ns()} row {n}" for n in range(1000))

    def learn(dialog: FinishedDialog) -> None:
        saved = memory.record("yard", [Observation(next(phrases), "entity", "e1")], dialog)
        if not saved.saved or saved.refused:
            raise SystemExit(saved)

    cells = [
        f"senses {1000 * median_ms(lambda: memory.senses('yard'), 1000):.2f} us",
        f"record {median_ms(lambda: learn(small), 100):.2f} ms",
        f"in 10,000 entities: first {median_ms(lambda: learn(large), 1):.0f} ms",
        f"then {median_ms(lambda: learn(large), 100):.2f} ms",
    ]
    if location:
        cells.append(f"open {median_ms(lambda: Memory(location).close(), 3):.0f} ms")
        cells.append(f"spread {seconds_to_spread(location, memory):.2f} s")
        cells.append(f"({sum(1 for _ in memory.dialogs()):,} dialogs stored)")
    print(f"{name:22}", ", ".join(cells), flush=True)


def main() -> None:
    """Measures each kind of memory, empty and then filled."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", help="an empty PostgreSQL database to measure too; it is left filled")
    parser.add_argument("--words", type=int, default=10_000)
    parser.add_argument("--dialogs", type=int, default=100_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        locations = {"process": None, "SQLite": str(Path(folder, "site.db"))}
        for name, location in (locations | ({"PostgreSQL": arguments.url} if arguments.url else {})).items():
            with Memory(location, patience=60) as memory:
                report(f"{name}, empty", location, memory)
                fill(memory, arguments.words, arguments.dialogs)
                report(f"{name}, filled", location, memory)


if __name__ == "__main__":
    main()
