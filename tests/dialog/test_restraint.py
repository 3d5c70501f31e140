"""Words that an order must not be carried out in spite of."""

import pytest
from tests.agenda.day import Day
from tests.dialog import clinic
from tests.dialog.clinic import step, thing

from whichone import World

STORE = clinic.ALONE | {
    "entities": [
        *clinic.ALONE["entities"],
        thing("cabin", "cabin", kind="place", names=["cabin 614"]),
        thing("gate", "front gate"),
        thing("bread", "gluten bread"),
    ]
}


@pytest.mark.parametrize(
    "text",
    [
        "go to cabin 614A",
        "follow Maria Petrov",
        "go to the rear gate",
        "scan the gluten free bread",
        "fill the jug later",
        "fill the jug repeatedly",
        "fill the jug surreptitiously",
        "fill the jug nicht",
        "what if you fill the jug",
    ],
)
def test_a_word_that_the_plan_would_pass_over_is_not_acted_against(text):
    assert clinic.dialog(STORE).say(text).kind != "act"


@pytest.mark.parametrize("text", ["never mind, fill the jug", "fill the jug for me quickly, there's a dear"])
def test_spare_words_hold_nothing_back(text):
    assert clinic.dialog().say(text).steps == [step("fill", vessel="jug")]


@pytest.mark.parametrize("reply", ["yes, later", "maybe", "yes if it's off", "yes?", "ok, don't"])
def test_a_hedged_yes_is_no_consent(reply):
    talk = clinic.dialog()
    assert talk.say("unplug the lamp").question["type"] == "confirm"
    assert talk.say(reply).kind != "act"


def test_any_of_several_is_one_and_any_that_there_are_is_all():
    assert len(clinic.dialog().say("carry either of the carts to the pharmacy").guess["steps"]) == 1
    assert len(clinic.dialog().say("carry any boxes to the ward").guess["steps"]) == 3


def test_a_number_said_digit_by_digit_is_whole():
    assert clinic.dialog().say("wait for one five seconds").guess["steps"] == [step("wait", time=15)]


def test_a_person_is_where_they_stand_and_not_where_they_live():
    guest = thing("guest", "guest", [12, 5, 0.9], "person", ["Tom Reyes"], room="ward")
    day = Day(world=World.from_dict(clinic.ALONE).patch([guest]))
    day.keep("when Tom is in the ward, carry the jug to the ward")
    assert day.at("09:30") is None
    assert day.patch("guest", position=[2, 5, 3.9]).kind == "act"


@pytest.mark.parametrize("text", ["fill the jug, although", "fill the jug whereas"])
def test_an_order_that_breaks_off_on_a_conjunction_is_not_acted_on(text):
    assert clinic.dialog().say(text).kind != "act"


def test_a_possessive_is_about_the_thing_and_not_its_owner():
    things = [
        thing("ann", "nurse", kind="person", names=["Ann Lee"]),
        thing("specs", "glasses", owner="ann", room="ward"),
    ]
    talk = clinic.dialog(clinic.ALONE | {"entities": [*clinic.ALONE["entities"], *things]})
    assert talk.say("where are Ann's glasses").text.startswith("The glasses are in the ward")


def test_going_getting_and_bringing_are_one_step():
    reply = clinic.dialog().say("Go to the kitchen, get the jug and bring it to the ward.")
    assert reply.guess["steps"] == [step("carry", load="jug", goal="ward")]
