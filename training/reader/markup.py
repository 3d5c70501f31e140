"""Reads the marked-up text of `text/`, whose README gives the notation. Run on files, it checks and counts them."""

import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

KINDS = {"object", "place", "person", "number", "distance", "angle", "duration", "text", "choice"}
FLAGS = {"not", "before", "first", "last", "else", "ensure", "clear", "swap", "drive"}
WITH_TASKS = {"order", "answer", "fix", "also", "routine"}
PLAIN = set(
    "none broken where which count whether value define forget stop cancel yes no unsure any pardon help status "
    "reason retry skip undo resume social retime allow idle".split()
)
MARKS = set(
    "who x why slow fast urgent lax avoid limit time when if until every times not thing is prop word means".split()
)
PIECE = re.compile(r"<([\w?]+)((?: \w+)*)> ?|\[(\w+\+?) ([^\[\]{}<>]+)\]|\{(\w+) ([^\[\]{}<>]+)\}|([^\[\]{}<>]+)")


@dataclass(frozen=True)
class Declared:
    """A skill as its site declares it."""

    name: str
    says: tuple[str, ...]
    roles: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Piece:
    """A run of words with at most one label. A role that ends in `+` goes on describing an earlier span."""

    text: str
    role: str = ""
    mark: str = ""


@dataclass
class Part:
    """A task's words, or all the words of a line that has no task. The skill `?` is one that the site lacks."""

    skill: str = ""
    flags: tuple[str, ...] = ()
    pieces: list[Piece] = field(default_factory=list)


@dataclass
class Line:
    act: str
    parts: list[Part]

    @property
    def text(self) -> str:
        return "".join(piece.text for part in self.parts for piece in part.pieces)


@dataclass
class Site:
    name: str
    skills: dict[str, Declared] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)


def read_skill(line: str) -> Declared:
    head, _, declared = line.removeprefix("skill ").partition(";")
    name, _, wordings = head.partition(":")
    roles = {role: tuple(kinds.split("/")) for role, _, kinds in (one.partition("=") for one in declared.split())}
    if unknown := {kind for kinds in roles.values() for kind in kinds} - KINDS:
        raise ValueError(f"unknown kinds {unknown}")
    if undeclared := set(re.findall(r"\{(\w+)\}", wordings)) - set(roles):
        raise ValueError(f"roles without kinds {undeclared}")
    return Declared(name.strip(), tuple(wording.strip() for wording in wordings.split("|")), roles)


def read_line(line: str, skills: dict[str, Declared]) -> Line:
    head = re.match(r"(\w+)(?:: | (?=<))", line)
    act, rest = (head[1], line[head.end() :]) if head else ("order", line)
    if act not in PLAIN | WITH_TASKS or rest.startswith("<") != (act in WITH_TASKS):
        raise ValueError(
            "a line starts with <skill>, with 'answer', 'fix', 'also' or 'routine' and <skill>, or with 'kind: '"
        )
    if PIECE.sub("", rest):
        raise ValueError("brackets are nested or unbalanced")
    parts = [] if act in WITH_TASKS else [Part()]
    for skill, flags, role, filler, mark, marked, words in PIECE.findall(rest):
        if skill:
            if act in PLAIN or skill not in {*skills, "?"} or set(flags.split()) - FLAGS:
                raise ValueError(f"unknown or misplaced <{skill}{flags}>")
            parts.append(Part(skill, tuple(flags.split())))
            continue
        if role and role.rstrip("+") not in getattr(skills.get(parts[-1].skill), "roles", ()):
            raise ValueError(f"<{parts[-1].skill}> has no role {role}")
        if mark and mark not in MARKS:
            raise ValueError(f"unknown mark {mark}")
        parts[-1].pieces.append(Piece(filler or marked or words, role, mark))
    if not all(part.pieces for part in parts):
        raise ValueError("a task has no words")
    return Line(act, parts)


def read_sites(path: Path) -> list[Site]:
    """The sites of a file. Raises a ValueError that lists every bad line."""
    sites: list[Site] = []
    faults = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if line.startswith("# site:"):
                sites.append(Site(line.removeprefix("# site:").strip()))
            elif line.startswith("skill "):
                skill = read_skill(line)
                sites[-1].skills[skill.name] = skill
            elif line.strip() and not line.startswith("#"):
                sites[-1].lines.append(read_line(line.strip(), sites[-1].skills))
        except ValueError as error:
            faults.append(f"{path}:{number}: {error}: {line}")
    if faults:
        raise ValueError("\n".join(faults))
    return sites


def main() -> None:
    sites = []
    for name in sys.argv[1:]:
        try:
            sites += read_sites(Path(name))
        except ValueError as error:
            print(error)
    lines = [line for site in sites for line in site.lines]
    parts = [part for line in lines for part in line.parts]
    print(f"{len(sites)} sites and {len(lines)} lines in the files without a fault")
    print(dict(Counter(line.act for line in lines)), dict(Counter(flag for part in parts for flag in part.flags)))
    print(dict(Counter(piece.mark for part in parts for piece in part.pieces if piece.mark)))


if __name__ == "__main__":
    main()
