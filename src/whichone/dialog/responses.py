"""The replies, and what each does to the state of the dialog."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from whichone.dialog import facts, policy
from whichone.dialog.answers import Answer, Listener
from whichone.dialog.command import Command
from whichone.dialog.explanation import guess_of
from whichone.dialog.learner import Ending, Learned, Learner, Record
from whichone.dialog.plan_words import PlanWords
from whichone.dialog.question_words import QuestionWords
from whichone.dialog.questions import Question
from whichone.dialog.reply import Json, Kind, Reply
from whichone.dialog.templates import listed, say, sentences
from whichone.grounding.belief import Hypothesis
from whichone.grounding.describe import Describer
from whichone.grounding.grounder import Grounder
from whichone.grounding.outcomes import same_plan
from whichone.grounding.plans import entities_of
from whichone.grounding.pronouns import Context
from whichone.grounding.scene import SMALL

_MOST_REMEMBERED = 8
_MOST_SKILLS_NAMED = 12


@dataclass
class State:
    """What a dialog carries from turn to turn."""

    command: Command | None = None
    """The open command, or one that was just declined and can still be completed."""
    last: Command | None = None
    context: Context = field(default_factory=Context)
    has_just_acted: bool = False
    notes: dict[str, object] = field(default_factory=dict)
    """The learner's."""

    @property
    def is_open(self) -> bool:
        """Whether a question is waiting for its answer."""
        return self.command is not None and self.command.question is not None

    def mention(self, themes: Sequence[str], others: Sequence[str] = ()) -> None:
        """Makes these what "it" and "there" reach back to."""
        earlier = dict.fromkeys((*others, *self.context.themes, *self.context.others))
        self.context = Context(tuple(themes), tuple(e for e in earlier if e not in themes)[:_MOST_REMEMBERED])


class Responder:
    """Makes one turn's reply."""

    def __init__(self, state: State, grounder: Grounder, learner: Learner) -> None:
        self._state, self._grounder, self._learner = state, grounder, learner
        self._learned: list[Learned] = []

    @property
    def _command(self) -> Command:
        assert self._state.command is not None
        return self._state.command

    def stop(self) -> Reply:
        """Halts, and drops whatever is open."""
        self._end("cancelled")
        return self._reply("stop", say("stop"))

    def cancel(self, text: str) -> Reply:
        """Drops whatever is open."""
        self._end("cancelled")
        return self._reply("decline", text)

    def gone(self) -> Reply:
        """Drops a command whose chosen thing has left the world."""
        return self.cancel(say("gone"))

    def aside(self, text: str) -> Reply:
        """Says something that leaves an open question open."""
        command = self._state.command if self._state.is_open else None
        if command and not command.catch_up(self._grounder):
            return self.gone()
        return self._reply("inform", text, command)

    def refuse(self, text: str) -> Reply:
        """Turns down speech that is past a limit. An open question stays open."""
        return self.aside(text) if self._state.is_open else self._reply("decline", text)

    def assist(self, kind: str) -> Reply:
        """Answers "help", "what are my options?", "pardon?", thanks or silence."""
        command = self._state.command if self._state.is_open else None
        again = command.question_text if command else ""
        if kind == "options" and command and command.table.subjects:
            asked = command.question.subject.about if command.question and command.question.subject else None
            subjects = command.table.subjects.values()
            subject = max(subjects, key=lambda s: (s.about == asked, -max(s.believed, default=0.0)))
            return self.aside(sentences(QuestionWords(command).choices(subject), again))
        if kind in ("help", "options"):
            words, frames = (
                PlanWords(Describer(self._grounder), False),
                list(self._grounder.repertoire.by_name.values()),
            )
            skills = dict.fromkeys(words.use(frame, {}) for frame in frames[:_MOST_SKILLS_NAMED])
            return self.aside(sentences(say("help", skills=listed(list(skills))), again))
        opening = {"thanks": say("thanks"), "repeat": "" if again else say("idle")}.get(kind, say("silence"))
        return self.aside(sentences(opening, again))

    def inform(self, asking: Command) -> Reply:
        """Answers a question about the world."""
        question = facts.question_in(asking)
        text, rows = facts.answer(asking, question) if question else (say("unclear"), [])
        if len(rows) == 1:
            self._state.mention([str(asking.grounder.scene.id_of(rows[0]))])
        if self._state.is_open:
            return self.aside(sentences(text, self._command.question_text))
        self._state.last = asking
        return self._reply("inform", text, asking)

    def begin(self, command: Command, remark: str = "", may_act: bool = True) -> Reply:
        """Takes up a new command, in place of any that is open."""
        self._end("replaced")
        sketch = command.belief.leading.sketch
        if facts.question_in(command):
            return self.inform(command)
        if sketch.refused and not sketch.tasks:
            self._state.last = command
            return self._reply("stop" if self._state.has_just_acted else "decline", say("refused"), command)
        self._state.command = command
        if not command.belief.leading.steps:
            command.infer(wide=True)
        return self.decide(may_act, remark)

    def answered(self, answer: Answer) -> Reply:
        """Goes on after an answer. One that completes a declined command gives it a fresh allowance of questions."""
        if self._command.is_declined:
            self._command.is_declined, self._command.questions_asked = False, 0
        return self.decide(answer.may_act, answer.remark)

    def reopen(self, command: Command, answer: Answer) -> Reply:
        """Goes back to a command that has been carried out, with a correction of it."""
        self._state.command = command
        return self.answered(answer)

    def confirmed(self, said: str) -> Reply:
        """A yes to the whole plan. It is carried out if it is still the plan in the latest world."""
        command = self._command
        guess, plan = command.belief.guess, command.question.plan if command.question else ()
        if guess and same_plan(guess.outcome, plan) and command.belief.probability(guess) > command.proposed_at / 3:
            Listener(command, said).consent()
            return self.act()
        return self.decide(may_act=False, remark=say("changed"))

    def decide(self, may_act: bool = True, remark: str = "") -> Reply:
        """Acts, asks or gives up."""
        command, guess = self._command, self._command.belief.guess
        may_act = may_act and not (guess and any(same_plan(guess.outcome, plan) for plan in command.refused_plans))
        if guess and may_act and policy.is_sure(command) and not command.caveats(guess):
            return self.act()
        if guess and guess.blocked and policy.is_blocked(command) and not command.settings.is_closed:
            return self._blocked(guess, guess.blocked)
        question = policy.choose(command) if command.questions_asked < command.settings.max_questions else None
        return self._ask(question, remark) if question else self._give_up(remark)

    def act(self) -> Reply:
        """Carries out the guess."""
        command, guess = self._command, self._command.belief.guess
        assert guess is not None
        if guess.blocked:
            return self._blocked(guess, guess.blocked)
        words = PlanWords(command.describer, exactly=bool(command.exchanges) or command.grounder.scene.count <= SMALL)
        steps = [step.to_dict() for step in guess.steps]
        self._remember(guess)
        self._end("act", guess, steps)
        return self._reply("act", say("act", plan=words.plan(guess)), command, steps)

    def _blocked(self, row: Hypothesis, pair: tuple[str, str]) -> Reply:
        command = self._command
        words = PlanWords(command.describer, exactly=True)
        thing, load = map(words.value, pair)
        self._end("given_up")
        return self._reply("decline", say("blocked", plan=words.plan(row), thing=thing, load=load), command)

    def _ask(self, question: Question, remark: str) -> Reply:
        command, words = self._command, QuestionWords(self._command)
        command.ask(question, words.text(question), words.offered)
        text = sentences(remark, words.preface(question), command.question_text)
        return self._reply("ask", text, command, question=words.to_dict(question))

    def _give_up(self, remark: str) -> Reply:
        command = self._command
        ending = say("given_up" if command.exchanges else "not_sure")
        text = sentences(remark * (remark != say("unclear")), QuestionWords(command).preface(None), ending)
        self._end("given_up")
        command.is_declined, self._state.command = True, command
        return self._reply("decline", text, command)

    def _remember(self, row: Hypothesis) -> None:
        latest = sorted(row.choices.items(), key=lambda item: item[0].before)
        themes = [e for slot, option in latest if slot == ("theme", 0) for e in entities_of(option.value)]
        self._state.mention(themes, [entity for _, option in latest for entity in entities_of(option.value)])

    def _end(self, ending: Ending, settled: Hypothesis | None = None, steps: Sequence[Json] = ()) -> None:
        """Closes the open command, and tells the learner how it went."""
        command, self._state.command = self._state.command, None
        if command is None or command.is_declined:
            return
        self._state.last, command.question = command, None
        start = command.grounder.scene.world, command.grounder, command.context, command.first, command.first_belief
        self._learned.append(self._learner.finish(Record(*start, tuple(command.exchanges), ending, settled, steps)))

    def _reply(
        self,
        kind: Kind,
        text: str,
        command: Command | None = None,
        steps: list[Json] | None = None,
        question: Json | None = None,
    ) -> Reply:
        self._state.has_just_acted = kind == "act"
        guess = guess_of(command.belief, with_phrases=not command.is_reworded) if command else None
        text = sentences(text, *(learned.note for learned in self._learned))
        return Reply(kind, text, steps or [], guess, question, [e for each in self._learned for e in each.entries])
