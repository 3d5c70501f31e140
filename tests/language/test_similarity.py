import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone.language.lexicon.concepts import everyday, meaning
from whichone.language.lexicon.similarity import LabelMatcher


def matches(pair):
    phrase, label = pair.split("/")
    return LabelMatcher([label, "wall"]).match(phrase)


def fit(pair):
    return next((match.fit for match in matches(pair) if match.label == pair.split("/")[1]), 0)


@pytest.mark.parametrize(
    ("how", "least", "pairs"),
    [
        ("synonym", 0.9, "couch/sofa, lorry/truck, mobile phone/cellphone, tea spoon/teaspoon, trash can/garbage bin"),
        ("synonym", 0.8, "phial/vial, fiddle/violin, storage room 4/stockroom 4"),
        ("broader", 0.7, "fruit/apple, drink/redbull, vehicle/forklift, footwear/boot, sofa/zorb couch"),
        ("broader", 0.7, "chip/bag of corn chip, metal pan/steel pan, dock/loading zorb dock"),
        ("narrower", 0.4, "paperback/book, kitchen table/table, postman/person, beer can/beer"),
        ("related", 0.4, "mug/cup, pyramid/prism, truck/trailer, closet/cabinet, desk/coffee table"),
        ("typo", 0.8, "stapelr/stapler, kitchn/kitchen, cofee table/coffee table"),
        ("sound", 0.5, "read/red, palette/pallet, frances/francis, malorie/mallory"),
    ],
)
def test_a_phrase_finds_the_label_that_it_means(how, least, pairs):
    for pair in pairs.split(", "):
        best = matches(pair)[0]
        assert (best.label, best.how) == (pair.split("/")[1], how), pair
        assert best.fit >= least, pair


@pytest.mark.parametrize(
    "pair",
    [
        *("guitar/table", "ladder/pallet", "fork/knife", "left/right", "chair/table", "cart/crate", "table/cable"),
        *("top drawer/bottom drawer", "coffee table/end table", "computer/coffee machine", "jane/john"),
        *("metal bowl/plastic bowl", "container/forklift", "device/pill"),
    ],
)
def test_distinct_things_hardly_match(pair):
    assert fit(pair) < 0.15


@pytest.mark.parametrize(
    "pair", ["12/13", "4/for", "dock 4/dock 5", "dock 4/dock", "b12/b13", "ward a/ward b", "b 12/d 12"]
)
def test_a_number_or_letter_is_never_bent_into_another(pair):
    assert fit(pair) == 0


PHRASES = st.text(max_size=12) | st.lists(
    st.sampled_from(["cup", "mug", "of", "with", "box", "can", "4", "a", "", "zorb", "\ud800"]), max_size=4
).map(" ".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PHRASES, st.lists(PHRASES, max_size=6))
def test_matches_are_other_labels_best_first_whatever_their_order(phrase, labels):
    found = LabelMatcher([*labels, phrase]).match(phrase)
    assert found == LabelMatcher(reversed(labels)).match(phrase)
    assert all(match.label in labels and match.label != phrase and 0.03 <= match.fit <= 1 for match in found)
    assert [match.fit for match in found] == sorted((match.fit for match in found), reverse=True)


@pytest.mark.parametrize("part", ["noun", "verb"])
def test_no_everyday_word_is_a_kind_of_itself(part):
    words = everyday(part)
    for word, kinds in words.kinds.items():
        assert all(words.groups[word][0] not in meaning(kind, part).concepts for kind in kinds), word
