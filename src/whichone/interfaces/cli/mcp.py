"""`whichone mcp`: serves the tools over stdio."""

import typer

from whichone.agent import Agent
from whichone.interfaces.cli import options
from whichone.interfaces.mcp_server import make_server
from whichone.world import World

app = typer.Typer(add_completion=False)


@app.command()
def mcp(
    world: options.WorldFiles = None,
    labels: options.LabelsFile = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
) -> None:
    """Serve tools to an LLM agent over stdio. With --skills and no world, it starts with an empty one."""
    site, abilities = options.load(world, skills, example, labels)
    if skills and not (world or example):
        site = World.from_dict({})
    with Agent(abilities, memory=memory, model=model) as agent:
        make_server(agent, site).run("stdio")
