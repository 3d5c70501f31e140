"""The replies, and the state that each leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from whichone.dialog.answering.answers import Answered, consented
from whichone.dialog.answering.merging import repeated, settled_tasks
from whichone.dialog.caveats import caveats
from whichone.dialog.explanation import guess_of
from whichone.dialog.learner import Ending, History, Learned, Learner
from whichone.dialog.planning import Orders, Planner
from whichone.dialog.questions import policy
from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.questions.words import QuestionWords
from whichone.dialog.reply import Json, Kind, Reply
from whichone.dialog.settings import Settings
from whichone.dialog.state import Accepted, Asked, Job, Order, State
from whichone.grounding.actions.plans import entities_of
from whichone.grounding.actions.tasks import Sketch, as_steps
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.belief import Hypothesis
from whichone.grounding.inference.outcomes import same_plan
from whichone.grounding.reference.describe import Describer
from whichone.grounding.reference.groups import MOST_MEMBERS
from whichone.grounding.space.scene import SMALL
from whichone.language.wording.templates import listed, say, sentences

_MOST_SKILLS_NAMED = 12

Next = tuple[State, Reply]


class Turn(NamedTuple):
    """A state, and what is needed to go on from it. Each method gives the next state and its reply."""

    state: State
    grounder: Grounder
    settings: Settings
    learner: Learner
    planner: Planner
    learned: tuple[Learned, ...] = ()
    """What the orders that have ended in this turn have taught."""

    def stop(self, robots: Sequence[str] = (), text: str = "") -> Next:
        """Halts, and drops whatever is open."""
        return halted(self.state, self.learner, self.planner.agenda(self.grounder.scene.world.id), robots, text)

    def call_off(self, text: str = "") -> Next:
        """Halts for good: "carry on" does not take the plan up again."""
        job = self.state.job and self.state.job._replace(is_cancelled=True)
        return self._replace(state=self.state._replace(job=job)).stop(text=text)

    def untaught(self) -> "Turn":
        """The turn once what the last act taught has been taken back."""
        return self._replace(state=_untaught(self.state, self.learner))

    def order_for(self, sketch: Sketch) -> Order:
        """An order for tasks that are settled already."""
        return Order.of(self.grounder, self.settings, self.state.context, Heard(start=sketch))

    def repeat(self) -> Order:
        """The latest order that was accepted, over again."""
        assert self.state.accepted is not None
        return self.order_for(repeated(self.state.accepted.sketch)).but(laters=self.state.accepted.laters)

    def cancel(self, text: str) -> Next:
        """Drops whatever is open."""
        return self.ended("cancelled")._reply("decline", text)

    def aside(self, text: str, repeats: bool = False) -> Next:
        """Says something that leaves an open question open, and with `repeats` asks that again."""
        order = self.state.open
        question = order.asked.text if order and order.asked and repeats else ""
        return self._reply("inform", sentences(text, question), order)

    def refuse(self, text: str) -> Next:
        """Turns down speech that it can do nothing with. An open question stays open."""
        return self.aside(text) if self.state.open else self._reply("decline", text)

    def overheard(self, text: str) -> Next:
        """Lets speech pass that is not for the robot. A confirmation lapses, as the talk has moved on."""
        order = self.state.order
        return self.cancel(text) if order and (order.is_declined or order.question.plan) else self.refuse(text)

    def help(self) -> Next:
        """Says what it can do."""
        words, frames = PlanWords(Describer(self.grounder), False), list(self.grounder.repertoire.by_name.values())
        skills = dict.fromkeys(words.use(frame, {}) for frame in frames[:_MOST_SKILLS_NAMED])
        return self.aside(say("help", skills=listed(list(skills))), repeats=True)

    def again(self) -> Next:
        """Says its question again, with all the options; or else its last words."""
        if not (order := self.state.open) or not order.table.subjects:
            return self.aside(self.state.said or say("idle"))
        asked = order.question.about
        subject = max(order.table.subjects.values(), key=lambda s: (s.about == asked, -max(s.believed, default=0.0)))
        return self.aside(QuestionWords(order).choices(subject) * (not order.question.plan), repeats=True)

    def begin(self, order: Order, may_act: bool = True, remark: str = "") -> Next:
        """Takes up a new order, in place of any that is open."""
        return self.ended("replaced").decide(order, may_act, remark)

    def answered(self, answer: Answered) -> Next:
        """Goes on after an answer. One that completes a declined order gives it a fresh allowance of questions."""
        if answer.is_gone:
            return self.cancel(say("gone"))
        order = answer.order
        if order.is_declined:
            order = order.but(is_declined=False, inquiry=order.inquiry._replace(questions=0))
        return self.decide(order, answer.may_act, answer.remark)

    def confirmed(self, order: Order, said: str) -> Next:
        """A yes to the whole plan. It is carried out if it is still the plan in the latest world."""
        guess, asked = order.belief.guess, order.asked
        chance = order.belief.probability(guess) if guess else 0.0
        if guess and asked and same_plan(guess.outcome, asked.question.plan) and chance > asked.proposed_at / 3:
            return self.act(consented(order, said))
        return self.decide(order, may_act=False, remark=say("changed"))

    def decide(self, order: Order, may_act: bool = True, remark: str = "") -> Next:
        """Acts, asks or gives up."""
        if isinstance(shaped := self.planner.shaped(self, order), str):
            return self._holding(order).ended("given_up")._reply("decline", shaped)
        order, guess = shaped, shaped.belief.guess
        may_act = may_act and not (guess and any(same_plan(guess.outcome, plan) for plan in order.inquiry.withheld))
        if guess and may_act and policy.is_sure(order) and not caveats(order, guess):
            return self.act(order)
        if guess and guess.blocked and policy.is_blocked(order) and not (order.settings.is_closed or _may_pass(order)):
            return self._blocked(order, guess)
        if policy.is_too_many(order):
            return self._holding(order).ended("given_up")._reply("decline", say("too_many_things", limit=MOST_MEMBERS))
        order = policy.prepared(order)
        may_ask = order.inquiry.questions < order.settings.max_questions
        question, considered = policy.choose(order) if may_ask else (None, [])
        if question is None:
            return self._give_up(order, remark)
        words, guess = QuestionWords(order), order.belief.guess
        text = words.text(question)
        proposed_at = order.belief.probability(guess) if guess else 0.0
        asked = Asked(question, text, words.offered, proposed_at, considered, words.dimension, words.noun)
        order = order.but(asked=asked, inquiry=order.inquiry._replace(questions=order.inquiry.questions + 1))
        preface = words.preface(question, text)
        turn = self._replace(state=self.state._replace(order=order, doubt=preface or words.doubt(question)))
        return turn._reply("ask", sentences(remark, preface, text), order, question=words.to_dict(question))

    def act(self, order: Order) -> Next:
        """Carries out the guess, and keeps those of its tasks that are for later."""
        guess = order.belief.guess
        assert guess is not None
        if guess.blocked and not _may_pass(order):
            return self._blocked(order, guess)
        if not all(holds(order.grounder) for holds in order.premises):
            return self._holding(order).cancel(sentences(say("changed"), say("nothing_done")))
        if isinstance(kept := self.planner.keep(self, order) if order.laters else (), str):
            return self._holding(order).ended("given_up")._reply("decline", kept)
        is_exact = bool(order.inquiry.exchanges) or order.grounder.scene.count <= SMALL
        words = PlanWords(order.describer, is_exact).plan(guess, order.laters)
        latest = sorted(guess.choices.items(), key=lambda item: item[0].before)
        themes = [each for slot, option in latest if slot == ("theme", 0) for each in entities_of(option.value)]
        others = [each for slot, option in latest if slot.function != "actor" for each in entities_of(option.value)]
        steps, sketch = [step.to_dict() for step in guess.steps], settled_tasks(order)
        turn = self._holding(order).ended("act", guess, steps)
        state = turn.state._replace(
            context=turn.state.context.mentioning(themes, others), accepted=Accepted(sketch, order.laters, kept)
        )
        count = sum(task < order.laters[0].task for task in guess.tasks) if order.laters else len(steps)
        if not count:
            return turn._replace(state=state)._reply("inform", say("act", plan=words))
        world, receipt = order.grounder.scene.world, turn.learned[-1].receipt if turn.learned else None
        before = tuple(world.entities[world.row[each]] for each in dict.fromkeys(others))
        tasks = as_steps(sketch, guess.steps[:count], guess.tasks[:count])
        state = state._replace(is_moving=True, job=Job(tasks, words, before, self.planner.now(), taught=receipt))
        return turn._replace(state=state)._reply("act", say("act", plan=words), order, steps[:count])

    def _blocked(self, order: Order, row: Hypothesis) -> Next:
        text = PlanWords(order.describer, exactly=True).obstacle(row)
        return self._holding(order).ended("given_up")._reply("decline", text, order)

    def _give_up(self, order: Order, remark: str) -> Next:
        """Declines. The next words or gesture can still complete the order."""
        preface = QuestionWords(order).preface(None)
        ending = say("given_up") if order.inquiry.exchanges else say("nothing_done" if preface else "not_sure")
        turn = self._holding(order).ended("given_up")._holding(order.but(asked=None, is_declined=True))
        return turn._reply("decline", sentences(remark * (remark != say("unclear")), preface, ending), order)

    def dropped(self, order: Order) -> Next:
        """A no to a plan that was plainly asked for. The next words can still correct it."""
        turn = self._holding(order).ended("cancelled")._holding(order.but(asked=None, is_declined=True))
        return turn._reply("decline", say("refused"))

    def _holding(self, order: Order | None) -> "Turn":
        return self._replace(state=self.state._replace(order=order))

    def ended(self, ending: Ending, settled: Hypothesis | None = None, steps: Sequence[Json] = ()) -> "Turn":
        """The turn with no open order, once the learner has been told how that went."""
        order = self.state.order
        if order is None or order.is_declined:
            return self._holding(None)
        unheeded = settled.sketch.caveats if settled else ()
        called = next((each.words for each in unheeded if each.cause == "addressee" and each.detail == "unknown"), "")
        start = order.grounder.scene.world, order.grounder, order.context, *order.first
        learned = self.learner.finish(History(*start, order.inquiry.exchanges, ending, settled, steps, called))
        state = self.state._replace(order=None, last=order.but(asked=None), accepted=None)
        return self._replace(state=state, learned=(*self.learned, learned))

    def _reply(
        self,
        kind: Kind,
        text: str,
        order: Order | None = None,
        steps: Sequence[Json] = (),
        question: Json | None = None,
    ) -> Next:
        guess = guess_of(order.belief, with_phrases=not order.is_reworded) if order else None
        text = sentences(text, *(each.note for each in self.learned))
        learned = [entry for each in self.learned for entry in each.entries]
        return self.state._replace(said=text, lesson=None), Reply(kind, text, list(steps), guess, question, learned)


def halted(state: State, learner: Learner, agenda: Orders, robots: Sequence[str] = (), text: str = "") -> Next:
    """A stop. It needs no world, and waits for nothing."""
    text = sentences(text or say("stop"), say("agenda.held") * agenda.hold(robots))
    state = _untaught(state, learner) if state.is_moving else state
    last = state.open.but(asked=None) if state.open else state.last
    state = state._replace(order=None, last=last, is_moving=bool(robots) and state.is_moving, said=text, lesson=None)
    return state, Reply("stop", text, robots=list(robots))


def _untaught(state: State, learner: Learner) -> State:
    if not (state.job and state.job.taught):
        return state
    learner.take_back(state.job.taught)
    return state._replace(job=state.job._replace(taught=None))


def _may_pass(order: Order) -> bool:
    """Whether what blocks the guess is a state, which may have changed by the time that the order is due."""
    blocked = order.belief.guess.blocked if order.belief.guess else None
    return bool(order.laters and not order.laters[0].task and blocked and (blocked.key or blocked.load))
