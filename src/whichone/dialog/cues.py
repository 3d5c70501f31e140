"""Stop, yes, no, cancel and the like, found in the words before any parsing. The wordings are in data/cues.txt."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from whichone.language.tokens import Token, tokenize

LONGEST_UTTERANCE = 2000
"""Characters. Longer speech is refused, though a stop near either end of it still counts."""

_KINDS = ("halt", "cancel", "unsure", "no", "any", "options", "help", "repeat", "yes", "thanks", "hello", "filler")
"""Where an utterance has several cues, the earliest of these is what it means."""
_ONLY_ALONE = frozenset({"any", "options", "help", "repeat"})
_PAUSES = frozenset(",.!?;:")
_END = 200


class Cue(NamedTuple):
    """What an utterance says about the dialog itself."""

    kinds: frozenset[str]
    """Headings of cues.txt, for the phrases that start it."""
    rest: str
    """The text with those phrases blanked out, so that offsets hold; or "" if there is nothing else."""

    @property
    def means_again(self) -> bool:
        """Whether the rest is offered as what was meant before: "I mean ..."."""
        return bool(_pattern("again").match(self.rest.strip().lower()))

    @property
    def kind(self) -> str:
        """The one that counts, or "" if there is none."""
        return next((kind for kind in _KINDS[:-1] if kind in self.kinds), "")


class Place(NamedTuple):
    """An option's place in a question."""

    number: int
    """From 0. It may be past the last option."""
    is_ruled_out: bool


class Speech:
    """An utterance as words, for finding cues."""

    def __init__(self, text: str) -> None:
        self.is_too_long = len(text) > LONGEST_UTTERANCE
        self.text = f"{text[:_END]} . {text[-_END:]}" if self.is_too_long else text
        self._tokens: Sequence[Token] = tokenize(self.text)
        self._words = [_written(token) for token in self._tokens]
        self._line = " ".join(self._words)

    def is_stop(self, verbs: Collection[str] = (), names: Collection[str] = ()) -> bool:
        """Whether it has a stop word that is used as one. `verbs` are the skills' own, and `names` the site's terms."""
        for found in _pattern("stop").finditer(self._line):
            before, after = self._line[: found.start()].rstrip(), self._line[found.end() :].lstrip()
            if not _is_other_use(before[-60:], found[0], after[:60], verbs, names):
                return True
        return False

    def halts(self, cue: Cue) -> bool:
        """Whether it starts with "whoa", "hold on" or the like. A "wait" that leads into more does not count."""
        return "halt" in cue.kinds and not (cue.rest and "wait" in self._words[:4])

    def cue(self) -> Cue:
        """The cues that start the utterance. A cancellation anywhere takes back all that comes before it."""
        kinds, end = self._run(0)
        if _pattern("cancel").search(self._line):
            for start in range(end + 1, len(self._words)):
                later, later_end = self._run(start) if start > end else (set(), 0)
                stands_apart = self._words[start] in _PAUSES or later_end == len(self._words)
                if "cancel" in later and stands_apart and self._takes_back(start, later_end):
                    kinds, end = later, later_end
        if end == len(self._words):
            is_asking = kinds - {"filler"} == {"yes"} and self._words[-1] == "?"
            return Cue(frozenset({"repeat"} if is_asking else kinds), "")
        offset = self._tokens[end].start if kinds - {"filler"} else 0
        return Cue(frozenset(kinds), " " * offset + self.text[offset:])

    def place(self, count: int) -> Place | None:
        """Which of `count` options the words are for, if they are "the second", "not the last one" or the like."""
        found = _pattern("place").search(self._line)
        if not found or Speech(self._line[: found.start()] + self._line[found.end() :]).cue().rest:
            return None
        number = (found["ordinal"] or found["number"] or "1").replace("one", "1")
        return Place(count - 1 if found["last"] else int(number) - 1, bool(found["negated"]))

    @property
    def continues(self) -> bool:
        """Whether more is added after its first word: "yes, and then ..."."""
        return next((word for word in self._words[1:] if word not in _PAUSES), "") in ("and", "then")

    @property
    def corrects(self) -> bool:
        """Whether it starts as a correction does: "no, ...", "sorry, I meant ..."."""
        return bool(_pattern("corrects").match(self._line))

    @property
    def adds(self) -> bool:
        """Whether it is like "and the other one" or "the drum too"."""
        return bool(_pattern("adds").search(self._line))

    @property
    def postpones(self) -> bool:
        """Whether it is like "wait until ..., then ...". To a robot that has done nothing yet, that is no stop."""
        return bool(_pattern("postpones").match(self._line))

    def _takes_back(self, start: int, end: int) -> bool:
        """ "..., never mind" does. "... and leave it there" and "..., scratch that, the white one" do not."""
        words = self._words[start:end]
        is_correction = end < len(self._words) and "scratch" in words
        return (
            not is_correction and not {"and", "then"} & {words[0], *words[1:2]} and words[0] not in ("leave", "nothing")
        )

    def _run(self, start: int) -> tuple[set[str], int]:
        """The kinds of the cues in a row from one word on, and the word after them.

        Most are cues only before a pause or another cue: "right" is one in "right, that one" but not in "right side".
        """
        steps = list(self._phrases(start))
        if not steps or steps[-1][2] < len(self._words):
            alone = next((index for index, step in enumerate(steps) if self._is_only_alone(*step)), len(steps))
            del steps[alone:]
            while steps and not self._may_lead(*steps[-1]):
                steps.pop()
        return {kind for kind, _, _ in steps}, steps[-1][2] if steps else start

    def _is_only_alone(self, kind: str, start: int, end: int) -> bool:
        return kind in _ONLY_ALONE or bool(_pattern("negates").fullmatch(" ".join(self._words[start:end])))

    def _may_lead(self, kind: str, start: int, end: int) -> bool:
        phrase = " ".join(self._words[start:end])
        is_preposition_next = kind == "halt" and _pattern("after no stop").match(" ".join(self._words[end : end + 6]))
        return phrase in _PAUSES or bool(_pattern("leads").fullmatch(phrase) and not is_preposition_next)

    def _phrases(self, start: int) -> Iterator[tuple[str, int, int]]:
        offset = sum(map(len, self._words[:start])) + start
        while start < len(self._words) and _pattern(*_KINDS).match(self._line, offset):
            end, kind = max(((_longest(kind, self._line, offset), kind) for kind in _KINDS), key=lambda pair: pair[0])
            length = self._line.count(" ", offset, end) + 1
            yield kind, start, start + length
            start, offset = start + length, end + 1


def is_stop(text: str) -> bool:
    """Whether speech is a stop in any dialog state. It needs no world or lock, and errs on the side of stopping."""
    speech = Speech(text)
    return speech.is_stop() or speech.halts(speech.cue())


def _is_other_use(before: str, word: str, after: str, verbs: Collection[str], names: Collection[str]) -> bool:
    """Whether a stop word is part of a name, says where to stop, ends a command, or is a skill's verb."""
    previous, following = before.rpartition(" ")[2], after.partition(" ")[0]
    if _pattern("after no stop").match(after):
        return True
    if _ending("before a last stop").search(before):
        return bool(_pattern("command").search(before)) and not re.match("(right )?now|immediately|at once", after)
    if f"{previous} {word}" in names or f"{word} {following}" in names:
        return before.count(" ") > 0
    if _pattern("after a stop").match(after) or not following[:1].isalnum():
        return bool(re.search(r"(^| )(do not|(to|at|by|near|from) the( \w+)?)$", before))
    is_skill = word in verbs and (following in ("the", "a", "all", "my") or following in names)
    return is_skill or bool(_ending("before no stop").search(before) and previous not in ("to", "should", "will"))


def _written(token: Token) -> str:
    if not token.ordinal:
        return token.word
    digits = token.word.rstrip("stndrh")
    return digits + {"1": "st", "2": "nd", "3": "rd"}.get(digits, "th")


@cache
def _lines() -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for line in files("whichone.dialog").joinpath("data/cues.txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[([a-z ]+)\]", line):
            section = sections.setdefault(heading[1], [])
        elif line and not line.startswith("#"):
            section.append(line)
    return sections


@cache
def _pattern(*headings: str) -> re.Pattern[str]:
    """Any wording under the headings, as whole words."""
    end = "" if headings == ("after no stop",) else r"(?![^ ])"
    return re.compile(rf"(?<![^ ])(?:{'|'.join(line for heading in headings for line in _lines()[heading])}){end}")


@cache
def _ending(heading: str) -> re.Pattern[str]:
    return re.compile(_pattern(heading).pattern + "$")


def _longest(kind: str, line: str, offset: int) -> int:
    """Where the longest wording of one kind that starts at an offset ends, or -1."""
    if not (first := _pattern(kind).match(line, offset)):
        return -1
    ends = (found.start() + first.end() for found in re.finditer(" |$", line[first.end() : first.end() + 80]))
    return max((end for end in ends if _pattern(kind).fullmatch(line, offset, end)), default=first.end())
