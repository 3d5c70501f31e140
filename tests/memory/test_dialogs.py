import json
from dataclasses import replace

import pytest
from tests.memory.support import dialog, run_sql, tag, yard

from whichone.errors import StoreError
from whichone.learning.memory import Memory, limits
from whichone.world import World


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_dialogs_come_back_as_they_were_said(memory):
    said = dialog("lift '); DROP TABLE x; -- \0 \ud800 café")
    assert not memory.record("yard", [], said).reason
    memory.record("office", [], dialog())
    [stored] = memory.dialogs("yard")
    assert replace(stored.dialog, world=said.world) == said
    assert stored.dialog.world.to_dict() == said.world.to_dict()
    assert [stored.site for stored in memory.dialogs()] == ["yard", "office"]


def test_a_dialog_that_is_not_json_is_reported_and_its_words_are_kept(memory):
    saved = memory.record("yard", [tag("skid")], replace(dialog(), steps=[{"object": object()}]))
    assert not saved.saved
    assert "not JSON" in saved.reason
    assert "skid" in memory.senses("yard")


def test_a_world_is_written_out_once(monkeypatch):
    calls, to_dict = [], World.to_dict
    monkeypatch.setattr(World, "to_dict", lambda world: calls.append(1) or to_dict(world))
    memory, world = Memory(None), yard()
    for _ in range(3):
        memory.record("yard", [], dialog(world=world))
    assert len(calls) == 1


def test_equal_worlds_are_stored_once_and_purged_with_their_last_dialog(location):
    with Memory(location) as memory:
        for size in (2, 2, 3):
            memory.record("yard", [], dialog(world=yard(size)))
        assert run_sql(location, "SELECT count(*) FROM whichone_worlds") == [(2,)]
        memory.purge_dialogs()
        assert run_sql(location, "SELECT count(*) FROM whichone_worlds") == [(0,)]
        memory.record("yard", [], dialog())
        assert len(list(memory.dialogs())) == 1


def test_purging_by_time_and_site_keeps_the_words(memory):
    for site, text in [("yard", "old"), ("office", "other"), ("yard", "new")]:
        memory.record(site, [tag("skid")], dialog(text))
    newest = list(memory.dialogs())[-1].time
    assert memory.purge_dialogs(before=newest, site="yard") == 1
    assert [stored.dialog.text for stored in memory.dialogs()] == ["other", "new"]
    assert memory.purge_dialogs() == 2
    assert len(memory.entries()) == 2


def test_purged_text_is_gone_from_the_file(tmp_path):
    with Memory(tmp_path / "site.db") as memory:
        memory.record("yard", [], dialog("something private"))
        memory.purge_dialogs()
    assert b"something private" not in (tmp_path / "site.db").read_bytes()


@pytest.mark.parametrize(("limit", "value"), [("HELD_DIALOGS", 3), ("HELD_CHARACTERS", 350_000)])
def test_the_process_holds_only_the_latest_dialogs(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    memory = Memory(None)
    for size in range(10):
        memory.record("yard", [], dialog("x" * 100_000, yard(size)))
    assert [len(stored.dialog.world) for stored in memory.dialogs()] == [7, 8, 9]


def test_dialogs_that_acted_export_as_cases(memory, tmp_path):
    for said in (dialog(), dialog(outcome="decline"), dialog(world=yard(3)), dialog()):
        memory.record("yard", [], said)
    folder = tmp_path / "cases"
    assert memory.export_cases(folder) == 3
    scenes = {scene["id"]: World.from_dict(scene) for scene in lines(folder / "scenes.jsonl")}
    cases = lines(folder / "cases.jsonl")
    assert [len(scenes[case["scene"]]) for case in cases] == [2, 3, 2]
    assert cases[0] == {
        "id": "dialog-000001",
        "scene": "yard",
        "text": "lift the skid",
        "steps": [{"action": "lift", "object": "e1"}],
        "answers": [{"kind": "targeted", "role": "object", "span": [5, 13], "text": "a pallet"}],
    }
    with pytest.raises(StoreError, match="already exists"):
        memory.export_cases(folder)
