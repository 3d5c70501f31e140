"""Takes whatever is said or shown about an open order, and turns it into evidence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from whichone.dialog.answering import merging, picks
from whichone.dialog.answering.fragments import FragmentReader, description, is_other
from whichone.dialog.answering.matching import Piece
from whichone.dialog.learner import AnswerKind, Round
from whichone.dialog.questions.ranking import Question
from whichone.dialog.questions.subjects import Action, Subject
from whichone.dialog.questions.words import QuestionWords, not_found
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Group, Slot, Spot, Text, Value, entities_of
from whichone.grounding.inference.evidence import Description, Evidence, Pick, detached, is_elliptical
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.phrases import is_plural
from whichone.language.ccg.sentence import closed_words
from whichone.language.lexicon.classes import is_a
from whichone.language.reader.signatures import fixed_words, plain
from whichone.language.text.answers import OptionPlace, gist, is_said_back, is_turnable, place_in
from whichone.language.wording.templates import say
from whichone.meaning.forms import Relation, Thing
from whichone.meaning.interpretation import Interpretation
from whichone.world import OBJECT

_WEAR = {"yes_no": 0.1, "choice": 0.3, "confirm": 0.3, "targeted": 0.65, "reset": 0.3, "": 1.0}
"""What asking a question leaves of its worth."""
_PLAUSIBLE, _NO_NEWS = 0.15, 0.05
_FITS, _HAS = -1.6, -0.5
"""The fit of a word that may be for a thing, and of one that is among its labels."""


class Answered(NamedTuple):
    """An order with an answer added."""

    order: Order
    kind: AnswerKind
    may_act: bool = True
    """False where it leaves a plan standing only by default, so that the robot must confirm it."""
    remark: str = ""
    is_gone: bool = False
    """Whether it chose a thing that has left the world."""


def consented(order: Order, said: str) -> Order:
    """The order with the yes that ends its dialog."""
    return Listener(order, said).took(order, "yes", []).order


class Listener:
    """Adds one answer to an order."""

    def __init__(self, order: Order, said: str = "") -> None:
        self._order, self._said, self._question, self._subject = order, said, order.question, order.question.subject

    def closed(self, act: str) -> Answered:
        """A bare "yes", "no", "any" or "I don't know". A yes to a confirmation is not taken here."""
        order, question, subject = self._order, self._question, self._subject
        if act == "yes" and subject and question.type == "yes_no":
            if self._has_gone(question.options[0]):
                return Answered(order, "yes", is_gone=True)
            agreed = order.settling(subject.about).but(inquiry=order.inquiry.wearing((subject.about,), _WEAR["yes_no"]))
            return self.took(agreed, "yes", [picks.agreed(order, subject, question.options[0])])
        if act == "no" and (question.plan or question.options):
            return self._refused()._replace(may_act=question.type == "yes_no")
        if act == "any" and subject and subject.role and subject.values and _fits_something(order, subject):
            return self.choice(subject, subject.values[0], "choice")
        if act == "yes":
            return self.unclear()
        inquiry = order.inquiry.wearing(question.key, 0.0)
        inquiry = inquiry._replace(withheld=inquiry.withheld + (question.plan,) * bool(question.plan))
        inquiry = inquiry.wearing((subject.about,), 0.0 if question.options else 0.6) if subject else inquiry
        puzzled = picks.puzzled(order, subject) if subject else []
        return self.took(order.but(inquiry=inquiry), "unsure", puzzled)._replace(may_act=False)

    def unclear(self, remark: str = "") -> Answered:
        """An answer that says nothing usable."""
        return self.took(self._order, "unclear", [])._replace(may_act=False, remark=remark or say("unclear"))

    def choice(self, subject: Subject, value: Value, kind: AnswerKind) -> Answered:
        """One value is singled out."""
        order = self._order
        if isinstance(subject.about, Action):
            return self.skill(str(value), None)
        if self._has_gone(value):
            return Answered(order, kind, is_gone=True)
        evidence = [picks.chosen(order, subject, value), *self._let_stand([subject])]
        self._subject = subject
        order = order.settling(subject.about).but(evidence=order.without_choices([subject.about]))
        return self.took(order, kind, evidence, value)

    def skill(self, name: str, named_by: Order | None) -> Answered:
        """The skill is named. If no reading of the first words has it, they are read again for that skill."""
        order = self._order
        if not (self._subject and isinstance(self._subject.about, Action)):
            self._subject = order.table.subjects[Action()]
        subject = self._subject
        inquiry = order.inquiry if [name] == list(subject.values[:1]) else order.inquiry._replace(worn={})
        chosen = order.settling(subject.about).but(inquiry=inquiry)
        if subject.belief_in(name) < 1e-3 or not order.table.focus.steps:
            chosen = merging.for_skill(chosen, name, named_by)
        return self.took(chosen, "choice", [picks.chosen(order, subject, name)], name)

    def by_option(self) -> Answered | None:
        """Takes words that only name an option: by its place, its letter or its own wording. None for any others."""
        question, subject, order = self._question, self._subject, self._order
        if subject is None or order.asked is None:
            return None
        if isinstance(subject.about, Action):
            words, frames = plain(label_words(self._said)), order.grounder.repertoire.by_name
            named = [name for name in frames if label_words(name) == words]
            named += [
                name
                for name, f in frames.items()
                if any(fixed_words(s.partition("{")[0]) == words for s in f.skill.says)
            ]
            if named and words:
                return self.skill(named[0], None)
        if question.type != "choice":
            return None
        if not (place := self._place(order.asked.offered)):
            return None
        if not (options := question.options[place.number : place.number + 1]):
            return self.unclear()
        if place.is_ruled_out:
            answer = self.took(order, "no", [picks.refused(order, subject, options)])
        else:
            answer = self.choice(subject, options[0], "choice")
        return answer._replace(may_act=not is_turnable(self._said))

    def _place(self, offered: Sequence[str]) -> OptionPlace | None:
        """A number is no place where the things have it, or where the skill takes one."""
        said, order = gist(self._said), self._order
        is_denied = said[:1] == ["not"]
        same = [is_said_back(said[is_denied:], option) for option in offered]
        if same.count(True) == 1:
            return OptionPlace(same.index(True), is_denied)
        scene, taken = order.grounder.scene, {word for option in offered for word in gist(option)}
        if said[-1:] and said[-1].isdigit():
            options = () if isinstance(self._question.about, Action) else self._question.options
            rows = [scene.world.row.get(entity) for option in options for entity in entities_of(option)]
            near = [each for row in rows if row is not None for each in (row, *scene.holders(row))]
            roles = (role for task in order.table.focus.sketch.tasks for role in task.frame.roles)
            is_label = (order.grounder.naming.fits(said[-1], as_head=False)[near] > _FITS).any()
            taken |= set(said[-1:] * bool(is_label or any(role.function == "amount" for role in roles)))
        return place_in(self._said, len(self._question.options), taken)

    def fragments(self, words: Interpretation, replaces: bool) -> Answered:
        """Words about one role or several. With `replaces` they take the place of what was said or proposed."""
        order, subject = self._order, self._subject
        if subject and subject.role and subject.role.function == "text" and self._question.type == "targeted":
            said = [each.phrase.text for each in words.clauses[0].uses[0].arguments if each.role == subject.role.name]
            is_most = bool(said) and 2 * len(said[0]) > len(words.text)
            return self.choice(subject, Text((said[0] if is_most else words.text).strip('"“” ')), "choice")
        pieces, caveats, is_loose, _ = FragmentReader(order, words).read()
        found = [piece for piece in pieces if piece.is_found]
        is_of_spots = any(isinstance(option, Spot) for option in self._question.options)
        is_astray = not replaces and not caveats and (is_of_spots or not found or any(p.conflicts for p in found))
        option, is_all = self._option_mentioned() if subject and not caveats else (None, False)
        if is_astray and subject and option is not None and (is_all or is_loose):
            return self.choice(subject, option, "choice")._replace(may_act=is_all and (is_of_spots or not found))
        is_heeded = found or not order.asked or order.question.plan
        caveats = [each for each in caveats if is_heeded or (not pieces and each.cause != "garbled")]
        order = self._order = order.but(caveats=(*order.caveats, *caveats))
        refuses = replaces and self._question.type in ("confirm", "yes_no")
        if not found:
            remark = self._why_not(pieces, words)
            return self._refused()._replace(may_act=False, remark=remark) if refuses else self.unclear(remark)
        evidence = [each for piece in found for each in self._evidence(piece, replaces)]
        evidence += [] if replaces else self._let_stand([piece.subject for piece in found])
        answer = self._refused("description", evidence) if refuses else self.took(order, "description", evidence)
        is_stretch = any(_is_stretch(piece, self._question) for piece in found) and not replaces
        says_all = any(p.thing and (p.thing.determiner == "all" or p.thing.parts or p.thing.number) for p in found)
        is_stretch |= not replaces and any(_is_another_kind(order, piece) for piece in found)
        is_stretch |= not _has_group(order) and _has_group(answer.order) and not says_all
        if subject and _has_told_nothing(order, answer.order):
            if option is not None and is_all and gist(self._said)[0] == "not":
                return self.took(order, "no", [picks.refused(order, subject, [option])])
            if option is not None and is_all and not replaces:
                return self.choice(subject, option, "choice")
            left = 0.0 if order.inquiry.exchanges else _WEAR["choice"]
            inquiry = answer.order.inquiry.wearing((subject.about,), left)
            answer = answer._replace(order=answer.order.but(inquiry=inquiry.wearing(Question("reset").key, 0.0)))
        return answer._replace(may_act=not (is_loose or is_stretch or len(found) < len(pieces)))

    def reworded(self, new: Order, has_conflict: bool) -> Answered:
        """The whole order again."""
        order, added = merging.merged(self._order, new, has_conflict)
        order = self.took(order, "rewording", added).order.inferred()
        return Answered(order, "rewording", may_act=not has_conflict or self._question.type != "reset")

    def _has_gone(self, value: Value) -> bool:
        is_thing = not isinstance(self._question.about, Action)
        return is_thing and any(entity not in self._order.grounder.scene.world.row for entity in entities_of(value))

    def _option_mentioned(self) -> tuple[Value, bool]:
        """ "Welding" is for "the one in welding": the one option that has those of the answer's words which any has.
        And whether these are all its words."""
        first, asked = gist(self._said), self._order.asked
        said = set(first[first[:1] == ["not"] :])
        offered = [set(gist(option)) for option in (asked.offered if asked and self._question.type == "choice" else ())]
        words = said & set[str]().union(*offered)
        having = [words <= option for option in offered]
        if having.count(True) != 1 or not words - closed_words() or any(is_a(word, "no") for word in said):
            return None, False
        return self._question.options[having.index(True)], words == said

    def _let_stand(self, answered: Sequence[Subject]) -> list[Evidence]:
        """To answer "What should I bring to Bob?" is to go along with the bringing and with Bob, a little."""
        order, asked, parts = self._order, self._question.subject, {subject.about for subject in answered}
        if asked is None or asked.about not in parts or self._question.type == "yes_no":
            return []
        restated = [s for s in order.table.restated(asked) if s.about not in parts | order.settled]
        return [picks.let_stand(order, subject, parts) for subject in restated]

    def _evidence(self, piece: Piece, replaces: bool) -> list[Evidence]:
        """ "The other one" is any but the one that was proposed."""
        order, thing, subject = self._order, piece.thing, piece.subject
        if thing is None or not is_other(thing) or not subject.values:
            return [description(order, piece, replaces)]
        rest = thing._replace(relations=tuple(relation for relation in thing.relations if relation.name != "other"))
        proposed = self._question.options if self._question.type == "yes_no" else subject.values[:1]
        is_clear = self._question.type != "choice" or replaces
        rest = self._like_the_last(rest, subject, proposed[0]) if is_clear else rest
        others = Description(description(order, piece, True).about, rest, replaces=is_clear)
        refusal = picks.refused(order, subject, proposed)
        assert isinstance(refusal, Pick)
        return [others, *[refusal if order.asked else replace(refusal, likelihoods=((proposed[0], 1e-6),))] * is_clear]

    def _like_the_last(self, thing: Thing, subject: Subject, last: Value) -> Thing:
        """After "the port weather door", the other one is a weather door: it keeps what words another thing shares."""
        old, grounder = subject.thing, self._order.grounder
        if old is None or not old.words:
            return thing
        if thing.words:
            but = Relation("is", (detached(old),), negated=True)
            return thing._replace(relations=(*thing.relations, but)) if is_plural(thing) else thing
        fits = np.array([grounder.naming.fits(word, as_head=False) > _HAS for word in old.words])
        rows = [grounder.scene.world.row[entity] for entity in entities_of(last)]
        fits[:, rows] = False
        fits &= np.isin(grounder.scene.kinds, grounder.scene.kinds[rows])
        counts = fits.sum(0)
        shared = tuple(compress(old.words, fits[:, counts == counts.max()].all(axis=1).ravel()))
        is_more = shared and shared != old.words[-1:] and not is_plural(old)
        return thing._replace(words=shared, pronoun="") if is_more else thing

    def _refused(self, kind: AnswerKind = "no", more: Sequence[Evidence] = ()) -> Answered:
        """The plan or the options become unlikely."""
        order, question, inquiry = self._order, self._question, self._order.inquiry
        if question.plan:
            roles = [subject for subject in order.table.subjects.values() if subject.role and subject.values]
            refused = tuple((role.about, role.values[0]) for role in roles if len(roles) == 1)
            inquiry = inquiry.wearing(question.key, 0.0)._replace(withheld=(*inquiry.withheld, question.plan))
            evidence = picks.refused_plan(order, question.plan)
        else:
            assert self._subject is not None
            refused = tuple((self._subject.about, option) for option in question.options)
            evidence = picks.refused(order, self._subject, question.options)
        inquiry = inquiry._replace(refused=inquiry.refused + refused)
        return self.took(order.but(inquiry=inquiry), kind, [evidence, *more])

    def _why_not(self, pieces: Sequence[Piece], words: Interpretation) -> str:
        thing = pieces[0].thing if len(pieces) == 1 else None
        return not_found(self._order.grounder, thing, words.text[slice(*thing.span)]) if thing and thing.span[1] else ""

    def took(self, order: Order, kind: AnswerKind, evidence: Sequence[Evidence], value: Value = None) -> Answered:
        """The order with an exchange noted, and with its evidence added."""
        question, subject, inquiry = self._question, self._subject, order.inquiry
        reopened = [each.about for each in evidence if isinstance(each, Description) and each.replaces]
        if not (kind == "no" and question.type == "choice"):
            inquiry = inquiry.wearing(question.key, _WEAR[question.type])
        if kind in ("choice", "pointing", "description", "rewording"):
            worn = {key: left for key, left in inquiry.worn.items() if key[0] != "confirm"}
            inquiry = inquiry._replace(worn=worn, refused=tuple(r for r in inquiry.refused if r[0] not in reopened))
        is_action = subject is not None and isinstance(subject.about, Action)
        role = "action" if is_action else subject.role.name if subject and subject.role else None
        span = subject.span if subject and not self._order.is_reworded else None
        asked = question.type, self._order.asked.text if self._order.asked else "", role, span, question.options
        exchange = Round(*asked, kind, self._said, value, tuple(evidence))
        order = order.but(inquiry=inquiry._replace(exchanges=(*inquiry.exchanges, exchange)))
        if evidence:
            described = {e.about for e in evidence if isinstance(e, Description) and isinstance(e.about, Slot)}
            settled = order.settled | described if kind != "rewording" else order.settled
            order = order.inferred(evidence=(*order.without_choices(reopened), *evidence), settled=settled)
        return Answered(order, kind)


def _has_told_nothing(before: Order, after: Order) -> bool:
    """Whether a plan that may well be meant is no more and no less likely. The person has no better words, then."""
    old, new = before.belief.guess, after.belief.guess
    if not (old and new) or old.outcome != new.outcome:
        return False
    was = before.belief.probability(old) / (1 - before.belief.misunderstood)
    now = after.belief.probability(new) / (1 - after.belief.misunderstood)
    return was > _PLAUSIBLE and abs(now - was) < _NO_NEWS


def _has_group(order: Order) -> bool:
    return any(isinstance(option.value, Group) for option in order.table.focus.choices.values())


def _fits_something(order: Order, subject: Subject) -> bool:
    return subject.unknown < 0.5 or not QuestionWords(order).is_missing(subject)


def _is_another_kind(order: Order, piece: Piece) -> bool:
    """Whether it answers "Which desk?" with "the lamp", which may be what is wanted, or what is on the desk."""
    noun, scene = order.asked.noun if order.asked else "", order.grounder.scene
    if not (noun and piece.conflicts and piece.thing and order.question.about == piece.subject.about):
        return False
    row = int(order.grounder.naming.score(piece.thing)[: scene.count].argmax())
    return scene.is_placed(row) and scene.kinds[row] == OBJECT and order.describer.noun(row) != noun


def _is_stretch(piece: Piece, question: Question) -> bool:
    """Whether it overturns a role that was not asked about, or is "the red one" where none in question is red."""
    is_known = piece.subject.unknown < 0.5 and piece.subject.filler is not None
    is_unasked = question.about != piece.subject.about
    return piece.conflicts and is_known and (is_unasked or piece.thing is None or is_elliptical(piece.thing))
