"""Words while a command is open: a cue, a fragment, a rewording, a question, or another command."""

from whichone.dialog import facts, rewording
from whichone.dialog.answers import Listener
from whichone.dialog.command import Command, Heard
from whichone.dialog.cues import Cue, Speech
from whichone.dialog.policy import is_lost
from whichone.dialog.questions import Question
from whichone.dialog.reply import Reply
from whichone.dialog.responses import Responder
from whichone.dialog.templates import say
from whichone.grounding.evidence import is_elliptical
from whichone.grounding.outcomes import same_plan
from whichone.grounding.plans import entities_of
from whichone.grounding.pronouns import Context
from whichone.language.forms import Event
from whichone.language.parser import Utterance

_CLEAR_CORRECTION = 0.6


class FollowUp:
    """One utterance about a command that has caught up with the latest world. `context` is for a new command."""

    def __init__(self, command: Command, speech: Speech, cue: Cue, context: Context, respond: Responder) -> None:
        self._command, self._speech, self._cue, self._context, self._respond = command, speech, cue, context, respond
        self._question = command.question or Question("")
        self._listener = Listener(command, speech.text)

    def reply(self, heard: Heard) -> Reply:
        """`heard` is the parse of what follows the cue, and is empty if nothing does."""
        if self._picks_what_has_gone():
            return self._respond.gone()
        if answer := self._listener.by_option(self._speech, self._cue):
            return self._respond.answered(answer)
        if heard:
            return self._words(heard)
        if self._cue.kind == "yes" and self._question.plan:
            return self._respond.confirmed(self._speech.text)
        return self._respond.answered(self._listener.cue(self._cue.kind))

    def correction(self, utterance: Utterance) -> Reply:
        """ "No, dock 4", just after the command was carried out. If it is unclear, the robot is stopped."""
        command = self._command
        command.exchanges, command.questions_asked, command.worn = [], 0, {}
        answer = self._listener.fragments(utterance, Cue(frozenset({"no"}), utterance.text))
        guess = command.belief.guess
        if answer.kind != "description" or guess is None or command.belief.probability(guess) < _CLEAR_CORRECTION:
            return self._respond.stop()
        return self._respond.reopen(command, answer)

    def _picks_what_has_gone(self) -> bool:
        question, rows = self._question, self._command.grounder.scene.world.row
        if not question.options or not question.subject or not (question.subject.role or question.subject.span):
            return False
        is_first = self._cue.kind in ("yes", "any") and not self._cue.rest
        picked = question.options[0] if is_first else self._listener.option_named(self._speech, self._cue)
        return any(entity not in rows for entity in entities_of(picked))

    def _read(self, heard: Heard, context: Context | None = None) -> Command:
        return Command(self._command.grounder, heard, context or self._context, self._command.settings)

    def _words(self, heard: Heard) -> Reply:
        command, lost = self._command, is_lost(self._command)
        if not (lost or has_verb(heard[0][0])):
            return self._fragments(heard, may_act=True)
        new = self._read(heard, Context())
        sketch, task = new.belief.leading.sketch, rewording.verb_task(new)
        if facts.question_in(new):
            return self._respond.inform(self._read(heard))
        if sketch.refused and not sketch.tasks:
            rules_out = any(is_elliptical(thing) for event in sketch.refused for thing in event.objects)
            is_answer = rules_out and not self._question.plan
            return self._fragments(heard, may_act=False) if is_answer else self._respond.cancel(say("refused"))
        if lost or (task and not rewording.only_names_a_thing(command, new)):
            return self._whole(new)
        is_own_skill = task is None or task.frame is command.table.focus.sketch.tasks[-1].frame
        return self._fragments(heard, is_own_skill or bool(task and all(map(is_elliptical, task.event.objects[-1:]))))

    def _fragments(self, heard: Heard, may_act: bool) -> Reply:
        command = self._command
        answer = self._listener.fragments(heard[0][0], self._cue)
        if not answer.may_act and "halt" in self._cue.kinds:
            return self._respond.stop()
        if answer.kind == "unclear" and command.is_declined:
            return self._respond.begin(self._read(heard))
        answer, guess = answer._replace(may_act=answer.may_act and may_act), command.belief.guess
        if self._cue.kind == "yes" and answer.may_act and guess and same_plan(guess.outcome, self._question.plan):
            return self._respond.act()
        return self._respond.answered(answer)

    def _whole(self, new: Command) -> Reply:
        command, question, listener = self._command, self._question, self._listener
        if self._cue.kind == "yes" and question.plan and (reply := self._yes_and(new)):
            return reply
        if question.subject and (skill := rewording.skill_named(command, new)):
            return self._respond.answered(listener.choice(question.subject, skill, "choice"))
        may_be_goal = rewording.may_give_goal(command, new)
        if may_be_goal and listener.names_recipient(new.utterance):
            return self._fragments(new.heard, may_act=False)
        conflicts = rewording.differs(command, new)
        is_same_command = self._cue.means_again or rewording.refers_back(new) or question.type == "reset"
        if self._has_nothing_to_keep() or (conflicts and not is_same_command):
            return self._respond.begin(self._read(new.heard), may_act=not may_be_goal)
        return self._respond.answered(listener.reworded(new, conflicts))

    def _yes_and(self, new: Command) -> Reply | None:
        """ "Yes, and then go home" adds a step. "Yes, burn it" is just a yes."""
        command, guess = self._command, new.belief.guess
        if self._speech.continues:
            both = command.grounder.parse(f"{command.utterance.text.strip()}, {new.utterance.text.strip()}")
            return self._respond.begin(self._read([(both, 1.0)]), may_act=False)
        is_same = guess is not None and same_plan(guess.outcome, self._question.plan)
        if (is_same or rewording.only_repeats_verb(command, new)) and not new.caveats(new.table.focus):
            return self._respond.confirmed(self._speech.text)
        return None

    def _has_nothing_to_keep(self) -> bool:
        """A command that was declined is worth rewording only if it had words that were not understood."""
        command, focus = self._command, self._command.table.focus
        if is_lost(command):
            return command.is_declined or not command.first.tokens
        return command.is_declined and not (focus.unknown or focus.sketch.doubts)


def has_verb(utterance: Utterance) -> bool:
    """Whether one of the likelier readings is a clause."""
    readings = (reading for clause in utterance.clauses for reading in clause.readings[:2])
    return any(isinstance(form, Event) for reading in readings for form in reading.forms)
