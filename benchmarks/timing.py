"""Times in milliseconds: the processor's for pure computing, and the wall clock's for work that waits."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from statistics import median
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

Clock = Callable[[], float]
PROCESSOR, WALL = time.thread_time, time.perf_counter
WHICHONE = (sys.executable, "-m", "whichone")


def timed(work: Callable[[], R], clock: Clock = PROCESSOR) -> tuple[float, R]:
    """How long the work took, and its result."""
    start = clock()
    result = work()
    return 1000 * (clock() - start), result


def median_ms(work: Callable[[], object], repeats: int, clock: Clock = PROCESSOR) -> float:
    """The median time of doing the same work again and again."""
    return median(timed(work, clock)[0] for _ in range(repeats))


def median_over(work: Callable[[T], R], inputs: Iterable[T], clock: Clock = PROCESSOR) -> tuple[float, list[R]]:
    """The median time of the work on one input, and all results."""
    runs = [timed(partial(work, each), clock) for each in inputs]
    return median(ms for ms, _ in runs), [result for _, result in runs]


def command_ms(*arguments: object, repeats: int = 1, env: Mapping[str, str] | None = None) -> float:
    """The median time of a `whichone` command, from the start of its process to its end."""
    command = [*WHICHONE, *map(str, arguments)]
    return median_ms(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=env), repeats, WALL)
