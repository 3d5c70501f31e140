"""Reads an order clause by clause into sketches, keeping those that the world makes likeliest."""

import math
from collections.abc import Iterator
from itertools import repeat

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.grounding.actions.addressing import Addressee, addressee
from whichone.grounding.actions.defaults import completed
from whichone.grounding.actions.filling import Draft, Filling, caveat_of
from whichone.grounding.actions.frames import ACTOR, ENTITY_KINDS, Frame, Repertoire
from whichone.grounding.actions.joining import Joiner
from whichone.grounding.actions.roles import Roles
from whichone.grounding.actions.tasks import Filler, Sketch, Task
from whichone.grounding.inference.scores import Score, best_first, plain
from whichone.grounding.reference.learned import log_odds
from whichone.grounding.reference.mentions import is_view
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.language.text.quantities import ways_in
from whichone.meaning.forms import Relation, Thing
from whichone.meaning.interpretation import Caveat, Clause, Interpretation, Use

_UNSKILLED = 1.0
"""With log odds above this of asking for something that the robot cannot do, a task gets a caveat."""
_OFFSET = 1.5
"""Makes up for what having no skill costs anyway, where a learned verb's belief gives its odds."""
_GOALS = frozenset({"ensure", "clear", "swap"})


class Discourse:
    """`margin` is how far below the best a sketch may score and be kept."""

    def __init__(self, roles: Roles, repertoire: Repertoire, margin: float) -> None:
        self._roles, self._repertoire, self._margin, self._width = roles, repertoire, margin, round(margin)
        self._weights, self._naming = roles.referents.weights, roles.referents.naming
        self._filling, self._joiner = Filling(roles), Joiner(roles.referents)
        self._drafts: dict[int, list[Draft]] = {}

    def sketches(self, order: Interpretation, start: Sketch) -> list[Sketch]:
        """The likeliest ways to go on from `start`, best first. There is always one, though it may have no task."""
        beam = [(0.0, start._replace(score=start.score + self._weights["reader.cuts"] * order.score))]
        arguments = (each for clause in order.clauses for each in clause.uses[0].arguments)
        self._filling.named = self._filling.named or [each.phrase for each in arguments]
        calls = [(phrase, addressee(phrase, self._roles.referents)) for phrase in order.marked("who")]
        for clause in order.clauses:
            called = [who for phrase, who in calls if phrase.span[0] < clause.phrase.span[1] and who.thing]
            actor = called[-1] if called else next((who for _, who in calls if who.thing), None)
            beam = self._after_clause(beam, clause, actor, order)
        inside = [
            [p for p, who in calls if who.thing and c.phrase.span[0] <= p.span[0] < c.phrase.span[1]]
            for c in order.clauses
        ]
        doubled = [caveat_of("unused", each[0]) for each in inside if len({p.text.lower() for p in each}) > 1]
        strangers = doubled + [
            caveat_of("addressee", p)._replace(detail=who.who)
            for p, who in calls
            if who.who in ("other", "unknown") or (who.who == "speaker" and len(calls) == 1)
        ]
        strangers = doubled if any(who.thing for _, who in calls) else strangers
        done = [each.doubting(*strangers) for _, sketch in beam for each in self._finished(sketch, order)]
        done.sort(key=lambda sketch: -self._promise(sketch, more=False) if len(done) > 1 else 0.0)
        sketches = done or [Sketch(score=start.score + order.score - self._margin)]
        return [*sketches, *self._partial(sketches[0], order)] if self._roles.wide else sketches

    def _partial(self, sketch: Sketch, order: Interpretation) -> Iterator[Sketch]:
        """People say more than they want done: just the drive with what is held, or just the picking up."""
        last = sketch.tasks[-1] if sketch.tasks else None
        if not last or last.frame.motion != "carry" or not (theme := last.filler("theme")) or theme.same_as:
            return
        is_held = self._roles.scene.held is not None
        motion, function, filler = ("go", "goal", last.filler("goal")) if is_held else ("take", "theme", theme)
        frame = next((frame for frame in self._repertoire.by_name.values() if frame.motion == motion), None)
        if (
            frame
            and filler
            and function in frame.by_function
            and (is_held or " and " in order.text or len(order.clauses) > 1)
        ):
            task = last._replace(frame=frame, fillers=((frame.by_function[function].name, filler),))
            yield sketch._replace(
                tasks=(*sketch.tasks[:-1], task), score=sketch.score + self._weights[f"partial.{motion}"]
            )

    def _after_clause(
        self, beam: list[tuple[float, Sketch]], clause: Clause, actor: Addressee | None, order: Interpretation
    ) -> list[tuple[float, Sketch]]:
        """Best first: a use is filled, and its sketches are grounded, only while it can still come near the best."""
        if (
            clause.uses[0].remarks
            and not clause.uses[0].arguments
            and not clause.uses[0].verb
            and len(order.clauses) > 1
        ):
            return [(promise, self._only_remarks(sketch, clause.uses[0])) for promise, sketch in beam]
        if len(order.clauses) > 1 and not clause.uses[0].skill and is_view(clause.phrase):
            return beam
        found: list[tuple[float, Sketch]] = []
        least, more = -1e9, clause is not order.clauses[-1]
        for score, use in self._rescored(clause):
            for promise, sketch in beam:
                if promise + plain(score) < least or len(found) > 4 * self._width:
                    break
                for hope, longer in self._after_use(
                    sketch._replace(score=sketch.score + score), clause, use, actor, order
                ):
                    if promise + plain(score) + hope > least:
                        found.append((own := self._promise(longer, more), longer))
                        least = max(least, own - self._margin) if use.skill else least
        found = [found[index] for index in best_first([promise for promise, _ in found])]
        kept = [each for each in found if each[0] > least][: self._width]
        return (
            kept if any(sketch.tasks for _, sketch in kept) else [*kept, *[each for each in found if each[1].tasks][:3]]
        )

    def _rescored(self, clause: Clause) -> list[tuple[Score, Use]]:
        """The reader's scores, with what the site has learned of the verb, and with twins sharing the likelier's."""
        frames, weights = self._repertoire.by_name, self._weights
        fits = {use.skill: use.fit for use in clause.uses if use.skill}
        best = max(fits, key=fits.__getitem__, default="")
        twins = {frame.skill.name: frame for frame in self._repertoire.twins(frames[best])} if best else {}
        pooled, found = math.log(sum(math.exp(fits.get(name, -30.0)) for name in (best, *twins)) + 1e-30), []
        own = [use for use in clause.uses if use.skill == best][:3]
        borrowed = [each for twin in twins.values() for use in own if (each := _as_use_of(twin, use, frames[best]))]
        alike = {(use.skill, tuple(each[:2] for each in use.arguments)) for use in borrowed}
        others = (use for use in clause.uses if (use.skill, tuple(each[:2] for each in use.arguments)) not in alike)
        for use, is_borrowed in (*zip(others, repeat(False)), *zip(borrowed, repeat(True))):
            fit: Score = (
                pooled + plain(weights["reader.twin"]) * is_borrowed if is_borrowed or use.skill == best else use.fit
            )
            if not use.verb and use.arguments:
                fit = fit * plain(weights["reader.verbless"]) + plain(weights["clause.verbless"]) * (not use.skill)
            senses = [sense for sense in self._naming.senses.get(use.verb, ()) if sense.kind == "skill"]
            if senses:
                is_meant = any(sense.value == use.skill for sense in senses)
                fit = (
                    0.0
                    if is_meant
                    else _OFFSET - log_odds(senses)
                    if not use.skill
                    else min(fit, -weights["reader.learned"] * max(log_odds(senses), 0.0))
                )
            lexical = weights.get(f"verb:{use.verb}:{use.skill}", 0.0) if use.skill and use.verb else 0.0
            found.append((weights["reader.use"] * (use.score - use.fit + fit) + lexical, use._replace(fit=plain(fit))))
        return sorted(found, key=lambda each: -plain(each[0]))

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
        self, sketch: Sketch, clause: Clause, use: Use, actor: Addressee | None, order: Interpretation
    ) -> Iterator[tuple[float, Sketch]]:
        """Each longer sketch, with a guess at what grounding will add."""
        if "not" in clause.flags:
            yield 0.0, self._forbidding(sketch, clause, use)
            return
        if not use.skill:
            yield from self._without_skill(sketch, clause, use, order)
            return
        frame = self._repertoire.by_name[use.skill]
        if (drafts := self._drafts.get(key := hash((id(clause), use.skill, use.score)))) is None:
            drafts = self._drafts[key] = self._filling.drafts(frame, use, clause)
        lacking = next((each.fit for each in clause.uses if not each.skill), -30.0)
        is_learned = any(sense.value == use.skill for sense in self._naming.senses.get(use.verb, ()))
        lacking += plain(self._weights["clause.verbless"]) * bool(use.arguments and not use.verb)
        doubt = min(lacking, -log_odds(self._naming.senses[use.verb])) if is_learned else lacking - use.fit
        if use.verb and not is_learned and use.verb not in frame.verbs and self._is_coined(use.verb):
            doubt = max(doubt, 1.5 * _UNSKILLED)
        caveats = [Caveat("skill", use.verb or clause.phrase.text, clause.phrase.span)] * (doubt > _UNSKILLED)
        caveats += [caveat_of("goal", clause.phrase)] * bool(clause.flags & _GOALS)
        caveats += [caveat_of("condition", clause.phrase)] * ("else" in clause.flags)
        for task, score, own, left_out, hope in drafts:
            task = _cleared(task) if "clear" in clause.flags else task
            task = (
                task.filled(ACTOR.name, Filler.of(actor.thing))
                if actor and actor.thing and ACTOR in frame.roles
                else task
            )
            longer = sketch._replace(score=sketch.score + score, left_out=sketch.left_out + left_out).doubting(
                *own, *caveats
            )
            refund = -plain(self._weights["lacks.theme"] + self._weights["lacks.goal"]) * bool(
                sketch.tasks or clause is not order.clauses[-1]
            )
            yield from (
                (plain(score) + hope + refund, each)
                for each in self._joiner.with_task(longer, task._replace(doubt=doubt))
            )

    def _is_coined(self, verb: str) -> bool:
        """Whether it is no word of English or of the site, and no slip for a skill's verb."""
        word = verb.partition(" ")[0]
        is_known = english.is_word(word) or english.singular(word) in self._roles.scene.index.terms or len(word) < 4
        return not is_known and not process.extractOne(
            word, self._repertoire.verbs, scorer=OSA.distance, score_cutoff=1
        )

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
            hints = (*sketch.hints, *ways_in(clause.phrase.words))
            narrated = sketch._replace(score=sketch.score + weights["clause.narrated"] + 0.3 * fit, hints=hints)
            narrated = narrated._replace(mentions=(*sketch.mentions, *things), left_out=sketch.left_out + 0.3)
            yield 0.0, narrated.doubting(*[caveat_of("unused", clause.phrase)] * is_exact)
            return
        if things and (helper := self._helper(use.verb)) and clause is not order.clauses[-1]:
            fillers = tuple(
                (role.name, Filler.of(thing)) for role, thing in zip(helper.in_order[:-1], things, strict=False)
            )
            prepared = sketch._replace(score=sketch.score + weights["join.prepared"])
            yield from ((0.0, each) for each in self._joiner.with_task(prepared, Task(helper, fillers, use.verb)))
        score, caveat = sketch.score + weights["clause.unskilled"] + fit, caveat_of("skill", clause.phrase)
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
        unclear = order.marked("times") if len(sketch.tasks) > 1 or order.marked("why") else []
        yield completed(sketch, self._roles.scene, self._weights).doubting(
            *(caveat_of("repeat", each) for each in unclear)
        )


def _as_use_of(twin: Frame, use: Use, frame: Frame) -> Use | None:
    """The same words for the like roles of a skill that does the same job."""
    roles = [twin.by_function.get(frame.by_name[each.role].function) for each in use.arguments]
    arguments = tuple(each._replace(role=role.name) for each, role in zip(use.arguments, roles, strict=True) if role)
    return use._replace(skill=twin.skill.name, arguments=arguments) if all(roles) else None


def _cleared(task: Task) -> Task:
    """To clear a place is to move all that is in it."""
    source, role = task.filler("source"), task.frame.by_function.get("theme")
    if not (source and source.thing and role) or task.filler("theme"):
        return task
    everything = Thing(pronoun="ones", determiner="all", relations=(Relation("at", (source.thing,)),))
    return task.filled(role.name, Filler.of(everything))
