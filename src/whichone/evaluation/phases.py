"""The experiment of Thomason et al. 2015: phases of users, with words relearned from their dialogs in between."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from whichone.errors import CasesError
from whichone.evaluation.dialogs import Played, Trial
from whichone.evaluation.estimates import Estimate, mean, share, sign_test
from whichone.learning.memory import Memory
from whichone.learning.training.cases import Corpus

ALL_TASKS = "all"
_TEST_SHARE = 0.2


@dataclass(frozen=True)
class Batch:
    """The test users' dialogs for one task, after so many phases of training. The p-values are against batch 0."""

    batch: int
    task: str
    """The skill of the last gold step, or "all"."""
    cases: int
    trained_on: int
    """Dialogs."""
    words: int
    turns: Estimate
    """Of the user's, the command included."""
    turns_p: float
    success: Estimate | None
    success_p: float
    wrong_acts: Estimate | None


@dataclass(frozen=True)
class Learning:
    """By task, and then by batch."""

    batches: list[Batch]


def run_phases(trial: Trial, test: Corpus | None = None, phases: int = 3) -> Learning:
    """Starts from an empty memory. The same test users come back for each batch, and nothing is learned from them.

    With no `test` corpus, they are a fifth of the trial's cases, and the rest are the training users.
    """
    training, test = _split(trial.corpus, test, random.Random(trial.seed))
    if not 1 <= phases <= len(training.cases) or not test.cases:
        raise CasesError(f"{training.name}: {phases} phases need as many cases with steps to train on, and one to test")
    rounds = []
    with (
        Memory(None) as memory,
        trial.agent(memory=memory, learn="batch") as pupil,
        trial.agent(memory=memory) as agent,
    ):
        trained_on = 0
        for phase in range(phases + 1):
            rounds.append((trained_on, len(memory.entries()), list(replace(trial, corpus=test).play(agent))))
            if phase < phases:
                users = replace(training, cases=training.cases[phase::phases])
                trained_on += sum(1 for _ in replace(trial, corpus=users).play(pupil))
                pupil.relearn()
    tasks = sorted({case.steps[-1]["action"] for case in test.cases})
    return Learning([row for task in [ALL_TASKS, *tasks * (len(tasks) > 1)] for row in _batches(task, rounds)])


def _split(corpus: Corpus, test: Corpus | None, chance: random.Random) -> tuple[Corpus, Corpus]:
    cases = [case for case in corpus.cases if case.steps]
    chance.shuffle(cases)
    if test:
        return replace(corpus, cases=tuple(cases)), replace(test, cases=tuple(c for c in test.cases if c.steps))
    held = max(1, round(_TEST_SHARE * len(cases)))
    return replace(corpus, cases=tuple(cases[held:])), replace(corpus, cases=tuple(cases[:held]))


def _batches(task: str, rounds: Sequence[tuple[int, int, list[Played]]]) -> Iterator[Batch]:
    def of_task(played: list[Played]) -> list[Played]:
        return [each for each in played if task in (ALL_TASKS, each.case.steps[-1]["action"])]

    first = of_task(rounds[0][2])
    for number, (trained_on, words, played) in enumerate(rounds):
        now = of_task(played)
        yield Batch(
            number,
            task,
            len(now),
            trained_on,
            words,
            turns=mean([len(each.replies) for each in now]),
            turns_p=sign_test([each.questions for each in first], [each.questions for each in now]),
            success=share(each.succeeded for each in now),
            success_p=sign_test([each.succeeded for each in first], [each.succeeded for each in now]),
            wrong_acts=share(each.replies[-1].kind == "act" and not each.succeeded for each in now),
        )
