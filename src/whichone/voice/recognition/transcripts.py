"""Turns Whisper's scores into confidences that a dialog may act on."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whichone.dialog.stopping import is_plain_stop
from whichone.language.lexicon import english
from whichone.voice.recognition.rivals import StandIn, denies, differs, stand_ins
from whichone.voice.recognition.vocabulary import SiteWords, is_yes_or_no, words_of
from whichone.voice.recognition.whisper import Candidate, Decoded

_NO_SPEECH = 0.6
_INVENTED, _WELL_HEARD = -1.2, -0.45
"""The mean log probability of a token below which words are taken as invented, and above which they may be sure."""
_COVERED = 0.05
"""The probability that the beam must hold in all. With less, its agreement says little."""
_OF_THE_SITE = 2.0
"""The log odds for each of the site's words and pairs in a text."""
_DISSENT = 0.1
"""The odds that the rivals with another number or site word may have."""
_ANY_RIVAL, _DENIAL = 7.0, 0.02
_STAND_INS: dict[StandIn, float] = {"name": 0.15, "thing": 0.5, "part": 1.0}
"""The odds against the best, by sound alone, that each kind of rival may have."""
_FAINT, _MINOR = 0.03, 0.1
"""The shares below which a transcript is dropped: of doubtful speech, and of sure."""
_DOUBTFUL = 0.45
"""What the confidences of doubtful speech sum to. Under a half, a dialog confirms an order."""
_REPEATED = re.compile(r"^(.+?)(?: \1)+$")
_PAUSES = re.compile(r"[,.!:;](?= |$)")


class Transcript(NamedTuple):
    """What was heard in one utterance."""

    text: str = ""
    """The likeliest words, or none if nobody spoke."""
    alternatives: Sequence[tuple[str, float]] = ()
    """What to give to `dialog.say`. If there is nothing, the dialog should not hear of it."""
    is_sure: bool = False


def weight(candidate: Candidate, vocabulary: SiteWords) -> float:
    """Its log probability, with the odds that a person at the site uses the site's words."""
    return candidate.log_probability + _OF_THE_SITE * vocabulary.fit(candidate.text)


def calibrated(decoded: Decoded, vocabulary: SiteWords, repairs: Sequence[Candidate] = ()) -> Transcript:
    """Speech is sure if its words are likely, and no rival that means something else comes near the best.

    The rivals that disagree with sure speech are dropped, so none can win by fitting the world. Those of doubtful
    speech are kept, since the dialog confirms whichever wins; but not a negation, which would end it unasked.
    """
    beam = _merged([each for each in decoded.candidates if not each.runs_on or is_plain_stop(each.text)])
    if not beam:
        return Transcript()
    chances = {each.text: math.exp(each.log_probability) for each in beam}
    total, fluency = sum(chances.values()), beam[0].log_probability / beam[0].tokens
    stops = [text for text, chance in chances.items() if chance > _FAINT * total and is_plain_stop(text)]
    if beam[0].runs_on or fluency < _INVENTED or decoded.no_speech > _NO_SPEECH:
        return Transcript(stops[0], [(stops[0], _DOUBTFUL)]) if stops else Transcript()
    ranked = sorted((*beam, *repairs), key=lambda each: -weight(each, vocabulary))
    best, most = ranked[0].text, weight(ranked[0], vocabulary)
    odds = {each.text: math.exp(weight(each, vocabulary) - most) for each in ranked}
    by_sound = {each.text: math.exp(each.log_probability - ranked[0].log_probability) for each in ranked}
    is_sure = fluency > _WELL_HEARD and total > _COVERED and _is_unrivalled(best, odds, by_sound, vocabulary)
    least = (_MINOR if is_sure else _FAINT) * sum(odds.values())
    allowed = (text for text in odds if (_agrees(text, best, vocabulary) if is_sure else not denies(text, best)))
    kept = {best: 1.0} | _unpunctuated(best) | {text: odds[text] for text in allowed if odds[text] > least}
    kept |= {text: _FAINT for text in stops if text not in kept}
    scale = (1.0 if is_sure else _DOUBTFUL) / sum(kept.values())
    return Transcript(best, [(text, each * scale) for text, each in kept.items()], is_sure)


def _is_unrivalled(best: str, odds: Mapping[str, float], by_sound: Mapping[str, float], vocabulary: SiteWords) -> bool:
    """The site's words help the best against nonsense, but not against a negation or a thing that is not here."""
    differing = {text for text in odds if differs(text, best, vocabulary)}
    dissent = sum(min(odds[text], by_sound[text]) for text in differing)
    limits = {text: [_STAND_INS[kind] for kind in stand_ins(text, best, vocabulary)] for text in odds}
    return (
        dissent < _DISSENT * sum(odds[text] for text in odds.keys() - differing)
        and max(by_sound.values()) < _ANY_RIVAL
        and sum(each for text, each in by_sound.items() if denies(text, best)) < _DENIAL
        and sum(by_sound[text] / min(found) for text, found in limits.items() if found) < 1
    )


def _agrees(rival: str, best: str, vocabulary: SiteWords) -> bool:
    is_garbled = any(word.isalpha() and not english.is_word(word) for word in {*words_of(rival)} - {*words_of(best)})
    is_same = not differs(rival, best, vocabulary) and vocabulary.words_in(rival) == vocabulary.words_in(best)
    return is_same and not is_garbled


def _unpunctuated(text: str) -> dict[str, float]:
    """Whisper's commas are guesses, so the text is as likely without them. Not so after a yes or a no."""
    return {} if any(map(is_yes_or_no, words_of(text))) else {_PAUSES.sub("", text): 1.0}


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
