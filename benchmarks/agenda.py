"""Polls with many orders for later, and stops while the database is locked and a turn is slow."""

import sqlite3
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.rows import Limit, Row, Run
from benchmarks.timing import WALL, median_ms, median_over, timed
from benchmarks.warehouse import SKILLS, orders, warehouse
from whichone import Agent, Dialog, World

_ENTITIES, _ORDERS = 10_000, 1_000
_NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)


def rows(run: Run) -> Iterator[Row]:
    """Half of the orders wait for a time, and half for a load to arrive somewhere."""
    site = warehouse(_ENTITIES)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "site.db")
        agent = Agent(SKILLS, memory=path)
        dialog = agent.dialog(World.from_dict(site), clock=lambda: _NOW)
        for number, order in enumerate(orders(site, 2 * _ORDERS)):
            arrival = f"when {order.load['names'][0]} is in slot {(number + 7) % 5000 + 1}, "
            if dialog.say((arrival if number % 2 else "at 17:30 ") + order.named()).kind == "ask":
                dialog.say("yes")
            if number >= _ORDERS - 1 and len(dialog.agenda.list()) >= _ORDERS:
                break
        among = f"{len(dialog.agenda.list()):,} orders among {_ENTITIES:,} entities"
        dialog.poll()
        yield Row(f"an idle poll, with {among}", median_ms(dialog.poll, 200), Limit(1, "1 ms"))
        for count in (1, 100):
            yield Row(f"a poll after a patch of {count}, with {among}", _after_patches_ms(dialog, count))
        yield Row("a stop, with the database locked and a turn under way", _stop_ms(dialog, path), Limit(100, "100 ms"))
        agent.close()


def _after_patches_ms(dialog: Dialog, count: int) -> float:
    def poll(world: World) -> None:
        dialog.update(world)
        dialog.poll()

    def worlds() -> Iterator[World]:
        for turn in range(1, 20):
            yield dialog.world.patch([{"id": f"l{number}", "yaw": turn / 100} for number in range(count)])

    return median_over(poll, worlds())[0]


def _stop_ms(dialog: Dialog, path: Path) -> float:
    """The slowest of several."""
    slow = ", then ".join(["take the red pallet next to the drum to the slot left of the blue crate"] * 6)
    times = []
    with closing(sqlite3.connect(path)) as blocker, ThreadPoolExecutor(1) as pool:
        blocker.execute("BEGIN EXCLUSIVE")
        for _ in range(5):
            turn = pool.submit(dialog.say, slow)
            time.sleep(0.005)
            times.append(timed(lambda: dialog.say("stop"), WALL)[0])
            turn.result()
    return max(times)
