from datetime import datetime, timezone

import pytest
from tests.agenda.day import MONDAY, SKILLS, TO_WARD, WORLD, Day
from tests.dialog.clinic import step, thing

from whichone import Agent, Error
from whichone.agenda import managing


@pytest.mark.parametrize(
    ("words", "due"),
    [
        ("at 14:30", "01T14:30"),
        ("at half ten", "01T10:30"),
        ("at quarter to five", "01T16:45"),
        ("at ten past four", "01T16:10"),
        ("at 7 pm", "01T19:00"),
        ("at eighteen hundred", "01T18:00"),
        ("at noon", "01T12:00"),
        ("in twenty minutes", "01T09:20"),
        ("in an hour and a half", "01T10:30"),
        ("tomorrow morning", "02T09:00"),
        ("tomorrow at 6 am", "02T06:00"),
        ("on friday at 08:15", "05T08:15"),
    ],
)
def test_a_time_is_read_in_the_clocks_zone(words, due):
    day = Day()
    assert due[3:] in day.keep(f"carry the jug to the ward {words}").text
    assert day.dialog.agenda.list()[0]["due"] == f"2027-03-{due}:00+00:00"


def test_an_order_comes_out_once_and_not_early():
    day = Day()
    day.keep("at 14:30 carry the jug to the ward")
    assert day.at("14:29") is None
    assert day.at("14:30").steps == TO_WARD
    assert day.report("done") is None
    assert day.at("14:30", days=1) is None


def test_an_hour_that_may_be_either_is_asked_about_and_can_be_corrected():
    day = Day(start=MONDAY.replace(hour=5))
    reply = day.say("carry the jug to the ward at eight")
    assert reply.kind == "ask" and "08:00" in reply.text
    assert "20:00" in day.agreed("no, in the evening").text
    assert day.at("08:00") is None


def test_repeats_follow_the_wall_or_the_time_that_passes_across_summer_time():
    eve = MONDAY.replace(day=27, hour=23, minute=30)
    daily, hourly = Day(start=eve), Day(start=eve)
    daily.keep("go to the ward every day at 06:00")
    hourly.keep("go to the ward in 3 hours")
    assert daily.dialog.agenda.list()[0]["due"] == "2027-03-28T06:00:00+01:00"
    assert hourly.dialog.agenda.list()[0]["due"] == "2027-03-28T03:30:00+01:00"
    assert daily.at("06:00", days=1).kind == "act"
    assert daily.dialog.agenda.list()[0]["due"] == "2027-03-29T06:00:00+01:00"


def test_a_repeat_may_say_when_its_first_turn_is():
    day = Day()
    day.keep("go to the ward every hour, first one at 10:30")
    assert not day.at("10:00") and day.at("10:30")


def test_repeats_end_at_their_time():
    day = Day()
    day.keep("go to the ward every hour until 11:30")
    for clock, is_due in (("09:30", False), ("10:00", True), ("10:30", False), ("11:00", True), ("12:00", False)):
        assert bool(day.at(clock)) == is_due, clock
        day.report("done")
    assert not day.dialog.agenda.list()


@pytest.mark.parametrize(
    ("trigger", "entity", "early", "change"),
    [
        ("when Maria is in the laundry", "nurse", {"position": [9, 4, 0.9]}, {"position": [4, 4, 0.9]}),
        ("once Maria has left the kitchen", "nurse", {"position": [10, 4, 0.9]}, {"position": [4, 4, 0.9]}),
        ("as soon as the fridge is open", "fridge", {"position": [14, 7, 0.25]}, {"attributes": {"state": "open"}}),
        (
            "when your battery is under 20 percent",
            "robot",
            {"attributes": {"battery_percent": 20}},
            {"attributes": {"battery_percent": 19}},
        ),
    ],
)
def test_a_trigger_fires_once(trigger, entity, early, change):
    day = Day()
    day.keep(f"{trigger}, carry the jug to the ward")
    assert day.patch(entity, **early) is None
    assert day.patch(entity, **change).steps == TO_WARD
    day.report("done")
    assert day.patch(entity, **early) is None
    assert day.patch(entity, **change) is None


def test_whenever_fires_each_time_that_it_comes_to_hold():
    day, opened, shut = Day(), {"state": "open"}, {"state": "closed"}
    day.keep("whenever the fridge is open, close it")
    for clock in ("09:10", "09:20"):
        assert day.patch("fridge", attributes=opened).steps == [step("close", door="fridge")]
        assert day.report("done") is None
        assert day.at(clock) is None
        assert day.patch("fridge", attributes=shut) is None


def test_a_condition_is_decided_at_once():
    assert Day().agreed("if the fridge is closed, open it").steps == [step("open", door="fridge")]
    assert Day().say("if the fridge is open, go to the kitchen").kind == "decline"
    reply = Day().agreed("if the fridge is open go to the kitchen, otherwise go to the ward")
    assert reply.steps == [step("go", goal="ward")]


@pytest.mark.parametrize("words", ["when it stops raining", "if the milk is sour", "every 2 seconds", "at sunset"])
def test_what_cannot_be_kept_is_declined(words):
    day = Day()
    assert day.say(f"carry the jug to the ward {words}").kind == "decline"
    assert not day.dialog.agenda.list()


def test_after_that_waits_for_the_report_and_a_signal_for_the_word():
    day = Day()
    day.say("go to the kitchen")
    day.keep("after that, carry the jug to the ward")
    assert day.at("09:30") is None
    assert day.report("done").steps == TO_WARD
    day.report("done")
    day.keep("go to the laundry on my signal")
    assert day.at("11:00") is None
    assert day.say("go ahead").steps == [step("go", goal="laundry")]


def test_a_stop_holds_everything_until_someone_says_to_carry_on():
    day = Day()
    day.keep("carry the jug to the ward at 09:10")
    assert "on hold" in day.say("stop").text
    assert day.at("09:10") is None
    assert day.say("carry on").kind == "inform"
    assert day.at("09:11").steps == TO_WARD


def test_orders_are_listed_moved_and_cancelled_in_speech():
    day = Day()
    day.keep("carry the jug to the ward at 14:00")
    day.keep("go to the laundry at 15:00")
    assert all(word in day.say("what's next?").text for word in ("jug", "14:00", "laundry", "15:00"))
    assert "16:00" in day.say("push the jug back to 16:00").text
    assert day.say("cancel the laundry").kind == "inform"
    assert day.at("15:00") is None
    assert day.at("16:00").steps == TO_WARD


def test_a_correction_replaces_the_order_just_kept():
    day = Day()
    day.keep("carry the jug to the laundry at 14:00")
    day.keep("no, to the ward")
    assert [entry["steps"] for entry in day.dialog.agenda.list()] == [TO_WARD]
    assert day.say("cancel that").kind == "inform"
    assert not day.dialog.agenda.list()


def test_programs_change_and_cancel_orders(monkeypatch):
    day = Day()
    day.keep("carry the jug to the ward at 14:00")
    agenda, noon = day.dialog.agenda, datetime(2027, 3, 1, 12, tzinfo=timezone.utc)
    [entry] = agenda.list()
    assert agenda.change(entry["id"], noon)["due"] == noon.isoformat()
    with pytest.raises(Error, match="zone"):
        agenda.change(entry["id"], noon.replace(tzinfo=None))
    monkeypatch.setattr(managing, "MOST_ORDERS", 1)
    assert "can't keep another" in day.say("go to the laundry at 15:00").text
    agenda.cancel(entry["id"])
    with pytest.raises(Error, match="no order"):
        agenda.cancel(entry["id"])
    assert day.at("12:00") is None


def test_an_order_is_grounded_in_the_world_of_its_moment():
    day = Day()
    day.keep("at 10:00 carry the heaviest box to the ward")
    day.patch("light", attributes={"weight_kg": 99})
    assert day.at("10:00").steps == [step("carry", load="light", goal="ward")]


@pytest.mark.parametrize("change", ["gone", "doubled", "missed"])
def test_an_order_that_is_no_longer_plain_is_asked_about(change):
    day = Day()
    day.keep("at 10:00 carry the jug to the ward")
    if change == "gone":
        day.remove("jug")
    elif change == "doubled":
        day.patch("other", **{key: value for key, value in thing("", "jug", [11, 2, 0.25]).items() if key != "id"})
    assert day.at("12:00" if change == "missed" else "10:00").kind in ("ask", "decline")
    assert day.at("12:05") is None


def test_a_rule_fills_avoid_and_is_lifted():
    day = Day()
    assert day.say("stay out of the laundry").kind == "inform"
    assert day.say("go to the ward").steps == [step("go", goal="ward", avoid=["laundry"])]
    day.report("done")
    reply = day.say("go to the laundry")
    assert reply.kind == "ask" and "keep out of the laundry" in reply.text
    day.say("never mind")
    assert day.say("you can use the laundry again").kind == "inform"
    assert day.say("go to the ward").steps == [step("go", goal="ward")]


def test_without_a_clock_nothing_is_kept():
    dialog = Agent(SKILLS).dialog(WORLD)
    reply = dialog.say("carry the jug to the ward at 14:30")
    assert reply.kind == "ask" and "can only act now" in reply.text
    assert dialog.poll() is None and not dialog.agenda.list()
