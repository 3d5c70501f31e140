"""Scores first guesses and whole dialogs at the default settings, and sorts the misses by cause."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from whichone.dialog.reply import Json
from whichone.evaluation.dialogs import Played, Trial, mark
from whichone.evaluation.estimates import Estimate, mean, pooled_share, share
from whichone.learning.training.calibration import bins_of, calibration_error
from whichone.learning.training.cases import Corpus

_NEARLY_AS_LIKELY = 0.5
_WILD_GUESS = 0.15


@dataclass(frozen=True)
class Bin:
    """The first guesses whose probabilities lie in one tenth."""

    cases: int
    probability: float
    right: Estimate


@dataclass(frozen=True)
class Miss:
    """A case whose first guess was wrong, or whose dialog ended badly."""

    cause: str
    id: str
    text: str
    gold: list[Json]
    got: list[Json]


@dataclass(frozen=True)
class Score:
    """Figures on plans and right acts are over the cases that have steps. One that no case bears on is None."""

    cases: int
    plans: Estimate | None
    objects: Estimate | None
    calibration_error: float | None
    right_acts: Estimate | None
    wrong_acts: Estimate | None
    questions: Estimate
    reliability: list[Bin]
    misses: list[Miss]
    """Those of the commonest cause first."""


def score(trial: Trial, **settings: Any) -> Score:
    """`settings` are passed to the `Agent`."""
    with trial.agent(**settings) as agent:
        played = list(trial.play(agent))
    commands = [each for each in played if each.case.steps]
    marks = [mark(trial.corpus, each.case, each.replies[0].guess) for each in commands]
    chances = [(each.replies[0].guess or {}).get("probability", 0.0) for each in commands]
    guesses = [(chance, marked.plan) for chance, marked in zip(chances, marks, strict=True)]
    misses = [miss for each in played for miss in _misses(trial.corpus, each)]
    counts = Counter(miss.cause for miss in misses)
    return Score(
        cases=len(played),
        plans=share(marked.plan for marked in marks),
        objects=pooled_share(marked.objects for marked in marks),
        calibration_error=calibration_error(guesses) if guesses else None,
        right_acts=share(each.succeeded for each in commands),
        wrong_acts=share(each.replies[-1].kind == "act" and not each.succeeded for each in played),
        questions=mean([each.questions for each in played]),
        reliability=reliability(guesses),
        misses=sorted(misses, key=lambda miss: (-counts[miss.cause], miss.cause)),
    )


def reliability(guesses: list[tuple[float, bool]]) -> list[Bin]:
    """From (probability, is right), the bins that are not empty."""
    probability, right = np.array(guesses, np.float64).reshape(-1, 2).T
    members = (bins_of(probability) == tenth for tenth in range(10))
    return [
        Bin(int(inside.sum()), float(probability[inside].mean()), estimate)
        for inside in members
        if (estimate := share(map(bool, right[inside])))
    ]


def _misses(corpus: Corpus, played: Played) -> list[Miss]:
    case, last = played.case, played.replies[-1]
    first = (played.replies[0].guess or {}).get("steps", [])
    causes = [(f"first guess: {cause}", first)] if case.steps and (cause := _cause(corpus, played, first)) else []
    if not played.succeeded:
        when = "wrong act after questions" if played.questions else "wrong act without asking"
        causes.append((f"dialog: {when if last.kind == 'act' else 'no act'}", last.steps))
    return [Miss(cause, case.id, case.text, list(case.steps), steps) for cause, steps in causes]


def _cause(corpus: Corpus, played: Played, steps: list[Json]) -> str:
    """Why the first guess is wrong, or nothing if it is right."""
    judge, gold = corpus.judge(played.case), played.case.steps
    if not steps or not (difference := judge.difference(steps, gold)):
        return "" if steps else "no complete reading"
    likeliest = (played.replies[0].guess or {}).get("probability", 0.0)
    if likeliest < _WILD_GUESS:
        return "nothing fits the words"
    least = _NEARLY_AS_LIKELY * likeliest
    if any(plan["probability"] >= least and judge.same_plan(plan["steps"], gold) for plan in played.first_plans):
        return "ambiguous, with the gold nearly as likely"
    return {"steps": "too many or too few steps", "action": "wrong skill"}.get(difference, f"wrong {difference}")
