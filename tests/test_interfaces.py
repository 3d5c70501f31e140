"""One dialog, sent through each interface, gives the replies that it gives in Python."""

import asyncio
import json
import os
import re
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from whichone import Agent, examples

WHICHONE = (sys.executable, "-m", "whichone")
EXAMPLE = ("--example", "yard")
DIALOG = ("put the tire pallet on the truck", "the one next to the drum")
PLAN = [{"action": "put", "object": "pallet1", "destination": "truck"}]


def through_python():
    world, skills = examples.load("yard")
    with Agent(skills) as agent:
        dialog = agent.dialog(world)
        return [dialog.say(text).to_dict() for text in DIALOG]


def through_the_command_line():
    command = [*WHICHONE, "chat", *EXAMPLE, "--json"]
    done = subprocess.run(command, input="\n".join(DIALOG), capture_output=True, text=True, check=True, timeout=60)
    return [json.loads(line) for line in done.stdout.splitlines()]


def through_http():
    with subprocess.Popen([*WHICHONE, "serve", *EXAMPLE, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            dialog = post(f"{address}/api/dialogs", {})["id"]
            return [post(f"{address}/api/dialogs/{dialog}/say", {"text": text}) for text in DIALOG]
        finally:
            server.terminate()


def post(url, body):
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return json.load(response)


def through_mcp():
    from mcp import Client, StdioServerParameters

    async def talk():
        server = StdioServerParameters(command=WHICHONE[0], args=[*WHICHONE[1:], "mcp", *EXAMPLE], env=dict(os.environ))
        async with Client(server) as client:
            calls = zip(("ground_command", "answer_question"), DIALOG, strict=True)
            return [(await client.call_tool(tool, {"text": text})).structured_content for tool, text in calls]

    return asyncio.run(talk())


def through_ros():
    if not os.environ.get("WHICHONE_TEST_ROS"):
        pytest.skip("run by .ci/checks/ros.sh")
    from tests.ros2.peer import running

    with running(*EXAMPLE) as peer:
        return [peer.say(text) for text in DIALOG]


@pytest.mark.parametrize(
    "through", [through_the_command_line, through_http, through_mcp, pytest.param(through_ros, marks=pytest.mark.ros)]
)
def test_each_interface_gives_the_same_question_and_plan(through):
    expected = through_python()
    assert [(reply["kind"], reply["steps"]) for reply in expected] == [("ask", []), ("act", PLAN)]
    assert through() == json.loads(json.dumps(expected))
