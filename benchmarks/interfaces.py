"""The same work through each interface, from sending the words to having the reply, in a small world and a large."""

import json
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from http.client import HTTPConnection
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.rows import Row, Run
from benchmarks.serving import call, server
from benchmarks.timing import WALL, WHICHONE, timed
from benchmarks.warehouse import SKILLS, Order, orders, warehouse
from whichone import Agent, World

SIZES = (100, 10_000)
_ROUNDS = 30


class Line(NamedTuple):
    """A dialog with a clock. Each function gives a reply's JSON data."""

    say: Callable[[str], Any]
    fail: Callable[[], Any]
    """Reports a failure, and waits for the words about it."""


def _options(folder: Path) -> list[str]:
    return ["--world", str(folder / "world.json"), "--skills", str(folder / "skills.json")]


@contextmanager
def _python(folder: Path) -> Iterator[Line]:
    with Agent(SKILLS) as agent:
        dialog = agent.dialog(World.load(folder / "world.json"), clock=datetime.now)

        def fail() -> Any:
            dialog.report("failed")
            return (reply := dialog.poll()) and reply.to_dict()

        yield Line(lambda text: dialog.say(text).to_dict(), fail)


@contextmanager
def _command_line(folder: Path) -> Iterator[Line]:
    command = [*WHICHONE, "chat", "--json", *_options(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:

        def say(text: str, lines: int = 1) -> Any:
            assert chat.stdout
            print(text, file=chat.stdin, flush=True)
            return [json.loads(chat.stdout.readline()) for _ in range(lines)][-1]

        yield Line(say, partial(say, "/failed", 2))


@contextmanager
def _http(folder: Path) -> Iterator[Line]:
    with server(*_options(folder)) as (port, _):
        post = partial(call, HTTPConnection("127.0.0.1", port), "POST")
        path = f"dialogs/{post('dialogs', {'clock': 'real'})['id']}"
        yield Line(
            lambda text: post(f"{path}/say", {"text": text}),
            lambda: post(f"{path}/report", {"status": "failed"}) or post(f"{path}/poll"),
        )


@contextmanager
def _mcp(folder: Path) -> Iterator[Line]:
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters

    arguments = [*WHICHONE[1:], "mcp", "--clock", *_options(folder)]
    process = StdioServerParameters(command=WHICHONE[0], args=arguments, env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(process)) as client:
        yield Line(
            lambda text: portal.call(client.call_tool, "ground_command", {"text": text}).structured_content,
            lambda: portal.call(client.call_tool, "report", {"status": "failed"}).structured_content["reply"],
        )


@contextmanager
def _ros(folder: Path) -> Iterator[Line]:
    """It needs the messages that .ci/checks/ros.sh builds. The node is kept from any robot on the network."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    from std_msgs.msg import String
    from tests.ros2.peer import running

    with running(*_options(folder)) as peer:
        yield Line(peer.say, lambda: peer.send("whichone/report", String(data="failed")) or peer.next("reply"))


_INTERFACES = {
    "Python": (_python, ()),
    "`whichone chat --json`": (_command_line, ()),
    "HTTP": (_http, ("fastapi",)),
    "MCP": (_mcp, ("mcp",)),
    "ROS 2": (_ros, ("rclpy", "hri_msgs", "nav2_msgs", "tf2_msgs", "vision_msgs")),
}


def rows(_: Run) -> Iterator[Row]:
    """Medians in generated warehouses."""
    for size in SIZES:
        with TemporaryDirectory() as name:
            folder, site = Path(name), warehouse(size)
            (folder / "world.json").write_text(json.dumps(site))
            (folder / "skills.json").write_text(json.dumps(SKILLS.to_dict()))
            for interface, (opened, packages) in _INTERFACES.items():
                if missing := [package for package in packages if not find_spec(package)]:
                    yield Row(f"a turn through {interface}, which needs `{missing[0]}`", None)
                    continue
                with opened(folder) as line:
                    yield from _measured(line, orders(site, _ROUNDS), f"through {interface}, {size:,} entities")


def _measured(line: Line, commands: Sequence[Order], where: str) -> Iterator[Row]:
    runs: dict[str, list[tuple[float, bool]]] = {"a turn": [], "a report and a poll": [], "a stop": []}
    for order in commands:
        ms, reply = timed(partial(line.say, order.named()), WALL)
        runs["a turn"].append((ms, reply["steps"] == order.steps))
        if reply["kind"] == "act":
            ms, reply = timed(line.fail, WALL)
            runs["a report and a poll"].append((ms, reply["kind"] == "inform"))
        ms, reply = timed(partial(line.say, "stop"), WALL)
        runs["a stop"].append((ms, reply["kind"] == "stop"))
    for work, found in runs.items():
        yield Row(f"{work} {where}", median(ms for ms, _ in found), right=mean(is_right for _, is_right in found))
