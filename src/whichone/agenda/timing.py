"""Works out an order's times, triggers and conditions from the words that its plan would otherwise leave out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from whichone.agenda.book import LEAST_PERIOD
from whichone.agenda.conditions import ConditionReader, holds
from whichone.agenda.schedules import in_words, moment_in_words, moment_of, scheduled, seconds_from
from whichone.dialog.caveats import caveats
from whichone.dialog.responses import Turn
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Slot, entities_of
from whichone.grounding.actions.tasks import Sketch
from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.anaphora import Context
from whichone.language.text.claims import awaited_in, is_recurring
from whichone.language.text.times import parted_at_end, timing_in
from whichone.language.wording.templates import quoted, say
from whichone.meaning.interpretation import Caveat, Interpretation
from whichone.meaning.schedules import Condition, Later, Schedule, Timing

_OF_TIME = ("later", "condition", "repeat")


class Unkept(Exception):
    """An order is not to be carried out. The argument is the sentence that says why."""


class Verdict(NamedTuple):
    """A condition, and whether it held when the order was given."""

    said: Caveat
    condition: Condition
    is_so: bool

    def stands(self, grounder: Grounder) -> bool:
        """Whether the grounder's world gives the same."""
        return holds(self.condition, grounder) == self.is_so


def proposal(sentence: str, detail: str = "") -> Caveat:
    """The reason why a plan is put to the person first."""
    return Caveat("proposal", sentence, detail=detail)


def timed(turn: Turn, order: Order, now: datetime) -> Order:
    """The order with its schedules, and with only the branch that its condition selects. Raises `Unkept`."""
    row = order.table.focus
    said = caveats(order, row)
    about = [each for each in said if each.cause in _OF_TIME or (each.cause in ("limit", "unused") and _is_time(each))]
    about = sorted((each for each in about if each.detail != "else"), key=lambda each: each.span)
    if not row.steps or not any(each.detail != "times" and (each.detail or each.cause != "repeat") for each in about):
        return order
    theme = row.choices.get(Slot("theme"))
    reader = Scheduler(turn, now, order.context.mentioning(entities_of(theme.value)) if theme and theme.value else None)
    groups = groupby(about, lambda each: _first_task(row.sketch, each) if each in row.sketch.caveats else 0)
    laters = [later for task, group in groups if (later := reader.later(task, list(group), row.sketch))]
    heard = order.heard._replace(honoured=(*order.heard.honoured, *(c.span for c in about if c not in order.caveats)))
    if reader.verdicts:
        is_so = all(verdict.is_so for verdict in reader.verdicts)
        orders = tuple(each for said in heard.orders if (each := _branch(said, is_so, reader.verdicts[0].said)).clauses)
        if not is_so and (not orders or orders[0].score != heard.orders[0].score):
            raise Unkept(say("agenda.not_so", words=quoted(reader.verdicts[0].said.words)))
        heard = heard._replace(orders=orders, is_as_said=False)
    left = (*(each for each in order.caveats if each not in about), *reader.doubts)
    context = order.context.mentioning(*reader.mentioned) if reader.mentioned[0] else order.context
    order = order.but(premises=(*order.premises, *(verdict.stands for verdict in reader.verdicts)))
    return order.inferred(heard=heard, caveats=left, context=context, laters=tuple(laters) or order.laters)


def _is_time(caveat: Caveat) -> bool:
    timing = timing_in(caveat.words)
    return timing is not None and (timing.clock is not None or bool(timing.delay or timing.every))


def _first_task(sketch: Sketch, caveat: Caveat) -> int:
    """Words that open a later task are for it and those after it. Any others are for the whole order."""
    for index, task in enumerate(sketch.tasks):
        things = [filler.thing.span[0] for _, filler in task.fillers if filler.thing and filler.thing.span[1]]
        has_own = sum(each.cause in _OF_TIME and not task.span[0] <= each.span[0] for each in sketch.caveats)
        if task.span[0] <= caveat.span[0] < task.span[1]:
            return index * (caveat.span[0] < min(things, default=task.span[1]) or bool(has_own))
    return 0


def _branch(said: Interpretation, is_so: bool, condition: Caveat) -> Interpretation:
    """The clauses that are to be done. Those before the condition's own do not depend on it."""
    is_leading = any(each.phrase.span[0] <= condition.span[0] <= each.phrase.span[0] + 9 for each in said.clauses)
    clauses = (
        clause._replace(flags=clause.flags - {"else"})
        for clause in said.clauses
        if ("else" in clause.flags) != is_so or (is_leading and clause.phrase.span[1] <= condition.span[0])
    )
    return said._replace(clauses=tuple(clauses))


class Scheduler:
    """Reads the words about time of one order. `context` is what an "it" in a condition stands for."""

    def __init__(self, turn: Turn, now: datetime, context: Context | None = None) -> None:
        self._turn, self._now, self._context = turn, now, context or turn.state.context
        self.doubts: list[Caveat] = []
        self.verdicts: list[Verdict] = []
        """The conditions that are decided at once."""
        self.mentioned: tuple[Sequence[str], Sequence[str]] = (), ()
        """The things and the landmark of a condition, which "it" and "there" then stand for."""

    def later(self, task: int, said: Sequence[Caveat], sketch: Sketch) -> Later | None:
        """None if the tasks are for now."""
        schedule, times, ends, conditions = Schedule(), list[str](), list[str](), list[Caveat]()
        for caveat in said:
            start, end = parted_at_end(caveat.words)
            ends += [end] * bool(end)
            if caveat.detail == "until" and start.strip() and not end:
                ends.append(start)
            elif timing_in(start):
                times.append(start)
            elif caveat.cause == "condition":
                conditions.append(caveat)
            elif start.strip(" ,"):
                schedule = self._awaiting(schedule, start, task)
        timing = timing_in(" ".join(times)) if times else Timing()
        if timing is None or (timing.times and not timing.repeats and not timing.every and len(times) == 1):
            raise Unkept(say("agenda.unreadable", words=quoted(" ".join(times))))
        if not (times or ends or schedule.waits):
            for each in conditions:
                self._decide(each)
            return None
        if len(conditions) > 1 or len(ends) > 1 or (conditions and any(c.detail == "else" for c in sketch.caveats)):
            raise Unkept(say("agenda.unreadable", words=quoted(" ".join(each.words for each in said))))
        schedule = replace(schedule, provided=self._condition(conditions[0].words, False) if conditions else None)
        return self.settled(task, timing, schedule, " ".join(times), "".join(ends))

    def _decide(self, said: Caveat) -> None:
        condition = self._condition(said.words, False)
        self.verdicts.append(Verdict(said, condition, holds(condition, self._turn.grounder)))

    def settled(self, task: int, timing: Timing, rest: Schedule, words: str, end: str = "") -> Later:
        """The schedule that a timing gives. An end makes an order repeat, which is confirmed if that was not said."""
        if 0 < timing.every < LEAST_PERIOD:
            raise Unkept(say("agenda.too_often", limit=LEAST_PERIOD))
        schedule, is_vague = scheduled(timing, self._now, rest)
        is_ahead = timing.delay or timing.day
        if (is_ahead and not schedule.repeats and schedule.due == self._now) or (timing.delay and rest.waits):
            raise Unkept(say("agenda.unreadable", words=quoted(words)))
        if is_vague and schedule.due:
            meaning = moment_in_words(schedule.due, self._now)
            self.doubts.append(proposal(say("agenda.unsure", words=quoted(words), meaning=meaning), "time"))
        if end:
            self.doubts += [proposal("", "time")] * (not schedule.repeats)
            schedule = replace(self.ending(schedule, end), repeats=True)
        return Later(task, schedule, in_words(schedule, self._now), timing)

    def ending(self, schedule: Schedule, words: str) -> Schedule:
        """The schedule with its end. "Until I say so" needs none, since it can be cancelled."""
        if timing := timing_in(words):
            end = moment_of(timing, self._now if timing.delay else schedule.due or self._now)[0]
            if end is None or seconds_from(self._now, end) <= 0:
                raise Unkept(say("agenda.unreadable", words=quoted(words)))
            return replace(schedule, end=end)
        is_open = awaited_in(words) == "signal" or "further" in words.lower()
        return schedule if is_open else replace(schedule, until=self._condition(words, True))

    def _awaiting(self, schedule: Schedule, words: str, task: int) -> Schedule:
        """After what it is doing is now, if it is doing nothing."""
        if schedule.waits:
            raise Unkept(say("agenda.unreadable", words=quoted(words)))
        if (awaited := awaited_in(words)) == "job":
            return replace(schedule, waits="job") if self._turn.state.is_moving and not task else schedule
        if awaited:
            return replace(schedule, waits=awaited)
        return replace(schedule, waits="trigger", trigger=self._condition(words, True), repeats=is_recurring(words))

    def _condition(self, words: str, is_awaited: bool) -> Condition:
        reader = ConditionReader(self._turn.grounder, self._context, is_awaited)
        if (condition := reader.read(words)) is None:
            raise Unkept(say("agenda.unknowable", words=quoted(words)))
        self.doubts += [proposal("", "condition")] * reader.is_unsure
        rows = self._turn.grounder.scene.world.row
        things, marks = ([each for each in ids if each in rows] for ids in (condition.things, [condition.landmark]))
        self.mentioned = things * (not condition.is_any), marks or things
        return condition
