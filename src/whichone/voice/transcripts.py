"""Turns Whisper's scores into confidences that a dialog may act on."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from whichone.dialog.stopping import is_plain_stop
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.tokens import tokenize
from whichone.voice.whisper import Candidate, Decoded

_NO_SPEECH = 0.6
_INVENTED, _WELL_HEARD = -1.2, -0.6
"""The mean log probability of a token below which words are taken as invented, and above which they may be sure."""
_DISSENT = 0.1
"""The share of the beam that may differ from the best transcript in what matters."""
_FAINT = 0.03
"""The share below which a transcript is dropped."""
_DOUBTFUL = 0.45
"""What the confidences of doubtful speech sum to. Under a half, a dialog confirms an order."""


class Transcript(NamedTuple):
    """What was heard in one utterance."""

    text: str = ""
    """The likeliest words, or none if nobody spoke."""
    alternatives: Sequence[tuple[str, float]] = ()
    """What to give to `dialog.say`. If there is nothing, the dialog should not hear of it."""
    is_sure: bool = False


def calibrated(decoded: Decoded, site_words: Collection[str]) -> Transcript:
    """Speech is sure if its words are likely, and the beam agrees on its numbers, its site words and its negations.

    The rivals that disagree with sure speech are dropped, so none can win by fitting the world. Those of doubtful
    speech are kept, since the dialog confirms whichever wins.
    """
    merged = _merged(decoded.candidates)
    if not merged or decoded.no_speech > _NO_SPEECH:
        return Transcript()
    best, total = merged[0], sum(math.exp(each.log_probability) for each in merged)
    fluency = best.log_probability / best.tokens
    if fluency < _INVENTED and not is_plain_stop(best.text):
        return Transcript()
    shares = {each.text: math.exp(each.log_probability) / total for each in merged}
    point = _point(best.text, site_words)
    agreeing = {text: share for text, share in shares.items() if _point(text, site_words) == point}
    is_sure = fluency > _WELL_HEARD and sum(agreeing.values()) > 1 - _DISSENT
    kept = {
        t: share for t, share in shares.items() if share > _FAINT and (not is_sure or t in agreeing or is_plain_stop(t))
    }
    scale = (1.0 if is_sure else _DOUBTFUL) / sum(kept.values())
    return Transcript(best.text, [(text, share * scale) for text, share in kept.items()], is_sure)


def words_of(text: str) -> list[str]:
    """In lower case, with numbers in digits and no punctuation."""
    return [token.word for token in tokenize(text) if token.word[-1].isalnum()]


def _merged(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Those with the same words become one, which is written as the likeliest of them. Best first."""
    groups: dict[str, list[Candidate]] = {}
    for each in sorted(candidates, key=lambda each: -each.log_probability):
        groups.setdefault(" ".join(words_of(each.text)), []).append(each)
    merged = [
        group[0]._replace(log_probability=math.log(sum(math.exp(max(each.log_probability, -700)) for each in group)))
        for words, group in groups.items()
        if words
    ]
    return sorted(merged, key=lambda each: -each.log_probability)


def _point(text: str, site_words: Collection[str]) -> list[str]:
    """The words that cannot be misheard without harm."""
    return [
        word
        for word in ("1" if word == "one" else word for word in words_of(text))
        if word[-1].isdigit()
        or word == "not"
        or is_a(word, "yes")
        or is_a(word, "no")
        or (word in site_words and not english.is_function_word(word))
    ]
