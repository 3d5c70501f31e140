"""Runs the work on single cases in several processes, with results in the order asked for."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, TypeVar

from whichone.grounding.inference.model import Model
from whichone.learning.training.cases import Case, Corpus

Draw = tuple[int, int]
"""The index of a corpus, and of a case in it."""
M = TypeVar("M", bound=Model)
R = TypeVar("R")

_CHUNKS_PER_WORKER = 4
_corpora: list[Corpus] = []
"""A worker process's own copy."""


class Workers:
    """A context manager. With one job, all runs in this process."""

    def __init__(self, corpora: Sequence[Corpus], jobs: int) -> None:
        self._corpora, self._jobs = corpora, jobs
        self._pool = ProcessPoolExecutor(jobs, initializer=_receive, initargs=(corpora,)) if jobs > 1 else None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(
        self, work: Callable[[Corpus, Case, M], R], kind: type[M], values: Mapping[str, float], draws: Sequence[Draw]
    ) -> list[R]:
        """The work's result for each case, given a model of that kind with those weights."""
        if not self._pool:
            return _run(work, kind, values, draws, self._corpora)
        size = max(1, len(draws) // (self._jobs * _CHUNKS_PER_WORKER))
        chunks = [draws[start : start + size] for start in range(0, len(draws), size)]
        return [result for done in self._pool.map(partial(_run, work, kind, values), chunks) for result in done]


def _receive(corpora: Sequence[Corpus]) -> None:
    _corpora[:] = corpora


def _run(
    work: Callable[..., Any],
    kind: type[Model],
    values: Mapping[str, float],
    draws: Sequence[Draw],
    corpora: Sequence[Corpus] = _corpora,
) -> list[Any]:
    model = kind(values)
    return [work(corpora[corpus], corpora[corpus].cases[case], model) for corpus, case in draws]
