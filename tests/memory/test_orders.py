import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.agenda.day import TO_WARD, Day
from tests.memory.support import eventually

KEEPER = """
import sys, time
from tests.agenda.day import Day
day = Day(sys.argv[1])
day.keep("carry the jug to the ward at 10:00")
print("kept", flush=True)
time.sleep(60)
"""


def test_an_order_survives_a_kill_and_belongs_to_its_robot(location):
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", KEEPER, location], stdout=subprocess.PIPE, cwd=root) as keeper:
        assert keeper.stdout.readline() == b"kept\n"
        keeper.kill()
    own, other = Day(location), Day(location, robot="second")
    assert other.at("10:00") is None
    assert own.at("10:00").steps == TO_WARD
    own.restart()
    assert own.at("10:01") is None


def test_each_run_is_handed_out_once_however_many_poll(location):
    Day(location).keep("carry the jug to the ward every hour starting at 10:00")
    days = [Day(location) for _ in range(4)]
    for clock in ("10:00", "11:00", "12:00"):
        eventually(lambda clock=clock: all(clock in day.dialog.agenda.list()[0]["due"] for day in days))
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(Day.at, days, [clock] * 4))
        assert [reply.steps for reply in replies if reply] == [TO_WARD]


def test_an_order_missed_while_down_is_asked_about_and_a_hold_outlasts_a_restart(location):
    day = Day(location)
    day.keep("go to the laundry at 11:00")
    day.say("stop")
    day.keep("carry the jug to the ward at 10:00")
    day.now = day.now.replace(hour=10, minute=5)
    day.restart()
    assert "missed" in day.dialog.poll().text
    assert day.say("yes").steps == TO_WARD
    day.report("done")
    assert day.at("11:00") is None
