"""The robot's sentences, from data/wording.yaml."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

_LONGEST_QUOTE = 70


@cache
def templates() -> dict[str, str]:
    """The sentences by name."""
    return dict(yaml.load((Path(__file__).parent / "data" / "wording.yaml").read_bytes(), yaml.CBaseLoader))


def say(template: str, **parts: object) -> str:
    """Fills a template. A part that it names with a capital gets one."""
    capitals = {name.capitalize(): part[:1].upper() + part[1:] for name, part in parts.items() if isinstance(part, str)}
    return templates()[template].format(**parts, **capitals)


def word_for(kind: str, name: str, default: str = "") -> str:
    """The words for a relation or a rank. By default they are its name."""
    return templates().get(f"{kind}.{name}", default or name)


def kinds(name: str) -> tuple[str, ...]:
    """The kinds of thing that one way of wording is for."""
    return tuple(templates()[f"kinds.{name}"].split(", "))


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """ "a, b or c". Long items get a comma before the last, so that the ear can part them."""
    if len(items) < 2:
        return "".join(items)
    comma = "," * any(item.count(" ") > 2 for item in items)
    return f"{', '.join(items[:-1])}{comma} {conjunction} {items[-1]}"


def quoted(words: str) -> str:
    """The person's own words, made fit to be said back."""
    words = " ".join("".join(c if c.isprintable() and c != '"' else " " for c in words).split()).strip(" ,.;:!?")
    words = re.sub(r"^n't\b", "not", words.replace(" 's", "'s"))
    return words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE].rpartition(" ")[0] + " ..."


def sentences(*parts: str) -> str:
    """The parts that are not empty, each once."""
    return " ".join(dict.fromkeys(filter(None, parts)))


def duration(seconds: float) -> str:
    """In the largest unit that it is a whole number of."""
    units = (3600, "hour"), (60, "minute"), (1, "second")
    count, unit = next((seconds / size, unit) for size, unit in units if not seconds % size or size == 1)
    return f"{count:g} {unit}{'s' * (count != 1)}"
