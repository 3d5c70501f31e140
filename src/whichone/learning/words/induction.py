"""Lexical induction (Thomason et al. 2015): from a finished dialog to evidence for the senses of its words.

Entries are proposed from the settled plan for each poorly explained stretch of the command and of the answers, and
those are kept with which that wording grounds to the plan.
"""

from collections.abc import Iterator

from whichone.grounding.inference.model import Model
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.quantities import units_named
from whichone.language.text.times import timing_in
from whichone.learning.memory import FinishedDialog, Memory, Observation, learnable
from whichone.learning.words.episodes import Episode, is_explaining
from whichone.learning.words.nouns import NounInduction
from whichone.learning.words.verbs import VerbInduction
from whichone.world import Skills


def induce(dialog: FinishedDialog, memory: Memory, site: str, skills: Skills, model: Model) -> list[Observation]:
    """What a dialog shows about its words, for and against. Only one with an answer and an act shows anything."""
    if dialog.outcome != "act" or not dialog.exchanges:
        return []
    strongest: dict[tuple[str, str, str], Observation] = {}
    for seen in _observations(Episode(dialog, memory, site, skills, model)):
        key = seen.phrase, seen.kind, seen.value
        if _may_be_induced(seen.phrase) and (key not in strongest or seen.weight > strongest[key].weight):
            strongest[key] = seen
    return list(strongest.values())


def _may_be_induced(phrase: str) -> bool:
    """Words of grammar, of time and of haste are about no thing, whatever they stood beside."""
    kinds = "no nicknames", "urgent values", "endearments", "auxiliaries"
    is_empty = all(
        len(w) > 1 and (english.is_function_word(w) or any(is_a(w, k) for k in kinds)) for w in phrase.split()
    )
    return (
        learnable(phrase)
        and not (is_empty or units_named(phrase))
        and (phrase[-1].isdigit() or timing_in(phrase) is None)
    )


def _observations(episode: Episode) -> Iterator[Observation]:
    nouns, verbs = NounInduction(episode), VerbInduction(episode)
    for wording in episode.wordings:
        said = wording.verbs
        for verb in said if not is_explaining(wording.text) else ():
            yield from verbs.observations(wording, verb)
        yield from nouns.observations(wording, said)
