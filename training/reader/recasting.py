"""Makes other utterances out of a plain order: reports of it, prohibitions, repairs, and other orders of doing."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

from markup import Line, Part, Piece

from whichone.language.lexicon import english

_PAST = dict(
    pair.split(":")
    for pair in "take:took bring:brought go:went put:put get:got give:gave run:ran send:sent find:found drive:drove "
    "set:set hold:held come:came leave:left tell:told say:said throw:threw cut:cut make:made shut:shut sweep:swept "
    "feed:fed read:read lay:laid hang:hung fly:flew dig:dug meet:met stick:stuck do:did spin:spun light:lit".split()
)
_DOERS = "I|we|he|she|they|someone|the night shift|Dana|Marek|the new lad|Priya|it|the other one|my brother".split("|")
_REPORTS = (
    "{ing}|{ing}|now {ing}|just {ing}|still {ing}|I'm {ing}|we're {ing}|{doer} was {ing}|she's {ing}|Joe is {ing}|"
    "{doer} {past}|{doer} {past}|{doer} already {past}|{doer} {past} yesterday|{past} this morning|I'll {base}|"
    "ok I'll {base}|{doer} will {base}|I'm going to {base}|{doer} used to {base}|{doer} forgot to {base}|"
    "{doer} tried to {base}|I told him to {base}|{doer} said {base}|so he says {base}, and I just laughed|"
    "should I {base}|shall I {base} or will you|did anyone {base}|it took ages to {base}|"
    "you just say {base} and it does it|what if we {base}|imagine if it {past}|I wish {doer} would {base}|"
    "the sign says {base}|{ing} is a nightmare|thanks for {ing}|{doer} might {base} later|I was about to {base}|"
    "I nearly asked you to {base}|I almost told you to {base}|I very nearly got you to {base}|"
    "I so nearly said {base}|{doer} all but asked you to {base}|I very nearly told you to {base}"
).split("|")
_ASKING = (
    "will you|will you|would you|won't you|can you|could you|can we|do you think you can|do you think you could|"
    "would you be able to|are you able to|I need you to|I want you to|I'd like you to|you need to|you can|let's|"
    "you should|you'd better|why don't you|how about you|is it possible to|time to|go ahead and|be sure to|try to"
)
_FORBIDDING = "don't|do not|dont|never|please don't|whatever you do don't|no need to|you mustn't|make sure you don't"
_REPAIRS = (
    ", sorry, | sorry | no |, no, |, I mean | i mean | uh no | no wait |, scratch that, | er |, or rather | correction "
)
_RETRACTIONS = "never mind|actually no, forget it|oh forget it|no, leave it|actually don't|scrap that|no don't bother"
_RESTARTS = (
    "forget that,|never mind that,|change of plan,|no,|right,|ok so|great, now|lovely,|grand,|scrap that,|now|also"
)
_TURNED = (
    ("before you ", ", ", ""),
    ("before you ", " ", ""),
    ("", " after you ", ""),
    ("", " but ", " first"),
    ("", ", but ", " first"),
    ("", ", but ", " before that"),
    ("", " but only after you ", ""),
    ("", ". ", " first though"),
    ("", " and before that ", ""),
    ("", ", and before that ", ""),
    ("", " and before this ", ""),
    ("", " oh and ", " beforehand"),
)
_IN_TURN = (("after you ", ", ", ""), ("", " before you ", ""), ("first ", " then ", ""), ("", " first, then ", ""))


class Recasting:
    """`filler` gives other words for a piece of a part, and `another` a plain order of the same site, if any."""

    def __init__(
        self, chance: random.Random, filler: Callable[[Part, Piece], str], another: Callable[[], Part | None]
    ) -> None:
        self._chance, self._filler, self._another = chance, filler, another

    def line(self, part: Part) -> Line:
        """`part` must be plain."""
        ways = {self._report: 7, self._reordered: 3, self._repaired: 3, self._verbless: 4, self._forbidden: 1.5}
        ways |= {self._retracted: 0.6, self._restarted: 1.5, self._asked: 3}
        return self._chance.choices(list(ways), list(ways.values()))[0](part) or Line("order", [part])

    def _one_of(self, options: str) -> str:
        return self._chance.choice(options.split("|"))

    def _report(self, part: Part) -> Line:
        verb, space, rest = "".join(piece.text for piece in part.pieces).partition(" ")
        forms = {"base": verb, "ing": inflected(verb, "ing"), "past": _PAST.get(verb) or inflected(verb, "ed")}
        usable = [each for each in _REPORTS if forms["past"] != verb or not each.startswith("{past")]
        said = {name: form + space + rest for name, form in forms.items()}
        return Line(
            "none", [Part(pieces=[Piece(self._chance.choice(usable).format(doer=self._chance.choice(_DOERS), **said))])]
        )

    def _reordered(self, part: Part) -> Line | None:
        if (other := self._another()) is None:
            return None
        is_turned = self._chance.random() < 0.7
        lead, join, tail = self._chance.choice(_TURNED if is_turned else _IN_TURN)
        after = Piece(" first") if join.startswith(" first") else Piece("")
        first = replace(part, pieces=_kept([Piece(lead), *part.pieces, after]))
        pieces = _kept([Piece(join.removeprefix(after.text)), *other.pieces, Piece(tail)])
        return Line("order", [first, Part(other.skill, ("before",) * is_turned, pieces)])

    def _repaired(self, part: Part) -> Line | None:
        if not (places := [index for index, piece in enumerate(part.pieces) if piece.role]):
            return None
        at = self._chance.choice(places)
        slip = self._filler(part, part.pieces[at])
        repair = [Piece(slip, mark="x"), Piece(self._one_of(_REPAIRS))]
        pieces = [*part.pieces[:at], *repair, *part.pieces[at:]]
        return Line("order", [replace(part, pieces=pieces)]) if slip != part.pieces[at].text else None

    def _verbless(self, part: Part) -> Line | None:
        """ "Cart 3 to the lab", and perhaps "cart 5 to the ward" after it."""
        pieces = part.pieces[1:]
        is_moved = (
            len(pieces) == 3 and pieces[0].role and pieces[2].role and re.search(r"\b(to|into|onto) $", pieces[1].text)
        )
        if not is_moved or len(pieces[0].text) < 5:
            return None
        parts = []
        for index in range(self._chance.choice((1, 1, 1, 2, 3))):
            fresh = [
                replace(piece, text=self._filler(part, piece)) if piece.role and index else piece for piece in pieces
            ]
            bare = (
                replace(fresh[0], text=re.sub("^the ", "", fresh[0].text)) if self._chance.random() < 0.7 else fresh[0]
            )
            parts.append(
                Part(
                    part.skill, (), _kept([Piece(self._one_of(", | and | |, and |. ") * bool(index)), bare, *fresh[1:]])
                )
            )
        return Line("order", parts)

    def _forbidden(self, part: Part) -> Line:
        parts = [Part(part.skill, ("not",), [Piece(f"{self._one_of(_FORBIDDING)} "), *part.pieces])]
        if self._chance.random() < 0.5 and (other := self._another()):
            parts.append(replace(other, pieces=[Piece(self._one_of(", | |, just |. ")), *other.pieces]))
        return Line("order", parts)

    def _retracted(self, part: Part) -> Line:
        words = "".join(piece.text for piece in part.pieces).split(" ")
        said = " ".join(words[: self._chance.choice((len(words), max(len(words) - 1, 1)))])
        return Line("cancel", [Part(pieces=[Piece(said + self._one_of(", | |... ") + self._one_of(_RETRACTIONS))])])

    def _asked(self, part: Part) -> Line:
        return Line("order", [replace(part, pieces=[Piece(f"{self._one_of(_ASKING)} "), *part.pieces])])

    def _restarted(self, part: Part) -> Line:
        return Line("order", [replace(part, pieces=[Piece(f"{self._one_of(_RESTARTS)} "), *part.pieces])])


def as_plain(line: Line) -> Part | None:
    """The one task of a short order that starts with its verb and has no remark, in lower case with no full stop."""
    part = line.parts[0]
    if line.act != "order" or len(line.parts) > 1 or part.flags or part.skill == "?" or len(line.text) > 80:
        return None
    verb = line.text.partition(" ")[0].lower()
    is_verb = english.parts_of_speech(verb).get("verb", 0.0) > 0.15 and (english.verb_base(verb) or ("",))[0] == verb
    has_more = re.search(r"[,?]|\b(and|please|you|thanks|mate)\b", line.text) or verb in (
        "can",
        "need",
        "want",
        "let",
        "have",
        "do",
    )
    if not is_verb or has_more or part.pieces[0].role or any(piece.mark for piece in part.pieces):
        return None
    pieces = [replace(part.pieces[0], text=part.pieces[0].text.lower()), *part.pieces[1:]]
    return replace(part, pieces=_kept([*pieces[:-1], replace(pieces[-1], text=pieces[-1].text.rstrip(".! "))]))


def inflected(verb: str, ending: str) -> str:
    if re.fullmatch("[^aeiou]*[aeiou][bdgmnpt]", verb):
        return verb + verb[-1] + ending
    stem = verb[:-1] + "i" if ending == "ed" and re.search("[^aeiou]y$", verb) else verb
    return (stem if stem.endswith("ee") and ending == "ing" else stem.removesuffix("e")) + ending


def _kept(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.text]
