"""Lexical induction (Thomason et al. 2015): from a finished dialog to evidence for the senses of its words.

Entries are proposed from the settled plan for each poorly explained stretch of the command and of the answers, and
those are kept with which that wording grounds to the plan.
"""

from collections.abc import Callable, Iterator

from whichone.learning.memory import FinishedDialog, Observation, Word, learnable
from whichone.learning.words.episodes import Episode, is_explaining
from whichone.learning.words.nouns import NounInduction
from whichone.learning.words.trials import GrounderOf
from whichone.learning.words.verbs import VerbInduction
from whichone.meaning.senses import Senses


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
        said = wording.verbs
        for verb in said if episode.dialog.exchanges and not is_explaining(wording.text) else ():
            yield from verbs.observations(wording, verb)
        yield from nouns.observations(wording, said)
