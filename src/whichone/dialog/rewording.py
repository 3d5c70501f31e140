"""A whole command given as an answer: the same one in other words, or a new one in its place."""

import math
from collections.abc import Iterator

from whichone.dialog.command import Command
from whichone.dialog.policy import is_lost
from whichone.dialog.subjects import Action, Subject
from whichone.grounding.evidence import ActionPick, Description, Evidence, Pick
from whichone.grounding.plans import Slot, Value
from whichone.grounding.tasks import Task
from whichone.language.forms import Thing

_TEMPER = 0.6
"""Two wordings by one person err alike, so the second counts for less than a fresh witness."""
_NOISE = 0.02
_AGREEMENT_RELIEF = 0.5
_BINDING = frozenset({"condition", "time", "negation"})


def verb_task(command: Command) -> Task | None:
    """The last task, if the words have a verb that one of the robot's skills fits."""
    focus = command.table.focus
    kinds = {doubt.kind for doubt in focus.sketch.doubts}
    is_command = focus.steps and not kinds & {"verbless", "skill"} and focus.sketch.tasks[-1].event.verb
    return focus.sketch.tasks[-1] if is_command else None


def only_names_a_thing(old: Command, new: Command) -> bool:
    """Whether a sentence only gives a role: "I want the red one", or "take the red one" of what is to be brought."""
    tasks, before = new.table.focus.sketch.tasks, old.table.focus.sketch.tasks
    if len(tasks) != 1 or not before or is_lost(old):
        return False
    asked = old.question.subject if old.question else None
    if asked is None or isinstance(asked.about, Action):
        return False
    task = tasks[0]
    if task.frame is before[-1].frame:
        return any(not role.optional and role.name not in dict(task.fillers) for role in task.frame.roles)
    is_choosing = task.event.verb in ("want", "choose", "use", "mean", "select") and not task.event.relations
    is_first_half = task.frame.motion == "take" and before[-1].frame.motion == "carry"
    return is_choosing or task.verb_fit < -2.5 or (is_first_half and not _differs(old, new, Slot("theme")))


def refers_back(new: Command) -> bool:
    """Whether it is about "it", which is then the open command's own thing."""
    theme = new.table.subjects.get(Slot("theme"))
    thing = theme.filler.thing if theme and theme.filler else None
    return thing is not None and thing.pronoun in ("it", "them") and not thing.relations


def may_give_goal(old: Command, new: Command) -> bool:
    """ "Go to the director" may be a new command, or may say where the thing is to be brought."""
    tasks, before = new.table.focus.sketch.tasks, old.table.focus.sketch.tasks
    goal = old.table.subjects.get(Slot("goal"))
    lacks_goal = goal is not None and (goal.unknown > 0.5 or not goal.filler) and before[-1].frame.motion == "carry"
    return lacks_goal and not old.is_declined and bool(tasks) and tasks[-1].frame.motion == "go"


def skill_named(old: Command, new: Command) -> str | None:
    """The skill, if the question is which one and the words are a verb and no more: "inspect it"."""
    asked, task = old.question.subject if old.question else None, verb_task(new)
    is_answer = asked is not None and isinstance(asked.about, Action) and len(new.table.focus.sketch.tasks) == 1
    return task.frame.skill.name if is_answer and task and task.verb_fit > -1 and not _has_words(task) else None


def _has_words(task: Task) -> bool:
    return any(filler.thing is None or filler.thing.words for _, filler in task.fillers)


def only_repeats_verb(old: Command, new: Command) -> bool:
    """Whether the words are the command's own skill and no more, as in "yes, throw it away"."""
    tasks = new.table.focus.sketch.tasks
    has_words = any(map(_has_words, tasks))
    return [task.frame for task in tasks] == [task.frame for task in old.table.focus.sketch.tasks] and not has_words


def differs(old: Command, new: Command) -> bool:
    """Whether the two are clearly for different things: in the skill, or in a role that both give."""
    if is_lost(old) or (verb_task(old) is None and _things(old) and _things(old) <= _things(new)):
        return False
    return any(_differs(old, new, part) for part in new.table.subjects)


def _things(command: Command) -> set[Value]:
    """The likeliest value of each role that has words."""
    return {s.values[0] for s in command.table.subjects.values() if s.filler and s.unknown < 0.5}


def _differs(old: Command, new: Command, part: Slot | Action) -> bool:
    one, other = old.table.subjects.get(part), new.table.subjects.get(part)
    if one is None or other is None:
        return False
    if isinstance(part, Action):
        if verb_task(old) is None:
            return False
    elif (
        not (other.filler and (one.filler or part in old.settled))
        or max(one.unknown, other.unknown) > 0.5
        or (other.filler and other.filler.thing and other.filler.thing.determiner in ("a", "any"))
    ):
        return False
    shared = sum(
        math.sqrt(one.belief_in(value) * share) for value, share in zip(other.values, other.believed, strict=True)
    )
    return shared < 0.25 * math.sqrt((1 - one.unknown) * (1 - other.unknown))


def merge(old: Command, new: Command, has_conflict: bool) -> list[Evidence]:
    """Folds a rewording into a command, and returns the evidence that it added.

    The better wording is the base. The other is aligned with it role by role, as tempered evidence.
    """
    is_repeat = old.utterance.text.lower().split() == new.utterance.text.lower().split()
    binds = [caveat for caveat in new.caveats(new.table.focus) if caveat.kind in _BINDING]
    if is_repeat:
        return []
    if not has_conflict and _quality(new) < _quality(old):
        added = list(_aligned(new, old))
        old.added_caveats += binds
    else:
        added = [] if is_lost(old) else [e for e in _aligned(old, new) if not _conflicts(old, new, e)]
        overruled = {part for part in new.table.subjects if _overrules(new, old, part)}
        old.evidence = [e for e in old.evidence if _part_of(e) not in overruled and _outlives_wording(e)]
        old.settled = {part for part in old.settled if part in map(_part_of, old.evidence)}
        old.heard, old.added_caveats = new.heard, []
    if old.question and old.question.subject and isinstance(old.question.subject.about, Action):
        old.settled.add(old.question.subject.about)
    old.evidence += added
    return added


def _conflicts(old: Command, new: Command, evidence: Evidence) -> bool:
    part = _part_of(evidence)
    return isinstance(part, Slot | Action) and _differs(old, new, part)


def _overrules(new: Command, old: Command, part: Slot | Action) -> bool:
    """Whether the new words plainly go against an earlier answer, and so are a change of mind."""
    return _differs(old, new, part) and new.table.subjects[part].believed[0] > 0.8


def _part_of(evidence: Evidence) -> Slot | Action | int | None:
    if isinstance(evidence, ActionPick):
        return Action(evidence.before)
    return evidence.about if isinstance(evidence, Pick | Description) else None


def _outlives_wording(evidence: Evidence) -> bool:
    return not isinstance(evidence, Description) and not (
        isinstance(evidence, Pick) and isinstance(evidence.about, int)
    )


def _quality(command: Command) -> float:
    """How near a wording is to being enough on its own."""
    focus = command.table.focus
    if is_lost(command):
        return 0.0
    return command.belief.probability(focus) * 0.1 ** len(focus.unknown) * 0.3 ** min(len(command.caveats(focus)), 2)


def _aligned(source: Command, base: Command) -> Iterator[Evidence]:
    """What one wording says of each of the other's parts."""
    for part, subject in source.table.subjects.items():
        target = base.table.subjects.get(part)
        if isinstance(part, Action):
            if verb_task(source) or part in source.settled:
                chances = {
                    str(name): (p + _NOISE) ** _TEMPER for name, p in zip(subject.values, subject.believed, strict=True)
                }
                yield ActionPick(chances, _NOISE**_TEMPER, part.before)
        elif target and subject.unknown < 0.5 and (subject.filler or part in source.settled):
            yield _about_role(part, subject, target, base, part in source.settled)


def _about_role(slot: Slot, subject: Subject, target: Subject, base: Command, is_answered: bool) -> Evidence:
    pairs = [(value, p) for value, p in zip(subject.values, subject.believed, strict=True) if p > _NOISE]
    if target.unknown > 0.5 or not (target.filler or slot in base.settled):
        if subject.filler and not is_answered and not subject.filler.same_as and not subject.filler.text:
            is_thing = slot.function == "theme"
            thing, relations = (subject.filler.thing, ()) if is_thing else (None, subject.filler.relations)
            return Description(slot, thing, relations, replaces=True)
        return Pick(slot, tuple(pairs), 1e-6)
    agrees = bool(pairs) and target.belief_in(pairs[0][0]) > 0.5
    relief = base.table.relief([slot], _AGREEMENT_RELIEF * agrees)
    chances = tuple((value, (p + _NOISE) ** _TEMPER) for value, p in pairs)
    return Pick(slot, chances, (_NOISE + subject.unknown / 4) ** _TEMPER, 0.5, relief)


def with_new_theme(last: Command, new: Command) -> str | None:
    """After "weigh the drum", "and the crate too" is "weigh the crate". None if the new words are no single phrase."""
    readings = [clause.readings[0] for clause in new.utterance.clauses]
    forms, tasks = [form for reading in readings for form in reading.forms], last.table.focus.sketch.tasks
    if len(forms) != 1 or not isinstance(forms[0], Thing) or len(tasks) != 1 or any(r.guards for r in readings):
        return None
    old = tasks[0].filler("theme") or tasks[0].filler("goal")
    if not old or not old.thing or not old.thing.span[1]:
        return None
    text, (start, end) = last.utterance.text, old.thing.span
    return text[:start] + new.utterance.text[slice(*forms[0].span)] + text[end:]
