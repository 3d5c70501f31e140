"""Answers to questions about the world: where a thing is, which or how many fit, whether it is so, and what it has."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from whichone.dialog.lookup import matching, thing_in
from whichone.dialog.questions.words import not_found
from whichone.grounding.actions.addressing import addressee
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.describe import Describer
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.measures import Measures, keys_for, unit_of
from whichone.grounding.reference.phrases import is_plural
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a, paired_with
from whichone.language.text.tokens import tokenize
from whichone.language.wording.templates import listed, quoted, say, sentences
from whichone.meaning.forms import Fact, Relation, Thing
from whichone.meaning.interpretation import Argument, Clause, Interpretation, Phrase, Use
from whichone.world import OBJECT, PERSON, PLACE, ROBOT
from whichone.world.entities import MEASURED_ATTRIBUTES

_MOST_NAMED, _MOST_PLACED = 12, 4
_WELL = -4.0
_LINKING = ("copulas", "subjects", "having")


def answer(grounder: Grounder, context: Context, question: Interpretation) -> tuple[str, list[str]]:
    """The answer, and the ids of the things that it is about."""
    text, rows = _Facts(grounder, context, question).answer()
    return text, [entity for row in rows if (entity := grounder.scene.id_of(row))]


def search_for(grounder: Grounder, context: Context, question: Interpretation) -> Heard | None:
    """The order to look for a thing, if the world does not say where it is and the robot has a skill for that."""
    about, frames = question.marked("thing"), grounder.repertoire.by_name.values()
    verbs = {"count": {"count"}}.get(question.act, classes()["searching"] - {"count", "meet", "tell"})
    frame = next((each for each in frames if each.verbs & verbs and "theme" in each.by_function), None)
    if not frame or len(about) != 1 or question.act not in ("where", "whether", "count"):
        return None
    thing = thing_in(grounder, context, about)
    rows = matching(grounder, context, thing._replace(relations=())) if thing and thing.words else []
    if not rows or any(Describer(grounder).whereabouts(row) for row in rows[:_MOST_PLACED]):
        return None
    places = question.marked("is")
    are_places = all(is_a(phrase.words[0], "prepositions") and len(phrase.words) > 1 for phrase in places)
    if not are_places or (question.act == "whether" and not places):
        return None
    role = frame.by_function.get("place")
    arguments = (
        Argument(frame.by_function["theme"].name, about[0]),
        *(Argument(role.name, each) for each in places if role),
    )
    clause = Clause(about[0], (Use(frame.skill.name, 0.0, 0.0, arguments, verb=min(frame.verbs & verbs)),))
    return Heard((Interpretation("order", 0.0, question.text, (clause,)),), text=question.text)


def robots_called(grounder: Grounder, phrase: Phrase) -> list[str]:
    """The robots of a fleet that an addressee plainly is."""
    thing = addressee(phrase, grounder.referents()).thing
    rows = matching(grounder, Context(), thing, (ROBOT,)) if thing else []
    is_plain = thing is not None and (len(rows) == 1 or is_plural(thing))
    is_all = len(rows) == np.count_nonzero(grounder.scene.kinds == ROBOT) > 1
    return [str(grounder.scene.id_of(row)) for row in rows] if is_plain and not is_all else []


class _Facts:
    def __init__(self, grounder: Grounder, context: Context, question: Interpretation) -> None:
        self._grounder, self._context, self._question = grounder, context, question
        self._scene, self._describer = grounder.scene, Describer(grounder)
        self._matching = partial(matching, grounder, context)
        self._about, self._said = question.marked("thing") or question.marked("who")[-1:], question.marked("is")
        self._said = [each for each in self._said if not classes()["copulas"].issuperset(each.words)]
        if self._said and is_a(self._said[-1].words[-1], "conjunctions"):
            self._said[-1] = grounder.passage(question.text[self._said[-1].span[0] :].strip(" ?.!,"))
        if len(self._about) > 1 and all(word.isdigit() or word == "both" for word in self._about[0].words):
            (start, _), (_, end) = self._about[0].span, self._about[1].span
            self._said = [each for each in self._said if each.span[0] > end]
            self._about = [grounder.passage(" " * start + question.text[start:end])]
        if self._about and question.act in ("which", "count", "whether") and (len(self._about) > 1 or not self._said):
            rest = grounder.passage(question.text[self._about[0].span[1] :].strip(" ?.!,"))
            is_said = any(not any(is_a(word, kind) for kind in _LINKING) for word in rest.words)
            if is_said and (question.act == "whether" or any(r.forms and not r.skipped for r in rest.readings[:3])):
                self._about, self._said = self._about[:1], [rest]
        if not self._about and question.act in ("where", "value") and "you" in question.text.lower():
            self._about = [grounder.passage("you")]
        if not self._about and question.act == "value":
            self._about = self._unmarked()
        if self._about and self._about[0].words[1:][-1:] == ("'s",):
            self._about = [grounder.passage(self._about[0].text[:-2])]
        self._words = {word for phrase in self._about for word in phrase.words}
        self._is_partial = False
        """Whether words have had to be left out."""
        self._property = [word for phrase in question.marked("prop") for word in phrase.words]

    def _unmarked(self) -> list[Phrase]:
        """The thing may be with the property, "whose coat", or be a place: "what batch is in the tank"."""
        named = (each.after(len(each.words) - 1) for each in self._question.marked("prop"))
        things = [each for each in named if "object" in self._scene.listings(english.singular(each.words[0]))]
        return things or [past_prepositions(each) for each in self._said[:1]]

    def answer(self) -> tuple[str, list[int]]:
        act, (thing, kinds) = self._question.act, self._thing()
        if act == "count" and (keys := sorted(self._words & self._scene.index.numeric)) and self._said:
            owner = thing_in(self._grounder, self._context, [past_prepositions(self._as_predicate(self._said[0]))])
            rows = self._matching(owner) if owner else []
            if len(rows) == 1 and keys[0] in self._attributes(rows[0]):
                return self._has(rows[0], keys[:1]), rows
        is_open = thing.determiner in ("a", "any") or bool(kinds) or not self._about
        is_open |= "there" in label_words(self._question.text)[:2]
        if act in ("which", "count") or (act == "whether" and is_open):
            return self._listed(thing, kinds)
        rows = self._matching(thing, kinds)
        if not rows or not self._about:
            return self._missing(thing), []
        if act == "whether":
            return self._whether(thing, rows), rows
        if len(rows) > _MOST_PLACED:
            return say("where.many", count=len(rows)), rows
        storeys = [token.word for token in tokenize(self._question.text)[:3] if is_a(token.word, "storey")]
        if act == "where" and storeys:
            act, self._property = "value", storeys
        return sentences(*(self._value(row) if act == "value" else self._where(row) for row in rows)), rows

    def _thing(self) -> tuple[Thing, tuple[int, ...]]:
        """What is asked about, and the kinds that a bare "who" or "what" allows."""
        if self._words and self._words <= {"you", "your", "yourself"}:
            called = (addressee(phrase, self._grounder.referents()).thing for phrase in self._question.marked("who"))
            return next(filter(None, called), Thing(pronoun="you")), ()
        if self._words <= classes()["asking for a person"] and self._words:
            return Thing(pronoun="ones"), (PERSON,)
        if self._words <= classes()["asking for a thing"]:
            return Thing(pronoun="ones"), (OBJECT,)
        return thing_in(self._grounder, self._context, self._about) or Thing(tuple(self._about[0].words)), ()

    def _restrictions(self, thing: Thing) -> list[Relation]:
        """What the question says of the thing, by the reading that fits the world best."""
        referents, found = self._grounder.referents(self._context), list[Relation]()
        for phrase in map(self._as_predicate, self._said):
            if not classes()["holding"].isdisjoint(phrase.words) and "you" in self._question.text.lower():
                found.append(Relation("held"))
                continue
            self._is_partial |= len(phrase.words) > 1 and any(
                c.cause != "forbidden" for c in phrase.readings[0].caveats
            )
            ways = [(reading.score, list(_as_relations(reading.forms))) for reading in phrase.readings[:5]]
            ways = [way for way in ways if way[1]] or ways
            fits = [score + referents.ground(_restricted(thing, way)).misfit() for score, way in ways]
            is_state = len(phrase.words) == 1 and (phrase.words[0] in self._scene.index.terms or not ways[0][1])
            found += [Relation("is", (Thing(tuple(phrase.words)),))] if is_state else ways[int(np.argmax(fits))][1]
        return found

    def _as_predicate(self, phrase: Phrase) -> Phrase:
        """The phrase less the copula that it may start with."""
        start = next((index for index, word in enumerate(phrase.words) if word not in classes()["copulas"]), 0)
        return phrase.after(start) if start else phrase

    def _listed(self, thing: Thing, kinds: tuple[int, ...]) -> tuple[str, list[int]]:
        restrictions = self._restrictions(thing)
        if thing.words and not self._matching(thing._replace(relations=())):
            return self._missing(thing), []
        if Relation("held") in restrictions or any(relation.name == "held" for relation in thing.relations):
            held = [] if self._scene.held is None else [self._scene.held]
            return say("where.held", thing=self._describer.best(held[0]) if held else "nothing"), held
        if unknown := self._unknown(restrictions):
            return unknown, []
        whole = _restricted(thing, restrictions)
        marks = [self._matching(mark) for each in restrictions if each.name != "is" for mark in each.landmarks]
        rows = [row for row in self._matching(whole, kinds) if [row] not in marks]
        rows = [row for row in rows if not thing.words or self._scene.kinds[row] == self._scene.kinds[rows[0]]]
        if not rows and kinds == (PERSON,):
            rows = self._owners(restrictions) or self._matching(whole, (ROBOT,))
        if not rows and self._is_unmeasured(restrictions, self._matching(thing, kinds)):
            return _cannot_know(self._said[0].text), []
        if not rows and any("or" in each.words for each in (*self._about, *self._said)):
            return say("cannot_answer"), []
        is_counted = len(rows) == 1 and self._question.act == "count"
        if is_counted and (keys := keys_for(self._scene, ["count"], list(self._attributes(rows[0])))):
            return self._has(rows[0], keys[:1]), rows
        names = [self._named(row) for row in rows] if len(rows) <= _MOST_NAMED else []
        names = [name if names.count(name) == 1 else f"{names.count(name)} of {name}" for name in dict.fromkeys(names)]
        size = "none" if not rows else "one" if len(rows) == 1 else "few" if names else "many"
        opening = say("be.yes" if len(rows) >= max(thing.number, 1) else "be.no") * (self._question.act == "whether")
        return sentences(opening, say(f"count.{size}", count=len(rows), things=listed(names))), rows

    def _owners(self, restrictions: Sequence[Relation]) -> list[int]:
        """For "who has the keys": the people whom the thing's attributes name."""
        rows = [row for each in restrictions for mark in each.landmarks for row in self._matching(mark)]
        people = (int(to[row]) for row in rows for to in self._scene.links.values())
        return list(dict.fromkeys(row for row in people if row >= 0 and self._scene.kinds[row] == PERSON))

    def _unknown(self, restrictions: Sequence[Relation]) -> str:
        """Why the world cannot say whether the restrictions hold, if it cannot."""
        naming = self._grounder.naming
        for relation in restrictions:
            for mark in relation.landmarks:
                if mark.words and max(naming.best(mark, None), naming.fits(mark.words[-1], False).max()) < _WELL:
                    words = " ".join(mark.words)
                    return _cannot_know(words) if relation.name == "is" else not_found(self._grounder, mark, words)
        is_here = any(mark.pronoun in ("here", "me") for each in restrictions for mark in each.landmarks)
        is_lost = self._is_partial or (
            is_here and not self._scene.is_placed(self._scene.speaker) and self._scene.speaker >= self._scene.count
        )
        return "" if (restrictions and not is_lost) or not self._said else _cannot_know(self._said[0].text)

    def _whether(self, thing: Thing, rows: list[int]) -> str:
        restrictions = self._restrictions(thing)
        is_placed = not restrictions or any(r.landmarks and r.name != "is" and not r.quality for r in restrictions)
        told = [self._where(row) if is_placed else self._state(row) for row in rows[:_MOST_PLACED]]
        states = [word for each in restrictions if each.name == "is" for word in each.landmarks[0].words[-1:]]
        if not {"not", "or"}.isdisjoint(token.word for token in tokenize(self._question.text)):
            states_too = (self._state(row) for row in rows[:_MOST_PLACED] if is_placed)
            return sentences(*told, *states_too) or say("cannot_answer")  # A yes or a no could be taken either way.
        if states and self._is_opposite(states[0], rows):
            return sentences(say("be.no"), *told)
        if unknown := self._unknown(restrictions) or "".join(self._unrecorded(each, rows) for each in states[:1]):
            return sentences(unknown, *told * (not is_placed))
        is_moot = any(r.name in ("empty", "full") and not self._scene.index.exact(r.said) for r in restrictions)
        is_moot = is_moot and self._scene.kinds[rows[0]] == OBJECT and not self._scene.occupied(np.array(rows)).any()
        if is_moot or self._is_unmeasured(restrictions, rows):
            return sentences(_cannot_know(self._said[0].text), *told)
        is_ranked = any(each.rank for each in restrictions)
        kind = Thing(label_words(self._describer.noun(rows[0]))) if is_ranked else thing
        fitting = set(self._matching(_restricted(kind, restrictions)))
        verdict = "be.yes" if fitting >= set(rows) else "be.some" if fitting & set(rows) else "be.no"
        return sentences(say(verdict), *told)

    def _is_unmeasured(self, restrictions: Sequence[Relation], rows: Sequence[int]) -> bool:
        measures = Measures(self._scene, self._grounder.naming, self._grounder.referents().weights)
        return bool(rows) and any(measures.is_unknown(each, np.array(rows)) for each in restrictions)

    def _is_opposite(self, state: str, rows: Sequence[int]) -> bool:
        others = paired_with(state, "opposites")
        own = (
            {label.text for label in self._scene.world.labels.of_row(row)} for row in rows if row < self._scene.count
        )
        return all(state not in each and not others.isdisjoint(each) for each in own)

    def _unrecorded(self, state: str, rows: Sequence[int]) -> str:
        """Says so, if the world has the word only as the value of attributes that these things lack."""
        keys = {label.source for label in self._scene.index.terms.get(state, ())}
        is_kept = keys & {"tag", "name", *(key for row in rows for key in self._attributes(row))}
        return _cannot_know(state) if keys and not is_kept else ""

    def _missing(self, thing: Thing) -> str:
        if self._about and thing.words:
            return not_found(self._grounder, thing, self._about[0].text)
        return say("cannot_answer")

    def _named(self, row: int) -> str:
        """Words that tell it apart, and for a thing with a name, its kind as well."""
        name, noun = self._describer.best(row), self._describer.noun(row)
        is_new = self._scene.kinds[row] == OBJECT and not set(label_words(noun)) <= set(label_words(name))
        return f"{name} ({noun})" if is_new and self._scene.world.entities[row].names else name

    def _where(self, row: int) -> str:
        describer, scene = self._describer, self._scene
        if row == scene.room:
            return say("where.unsure")
        place = describer.whereabouts(row)
        if row in (scene.robot, scene.speaker) and (row == scene.robot or row >= scene.count):
            who = "robot" if row == scene.robot else "speaker"
            return say(f"where.{who}", place=place) if place else say(f"where.{who}.unknown")
        if row == scene.held:
            return say("where.held", thing=describer.label(row))
        if not place:
            return say("where.unknown", thing=describer.best(row))
        label = describer.label(row)
        is_plural_noun = label.islower() and english.singular(last := label.split()[-1]) != last
        return say("where.plural" if is_plural_noun else "where", thing=label, place=place)

    def _attributes(self, row: int) -> dict[str, object]:
        own = self._scene.world.entities[row].attributes if row < self._scene.count else {}
        return {key: value for key, value in own.items() if key not in MEASURED_ATTRIBUTES}

    def _value(self, row: int) -> str:
        scene, words = self._scene, self._property
        if any(is_a(word, "storey") for word in words) and (storey := self._storey(row)):
            return say("where", thing=self._describer.label(row), place=f"on {storey}")
        own = list(self._attributes(row))
        if not classes()["asking for a person"].isdisjoint(words):
            keys = [key for key in own if key in scene.links and scene.kinds[scene.links[key][row]] == PERSON]
        else:
            keys = keys_for(scene, ["count"] if self._words.issuperset(words) else words, own)[:1]
        is_place = any(is_a(word, "any place") or word in ("where", *scene.index.keys) for word in words) or any(
            scene.kinds[scene.index.tagged(english.singular(word))].tolist()[:1] == [PLACE] for word in words
        )
        if not keys and is_place:
            return self._where(row)
        unknown = _cannot_know(" ".join(words)) if words else ""
        return self._has(row, keys) if keys else sentences(unknown, self._state(row)) or say("cannot_answer")

    def _storey(self, row: int) -> str:
        """The floor that holds it, or else the one that its own or a holder's attributes give."""
        holders = self._scene.holders(row)
        floors = (self._describer.label(each) for each in holders if is_a(self._describer.noun(each), "storey"))
        keyed = ((each, key) for each in (row, *holders) for key in self._attributes(each) if is_a(key, "storey"))
        return next(floors, "") or next((f"{key} {self._spoken(each, key)}" for each, key in keyed), "")

    def _state(self, row: int) -> str:
        return self._has(row, list(self._attributes(row))[:_MOST_PLACED])

    def _has(self, row: int, keys: Sequence[str]) -> str:
        names = (label_words(key)[: -1 if unit_of(key) else None] or label_words(key) for key in keys)
        facts = [f"{' '.join(name)} {self._spoken(row, key)}" for name, key in zip(names, keys, strict=True)]
        if not facts:
            return ""
        thing = say("self") if row == self._scene.robot else self._describer.label(row)
        return say("has", thing=thing, facts=listed(facts))

    def _spoken(self, row: int, key: str) -> str:
        """An attribute's value, never as an id."""
        value, unit = self._attributes(row)[key], unit_of(key)
        if key in self._scene.links and (target := int(self._scene.links[key][row])) >= 0:
            return self._describer.label(target)
        if isinstance(value, bool):
            return say("true" if value else "false")
        if isinstance(value, int | float):
            if not unit or len(label_words(key)) < 2:
                return f"{value:.10g}"
            return f"{value:.10g} {unit.plural}"
        return listed([str(each) for each in value]) if isinstance(value, tuple) else str(value)


def past_prepositions(phrase: Phrase) -> Phrase:
    """The noun phrase of "over on rack 5"."""
    start = next((index for index, word in enumerate(phrase.words) if not is_a(word, "locating")), 0)
    return phrase.after(start) if start else phrase


def _restricted(thing: Thing, relations: Sequence[Relation]) -> Thing:
    return thing._replace(relations=(*thing.relations, *relations))


def _cannot_know(words: str) -> str:
    return say("cannot_know", words=quoted(words))


def _as_relations(forms: Sequence[object]) -> Iterator[Relation]:
    for form in forms:
        form = form.thing if isinstance(form, Fact) else form
        if isinstance(form, Thing):
            yield from [Relation("is", (form,))] if form.words else form.relations
        elif isinstance(form, Relation) and form.name == "amount":
            yield form._replace(name="exactly")
        elif isinstance(form, Relation):
            marks = [mark for mark in form.landmarks if not is_plural(mark)]
            exceptions = [each for mark in marks for each in mark.relations if each.is_exception]
            kept = (m._replace(relations=tuple(r for r in m.relations if r not in exceptions)) for m in form.landmarks)
            yield from (form._replace(way="", landmarks=tuple(kept)), *exceptions)
