"""The same turns through each interface, from sending the words to having the reply."""

import json
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from importlib.util import find_spec
from statistics import mean
from typing import Any

from benchmarks.rows import Row, Run
from benchmarks.serving import call, server
from benchmarks.timing import WALL, WHICHONE, median_over
from whichone import Agent, examples

Say = Callable[[str], Any]
"""Gives the reply's JSON data."""

_DESTINATIONS = {"go to the truck": "truck", "go to bay 2": "bay2", "go to the blue drum": "drum"}
_ROUNDS = 50


@contextmanager
def _python() -> Iterator[Say]:
    world, skills = examples.load()
    with Agent(skills) as agent:
        dialog = agent.dialog(world)
        yield lambda text: dialog.say(text).to_dict()


@contextmanager
def _command_line() -> Iterator[Say]:
    command = [*WHICHONE, "chat", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:

        def say(text: str) -> Any:
            assert chat.stdout
            print(text, file=chat.stdin, flush=True)
            return json.loads(chat.stdout.readline())

        yield say


@contextmanager
def _http() -> Iterator[Say]:
    with server() as port:
        connection = HTTPConnection("127.0.0.1", port)
        path = f"dialogs/{call(connection, 'POST', 'dialogs', {})['id']}/say"
        yield lambda text: call(connection, "POST", path, {"text": text})


@contextmanager
def _mcp() -> Iterator[Say]:
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters

    process = StdioServerParameters(command=WHICHONE[0], args=[*WHICHONE[1:], "mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(process)) as client:
        yield lambda text: portal.call(client.call_tool, "ground_command", {"text": text}).structured_content


@contextmanager
def _ros() -> Iterator[Say]:
    """It needs the messages that .ci/checks/ros.sh builds. The node is kept from any robot on the network."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    from tests.ros2.peer import running

    with running("--example", examples.DEFAULT) as peer:
        yield peer.say


_INTERFACES = {
    "Python": (_python, ()),
    "`whichone chat --json`": (_command_line, ()),
    "HTTP": (_http, ("fastapi",)),
    "MCP": (_mcp, ("mcp",)),
    "ROS 2": (_ros, ("rclpy", "hri_msgs", "nav2_msgs", "tf2_msgs", "vision_msgs")),
}


def rows(_: Run) -> Iterator[Row]:
    """Median turns in the bundled yard."""
    for name, (opened, packages) in _INTERFACES.items():
        if missing := [package for package in packages if not find_spec(package)]:
            yield Row(f"a turn through {name}, which needs `{missing[0]}`", None)
            continue
        with opened() as say:
            texts = [*_DESTINATIONS] * _ROUNDS
            ms, replies = median_over(say, texts, WALL)
        plans = ([{"action": "go", "destination": _DESTINATIONS[text]}] for text in texts)
        right = mean(reply["steps"] == plan for reply, plan in zip(replies, plans, strict=True))
        yield Row(f"a turn through {name}", ms, right=right)
