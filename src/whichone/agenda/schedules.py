"""From what is said of time to moments in the clock's zone, from one run to the next, and back into words."""

import math
from dataclasses import replace
from datetime import datetime, time, timedelta, timezone

from whichone.agenda.book import LEAST_PERIOD
from whichone.language.text.times import WEEKDAYS
from whichone.language.wording.templates import duration, listed, say
from whichone.meaning.schedules import Schedule, Timing

_ALL_DAYS, _WORKING_DAYS = tuple(range(7)), tuple(range(5))
_SOON = timedelta(hours=1)
"""An hour that comes round within this is plainly the one that is meant."""
_FARTHEST = 366 * 86400.0
_ENDS = {time(9): time(12), time(14): time(18)}
"""When the morning and the afternoon end."""


def later_by(moment: datetime, seconds: float) -> datetime:
    """In time that passes, which the wall clock does not show across a change to summer time."""
    return (moment.astimezone(timezone.utc) + timedelta(seconds=seconds)).astimezone(moment.tzinfo)


def seconds_from(start: datetime, end: datetime) -> float:
    """Likewise. Python subtracts two times of one zone by the wall."""
    return end.timestamp() - start.timestamp()


def _next_on_wall(clock: time, weekdays: tuple[int, ...], after: datetime) -> datetime:
    """A time that summer time skips is an hour later; one that comes twice is the first."""
    from dateutil import rrule

    start = datetime.combine(after.date(), clock)
    moments = (
        later_by(each.replace(tzinfo=after.tzinfo), 0) for each in rrule.rrule(rrule.DAILY, start, byweekday=weekdays)
    )
    return next(moment for moment in moments if seconds_from(after, moment) > 0)


def moment_of(timing: Timing, now: datetime) -> tuple[datetime | None, bool]:
    """The first moment that the words can mean, if they give one; and whether a person might mean another."""
    if timing.delay is not None and timing.clock is None:
        return (later_by(now, timing.delay) if 0 <= timing.delay < _FARTHEST else None), False
    if timing.usual == time.min and timing.clock is None:
        return later_by(now.replace(minute=0, second=0, microsecond=0), 3600), False
    clock = timing.clock or timing.usual or (time(9) if timing.day or timing.weekdays else None)
    if clock is None or (timing.day or 0) * 86400 >= _FARTHEST:
        return None, False
    halves = {"": (0, 12), "am": (0,), "pm": (0 if timing.usual == time(21) and clock.hour % 12 < 4 else 12,)}
    clocks = [clock.replace(hour=clock.hour % 12 + half) for half in halves.get(timing.half, ())] or [clock]
    day = now if not timing.day else (now + timedelta(days=timing.day)).replace(hour=0, minute=0, second=0)
    start = later_by(day, -1 if timing.day else -60)
    first, *others = sorted(_next_on_wall(each, timing.weekdays or _ALL_DAYS, start) for each in clocks)
    is_rivalled = bool(others) and (others[0].date() == first.date() or first.date() != now.date())
    if is_rivalled and first.hour < 6 <= others[0].hour and first - now > _SOON:
        first = others[0]
    is_vague = (
        timing.clock is None or (is_rivalled and first - now > _SOON) or (timing.day == 0 and first.day != now.day)
    )
    is_tomorrow = (
        timing.day is None and not timing.weekdays and not timing.repeats and first - now > timedelta(hours=18)
    )
    is_between_days = first.time() == time.min and not timing.usual and bool(timing.day or len(timing.weekdays) == 1)
    return first, is_vague or is_tomorrow or is_between_days or bool(timing.delay)


def scheduled(timing: Timing, now: datetime, rest: Schedule) -> tuple[Schedule, bool]:
    """`rest` with the times and the repeats filled in, and whether they are in doubt."""
    due, is_vague = moment_of(timing, now)
    is_daily = timing.repeats and not timing.every and due is not None and bool(timing.weekdays or timing.usual)
    is_daily = is_daily and timing.usual != time.min
    every = timing.every or 3600.0 * (timing.repeats and timing.usual == time.min)
    schedule = replace(
        rest,
        due=due or (later_by(now, min(every, _FARTHEST)) if every else None if rest.waits else now),
        repeats=rest.repeats or timing.repeats or bool(timing.times or every),
        every=every,
        weekdays=(timing.weekdays or _ALL_DAYS) * is_daily,
        clock=due.time() if due and is_daily else None,
        times=timing.times,
    )
    if timing.is_bounded and not schedule.end:
        end = _next_on_wall(_ENDS.get(timing.usual or time.min, time(23, 59)), _ALL_DAYS, due or now)
        schedule = replace(schedule, end=end)
    return schedule, is_vague


def after_run(schedule: Schedule, now: datetime) -> Schedule | None:
    """The schedule once it has come due, or None if that was its last run. Runs that were missed are not made up."""
    if not schedule.repeats or schedule.times == 1:
        return None
    if schedule.every and schedule.due:
        missed = math.floor(max(seconds_from(schedule.due, now), 0.0) / schedule.every)
        start = now if schedule.waits else later_by(schedule.due.astimezone(now.tzinfo), missed * schedule.every)
        following = replace(schedule, due=later_by(start, schedule.every), waits="")
    elif schedule.clock:
        following = replace(schedule, due=_next_on_wall(schedule.clock, schedule.weekdays, now))
    else:
        waits = "trigger" if schedule.waits == "trigger" else "job"
        following = replace(schedule, due=later_by(now, LEAST_PERIOD), waits=waits)  # type: ignore[arg-type]
    is_over = following.end and following.due and seconds_from(following.end, following.due) > 0
    return None if is_over else replace(following, times=max(schedule.times - 1, 0))


def latest_due(schedule: Schedule, now: datetime) -> datetime | None:
    """When it last came due."""
    if schedule.due and schedule.every:
        return later_by(schedule.due, seconds_from(schedule.due, now) // schedule.every * schedule.every)
    if schedule.due and schedule.clock:
        recent = (_next_on_wall(schedule.clock, schedule.weekdays, later_by(now, -hours * 3600)) for hours in (12, 36))
        return next((each for each in recent if seconds_from(each, now) >= 0), schedule.due)
    return schedule.due


def moment_in_words(moment: datetime, now: datetime | None) -> str:
    """ "At 17:00", with the day if that is not today."""
    moment = moment.astimezone(now.tzinfo) if now else moment
    days, clock = (moment.date() - now.date()).days if now else -1, f"{moment:%H:%M:%S}".removesuffix(":00")
    day = WEEKDAYS[moment.weekday()].title() if 0 < days < 7 else moment.date().isoformat()
    return say("when.at" if not days else "when.tomorrow" if days == 1 else "when.day", time=clock, day=day)


def in_words(schedule: Schedule, now: datetime | None) -> str:
    """The schedule as it is read back."""
    due = schedule.due if schedule.due and not (now and seconds_from(now, schedule.due) <= 0) else None
    first = moment_in_words(due, now) if due else ""
    if schedule.clock:
        names = [WEEKDAYS[day].title() for day in schedule.weekdays]
        days = {_ALL_DAYS: "day", _WORKING_DAYS: "weekday"}.get(schedule.weekdays) or listed(names)
        parts = [say("when.days", days=days, time=f"{schedule.clock:%H:%M}")]
    elif schedule.every:
        parts = [say("when.every", period=duration(schedule.every).removeprefix("1 "))]
        parts.append(say("when.first", when=first) * bool(first and not schedule.waits))
    elif schedule.repeats and schedule.waits != "trigger":
        parts = [say("when.loop") * (not schedule.times), say("when.first", when=first) * bool(first)]
    else:
        parts = [first * (not schedule.repeats)]
    if schedule.trigger and schedule.waits == "trigger":
        is_each = schedule.repeats and not schedule.every
        parts.append(say("when.whenever" if is_each else "when.trigger", words=schedule.trigger.words))
    elif schedule.waits and not (schedule.repeats and schedule.due):
        parts.append(say(f"when.{schedule.waits}"))
    parts += [say("when.times", count=schedule.times)] * (schedule.times > 1)
    parts += [say("when.end", time=moment_in_words(schedule.end, now).removeprefix("at "))] if schedule.end else []
    parts += [say("when.until", words=schedule.until.words)] if schedule.until else []
    parts += [say("when.provided", words=schedule.provided.words)] if schedule.provided else []
    return ", ".join(filter(None, parts))
