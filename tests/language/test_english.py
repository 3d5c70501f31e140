import pytest

from whichone.language.lexicon import english
from whichone.language.text.spelling import corrections, number_sounded

GRAMMAR = ("bottom", "closest", "bring", "put", "up", "in front", "left", "right", "the", "2nd")


@pytest.mark.parametrize(
    "pair",
    ["box/boxes", "shelf/shelves", "glass/glasses", "person/people", "zorb/zorbs", "shoe/shoes", "battery/batteries"],
)
def test_singular_and_plural_undo_each_other(pair):
    one, many = pair.split("/")
    assert (english.singular(many), english.singular(one), english.plural(one)) == (one, one, many)


@pytest.mark.parametrize("word", ["this", "has", "scissors", "gas", "james", "frances", "towards", "red", ""])
def test_a_word_that_is_no_plural_is_left_alone(word):
    assert english.singular(word) == word


def test_a_phrase_is_made_plural_at_its_head():
    assert english.plural("bag of rice") == "bags of rice"
    assert english.plural("bread knife") == "bread knives"


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("bring", ("bring", "base")),
        ("carries", ("carry", "s")),
        ("putting", ("put", "ing")),
        ("found", ("find", "past")),
        ("taped", ("tape", "past")),
        ("tapped", ("tap", "past")),
        ("lay", ("lay", "base")),
        ("kitchen", None),
    ],
)
def test_verb_forms(word, expected):
    assert english.verb_base(word) == expected


@pytest.mark.parametrize(
    ("word", "part"), [("boxes", "noun"), ("brought", "verb"), ("bigger", "adj"), ("slowly", "adv")]
)
def test_the_commonest_part_of_speech(word, part):
    shares = english.parts_of_speech(word)
    assert max(shares, key=shares.get) == part
    assert sum(shares.values()) == pytest.approx(1)


def test_names_and_misspellings_are_not_words():
    assert all(map(english.is_word, ["the", "shelves", "whiteboard", "smartphones"]))
    assert not any(map(english.is_word, ["robert", "kitchn", ""]))
    assert english.parts_of_speech("kitchn") == {}


@pytest.mark.parametrize(
    ("judge", "likely", "unlikely"),
    [
        (english.is_physical, ["table", "kitchen", "nurses", "blue pallet"], ["idea", "moment", "favor", "the"]),
        (english.is_person, ["guy", "people", "postman"], ["printer", "table", "zorb"]),
        (english.is_container, ["boxes", "tote", "drawer"], ["table", "ladder", "zorb"]),
    ],
)
def test_sorts_of_thing(judge, likely, unlikely):
    assert min(map(judge, likely)) > 0.7
    assert max(map(judge, unlikely)) < 0.3


@pytest.mark.parametrize("pair", ["botton/bottom", "closet/closest", "brig/bring", "teh/the", "infront/in front"])
def test_a_slip_is_corrected(pair):
    typed, meant = pair.split("/")
    assert corrections(typed, GRAMMAR)[0][0] == meant
    assert corrections(typed, frozenset(GRAMMAR)) == corrections(typed, GRAMMAR)


def test_a_common_word_is_hardly_a_slip_and_a_number_never():
    assert dict(corrections("lift", GRAMMAR)).get("left", 0) < 0.1 < dict(corrections("lefr", GRAMMAR))["left"]
    assert corrections("22nd", GRAMMAR) == corrections("left", GRAMMAR) == []


def test_words_that_sound_like_numbers():
    assert [number_sounded(word) for word in ("for", "too", "ate", "won", "box")] == [4, 2, 8, 1, None]
