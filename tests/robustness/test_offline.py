"""A turn needs no network. The audit hook sees Python's sockets, and the descriptors show a native library's too."""

import json
import subprocess
import sys

import pytest

TURNS = """
import json, os, stat, sys

def sockets():
    found = []
    for name in os.listdir("/dev/fd"):
        try:
            found += [name] * stat.S_ISSOCK(os.fstat(int(name)).st_mode)
        except OSError:
            pass  # The descriptor of the listing itself.
    return found

events, seen = [], set()
sys.addaudithook(lambda event, _: events.append(event) if event.startswith("socket.") else None)
from whichone import Agent, examples
world, skills = examples.load("yard")
with Agent(skills, memory=sys.argv[1]) as agent:
    dialog = agent.dialog(world)
    for text in ("go to the truck", "pick up the zorb", "the drum", "where is the drum", "stop"):
        last = dialog.say(text).kind
        seen.update(sockets())
print(json.dumps([last, events, sorted(seen)]))
import socket
with socket.socket():
    print(json.dumps([events, len(sockets())]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/fd")
def test_a_turn_opens_no_socket(tmp_path):
    command = [sys.executable, "-c", TURNS, tmp_path / "site.db"]
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True)
    turns, control = map(json.loads, run.stdout.splitlines())
    assert turns == ["stop", [], []]
    assert control == [["socket.__new__"], 1]
