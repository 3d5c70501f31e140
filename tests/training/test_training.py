import json
import math
import subprocess
import sys
from pathlib import Path

import pytest
from tests.training.support import SKILLS, put, run, scene, take, write_folder

from whichone import Agent, Skills, World
from whichone.grounding.inference.model import Model, TracingModel, fixed_names, priors
from whichone.learning.training import Regimen, read_corpus, train
from whichone.learning.training.calibration import DoubtTracingModel, attempt, calibrated, first_guesses
from whichone.learning.training.objective import WRONG_LABEL, lesson

SITES = [scene(f"s{number}") for number in range(4)]


def guess(model, text):
    with Agent(Skills.from_dict(SKILLS), model=model) as agent:
        return agent.dialog(World.from_dict(scene())).say(text).guess


def in_each_site(tmp_path, cases, times=3):
    placed = [(text, steps, {"scene": site["id"]}) for site in SITES * times for text, steps in cases]
    return read_corpus(write_folder(tmp_path, placed, SITES))


def test_the_gradient_is_that_of_the_log_probability_of_the_outcome(tmp_path):
    corpus = read_corpus(write_folder(tmp_path, [("put the left crate on the drum", [put("blue", "drum")])]))
    taught = lesson(corpus, corpus.cases[0], TracingModel())
    steepest = sorted((name for name in taught.gradient if name in priors()), key=lambda n: -abs(taught.gradient[n]))

    def objective(name, change):
        moved = lesson(corpus, corpus.cases[0], TracingModel({name: priors()[name] + change}))
        return math.log(moved.probability + WRONG_LABEL)

    assert abs(taught.gradient[steepest[0]]) > 0.1
    for name in steepest[:4]:
        slope = (objective(name, 1e-4) - objective(name, -1e-4)) / 2e-4
        assert taught.gradient[name] == pytest.approx(slope, abs=0.01)


def test_outcomes_alone_teach_a_noun_for_a_tag_but_no_name(tmp_path):
    cases = [("pick up the snail", [take("pump")]), ("pick up the zorb", [take("drum")])]
    model = train([in_each_site(tmp_path, cases)], Model())
    assert [name for name in model.values if name.startswith("pair:")] == ["pair:snail:pump"]
    after = guess(model, "pick up the snail")
    assert after["steps"] == [take("pump")]
    assert after["probability"] > 0.7 > 0.3 > guess(Model(), "pick up the snail")["probability"]


def test_gold_phrases_train_the_coreference_classifier(tmp_path):
    text = "go to the crate and pick up the crate"
    phrases = [{"span": [6, 15], "entity": "red"}, {"span": [28, 37], "entity": "blue"}]
    corpus = read_corpus(write_folder(tmp_path, [(text, [], {"phrases": phrases}), (text, [])]))
    given, without = (lesson(corpus, case, TracingModel()).gradient for case in corpus.cases)
    assert given["coref.same_head"] < without.get("coref.same_head", 0.0)


def test_contrary_labels_move_no_fixed_weight_and_turn_no_sign(tmp_path):
    cases = [("pick up the left crate", [take("blue")]), ("pick up the crate near the pump", [take("red")])]
    model, prior = train([in_each_site(tmp_path, cases, times=1)], Model(), Regimen(epochs=6)), priors()
    posed, before = (each.weights((("viewer", 1.0),)) for each in (model, Model()))
    assert all(posed[name] == prior[name] for name in fixed_names())
    assert all(posed[name] * before[name] >= -1e-3 for name in before)
    assert sum(posed[name] != before[name] for name in before) > 5


def test_calibration_lowers_the_probability_of_the_kind_of_command_that_often_goes_wrong(tmp_path):
    long = "go to the drum and then pick up the drum and after that go to the bay and put the drum down in the bay"
    cases = [(long, [put("drum", "bay")]), (long, [take("pump")]), ("pick up the drum", [take("drum")])]
    corpus = in_each_site(tmp_path, cases, times=1)
    attempts = [attempt(corpus, case, DoubtTracingModel()) for case in corpus.cases] * 200
    before, after = (first_guesses(corpus, Model(values)) for values in ({}, calibrated(priors(), attempts)))
    assert before[0][0] > 0.8
    assert after[0][0] == pytest.approx(0.5, abs=0.08)
    assert after[2] == before[2]


def test_the_model_does_not_depend_on_the_number_of_processes(tmp_path):
    corpus = in_each_site(tmp_path, [("pick up the crate", [take("red")]), ("grab the snail", [take("pump")])], 2)
    one, two = (train([corpus], Model(), Regimen(epochs=1, jobs=jobs)).values for jobs in (1, 2))
    assert one == two != Model().values


def test_the_command_writes_a_model_that_an_agent_loads(tmp_path, capsys):
    in_each_site(tmp_path, [("pick up the snail", [take("pump")])], times=2)
    code, out, _ = run(capsys, "train", tmp_path, "--out", tmp_path / "model.json", "--json")
    assert (code, json.loads(out)["corpora"][0]["right_after"]) == (0, 8)
    assert guess(tmp_path / "model.json", "pick up the snail")["steps"] == [take("pump")]


def test_the_command_relearns_words_from_stored_dialogs(tmp_path, capsys):
    memory, folder = tmp_path / "site.db", write_folder(tmp_path, [])
    with Agent(Skills.from_dict(SKILLS), memory=memory, learn="batch") as agent:
        for _ in range(2):
            dialog = agent.dialog(World.from_dict(scene()))
            dialog.say("pick up the zorb")
            reply = dialog.say("the drum")
            assert (reply if reply.kind == "act" else dialog.say("yes")).steps == [take("drum")]
    arguments = "--memory", memory, "--skills", folder / "skills.yaml", "--out", tmp_path / "model.json", "--json"
    summary = json.loads(run(capsys, "train", *arguments)[1])
    assert summary["words"] == ["zorb"]
    assert summary["corpora"] == [{"name": "stored dialogs", "commands": 2, "right_before": 2, "right_after": 2}]


def test_the_command_learns_nicknames_from_cases_into_a_new_memory_and_only_once(tmp_path, capsys):
    folder = write_folder(tmp_path, [("pick up the zorb", [take("drum")]), ("grab the zorb", [take("drum")])])
    arguments = folder, "--memory", tmp_path / "site.db", "--out", tmp_path / "model.json", "--json"
    assert "zorb" in json.loads(run(capsys, "train", *arguments)[1])["words"]
    assert json.loads(run(capsys, "train", *arguments)[1])["words"] == []
    with Agent(Skills.from_dict(SKILLS), memory=tmp_path / "site.db") as agent:
        assert agent.dialog(World.from_dict(scene())).say("pick up the zorb").steps == [take("drum")]


def test_the_command_replaces_no_file_but_a_model_and_makes_no_memory(tmp_path, capsys):
    (notes := tmp_path / "notes.txt").write_text("mine")
    code, _, error = run(capsys, "train", "--out", notes)
    assert (code, notes.read_text()) == (2, "mine")
    assert "choose another file" in error
    assert run(capsys, "train", "--memory", tmp_path / "no.db", "--out", tmp_path / "model.json")[0] == 2
    assert list(tmp_path.iterdir()) == [notes]


def test_the_shipped_model_holds_no_fixed_weight_and_none_that_is_unused():
    prior, shipped = priors(), Model.shipped().values
    assert all(shipped[name] == prior[name] for name in fixed_names())
    assert [name for name in shipped if ":" not in name and name.partition("@")[0] not in prior] == []


def test_the_shipped_model_acts_on_clear_generated_commands_and_on_no_others(tmp_path):
    script = Path(__file__).parents[2] / "training/clean/build.py"
    subprocess.run([sys.executable, script, tmp_path, "--first", "5000", "--count", "80"], check=True)
    for setting in ("posed", "plain"):
        corpus = read_corpus(tmp_path / setting)
        with Agent(corpus.skills) as agent:
            replies = [(case, agent.dialog(corpus.worlds[case.scene]).say(case.text)) for case in corpus.cases]
        acts = [(case, reply) for case, reply in replies if reply.kind == "act"]
        clear = [case for case in corpus.cases if "clear" in case.subset]
        assert [case.text for case, _ in acts if case not in clear] == []
        assert all(corpus.judge(case).same_plan(reply.steps, case.steps) for case, reply in acts)
        assert len(acts) > 0.8 * len(clear)
