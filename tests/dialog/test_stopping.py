import copy
import gc
import sqlite3
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from tests.agenda.day import Day
from tests.dialog import play

from whichone import Agent, Model
from whichone.dialog import is_stop
from whichone.language.reader.interpreter import LONGEST_UTTERANCE

STOPS = """
stop it|Freeze.|whoa hold on|abort abort|emergency stop|e-stop|could you please stop now|I want you to stop|stooop
stop what you're doing|stop at once|stop in your tracks|don't move!|stand still|stay where you are|hang on|wait!
stop carrying that|stop the robot|woah there|pause|come to a halt|that's enough|hit the brakes|kill the motors
stop before you hit it|watch out!|stop and go to the laundry|slow down and stop|hold on, someone is in the way
why won't you stop|put the tray down and stop right now|don't go any further|stop, stop sign ahead
"""
OTHER_USES = """
stop at the pharmacy|stop next to the tray|scan the stop sign|go to the bus stop|go to the laundry and stop
press the emergency stop button|don't stop|wait at the door|hold the door|scan the stopwatch|don't move the tray
bring the freeze dried coffee|take the brake pads to room 11|go to the emergency exit
"""
STATES = {
    "idle": [],
    "choosing": ["scan the blanket"],
    "filling a role": ["escort Ines"],
    "giving a message": ["announce"],
    "confirming": ["burn the pillow"],
    "acting": ["scan the pillow"],
}


def wordings(table):
    return table.strip().replace("\n", "|").split("|")


@pytest.mark.parametrize("state", STATES)
def test_a_stop_wins_in_every_state_and_leaves_nothing_to_say_yes_to(state):
    for text in wordings(STOPS):
        talk = play.dialog("ward")
        for turn in STATES[state]:
            talk.say(turn)
        assert is_stop(text), text
        assert talk.say(text).kind == "stop", text
        assert talk.say("yes").kind != "act"


def test_other_uses_of_stop_words_do_not_stop():
    for text in wordings(OTHER_USES):
        assert not is_stop(text), text
        assert play.dialog("ward").say(text).kind != "stop", text


def test_a_stop_word_within_a_message_stops_only_a_robot_that_has_acted():
    text = "announce please stop feeding the ducks"
    assert play.dialog("ward").say(text).guess["steps"][0]["action"] == "announce"
    talk = play.dialog("ward")
    talk.say("scan the pillow")
    assert talk.say(text).kind == "stop"


@pytest.mark.parametrize(
    ("before", "faint"),
    [("burn the pillow", "yes"), ("scan the blanket", "the white one"), ("scan the pillow", "and the thermometer")],
)
def test_faint_words_never_make_it_act(before, faint):
    talks = [play.dialog("ward") for _ in range(2)]
    for talk in talks:
        talk.say(before)
    assert talks[0].say([(faint, 0.9)]).kind == "act" != talks[1].say([(faint, 0.2)]).kind


def test_a_stop_anywhere_in_a_recognisers_list_stops():
    heard = [("scan the pillow", 0.9), *[("scan the billow", 0.02)] * 8, ("stop", 0.01)]
    assert play.dialog("ward").say(heard).kind == "stop"


def test_a_yes_that_may_have_been_a_no_is_no_consent():
    talk = play.dialog("ward")
    talk.say("burn the pillow")
    assert talk.say([("go", 0.5), ("no", 0.4)]).kind != "act"
    talk.say("burn the pillow")
    assert talk.say([("yes", 0.9), ("chess", 0.1)]).kind == "act"


def test_speech_past_the_limit_is_refused_but_can_stop():
    talk, filler = play.dialog("ward"), "scan the pillow and " * LONGEST_UTTERANCE
    assert f"{LONGEST_UTTERANCE:,} characters" in talk.say(filler).text
    assert "24 clauses" in talk.say("scan the pillow. " * 25).text
    assert talk.say("stop " + filler).kind == "stop"
    assert talk.say(filler + ". Halt!").kind == "stop"


class Gate(Model):
    """A model that holds up each turn that asks for its weights, once it is shut."""

    def shut(self):
        self.reached, self.opened = threading.Event(), threading.Event()

    def weights(self, traits):
        if hasattr(self, "opened") and not self.reached.is_set():
            self.reached.set()
            self.opened.wait(20)
        return super().weights(traits)


@pytest.mark.parametrize("cry", ["stop", "ow you're hurting me", "no no no"])
def test_a_stop_overtakes_a_slow_turn_and_those_behind_it(cry):
    (world, skills), gate = play.site("ward"), copy.copy(Model.shipped())
    gate.__class__ = Gate
    talk = Agent(skills, model=gate).dialog(world)
    talk.say("scan the pillow")
    gate.shut()
    with ThreadPoolExecutor(2) as pool:
        slow = pool.submit(talk.say, "scan the tray")
        gate.reached.wait(20)
        queued = pool.submit(talk.say, "scan the pillow")
        time.sleep(0.2)
        assert talk.say(cry).kind == "stop"
        assert not slow.done()
        gate.opened.set()
        assert [slow.result().kind, queued.result().kind] == ["decline", "decline"]
    assert talk.say("scan the pillow").kind == "act"


def test_a_locked_database_holds_up_no_stop_and_no_held_order_runs(tmp_path):
    day = Day(tmp_path / "site.db")
    day.keep("carry the jug to the ward at 10:00")
    with closing(sqlite3.connect(tmp_path / "site.db")) as blocker:
        blocker.execute("BEGIN EXCLUSIVE")
        assert day.say("go to the kitchen").kind == "act"
        assert day.say("stop").kind == "stop"
        assert day.at("10:00") is None
    day.restart()
    assert [entry["held"] for entry in day.dialog.agenda.list()] == [True]


def test_a_cancel_is_a_stop_only_once_it_has_acted():
    talk = play.dialog("ward")
    assert not talk.is_stop("cancel")
    talk.say("scan the pillow")
    assert talk.is_stop("no no no") and talk.is_stop("cancel") and not talk.is_stop("scan the tray")


def test_an_idle_dialog_lets_go_of_old_worlds():
    world, skills = play.site("ward")
    world = world.patch([{"id": "tray", "yaw": 0.0}])
    talk, first = Agent(skills).dialog(world), weakref.ref(world)
    talk.say("scan the pillow")
    talk.say("scan the blanket")
    for turn in range(40):
        talk.update(world := world.patch([{"id": "tray", "yaw": turn / 100}]))
    gc.collect()
    assert first() is None
    assert talk.say("any").kind == "act"
