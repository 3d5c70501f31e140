"""The words of an answer or a follow-up that change what its arguments mean, though no role takes them."""

from collections.abc import Iterator
from itertools import pairwise

from whichone.grounding.actions.amounts import recastings
from whichone.grounding.actions.filling import caveat_of
from whichone.grounding.actions.frames import Frame
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.reader.signatures import fixed_words
from whichone.meaning.interpretation import Caveat, Phrase, Use


def unheeded(use: Use, frame: Frame) -> list[Caveat]:
    """A caveat for each. Words that are taken whole, for no role in particular, have none."""
    if not all(each.role for each in use.arguments):
        return []
    own = {word for line in frame.skill.says for word in fixed_words(line)}
    phrases = (*recastings(use, frame, own, builds_on=True), *_gainsaying(use, frame, own))
    return [caveat_of("unused", each) for each in phrases]


def _gainsaying(use: Use, frame: Frame, own: set[str]) -> Iterator[Phrase]:
    """Words left over that go against those which are used: "the small one won't fit", "not ten minutes"; and "bring
    that one back", which is not to where the last thing went."""
    starts = [each.phrase.span[0] for each in use.arguments]
    marked = {each.phrase.span[0] for each in use.remarks}
    has_goal = any(frame.by_name[each.role].function == "goal" for each in use.arguments)
    for phrase in use.rest if starts else ():
        is_after, is_before = phrase.span[0] > starts[0], phrase.span[1] + 1 in starts
        denied = [after for word, after in pairwise((*phrase.words, "")) if word == "not"]
        is_denied = any(not is_a(each, "harmless denials") for each in denied) and phrase.span[1] + 1 not in marked
        is_returned = frame.motion == "carry" and not has_goal and phrase.words[0] in classes()["returning"] - own
        has_amount = any(word.isdigit() for word in phrase.words) and phrase.words[0] in ("at", "with", "for")
        if (is_after and (is_denied or is_returned or has_amount)) or (
            is_before and is_denied and phrase.words[-1] == "not"
        ):
            yield phrase
