"""Has Whisper score the repairs of what it heard, which its beam is too narrow to find."""

from collections.abc import Mapping

from whichone.voice.recognition.repairs import Repair, SoundAlikes
from whichone.voice.recognition.transcripts import weight
from whichone.voice.recognition.vocabulary import words_of
from whichone.voice.recognition.whisper import Candidate, Decoded, EncodedSpeech, Whisper

_MOST_TRIED = 8
_LONGEST_SECONDS = 10
"""A repair's cost grows with the speech. Over this length, fewer are tried."""


def repaired(whisper: Whisper, speech: EncodedSpeech, decoded: Decoded, alikes: SoundAlikes) -> list[Candidate]:
    """The best text with each repair, and with all the good ones. None is in the beam."""
    vocabulary = alikes.vocabulary
    whole = [each for each in decoded.candidates if not each.runs_on and words_of(each.text)]
    best = max(whole, key=lambda each: weight(each, vocabulary), default=None)
    most = int(_MOST_TRIED * min(_LONGEST_SECONDS / speech.seconds, 1))
    if not (best and (repairs := alikes.repairs(best.text)[:most])):
        return []
    phrases = (each.phrase for each in repairs if not each.phrase.isdigit())
    hints = list(dict.fromkeys((*phrases, *sorted(vocabulary.words_in(best.text)))))
    own, *others = whisper.likelihoods(speech, [best.text, *(each.of(best.text) for each in repairs)], hints)
    changes = {repair: other - own for repair, other in zip(repairs, others, strict=True)}
    singly = {repair: _mended(best, {repair: change}) for repair, change in changes.items()}
    good: dict[Repair, float] = {}
    for each in sorted(repairs, key=lambda each: -weight(singly[each], vocabulary)):
        is_apart = all(each.end <= other.start or other.end <= each.start for other in good)
        if is_apart and weight(singly[each], vocabulary) > weight(best, vocabulary):
            good[each] = changes[each]
    known = [words_of(each.text) for each in whole]
    return [each for each in dict.fromkeys((*singly.values(), _mended(best, good))) if words_of(each.text) not in known]


def _mended(heard: Candidate, changes: Mapping[Repair, float]) -> Candidate:
    """The repairs were in the prompt that scored them, so they may not make it likelier than what was heard."""
    text = heard.text
    for each in sorted(changes, reverse=True):
        text = each.of(text)
    return heard._replace(text=text, log_probability=heard.log_probability + min(sum(changes.values()), 0.0))
