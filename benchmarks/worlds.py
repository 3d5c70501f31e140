"""Times building, patching and reading worlds. Usage: python benchmarks/worlds.py"""

import json
import statistics
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from whichone.world import World


def depot(size: int) -> dict[str, Any]:
    """Named slots, each with a named tote that has a colour and a relation."""
    entities: list[dict[str, Any]] = []
    for n in range(size // 2):
        x, y = 3 * (n % 100), 3 * (n // 100)
        floor = [[x, y], [x + 2, y], [x + 2, y + 2], [x, y + 2]]
        slot = {"id": f"s{n}", "kind": "place", "tags": ["slot"], "names": [f"slot {n}"], "footprint": floor}
        tote = {
            "id": f"t{n}",
            "tags": ["tote"],
            "names": [f"tote {n}"],
            "attributes": {"color": "red", "home": f"s{n}"},
        }
        entities += [slot, tote | {"position": [x + 1, y + 1, 0.2], "size": [0.6, 0.4, 0.4]}]
    return {"entities": entities}


def report(work: str, run: Callable[[], object], repeats: int) -> None:
    seconds = timeit.repeat(run, setup="import gc; gc.enable()", number=1, repeat=repeats)
    print(f"{work:46} {1000 * statistics.median(seconds):9.2f} ms")


def main() -> None:
    for size, repeats in ((30, 501), (10_000, 5), (100_000, 3)):
        report(f"from_dict, {size:,} entities", partial(World.from_dict, depot(size)), repeats)
    world, ids = World.from_dict(depot(10_000)), [f"t{n}" for n in range(100)]
    for work, change in {
        "move": {"upsert": [{"id": each, "position": [1, 2, 0.2]} for each in ids]},
        "retag": {"upsert": [{"id": each, "tags": ["bin"]} for each in ids]},
        "add": {"upsert": [{"id": f"new {each}", "tags": ["tote"]} for each in ids]},
        "remove": {"remove": ids},
    }.items():
        report(f"patch: {work} 100 of 10,000 entities", partial(world.patch, **change), 51)
    with tempfile.TemporaryDirectory() as folder:
        rows = "".join(f"tote_{n},{n % 100},{n // 100}\n" for n in range(10_000))
        as_json = json.dumps(depot(10_000))
        for name, text in {"a.json": as_json, "a.yaml": as_json, "a.csv": "name,x,y\n" + rows}.items():
            path = Path(folder, name)
            path.write_text(text)
            report(f"load {path.suffix}, 10,000 entities", partial(World.load, path), 3)


if __name__ == "__main__":
    main()
