"""What must not be learned or stored, what is taken back, and routines."""

import pytest
from tests.agenda.day import Day
from tests.dialog import clinic
from tests.dialog.clinic import step

from whichone import World


def phrases(day):
    return {entry["phrase"]: entry["value"] for entry in day.agent.words() if entry["belief"]}


def taught_by_a_dialog():
    day = Day()
    day.say("carry the wub to the ward")
    assert day.agreed("the jug").kind == "act"
    assert phrases(day) == {"wub": "jug"}
    return day


@pytest.mark.parametrize("after", ["stop", "no, the towel", "failed"])
def test_what_an_act_taught_is_taken_back(after):
    day = taught_by_a_dialog()
    day.report("failed") if after == "failed" else day.say(after)
    assert "jug" not in phrases(day).values()
    assert "carry the wub to the ward" not in [stored.dialog.text for stored in day.agent.memory.dialogs()]


def test_a_stop_takes_back_no_more_than_that_and_nothing_once_it_is_done():
    day = taught_by_a_dialog()
    day.report("done")
    day.say("stop")
    before = day.agent.words()
    day.say("carry the wub to the laundry")
    day.say("the jug")
    day.say("stop")
    assert day.agent.words() == before


def test_undoing_a_definition_restores_the_one_before():
    day = Day()
    day.say("a zorb is a towel")
    day.say("go to the ward")
    day.report("done")
    before = day.agent.words()
    day.say("zorb means a jug")
    assert phrases(day) == {"zorb": "jug"}
    day.say("undo that")
    assert day.agent.words() == before


@pytest.mark.parametrize(
    "lines",
    [
        ["carry the yoghurt to the ward", "the cheese", "yes"],
        ["carry the cart to the kitchen", "b"],
        ["carry the cart to the kitchen stat", "the one in the ward", "yes"],
        ["carry the jug somewhere", "the ward", "yes"],
        ["go to Maria Lindqvist", "never mind"] * 3,
        ["the next patient is Maria"],
        ["for today the depot means the laundry"],
    ],
)
def test_nothing_is_learned_from(lines):
    day = Day()
    for line in lines:
        day.say(line)
    assert not phrases(day)


def test_a_word_that_is_understood_changes_only_after_a_yes():
    day = Day()
    assert day.say("fetch means scan").kind == "ask"
    assert "keeps its meaning" in day.say("no").text and not phrases(day)
    day.say("fetch means scan")
    assert day.say("yes").learned and phrases(day) == {"fetch": "scan"}


def test_a_numbered_nickname_helps_with_the_other_numbers():
    benches = [clinic.thing(f"b{n}", "bench", [n, 1, 0.25], names=[f"bench {n}"]) for n in (2, 3, 4)]
    day = Day(world=World.from_dict(clinic.ALONE | {"entities": clinic.ALONE["entities"] + benches}))
    day.say("go to zorb 2")
    day.agreed("bench 2")
    day.report("done")
    assert day.agreed("go to zorb 3").steps == [step("go", goal="b3")]


def test_a_routine_is_run_listed_exported_and_forgotten(tmp_path):
    day, steps = Day(), [step("open", door="fridge"), step("go", goal="ward")]
    assert day.say("when I say close up, open the fridge and then go to the ward").learned
    assert day.say("close up please, Pip").steps == steps
    day.report("done")
    day.keep("close up at 17:00")
    assert day.at("17:00").steps == steps
    assert day.say("don't close up").kind != "act"
    day.agent.memory.export_words(tmp_path / "words.yaml")
    day.say("forget what close up means")
    assert not phrases(day) and day.say("close up").steps != steps
    day.agent.memory.import_words(tmp_path / "words.yaml")
    assert [entry["kind"] for entry in day.agent.words()] == ["routine"]


def test_a_routine_with_a_step_that_cannot_be_done_is_not_learned():
    day = Day()
    assert not day.say("when I say close up, polish the piano and go to the ward").learned


def test_only_what_bears_on_an_act_is_stored():
    patient = clinic.thing("patient", "patient", [3, 3, 3.9], "person", ["Tom Reed"], diagnosis="asthma")
    day = Day(world=World.from_dict(clinic.ALONE | {"entities": [*clinic.ALONE["entities"], patient]}))
    for line in ("did you hear that Maria is leaving", "scan card 4111 1111 1111 1111", "never mind"):
        day.say(line)
    assert day.say("carry the jug to Tom").kind == "act"
    [stored] = day.agent.memory.dialogs()
    world = stored.dialog.world
    assert {"jug", "patient"} <= set(world.row) and "nurse" not in world.row
    assert "asthma" not in str(world.to_dict())
