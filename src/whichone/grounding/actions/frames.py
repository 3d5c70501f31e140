"""A skill as the grounder uses it: what part each role plays, and whether it goes, takes or carries."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from whichone.grounding.inference.lazy import lazy
from whichone.grounding.reference.index import label_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a, plainer
from whichone.language.lexicon.vocabulary import Words
from whichone.language.reader.pieces import SLOT, Card
from whichone.language.reader.signatures import Signature
from whichone.language.text.quantities import Unit, units_named
from whichone.meaning.senses import Sense
from whichone.world import KINDS, Effect, Skill, Skills
from whichone.world.roles import CHOICE, Takes

ENTITY_KINDS = frozenset({*KINDS, "position"})
_MOST_TWINS = 6
_KIN = {"go": ("going",), "take": ("taking",), "carry": ("carrying", "to the speaker")}
_AS_READ = {"position": "place", "path": "place", "robot": "object"}


class Role(NamedTuple):
    """One of a skill's roles."""

    name: str
    function: str
    """See `Slot.function`."""
    kinds: frozenset[str]
    markers: frozenset[str] = frozenset()
    """The prepositions before it in the `says` lines; "" where it is the verb's object."""
    optional: bool = False
    host: str = ""
    """For a source or a place, the role whose whereabouts it gives."""
    unit: Unit | None = None
    """For a number, the unit that its wording or its name gives it."""


ACTOR = Role("robot", "actor", frozenset({"robot"}), optional=True)
"""The robot of a fleet that is to take a step. Every frame has it."""


@dataclass(eq=False)
class Frame:
    """A `helper` is no skill: it is the picking up or going before a later step."""

    skill: Skill
    roles: tuple[Role, ...]
    verbs: frozenset[str]
    """The first word of each wording, alone and with the next."""
    motion: str
    """"go", "take", "carry" or ""."""
    helper: bool = False
    is_as_said: bool = False
    """Whether its wordings have a person's own preposition for the goal."""
    by_function: dict[str, Role] = field(init=False)
    by_name: dict[str, Role] = field(init=False)
    in_order: list[Role] = field(init=False)
    """The roles, each after those that it depends on."""
    count: Role | None = field(init=False)
    """The number of "pick {count} {item}", which is no weight and no share. It takes up the theme's plural."""

    def __post_init__(self) -> None:
        self.by_function = {role.function: role for role in reversed(self.roles)}
        self.by_name = {role.name: role for role in self.roles}
        self.in_order = sorted(self.roles, key=lambda role: (role.function != "theme", role is ACTOR, bool(role.host)))
        theme, lines = self.by_function.get("theme"), " ".join(self.skill.says)
        numbers = (role for role in self.roles if "number" in role.kinds and not role.unit)
        counts = (r for r in numbers if theme and re.search(rf"{{{r.name}}} (of )?{{{theme.name}}}", lines))
        self.count = next(counts, None)

    def takes(self, role: Role) -> Takes | None:
        """A role's declaration."""
        return self.skill.takes.get(role.name)

    def deeds(self, verb: str) -> frozenset[str]:
        """Its verbs; and the one that was said, where a role has part of that: "turn {state}"."""
        return self.verbs | {verb} if verb.partition(" ")[0] in self.verbs else self.verbs

    @lazy
    def is_bare(self) -> bool:
        """Whether a description alone is a command, as with the line "{object}"."""
        return bool(self.signature().bare_role)

    def signature(self, more: tuple[str, ...] = ()) -> Signature:
        """The skill as the reader is told of it, with `more` wordings. Marks fill its speed, priority and avoid."""
        said = {slot for line in self.skill.says for slot in SLOT.findall(line)}
        read = [role for role in self.roles if role is not ACTOR and (role.name in said or not is_marked(role))]
        roles = tuple((role.name, frozenset(_AS_READ.get(kind, kind) for kind in role.kinds)) for role in read)
        places = frozenset(role.name for role in read if role.function in ("goal", "source", "place", "path"))
        kinds = [classes()[kind] for kind in _KIN.get(self.motion, ())]
        kin = frozenset[str]().union(*kinds) if kinds and self.verbs & kinds[0] else frozenset()
        return Signature(Card(self.skill.name, (*self.skill.says, *more), roles), places, self.motion == "carry", kin)


def is_marked(role: Role) -> bool:
    """Whether "slowly", "urgent" or "keep away from" can fill it."""
    return role.function == "avoid" or is_a(role.name, "speed roles") or is_a(role.name, "priority roles")


@dataclass(eq=False)
class Repertoire:
    """All of a robot's frames."""

    by_name: Mapping[str, Frame]
    helpers: Mapping[str, Frame]
    """By their motions."""
    verbs: frozenset[str]
    signatures: tuple[Signature, ...]
    _twins: dict[Frame, list[Frame]] = field(default_factory=dict)

    def learned(self, verbs: Iterable[Sense]) -> tuple[Signature, ...]:
        """The signatures, with the wordings that have been learned. Those that lack a needed role would mislead."""
        lines: dict[str, list[str]] = {}
        for sense in (sense for sense in verbs if sense.value in self.by_name):
            skill = self.by_name[sense.value].skill
            if skill.roles.keys() >= set(SLOT.findall(sense.frame)) >= skill.roles.keys() - skill.optional:
                lines.setdefault(sense.value, []).append(sense.frame)
        if not lines:
            return self.signatures
        return tuple(frame.signature(tuple(sorted(lines.get(name, ())))) for name, frame in self.by_name.items())

    def twins(self, frame: Frame) -> list[Frame]:
        """The skills that do the same job for other things, so that the things tell them apart."""
        if frame not in self._twins:
            others = (other for other in self.by_name.values() if _are_twins(frame, other))
            self._twins[frame] = list(islice(others, _MOST_TWINS))
        return self._twins[frame]


def _are_twins(one: Frame, other: Frame) -> bool:
    if not one.motion or one.motion != other.motion:
        return False
    for function in one.by_function.keys() & other.by_function.keys() & {"theme", "goal"}:
        ours, theirs = (frame.takes(frame.by_function[function]) for frame in (one, other))
        if ours and theirs and ours.all_kinds.isdisjoint(theirs.all_kinds):
            return True
        if ours and theirs and ours.tags and theirs.tags and set(ours.tags).isdisjoint(theirs.tags):
            return True
    return False


@lru_cache(maxsize=64)
def repertoire(skills: Skills) -> Repertoire:
    """The frames of these skills."""
    frames = {name: frame_of(skill) for name, skill in skills.items()}
    helpers = {
        motion: Frame(skill, frame_of(skill).roles, frozenset(), motion, True) for motion, skill in _HELPERS.items()
    }
    verbs = frozenset[str]().union(*(frame.verbs for frame in frames.values()))
    return Repertoire(frames, helpers, verbs, tuple(frame.signature() for frame in frames.values()))


def frame_of(skill: Skill) -> Frame:
    """Reads a skill's lines."""
    lines = [SLOT.split(line) for line in skill.says]
    roles = (*_roles(skill, lines), *[ACTOR] * (ACTOR.name not in skill.roles))
    verbs = frozenset(" ".join(label_words(line[0])[:length]) for line in lines for length in (1, 2)) - {""}
    functions, effect = {role.function for role in roles}, skill.effect
    if functions >= {"theme", "goal"}:
        motion = "carry" * bool(effect.moves or (not effect.goes and verbs & classes()["carrying"]))
    elif "theme" in functions:
        motion = "take" * bool(effect.holds or (effect == Effect() and any(map(_is_taking, lines))))
    else:
        motion = "go" * bool("goal" in functions and (effect.goes or verbs & classes()["going"]))
    return Frame(skill, roles, verbs, motion)


def _is_taking(line: list[str]) -> bool:
    """ "Take {object}" takes it, as "take a photo of {object}" does not."""
    words, between = label_words(line[0]), label_words(line[2]) if len(line) > 3 else ()
    is_plain = len(words) <= 2 and all(map(english.is_function_word, between))
    return is_plain and not classes()["taking"].isdisjoint((" ".join(words[:1]), " ".join(words)))


def _marker(words: Words) -> str:
    last = "".join([word for word in words if word not in classes()["articles"]][-1:])
    return plainer(last, "plainer prepositions") if last in classes()["prepositions"] | classes()["paths"] else ""


def _roles(skill: Skill, lines: list[list[str]]) -> Iterator[Role]:
    markers: dict[str, set[str]] = {name: set() for name in skill.roles}
    hosts: dict[str, str] = {}
    units = {name: _unit(label_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))[-1:], 2) for name in skill.roles}
    for line in lines:
        previous = ""
        for index in range(1, len(line), 2):
            name, before = line[index], label_words(line[index - 1])
            is_particle = index == 1 and len(before) == 2 and is_a(before[1], "particles")
            markers[name].add("" if is_particle else _marker(before))
            hosts.setdefault(name, previous)
            after = label_words(line[index + 1])[:1]
            if not after or units[name] not in units_named(after[0]):
                units[name] = _unit(after, 1) or units[name]
            previous = name if skill.roles[name] & ENTITY_KINDS else previous
    by_effect = {"theme": skill.effect.moves or skill.effect.holds, "goal": skill.effect.to or skill.effect.goes}
    taken = {name: function for function, name in by_effect.items() if name}
    for name in sorted(
        skill.roles, key=lambda name: (name not in taken, name in skill.optional, bool(hosts.get(name)))
    ):
        taken[name] = taken.get(name) or _function(name, skill.roles[name], markers[name], set(taken.values()))
    theme = next((name for name, function in taken.items() if function == "theme"), "")
    for name, kinds in skill.roles.items():
        host = {"source": theme, "place": hosts.get(name) or theme}.get(taken[name], "")
        yield Role(name, taken[name], kinds, frozenset(markers[name]), name in skill.optional, host, units[name])


def _unit(words: Words, shortest: int) -> Unit | None:
    return next((unit for word in words if len(word) >= shortest for unit in units_named(word)), None)


def _function(name: str, kinds: frozenset[str], markers: set[str], taken: set[str]) -> str:
    if "path" in kinds or (
        kinds & ENTITY_KINDS and (is_a(name, "path roles") or (markers & classes()["paths"] and taken))
    ):
        return "path"
    if not kinds & ENTITY_KINDS:
        return "text" if "text" in kinds else "choice" if CHOICE in kinds else "amount"
    if is_a(name, "avoid roles"):
        return "avoid"
    if "goal" not in taken and ("to" in markers or "position" in kinds) and ("" not in markers or taken):
        return "goal"
    if "theme" not in taken and (not markers or "" in markers or kinds - {"place"}):
        return "theme"
    if "from" in markers:
        return "source"
    return "place" if markers & {"in", "at", "on", "near", "by"} else "other"


_ANY = frozenset({"object", "person", "place"})
_HELPERS = {
    "take": Skill("", ("take {a} from {b}",), {"a": _ANY - {"place"}, "b": _ANY}, frozenset("b"), Effect(holds="a")),
    "go": Skill("", ("go to {a}",), {"a": _ANY}, effect=Effect(goes="a")),
}
