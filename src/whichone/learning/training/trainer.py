"""The whole of training: propose word pairs, fit the weights to the cases, then calibrate."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from os import PathLike

from whichone.errors import SettingsError
from whichone.grounding.inference.model import Model, TracingModel, priors
from whichone.learning.training.calibration import DoubtTracingModel, attempt, calibrated
from whichone.learning.training.cases import Corpus
from whichone.learning.training.objective import lesson
from whichone.learning.training.optimiser import Optimiser
from whichone.learning.training.pairs import proposed_pairs
from whichone.learning.training.workers import Draw, Workers

Progress = Callable[[int, int], None]
"""Is told how many cases have been gone through, and of how many."""

_BATCH = 32
_NEW_PAIR = 2.0
"""Where a proposed pair starts: far enough up for the cases to be felt, too low to act on."""
_LEAST_PAIR_GAIN = 0.7
_LEAST_CHANGE = 0.02


@dataclass(frozen=True)
class Regimen:
    """How long to train, and on how many processes. The result does not depend on `jobs`."""

    epochs: int = 3
    most_cases: int = 400
    """Of one corpus in one epoch, so that a large corpus does not drown the others. Each epoch takes the next ones."""
    seed: int = 0
    jobs: int = 1
    has_pairs: bool = True
    """Whether to learn which nouns people use for which tags."""

    def __post_init__(self) -> None:
        for name in ("epochs", "most_cases", "jobs"):
            if getattr(self, name) < 1:
                raise SettingsError(f"{name}: should be 1 or more, not {getattr(self, name)}")


def train(
    corpora: Sequence[Corpus], start: Model, schedule: Regimen | None = None, progress: Progress | None = None
) -> Model:
    """A model fitted to the cases. Its weights are pulled toward those of `start`, where they also begin."""
    schedule, progress = schedule or Regimen(), progress or (lambda done, total: None)
    *epochs, held_for_calibration = islice(_epochs(corpora, schedule), schedule.epochs + 1)
    batches = [batch for epoch in epochs for batch in _batches(epoch)]
    size, done = len(held_for_calibration), 0
    total = size * (schedule.epochs + 1)
    progress(done, total)
    pairs = (
        {name: _NEW_PAIR for each in corpora for name in proposed_pairs(each, start) if name not in start.values}
        if schedule.has_pairs
        else {}
    )
    optimiser = Optimiser(start.values | pairs)
    with Workers(corpora, schedule.jobs) as workers:
        for number, batch in enumerate(batches):
            lessons = workers.map(lesson, TracingModel, optimiser.values, batch)
            optimiser.step([each.gradient for each in lessons], len(batch) / size)
            if number >= len(batches) * 2 // 3:
                optimiser.note()
            progress(done := done + len(batch), total)
        values = _meaningful(optimiser.average(), start.values)
        attempts = []
        for batch in _batches(held_for_calibration):
            attempts += workers.map(attempt, DoubtTracingModel, values, batch)
            progress(done := done + len(batch), total)
    sources = tuple(dict.fromkeys((*start.sources, *(corpus.name for corpus in corpora))))
    return Model(calibrated(values, [each for each in attempts if each]), sources)


def save_changes(model: Model, path: str | PathLike[str]) -> None:
    """Saves the weights that differ from the priors, so that the others follow the release that loads the file."""
    prior, changes = priors(), Model(sources=model.sources)
    changes.values = {name: value for name, value in model.values.items() if value != prior.get(name, 0.0)}
    changes.save(path)


def _epochs(corpora: Sequence[Corpus], schedule: Regimen) -> Iterator[list[Draw]]:
    chance = random.Random(schedule.seed)
    orders = [chance.sample(range(len(corpus.cases)), len(corpus.cases)) for corpus in corpora]
    while True:
        epoch = [(index, case) for index, order in enumerate(orders) for case in order[: schedule.most_cases]]
        orders = [order[schedule.most_cases :] + order[: schedule.most_cases] for order in orders]
        chance.shuffle(epoch)
        yield epoch


def _batches(draws: list[Draw]) -> Iterator[list[Draw]]:
    """Few cases get small batches, as they would otherwise make too few steps."""
    size = max(1, min(_BATCH, len(draws) // 8))
    return (draws[start : start + size] for start in range(0, len(draws), size))


def _meaningful(values: Mapping[str, float], start: Mapping[str, float]) -> dict[str, float]:
    """The weights less the changes that are too small to matter, and the pairs that the cases did not raise."""
    kept = dict(start)
    for name, value in values.items():
        if name.startswith("pair:") and name not in start:
            matters = value > _NEW_PAIR + _LEAST_PAIR_GAIN
        else:
            matters = abs(value - start.get(name, 0.0)) > (_LEAST_CHANGE if ":" in name else 1e-4)
        if matters:
            kept[name] = round(value, 4)
    return kept
