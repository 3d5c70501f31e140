"""What it costs to have whichone at all: the time to start, memory, and disk."""

import os
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata
from multiprocessing import get_context
from pathlib import Path

from packaging.requirements import Requirement

import whichone
from benchmarks.rows import Limit, Row, Run
from benchmarks.timing import command_ms
from benchmarks.warehouse import SKILLS, orders, warehouse

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_PROJECT = Path(__file__).parents[1] / "pyproject.toml"
_STATUS = Path("/proc/self/status")


def rows(_: Run) -> Iterator[Row]:
    """Memory is measured on Linux only."""
    yield Row("start of `whichone ground` to its reply", _start_ms(), Limit(1000, "1 s"))
    large = Row("peak memory, 10,000 entities", _peak_mb(10_000), Limit(400, "400 MB"), "MB")
    yield large
    yield Row("peak memory, 100,000 entities", _peak_mb(100_000), large.scaled(10), "MB")
    yield Row("installed size without extras", _installed_mb(), Limit(350, "350 MB"), "MB")


def _start_ms() -> float:
    """With compiled bytecode at hand, as it is after an install."""
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        command = ("ground", "put the tire pallet on the truck")
        command_ms(*command, env=env)
        return command_ms(*command, repeats=5, env=env)


def _peak_mb(size: int) -> float | None:
    if not _STATUS.exists():
        return None
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_peak_mb_of_serving, size).result()


def _peak_mb_of_serving(size: int) -> float:
    """The most that this process has held, the world's plain data included, after commands of each kind."""
    site = warehouse(size)
    world, agent = whichone.World.from_dict(site), whichone.Agent(SKILLS)
    for order in orders(site, 3):
        for text in (order.named(), order.long_spatial(), order.vague()):
            agent.dialog(world).say(text)
    # getrusage would count the peak of the parent too.
    return int(re.findall(r"VmHWM:\s*(\d+) kB", _STATUS.read_text())[0]) * 1024 / 1e6


def _installed_mb() -> float:
    """The files of the package and of all that it needs, as they are installed here."""
    files = set(Path(whichone.__file__).parent.rglob("*"))
    for name in _needs(tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]):
        files.update(Path(file.locate()) for file in metadata.files(name) or ())
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def _needs(requirements: Iterable[str], extras: Iterable[str] = ()) -> Iterator[str]:
    """The distributions that the requirements bring in, at any depth."""
    for need in map(Requirement, requirements):
        if need.marker is None or any(need.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield need.name
            yield from _needs(metadata.requires(need.name) or (), need.extras)
