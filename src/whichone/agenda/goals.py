"""Turns a state that is asked for into steps, through the skills' effects and needs. Such a plan is confirmed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile

import numpy as np

from whichone.agenda.timing import Unkept, proposal
from whichone.dialog.facts import matching, past_prepositions, thing_in
from whichone.dialog.merging import settled_tasks
from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import ACTOR, Frame, Role
from whichone.grounding.actions.plans import Group, Slot, Spot, Value
from whichone.grounding.actions.restrictions import folded, is_absurd_theme, lacking
from whichone.grounding.actions.tasks import Filler, Sketch, Task, as_steps, task_of
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.groups import MOST_MEMBERS
from whichone.grounding.reference.phrases import is_free_choice, is_plural
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon.classes import is_a
from whichone.language.text.claims import opposite_of
from whichone.language.wording.templates import say
from whichone.meaning.forms import Relation
from whichone.meaning.interpretation import Clause, Phrase
from whichone.world import KINDS, OBJECT

_LIKELY, _AS_WELL = 0.6, 2.0
_ABOUT_THE_PLAN = ("goal", "skill", "differs", "absurd", "unused", "unsure")


def as_goal(order: Order) -> Order:
    """The order with a plan for its goal, if it has one that can be worked out. Raises `Unkept`."""
    clauses = order.heard.orders[0].clauses if order.heard.orders else ()
    flags = {flag for clause in clauses for flag in clause.flags}
    tasks: Sequence[Task] = ()
    if len(clauses) == 1 and flags & {"clear", "swap"} and "not" not in flags:
        frame, named = _named(order, clauses[0])
        tasks = _swapped(order.grounder, frame, named) if "swap" in flags else _cleared(order.grounder, frame, named)
    elif "ensure" in flags and (undone := _undone(order, clauses[0])):
        tasks = undone
    elif "ensure" in flags and (each := _for_each(order, clauses[0].phrase.words)):
        tasks = _unmet(order.grounder.scene, each)
    elif "ensure" in flags or (clauses and _is_partly_so(order)):
        tasks = _lacking(order)
    return _proposed(order, tasks, "") if tasks else order


def unblocked(order: Order) -> Order:
    """The order with the step before it that makes it possible, if it is blocked and there is such a step."""
    guess, grounder = order.belief.guess, order.grounder
    if not (guess and guess.blocked and order.heard.orders and order.belief.probability(guess) > _LIKELY):
        return order
    tasks, (entity, load, key, _, wanted) = settled_tasks(order).tasks, guess.blocked
    if len(tasks) > 1 or len(guess.steps) > 1 or is_so(grounder.scene, as_steps(Sketch(tasks), guess.steps, [0])[0]):
        return order
    if load:
        carrier = _carrier(grounder, tasks[0].frame, grounder.scene.world.row[load], None)
        first = carrier and task_of(carrier, {carrier.by_function["theme"].name: load})
        if first and "position" in (goal := first.frame.by_function["goal"]).kinds:
            first = first.filled(goal.name, Filler((Relation("down"),)))
    else:
        first = next((task for value in wanted if key and (task := setter(grounder, entity, {key: value}))), None)
    obstacle = PlanWords(order.describer, exactly=True).obstacle(guess)
    longer = _proposed(order, (first, *tasks), say("goal.unblocks", obstacle=obstacle)) if first else order
    return longer if longer.belief.guess and not longer.belief.guess.blocked else order


def _proposed(order: Order, tasks: Sequence[Task], why: str) -> Order:
    row = order.table.focus
    actor = next((filler for task in row.sketch.tasks if (filler := task.filler("actor"))), None)
    tasks = [task.filled(ACTOR.name, actor) if actor and not task.filler("actor") else task for task in tasks]
    lasting = tuple(caveat for caveat in row.sketch.caveats if caveat.cause not in _ABOUT_THE_PLAN)
    heard = Heard(start=Sketch(tuple(tasks)), text=order.heard.text)
    return order.inferred(heard=heard, evidence=(), caveats=(*order.caveats, *lasting, proposal(why)))


def _named(order: Order, clause: Clause) -> tuple[Frame, list[list[int]]]:
    """The likeliest skill, and the rows that each of its arguments is for. An argument that is unclear has none."""
    grounder, use = order.grounder, next(use for use in clause.uses if use.skill)

    def rows(phrase: Phrase) -> list[int]:
        thing = thing_in(grounder, order.context, [past_prepositions(phrase)])
        found = matching(grounder, order.context, thing) if thing else []
        return (
            found[:1]
            if thing and is_free_choice(thing)
            else found
            if thing and (is_plural(thing) or len(found) < 2)
            else []
        )

    said = [each.phrase for each in use.arguments if each.phrase.words[0] not in ("it", "everything", "them", "all")]
    return grounder.repertoire.by_name[use.skill], [rows(phrase) for phrase in said]


def _swapped(grounder: Grounder, frame: Frame, named: Sequence[list[int]]) -> list[Task]:
    rows = list(dict.fromkeys(row for each in named for row in each))
    tasks = [
        move(grounder, frame, row, whereabouts(grounder.scene, other))
        for row, other in zip(rows, rows[::-1], strict=True)
    ]
    return [task for task in tasks if task] if len(rows) == 2 and all(named) and all(tasks) else []


def _cleared(grounder: Grounder, frame: Frame, named: Sequence[list[int]]) -> list[Task]:
    """What rests on a thing that is moved goes with it. With no destination said, that is asked for."""
    scene = grounder.scene
    if not ((0 < len(named) <= 2 and all(named) and len(named[-1]) == 1) or (len(named) == 1 and named[0])):
        return []
    goal = named[1][0] if len(named) > 1 else None
    inside = np.logical_or.reduce([scene.within(place) | (scene.support == place) for place in named[0]])
    rows = np.flatnonzero(inside & (scene.kinds == OBJECT)).tolist()
    carriers = {
        row: each for row in rows[:MOST_MEMBERS] if row != goal and (each := _carrier(grounder, frame, row, goal))
    }
    carried = [
        row for row in carriers if all(each not in carriers for each in _hosts(scene, row) if each not in named[0])
    ]
    if len(rows) > MOST_MEMBERS or (not carried and (rows or scene.kinds[named[0][0]] == OBJECT)):
        return []
    if not carried:
        raise Unkept(say("goal.empty"))
    tasks = []
    for each in dict.fromkeys(map(carriers.get, carried)):
        assert each is not None
        ids = tuple(str(scene.id_of(row)) for row in carried if carriers[row] is each)
        values: dict[str, Value] = {each.by_function["theme"].name: Group(ids) if len(ids) > 1 else ids[0]}
        tasks.append(
            task_of(each, values | {each.by_function["goal"].name: None if goal is None else scene.id_of(goal)})
        )
    return tasks


def _is_partly_so(order: Order) -> bool:
    """Whether one step of a plural would do nothing: "both chairs should be in the store", where one is."""
    guess = order.belief.guess
    if not guess or len(guess.sketch.tasks) > 1 or len(guess.steps) <= guess.sketch.tasks[0].times:
        return False
    return any(is_so(order.grounder.scene, each) for each in as_steps(guess.sketch, guess.steps, guess.tasks))


def _lacking(order: Order) -> list[Task]:
    """The steps of the guess whose effects do not hold already."""
    guess, scene = order.belief.guess, order.grounder.scene
    if not guess or order.belief.probability(guess) < _LIKELY * (1 - order.belief.misunderstood):
        return []
    return _unmet(scene, as_steps(guess.sketch, guess.steps, guess.tasks))


def _for_each(order: Order, words: Sequence[str]) -> list[Task]:
    """A step for each thing that fits, where the goal is that none be left: "no tube is to stay open"."""
    guess, scene = order.belief.guess, order.grounder.scene
    option = guess.choices.get(Slot("theme")) if guess and len(guess.steps) == len(guess.sketch.tasks) == 1 else None
    if not (guess and option and (variable := option.variable)):
        return []
    thing, is_denied = variable.thing, any(word == "not" or word.endswith("n't") for word in words)
    is_all = is_plural(thing) and (thing.determiner == "all" or (thing.determiner == "the" and not thing.number))
    if not (thing.determiner == "no" or (is_denied and thing.determiner in ("a", "any")) or is_all):
        return []
    task, fits = as_steps(guess.sketch, guess.steps, guess.tasks)[0], plain(variable.score) - variable.preference
    rows = [row for row in variable.rows[fits > fits.max() - _AS_WELL].tolist() if row < scene.count]
    name = task.frame.by_function["theme"].name
    others = {value for role, value in task.values.items() if role != name}
    rows = [row for row in rows if scene.id_of(row) not in others]
    return [task_of(task.frame, task.values | {name: scene.id_of(row)}) for row in rows] * (len(rows) <= MOST_MEMBERS)


def _undone(order: Order, clause: Clause) -> list[Task]:
    """For "no window is to be open", read as the skill that opens: the step that ends that state of each thing."""
    guess, grounder = order.belief.guess, order.grounder
    after = set(dropwhile(lambda word: not is_a(word, "negations"), clause.phrase.words))
    denied = after & {word for phrase in clause.uses[0].rest for word in phrase.words}
    sets = guess.sketch.tasks[0].frame.skill.effect.sets if guess and len(guess.sketch.tasks) == 1 else {}
    states = ((key, str(value)) for each in sets.values() for key, value in each.items())
    unwanted = [(key, value) for key, value in states if value in denied and after.isdisjoint(opposite_of(value))]
    if not (guess and unwanted and (theme := guess.sketch.tasks[0].filler("theme")) and theme.thing):
        return []
    (key, value), scene = unwanted[0], grounder.scene
    rows = matching(grounder, order.context, theme.thing)
    if not (rows := [row for row in rows[:MOST_MEMBERS] if folded(scene.attribute(row, key)) == folded(value)]):
        raise Unkept(say("goal.met"))
    ways = ([setter(grounder, str(scene.id_of(row)), {key: to}) for row in rows] for to in sorted(opposite_of(value)))
    if not (tasks := next((each for each in ways if all(each)), None)):
        raise Unkept(say("goal.unknown"))
    return [task for task in tasks if task]


def _unmet(scene: Scene, steps: Sequence[Task]) -> list[Task]:
    if not (tasks := [each for each in steps if not is_so(scene, each)]):
        raise Unkept(say("goal.met"))
    hosted = ({role.name for role in task.frame.roles if role.host and role.optional} for task in tasks)
    return [
        task_of(task.frame, {name: value for name, value in task.values.items() if name not in names})
        for task, names in zip(tasks, hosted, strict=True)
    ]


def is_so(scene: Scene, task: Task) -> bool:
    """Whether the effect of a settled step holds without it."""
    effect = task.frame.skill.effect
    rows = {name: scene.world.row[value] for name, value in task.values.items() if isinstance(value, str)}
    states = [
        name in rows and folded(scene.attribute(rows[name], key)) == folded(value)
        for name, attributes in effect.sets.items()
        for key, value in attributes.items()
    ]
    if effect.moves:
        moved, goal = rows.get(effect.moves), rows.get(effect.to or "")
        states.append(moved is not None and goal in (*_hosts(scene, moved), *scene.holders(moved)))
    return bool(states) and all(states)


def _hosts(scene: Scene, row: int) -> list[int]:
    """The things that a thing is in or on, and the person who has it."""
    named = (int(to[row]) for key, to in scene.links.items() if is_a(key, "whereabouts keys"))
    return [each for each in (*named, int(scene.support[row])) if each >= 0]


def whereabouts(scene: Scene, row: int) -> Iterator[Value]:
    """Where a thing is, in each way that a destination might be given, the most exact first."""
    yield from (scene.id_of(each) for each in _hosts(scene, row))
    places = scene.holders(row)
    spot = Spot(tuple(scene.table[:3, row].tolist())) if scene.is_placed(row) else None
    yield from (*map(scene.id_of, places[:1]), *[spot] * bool(spot), *map(scene.id_of, places[1:]))


def move(grounder: Grounder, frame: Frame, row: int, goals: Iterator[Value]) -> Task | None:
    """The step that takes a thing to the first of the destinations that some skill can, by `frame` if that can."""
    scene = grounder.scene
    for goal in goals:
        target = scene.world.row.get(goal) if isinstance(goal, str) else None
        carrier = _carrier(grounder, frame, row, target) if target is not None or isinstance(goal, Spot) else None
        if carrier and (target is not None or "position" in carrier.by_function["goal"].kinds):
            return task_of(
                carrier, {carrier.by_function["theme"].name: scene.id_of(row), carrier.by_function["goal"].name: goal}
            )
    return None


def _takes(scene: Scene, frame: Frame, role: Role, row: int) -> bool:
    takes = frame.takes(role)
    is_kind = scene.kinds[row] < len(KINDS) and KINDS[scene.kinds[row]] in role.kinds
    return (
        is_kind and not (takes and lacking(scene, takes, row)) and not is_absurd_theme(scene, frame, role, row, False)
    )


def _needs_only(frame: Frame, names: set[str]) -> bool:
    return all(role.optional or role.name in names for role in frame.roles)


def _carrier(grounder: Grounder, frame: Frame, row: int, goal: int | None) -> Frame | None:
    scene = grounder.scene
    for each in (each for each in (frame, *grounder.repertoire.by_name.values()) if each.motion == "carry"):
        theme, to = each.by_function["theme"], each.by_function["goal"]
        is_fit = _takes(scene, each, theme, row) and (goal is None or _takes(scene, each, to, goal))
        if is_fit and _needs_only(each, {theme.name, to.name}):
            return each
    return None


def setter(grounder: Grounder, entity: str, attributes: Mapping[str, object]) -> Task | None:
    """The step that gives a thing these attributes, and needs nothing else said."""
    for frame in grounder.repertoire.by_name.values():
        for name, given in frame.skill.effect.sets.items():
            is_same = all(key in given and folded(given[key]) == folded(value) for key, value in attributes.items())
            row = grounder.scene.world.row[entity]
            if is_same and _needs_only(frame, {name}) and _is_for(grounder.scene, frame, name, row):
                return task_of(frame, {name: entity})
    return None


def _is_for(scene: Scene, frame: Frame, role: str, row: int) -> bool:
    """Whether a role takes the thing's kind and tags, whatever its state."""
    takes = frame.skill.takes[role]
    return (lacking(scene, takes, row) or ("state",))[0] != ""
