"""A skill's `says` lines, read as verbs and as slots that arguments can fill."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from whichone.grounding.index import label_words
from whichone.language import english
from whichone.language.forms import Event
from whichone.language.grammar import Phrase, grammar
from whichone.language.parser import parse
from whichone.language.sentence import closed_words
from whichone.language.vocabulary import Vocabulary
from whichone.world import Effect, Skill, Skills

ENTITY_KINDS = frozenset({"object", "place", "person", "position"})
MOTIONS = frozenset({"go", "take", "carry"})
_WITHOUT_EFFECT = 0.125
"""The claim to going, taking or carrying of a skill that has no effect, where another has that effect."""
_MARKERS = {"onto": "on", "upon": "on", "into": "in", "inside": "in", "towards": "to", "toward": "to", "off": "from"}
_PREPOSITIONS = frozenset(
    {*_MARKERS, *_MARKERS.values(), "at", "with", "for", "of", "by", "about", "near", "under", "as"}
)
_PATHS = frozenset({"through", "via", "past", "around", "along", "across"})
DIRECTION_WORDS = {"forward": "front", "forwards": "front", "ahead": "front", "backward": "back", "backwards": "back"}
DIRECTION_WORDS |= {"back": "back", "left": "left", "right": "right", "up": "top", "down": "bottom"}
DIRECTION_WORDS |= {"clockwise": "right", "counterclockwise": "left", "anticlockwise": "left"}


class Role(NamedTuple):
    """One of a skill's roles, and how speech marks it."""

    name: str
    function: str
    """See `Slot.function`."""
    kinds: frozenset[str]
    markers: frozenset[str]
    """The prepositions before it in the `says` lines; "" where it is the verb's object."""
    optional: bool = False
    host: str = ""
    """For a source or a place, the role whose whereabouts it gives."""


class Wording(NamedTuple):
    """The fixed words of one `says` line."""

    verb: str
    lead: str
    """All the words before the first role, less its preposition."""
    nouns: frozenset[str]
    """Words that must be said with the verb: "photo" in "take a photo of {object}"."""
    direction: str


@dataclass(eq=False)
class Frame:
    """A skill as the grounder uses it. A `helper` is no skill: it is the picking up or going before a later step."""

    skill: Skill
    wordings: tuple[Wording, ...]
    roles: tuple[Role, ...]
    senses: dict[str, float]
    helper: bool = False
    by_function: dict[str, Role] = field(init=False)
    in_order: list[Role] = field(init=False)
    """The roles, each after those that it depends on."""
    nouns: frozenset[str] = field(init=False)
    """The fixed nouns of all its wordings."""
    has_direction: bool = field(init=False)
    motion: str = field(init=False)
    """"go", "take", "carry" or ""."""

    def __post_init__(self) -> None:
        self.by_function = {role.function: role for role in reversed(self.roles)}
        self.in_order = sorted(self.roles, key=lambda role: (role.function != "theme", bool(role.host)))
        self.nouns = frozenset().union(*(wording.nouns for wording in self.wordings))
        self.has_direction = any(wording.direction for wording in self.wordings)
        self.motion = next((sense for sense in self.senses if sense in MOTIONS), "")

    @property
    def is_bare(self) -> bool:
        """Whether a description alone is a command, as with the line "{object}"."""
        return any(not wording.lead and not wording.nouns for wording in self.wordings) and bool(self.roles)


@dataclass(eq=False)
class Repertoire:
    """All of a robot's frames."""

    frames: tuple[Frame, ...]
    verbs: frozenset[str]
    text_verbs: frozenset[str]
    by_name: Mapping[str, Frame]
    text_markers: frozenset[str]
    """The words that come just before a text in a `says` line: "as" in "label {vial} as {name}"."""
    tails: frozenset[Phrase]
    """Fixed words that follow a role: "to be quiet" in "ask {person} to be quiet"."""
    owners: Mapping[str, list[Frame]]
    """For a verb, the frames that have it as a whole wording, with no fixed noun."""


@lru_cache(maxsize=64)
def repertoire(skills: Skills) -> Repertoire:
    """The frames of these skills, and helpers for the basic motions that they lack."""
    frames = [frame_of(skill) for skill in skills.values()]
    for frame in frames:
        rivals = (other for other in frames if other.motion == frame.motion and other.skill.effect != Effect())
        if frame.motion and frame.skill.effect == Effect() and not (frame.nouns or frame.has_direction) and any(rivals):
            frame.senses[frame.motion] = _WITHOUT_EFFECT
    frames += _helpers(frames)
    said = {frame: {v for w in frame.wordings for v in (w.verb, w.lead) if v} for frame in frames}
    with_text = [frame for frame in frames if "text" in frame.by_function]
    alike = {
        verb
        for verb, senses in grammar().verbs.items()
        if any(senses.get(sense) == 1 for f in with_text for sense in f.senses)
    }
    text_verbs = alike.union(*(said[frame] for frame in with_text))
    by_name = {frame.skill.name: frame for frame in frames if not frame.helper}
    markers = frozenset().union(*(frame.by_function["text"].markers for frame in with_text)) - {""}
    tails = frozenset(tail for skill in skills.values() for line in skill.says for tail in _tails(line))
    owners: dict[str, list[Frame]] = {}
    for frame in frames:
        for verb in {w.lead if w.nouns or w.direction else w.verb for w in frame.wordings}:
            owners.setdefault(verb, []).append(frame)
    return Repertoire(
        tuple(frames), frozenset().union(*said.values()), frozenset(text_verbs), by_name, markers, tails, owners
    )


def _helpers(frames: list[Frame]) -> list[Frame]:
    """Picking up, finding, and going to whatever the robot's own skills cannot go to."""
    kinds = [
        frame.by_function["goal"].kinds for frame in frames if frame.motion == "go" and "goal" in frame.by_function
    ]
    unreached = _THING.difference(*kinds)
    skills = {sense: skill for sense, skill in _HELPERS.items() if not any(sense in frame.senses for frame in frames)}
    skills |= {"go": Skill("", ("go to {a}",), {"a": unreached}, effect=Effect(goes="a"))} if unreached else {}
    return [Frame(skill, (), frame_of(skill).roles, {sense: 1.0}, helper=True) for sense, skill in skills.items()]


def frame_of(skill: Skill) -> Frame:
    """Reads a skill's lines."""
    lines = [re.split(r"\{(\w+)\}", line) for line in skill.says]
    roles = tuple(_roles(skill, lines))
    wordings = [
        wording for line in lines for wording in _wordings(line, any(role.function == "amount" for role in roles))
    ]
    senses = _senses(skill, wordings, roles)
    name = " ".join(label_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", skill.name)))
    if name and not any(name in (wording.verb, wording.lead) for wording in wordings):
        wordings.append(Wording(name, name, wordings[0].nouns, wordings[0].direction))
    return Frame(skill, tuple(wordings), roles, senses)


def _tails(line: str) -> Iterator[Phrase]:
    parts = re.split(r"\{\w+\}", line)[1:]
    for part in parts:
        words = label_words(part)
        words = words[:-1] if part is not parts[-1] and _marker(words) else words
        if any(word not in closed_words() for word in words):
            yield words


def _marker(words: Phrase) -> str:
    words = tuple(word for word in words if word not in ("the", "a", "an"))
    last = words[-1] if words else ""
    return _MARKERS.get(last, last) if last in _PREPOSITIONS or last in _PATHS else ""


def _roles(skill: Skill, lines: list[list[str]]) -> Iterator[Role]:
    markers: dict[str, set[str]] = {name: set() for name in skill.roles}
    hosts: dict[str, str] = {}
    for line in lines:
        previous = ""
        for index in range(1, len(line), 2):
            before = label_words(line[index - 1])
            is_particle = index == 1 and _verb(before) == " ".join(before)
            markers[line[index]].add("" if is_particle else _marker(before))
            hosts.setdefault(line[index], previous)
            previous = line[index] if skill.roles[line[index]] & ENTITY_KINDS else previous
    by_effect = {"theme": skill.effect.moves or skill.effect.holds, "goal": skill.effect.to or skill.effect.goes}
    taken = {name: function for function, name in by_effect.items() if name}
    for name in sorted(
        skill.roles, key=lambda name: (name not in taken, name in skill.optional, bool(hosts.get(name)))
    ):
        taken[name] = taken.get(name) or _function(name, skill.roles[name], markers[name], set(taken.values()))
    theme = next((name for name, function in taken.items() if function == "theme"), "")
    for name, kinds in skill.roles.items():
        host = {"source": theme, "place": hosts.get(name) or theme}.get(taken[name], "")
        yield Role(name, taken[name], kinds, frozenset(markers[name]), name in skill.optional, host)


def _function(name: str, kinds: frozenset[str], markers: set[str], taken: set[str]) -> str:
    if "path" in kinds or markers & _PATHS or name in ("path", "route", "via", "waypoints"):
        return "path"
    if not kinds & ENTITY_KINDS:
        return "text" if "text" in kinds else "amount"
    if "goal" not in taken and ("to" in markers or "position" in kinds) and ("" not in markers or taken):
        return "goal"
    if "theme" not in taken and (not markers or "" in markers or kinds - {"place"}):
        return "theme"
    if "from" in markers:
        return "source"
    return "place" if markers & {"in", "at", "on", "near", "by"} else "other"


def _verb(words: Phrase) -> str:
    """The longest known verb at the start; or the first word, with a particle that follows it."""
    known = (" ".join(words[:length]) for length in range(len(words), 1, -1))
    has_particle = len(words) > 1 and _is_particle(words[1], ends_line=False)
    return next((verb for verb in known if verb in grammar().verbs), " ".join(words[: 1 + has_particle]))


def own_way(verb: str) -> str:
    """The direction that a verb such as "descend" or "back up" has in itself, or ""."""
    return next((way for way in ("front", "back", "top", "bottom") if verb in grammar().classes[f"going {way}"]), "")


def _is_particle(word: str, ends_line: bool) -> bool:
    return word in grammar().classes["particles"] and (ends_line or word not in ("in", "on"))


def _wordings(line: list[str], has_amount: bool) -> Iterator[Wording]:
    lead = label_words(line[0])
    verb = _verb(lead)
    rest = [*lead[len(verb.split()) :], *(word for part in line[2::2] for word in label_words(part))]
    while len(line) > 1 and len(lead) > len(verb.split()) and (lead[-1] in _PREPOSITIONS or lead[-1] in ("the", "a")):
        lead = lead[:-1]
    later = label_words(line[2]) if len(line) > 2 else ()
    if " " not in verb and later and _is_particle(later[0], ends_line=len(later) == 1 and len(line) == 3):
        verb, lead = f"{verb} {later[0]}", (*lead, later[0])
    if " " not in verb and len(lead) > 2 and len(line) == 1 and _is_particle(lead[-1], ends_line=True):
        verb = f"{verb} {lead[-1]}"
    nouns = frozenset(english.singular(w) for w in rest if w not in closed_words() and w not in DIRECTION_WORDS)
    directions = [DIRECTION_WORDS[word] for word in rest if word in DIRECTION_WORDS and word not in verb.split()]
    direction = directions[0] if directions else own_way(verb) if has_amount else ""
    for question in _questions(line):
        yield Wording(question, question, frozenset(), "")
        verb = " ".join(lead)
    yield Wording(verb, " ".join(lead), nouns, direction)


def _questions(line: list[str]) -> Iterator[str]:
    """The grammar's own verb for a line such as "how many {object} are in {place}"."""
    text = "".join(part if index % 2 == 0 else "the thing" for index, part in enumerate(line))
    for clause in parse(text, Vocabulary(), {}).clauses[:1]:
        forms = clause.readings[0].forms
        yield from (form.verb for form in forms if isinstance(form, Event) and form.mood == "question")


def _senses(skill: Skill, wordings: list[Wording], roles: tuple[Role, ...]) -> dict[str, float]:
    """Of going, taking and carrying, a skill has the one that its roles allow, if its verbs or its effect say so."""
    theme_kinds = next((role.kinds for role in roles if role.function == "theme"), None)
    has_theme, has_goal = theme_kinds is not None, any(role.function == "goal" for role in roles)
    shape = "carry" if has_theme and has_goal else "take" if has_theme else "go"
    found: dict[str, float] = {}
    for wording in wordings:
        senses = grammar().verbs.get(wording.verb, {})
        best = max(senses.values(), default=1.0)
        main = {sense: claim for sense, claim in senses.items() if claim == best and sense != "narrate"}
        found |= {shape: 1.0} if shape in main else {sense: main[sense] for sense in main if sense not in MOTIONS}
    effect = skill.effect
    moves = (effect.moves and effect.to) or effect.holds or (effect.goes and not has_theme)
    goes_one_way = shape == "go" and "turn" not in found and any(w.direction and not w.nouns for w in wordings)
    if "carry" in found and theme_kinds == frozenset({"person"}):
        found["guide"] = 1.0
    return found | {shape: 1.0} if goes_one_way or (moves and not found) else found


_THING = frozenset({"object", "person"})
_SITE = frozenset({"object", "place"})
_HELPERS = {
    "take": Skill("", ("take {a} from {b}",), {"a": _THING, "b": _SITE}, frozenset("b"), Effect(holds="a")),
    "find": Skill("", ("find {a} in {b}",), {"a": _THING, "b": _SITE}, frozenset("b")),
}
