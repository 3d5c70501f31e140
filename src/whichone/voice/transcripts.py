"""Turns Whisper's scores into confidences that a dialog may act on."""

import math
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from whichone.dialog.stopping import is_plain_stop
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.tokens import tokenize
from whichone.voice.whisper import Candidate, Decoded

_NO_SPEECH = 0.6
_INVENTED, _WELL_HEARD = -1.2, -0.33
"""The mean log probability of a token below which words are taken as invented, and above which they may be sure."""
_COVERED = 0.2
"""The probability that the beam must hold in all. With less, its agreement says little."""
_DISSENT, _BLUR = 0.07, 0.5
"""The shares of the beam that may have another number, negation or site word; and that may merely lack a site word."""
_FAINT = 0.03
"""The share below which a transcript is dropped."""
_DOUBTFUL = 0.45
"""What the confidences of doubtful speech sum to. Under a half, a dialog confirms an order."""
_REPEATED = re.compile(r"^(.+?)(?: \1)+$")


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
    speech are kept, since the dialog confirms whichever wins; but not a negation, which would end it unasked.
    """
    merged = _merged([each for each in decoded.candidates if not each.runs_on or is_plain_stop(each.text)])
    if not merged:
        return Transcript()
    best, total = merged[0], sum(math.exp(each.log_probability) for each in merged)
    shares = {each.text: math.exp(each.log_probability) / total for each in merged}
    fluency = best.log_probability / best.tokens
    if best.runs_on or fluency < _INVENTED or decoded.no_speech > _NO_SPEECH:
        stop = next((text for text, share in shares.items() if share > _FAINT and is_plain_stop(text)), "")
        return Transcript(stop, [(stop, _DOUBTFUL)]) if stop else Transcript()
    points = {text: _point(text, site_words) for text in shares}
    exact, named = points[best.text]
    agreeing = [text for text, point in points.items() if point[0] == exact and point[1] <= named]
    same = [text for text in agreeing if points[text][1] == named]
    agreement, clarity = (sum(shares[text] for text in texts) for texts in (agreeing, same))
    is_sure = fluency > _WELL_HEARD and total > _COVERED and agreement > 1 - _DISSENT and clarity > 1 - _BLUR
    allowed = same if is_sure else [text for text in shares if points[text][0].count("not") <= exact.count("not")]
    kept = {
        text: share for text, share in shares.items() if share > _FAINT and (text in allowed or is_plain_stop(text))
    }
    scale = (1.0 if is_sure else _DOUBTFUL) / sum(kept.values())
    return Transcript(best.text, [(text, share * scale) for text, share in kept.items()], is_sure)


def words_of(text: str) -> list[str]:
    """In lower case, with numbers in digits and no punctuation."""
    return [token.word for token in tokenize(text) if token.word[-1].isalnum()]


def _merged(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Those with the same words become one, written as the likeliest. Best first.

    Whisper is apt to write a short utterance twice, which counts as once.
    """
    groups: dict[str, list[Candidate]] = {}
    for each in sorted(candidates, key=lambda each: -each.log_probability):
        groups.setdefault(_REPEATED.sub(r"\1", " ".join(words_of(each.text))), []).append(each)
    merged = [
        min(group, key=lambda each: len(words_of(each.text)))._replace(
            log_probability=math.log(sum(math.exp(max(each.log_probability, -700)) for each in group))
        )
        for words, group in groups.items()
        if words
    ]
    return sorted(merged, key=lambda each: -each.log_probability)


def _point(text: str, site_words: Collection[str]) -> tuple[list[str], set[str]]:
    """The words that cannot be misheard without harm: its numbers, yeses and noes in order, and its site words."""
    words = ["1" if word == "one" else word for word in words_of(text)]
    exact = [word for word in words if word[-1].isdigit() or is_a(word, "yes") or is_a(word, "no")]
    return exact, {
        english.singular(word) for word in words if word in site_words and not english.is_function_word(word)
    }
