"""The learner that an agent's dialogs share: it turns lessons and finished commands into writes to the memory."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from whichone.dialog.learner import Learned, Record, Situation, Taught
from whichone.dialog.reply import Json
from whichone.dialog.templates import listed, sentences
from whichone.errors import SettingsError, StoreError
from whichone.grounding.grounder import Grounder
from whichone.grounding.model import Model
from whichone.grounding.referents import Context
from whichone.language.senses import Senses
from whichone.learning.definitions import Term
from whichone.learning.glosses import gloss
from whichone.learning.induction import induce
from whichone.learning.lessons import LONGEST_LESSON, Lesson, Listener, plain_words
from whichone.learning.memory import Entry, Memory, Observation, Saved, Source
from whichone.learning.patterns import pattern, reply
from whichone.learning.transcripts import excerpt, transcript
from whichone.world import Skills, World

Learn = bool | Literal["batch"]
"""With "batch", lessons are taken and dialogs are stored, but words are induced from them only by `relearn`."""
_SENTENCE_END = re.compile(r"(?<=\w{3})[\"']?(?:[.;!] |,? (?:so|now|and now) )", re.IGNORECASE)
_JUST_TAUGHT = "just taught"


class WordLearner:
    """See `dialog.learner.Learner`. It keeps no state of its own, so threads can share it."""

    def __init__(self, memory: Memory, skills: Skills, model: Model, learn: Learn) -> None:
        self._memory, self._skills, self._model, self._learn = memory, skills, model, learn

    def senses(self, site: str) -> Senses:
        """The site's learned words."""
        return self._memory.senses(site)

    def hear(self, text: str, situation: Situation) -> Taught | None:
        """Takes a lesson, if the utterance is one. The next utterance can amend a definition, or take it back."""
        last = situation.state.pop(_JUST_TAUGHT, None)
        listener = Listener(situation.grounder, situation.context)
        if isinstance(last, Entry) and not situation.pending and len(text) <= LONGEST_LESSON:
            if pattern("undoing").fullmatch(plain_words(text)):
                return _forgotten(last.phrase, self._memory.forget(last.site, last.phrase, last.kind, last.value))
            if lesson := listener.amendment(text, last.phrase):
                return self._respond(lesson, situation)
        for said, rest in _partings(text):
            lesson = listener.lesson(said) if len(said) <= LONGEST_LESSON else None
            if lesson and (lesson.sense or not rest):
                taught = self._respond(lesson, situation)
                return taught._replace(answer=rest) if taught.learned else taught
        return None

    def _respond(self, lesson: Lesson, situation: Situation) -> Taught:
        site = situation.world.id
        if lesson.act == "tell":
            return self._tell(site, lesson.phrase)
        if not self._learn:
            return Taught(reply("not learning"))
        if lesson.act == "refuse":
            return Taught(reply(lesson.reason, lesson.phrase, lesson.meaning))
        if lesson.act == "forget":
            return _forgotten(lesson.phrase, self._memory.forget(site, lesson.phrase))
        return self._taught(lesson, situation)

    def finish(self, record: Record) -> Learned:
        """Stores the dialog, with what it shows about its words."""
        if not self._learn:
            return Learned()
        site, dialog = record.world.id, transcript(record)
        grounder_of = partial(Grounder, record.world, self._skills, self._model)
        word_of = partial(self._memory.word, site)
        seen = induce(dialog, self.senses(site), grounder_of, word_of) if self._learn is True else []
        taught = tuple((each.phrase, each.value) for each in seen if each.weight > 0)
        saved = self._memory.record(site, seen, replace(dialog, world=excerpt(record), taught=taught))
        entries = [entry for entry in saved.entries if (entry.phrase, entry.value) in taught]
        note = "" if saved.saved else reply("not saved" if entries else "dialog not saved")
        return Learned(_as_learned(entries, saved), note if record.ending == "act" else "")

    def teach(self, world: World, phrase: str, meaning: str) -> list[Json]:
        """See `Agent.teach`."""
        self._require_learning(phrase=phrase, meaning=meaning)
        grounder = Grounder(world, self._skills, self._model, self.senses(world.id))
        lesson = Listener(grounder, Context()).definition(Term.of(plain_words(phrase)), plain_words(meaning))
        if lesson.act == "refuse":
            raise SettingsError(reply(lesson.reason, phrase, meaning))
        saved = self._define(lesson, grounder)
        if saved.refused:
            raise StoreError(saved.refused[0])
        return _as_learned(saved.entries, saved)

    def forget(self, site: str, phrase: str, value: str | None) -> list[Json]:
        """See `Agent.forget`."""
        self._require_learning(phrase=phrase)
        saved = self._memory.forget(site, phrase, value=value)
        return _as_learned(saved.entries, saved)

    def _require_learning(self, **texts: str) -> None:
        if not self._learn:
            raise SettingsError("learn: is False, so this agent changes no words")
        for name, text in texts.items():
            if not isinstance(text, str) or not 0 < len(text) <= LONGEST_LESSON:
                raise SettingsError(f"{name}: should be text of 1 to {LONGEST_LESSON} characters, not {text!r:.60}")

    def _define(self, lesson: Lesson, grounder: Grounder) -> Saved:
        """Its result has only the sense that the lesson is about."""
        site = grounder.scene.world.id
        word = self._memory.word(site, lesson.phrase)
        source: Source = "correction" if word and not lesson.adds else "definition"
        seen = [
            Observation(e.phrase, e.kind, e.value, e.frame, source=source) for e in word if lesson.adds and e.belief
        ]
        for sense, weight in ((lesson.wrong, -1.0), (lesson.sense, 1.0)):
            if sense:
                meaning = gloss(sense, grounder) if weight > 0 else ""
                seen.append(Observation(lesson.phrase, sense.kind, sense.value, "", weight, source, meaning))
        saved = self._memory.record(site, seen)
        return replace(saved, entries=tuple(entry for entry in saved.entries if entry.value == seen[-1].value))

    def _taught(self, lesson: Lesson, situation: Situation) -> Taught:
        saved = self._define(lesson, situation.grounder)
        if not saved.entries:
            return Taught(reply("full"))
        entry = saved.entries[0]
        said = reply("learned" if lesson.sense else "denied", entry.phrase, _meaning(entry))
        if lesson.sense:
            situation.state[_JUST_TAUGHT] = entry
        return Taught(sentences(said, "" if saved.saved else reply("not saved")), _as_learned([entry], saved))

    def _tell(self, site: str, phrase: str) -> Taught:
        meanings = dict.fromkeys(_meaning(entry) for entry in self._memory.word(site, phrase) if entry.belief > 0.1)
        return Taught(reply("means" if meanings else "not learned", phrase, listed(list(meanings), "or")))


def _partings(text: str) -> Iterator[tuple[str, str]]:
    """The first sentence and the rest, as in "A zorb is a pallet. Bring me the zorb"; then the whole text."""
    if found := _SENTENCE_END.search(text, 0, LONGEST_LESSON):
        yield text[: found.start()], text[found.end() :]
    yield text, ""


def _meaning(entry: Entry) -> str:
    """An entry that came from a file may have no gloss. An id is never said aloud."""
    return entry.meaning or ("one particular thing" if entry.kind == "entity" else entry.value.replace("_", " "))


def _forgotten(phrase: str, saved: Saved) -> Taught:
    said = reply("forgotten" if saved.entries else "not learned", phrase)
    return Taught(sentences(said, "" if saved.saved else reply("not saved")))


def _as_learned(entries: Iterable[Entry], saved: Saved) -> list[Json]:
    return [_learned(entry) | {"saved": saved.saved} for entry in entries]


def _learned(entry: Entry) -> Json:
    meaning = _meaning(entry) if entry.belief else f"not {_meaning(entry)}"
    sense = {"kind": entry.kind, "value": entry.value, "belief": entry.belief}
    return {"phrase": entry.phrase, "meaning": meaning} | sense
