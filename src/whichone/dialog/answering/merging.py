"""Orders that are made from earlier ones: by a second wording, by a skill's name, by one more task, or by repeating."""

import math
from collections.abc import Iterable

from whichone.dialog.answering.fragments import FragmentReader
from whichone.dialog.caveats import caveats
from whichone.dialog.questions.policy import is_lost, lacks_skill
from whichone.dialog.questions.subjects import Action, Part, Subject
from whichone.dialog.state import Accepted, Inquiry, Order
from whichone.grounding.actions.frames import Role
from whichone.grounding.actions.plans import Slot, Value
from whichone.grounding.actions.tasks import Filler, Sketch, Task
from whichone.grounding.grounder import Heard
from whichone.grounding.inference.evidence import (
    ActionPick,
    Description,
    Evidence,
    Pick,
    detached_relation,
)
from whichone.meaning.interpretation import Caveat, Interpretation

_TEMPER = 0.6
"""Two wordings by one person err alike, so the second counts for less than a fresh witness."""
_NOISE = 0.02
_AGREEMENT_RELIEF = 0.5
_ABOUT_WORDING = frozenset({"skill", "differs", "unused", "unsure", "absurd", "proposal"})
"""The causes that do not outlive the words that gave them."""


def lasting(found: Iterable[Caveat]) -> tuple[Caveat, ...]:
    """The caveats that outlive the words which gave them."""
    return tuple(caveat for caveat in found if caveat.cause not in _ABOUT_WORDING)


def settled_tasks(order: Order) -> Sketch:
    """The guess's tasks, each role having the value that it was given. Their words stay, for "the other one"."""
    guess = order.belief.guess
    assert guess is not None
    tasks = list(guess.sketch.tasks)
    for (index, name), slot in guess.sketch.slots().items():
        if option := guess.choices.get(slot):
            filler = dict(tasks[index].fillers).get(name, Filler())
            said = Filler.of(option.variable.thing) if option.variable and option.variable.thing.words else filler
            own = Filler(tuple(map(detached_relation, said.relations)), filler.text, value=option.value)
            tasks[index] = tasks[index].filled(name, filler if filler.same_as else own)
    kept = lasting((*guess.sketch.caveats, *order.caveats))
    return Sketch(tuple(task._replace(doubt=-30.0) for task in tasks), caveats=kept)


def repeated(accepted: Sketch) -> Sketch:
    """Tasks that have been carried out, to be corrected or done again. Where their things were is left out."""
    hosted = [{role.name for role in task.frame.roles if role.host and role.optional} for task in accepted.tasks]
    tasks = (
        task._replace(fillers=tuple(each for each in task.fillers if each[0] not in names))
        for task, names in zip(accepted.tasks, hosted, strict=True)
    )
    return accepted._replace(tasks=tuple(tasks))


def as_first(order: Order, text: str) -> Order:
    """A repeated order, with the words that changed it as its first, and no question behind it."""
    return order.but(first=(text, order.belief), inquiry=Inquiry())


def extended(old: Order, new: Order) -> Order:
    """ "Yes, and then go home" adds a task."""
    order = Order.of(old.grounder, old.settings, old.context, new.heard._replace(start=settled_tasks(old)))
    return order.but(laters=old.laters, supersedes=old.supersedes)


def both(old: Order, new: Order) -> Order:
    """ "Yes, and the other too" adds the task over again."""
    first, second = settled_tasks(old), settled_tasks(new)
    order = Order.of(
        old.grounder, old.settings, old.context, Heard(start=second._replace(tasks=first.tasks + second.tasks))
    )
    return order.but(laters=old.laters, supersedes=old.supersedes)


def for_skill(order: Order, name: str, named_by: Order | None) -> Order:
    """The order read as a use of one skill. If its words give that nothing, the skill is all that is known."""
    readings = order.grounder.read(order.heard.text, [name]) if order.heard.orders else []
    given = tuple(each._replace(act="order", score=0.0) for each in readings if each.act == "answer" and each.clauses)
    start = order.but(evidence=(), settled=frozenset({Action()}))
    again = start.inferred(heard=Heard(given, text=order.heard.text))
    said = [subject.unknown < 0.5 for subject in again.table.subjects.values() if subject.filler]
    if said and all(said):
        return again
    task = Task(order.grounder.repertoire.by_name[name], ())
    return start.inferred(heard=named_by.heard if named_by else Heard(start=Sketch((task,))))


def verb_task(order: Order) -> Task | None:
    """The last task, if one of the robot's skills fits the words."""
    focus = order.table.focus
    return focus.sketch.tasks[-1] if focus.steps and not lacks_skill(order) else None


def has_nothing_to_keep(order: Order) -> bool:
    """An order that was declined is worth rewording only if it had words that were not understood."""
    focus = order.table.focus
    if is_lost(order):
        return order.is_declined or not order.first[0]
    return order.is_declined and not (focus.unknown or focus.sketch.caveats)


def only_gives_a_role(old: Order, new: Order, words: Interpretation) -> bool:
    """Whether an order is an answer: "take the red one" of what is to be brought, "go to Ann" of whom it is for."""
    tasks, before, asked = new.table.focus.sketch.tasks, old.table.focus.sketch.tasks, old.question.about
    if len(tasks) > 1 or not before or is_lost(old) or asked is None or isinstance(asked, Action):
        return False
    task = verb_task(new)
    if task is None:
        return True
    about = old.question.subject.task if old.question.subject else None
    if len(before) > 1 and about is not None and task.frame is before[about].frame:
        return True
    if task.frame is before[-1].frame:
        lacks_noun = any(filler.thing and filler.thing.pronoun in ("one", "ones") for _, filler in task.fillers)
        lacks_role = any(not role.optional and role.name not in dict(task.fillers) for role in task.frame.roles)
        return lacks_role or (lacks_noun and not task.verb)
    if task.verb == "want" or not task.verb:
        return len(words.clauses[0].uses[0].arguments) == 1 or not new.belief.guess
    role = old.question.subject.role if old.question.subject else None
    if role and role.function == "amount" and task.verb not in task.frame.verbs:
        return any(p.is_found and p.subject.about == asked for p in FragmentReader(old, words).read().pieces)
    if before[-1].frame.motion != "carry":
        return False
    goal = old.table.subjects.get(Slot("goal"))
    if task.frame.motion == "go" and goal and (goal.unknown > 0.5 or not goal.filler):
        pieces = FragmentReader(old, words).read().pieces
        return any(p.is_found and p.fit > -3 and p.subject.role and p.subject.role.kinds == {"person"} for p in pieces)
    return task.frame.motion == "take" and not _differs(old, new, Slot("theme"))


def refers_back(new: Order) -> bool:
    """Whether it is about "it", which is then the open command's own thing."""
    theme = new.table.subjects.get(Slot("theme"))
    thing = theme.thing if theme else None
    return thing is not None and thing.pronoun in ("it", "them") and not thing.relations


def only_corrects(old: Sketch, new: Order) -> bool:
    """Whether it is the same task on the same thing: "take it to the lab" after "take the cart to the ward"."""
    tasks, theme = new.table.focus.sketch.tasks, new.table.subjects.get(Slot("theme"))
    if not verb_task(new) or [task.frame for task in tasks] != [task.frame for task in old.tasks[-1:]]:
        return False
    before = old.tasks[-1].filler("theme")
    if before is None or theme is None or refers_back(new):
        return True
    has_same_words = before.thing and theme.thing and before.thing.words == theme.thing.words
    return before.value in theme.values[:1] or bool(has_same_words)


def has_riders(accepted: Accepted) -> bool:
    """Whether it was said when, how or by whom it is to be done."""
    roles = (task.frame.by_name[name] for task in accepted.sketch.tasks for name, _ in task.fillers)
    return bool(accepted.laters or accepted.sketch.caveats) or any(map(_is_rider, roles))


def skill_named(old: Order, new: Order) -> str | None:
    """The skill, if the question is which one and the words are a verb and no more: "inspect it"."""
    task = verb_task(new)
    is_wanted = isinstance(old.question.about, Action) or (old.is_declined and lacks_skill(old))
    is_wanted |= any(each.cause == "skill" for each in caveats(old, old.table.focus))
    is_answer = is_wanted and Action() in old.table.subjects and len(new.table.focus.sketch.tasks) == 1
    return task.frame.skill.name if is_answer and task and task.doubt < 0 and not _has_words(task) else None


def _has_words(task: Task) -> bool:
    return any(filler.thing is None or filler.thing.words or filler.thing.relations for _, filler in task.fillers)


def only_repeats_verb(old: Order, new: Order) -> bool:
    """Whether the words are the command's own skill and no more, as in "yes, throw it away"."""
    tasks = new.table.focus.sketch.tasks
    has_words = any(map(_has_words, tasks))
    return [task.frame for task in tasks] == [task.frame for task in old.table.focus.sketch.tasks] and not has_words


def differs(old: Order, new: Order) -> bool:
    """Whether the two are clearly for different things: in the skill, or in a role that both give."""
    if is_lost(old) or (verb_task(old) is None and _things(old) and _things(old) <= _things(new)):
        return False
    return any(_differs(old, new, part) for part in new.table.subjects)


def _things(order: Order) -> set[Value]:
    """The likeliest value of each role that has words."""
    return {s.values[0] for s in order.table.subjects.values() if s.filler and s.unknown < 0.5}


def _differs(old: Order, new: Order, part: Slot | Action) -> bool:
    one, other = old.table.subjects.get(part), new.table.subjects.get(part)
    if one is None or other is None:
        return False
    if isinstance(part, Action):
        if verb_task(old) is None:
            return False
    elif (
        not (other.filler and (one.filler or part in old.settled))
        or max(one.unknown, other.unknown) > 0.5
        or (other.thing and other.thing.determiner in ("a", "any"))
    ):
        return False
    shared = sum(
        math.sqrt(one.belief_in(value) * share) for value, share in zip(other.values, other.believed, strict=True)
    )
    return shared < 0.25 * math.sqrt((1 - one.unknown) * (1 - other.unknown))


def merged(old: Order, new: Order, has_conflict: bool) -> tuple[Order, list[Evidence]]:
    """An order with a second wording folded in, and the evidence that is still to be added for that.

    The better wording is the base. The other is aligned with it role by role, as tempered evidence.
    """
    if old.heard.text.lower().split() == new.heard.text.lower().split():
        return old, []
    if not has_conflict and _quality(new) < _quality(old):
        binding = lasting(caveats(new, new.table.focus))
        order, added = old.but(caveats=(*old.caveats, *binding)), list(_aligned(new, old).values())
    else:
        added = [] if is_lost(old) else [e for part, e in _aligned(old, new).items() if not _differs(old, new, part)]
        # New words that plainly go against an earlier answer are a change of mind.
        overruled = {part for part, s in new.table.subjects.items() if _differs(old, new, part) and s.believed[0] > 0.8}
        evidence = tuple(e for e in old.evidence if _part_of(e) not in overruled and _outlives_wording(e))
        settled = frozenset(part for part in old.settled if part in map(_part_of, evidence))
        binding = lasting(caveats(old, old.table.focus))
        order = old.but(heard=new.heard, evidence=evidence, settled=settled, caveats=binding)
    asked = old.question.about
    return order.settling(asked) if isinstance(asked, Action) else order, added


def _part_of(evidence: Evidence) -> Slot | Action | int | None:
    if isinstance(evidence, ActionPick):
        return Action(evidence.before)
    return evidence.about if isinstance(evidence, Pick | Description) else None


def _outlives_wording(evidence: Evidence) -> bool:
    return not isinstance(evidence, Description) and not isinstance(_part_of(evidence), int)


def _quality(order: Order) -> float:
    """How near a wording is to being enough on its own."""
    focus = order.table.focus
    if is_lost(order):
        return 0.0
    return order.belief.probability(focus) * 0.1 ** len(focus.unknown) * 0.3 ** min(len(caveats(order, focus)), 2)


def _aligned(source: Order, base: Order) -> dict[Part, Evidence]:
    """What one wording says of each of the other's parts."""
    found: dict[Part, Evidence] = {}
    for part, subject in source.table.subjects.items():
        target = base.table.subjects.get(part)
        if isinstance(part, Action):
            if verb_task(source) or part in source.settled:
                pairs = zip(subject.values, subject.believed, strict=True)
                chances = {str(name): (p + _NOISE) ** _TEMPER for name, p in pairs}
                found[part] = ActionPick(chances, _NOISE**_TEMPER, part.before)
        elif target and subject.unknown < 0.5 and (subject.filler or part in source.settled):
            found[part] = _about_role(part, subject, target, base, part in source.settled)
        elif _is_rider(subject.role) and subject.values and part in base.table.focus.sketch.slots().values():
            found[part] = Pick(part, tuple(zip(subject.values, subject.believed, strict=True)), 1e-6)
    return found


def _is_rider(role: Role | None) -> bool:
    """Whether it says how a task is to be done, or by whom. People do not say that twice."""
    return role is not None and role.optional and not role.host


def _about_role(slot: Slot, subject: Subject, target: Subject, base: Order, is_answered: bool) -> Evidence:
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
