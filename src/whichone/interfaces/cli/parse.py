"""`whichone parse`: a command's derivation and logical form."""

import json
import math
from typing import Annotated

import typer

from whichone.agent import Agent
from whichone.dialog.explanation import clauses_of
from whichone.grounding.grounder import Grounder
from whichone.interfaces.cli.common import options
from whichone.interfaces.cli.common.explaining import show_clauses, terminal

app = typer.Typer(add_completion=False)


@app.command()
def parse(
    text: Annotated[str, typer.Argument(help="The command.")],
    world: options.WorldFiles = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    labels: options.LabelsFile = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Show each clause's best derivation and logical form. The world and the skills supply the site's words."""
    site, abilities = options.load(world, skills, example, labels)
    with Agent(abilities, memory=memory, learn=False, model=model) as agent:
        said = Grounder(site, abilities, agent.model, agent.memory.senses(site.id)).read(text)[0]
    clauses = clauses_of(said)
    if as_json:
        typer.echo(json.dumps({"act": said.act, "probability": round(math.exp(said.score), 6), "clauses": clauses}))
    else:
        terminal().print(f"Speech act: {said.act} ({math.exp(said.score):.2f})")
        show_clauses(terminal(), clauses)
