"""Lexical induction (Thomason et al. 2015): from a finished dialog to evidence for the senses of its words.

Entries are proposed from the settled plan for each poorly explained stretch of the command and of the answers, and
those are kept with which that wording grounds to the plan.
"""

from collections.abc import Callable, Iterator

from whichone.language.senses import Senses
from whichone.learning.episodes import Episode
from whichone.learning.memory import FinishedDialog, Observation, Word, learnable
from whichone.learning.nouns import NounInduction
from whichone.learning.stretches import (
    verbs_of,
)
from whichone.learning.trials import GrounderOf
from whichone.learning.verbs import VerbInduction


def induce(
    dialog: FinishedDialog, senses: Senses, grounder_of: GrounderOf, word_of: Callable[[str], Word]
) -> list[Observation]:
    """What a dialog shows about its words, for and against. Only one that ended in an act shows anything."""
    if dialog.outcome != "act":
        return []
    strongest: dict[tuple[str, str, str], Observation] = {}
    for seen in _observations(Episode(dialog, senses, grounder_of, word_of)):
        key = seen.phrase, seen.kind, seen.value
        if learnable(seen.phrase) and (key not in strongest or seen.weight > strongest[key].weight):
            strongest[key] = seen
    return list(strongest.values())


def _observations(episode: Episode) -> Iterator[Observation]:
    nouns, verbs = NounInduction(episode), VerbInduction(episode)
    for wording in episode.wordings:
        said = list(verbs_of(wording.utterance, episode.grounder))
        for verb in said if episode.dialog.exchanges else ():
            yield from verbs.observations(wording, verb)
        yield from nouns.observations(wording, said)
