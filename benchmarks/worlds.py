"""Building, reading and updating worlds."""

import json
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median

from benchmarks.commands import acts
from benchmarks.rows import Row, Run
from benchmarks.timing import median_ms, timed
from benchmarks.warehouse import SKILLS, Json, orders, warehouse
from whichone import Agent, World

_SIZE, _CHANGED, _ROUNDS = 10_000, 100, 21


def update_rows(run: Run) -> Iterator[Row]:
    """Each kind of patch, and the turn after it, which pays for whatever the patch left to be worked out."""
    site, agent = warehouse(_SIZE), Agent(SKILLS, learn=False)
    world, jobs = World.from_dict(site), orders(site, _CHANGED + _ROUNDS)
    agent.dialog(world).say(jobs[0].spatial())
    for name, change in _changes([order.load["id"] for order in jobs[_ROUNDS:]]).items():
        patches, turns, right = [], [], []
        for order in jobs[:_ROUNDS]:
            patch_ms, newer = timed(partial(world.patch, **change))
            turn_ms, reply = timed(partial(agent.dialog(newer).say, order.spatial()))
            patches.append(patch_ms)
            turns.append(turn_ms)
            right.append(acts(reply, order))
        yield Row(f"update: {name} {_CHANGED} of {_SIZE:,} entities", median(patches), run.units(60))
        yield Row(f"first spatial command after the {name}", median(turns), run.units(100), right=mean(right))


def _changes(ids: list[str]) -> dict[str, Json]:
    return {
        "move": {"upsert": [{"id": each, "position": [-10, 2 * n, 0.5]} for n, each in enumerate(ids)]},
        "retag": {"upsert": [{"id": each, "tags": ["bin"]} for each in ids]},
        "add": {"upsert": [{"id": f"new {each}", "tags": ["tote"]} for each in ids]},
        "remove": {"remove": ids},
    }


def reading_rows(_: Run) -> Iterator[Row]:
    """Worlds from plain data, and from files."""
    yield Row("`World.from_dict`, 30 entities", median_ms(partial(World.from_dict, warehouse(30)), 501))
    large = Row(f"`World.from_dict`, {_SIZE:,} entities", median_ms(partial(World.from_dict, warehouse(_SIZE)), 5))
    yield large
    huge_ms = median_ms(partial(World.from_dict, warehouse(10 * _SIZE)), 3)
    yield Row(f"`World.from_dict`, {10 * _SIZE:,} entities", huge_ms, large.scaled(10))
    with tempfile.TemporaryDirectory() as folder:
        for name, text in _files(warehouse(_SIZE)).items():
            path = Path(folder, name)
            path.write_text(text, encoding="utf-8")
            yield Row(f"`World.load`, {_SIZE:,} entities in {path.suffix}", median_ms(partial(World.load, path), 3))


def _files(site: Json) -> dict[str, str]:
    places = [(f"tote_{n}", n % 100, n // 100) for n in range(_SIZE)]
    box = "<link name='body'><collision name='c'><geometry><box><size>1 1 1</size></box></geometry></collision></link>"
    models = "".join(f"<model name='{name}'><pose>{x} {y} 0 0 0 0</pose>{box}</model>" for name, x, y in places)
    return {
        "site.json": json.dumps(site),
        "site.yaml": json.dumps(site),
        "site.csv": "name,x,y\n" + "".join(f"{name},{x},{y}\n" for name, x, y in places),
        "site.sdf": f"<sdf version='1.9'><world name='site'>{models}</world></sdf>",
    }
