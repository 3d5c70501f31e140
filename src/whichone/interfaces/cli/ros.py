"""`whichone ros`: runs the ROS 2 node."""

from typing import Annotated

import typer

from whichone.errors import SettingsError
from whichone.interfaces.cli.common import options
from whichone.interfaces.cli.common.settings import AgentSettings, with_agent_settings

app = typer.Typer(add_completion=False)

_ROS_PACKAGES = ("rclpy", "rcl_interfaces")


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
@with_agent_settings
def ros(
    context: typer.Context,
    world: options.WorldFiles = None,
    labels: options.LabelsFile = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    navigate: Annotated[bool, typer.Option("--navigate", help="Carry plans out, driving with Nav2.")] = False,
    clock: options.HasClock = True,
    zone: options.Zone = None,
    robot: options.Robot = None,
    *,
    settings: AgentSettings,
) -> None:
    """Run as the ROS 2 node /whichone. Parameters and remappings follow --ros-args, and win over these options."""
    if context.args and context.args[0] != "--ros-args":
        raise SettingsError(f"unknown argument {context.args[0]!r}; ROS's own arguments follow --ros-args")
    paths = {"labels": labels, "skills": skills, "model": model}
    defaults = {name: str(path) for name, path in paths.items() if path}
    others = {"world": [str(path) for path in world or ()], "example": example, "memory": memory, "navigate": navigate}
    try:
        from whichone.interfaces.ros.main import run

        run(defaults | others | settings | {"clock": clock, "zone": zone, "robot": robot}, context.args)
    except ModuleNotFoundError as missing:
        package = (missing.name or "").partition(".")[0]
        if package in _ROS_PACKAGES:
            raise SettingsError("ROS 2 was not found: source its setup.bash, and use the Python it came with") from None
        if package.endswith("_msgs"):
            raise SettingsError(f"this needs the ROS package {package}: install it, and source setup.bash") from None
        raise
