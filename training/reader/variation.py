"""Multiplies the written text: other fillers and declarations, remarks, joined orders, a recogniser's habits."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from grafting import Grafting
from markup import Declared, Line, Part, Piece, Site
from recasting import Recasting, as_plain

_ENTITY = {"object", "place", "person"}
_ADDED = (
    "why",
    "why",
    "limit",
    "limit",
    "limit",
    "who",
    "who",
    "time",
    "when",
    "if",
    "slow",
    "urgent",
    "until",
    "times",
)
_RIDERS = ("slow", "slow", "if", "when", "until", "limit", "time", "time", "avoid", "avoid")
_AVOIDING = "avoid|avoiding|keep away from|stay out of|not through|not via|keep clear of|steer clear of|mind".split("|")
_JOINS = (
    "and",
    "and then",
    "then",
    ", then",
    ",",
    ".",
    ". then",
    ", and after that",
    "",
    "and also",
    ". next",
    ", and",
)
_OPEN_ENDED = re.compile(r"(.*\b(?:the|to the|and|but|to|of|with|from|into|and then|next to))\b", re.I)
_LEADS = (
    "no,|sorry, I got that wrong,|no no|by the way|just so you know,|correction,|remember,|from now on|oh and".split(
        "|"
    )
)
_DIGITS = "oh one two three four five six seven eight nine".split()
_LETTERS = "a b c d k alpha bravo charlie delta echo kilo mike tango".split()
_ONSETS = "b bl br d dr f fl g gl gr j k kr l m n p pl qu r s sk sn sp t tr v w y z".split()
_CODAS = "b ck d g k le m mp n nk p r rb rk sh t x z zz ggle ffer".split()
_HESITATIONS = ("uh", "um", "er", "erm", "like")


class Variation:
    """Varies lines at random. The fillers and remarks that it draws on are those of `sites`."""

    def __init__(self, sites: Sequence[Site], seed: int) -> None:
        self.chance = random.Random(seed)
        self._fillers: dict[object, list[str]] = defaultdict(list)
        self._remarks: dict[str, list[str]] = defaultdict(list)
        for site in sites:
            for part in (part for line in site.lines if line.act in ("order", "define") for part in line.parts):
                for piece in part.pieces:
                    if piece.mark:
                        self._remarks[piece.mark].append(piece.text)
                    elif self._is_swappable(piece):
                        self._fillers[site.name, part.skill, piece.role].append(piece.text)
                        kind = site.skills[part.skill].roles[piece.role][0]
                        self._fillers[kind].append(piece.text)
                        self._fillers[site.name, kind].append(piece.text)

    def _often(self, share: float) -> bool:
        return self.chance.random() < share

    @staticmethod
    def _is_swappable(piece: Piece) -> bool:
        is_pronoun = re.fullmatch(r"(me|us|it|them|him|her|here|there|em|that|this|you|yourself)", piece.text.lower())
        return bool(piece.role) and not piece.role.endswith("+") and not is_pronoun

    def line(self, line: Line, site: Site) -> Line:
        """Another way in which the line might have come."""
        line = self._refilled(line, site)
        if self._often(0.42) and (plain := as_plain(line)):
            line = Grafting(self.chance, site, partial(self._of_kind, site)).line(plain)
        elif self._often(0.6) and (plain := as_plain(line)):
            others = (as_plain(other) for other in self.chance.choices(site.lines, k=12))
            line = Recasting(self.chance, partial(self._filler, site), lambda: next(filter(None, others), None)).line(
                plain
            )
        elif line.act in ("define", "forget") and self._often(0.15):
            lead = Piece(f"{self.chance.choice(_LEADS)} ")
            line = Line(line.act, [Part(pieces=[lead, *line.parts[0].pieces])])
        elif line.act == "order":
            if len(line.parts) == 1 and not line.parts[0].flags and self._often(0.1):
                line = self._joined(line, site)
            if self._often(0.14):
                line = self._remarked(line)
            if self._often(0.015):
                line = self._broken(line)
            elif self._often(0.025):
                line = self._bare(line)
            elif self._often(0.05):
                line = self._afterthought(line)
        elif line.act in ("answer", "fix", "also") and self._often(0.2):
            line = self._remarked(line, self.chance.choice((*_RIDERS, "who", "who")))
        elif line.act in ("stop", "none", "where", "cancel", "yes") and self._often(0.05) and "who" not in str(line):
            line = self._remarked(line, "who")
        return self._heard(line)

    def _refilled(self, line: Line, site: Site) -> Line:
        def refilled(part: Part, piece: Piece) -> Piece:
            if piece.mark == "who" and " " not in piece.text and self._often(0.25):
                return replace(piece, text="robot")
            if piece.mark in ("who", "why", "limit", "avoid") and self._often(0.15):
                return replace(piece, text=self.chance.choice(self._remarks[piece.mark]))
            if piece.mark in ("word", "means") and self._often(0.55):
                return replace(piece, text=self._term(piece))
            if not self._is_swappable(piece) or not self._often(0.35) or any(p.mark == "x" for p in part.pieces):
                return piece
            return replace(piece, text=self._filler(site, part, piece))

        return Line(line.act, [replace(part, pieces=[refilled(part, p) for p in part.pieces]) for part in line.parts])

    def _filler(self, site: Site, part: Part, piece: Piece) -> str:
        """Other words for a role: the site's own, any of the same kind, or a noun with a number."""
        kind = self.chance.choice(site.skills[part.skill].roles[piece.role.rstrip("+")])
        pool = self._fillers.get((site.name, part.skill, piece.role)) if self._often(0.5) else None
        text = self.chance.choice(pool or self._fillers.get(kind) or [piece.text])
        if (
            kind in ("object", "place")
            and self._often(0.1)
            and (noun := re.fullmatch(r"(?:the|an?) (?:\w+ )?(\w+[^s])", text))
        ):
            return f"{noun[1]} {self._code()}"
        return text

    def _of_kind(self, site: Site, kind: str) -> str:
        """A few words for a thing of some kind, mostly the site's own."""
        pool = self._fillers.get((site.name, kind)) if self._often(0.7) else None
        return min(self.chance.choices(pool or self._fillers[kind], k=2), key=len)

    def _code(self) -> str:
        digits = str(self.chance.choice((self.chance.randint(1, 12), self.chance.randint(10, 999))))
        letter = self.chance.choice(_LETTERS) if self._often(0.2) else ""
        if self._often(0.35):
            return " ".join(filter(None, (letter, *(_DIGITS[int(digit)] for digit in digits))))
        return letter[:1].upper() + digits

    def _term(self, piece: Piece) -> str:
        """A site's word may be any word, or one that it has coined; and it may mean anything that fills a role."""
        if self._often(0.5):
            return self.chance.choice(self._remarks[piece.mark])
        if piece.mark == "means":
            return self.chance.choice(self._fillers[self.chance.choice(sorted(_ENTITY))])
        article = re.match(r"(?:an?|the) |", piece.text, re.I)
        return f"{article[0] if article else ''}{self._coined()}"

    def _coined(self) -> str:
        syllables = (
            self.chance.choice(_ONSETS) + self.chance.choice("aeiou") for _ in range(self.chance.randint(1, 2))
        )
        return "".join(syllables) + self.chance.choice(_CODAS)

    def _joined(self, line: Line, site: Site) -> Line:
        """With one to three more of the site's short orders after it."""
        parts = [line.parts[0]]
        for other in self.chance.choices(site.lines, k=self.chance.choice((3, 3, 5, 9))):
            part = other.parts[0]
            is_short = other.act == "order" and len(other.parts) == 1 and not part.flags and len(other.text) < 55
            if is_short and not any(piece.mark for piece in part.pieces) and len(parts) < 5:
                parts[-1] = replace(parts[-1], pieces=_without_stop(parts[-1].pieces))
                is_earlier = len(parts) == 1 and self._often(0.08)
                join = self.chance.choice(("but first", ", but before that") if is_earlier else _JOINS)
                parts.append(Part(part.skill, ("before",) * is_earlier, [Piece(f" {join} "), *part.pieces]))
                if is_earlier:
                    break
        return Line("order", parts)

    def _remarked(self, line: Line, mark: str = "") -> Line:
        mark = mark or self.chance.choice(_ADDED)
        remark, parts = self._remark(mark), list(line.parts)
        pause = Piece(self.chance.choice((", ", " ", ", ", ". " if mark == "why" else " ")))
        if self._often(0.7 if mark == "who" else 0.3):
            parts[0] = replace(parts[0], pieces=[*remark, pause, *parts[0].pieces])
        else:
            parts[-1] = replace(parts[-1], pieces=[*_without_stop(parts[-1].pieces), pause, *remark])
        return Line(line.act, parts)

    def _broken(self, line: Line) -> Line:
        found = _OPEN_ENDED.match(line.text[: self.chance.randint(len(line.text) // 2, len(line.text))])
        is_cut = found and line.text[found.end() :].startswith(" ")
        return Line("broken", [Part(pieces=[Piece(found[1])])]) if found and is_cut else line

    def _bare(self, line: Line) -> Line:
        """One role's words alone are an answer."""
        said = [(part, piece) for part in line.parts for piece in part.pieces if self._is_swappable(piece)]
        part, piece = self.chance.choice(said) if said else (None, None)
        return Line("answer", [Part(part.skill, (), [piece])]) if part and piece else line

    def _afterthought(self, line: Line) -> Line:
        """A restriction alone corrects the order before it, or is said while a question about that is open."""
        mark, skill = self.chance.choice(_RIDERS), line.parts[0].skill
        lead = self.chance.choice(
            ("but ", "oh and ", "and do it ", "do it ", "but do it ", "only ", "yes, ", *[""] * 7)
        )
        pieces = [*[Piece(lead)] * bool(lead), *self._remark(mark)]
        return Line(self.chance.choice(("fix", "answer")), [Part(skill, (), pieces)]) if skill != "?" else line

    def _remark(self, mark: str) -> list[Piece]:
        """With the words that lead to it, where it is a thing to avoid. Short ones come more often."""
        text = min(self.chance.choices(self._remarks[mark], k=self.chance.choice((1, 1, 4))), key=len)
        return [*[Piece(f"{self.chance.choice(_AVOIDING)} ")] * (mark == "avoid"), Piece(text, mark=mark)]

    def _heard(self, line: Line) -> Line:
        """Without punctuation, with a hesitation, or with a slip of the finger."""
        unpunctuated = self._often(0.25)

        def heard(piece: Piece) -> Piece:
            text = re.sub(r"[,.!?;:\"]+(?!\d)", " ", piece.text) if unpunctuated else piece.text
            if piece.role and self._often(0.025):
                text = re.sub(r"\b[a-z]{4,}$", self._coined(), text)
            if self._often(0.02) and " " in text.strip():
                words = text.split(" ")
                words.insert(self.chance.randrange(1, len(words)), self.chance.choice(_HESITATIONS))
                text = " ".join(words)
            if self._often(0.015) and (long := list(re.finditer("[a-z]{5,}", text))):
                at = self.chance.choice(long).start() + self.chance.randint(1, 3)
                text = text[:at] + (text[at + 1] + text[at] if self._often(0.5) else text[at + 1]) + text[at + 2 :]
            return replace(piece, text=text)

        return Line(line.act, [replace(part, pieces=list(map(heard, part.pieces))) for part in line.parts])

    def declared(self, skill: Declared) -> tuple[Declared, list[str]]:
        """The skill as another engineer might have declared it, and its roles' first names in their new order."""
        says = list(skill.says)
        if len(says) > 1 and self._often(0.3):
            says = self.chance.sample(says, len(says) - 1)
        names = {role: role for role in skill.roles}
        if self._often(0.08):
            names = dict(zip(names, self.chance.sample("abcdxyzn", 8), strict=False))
            says = list(skill.says)
        is_loose = self._often(0.15)
        roles = {
            names[role]: tuple(_ENTITY) if is_loose and _ENTITY.issuperset(kinds) else kinds
            for role, kinds in skill.roles.items()
        }
        says = [re.sub(r"\{(\w+)\}", lambda slot: f"{{{names[slot[1]]}}}", line) for line in says]
        name = f"skill {self.chance.randint(1, 30)}" if self._often(0.06) else skill.name
        return Declared(name, tuple(says), roles), list(skill.roles)


def _without_stop(pieces: list[Piece]) -> list[Piece]:
    return [*pieces[:-1], replace(pieces[-1], text=pieces[-1].text.rstrip(".!? "))]
