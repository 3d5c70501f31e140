"""The clocks that the interfaces give their dialogs."""

from datetime import datetime, tzinfo
from functools import partial
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil.tz import tzlocal

from whichone.agenda.planner import Clock
from whichone.agenda.schedules import later_by, seconds_from
from whichone.errors import SettingsError

_YEARS = range(1971, 3000)


def zone_called(name: str | None) -> tzinfo:
    """With no name it is the machine's, with its changes to summer time."""
    try:
        return ZoneInfo(name) if name else tzlocal()
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise SettingsError(f"zone: should be a time zone such as Europe/London, not {name!r:.60}") from None


def real_clock(zone: str | None) -> Clock:
    """The machine's time, in a zone."""
    return partial(datetime.now, zone_called(zone))


def in_zone(moment: datetime, zone: tzinfo | None) -> datetime:
    """A time that has no zone is taken to be in this one."""
    if moment.year not in _YEARS:
        raise SettingsError(f"{moment.isoformat()}: should be in the years {_YEARS[0]} to {_YEARS[-1]}")
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def still_to_come(moment: datetime, now: datetime) -> datetime:
    """The moment in the clock's zone. One that has passed is refused, lest a slip in a date move a robot at once."""
    moment = in_zone(moment, now.tzinfo)
    if seconds_from(now, moment) < 0:
        raise SettingsError(f"{moment.isoformat()} has passed: it is {now.isoformat(timespec='seconds')}")
    return moment


class SimulatedClock:
    """It stands still until it is moved, and never goes back."""

    def __init__(self, start: datetime) -> None:
        self._now = start

    def __call__(self) -> datetime:
        return self._now

    def advance(self, to: datetime | float) -> None:
        """Moves it to a time, or on by some seconds."""
        self._now = still_to_come(to if isinstance(to, datetime) else later_by(self._now, to), self._now)
