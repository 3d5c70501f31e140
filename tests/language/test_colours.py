import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone.language.lexicon.colours import COLOUR_PHRASES, colour_name, name_of, named_fit, rgb_fit

NAMES = sorted({colour_name(" ".join(phrase)) for phrase in COLOUR_PHRASES})
DULL = {"white": "b0a8a0", "black": "383430", "blue": "505868", "red": "7a4840", "brown": "705840", "green": "586848"}
PURE = {"white": "ffffff", "black": "000000", "blue": "0000ff", "red": "ff0000", "yellow": "ffff00", "grey": "808080"}


def rgb(code):
    return np.array(list(bytes.fromhex(code))) / 255


def test_forms_share_a_canonical_name():
    phrases = ["gray", "Pale-Gray", "navy blue", "cream coloured", "bright red", "table"]
    assert [colour_name(phrase) for phrase in phrases] == ["grey", "light grey", "navy", "cream", "red", None]
    assert all(colour_name(name) == name for name in NAMES)


@pytest.mark.parametrize(
    ("least", "most", "pairs"),
    [
        (1, 1, "gray/grey, plaid/plaid"),
        (0.7, 1, "pink/magenta, purple/magenta, sky blue/cyan, light grey/white, dark blue/blue, dark/navy"),
        (0.3, 0.6, "blue/cyan"),
        (0, 0.05, "red/blue, light blue/dark blue, dark/white, light blue/navy, red/plaid"),
    ],
)
def test_one_name_for_another(least, most, pairs):
    for pair in pairs.split(", "):
        assert least <= named_fit(*pair.split("/")) <= most, pair


@pytest.mark.parametrize("samples", [DULL, PURE])
def test_a_name_picks_its_colour_from_among_rivals(samples):
    measured = np.array([rgb(code) for code in samples.values()])
    for place, name in enumerate(samples):
        assert rgb_fit(name, measured).argmax() == place
        assert name_of(measured[place]) == name


def test_the_darker_of_two_greys_is_the_better_black():
    greys = np.linspace(0.2, 0.7, 10)[:, None].repeat(3, axis=1)
    assert (np.diff(rgb_fit("black", greys)) < 0).all()
    assert (np.diff(rgb_fit("white", greys)) > 0).all()


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(NAMES), st.sampled_from(NAMES), st.tuples(*[st.floats(0.1, 1)] * 3))
def test_fits_are_bounded_and_smooth(said, actual, colour):
    here, nearby = rgb_fit(said, np.array([colour, np.add(colour, [1e-4, 0, -1e-4])]))
    assert here <= 0
    assert nearby == pytest.approx(here, abs=0.05)
    assert 0 <= named_fit(said, actual) <= 1
