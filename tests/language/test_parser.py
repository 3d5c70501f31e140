"""The grammar of descriptions. Verbs and clauses are the reader's."""

from whichone.language.ccg.notation import written
from whichone.language.ccg.parser import Passage
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.text.tokens import tokenize


def passage(text, **site):
    return Passage(text, tokenize(text), Vocabulary(**site), {})


def readings(text, **site):
    return passage(text, **site).readings


def forms(reading):
    return " | ".join(map(written, reading.forms)).replace("\N{GREEK SMALL LETTER IOTA}", "the ").replace("\u2227", "&")


def test_a_description_has_a_logical_form():
    assert forms(readings("the red crate")[0]) == "[the x1. red(x1) & crate(x1)]"


def test_attachment_is_left_open():
    found = {forms(reading) for reading in readings("the cup on the tray near the sink")}
    assert found >= {
        "[the x1. cup(x1) & on(x1, [the x2. tray(x2)]) & near(x1, [the x3. sink(x3)])]",
        "[the x1. cup(x1) & on(x1, [the x2. tray(x2) & near(x2, [the x3. sink(x3)])])]",
    }


def test_a_fragment_is_a_reading():
    assert forms(readings("next to the door")[0]) == "λx. near(x, [the x1. door(x1)])"


def test_sentences_are_parsed_apart():
    sentences = passage("The cup. It is next to Dr. Lee.").sentences()
    assert [sentence.text for sentence in sentences] == ["The cup.", "It is next to Dr. Lee."]


def test_a_label_with_a_word_of_the_grammar_is_one_noun():
    site = {"words": {"top", "drawer"}, "phrases": {"top": {("top", "drawer")}}}
    assert readings("the top drawer", **site)[0].forms[0].words == ("top", "drawer")
    assert readings("the top drawer")[0].forms[0].words == ("drawer",)


def test_a_condition_is_never_dropped():
    for reading in readings("the crate unless it rains"):
        assert "condition" in {caveat.cause for caveat in reading.caveats}


def test_a_negation_is_in_every_reading():
    for reading in readings("the crate that is not on the truck"):
        assert "¬" in forms(reading) or reading.caveats
