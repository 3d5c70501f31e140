"""Plans and their values in words, through the skills' own `says` lines."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from whichone.grounding.actions.frames import ACTOR, Frame, Role
from whichone.grounding.actions.plans import Group, Route, Several, Spot, Text, Value
from whichone.grounding.actions.tasks import Task
from whichone.grounding.inference.belief import Hypothesis
from whichone.grounding.reference.describe import Describer
from whichone.grounding.space.goals import at_speaker
from whichone.grounding.space.spot_words import SpotWords
from whichone.language.lexicon import english
from whichone.language.text.quantities import units_named
from whichone.language.wording.templates import duration, listed, quoted, say
from whichone.meaning.schedules import Later
from whichone.world import OBJECT, PERSON, PLACE

_SLOT = re.compile(r"\{(\w+)\}")
_LAST_PREPOSITION = re.compile(r"\b(to|on|onto|in|into|at|from|through|via|by|for|with|of|near)\s*$")
_NUMBER = re.compile(r"[\d.]+")
_MOST_NAMED = 3


@dataclass(frozen=True)
class Said:
    """The person's own words for a role, said back."""

    words: str


class PlanWords:
    """With `exactly`, each thing is told from its rivals. Without, it has its plain label, which is much quicker."""

    def __init__(self, describer: Describer, exactly: bool) -> None:
        self._describer, self._exactly, self._scene = describer, exactly, describer.grounder.scene

    def plan(self, row: Hypothesis, laters: Sequence[Later] = ()) -> str:
        """ "Bring the red crate to dock 2, then go to dock 4". A schedule follows the last task that it is for."""
        tasks = [self.task(row, index) for index in range(len(row.sketch.tasks))]
        for later, end in zip(laters, [*(each.task for each in laters[1:]), len(tasks)], strict=False):
            tasks[min(end, len(tasks)) - 1] += f" {later.words}"
        return ", then ".join(tasks)

    def task(self, row: Hypothesis, index: int) -> str:
        """One task of a plan."""
        task, values = row.sketch.tasks[index], values_of(row, index)
        goal, role = task.filler("goal"), task.frame.by_function.get("goal")
        place, naming = values.get(role.name) if role else None, self._describer.grounder.naming
        frame = as_said(task)
        if goal and goal.thing and goal.thing.words and isinstance(place, str):
            frame = task.frame if naming.unvouched(goal.thing, self._scene.world.row[place]) else frame
        return self.use(frame, values) + f" {task.times} times" * (task.times > 1)

    def obstacle(self, row: Hypothesis) -> str:
        """Why a plan cannot be carried out."""
        assert row.blocked is not None
        entity, load, key, found, wanted = row.blocked
        parts = {
            "plan": self.plan(row),
            "thing": self.value(entity),
            "wanted": listed(list(map(str, wanted[:4])), "or"),
        }
        if load:
            return say("blocked", load=self.value(load), **parts)
        if key:
            found = say("unset") if found is None else found
            return say("blocked.where", key=key.replace("_", " "), found=found, **parts)
        return say("blocked.tags", **parts)

    def use(self, frame: Frame, values: Mapping[str, Value]) -> str:
        """A skill with its values. A role that needs one and has none is "something" or "somewhere"."""
        values = {role.name: None for role in frame.roles if not role.optional} | dict(values)
        values = {
            name: value for name, value in values.items() if value is not None or name not in frame.skill.optional
        }
        actor = values.pop(ACTOR.name, None) if ACTOR in frame.roles else None
        words = self._filled(frame, self._line(frame, values), values)
        return say("actor", robot=self.value(actor), task=words) if actor else words

    def role_question(self, frame: Frame, role: Role, known: Mapping[str, Value | Said]) -> str:
        """Asks for one role, and restates the others that are known: "What should I bring to Bob?"."""
        kind = _kind_of(role)
        if role is ACTOR:
            return say("role.robot", rest=self.use(frame, {}) if not known else self._rest(frame, role, known, True))
        if role.function == "avoid":
            return say("role.avoid")
        if role.function == "path":
            return say("role.path", rest=self._rest(frame, role, known, False))
        theme = frame.by_function.get("theme")
        if kind == "number" and not role.unit and theme and known.get(theme.name):
            line = self._line(frame, {**known, role.name: None})
            if (pair := f"{{{role.name}}} {{{theme.name}}}") in line:
                others = {name: value for name, value in known.items() if name not in (theme.name, ACTOR.name)}
                rest = self._filled(frame, line.replace(pair, ""), others)
                return say("role.unit", name=_counted(self.value(known[theme.name]), ""), rest=rest)
        if role.function == "choice" or kind == "number":
            name = role.unit.plural if role.unit and kind == "number" else role.name.replace("_", " ")
            return say(
                "role.named" if kind != "number" else "role.unit" if role.unit else "role.number",
                name=name,
                rest=self._rest(frame, role, known, False),
            )
        return say(
            f"role.{kind}",
            rest=self._rest(frame, role, known, kind not in ("place", "duration") or role.function == "source"),
        )

    def which(self, noun: str, frame: Frame, role: Role, known: Mapping[str, Value | Said]) -> str:
        """ "Which dock should I bring the drum to", without its question mark."""
        if role is ACTOR or role.function == "avoid":
            return self.role_question(frame, role, known).removesuffix("?")
        return say("which", noun=noun, rest=self._rest(frame, role, known, keeps_preposition=True))

    def preposition(self, value: Value, role: Role | None) -> str:
        """What an entity needs before it to stand beside spots in a list."""
        if not isinstance(value, str):
            return ""
        if not (role and "on" in role.markers and self._kind(value) == OBJECT):
            return "to"
        return "in" if self._is_entered(value) else "on"

    def _rest(self, frame: Frame, role: Role, known: Mapping[str, Value | Said], keeps_preposition: bool) -> str:
        known = {name: value for name, value in known.items() if frame.by_name[name] is not ACTOR}
        line = self._line(frame, {**known, role.name: None})
        goal = frame.by_function.get("goal")
        if frame.motion == "carry" and goal and role.function == "theme" and goal.name not in known:
            line = line if f"to {{{goal.name}}}" in line else f"move {{{role.name}}}"
        before, slot, after = line.partition(f"{{{role.name}}}")
        before = re.sub(r"\b(the|an?) $", "", before)
        after = _without_unit(role, after)
        before = before if keeps_preposition else _LAST_PREPOSITION.sub("", before)
        return self._filled(frame, before + after if slot else line, known, keeps_theme=True)

    def _is_entered(self, entity: str) -> bool:
        return self._kind(entity) == PLACE or self._describer.takes_in(self._scene.world.row[entity])

    def _kind(self, entity: str) -> int:
        return int(self._scene.kinds[self._scene.world.row[entity]])

    def value(self, value: Value | Said, role: Role | None = None, mover: Value | Said = None) -> str:
        """A role's value. `mover` is what is to end up there."""
        if isinstance(value, Said):
            return value.words
        describer, rows = self._describer, self._scene.world.row
        if isinstance(value, str):
            if rows[value] == self._scene.speaker:
                return "you"
            return describer.best(rows[value]) if self._exactly else describer.label(rows[value])
        if isinstance(value, Spot):
            if value.position and value == at_speaker(self._scene, frozenset({"position"})):
                return say("at_speaker")
            if not self._exactly:
                return SpotWords(describer).label(value)
            return SpotWords(describer).best(value, rows[mover] if isinstance(mover, str) else None)
        if isinstance(value, Group | Several):
            return self._group(value.members)
        if isinstance(value, Route):
            return listed([SpotWords(describer).label(spot) for spot in value.waypoints])
        if isinstance(value, Text):
            is_choice = role is not None and role.function == "choice"
            return str(value.text).replace("_", " ") if is_choice else f'"{quoted(str(value.text))}"'
        if value is None:
            if role and role.function == "amount":
                return ""
            return {"person": "someone", "place": "somewhere"}.get(_kind_of(role) if role else "", "something")
        return _amount(value, role.kinds if role else frozenset())

    def _group(self, members: Sequence[str]) -> str:
        rows = [self._scene.world.row[member] for member in members]
        nouns = {self._describer.noun(row) for row in rows}
        if len(members) <= _MOST_NAMED * (1 if len(nouns) == 1 else 3) and len(
            set(names := [self.value(member) for member in members])
        ) == len(members):
            return listed(names)
        return f"the {len(members)} {english.plural(nouns.pop()) if len(nouns) == 1 else 'things'}"

    def _line(self, frame: Frame, values: Mapping[str, Value | Said]) -> str:
        """The `says` line that has most of these roles and fewest others. A thing goes on an object, but to a place."""
        goal = frame.by_function.get("goal")
        place = values.get(goal.name) if goal else None
        wants_to = place is None or (isinstance(place, str) and self._kind(place) != OBJECT)

        wants_in = isinstance(place, str) and self._describer.takes_in(self._scene.world.row[place])

        def misfit(line: str) -> tuple[int, bool, float]:
            slots = set(_SLOT.findall(line))
            has_to = goal is not None and f"to {{{goal.name}}}" in line
            has_in = goal is not None and bool(re.search(rf"\bin(to)? \{{{goal.name}\}}", line))
            is_double_object = goal is not None and bool(re.search(rf"\{{{goal.name}\}} \{{", line))
            return (
                len(values.keys() - slots),
                not line[0].isalpha(),
                len(slots - values.keys()) + (has_to != wants_to) / 2 + (has_in != wants_in) / 8 + is_double_object,
            )

        line, theme = min(frame.skill.says, key=misfit), frame.by_function.get("theme")
        is_for_person = isinstance(place, str) and self._kind(place) == PERSON and frame.motion == "carry"
        if goal and theme and is_for_person and re.search(rf"\b(on|in|into) \{{{goal.name}\}}", line):
            return say("handing", theme=f"{{{theme.name}}}", goal=f"{{{goal.name}}}")
        return line

    def _said_once(self, values: Mapping[str, Value | Said], theme: str, source: str) -> Mapping[str, Value | Said]:
        """Where a thing's place is known, its source needs no telling from others, nor saying twice: not "take the
        pan on the stove from the stove by the pan"."""
        thing, place, rows = values.get(theme), values.get(source), self._scene.world.row
        if not (isinstance(thing, str) and isinstance(place, str) and self._scene.is_placed(rows[thing])):
            return values
        label = "you" if rows[place] == self._scene.speaker else self._describer.label(rows[place])
        words = re.sub(f" [io]n {re.escape(label)}$", "", self.value(thing))
        return {**values, theme: Said(words), source: Said(label)}

    def _filled(self, frame: Frame, line: str, values: Mapping[str, Value | Said], keeps_theme: bool = False) -> str:
        """The line with its roles in words. One that is not in `values` is left out, with its preposition."""
        roles, parts = {role.name: role for role in frame.roles}, _SLOT.split(line)
        theme = frame.by_function.get("theme")
        mover = values.get(theme.name) if theme else None
        source = frame.by_function.get("source")
        if source and theme and f"{{{source.name}}}" in line:
            values = self._said_once(values, theme.name, source.name)
        for index in range(1, len(parts), 2):
            role, value = roles[parts[index]], values.get(parts[index])
            is_said = role.name in values or (keeps_theme and role is theme)
            parts[index] = self.value(value, role, mover) if role.name in values else "it" * is_said
            if is_said and parts[index].startswith(("the ", "it", "some")):
                parts[index - 1] = re.sub(r"\b(the|an?) $", "", parts[index - 1])
            if index > 1 and parts[index - 1] == " " and _NUMBER.fullmatch(parts[index - 2]) and role is theme:
                parts[index] = _counted(parts[index], parts[index - 2])
            if parts[index] == "1" and (noun := re.match(r" ([a-z]{4,})", parts[index + 1])):
                parts[index + 1] = f" {english.singular(noun[1])}{parts[index + 1][noun.end() :]}"
            is_adverb = parts[index] == "somewhere" and role.function != "source" and "somewhere" not in parts[:index]
            if not is_said and role.function == "amount":
                # The "level" of "at level {n}" and the unit of "for {n} seconds" go with the number.
                is_named = _LAST_PREPOSITION.search(led := re.sub(r"(?<= )\w+ $", "", parts[index - 1]))
                parts[index - 1] = led if is_named else parts[index - 1]
                parts[index + 1] = _without_unit(role, parts[index + 1])
            if not is_said or is_adverb or isinstance(value, Spot | Route):
                parts[index - 1] = _LAST_PREPOSITION.sub("", parts[index - 1])
            elif (
                role.function == "goal" and isinstance(value, str) and not frame.is_as_said and self._is_entered(value)
            ):
                parts[index - 1] = re.sub(r"\bon $", "in ", parts[index - 1])
            if role.function == "goal" and is_said and parts[index - 1] in (" on ", " in "):
                # Not "put the drum on the cart on the scale".
                parts[index - 2] = re.sub(f"^(the .+?)(?={parts[index - 1]}the )", r"\1 that is", parts[index - 2])
        unsaid = [name for name, value in values.items() if value is not None and f"{{{name}}}" not in line]
        extras = [f" ({name.replace('_', ' ')}: {self.value(values[name], roles[name])})" for name in unsaid]
        return " ".join("".join(parts + extras).split())


def _without_unit(role: Role, after: str) -> str:
    word = re.match(r" (\w+)", after)
    return after[word.end() :] if word and role.unit in units_named(word[1].lower()) else after


def as_said(task: Task) -> Frame:
    """Its skill, worded with the person's own "in" or "on" for where a thing is to go."""
    frame, goal = task.frame, task.filler("goal")
    if not goal or not goal.relations or (said := goal.relations[0].name) not in ("in", "on"):
        return frame
    slot = f"{{{frame.by_function['goal'].name}}}"
    says = tuple(re.sub(rf" [io]n (?={re.escape(slot)})", f" {said} ", line) for line in frame.skill.says)
    return replace(frame, skill=replace(frame.skill, says=says), is_as_said=True)


def values_of(row: Hypothesis, index: int) -> dict[str, Value]:
    """The values of one task's roles, by name."""
    slots = row.sketch.slots().items()
    kept = {name for step, task in zip(row.steps, row.tasks, strict=True) if task == index for name, _ in step.roles}
    own = ((name, slot) for (task, name), slot in slots if task == index and slot in row.choices)
    return {name: row.choices[slot].value for name, slot in own if name in kept or not kept}


def _counted(label: str, count: str) -> str:
    """What follows a count: "bolts" for "the bolt", and "of the bolt on shelf 2"."""
    if not (found := re.fullmatch(r"the ([a-z]+)", label)):
        return f"of {label}"
    return found[1] if count == "1" or english.singular(found[1]) != found[1] else english.plural(found[1])


def _kind_of(role: Role) -> str:
    """Which question word a role takes."""
    if role.function == "amount":
        return next(kind for kind in ("distance", "angle", "duration", "number") if kind in role.kinds)
    if role.kinds == {"person"}:
        return "person"
    return "place" if role.function in ("goal", "source", "place", "path") else "thing"


def _amount(value: float, kinds: frozenset[str]) -> str:
    if "angle" in kinds:
        return f"{abs(math.degrees(value)):.4g} degrees to the {'left' if value > 0 else 'right'}"
    if "duration" in kinds:
        return duration(value)
    return f"{value:g} metre{'s' * (value != 1)}" if "distance" in kinds else f"{value:g}"
