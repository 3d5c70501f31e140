"""Takes whatever is said or shown while a command is open, and turns it into evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from whichone.dialog import picks, rewording
from whichone.dialog.command import Command
from whichone.dialog.cues import Cue, Speech
from whichone.dialog.fragments import FragmentReader, Piece, description
from whichone.dialog.learner import AnswerKind, Exchange
from whichone.dialog.policy import is_lost
from whichone.dialog.question_words import QuestionWords, not_found
from whichone.dialog.questions import Question
from whichone.dialog.subjects import Action, Subject
from whichone.dialog.templates import say
from whichone.grounding.belief import Belief
from whichone.grounding.evidence import Description, Evidence, is_elliptical
from whichone.grounding.index import label_words
from whichone.grounding.plans import Group, Slot, Text, Value
from whichone.language.parser import Utterance
from whichone.language.sentence import closed_words
from whichone.language.tokens import tokenize

_WEAR = {"yes_no": 0.1, "choice": 0.3, "confirm": 0.3, "targeted": 0.65, "reset": 0.3, "": 1.0}
"""What asking a question leaves of its worth."""


class Answer(NamedTuple):
    """What came of an answer, which is by now part of its command."""

    kind: AnswerKind
    may_act: bool = True
    """False where it leaves a plan standing only by default, so that the robot must confirm it."""
    remark: str = ""


class Listener:
    """Adds one answer to a command."""

    def __init__(self, command: Command, said: str = "") -> None:
        self._command, self._said = command, said
        self._question = command.question or Question("")
        self._subject = self._question.subject

    def cue(self, kind: str) -> Answer:
        """A bare "yes", "no", "any" or "I don't know". A yes to a confirmation is not taken here."""
        command, question, subject = self._command, self._question, self._subject
        if kind == "yes" and subject and question.type == "yes_no":
            evidence = picks.agreed(command, subject, question.options[0])
            command.settled |= set() if isinstance(subject.about, int) else {subject.about}
            command.worn[(subject.about,)] = command.worn.get((subject.about,), 1.0) * _WEAR["yes_no"]
            return self._took("yes", [evidence])
        if kind == "no" and (refusal := self._refusal()):
            return self._took("no", refusal)._replace(may_act=question.type == "yes_no")
        if kind == "any" and subject and subject.role and subject.values and _fits_something(command, subject):
            return self.choice(subject, subject.values[0], "choice")
        if kind in ("unsure", "no", "any"):
            command.worn[question.key] = 0.0
            command.refused_plans += [question.plan] * bool(question.plan)
            if subject:
                command.worn[(subject.about,)] = 0.0 if question.options else 0.6
            return self._took("unsure", picks.puzzled(command, subject) if subject else [])._replace(may_act=False)
        return self.unclear()

    def unclear(self, remark: str = "", utterance: Utterance | None = None) -> Answer:
        """An answer that says nothing usable."""
        self._took("unclear", [], utterance=utterance)
        return Answer("unclear", False, remark or say("unclear"))

    def choice(self, subject: Subject, value: Value, kind: AnswerKind) -> Answer:
        """One value is singled out."""
        command, was_lost = self._command, is_lost(self._command)
        evidence = [picks.chosen(command, subject, value), *self._let_stand([subject])]
        command.withdraw([subject.about])
        if not isinstance(subject.about, int):
            command.settled.add(subject.about)
        if isinstance(subject.about, Action) and value != subject.values[0]:
            command.worn = {}  # What was asked about another skill's roles is worth asking about this one's.
        if isinstance(subject.about, Action) and (was_lost or subject.belief_in(value) < 1e-5):
            self._start_from_verb(str(value), keeps_roles=not was_lost)
        self._subject = subject
        return self._took(kind, evidence, value)

    def by_option(self, speech: Speech, cue: Cue) -> Answer | None:
        """Takes words that only name an option. None if they are something else."""
        options = self._question.options
        if self._subject and (option := self.option_named(speech, cue)) is not None:
            return self.choice(self._subject, option, "choice")
        if not (self._subject and self._question.type == "choice" and (place := speech.place(len(options)))):
            return None
        ruled_out = options[place.number : place.number + 1]
        return (
            self._took("no", [picks.refused(self._command, self._subject, ruled_out)]) if ruled_out else self.unclear()
        )

    def option_named(self, speech: Speech, cue: Cue) -> Value:
        """The option that the words pick by its place, by its own wording, or as a skill's name."""
        question, subject = self._question, self._subject
        if subject is None:
            return None
        if question.type == "choice" and (place := speech.place(len(question.options))):
            return None if place.is_ruled_out else next(iter(question.options[place.number :]), None)
        words = label_words(cue.rest or speech.text)
        if isinstance(subject.about, Action):
            frames = self._command.grounder.repertoire.by_name
            named = [name for name in frames if label_words(name) == words]
            named += [name for name, f in frames.items() if any(label_words(w.lead) == words for w in f.wordings)]
            return named[0] if named and words else None
        if subject.role and subject.role.function == "text" and question.type == "targeted" and cue.rest:
            return Text(speech.text.strip())
        if question.type != "choice" or "no" in cue.kinds or not cue.rest:
            return None
        same = [_gist(option) == _gist(cue.rest) for option in self._command.offered]
        return question.options[same.index(True)] if same.count(True) == 1 else None

    def fragments(self, utterance: Utterance, cue: Cue) -> Answer:
        """Words about one role or several."""
        command, refuses = self._command, "no" in cue.kinds
        pieces, caveats, is_loose = FragmentReader(command, utterance).read()
        found = [
            piece
            for piece in pieces
            if piece.is_found and not (is_loose and piece.conflicts and piece.subject.unknown < 0.5)
        ]
        command.added_caveats += [caveat for caveat in caveats if caveat.kind in ("condition", "time")]
        is_astray = not refuses and not caveats and (not found or any(piece.conflicts for piece in found))
        if is_astray and self._subject and (option := self._option_mentioned(utterance)) is not None:
            return self.choice(self._subject, option, "choice")._replace(may_act=not found)
        if not found or any(caveat.kind == "negation" for caveat in caveats):
            remark = "" if caveats else self._why_not(pieces, utterance)
            if refuses and (refusal := self._refusal()):
                return self._took("no", refusal, utterance=utterance)._replace(may_act=False, remark=remark)
            return self.unclear(remark, utterance)
        evidence = self._refusal() if refuses and self._question.type != "choice" else []
        for piece in found:
            evidence += self._evidence(piece, refuses)
        evidence += [] if refuses else self._let_stand([piece.subject for piece in found])
        is_stretch = any(_is_stretch(piece, self._question.subject) for piece in found) and not refuses
        was_single = not _has_group(command)
        answer = self._took("description", evidence, utterance=utterance)
        says_all = any(p.thing and (p.thing.determiner == "all" or p.thing.parts or p.thing.number) for p in found)
        is_stretch |= was_single and _has_group(command) and not says_all
        return answer._replace(may_act=not (caveats or is_loose or is_stretch or len(found) < len(pieces)))

    def names_recipient(self, utterance: Utterance) -> bool:
        """Whether the words are for a person, or a person's room, where that is what the command lacks."""
        pieces = FragmentReader(self._command, utterance).read().pieces
        return any(p.is_found and p.fit > -3 and p.subject.role and p.subject.role.kinds == {"person"} for p in pieces)

    def reworded(self, new: Command, has_conflict: bool) -> Answer:
        """The whole command again."""
        added = rewording.merge(self._command, new, has_conflict)
        self._note("rewording", added, utterance=new.utterance, belief=new.belief)
        self._command.infer()
        return Answer("rewording", may_act=not has_conflict or self._question.type != "reset")

    def consent(self) -> None:
        """Notes the yes that ends a dialog."""
        self._note("yes", [])

    def _option_mentioned(self, utterance: Utterance) -> Value:
        """ "Welding" is for "the one in welding": the one option whose wording has all the answer's own words."""
        words = set(_gist(utterance.text))
        having = [words <= set(_gist(option)) for option in self._command.offered]
        is_telling = self._question.type == "choice" and having.count(True) == 1 and words - closed_words()
        return self._question.options[having.index(True)] if is_telling else None

    def _let_stand(self, answered: Sequence[Subject]) -> list[Evidence]:
        """To answer "What should I bring to Bob?" is to go along with the bringing and with Bob, a little."""
        asked, parts = self._question.subject, {subject.about for subject in answered}
        if asked is None or asked.about not in parts or self._question.type == "yes_no":
            return []
        restated = [s for s in self._command.table.restated(asked) if s.about not in parts | self._command.settled]
        return [picks.let_stand(self._command, subject, parts) for subject in restated]

    def _evidence(self, piece: Piece, refuses: bool) -> list[Evidence]:
        """ "The other one" is any but the one that was proposed."""
        thing, subject = piece.thing, piece.subject
        if thing is None or not any(relation.name == "other" for relation in thing.relations) or not subject.values:
            return [description(self._command, piece, refuses)]
        rest = thing._replace(relations=tuple(relation for relation in thing.relations if relation.name != "other"))
        proposed = self._question.options if self._question.type == "yes_no" else subject.values[:1]
        is_clear = self._question.type != "choice" or refuses
        others = Description(description(self._command, piece, True).about, rest, replaces=is_clear)
        return [others, *[picks.refused(self._command, subject, proposed)] * is_clear]

    def _refusal(self) -> list[Evidence]:
        question = self._question
        if question.type == "confirm":
            self._command.worn[question.key] = 0.0
            self._command.refused_plans.append(question.plan)
            roles = [subject for subject in self._command.table.subjects.values() if subject.role and subject.values]
            self._command.refused += [(role.about, role.values[0]) for role in roles if len(roles) == 1]
            return [picks.refused_plan(self._command, question.plan)]
        if self._subject and question.options:
            self._command.refused += [(self._subject.about, option) for option in question.options]
            return [picks.refused(self._command, self._subject, question.options)]
        return []

    def _why_not(self, pieces: Sequence[Piece], utterance: Utterance) -> str:
        thing = pieces[0].thing if len(pieces) == 1 and not pieces[0].is_found else None
        is_brief = thing is not None and len(utterance.tokens) <= 6
        return not_found(self._command, thing, utterance.text[slice(*thing.span)]) if thing and is_brief else ""

    def _start_from_verb(self, skill: str, keeps_roles: bool) -> None:
        """No reading of the words has the skill that was named, so its verb is put before them or in their place."""
        command, grounder = self._command, self._command.grounder
        frame = grounder.repertoire.by_name[skill]
        verb = next((wording.lead for wording in frame.wordings if wording.lead), skill)
        line = " ".join([verb, *sorted(frame.wordings[0].nouns - set(verb.split()))])
        known = [s for s in command.table.subjects.values() if s.role and s.filler and s.values and s.believed[0] > 0.7]
        command.evidence = [
            picks.chosen(command, subject, subject.values[0])
            for subject in known
            if keeps_roles and subject.about == Slot("theme") and "theme" in frame.by_function
        ]
        command.settled = {Action()}
        joined = Command(
            grounder, [(grounder.parse(f"{line} {command.utterance.text}"), 1.0)], command.context, command.settings
        )
        tasks, subjects = joined.table.focus.sketch.tasks, joined.table.subjects.values()
        are_known = [subject.unknown < 0.5 for subject in subjects if subject.filler]
        fits = [task.frame for task in tasks] == [frame] and any(are_known) and all(are_known)
        command.heard = joined.heard if fits else [(grounder.parse(line), 1.0)]

    def _took(
        self, kind: AnswerKind, evidence: list[Evidence], value: Value = None, utterance: Utterance | None = None
    ) -> Answer:
        self._note(kind, evidence, value, utterance)
        if evidence:
            self._command.withdraw(_reopened(evidence))
            self._command.evidence += evidence
            self._command.settled |= {
                e.about for e in evidence if isinstance(e, Description) and isinstance(e.about, Slot)
            }
            self._command.infer()
        return Answer(kind)

    def _note(
        self,
        kind: AnswerKind,
        evidence: Sequence[Evidence],
        value: Value = None,
        utterance: Utterance | None = None,
        belief: Belief | None = None,
    ) -> None:
        command, question, subject = self._command, self._question, self._subject
        if not (kind == "no" and question.type == "choice"):
            command.worn[question.key] = command.worn.get(question.key, 1.0) * _WEAR[question.type]
        if kind in ("choice", "pointing", "description", "rewording"):
            command.worn = {key: left for key, left in command.worn.items() if key[0] != "confirm"}
            command.refused = [each for each in command.refused if each[0] not in _reopened(evidence)]
        slot = subject.about if subject and isinstance(subject.about, Slot) else None
        is_action = subject is not None and isinstance(subject.about, Action)
        role = "action" if is_action else subject.role.name if subject and subject.role else None
        span = subject.span if subject and command.is_asked_of_first else None
        asked = question.type, command.question_text, slot, role, span, question.options
        command.exchanges.append(Exchange(*asked, kind, self._said, value, tuple(evidence), utterance, belief))


def _has_group(command: Command) -> bool:
    return any(isinstance(option.value, Group) for option in command.table.focus.choices.values())


def _reopened(evidence: Sequence[Evidence]) -> list[Slot | int]:
    """The roles that have new words, whose options may all be offered again."""
    return [each.about for each in evidence if isinstance(each, Description) and each.replaces]


def _gist(text: str) -> list[str]:
    """The words, less those that an option can be said back without."""
    return [t.word for t in tokenize(text) if t.word not in ("the", "one", "please") and t.word[-1].isalnum()]


def _fits_something(command: Command, subject: Subject) -> bool:
    return subject.unknown < 0.5 or not QuestionWords(command).is_missing(subject)


def _is_stretch(piece: Piece, asked: Subject | None) -> bool:
    """Whether it overturns a role that was not asked about, or is "the red one" where none in question is red."""
    is_known = piece.subject.unknown < 0.5 and piece.subject.filler is not None
    is_unasked = asked is None or asked.about != piece.subject.about
    return piece.conflicts and is_known and (is_unasked or piece.thing is None or is_elliptical(piece.thing))
