"""Joins the pieces of a description into one noun phrase: "There is a tall shelf. It is next to the door"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whichone.grounding.inference.scores import Score, log_sigmoid, log_sum, plain
from whichone.grounding.reference.anaphora import PRONOUNS, Anaphora, log_odds, merged, pair_features
from whichone.grounding.reference.index import is_designator
from whichone.grounding.reference.phrases import REGIONS, head_of, is_plural, like
from whichone.grounding.reference.referents import Referents
from whichone.grounding.reference.turning import turned
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.meaning.forms import Fact, Form, Relation, Thing, View, things_in
from whichone.meaning.interpretation import Caveat, Interpretation, Phrase, Reading

_BACKGROUND = "background"
"""The determiner of a mention that has served its purpose, as in "facing the beds", but can be referred to."""
_WAY_IN = Thing(("door",))
"""What is behind whoever enters a room."""
_WIDTH, _MARGIN = 6, 5.5
_UNLIKE = 0.2
_SIDES = frozenset({"left", "right", "front", "back"})
_BESIDE = frozenset({"left", "right", "between", "above", "below"})


class Described(NamedTuple):
    """One way to take a description."""

    thing: Thing
    score: Score = 0.0
    caveats: tuple[Caveat, ...] = ()
    left_out: float = 0.0


class _Told(NamedTuple):
    score: Score = 0.0
    mentions: tuple[Thing, ...] = ()
    waiting: tuple[Relation, ...] = ()
    """What was said before any thing was."""
    caveats: tuple[Caveat, ...] = ()
    left_out: float = 0.0
    faced: Thing | None = None
    """What the viewer was first told to face, or to stand at."""


class Mentions:
    """Reads descriptions in one scene."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._weights, self._naming = referents, referents.weights, referents.naming
        self._anaphora = Anaphora(referents.naming)

    def reading_score(self, reading: Reading) -> Score:
        """A reading's score, with the weights in it traced if they are being trained."""
        checks = _excepts_idly, _is_between_one, _is_bare_amount, _is_all_of_one, _is_one_of_one
        senseless = sum(any(check(form) for check in checks) for form in reading.forms)
        score = reading.score + self._weights["mention.senseless"] * senseless
        marks = (thing for form in reading.forms for thing in things_in(form) if thing.relations)
        score = score + self._weights["mention.placed_ground"] * sum(map(self._is_placed_ground, marks))
        inner = (mark for form in reading.forms for thing in things_in(form) for mark in _landmarks(thing))
        score = score + self._weights["mention.described_name"] * sum(map(self._is_described_name, inner))
        if isinstance(self._weights["name.floor"], float):
            return score
        learned = [self._weights.get(feature, 0.0) for feature in reading.features]
        return score + sum(learned) - sum(map(plain, learned))

    def _is_described_name(self, thing: Thing) -> bool:
        """In "the slot in aisle 1 that is free" the aisle needs no describing, so the slot is what is free."""
        is_told = bool(thing.words) and any(each.name not in ("in", "on", "at", "of") for each in thing.relations)
        return (
            is_told
            and not thing.determiner
            and (is_designator(thing.words[-1]) or len(self._referents.scene.called(thing.words)) == 1)
        )

    def _is_placed_ground(self, thing: Thing) -> bool:
        """In "on the floor left of the bed", what is left of the bed is hardly the floor."""
        head, names = english.singular(head_of(thing)), {r.name for r in thing.relations if r.landmarks}
        if not (is_a(head, "all around") or is_a(head, "whole scene")) or head in self._referents.scene.index.keys:
            return False
        is_only_one = len(self._referents.scene.index.tagged(head)) < 2
        return bool(names - {"of", "is"} if is_only_one else names & _BESIDE)

    def described(self, phrases: Sequence[Phrase], is_bare: bool) -> list[Described]:
        """Best first. Of a bare description, any phrase may be the thing; otherwise the first is."""
        beam = [_Told()]
        for phrase in phrases:
            beam = [longer for told in beam for reading in phrase.readings for longer in self._after(told, reading)]
            if len(beam) > 1 and phrase is not phrases[-1]:
                beam = sorted(beam, key=lambda told: -self._promise(told))[:_WIDTH]
        is_presented = is_a(" ".join(phrases[0].words[:2]), "presenting")
        found = [each for told in beam for each in self._finished(told, is_bare, is_presented)]
        found.sort(key=lambda each: -plain(each.score) - self._naming.best(each.thing, None) * bool(each.thing.words))
        distinct = list({each.thing: each for each in reversed(found)}.values())[::-1]
        return distinct[: 2 * _WIDTH]

    def _promise(self, told: _Told) -> float:
        fits = (log_sum(plain(self._referents.ground(thing).score)) for thing in told.mentions if thing.words)
        return float(plain(told.score)) + 0.7 * sum(min(max(float(fit), -6.0), 0.0) for fit in fits)

    def _after(self, told: _Told, reading: Reading) -> list[_Told]:
        score, left_out = told.score + self.reading_score(reading), told.left_out + reading.skipped
        beam = [told._replace(score=score, caveats=told.caveats + reading.caveats, left_out=left_out)]
        for form in reading.forms:
            beam = [longer for each in beam[:4] for longer in self._with(each, form)]
        return beam

    def _with(self, told: _Told, form: Form) -> Iterator[_Told]:
        if isinstance(form, View):
            anchor = form.anchor._replace(determiner=_BACKGROUND)
            faced = told.faced or (anchor if form.stance != "back_to" and anchor.words else None)
            yield told._replace(mentions=(*told.mentions, anchor), faced=faced)
        elif not isinstance(form, Relation):
            yield from self._with_mention(told, form.thing if isinstance(form, Fact) else form, isinstance(form, Fact))
        elif any(thing.determiner != _BACKGROUND for thing in told.mentions):
            yield from self._with_mention(told, Thing(pronoun="it", relations=(form,)), is_statement=True)
        else:
            yield told._replace(waiting=(*told.waiting, form))

    def _with_mention(self, told: _Told, thing: Thing, is_statement: bool) -> Iterator[_Told]:
        """A noun phrase or a statement says more of an earlier thing, or brings in a new one."""
        remaining: Score = 0.0
        latest = sorted(range(len(told.mentions)), key=lambda index: -told.mentions[index].at)
        for index in latest[:2] if thing.determiner != "no" else ():
            earlier = told.mentions[index]
            odds = log_odds(pair_features(earlier, thing, self._naming), self._weights)
            odds = odds + self._weights["coref.statement" if is_statement else "coref.fragment"]
            if plain(odds) > -4:
                others = [told.mentions[other] for other in latest if other != index]
                both = merged(earlier, self._resolved(thing, others, earlier, is_same=True))
                mentions = (*told.mentions[:index], both, *told.mentions[index + 1 :])
                yield told._replace(mentions=mentions, score=told.score + remaining + log_sigmoid(odds))
                remaining = remaining + log_sigmoid(-odds)
        if plain(remaining) > -_MARGIN:
            earlier_ones = [told.mentions[index] for index in latest]
            new = self._resolved(thing, earlier_ones, earlier_ones[0], is_same=False) if latest else thing
            yield told._replace(mentions=(*told.mentions, new), score=told.score + remaining)

    def _resolved(self, thing: Thing, earlier: Sequence[Thing], kind: Thing, is_same: bool) -> Thing:
        """With `is_same` it is about to be merged with `kind`."""
        if not self._anaphora.needs_resolving(thing):
            return thing
        if not is_same and thing.pronoun not in PRONOUNS:
            return self._anaphora.thing(thing, earlier, kind)
        relations = (self._anaphora.relation(each, earlier, thing if thing.words else kind) for each in thing.relations)
        return thing._replace(relations=tuple(relations))

    def _finished(self, told: _Told, is_bare: bool, is_presented: bool) -> Iterator[Described]:
        things = [thing for thing in told.mentions if thing.determiner != _BACKGROUND]
        said = (*told.waiting, *(relation for thing in things for relation in thing.relations))
        denied = [r.landmarks[0] for r in said if r.is_exception]
        denied = [each for each in denied if each.determiner and each.words]
        targets = [(thing, thing) for thing in things[: None if is_bare else 1]]
        targets += [(shown, thing) for thing in things if is_bare and (shown := turned(thing, _is_shown))]
        if not targets and any(each.name != "amount" for each in told.waiting):
            targets = [(Thing(pronoun="one"), Thing())]
        for thing, source in targets:
            own = tuple(r for r in thing.relations if not (denied and r.name == "other"))
            is_kindless = all(is_a(word, "middle") for word in thing.words)
            others: list[Form] = [*(each for each in told.mentions if each is not source), *told.waiting]
            plurals = (each for form in others for each in list(things_in(form))[::-1] if is_plural(each))
            kinds = (*(_among(each) for each in plurals if each.words), *map(like, denied))[-1:]
            whole = thing._replace(relations=own + told.waiting + kinds * (is_bare and is_kindless))
            caveats = tuple(caveat for caveat in told.caveats if not is_bare or caveat.cause == "forbidden")
            found = Described(whole, told.score, caveats, told.left_out)
            found = self._as_topic(found, told, is_presented) if is_bare else found
            for stray in (each for each in things if each is not source and not (is_bare and is_plural(each))):
                found = self._with_stray(found, stray, is_bare)
            yield found

    def _as_topic(self, found: Described, told: _Told, is_presented: bool) -> Described:
        """What a description is about is shown with "this", or comes first, and has rivals. It is by what is faced."""
        target, scene = found.thing, self._referents.scene
        said = [each for thing in told.mentions for each in things_in(thing) if each.words]
        first = min((thing for thing in told.mentions if thing.determiner != _BACKGROUND), key=_start, default=target)
        is_later = target.at != first.at and not _is_meant(target) and not _is_shown(target)
        row = int(plain(self._naming.score(target)).argmax())
        faults = {
            "mention.unshown": any(map(_is_shown, said)) and not _is_shown(target) and not _is_meant(target),
            "mention.meant": is_later and is_presented,
            "mention.aside": is_later and (target.determiner in ("a", "no") or _is_another(target)),
            "mention.several": is_plural(target) and len(said) > 1,
            "mention.lone": bool(target.words) and not scene.twinned[row] and len(said) > 1,
        }
        hints = tuple(
            Relation("near", (each._replace(determiner="the"),), said="implied")
            for each in filter(None, [told.faced])
            if target.words and self._naming.agreement(each, target) < _UNLIKE and not is_a(head_of(each), "openings")
        )
        score = found.score + sum(self._weights[name] for name, holds in faults.items() if holds)
        return found._replace(thing=target._replace(relations=target.relations + hints), score=score)

    def _with_stray(self, found: Described, stray: Thing, is_bare: bool) -> Described:
        """A phrase that is not the thing costs something. In a bare description it is probably near the thing."""
        weights, target = self._weights, found.thing
        score = found.score + weights["mention.meant"] * (
            _is_meant(stray) and (not _is_meant(target) or stray.at > target.at)
        )
        if is_bare and _is_landmark(stray, target):
            return found._replace(score=score)
        if is_bare and (told := turned(stray, lambda mark: _is_again(mark, target))):
            return found._replace(thing=target._replace(relations=(*target.relations, told.relations[-1])), score=score)
        score = score + weights["mention.stray"] + weights["mention.misfit"] * self._naming.best(stray, None)
        found = found._replace(
            score=score + weights["mention.pronoun"] * (not stray.words), left_out=found.left_out + 1
        )
        if not stray.words:
            return found
        if not is_bare:
            return found._replace(caveats=(*found.caveats, Caveat("unused", " ".join(stray.words), stray.span)))
        is_passed_over = stray.at < target.at and stray.determiner != "a" and not _is_meant(target)
        hinted = target._replace(relations=(*target.relations, Relation("near", (stray,), said="implied")))
        return found._replace(thing=hinted, score=found.score + weights["mention.passed_over"] * is_passed_over)


def views_of(order: Interpretation) -> Iterator[View]:
    """The viewpoints that an order sets up, in its arguments or beside them."""
    uses = [clause.uses[0] for clause in order.clauses]
    said = [phrase for use in uses for each in use.arguments for phrase in (each.phrase, *each.more)]
    said += [phrase for use in uses for phrase in (*use.rest, *(each.phrase for each in use.remarks))]
    return views_in(said + [clause.phrase for clause in order.clauses if not clause.uses[0].skill])


def views_in(phrases: Sequence[Phrase]) -> Iterator[View]:
    """The viewpoints that the best readings set up."""
    phrases = [
        phrase for phrase in phrases if len(phrase.words) > 2 and not classes()["viewing"].isdisjoint(phrase.words)
    ]
    for form in (form for phrase in phrases for form in phrase.readings[0].forms if isinstance(form, View)):
        is_entered = form.stance == "back_to" and is_a(head_of(form.anchor), "whole scene")
        yield form._replace(anchor=_WAY_IN) if is_entered else form
        inner = (relation for thing in things_in(form) for relation in thing.relations)
        yield from (View("facing", relation.landmarks[0]) for relation in inner if relation.name == "facing")


def is_view(phrase: Phrase) -> bool:
    """Whether it only says from where things are seen."""
    reading = phrase.readings[0] if any(views_in([phrase])) else None
    return reading is not None and not reading.skipped and all(isinstance(form, View) for form in reading.forms)


def _landmarks(thing: Thing) -> Iterator[Thing]:
    return (mark for relation in thing.relations if relation.name != "is" for mark in relation.landmarks)


def _excepts_idly(form: Form) -> bool:
    """Whether a plural's exception is attached to a single landmark of it, or cut from its "'s"."""
    if not isinstance(form, Thing) or not form.relations:
        return False
    if not is_plural(form):
        owners = (each.landmarks[0] for each in form.relations if each.name == "of" and form.pronoun == "one")
        return any(each.is_exception for owner in owners for part in things_in(owner) for each in part.relations)
    marks = (mark for relation in form.relations for mark in relation.landmarks if not is_plural(mark))
    return any(relation.is_exception for mark in marks for relation in mark.relations)


def _is_all_of_one(form: Form) -> bool:
    """In "all four lanes" the number is a count, and no name."""
    return isinstance(form, Thing) and form.determiner == "all" and len(form.words) == 2 and form.words[0].isdigit()


def _is_one_of_one(form: Form) -> bool:
    """ "The left of the sinks" is a sink, but "the left of the sink" is no thing."""
    ones = (thing.relations for thing in things_in(form) if thing.pronoun == "one" and not thing.words)
    sided = (each for each in ones if any(side.name in _SIDES and not side.landmarks for side in each))
    wholes = (relation.landmarks[0] for each in sided for relation in each if relation.name == "of")
    return any(not is_plural(each) and not any(is_a(head_of(each), k) for k in ("group", "stack")) for each in wholes)


def _is_bare_amount(form: Form) -> bool:
    return isinstance(form, Relation) and form.name == "amount"


def _is_between_one(form: Form) -> bool:
    relations = [r for thing in things_in(form) for r in thing.relations] + (
        [form] if isinstance(form, Relation) else []
    )
    return any(r.name == "between" and len(r.landmarks) == 1 and not is_plural(r.landmarks[0]) for r in relations)


def _start(thing: Thing) -> int:
    return thing.at


def _among(things: Thing) -> Relation:
    """Being one of them."""
    return Relation("is", (things._replace(number=0, pronoun="", determiner="the", span=(0, 0)),))


def _is_another(thing: Thing) -> bool:
    return bool(thing.words) and any(relation.name == "other" for relation in thing.relations)


def _is_shown(thing: Thing) -> bool:
    return (
        thing.determiner == "this"
        and bool(thing.words)
        and not any(is_a(head_of(thing), name) for name in ("face", "all around", "whole scene", "group", *REGIONS))
    )


def _is_again(mark: Thing, target: Thing) -> bool:
    """Whether a landmark is the target: a pronoun has taken its words, or they are said again."""
    return bool(mark.words) and head_of(mark) == head_of(target) and not any(r.name == "other" for r in mark.relations)


def _is_meant(thing: Thing) -> bool:
    return any(
        relation.name == "meant"
        or (relation.name == "is" and not relation.negated and _is_meant(relation.landmarks[0]))
        for relation in thing.relations
    )


def _is_landmark(thing: Thing, target: Thing) -> bool:
    marks = (mark for r in target.relations if r.name not in ("is", "like") for mark in things_in(r))
    return bool(thing.words) and english.singular(head_of(thing)) in {english.singular(head_of(m)) for m in marks}
