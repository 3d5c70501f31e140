"""Reads the grammar's data file: the closed-class lexicon and the type-changing rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from whichone.language.ccg.categories import Rule, combinators
from whichone.language.ccg.lambdas import Term, compile_term
from whichone.language.lexicon.vocabulary import Words

_ENTRY = re.compile(r"(?P<left>.+?) (?P<arrow>:=|=>) (?P<category>\S+)(?: : (?P<term>.+?))?(?: +\{(?P<score>\S+)\})?")
_PIECE = re.compile(r"[()<>|]\??|[^\s()<>|]+")


class Lexeme(NamedTuple):
    """What the lexicon says of a phrase."""

    category: str
    """A CCG category; or SKIP for a filler, or GUARD for a word that must not be passed over."""
    term: Term
    source: str
    captured: str
    feature: str
    score: float


@dataclass
class Grammar:
    """The part of the language that is the same at every site."""

    entries: dict[Words, tuple[Lexeme, ...]] = field(default_factory=dict)
    """The phrases of one pattern share their entries, so that garbage collections have few objects to visit."""
    prefixes: set[Words] = field(default_factory=set)
    """Every proper beginning of a phrase in `entries`."""
    changes: dict[tuple[str, ...], list[Rule]] = field(default_factory=dict)
    """Type-changing rules, by the one or two categories that they take."""

    def has(self, word: str, category: str) -> bool:
        """Whether the word by itself has an entry of the category."""
        return any(entry.category == category for entry in self.entries.get((word,), ()))


@cache
def joining(left: str, right: str) -> list[Rule]:
    """Every rule that joins these neighbours."""
    return [*combinators(left, right), *grammar().changes.get((left, right), ())]


def _lines() -> Iterator[str]:
    text = files("whichone.language.ccg").joinpath("data").joinpath("lexicon.txt").read_text(encoding="utf-8")
    return (line for line in re.sub(r"\n +", " ", text).splitlines() if line and not line.startswith("#"))


@cache
def grammar() -> Grammar:
    """The shipped grammar."""
    result = Grammar()
    macros: dict[str, str] = {}
    for line in _lines():
        line = re.sub(r"@\w+(?! =)\b", lambda macro: macros[macro[0]], line)
        if line.startswith("@"):
            name, _, macros[name] = line.partition(" = ")
            continue
        match = _ENTRY.fullmatch(line)
        if not match:
            raise ValueError(f"lexicon.txt: cannot read {line!r}")
        left, category, source = match["left"], match["category"], match["term"] or "none"
        term, score = compile_term(source), float(match["score"] or 0)
        if match["arrow"] == "=>":
            name = f"{left} => {category}"
            result.changes.setdefault(tuple(left.split()), []).append(_change(category, term, name, score))
            continue
        phrases = list(dict.fromkeys(_alternatives(iter(_PIECE.findall(left)))))
        feature = f"word:{' '.join(phrases[0][0])}:{category}"
        shared = {word: (Lexeme(category, term, source, word, feature, score),) for word in {w for _, w in phrases}}
        for phrase, captured in phrases:
            result.entries[phrase] = result.entries.get(phrase, ()) + shared[captured]
            result.prefixes.update(phrase[:length] for length in range(1, len(phrase)))
    return result


def _change(category: str, term: Term, name: str, score: float) -> Rule:
    function = term({})

    def meaning(*children: object) -> object:
        value = function
        for child in children:
            value = value(child)
        return value

    return Rule(category, meaning, name, f"rule:{name}", score)


def _alternatives(pieces: Iterator[str], capturing: bool = False) -> list[tuple[Words, str]]:
    """The phrases that a pattern spells, up to its closing bracket, each with what it captured."""
    done: list[tuple[Words, str]] = []
    current: list[tuple[Words, str]] = [((), "")]
    for piece in pieces:
        if piece[0] in ")>":
            current += [((), "")] * piece.endswith("?")
            break
        if piece == "|":
            done, current = done + current, [((), "")]
            continue
        if piece in "(<":
            options = _alternatives(pieces, piece == "<")
        else:
            word, _, value = piece.removesuffix("?").partition("=")
            options = [((word,), value or word * capturing), *[((), "")] * piece.endswith("?")]
        current = [(head + tail, now or before) for (head, before), (tail, now) in product(current, options)]
    return done + current
