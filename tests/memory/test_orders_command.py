"""`whichone orders`, and how the commands start on a memory."""

import json
import subprocess
import sys

import pytest
from tests.memory.conftest import SOCKETS
from tests.memory.support import server_url
from tests.test_cli import run  # noqa: F401


@pytest.fixture
def orders(run, location):  # noqa: F811
    for robot, bay in (("ash", 2), ("oak", 3)):
        assert run("chat", "--memory", location, "--robot", robot, typed=f"go to bay {bay} in 2 hours\n")[0] == 0
    return lambda *args: run("orders", "--memory", location, *args)


def test_orders_are_listed_moved_and_cancelled(orders):
    ash, oak = json.loads(orders("--json")[1])
    assert (ash["site"], ash["robot"], ash["steps"]) == ("yard", "ash", [{"action": "go", "destination": "bay2"}])
    assert json.loads(orders("list", "--robot", "oak", "--json")[1]) == [oak]
    assert "no orders" in orders("--site", "elsewhere")[1]
    assert orders("change", ash["id"], "2999-07-01T17:30", "--zone", "Asia/Tokyo")[0] == 0
    assert orders("cancel", oak["id"])[:2] == (0, f"Cancelled {oak['id']}.\n")
    assert [order["due"] for order in json.loads(orders("--json")[1])] == ["2999-07-01T17:30:00+09:00"]
    assert ash["id"] in orders()[1]


def test_a_bad_id_time_or_zone_is_one_message_and_changes_nothing(orders):
    before = orders("--json")[1]
    id = json.loads(before)[0]["id"]
    for args, cause in {
        ("cancel", "nothing"): "no order or rule",
        ("--robot", "oak", "cancel", id): "no order or rule",
        ("change", id, "teatime"): "should be like",
        ("change", id, "2999-01-01"): "should be like",
        ("change", id, "0:00"): "has passed",
        ("change", id, "17:30", "--zone", "Mars"): "zone",
    }.items():
        code, _, err = orders(*args)
        assert (code, err.count("\n"), cause in err) == (2, 1, True), err
    assert orders("--json")[1] == before


@pytest.mark.database
@pytest.mark.skipif(not SOCKETS, reason="needs the server that .ci/checks/postgres.sh starts")
def test_serve_does_not_start_when_the_login_is_refused():
    url = server_url(SOCKETS, "postgres").replace("tester", "stranger")
    command = [sys.executable, "-m", "whichone", "serve", "--port", "0", "--memory", url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, "refuses the login" in done.stderr) == (2, "", True)
