"""Adds a clause's task to a sketch, so that one outcome has one plan: "pick up X and put it on Y" is one step."""

from collections.abc import Iterator

from whichone.grounding.coreference import PRONOUNS, log_odds, merged, pair_features, resolved, resolved_relation
from whichone.grounding.goals import DOWN
from whichone.grounding.naming import head_of, is_a
from whichone.grounding.referents import Referents
from whichone.grounding.scores import Score, log_sigmoid, plain
from whichone.grounding.sketches import Sketch
from whichone.grounding.tasks import Filler, Task, restricted, verb_of
from whichone.language.forms import Event, Relation, Thing
from whichone.language.grammar import grammar

_LOCATIVE = frozenset({"in", "on", "at", "near"})
_UNSAID = Thing(pronoun="it")
_BIN = Filler.of(Thing(("bin",)))


class Joiner:
    """The rules by which tasks and phrases of several clauses become one plan."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._weights, self._naming = referents, referents.weights, referents.naming

    def with_task(self, sketch: Sketch, task: Task) -> Iterator[Sketch]:
        """Each way to go on with the task: its theme is something new, or something that was mentioned."""
        theme, role = task.filler("theme"), task.frame.by_function.get("theme")
        later = theme.thing if theme and theme.thing else _UNSAID
        remaining: Score = 0.0
        for index, name, earlier in self._antecedents(sketch) if role and (theme or not role.optional) else ():
            odds = self._odds(earlier, later, sketch.tasks[index] if name else None, name, task)
            if plain(odds) > -4 and (theme or task.frame.motion or name and sketch.tasks[index].frame.motion != "go"):
                refund = 0.0 if theme else self._weights["join.elided"] - self._weights["lacks.theme"]
                score = sketch.score + remaining + log_sigmoid(odds) + refund
                yield self._continued(sketch._replace(score=score), task, index, name, merged(earlier, later))
                remaining = remaining + log_sigmoid(-odds)
        if plain(remaining) > -6:
            yield self._appended(sketch._replace(score=sketch.score + remaining), task)

    def with_mention(self, sketch: Sketch, thing: Thing, is_statement: bool) -> Iterator[Sketch]:
        """A noun phrase or a statement says more of an earlier thing, or brings in a new one."""
        remaining: Score = 0.0
        for index, name, earlier in self._antecedents(sketch)[:2]:
            odds = log_odds(pair_features(earlier, thing, self._naming), self._weights)
            odds = odds + self._weights["coref.statement" if is_statement else "coref.fragment"]
            if plain(odds) > -4:
                both = merged(earlier, self._resolved(thing, sketch, earlier, but=earlier))
                yield self._rewritten(sketch, index, name, both)._replace(
                    score=sketch.score + remaining + log_sigmoid(odds)
                )
                remaining = remaining + log_sigmoid(-odds)
        kind = next((earlier for _, _, earlier in self._antecedents(sketch)), None)
        mentions = (*sketch.mentions, self._resolved(thing, sketch, kind))
        yield sketch._replace(mentions=mentions, score=sketch.score + remaining)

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
                elif thing.words and self._naming.is_person(thing):
                    found.append((False, thing.at, index, name, thing))
        return [each[2:] for each in sorted(found, key=lambda each: each[:2], reverse=True)[:3]]

    def _odds(self, earlier: Thing, later: Thing, before: Task | None, role: str, task: Task) -> Score:
        features = pair_features(earlier, later, self._naming)
        if before and before.frame.motion == "go":
            score = plain(self._naming.score(earlier))
            is_place = bool(earlier.words) and self._referents.scene.shapes.is_place[score.argmax()] > 0
            features["coref.clash"] = max(features["coref.clash"], float(is_place))
        elif before and _is_open(before) and task.frame.motion in ("carry", "take"):
            features["coref.placing" if task.frame.motion == "carry" else "coref.retaking"] = 1.0
        return log_odds(features, self._weights)

    def _rewritten(self, sketch: Sketch, index: int, role: str, thing: Thing) -> Sketch:
        if not role:
            return sketch._replace(mentions=(*sketch.mentions[:index], thing, *sketch.mentions[index + 1 :]))
        task = sketch.tasks[index]
        filler = dict(task.fillers)[role]
        relations = tuple(
            r._replace(landmarks=(thing, *r.landmarks[1:])) if r.landmarks[:1] == (filler.thing,) else r
            for r in filler.relations
        )
        return sketch._replace(
            tasks=(
                *sketch.tasks[:index],
                task.filled(role, filler._replace(relations=relations)),
                *sketch.tasks[index + 1 :],
            )
        )

    def _continued(self, sketch: Sketch, task: Task, index: int, role: str, thing: Thing) -> Sketch:
        """The task's theme is the earlier phrase. A step that only prepares for it, or restates it, is taken into it."""
        theme = task.frame.by_function["theme"].name
        if not role:
            rest = sketch._replace(mentions=sketch.mentions[:index] + sketch.mentions[index + 1 :])
            return self._appended(rest, task.filled(theme, Filler.of(thing)))
        before, weights, score = sketch.tasks[index], self._weights, sketch.score
        only_drives = all(other.frame.motion == "go" for other in sketch.tasks[index + 1 :])
        if not (only_drives and role == before.frame.in_order[0].name and _takes_in(task, before)):
            again = weights["join.moved_twice"] * (before.frame.motion == "carry" and bool(task.frame.motion))
            shared = self._rewritten(sketch._replace(score=score + again), index, role, thing)
            return self._appended(shared, task.filled(theme, Filler(same_as=(index, role))))
        task = task.filled(theme, Filler.of(thing))
        if before.frame.motion == "carry" and before.filler("goal"):
            task, score = self._restated(task, before), score + weights["join.restated"]
        elif before.frame.motion == "carry" and not before.frame.by_function["goal"].optional:
            score = score + weights["join.carried_on"] - weights["lacks.goal"]
        if task.frame.motion == "take" and task.verb in grammar().classes["placing"]:
            score = score + weights["join.retaken"]
        for function in ("source", "place") if before.frame.motion != "go" else ():
            task = _inherited(task, before, function)
        others = sketch.tasks[:index] + sketch.tasks[index + 1 :]
        return self._appended(sketch._replace(tasks=others, score=score), task, since=index)

    def _restated(self, task: Task, before: Task) -> Task:
        """In "take it to the truck and set it down there" the first clause has the destination."""
        earlier, later, role = before.filler("goal"), task.filler("goal"), task.frame.by_function.get("goal")
        if not (earlier and role):
            return task
        if not later or not later.thing or later.thing.pronoun == "there" or _is_ground(later):
            return task.filled(role.name, earlier)
        if earlier.thing and self._corefer(earlier, later):
            return task.filled(role.name, restricted(later, Relation("is", (earlier.thing,))))
        return task

    def _appended(self, sketch: Sketch, task: Task, since: int | None = None) -> Sketch:
        """`since` is where the step that this one has taken in stood."""
        task = self._with_antecedents(sketch, task)
        last = sketch.tasks[-1] if sketch.tasks else None
        arrival = last.filler("goal") if last and last.frame.motion == "go" else None
        goal, tasks, score = task.frame.by_function.get("goal"), sketch.tasks, sketch.score
        if arrival and arrival.thing and goal and task.frame.motion == "carry":
            carries = (since is not None and since < len(tasks)) or (
                since is None and self._referents.scene.held is not None
            )
            said = task.filler("goal")
            if carries and (not said or _is_ground(said) or (said.thing and said.thing.at < 0)):
                task, tasks = task.filled(goal.name, arrival), tasks[:-1]
                score = score + (0.0 if said else self._weights["join.arrived"] - self._weights["lacks.goal"])
            elif carries and said and self._corefer(arrival, said):
                assert said.thing
                task, tasks = task.filled(goal.name, restricted(said, Relation("is", (arrival.thing,)))), tasks[:-1]
        theme = task.filler("theme")
        if theme and theme.thing and since is None:
            hints = list(_hints(sketch.narrated, arrival if tasks is sketch.tasks else None))
            task = task.filled(task.frame.by_function["theme"].name, restricted(theme, *hints)) if hints else task
        return sketch._replace(tasks=(*tasks, task), score=score, narrated=())

    def _corefer(self, earlier: Filler, later: Filler) -> bool:
        if not (earlier.thing and later.thing):
            return False
        return (earlier.thing.words == later.thing.words and earlier.thing.relations == later.thing.relations) or bool(
            plain(log_odds(pair_features(earlier.thing, later.thing, self._naming), self._weights)) > 0
        )

    def _with_antecedents(self, sketch: Sketch, task: Task) -> Task:
        """Gives the pronouns among the task's landmarks their antecedents, and "the other one" its noun."""
        theme = task.filler("theme")
        figure = theme.thing if theme else None
        if theme and theme.same_as:
            figure = dict(sketch.tasks[theme.same_as[0]].fillers)[theme.same_as[1]].thing
        earlier = self._phrases(sketch, but=figure)
        source = task.filler("source") or Filler(
            tuple(r for r in figure.relations if r.way == "from") if figure else ()
        )
        fillers = []
        for name, filler in task.fillers:
            if filler is theme and filler.thing:
                kind = next(iter(earlier), None) or self._last_kind()
                inner = () if filler.thing.pronoun in PRONOUNS else earlier
                filler = Filler.of(resolved(filler.thing, inner, kind, self._naming))
            else:
                is_other = filler.thing and any(relation.name == "other" for relation in filler.thing.relations)
                kind = (
                    source.thing
                    if is_other and source.thing and filler is not source
                    else figure or next(iter(earlier), None) or self._last_kind()
                )
                nearby = [
                    *earlier,
                    *(
                        other.thing
                        for _, other in task.fillers
                        if other.thing and other is not filler and other is not theme
                    ),
                ]
                filler = filler._replace(
                    relations=tuple(resolved_relation(r, nearby, kind, self._naming) for r in filler.relations)
                )
            fillers.append((name, filler))
        return task._replace(fillers=tuple(fillers))

    def _last_kind(self) -> Thing | None:
        """The kind of thing that the last command was about."""
        world = self._referents.scene.world
        for entity in (*self._referents.context.themes, *self._referents.context.others)[:1]:
            if entity in world.row and (tags := list(world.entities[world.row[entity]].tags)):
                return Thing(tuple(tags[-1].lower().split()))
        return None

    def _phrases(self, sketch: Sketch, but: Thing | None) -> list[Thing]:
        things = [filler.thing for task in sketch.tasks for _, filler in task.fillers if filler.thing]
        others = (thing for thing in (*things, *sketch.mentions) if not but or thing.at != but.at)
        return sorted(others, key=lambda thing: -thing.at)

    def _resolved(self, thing: Thing, sketch: Sketch, kind: Thing | None, but: Thing | None = None) -> Thing:
        earlier = self._phrases(sketch, but)
        relations = tuple(
            resolved_relation(r, earlier, thing if thing.words else kind, self._naming) for r in thing.relations
        )
        if but or thing.pronoun in PRONOUNS:
            return thing._replace(relations=relations)
        return resolved(thing, earlier, kind, self._naming)

    def completed(self, sketch: Sketch) -> Sketch | None:
        """The sketch with defaults for what was not said; None if a step that is no skill is left in it."""
        tasks, score = list(sketch.tasks), sketch.score
        for index, task in enumerate(tasks):
            tasks[index], bonus = self._defaults(task, index, tasks)
            score = score + bonus
        if any(task.frame.helper for task in tasks):
            return None
        return sketch._replace(tasks=tuple(_with_whereabouts(task) for task in tasks), score=score)

    def _defaults(self, task: Task, index: int, tasks: list[Task]) -> tuple[Task, Score]:
        weights, scene, classes = self._weights, self._referents.scene, grammar().classes
        bonus: Score = 0.0
        theme, goal = task.frame.by_function.get("theme"), task.frame.by_function.get("goal")
        if (
            theme
            and not theme.optional
            and not task.filler("theme")
            and scene.held is not None
            and task.frame.motion == "carry"
        ):
            task, bonus = task.filled(theme.name, Filler.of(_UNSAID)), weights["default.held"] - weights["lacks.theme"]
        if goal and not goal.optional and not task.filler("goal"):
            has_speaker = scene.speaker < scene.count or scene.is_placed(scene.speaker)
            comes = task.verb in classes["to the speaker"] or task.verb in ("come", "follow")
            if comes and has_speaker and goal.kinds & {"person", "position"}:
                task, bonus = (
                    task.filled(goal.name, Filler.of(Thing(pronoun="me"))),
                    bonus + weights["default.speaker"] - weights["lacks.goal"],
                )
            elif "discard" in grammar().verbs.get(task.verb, {}):
                task, bonus = task.filled(goal.name, _BIN), bonus + weights["default.bin"] - weights["lacks.goal"]
            elif "position" in goal.kinds and (task.verb in classes["downwards"] or "down" in task.event.particles):
                task, bonus = task.filled(goal.name, DOWN), bonus + weights["default.down"] - weights["lacks.goal"]
        return task, bonus


def _takes_in(task: Task, before: Task) -> bool:
    """Whether an earlier task on the same thing is part of this one."""
    motions = before.frame.motion, task.frame.motion
    if before.frame.helper or before.frame is task.frame and task.frame.is_bare:
        return True
    if motions[0] != "carry":
        return motions[0] in ("go", "take") and motions[1] in ("take", "carry")
    goal, placing = before.filler("goal"), grammar().classes["placing"]
    if not goal or motions[1] != "carry":
        return not goal and bool(motions[1])
    is_to_me = bool(goal.thing and goal.thing.pronoun == "me")
    later = task.filler("goal")
    is_nowhere_new = not later or not later.thing or later.thing.pronoun == "there"
    return is_to_me or is_nowhere_new or not goal.thing or task.verb in placing and before.verb not in placing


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
    return task.filled(task.frame.by_function["theme"].name, restricted(theme, *filler.relations))


def _hints(narrated: tuple[Event, ...], arrival: Filler | None) -> Iterator[Relation]:
    """What driving before a step says about its theme: it is where the robot has gone, or the way that it has turned."""
    if arrival and arrival.thing and arrival.thing.words:
        yield Relation("at", (arrival.thing._replace(span=(0, 0)),), said="implied")
    ways = [
        r.name
        for event in narrated
        for r in event.relations
        if r.name in ("left", "right", "front") and not r.landmarks
    ]
    ways += ["back" for event in narrated if "around" in (*event.particles, *verb_of(event).split())]
    ways = ways or ["back" for event in narrated if verb_of(event) in ("back up", "back", "reverse")]
    if way := next((way for way in reversed(ways) if way != "front"), ways[0] if ways else None):
        yield Relation(way, (Thing(pronoun="you"),), said="implied")


def _with_whereabouts(task: Task) -> Task:
    """A source says which theme is meant, and "the mug that is on the stove" gives the source."""
    for role in task.frame.roles:
        host = dict(task.fillers).get(role.host)
        if not host or not host.thing:
            continue
        if filler := dict(task.fillers).get(role.name):
            task = task.filled(
                role.host,
                restricted(host, *(r for r in filler.relations if r.landmarks and r not in host.thing.relations)),
            )
        elif where := next(_locations(host.thing), None):
            task = task.filled(role.name, Filler((where,), implied=True))
    return task


def _locations(thing: Thing) -> Iterator[Relation]:
    for relation in thing.relations:
        mark = relation.landmarks[0] if relation.landmarks else Thing()
        if relation.name == "is" and not relation.negated:
            yield from _locations(mark)
        elif relation.name in _LOCATIVE and mark.words and not relation.negated and not is_a(head_of(mark), "ground"):
            yield relation
