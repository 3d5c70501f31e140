"""Text to words, numbers and punctuation, with their places in the text as typed."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from text_to_num import find_numbers


class Token(NamedTuple):
    """One word, number or punctuation mark."""

    word: str
    """Lower case and without accents. A number is spelled in digits, but for a lone "one"."""
    start: int
    end: int
    number: float | None = None
    ordinal: bool = False
    is_hyphened: bool = False
    """Whether it is a number that a dash joins to what is before it."""


_APOSTROPHE = "['\u2019\u2018\u02bc`\u00b4]"
_LETTER = r"[^\W\d_\u02bc\u00ba\u00bc-\u00be\u00b2\u00b3\u00b9]"
_LETTERS = rf"{_LETTER}+(?:[\u0300-\u036f\u00ad]+{_LETTER}*)*"
_SCANNER = re.compile(
    rf"""
    (?P<word>{_LETTERS}(?:{_APOSTROPHE}{_LETTERS})*)
  | (?P<item>(?<![^\s,;:])\d{{1,2}}\)(?=\s))
  | (?P<ordinal>\d{{1,9}})(?:st|nd|rd|th)(?!{_LETTER})
  | (?P<ratio>(?<![/\d])(?:1/[234]|2/3|3/4)(?=\s?{_LETTER}))
  | (?P<code>\d{{16,}})
  | (?P<number>
        (?:(?<![^\s(=,])[-\u2212])?
        (?:\d{{1,3}}(?:,\d{{3}}){{1,4}}(?!\d)|\d{{1,15}}(?!\d)|(?<![\w.])(?=\.\d{{1,15}}(?!\d)))
        (?:\.\d{{1,15}}(?!\d))?)
  | (?P<fraction>[\u00bc-\u00be])
  | (?P<clitic>{_APOSTROPHE}(?:s|m|d|re|ve|ll|t)\b(?!{_APOSTROPHE}))
  | (?P<apostrophe>{_APOSTROPHE})
  | (?P<arrow>(?:-+|=)>|[\u2192\u21d2\u27f6]|(?<=\s)>(?=\s*{_LETTER}))
  | (?P<pause>\.{{2,}}|\u2026|\u2014|--+|(?<=\s)[-\u2013](?=\s))
  | (?P<mark>[.,;:!?])
  | (?P<quote>["\u201c\u201d\u201e\u00ab\u00bb])
  | (?P<degrees>[\u00b0\u00ba])
  | (?P<percent>%)
  | (?P<ampersand>&)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_APOSTROPHES = re.compile(_APOSTROPHE)
_SYMBOL_WORDS = {
    "pause": ",",
    "quote": '"',
    "degrees": "degrees",
    "percent": "percent",
    "ampersand": "and",
    "arrow": "to",
    "item": ",",
}
_CLITICS = {"s": "'s", "m": "am", "d": "would", "re": "are", "ve": "have", "ll": "will"}
_NEGATED = {"can": "can", "won": "will", "shan": "shall", "ain": "is"} | {
    f"{verb}n": verb for verb in "do does did is are was were has have had could would should must need might".split()
}
_RUN_TOGETHER = {
    **{f"{stem}t": (verb, "not") for stem, verb in _NEGATED.items()},
    **{f"{word}s": (word, "'s") for word in ("that", "there", "what", "where", "here", "who")},
    "cannot": ("can", "not"),
    "donot": ("do", "not"),
    "dnt": ("do", "not"),
    "dinnae": ("do", "not"),
    "im": ("i", "am"),
    "ive": ("i", "have"),
    "youre": ("you", "are"),
    "youve": ("you", "have"),
    "weve": ("we", "have"),
    "theyve": ("they", "have"),
    "theyre": ("they", "are"),
    "lets": ("let", "us"),
    "gimme": ("give", "me"),
    "lemme": ("let", "me"),
    "wanna": ("want", "to"),
    "gonna": ("going", "to"),
}
# After these a lone "s" is a letter that names something ("the s hook", "row s").
_BEFORE_A_LETTER = frozenset("the a an to in on at of and or is from letter row aisle size bay zone section".split())
_FRACTIONS: dict[tuple[str, ...], float] = {
    ("and", "a", "half"): 0.5,
    ("and", "one", "half"): 0.5,
    ("and", "a", "0.5"): 0.5,
    ("and", "0.5"): 0.5,
    ("and", "a", "quarter"): 0.25,
    ("and", "3", "quarters"): 0.75,
}
_SCALES = ("hundred", "thousand", "million")
_LONGEST_NUMBER = 24
"""The most words that are read together, which keeps the work linear and the values finite."""


@lru_cache(maxsize=32)
def tokenize(text: str) -> tuple[Token, ...]:
    """Split any text into tokens, in order and without overlaps."""
    tokens: list[Token] = []
    quoted = False
    for found in _SCANNER.finditer(text):
        kind, (start, end) = found.lastgroup, found.span()
        if kind in ("word", "clitic"):
            for word, first, last in _split_word(found[0]):
                _add_word(tokens, Token(word, start + first, start + last))
        elif kind == "apostrophe":
            closes = bool(tokens) and tokens[-1].end == start
            if closes and not quoted and tokens[-1].word.endswith("s"):
                tokens.append(Token("'s", start, end))
            quoted = not closes
        else:
            tokens.append(_symbol(found))
    return tuple(_join_number_parts(_read_number_words(tokens, text), text))


def _symbol(found: re.Match[str]) -> Token:
    kind, (start, end) = found.lastgroup or "", found.span()
    if kind == "number":
        number = _number(float(found[0].replace(",", "").replace("\u2212", "-")), start, end)
        return number._replace(is_hyphened=found.string.endswith(("-", "\u2013"), 0, start))
    if kind == "ordinal":
        return _number(float(found[kind]), start, end, ordinal=True)
    if kind == "ratio":
        return _number(round(int(found[0][0]) / int(found[0][2]), 6), start, end)
    if kind == "fraction":
        return _number(unicodedata.numeric(found[0]), start, end)
    return Token(_SYMBOL_WORDS.get(kind, found[0]), start, end)


def _number(value: float, start: int, end: int, ordinal: bool = False) -> Token:
    word = str(int(value)) if value.is_integer() else str(value)
    return Token(ordinal_word(int(value)) if ordinal else word, start, end, value, ordinal)


def ordinal_word(number: int) -> str:
    """As a token has it: "2nd"."""
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _fold(letters: str) -> str:
    decomposed = unicodedata.normalize("NFKD", letters).casefold()
    return "".join(letter for letter in decomposed if letter.isalnum())


@lru_cache(maxsize=8192)
def _split_word(typed: str) -> tuple[tuple[str, int, int], ...]:
    """The words in a run of letters and apostrophes, with their offsets in it."""
    stem, *endings = _APOSTROPHES.split(typed)
    words, start = [(_fold(stem), 0, len(stem))], len(stem)
    for ending in endings:
        folded, end = _fold(ending), start + 1 + len(ending)
        last, first, _ = words[-1]
        if folded in _CLITICS:
            words.append((_CLITICS[folded], start, end))
        elif folded == "t" and last in ("", "n"):
            words[-1] = ("n't", first, end)
        else:
            words[-1] = (last + folded, first, end)
        start = end
    return tuple(part for word in words if word[0] for part in _split_run_together(*word))


def _split_run_together(word: str, start: int, end: int) -> list[tuple[str, int, int]]:
    if word not in _RUN_TOGETHER:
        return [(word, start, end)]
    first, second = _RUN_TOGETHER[word]
    cut = min(start + len(first), end - 1)
    return [(first, start, cut), (second, cut, end)]


def _add_word(tokens: list[Token], token: Token) -> None:
    """Append a word, mending the clitics that a transcript has cut loose ("don t", "ca n't", "bob s")."""
    if token.word in ("s", "'s", "t", "n't", "nt", "m"):
        before = tokens[-1].word if tokens else ""
        token = token._replace(word=_loose_clitic(token.word, before))
        if token.word == "not" and (verb := _NEGATED.get(before) or _NEGATED.get(before + "n")):
            tokens[-1] = tokens[-1]._replace(word=verb)
    tokens.append(token)


def _loose_clitic(word: str, before: str) -> str:
    if word in ("s", "'s") and before == "let":
        return "us"
    if word == "s" and before.isalpha() and before not in _BEFORE_A_LETTER:
        return "'s"
    if word == "m" and before == "i":
        return "am"
    if word == "n't" or (word == "t" and before in _NEGATED) or (word == "nt" and before + "n" in _NEGATED):
        return "not"
    return word


class _Spoken(str):
    """A word as text2num takes it."""

    def text(self) -> str:
        return str(self)

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


@lru_cache(maxsize=8192)
def _numbers_in(words: tuple[str, ...]) -> tuple[tuple[int, int, float, bool], ...]:
    """Each number's first word, the word after its last, its value and whether it is an ordinal."""
    found = find_numbers([_Spoken(word) for word in words], "en", 0)
    return tuple((number.start, number.end, number.value, number.is_ordinal) for number in found)


@lru_cache(maxsize=8192)
def _is_number_word(word: str) -> bool:
    # text2num also reads "o" as zero, and plurals ("seconds", "thirds") as numbers.
    return len(word) > 2 and word.isalpha() and not word.endswith("s") and bool(_numbers_in((word,)))


def _read_number_words(tokens: list[Token], text: str) -> list[Token]:
    read: list[Token] = []
    done = 0
    for first, token in enumerate(tokens):
        if first < done or not _is_number_word(token.word):
            continue
        read += tokens[done:first]
        done = first + 1
        while done < min(len(tokens), first + _LONGEST_NUMBER) and _continues(tokens, done, text):
            done += 1
        run = tokens[first:done]
        if token.word in _SCALES and read and read[-1].word == "a":
            run[0] = token._replace(start=read.pop().start)
        read += _read_run(run)
    return read + tokens[done:]


def _continues(tokens: list[Token], place: int, text: str) -> bool:
    """Whether a word may belong to the same number as the word before it."""
    before, token = tokens[place - 1], tokens[place]
    if text[before.end : token.start].strip() not in ("", "-"):
        return False
    if token.word == "and":
        return before.word in _SCALES  # "between twenty and five" holds two numbers.
    return token.word == "point" or _is_number_word(token.word)


def _read_run(run: list[Token]) -> list[Token]:
    read: list[Token] = []
    done = 0
    for first, after, value, ordinal in _numbers_in(tuple(token.word for token in run)):
        number = _number(value, run[first].start, run[after - 1].end, ordinal)
        if after == first + 1 and run[first].word == "one":
            number = number._replace(word="one")
        read += [*run[done:first], number]
        done = after
    return read + run[done:]


def _join_number_parts(tokens: list[Token], text: str) -> list[Token]:
    """Make one number of "minus 3", "2 and a half", "2 1/2" and "5 thousand"."""
    joined: list[Token] = []
    done = 0
    for place, token in enumerate(tokens):
        if place < done or token.number is None or token.ordinal:
            continue
        joined += tokens[done:place]
        value, more = _extended(token.number, tokens[place + 1 : place + 4], text)
        done = place + 1 + more
        if joined and joined[-1].word in ("minus", "negative"):
            token = _number(-value, joined.pop().start, tokens[done - 1].end)
        elif more:
            token = _number(value, token.start, tokens[done - 1].end)
        joined.append(token)
    return joined + tokens[done:]


def _extended(value: float, following: list[Token], text: str) -> tuple[float, int]:
    """A number with what the next tokens add to it, and how many of them do."""
    words = tuple(token.word for token in following)
    for length in (3, 2):
        if words[:length] in _FRACTIONS:
            return value + math.copysign(_FRACTIONS[words[:length]], value), len(words[:length])
    if following and (part := following[0].number):
        typed = text[following[0].start : following[0].end].lower()
        if typed in _SCALES:
            return value * part, 1
        if 0 < part < 1 and (len(typed) == 1 or "/" in typed):
            return value + math.copysign(part, value), 1
    return value, 0
