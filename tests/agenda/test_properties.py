"""Random days of speech, patches, reports and restarts, checked against a plain record of what is owed."""

import random
from datetime import timedelta

import pytest
from tests.agenda.day import Day

LOADS = ("jug", "towel", "plant", "pillow", "milk", "cheese")


@pytest.mark.parametrize("seed", range(6))
def test_nothing_acts_early_twice_or_after_a_stop_or_a_cancellation(seed, tmp_path):
    chance, day = random.Random(seed), Day(tmp_path / "site.db")
    owed, held, is_open, acts = {}, set(), False, 0
    for _ in range(60):
        free = [load for load in LOADS if load not in owed]
        event = chance.choice(
            ("time", "trigger", "cancel", "stop", "resume", "tick", "tick", "tick", "door", "restart")
        )
        if event in ("time", "trigger") and free:
            load, minutes = chance.choice(free), chance.randint(2, 40)
            when = f"in {minutes} minutes" if event == "time" else "when the fridge is open"
            day.keep(f"carry the {load} to the pharmacy {when}")
            owed[load] = day.now + timedelta(minutes=minutes) if event == "time" else None
        elif event == "cancel" and owed:
            load = chance.choice(sorted(owed))
            assert day.say(f"cancel the {load}").kind != "act"
            del owed[load]
            held.discard(load)
        elif event == "stop":
            day.say("stop")
            held |= owed.keys()
        elif event == "resume":
            assert day.say("carry on").kind != "act"
            held.clear()
        elif event == "door":
            is_open = not is_open
            day.world = day.world.patch([{"id": "fridge", "attributes": {"state": "open" if is_open else "closed"}}])
            day.dialog.update(day.world)
        elif event == "restart":
            day.restart()
        day.now += timedelta(minutes=chance.randint(1, 9) * (event == "tick"))
        while reply := day.dialog.poll():
            reply = day.say("yes") if reply.kind == "ask" else reply
            [load] = (each["load"] for each in reply.steps)
            due = owed.pop(load)
            assert load not in held and (is_open if due is None else due <= day.now)
            day.dialog.report("done")
            acts += 1
        assert not [load for load, due in owed.items() if load not in held and (due <= day.now if due else is_open)]
    assert acts
    day.agent.close()
