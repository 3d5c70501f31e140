"""`whichone world`: checks, merges, converts and draws maps."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from whichone.interfaces.cli.common import options
from whichone.world.inspection.review import summary, warnings

app = typer.Typer(add_completion=False)

_MOST_WARNINGS = 25
_UNSHOWN = logging.NullHandler()
"""Keeps a world's notes from being printed as it loads, since they are among the warnings."""


@app.command()
def world(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="Worlds or maps, merged into one.")] = None,
    more: options.WorldFiles = None,
    labels: options.LabelsFile = None,
    example: options.Example = None,
    frame: Annotated[
        str | None, typer.Option(metavar="NAME", help="Declare that all positions are in this one frame.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw it to a .png, .svg or .pdf file.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Summarise a world or a map, and warn of things that no words can tell apart."""
    log = logging.getLogger("whichone.world")
    log.addHandler(_UNSHOWN)
    try:
        site, _ = options.load([*(files or ()), *(more or ())], example=example, labels=labels)
    finally:
        log.removeHandler(_UNSHOWN)
    if frame is not None:
        robot, speaker = ({"frame": frame} if pose else None for pose in (site.robot, site.speaker))
        site = site.patch([{"id": entity.id, "frame": frame} for entity in site.entities], (), robot, speaker)
    if plot:
        from whichone.world.inspection.plot import save_plot

        save_plot(site, plot)
    typer.echo(json.dumps(site.to_dict()) if as_json else "\n".join(map(printable, summary(site))))
    found = warnings(site)
    for warning in found[:_MOST_WARNINGS]:
        typer.echo(f"warning: {printable(warning)}", err=True)
    if len(found) > _MOST_WARNINGS:
        typer.echo(f"and {len(found) - _MOST_WARNINGS} more warnings", err=True)


def printable(line: str) -> str:
    """Keeps control characters in a map's names from reaching the terminal."""
    return "".join(character if character.isprintable() else "?" for character in line)
