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


def asked(*turns):
    talk = clinic.dialog()
    return [talk.say(each) for each in turns][-1]


@pytest.mark.parametrize(
    ("rider", "named"),
    [
        ("at five", "five"),
        ("not before five", "five"),
        ("slowly", "slowly"),
        ("keep away from the plant", "plant"),
        ("after you go to the kitchen", "kitchen"),
    ],
)
def test_what_is_said_in_place_of_an_answer_is_named_before_acting(rider, named):
    reply = asked("carry the cart to the pharmacy", rider, "the one in the ward")
    assert reply.kind == "ask" and named in reply.text and reply.guess["steps"][0]["load"] == "cart_up"


def test_a_place_to_avoid_is_no_answer_to_where():
    assert all(each["goal"] != "kitchen" for each in asked("go to the cart", "avoid the kitchen").steps)


@pytest.mark.parametrize("answer", ["yes Maria", "yeah Kwame go ahead", "yes demain", "yes, slowly"])
def test_a_yes_with_a_strange_word_is_no_consent(answer):
    assert asked("unplug the lamp", answer).kind != "act"


def test_a_yes_may_add_a_thing():
    lamps = {"entities": [clinic.thing(colour, "lamp", color=colour) for colour in ("red", "green")]}
    talk = clinic.dialog(lamps)
    replies = [talk.say(each) for each in ("unplug the red lamp", "yes and the green lamp too", "yes")]
    assert replies[-1].steps == [clinic.step("unplug", device="red"), clinic.step("unplug", device="green")]
