"""When to act, and if not, what to ask."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from whichone.dialog.caveats import caveats
from whichone.dialog.questions.options import (
    COST_OF_CONFUSION,
    burden,
    is_partial,
    option_words,
    overlap,
    telling_dimension,
)
from whichone.dialog.questions.ranking import MOST_OPTIONS, Question, by_worth, candidates, scored
from whichone.dialog.questions.subjects import Action, Subject
from whichone.dialog.settings import Settings
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Slot
from whichone.grounding.inference.belief import Belief, Hypothesis
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.groups import MOST_MEMBERS
from whichone.grounding.space.goals import at_speaker

_PLAINLY_LIKELY = 0.7
"""A plan this likely is confirmed, since a yes ends the dialog."""
_LAST_RESORT = 0.3
"""With nothing else to ask, a plan this likely is still put to the person."""
_SURE_ENOUGH, _NEARLY_SURE = 0.95, 0.88
_EVEN = 0.45
_WORTH_ASKING = 0.02
_COST_OF_OMISSION = 1.0
_FEW_SKILLS = 3
_NAMED = -2.5
_NO_SKILL = 3.0
"""With higher log odds of asking for something that the robot cannot do, the nearest skill is not proposed."""


def threshold(row: Hypothesis, settings: Settings) -> float:
    """The probability that a plan needs: the highest that any of its skills asks for."""
    own = (task.frame.skill.act_at or settings.act_at for task in row.sketch.tasks)
    return max(*own, settings.act_at if settings.is_strict else 0.0)


def is_sure(order: Order) -> bool:
    """Whether the guess is likely enough to be carried out."""
    guess = order.belief.guess
    return guess is not None and order.belief.probability(guess) >= threshold(guess, order.settings) < 1


def is_lost(order: Order) -> bool:
    """Whether the words gave neither a verb nor a thing to go on."""
    table = order.table
    if not table.focus.steps:
        return True
    leading = order.belief.leading
    is_other = not leading.steps and order.belief.probability(leading) > 0.5
    things = (subject.thing for subject in table.subjects.values() if subject.thing and subject.thing.words)
    is_known = any(order.grounder.naming.best(thing, None) > _NAMED for thing in things)
    return (is_other or lacks_skill(order)) and not (is_known or order.settled)


def lacks_skill(order: Order) -> bool:
    """Whether it probably asks for something that the robot cannot do."""
    return any(caveat.cause == "skill" for caveat in caveats(order, order.table.focus))


def prepared(order: Order) -> Order:
    """Where only listed values can be asked about, unlikely ones are listed too."""
    is_listed_only = order.settings.is_closed and "confirm" not in order.settings.questions
    return order.inferred(wide=True) if is_listed_only else order


def choose(order: Order) -> tuple[Question | None, list[Question]]:
    """The next question, or None if none is worth asking; and all that were weighed."""
    settings, ranked = order.settings, _ranked(order)
    if not settings.is_closed and is_lost(order) and order.heard.orders and not order.inquiry.exchanges:
        return None, ranked
    if not settings.is_closed and (basic := _back_to_basics(order, ranked)):
        return basic, ranked
    confirm = next((question for question in ranked if question.type == "confirm"), None)
    best = _best(ranked, order)
    if confirm and _should_confirm(order, best):
        return confirm, ranked
    if lacks_skill(order) and not settings.is_closed:
        asking = (q for q in ranked if q.type == "targeted" and isinstance(q.about, Action))
        return _which_skill(order, ranked) or next(asking, best), ranked
    return best, ranked


def _back_to_basics(order: Order, ranked: Sequence[Question]) -> Question | None:
    """With nothing to go on, or once a question has made no sense to the person, the skill is settled first."""
    if is_lost(order):
        return _which_skill(order, ranked) or _unasked(order, (each for each in ranked if each.type == "reset"))
    was_puzzled = any(exchange.kind == "unsure" for exchange in order.inquiry.exchanges)
    return _which_skill(order, ranked) if was_puzzled else None


def _which_skill(order: Order, ranked: Sequence[Question]) -> Question | None:
    """The choice among all the skills, if they are few enough and it is still open."""
    count = len(order.grounder.repertoire.by_name)
    whole = (q for q in ranked if q.type == "choice" and q.about == Action() and len(q.options) == count)
    return _unasked(order, whole) if Action() not in order.settled and count <= _FEW_SKILLS else None


def _unasked(order: Order, questions: Iterable[Question]) -> Question | None:
    return next((question for question in questions if question.key not in order.inquiry.worn), None)


def _ranked(order: Order) -> list[Question]:
    settings, worn = order.settings, order.inquiry.worn
    chance = random.Random(f"{settings.seed} {order.inquiry.questions} {order.first[0]}")

    def rated(asked: Iterable[Question]) -> list[Question]:
        return scored([each for each in asked if worn.get(each.key, 1.0)], order.table, settings, worn, chance)

    ranked = rated(candidates(order.table, _subjects(order), settings, order.inquiry.refused))
    tried = {question.key for question in ranked}
    # Wording is slow and only adds to a cost, so a choice is worded when it leads.
    while (best := _best(ranked, order)) and best.type == "choice" and best.subject:
        if best.burden is not None or isinstance(best.subject.about, Action):
            break
        words = option_words(order, best.subject, best.options)
        instead = [replace(best, burden=burden(words))]
        if instead[0].burden == COST_OF_CONFUSION and not settings.is_closed:
            speakable = tuple(
                value for value, each in zip(best.options, words, strict=True) if words.count(each) == 1 and each
            )
            fewer = Question("choice", best.subject, speakable)
            instead = rated([fewer] * (len(speakable) > 1 and fewer.key not in tried))
            tried.add(fewer.key)
        elif not settings.is_closed and _has_a_fuller_rival(order, best):
            instead = [replace(best, burden=burden(words) + _COST_OF_OMISSION)]
        ranked = by_worth([*(question for question in ranked if question is not best), *instead])
    return ranked


def _has_a_fuller_rival(order: Order, choice: Question) -> bool:
    """Whether it leaves out what is just as likely, where a longer choice or an open question would do.
    Once the person has tried words, any list helps."""
    subject = choice.subject
    if subject is None or not is_partial(subject, choice.options):
        return False
    fits = not is_partial(subject, subject.values[:MOST_OPTIONS])
    return fits or bool(not order.inquiry.exchanges and telling_dimension(order, subject)[0])


def _is_idle(order: Order, choice: Question | None) -> bool:
    """Whether a choice only asks if the likelier plan is right: its role is certain, or it offers a thing twice."""
    if not (choice and choice.type == "choice" and choice.subject):
        return False
    if choice.subject.role:
        return choice.subject.believed[0] > _SURE_ENOUGH or overlap(choice.options)
    scene, rows = order.grounder.scene, order.belief.hypotheses
    here = scene.id_of(scene.speaker), at_speaker(scene, frozenset({"position"}))
    firsts = (
        next((row for row in rows if row.steps and row.steps[-1].action == name), None) for name in choice.options
    )
    goals = [row.choices.get(Slot("goal")) if row else None for row in firsts]
    return all(goal and goal.value and goal.value in here for goal in goals[:2])


def _should_confirm(order: Order, rival: Question | None) -> bool:
    """People say yes too readily, so only a plan that is already likely is put to them, while there is another way."""
    settings, guess = order.settings, order.belief.guess
    assert guess is not None
    likely, needed = order.belief.probability(guess), threshold(guess, settings)
    causes = {caveat.cause for caveat in caveats(order, guess)}
    if "skill" in causes and max(task.doubt for task in guess.sketch.tasks) > _NO_SKILL:
        return False
    is_near_miss = "differs" in causes and likely > max(_LAST_RESORT, _chance_of_closing(order, rival, likely))
    if causes and (_if_an_order(order.belief, guess) >= _PLAINLY_LIKELY or is_near_miss):
        return True
    if likely > _EVEN and _is_idle(order, rival):
        return True
    closing = _chance_of_closing(order, rival, likely) if needed < 1 and not causes else 0.0
    if _after_yes(likely, settings) >= min(needed, _SURE_ENOUGH):
        return likely >= _PLAINLY_LIKELY or likely > closing
    is_last = order.inquiry.questions + 1 == settings.max_questions and likely > closing
    is_spent = rival is None or rival.gain < _WORTH_ASKING
    return (likely >= _LAST_RESORT and is_last) or (is_spent and likely >= _LAST_RESORT / 2)


def _if_an_order(belief: Belief, guess: Hypothesis) -> float:
    """The probability of the guess among the rows that do anything."""
    return belief.probability(guess) / float(belief.probabilities[[bool(row.steps) for row in belief.hypotheses]].sum())


def is_blocked(order: Order) -> bool:
    """Whether the thing that the words plainly name has something resting on it, or is not for the skill."""
    guess = order.belief.guess
    if guess is None or not guess.blocked:
        return False
    if not guess.blocked.load:
        return order.belief.probability(guess) > _LAST_RESORT
    row, referents = order.grounder.scene.world.row[guess.blocked[0]], order.grounder.referents(order.context)
    things = (filler.thing for task in guess.sketch.tasks if (filler := task.filler("theme")) and filler.thing)
    named = (variable.posterior()[variable.rows == row].sum() for variable in map(referents.ground, things))
    return max(order.belief.probability(guess), *named, 0.0) > _SURE_ENOUGH


def is_too_many(order: Order) -> bool:
    """Whether the words are for all of more things than one plural can stand for."""
    variables = (option.variable for option in order.belief.leading.choices.values() if option.value is None)
    scores = (
        plain(each.score) - each.preference
        for each in variables
        if each and (each.thing.determiner == "all" or each.thing.number > MOST_MEMBERS)
    )
    return any(np.count_nonzero(score > max(score.max() - 2.0, -4.0)) > MOST_MEMBERS for score in scores)


def _chance_of_closing(order: Order, question: Question | None, likely: float) -> float:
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


def _best(ranked: Sequence[Question], order: Order) -> Question | None:
    """The best but for a confirmation. A yes about one role does not end the dialog, so those are a fallback. So is a
    reset, where the words lack a role or some are settled."""
    allowed = order.settings.questions
    ranked = [question for question in ranked if question.type != "confirm"]
    has_better = "choice" in allowed and "confirm" in allowed
    ranked = [question for question in ranked if not (has_better and question.type == "yes_no")] or ranked
    roles = (subject for subject in order.table.subjects.values() if subject.role and not subject.role.optional)
    if has_better and (order.settled or not all(subject.filler for subject in roles)):
        ranked = [each for each in ranked if each.type != "reset" and each.gain >= _WORTH_ASKING] or ranked
    return ranked[0] if ranked else None


def _subjects(order: Order) -> list[Subject]:
    """Landmarks matter only through the outcome, so Metric 3 asks about the roles themselves."""
    table, settings = order.table, order.settings
    subjects = list(table.subjects.values())
    if settings.metric != "event_entropy":
        subjects += table.phrases()
    actions = [subject for subject in subjects if isinstance(subject.about, Action)]
    if actions and not settings.is_closed and is_lost(order):
        subjects = actions
    return [subject for subject in subjects if order.inquiry.worn.get((subject.about,), 1.0)]
