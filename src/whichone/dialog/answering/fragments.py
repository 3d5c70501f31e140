"""Answers that are no whole command: "the yellow one", "to dock 4", "it is under the table".

Each piece of the answer is matched to the role that it is about, and its variable is merged with that role's.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whichone.dialog.answering.matching import Piece, RoleMatcher
from whichone.dialog.answering.unheeded import unheeded
from whichone.dialog.questions.subjects import Subject
from whichone.dialog.state import Order
from whichone.grounding.actions import literals
from whichone.grounding.actions.addressing import addressee
from whichone.grounding.actions.filling import Draft, Filling, caveat_of
from whichone.grounding.actions.frames import ACTOR, ENTITY_KINDS, Role
from whichone.grounding.actions.plans import Slot, Spot
from whichone.grounding.actions.roles import Roles
from whichone.grounding.actions.tasks import Filler, Task
from whichone.grounding.inference.evidence import Description, detached, is_elliptical
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.index import is_designator
from whichone.language.ccg.meanings import having, join
from whichone.language.lexicon.classes import classes, is_a
from whichone.meaning.forms import Fact, Form, Relation, Thing
from whichone.meaning.interpretation import Argument, Caveat, Interpretation, Reading, Remark, Use
from whichone.world import PERSON, PLACE

_READINGS = 4
_TRUST = 0.85
_SHORT, _LONG = 6, 16
"""An answer of up to so many words is also tried whole: in any case, and if it only says more of the thing."""
_ABSENT = -4.5
_PREPOSITIONS = ("on", "in", "at")


class Fragments(NamedTuple):
    """What an answer came to."""

    pieces: Sequence[Piece]
    caveats: list[Caveat]
    is_loose: bool
    """Whether it may be a remark or a question about a thing, and not a choice of it."""
    is_statement: bool = False
    """Whether it is, as a whole, about the thing in question: "there is a lamp on it"."""


class FragmentReader:
    """Reads words that build on an order."""

    def __init__(self, order: Order, words: Interpretation) -> None:
        self._order, self._words, self._scene = order, words, order.grounder.scene
        self._referents = order.grounder.referents(order.context)
        self._roles = [subject for subject in order.table.subjects.values() if subject.role]
        self._entity_roles = [s for s in self._roles if s.role and s.role.kinds & ENTITY_KINDS]
        asked = order.question.subject
        self._asked = asked and (asked if isinstance(asked.about, int) else order.table.subjects.get(asked.about))
        self._asks_for_landmark = order.asked is not None and order.asked.dimension in ("landmark", "place")
        self._matcher = RoleMatcher(order, self._referents, self._asked)
        self._is_statement = False
        self._is_loose = words.text.rstrip().endswith("?") or words.text.lower().startswith(("do you", "did you"))

    def read(self) -> Fragments:
        """The pieces of the labelling, and of the readings, that the world makes likeliest."""
        clause = self._words.clauses[0]
        uses = [use for use in clause.uses[:_READINGS] if use.score > clause.uses[0].score - 4]
        whole = uses[0]._replace(arguments=(Argument("", clause.phrase),), remarks=(), score=uses[0].score - 3)
        if self._says_more(uses[0]):
            self._is_statement = True
            told = self._of_use(whole._replace(rest=(), caveats=()))[1]
            self._is_statement = False
            is_where = any(is_a(each.phrase.words[0], "prepositions") for each in uses[0].arguments)
            if told.pieces and all(p.is_found and (p.fit > _ABSENT or not is_where) for p in told.pieces):
                return told._replace(is_statement=not any(piece.conflicts for piece in told.pieces))
        is_short = len(clause.phrase.words) <= _SHORT and self._order.asked is not None
        is_a_time = not uses[0].arguments and [each.mark for each in uses[0].remarks] == ["time"]
        tried = [self._of_use(use) for use in (*uses, *[whole] * (is_short and not is_a_time))]
        return max(tried, key=lambda each: each[0])[1]

    def _says_more(self, use: Use) -> bool:
        """Whether the grammar has all the words as said of the thing in question. A labelling would drop some."""
        phrase = self._words.clauses[0].phrase
        if not (self._asked and self._asked.thing) or len(use.arguments) > 1 or len(phrase.words) > _LONG:
            return False
        reading, is_marked = phrase.readings[0], any(each.mark not in ("not", "why") for each in use.remarks)
        is_marked |= any(_opens_denial(each, use) for each in use.caveats)
        is_whole = reading.forms and not (reading.skipped or reading.caveats or is_marked)
        is_told_on = all(isinstance(form, Fact) for form in reading.forms[1:])
        return bool(is_whole and is_told_on and _is_about_it(reading.forms[0]))

    def _of_use(self, use: Use) -> tuple[float, Fragments]:
        pieces: list[Piece] = []
        caveats, worth, is_loose = [each for each in use.caveats if not _opens_denial(each, use)], use.score, False
        is_list = not classes()["separators"].isdisjoint(self._words.clauses[0].phrase.words) or not self._asked
        for argument in use.arguments:
            self._matcher.chances = dict(argument.chances)
            if literal := self._literal(use, argument):
                pieces.append(literal)
                continue
            others = (each.phrase for each in use.arguments if each.role != argument.role)
            beside = [form for each in others for form in each.readings[0].forms]
            for phrase in (argument.phrase, *argument.more) if self._roles else ():
                readings = phrase.readings[: 1 if self._is_statement else _READINGS]
                tried = [(reading, list(self._pieces(reading, beside, argument.role))) for reading in readings]
                reading, found = max(tried, key=lambda each: _worth(*each))
                pieces = _joined(pieces, found) if is_list else pieces + found
                caveats += [*reading.caveats, *[caveat_of("unused", phrase)] * bool(pieces and not found)]
                worth, is_loose = worth + reading.score - 2 * reading.skipped, is_loose or bool(reading.skipped)
        if any(each.mark == "not" and _denied(each) for each in use.remarks):
            pieces = [piece for piece in pieces if not (piece.thing and _is_the_other(piece.thing))]
        for remark in use.remarks:
            found, own = self._remark(use, remark, pieces)
            pieces, caveats = pieces + found, caveats + own
        taken = {word for each in use.arguments for word in each.phrase.words}
        left = (word for phrase in use.rest for word in phrase.words if word not in taken)
        is_loose |= any(
            word == "other" or (self._scene.is_lifeless(word) and len(self._scene.index.tagged(word))) for word in left
        )
        caveats += unheeded(use, self._order.grounder.repertoire.by_name[use.skill])
        worth += sum(piece.fit for piece in pieces) if pieces else -4.0 if use.remarks and caveats else -6.0
        return worth, Fragments(pieces, caveats, is_loose or self._is_loose)

    def _subject_for(self, use: Use, role: Role) -> Subject:
        """A role of the last task that has the use's skill, whether or not it has had a value so far."""
        sketch = self._order.table.focus.sketch
        index = max(index for index, task in enumerate(sketch.tasks) if task.frame.skill.name == use.skill)
        slot = sketch.slots()[index, role.name]
        return self._order.table.subjects.get(slot) or Subject(slot, [], [], [], task=index, role=role, unknown=1.0)

    def _literal(self, use: Use, argument: Argument) -> Piece | None:
        """A number, a choice or a text: for the role that was asked about if it fits that, or else for the reader's."""
        frame, text = self._order.grounder.repertoire.by_name[use.skill], argument.phrase.text
        asked = self._asked.role if self._asked and self._asked.role in frame.roles else None
        others = [role for role in frame.roles if role.function == "choice"]
        for role in filter(None, (asked, frame.by_name.get(argument.role), *others)):
            is_own = role.name == argument.role
            if role.function == "amount" and (is_own or len(use.arguments) == 1):
                around = [word for phrase in use.rest for word in phrase.words]
                subject = self._subject_for(use, role)
                relations, filler = literals.measure_in(text, role, around), subject.filler
                units = [each.said for each in (filler.relations if filler else ()) if each.amount and each.said]
                if units and [each.said for each in relations] == [""] and relations[0].amount:
                    relations = literals.measure_in(f"{text} {units[0]}", role, around)
                    self._is_loose |= argument.phrase.words == ("one",)
                if relations or is_own:
                    return Piece(subject, None, relations, is_found=bool(relations), conflicts=True)
            elif role.function == "choice" and literals.chosen_in(
                frame.skill.takes[role.name], text, role is asked or is_own
            ):
                return Piece(self._subject_for(use, role), None, conflicts=True, text=text)
            elif role.function == "text" and is_own:
                subject = self._subject_for(use, role)
                # A few words may be meant for a part of the text: "no, room 2".
                self._is_loose |= subject.filler is not None and 2 * len(text) < len(subject.filler.text) + 2
                return Piece(subject, None, conflicts=True, text=text.strip('"“” '))
            elif role.kinds & ENTITY_KINDS and is_own and not any(s.role is role for s in self._entity_roles):
                self._entity_roles.append(self._subject_for(use, role))
        return None

    def _remark(self, use: Use, remark: Remark, pieces: Sequence[Piece]) -> tuple[list[Piece], list[Caveat]]:
        """What is ruled out counts only if nothing is named in its place. Other remarks fill roles as in an order."""
        frame = self._order.grounder.repertoire.by_name[use.skill]
        if remark.mark == "not":
            thing = _denied(remark)
            return list(filter(None, [self._denial(thing)] if thing and not pieces else [])), []
        draft = Filling(Roles(self._referents, False)).remarked(Draft(Task(frame, ()), 0.0), (remark,))
        fillers = list(draft.task.fillers)
        if remark.mark == "who" and (robot := addressee(remark.phrase, self._referents).thing):
            fillers.append((ACTOR.name, Filler.of(robot)))
        found = []
        for name, filler in fillers:
            subject, text = self._subject_for(use, frame.by_name[name]), str(getattr(filler.value, "text", ""))
            found.append(Piece(subject, filler.thing, conflicts=True, text=text))
        return found, [*draft.caveats, *[caveat_of("repeat", remark.phrase)] * (draft.task.times > 1)]

    def _denial(self, thing: Thing) -> Piece | None:
        """What the thing is not. "Not the lab" says where it is not."""
        piece = self._things(thing, self._entity_roles)[0]
        if piece is None or piece.thing is None:
            return None
        denial = Relation("is", (thing if thing.parts else piece.thing,), negated=True)
        return Piece(piece.subject, None, (denial,), piece.fit, piece.is_found)

    def _pieces(self, reading: Reading, beside: Sequence[Form], role: str) -> Iterator[Piece]:
        """In "the left one, to bay 2" the goal is spoken for, so the left one is for another role.

        `beside` is what the answer says for other roles, and `role` the one that the reader gives these words.
        """
        forms = [part for whole in reading.forms for part in _parts(whole)]
        has_goal = any(isinstance(form, Relation) and form.way == "to" and form.landmarks for form in (*forms, *beside))
        others = [subject for subject in self._entity_roles if subject.about != Slot("goal")]
        roles, last = others if has_goal and others else self._entity_roles, None
        labelled = next((each for each in roles[::-1] if each.role and each.role.name == role), None)
        for form in forms:
            if isinstance(form, Thing):
                found = self._things(form, roles)
            elif form.is_exception and self._asked and self._asked.role:
                found = [self._denial(form.landmarks[0])]
            else:
                found = [self._another(form, labelled) or self._relation(form, last)]
            for piece in filter(None, found):
                last = piece.subject
                yield piece

    def _another(self, relation: Relation, subject: Subject | None) -> Piece | None:
        """In "the same on rack 2" the preposition only marks the role, if the skill says it so, or if the rack is
        like what the role had."""
        if self._asked or not (subject and subject.role) or len(relation.landmarks) != 1 or relation.negated:
            return None
        mark, describer, rows = relation.landmarks[0], self._order.describer, self._scene.world.row
        if relation.name not in _PREPOSITIONS or not (piece := self._thing(mark, [subject])) or not piece.is_found:
            return None
        nouns = {describer.noun(rows[value]) for value in subject.values[:1] if isinstance(value, str)}
        row = int(plain(self._order.grounder.naming.score(mark))[: self._scene.count].argmax())
        is_like = self._words.act == "also" and (_is_the_other(mark) or (mark.words and describer.noun(row) in nouns))
        is_marked = relation.name in subject.role.markers and subject.role.function != "goal"
        return piece if is_like or is_marked else None

    def _things(self, thing: Thing, roles: Sequence[Subject]) -> list[Piece | None]:
        """ "The grey drum and dock 4" is for two roles, and "the drum and the crate" for one."""
        asked = self._asked
        if asked and isinstance(asked.about, int):
            return [Piece(asked, thing, conflicts=bool(thing.words))]
        if asked and (owned := self._as_owner(asked, thing)):
            return [Piece(asked, owned, conflicts=True)]
        parts = [self._thing(part, roles) for part in thing.parts if thing.determiner != "any"]
        if len({piece.subject for piece in parts if piece and not piece.conflicts}) > 1:
            return parts
        if is_other(thing) and thing.words and self._order.grounder.naming.best(thing, None) < _ABSENT:
            thing, self._is_loose = thing._replace(words=(), pronoun="one"), True  # "The other copy".
        is_there = thing.determiner == "a" and not is_a(" ".join(self._words.clauses[0].phrase.words[:2]), "presenting")
        is_mark = self._asks_for_landmark or (self._is_statement and is_there)
        piece = self._thing(thing, [asked] if asked and (is_mark or self._is_statement) else roles)
        if piece and self._is_statement and thing.words and (turned := having(thing)).name != "with":
            return [self._matcher.match(piece.subject, Thing(pronoun="one", relations=(turned,)))[1]]
        is_mark &= piece is not None and piece.conflicts
        return [self._by_landmark(piece, is_mark) if piece and (not piece.is_found or is_mark) else piece]

    def _as_owner(self, asked: Subject, thing: Thing) -> Thing | None:
        """Of "Al's office", where nobody is called that, a person is whose it is."""
        old, naming = asked.thing, self._order.grounder.naming
        if not (old and old.words and thing.words and naming.is_person(thing)) or naming.is_person(old):
            return None
        owners = [r for r in old.relations if r.name == "of" and naming.best(r.landmarks[0], None) < -1.0]
        others = tuple(relation for relation in old.relations if relation not in owners)
        return old._replace(relations=(*others, Relation("of", (thing,)))) if owners else None

    def _thing(self, thing: Thing, roles: Sequence[Subject]) -> Piece | None:
        """The phrase as words for the likeliest of some roles."""
        if not (thing.words or thing.relations or thing.parts or thing.determiner or thing.pronoun in ("me", "here")):
            return None
        matches = [self._matcher.match(subject, thing) for subject in roles]
        return max(matches, key=lambda match: match[0])[1] if matches else None

    def _by_landmark(self, piece: Piece, is_mark: bool) -> Piece:
        """A room or a person, given for a role that takes neither, is where the thing is or whose it is."""
        assert piece.thing is not None
        variable = self._referents.ground(detached(piece.thing))
        kind = int(self._scene.kinds[variable.rows[plain(variable.score).argmax()]])
        if (
            (kind not in (PLACE, PERSON) and not is_mark)
            or variable.misfit() < -2
            or (piece.conflicts and piece.subject.unknown > 0.5)
        ):
            return piece
        relation = Relation({PLACE: "in", PERSON: "of"}.get(kind, "near"), (piece.thing,))
        narrowed = self._matcher.match(piece.subject, Thing(pronoun="one", relations=(relation,)))[1]
        return narrowed if narrowed.is_found and narrowed.fit > -2 else piece

    def _relation(self, relation: Relation, last: Subject | None) -> Piece | None:
        subject = self._owner(relation, last)
        if subject is None:
            return None
        function = subject.role.function if subject.role else "theme"
        mark = relation.landmarks[0] if relation.landmarks else None
        fit = sum(float(self._referents.ground(detached(each)).misfit()) for each in relation.landmarks)
        if function in ("amount", "text", "choice") or relation.name == "amount":
            return None
        is_plain = relation.name in _PREPOSITIONS and mark is not None and (mark.words or mark.pronoun == "one")
        names_place = is_plain and not subject.filler and subject.role and "place" in subject.role.kinds
        if (function in ("theme", "other") and not names_place) or relation.negated:
            return Piece(subject, None, (relation,), fit, fit > -5)
        piece = self._thing(mark, [subject]) if is_plain and mark else None
        if piece and (relation.way or names_place or not piece.conflicts):
            return piece if piece.is_found else Piece(subject, None, (relation,), fit, fit > -4, conflicts=True)
        is_new = subject.unknown > 0.5 or not subject.filler or relation.way or isinstance(subject.values[0], Spot)
        conflicts = bool(is_new or (is_plain and self._takes(subject, relation)))
        return Piece(subject, None, (relation,), fit, fit > -5, conflicts)

    def _takes(self, subject: Subject, relation: Relation) -> bool:
        """ "On the truck" is a new destination, but "in welding" says which bench."""
        rows = self._scene.world.row
        marks = self._referents.ground(detached(relation.landmarks[0]))
        mark = int(marks.rows[plain(marks.score).argmax()])
        places = (self._order.describer.place_of(rows[v]) for v in subject.values[:8] if isinstance(v, str))
        return mark not in places

    def _owner(self, relation: Relation, last: Subject | None) -> Subject | None:
        """The role that a bare "to dock 4" or "on the left" is about."""
        asked = self._asked if self._asked and (self._asked.role or isinstance(self._asked.about, int)) else None
        function = {"to": "goal", "from": "source", "via": "path"}.get(relation.way)
        fitting = [s for s in self._entity_roles if s.role and s.role.function == function]
        if fitting and (relation.landmarks or not asked):
            return asked if asked in fitting else fitting[-1]
        goal = self._order.table.subjects.get(Slot("goal"))
        if goal and (last or not asked) and (goal.unknown > 0.5 or (not last and relation.name == "on")):
            return goal
        return last or asked or self._order.table.subjects.get(Slot("theme")) or self._roles[0]


def description(order: Order, piece: Piece, refuses: bool) -> Description:
    """A piece as evidence. After a no, words of its own take the place of the earlier ones."""
    about = piece.subject.about
    assert isinstance(about, Slot | int)
    says_more = not (piece.thing and piece.thing.words) and any(r.negated for r in piece.relations)
    replaces = piece.conflicts or (refuses and not says_more)
    relief = order.table.relief([about], _TRUST)
    return Description(about, piece.thing, piece.relations, replaces, 1e-3, relief, piece.text)


def _parts(form: Form) -> Iterator[Thing | Relation]:
    """The phrases of a form that can be about a role. "The pallet is the left one" is about the left one."""
    if isinstance(form, Fact):
        thing = form.thing
        yield thing._replace(pronoun="" if thing.words else "one") if thing.pronoun in ("it", "them") else thing
    elif isinstance(form, Thing):
        yield form if form.words else form._replace(words=form.contents, contents=())
    elif isinstance(form, Relation):
        yield form


def _is_about_it(form: Form) -> bool:
    """Whether it is a statement, a denial, or a phrase like "the one in the lab" or "a lamp on it"."""
    if isinstance(form, Thing):
        is_turned = form.determiner == "a" and having(form).name != "with"
        return is_turned or (form.pronoun == "one" and not any(relation.way for relation in form.relations))
    return isinstance(form, Fact) or (isinstance(form, Relation) and form.negated)


def is_other(thing: Thing) -> bool:
    """Whether it is like "the other mug"."""
    return any(relation.name == "other" for relation in thing.relations)


def _is_the_other(thing: Thing) -> bool:
    return is_other(thing) and not thing.words and len(thing.relations) == 1


def _denied(remark: Remark) -> Thing | None:
    """What a remark rules out, if it says more than "that one"."""
    things = (form for form in remark.phrase.readings[0].forms if isinstance(form, Thing))
    return next((each for each in things if each.words or each.relations or each.parts or each.pronoun == "me"), None)


def _opens_denial(caveat: Caveat, use: Use) -> bool:
    """Whether it is only about the "not" before what is ruled out, where something else is named in its place."""
    after = (each for each in use.remarks if each.mark == "not" and each.phrase.span[0] == caveat.span[1] + 1)
    is_instead = use.arguments and all(
        each.phrase.span[1] < caveat.span[0] or _is_named_other(each) for each in use.arguments
    )
    return bool(is_instead) and is_a(caveat.words.lower(), "no") and any(map(_denied, after))


def _is_named_other(argument: Argument) -> bool:
    return any(isinstance(form, Thing) and is_other(form) for form in argument.phrase.readings[0].forms)


def _joined(pieces: list[Piece], more: list[Piece]) -> list[Piece]:
    """Two things that each take the place of one role's words are a list: "the drum" and "the crate"."""
    last = pieces[-1] if pieces else None
    thing = more[0].thing if last and more and last.subject is more[0].subject else None
    if not (last and last.thing and last.thing.words and thing and thing.words):
        return pieces + more
    if is_elliptical(thing) and not is_designator(thing.words[0]):
        return pieces + more
    return [*pieces[:-1], last._replace(thing=join(last.thing, thing), conflicts=True), *more[1:]]


def _worth(reading: Reading, pieces: Sequence[Piece]) -> float:
    """In an answer, "it's room 4" is never a possessive."""
    relations = (relation for form in reading.forms if isinstance(form, Thing) for relation in form.relations)
    is_its = any(relation.name == "of" and relation.landmarks[0].pronoun == "it" for relation in relations)
    return reading.score - 9.0 * is_its + (sum(piece.fit for piece in pieces) if pieces else -9.0)
