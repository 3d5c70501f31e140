"""The wordings in data/wordings.txt, and the replies in data/replies.yaml."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from whichone.dialog.templates import quoted
from whichone.errors import Error
from whichone.world.files import read_data

_DATA = Path(__file__).parent / "data"
_PART = re.compile("WORD|MEANING|WRONG")
_ADJACENT = re.compile(r"(?:MEANING|WRONG) (?:\(\?:[^()]*\)\?)?WORD$")
_MOST_WORDS = 8


@cache
def _sections() -> dict[str, list[str]]:
    macros: dict[str, str] = {}
    sections: dict[str, list[str]] = {}
    for line in (_DATA / "wordings.txt").read_text(encoding="utf-8").splitlines():
        if macro := re.fullmatch(r"(@\w+) = (.+)", line):
            macros[macro[1]] = macro[2]
        elif heading := re.fullmatch(r"\[([a-z ]+)\]", line):
            section = sections.setdefault(heading[1], [])
        elif line and not line.startswith("#"):
            section.append(re.sub("|".join(macros), lambda name: macros[name[0]], line))
    return sections


@cache
def pattern(heading: str) -> re.Pattern[str]:
    """Any wording under a heading that has no parts, as whole words."""
    return re.compile(rf"(?<![^ ])(?:{'|'.join(_sections()[heading])})(?![^ ])")


def matches(heading: str, words: str) -> Iterator[dict[str, str]]:
    """The parts of each wording under the heading that covers the words."""
    for line, is_adjacent in _templates(heading):
        if not (found := line.fullmatch(words)):
            continue
        parts = found.groupdict()
        if not is_adjacent:
            yield parts
            continue
        first = next(name for name in parts if name != "word")
        both = f"{parts[first]} {parts['word']}".split()
        for cut in reversed(range(1, len(both))):
            yield {first: " ".join(both[:cut]), "word": " ".join(both[cut:])}


@cache
def _templates(heading: str) -> list[tuple[re.Pattern[str], bool]]:
    """Each line, and whether nothing need stand between its two parts: "call room 7 the wash bay"."""

    def group(part: re.Match[str]) -> str:
        return rf"(?P<{part[0].lower()}>[^ ]+(?: [^ ]+){{0,{_MOST_WORDS}}}?)"

    return [(re.compile(_PART.sub(group, line)), bool(_ADJACENT.search(line))) for line in _sections()[heading]]


@cache
def _replies() -> dict[str, str]:
    return dict(read_data(_DATA / "replies.yaml", Error))


def reply(name: str, phrase: str = "", meaning: str = "") -> str:
    """One of the robot's sentences."""
    return _replies()[name].format(phrase=quoted(phrase), meaning=quoted(meaning))
