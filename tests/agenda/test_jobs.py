import pytest
from tests.agenda.day import TO_WARD, Day
from tests.dialog import clinic
from tests.dialog.clinic import step

from whichone import Agent, Error, Skills, World

THREE = "go to the kitchen, then open the fridge, then go to the ward"


def test_a_failure_is_said_once_and_the_rest_can_be_tried_again_or_skipped():
    for answer, actions in (("try again", ["open", "go"]), ("skip it", ["go"])):
        day = Day()
        day.agreed(THREE)
        reply = day.report("failed", step=1, reason="the handle slipped")
        assert reply.kind == "inform" and "open the fridge: the handle slipped" in reply.text
        assert day.dialog.poll() is None
        assert [each["action"] for each in day.say(answer).steps] == actions


def test_the_other_one_is_used_after_a_failure():
    day = Day()
    day.agreed("carry the cart in the laundry to the kitchen")
    day.report("failed", reason="it is chained up")
    assert day.agreed("use the other one").steps == [step("carry", load="cart_up", goal="kitchen")]


def test_things_are_put_back_as_they_were():
    day = Day()
    assert day.say("carry the jug to the ward").steps == TO_WARD
    day.patch("jug", position=[2, 4, 3.25])
    day.report("done")
    assert day.say("put it back").steps == [step("carry", load="jug", goal="kitchen")]
    day.agreed("open the fridge")
    day.patch("fridge", attributes={"state": "open"})
    day.report("done")
    assert day.say("undo that").steps == [step("close", door="fridge")]


def test_a_stopped_plan_goes_on_from_where_it_was():
    day = Day()
    day.agreed(THREE)
    day.report("done", step=0)
    assert "open the fridge" in day.say("what are you doing?").text
    day.say("stop")
    assert [each["action"] for each in day.say("carry on").steps] == ["open", "go"]
    day.report("done")
    assert "nothing to do" in day.say("what are you doing?").text


def test_it_says_why_it_asked():
    day = Day()
    day.say("carry the cart to the kitchen")
    assert '"the cart" fits more than one' in day.say("why did you ask?").text


@pytest.mark.parametrize("report", [{"status": "ok"}, {"status": "done", "step": 3}, {"status": "failed", "reason": 1}])
def test_a_bad_report_is_refused(report):
    day = Day()
    day.say("carry the jug to the ward")
    with pytest.raises(Error):
        day.dialog.report(**report)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("make sure every drawer is closed", [step("close", door="drawer_open")]),
        ("empty the fridge into the ward", [step("carry", load=each, goal="ward") for each in ("milk", "cheese")]),
        (
            "swap the jug and the towel",
            [step("carry", load="jug", goal="laundry"), step("carry", load="towel", goal="kitchen")],
        ),
        ("make sure no drawer is open", [step("close", door="drawer_open")]),
        ("I don't want any drawers left open", [step("close", door="drawer_open")]),
        ("make sure both carts are in the ward", [step("carry", load="cart_down", goal="ward")]),
    ],
)
def test_a_goal_becomes_the_steps_that_are_lacking_and_is_confirmed(text, steps):
    dialog = clinic.dialog()
    assert dialog.say(text).question["type"] == "confirm"
    assert dialog.say("yes").steps == steps


def test_a_goal_that_holds_needs_nothing():
    reply = clinic.dialog().say("make sure the fridge is closed")
    assert reply.kind == "decline" and "already" in reply.text


def test_a_blocked_step_gets_the_step_that_unblocks_it():
    stock = {"says": "restock {unit}", "roles": {"unit": {"kinds": ["object"], "where": {"state": "open"}}}}
    dialog = Agent(Skills.from_dict(clinic.SKILLS | {"restock": stock})).dialog(World.from_dict(clinic.ALONE))
    assert "its state is closed" in dialog.say("restock the fridge").text
    assert dialog.say("yes").steps == [step("open", door="fridge"), step("restock", unit="fridge")]
