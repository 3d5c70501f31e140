"""A seeded share of the fuzzing of the parser. The grounding tests run a share of the fuzzing of dialogs."""

from benchmarks.fuzz_speech import fuzz


def test_random_speech_never_breaks_the_parser():
    assert list(fuzz(3000, seed=7, through="parser")) == []
