"""Wall-clock times, in milliseconds."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from statistics import median
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

WHICHONE = (sys.executable, "-m", "whichone")


def timed(work: Callable[[], R]) -> tuple[float, R]:
    """How long the work took, and its result."""
    start = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - start), result


def median_ms(work: Callable[[], object], repeats: int) -> float:
    """The median time of doing the same work again and again."""
    return median(timed(work)[0] for _ in range(repeats))


def median_over(work: Callable[[T], R], inputs: Iterable[T]) -> tuple[float, list[R]]:
    """The median time of the work on one input, and all results."""
    runs = [timed(partial(work, each)) for each in inputs]
    return median(ms for ms, _ in runs), [result for _, result in runs]


def command_ms(*arguments: object, repeats: int = 1, env: Mapping[str, str] | None = None) -> float:
    """The median time of a `whichone` command, from the start of its process to its end."""
    command = [*WHICHONE, *map(str, arguments)]
    return median_ms(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=env), repeats)
