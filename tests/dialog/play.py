"""Reads and plays the scenarios.

A turn is speech; `@ID` or `@X,Y`, a gesture; or `-ID -ID`, an update in which those entities have gone.
An expectation is a kind of reply, `confirm`, `no act`, or a plan: steps as `ACTION VALUE VALUE`, parted by `;`. A plan
may take one yes to a confirmation, unless `act` stands before it. Words in quotes must be in the reply.
"""

import re
from functools import cache
from pathlib import Path

import yaml

from whichone import Agent, Skills, World

FOLDER = Path(__file__).parent / "scenarios"
KINDS = ("act", "ask", "stop", "decline", "inform")


@cache
def site(name):
    data = dict(yaml.safe_load((FOLDER / "sites.yaml").read_text())[name])
    skills = Skills.from_dict(data.pop("skills"))
    return World.from_dict(data), skills


def dialog(name, **settings):
    world, skills = site(name)
    return Agent(skills, learn=False, **settings).dialog(world)


def scenarios():
    for path in sorted(FOLDER.glob("*.txt")):
        for name, title, turns in re.findall(r"^\[(\w+)\] (.+)\n((?:.+\n)+)", path.read_text(), re.MULTILINE):
            yield f"{path.stem}: {title}", name, turns.splitlines()


def take(talk, turn):
    if not turn.startswith("@"):
        return talk.say(turn)
    return talk.point({"position": [*map(float, turn[1:].split(",")), 0]} if "," in turn else turn[1:])


def check(talk, reply, expectation):
    assert bool(reply.steps) == (reply.kind == "act")
    for words in re.findall(r'"(.+?)"', expectation):
        assert words in reply.text
    wanted = expectation.partition('"')[0].strip()
    if wanted == "no act":
        assert reply.kind != "act", reply.text
    elif wanted == "confirm":
        assert reply.question and reply.question["type"] == "confirm", reply.text
    elif wanted in KINDS:
        assert reply.kind == wanted, reply.text
    else:
        if not wanted.startswith("act ") and reply.question and reply.question["type"] == "confirm":
            reply = talk.say("yes")
        plan = sorted(wanted.removeprefix("act ").split("; "))
        done = sorted(" ".join(f"{v:g}" if isinstance(v, float) else str(v) for v in s.values()) for s in reply.steps)
        assert len(done) == len(plan), reply.text
        assert all(f"{step} ".startswith(f"{start} ") for step, start in zip(done, plan, strict=True)), reply.text
