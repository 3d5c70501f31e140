"""What the node makes of a step's values, which needs no ROS."""

import pytest
from tests.dialog.clinic import SKILLS, step

from whichone import Skills
from whichone.interfaces.ros.driving.steps import drive_targets, named, visits

GO = Skills.from_dict(SKILLS)["go"]


def test_a_drive_goes_through_its_waypoints():
    written = {"says": "go {way} to {goal}", "roles": {"goal": "place", "way": "path"}, "effect": {"goes": "goal"}}
    skill, spot = Skills.from_dict({"go": written})["go"], {"position": [1, 2, 0]}
    assert drive_targets(step("go", goal="ward", way=[spot]), skill) == [spot, "ward"]
    assert drive_targets(step("go", goal="ward"), GO) == ["ward"]


@pytest.mark.parametrize("more", [{"avoid": ["plant"]}, {"speed": "slow"}, {"robot": "r2"}])
def test_a_drive_that_a_goal_cannot_express_is_left_to_the_executor(more):
    assert drive_targets(step("go", goal="ward", **more), GO) == []


def test_what_is_avoided_is_named_but_not_visited():
    drive = step("go", goal="ward", avoid=["plant", "laundry"], speed="slow", robot="r2")
    assert list(visits(drive, GO)) == ["ward"]
    assert sorted(named(drive, GO)) == ["laundry", "plant", "r2", "ward"]
