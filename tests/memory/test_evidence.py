import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.memory.support import beliefs, dialog, python, tag

from whichone.learning.memory import BARE_YES, Memory, Observation, learnable, limits


def after(*observations):
    memory = Memory(None)
    for observation in observations:
        memory.record("yard", [observation])
    return beliefs(memory, "skid")


def test_belief_grows_with_evidence():
    assert after(tag("skid", weight=BARE_YES, source="confirmation"))["pallet"] == pytest.approx(0.5, abs=0.01)
    assert after(tag("skid"))["pallet"] == pytest.approx(0.85, abs=0.01)
    assert after(tag("skid"), tag("skid"))["pallet"] >= 0.99
    assert after(tag("skid", source="definition"))["pallet"] >= 0.99


def test_senses_share_the_belief_likeliest_first():
    shared = after(*[tag("skid")] * 2, *[tag("skid", "sled")] * 3)
    assert list(shared) == ["sled", "pallet"]
    assert 0.2 < shared["pallet"] < shared["sled"] < 0.8


@pytest.mark.parametrize("careless", [tag("skid", "drum"), tag("skid", weight=-1)])
@pytest.mark.parametrize("support", [[tag("skid")] * 10, [tag("skid", source="definition")]])
def test_one_careless_dialog_does_not_overturn_a_supported_word(support, careless):
    assert after(*support, careless)["pallet"] > 0.97


def test_evidence_against_cancels_evidence_for():
    assert after(tag("skid"), tag("skid", weight=-1)) == {}


@pytest.mark.parametrize("source", ["definition", "correction"])
def test_saying_it_outright_replaces_what_was_there(source):
    assert after(*[tag("skid")] * 50, tag("skid", "drum", source=source)) == {"drum": 0.999}


def test_a_denial_holds_against_a_dialog_but_not_against_a_definition():
    denied = [*[tag("skid")] * 50, tag("skid", weight=-1, source="correction")]
    assert after(*denied, tag("skid")) == {}
    assert after(*denied, tag("skid", source="definition")) == {"pallet": 0.999}


def test_wordings_of_one_skill_support_each_other_and_swapped_roles_compete():
    memory = Memory(None)
    frames = {"lug": "lug {object}", "haul": "haul {destination} to {object}"}
    for verb, frame in frames.items():
        memory.record("yard", [Observation(verb, "skill", "put", verb + " {object} to {destination}")])
        memory.record("yard", [Observation(verb, "skill", "put", frame)])
    assert [sense.belief >= 0.99 for sense in memory.senses("yard")["lug"]] == [True, True]
    assert [sense.belief < 0.5 for sense in memory.senses("yard")["haul"]] == [True, True]
    memory.record("yard", [Observation("lug", "skill", "put", weight=-1, source="correction")])
    assert memory.senses("yard")["haul"][0].kind == "skill"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from([-1, 0.3, 1, 2])), max_size=12), st.randoms())
def test_beliefs_sum_to_at_most_one_and_ignore_the_order_of_dialogs(evidence, random):
    observations = [tag("skid", value, weight=weight) for value, weight in evidence]
    first = after(*observations)
    random.shuffle(observations)
    assert after(*observations) == first
    assert sum(first.values()) <= 1.002


@pytest.mark.parametrize(
    "phrase",
    [
        *("stop", "STOP!", "\uff53top", "please stop", "stop it", "no", "No, no", "yes", "cancel that", "never mind"),
        *("not", "don't", "5", "five", "twenty one", "2.5", "second", "no 5", "the", "", "?!", "a\0b", "\ud800"),
        *("one very long winded name indeed", "x" * 10_000, "bay 0.00001"),
    ],
    ids=lambda phrase: ascii(phrase[:20]),
)
def test_reserved_and_malformed_phrases_are_refused_and_the_rest_is_kept(phrase):
    memory = Memory(None)
    saved = memory.record("yard", [tag(phrase, source="definition"), tag("skid")], dialog())
    assert not learnable(phrase)
    assert len(saved.refused) == 1
    assert list(memory.senses("yard")) == ["skid"]
    assert len(list(memory.dialogs())) == 1


@pytest.mark.parametrize("phrase", ["slot 5", "bus stop", "hold", "can", "Will", "the director's office", "b12"])
def test_names_that_only_contain_such_words_are_learned(phrase):
    assert len(Memory(None).record("yard", [tag(phrase)]).entries) == 1


@pytest.mark.parametrize("fault", [{"weight": float("nan")}, {"weight": 0}, {"source": "rumour"}, {"value": ""}])
def test_malformed_observations_are_refused(fault):
    saved = Memory(None).record("yard", [tag("skid", **fault)])
    assert (saved.entries, len(saved.refused)) == ((), 1)


def test_words_belong_to_their_site_and_can_be_forgotten(memory):
    observations = [tag("Skid", meaning="a pallet"), Observation("skid", "entity", "e1")]
    assert not memory.record("yard", observations).reason
    memory.record("office", [tag("skid", "tray")])
    assert list(beliefs(memory, "skid", "office")) == ["tray"]
    assert memory.senses("elsewhere") == {}
    assert [entry.value for entry in memory.forget("yard", "SKID", kind="entity").entries] == ["e1"]
    [entry] = memory.entries("yard")
    assert (entry.meaning, entry.support, entry.sources, entry.belief) == ("a pallet", 1, {"dialog": 1}, 0.851)
    assert not memory.forget("yard", "skid").reason
    assert [entry.site for entry in memory.entries()] == ["office"]


def test_tables_are_snapshots_and_the_version_follows_the_senses(memory):
    memory.record("yard", [tag("skid")])
    table, version = memory.senses("yard"), memory.version
    memory.record("yard", [], dialog())
    assert memory.senses("yard") is table
    assert memory.version == version
    memory.record("yard", [Observation("lug", "skill", "put", "lug {object}")])
    assert list(table) == ["skid"] and "lug" in memory.senses("yard")
    assert memory.version > version


def test_threads_read_while_others_write(memory):
    def work(thread):
        for turn in range(10):
            memory.record("yard", [tag("skid"), tag(f"bay {thread} row {turn}")])
            assert all(senses[0].value == "pallet" for senses in memory.senses("yard").values())

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(work, range(6)))
    finally:
        sys.setswitchinterval(interval)
    assert sum(entry.support for entry in memory.entries()) == 120


def test_phrases_and_senses_are_bounded(monkeypatch):
    monkeypatch.setattr(limits, "PHRASES", 2)
    memory = Memory(None)
    assert "full" in memory.record("yard", [tag("skid"), tag("tote"), tag("bin")]).refused[0]
    assert not memory.record("yard", [tag("skid"), *(tag("skid", f"tag {n}") for n in range(20))]).refused
    assert len(beliefs(memory, "skid")) == limits.SENSES
    assert next(iter(beliefs(memory, "skid"))) == "pallet"


def test_a_memory_in_the_process_never_imports_sqlalchemy():
    script = """
import sys
from whichone.learning.memory import *
Memory(None).record("yard", [Observation("skid", "tag", "pallet")])
print({"sqlalchemy", "alembic"} & set(sys.modules))
"""
    assert python(script).communicate()[0] == "set()\n"
