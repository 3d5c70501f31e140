"""One command in warehouses of growing size."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean
from typing import NamedTuple

from benchmarks.rows import Limit, Row, Run
from benchmarks.timing import median_over, timed
from benchmarks.warehouse import SKILLS, Order, orders, warehouse
from whichone import Agent, Reply, World

_LARGE, _HUGE = 10_000, 100_000


def acts(reply: Reply, order: Order) -> bool:
    """Whether the robot does as it was told, with no question."""
    return reply.steps == order.steps


def _asks(reply: Reply, _: Order) -> bool:
    return reply.kind == "ask"


class _Kind(NamedTuple):
    name: str
    wording: Callable[[Order], str]
    is_right: Callable[[Reply, Order], bool]
    smallest: int
    orders: int
    most_units: int


_KINDS = (
    _Kind("named command", Order.named, acts, 100, 40, 15),
    _Kind("spatial command", Order.spatial, acts, _LARGE, 40, 100),
    _Kind("long spatial command", Order.long_spatial, acts, _LARGE, 20, 100),
    _Kind("vague command and its question", Order.vague, _asks, _LARGE, 9, 600),
)


def rows(run: Run) -> Iterator[Row]:
    """Median turns, each the first of its dialog. A world's very first turn also indexes it, and has its own row."""
    agent = Agent(SKILLS, learn=False)
    latest: dict[str, Row] = {}

    def row(name: str, size: int, ms: float, limit: Limit | None, right: float | None = None) -> Row:
        limit = latest[name].scaled(_HUGE // _LARGE) if size == _HUGE else limit
        latest[name] = Row(f"{name}, {size:,} entities", ms, limit, right=right)
        return latest[name]

    for size in (100, 1000, _LARGE, _HUGE):
        site = warehouse(size)
        world, text = World.from_dict(site), orders(site, 1, seed=1)[0].named()
        first_ms, _ = timed(partial(agent.dialog(world).say, text))
        if size >= _LARGE:
            yield row("first turn in a new world", size, first_ms, None)
        for kind in (kind for kind in _KINDS if size >= kind.smallest):
            ms, right = _measure(agent, world, kind, orders(site, kind.orders))
            yield row(kind.name, size, ms, run.units(kind.most_units), right)


def _measure(agent: Agent, world: World, kind: _Kind, jobs: list[Order]) -> tuple[float, float]:
    ms, replies = median_over(lambda text: agent.dialog(world).say(text), map(kind.wording, jobs))
    return ms, mean(map(kind.is_right, replies, jobs))
