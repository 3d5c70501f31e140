import pytest
from tests.voice.sounds import recogniser

from whichone import Agent, examples
from whichone.voice import SpokenDialog


@pytest.fixture
def yard():
    world, skills = examples.load("yard")
    with Agent(skills) as agent:
        yield agent, agent.dialog(world)


@pytest.fixture
def spoken(yard):
    return SpokenDialog(*yard, recogniser())
