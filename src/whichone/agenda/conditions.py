"""From the words of a condition or a trigger to something that a world can show; and whether it does."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from whichone.dialog.lookup import matching, thing_in
from whichone.grounding.actions.restrictions import folded
from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.describe import Describer
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.learned import term_of
from whichone.grounding.reference.measures import keys_for, unit_of
from whichone.grounding.reference.phrases import head_of, is_plural
from whichone.grounding.space.scene import Scene
from whichone.grounding.space.shapes import Pairs
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.claims import claims_in, opposite_of
from whichone.language.wording.templates import quoted, say
from whichone.meaning.forms import Thing
from whichone.meaning.schedules import Claim, Condition
from whichone.world import OBJECT, PERSON, PLACE

ROBOT, SPEAKER = "(the robot)", "(the speaker)"
"""Stand for ids where the world has only a pose."""
_MOST_THINGS = 200
_BESIDE, _LEAST_REACH = 1.0, 1.0
"""A thing is at a landmark within so many sizes of an ordinary thing, or within so many metres."""
_HAIR = 1e-9


def _row(scene: Scene, entity: str) -> int | None:
    return {ROBOT: scene.robot, SPEAKER: scene.speaker}.get(entity, scene.world.row.get(entity))


def _id(scene: Scene, row: int) -> str:
    return scene.id_of(row) or (ROBOT if row == scene.robot else SPEAKER)


def holds(condition: Condition, grounder: Grounder) -> bool:
    """Of a thing that has left the world, nothing holds."""
    scene = grounder.scene
    rows = [_row(scene, entity) for entity in condition.things]
    rows += matching(grounder, Context(), Thing(condition.kind))[:_MOST_THINGS] if condition.kind else []
    each = (row is not None and _holds_of(condition, scene, row) for row in rows)
    return (any(each) if condition.is_any else all(each)) != condition.is_denied


def _holds_of(condition: Condition, scene: Scene, row: int) -> bool:
    if condition.test in ("in", "near"):
        mark = _row(scene, condition.landmark)
        return mark is not None and _is_at(scene, row, mark, condition.test == "near")
    if condition.test == "empty":
        return not scene.occupied(np.array([row]))[0] and not _has_people(scene, row)
    value = scene.attribute(row, condition.key) if condition.key and row < scene.count else None
    if condition.test == "state":
        return any(folded(each) in condition.values for each in (value if isinstance(value, tuple) else (value,)))
    if condition.test in ("above", "below"):
        return type(value) in (int, float) and (value - condition.limit) * (1 - 2 * (condition.test == "below")) > 0  # type: ignore[operator]
    return True


def _has_people(scene: Scene, place: int) -> bool:
    return bool(scene.kinds[place] == PLACE and (scene.within(place) & (scene.kinds != PLACE))[: scene.count].any())


def _is_at(scene: Scene, row: int, mark: int, is_near: bool) -> bool:
    """Beside a landmark is at it, unless the thing is nearer to, or in, another of its kind."""
    is_measured = scene.is_placed(row) and scene.is_placed(mark)
    if (
        any(to[row] == mark for to in scene.situating.values())
        or mark in scene.holders(row)
        or scene.support[row] == mark
    ):
        return True
    if not is_measured or not (is_near or scene.kinds[mark] != PLACE):
        return False
    tags = scene.world.entities[mark].tags if mark < scene.count else ()
    peers = np.concatenate([[mark], *(scene.index.tagged(term_of(tag)) for tag in tags)]).astype(np.intp)
    pairs = Pairs(scene.table[:, [row]], scene.table[:, peers])
    gaps = np.where(pairs.comparable & (pairs.storeys == 0), pairs.gap + 1e-3 * pairs.distance, np.inf)
    is_room = scene.kinds[mark] == PLACE and scene.kinds[row] != OBJECT and scene.shapes.area[mark] > 0
    return bool(gaps[0] <= min(gaps.min(), max(_BESIDE * scene.unit, _LEAST_REACH))) and not is_room


def _as_claimed(about: Condition, claim: Claim) -> Condition:
    """The condition, with the claim's "not" and its "any"."""
    return replace(about, is_denied=claim.is_denied, is_any=about.is_any or (claim.is_any and len(about.things) > 1))


def _includes_bound(claim: Claim) -> bool:
    """The "no" of "no more than" is the claim's own, which denies a bound that leaves its limit out."""
    said = f" {' '.join(claim.words)} "
    return any(f" {each} " in said and not is_a(each.split()[0], "negations") for each in classes()["inclusive bounds"])


class ConditionReader:
    """Reads conditions in one world. With `is_awaited`, they may be about what the world does not have yet."""

    def __init__(self, grounder: Grounder, context: Context, is_awaited: bool) -> None:
        self._grounder, self._context, self._is_awaited = grounder, context, is_awaited
        self._scene, self._describer = grounder.scene, Describer(grounder)
        self.is_unsure = False
        """Whether the last condition is for a state that nothing here has, so that it should be confirmed."""

    def read(self, text: str) -> Condition | None:
        """None if the world could not show it."""
        for is_loose in (False, True)[: 1 + self._is_awaited]:
            self.is_unsure = is_loose
            for claim in claims_in(text):
                if found := next(self._conditions(text, claim, is_loose), None):
                    return found
        return None

    def _things(self, text: str, is_loose: bool = False) -> Condition | None:
        """A condition that is only about its things. Those of "the door", where there are two, are not known."""
        grounder, scene, phrase = self._grounder, self._scene, self._grounder.passage(text)
        said = " ".join(phrase.words)
        if is_a(said, "asking for a person") or said in classes()["no person"]:
            people = np.flatnonzero(scene.kinds == PERSON).tolist()[:_MOST_THINGS]
            return Condition("present", tuple(_id(scene, row) for row in people), "someone", ("person",), True)
        if said == "you" or said in classes()["the speaker as subject"]:
            row = scene.robot if said == "you" else scene.speaker
            return Condition("present", (_id(scene, row),), "me" if row == scene.robot else "you")
        thing = thing_in(grounder, self._context, [phrase])
        if not thing or not any(each.forms and not each.skipped for each in phrase.readings):
            return None
        rows = [row for row in matching(grounder, self._context, thing)[:_MOST_THINGS] if row < scene.count]
        rows = [row for row in rows if not (thing.words and grounder.naming.unvouched(thing, row))]
        is_new = (
            not rows
            and is_loose
            and bool(thing.words)
            and not thing.relations
            and english.is_physical(head_of(thing)) > 0.5
        )
        is_counted = is_plural(thing) and bool(thing.words) and thing.words[0].isdigit()
        if (int(thing.words[0]) if is_counted else thing.number) not in (0, 1, len(rows)):
            return None
        is_any = thing.determiner in ("a", "any") or is_new
        if not (len(rows) == 1 or (rows and (is_any or is_plural(thing))) or is_new):
            return None
        words = self._describer.best(rows[0]) if len(rows) == 1 and not is_any else quoted(text)
        kind = thing.words * (is_any and not thing.relations)
        return Condition("present", tuple(_id(scene, row) for row in rows), words, kind, is_any)

    def _conditions(self, text: str, claim: Claim, is_loose: bool) -> Iterator[Condition]:
        subject = text[slice(*claim.subject)]
        if claim.amount:
            yield from self._thresholds(subject, claim)
        elif about := self._things(subject, is_loose):
            about = _as_claimed(about, claim)
            rows = [row for entity in about.things if (row := _row(self._scene, entity)) is not None]
            if (
                claim.landmark
                and not self._is_state(about, rows, claim)
                and (mark := self._things(text[slice(*claim.landmark)]))
                and len(mark.things) == 1
                and not self._says_more(text[slice(*claim.landmark)], mark.things[0])
            ):
                yield self._placed(about, claim, mark.things[0], mark.words)
            yield from self._states(about, rows, claim, is_loose) if len(claim.words) in (1, 2, 3) else ()
            yield from self._comings(about, rows, claim) if claim.motion and not claim.landmark else ()

    def _says_more(self, text: str, landmark: str) -> bool:
        """Whether a second claim was taken for a description: "the hall with Tom", "the hall and Tom is out"."""
        phrase, row = self._grounder.passage(text), _row(self._scene, landmark)
        thing = thing_in(self._grounder, self._context, [phrase])
        names = {relation.name for relation in thing.relations} if thing else set()
        is_joined = "between" not in names and not classes()["conjunctions"].isdisjoint(phrase.words)
        return bool(names) and (is_joined or ("with" in names and self._scene.kinds[row] == PLACE))

    def _is_state(self, about: Condition, rows: Sequence[int], claim: Claim) -> bool:
        return next(self._states(about, rows, claim, False), None) is not None

    def _worded(self, condition: Condition, **parts: object) -> Condition:
        head = condition.words.rpartition(" ")[2]
        is_one = condition.is_any and english.singular(head) == head
        is_many = len(condition.things) > 1 and not is_one and "key" not in parts
        person = {"me": ("I", "am"), "you": ("you", "are")}.get(condition.words) if "key" not in parts else None
        thing, verb = person or (condition.words, "are" if is_many else "is")
        words = say(f"condition.{condition.test}", thing=thing, verb=verb + " not" * condition.is_denied, **parts)
        return replace(condition, words=words)

    def _placed(self, about: Condition, claim: Claim, landmark: str, words: str) -> Condition:
        is_denied = about.is_denied != (claim.motion == "leaves")
        is_any = about.is_any or (claim.motion == "leaves" and not about.is_denied)
        placed = replace(about, test="near" if claim.is_near else "in", landmark=landmark, is_denied=is_denied)
        return self._worded(replace(placed, is_any=is_any), landmark=words)

    def _comings(self, about: Condition, rows: Sequence[int], claim: Claim) -> Iterator[Condition]:
        """With no place said, a thing leaves where it is, and arrives in the world or where the speaker is."""
        scene = self._scene
        here = scene.holders(rows[0] if claim.motion == "leaves" else scene.speaker)[:1] if rows else []
        if here and (claim.motion == "leaves" or not classes()["hither"].isdisjoint(claim.words)):
            yield self._placed(about, claim, _id(scene, here[0]), self._describer.best(here[0]))
        elif not rows or claim.motion == "leaves" or not self._is_awaited:
            yield self._worded(replace(about, is_denied=about.is_denied != (claim.motion == "leaves")))

    def _states(self, about: Condition, rows: Sequence[int], claim: Claim, is_loose: bool) -> Iterator[Condition]:
        scene, said = self._scene, " ".join(claim.words)
        own = scene.world.entities[rows[0]].attributes if rows and rows[0] < scene.count else {}
        flags = keys_for(scene, claim.words, [key for key, value in own.items() if isinstance(value, bool)])
        worded = {key: self._values(key) for key, value in own.items() if isinstance(value, str | tuple)}
        if len(claim.words) > 2 and claim.words[1] == "by" and set(claim.words[2:]) & worded.keys():
            said = claim.words[0]  # "Cleared by customs".
        forms = {term_of(said), *(english.verb_base(said) or ("",))[:1]} - {""}
        for key, values in worded.items():
            if same := [each for each in values if forms & {term_of(each), (english.verb_base(each) or (each,))[0]}]:
                yield self._worded(replace(about, test="state", key=key, values=tuple(same)), state=same[0])
        for key in flags:
            is_opposite = opposite_of(said) & set(label_words(key))
            yield self._worded(replace(about, test="state", key=key, values=(folded(not is_opposite),)), state=said)
        for key, values in worded.items():
            if rivals := opposite_of(said).intersection(values):
                others = {said} | {each for rival in rivals for each in opposite_of(rival)} & set(values)
                yield self._worded(replace(about, test="state", key=key, values=tuple(sorted(others))), state=said)
        for key in (key for key, value in own.items() if isinstance(value, bool) and key in opposite_of(said)):
            yield self._worded(replace(about, test="state", key=key, values=(folded(False),)), state=said)
        is_spatial = bool(rows) and (scene.kinds[rows[0]] == PLACE or scene.occupied(np.array(rows[:1]))[0])
        if is_spatial and (is_a(said, "vacant") or is_a(said, "not vacant")):
            yield self._worded(replace(about, test="empty", is_denied=about.is_denied == is_a(said, "vacant")))
        for key in (
            key for key in worded if is_loose and (is_a(key, "state keys") or key in claim.words) and not claim.landmark
        ):
            is_end = (english.verb_base(said) or (said,))[0] in classes()["finishing"]
            ends = {said} | (classes()["finishing"] if is_end else set())
            awaited = tuple(sorted(ends - {folded(own[key])}))
            yield self._worded(replace(about, test="state", key=key, values=awaited), state=said)

    def _values(self, key: str) -> list[str]:
        """The values that an attribute has in the world, or that skills need or give it."""
        skills = [frame.skill for frame in self._grounder.repertoire.by_name.values()]
        needed = [value for skill in skills for takes in skill.takes.values() for value in takes.where.get(key, ())]
        given = [each[key] for skill in skills for each in skill.effect.sets.values() if key in each]
        found = [label.text for label in self._scene.world.labels if label.source == key]
        return sorted(set(map(folded, (*found, *needed, *given))))

    def _thresholds(self, subject: str, claim: Claim) -> Iterator[Condition]:
        """The words for the measure may be in the subject or after it: "your battery is", "it has ... charge"."""
        scene, amount, tokens = self._scene, claim.amount, self._grounder.passage(subject).tokens
        assert amount is not None
        keys = sorted(scene.index.numeric)
        measure = [token for token in tokens if keys_for(scene, [token.word], keys)][-1:]
        parts = [subject[: each.start] + subject[each.end :] for each in measure]
        for text in (subject, *parts):
            words = [word for word in label_words(text) if not english.is_function_word(word) and word != "'s"]
            about = self._things(text if text is subject else " ".join(words) or "you")
            rows = [row for each in (about.things if about else ()) if (row := scene.world.row.get(each)) is not None]
            own = [key for key in keys if rows and type(scene.attribute(rows[0], key)) in (int, float)]
            hints = {"percent": ["charged", "full"], "kilogram": ["heavy"], "celsius": ["hot"], "radian": ["hot"]}.get(
                amount.unit, []
            )
            said = [*(each.word for each in measure), *claim.words]
            only = own * (len(own) == 1 and amount.unit != "second")  # "Open for a minute" is about no measure.
            found = keys_for(scene, said, own) or keys_for(scene, hints, own) or only
            if about and found:
                unit = unit_of(found[0])
                value = round(math.degrees(amount.value), 6) if amount.unit == "radian" else amount.value
                limit = value / (unit.factor if unit and unit.base == amount.unit else 1.0)
                is_above = claim.comparison == "above" or (
                    claim.comparison == "reaches" and scene.attribute(rows[0], found[0]) < limit
                )
                is_inclusive = claim.comparison == "reaches" or _includes_bound(claim)
                edge = limit + _HAIR * is_inclusive * (-1 if is_above else 1)
                test = replace(about, test="above" if is_above else "below", key=found[0], limit=edge)
                comparison = "at" if claim.comparison == "reaches" else test.test
                name = " ".join(label_words(found[0]))
                yield self._worded(_as_claimed(test, claim), key=name, comparison=comparison, limit=limit)
