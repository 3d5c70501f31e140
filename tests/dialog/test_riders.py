"""A speed, or a place to avoid, lasts through rewordings and reaches every step that it is for."""

import pytest
from tests.dialog import clinic


def steps_after(*turns):
    dialog = clinic.dialog()
    reply = [dialog.say(each) for each in turns][-1]
    return (dialog.say("yes") if reply.question and reply.question["type"] == "confirm" else reply).steps


@pytest.mark.parametrize(
    ("turns", "goal"),
    [
        (("go to the cart slowly", "go to the cart in the laundry"), "cart_down"),
        (("go to the ward slowly", "no, go to the kitchen"), "kitchen"),
    ],
)
def test_a_speed_outlasts_a_second_wording(turns, goal):
    assert steps_after(*turns) == [clinic.step("go", goal=goal, speed="slow")]


def test_a_closing_prohibition_is_for_every_step():
    steps = steps_after("go to the ward, then go to the pharmacy, and keep away from the plant")
    assert [each["avoid"] for each in steps] == [["plant"], ["plant"]]


def test_a_drive_that_is_taken_into_the_next_step_does_not_lose_its_prohibition():
    reply = clinic.dialog().say("go to the jug, avoiding the plant, and carry it to the ward")
    assert "plant" in reply.text


def test_a_reduced_speed_is_no_haste():
    reply = clinic.dialog().say("carry the jug to the ward at half speed")
    assert reply.kind == "ask" and "half speed" in reply.text
