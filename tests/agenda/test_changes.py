"""Orders for later, and conditions, when the person or the world changes something."""

import pytest
from tests.agenda.day import Day
from tests.dialog.clinic import step


@pytest.mark.parametrize("words", ["no, carry it to the laundry", "actually take it to the laundry"])
def test_a_correction_keeps_the_time_and_takes_the_place_of_the_order(words):
    day = Day()
    day.keep("carry the jug to the ward at five pm")
    day.keep(words)
    assert len(day.dialog.agenda.list()) == 1
    assert day.at("17:00").steps == [step("carry", load="jug", goal="laundry")]


def test_a_correction_of_one_task_keeps_the_others():
    day = Day()
    day.keep("at five pm fill the jug and then carry the towel to the ward")
    day.keep("no, carry the towel to the pharmacy")
    assert day.at("17:00").steps == [step("fill", vessel="jug"), step("carry", load="towel", goal="pharmacy")]


@pytest.mark.parametrize("words", ["oh go to the kitchen", "um go to the kitchen"])
def test_a_hesitation_makes_no_correction_of_a_new_order(words):
    day = Day()
    day.keep("go to the ward at five pm")
    assert day.agreed(words).steps == [step("go", goal="kitchen")] and len(day.dialog.agenda.list()) == 1


def test_carrying_on_does_not_take_up_a_plan_that_was_cancelled():
    day = Day()
    day.keep("go to the laundry at five pm")
    assert day.say("carry the jug to the ward").kind == "act"
    assert day.say("cancel that").kind == "stop"
    assert day.say("carry on").kind == "inform"


def test_a_follow_up_does_not_reach_past_an_order_that_came_to_nothing():
    day = Day()
    day.say("carry the jug to the ward")
    day.report("done")
    assert day.say("if the fridge is open carry the towel to the pharmacy").kind == "decline"
    assert day.say("try again").kind != "act"


@pytest.mark.parametrize("words", ["um", "", "..."])
def test_a_hesitation_is_no_signal(words):
    day = Day()
    day.keep("carry the jug to the ward when I say go")
    assert day.say(words).kind != "act" and day.say("go").kind == "act"


def test_a_signal_does_not_lift_a_condition():
    day = Day()
    day.keep("when I say go, carry the jug to the ward if the fridge is open")
    assert day.say("go").kind == "inform"


def test_a_rule_that_was_made_since_holds_a_due_order_back():
    day = Day()
    day.keep("carry the jug to the pharmacy in ten minutes")
    day.say("stay out of the pharmacy")
    reply = day.at("09:10")
    assert reply.kind == "ask" and "keep out" in reply.text


def test_a_condition_must_still_hold_at_the_yes():
    day = Day()
    assert day.say("if the fridge is closed unplug the lamp").kind == "ask"
    day.patch("fridge", attributes={"state": "open"})
    assert day.say("yes").kind == "decline"


def test_a_yes_that_comes_hours_late_is_asked_for_again():
    day = Day()
    day.say("unplug the lamp")
    day.at("15:00")
    assert [day.say("yes").kind, day.say("yes").kind] == ["ask", "act"]


def test_an_option_is_confirmed_if_its_words_are_no_longer_true():
    day = Day()
    assert "laundry" in day.say("carry the cart to the kitchen").text
    day.patch("cart_down", position=[2, 2, 3.25])
    day.patch("cart_up", position=[2, 2, 0.25])
    assert day.say("the one in the laundry").kind == "ask"


def test_a_repeat_may_have_a_count():
    day = Day()
    day.keep("go to the ward every 10 minutes 2 times")
    runs = 0
    for minute in range(0, 60, 10):
        runs += bool(day.at(f"09:{minute:02}"))
        day.report("done")
    assert runs == 2
