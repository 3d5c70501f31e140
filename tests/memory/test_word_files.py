import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.memory.support import beliefs, tag

from whichone.errors import StoreError
from whichone.learning.memory import Memory, Observation

OBSERVATIONS = [
    tag("skid", meaning="a pallet"),
    tag("skid", "drum", weight=-1),
    Observation("the director's office", "entity", "007", source="definition"),
    Observation("lug", "skill", "put", "lug {object} to {destination}", 0.3, "confirmation"),
]
SKID = "{site: yard, phrase: skid, kind: tag, value: pallet}"


def file_of(tmp_path, text):
    (tmp_path / "words.yaml").write_text(text, encoding="utf-8")
    return tmp_path / "words.yaml"


def test_import_restores_an_export_and_changes_nothing_the_second_time(memory, tmp_path):
    source, reordered = Memory(None), Memory(None)
    source.record("yard", OBSERVATIONS)
    reordered.record("yard", OBSERVATIONS[::-1])
    assert source.as_yaml() == reordered.as_yaml()
    for _ in range(2):
        assert not memory.import_words(file_of(tmp_path, source.as_yaml())).reason
        assert memory.entries() == source.entries()


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(max_size=8) | st.sampled_from(["no", "1e+3", "1.10", "null", "<<", "{x}"]), st.text(max_size=12))
def test_any_text_survives_the_file(tmp_path_factory, text, phrase):
    source, copy = Memory(None), Memory(None)
    source.record(text, [tag("skid", text, meaning=text), tag(phrase)])
    copy.import_words(file_of(tmp_path_factory.getbasetemp(), source.as_yaml()))
    assert copy.entries() == source.entries()


def test_a_short_line_is_a_definition_and_can_move_to_another_site(tmp_path):
    memory = Memory(None)
    memory.record("depot", [tag("skid", "drum"), tag("tote")])
    memory.import_words(file_of(tmp_path, f"version: 1\nwords: [{SKID}]"), site="depot")
    assert beliefs(memory, "skid", "depot") == {"pallet": 0.999}
    assert [(entry.site, entry.phrase) for entry in memory.entries()] == [("depot", "skid"), ("depot", "tote")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{site: yard, phrase: no, kind: tag, value: drum}", r"words\[1\]: 'no' cannot be learned"),
        ("{site: yard, phrase: 5, kind: tag, value: drum}", r"words\[1\]: '5' cannot be learned"),
        ("{site: yard, phrase: tote, kind: noun, value: drum}", r"words\[1\].kind"),
        ("{site: yard, phrase: tote, kind: entity, value: 1.10}", r"words\[1\].value"),
        ("{site: yard, phrase: tote, kind: tag, valeu: drum}", "did you mean 'value'"),
        ("{site: yard, phrase: tote, kind: tag, value: drum, support: .nan}", r"words\[1\].support"),
        (SKID, "comes twice"),
        ("{site: yard", "line"),
    ],
)
def test_one_bad_line_refuses_the_whole_file(tmp_path, line, message):
    memory = Memory(None)
    with pytest.raises(StoreError, match=f"words.yaml: .*{message}"):
        memory.import_words(file_of(tmp_path, f"version: 1\nwords:\n- {SKID}\n- {line}\n"))
    assert memory.entries() == []


def test_a_newer_file_is_refused(tmp_path):
    with pytest.raises(StoreError, match="only version 1"):
        Memory(None).import_words(file_of(tmp_path, "version: 2\nlexicon: []"))
