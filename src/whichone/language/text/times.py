"""Clock times, delays and repeats: "half ten", "in twenty minutes", "every weekday at 06:30"."""

import re
from collections.abc import Sequence
from datetime import time
from itertools import pairwise
from typing import Literal

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.quantities import quantity_at
from whichone.language.text.tokens import Token, tokenize
from whichone.meaning.schedules import Timing

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS: dict[str, tuple[int, ...]] = {name: (index,) for index, day in enumerate(WEEKDAYS) for name in (day, day[:3])}
_DAYS |= {"weekday": (0, 1, 2, 3, 4), "weekend": (5, 6), "day": tuple(range(7)), "daily": tuple(range(7))}
_PARTS: dict[str, tuple[Literal["am", "pm"], int]] = {"morning": ("am", 9), "afternoon": ("pm", 14)}
_PARTS |= {"evening": ("pm", 18), "night": ("pm", 21), "arvo": ("pm", 14), "tonight": ("pm", 21), "nightly": ("pm", 21)}
_NAMED_HOURS = {"noon": "12 : 00 pm", "midday": "12 : 00 pm", "midnight": "12 : 00 am"}
_CLOCK = re.compile(
    r"""(?<!\S)(?:
        (?P<offset>half|(?:a\ )?quarter|\d\d?(?=\ (?:minutes?\ )?(?:past|to|after|before)\ \d))
        (?:\ minutes?)?(?:\ (?P<way>past|to|after|before))?\ )?
      (?P<zero>(?:oh|0)\ )?
      (?:(?P<compact>\d{3,4})|(?P<hour>\d\d?)(?:(?:\ :\ |\.|\ h\ |\ oh\ |\ 0\ |\ )(?P<minute>\d\d?)(?!\ times))?)
      (?:\ (?:o\ ?clock|(?P<military>hours|hrs|h)))?(?:\ (?P<half>[ap])\ ?m)?(?!\S|\ times)""",
    re.VERBOSE,
)
_DAY_RANGE = re.compile(rf"({'|'.join(WEEKDAYS)})(s?) to ({'|'.join(WEEKDAYS)})s?")
_STARTS = frozenset({"from", "starting", "start", "beginning", "after", "1st"})
_LONGEST = 24
_ONE = Token("1", 0, 0, 1.0)


def parted_at_end(text: str) -> tuple[str, str]:
    """The words before "until", and those from it on."""
    tokens = tokenize(text)
    is_range = any(token.word in ("from", "between") for token in tokens)
    ends = (t.start for t in tokens if is_a(t.word, "ending") or (is_range and t.word in ("to", "and")))
    end = next(ends, len(text))
    return text[:end], text[end:]


def timing_in(text: str) -> Timing | None:
    """What the words say of time; None if they say nothing of it, or anything else besides."""
    tokens = [token for token in tokenize(text) if token.word not in ",.'s!?" or token.word == "s"]
    words = [token.word for token in tokens]
    if "1st" in words and words[(first := words.index("1st")) + 2 :][:1] == ["at"]:
        del tokens[first : first + 2]  # "The first run at nine" says when a repeat starts, whatever it calls a turn.
    if not 0 < len(tokens) <= _LONGEST:
        return None
    counts = [index for index, token in enumerate(tokens) if token.word in ("times", "twice", "once")]
    following = (token.word for index in counts for token in tokens[index + 1 : index + 2])
    if any(word in ("a", "an", "per") or is_a(word, "each time") for word in following):
        return None
    timing, rest = _with_durations(tokens, text)
    if rest[:1] == ["in"] and len(rest) == 2 and rest[1].isdigit():
        return Timing(delay=60.0 * int(rest[1]))
    line = _DAY_RANGE.sub(_each_day, " ".join(rest))
    if found := _CLOCK.search(line):
        if (timing := _with_clock(timing, found)) is None:  # type: ignore[assignment]
            return None
        is_daily = is_a("".join(line[: found.start()].split()[-1:]), "each time") and not timing.every
        line = line[: found.start()] + "day" * is_daily + line[found.end() :]
    if found := re.search(r"(\d+) times|twice", line):
        timing, line = timing._replace(times=int(found[1] or 2)), line.replace(found[0], "")
    if "day after tomorrow" in line:
        timing, line = timing._replace(day=2), line.replace("day after tomorrow", "")
    for word in line.split():
        if (known := _with_word(timing, word)) is None:
            return None
        timing = known
    return _dated(timing, words) if timing != Timing() else None


def _each_day(found: re.Match[str]) -> str:
    first, last = WEEKDAYS.index(found[1]), WEEKDAYS.index(found[3])
    return " ".join(WEEKDAYS[(first + more) % 7] + found[2] for more in range((last - first) % 7 + 1))


def _dated(timing: Timing, words: Sequence[str]) -> Timing:
    """With the days that its parts give only together: "in two days at ten", "Friday night at one"."""
    has_day = timing.day is not None or bool(timing.weekdays)
    if timing.delay and not timing.delay % 86400 and (timing.clock or timing.usual or has_day):
        timing = timing._replace(day=(timing.day or 0) + int(timing.delay // 86400), delay=None)
    if timing.day is None and any(one == "next" and other in _DAYS for one, other in pairwise(words)):
        timing = timing._replace(day=1)
    hour = timing.clock.hour if timing.clock and timing.usual == time(21) else None
    if hour is not None and (hour % 12 < 4 if timing.half == "pm" else hour < 6):
        weekdays = tuple(sorted((day + 1) % 7 for day in timing.weekdays))
        timing = timing._replace(day=None if timing.day is None else timing.day + 1, weekdays=weekdays)
    is_limited = timing.day is not None or 0 < len(timing.weekdays) < 7 or timing.usual not in (None, time.min)
    return timing._replace(is_bounded=0 < timing.every < 86400 and is_limited and _STARTS.isdisjoint(words))


def _with_durations(tokens: Sequence[Token], text: str) -> tuple[Timing, list[str]]:
    """Takes out "every two hours" and "in ten minutes". A number keeps the zeros that it was typed with."""
    timing, rest, done = Timing(), list[str](), 0
    for index, token in enumerate(tokens):
        if index < done:
            continue
        is_period = bool(rest) and is_a(rest[-1], "each time")
        implied = [_ONE] * (is_period and token.number is None and token.word != "half")
        count = next((at - 1 for at in range(index + 2, len(tokens)) if tokens[at].word == "times"), None)
        quantity = quantity_at([*implied, *(_ONE if each.word == "one" else each for each in tokens[index:count])], 0)
        amount = quantity.amount("second") if quantity else None
        end = index + quantity.end - len(implied) if quantity else 0
        is_offset = any(each.word in ("past", "to") for each in tokens[end : end + 1])
        is_clock = (token.number or 0) >= 100 and tokens[end - 1].word.startswith("h")
        if amount and amount.unit == "second" and not (is_offset or is_clock or (is_period and amount.value == 86400)):
            timing = timing._replace(every=amount.value) if is_period else timing._replace(delay=amount.value)
            done = end
        elif token.word == "hour" and rest[-2:] == ["on", "the"]:
            rest.append("sharp")
            timing = timing._replace(usual=time.min)
        else:
            typed = text[token.start : token.end]
            word = typed if re.fullmatch(r"[\d.]+", typed) else "1" if token.word == "one" else token.word
            rest.append(_NAMED_HOURS.get(word, word) if rest[-1:] != ["12"] or word == "pm" else _after_twelve(word))
    return timing, rest


def _after_twelve(word: str) -> str:
    return _NAMED_HOURS[word].removeprefix("12 ") if word in _NAMED_HOURS else word


def _with_clock(timing: Timing, found: re.Match[str]) -> Timing | None:
    hour, minute = divmod(int(found["compact"]), 100) if found["compact"] else (int(found["hour"]), 0)
    minute += int(found["minute"] or 0)
    is_exact = hour > 12 or not hour or found["zero"] or found["military"] or found[0].startswith("0")
    if hour > 24 or minute > 59:
        return None
    if found["half"] and hour <= 12:
        hour, is_exact = hour % 12 + 12 * (found["half"] == "p"), True
    offset = found["offset"] or "0"
    shift = int(offset) if offset.isdigit() else 30 if offset == "half" else 15
    hour, minute = divmod(60 * hour + minute + shift * (-1 if found["way"] in ("to", "before") else 1), 60)
    return timing._replace(clock=time(hour % 24, minute), half="exact" if is_exact else timing.half)


def _with_word(timing: Timing, word: str) -> Timing | None:
    single = english.singular(word)
    if single in _PARTS:
        half, hour = _PARTS[single]
        is_each = word == "nightly" or single != word
        half = "exact" if timing.half == "exact" else half  # type: ignore[assignment]
        return timing._replace(half=half, usual=time(hour), repeats=timing.repeats or is_each)
    if word in ("am", "pm"):
        return timing._replace(half="am" if word == "am" else "pm")
    if days := _DAYS.get(word) or _DAYS.get(word.removesuffix("s")):
        if days != timing.weekdays and not set(days).isdisjoint(timing.weekdays):
            return None  # In "every day from Friday" the second is not one more day.
        is_each = word == "daily" or word not in _DAYS
        return timing._replace(weekdays=tuple(sorted({*timing.weekdays, *days})), repeats=timing.repeats or is_each)
    if word in ("today", "tomorrow"):
        return timing._replace(day=int(word == "tomorrow"))
    if word == "hourly":
        return timing._replace(every=3600.0, repeats=True)
    if word == "now" and timing.delay is None:
        return timing._replace(delay=0.0)
    if is_a(word, "each time") or is_a(word, "without a break"):
        return timing._replace(repeats=True)
    return timing if is_a(word, "round a time") else None


def is_deadline(text: str) -> bool:
    """Whether it is just "at", "by", "not before" or the like, and an hour."""
    words = " ".join("1" if token.word == "one" else token.word for token in tokenize(text) if token.word[-1].isalnum())
    return bool(re.fullmatch(r"(not |only )?(at|by|before|after|until|till) (1?\d|2[0-3])", words))
