import pytest

from whichone.language.ccg.notation import written
from whichone.language.ccg.parser import parse
from whichone.language.lexicon.vocabulary import Vocabulary


def readings(text, **site):
    (clause,) = parse(text, Vocabulary(**site), {}).clauses
    return clause.readings


def forms(reading):
    return " | ".join(map(written, reading.forms)).replace("\N{GREEK SMALL LETTER IOTA}", "the ").replace("\u2227", "&")


def test_a_command_has_a_lambda_form():
    expected = "λe. lift(e) & object(e, [the x1. red(x1) & crate(x1)])"
    assert forms(readings("please lift the red crate")[0]) == expected


def test_attachment_is_left_open():
    found = {forms(reading) for reading in readings("put the cup on the tray")[:2]}
    assert found == {
        "λe. put(e) & object(e, [the x1. cup(x1)]) & on(e, [the x2. tray(x2)])",
        "λe. put(e) & object(e, [the x1. cup(x1) & on(x1, [the x2. tray(x2)])])",
    }


def test_a_particle_may_stand_on_either_side_of_the_object():
    assert forms(readings("throw it away")[0]) == "λe. throw_away(e) & object(e, it)"
    assert forms(readings("throw away the rag")[0]).startswith("λe. throw_away(e)")


def test_a_fragment_is_a_reading():
    assert forms(readings("next to the door")[0]) == "λx. near(x, [the x1. door(x1)])"


def test_clauses_are_parsed_apart():
    clauses = parse("Grab the cup, then go to the sink. Wait.", Vocabulary(), {}).clauses
    assert [clause.readings[0].forms[0].verb for clause in clauses] == ["grab", "go", "wait"]


def test_a_label_with_a_word_of_the_grammar_is_one_noun():
    site = {"words": {"top", "drawer"}, "phrases": {"top": {("top", "drawer")}}}
    assert readings("open the top drawer", **site)[0].forms[0].objects[0].words == ("top", "drawer")
    assert readings("open the top drawer")[0].forms[0].objects[0].words == ("drawer",)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("lift the crate unless it rains", "condition"),
        ("lift the crate tomorrow", "time"),
        ("did you lift it", "question"),
    ],
)
def test_words_that_change_whether_to_act_are_never_dropped(text, kind):
    assert all(kind in {guard.kind for guard in reading.guards} for reading in readings(text))


def test_a_negation_is_in_every_reading():
    for reading in readings("do not lift the crate"):
        assert "¬" in forms(reading) or "negation" in {guard.kind for guard in reading.guards}
