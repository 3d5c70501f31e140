"""One turn: what an utterance or a gesture is, given the state of the dialog."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from whichone.dialog import facts, picks, rewording
from whichone.dialog.answers import Listener
from whichone.dialog.command import Command, Heard
from whichone.dialog.cues import LONGEST_UTTERANCE, Cue, Speech
from whichone.dialog.learner import Learner, Situation, Taught
from whichone.dialog.policy import is_lost
from whichone.dialog.reply import Reply
from whichone.dialog.responses import Responder, State
from whichone.dialog.settings import Settings
from whichone.dialog.templates import say, sentences
from whichone.grounding.describe import Describer
from whichone.grounding.evidence import is_elliptical
from whichone.grounding.grounder import Grounder
from whichone.grounding.outcomes import same_plan
from whichone.grounding.plans import Spot, Value, entities_of
from whichone.grounding.pronouns import Context
from whichone.language.forms import Event
from whichone.language.parser import Utterance

_CONTINUES = re.compile(r"^\W*\w+\W+(and|then)\b", re.IGNORECASE)
"""A yes that adds a step: "yes, and then go home"."""
_CREDIBLE = 0.25
"""A recogniser's alternative counts against a yes if it has this share of the best one's confidence."""


class Turn:
    """Takes one utterance or gesture."""

    def __init__(self, state: State, grounder: Callable[[], Grounder], settings: Settings, learner: Learner) -> None:
        self._state, self._new_grounder, self._settings, self._learner = state, grounder, settings, learner
        self._grounder = grounder()
        self._respond = Responder(state, self._grounder, learner)

    def hear(self, alternatives: Sequence[tuple[str, float]], most: int) -> Reply:
        """Replies to speech. All of a recogniser's alternatives can stop the robot, and the `most` best are parsed."""
        speeches = [Speech(text) for text, _ in alternatives]
        cues = [speech.cue() for speech in speeches[:most]]
        if self._is_stop(speeches, cues):
            return self._respond.stop()
        speech, cue = speeches[0], cues[0]
        if speech.is_too_long:
            return self._respond.aside(say("too_long", limit=LONGEST_UTTERANCE))
        if taught := self._learner.hear(speech.text, self._situation()):
            return self._after_teaching(taught)
        least = alternatives[0][1] * _CREDIBLE
        rivals = [other for other, (_, confidence) in zip(cues, alternatives, strict=False) if confidence >= least]
        if cue.kind == "yes" and any(other.kind in ("no", "cancel") for other in rivals):
            return self._respond.assist("")
        cues = [self._in_context(*pair) for pair in zip(speeches, cues, strict=False)]
        texts = [
            (each.rest, p)
            for each, (text, p) in zip(cues, alternatives, strict=False)
            if len(text) <= LONGEST_UTTERANCE
        ]
        return self._understand(speech, cues[0], [pair for pair in texts if pair[0]])

    def see(self, target: Value) -> Reply:
        """Replies to a gesture."""
        scene = self._grounder.scene
        command = self._state.command
        if command and not command.catch_up(self._grounder):
            return self._respond.gone()
        marks = target.landmarks if isinstance(target, Spot) else ()
        if any(entity not in scene.world.row for entity in (*entities_of(target), *marks)):
            return self._respond.aside(say("not_there"))
        if command and (aim := picks.aimed(command, target)):
            may_act = not picks.is_surprise(command, *aim)
            return self._respond.answered(Listener(command).choice(*aim, "pointing")._replace(may_act=may_act))
        if command and not command.is_declined and not is_lost(command):
            return self._respond.answered(Listener(command).unclear(say("unfit.pointed")))
        if isinstance(target, Spot):
            target = picks.entity_at(scene, target, frozenset({"object", "place", "person"}))
        if not (entities := entities_of(target)):
            return self._respond.aside(say("noted_spot"))
        self._state.mention(entities)
        return self._respond.aside(say("noted", thing=Describer(self._grounder).best(scene.world.row[entities[0]])))

    def _read(self, heard: Heard, context: Context | None = None) -> Command:
        return Command(self._grounder, heard, context or self._state.context, self._settings)

    def _is_stop(self, speeches: Sequence[Speech], cues: Sequence[Cue]) -> bool:
        """ "Wait" and "no" are stops too, unless they lead into an answer. A no is one just after an act."""
        verbs, names = self._grounder.repertoire.verbs, self._grounder.scene.index.terms
        if any(speech.is_stop(verbs, names) for speech in speeches):
            return True
        has_halt = "halt" in cues[0].kinds and not self._state.is_open
        if has_halt or any(speech.halts(cue) for speech, cue in zip(speeches, cues, strict=False)):
            return not (cues[0].rest and speeches[0].text.lower().split()[0] in verbs)
        return self._state.has_just_acted and cues[0].kind in ("no", "cancel") and not cues[0].rest

    def _in_context(self, speech: Speech, cue: Cue) -> Cue:
        """Undoes a cue that is none here: "right" to "which one?", "go" out of the blue, "no" in "no lifting"."""
        command, word = self._state.command, speech.text.strip(" .!").lower()
        question = command.question if command else None
        if cue.rest:
            is_words = command is None and cue.kind == "no" and word.startswith("no ") and "," not in word[:12]
        elif question is None:
            is_words = word in self._grounder.repertoire.verbs
        else:
            is_own = word == "right" or word in self._grounder.scene.index.terms
            is_words = is_own and cue.kind != "no" and question.type not in ("confirm", "yes_no")
        return Cue(frozenset(), speech.text) if is_words else cue

    def _situation(self) -> Situation:
        command, state = self._state.command, self._state
        subject = command.question.subject if command and command.question else None
        phrase = command.words(subject.span) if command and subject and subject.span else ""
        pending = command.first if command else None
        return Situation(self._grounder.scene.world, self._grounder, state.context, pending, phrase, state.notes)

    def _after_teaching(self, taught: Taught) -> Reply:
        """The lesson may complete the open command, by its own words or by the sense that it has added."""
        command, self._grounder = self._state.command, self._new_grounder()
        self._respond = Responder(self._state, self._grounder, self._learner)
        if taught.answer:
            speech = Speech(taught.answer)
            reply = self._understand(speech, speech.cue(), [(taught.answer, 1.0)])
        elif command and any(entry["phrase"] in command.utterance.text.lower() for entry in taught.learned):
            reply = self._respond.decide() if command.catch_up(self._grounder) else self._respond.gone()
        else:
            return replace(self._respond.aside(taught.text), learned=list(taught.learned))
        return replace(reply, text=sentences(taught.text, reply.text), learned=[*taught.learned, *reply.learned])

    def _understand(self, speech: Speech, cue: Cue, texts: Sequence[tuple[str, float]]) -> Reply:
        if "cancel" in cue.kinds:
            cancelled = self._respond.cancel(say("cancelled"))
            if not cue.rest:
                return cancelled
        command = self._state.command
        if command and not (command.catch_up(self._grounder) and self._has_options(command, speech, cue)):
            gone, command = self._respond.gone(), None
            if not cue.rest or not _has_verb(self._grounder.parse(cue.rest)):
                return gone
        if command and (answer := Listener(command, speech.text).by_option(speech, cue)):
            return self._respond.answered(answer)
        if not cue.rest:
            return self._bare(cue.kind, speech.text)
        heard = [(self._grounder.parse(text), confidence) for text, confidence in texts]
        if command is None and self._state.has_just_acted and speech.corrects:
            new = self._read(heard)
            is_whole = rewording.verb_task(new) or new.belief.leading.sketch.refused or facts.question_in(new)
            return self._respond.begin(new) if is_whole else self._correct_last(heard[0][0], speech.text)
        if command is None:
            return self._respond.begin(self._read(heard))
        return self._answer(command, Listener(command, speech.text), cue, heard)

    def _correct_last(self, utterance: Utterance, said: str) -> Reply:
        """ "No, dock 4", just after an act. If it cannot be understood, the robot is at least stopped."""
        command = self._state.last
        if command is None or not command.catch_up(self._grounder):
            return self._respond.stop()
        command.exchanges, command.questions_asked, command.worn = [], 0, {}
        answer = Listener(command, said).fragments(utterance, Cue(frozenset({"no"}), utterance.text))
        guess = command.belief.guess
        if answer.kind != "description" or guess is None or command.belief.probability(guess) < 0.6:
            return self._respond.stop()
        self._state.command = command
        return self._respond.answered(answer)

    def _has_options(self, command: Command, speech: Speech, cue: Cue) -> bool:
        """False if the answer picks an option that has left the world since the question was asked."""
        question, rows = command.question, self._grounder.scene.world.row
        if not question or not question.subject or (not question.subject.role and not question.subject.span):
            return True
        if all(entity in rows for option in question.options for entity in entities_of(option)):
            return True
        picked = Listener(command).option_named(speech, cue)
        picked = question.options[0] if cue.kind in ("yes", "any") else picked
        return all(entity in rows for entity in entities_of(picked))

    def _bare(self, kind: str, said: str) -> Reply:
        """An utterance that is all cue."""
        command = self._state.command
        if kind in ("help", "options", "repeat", "thanks", ""):
            return self._respond.assist(kind)
        if command is None or command.question is None:
            if kind == "hello" or (kind == "yes" and self._state.last is None and not self._state.notes):
                return self._respond.begin(
                    self._read([(self._grounder.parse(""), 1.0)], Context()), say("hello") if kind == "hello" else ""
                )
            return self._respond.aside(say("idle"))
        if kind == "yes" and command.question.type == "confirm":
            return self._respond.confirmed(said)
        return self._respond.answered(Listener(command, said).cue(kind))

    def _answer(self, command: Command, listener: Listener, cue: Cue, heard: Heard) -> Reply:
        """Words while a command is open: a fragment, a rewording, a question, or another command."""
        utterance, proposed = heard[0][0], command.question.plan if command.question else ()
        lost = is_lost(command)
        new = self._read(heard, Context()) if lost or _has_verb(utterance) else None
        if new and facts.question_in(new):
            return self._respond.inform(self._read(heard))
        sketch = new.belief.leading.sketch if new else None
        is_negated = bool(sketch and sketch.refused and not sketch.tasks)
        if sketch and is_negated:
            if not any(is_elliptical(thing) for event in sketch.refused for thing in event.objects) or proposed:
                return self._respond.cancel(say("refused"))
        elif new and (lost or (rewording.verb_task(new) and not rewording.only_names_a_thing(command, new))):
            return self._whole(command, listener, cue, new)
        answer = listener.fragments(utterance, cue)
        if "halt" in cue.kinds and answer.kind == "unclear":
            return self._respond.stop()
        if command.is_declined and answer.kind == "unclear":
            return self._respond.begin(self._read(heard))
        guess = command.belief.guess
        if cue.kind == "yes" and answer.may_act and guess and same_plan(guess.outcome, proposed):
            return self._respond.act()
        task = rewording.verb_task(new) if new else None
        is_other_skill = task is not None and guess is not None and task.frame is not guess.sketch.tasks[-1].frame
        is_doubtful = is_other_skill and task is not None and not all(map(is_elliptical, task.event.objects[-1:]))
        return self._respond.answered(answer._replace(may_act=False) if is_doubtful or is_negated else answer)

    def _whole(self, command: Command, listener: Listener, cue: Cue, new: Command) -> Reply:
        question, guess = command.question, new.belief.guess
        if question and question.type == "confirm" and cue.kind == "yes" and not new.caveats(new.table.focus):
            is_same = guess is not None and same_plan(guess.outcome, question.plan)
            if is_same or rewording.only_repeats_verb(command, new):
                return self._respond.confirmed(new.utterance.text.strip())
        if cue.kind == "yes" and question and question.plan and _CONTINUES.search(listener.said):
            both = self._grounder.parse(f"{command.utterance.text.strip()}, {new.utterance.text.strip()}")
            return self._respond.begin(self._read([(both, 1.0)]), may_act=False)
        if question and question.subject and (skill := rewording.skill_named(command, new)):
            return self._respond.answered(listener.choice(question.subject, skill, "choice"))
        if rewording.may_give_goal(command, new) and listener.names_recipient(new.utterance):
            return self._respond.answered(listener.fragments(new.utterance, cue)._replace(may_act=False))
        conflicts = rewording.differs(command, new)
        is_same_command = cue.means_again or rewording.refers_back(new) or (question and question.type == "reset")
        is_stale = command.is_declined and not (command.table.focus.unknown or command.table.focus.sketch.doubts)
        is_empty = is_lost(command) and (command.is_declined or not command.first.tokens)
        if is_stale or is_empty or (conflicts and not is_same_command):
            return self._respond.begin(self._read(new.heard), may_act=not rewording.may_give_goal(command, new))
        return self._respond.answered(listener.reworded(new, conflicts))


def _has_verb(utterance: Utterance) -> bool:
    readings = (reading for clause in utterance.clauses for reading in clause.readings[:2])
    return any(isinstance(form, Event) for reading in readings for form in reading.forms)
