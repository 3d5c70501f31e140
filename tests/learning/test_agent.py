import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from whichone import Agent, Error, World
from whichone.learning.memory import Memory

LESSON = ("scan the wub", "the tray")


def beliefs(agent):
    return {(word["phrase"], word["value"]): word["belief"] for word in agent.words()}


def test_words_and_dialogs_survive_a_restart(skills, worlds, talk, tmp_path):
    with Agent(skills, memory=tmp_path / "site.db") as agent:
        talk(agent, worlds["ward"], *LESSON)
        talk(agent, worlds["ward"], "lift the flarn", "never mind")
    with Agent(skills, memory=tmp_path / "site.db") as agent:
        assert list(beliefs(agent)) == [("wub", "tray")]
        [done] = (stored.dialog for stored in agent.memory.dialogs())
    assert (done.text, done.exchanges[0].answer, done.steps) == (*LESSON, [{"action": "scan", "object": "tray"}])


def test_an_agent_that_does_not_learn_uses_the_words_and_adds_nothing(agent, skills, worlds, talk):
    agent.teach(worlds["ward"], "flarn", "a blanket")
    before = agent.words()
    with Agent(skills, memory=agent.memory, learn=False) as reader:
        assert talk(reader, worlds["ward"], "lift the flarn").kind == "act"
        assert not talk(reader, worlds["ward"], *LESSON).learned
        assert not talk(reader, worlds["ward"], "a wub is a tray").learned
        talk(reader, worlds["ward"], "forget the word flarn")
        with pytest.raises(Error, match="learn"):
            reader.teach(worlds["ward"], "wub", "a tray")
    assert agent.words() == before
    assert not list(agent.memory.dialogs())


@pytest.mark.parametrize("setting", [{"learn": "sometimes"}, {"memory": 7}])
def test_a_bad_setting_is_named(skills, setting):
    with pytest.raises(Error, match=next(iter(setting))):
        Agent(skills, **setting)


def test_a_bare_yes_counts_for_little(skills, worlds, talk):
    with Agent(skills, questions=["yes_no", "confirm"]) as agent:
        dialog = agent.dialog(worlds["ward"])
        reply = dialog.say("frobnicate the tray to Ines")
        while reply.kind == "ask":
            reply = dialog.say("yes")
        assert reply.kind == "act"
        assert beliefs(agent)["frobnicate", "carry"] < 0.5


def test_a_reply_says_when_it_could_not_save(skills, worlds, talk, tmp_path):
    with Memory(tmp_path / "site.db", patience=0.05) as memory:
        agent, blocker = Agent(skills, memory=memory), sqlite3.connect(tmp_path / "site.db")
        blocker.execute("BEGIN EXCLUSIVE")
        replies = [talk(agent, worlds["ward"], *lines) for lines in (LESSON, ["a flarn is a blanket"])]
        assert talk(agent, worlds["ward"], "lift the flarn").kind == "act"
        blocker.close()
    for reply in replies:
        assert "could not save" in reply.text
        assert reply.learned[0]["saved"] is False


def test_threads_add_up_their_evidence(agent, worlds, talk):
    words = ["wub", "flarn", "zonkle", "quib"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda word: talk(agent, worlds["ward"], f"scan the {word}", "the tray"), words))
    assert set(beliefs(agent)) == {(word, "tray") for word in words}
    assert len(list(agent.memory.dialogs())) == 4


def test_of_a_large_world_only_what_bears_on_the_dialog_is_stored(skills, worlds, talk):
    data = worlds["ward"].to_dict()
    world = World.from_dict(
        data | {"entities": data["entities"] + [{"id": f"c{n}", "tags": ["cot"]} for n in range(500)]}
    )
    with Agent(skills, learn="batch") as agent:
        talk(agent, world, "go to the registrar's office", "room 14")
        [stored] = agent.memory.dialogs()
        assert {"r12", "r14", "wanda"} <= stored.dialog.world.row.keys()
        assert len(stored.dialog.world) < 50
        agent.relearn()
        assert list(beliefs(agent)) == [("registrar", "wanda")]


def test_a_batch_learns_what_learning_at_once_does(agent, skills, worlds, talk):
    dialogs = [LESSON, ("blip the tray", "I mean scan the tray"), ("go to Zuzu", "Tomas")]
    with Agent(skills, learn="batch") as later:
        for lines in dialogs:
            talk(agent, worlds["ward"], *lines)
            assert not talk(later, worlds["ward"], *lines).learned
        assert not later.words()
        result = later.relearn()
        assert (result.dialogs, len(result.entries)) == (3, 3)
        assert beliefs(later) == beliefs(agent)
        assert not later.relearn().entries


def test_a_batch_respects_corrections_forgetting_and_purging(agent, worlds, talk):
    talk(agent, worlds["ward"], "go to Zuzu", "Tomas")
    agent.memory.purge_dialogs()
    talk(agent, worlds["ward"], *LESSON)
    talk(agent, worlds["ward"], "scan the flarn", "the tray")
    agent.forget("ward", "wub")
    agent.teach(worlds["ward"], "flarn", "a blanket")
    assert not agent.relearn().entries
    assert set(beliefs(agent)) == {("flarn", "blanket"), ("zuzu", "tomas")}
