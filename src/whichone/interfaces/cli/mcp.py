"""`whichone mcp`: serves the tools over stdio."""

import typer

from whichone.agent import Agent
from whichone.errors import SettingsError
from whichone.interfaces.cli.common import options
from whichone.interfaces.cli.common.settings import AgentSettings, with_agent_settings
from whichone.interfaces.clocks import real_clock
from whichone.interfaces.mcp_server import make_server
from whichone.world import World

app = typer.Typer(add_completion=False)


@app.command()
@with_agent_settings
def mcp(
    world: options.WorldFiles = None,
    labels: options.LabelsFile = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    clock: options.HasClock = False,
    zone: options.Zone = None,
    robot: options.Robot = None,
    *,
    settings: AgentSettings,
) -> None:
    """Serve tools to an LLM agent over stdio. With --skills and no world, it starts with an empty one."""
    if (zone or robot) and not clock:
        raise SettingsError("--zone and --robot are for orders for later, which need --clock")
    site, abilities = options.load(world, skills, example, labels)
    if skills and not (world or example):
        site = World.from_dict({})
    with Agent(abilities, memory=memory, model=model, **settings) as agent:
        make_server(agent, site, real_clock(zone) if clock else None, robot or "").run("stdio")
