"""Induces verbs, each with its frame: the role that each argument fills, and the preposition that marks it."""

import math
from collections.abc import Iterator, Sequence

from whichone.grounding.actions.frames import Frame
from whichone.grounding.inference.belief import Belief
from whichone.grounding.reference.learned import senses_of
from whichone.language.ccg.grammar import grammar
from whichone.language.lexicon import english
from whichone.learning.memory import BARE_YES, Observation
from whichone.learning.words import support
from whichone.learning.words.episodes import Episode, Wording, is_explaining
from whichone.learning.words.glosses import gloss
from whichone.learning.words.plans import Target
from whichone.learning.words.proposals import CERTAIN, WELL
from whichone.learning.words.stretches import Run, is_label, runs_of
from whichone.meaning.senses import Sense

_WELL_KNOWN = 10.0
"""The frequency from which an English verb keeps its own meaning unless someone says otherwise."""
_FITS = math.log(0.97)
"""An English verb that fits some skill better than this needs no learning."""
_LIKELY = math.log(0.3)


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
        is_word = english.is_word(verb.partition(" ")[0])
        if (is_word and self._fit(wording, verb) > _FITS) or not (weight := self._verb_weight(wording, verb, frame)):
            return
        line = self._line(verb, frame, runs_of(wording.text, [self._grounder.passage(wording.text)], self._grounder))
        is_coined = not is_word and bool(wording.runs)
        sense = Sense("skill", frame.skill.name, CERTAIN, line)
        after = (
            self._episode.trials.belief(wording.text, verb, sense)
            if line or is_coined or not self._plan.targets
            else None
        )
        if after and not self._episode.trials.contradicts(after) and _uses(after, frame):
            weight = support.with_history(weight, self._episode.word_of(verb), sense.value)
            yield support.observation(verb, sense, weight, gloss(sense, self._grounder))

    def _is_noun(self, word: str) -> bool:
        return is_label(word, self._grounder) or bool(senses_of(word, self._grounder.senses))

    def _verb_weight(self, wording: Wording, verb: str, frame: Frame) -> float:
        """After "wash the crate" is declined, "inspect the crate" may only be the next best thing."""
        exchanges = self._episode.dialog.exchanges
        others = [other for other in self._episode.wordings if other is not wording]
        is_reworded = any(self._fit(other, each, frame) > _LIKELY for other in others for each in other.verbs)
        is_chosen = frame.skill.name in self._episode.chosen
        weight = support.strength(exchanges, "action", is_chosen or is_reworded)
        is_explained = is_chosen or any(is_explaining(e.answer) for e in exchanges)
        is_familiar = english.frequency(verb.partition(" ")[0]) > _WELL_KNOWN
        return min(weight, BARE_YES) if is_familiar and not is_explained else weight

    def _fit(self, wording: Wording, verb: str, frame: Frame | None = None) -> float:
        """The log probability that the verb asks for this skill, or for the likeliest one, by the site's own words."""
        if verb in self._grounder.senses:
            return _LIKELY
        clauses = (clause for order in self._grounder.hear(wording.text).orders[:1] for clause in order.clauses)
        uses = (use for clause in clauses for use in clause.uses if use.verb == verb and use.skill)
        return max((use.fit for use in uses if frame is None or use.skill == frame.skill.name), default=-math.inf)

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


def _uses(belief: Belief, frame: Frame) -> bool:
    return any(task.frame is frame and task.doubt < 0 for task in belief.leading.sketch.tasks)


def _preposition(run: Run, verb: str) -> tuple[str, ...]:
    """The one that stands before the run's determiner and adjectives, if any does."""
    for word in reversed(run.before):
        categories = {entry.category for entry in grammar().entries.get((word,), ())}
        if word in verb.split() or not categories:
            break
        if any(category.startswith("PP") and category.endswith("/NP") for category in categories):
            return (word,)
    return ()
