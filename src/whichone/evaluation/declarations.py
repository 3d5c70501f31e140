"""Checks a user's skills against a world, by saying each wording and seeing what comes back."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import combinations
from typing import Literal

from whichone.agent import Agent
from whichone.dialog.reply import Json, Reply
from whichone.evaluation.utterances import Speaker, Utterance, fitting
from whichone.grounding.grounder import Grounder
from whichone.grounding.space.scene import Scene
from whichone.language.reader.pieces import SLOT
from whichone.world import KINDS, Skill, Skills, World
from whichone.world.roles import Takes

_ATTEMPTS = 3
"""A wording is at fault only if it fails with this many choices of things."""


@dataclass(frozen=True)
class Finding:
    """A fault in the declarations."""

    kind: Literal["role", "wording", "alike"]
    skill: str
    text: str
    """The fault in plain words."""
    role: str | None = None
    other: str | None = None
    """For "alike": the skill that it cannot be told from."""
    wording: str | None = None
    said: str | None = None
    """The wording as it was said, with its roles filled."""
    reply: str | None = None


@dataclass(frozen=True)
class SkillsCheck:
    """What a check found."""

    skills: int
    wordings: int
    said: int
    """How many of the wordings could be said. The others have a role that nothing fits."""
    findings: list[Finding]

    def to_dict(self) -> Json:
        """Plain JSON data. A finding has only the keys that apply to it."""
        findings = [{key: value for key, value in asdict(each).items() if value is not None} for each in self.findings]
        return asdict(self) | {"findings": findings}


def check_skills(agent: Agent, world: World) -> SkillsCheck:
    """Finds roles that nothing fits, wordings that do not come back as their skill, and skills that are alike."""
    skills, said = agent.skills, 0
    scene = Grounder(world, skills, agent.model).scene
    findings = list(_worded_alike(skills, scene))
    for skill in skills.values():
        ready = _made_ready(scene, skill, skills)
        grounder = Grounder(ready, skills, agent.model)
        findings += _unfit_roles(skill, grounder.scene)
        speaker = Speaker(grounder, grounder.repertoire.by_name[skill.name])
        for wording in skill.says:
            attempts = (speaker.say(wording, attempt) for attempt in range(_ATTEMPTS))
            if utterances := list({each.text: each for each in attempts if each}.values()):
                said += 1
                findings += _tried(agent, ready, skill, wording, utterances)
    alike = {name for each in findings if each.kind == "alike" for name in (each.skill, each.other)}
    findings = [each for each in findings if each.kind != "wording" or each.skill not in alike]
    return SkillsCheck(len(skills), sum(len(skill.says) for skill in skills.values()), said, _each_pair_once(findings))


def _made_ready(scene: Scene, skill: Skill, skills: Skills) -> World:
    """The world, with a door opened for "close" if all are shut and some skill's effect can open one."""
    world = scene.world
    for takes in skill.takes.values():
        if not takes.where or fitting(scene, takes):
            continue
        for other in skills.values():
            for role, attributes in other.effect.sets.items():
                rows = fitting(scene.with_attributes(fitting(scene, other.takes[role]), attributes), takes)
                world = world.patch([{"id": scene.id_of(row), "attributes": attributes} for row in rows[:_ATTEMPTS]])
    return world


def _unfit_roles(skill: Skill, scene: Scene) -> Iterator[Finding]:
    for role, takes in skill.takes.items():
        if takes.all_kinds <= set(KINDS) and not fitting(scene, takes):
            yield Finding("role", skill.name, f"nothing fits the role {role}: {_lack(takes, scene)}", role=role)


def _lack(takes: Takes, scene: Scene) -> str:
    """The first of a role's demands that nothing meets."""
    kinds = " or ".join(kind for kind in KINDS if kind in takes.all_kinds)
    if not fitting(scene, takes.model_copy(update={"tags": (), "where": {}})):
        return f"the world has no {kinds}"
    tagged = f" tagged {' or '.join(takes.tags)}" * bool(takes.tags)
    if not fitting(scene, takes.model_copy(update={"where": {}})):
        return f"there is no {kinds}{tagged}"
    wanted = " and ".join(f"{key}: {' or '.join(map(str, values))}" for key, values in takes.where.items())
    return f"no {kinds}{tagged} has {wanted}"


def _worded_alike(skills: Skills, scene: Scene) -> Iterator[Finding]:
    """Skills that have the same words around roles that can take the same values."""
    by_words: dict[tuple[str, ...], list[tuple[Skill, str]]] = {}
    for skill in skills.values():
        for wording in skill.says:
            words = tuple(" ".join(part.casefold().split()) for part in SLOT.split(wording)[::2])
            by_words.setdefault(words, []).append((skill, wording))
    for (one, ours), (other, theirs) in (pair for group in by_words.values() for pair in combinations(group, 2)):
        roles = zip(SLOT.findall(ours), SLOT.findall(theirs), strict=True)
        if one is not other and all(_overlap(one.takes[a], other.takes[b], scene) for a, b in roles):
            text = f'cannot be told from {other.name}: both say "{ours}"' + ", of the same things" * ("{" in ours)
            yield Finding("alike", one.name, text, other=other.name, wording=ours)


def _overlap(one: Takes, other: Takes, scene: Scene) -> bool:
    if one.one_of and other.one_of:
        return not dict(one.one_of).keys().isdisjoint(dict(other.one_of))
    shares_values = bool((one.all_kinds & other.all_kinds) - set(KINDS))
    return shares_values or not set(fitting(scene, one)).isdisjoint(fitting(scene, other))


def _tried(agent: Agent, world: World, skill: Skill, wording: str, utterances: list[Utterance]) -> list[Finding]:
    """The first utterance's fault, unless one of them comes back as it was meant."""
    faults = []
    for utterance in utterances:
        reply = agent.dialog(world).say(utterance.text)
        if (fault := _fault(skill, utterance, reply)) is None:
            return []
        text, other = fault
        found = Finding("alike", skill.name, text) if other else Finding("wording", skill.name, f'"{wording}" {text}')
        faults.append(replace(found, other=other, wording=wording, said=utterance.text, reply=reply.text))
    return faults[:1]


def _fault(skill: Skill, utterance: Utterance, reply: Reply) -> tuple[str, str | None] | None:
    """What went wrong, and the rival skill if the robot had to ask which was meant. Other questions are no fault."""
    steps = reply.steps or (reply.guess["steps"] if reply.kind == "ask" and reply.guess else [])
    actions = list(dict.fromkeys(step["action"] for step in steps))
    if reply.question and reply.question["role"] == "action":
        rivals = [name for name in (*reply.question["options"], *actions) if name != skill.name]
        if rivals and skill.name in (*reply.question["options"], *actions):
            return f"cannot be told from {rivals[0]}: the robot has to ask which is meant", rivals[0]
    if not steps and reply.question and reply.question["role"] in skill.roles.keys() - utterance.fillings.keys():
        return None
    if not steps:
        return ("is taken for a stop" if reply.kind == "stop" else "does not come back as an order"), None
    if actions != [skill.name]:
        return f"comes back as {' and '.join(actions)}", None
    for role, filling in utterance.fillings.items():
        values = [each for step in steps for each in _values(step.get(role))]
        if not values:
            return f"comes back without its {role}", None
        if filling.value is not None and filling.value not in values:
            return f"comes back with another {role}", None
    return None


def _values(value: object) -> list[object]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _each_pair_once(findings: list[Finding]) -> list[Finding]:
    """Of what is found about two skills that are alike, the first says it all."""
    pairs: dict[frozenset[str], Finding] = {}
    return [
        each
        for each in findings
        if not each.other or pairs.setdefault(frozenset((each.skill, each.other)), each) is each
    ]
