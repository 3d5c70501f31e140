"""The learner that an agent's dialogs share: it turns lessons and finished orders into writes to the memory."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from whichone.dialog.learner import History, Learned, Situation, Taught
from whichone.dialog.reply import Json
from whichone.errors import SettingsError, StoreError
from whichone.grounding.actions.addressing import SELF
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.model import Model
from whichone.grounding.reference.anaphora import Context
from whichone.language.lexicon.classes import classes
from whichone.language.wording.templates import listed, quoted, say, sentences
from whichone.learning.memory import Entry, Memory, Observation, Receipt, Saved, Source, learnable
from whichone.learning.words.glosses import gloss
from whichone.learning.words.induction import induce
from whichone.learning.words.teaching.definitions import Term
from whichone.learning.words.teaching.lessons import LONGEST_LESSON, Lesson, Pupil, is_naming, may_teach, plain_words
from whichone.learning.words.transcripts import excerpt, transcript
from whichone.meaning.interpretation import Interpretation
from whichone.meaning.senses import Senses
from whichone.world import Skills, World

Learn = bool | Literal["batch"]
"""With "batch", lessons are taken and dialogs are stored, but words are induced from them only by `relearn`."""
_SENTENCE_END = re.compile(rf"""(?<=\w{{3}})["']?(?:[.;!] |,? (?:{"|".join(classes()["going on"])}) )""", re.IGNORECASE)
"""A lesson before it is read on its own, since the marks of the whole utterance are often those of an order."""
_TAKING_BACK = ("no", "cancel", "undo", "forget", "fix", "answer")
_SURE_YES = math.log(0.8)
_PATIENCE = 0.25
"""The seconds for which a turn waits to hear that a word is saved."""


class _Defined(NamedTuple):
    """A lesson that has just been taken."""

    entry: Entry
    receipt: Receipt | None


class WordLearner:
    """See `dialog.learner.Learner`. It keeps no state of its own, so threads can share it."""

    def __init__(self, memory: Memory, skills: Skills, model: Model, learn: Learn) -> None:
        self._memory, self._skills, self._model, self._learn = memory, skills, model, learn

    def senses(self, site: str) -> Senses:
        """The site's learned words."""
        return self._memory.senses(site)

    def hear(self, said: Interpretation, situation: Situation) -> Taught | None:
        """Takes a lesson, if the utterance is one. The next utterance can amend a definition, or take it back."""
        last, grounder = situation.lesson, situation.grounder
        if said.act == "order" and not (_SENTENCE_END.search(said.text) or is_naming(said)):
            return None
        listener = Pupil(grounder, situation.context)
        if isinstance(last, Lesson) and said.act in ("yes", "no", "cancel", "unsure"):
            is_agreed = said.act == "yes" and said.score > _SURE_YES and not said.remarks
            return self._taught(last, situation) if is_agreed else Taught(_reply("unchanged", last.phrase))
        if (
            isinstance(last, _Defined)
            and not situation.is_busy
            and said.act in _TAKING_BACK
            and not said.marked("word")
        ):
            if lesson := listener.amendment(said, last.entry.phrase):
                return self._respond(lesson, situation)
            if said.act not in ("fix", "answer"):
                return self._restored(last)
        if (end := _SENTENCE_END.search(said.text, 0, LONGEST_LESSON)) and may_teach(
            plain_words(first := said.text[: end.start()]).split()
        ):
            lesson = listener.lesson(grounder.read(first)[0])
            if lesson and lesson.sense:
                taught = self._respond(lesson, situation)
                return taught._replace(rest=said.text[end.end() :]) if taught.learned else taught
        lesson = listener.lesson(said) if len(said.text) <= LONGEST_LESSON else None
        return self._respond(lesson, situation) if lesson else None

    def _respond(self, lesson: Lesson, situation: Situation) -> Taught:
        site = situation.grounder.scene.world.id
        if lesson.act == "tell":
            return self._tell(site, lesson.phrase, "means", "not learned")
        if not self._learn:
            return Taught(_reply("not learning"))
        if lesson.act == "refuse":
            return Taught(_reply(lesson.reason, lesson.phrase, lesson.meaning))
        if lesson.act == "forget":
            return _forgotten(lesson.phrase, self._memory.forget(site, lesson.phrase, patience=_PATIENCE))
        if lesson.sense and Pupil(situation.grounder, situation.context).overrides(lesson):
            meaning = lesson.meaning or gloss(lesson.sense, situation.grounder)
            return Taught(_reply("overriding", lesson.phrase, meaning), lesson=lesson, asks=True)
        return self._taught(lesson, situation)

    def _restored(self, last: _Defined) -> Taught:
        self.take_back(last.receipt)
        return self._tell(last.entry.site, last.entry.phrase, "restored", "forgotten")

    def take_back(self, receipt: object) -> None:
        """See `Learner`."""
        assert isinstance(receipt, Receipt)
        self._memory.take_back(receipt)

    def finish(self, record: History) -> Learned:
        """Stores a dialog that ended in an act, with what it shows about its words."""
        if not self._learn or record.ending != "act":
            return Learned()
        site, dialog = record.world.id, transcript(record)
        seen = induce(dialog, self._memory, site, self._skills, self._model) if self._learn is True else []
        if self._learn is True and record.called and learnable(name := plain_words(record.called)):
            seen.append(Observation(name, "entity", SELF, "", 1.0, "dialog", say("word.self")))
        taught = tuple((each.phrase, each.value) for each in seen if each.weight > 0)
        kept = replace(dialog, world=excerpt(record), taught=taught)
        saved = self._memory.record(site, seen, kept, _PATIENCE if seen else 0.0)
        entries = [entry for entry in saved.entries if (entry.phrase, entry.value) in taught]
        note = _reply("not saved" if entries else "dialog not saved") * bool(saved.reason)
        return Learned(_as_learned(entries, saved), note, saved.receipt)

    def teach(self, world: World, phrase: str, meaning: str) -> list[Json]:
        """See `Agent.teach`."""
        self._require_learning(phrase=phrase, meaning=meaning)
        grounder = Grounder(world, self._skills, self._model, self.senses(world.id))
        lesson = Pupil(grounder, Context()).definition(Term.of(plain_words(phrase)), plain_words(meaning))
        if lesson.act == "refuse":
            raise SettingsError(_reply(lesson.reason, phrase, meaning))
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

    def _define(self, lesson: Lesson, grounder: Grounder, patience: float | None = None) -> Saved:
        """Its result has only the sense that the lesson is about."""
        site = grounder.scene.world.id
        word = self._memory.word(site, lesson.phrase)
        source: Source = "correction" if word and not lesson.adds else "definition"
        seen = [
            Observation(e.phrase, e.kind, e.value, e.frame, source=source) for e in word if lesson.adds and e.belief
        ]
        for sense, weight in ((lesson.wrong, -1.0), (lesson.sense, 1.0)):
            if sense:
                meaning = (lesson.meaning or gloss(sense, grounder)) * (weight > 0)
                seen.append(Observation(lesson.phrase, sense.kind, sense.value, "", weight, source, meaning))
        saved = self._memory.record(site, seen, patience=patience)
        return replace(saved, entries=tuple(entry for entry in saved.entries if entry.value == seen[-1].value))

    def _taught(self, lesson: Lesson, situation: Situation) -> Taught:
        saved = self._define(lesson, situation.grounder, _PATIENCE)
        if not saved.entries:
            return Taught(_reply("full"))
        entry = saved.entries[0]
        name = "denied" if not lesson.sense else "routine" if entry.kind == "routine" else "learned"
        said = say(f"word.{name}", phrase=quoted(entry.phrase), meaning=_meaning(entry))
        text = sentences(said, _reply("not saved") * bool(saved.reason))
        return Taught(
            text, _as_learned([entry], saved), lesson=_Defined(entry, saved.receipt) if lesson.sense else None
        )

    def _tell(self, site: str, phrase: str, if_known: str, if_unknown: str) -> Taught:
        meanings = dict.fromkeys(_meaning(entry) for entry in self._memory.word(site, phrase) if entry.belief > 0.1)
        return Taught(_reply(if_known if meanings else if_unknown, phrase, listed(list(meanings), "or")))


def _reply(name: str, phrase: str = "", meaning: str = "") -> str:
    return say(f"word.{name}", phrase=quoted(phrase), meaning=quoted(meaning))


def _meaning(entry: Entry) -> str:
    """An entry that came from a file may have no gloss. An id is never said aloud."""
    return entry.meaning or ("one particular thing" if entry.kind == "entity" else entry.value.replace("_", " "))


def _forgotten(phrase: str, saved: Saved) -> Taught:
    said = _reply("forgotten" if saved.entries else "not learned", phrase)
    return Taught(sentences(said, _reply("not saved") * bool(saved.reason)))


def _as_learned(entries: Iterable[Entry], saved: Saved) -> list[Json]:
    return [_learned(entry) | {"saved": saved.saved} for entry in entries]


def _learned(entry: Entry) -> Json:
    meaning = _meaning(entry) if entry.belief else f"not {_meaning(entry)}"
    sense = {"kind": entry.kind, "value": entry.value, "belief": entry.belief}
    return {"phrase": entry.phrase, "meaning": meaning} | sense
