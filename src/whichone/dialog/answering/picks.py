"""Evidence from closed answers: a yes, a no, a choice or a gesture. None is a hard 0 or 1, because people err."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from whichone.dialog.questions.subjects import Action, Part, Subject
from whichone.dialog.settings import Settings
from whichone.dialog.state import Order
from whichone.errors import SettingsError
from whichone.grounding.actions.plans import Group, Slot, Spot, Step, Value, entities_of
from whichone.grounding.inference.evidence import ActionPick, Evidence, Pick, PlanPick
from whichone.grounding.space.scene import Scene
from whichone.world import KINDS, limits

_LEFT_AFTER_CHOICE = 0.002
"""The odds that remain against a value that was chosen or pointed at, however unlikely it was."""
_UNNOTICED = 0.5
"""The chance that someone answers a question without objecting to a wrong thing that it says back."""
_LEAST = 1e-9


def chosen(order: Order, subject: Subject, value: Value) -> Evidence:
    """The person has singled out a value."""
    is_new_spot = isinstance(value, Spot) and value not in subject.values
    otherwise = (1e-5 if is_new_spot else max(subject.belief_in(value), 1e-5)) * _LEFT_AFTER_CHOICE
    pick = _pick(subject, {value: 1.0}, otherwise, otherwise, order.table.relief([subject.about]))
    return replace(pick, is_exact=is_new_spot) if isinstance(pick, Pick) else pick


def agreed(order: Order, subject: Subject, value: Value) -> Evidence:
    """A yes."""
    false_yes, false_no = order.settings.false_yes, order.settings.false_no
    relief = order.table.relief([subject.about], 1 - false_yes)
    return _pick(subject, {value: 1 - false_no}, false_yes, false_yes / 4, relief)


def let_stand(order: Order, subject: Subject, answered: Collection[Part | int]) -> Evidence:
    """A value was said back in a question, and the answer did not object."""
    before, after = order.table.relief(answered), order.table.relief([*answered, subject.about])
    relief = _UNNOTICED + (1 - _UNNOTICED) * after / before
    value, thing = subject.values[0], subject.thing
    stands_for_many = isinstance(value, Spot) or (thing is not None and thing.determiner in ("a", "any"))
    if stands_for_many or (subject.role and subject.believed[0] > 0.995):
        return ActionPick({}, 1.0, relief=relief)
    return _pick(subject, {value: 1.0}, _UNNOTICED, _UNNOTICED, relief)


def refused(order: Order, subject: Subject, values: Sequence[Value]) -> Evidence:
    """A no, or "none of those"."""
    believed, allowed = (sum(map(share, values)) for share in (subject.belief_in, subject.share_of))
    chance = _after_no(believed / max(1 - subject.unknown, _LEAST), allowed, order.settings)
    return _pick(subject, dict.fromkeys(values, chance), 1.0, 0.5, 1.0)


def puzzled(order: Order, subject: Subject) -> list[Evidence]:
    """Someone who cannot fill a role that they never mentioned may well have another skill in mind."""
    tasks = order.table.focus.sketch.tasks
    if subject.role is None or subject.task is None or (subject.filler and subject.unknown < 0.5):
        return []
    return [ActionPick({tasks[subject.task].frame.skill.name: _UNNOTICED}, 1.0, len(tasks) - 1 - subject.task)]


def refused_plan(order: Order, plan: tuple[Step, ...]) -> Evidence:
    """A no to the whole plan."""
    belief = order.belief
    allowed = belief.probability(belief.guess) if belief.guess else 0.0
    return PlanPick(plan, _after_no(allowed / (1 - belief.misunderstood), allowed, order.settings), 1.0)


def _after_no(believed: float, allowed: float, settings: Settings) -> float:
    """The table leaves the misunderstandings out, so a no to what it was sure of must count for that much more."""
    excess = min(max(1 - believed, 1e-6) / max(1 - allowed, _LEAST), 1.0)
    return settings.false_no / (1 - settings.false_yes) * excess


def _pick(subject: Subject, chances: Mapping[Value, float], otherwise: float, absent: float, relief: float) -> Evidence:
    if isinstance(subject.about, Action):
        by_name = {str(name): chance for name, chance in chances.items()}
        return ActionPick(by_name, otherwise, subject.about.before, relief)
    return Pick(subject.about, tuple(chances.items()), otherwise, absent, relief)


def gesture(value: Any) -> Value:
    """What was pointed at: an id, a list of ids or a position value, as questions' options give them."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple) and value and all(isinstance(member, str) for member in value):
        return Group(tuple(dict.fromkeys(value)))
    if _is_coordinate(value):
        return float(value)
    if isinstance(value, Mapping) and (spot := _spot(value)):
        return spot
    raise SettingsError(f'point: should be an entity\'s id, or {{"position": [x, y, z]}}, not {value!r:.80}')


def _spot(value: Mapping[str, Any]) -> Spot | None:
    at, relation, marks = value.get("position"), value.get("relation") or "at", value.get("landmarks") or ()
    if not (isinstance(relation, str) and isinstance(marks, list | tuple) and all(isinstance(m, str) for m in marks)):
        return None
    if at is None:
        return Spot(None, relation, tuple(marks)) if "relation" in value else None
    if not (isinstance(at, list | tuple) and len(at) in (2, 3) and all(map(_is_coordinate, at))):
        return None
    return Spot((float(at[0]), float(at[1]), float(at[2]) if len(at) == 3 else 0.0), relation, tuple(marks))


def _is_coordinate(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= limits.METRES


def aimed(order: Order, value: Value) -> tuple[Subject, Value] | None:
    """The role that a gesture fills, and with what: the one asked about if it can, or else the one most in want."""
    question, table = order.question, order.table
    asked = question.subject
    if asked and not isinstance(asked.about, Action):
        if (option := next((option for option in question.options if option == value), None)) is not None:
            return asked, option
        if isinstance(asked.about, int):
            return (asked, value) if isinstance(value, str) else None
    found = []
    for subject in table.subjects.values():
        if isinstance(subject.about, Slot) and (meant := _as_value(order, subject, value)) is not None:
            is_asked, doubt = question.about == subject.about, 1 - max(subject.believed, default=0.0)
            want = min(10 * subject.belief_in(meant), 1.0) + subject.unknown + 0.2 * doubt
            found.append((want + 0.3 * is_asked + 0.4 * _is_like(order, subject, meant), subject, meant))
    return max(found, key=lambda each: each[0])[1:] if found else None


def is_surprise(order: Order, subject: Subject, value: Value) -> bool:
    """Whether a gesture goes against the role's own words, as a slip of the hand would."""
    is_known = subject.filler is not None and subject.unknown < 0.5
    is_offered = value in order.question.options
    return is_known and not is_offered and subject.belief_in(value) < 0.01 and not isinstance(value, Spot)


def _is_like(order: Order, subject: Subject, value: Value) -> bool:
    rows, noun = order.grounder.scene.world.row, order.describer.noun
    pair = [entity for each in (value, *subject.values[:1]) for entity in entities_of(each)[:1]]
    return len(pair) == 2 and noun(rows[pair[0]]) == noun(rows[pair[1]])


def _as_value(order: Order, subject: Subject, value: Value) -> Value:
    """The gesture as a value that the role takes, or None. A click on a likely thing is for that thing."""
    scene, kinds = order.grounder.scene, subject.role.kinds if subject.role else frozenset()
    if isinstance(value, Spot):
        likely = [v for v, share in zip(subject.values, subject.believed, strict=True) if share > 0.02]
        likely = [each for each in likely if subject.filler or each in order.question.options]
        struck = entity_at(scene, value, kinds, likely if "position" in kinds else None)
        return struck or (value if "position" in kinds else None)
    if isinstance(value, float):
        return value if subject.role and subject.role.function == "amount" else None
    codes = [int(scene.kinds[scene.world.row[entity]]) for entity in entities_of(value)]
    return value if all(code < len(KINDS) and KINDS[code] in kinds for code in codes) else None


def entity_at(scene: Scene, spot: Spot, kinds: frozenset[str], among: Sequence[Value] | None = None) -> str | None:
    """The smallest entity of these kinds that a position is on, or is just beside."""
    world = scene.world
    rows = (
        np.arange(scene.count) if among is None else np.array([world.row[v] for v in among if isinstance(v, str)], int)
    )
    rows = rows[np.isin(scene.kinds[rows], [code for code, kind in enumerate(KINDS) if kind in kinds])]
    rows = rows[scene.shapes.frame[rows] == 0]
    if spot.position is None or not len(rows):
        return None
    things = scene.shapes
    distances = np.hypot(things.x[rows] - spot.position[0], things.y[rows] - spot.position[1])
    inside = world.contains(rows, spot.position[:2])
    heights = np.abs(things.z[rows] - spot.position[2])
    misfit = np.where(inside, np.tanh(things.area[rows] / 1e3 + heights / 1e3), 1 + distances / scene.unit)
    return scene.id_of(int(rows[misfit.argmin()])) if misfit.min() < 1 + math.sqrt(0.5) else None
