"""`whichone ground`: the reply to one command."""

import json
from typing import Annotated

import typer

from whichone.agent import Agent
from whichone.interfaces.cli.common import options

app = typer.Typer(add_completion=False)


@app.command()
def ground(
    text: Annotated[str, typer.Argument(help="The command.")],
    world: options.WorldFiles = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    labels: options.LabelsFile = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show each phrase's candidates and factors.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Print the reply to one command. It uses the memory's words, and adds nothing to it."""
    site, abilities = options.load(world, skills, example, labels)
    with Agent(abilities, memory=memory, learn=False, model=model) as agent:
        dialog = agent.dialog(site)
        reply = dialog.say(text)
    if as_json:
        typer.echo(json.dumps(reply.to_dict() | ({"explanation": dialog.explain()} if explain else {})))
        return
    from whichone.interfaces.cli.common.explaining import show_grounding, show_reply, terminal

    console = terminal()
    show_reply(console, reply)
    if explain:
        show_grounding(console, dialog.explain())
