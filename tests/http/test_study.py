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


def only_goal(**step):
    return {"test_share": 0, "goals": [{"id": "g", "text": "", "steps": [step]}]}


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
        join(client, "hi", "take the coffee to Bob")
        served = client.get("/api/study/results.csv").content
    assert served == (results / "results.csv").read_bytes()
    rows = rows_of(served.decode())
    assert [(row["phase"], row["condition"], row["outcome"], row["understood"]) for row in rows] == [
        ("2", "test", "success", "4"),
        ("2", "train", "wrong_act", ""),
        ("2", "test", "unfinished", ""),
        ("2", "train", "success", ""),
    ]
    assert rows[0]["participant"] == code
    [case] = map(json.loads, (results / "phase-2/train/cases.jsonl").read_text().splitlines())
    assert (case["text"], case["steps"], case["answers"]) == ("take the coffee to Bob", BRING, [])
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


def test_only_train_attempts_that_succeed_teach_and_tests_meet_their_words_in_the_next_phase(tmp_path):
    memory = Memory()
    with study_of(tmp_path, 1, memory):
        pass  # A phase that is begun too early, and that nobody joins.
    with study_of(tmp_path, 0, memory) as study, serving(study=study) as client:
        join(client, "a blick is a coffee", "bring the coffee to Bob")
        join(client, "a zorb is a coffee", "bring the zorb to Bob")
        assert client.get(join(client, "bring the zorb to Bob")).json()["stage"] == "chat"
        wrong = join(client, "a wug is a stapler", "bring the wug to Bob")
        assert client.get(wrong).json()["ending"] == "acted"
    assert [entry.phrase for entry in memory.entries()] == ["zorb"]
    assert len(list(memory.dialogs())) == 1
    with serving(study=study_of(tmp_path, 1, memory)) as client:
        join(client, "bring the zorb to Bob")
        rows = rows_of(client.get("/api/study/results.csv").text)
    assert [(row["phase"], row["condition"], row["outcome"]) for row in rows[-2:]] == [
        ("0", "train", "wrong_act"),
        ("1", "test", "success"),
    ]


def test_a_participant_is_held_to_the_order_and_the_limits(tmp_path):
    with serving(study=study_of(tmp_path, max_turns=2, max_participants=1)) as client:
        path = join(client)
        assert client.post(f"{path}/survey", json={"ratings": RATINGS}).status_code == 409
        for key in "aab":
            progress = client.post(f"{path}/say", json={"text": "hello"}, headers={"Idempotency-Key": key}).json()
        assert (progress["stage"], len(progress["turns"])) == ("survey", 2)
        assert (progress["ending"], progress["turns_left"]) == ("out_of_turns", 0)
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
    with study_of(tmp_path) as study:
        study.join()
    log = tmp_path / "results/attempts.jsonl"
    log.write_text(log.read_text() + log.read_text()[:40])
    with study_of(tmp_path) as study:
        study.join()
    assert [row["condition"] for row in rows_of(study_of(tmp_path).results.as_csv())] == ["test", "train"]


def test_a_folder_of_results_serves_one_server_and_one_study(tmp_path):
    with study_of(tmp_path) as study:
        study.join()
        with pytest.raises(Error, match="another server"):
            study_of(tmp_path, phase=1)
    table = (tmp_path / "results/results.csv").read_bytes()
    with pytest.raises(Error, match="another study"):
        study_of(tmp_path, phase=1, title="Something else")
    changed = only_goal(action="go", destination="bob")
    with pytest.raises(Error, match="has results for the goal 'test'"):
        study_of(tmp_path, **changed)
    assert (tmp_path / "results/results.csv").read_bytes() == table
    with study_of(tmp_path, phase=1, **changed) as study:
        study.join()
        assert [row["goal"] for row in rows_of(study.results.as_csv())] == ["test", "g"]


def test_capitals_do_not_count_in_a_text_role_and_nobody_is_asked_to_point(tmp_path):
    skills = {"announce": {"says": "announce {text}"}, "take": {"says": "take {object}"}}
    (tmp_path / "skills.json").write_text(json.dumps(skills))
    (tmp_path / "world.json").write_text(json.dumps({"entities": [{"id": n, "tags": ["mug"]} for n in "ab"]}))
    goal = only_goal(action="announce", text="Lunch is ready.")
    with serving(study=study_of(tmp_path, example=None, world="world.json", skills="skills.json", **goal)) as client:
        join(client, "announce lunch is ready")
        [turn] = client.get(join(client, "take the mug")).json()["turns"]
        assert rows_of(client.get("/api/study/results.csv").text)[0]["outcome"] == "success"
    assert turn["reply"].endswith('you can say "any".')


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
        (only_goal(action="bring", object="coffee"), "needs the role 'recipient'"),
        (only_goal(action="bring", object="bob", recipient="coffee"), "object: takes object, but 'bob' is of the kind"),
        (only_goal(**BRING[0], robot="alice"), "robot: takes robot"),
        (only_goal(action="bring", object="coffee", recipent="bob"), "no role 'recipent'"),
        (only_goal(action="go", destination=[]), "destination: takes"),
        (only_goal(action="go", destination=101), "not 101"),
        (only_goal(action="go", destination={"position": [0, 0, 0]}), "destination: takes"),
        ({"items": [{"label": "1", "picture": "missing.png"}]}, "missing.png: cannot be read"),
    ],
)
def test_a_faulty_study_file_is_refused_before_anyone_joins(tmp_path, changes, message):
    with pytest.raises(Error, match=message):
        Materials.load(design(tmp_path, **changes))
