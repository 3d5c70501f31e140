"""Reads an order clause by clause into sketches, keeping those that the world makes likeliest."""

from collections.abc import Iterator, Sequence

from whichone.grounding.actions.addressing import Addressee, addressee, unclear_calls
from whichone.grounding.actions.choosing import UNSKILLED, Choice, choices
from whichone.grounding.actions.defaults import completed
from whichone.grounding.actions.filling import Draft, Filling, caveat_of
from whichone.grounding.actions.frames import ACTOR, ENTITY_KINDS, Frame, Repertoire
from whichone.grounding.actions.joining import Joiner
from whichone.grounding.actions.leftovers import Leftovers
from whichone.grounding.actions.roles import Roles
from whichone.grounding.actions.tasks import Filler, Sketch, Task
from whichone.grounding.inference.scores import best_first, plain
from whichone.grounding.reference.mentions import is_view
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.quantities import ways_in
from whichone.meaning.forms import Relation, Thing
from whichone.meaning.interpretation import Caveat, Clause, Interpretation, Use

_BEST_FIT = -0.6
"""About the most that grounding can add for an argument."""
_GOALS = frozenset({"ensure", "clear", "swap"})


class Discourse:
    """`margin` is how far below the best a sketch may score and be kept."""

    def __init__(self, roles: Roles, repertoire: Repertoire, margin: float, orders: Sequence[Interpretation]) -> None:
        self._roles, self._repertoire, self._margin, self._width = roles, repertoire, margin, round(margin)
        self._weights, self._naming = roles.referents.weights, roles.referents.naming
        uses = [clause.uses[0] for order in orders[:1] for clause in order.clauses]
        self._filling, self._joiner = (
            Filling(roles, Leftovers.beside(uses, repertoire, roles.referents)),
            Joiner(roles.referents),
        )
        self._drafts: dict[object, list[Draft]] = {}

    def sketches(self, order: Interpretation, start: Sketch) -> list[Sketch]:
        """The likeliest ways to go on from `start`, best first. There is always one, though it may have no task."""
        beam = [(0.0, start._replace(score=start.score + self._weights["reader.cuts"] * order.score))]
        calls = [(phrase, addressee(phrase, self._roles.referents)) for phrase in order.marked("who")]
        for last, clause in zip((None, *order.clauses), order.clauses, strict=False):
            if last and self._is_said_again(last.uses[0], clause.uses[0]):
                continue
            called = [who for phrase, who in calls if phrase.span[0] < clause.phrase.span[1] and who.thing]
            actor = called[-1] if called else next((who for _, who in calls if who.thing), None)
            later = order.clauses[order.clauses.index(clause) + 1 :]
            earlier = (each for each in later if each.phrase.span < clause.phrase.span)
            self._joiner.said_earlier = [thing for each in earlier for thing in self._things(each.uses[0], each)]
            beam = self._after_clause(beam, clause, actor, order)
        doubts = list(unclear_calls(calls, order))
        done = [each.doubting(*doubts) for _, sketch in beam for each in self._finished(sketch, order)]
        done.sort(key=lambda sketch: -self._promise(sketch, more=False) if len(done) > 1 else 0.0)
        sketches = done or [Sketch(score=start.score + order.score - self._margin)]
        return [*sketches, *self._partial(sketches[0], order)] if self._roles.wide else sketches

    def _is_said_again(self, one: Use, other: Use) -> bool:
        """To go to a place twice running, or to take a thing there, is to do it once."""
        ours, theirs = ((use.skill, [each.phrase.words for each in use.arguments], use.remarks) for use in (one, other))
        is_counted = any(is_a(words[0], "indefinite") or words[0].isdigit() for words in ours[1])
        return ours == theirs and bool(one.skill and self._repertoire.by_name[one.skill].motion) and not is_counted

    def _partial(self, sketch: Sketch, order: Interpretation) -> Iterator[Sketch]:
        """People say more than they want done: just the drive with what is held, or just the picking up."""
        last = sketch.tasks[-1] if sketch.tasks else None
        if not last or last.frame.motion != "carry" or not (theme := last.filler("theme")) or theme.same_as:
            return
        is_held = self._roles.scene.held is not None
        motion, function, filler = ("go", "goal", last.filler("goal")) if is_held else ("take", "theme", theme)
        frame = next((frame for frame in self._repertoire.by_name.values() if frame.motion == motion), None)
        is_compound = is_held or " and " in order.text or len(order.clauses) > 1
        if frame and filler and function in frame.by_function and is_compound:
            task = last._replace(frame=frame, fillers=((frame.by_function[function].name, filler),))
            score = sketch.score + self._weights[f"partial.{motion}"]
            yield sketch._replace(tasks=(*sketch.tasks[:-1], task), score=score)

    def _after_clause(
        self, beam: list[tuple[float, Sketch]], clause: Clause, actor: Addressee | None, order: Interpretation
    ) -> list[tuple[float, Sketch]]:
        """Best first: a use is filled, and its sketches are grounded, only while it can still come near the best."""
        first, is_alone = clause.uses[0], len(order.clauses) == 1
        if first.remarks and not (first.arguments or first.verb or is_alone):
            return [(promise, self._only_remarks(sketch, first)) for promise, sketch in beam]
        if not (is_alone or first.skill) and is_view(clause.phrase):
            return beam
        found: list[tuple[float, Sketch]] = []
        least, more = -1e9, clause is not order.clauses[-1]
        for choice in choices(clause, self._repertoire, self._roles.referents):
            score, use = plain(choice.score), choice.use
            for promise, sketch in beam:
                at_best = promise + score + _BEST_FIT * len(use.arguments) * bool(use.skill)
                if at_best < least or len(found) > 4 * self._width:
                    break
                for hope, longer in self._after_use(sketch, clause, choice, actor, order):
                    if promise + score + hope > least:
                        found.append((own := self._promise(longer, more), longer))
                        least = max(least, own - self._margin) if use.skill else least
        found = [found[index] for index in best_first([promise for promise, _ in found])]
        kept = [each for each in found if each[0] > least][: self._width]
        return kept if any(sketch.tasks for _, sketch in kept) else kept + [e for e in found if e[1].tasks][:3]

    def _promise(self, sketch: Sketch, more: bool) -> float:
        """The sketch's score with each role grounded on its own. With `more` to come, a goal may yet be said."""
        total = float(plain(sketch.score))
        for task in sketch.tasks:
            fillers, mover = dict(task.fillers), None
            if more and task.frame.motion == "carry" and not task.filler("goal"):
                total -= plain(self._weights["lacks.goal"]) + 1.0
            for role in task.frame.in_order:
                filler = fillers.get(role.name)
                if filler and (filler.relations or filler.text) and not filler.implied:
                    options = self._roles.options(task.frame, role, filler, mover if role.function == "goal" else None)
                    total += options.mass
                    mover = self._roles.likeliest(options) if role.function == "theme" else mover
        return total

    def _only_remarks(self, sketch: Sketch, use: Use) -> Sketch:
        """A clause such as "and keep it level" is about the task before it."""
        last = sketch.tasks[-1] if sketch.tasks else Task(self._repertoire.helpers["go"], ())
        draft = self._filling.remarked(Draft(last, 0.0), use.remarks)
        return sketch._replace(tasks=(*sketch.tasks[:-1], draft.task)[: len(sketch.tasks)]).doubting(*draft.caveats)

    def _after_use(
        self, sketch: Sketch, clause: Clause, choice: Choice, actor: Addressee | None, order: Interpretation
    ) -> Iterator[tuple[float, Sketch]]:
        """Each longer sketch, with a guess at what grounding will add."""
        sketch, (_, use, doubt) = sketch._replace(score=sketch.score + choice.score), choice
        if "not" in clause.flags:
            yield 0.0, self._forbidding(sketch, clause, use)
            return
        if not use.skill:
            yield from self._without_skill(sketch, clause, use, order)
            return
        frame = self._repertoire.by_name[use.skill]
        if (drafts := self._drafts.get(key := (clause.phrase.span, use))) is None:
            drafts = self._drafts[key] = self._filling.drafts(frame, use, clause)
        is_quoted = any("text" in frame.by_name[each.role].kinds for each in use.arguments)
        is_bare = is_quoted and not sketch.tasks and not any(w.isalpha() for each in use.rest for w in each.words)
        caveats = [Caveat("skill", use.verb or clause.phrase.text, clause.phrase.span)] * (doubt > UNSKILLED or is_bare)
        caveats += [caveat_of("goal", clause.phrase)] * bool(clause.flags & _GOALS)
        caveats += [caveat_of("condition", clause.phrase)._replace(detail="else")] * ("else" in clause.flags)
        lacks = plain(self._weights["lacks.theme"] + self._weights["lacks.goal"])
        refund = -lacks * bool(sketch.tasks or clause is not order.clauses[-1])
        for task, score, own, left_out, hope in drafts:
            task = (_cleared(task) if "clear" in clause.flags else task)._replace(doubt=doubt)
            if actor and actor.thing and ACTOR in frame.roles:
                task = task.filled(ACTOR.name, Filler.of(actor.thing))
            longer = sketch._replace(score=sketch.score + score, left_out=sketch.left_out + left_out)
            for each in self._joiner.with_task(longer.doubting(*own, *caveats), task):
                yield plain(score) + hope + refund, each

    def _things(self, use: Use, clause: Clause) -> list[Thing]:
        """The noun phrases of a clause that is no task, as the likeliest skill would have them."""
        skill = use.skill or next((each.skill for each in clause.uses if each.skill), "")
        frame = self._repertoire.by_name[skill]
        said = [(frame.by_name[each.role], each) for each in use.arguments if each.role in frame.by_name]
        ways = (self._filling.ways(frame, role, [each])[0] for role, each in said if role.kinds & ENTITY_KINDS)
        return [thing for way in ways if (thing := way.filler.thing)]

    def _forbidding(self, sketch: Sketch, clause: Clause, use: Use) -> Sketch:
        """A place that is forbidden is avoided, by a task that can be told to."""
        things, last = self._things(use, clause), sketch.tasks[-1] if sketch.tasks else None
        is_going = use.skill and self._repertoire.by_name[use.skill].motion == "go"
        if last and is_going and len(things) == 1 and not use.remarks and (role := last.frame.by_function.get("avoid")):
            return sketch._replace(tasks=(*sketch.tasks[:-1], self._filling.avoiding(last, role, Filler.of(things[0]))))
        return sketch._replace(mentions=(*sketch.mentions, *things)).doubting(caveat_of("forbidden", clause.phrase))

    def _without_skill(
        self, sketch: Sketch, clause: Clause, use: Use, order: Interpretation
    ) -> Iterator[tuple[float, Sketch]]:
        """It narrates the way, or prepares a later task, or else is something that the robot cannot do."""
        weights, things, is_alone = self._weights, self._things(use, clause), len(order.clauses) == 1
        sketch = self._only_remarks(sketch, use)
        fit = sum(self._naming.best(thing, None) for thing in things if thing.words)
        if "drive" in clause.flags and not is_alone:
            is_exact = any(word[-1].isdigit() for word in clause.phrase.words)
            leads_nowhere = all(map(_only_drives, order.clauses[order.clauses.index(clause) + 1 :]))
            likeliest = self._repertoire.by_name.get(clause.uses[0].skill)
            is_work = likeliest is not None and likeliest.motion != "go"
            hints = (*sketch.hints, *ways_in(clause.phrase.words))
            score = sketch.score + weights["clause.narrated"] + weights["clause.trailing"] * leads_nowhere + 0.3 * fit
            narrated = sketch._replace(score=score, hints=hints)
            narrated = narrated._replace(mentions=(*sketch.mentions, *things), left_out=sketch.left_out + 0.3)
            yield 0.0, narrated.doubting(*[caveat_of("unused", clause.phrase)] * (is_exact or leads_nowhere or is_work))
            return
        if things and (helper := self._helper(use.verb)) and clause is not order.clauses[-1]:
            fillers = tuple(
                (role.name, Filler.of(thing)) for role, thing in zip(helper.in_order[:-1], things, strict=False)
            )
            prepared = sketch._replace(score=sketch.score + weights["join.prepared"])
            yield from ((0.0, each) for each in self._joiner.with_task(prepared, Task(helper, fillers, use.verb)))
        score, caveat = (
            sketch.score + weights["clause.unskilled"] * (1.7 if len(things) > 1 else 1) + fit,
            caveat_of("skill", clause.phrase),
        )
        yield (
            0.0,
            sketch._replace(score=score, mentions=(*sketch.mentions, *things)).doubting(
                caveat._replace(detail="clause")
            ),
        )

    def _helper(self, verb: str) -> Frame | None:
        is_taking = verb in classes()["taking"] | classes()["searching"]
        return self._repertoire.helpers.get(
            "take" if is_taking else "go" if verb.partition(" ")[0] in classes()["going"] else ""
        )

    def _finished(self, sketch: Sketch, order: Interpretation) -> Iterator[Sketch]:
        """A count is confirmed where it is unclear which tasks it is for, or whether it is part of a reason."""
        if any(task.frame.helper for task in sketch.tasks):
            return
        sketch = _avoiding_throughout(sketch)
        unclear = order.marked("times") if len(sketch.tasks) > 1 or order.marked("why") else []
        yield completed(sketch, self._roles.scene, self._weights).doubting(
            *(caveat_of("repeat", each) for each in unclear)
        )


def _avoiding_throughout(sketch: Sketch) -> Sketch:
    """What the last task is told to keep away from, the others keep away from too."""
    if not sketch.tasks or not (avoid := sketch.tasks[-1].filler("avoid")):
        return sketch
    roles = (None if task.filler("avoid") else task.frame.by_function.get("avoid") for task in sketch.tasks)
    tasks = (task.filled(role.name, avoid) if role else task for task, role in zip(sketch.tasks, roles, strict=True))
    return sketch._replace(tasks=tuple(tasks))


def _only_drives(clause: Clause) -> bool:
    return "drive" in clause.flags and not clause.uses[0].skill


def _cleared(task: Task) -> Task:
    """To clear a place is to move all that is in it."""
    source, role = task.filler("source"), task.frame.by_function.get("theme")
    if not (source and source.thing and role) or task.filler("theme"):
        return task
    everything = Thing(pronoun="ones", determiner="all", relations=(Relation("at", (source.thing,)),))
    return task.filled(role.name, Filler.of(everything))
