"""The fixed rule for explicit stop words. It comes before the reader, which can only add stops."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path

from whichone.language.lexicon.tables import data_lines
from whichone.language.text.tokens import tokenize

_END = 200
"""Of a long text, only so many characters at either end are looked at."""
_LONGEST, _FEW_WORDS, _MANY_WORDS = 2000, 4, 30


def has_stop(text: str, verbs: Collection[str] = (), names: Collection[str] = (), is_moving: bool = False) -> bool:
    """Whether it has a stop word that is used as one. `verbs` are the skills' own, and `names` the site's terms.

    While a plan is under way, only "stop at" and "stop by" a place is a destination: "stop behind you" is a warning.
    """
    line = _line(text)
    for found in _pattern("stop").finditer(line):
        before, after = line[: found.start()].rstrip()[-60:], line[found.end() :].lstrip()[:60]
        is_destination = _pattern("a destination" if is_moving else "after no stop").match(after)
        if not is_destination and not _is_other_use(before, found[0], after, verbs, names, is_moving):
            return True
    return False


def is_embedded(text: str) -> bool:
    """Whether it is one whole sentence, and has no stop word at its start."""
    line = _line(text)
    return (
        _FEW_WORDS <= line.count(" ") < _MANY_WORDS
        and len(text) <= _LONGEST
        and not _pattern("stop").search(" ".join(line.split()[:2]))
    )


def ends_in_halt(text: str) -> bool:
    """Whether it is a few words that end in "wait" or the like."""
    line = _line(text).rstrip(" ,.!?").removesuffix(" please")
    return line.count(" ") < _FEW_WORDS and bool(_ending("halt").search(line)) and " not " not in line


def is_stop_at(text: str) -> bool:
    """Whether it starts with "stop" and a destination."""
    verb, _, after = _line(text).partition(" ")
    return verb == "stop" and bool(_pattern("after no stop").match(after))


def is_stop_for(before: str, after: str) -> bool:
    """Whether the words round a robot's name do no more than tell it to stop, and perhaps why."""
    found = _pattern("a reason").search(later := _line(after))
    own, reason = (later[: found.start()], later[found.start() :]) if found else (later, "")
    rest = f"{_line(before)} , {own}"
    for heading in ("stop", "halt", "round a name"):
        rest = _pattern(heading).sub("", rest)
    is_bare = not any(map(str.isalnum, rest)) and not _pattern("stop").search(reason)
    is_subject = bool(reason) and not has_stop(own) and _line(before).endswith((",", ".", "!"))
    return is_bare and not is_subject


def has_halt(text: str, alone: bool = False, within: bool = False) -> bool:
    """Whether it starts with "whoa", "hold on" or the like, which may also lead into other words; or is only such.

    With `within`, it may stand anywhere in a few words.
    """
    line = _line(text)
    if within and line.count(" ") < _FEW_WORDS:
        return bool(_pattern("halt").search(line))
    return bool(_pattern("halt").match(line)) and not (alone and _pattern("halt").sub("", line).strip(" ,.!?"))


@lru_cache(maxsize=8)
def _line(text: str) -> str:
    """Words in quotation marks that follow others are only to be said or written."""
    text = re.sub(r"(?<=\w )[\"“][^\"“”]{1,200}[\"”]", "that text", text) if len(text) <= _LONGEST else text
    return " ".join(
        token.word for token in tokenize(f"{text[:_END]} . {text[-_END:]}" if len(text) > _LONGEST else text)
    )


def _is_other_use(
    before: str, word: str, after: str, verbs: Collection[str], names: Collection[str], is_moving: bool
) -> bool:
    """Whether a stop word is part of a name, ends a command, or is a skill's verb."""
    previous, following = before.rpartition(" ")[2], after.partition(" ")[0]
    if _pattern("a thing").match(after):
        return True
    if _ending("before a last stop").search(before):
        return bool(_pattern("command").search(before)) and not re.match("(right )?now|immediately|at once", after)
    if f"{previous} {word}" in names or f"{word} {following}" in names:
        return bool(before) or (f"{word} {following}" in names and not is_moving)
    if _pattern("after a stop").match(after) or not following[:1].isalnum():
        return bool(re.search(r"(^| )(do not|(to|at|by|near|from) the( \w+)?)$", before))
    is_skill = word in verbs and (following in ("the", "a", "all", "my") or following in names)
    is_transitive = word != "stop" and following in ("my", "the", "a") and not is_moving and word.startswith("fr")
    return (
        is_skill
        or is_transitive
        or bool(_ending("before no stop").search(before) and previous not in ("to", "should", "will"))
    )


@cache
def _lines() -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for line in data_lines("stops.txt", Path(__file__).parent / "data"):
        if heading := re.fullmatch(r"\[([a-z ]+)\]", line):
            section = sections.setdefault(heading[1], [])
        else:
            section.append(line)
    return sections


@cache
def _pattern(heading: str) -> re.Pattern[str]:
    """Any wording under the heading, as whole words."""
    return re.compile(rf"(?<![^ ])(?:{'|'.join(_lines()[heading])})(?![^ ])")


@cache
def _ending(heading: str) -> re.Pattern[str]:
    return re.compile(_pattern(heading).pattern + "$")
