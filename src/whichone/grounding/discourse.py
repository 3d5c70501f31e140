"""Reads an utterance clause by clause into sketches, keeping those that the world makes likeliest."""

from collections.abc import Iterator, Sequence

from whichone.grounding.frames import Frame, Repertoire
from whichone.grounding.joining import Joiner
from whichone.grounding.naming import head_of, is_a
from whichone.grounding.referents import is_plural
from whichone.grounding.roles import Roles
from whichone.grounding.scores import Score, plain
from whichone.grounding.sketches import Doubt, Sketch
from whichone.grounding.tasks import Filler, Matcher, Task, restricted, verb_of
from whichone.language.forms import Event, Fact, Form, Relation, Thing, View, things_in
from whichone.language.grammar import grammar
from whichone.language.parser import Clause, Reading, Utterance
from whichone.language.senses import Senses

_BEAM = 8
_UNKNOWN_VERB = -4.5
"""A verb that fits its skill worse than this is one that the robot has no skill for."""


class Discourse:
    """`margin` is how far below the best a sketch may score and be kept."""

    def __init__(self, roles: Roles, repertoire: Repertoire, senses: Senses, margin: float) -> None:
        self._roles, self._repertoire, self._margin = roles, repertoire, margin
        self._weights, self._referents = roles.referents.weights, roles.referents
        self._matcher, self._joiner = Matcher(self._weights, senses), Joiner(roles.referents)
        self._tasks: dict[Event, list[tuple[Task, Score]]] = {}
        self._bare = any(frame.is_bare for frame in repertoire.frames)
        self._width = _BEAM if margin < 10 else 2 * _BEAM

    def sketches(self, utterance: Utterance) -> list[Sketch]:
        """The likeliest sketches, best first. There is always one, though it may have no task."""
        beam = [Sketch()]
        clauses = _in_order_of_doing(utterance.clauses)
        for clause in clauses:
            beam = self._after_clause(beam, clause, clause is clauses[-1])
        return beam

    def _after_clause(self, beam: Sequence[Sketch], clause: Clause, is_last: bool) -> list[Sketch]:
        """Tries readings from the best down, until none that is left can reach the best total."""
        found: list[tuple[float, Sketch]] = []
        best = -1e9
        standing = [self._promise(sketch) for sketch in beam]
        for reading in clause.readings:
            for sketch, promise in zip(beam, standing, strict=True):
                refundable = 4.0 * any(
                    task.frame.motion == "carry" and not task.filler("goal") for task in sketch.tasks
                )
                if promise + refundable + reading.score < best - self._margin + 1.5:
                    continue
                for longer in self._after_reading(sketch, reading, clause):
                    for done in self._finished(longer) if is_last else (longer,):
                        if plain(done.score) + 3.0 > best - self._margin:
                            found.append((self._promise(done), done))
                            best = max(best, found[-1][0])
        found.sort(key=lambda each: -each[0])
        margin = self._margin + 3.0 * (not is_last)
        return [sketch for promise, sketch in found if promise > best - margin][: self._width] or [Sketch()]

    def _promise(self, sketch: Sketch) -> float:
        """The sketch's score, with each of its roles grounded on its own."""
        total = float(plain(sketch.score))
        for task in sketch.tasks:
            fillers, mover = dict(task.fillers), None
            for role in sorted(task.frame.roles, key=lambda role: role.function != "theme"):
                filler = fillers.get(role.name)
                if filler and filler.relations and not filler.implied:
                    options = self._roles.options(task.frame, role, filler, mover if role.function == "goal" else None)
                    total += options.mass
                    if role.function == "theme":
                        mover = next(
                            (self._roles.scene.world.row[o.value] for o in options.options if isinstance(o.value, str)),
                            None,
                        )
        return total

    def _after_reading(self, sketch: Sketch, reading: Reading, clause: Clause) -> list[Sketch]:
        score = reading.score
        if not isinstance(self._weights["name.floor"], float):
            learned = [self._weights.get(feature, 0.0) for feature in reading.features()]
            score = score + sum(learned) - sum(map(plain, learned))
        doubts = sketch.doubts + tuple(Doubt(*guard) for guard in reading.guards)
        sketches = [
            sketch._replace(score=sketch.score + score, doubts=doubts, left_out=sketch.left_out + len(reading.skipped))
        ]
        for index, form in enumerate(reading.forms):
            corrects = clause.corrects and not index and bool(sketch.tasks or sketch.mentions)
            step = self._corrected if corrects else self._after_form
            sketches = [
                longer for each in sketches[: self._width] for longer in step(each, _negated(form, each, clause))
            ]
        return sketches

    def _after_form(self, sketch: Sketch, form: Form) -> Iterator[Sketch]:
        if isinstance(form, Event):
            yield from self._after_event(sketch, form)
        elif isinstance(form, View):
            yield sketch._replace(mentions=(*sketch.mentions, form.anchor._replace(determiner="view")))
        elif isinstance(form, Relation):
            yield from self._after_fragment(sketch, form)
        else:
            thing = form.thing if isinstance(form, Fact) else form
            if isinstance(form, Fact) and not sketch.tasks and not self._bare and thing.words:
                sketch = sketch._replace(doubts=(*sketch.doubts, Doubt("statement", thing.span)))
            yield from self._joiner.with_mention(sketch, thing, isinstance(form, Fact))

    def _after_fragment(self, sketch: Sketch, relation: Relation) -> Iterator[Sketch]:
        """A phrase such as "on the left", on its own, is about the last thing mentioned or is for a verb to come."""
        if sketch.tasks or any(thing.determiner != "view" for thing in sketch.mentions):
            yield from self._joiner.with_mention(sketch, Thing(pronoun="it", relations=(relation,)), is_statement=True)
        if not sketch.tasks:
            yield sketch._replace(narrated=(*sketch.narrated, Event("", relations=(relation,))))

    def _after_event(self, sketch: Sketch, event: Event) -> Iterator[Sketch]:
        weights = self._weights
        if event.mood == "negated":
            yield sketch._replace(
                refused=(*sketch.refused, event),
                mentions=sketch.mentions + event.objects,
                score=sketch.score + self._fit_of(event),
            )
            return
        tasks = self._tasks_of(event)
        best = max(
            (plain(score) for task, score in tasks if not task.frame.helper or task.filler("theme")), default=-99.0
        )
        for task, score in tasks:
            doubts = tuple(_doubts(task))
            left_out = sum(0.3 if not relation.landmarks and not relation.amount else 1.0 for relation in task.unused)
            scored = sketch._replace(
                score=sketch.score + score, doubts=sketch.doubts + doubts, left_out=sketch.left_out + left_out
            )
            yield from self._joiner.with_task(scored, task)
        if event.mood == "question":
            if not any(task.verb_fit > -0.1 for task, _ in tasks):
                yield sketch._replace(asked=(*sketch.asked, event), score=sketch.score + self._fit_of(event))
        elif self._is_narration(event) and (best < -1.0 or self._is_about_body(event)):
            looked_at = tuple(
                thing._replace(determiner="view") for thing in things_of(event)[:1] if not self._is_about_body(event)
            )
            score = sketch.score + weights["clause.narrated"] + 0.3 * self._fit_of(event)
            yield sketch._replace(
                narrated=(*sketch.narrated, event),
                mentions=sketch.mentions + looked_at,
                score=score,
                left_out=sketch.left_out + 0.3,
            )
        else:
            is_known = any(task.verb_fit > _UNKNOWN_VERB and not task.frame.helper for task, _ in tasks)
            doubt = Doubt("ignored" if is_known else "skill", event.span)
            score = sketch.score + weights["clause.ignored" if is_known else "clause.impossible"] + self._fit_of(event)
            yield sketch._replace(
                doubts=(*sketch.doubts, doubt),
                mentions=sketch.mentions + event.objects,
                score=score,
                left_out=sketch.left_out + 1,
            )

    def _fit_of(self, event: Event) -> float:
        """How well the noun phrases of a clause that is no task are grounded."""
        return sum(
            min(0.0, self._referents.mass(self._referents.ground(thing))) for thing in things_of(event) if thing.words
        )

    def _tasks_of(self, event: Event) -> list[tuple[Task, Score]]:
        if (found := self._tasks.get(event)) is None:
            found, least = [], -self._margin - 12.0
            for frame in self._repertoire.frames:
                for task, score in self._matcher.tasks(event, frame, least):
                    if not (frame.helper and task.verb_fit < _UNKNOWN_VERB):
                        found.append((task, score))
                        least = max(least, min(plain(score), -1.0) - self._margin - 1.0)
            found = [(task, score) for task, score in found if plain(score) >= least]
            found = self._tasks[event] = sorted(found, key=lambda each: -plain(each[1]))[: 2 * self._width]
        return found

    def _is_narration(self, event: Event) -> bool:
        senses = grammar().verbs.get(verb_of(event), {})
        only_drives = senses.get("go") == 1 and not any(thing.words for thing in things_of(event))
        return (
            "narrate" in senses
            or only_drives
            or self._is_about_body(event)
            or (not things_of(event)
            and "take" in senses)
        )

    def _is_about_body(self, event: Event) -> bool:
        head = head_of(event.objects[0]) if event.objects else ""
        return is_a(head, "body") and bool(self._referents.naming.fits(head).argmax() == self._referents.scene.robot)

    def _corrected(self, sketch: Sketch, form: Form) -> Iterator[Sketch]:
        """ "..., sorry, the white crate" takes the place of the phrase or the clause that it is most like."""
        if isinstance(form, Event) or not sketch.tasks:
            undone = (
                sketch._replace(tasks=sketch.tasks[:-1])
                if sketch.tasks
                else sketch._replace(mentions=sketch.mentions[:-1])
            )
            dropped = tuple(f.thing for task in sketch.tasks[-1:] if (f := task.filler("theme")) and f.thing)
            yield from self._after_form(
                undone._replace(mentions=undone.mentions + tuple(t._replace(determiner="view") for t in dropped)), form
            )
            return
        task = sketch.tasks[-1]
        thing = (
            form.thing if isinstance(form, Fact) else form if isinstance(form, Thing) else next(things_in(form), None)
        )
        spoken = sorted(
            (item for item in task.fillers if item[1].relations), key=lambda item: -(item[1].thing or Thing()).at
        )
        for rank, (name, old) in enumerate(spoken):
            is_theme = old is task.filler("theme")
            if isinstance(form, Relation):
                new = Filler((form,)) if not is_theme else None
                alike = float(
                    (bool(form.way) and old.relations[0].way == form.way) or bool(form.amount and old.relations[0].amount)
                )
                new = Filler((old.relations[0]._replace(amount=form.amount),)) if form.name == "amount" else new
            elif thing and old.thing:
                alike = (
                    self._referents.naming.agreement(Thing((head_of(old.thing),)), thing)
                    if thing.words and old.thing.words
                    else 0.5
                )
                kind = (Relation("like", (Thing((head_of(old.thing),)),)),) * bool(
                    old.thing.words and (thing.pronoun == "one" or all(w[0].isdigit() for w in thing.words))
                )
                new = Filler(
                    (old.relations[0]._replace(landmarks=(thing._replace(relations=thing.relations + kind),)),)
                )
            else:
                continue
            if new:
                score = (
                    sketch.score
                    + 1.5
                    + self._weights["correction.unlike"] * (1 - alike)
                    - 1.0 * rank * (1 - alike)
                    - 0.2 * rank
                )
                yield sketch._replace(tasks=(*sketch.tasks[:-1], task.filled(name, new)), score=score)
        yield sketch._replace(
            doubts=(*sketch.doubts, Doubt("ignored", thing.span if thing else (0, 0))),
            score=sketch.score + self._weights["clause.ignored"],
        )

    def _finished(self, sketch: Sketch) -> Iterator[Sketch]:
        """Ends the utterance. With no verb in it, its phrases are tried in every skill."""
        has_verb = (
            sketch.tasks or sketch.refused or sketch.asked or any(d.kind in ("skill", "ignored") for d in sketch.doubts)
        )
        if not has_verb:
            for event, used in self._verbless(sketch):
                rest = sketch._replace(
                    mentions=tuple(thing for thing in sketch.mentions if thing not in used), narrated=()
                )
                for task, score in self._tasks_of(event):
                    if not task.frame.helper:
                        doubts = rest.doubts + (Doubt("verbless", (0, 0)),) * (not task.frame.is_bare)
                        yield from self._closed(rest._replace(tasks=(task,), score=rest.score + score, doubts=doubts))
        if sketch.tasks:
            yield from self._closed(sketch)
        else:
            fit = sum(min(0.0, self._referents.mass(self._referents.ground(thing))) for thing in sketch.mentions)
            yield sketch._replace(
                score=sketch.score + (0.0 if sketch.refused or sketch.asked else self._weights["clause.nothing"] + fit)
            )

    def _verbless(self, sketch: Sketch) -> Iterator[tuple[Event, tuple[Thing, ...]]]:
        relations = tuple(relation for event in sketch.narrated for relation in event.relations)
        things = [thing for thing in sketch.mentions if thing.determiner != "view"]
        if self._bare:
            kinds = [thing for thing in sketch.mentions if is_plural(thing) and thing.words]
            for thing in things or [Thing(pronoun="one")] * bool(relations):
                like = (
                    (Relation("like", (Thing((head_of(kinds[-1]),)),)),)
                    if kinds and not thing.words and kinds[-1] != thing
                    else ()
                )
                yield Event("", (thing._replace(relations=thing.relations + relations + like),)), (thing,)
        elif things or relations:
            pairs = [tuple(things[:2]), tuple(things[1::-1])] if len(things) > 1 else [tuple(things)]
            yield from ((Event("", pair, relations), pair) for pair in pairs)

    def _closed(self, sketch: Sketch) -> Iterator[Sketch]:
        if (done := self._joiner.completed(sketch)) is None:
            return
        weights, score, tasks = self._weights, done.score, done.tasks
        stray = [
            thing
            for thing in done.mentions
            if thing.determiner != "view" and not any(thing in e.objects for e in done.refused)
        ]
        for thing in stray:
            score = (
                score
                + weights["mention.stray"]
                + weights["mention.misfit"] * min(0.0, self._referents.mass(self._referents.ground(thing)))
            )
            theme = tasks[-1].filler("theme")
            if self._bare and theme and theme.thing and thing.words and not is_plural(thing):
                hint = Relation("near", (thing,), said="implied")
                tasks = (
                    *tasks[:-1],
                    tasks[-1].filled(tasks[-1].frame.by_function["theme"].name, restricted(theme, hint)),
                )
                score = score + weights["mention.passed_over"] * (thing.at < theme.thing.at and thing.determiner != "a")
        doubts = tuple(
            doubt for doubt in done.doubts if doubt.kind != "statement" or Doubt("verbless", (0, 0)) in done.doubts
        )
        yield done._replace(tasks=tasks, score=score, doubts=doubts, left_out=done.left_out + len(stray))


def things_of(event: Event) -> list[Thing]:
    """The event's own noun phrases, less those nested in them."""
    return [*event.objects, *(thing for relation in event.relations for thing in relation.landmarks)]


def views_of(utterance: Utterance, frames: Sequence[Frame]) -> Iterator[View]:
    """The viewpoints that each clause's best reading sets up, as a phrase or as an order such as "face the window"."""
    known = {wording.verb for frame in frames for wording in frame.wordings}
    stances = {"face": "facing", "look at": "facing", "look": "facing", "stand": "standing", "sit": "standing"}
    for clause in utterance.clauses:
        for form in clause.readings[0].forms:
            if isinstance(form, View):
                yield form
            elif isinstance(form, Event) and form.verb in stances and form.verb not in known and things_of(form):
                in_front = any(relation.name == "front" for relation in form.relations)
                yield View("facing" if in_front else stances[form.verb], things_of(form)[0])


def _doubts(task: Task) -> Iterator[Doubt]:
    event = task.event
    if event.verb and task.verb_fit < _UNKNOWN_VERB:
        yield Doubt("skill", event.span)
    if event.mood == "question" and task.verb_fit < -0.1:
        yield Doubt("question", event.span)
    for relation in task.unused:
        if relation.negated or (relation.amount and not task.frame.motion) or (relation.way == "to" and relation.landmarks):
            yield Doubt(
                "negation" if relation.negated else "ignored", next((t.span for t in things_in(relation)), event.span)
            )


def _negated(form: Form, sketch: Sketch, clause: Clause) -> Form:
    """ "Don't pick it up and bring it here" forbids both."""
    continues = sketch.refused and not sketch.tasks and clause.joined in (("and",), ("or",), ("and", "then"))
    return form._replace(mood="negated") if continues and isinstance(form, Event) else form


def _in_order_of_doing(clauses: Sequence[Clause]) -> list[Clause]:
    """ "A after B" and "before A, B" are done the other way round."""
    ordered = list(clauses)
    for index, clause in enumerate(clauses):
        order = next((form.order for form in clause.readings[0].forms if isinstance(form, Event)), "")
        if order == "after" and index and not clause.joined:
            ordered[index - 1], ordered[index] = ordered[index], ordered[index - 1]
        elif order == "before" and (not index or clause.joined) and index + 1 < len(clauses):
            ordered[index + 1], ordered[index] = ordered[index], ordered[index + 1]
    return ordered
