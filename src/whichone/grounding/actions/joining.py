"""Adds a clause's task to a sketch, so that one outcome has one plan: "pick up X and put it on Y" is one step."""

from collections.abc import Iterator, Sequence

from whichone.grounding.actions.restrictions import admitted, is_absurd_theme
from whichone.grounding.actions.tasks import Filler, Sketch, Task
from whichone.grounding.inference.scores import NEVER, Score, log_sigmoid, plain
from whichone.grounding.reference.anaphora import PRONOUNS, Anaphora, log_odds, merged, pair_features
from whichone.grounding.reference.phrases import head_of
from whichone.grounding.reference.referents import Referents
from whichone.grounding.space.goals import ON_ENTITY
from whichone.language.lexicon import english
from whichone.language.lexicon.affordances import aptness
from whichone.language.lexicon.classes import classes, is_a
from whichone.meaning.forms import Relation, Thing, things_in
from whichone.meaning.interpretation import Caveat
from whichone.world import OBJECT

_UNSAID = Thing(pronoun="it")
_MANNER = ("choice", "avoid", "path")
"""The functions of roles that say how a task is done."""


class Joiner:
    """The rules by which tasks and phrases of several clauses become one plan."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._weights, self._naming = referents, referents.weights, referents.naming
        self._anaphora = Anaphora(referents.naming)
        self.said_earlier: Sequence[Thing] = ()
        """The noun phrases of clauses that were said before the next task's, and are done after it."""

    def with_task(self, sketch: Sketch, task: Task) -> Iterator[Sketch]:
        """Each way to go on with the task: its theme is something new, or something that was mentioned."""
        task, refund = self._gapped(sketch, task)
        sketch = sketch._replace(score=sketch.score + refund)
        sketch = self._with_contents(sketch, task)
        for joined in self._with_goal_handled(sketch, task) if sketch.tasks else ((sketch, task),):
            yield from self._with_theme(*joined)

    def _with_contents(self, sketch: Sketch, task: Task) -> Sketch:
        """In "open the cupboard and take out the salt", the cupboard is probably one that has the salt."""
        last, taken = sketch.tasks[-1] if sketch.tasks else task, (task.filler("theme") or Filler()).thing
        opened = last.filler("theme") if last.verb in classes()["opening"] and task.frame.motion == "take" else None
        if not (opened and opened.thing and opened.thing.words and taken and taken.words):
            return sketch
        holding = Relation("with", (Thing(taken.words, taken.contents, "a"),), said="implied")
        told = last.filled(last.frame.by_function["theme"].name, opened.restricted(holding))
        return sketch._replace(tasks=(*sketch.tasks[:-1], told))

    def _with_goal_handled(self, sketch: Sketch, task: Task) -> Iterator[tuple[Sketch, Task]]:
        """In "open the drawer and put the cloth in", the goal is what the step before has handled in its place."""
        index, last, role = len(sketch.tasks) - 1, sketch.tasks[-1], task.frame.by_function.get("goal")
        handled, goal, theme = last.filler("theme"), task.filler("goal"), task.filler("theme")
        is_new = theme and theme.thing and (theme.thing.words or self._referents.scene.held is not None)
        if not (
            role and task.frame.motion == "carry" and not last.frame.motion and is_new and handled and handled.thing
        ):
            yield sketch, task
            return
        name, odds = last.frame.by_function["theme"].name, NEVER
        if not goal and last.verb in classes()["opening"]:
            odds, refund = self._weights["coref.opened"], self._weights["default.opened"] - self._weights["lacks.goal"]
        elif goal and goal.thing and goal.thing.words and len(goal.relations) == 1 and goal.relations[0].name == "in":
            odds, refund = log_odds(pair_features(handled.thing, goal.thing, self._naming), self._weights), 0.0
        if plain(odds) > -4:
            shared = (
                self._rewritten(sketch, index, name, merged(handled.thing, goal.thing))
                if goal and goal.thing
                else sketch
            )
            score = sketch.score + log_sigmoid(odds) + refund
            yield shared._replace(score=score), task.filled(role.name, Filler(same_as=(index, name)))
        if plain(odds) < 4:
            yield sketch._replace(score=sketch.score + log_sigmoid(-odds)), task

    def _with_theme(self, sketch: Sketch, task: Task) -> Iterator[Sketch]:
        theme, role = task.filler("theme"), task.frame.by_function.get("theme")
        last = sketch.tasks[-1] if sketch.tasks else None
        if (
            theme
            and role
            and last
            and last.verb
            and last.frame is not task.frame
            and not last.fillers
            and (own := last.frame.by_function.get("theme"))
            and not own.optional
        ):
            # "Wash and dry the jug".
            shared = sketch._replace(tasks=(*sketch.tasks[:-1], last.filled(own.name, theme)))
            shared = shared._replace(score=shared.score + self._weights["join.elided"] - self._weights["lacks.theme"])
            yield self._appended(shared, task.filled(role.name, Filler(same_as=(len(sketch.tasks) - 1, own.name))))
        if theme and theme.thing and (shut := self._with_closure(sketch, task, theme.thing)):
            yield shut
            return
        later = theme.thing if theme and theme.thing else _UNSAID
        remaining: Score = 0.0
        for index, name, earlier in self._antecedents(sketch) if role and (theme or not role.optional) else ():
            odds = self._odds(earlier, later, sketch.tasks[index] if name else None, task)
            if plain(odds) > -4 and (theme or task.frame.motion or (name and sketch.tasks[index].frame.motion != "go")):
                refund = 0.0 if theme else self._weights["join.elided"] - self._weights["lacks.theme"]
                score = sketch.score + remaining + log_sigmoid(odds) + refund
                yield self._continued(sketch._replace(score=score), task, index, name, merged(earlier, later))
                remaining = remaining + log_sigmoid(-odds)
        if plain(remaining) > -6:
            yield self._appended(sketch._replace(score=sketch.score + remaining), task)

    def _with_closure(self, sketch: Sketch, task: Task, thing: Thing) -> Sketch | None:
        """ "And shut it" is for what was opened. So is "the door" where none is listed, or for what was filled."""
        is_bare = len(thing.words) == 1 and is_a(thing.words[0], "closures") and not thing.relations
        opened = [index for index, each in enumerate(sketch.tasks) if each.verb in classes()["opening"]]
        if thing.pronoun == "it" and opened and is_a(task.verb.partition(" ")[0], "closing") and not thing.relations:
            role = sketch.tasks[opened[-1]].frame.by_function.get("theme")
            if role and sketch.tasks[opened[-1]].filler("theme") and opened[-1] < len(sketch.tasks) - 1:
                whole = Filler(same_as=(opened[-1], role.name))
                return self._appended(sketch, task.filled(task.frame.by_function["theme"].name, whole))
        if not is_bare or task.frame.motion or self._referents.scene.index.exact(english.singular(thing.words[0])):
            return None
        for index, before in enumerate(sketch.tasks):
            for function in ("goal", "source") if before.frame.motion else ("theme",):
                if (filler := before.filler(function)) and filler.thing and before.frame.motion != "go":
                    whole = Filler(same_as=(index, before.frame.by_function[function].name))
                    return self._appended(sketch, task.filled(task.frame.by_function["theme"].name, whole))
        return None

    def _gapped(self, sketch: Sketch, task: Task) -> tuple[Task, Score]:
        """In "two to Ann, and three to Bob", the second task has what it lacks from the first."""
        last = sketch.tasks[-1] if sketch.tasks else None
        refund: Score = 0.0
        is_alike = last is not None and last.frame is task.frame and not task.verb
        refund += self._weights["join.unlike"] * (
            last is not None and not task.verb and last.frame.motion != task.frame.motion
        )
        for role in task.frame.roles if is_alike else ():
            filler = dict(last.fillers).get(role.name) if last else None
            if filler and not role.optional and role.name not in dict(task.fillers) and not filler.same_as:
                task = task.filled(role.name, filler)
                refund += self._weights["join.gapped"] - self._weights[f"lacks.{role.function}"]
            elif filler and role.function in (*_MANNER, "amount") and role.name not in dict(task.fillers):
                task = task.filled(role.name, filler)
        return task, refund

    def _resolved(self, sketch: Sketch, task: Task) -> Task:
        """The task with its pronouns and its "other one" resolved against the sketch that it is about to join."""
        theme, anaphora = task.filler("theme"), self._anaphora
        if not any(
            anaphora.needs_resolving(each) for _, f in task.fillers for r in f.relations for each in r.landmarks
        ):
            return task
        figure = theme.thing if theme else None
        if theme and theme.same_as:
            figure = dict(sketch.tasks[theme.same_as[0]].fillers)[theme.same_as[1]].thing
        said = [
            *(filler.thing for each in sketch.tasks for _, filler in each.fillers if filler.thing),
            *sketch.mentions,
            *self.said_earlier,
        ]
        earlier = sorted((thing for thing in said if not figure or thing.at != figure.at), key=lambda thing: -thing.at)
        themes = [last.thing for each in sketch.tasks[-1:] if (last := each.filler("theme")) and last.thing]
        fallback = next((thing for thing in (*themes, *earlier) if thing.words and thing in earlier), None)
        fallback = fallback or (earlier[0] if earlier else self._referents.context.kind(self._referents.scene))
        source = task.filler("source") or Filler(
            tuple(r for r in figure.relations if r.way == "from") if figure else ()
        )
        for name, filler in (each for each in task.fillers if task.frame.by_name[each[0]].function != "actor"):
            if filler is theme and filler.thing:
                people = [
                    f.thing for _, f in task.fillers if f.thing and f.thing.words and self._naming.is_person(f.thing)
                ]
                antecedents = () if filler.thing.pronoun in PRONOUNS else [*people, *earlier]
                task = task.filled(name, Filler.of(anaphora.thing(filler.thing, antecedents, fallback)))
                continue
            is_other = filler.thing and filler is not source and any(r.name == "other" for r in filler.thing.relations)
            kind = (source.thing if is_other else None) or figure or fallback
            beside = [other.thing for _, other in task.fillers if other.thing and other not in (filler, theme)]
            beside += [thing for thing in things_in(figure or Thing()) if thing.words and self._naming.is_person(thing)]
            relations = tuple(anaphora.relation(relation, [*earlier, *beside], kind) for relation in filler.relations)
            task = task.filled(name, filler._replace(relations=relations))
        return task

    def _antecedents(self, sketch: Sketch) -> list[tuple[int, str, Thing]]:
        """(task, role, phrase), the most salient first. A mention has no role, and its index is among the mentions."""
        found = [(False, thing.at, index, "", thing) for index, thing in enumerate(sketch.mentions)]
        for index, task in enumerate(sketch.tasks):
            roles = task.frame.by_function
            main = roles.get("theme") or roles.get("goal")
            for name, filler in task.fillers:
                if not (thing := filler.thing) or filler.same_as or thing.pronoun == "you":
                    continue
                if main and name == main.name:
                    found.append((task.frame.motion in ("take", "carry"), thing.at, index, name, thing))
                elif thing.words and (self._naming.is_person(thing) or self._is_movable(thing)):
                    found.append((False, thing.at, index, name, thing))
        return [each[2:] for each in sorted(found, key=lambda each: each[:2], reverse=True)[:3]]

    def _is_movable(self, thing: Thing) -> bool:
        return bool(self._referents.scene.kinds[plain(self._naming.score(thing)).argmax()] == OBJECT)

    def _is_unfit(self, thing: Thing, task: Task) -> bool:
        """Whether the words name things here, and none that the task is for."""
        takes, score = task.frame.takes(task.frame.by_function["theme"]), plain(self._naming.score(thing))
        scene = self._referents.scene
        if not thing.words or score.max() < -3 or score.argmax() >= scene.count:
            return False
        if takes and takes.tags:
            return not admitted(scene, takes)[0][score > score.max() - 2].any()
        return is_absurd_theme(
            scene, task.frame, task.frame.by_function["theme"], int(score.argmax()), False, task.verb
        )

    def _odds(self, earlier: Thing, later: Thing, before: Task | None, task: Task) -> Score:
        features = pair_features(earlier, later, self._naming)
        if before and before.frame.motion == "go":
            score = plain(self._naming.score(earlier))
            is_place = bool(earlier.words) and self._referents.scene.shapes.is_place[score.argmax()] > 0
            is_place = is_place and "object" in task.frame.by_function["theme"].kinds
            features["coref.clash"] = max(features.get("coref.clash", 0.0), float(is_place))
        elif before and _is_open(before) and task.frame.motion in ("carry", "take"):
            features["coref.placing" if task.frame.motion == "carry" else "coref.retaking"] = 1.0
        elif before and later.words and not task.frame.motion and (before.filler("goal") or Filler()).thing is earlier:
            features["coref.filled"] = float(bool(features.get("coref.no_new_word")) and not later.relations)
        if later.pronoun == "person" and "person" not in task.frame.by_function["theme"].kinds:
            features["coref.clash"] = float(self._naming.is_person(earlier))
        if not later.words and self._is_unfit(earlier, task):
            features["coref.clash"] = 1.0
        elif not later.words and before and (lead := self._lead_of_goal(earlier, before, task)) is not None:
            features["coref.rivalled"] = min(max(1 + 3 * lead, 0.0), 1.7)
        return log_odds(features, self._weights)

    def _lead_of_goal(self, thing: Thing, before: Task, task: Task) -> float | None:
        """For "put the cup in the oven and turn it on": how much more the verb is for the goal than for the thing.
        Where there is no goal, the source is the rival."""
        theme, goal = before.filler("theme"), before.filler("goal") or before.filler("source")
        if task.frame.motion or not (theme and theme.thing is thing and goal and goal.thing and goal.thing.words):
            return None
        own, other = (
            aptness(task.frame.deeds(task.verb), (english.singular(head_of(each)),)) for each in (thing, goal.thing)
        )
        is_rival = self._is_movable(goal.thing) and not self._is_unfit(goal.thing, task)
        return other - own if is_rival and own is not None and other is not None else None

    def _rewritten(self, sketch: Sketch, index: int, role: str, thing: Thing) -> Sketch:
        """The sketch with another phrase in the place of a role's, or of a mention."""
        if not role:
            return sketch._replace(mentions=(*sketch.mentions[:index], thing, *sketch.mentions[index + 1 :]))
        task = sketch.tasks[index]
        task = task.filled(role, dict(task.fillers)[role].with_thing(thing))
        return sketch._replace(tasks=(*sketch.tasks[:index], task, *sketch.tasks[index + 1 :]))

    def _continued(self, sketch: Sketch, task: Task, index: int, role: str, thing: Thing) -> Sketch:
        """The task's theme is the earlier phrase. A step that only prepares for it or restates it is taken in."""
        theme = task.frame.by_function["theme"].name
        if not role:
            rest = sketch._replace(mentions=sketch.mentions[:index] + sketch.mentions[index + 1 :])
            return self._appended(rest, task.filled(theme, Filler.of(thing)))
        before, weights, score = sketch.tasks[index], self._weights, sketch.score
        only_drives = all(other.frame.motion == "go" for other in sketch.tasks[index + 1 :])
        if not (only_drives and role == before.frame.in_order[0].name and self._is_one_step(task, before)):
            again = weights["join.moved_twice"] * (before.frame.motion == "carry" and bool(task.frame.motion))
            is_repeated = before.frame is task.frame and len(task.fillers) == 1
            again = again + weights["join.repeated"] * is_repeated
            if is_repeated and before.verb and before.verb.partition(" ")[0] not in before.frame.verbs:
                sketch = sketch.doubting(Caveat("skill", before.verb, before.span))
            shared = self._rewritten(sketch._replace(score=score + again), index, role, thing)
            return self._appended(shared, task.filled(theme, Filler(same_as=(index, role))))
        task = task.filled(theme, Filler.of(thing))
        if before.frame.motion == "carry" and before.filler("goal"):
            task, score = self._restated(task, before), score + weights["join.restated"]
        elif before.frame.motion == "carry" and not before.frame.by_function["goal"].optional:
            score = score + weights["join.carried_on"] - weights["lacks.goal"]
        if task.frame.motion == "take" and task.verb in classes()["placing"]:
            score = score + weights["join.retaken"]
        for function in ("source", "place") if before.frame.motion != "go" else ():
            task = _inherited(task, before, function)
        for name, filler in before.fillers:
            if name in task.frame.by_name.keys() - dict(task.fillers).keys() and task.frame.by_name[name].optional:
                task = task.filled(name, filler)
            elif before.frame.by_name[name].function in _MANNER and filler != dict(task.fillers).get(name):
                said = " ".join(filler.thing.words) if filler.thing else filler.text
                sketch = sketch.doubting(Caveat("limit", said, before.span))
        others = sketch.tasks[:index] + sketch.tasks[index + 1 :]
        return self._appended(sketch._replace(tasks=others, score=score), task, since=index)

    def _is_one_step(self, task: Task, before: Task) -> bool:
        """The earlier step is taken in only if no stop is lost: "to the kitchen, and put it in the oven" has one, and
        "to Ann, then put it in the oven" two."""
        if not _takes_in(task, before):
            return False
        first, goal = (before.filler("goal") or Filler()).thing, task.filler("goal") or Filler()
        if before.frame.motion != "carry" or before.verb == "want" or not (first and goal.thing and goal.thing.words):
            return True
        if first.pronoun == "me":
            return before.verb != "bring"
        if goal.relations[0].name not in ON_ENTITY or _is_ground(goal) or self._naming.best(first, None) < -2:
            return True
        scene = self._referents.scene
        outer, inner = plain(self._naming.score(first)), int(plain(self._naming.score(goal.thing)).argmax())
        around = [row for row in (inner, int(scene.bearer[inner]), *scene.holders(inner)) if row >= 0]
        return bool(outer[around].max() > outer.max() - 1) or self._naming.best(goal.thing, None) < -2

    def _restated(self, task: Task, before: Task) -> Task:
        """In "take it to the truck and set it down there" the first clause has the destination."""
        earlier, later = before.filler("goal"), task.filler("goal")
        if earlier and "goal" in task.frame.by_function and not (later and _names_anew(later)):
            return task.filled(task.frame.by_function["goal"].name, earlier)
        return (self._delivered(task, earlier) if earlier else None) or task

    def _appended(self, sketch: Sketch, task: Task, since: int | None = None) -> Sketch:
        """`since` is where the step that this one has taken in stood."""
        task = self._resolved(sketch, task)
        last = sketch.tasks[-1] if sketch.tasks else None
        goal = task.filler("goal")
        if goal and goal.thing and goal.thing.words and (since is not None or task.frame.motion == "go"):
            task = task.filled(task.frame.by_function["goal"].name, goal.restricted(*_hints(sketch.hints, None)))
        arrival = last.filler("goal") if last and last.frame.motion == "go" else None
        is_laden = self._referents.scene.held is not None if since is None else since < len(sketch.tasks)
        if (
            arrival
            and is_laden
            and len(last.fillers if last else ()) == 1
            and (delivery := self._delivered(task, arrival))
        ):
            refund = 0.0 if task.filler("goal") else self._weights["join.arrived"] - self._weights["lacks.goal"]
            return sketch._replace(tasks=(*sketch.tasks[:-1], delivery), score=sketch.score + refund, hints=())
        theme, source = task.filler("theme"), task.filler("source")
        is_fetched = since == len(sketch.tasks) and task.frame.motion == "carry" and last and len(last.fillers) == 1
        if is_fetched and arrival and theme and theme.thing and (not source or self._corefer(arrival, source)):
            # "Go to the store, get the saw and bring it here" is one step.
            sketch = sketch._replace(tasks=sketch.tasks[:-1])
            if arrival.thing and not source:
                there = theme.restricted(Relation("at", (arrival.thing,)))
                task = task.filled(task.frame.by_function["theme"].name, there)
        if theme and theme.thing and since is None and (hints := list(_hints(sketch.hints, arrival))):
            task = task.filled(task.frame.by_function["theme"].name, theme.restricted(*hints))
        return sketch._replace(tasks=(*sketch.tasks, task), hints=())

    def _delivered(self, task: Task, arrival: Filler) -> Task | None:
        """ "Drive to the truck and set it down" is one step, if the second clause names no other destination."""
        said, role = task.filler("goal"), task.frame.by_function.get("goal")
        if not (role and arrival.thing and task.frame.motion == "carry"):
            return None
        if not said or _is_ground(said) or (said.thing and (said.thing.at < 0 or said.thing.pronoun == "there")):
            return task.filled(role.name, arrival)
        if self._corefer(arrival, said):
            return task.filled(role.name, said.restricted(Relation("is", (arrival.thing,))))
        return None

    def _corefer(self, earlier: Filler, later: Filler) -> bool:
        if not (earlier.thing and later.thing):
            return False
        return (earlier.thing.words == later.thing.words and earlier.thing.relations == later.thing.relations) or bool(
            plain(log_odds(pair_features(earlier.thing, later.thing, self._naming), self._weights)) > 0
        )


def _takes_in(task: Task, before: Task) -> bool:
    """Whether an earlier task on the same thing is part of this one."""
    motions = before.frame.motion, task.frame.motion
    if before.frame.helper:
        return True
    if before.filler("actor") != task.filler("actor") or before.times > 1:
        return False
    if motions[0] != "carry":
        return motions[0] in ("go", "take") and motions[1] in ("take", "carry")
    goal, placing = before.filler("goal"), classes()["placing"]
    if not goal or motions[1] != "carry":
        return not goal and bool(motions[1])
    is_to_me = bool(goal.thing and goal.thing.pronoun == "me")
    later = task.filler("goal")
    is_nowhere_new = not later or not later.thing or later.thing.pronoun == "there"
    return (
        is_to_me
        or before.verb == "want"
        or is_nowhere_new
        or not goal.thing
        or (task.verb in placing and before.verb not in placing)
    )


def _names_anew(filler: Filler) -> bool:
    return bool(filler.thing and filler.thing.pronoun != "person")


def _is_ground(filler: Filler) -> bool:
    thing = filler.thing
    return bool(thing and len(filler.relations) == 1 and not thing.relations and is_a(head_of(thing), "ground"))


def _is_open(task: Task) -> bool:
    """Whether it leaves the robot holding something."""
    return task.frame.motion == "take" or (task.frame.motion == "carry" and not task.filler("goal"))


def _inherited(task: Task, before: Task, function: str) -> Task:
    """Carries a role over from the step that was taken in; where there is none for it, it describes the theme."""
    filler = before.filler(function)
    if not filler or (task.filler(function) and function != "place"):
        return task
    role = task.frame.by_function.get("source" if function == "place" else function)
    theme = task.filler("theme")
    if role and not task.filler(role.function):
        return task.filled(role.name, filler)
    if not theme or not theme.thing:
        return task
    return task.filled(task.frame.by_function["theme"].name, theme.restricted(*filler.relations))


def _hints(ways: tuple[str, ...], arrival: Filler | None) -> Iterator[Relation]:
    """What driving before a step says of its target: it is where the robot has gone, or the way it has turned."""
    if arrival and arrival.thing and arrival.thing.words:
        yield Relation("at", (arrival.thing._replace(span=(0, 0)),), said="implied")
    for way in ([way for way in ways if way != "back"] or ways)[-1:]:
        yield Relation("back" if way == "around" else way, (Thing(pronoun="you"),), said="implied")
