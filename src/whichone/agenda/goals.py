"""Turns a state that is asked for into steps, through the skills' effects and needs. Such a plan is confirmed."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from whichone.agenda.means import carrier_for, hosts_of, is_so, move, setter, whereabouts
from whichone.agenda.states import for_state
from whichone.agenda.timing import Unkept, proposal
from whichone.dialog.answering.merging import settled_tasks
from whichone.dialog.facts import past_prepositions
from whichone.dialog.lookup import matching, thing_in
from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import ACTOR, Frame
from whichone.grounding.actions.plans import Group, Slot, Value
from whichone.grounding.actions.restrictions import folded
from whichone.grounding.actions.tasks import Filler, Sketch, Task, as_steps, task_of
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.groups import MOST_MEMBERS
from whichone.grounding.reference.phrases import is_free_choice, is_plural
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.wording.templates import quoted, say
from whichone.meaning.forms import Relation
from whichone.meaning.interpretation import Clause, Phrase
from whichone.world import OBJECT

_LIKELY, _AS_WELL = 0.6, 2.0
_ABOUT_THE_PLAN = ("goal", "skill", "differs", "absurd", "unused", "unsure")


def as_goal(order: Order) -> Order:
    """The order with a plan for its goal, if it has one that can be worked out. Raises `Unkept`."""
    clauses = order.heard.orders[0].clauses if order.heard.orders else ()
    flags = {flag for clause in clauses for flag in clause.flags}
    tasks: Sequence[Task] = ()
    if len(clauses) == 1 and flags & {"clear", "swap"} and "not" not in flags:
        frame, named = _named(order, clauses[0])
        if "swap" in flags:
            tasks = _swapped(order.grounder, frame, named)
        else:
            tasks = _cleared(order.grounder, frame, named, _excepted(order, clauses[0]))
    elif len(clauses) == 1 and "not" not in flags and (returned := _returned(order, clauses[0])):
        tasks = _unmet(order.grounder.scene, returned)
    elif "ensure" in flags and len(clauses) == 1 and (changes := for_state(order, clauses[0])):
        tasks = changes
    elif "ensure" in flags and len(clauses) == 1 and (contrary := _contrary(order, clauses[0])):
        is_met = not any(each.frame.skill.effect.moves or is_so(order.grounder.scene, each) for each in contrary)
        raise Unkept(say("goal.met" if is_met else "goal.unknown"))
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
        carrier = carrier_for(grounder, tasks[0].frame, grounder.scene.world.row[load], None)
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

    said = [each.phrase for each in use.arguments if not is_a(each.phrase.words[0], "the whole lot")]
    said = [phrase for phrase in said if not is_a(phrase.words[0], "reserving")]
    return grounder.repertoire.by_name[use.skill], [rows(phrase) for phrase in said]


def _excepted(order: Order, clause: Clause) -> set[int]:
    """The rows that are to stay, whichever argument the exception follows. Raises `Unkept` if it is unclear."""
    grounder, rows = order.grounder, set[int]()
    for each in next(use for use in clause.uses if use.skill).arguments:
        thing = thing_in(grounder, order.context, [past_prepositions(each.phrase)])
        exceptions = [r for r in thing.relations if r.is_exception] if thing else []
        for excepted in (landmark for relation in exceptions for landmark in relation.landmarks):
            if not (found := matching(grounder, order.context, excepted)):
                raise Unkept(say("agenda.unreadable", words=quoted(each.phrase.text)))
            rows.update(found)
    return rows


def _contrary(order: Order, clause: Clause) -> list[Task]:
    """The steps of the guess that would bring about just what the goal denies: "no box is in the hall"."""
    guess, words = order.belief.guess, list(takewhile(lambda word: word not in ",;.", clause.phrase.words))
    themes = (each.thing for task in (guess.sketch.tasks if guess else ()) if (each := task.filler("theme")))
    is_of_none = any(thing and thing.determiner == "no" for thing in themes)
    if not guess or not (is_of_none or any(is_a(word, "negations") for word in words)):
        return []
    places = [each.phrase.words[0] for each in clause.uses[0].arguments[1:]]
    is_placed = len(places) == 1 and is_a(places[0], "being at")
    return [
        task
        for task in as_steps(guess.sketch, guess.steps, guess.tasks)
        if ((effect := task.frame.skill.effect).moves and is_placed)
        or any(folded(value) in words for each in effect.sets.values() for value in each.values())
    ]


def _swapped(grounder: Grounder, frame: Frame, named: Sequence[list[int]]) -> list[Task]:
    rows = list(dict.fromkeys(row for each in named for row in each))
    tasks = [
        move(grounder, frame, row, whereabouts(grounder.scene, other))
        for row, other in zip(rows, rows[::-1], strict=True)
    ]
    return [task for task in tasks if task] if len(rows) == 2 and all(named) and all(tasks) else []


def _cleared(grounder: Grounder, frame: Frame, named: Sequence[list[int]], excepted: set[int]) -> list[Task]:
    """What rests on a thing that is moved goes with it. With no destination said, that is asked for."""
    scene = grounder.scene
    if not ((0 < len(named) <= 2 and all(named) and len(named[-1]) == 1) or (len(named) == 1 and named[0])):
        return []
    goal = named[1][0] if len(named) > 1 else None
    inside = np.logical_or.reduce([scene.within(place) | (scene.support == place) for place in named[0]])
    staying = excepted | {host for row in excepted for host in hosts_of(scene, row)}
    rows = [row for row in np.flatnonzero(inside & (scene.kinds == OBJECT)).tolist() if row not in staying]
    carriers = {
        row: each for row in rows[:MOST_MEMBERS] if row != goal and (each := carrier_for(grounder, frame, row, goal))
    }
    carried = [
        row for row in carriers if all(each not in carriers for each in hosts_of(scene, row) if each not in named[0])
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


def _returned(order: Order, clause: Clause) -> list[Task]:
    """For "each bag to its owner": a step for each thing, to whatever its attribute of that name is."""
    use, scene = clause.uses[0], order.grounder.scene
    words = use.arguments[1].phrase.words if use.skill and len(use.arguments) == 2 else ()
    keys = [key for key in scene.links if words[-2:-1] in (("its",), ("their",)) and key == english.singular(words[-1])]
    frame, (rows, *_) = _named(order, clause) if keys else (None, [[]])
    if not frame or frame.motion != "carry" or not 1 < len(rows) <= MOST_MEMBERS:
        return []
    goals = (scene.links[keys[0]][row] for row in rows)
    tasks = [
        move(order.grounder, frame, row, iter([scene.id_of(int(goal))] * bool(goal >= 0)))
        for row, goal in zip(rows, goals, strict=True)
    ]
    return [task for task in tasks if task] * all(tasks)


def _is_partly_so(order: Order) -> bool:
    """Whether one step of a plural would do nothing: "both chairs should be in the store", where one is."""
    guess = order.belief.guess
    if not guess or len(guess.sketch.tasks) > 1 or len(guess.steps) <= guess.sketch.tasks[0].times:
        return False
    task, theme = guess.sketch.tasks[0], guess.sketch.tasks[0].filler("theme")
    if theme and theme.thing and theme.thing.parts and not task.frame.motion:
        return False  # Whoever names a plant that is damp wants it watered all the same.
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
    thing, is_denied = variable.thing, "not" in words
    is_all = is_plural(thing) and (thing.determiner == "all" or (thing.determiner == "the" and not thing.number))
    if not (thing.determiner == "no" or (is_denied and thing.determiner in ("a", "any")) or is_all):
        return []
    task, fits = as_steps(guess.sketch, guess.steps, guess.tasks)[0], plain(variable.score) - variable.preference
    rows = [row for row in variable.rows[fits > fits.max() - _AS_WELL].tolist() if row < scene.count]
    name = task.frame.by_function["theme"].name
    others = {value for role, value in task.values.items() if role != name}
    rows = [row for row in rows if scene.id_of(row) not in others]
    return [task_of(task.frame, task.values | {name: scene.id_of(row)}) for row in rows] * (len(rows) <= MOST_MEMBERS)


def _unmet(scene: Scene, steps: Sequence[Task]) -> list[Task]:
    if not (tasks := [each for each in steps if not is_so(scene, each)]):
        raise Unkept(say("goal.met"))
    hosted = ({role.name for role in task.frame.roles if role.host and role.optional} for task in tasks)
    return [
        task_of(task.frame, {name: value for name, value in task.values.items() if name not in names})
        for task, names in zip(tasks, hosted, strict=True)
    ]
