"""Cases with a fleet, lists, choices and durations."""

import json

import pytest
from tests.dialog.clinic import SKILLS, WITH_FLEET, step
from tests.training.support import write_folder

from whichone import Error, Skills, World
from whichone.learning.training import Judge, Leniency, read_corpus


def read(folder, *steps):
    write_folder(folder, [("x", steps)], [WITH_FLEET | {"id": "site"}])
    (folder / "skills.yaml").write_text(json.dumps(SKILLS))
    return read_corpus(folder)


def go(goal="ward", **more):
    return step("go", goal=goal, **more)


def test_every_kind_of_value_is_read(tmp_path):
    steps = go(speed="slow", avoid=["plant", "jug"], robot="r1"), step("wait", time=120), step("follow", leader="r2")
    assert read(tmp_path, *steps).cases[0].steps == steps


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (go(robot="nurse"), "robot: should be the id of an entity of kind robot, not 'nurse'"),
        (go(speed="brisk"), "speed: should be one of slow, fast, not 'brisk'"),
        (go(avoid=["plant", "moon"]), "avoid: scene 'site' has no entity 'moon'"),
        (step("wait", time="long"), "time: should be a value for duration"),
    ],
)
def test_a_bad_value_is_named(tmp_path, wrong, message):
    with pytest.raises(Error, match=message):
        read(tmp_path, wrong)


@pytest.mark.parametrize(
    ("got", "gold", "difference"),
    [
        ([go(avoid=["plant", "jug"])], [go(avoid=["jug", "plant"])], ""),
        ([go(avoid=["plant"])], [go(avoid=["jug", "plant"])], "avoid"),
        ([go(speed="fast")], [go(speed="slow")], "speed"),
        ([go(robot="r1")], [go(robot=["r1", "r2"])], ""),
        ([go(robot="r1")], [go(robot="r2")], "robot"),
        ([go(robot="r1")], [go()], "robot"),
        ([go()], [go(robot="r1")], "robot"),
        ([go(robot="r2")], [go("kitchen", robot="r1"), go(robot="r2")], "steps"),
    ],
)
def test_plans_differ_by_robot_choice_and_members(got, gold, difference):
    assert Judge(World.from_dict(WITH_FLEET), Skills.from_dict(SKILLS), Leniency()).difference(got, gold) == difference
