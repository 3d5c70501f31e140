"""The experiment of Deits et al. 2013: accuracy after 0 to 3 questions, by their type and metric."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from whichone.dialog.reply import Json
from whichone.dialog.settings import METRICS
from whichone.errors import CasesError
from whichone.evaluation.dialogs import Mark, Played, Trial, mark
from whichone.evaluation.estimates import Estimate, pooled_share
from whichone.evaluation.oracle import oracle_guesses
from whichone.evaluation.scoring import Bin, reliability
from whichone.evaluation.users import OpenAnswer
from whichone.grounding.inference.model import Model
from whichone.learning.training.cases import Case, Corpus

MOST_QUESTIONS = 3
RANDOM_RUNS = 3
"""The random control is averaged over this many seeds."""


@dataclass(frozen=True)
class Treatment:
    """One row of the paper's Tables 1 and 2. Each list has an estimate for 0, 1, 2 and 3 questions."""

    type: str
    coreference: str | None
    """"automatic" or "oracle", for open questions."""
    metric: str | None
    """None for resets, of which there is only one to ask."""
    plans: list[Estimate | None]
    objects: list[Estimate | None]


@dataclass(frozen=True)
class Comparison:
    """Of the cases that have steps."""

    cases: int
    conditions: list[Treatment]
    reliability: list[Bin]
    """Of the guesses from the command alone."""


def compare_questions(trial: Trial) -> Comparison:
    """Resets are tried if the cases have rewordings, and oracle coreference if they have gold phrases."""
    cases = tuple(case for case in trial.corpus.cases if case.steps)
    if not cases:
        raise CasesError(f"{trial.corpus.name}: no case has steps, so there is nothing to ask about")
    trial = replace(trial, corpus=replace(trial.corpus, cases=cases))
    has_resets = any(answer.kind == "reset" for case in cases for answer in case.answers)
    settings: list[tuple[str, str | None]] = [(kind, m) for kind in ("yes_no", "targeted") for m in reversed(METRICS)]
    conditions = [
        row for kind, metric in settings + [("reset", None)] * has_resets for row in _rows(trial, kind, metric)
    ]
    with trial.agent(max_questions=0) as agent:
        firsts = [(played.case, played.replies[0].guess) for played in trial.play(agent)]
    guesses = [(guess["probability"] if guess else 0.0, mark(trial.corpus, case, guess).plan) for case, guess in firsts]
    order = {None: 0, "oracle": 1, "automatic": 2}
    conditions.sort(key=lambda row: (row.type == "reset", order[row.coreference]))
    return Comparison(len(cases), conditions, reliability(guesses))


def _rows(trial: Trial, kind: str, metric: str | None) -> Iterator[Treatment]:
    """Both kinds of coreference get the very same questions and answers."""
    runs = []
    for seed in range(trial.seed, trial.seed + (RANDOM_RUNS if metric == "random" else 1)):
        settings = {"questions": [kind], "act_at": 1.0, "max_questions": MOST_QUESTIONS, "metric": metric or METRICS[0]}
        with trial.agent(seed=seed, **settings) as agent:
            runs.append(list(trial.play(agent)))
    by_case = list(zip(*runs, strict=True))
    automatic = [[_automatic(trial.corpus, played) for played in each] for each in by_case]
    yield _condition(kind, None if kind == "yes_no" else "automatic", metric, automatic)
    if kind != "yes_no" and any(case.phrases for case in trial.corpus.cases):
        oracle = [[_oracle(trial, played.case, played.said) for played in each] for each in by_case]
        yield _condition(kind, "oracle", metric, oracle)


def _automatic(corpus: Corpus, played: Played) -> list[Mark]:
    guesses = accumulate((reply.guess for reply in played.replies), _about_command)
    return [mark(corpus, played.case, guess) for guess in guesses]


def _about_command(earlier: Json | None, guess: Json | None) -> Json | None:
    """A guess that rests on a rewording has no phrases of the command. Those that filled a role follow that role."""
    if not guess or not earlier or guess["phrases"]:
        return guess or earlier
    before, after = ({r: value for step in each["steps"] for r, value in step.items()} for each in (earlier, guess))
    moved = {value: after[r] for r, value in before.items() if isinstance(value, str) and isinstance(after.get(r), str)}
    phrases = [phrase | {"entity": moved.get(phrase["entity"], phrase["entity"])} for phrase in earlier["phrases"]]
    return guess | {"phrases": phrases}


def _oracle(trial: Trial, case: Case, said: Sequence[OpenAnswer | None]) -> list[Mark]:
    grounder = trial.corpus.grounder(case, trial.model or Model.shipped())
    return [mark(trial.corpus, case, guess) for guess in oracle_guesses(grounder, case, said[:MOST_QUESTIONS])]


def _condition(kind: str, coreference: str | None, metric: str | None, marks: list[list[list[Mark]]]) -> Treatment:
    """`marks` are by case, run and number of questions. A dialog that ends early keeps its last guess."""
    after = [[[run[min(asked, len(run) - 1)] for run in case] for case in marks] for asked in range(MOST_QUESTIONS + 1)]
    plans = [pooled_share([run.plan for run in case] for case in cases) for cases in after]
    objects = [pooled_share([hit for run in case for hit in run.objects] for case in cases) for cases in after]
    return Treatment(kind, coreference, metric, plans, objects)
