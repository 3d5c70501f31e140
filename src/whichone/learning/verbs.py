"""Induces verbs, each with its frame: the role that each argument fills, and the preposition that marks it."""

from collections.abc import Iterator, Sequence

from whichone.grounding.belief import Belief
from whichone.grounding.frames import Frame
from whichone.grounding.learned import senses_of
from whichone.grounding.verbs import UNKNOWN_VERB
from whichone.language import english
from whichone.language.grammar import grammar
from whichone.language.senses import Sense
from whichone.learning import support
from whichone.learning.episodes import Episode, Wording
from whichone.learning.glosses import gloss
from whichone.learning.memory import BARE_YES, Observation
from whichone.learning.patterns import pattern
from whichone.learning.plans import Target
from whichone.learning.proposals import CERTAIN, WELL
from whichone.learning.stretches import (
    Run,
    is_label,
    verbs_of,
)

_WELL_KNOWN = 10.0
"""The frequency from which an English verb keeps its own meaning unless someone says otherwise."""
_FITS = -1.5
"""A verb that fits some skill better than this needs no learning."""


class VerbInduction:
    """Works on one dialog."""

    def __init__(self, episode: Episode) -> None:
        self._episode, self._grounder, self._plan, self._world = episode, episode.grounder, episode.plan, episode.world

    def observations(self, wording: Wording, verb: str) -> Iterator[Observation]:
        """A verb that fits no skill well means the plan's, if the rest of its wording agrees with the plan."""
        own = self._grounder.repertoire.verbs
        if len(self._plan.frames) != 1 or verb in own or self._is_noun(verb):
            return
        frame = self._plan.frames[0]
        before = self._episode.trials.belief(wording.text, verb, None)
        if before is None or _fits_a_skill(before, verb) or not (weight := self._verb_weight(wording, verb, frame)):
            return
        line = self._line(verb, frame, wording.runs)
        is_coined = not english.is_word(verb.partition(" ")[0]) and bool(wording.runs)
        sense = Sense("skill", frame.skill.name, CERTAIN, line)
        after = (
            self._episode.trials.belief(wording.text, verb, sense)
            if line or is_coined or not self._plan.targets
            else None
        )
        if after and not self._episode.trials.contradicts(after) and _uses(after, verb, frame):
            weight = support.with_history(weight, self._episode.word_of(verb), sense.value)
            yield support.observation(verb, sense, weight, gloss(sense, self._grounder))

    def _is_noun(self, word: str) -> bool:
        return is_label(word, self._grounder) or bool(senses_of(word, self._grounder.senses))

    def _verb_weight(self, wording: Wording, verb: str, frame: Frame) -> float:
        """After "wash the crate" is declined, "inspect the crate" may only be the next best thing."""
        exchanges = self._episode.dialog.exchanges
        others = [other for other in self._episode.wordings if other is not wording]
        is_reworded = any(self._is_for(v, frame) for o in others for v in verbs_of(o.utterance, self._grounder))
        is_chosen = frame.skill.name in self._episode.chosen
        weight = support.strength(exchanges, "action", is_chosen or is_reworded)
        is_explained = is_chosen or any(pattern("explaining").search(e.answer.lower()) for e in exchanges)
        is_familiar = verb in grammar().verbs or english.frequency(verb) > _WELL_KNOWN
        return min(weight, BARE_YES) if is_familiar and not is_explained else weight

    def _is_for(self, verb: str, frame: Frame) -> bool:
        is_own = any(verb in (wording.verb, wording.lead) for wording in frame.wordings)
        return is_own or not grammar().verbs.get(verb, {}).keys().isdisjoint(frame.senses)

    def _line(self, verb: str, frame: Frame, runs: Sequence[Run]) -> str:
        """A `says` line such as "stuff {destination} with {object}", or "" if the words name none of the roles."""
        parts: dict[str, str] = {}
        for run in runs:
            target = self._target_named(run)
            if target and target.role in frame.skill.roles and target.role not in parts:
                parts[target.role] = " ".join((*_preposition(run, verb), f"{{{target.role}}}"))
        return " ".join((verb, *parts.values())) if parts else ""

    def _target_named(self, run: Run) -> Target | None:
        rows = {target: self._world.row[target.entities[0]] for target in self._plan.targets}
        fits = {t: max(self._grounder.naming.fits(word)[row] for word in run.words) for t, row in rows.items()}
        return max(fits, key=fits.__getitem__) if fits and max(fits.values()) > WELL else None


def _fits_a_skill(belief: Belief, verb: str) -> bool:
    tasks = (task for row in belief.hypotheses for task in row.sketch.tasks)
    return any(task.event.verb == verb.split()[0] or task.verb == verb for task in tasks if task.verb_fit > _FITS)


def _uses(belief: Belief, verb: str, frame: Frame) -> bool:
    tasks = belief.leading.sketch.tasks
    return any(t.frame is frame and t.verb_fit > UNKNOWN_VERB and verb.startswith(t.event.verb) for t in tasks)


def _preposition(run: Run, verb: str) -> tuple[str, ...]:
    """The one that stands before the run's determiner and adjectives, if any does."""
    for word in reversed(run.before):
        categories = {entry.category for entry in grammar().entries.get((word,), ())}
        if word in verb.split() or not categories:
            break
        if any(category.startswith("PP") and category.endswith("/NP") for category in categories):
            return (word,)
    return ()
