"""The options that the commands share. Give each the default None, or a bool for a flag."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from whichone import examples
from whichone.world import Skills, World

WorldFiles = Annotated[
    list[Path] | None,
    typer.Option("--world", metavar="FILE", help="A world or a map. Repeat it to merge several."),
]
LabelsFile = Annotated[
    Path | None,
    typer.Option("--labels", metavar="FILE", help="The label table of a Spark-DSG scene graph."),
]
SkillsFile = Annotated[Path | None, typer.Option("--skills", metavar="FILE", help="What the robot can do, in YAML.")]
Example = Annotated[
    str | None,
    typer.Option(
        "--example",
        metavar="NAME",
        help=f"The bundled example that stands in for files not given: {', '.join(examples.NAMES)}.",
        show_default=examples.DEFAULT,
    ),
]
Memory = Annotated[
    str | None,
    typer.Option("--memory", metavar="FILE", help="A SQLite file or a database URL that keeps what is learned."),
]
ModelFile = Annotated[
    Path | None,
    typer.Option("--model", metavar="FILE", help="Weights from `whichone train`, in place of the shipped ones."),
]
Site = Annotated[str | None, typer.Option("--site", metavar="ID", help="A world's id. --world gives it too.")]
Robot = Annotated[
    str | None, typer.Option("--robot", metavar="NAME", help="The name under which the memory keeps orders for later.")
]
Zone = Annotated[
    str | None, typer.Option("--zone", metavar="NAME", help="A time zone such as Europe/London, if not the machine's.")
]
HasClock = Annotated[bool, typer.Option("--clock/--no-clock", help="Whether to take orders for later.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load(
    world: Sequence[Path] | None = None,
    skills: Path | None = None,
    example: str | None = None,
    labels: Path | None = None,
) -> tuple[World, Skills]:
    """The world and the skills that the options name. The example supplies whichever has no file."""
    folder = examples.folder(example or examples.DEFAULT)
    return World.load(*(world or [folder / "world.yaml"]), labels=labels), Skills.load(skills or folder / "skills.yaml")
