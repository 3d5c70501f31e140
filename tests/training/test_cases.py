import pytest
from tests.training.support import go, put, scene, take, write_folder

from whichone import Error
from whichone.learning.training import read_corpus


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (("x", [take("nobody")]), r"line 2: steps\[0\].thing: scene 'site' has no entity 'nobody'"),
        (("x", [take(3)]), r"line 2: steps\[0\].thing: should be a value for object, not 3"),
        (("x", [take([])]), r"line 2: steps\[0\].thing: should be a value"),
        (("x", [put("red", {"position": [1]})]), r"line 2: steps\[0\].goal: position"),
        (("x", [put("red", {})]), "needs a position or landmarks"),
        (("x", "take"), "line 2: steps: should be a list"),
        (("x", [], {"scene": "sit"}), "line 2: scene: 'sit' is not in scenes.jsonl; did you mean 'site'"),
        (("x", [], {"id": "c0"}), "line 2: id: an earlier case is called 'c0' too"),
        (("x", [], {"phrases": [{"span": [0, 9], "entity": "red"}]}), r"line 2: phrases\[0\].span"),
        (("x" * 3000, []), "line 2: text"),
    ],
)
def test_a_bad_case_is_named_by_file_line_and_cause(tmp_path, case, message):
    write_folder(tmp_path, [("go to the bay", [go("bay")]), case])
    with pytest.raises(Error, match=message) as error:
        read_corpus(tmp_path)
    assert "cases.jsonl" in str(error.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"{", "line 1: should be one JSON"),
        (b"[" * 10**5, "line 1"),
        (b"\xff\xfe", "save it as UTF-8"),
        (b"", "no cases"),
    ],
    ids=["cut", "nested", "utf-16", "empty"],
)
def test_a_file_that_is_not_json_lines_is_refused(tmp_path, content, message):
    (write_folder(tmp_path, []) / "cases.jsonl").write_bytes(content)
    with pytest.raises(Error, match=message):
        read_corpus(tmp_path)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = write_folder(tmp_path, [("go to the bay", [go("bay")]), ("hello", [])]) / "cases.jsonl"
    plain = read_corpus(tmp_path).cases
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_corpus(tmp_path).cases == plain


def test_a_case_beyond_the_skills_is_set_aside_with_its_reason(tmp_path):
    corpus = read_corpus(write_folder(tmp_path, [("sing", [{"action": "sing"}]), ("go to the bay", [go("bay")])]))
    assert [case.id for case in corpus.cases] == ["c1"]
    assert "line 1: steps[0].action" in corpus.set_aside[0]


def test_the_folder_above_the_splits_points_to_them_and_lends_its_skills(tmp_path):
    split = write_folder(tmp_path / "dev", [("go to the bay", [go("bay")])])
    (split / "skills.yaml").rename(tmp_path / "skills.yaml")
    assert "take" in read_corpus(split).skills
    with pytest.raises(Error, match=r"choose from .*dev"):
        read_corpus(tmp_path)


def test_labels_select_cases_and_scenes_of_one_site_share_its_id(tmp_path):
    cases = [("a", [], {"subset": ["x"], "scene": "site@2"}), ("b", [])]
    corpus = read_corpus(write_folder(tmp_path, cases, [scene(), scene("site@2")]), labels=["x"])
    assert [case.text for case in corpus.cases] == ["a"]
    assert corpus.worlds["site@2"].id == "site"
