"""Grafts a site's own things into times, conditions, goals and descriptions, which the written text has few of."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

from markup import Line, Part, Piece, Site, read_line
from recasting import inflected

_OPENINGS = {
    "when": "when|when|once|as soon as|whenever|the moment|after|only when|every time|soon as|the minute",
    "if": "if|if|if|unless|only if|provided|as long as|in case|assuming",
    "until": "until|till",
}
_STATES = "open|closed|full|empty|free|ready|clean|dirty|locked|done|off|on|dry|cleared|idle|low|finished|in use"
_CLAIMS = (
    "{object} is {at} {place}|{object} is {at} {place}|{object}'s {at} {place}|{object} gets to {place}|"
    "{person} is {at} {place}|{person} arrives at {place}|{person} has left {place}|{person} gets back|"
    "{object} leaves {place}|{object} has arrived|{object} is {state}|{object} is {state}|{place} is {state}|"
    "{place}'s {state}|{object} isn't {state}|{object} goes {side} {number}|{object} is {side} {number} {unit}|"
    "the {measure} in {place} drops below {number}|{object} reaches {number} {unit}|there's nobody {at} {place}|"
    "your {measure} is {side} {number} {unit}|{person} is out of {place}|{object} are {at} {place}"
)
_AFTERWARDS = (
    "after that|after that|after that|afterwards|once that's done|when that's done|when you're done|on completion|"
    "when you've finished|when you've done that|once you're done with that|after this|straight after that|"
    "as soon as you're finished|when you finish|once youve done that|when thats finished|following that|"
    "when you're through|after you've finished that|when you're done there"
)
_TIMES = (
    "at {hour}|at {hour}|at {hour} {half}|at {hour} o'clock|at {clock}|at {clock}|at {compact}|at {compact} hours|"
    "at half {hour}|at half past {hour}|at quarter to {hour}|at ten past {hour}|at {hour} thirty|at noon|"
    "at {hour} forty five|tomorrow at {hour}|at {hour} {part}|tomorrow morning|in {period}|in {period}|"
    "{period} from now|in {period} time|on friday at {clock}|give it {period} then|for {clock}"
)
_WORDS = {
    "at": "at|in|in|on|back in|outside",
    "state": _STATES,
    "side": "over|under|above|below|more than|less than",
    "number": "5|20|65|ten|twenty|eighty|four|30|100",
    "unit": "percent|degrees|kilos|%|bar",
    "measure": "battery|temperature|level|humidity|charge",
    "hour": "1|2|3|4|5|6|7|8|9|10|11|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
    "half": "am|pm|p.m.|sharp",
    "part": "tonight|this afternoon|tomorrow|this evening|in the morning",
    "period": "ten minutes|20 minutes|an hour|half an hour|two hours|5 mins|forty five minutes|90 seconds",
    "often": "every hour|every 30 minutes|every two hours|hourly|every morning|every day|every ten minutes|each night",
    "most": "most|least|highest|lowest|fewest",
}
_CALLING_OFF = (
    "forget about {ing}|don't bother {ing} after all|cancel {ing}|scrap {ing}|never mind about {ing}|"
    "call off {ing}|skip {ing} after all|you can forget {ing}"
)
_MOVING_GOALS = (
    "<{skill} clear> {clear} [{theme} {place}] {into} [{goal} {other}]|"
    "<{skill} clear> {clear} [{theme} {place}], {rest} [{goal} {other}]|"
    "<{skill} clear> I need [{theme} {place}] {cleared}, {rest} [{goal} {other}]|"
    "<{skill} clear> get [{theme} {place}] {cleared} {rest} [{goal} {other}]|"
    "<{skill} clear> [{theme} {place}] needs to be {cleared} {rest} [{goal} {other}]|"
    "<{skill} swap> {swap} [{theme} {thing}] {with} [{theme} {second}]|"
    "<{skill} swap> [{theme} {thing}] and [{theme} {second}] are the wrong way round, {swap} them|"
    "<{skill} ensure> {see} [{theme} {thing}] {ends} [{goal} {other}]|"
    "<{skill} ensure> {see} [{theme} {thing}] and [{theme} {second}] are both in [{goal} {other}]"
)
_WORDS |= {
    "clear": "clear|clear|empty|unload|clear out|clear off|empty out",
    "cleared": "cleared|emptied|cleared off|unloaded|cleared out",
    "into": "into|onto|to",
    "rest": "it can all go to|everything to|all of it to|the lot goes in|everything onto",
    "swap": "swap|swap|switch|exchange|swap over",
    "with": "with|and|and|for",
    "see": "make sure|see that|ensure|make certain|see to it that",
    "ends": "is in|ends up in|is at|is on|gets to",
}
_STATE_GOALS = (
    "{see} [{role} every {noun}] is {done}|{see} [{role} all the {nouns} in {place}] are {done}|"
    "I want [{role} every {noun}] {done}|[{role} all {nouns}] must be {done}|"
    "[{role} no {noun} in {place}] should be left un{done}|[{role} no un{done} {nouns}] left please|"
    "[{role} nothing in {place}] is to be left un{done}|I don't want [{role} any {nouns}] left un{done}|"
    "there shouldn't be [{role} a single un{done} {noun}] anywhere|{see} [{role} {thing}] is {done}"
)
_TAILS = (
    "with the {most} {measure}|with {measure} {side} {number} {unit}|that's got {side} {number} in stock|"
    "that {person} is in|{person} is at|that's {state}|that isn't {state}|thats {state}|in {place}|"
    "nearest {place}|that's for {person}|with the {most} {nouns}"
)
_BARE = re.compile(r"the ([a-z]+(?: [a-z]+)?)")


class Grafting:
    """`filler` gives words for a thing of some kind."""

    def __init__(self, chance: random.Random, site: Site, filler: Callable[[str], str]) -> None:
        self._chance, self._site, self._filler = chance, site, filler

    def line(self, part: Part) -> Line:
        """`part` must be plain."""
        ways = {self._conditional: 6, self._afterwards: 2, self._timed: 3, self._called_off: 0.6, self._described: 3}
        ways |= {self._goal: 4, self._delegated: 1, self._listed: 3, self._enumerated: 2.5}
        try:
            return self._chance.choices(list(ways), list(ways.values()))[0](part) or Line("order", [part])
        except ValueError:  # A filler had a bracket in it.
            return Line("order", [part])

    def _filled(self, patterns: str, **given: str) -> str:
        def word(slot: re.Match[str]) -> str:
            name, chance = slot[1], self._chance
            if name in given or name in _WORDS:
                return given.get(name) or chance.choice(_WORDS[name].split("|"))
            if name in ("clock", "compact"):
                return f"{chance.randrange(24):02}{':' * (name == 'clock')}{chance.randrange(0, 60, 5):02}"
            return self._noun() + "s" if name == "nouns" else self._filler(name)

        return re.sub(r"\{(\w+)\}", word, self._chance.choice(patterns.split("|")))

    def _noun(self, text: str = "") -> str:
        found = re.search(r"^(?:the|an?) (?:\w+ )?(\w+[^s\W])$", text or self._filler("object"))
        return found[1] if found else "box"

    def _with_remark(self, part: Part, remark: Piece, first: float) -> Line:
        pause = Piece(self._chance.choice((" ", ", ")))
        is_first = self._chance.random() < first or remark.text.endswith("then")
        return Line(
            "order",
            [replace(part, pieces=[remark, pause, *part.pieces] if is_first else [*part.pieces, pause, remark])],
        )

    def _conditional(self, part: Part) -> Line:
        """The order may then speak of the condition's thing as "it", or of its place as "there"."""
        mark = self._chance.choices(list(_OPENINGS), (5, 4, 1))[0]
        remark, last = Piece(f"{self._filled(_OPENINGS[mark])} {self._filled(_CLAIMS)}", mark=mark), part.pieces[-1]
        kinds = self._site.skills[part.skill].roles.get(last.role, ())
        if {"object", "place"} & set(kinds) and self._chance.random() < 0.4:
            is_there = "place" in kinds and len(part.pieces) > 3
            lead = [*part.pieces[:-2], Piece(" ")] if is_there else part.pieces[:-1]
            return self._with_remark(
                replace(part, pieces=[*lead, replace(last, text="there" if is_there else "it")]), remark, 1
            )
        return self._with_remark(part, remark, 0.65 if mark != "until" else 0.1)

    def _afterwards(self, part: Part) -> Line:
        return self._with_remark(part, Piece(self._filled(_AFTERWARDS), mark="when"), 0.85)

    def _timed(self, part: Part) -> Line:
        if self._chance.random() < 0.75:
            return self._with_remark(part, Piece(self._filled(_TIMES), mark="time"), 0.3)
        repeated = self._with_remark(part, Piece(self._filled("{often}"), mark="every"), 0.3).parts[0]
        start = Piece(self._filled("starting at {hour}|from {clock}|starting at {clock}|first at {hour}"), mark="time")
        return self._with_remark(repeated, start, 0)

    def _called_off(self, part: Part) -> Line:
        verb, space, rest = "".join(piece.text for piece in part.pieces).partition(" ")
        before, _, after = self._chance.choice(_CALLING_OFF.split("|")).partition("{ing}")
        pieces = [Piece(before), Piece(inflected(verb, "ing") + space + rest, mark="thing"), Piece(after)]
        return Line("cancel", [Part(pieces=[piece for piece in pieces if piece.text])])

    def _described(self, part: Part) -> Line:
        roles = self._site.skills[part.skill].roles

        def longer(piece: Piece) -> Piece:
            is_bare = {"object", "place"} & set(roles.get(piece.role, ())) and re.fullmatch(
                r"the \w+( \w+)?", piece.text
            )
            return (
                replace(piece, text=f"{piece.text} {self._filled(_TAILS)}")
                if is_bare and self._chance.random() < 0.7
                else piece
            )

        return Line("order", [replace(part, pieces=list(map(longer, part.pieces)))])

    def _delegated(self, part: Part) -> Line:
        kind = self._filled("robot|unit|bot|tug|drone|one|rover|cart")
        tail = self._filled("with the {most} {measure}|in {place}|nearest {place}|that's {state}|closest to {object}")
        lead, join = self._chance.choice((("", ", "), ("", " "), ("have ", " "), ("get ", " to "), ("", " should ")))
        who = Piece(f"{self._filled('the |the |whichever |')}{kind} {tail}", mark="who")
        return Line("order", [replace(part, pieces=[*[Piece(lead)] * bool(lead), who, Piece(join), *part.pieces])])

    @staticmethod
    def _moved(part: Part) -> list[Piece]:
        """The thing and the destination of "take the cart to the lab"."""
        roles = [piece for piece in part.pieces if piece.role]
        is_move = len(part.pieces) == 4 and len(roles) == 2 and re.search(r"\b(to|into|onto) $", part.pieces[2].text)
        return roles if is_move and len(roles[0].text) > 4 else []

    def _listed(self, part: Part) -> Line | None:
        """ "Cart 3, lab"."""
        if not (moved := self._moved(part)) or "object" not in self._site.skills[part.skill].roles[moved[0].role]:
            return None
        thing, goal = (replace(piece, text=re.sub("^the ", "", piece.text)) for piece in moved)
        ending = [Piece(self._filled(".| please|, ta|, now"))] * (self._chance.random() < 0.5)
        return Line(
            "order", [replace(part, pieces=[thing, Piece(self._filled(", |, |: | - | for | > ")), goal, *ending])]
        )

    def _enumerated(self, part: Part) -> Line | None:
        """ "The mop bucket and ladder" for "the mop", mostly without commas."""
        roles = [piece.role for piece in part.pieces]
        bare = (at for at, each in enumerate(part.pieces) if roles.count(each.role) == 1 and _BARE.fullmatch(each.text))
        if (at := next(bare, None)) is None:
            return None
        piece = part.pieces[at]
        if (kind := self._site.skills[part.skill].roles.get(piece.role, ("",))[0]) not in ("object", "place"):
            return None
        said = (_BARE.fullmatch(self._filler(kind)) for _ in range(12))
        nouns = list(dict.fromkeys(each[1] for each in said if each and each[0] != piece.text))
        nouns = nouns[: self._chance.choice((1, 2, 2, 3, 4))]
        pause, article = self._chance.choice((" ", " ", ", ")), self._chance.choice(("", "", "the "))
        more = [
            each
            for noun in nouns
            for each in (Piece(" and " if noun is nouns[-1] else pause), replace(piece, text=article + noun))
        ]
        return Line("order", [replace(part, pieces=[*part.pieces[: at + 1], *more, *part.pieces[at + 1 :]])])

    def _goal(self, part: Part) -> Line | None:
        skill, roles = self._site.skills[part.skill], [piece for piece in part.pieces if piece.role]
        if (
            (moved := self._moved(part))
            and "object" in skill.roles[moved[0].role]
            and "place" in skill.roles[moved[1].role]
        ):
            names = {"skill": part.skill, "theme": moved[0].role, "goal": moved[1].role, "thing": moved[0].text}
            line = self._filled(_MOVING_GOALS, **names, other=moved[1].text, second=self._filler("object"))
            return read_line(line, self._site.skills)
        verb = re.fullmatch(r"(\w+) \{\w+\}", skill.says[0])
        if (
            verb
            and len(roles) == 1
            and "object" in skill.roles[roles[0].role]
            and verb[1] not in ("follow", "get", "take")
        ):
            noun, done = self._noun(roles[0].text), inflected(verb[1], "ed")
            line = self._filled(
                _STATE_GOALS, role=roles[0].role, noun=noun, nouns=f"{noun}s", done=done, thing=roles[0].text
            )
            return read_line(f"<{part.skill} ensure> {line}", self._site.skills)
        return None
