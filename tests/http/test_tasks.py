"""Tasks over time, over HTTP."""

import json
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from tests.http.support import CLEAR, Talk, client_of, command, serving

from whichone import Agent
from whichone.learning.memory import Memory

TO_BAY = [{"action": "go", "destination": "bay2"}]
LATER = "go to bay 2 at 14:30"


class Day(Talk):
    def __init__(self, client):
        super().__init__(client, clock="simulated", zone="Europe/London", start="2027-03-27T09:00")

    def advance(self, key=None, **how):
        return self.post("clock", how, key).raise_for_status().json()["now"]

    def poll(self, key=None):
        return self.post("poll", None, key).raise_for_status().json()


@pytest.fixture
def day(client):
    return Day(client)


@contextmanager
def listening(talk, last=None):
    """A function that gives the id and the data of the next event of a name."""
    with talk.client.stream("GET", f"{talk.path}/events", headers={"Last-Event-ID": last} if last else {}) as response:
        lines = response.raise_for_status().iter_lines()

        def following(name):
            while fields := dict(line.split(": ", 1) for line in iter(lambda: next(lines, ""), "")):
                if fields.get("event") == name:
                    return fields["id"], json.loads(fields["data"])

        yield following


def test_an_order_comes_out_once_when_its_time_has_come(day):
    assert day.agreed(LATER)["kind"] == "inform"
    assert day.advance(to="2027-03-27T14:29") == "2027-03-27T14:29:00Z"
    assert day.poll() is None
    assert [day.advance("tick", seconds=60) for _ in range(2)] == ["2027-03-27T14:30:00Z"] * 2
    assert [day.poll("first")["steps"] for _ in range(2)] == [TO_BAY] * 2
    assert day.poll() is None
    assert day.get("history")[-1]["polled"]
    assert day.advance(seconds=86400) == "2027-03-28T15:30:00+01:00"


def test_a_late_report_does_not_end_the_plan_that_replaced_its_own(day):
    old, new = day.say(CLEAR), day.say("go to bay 2", key="new")
    day.post("report", {"status": "failed", "plan": old["plan"]}).raise_for_status()
    assert (day.poll(), day.say("go to bay 2", key="new")) == (None, new)
    assert day.post("report", {"status": "done", "plan": new["plan"] + 1}).status_code == 422
    day.post("report", {"status": "failed", "plan": new["plan"]}).raise_for_status()
    assert "bay 2" in day.poll()["text"]


def test_a_failure_is_told_and_a_retried_report_does_not_end_the_next_plan(day):
    steps = day.say(CLEAR)["steps"]
    failure = {"status": "failed", "step": 0, "reason": "it slipped"}
    assert day.post("report", failure, "report").status_code == 204
    assert "it slipped" in day.poll()["text"]
    assert day.say("try again")["steps"] == steps
    assert day.post("report", failure, "report").status_code == 204
    assert day.poll() is None
    assert "no 3" in day.post("report", {"status": "done", "step": 3}).json()["detail"]


def test_orders_are_listed_moved_and_cancelled(client, day):
    day.agreed(LATER)
    (order,) = day.get("agenda")
    path = f"{day.path}/agenda/{order['id']}"
    assert (order["due"], order["steps"]) == ("2027-03-27T14:30:00+00:00", TO_BAY)
    assert client.patch(path, json={"due": "2027-03-28T10:00"}).json()["due"] == "2027-03-28T10:00:00+01:00"
    assert "has passed" in client.patch(path, json={"due": "2027-03-26T10:00"}).json()["detail"]
    assert [client.delete(path).status_code for _ in range(2)] == [204, 404]
    day.advance(to="2027-03-28T10:00")
    assert day.poll() is None


def test_a_dialog_without_a_clock_keeps_nothing_and_bad_clocks_are_refused(client, day):
    talk = Talk(client)
    assert talk.say(LATER)["kind"] in ("ask", "decline")
    assert "now" not in client.get(talk.path).json()
    assert [client.get(f"{talk.path}/{what}").status_code for what in ("agenda", "events")] == [409, 409]
    assert Talk(client, clock="real").post("clock", {"seconds": 1}).status_code == 409
    for body in ({}, {"seconds": -1}, {"to": "2020-01-01T00:00"}, {"to": "9999-12-31T23:59-12:00"}):
        assert day.post("clock", body).status_code == 422
    for body in ({"robot": "r1"}, {"clock": "simulated", "robot": "r1"}, {"clock": "real", "zone": "../Mars"}):
        assert client.post("/api/dialogs", json=body).status_code == 422


def test_the_stream_pushes_what_is_due_and_stops_and_goes_on_where_it_broke_off(client, day):
    with listening(day) as following:
        start, orders = following("agenda")
        assert orders == []
        day.agreed("when the drum is in bay 1, go to bay 2")
        assert following("agenda")[1][0]["steps"] == TO_BAY
        client.patch("/api/worlds/yard", json={"upsert": [{"id": "drum", "position": [2, -10, 0.45]}]})
        acted = following("reply")
        assert acted[1]["steps"] == TO_BAY
        with listening(day, last=start) as again:
            assert again("reply") == acted
            day.say("stop")
            assert again("reply")[1]["kind"] == "stop"
        assert following("reply") is None
    with listening(day, last=start) as following:
        assert following("reply")[1]["kind"] == "stop"


def test_stored_orders_belong_to_one_real_robot_and_never_to_a_simulation(tmp_path):
    with Memory(tmp_path / "site.db") as memory, serving(agent_for=partial(Agent, memory=memory), robots=2) as client:
        Talk(client, clock="real").agreed("go to bay 2 in 2 hours")
        day = Day(client)
        assert day.get("agenda") == Talk(client, clock="real", robot="other").get("agenda") == []
        day.agreed(LATER)
        assert client.post("/api/dialogs", json={"clock": "real", "robot": "third"}).status_code == 429
    with command("--memory", tmp_path / "site.db") as client:
        (order,) = Talk(client, clock="real").get("agenda")
        assert (order["steps"], order["held"]) == (TO_BAY, False)


def test_a_stream_ends_cleanly_when_the_server_is_told_to():
    with ExitStack() as streams:
        with command() as client:
            own = streams.enter_context(client_of(client.base_url))
            following = streams.enter_context(listening(Day(own)))
            assert following("agenda")[1] == []
        assert following("reply") is None
