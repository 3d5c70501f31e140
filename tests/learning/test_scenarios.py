from pathlib import Path

import pytest
import yaml

SCENARIOS = yaml.safe_load((Path(__file__).parent / "scenarios.yaml").read_text(encoding="utf-8"))


def plan_of(steps):
    return " ".join(str(value) for step in steps for value in step.values())


def play(dialog, lines):
    reply = None
    for line in lines:
        mark, rest = line[0], line[1:].strip()
        if mark == "~" and reply.kind == "ask" and reply.question["type"] in ("confirm", "yes_no"):
            assert plan_of(reply.guess["steps"]) == rest, dialog.history
            reply = dialog.say("yes")
        if mark in "=~":
            assert plan_of(reply.steps) == rest, dialog.history
        elif mark == "?":
            assert reply.kind != "act", dialog.history
        elif mark == "+":
            assert {entry["phrase"] for entry in reply.learned} == set(filter(None, rest.split(", "))), dialog.history
        else:
            reply = dialog.point(rest) if mark == "@" else dialog.say(line)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=[scenario["name"] for scenario in SCENARIOS])
def test_scenario(scenario, agent, worlds):
    world = worlds["ward"]
    for lines in scenario["dialogs"]:
        if isinstance(lines, dict):
            world = worlds[lines["at"]]
        else:
            play(agent.dialog(world), lines)
