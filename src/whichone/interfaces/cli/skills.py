"""`whichone skills`: checks a robot's skills against a world."""

import json
from pathlib import Path
from typing import Annotated

import typer

from whichone.agent import Agent
from whichone.errors import SettingsError
from whichone.evaluation.declarations import SkillsCheck, check_skills
from whichone.interfaces.cli.common import options
from whichone.interfaces.cli.world import printable

app = typer.Typer(add_completion=False)


@app.command()
def skills(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="The skills to check.")] = None,
    world: options.WorldFiles = None,
    named: options.SkillsFile = None,
    example: options.Example = None,
    labels: options.LabelsFile = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Say each skill's wordings with things from the world, and report problems. It exits with 1 if there are any."""
    if file and named:
        raise SettingsError("give the skills once: as FILE or with --skills")
    site, abilities = options.load(world, file or named, example, labels)
    with Agent(abilities, memory=memory, learn=False, model=model) as agent:
        report = check_skills(agent, site)
    typer.echo(json.dumps(report.to_dict()) if as_json else "\n".join(map(printable, _lines(report, site.title))))
    raise typer.Exit(1 if report.findings else 0)


def _lines(report: SkillsCheck, site: str) -> list[str]:
    lines = []
    for finding in report.findings:
        lines.append(f"{finding.skill}: {finding.text}")
        if finding.said:
            lines += [f"  said: {finding.said}", f"  reply: {finding.reply}"]
    found = _counted(len(report.findings), "problem") if report.findings else "no problems"
    said = f"{report.said} of {_counted(report.wordings, 'wording')} said"
    return [*lines, f"{site}: {_counted(report.skills, 'skill')}, {said}, {found}"]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
