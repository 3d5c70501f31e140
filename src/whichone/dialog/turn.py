"""One turn: what an utterance or a gesture is, given the state of the dialog."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from whichone.dialog import picks
from whichone.dialog.answers import Listener
from whichone.dialog.command import Command, Heard
from whichone.dialog.cues import LONGEST_UTTERANCE, Cue, Speech
from whichone.dialog.facts import question_in
from whichone.dialog.follow_up import FollowUp, has_verb
from whichone.dialog.learner import Learner, Situation, Taught
from whichone.dialog.policy import is_lost
from whichone.dialog.reply import Reply
from whichone.dialog.responses import Responder, State
from whichone.dialog.rewording import verb_task, with_new_theme
from whichone.dialog.settings import Settings
from whichone.dialog.templates import say, sentences
from whichone.grounding.describe import Describer
from whichone.grounding.grounder import Grounder
from whichone.grounding.plans import Spot, Value, entities_of

MOST_CLAUSES = 24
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
            return self._respond.refuse(say("too_long", limit=LONGEST_UTTERANCE))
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

    def _read(self, heard: Heard) -> Command:
        return Command(self._grounder, heard, self._state.context, self._settings)

    def _is_stop(self, speeches: Sequence[Speech], cues: Sequence[Cue]) -> bool:
        """ "Wait" and "no" are stops too, unless they lead into an answer. A no is one just after an act."""
        verbs, names = self._grounder.repertoire.verbs, self._grounder.scene.index.terms
        if any(speech.is_stop(verbs, names) for speech in speeches):
            return True
        has_halt = "halt" in cues[0].kinds and not self._state.is_open
        has_halt = has_halt and not (self._state.last is None and speeches[0].postpones)
        if has_halt or any(speech.halts(cue) for speech, cue in zip(speeches, cues, strict=False)):
            return not (cues[0].rest and speeches[0].text.lower().split()[0] in verbs)
        return self._state.has_just_acted and cues[0].kind in ("no", "cancel") and not cues[0].rest

    def _in_context(self, speech: Speech, cue: Cue) -> Cue:
        """Undoes a cue that is none here: "right" to "which one?", "go" out of the blue, "no" in "no lifting"."""
        command, word = self._state.command, speech.text.strip(" .!").lower()
        question = command.question if command else None
        if cue.rest:
            is_words = cue.kind == "no" and bool(re.match(r"no \w+ing\b" if command else r"no (?!.{0,9},)", word))
            is_words = is_words or speech.postpones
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
            again = command.question_text if command and command.question else ""
            return replace(self._respond.aside(sentences(taught.text, again)), learned=list(taught.learned))
        return replace(reply, text=sentences(taught.text, reply.text), learned=[*taught.learned, *reply.learned])

    def _understand(self, speech: Speech, cue: Cue, texts: Sequence[tuple[str, float]]) -> Reply:
        state, respond = self._state, self._respond
        if "cancel" in cue.kinds:
            cancelled = respond.cancel(say("cancelled"))
            if not cue.rest:
                return cancelled
        heard = [(self._grounder.parse(text), confidence) for text, confidence in texts] if cue.rest else []
        if any(len(utterance.clauses) > MOST_CLAUSES for utterance, _ in heard):
            return respond.refuse(say("too_many", limit=MOST_CLAUSES))
        if state.command and not state.command.catch_up(self._grounder):
            gone = respond.gone()
            if not heard or not has_verb(heard[0][0]):
                return gone
        if not heard and cue.kind in ("help", "options", "repeat", "thanks", ""):
            return respond.assist(cue.kind)
        if state.command and (heard or state.is_open):
            return FollowUp(state.command, speech, cue, state.context, respond).reply(heard)
        return self._fresh(speech, cue, heard) if heard else self._idle(cue.kind)

    def _fresh(self, speech: Speech, cue: Cue, heard: Heard) -> Reply:
        """Words with no command open. Just after an act they may correct it, or ask the same for another thing."""
        new, last = self._read(heard), self._state.last
        if self._state.has_just_acted and last and speech.adds and (again := with_new_theme(last, new)):
            repeated = self._read([(self._grounder.parse(again), 1.0)])
            repeated.first = new.first
            return self._respond.begin(repeated, may_act=False)
        if not (self._state.has_just_acted and speech.corrects and last):
            return self._respond.begin(new)
        if verb_task(new) or new.belief.leading.sketch.refused or question_in(new):
            return self._respond.begin(new)
        if not last.catch_up(self._grounder):
            return self._respond.stop()
        return FollowUp(last, speech, cue, self._state.context, self._respond).correction(new.utterance)

    def _idle(self, kind: str) -> Reply:
        """A cue with nothing to answer. A greeting, or an "OK" to begin with, is met by asking what to do."""
        if kind == "hello" or (kind == "yes" and self._state.last is None and not self._state.notes):
            nothing = self._read([(self._grounder.parse(""), 1.0)])
            return self._respond.begin(nothing, say("hello") if kind == "hello" else "")
        return self._respond.aside(say("idle"))
