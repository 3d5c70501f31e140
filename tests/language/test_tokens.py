import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone.language.text.tokens import Token, tokenize


def words(text):
    return " ".join(token.word for token in tokenize(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Go to the Café, now!", "go to the cafe , now !"),
        ("cafe\u0301s", "cafes"),
        ("wait... no - the other", "wait , no , the other"),
        ("say “hi”", 'say " hi "'),
        ("pick-up and/or drop_off RedBull @ *", "pick up and or drop off redbull"),
        ("dock4 B12 3m #4 90°", "dock 4 b 12 3 m 4 90 degrees"),
        ("Bob’s, there 's, the boxes' lids, bob s cup", "bob 's , there 's , the boxes 's lids , bob 's cup"),
        ("the 'red boxes' in row s", "the red boxes in row s"),
        ("O'Brien's", "obrien 's"),
        ("i'm I 'm i'd you're let's", "i am i am i would you are let us"),
    ],
)
def test_words_and_marks(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("verb", "spellings"),
    [
        ("do", ["don't", "DON’T", "dont", "don t", "do n't", "don 't", "don`t", "do nt", "do'nt"]),
        ("can", ["can't", "cant", "cannot", "ca n't"]),
        ("will", ["won't", "wont", "wo n't"]),
        ("is", ["isn't", "isnt"]),
    ],
)
def test_no_spelling_hides_a_negation(verb, spellings):
    assert {words(spelling) for spelling in spellings} == {f"{verb} not"}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("two hundred forty one", [241]),
        ("a hundred and five", [105]),
        ("twenty-one", [21]),
        ("twenty, one", [20, 1]),
        ("two fourteen", [2, 14]),
        ("between twenty and five", [20, 5]),
        ("one and a half", [1.5]),
        ("1 1/2 m, or 1½", [1.5, 1.5]),
        ("1/2 a metre", [0.5]),
        ("bay 3/7", [3, 7]),
        ("two point five", [2.5]),
        ("1,000 or 2.5 or .5 or 5 thousand", [1000, 2.5, 0.5, 5000]),
        ("1,2,3", [1, 2, 3]),
        ("turn -3 or minus four", [-3, -4]),
        ("B-3 and 3-4", [3, 3, 4]),
        ("ten seconds, oh", [10]),
    ],
)
def test_numbers(text, numbers):
    assert [token.number for token in tokenize(text) if token.number is not None] == numbers


def test_number_tokens_keep_their_place_in_the_text():
    assert list(tokenize("Twenty-First one 007 12th")) == [
        Token("21st", 0, 12, 21, True),
        Token("one", 13, 16, 1),
        Token("7", 17, 20, 7),
        Token("12th", 21, 25, 12, True),
    ]


PIECES = [*"'’nts-.,1/2½²ßİ٣a ", "\ud800", "don", "one", "hundred", "point", "and", "half", "minus", "zero"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_any_text_gives_ordered_tokens_inside_it(text):
    tokens = tokenize(text)
    assert all(token.word and 0 <= token.start < token.end <= len(text) for token in tokens)
    assert all(first.end <= second.start for first, second in pairwise(tokens))
    assert all(math.isfinite(token.number) for token in tokens if token.number is not None)


def test_a_run_of_digits_too_long_for_a_number_stays_a_word():
    assert tokenize("9" * 400) == (Token("9" * 400, 0, 400),)
