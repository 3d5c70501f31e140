"""A condition or a time is taken whole, or not at all. Maria is in the kitchen, and one of two drawers is open."""

import pytest
from tests.agenda.day import Day


@pytest.mark.parametrize(
    "condition",
    [
        "if there isn't anyone in the kitchen",
        "if no drawers are open",
        "if your battery is above 20 percent and below 50 percent",
        "if someone other than Maria is in the kitchen",
        "unless your battery is at least 80 percent",
    ],
)
def test_a_false_condition_gives_no_act(condition):
    assert Day().agreed(f"{condition}, go to the laundry").kind == "decline"


@pytest.mark.parametrize("trigger", ["when Maria is outside the kitchen", "when Maria is back from the kitchen"])
def test_being_away_from_a_place_is_not_being_in_it(trigger):
    day = Day()
    assert day.agreed(f"{trigger}, go to the laundry").kind != "act" and not day.at("09:01")


@pytest.mark.parametrize("words", ["in 2 days at 10 am", "next Monday at 10 am"])
def test_a_day_that_is_said_is_waited_for(words):
    day = Day()
    day.keep(f"go to the laundry {words}")
    assert not day.at("10:00")


def test_a_repeat_for_today_ends_with_the_day():
    day = Day()
    day.keep("go to the laundry every hour today")
    assert not day.at("10:00", days=1)


def test_the_speakers_going_somewhere_is_no_signal():
    day = Day()
    day.agreed("when I go to the kitchen, go to the laundry")
    assert day.say("ok").kind != "act"


def test_a_condition_about_a_speaker_who_is_not_in_the_world_is_declined():
    assert Day().say("when I get home, go to the laundry").kind == "decline"


def test_clearing_a_place_leaves_what_is_excepted():
    reply = Day().agreed("clear out the pharmacy into the laundry, except the heaviest box")
    assert reply.steps and "heavy" not in {step["load"] for step in reply.steps}


def test_a_routine_keeps_its_unit():
    day = Day()
    day.say("nudge means move forward 10 cm")
    assert day.agreed("nudge").steps == [{"action": "ahead", "far": 0.1}]


def test_making_do_with_another_skill_teaches_no_verb():
    day = Day()
    for _ in range(2):
        day.say("sterilise the jug")
        day.agreed("ok then just fill the jug")
        day.report("done")
    assert day.say("sterilise the jug").kind != "act"
