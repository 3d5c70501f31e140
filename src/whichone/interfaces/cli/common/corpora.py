"""What `eval` and `train` share: the options on cases, reading them, and a progress bar."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from whichone.errors import StoreError
from whichone.evaluation.bundled import bundled_corpus
from whichone.learning.memory import Memory
from whichone.learning.training import Corpus, Leniency, read_corpus
from whichone.world import Skills

_JUDGING = "When a plan counts as the gold one"
_PATIENCE = 60.0

Subset = Annotated[
    list[str] | None, typer.Option("--subset", metavar="LABEL", help="Only cases with this label. It can be repeated.")
]
Seed = Annotated[int, typer.Option(help="For all that is drawn by lot.")]
Distance = Annotated[
    float | None,
    typer.Option(
        metavar="METRES",
        help="How far apart two positions may be.",
        show_default="half the moved thing",
        rich_help_panel=_JUDGING,
    ),
]
Height = Annotated[
    float | None,
    typer.Option(
        metavar="METRES", help="The same, upright.", show_default="less than the thing", rich_help_panel=_JUDGING
    ),
]
IgnoreTravel = Annotated[
    bool, typer.Option("--ignore-travel", help="Going does not count beside other steps.", rich_help_panel=_JUDGING)
]
Preparatory = Annotated[
    list[str] | None,
    typer.Option(metavar="SKILL", help="It counts as part of the step that it leads up to.", rich_help_panel=_JUDGING),
]
NeedOptional = Annotated[
    bool, typer.Option("--need-optional", help="The gold's optional roles must be filled.", rich_help_panel=_JUDGING)
]


def read(folder: Path | None, skills: Skills | None, leniency: Leniency, labels: Sequence[str] | None) -> Corpus:
    """The cases of a folder, or else the bundled ones."""
    if folder is None:
        return replace(bundled_corpus(skills, labels or ()), leniency=leniency)
    return reported(read_corpus(folder, skills, leniency, labels or ()))


def reported(corpus: Corpus) -> Corpus:
    """Tells of the cases that were set aside."""
    if corpus.set_aside:
        count, first = len(corpus.set_aside), corpus.set_aside[0]
        typer.echo(f"whichone: left out {count} case(s) that the skills do not cover, such as {first}", err=True)
    return corpus


def opened(location: str | None, create: bool = False) -> Memory:
    """A memory, which must exist unless it may be created; or an empty one in this process."""
    memory = Memory(location, patience=_PATIENCE, create=create or location is None)
    if problem := memory.problem:
        memory.close()
        raise StoreError(problem)
    return memory


def progress_bar() -> Progress:
    """It shows on a terminal's standard error, and leaves nothing behind."""
    console = Console(stderr=True)
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
