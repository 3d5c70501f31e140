"""The planner of one dialog: see `dialog.planning.Planner`."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from whichone.agenda import goals, jobs, rules
from whichone.agenda.agenda import Agenda
from whichone.agenda.book import Book, Standing
from whichone.agenda.conditions import holds
from whichone.agenda.handing import entries_for, handed_out
from whichone.agenda.managing import Manager, added, listing, merged, new_timing
from whichone.agenda.schedules import after_run, latest_due, moment_in_words, seconds_from
from whichone.agenda.timing import Scheduler, Unkept, timed
from whichone.agenda.watching import Watch
from whichone.dialog.reply import Reply
from whichone.dialog.responses import Next, Turn
from whichone.dialog.state import Order, State
from whichone.errors import SettingsError
from whichone.grounding.actions.frames import Repertoire
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.answers import gist
from whichone.language.wording.templates import listed, say, sentences
from whichone.meaning.interpretation import FOLLOWING, Interpretation
from whichone.world import World

Clock = Callable[[], datetime]
_FOR_A_JOB, _FOR_AN_ANSWER = 600.0, 120.0
"""The seconds, from its start, for which a plan under way or an open question holds up an order that is due."""
_LATE, _BEFORE_OPENING = 1800.0, 60.0
"""An order was missed if it has been due for so long, or was so long due when the dialog began. A
confirmation that has been open for as long is put again."""


class AgendaPlanner:
    """Without a clock it keeps nothing for later, and decides no condition."""

    def __init__(self, book_of: Callable[[str], Book], repertoire: Repertoire, clock: Clock | None) -> None:
        if not (clock is None or callable(clock)):
            raise SettingsError(f"clock: should be a function that gives the time, not {clock!r:.60}")
        self._book_of, self._repertoire, self._clock = book_of, repertoire, clock
        self._agendas: dict[str, Agenda] = {}
        self._watch = Watch()
        self._opened = self._asked = self.now()

    def agenda(self, site: str) -> Agenda:
        """The site's."""
        return self._agendas.get(site) or self._agendas.setdefault(site, Agenda(self._book_of(site)))

    def now(self) -> datetime | None:
        """A time with no zone is the machine's."""
        now = self._clock() if self._clock else None
        if self._clock and not isinstance(now, datetime):
            raise SettingsError(f"clock: should give a datetime, not {now!r:.60}")
        return now.astimezone() if now and now.tzinfo is None else now

    def hear(self, turn: Turn, said: Interpretation) -> Next | None:
        """See `Planner`."""
        agenda, now, is_free = self.agenda(turn.grounder.scene.world.id), self.now(), not turn.state.open
        if said.act == "status":
            places = listed([rule.words for rule in rules.in_force(agenda, now)]) if now else ""
            later = listing(agenda.upcoming(), now) if now else ""
            held = say("agenda.held") * any(entry.is_held for entry in agenda.upcoming())
            text = sentences(
                jobs.status(turn, bool(now)), later, held, say("agenda.rules", places=places) * bool(places)
            )
            return turn.aside(text, repeats=True)
        handler = {"retry": jobs.retried, "skip": jobs.skipped, "undo": jobs.undone}.get(said.act)
        if is_free and handler and (found := handler(turn)):
            return found
        try:
            return self._managed(turn, said, agenda, now) if now else None
        except Unkept as refusal:
            return turn.refuse(str(refusal))

    def _managed(self, turn: Turn, said: Interpretation, agenda: Agenda, now: datetime) -> Next | None:
        act, order = said.act, turn.state.order
        is_forbidding = act == "order" and all(
            "not" in clause.flags or not clause.uses[0].skill for clause in said.clauses
        )
        words = gist(said.text)
        is_go = act in ("resume", "yes") or (words and all(is_a(word, "releasing") for word in words[:4]))
        if is_go and not turn.state.open and (found := self._released(turn, act == "resume", agenda, now)):
            return found
        if act == "yes" and order and order.question.plan and self._asked and seconds_from(self._asked, now) > _LATE:
            return turn.decide(order, may_act=False)
        if act in (*FOLLOWING, "retime", "no") and (timing := new_timing(said)):
            if order and order.laters and not (order.question.subject and act == "answer"):
                scheduler, first = Scheduler(turn, now), order.laters[0]
                later = scheduler.settled(first.task, merged(first.timing, timing), first.schedule, said.text)
                caveats = (*(each for each in order.caveats if each.detail != "time"), *scheduler.doubts)
                return turn.decide(order.but(laters=(later, *order.laters[1:]), caveats=caveats, is_declined=False))
            is_bare = not said.clauses or not said.clauses[0].uses[0].arguments or not said.remarks
            is_of_another = any(not english.is_function_word(w) for each in said.marked("thing") for w in each.words)
            if (act == "retime" and (is_of_another or not turn.state.open)) or (act == "fix" and is_bare and not order):
                return Manager(turn, said, agenda, now).retimed(timing)
        has_skill = any(each.uses[0].skill for each in said.clauses) and not self._repertoire.verbs.isdisjoint(words)
        lacks_skill = act == "none" or (act == "order" and not has_skill)
        if lacks_skill and agenda.upcoming() and is_a("".join(words[:1]), "calling off"):
            # To miss a cancellation is to act wrongly later, so its verb is enough.
            return Manager(turn, said._replace(clauses=(), remarks=()), agenda, now).cancelled()
        if not (is_forbidding or act in ("cancel", "allow", "forget", "undo")):
            return None
        manager = Manager(turn, said, agenda, now)
        if is_forbidding:
            return manager.ruled() or (manager.cancelled() if all("not" in c.flags for c in said.clauses) else None)
        return (manager.allowed() if act == "allow" or said.marked("thing") else None) or manager.cancelled()

    def _released(self, turn: Turn, is_resuming: bool, agenda: Agenda, now: datetime) -> Next | None:
        """ "Carry on" lifts a hold, and takes up what a stop cut short. Otherwise it is the awaited signal."""
        if is_resuming and (was_held := agenda.resume()) | (not turn.state.is_moving):
            remark = say("agenda.resumed") * bool(was_held)
            if found := jobs.resumed(turn, remark) or (turn.aside(remark) if was_held else None):
                return found
        waiting = [each for each in agenda.upcoming() if each.schedule.waits == "signal" and not each.is_held]
        if not (waiting and self._claimed(agenda, waiting[0], now)):
            return None
        return self._handed_out(turn, waiting[0], now, "") or turn.aside(say("agenda.unmet", plan=waiting[0].words))

    def _handed_out(self, turn: Turn, entry: Standing, now: datetime, doubt: str) -> Next | None:
        """None if its condition does not hold."""
        if entry.schedule.provided is not None and not holds(entry.schedule.provided, turn.grounder):
            return None
        return handed_out(turn, entry, rules.in_force(self.agenda(turn.grounder.scene.world.id), now), doubt)

    def shaped(self, turn: Turn, order: Order) -> Order | str:
        """See `Planner`."""
        now = self._asked = self.now()
        try:
            if now and (order.caveats or any(row.sketch.caveats for row in order.belief.hypotheses)):
                order = timed(turn, order, now)
            order = goals.as_goal(order)
        except Unkept as refusal:
            return str(refusal)
        order = order if order.laters else goals.unblocked(order)
        standing = rules.in_force(self.agenda(turn.grounder.scene.world.id), now) if now else []
        return rules.checked(order, standing) if standing else order

    def keep(self, turn: Turn, order: Order) -> tuple[str, ...] | str:
        """See `Planner`. All of an order's entries are kept, or none."""
        agenda, now, ids = self.agenda(turn.grounder.scene.world.id), self.now(), list[str]()
        assert now is not None
        try:
            for entry in entries_for(turn, order, now):
                ids.append(added(agenda, entry))
        except Unkept as refusal:
            agenda.drop(ids)
            return str(refusal)
        if order.supersedes:
            agenda.drop(order.supersedes)
        return tuple(ids)

    def ruled(self, world: World, reply: Reply) -> Reply:
        """See `Planner`."""
        now = self.now() if reply.guess or reply.steps else None
        standing = rules.in_force(self.agenda(world.id), now) if now else []
        return rules.avoiding(reply, standing, self._repertoire, world) if standing else reply

    def report(self, turn: Turn, has_failed: bool, step: int | None, reason: str) -> State:
        """See `Planner`."""
        return jobs.reported(turn, has_failed, step, reason)

    def poll(self, state: State, world: World, turn: Callable[[], Turn]) -> Next | None:
        """See `Planner`."""
        if state.job and state.job.notice:
            return turn()._replace(state=state._replace(job=state.job._replace(notice=""))).aside(state.job.notice)
        if (now := self.now()) is None:
            return None
        agenda = self.agenda(world.id)
        for entry in self._watch.candidates(agenda.book.entries(), world, now.timestamp(), lambda: turn().grounder):
            if not self._is_due(agenda, entry, state, now) or not self._claimed(agenda, entry, now):
                continue
            if found := self._handed_out(turn(), entry, now, self._lateness(entry, state, now)):
                return found
        return None

    def _is_due(self, agenda: Agenda, entry: Standing, state: State, now: datetime) -> bool:
        """It also drops an entry that has ended, and arms a trigger that has ceased to hold."""
        schedule, job = entry.schedule, state.job
        if self._watch.is_true(schedule.until) or (schedule.end and seconds_from(schedule.end, now) >= 60):
            agenda.book.swap(entry, None)
        elif not entry.is_armed:
            agenda.book.swap(entry, replace(entry, is_armed=True))
        elif not entry.is_held and not (schedule.due and seconds_from(schedule.due, now) < 0):
            is_asking = state.open and self._asked and seconds_from(self._asked, now) < _FOR_AN_ANSWER
            if schedule.waits == "job":
                return not is_asking and (job is None or jobs.is_over(job))
            is_busy = state.is_moving and job and job.started and seconds_from(job.started, now) < _FOR_A_JOB
            return not (is_asking or is_busy)
        return False

    def _claimed(self, agenda: Agenda, entry: Standing, now: datetime) -> bool:
        """Of all who poll, only one gets each run."""
        following = after_run(entry.schedule, now)
        is_armed = following is None or following.waits != "trigger"
        return agenda.book.swap(entry, replace(entry, schedule=following, is_armed=is_armed) if following else None)

    def _lateness(self, entry: Standing, state: State, now: datetime) -> str:
        """Why an order is asked about and not run, if it has been missed."""
        if entry.schedule.waits == "job" and state.job is None and entry.schedule.due != entry.made:
            return say("agenda.due", plan=entry.words)
        due = latest_due(entry.schedule, now) if not entry.schedule.waits else None
        if (
            due
            and self._opened
            and (seconds_from(due, now) > _LATE or seconds_from(due, self._opened) > _BEFORE_OPENING)
        ):
            return say("agenda.missed", when=moment_in_words(due, now))
        return ""
