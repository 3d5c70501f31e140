from pathlib import Path

import pytest
import yaml

from whichone import Agent, Skills, World

SITES = yaml.safe_load((Path(__file__).parent / "sites.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def skills():
    return Skills.from_dict(SITES["skills"])


@pytest.fixture(scope="session")
def worlds():
    return {name: World.from_dict(data) for name, data in SITES["worlds"].items()}


@pytest.fixture
def agent(skills):
    with Agent(skills) as made:
        yield made


@pytest.fixture
def talk():
    """Says each line in one new dialog, and gives the last reply."""

    def run(agent, world, *lines):
        dialog = agent.dialog(world)
        return [dialog.say(line) for line in lines][-1]

    return run
