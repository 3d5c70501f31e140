"""A study, from its file to its results."""

import csv
import io
import json
import subprocess
import sys

import pytest
import yaml
from tests.http.support import BEARER, TOKEN, command, serving

from whichone import Error
from whichone.interfaces.http.study.design import EXAMPLE, Materials
from whichone.interfaces.http.study.study import Study
from whichone.learning.memory import Memory

BRING = [{"action": "bring", "object": "coffee", "recipient": "bob"}]
RATINGS = {"understood": 4, "frustrated": 0}


def design(folder, **changes):
    goals = [{"id": name, "condition": name, "text": "Bob wants item 1.", "steps": BRING} for name in ("train", "test")]
    path = folder / "study.yaml"
    path.write_text(yaml.safe_dump({"example": "office", "test_share": 0.5, "goals": goals} | changes))
    return path


def study_of(folder, phase=0, memory=None, **changes):
    return Study(Materials.load(design(folder, **changes)), folder / "results", phase, memory or Memory(), None)


def join(client, *texts):
    path = "/api/study/participants/" + client.post("/api/study/participants").json()["key"]
    for text in texts:
        client.post(f"{path}/say", json={"text": text}).raise_for_status()
    return path


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_a_study_records_conditions_phases_and_surveys_that_eval_and_train_read(tmp_path):
    results = tmp_path / "results"
    with command("--study", design(tmp_path), "--results", results, "--phase", 2) as client:
        finished = join(client, "bring the coffee to Bob")
        code = client.post(f"{finished}/survey", json={"ratings": RATINGS}).json()["code"]
        join(client, "bring the stapler to Bob")
        join(client, "bring the zorb to Bob")
        served = client.get("/api/study/results.csv").content
    assert served == (results / "results.csv").read_bytes()
    rows = rows_of(served.decode())
    assert [(row["phase"], row["condition"], row["outcome"], row["understood"]) for row in rows] == [
        ("2", "test", "success", "4"),
        ("2", "train", "wrong_act", ""),
        ("2", "test", "unfinished", ""),
    ]
    assert rows[0]["participant"] == code
    [case] = map(json.loads, (results / "phase-2/train/cases.jsonl").read_text().splitlines())
    assert (case["text"], case["steps"]) == ("bring the stapler to Bob", BRING)
    for arguments in (["eval", "phase-2/test"], ["train", "phase-2/train", "--memory", "memory.db"]):
        subprocess.run([sys.executable, "-m", "whichone", *arguments], cwd=results, check=True, capture_output=True)
    assert (results / "model.json").exists()


def test_participants_reach_only_their_own_dialog(tmp_path):
    with serving(token=TOKEN, study=study_of(tmp_path)) as client:
        one, other = join(client, "bring the mug to Bob"), join(client)
        assert client.get(other).json()["turns"] == []
        assert "mug1" not in client.get(one).text
        assert client.get("/api/study/participants/guess").status_code == 404
        key = one.rpartition("/")[2]
        for path in ("/api/study/results.csv", "/api/worlds", f"/api/dialogs/{key}/history", "/openapi.json"):
            assert client.get(path).status_code == 401
        assert client.post("/api/dialogs").status_code == 401
        assert key not in client.get("/api/study/results.csv", headers=BEARER).text


def test_only_train_participants_teach_and_tests_meet_their_words_in_the_next_phase(tmp_path):
    memory = Memory()
    with serving(study=study_of(tmp_path, 0, memory)) as client:
        join(client, "a blick is a stapler")
        join(client, "a zorb is a coffee")
        assert client.get(join(client, "bring the zorb to Bob")).json()["stage"] == "chat"
    assert [entry.phrase for entry in memory.entries()] == ["zorb"]
    with serving(study=study_of(tmp_path, 1, memory)) as client:
        join(client, "bring the zorb to Bob")
        rows = rows_of(client.get("/api/study/results.csv").text)
    assert [row["phase"] for row in rows] == ["0", "0", "0", "1"]
    assert (rows[-1]["condition"], rows[-1]["outcome"]) == ("test", "success")


def test_a_participant_is_held_to_the_order_and_the_limits(tmp_path):
    with serving(study=study_of(tmp_path, max_turns=2, max_participants=1)) as client:
        path = join(client)
        assert client.post(f"{path}/survey", json={"ratings": RATINGS}).status_code == 409
        for key in "aab":
            progress = client.post(f"{path}/say", json={"text": "hello"}, headers={"Idempotency-Key": key}).json()
        assert (progress["stage"], len(progress["turns"])) == ("survey", 2)
        assert client.post(f"{path}/say", json={"text": "hello"}).status_code == 409
        assert client.post(f"{path}/survey", json={"ratings": {"understood": 4}}).status_code == 422
        assert client.post("/api/study/participants").status_code == 409


def test_text_stays_text_in_the_table(tmp_path):
    comments = ["=1+1", " @SUM(A1)", '\t-2,"3"\r\n=4', "café"]
    with serving(study=study_of(tmp_path)) as client:
        for comment in comments:
            path = join(client)
            client.post(f"{path}/give-up")
            client.post(f"{path}/survey", json={"ratings": RATINGS, "comment": comment}).raise_for_status()
        rows = rows_of(client.get("/api/study/results.csv").text)
    assert [row["comment"] for row in rows] == [*(f"'{comment}" for comment in comments[:3]), "café"]


def test_a_log_that_a_crash_cut_short_loses_only_its_last_line(tmp_path):
    study_of(tmp_path).join()
    log = tmp_path / "results/attempts.jsonl"
    log.write_text(log.read_text() + log.read_text()[:40])
    study_of(tmp_path).join()
    assert [row["condition"] for row in rows_of(study_of(tmp_path).results.as_csv())] == ["test", "train"]


def test_the_bundled_study_gives_a_fifth_of_its_participants_test_goals(tmp_path):
    study = Study(Materials.load(EXAMPLE), tmp_path, 0, Memory(), None)
    assert {study.participants.use(study.join()).progress()["goals"] for _ in range(10)} == {2}
    assert study.results.participants(0) == {"train": 8, "test": 2}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"example": None}, "should have a `world`"),
        ({"goals": [{"id": "g", "text": "", "steps": BRING}]}, "none has the condition 'test'"),
        ({"example": "yard"}, "no skill called 'bring'"),
        ({"test_share": 0, "goals": [{"id": "g", "text": "", "steps": [BRING[0] | {"object": "tea"}]}]}, "id 'tea'"),
        ({"items": [{"label": "1", "picture": "missing.png"}]}, "missing.png: cannot be read"),
    ],
)
def test_a_faulty_study_file_is_refused_before_anyone_joins(tmp_path, changes, message):
    with pytest.raises(Error, match=message):
        Materials.load(design(tmp_path, **changes))
