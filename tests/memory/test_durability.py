import contextlib
import shutil
import sqlite3
import traceback
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from tests.memory.support import PASSWORD, beliefs, dialog, engine_at, eventually, python, run_sql, server_url, tag

from whichone.errors import StoreError
from whichone.learning.memory import Memory, limits, schema

VERSION_1 = Path(__file__).parent / "data" / "version-1.sqlite"
PRELUDE = """
import multiprocessing, sys
import whichone.learning.memory.shared_store, whichone.learning.memory.migrations
from whichone.learning.memory import *
from whichone.world import World
said = FinishedDialog("lift the skid", World.from_dict({"id": "yard", "entities": []}))
def teach(memory, phrase):
    return memory.record("yard", [Observation(phrase, "tag", "pallet"), Observation("skid", "tag", "pallet")], said)
"""


def stored(location):
    """The support of each phrase and the number of dialogs, as a new process would find them."""
    with Memory(location) as memory:
        return {entry.phrase: entry.support for entry in memory.entries()}, len(list(memory.dialogs()))


def test_saved_words_survive_kill_9_and_no_write_is_half_done(location):
    script = """
memory = Memory(sys.argv[1])
for n in range(100_000):
    if teach(memory, f"bay {n}").saved:
        print(f"bay {n}", flush=True)
"""
    with python(PRELUDE + script, location) as writer:
        reported = [writer.stdout.readline().strip() for _ in range(20)]
        writer.kill()
        reported += writer.stdout.read().splitlines()
    support, dialogs = stored(location)
    assert set(reported) <= support.keys()
    assert support["skid"] == dialogs == len(support) - 1


def test_eight_processes_create_the_schema_and_write_at_once(location):
    script = """
fork = multiprocessing.get_context("fork")
start = fork.Barrier(8)
def write(robot):
    start.wait()
    with Memory(sys.argv[1], patience=60) as memory:
        assert all([teach(memory, f"bay {robot} row {n}").saved for n in range(15)])
robots = [fork.Process(target=write, args=(robot,)) for robot in range(8)]
[robot.start() for robot in robots]
print([robot.join() or robot.exitcode for robot in robots])
"""
    assert python(PRELUDE + script, location).communicate()[0] == f"{[0] * 8}\n"
    support, dialogs = stored(location)
    assert (len(support), support["skid"], dialogs) == (121, 120, 120)


def test_robots_pick_up_each_others_words_and_forgetting(location):
    with Memory(location) as one, Memory(location) as other:
        one.record("yard", [tag("skid")])
        other.record("yard", [tag("skid")])
        eventually(lambda: beliefs(one, "skid") == beliefs(other, "skid") == {"pallet": 0.994})
        version = one.version
        other.forget("yard", "skid")
        eventually(lambda: one.version > version)
        assert one.senses("yard") == {}


def test_a_closed_memory_says_so(location):
    memory = Memory(location)
    memory.close()
    memory.close()
    assert "closed" in memory.record("yard", [tag("skid")]).reason


def test_the_migrations_build_the_schema_that_the_code_uses(location):
    Memory(location).close()
    with engine_at(location).connect() as connection:
        assert connection.scalar(schema.version.select()) == schema.VERSIONS[-1]
        context = MigrationContext.configure(connection, opts={"version_table": schema.version.name})
        assert compare_metadata(context, schema.metadata) == []


def test_a_version_1_file_opens_and_learns_on(tmp_path):
    with Memory(shutil.copy(VERSION_1, tmp_path)) as memory:
        assert beliefs(memory, "skid") == {"pallet": 0.851}
        assert memory.senses("yard")["lug"][0].frame == "lug {object} to {destination}"
        assert beliefs(memory, "the boss", "office") == {"p1": 0.999}
        [old] = memory.dialogs()
        assert (old.dialog.exchanges, len(old.dialog.world)) == (dialog().exchanges, 2)
        assert memory.record("yard", [tag("skid")], dialog()).saved
    assert stored(tmp_path / VERSION_1.name) == ({"skid": 2, "lug": 1, "the boss": 6}, 2)


def test_a_version_1_file_is_only_upgraded_by_a_write(tmp_path):
    path = Path(shutil.copy(VERSION_1, tmp_path))
    with Memory(path) as memory:
        assert beliefs(memory, "skid") and not memory.book("yard").entries()
    assert path.read_bytes() == VERSION_1.read_bytes()


def test_the_latest_dialogs_are_kept_and_all_that_version_1_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STORED_DIALOGS", 20)
    with Memory(shutil.copy(VERSION_1, tmp_path)) as memory:
        [old] = memory.dialogs()
        for number in range(99):
            memory.record("yard", [], replace(dialog(), text=str(number)), patience=0.0 if number < 98 else None)
        assert [each.dialog.text for each in memory.dialogs()] == [old.dialog.text, *map(str, range(79, 99))]


def test_files_are_for_their_owner_alone(tmp_path):
    with Memory(tmp_path / "site.db") as memory:
        memory.record("yard", [tag("skid")], dialog())
        memory.export_words(tmp_path / "words.yaml")
        memory.export_cases(tmp_path / "cases")
    assert {path.stat().st_mode & 0o777 for path in tmp_path.rglob("*.*")} == {0o600}


def test_a_refused_login_is_an_error(relay):
    with pytest.raises(StoreError, match="refuses the login"):
        Memory(relay.url.replace("tester", "nobody"))


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(rewritten(lambda _: b"my notes\n" * 100), id="text"),
        pytest.param(rewritten(lambda _: b"\n"), id="one byte"),
        pytest.param(rewritten(lambda data: data[: len(data) // 2]), id="truncated"),
        pytest.param(rewritten(lambda data: data[:-4096] + b"\xff" * 4096), id="last page"),
        pytest.param(rewritten(lambda data: data.replace(b'"p1"', b'"p3"')), id="one bit"),
        pytest.param(rewritten(lambda data: data.replace(b'"p1"', b'"p\xb1"')), id="not text"),
        pytest.param(lambda path: path.unlink() or run_sql(path, "CREATE TABLE songs (title)"), id="foreign"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_and_left_byte_identical(tmp_path, spoil):
    path = Path(shutil.copy(VERSION_1, tmp_path))
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=f"{path.name}: damaged, or not a whichone memory"):
        Memory(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("UPDATE whichone_version SET version_num = '99'", "version 99, from a newer whichone"),
        ("DROP TABLE whichone_receipts", "whichone_receipts is missing"),
        ("UPDATE whichone_words SET entries = '[]'", "fails its checksum"),
    ],
)
def test_a_newer_or_tampered_database_is_refused_and_left_untouched(location, statement, message):
    def content():
        return run_sql(location, "SELECT * FROM whichone_words") if "://" in location else Path(location).read_bytes()

    with Memory(location) as running:
        running.record("yard", [tag("skid")])
        run_sql(location, statement)
        before = content()
        assert message in running.record("yard", [tag("skid")]).reason
    with pytest.raises(StoreError, match=message) as refusal:
        Memory(location)
    assert content() == before
    assert PASSWORD not in str(refusal.value)


def test_a_full_disk_is_reported_and_the_words_are_saved_once_there_is_room(small_disk):
    location, filler = small_disk
    with Memory(location) as memory:
        assert memory.record("yard", [tag("tote")]).saved
        with contextlib.suppress(OSError), filler.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(4096))
        saved = memory.record("yard", [tag("skid")], dialog())
        assert not saved.saved
        assert "disk is full" in saved.reason or "No space left" in saved.reason
        assert "skid" in memory.senses("yard")
        filler.unlink()
        eventually(lambda: not memory.problem)
    assert stored(location) == ({"tote": 1, "skid": 1}, 1)


def test_a_file_that_cannot_grow_from_the_start_does_not_stop_the_robot(tmp_path):
    script = """
import resource
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, most))
memory = Memory(sys.argv[1])
print(teach(memory, "tote").saved, sorted(memory.senses("yard")))
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
"""
    assert python(PRELUDE + script, tmp_path / "site.db").communicate()[0] == "False ['skid', 'tote']\n"
    assert stored(tmp_path / "site.db") == ({"tote": 1, "skid": 1}, 1)


def test_a_locked_file_delays_saving_but_not_learning(tmp_path):
    path = tmp_path / "site.db"
    with Memory(path, patience=0.1) as memory:
        with contextlib.closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert "no answer" in memory.record("yard", [tag("skid")]).reason
            assert "skid" in memory.senses("yard")
        eventually(lambda: not memory.problem and stored(path) == ({"skid": 1}, 0))


@pytest.mark.parametrize("failure", ["cut", "frozen"])
@pytest.mark.parametrize("from_the_start", [True, False])
def test_an_unreachable_server_is_reported_and_caught_up_with(relay, failure, from_the_start):
    with Memory(relay.direct_url) as other:
        relay.state = failure if from_the_start else "open"
        with Memory(relay.url, patience=0.5) as memory:
            relay.state = failure
            saved = memory.record("yard", [tag("skid")], dialog())
            assert not saved.saved
            assert "postgresql://tester:***@" in saved.reason
            assert beliefs(memory, "skid") == {"pallet": 0.851}
            other.record("yard", [tag("skid"), tag("tote")])
            relay.state = "open"
            eventually(lambda: memory.entries() == other.entries() and not memory.problem)
    assert stored(relay.direct_url) == ({"skid": 2, "tote": 1}, 1)


def test_a_write_whose_acknowledgement_is_lost_counts_once(relay):
    with Memory(relay.url) as memory:
        relay.state = "lose an acknowledgement"
        assert memory.record("yard", [tag("skid")], dialog()).saved
        assert relay.state == "open"
        assert beliefs(memory, "skid") == {"pallet": 0.851}
    assert stored(relay.direct_url) == ({"skid": 1}, 1)


def test_the_writes_that_wait_are_bounded_and_their_loss_is_reported(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(limits, "UNSAVED_WRITES", 2)
    monkeypatch.setattr(limits, "HELD_CHARACTERS", 10)
    with Memory(server_url(tmp_path, "absent") + f"&password={PASSWORD}") as memory:
        reasons = [memory.record("yard", [tag(f"bay {n}")], dialog()).reason for n in range(3)]
        assert len(memory.senses("yard")) == 3
        with pytest.raises(StoreError, match="absent"):
            list(memory.dialogs())
    assert "dropped" not in reasons[0]
    assert "too many dialogs" in reasons[1]
    assert "too many writes" in reasons[2]
    assert "2 writes were not saved" in caplog.text
    assert PASSWORD not in caplog.text + "".join(reasons)


@pytest.mark.parametrize(
    "template",
    [
        "postgresql://tester:x@{}@/db?host={}",
        "postgresql://tester:{}@:port/db?host={}",
        "postgresql:/tester:{}@/db?host={}",
        "oracle://tester:{}@/db?host={}",
        "password={} host={}",
    ],
)
def test_bad_urls_are_refused_without_showing_the_password(tmp_path, template):
    with pytest.raises(StoreError) as refusal:
        Memory(template.format(PASSWORD, tmp_path))
    assert PASSWORD not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(("name", "message"), [("missing/site.db", "does not exist"), (".", "not a file")])
def test_bad_paths_are_refused(tmp_path, name, message):
    with pytest.raises(StoreError, match=message):
        Memory(tmp_path / name)


def test_a_running_memory_follows_a_file_that_is_restored_from_a_backup(tmp_path):
    path = Path(shutil.copy(VERSION_1, tmp_path))
    with Memory(path) as memory:
        for _ in range(3):
            memory.record("yard", [tag("tote")])
        Path(shutil.copy(VERSION_1, tmp_path / "backup")).replace(path)
        assert memory.record("yard", [tag("bin")]).saved
        assert sorted(memory.senses("yard")) == ["bin", "lug", "skid"]
    assert "bin" in stored(path)[0]
