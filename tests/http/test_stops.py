"""A stop gets through whatever would refuse or delay other speech."""

import copy
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from tests.http.support import CLEAR, VAGUE, Talk, put, serving

from whichone import Agent, Model
from whichone.learning.memory import Memory


class Gated(Model):
    """A model that holds up, until it is opened, each turn that comes while it is catching."""

    def weights(self, traits):
        if self.is_catching:
            self.reached.set()
            self.is_open.wait(30)
        return super().weights(traits)


@pytest.fixture
def gated():
    model = copy.copy(Model.shipped())
    model.__class__, model.is_open, model.reached = Gated, threading.Event(), threading.Event()
    model.is_catching = False
    with serving(agent_for=partial(Agent, memory=Memory(), model=model)) as client, ThreadPoolExecutor(60) as pool:
        try:
            yield client, model, pool
        finally:
            model.is_open.set()


@pytest.mark.parametrize("cry", ["no no no", "cancel", "stop behind you"])
def test_past_the_rate_what_is_a_stop_only_after_an_act_gets_through(cry):
    with serving(rate=0.001, burst_seconds=2000) as client:
        talk = Talk(client)
        assert talk.say(CLEAR)["kind"] == "act"
        assert talk.post("say", {"text": CLEAR}).status_code == 429
        assert client.get("/api/is-stop", params={"text": cry, "dialog": talk.id}).json() is True
        assert client.get("/api/is-stop", params={"text": CLEAR}).json() is False
        assert talk.say(cry)["kind"] == "stop"
        assert talk.post("say", {"text": "no"}).status_code == 429
        assert talk.post("stop", None).json()["kind"] == "stop"


@pytest.mark.parametrize(
    "body",
    [
        {"text": [["stop", 1.2]]},
        {"text": [["top", 0.5], ["stop", -3]]},
        {"text": [["stop", None]], "language": "en"},
        {"text": ["stop"]},
        {"text": [["stop", 10**400]]},
    ],
    ids=range(5),
)
def test_a_stop_in_a_faulty_request_stops(client, body):
    talk = Talk(client)
    talk.say(VAGUE)
    assert talk.post("say", {"text": [["yes", 1.2]]}).status_code == 422
    assert talk.post("say", body).json()["kind"] == "stop"
    assert talk.post("point", {"value": "pallet1"}).json()["steps"] == []


def test_a_stop_counts_whatever_its_key_and_its_retry_only_if_more_was_said(client):
    talk = Talk(client)
    talk.say(CLEAR, key="same")
    assert [talk.say("stop", key=key)["kind"] for key in ("same", "k" * 200, "own", "own")] == ["stop"] * 4
    assert len(talk.get("history")) == 4
    talk.say(VAGUE)
    talk.say("stop", key="own")
    assert talk.post("point", {"value": "pallet1"}).json()["steps"] == []


def test_a_stop_for_a_dialog_that_has_gone_stops_and_holds_its_robots_orders(tmp_path):
    with Memory(tmp_path / "site.db") as memory, serving(agent_for=partial(Agent, memory=memory)) as client:
        talk, successor = Talk(client, clock="real"), Talk(client, clock="real")
        talk.agreed("go to bay 2 in 2 hours")
        client.delete(talk.path)
        assert talk.post("say", {"text": CLEAR}).status_code == 404
        assert [talk.say(cry)["kind"] for cry in ("stop", "no no no")] == ["stop", "stop"]
        assert talk.post("stop", None).json()["kind"] == "stop"
        assert [order["held"] for order in successor.get("agenda")] == [True]


def test_a_stop_does_not_wait_for_a_large_world_to_be_indexed(gated):
    client, model, _ = gated
    client.put("/api/worlds/large", json={"entities": [{"id": f"e{number}"} for number in range(6000)]})
    talk, model.is_catching = Talk(client, "large"), True
    assert talk.say("stop right now")["kind"] == "stop"
    assert not model.reached.is_set()
    assert talk.get("history")[0]["said"] == "stop right now"


def test_a_slow_turn_does_not_hold_up_other_dialogs(gated):
    client, model, pool = gated
    slow, other, model.is_catching = Talk(client), Talk(client), True
    held = pool.submit(slow.say, CLEAR)
    model.reached.wait(30)
    model.is_catching = False
    assert (other.say(CLEAR)["kind"], held.done()) == ("act", False)


@pytest.mark.parametrize("cry", ["stop", "no no no"])
def test_a_stop_overtakes_its_dialogs_turns_while_every_thread_is_taken(gated, cry):
    client, model, pool = gated
    talk, bystander = Talk(client), Talk(client)
    assert [each.say(CLEAR)["kind"] for each in (talk, bystander)] == ["act", "act"]
    others = [Talk(client) for _ in range(6)]
    model.is_catching = True
    own = [pool.submit(talk.say, "go to bay 1", "running")]
    model.reached.wait(30)
    own += [pool.submit(talk.say, text) for text in ("go to bay 2", VAGUE)]
    rest = [pool.submit(other.say, CLEAR) for other in others]
    readers = [pool.submit(talk.get, "history") for _ in range(45)]
    time.sleep(1)
    model.is_catching = False
    assert [each.say(cry)["kind"] for each in (talk, bystander)] == ["stop", "stop"]
    assert client.get("/api/is-stop", params={"text": "go to bay 1"}).json() is False
    assert not any(each.done() for each in (*own, *readers))
    model.is_open.set()
    assert [each.result()["kind"] for each in own] == ["decline"] * 3
    assert [each.result()["steps"] for each in rest] == [put("pallet4")] * 6
    assert talk.say("go to bay 1", "running")["steps"] == []
    assert talk.post("point", {"value": "pallet1"}).json()["steps"] == []
