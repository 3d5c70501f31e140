import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest
from tests.training.support import go, put, run, take, write_folder

from whichone.evaluation import Trial, bundled_corpus, compare_questions, run_phases, score
from whichone.evaluation.estimates import mean, share, sign_test
from whichone.evaluation.users import Slips
from whichone.learning.training import read_corpus

CRATE = [{"span": [8, 17], "entity": "red"}], [{"span": [8, 17], "entity": "blue"}]


def either_crate(tmp_path, times=1):
    """Two cases that no words tell apart, each with a rewording that does."""
    cases = [
        ("pick up the crate", [take(colour)], {"phrases": phrases, "answers": [rewording(colour)]})
        for colour, phrases in zip(("red", "blue"), CRATE, strict=True)
    ]
    return read_corpus(write_folder(tmp_path, cases * times))


def rewording(colour):
    text = f"grab the {colour} crate"
    return {"kind": "reset", "text": text, "phrases": [{"span": [5, len(text)], "entity": colour}]}


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.booleans(), min_size=1, max_size=60))
def test_the_interval_of_a_share_is_wilsons(hits):
    expected, found = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson"), share(hits)
    assert (found.low, found.high) == pytest.approx((expected.low, expected.high), abs=1e-9)


def test_a_mean_and_a_paired_test_match_hand_counts():
    assert mean([1, 2, 3]).high == pytest.approx(2 + 4.303 / 3**0.5, abs=1e-3)
    assert sign_test([3] * 6 + [1], [1] * 7) == pytest.approx(2 / 2**6)
    assert sign_test([1, 2], [1, 2]) == 1


def test_misses_are_listed_by_cause(tmp_path):
    cases = [
        ("pick up the drum", [take("drum")]),
        ("go to the drum", [take("drum")]),
        ("put the drum on the pump", [put("drum", "bay")]),
        ("pick up the zorb", [take("pump")]),
        ("go to the bay", []),
        ("don't go to the bay", []),
    ]
    scored = score(Trial(read_corpus(write_folder(tmp_path, cases))))
    assert {(miss.id, miss.cause) for miss in scored.misses} == {
        ("c1", "first guess: wrong skill"),
        ("c2", "first guess: wrong goal"),
        ("c3", "first guess: nothing fits the words"),
        *((case, "dialog: wrong act without asking") for case in ("c1", "c2", "c4")),
    }
    assert (scored.plans.value, scored.right_acts.value, scored.wrong_acts.value) == (1 / 4, 2 / 4, 3 / 6)
    assert sum(each.cases for each in scored.reliability) == 4


def test_a_toss_up_is_a_miss_at_first_and_right_after_a_question(tmp_path):
    scored = score(Trial(either_crate(tmp_path)))
    assert (scored.plans.value, scored.objects.value, scored.right_acts.value) == (0.5, 0.5, 1)
    assert [miss.cause for miss in scored.misses] == ["first guess: ambiguous, with the gold nearly as likely"]


def test_a_careless_user_causes_wrong_acts_and_the_seed_repeats_them(tmp_path):
    trial, asking = Trial(either_crate(tmp_path, times=10)), {"questions": ["yes_no"], "act_at": 0.8}
    careless = replace(trial, slips=Slips(false_yes=0.5))
    assert score(trial, **asking).wrong_acts.value == 0
    assert 0 < score(careless, **asking).wrong_acts.value < 0.5
    assert score(careless, **asking) == score(careless, **asking)


def test_every_type_of_question_and_coreference_settles_a_toss_up(tmp_path):
    rows = compare_questions(Trial(either_crate(tmp_path))).conditions
    assert len({(row.type, row.coreference, row.metric) for row in rows}) == 4 + 2 * 4 + 2
    assert all(row.plans[0].value == 0.5 for row in rows)
    chosen = [row for row in rows if row.metric in (None, "event_entropy")]
    assert [(row.plans[1].value, row.objects[1].value) for row in chosen] == [(1, 1)] * 5


def test_without_gold_phrases_or_rewordings_their_rows_are_left_out(tmp_path):
    rows = compare_questions(Trial(read_corpus(write_folder(tmp_path, [("go to the crate", [go("red")])])))).conditions
    assert {(row.type, row.coreference) for row in rows} == {("yes_no", None), ("targeted", "automatic")}
    assert not any(estimate for row in rows for estimate in row.objects)


def test_phases_of_users_shorten_the_dialogs_of_others(tmp_path):
    cases = [("pick up the zorb", [take("drum")]), ("go to the bay", [go("bay")])] * 7
    corpus = read_corpus(write_folder(tmp_path, cases))
    rows = {(row.task, row.batch): row for row in run_phases(Trial(corpus), corpus, phases=2).batches}
    assert rows["take", 0].turns.value >= 2 > rows["take", 2].turns.value == 1
    assert rows["take", 2].turns_p < 0.05 < rows["go", 2].turns_p
    assert [(rows["all", batch].trained_on, rows["all", batch].words) for batch in (0, 2)] == [(0, 0), (14, 1)]


def test_the_bundled_cases_end_well():
    scored = score(Trial(bundled_corpus()))
    assert scored.wrong_acts.value == 0
    assert scored.right_acts.value > 0.9


@pytest.mark.parametrize(
    ("experiment", "heading", "pictures"),
    [
        ("score", "plans right at first", ["reliability.png"]),
        ("questions", "Objects right, of 4 cases", ["open.png", "reliability.png", "yes_no.png"]),
        ("learning", "trained on", ["learning.png"]),
    ],
)
def test_the_command_gives_a_table_json_and_plots(tmp_path, capsys, experiment, heading, pictures):
    arguments = "eval", "--experiment", experiment, "--subset", "ambiguous", "--limit", 4
    code, out, _ = run(capsys, *arguments, "--plots", tmp_path)
    assert code == 0
    assert heading in out
    assert sorted(path.name for path in tmp_path.iterdir()) == pictures
    assert json.loads(run(capsys, *arguments, "--json")[1]).keys() & {"cases", "batches"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "has no cases.jsonl"),
        (["--subset", "none"], "has no cases labelled none"),
        (["--test", "x"], "only for --experiment learning"),
        (["--experiment", "learning", "--phases", "99"], "99 phases"),
        (["--experiment", "questions", "--subset", "no-act"], "no case has steps"),
        (["--distance", "-1"], "distance"),
    ],
)
def test_bad_input_exits_with_one_message(capsys, arguments, message):
    code, out, error = run(capsys, "eval", *arguments)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert message in error
