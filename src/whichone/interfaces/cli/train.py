"""`whichone train`: fits a model to folders of cases and to a memory's stored dialogs."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from whichone.errors import CasesError, ModelError, SettingsError
from whichone.grounding.inference.model import Model
from whichone.interfaces.cli.common import corpora, options
from whichone.learning.memory import Memory
from whichone.learning.training import Corpus, Leniency, Regimen, save_changes, train
from whichone.learning.training.calibration import first_guesses
from whichone.learning.training.stored import as_dialogs, stored_corpus, with_words
from whichone.learning.words.relearning import relearn
from whichone.world import Skills

app = typer.Typer(add_completion=False)

_CASES_PER_JOB = 100
"""Fewer do not repay the start of a process."""


@app.command()
def fit(
    folders: Annotated[list[Path] | None, typer.Argument(help="Each holds cases.jsonl and scenes.jsonl.")] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the model.")] = Path("model.json"),
    skills: options.SkillsFile = None,
    model: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from this, not the shipped model.")] = None,
    memory: options.Memory = None,
    subset: corpora.Subset = None,
    epochs: Annotated[int, typer.Option(min=1, help="Passes through the cases.")] = Regimen.epochs,
    jobs: Annotated[int | None, typer.Option(min=1, max=64, help="Processes.", show_default="up to 8")] = None,
    seed: corpora.Seed = 0,
    as_json: options.AsJson = False,
    distance: corpora.Distance = None,
    height: corpora.Height = None,
    ignore_travel: corpora.IgnoreTravel = False,
    preparatory: corpora.Preparatory = None,
    need_optional: corpora.NeedOptional = False,
) -> None:
    """Fit the model to cases and to a memory's dialogs, and learn their words into it. By default, to a few bundled."""
    _check_destination(out)
    start, robot = Model.load(model) if model else Model.shipped(), Skills.load(skills) if skills else None
    leniency = Leniency(distance, height, ignore_travel, tuple(preparatory or ()), need_optional)
    sources: list[Path | None] = [*(folders or ())] if folders or memory else [None]
    material = [corpora.read(folder, robot, leniency, subset) for folder in sources]
    summary: dict[str, Any] = {"model": str(out)}
    if memory:
        with corpora.opened(memory, create=bool(folders)) as opened:
            material, summary["words"] = _with_dialogs(material, opened, robot, start, leniency)
    most = max(len(corpus.cases) for corpus in material)
    jobs = jobs or max(1, min(os.cpu_count() or 1, 8, most // _CASES_PER_JOB))
    with corpora.progress_bar() as bar:
        task = bar.add_task("Training")
        schedule = Regimen(epochs, most, seed, jobs)
        fitted = train(material, start, schedule, lambda done, total: bar.update(task, completed=done, total=total))
    save_changes(fitted, out)
    summary["corpora"] = [_compared(corpus, start, fitted, jobs) for corpus in material]
    typer.echo(json.dumps(summary) if as_json else _in_words(summary))


def _check_destination(out: Path) -> None:
    """Fails before the work and not after it, and replaces no file but a model."""
    if not out.parent.is_dir():
        raise ModelError(f"{out}: there is no folder {out.parent}")
    if out.exists():
        try:
            Model.load(out)
        except ModelError as error:
            raise ModelError(f"{error}; choose another file for --out") from None


def _with_dialogs(
    material: list[Corpus], memory: Memory, skills: Skills | None, start: Model, leniency: Leniency
) -> tuple[list[Corpus], list[str]]:
    """The corpora with the stored dialogs among them, and the phrases that relearning added or strengthened."""
    if (skills := skills or next((corpus.skills for corpus in material), None)) is None:
        raise SettingsError("--memory: say which robot the dialogs were with: --skills FILE")
    labelled = (dialog for corpus in material for dialog in as_dialogs(corpus))
    phrases = sorted({entry.phrase for entry in relearn(memory, skills, start, labelled=labelled).entries})
    stored = stored_corpus(memory, skills)
    if not stored and not material:
        raise CasesError("--memory: it holds no dialog that ended in an act, so there is nothing to fit")
    logged = [corpora.reported(replace(stored, leniency=leniency))] if stored else []
    return [*(with_words(corpus, memory) for corpus in material), *logged], phrases


def _compared(corpus: Corpus, start: Model, fitted: Model, jobs: int) -> dict[str, Any]:
    before, after = (sum(right for _, right in first_guesses(corpus, model, jobs)) for model in (start, fitted))
    commands = sum(bool(case.steps) for case in corpus.cases)
    return {"name": corpus.name, "commands": commands, "right_before": before, "right_after": after}


def _in_words(summary: dict[str, Any]) -> str:
    lines = [f"Relearned {len(summary['words'])} phrase(s) into the memory."] if "words" in summary else []
    line = "{name}: the first guess was right for {right_before} of {commands} commands, and now is for {right_after}."
    lines += [line.format(**corpus) for corpus in summary["corpora"]]
    return "\n".join([*lines, f"Wrote {summary['model']}. Check it on other cases with: whichone eval --model FILE"])
