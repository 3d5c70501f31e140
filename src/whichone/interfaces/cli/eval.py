"""`whichone eval`: scores a folder of cases, or runs one of the papers' experiments on it."""

import json
import random
from dataclasses import asdict, replace
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from whichone.errors import SettingsError
from whichone.evaluation import Trial, compare_questions, run_phases, score, tables
from whichone.evaluation.phases import Learning
from whichone.evaluation.questions import Comparison
from whichone.evaluation.scoring import Score
from whichone.evaluation.users import CARELESS, TRUTHFUL
from whichone.grounding.inference.model import Model
from whichone.interfaces.cli.common import corpora, options
from whichone.learning.training import Corpus, Leniency
from whichone.learning.training.stored import with_words
from whichone.world import Skills

app = typer.Typer(add_completion=False)

_EXPERIMENTS = (
    "score: first guesses, dialogs and misses. questions: accuracy after 0 to 3 questions, by type and metric."
    " learning: phases of users, with words relearned in between."
)


class Experiment(str, Enum):
    """What to measure."""

    score = "score"
    questions = "questions"
    learning = "learning"


@app.command()
def evaluate(
    folder: Annotated[Path | None, typer.Argument(help="It holds cases.jsonl and scenes.jsonl.")] = None,
    experiment: Annotated[Experiment, typer.Option(help=_EXPERIMENTS)] = Experiment.score,
    skills: options.SkillsFile = None,
    model: options.ModelFile = None,
    memory: options.Memory = None,
    subset: corpora.Subset = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only so many cases, drawn by lot.")] = None,
    careless: Annotated[bool, typer.Option("--careless", help="Users slip as often as real ones did.")] = False,
    seed: corpora.Seed = 0,
    misses: Annotated[int, typer.Option(min=0, help="How many to show of each cause.")] = 3,
    test: Annotated[Path | None, typer.Option(metavar="FOLDER", help="For learning: the test users' cases.")] = None,
    phases: Annotated[int, typer.Option(min=1, help="For learning: how often to retrain.")] = 3,
    plots: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Where to write pictures.")] = None,
    as_json: options.AsJson = False,
    distance: corpora.Distance = None,
    height: corpora.Height = None,
    ignore_travel: corpora.IgnoreTravel = False,
    preparatory: corpora.Preparatory = None,
    need_optional: corpora.NeedOptional = False,
) -> None:
    """Score a folder of cases with simulated users. With no folder, score a few bundled cases."""
    if test and experiment != Experiment.learning:
        raise SettingsError("--test: is only for --experiment learning")
    if memory and experiment == Experiment.learning:
        raise SettingsError("--memory: the learning experiment starts from an empty memory, so leave it out")
    drawing = import_module("whichone.evaluation.plots") if plots else None
    leniency = Leniency(distance, height, ignore_travel, tuple(preparatory or ()), need_optional)
    corpus = _sampled(corpora.read(folder, Skills.load(skills) if skills else None, leniency, subset), limit, seed)
    testers = corpora.read(test, corpus.skills, leniency, subset) if test else None
    weights, slips = Model.load(model) if model else None, CARELESS if careless else TRUTHFUL
    with corpora.opened(memory) as words, corpora.progress_bar() as bar:
        task = bar.add_task("Dialogs", total=len(corpus.cases) if experiment == Experiment.score else None)
        trial = Trial(with_words(corpus, words), weights, words, slips, seed, lambda: bar.advance(task))
        report, text = _run(experiment, trial, testers, phases, misses)
    typer.echo(json.dumps(asdict(report)) if as_json else text)
    if drawing:
        typer.echo(f"Wrote {', '.join(map(str, drawing.save_plots(report, plots)))}", err=True)


def _sampled(corpus: Corpus, limit: int | None, seed: int) -> Corpus:
    count = len(corpus.cases)
    kept = sorted(random.Random(seed).sample(range(count), min(limit or count, count)))
    return replace(corpus, cases=tuple(corpus.cases[index] for index in kept))


def _run(
    experiment: Experiment, trial: Trial, testers: Corpus | None, phases: int, misses: int
) -> tuple[Score | Comparison | Learning, str]:
    if experiment == Experiment.questions:
        return (comparison := compare_questions(trial)), tables.comparison_text(comparison)
    if experiment == Experiment.learning:
        return (learning := run_phases(trial, testers, phases)), tables.learning_text(learning)
    return (scored := score(trial)), tables.score_text(scored, misses)
