"""When to act, and if not, what to ask."""

import random
from collections.abc import Sequence

from whichone.dialog.command import Command
from whichone.dialog.questions import Question, candidates, scored
from whichone.dialog.settings import Settings
from whichone.dialog.subjects import Action, Subject
from whichone.grounding.belief import Hypothesis

_PLAINLY_LIKELY = 0.8
"""A plan this likely is confirmed, since a yes ends the dialog."""
_LAST_RESORT = 0.3
"""With nothing else to ask, a plan this likely is still put to the person."""
_SURE_ENOUGH = 0.95
_WORTH_ASKING = 0.02
_NO_COMMAND = frozenset({"verbless", "skill", "story", "statement", "question"})


def threshold(row: Hypothesis, settings: Settings) -> float:
    """The probability that a plan needs: the highest that any of its skills asks for."""
    return max(task.frame.skill.act_at or settings.act_at for task in row.sketch.tasks)


def is_sure(command: Command, settings: Settings) -> bool:
    """Whether the guess is likely enough to be carried out."""
    guess = command.belief.guess
    return guess is not None and command.belief.probability(guess) >= threshold(guess, settings) < 1


def is_lost(command: Command) -> bool:
    """Whether the words gave neither a verb nor a thing to go on."""
    table = command.table
    if not table.focus.steps:
        return True
    kinds = {caveat.kind for caveat in command.caveats(table.focus)}
    is_known = any(s.filler and s.unknown < 0.5 and s.believed[0] > 0.1 for s in table.subjects.values() if s.values)
    return bool(kinds & _NO_COMMAND) and not (is_known or command.settled)


def choose(command: Command, settings: Settings) -> Question | None:
    """The next question, or None if none is worth asking. It leaves all that it weighed in `command.considered`."""
    table, lost = command.table, is_lost(command)
    chance = random.Random(f"{settings.seed} {command.questions_asked} {command.first.text}")
    asked = list(candidates(table, _subjects(command, settings, lost), settings))
    ranked = [q for q in scored(asked, table, settings, command.worn, chance) if command.worn.get(q.key, 1.0)]
    command.considered = ranked
    if lost and (reset := next((q for q in ranked if q.type == "reset" and q.key not in command.worn), None)):
        return reset
    guess = command.belief.guess
    likely = command.belief.probability(guess) if guess else 0.0
    confirm = next((question for question in ranked if question.type == "confirm"), None)
    if confirm and guess and _after_yes(likely, settings) >= min(threshold(guess, settings), _SURE_ENOUGH):
        is_last = command.questions_asked + 1 == settings.max_questions
        is_needed = command.caveats(guess) or threshold(guess, settings) == 1
        if likely >= _PLAINLY_LIKELY or is_last or is_needed or confirm is ranked[0]:
            return confirm
    best = _best([question for question in ranked if question.type != "confirm"], settings)
    if confirm and likely >= _LAST_RESORT and (best is None or best.gain < _WORTH_ASKING):
        return confirm
    return best


def _after_yes(probability: float, settings: Settings) -> float:
    right = probability * (1 - settings.false_no)
    return right / (right + (1 - probability) * settings.false_yes)


def _best(ranked: Sequence[Question], settings: Settings) -> Question | None:
    """A yes to a confirmation ends the dialog and a yes about one role does not, so those are a fallback."""
    has_better = "choice" in settings.questions and "confirm" in settings.questions
    return next((q for q in ranked if not (has_better and q.type == "yes_no")), ranked[0] if ranked else None)


def _subjects(command: Command, settings: Settings, lost: bool) -> list[Subject]:
    """Landmarks matter only through the outcome, so Metric 3 asks about the roles themselves."""
    table = command.table
    subjects = list(table.subjects.values())
    if settings.metric != "event_entropy":
        subjects += table.phrases()
    if lost and (actions := [s for s in subjects if isinstance(s.about, Action)]) and "reset" in settings.questions:
        subjects = actions
    return [subject for subject in subjects if command.worn.get((subject.about,), 1.0)]
