"""A fleet, and every kind of role, through HTTP, MCP and the command line."""

import json

import pytest
from tests.dialog.clinic import SKILLS, WITH_FLEET, step
from tests.http.support import Talk, command
from tests.mcp_tools.test_tools import serving
from tests.training.support import run

from whichone.interfaces.http.schemas import Reply

ORDERS = {
    "Cedar, go to the ward": step("go", goal="ward", robot="r2"),
    "scan the towel and the jug": step("scan", items=["towel", "jug"]),
    "switch to night mode": step("mode", mode="night"),
    "beep for two minutes": step("beep", n=120),
    "wait for two minutes": step("wait", time=120),
    "dim the lamp to 40 percent": step("dim", lamp="lamp", level=40),
}


@pytest.fixture
def files(tmp_path):
    for name, data in (("world", WITH_FLEET), ("skills", SKILLS)):
        (tmp_path / f"{name}.json").write_text(json.dumps(data))
    return "--world", tmp_path / "world.json", "--skills", tmp_path / "skills.json"


def check(say):
    named, everyone = say("Cedar, stop"), say("stop")
    assert (named["kind"], named["robots"], everyone["kind"]) == ("stop", ["r2"], "stop")
    assert "robots" not in everyone
    assert {text: say(text)["steps"] for text in ORDERS} == {text: [each] for text, each in ORDERS.items()}


def test_http_passes_on_robots_and_describes_them(files):
    with command(*files) as client:
        talk = Talk(client)
        assert client.get("/openapi.json").json()["components"]["schemas"]["Reply"]["properties"]["robots"]
        assert client.get("/api/is-stop", params={"text": "Cedar, stop"}).json() is True
        assert Reply(**talk.say("Cedar, stop")).robots == talk.get("history")[0]["reply"]["robots"] == ["r2"]
        assert sum(each["kind"] == "robot" for each in talk.get("picture")["things"]) == 3
        patches = [talk.post("simulate", each).raise_for_status().json()["patch"] for each in ORDERS.values()]
        assert [each["id"] for patch in patches for each in patch.get("upsert", ())] == ["r2"]
        check(talk.say)


def test_mcp_passes_on_robots(files):
    with serving(*files) as session:
        assert session.call("find", description="the idle robot")["candidates"][0]["entity"] == "r1"
        check(lambda text: session.call("ground_command", text=text))


def test_ground_shows_whom_a_stop_is_for(files, capsys):
    assert "robots: r2" in run(capsys, "ground", "Cedar, stop", "--explain", *files)[1]


@pytest.mark.parametrize("text", ORDERS)
def test_parse_and_ground_explain_every_kind_of_value(files, capsys, text):
    action, *roles = (value if key == "action" else key for key, value in ORDERS[text].items())
    assert f"{action}(e)" in run(capsys, "parse", text, *files)[1]
    code, out, _ = run(capsys, "ground", text, "--explain", *files)
    assert code == 0
    assert all(f"{role}=" in out for role in roles)
