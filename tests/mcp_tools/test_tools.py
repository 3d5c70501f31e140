"""The MCP server, through the SDK's own client."""

import asyncio
import os
import sys
import time
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from whichone import examples

DEPOT = {
    "id": "depot",
    "robot": {"position": [0, 0, 0], "yaw": 0},
    "entities": [
        {"id": "e1", "tags": ["drum"], "position": [4, 2, 0.5], "size": [1, 1, 1], "attributes": {"color": "red"}},
        {"id": "e2", "tags": ["drum"], "position": [4, -2, 0.5], "size": [1, 1, 1], "attributes": {"color": "blue"}},
        {"id": "e3", "tags": ["truck"], "position": [10, 0, 1], "size": [5, 2, 2]},
    ],
}


class Session:
    """Calls a server in another process, without async in the tests."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def call(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error
        return result.content[0].text


@contextmanager
def serving(*options, mode="auto"):
    arguments = ["-m", "whichone", "mcp", *map(str, options)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server, mode=mode)) as client:
        yield Session(portal, client)


@pytest.fixture(scope="module")
def session():
    with serving() as session:
        yield session


@pytest.fixture
def depot(session):
    assert session.call("set_world", world=DEPOT) == {"id": "depot", "entity_count": 3}
    return session


def test_tools_are_described_for_an_llm(session):
    tools = {tool.name: tool for tool in session.portal.call(session.client.list_tools).tools}
    assert {"set_world", "ground_command", "answer_question", "find", "teach_word"} <= tools.keys()
    assert all(tool.description for tool in tools.values())
    assert tools["ground_command"].input_schema["required"] == ["text"]
    assert not any(tool.input_schema["additionalProperties"] for tool in tools.values())
    assert tools["find"].annotations.read_only_hint and not tools["set_world"].annotations.read_only_hint


@pytest.mark.parametrize("answer", [{"text": "the blue one"}, {"pointed": "e2"}])
def test_a_vague_command_is_settled_by_an_answer(depot, answer):
    asked = depot.call("ground_command", text="put the drum on the truck")
    assert (asked["kind"], asked["steps"]) == ("ask", [])
    assert depot.call("find", description="the truck")["candidates"][0]["entity"] == "e3"
    assert depot.call("answer_question", **answer)["steps"] == [{"action": "put", "object": "e2", "destination": "e3"}]


@pytest.mark.parametrize("text", ["42", "null", '["go to the truck"]', "{}"])
def test_words_that_look_like_json_stay_words(depot, text):
    depot.call("ground_command", text="go to the drum")
    assert "kind" in depot.call("answer_question", text=text)
    assert "kind" in depot.call("ground_command", text=text)


def test_a_thing_that_is_not_there_gets_no_target(depot):
    assert depot.call("ground_command", text="go to the piano")["steps"] == []
    assert all(each["probability"] < 0.5 for each in depot.call("find", description="the piano")["candidates"])
    assert depot.call("answer_question", text="stop")["kind"] == "stop"


def test_an_update_changes_what_words_mean(depot):
    depot.call("update_world", remove=["e1"], upsert=[{"id": "e4", "tags": ["cone"]}], robot={"yaw": 1})
    assert depot.call("ground_command", text="go to the drum")["steps"] == [{"action": "go", "destination": "e2"}]
    page = depot.call("get_world", offset=1, limit=1)
    assert (page["entity_count"], len(page["entities"]), page["robot"]["yaw"]) == (3, 1, 1)
    assert "put" in page["skills"]


def test_bad_input_is_explained_and_changes_nothing(depot):
    assert "did you mean 'position'" in depot.error("set_world", world={"entities": [{"id": "a", "postion": []}]})
    assert "'e9'" in depot.error("update_world", remove=["e1", "e9"])
    assert "either text or pointed" in depot.error("answer_question")
    assert "'removes'; did you mean 'remove'" in depot.error("update_world", removes=["e1"])
    assert "--clock" in depot.error("list_orders")
    assert "limit" in depot.error("get_world", limit=10**6)
    assert "stop" in depot.error("teach_word", phrase="stop", meaning="the truck")
    assert depot.call("get_world")["entity_count"] == 3


def test_calls_at_once_all_take_effect(depot):
    async def add_cones():
        changes = ({"upsert": [{"id": f"cone{number}"}]} for number in range(30))
        await asyncio.gather(*(depot.client.call_tool("update_world", change) for change in changes))

    depot.portal.call(add_cones)
    assert depot.call("get_world")["entity_count"] == 33


def test_orders_for_later_are_kept_moved_handed_out_and_reported():
    with serving("--clock", "--zone", "Asia/Tokyo", "--act-at", 1) as session:
        for bay in (2, 3):
            assert session.call("ground_command", text=f"go to bay {bay} in {bay} hours")["kind"] == "ask"
            assert session.call("answer_question", text="yes")["kind"] == "inform"
        first, second = session.call("list_orders")["orders"]
        polled = session.call("poll")
        assert (polled["reply"], polled["next_due"], first["due"][-6:]) == (None, first["due"], "+09:00")
        assert "has passed" in session.error("change_order", id=first["id"], due="2020-01-01T10:00")
        soon = datetime.fromisoformat(polled["now"]) + timedelta(seconds=2)
        session.call("change_order", id=second["id"], due=soon.isoformat())
        reply = next(found for _ in range(200) if (found := session.call("poll")["reply"] or time.sleep(0.05)))
        assert (reply if reply["kind"] == "act" else session.call("answer_question", text="yes"))["steps"] == [
            {"action": "go", "destination": "bay3"}
        ]
        assert "a flat tyre" in session.call("report", status="failed", reason="a flat tyre")["reply"]["text"]
        assert "no 4" in session.error("report", status="done", step=4)
        assert session.call("cancel_order", id=first["id"])["cancelled"] == first
        session.call("ground_command", text="go to bay 1 in 2 hours")
        session.call("answer_question", text="yes")
        assert len(session.call("set_world", world=DEPOT)["left_behind"]) == 1


def test_a_taught_word_outlives_the_server_and_can_be_forgotten(tmp_path):
    options = ("--skills", examples.folder("yard") / "skills.yaml", "--memory", tmp_path / "site.db")
    with serving(*options) as session:
        assert session.call("get_world")["entities"] == []
        session.call("set_world", world=DEPOT)
        assert session.call("teach_word", phrase="zorb", meaning="the red drum")["learned"][0]["phrase"] == "zorb"
    with serving(*options, mode="legacy") as session:
        session.call("set_world", world=DEPOT)
        assert session.call("ground_command", text="go to the zorb")["steps"] == [{"action": "go", "destination": "e1"}]
        assert [word["phrase"] for word in session.call("list_words")["words"]] == ["zorb"]
        assert len(session.call("forget_word", phrase="zorb")["forgotten"]) == 1
        assert session.call("list_words") == {"words": []}
