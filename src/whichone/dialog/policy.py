"""When to act, and if not, what to ask."""

import random
from collections.abc import Sequence

from whichone.dialog.command import Command
from whichone.dialog.questions import Question, candidates, scored
from whichone.dialog.settings import Settings
from whichone.dialog.subjects import Action, Subject
from whichone.grounding.belief import Belief, Hypothesis

_PLAINLY_LIKELY = 0.8
"""A plan this likely is confirmed, since a yes ends the dialog."""
_LAST_RESORT = 0.3
"""With nothing else to ask, a plan this likely is still put to the person."""
_SURE_ENOUGH, _NEARLY_SURE = 0.95, 0.88
_WORTH_ASKING = 0.02
_NO_COMMAND = frozenset({"verbless", "skill", "story", "statement", "question"})


def threshold(row: Hypothesis, settings: Settings) -> float:
    """The probability that a plan needs: the highest that any of its skills asks for."""
    return max(task.frame.skill.act_at or settings.act_at for task in row.sketch.tasks)


def is_sure(command: Command) -> bool:
    """Whether the guess is likely enough to be carried out."""
    guess = command.belief.guess
    return guess is not None and command.belief.probability(guess) >= threshold(guess, command.settings) < 1


def is_lost(command: Command) -> bool:
    """Whether the words gave neither a verb nor a thing to go on."""
    table = command.table
    if not table.focus.steps:
        return True
    kinds = {caveat.kind for caveat in command.caveats(table.focus)}
    is_known = any(s.filler and s.unknown < 0.5 and s.believed[0] > 0.1 for s in table.subjects.values() if s.values)
    return bool(kinds & _NO_COMMAND) and not (is_known or command.settled)


def choose(command: Command) -> Question | None:
    """The next question, or None if none is worth asking. It leaves all that it weighed in `command.considered`."""
    settings = command.settings
    if settings.is_closed and "confirm" not in settings.questions:
        command.infer(wide=True)
    ranked = command.considered = _ranked(command)
    if not settings.is_closed and (basic := _back_to_basics(command, ranked)):
        return basic
    confirm = next((question for question in ranked if question.type == "confirm"), None)
    best = _best([question for question in ranked if question.type != "confirm"], command)
    if confirm and _should_confirm(command, best):
        return confirm
    lacks_skill = any(caveat.kind == "skill" for caveat in command.caveats(command.table.focus))
    return (_which_skill(command, ranked) if lacks_skill and not settings.is_closed else None) or best


def _back_to_basics(command: Command, ranked: Sequence[Question]) -> Question | None:
    """With nothing to go on, or once a question has made no sense to the person, the skill is settled first."""
    if is_lost(command):
        resets = (question for question in ranked if question.type == "reset" and question.key not in command.worn)
        return _which_skill(command, ranked) or next(resets, None)
    was_puzzled = any(exchange.kind == "unsure" for exchange in command.exchanges)
    return _which_skill(command, ranked) if was_puzzled else None


def _which_skill(command: Command, ranked: Sequence[Question]) -> Question | None:
    """The choice among all the skills, if they are few enough and it is still open."""
    count = len(command.grounder.repertoire.by_name)
    choices = (q for q in ranked if q.type == "choice" and q.subject and q.subject.about == Action())
    whole = (question for question in choices if len(question.options) == count and question.key not in command.worn)
    return next(whole, None) if Action() not in command.settled else None


def _ranked(command: Command) -> list[Question]:
    settings, worn = command.settings, command.worn
    chance = random.Random(f"{settings.seed} {command.questions_asked} {command.first.text}")
    asked = candidates(command.table, _subjects(command), settings, command.refused)
    return scored(
        [question for question in asked if worn.get(question.key, 1.0)], command.table, settings, worn, chance
    )


def _should_confirm(command: Command, rival: Question | None) -> bool:
    """People say yes too readily, so only a plan that is already likely is put to them, while there is another way."""
    settings, guess = command.settings, command.belief.guess
    assert guess is not None
    likely, needed = command.belief.probability(guess), threshold(guess, settings)
    if command.caveats(guess) and _if_a_command(command.belief, guess) >= _PLAINLY_LIKELY:
        return True
    closing = _chance_of_closing(command, rival, likely) if needed < 1 and not command.caveats(guess) else 0.0
    if _after_yes(likely, settings) >= min(needed, _SURE_ENOUGH):
        return likely >= _PLAINLY_LIKELY or likely > closing
    is_last = command.questions_asked + 1 == settings.max_questions and likely > closing
    return likely >= _LAST_RESORT and (is_last or rival is None or rival.gain < _WORTH_ASKING)


def _if_a_command(belief: Belief, guess: Hypothesis) -> float:
    """The probability of the guess among the rows that do anything."""
    return belief.probability(guess) / float(belief.probabilities[[bool(row.steps) for row in belief.hypotheses]].sum())


def is_blocked(command: Command) -> bool:
    """Whether the thing that the words plainly name cannot be moved, because something rests on it."""
    guess = command.belief.guess
    if guess is None or not guess.blocked:
        return False
    row, referents = command.grounder.scene.world.row[guess.blocked[0]], command.grounder.referents(command.context)
    things = (filler.thing for task in guess.sketch.tasks if (filler := task.filler("theme")) and filler.thing)
    named = (variable.posterior()[variable.rows == row].sum() for variable in map(referents.ground, things))
    return max(command.belief.probability(guess), *named, 0.0) > _SURE_ENOUGH


def _chance_of_closing(command: Command, question: Question | None, likely: float) -> float:
    """Roughly, the chance that the answer leaves nothing more to ask."""
    if question is None or question.subject is None or not question.subject.values:
        return 0.0
    subject = question.subject
    if likely / max(subject.believed[0], 1e-9) < _NEARLY_SURE:
        return 0.0
    return sum(map(subject.share_of, question.options)) if question.options else 0.5


def _after_yes(probability: float, settings: Settings) -> float:
    right = probability * (1 - settings.false_no)
    return right / (right + (1 - probability) * settings.false_yes)


def _best(ranked: Sequence[Question], command: Command) -> Question | None:
    """A yes about one role does not end the dialog, so those are a fallback. So is a reset, where the words lack a role
    or some are settled."""
    allowed = command.settings.questions
    has_better = "choice" in allowed and "confirm" in allowed
    ranked = [question for question in ranked if not (has_better and question.type == "yes_no")] or ranked
    roles = (subject for subject in command.table.subjects.values() if subject.role and not subject.role.optional)
    if has_better and (command.settled or not all(subject.filler for subject in roles)):
        ranked = [
            question for question in ranked if question.type != "reset" and question.gain >= _WORTH_ASKING
        ] or ranked
    return ranked[0] if ranked else None


def _subjects(command: Command) -> list[Subject]:
    """Landmarks matter only through the outcome, so Metric 3 asks about the roles themselves."""
    table, settings = command.table, command.settings
    subjects = list(table.subjects.values())
    if settings.metric != "event_entropy":
        subjects += table.phrases()
    actions = [subject for subject in subjects if isinstance(subject.about, Action)]
    if actions and not settings.is_closed and is_lost(command):
        subjects = actions
    return [subject for subject in subjects if command.worn.get((subject.about,), 1.0)]
