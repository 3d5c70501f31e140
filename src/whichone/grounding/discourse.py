"""Reads an utterance clause by clause into sketches, keeping those that the world makes likeliest."""

from collections.abc import Iterator, Sequence

from whichone.grounding import doubts
from whichone.grounding.corrections import corrected
from whichone.grounding.defaults import completed
from whichone.grounding.descriptions import with_stray, with_theme_as_mention, without_scene_setting
from whichone.grounding.frames import Frame, Repertoire
from whichone.grounding.joining import Joiner
from whichone.grounding.moves import Move, Moves, Use, things_of
from whichone.grounding.phrases import is_plural, like
from whichone.grounding.roles import Roles
from whichone.grounding.scores import best_first, plain
from whichone.grounding.sketches import BACKGROUND, Doubt, Sketch
from whichone.grounding.tasks import Filler, Task
from whichone.grounding.verbs import UNKNOWN_VERB
from whichone.language.forms import Event, Fact, Relation, Thing, View, things_in
from whichone.language.parser import Clause, Utterance
from whichone.language.senses import Senses

_STANCES = {"face": "facing", "look at": "facing", "look": "facing", "stand": "standing", "sit": "standing"}
_VERBLESS = Doubt("verbless", (0, 0))


class Discourse:
    """`margin` is how far below the best a sketch may score and be kept."""

    def __init__(
        self, utterance: Utterance, roles: Roles, repertoire: Repertoire, senses: Senses, margin: float
    ) -> None:
        self._utterance, self._roles, self._margin = utterance, roles, margin
        self._weights, self._naming = roles.referents.weights, roles.referents.naming
        self._moves, self._joiner = Moves(utterance, roles, repertoire, senses, margin), Joiner(roles.referents)
        self._bare = any(frame.is_bare for frame in repertoire.frames)
        self._frames = repertoire.frames
        self._width = round(margin)

    def sketches(self) -> list[Sketch]:
        """The likeliest sketches, best first. There is always one, though it may have no task."""
        beam = [(0.0, Sketch())]
        clauses = _in_order_of_doing(self._utterance.clauses)
        for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
            beam = self._after_clause(beam, clause, following)
        sketches = [sketch for _, sketch in beam]
        return [*sketches, *self._partial(sketches[0])] if self._roles.wide else sketches

    def _partial(self, sketch: Sketch) -> Iterator[Sketch]:
        """People say more than they want done: just the drive with what is held, or just the picking up."""
        last = sketch.tasks[-1] if sketch.tasks else None
        if not last or last.frame.motion != "carry" or not (theme := last.filler("theme")) or theme.same_as:
            return
        is_held = self._roles.scene.held is not None
        motion, function, filler = ("go", "goal", last.filler("goal")) if is_held else ("take", "theme", theme)
        frame = next((f for f in self._frames if f.motion == motion and not f.helper and not f.wordings[0].nouns), None)
        if frame and filler and function in frame.by_function and (is_held or len(self._utterance.clauses) > 1):
            task = Task(frame, ((frame.by_function[function].name, filler),), last.event, last.verb_fit)
            yield sketch._replace(
                tasks=(*sketch.tasks[:-1], task), score=sketch.score + self._weights[f"partial.{motion}"]
            )

    def _after_clause(
        self, beam: list[tuple[float, Sketch]], clause: Clause, following: Clause | None
    ) -> list[tuple[float, Sketch]]:
        """Best first: a move is made, and its sketches are grounded, only while it can still come near the best."""
        moves, is_last = self._moves.of(clause, following), following is None
        agenda = sorted(((p + move.hope, sketch, move) for p, sketch in beam for move in moves), key=lambda a: -a[0])
        found: list[tuple[float, Sketch]] = []
        least, shortfall = -1e9, 0.0
        for tried, (hope, sketch, move) in enumerate(agenda):
            if (
                hope - shortfall < least + 0.5
                or (tried >= 3 * self._width and len(found) > 1)
                or tried >= 8 * self._width
            ):
                break
            for longer in self._after_move(sketch, move, clause):
                for done in self._finished(longer) if is_last else (longer,):
                    if self._promise(done, not is_last, by_words=True) - shortfall > least:
                        found.append((promise := self._promise(done, not is_last), done))
                        gives_up = self._bare and is_last and not done.tasks
                        if promise - self._margin > least and not gives_up:
                            least, shortfall = promise - self._margin, min(max(hope - promise, 0.0) / 2, 2.0)
        found = [found[index] for index in best_first([promise for promise, _ in found])]
        return [each for each in found if each[0] > least][: self._width] or [(0.0, Sketch())]

    def _promise(self, sketch: Sketch, more: bool, by_words: bool = False) -> float:
        """The sketch's score with each role grounded on its own, or, `by_words`, with just its nouns matched.

        If `more` is to come, a destination that it lacks may yet be said.
        """
        total = float(plain(sketch.score))
        for task in sketch.tasks:
            fillers, mover = dict(task.fillers), None
            if more and task.frame.motion == "carry" and not task.filler("goal"):
                total -= plain(self._weights["lacks.goal"]) + 1.5
            for role in task.frame.in_order:
                filler = fillers.get(role.name)
                if not filler or not filler.relations or filler.implied:
                    continue
                if by_words:
                    total += self._roles.bound(role, filler)
                    continue
                options = self._roles.options(task.frame, role, filler, mover if role.function == "goal" else None)
                total += options.mass
                mover = self._roles.likeliest(options) if role.function == "theme" else mover
        return total

    def _after_move(self, sketch: Sketch, move: Move, clause: Clause) -> list[Sketch]:
        reading = move.reading
        score = sketch.score + reading.score
        if not isinstance(self._weights["name.floor"], float):
            learned = [self._weights.get(feature, 0.0) for feature in reading.features()]
            score = score + sum(learned) - sum(map(plain, learned))
        guards = (Doubt("story" if kind == "aside" else kind, span) for kind, span in reading.guards)
        earlier = (d for d in sketch.doubts if not (clause.corrects and d.kind == "ignored" and not sketch.tasks))
        standing = (*earlier, *guards, *doubts.in_clause(sketch, clause, move, self._naming))
        if len(self._utterance.clauses) > 1 and not self._bare and not clause.corrects:
            standing += tuple(doubts.in_fragment(move, self._naming))
        sketches = [sketch._replace(score=score, doubts=standing, left_out=sketch.left_out + len(reading.skipped))]
        for index, use in enumerate(move.uses):
            if clause.corrects and not index and (sketch.tasks or sketch.mentions):
                if sketch.tasks and not isinstance(use.form, Event | View):
                    sketches = list(corrected(sketches[0], use.form, self._naming, self._weights))
                    continue
                sketches = [sketches[0].taken_back()]
            sketches = [longer for each in sketches[:4] for longer in self._after_use(each, _scoped(use, each, clause))]
        return sketches

    def _after_use(self, sketch: Sketch, use: Use) -> Iterator[Sketch]:
        form = use.form
        if isinstance(form, Event):
            yield from self._after_event(sketch._replace(score=sketch.score + use.score), form, use)
        elif isinstance(form, View) or use.how == "background":
            yield sketch._replace(mentions=(*sketch.mentions, next(things_in(form))._replace(determiner=BACKGROUND)))
        elif isinstance(form, Relation):
            yield from self._after_fragment(sketch, form)
        else:
            thing = form.thing if isinstance(form, Fact) else form
            if isinstance(form, Fact) and not sketch.tasks and not self._bare and thing.words:
                sketch = sketch.doubting(Doubt("statement", thing.span))
            is_loose = sketch.tasks and form is thing and not self._bare and self._naming.best(thing, None) > -2
            for longer in self._joiner.with_mention(sketch, thing, isinstance(form, Fact)):
                is_left_out = is_loose and thing.words and len(longer.mentions) > len(sketch.mentions)
                yield longer.doubting(Doubt("ignored", thing.span)) if is_left_out else longer

    def _after_fragment(self, sketch: Sketch, relation: Relation) -> Iterator[Sketch]:
        """A phrase such as "on the left", on its own, is about the last thing mentioned or is for one to come."""
        is_destination = relation.way == "to" and relation.landmarks and not self._bare
        if sketch.tasks and is_destination:
            ignored = Doubt("ignored", relation.landmarks[0].span)
            yield sketch.doubting(ignored)._replace(score=sketch.score + self._weights["unused.spot"])
        if not is_destination and (sketch.tasks or any(thing.determiner != BACKGROUND for thing in sketch.mentions)):
            yield from self._joiner.with_mention(sketch, Thing(pronoun="it", relations=(relation,)), is_statement=True)
        if not sketch.tasks:
            yield sketch._replace(narrated=(*sketch.narrated, Event("", relations=(relation,))))

    def _after_event(self, sketch: Sketch, event: Event, use: Use) -> Iterator[Sketch]:
        background = sketch.mentions + tuple(thing._replace(determiner=BACKGROUND) for thing in things_of(event))
        if use.task:
            left_out = sum(
                1.0 if relation.landmarks or relation.amount else 0.3 for relation in doubts.neglected(use.task)
            )
            noted = sketch.doubting(*doubts.in_waiting(sketch), *doubts.in_task(use.task, self._naming))
            yield from self._joiner.with_task(noted._replace(left_out=sketch.left_out + left_out), use.task)
        elif use.how == "refused":
            yield sketch._replace(refused=(*sketch.refused, event), mentions=background)
        elif use.how == "asked":
            yield sketch._replace(asked=(*sketch.asked, event), mentions=background)
        elif use.how == "narrated":
            yield sketch._replace(
                narrated=(*sketch.narrated, event), mentions=background, left_out=sketch.left_out + 0.3
            )
        else:
            yield sketch.doubting(Doubt(use.how, event.span))._replace(
                mentions=background, left_out=sketch.left_out + 1
            )

    def _finished(self, sketch: Sketch) -> Iterator[Sketch]:
        """Ends the utterance. With no verb in it, its phrases are tried in every skill."""
        if sketch.tasks:
            yield from self._closed(without_scene_setting(sketch))
            if scene_set := with_theme_as_mention(sketch):
                yield from self._finished(scene_set)
            return
        if sketch.refused or sketch.asked:
            yield sketch
            return
        if self._bare or not any(doubt.kind in ("skill", "ignored") for doubt in sketch.doubts):
            for event, used in self._verbless(sketch):
                rest = tuple(thing for thing in sketch.mentions if thing not in used)
                for _, _, score, _, task in self._moves.uses(event)[: self._width]:
                    if task and not task.frame.helper:
                        standing = sketch.doubts + (_VERBLESS,) * (task.verb_fit < UNKNOWN_VERB)
                        is_swapped = len(used) > 1 and (task.filler("theme") or Filler()).thing != min(used, key=_place)
                        score = score + self._weights["role.swapped"] * is_swapped
                        is_sent = len(used) == 1 and task.frame.motion == "carry" and task.filler("goal") is not None
                        score = score + self._weights["verb.sent"] * is_sent
                        only = Sketch((task,), sketch.score + score, standing, rest, left_out=sketch.left_out)
                        yield from self._closed(only)
        yield from self._driven_up(sketch)
        fit = sum(self._naming.best(thing, None) for thing in sketch.mentions if thing.determiner != BACKGROUND)
        yield sketch._replace(score=sketch.score + self._weights["clause.nothing"] + fit)

    def _driven_up(self, sketch: Sketch) -> Iterator[Sketch]:
        """Narration that leads to no step, such as "turn and face the crate", may ask to go to its last landmark."""
        said = [(event, thing) for event in sketch.narrated for thing in things_of(event) if event.verb and thing.words]
        for event, thing in said[-1:]:
            going = Event("go", relations=(Relation("at", (thing,), way="to", said="to"),), span=event.span)
            for _, _, score, _, task in self._moves.uses(going)[:1]:
                if task and task.frame.motion == "go" and not task.frame.helper:
                    standing = (*sketch.doubts, Doubt("skill", event.span))
                    yield Sketch((task,), sketch.score + score + self._weights["clause.driven_up"], standing)

    def _verbless(self, sketch: Sketch) -> Iterator[tuple[Event, tuple[Thing, ...]]]:
        relations = tuple(relation for event in sketch.narrated if not event.verb for relation in event.relations)
        things = [thing for thing in sketch.mentions if thing.determiner != BACKGROUND]
        if self._bare:
            kinds = [thing for thing in sketch.mentions if is_plural(thing) and thing.words]
            alike = tuple(map(like, kinds[-1:]))
            for thing in things or [Thing(pronoun="one")] * bool(relations):
                described = thing._replace(relations=thing.relations + relations + alike * (not thing.words))
                yield Event("", (described,)), (thing,)
        elif things or relations:
            pairs = [tuple(things[:2]), tuple(things[1::-1])] if len(things) > 1 else [tuple(things)]
            yield from ((Event("", pair, relations), pair) for pair in pairs)

    def _closed(self, sketch: Sketch) -> Iterator[Sketch]:
        """A phrase that fills no role costs something."""
        if any(task.frame.helper for task in sketch.tasks):
            return
        done = completed(sketch, self._roles.scene, self._weights)
        weights, score, last = self._weights, done.score, done.tasks[-1]
        stray = [t for t in done.mentions if t.determiner != BACKGROUND and not (self._bare and is_plural(t))]
        for thing in stray:
            score = score + weights["mention.stray"] + weights["mention.misfit"] * self._naming.best(thing, None)
            score = score + weights["mention.pronoun"] * (not thing.words)
            if self._bare:
                last, change = with_stray(last, thing, self._naming, weights)
                score = score + change
        standing = [doubt for doubt in done.doubts if doubt.kind != "statement" or _VERBLESS in done.doubts]
        standing += doubts.in_strays(stray, self._naming)
        yield done._replace(
            tasks=(*done.tasks[:-1], last), score=score, doubts=tuple(standing), left_out=done.left_out + len(stray)
        )


def views_of(utterance: Utterance, frames: Sequence[Frame]) -> Iterator[View]:
    """The viewpoints that each clause's best reading sets up, as a phrase or as an order such as "face the window"."""
    for clause in utterance.clauses:
        for form in clause.readings[0].forms:
            if isinstance(form, View):
                yield form
                inner = (relation for thing in things_in(form) for relation in thing.relations)
                yield from (View("facing", relation.landmarks[0]) for relation in inner if relation.name == "facing")
            elif isinstance(form, Event) and form.verb in _STANCES and things_of(form):
                in_front = any(relation.name == "front" for relation in form.relations)
                if not any(wording.verb == form.verb for frame in frames for wording in frame.wordings):
                    yield View("facing" if in_front else _STANCES[form.verb], things_of(form)[0])


def _place(thing: Thing) -> int:
    return thing.at


def _scoped(use: Use, sketch: Sketch, clause: Clause) -> Use:
    """ "Don't pick it up and bring it here" forbids both."""
    continues = sketch.refused and not sketch.tasks and clause.joined in (("and",), ("or",), ("and", "then"), (":",))
    return use._replace(how="refused", task=None) if continues and isinstance(use.form, Event) else use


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
