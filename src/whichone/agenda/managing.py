"""Speech about the agenda: listing, cancelling and moving orders for later, and making and lifting rules."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from whichone.agenda import rules
from whichone.agenda.agenda import Agenda
from whichone.agenda.book import MOST_ORDERS, Standing
from whichone.agenda.schedules import in_words, later_by, moment_of, seconds_from
from whichone.agenda.timing import Scheduler, Unkept
from whichone.dialog.responses import Next, Turn
from whichone.grounding.reference.index import label_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.times import timing_in
from whichone.language.wording.templates import listed, say, sentences
from whichone.meaning.interpretation import Interpretation
from whichone.meaning.schedules import Timing

_MOST_NAMED = 4
_NAMES_IT = -2.0


def listing(orders: Sequence[Standing], now: datetime) -> str:
    """The first few orders, each with its time."""
    named = [f"{entry.words} {in_words(entry.schedule, now)}".strip() for entry in orders[:_MOST_NAMED]]
    more = [say("agenda.more", count=len(orders) - _MOST_NAMED)] * (len(orders) > _MOST_NAMED)
    return say("agenda.listed", orders="; ".join([*named, *more])) if orders else ""


def added(agenda: Agenda, entry: Standing) -> str:
    """Keeps an entry, and returns its id. Raises `Unkept`."""
    if len(agenda.book.entries()) >= MOST_ORDERS:
        raise Unkept(say("agenda.full", limit=MOST_ORDERS))
    if not agenda.book.swap(None, entry):
        raise Unkept(say("agenda.unsaved"))
    return entry.id


def new_timing(said: Interpretation) -> Timing | None:
    """The time that is given in place of another: "make it six", "no, in the morning"."""
    marked = [remark.phrase.text for remark in said.remarks if remark.mark in ("time", "every")]
    if marked:
        return timing_in(marked[-1]) if len(marked) > 1 and said.act == "retime" else timing_in(" ".join(marked))
    asides = "amending", "round a new time", "change of mind"
    return timing_in(" ".join(word for word in label_words(said.text) if not any(is_a(word, each) for each in asides)))


def merged(old: Timing, new: Timing) -> Timing:
    """What is not said anew stays."""
    is_moment = new.clock is not None or new.delay is not None
    kept = old._replace(clock=None, delay=None, half="" if old.half == "exact" else old.half) if is_moment else old
    if new.half in ("am", "pm") and kept.half == "exact":
        kept = kept._replace(half="")
    return kept._replace(**{key: value for key, value in new._asdict().items() if value != Timing._field_defaults[key]})


class Manager:
    """Handles one utterance. Each method gives None if it is not about the agenda after all."""

    def __init__(self, turn: Turn, said: Interpretation, agenda: Agenda, now: datetime) -> None:
        self._turn, self._said, self._agenda, self._now = turn, said, agenda, now
        accepted = turn.state.accepted
        self._latest = [entry for entry in agenda.upcoming() if accepted and entry.id in accepted.kept]

    def _words(self) -> list[str]:
        """Those that may say which entry is meant."""
        said = self._said
        phrases = said.marked("thing") or [each.phrase for clause in said.clauses for each in clause.uses[0].arguments]
        words = [word for phrase in phrases for word in phrase.words] + [c.uses[0].verb for c in said.clauses]
        reasons = {word for phrase in said.marked("why") for word in phrase.words}
        words = words or [word for word in label_words(said.text)[1:] if word not in reasons and len(word) > 2]
        return [word for word in words if word and not english.is_function_word(word)]

    def _meant(self, entries: Sequence[Standing], by_time: bool) -> list[Standing]:
        """The entries that the words fit best, by their things, their wording or their time."""
        grounder, words = self._turn.grounder, self._words()
        fits = {word: grounder.naming.fits(word, as_head=False) > _NAMES_IT for word in words}
        timings = [timing_in(phrase.text) for phrase in self._said.marked("time")[: None if by_time else -1]]
        clocks = {(each.clock.hour % 12, each.clock.minute) for each in timings if each and each.clock}

        def score(entry: Standing) -> int:
            values = [value for step in entry.steps for value in step.values() if isinstance(value, str)]
            rows = [row for each in (*values, *entry.avoid) if (row := grounder.scene.world.row.get(each)) is not None]
            own = {_stem(word) for word in label_words(f"{entry.words} {entry.text} {in_words(entry.schedule, None)}")}
            due = entry.schedule.due and entry.schedule.due.astimezone(self._now.tzinfo)
            is_then = due is not None and (due.hour % 12, due.minute) in clocks
            return 2 * is_then + sum(_stem(word) in own or bool(fits[word][rows].any()) for word in words)

        scores = list(map(score, entries))
        return [entry for entry, each in zip(entries, scores, strict=True) if each == max(scores) > 0]

    def cancelled(self) -> Next | None:
        """A bare "cancel that" is for the order just given. Where it is unclear which is meant, none can run."""
        turn, orders = self._turn, self._agenda.upcoming()
        is_all = any(is_a(word, "all orders") for word in label_words(self._said.text.replace("after all", "")))
        meant = self._meant(orders, by_time=True)
        is_named = bool(self._said.marked("thing") or self._said.clauses) and bool(self._words())
        if not meant and not is_all and (turn.state.open or (is_named and turn.state.is_moving) or self._said.clauses):
            return None
        is_many = is_all or any(english.singular(word) != word for word in self._words())
        meant = meant or ([*orders] if is_all else self._latest or [*orders] * (not turn.state.is_moving))
        if not meant:
            return None
        if (len(meant) > 1 and not is_many and meant != self._latest) or not (is_all or self._fits(meant, is_named)):
            self._agenda.hold(ids={entry.id for entry in meant})
            return turn.aside(say("agenda.which", orders=listing(meant, self._now).rstrip(".")))
        self._agenda.drop({entry.id for entry in meant})
        plan = f"{meant[0].words} {in_words(meant[0].schedule, self._now)}".strip()
        text = say("agenda.cancelled" if len(meant) == 1 else "agenda.cancelled.many", plan=plan, count=len(meant))
        turn = turn._replace(state=turn.state._replace(accepted=None))
        is_running = turn.state.is_moving and (is_all or (turn.state.job and turn.state.job.words == meant[0].words))
        return turn.call_off(text) if is_running else turn.aside(text, repeats=True)

    def _fits(self, meant: Sequence[Standing], is_named: bool) -> bool:
        """Words that name a thing of the world which is in no order are not for the only one that there is."""
        names_thing = any(self._turn.grounder.scene.listings(english.singular(word)) for word in self._words())
        return not (is_named and names_thing) or bool(self._meant(meant, by_time=True))

    def retimed(self, timing: Timing) -> Next | None:
        """An hour on its own is the one nearest to the old time. Raises `Unkept`."""
        orders, is_fix = self._agenda.upcoming(), self._said.act != "retime"
        meant = self._latest if is_fix else self._meant(orders, by_time=False) or self._latest or orders
        if len(meant) != 1:
            text = say("agenda.which.retime", orders=listing(meant, self._now).rstrip("."))
            return self._turn.aside(text) if meant else None
        entry, now = meant[0], self._now
        old, due = entry.schedule, (entry.schedule.due or now).astimezone(now.tzinfo)
        if timing.clock and not timing.half:
            ways = [timing._replace(half=half) for half in ("am", "pm")]
            timing = min(ways, key=lambda way: abs(seconds_from(due, moment_of(way, later_by(due, -43200))[0] or now)))
        day = (due.date() - now.date()).days
        base = Timing(due.time(), "exact", None, day or None, old.weekdays, None, old.repeats, old.every, old.times)
        if timing.delay and self._is_relative():
            timing = Timing(delay=max(seconds_from(now, due) + timing.delay * self._is_relative(), 0.0))
        rest = replace(old, waits="", trigger=None)
        later = Scheduler(self._turn, now).settled(0, merged(base, timing), rest, self._said.text)
        if not self._agenda.book.swap(entry, replace(entry, schedule=later.schedule, is_held=False)):
            raise Unkept(say("agenda.unsaved"))
        return self._turn.aside(say("act", plan=f"{entry.words} {later.words}".strip()), repeats=True)

    def _is_relative(self) -> int:
        """1 for "back by ten minutes", -1 for "ten minutes earlier", and 0 for "in ten minutes"."""
        words = set(label_words(self._said.text))
        return 0 if words & classes()["from now"] else -1 if words & classes()["sooner"] else 1

    def ruled(self) -> Next | None:
        """A new rule stops a plan that is under way, since that may break it. Raises `Unkept`."""
        turn = self._turn
        if turn.state.open or (rule := rules.rule_in(turn, self._said, self._now)) is None:
            return None
        added(self._agenda, rule)
        text = rules.kept_in_words(rule, turn.grounder.repertoire, self._now)
        return turn.stop(text=sentences(say("stop"), text)) if turn.state.is_moving else turn.aside(text)

    def allowed(self) -> Next | None:
        """Lifts the rules about the places that are named, or the only one."""
        own, scene = self._agenda.rules(), self._turn.grounder.scene
        ids = {scene.id_of(row) for row in rules.places_in(self._turn, self._said.marked("avoid"))}
        meant = [rule for rule in own if not ids.isdisjoint(rule.avoid)] if ids else self._meant(own, True)
        meant = meant or [*own] * (len(own) == 1 and not ids and self._said.act == "allow")
        self._agenda.drop({rule.id for rule in meant})
        text = say("rule.lifted", places=listed([rule.words for rule in meant]))
        return self._turn.aside(text, repeats=True) if meant else None


def _stem(word: str) -> str:
    return (english.verb_base(word) or (english.singular(word),))[0]
