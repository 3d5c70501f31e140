"""Keeps an order for later, and grounds it again when it is due."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from whichone.agenda.book import Standing
from whichone.agenda.rules import checked
from whichone.agenda.timing import proposal
from whichone.dialog.answering.picks import gesture
from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.questions.policy import is_sure
from whichone.dialog.responses import Next, Turn
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import Role
from whichone.grounding.actions.plans import Group, Route, Several, Spot, Text, Value, entities_of
from whichone.grounding.actions.tasks import Sketch, task_of
from whichone.grounding.reference.anaphora import Context
from whichone.language.wording.templates import say

_AS_SURE = 0.9
"""The share of its first probability that a reading must keep, to be carried out unasked."""


def entries_for(turn: Turn, order: Order, now: datetime) -> Iterator[Standing]:
    """One for each schedule. The words are kept to be grounded again, if they give the same steps on their own."""
    guess = order.belief.guess
    assert guess is not None
    words = PlanWords(order.describer, exactly=True)
    ends = [*(later.task for later in order.laters[1:]), len(guess.sketch.tasks)]
    for later, end in zip(order.laters, ends, strict=True):
        steps = tuple(
            step.to_dict() for step, task in zip(guess.steps, guess.tasks, strict=True) if later.task <= task < end
        )
        plan = ", then ".join(words.task(guess, index) for index in range(later.task, min(end, ends[-1])))
        entry = Standing(plan, later.schedule, now, steps)
        again = _regrounded(turn, order.heard.text) if len(steps) == len(guess.steps) and order.heard.orders else None
        if again and (own := again.belief.guess) and own.steps == guess.steps and not own.sketch.caveats:
            sureness = again.belief.probability(own)
            entry = replace(entry, text=order.heard.text, sureness=sureness) if sureness > 0.8 else entry
        yield from [entry] * bool(steps)


def _regrounded(turn: Turn, text: str) -> Order:
    heard = turn.grounder.hear(text)
    remarks = (
        remark for said in heard.orders for clause in said.clauses for use in clause.uses for remark in use.remarks
    )
    spans = {each.phrase.span for each in remarks if each.mark in ("time", "when", "if", "until", "every")}
    return Order.of(turn.grounder, turn.settings, Context(), heard._replace(honoured=tuple(sorted(spans))))


def handed_out(turn: Turn, entry: Standing, rules: Sequence[Standing], doubt: str) -> Next:
    """Acts if the order still means what it did, or plainly means other things of the same kind; and else asks."""
    frames, rows = turn.grounder.repertoire.by_name, turn.grounder.scene.world.row
    if not all(
        step["action"] in frames and frames[step["action"]].by_name.keys() >= step.keys() - {"action"}
        for step in entry.steps
    ):
        return turn.cancel(say("agenda.gone", plan=entry.words))
    tasks = [
        task_of(frame, {name: _value(frame.by_name[name], value) for name, value in step.items() if name != "action"})
        for step in entry.steps
        if (frame := frames[step["action"]])
    ]
    has_gone = any(each not in rows for task in tasks for value in task.values.values() for each in entities_of(value))
    order, may_act = turn.order_for(Sketch(tuple(tasks))), not has_gone
    if entry.text:
        again = _regrounded(turn, entry.text)
        guess = again.belief.guess
        is_same = guess is not None and tuple(step.to_dict() for step in guess.steps) == entry.steps
        if not (is_same and guess and again.belief.probability(guess) >= _AS_SURE * entry.sureness):
            is_group = bool(guess) and any(isinstance(each.value, Group) for each in again.table.focus.choices.values())
            has_same_skills = guess is not None and {s.action for s in guess.steps} == {
                s["action"] for s in entry.steps
            }
            order, may_act = again, has_same_skills and (is_group or not has_gone) and is_sure(again)
    if may_act and not doubt and not checked(order, rules).caveats:
        return turn.ended("replaced").act(order) if not order.heard.orders else turn.begin(order)
    why = doubt or say("agenda.due", plan=entry.words)
    if has_gone and not order.heard.orders:
        return turn.begin(order, False, say("agenda.gone", plan=entry.words))
    return turn.begin(order.but(caveats=(proposal(why),)))


def _value(role: Role, data: Any) -> Value:
    """The inverse of `to_json`."""
    if role.function in ("text", "choice"):
        return Text(data)
    if isinstance(data, list):
        is_route = any(isinstance(each, Mapping) for each in data)
        return Route(tuple(s for s in map(gesture, data) if isinstance(s, Spot))) if is_route else Several(tuple(data))
    return gesture(data) if isinstance(data, Mapping) else data
