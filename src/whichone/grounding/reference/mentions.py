"""Joins the pieces of a description into one noun phrase: "There is a tall shelf. It is next to the door"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whichone.grounding.inference.scores import Score, log_sigmoid, log_sum, plain
from whichone.grounding.reference.anaphora import PRONOUNS, Anaphora, log_odds, merged, pair_features
from whichone.grounding.reference.phrases import head_of, is_plural, like
from whichone.grounding.reference.referents import Referents
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.meaning.forms import Fact, Form, Relation, Thing, View, things_in
from whichone.meaning.interpretation import Caveat, Phrase, Reading

_BACKGROUND = "background"
"""The determiner of a mention that has served its purpose, as in "facing the beds", but can be referred to."""
_WIDTH, _MARGIN = 6, 5.5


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


class Mentions:
    """Reads descriptions in one scene."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._weights, self._naming = referents, referents.weights, referents.naming
        self._anaphora = Anaphora(referents.naming)

    def reading_score(self, reading: Reading) -> Score:
        """A reading's score, with the weights in it traced if they are being trained."""
        score = reading.score + self._weights["mention.senseless"] * sum(
            _excepts_idly(form) or _is_between_one(form) or _is_bare_amount(form) for form in reading.forms
        )
        if isinstance(self._weights["name.floor"], float):
            return score
        learned = [self._weights.get(feature, 0.0) for feature in reading.features]
        return score + sum(learned) - sum(map(plain, learned))

    def described(self, phrases: Sequence[Phrase], is_bare: bool) -> list[Described]:
        """Best first. Of a bare description, any phrase may be the thing; otherwise the first is."""
        beam = [_Told()]
        for phrase in phrases:
            beam = [longer for told in beam for reading in phrase.readings for longer in self._after(told, reading)]
            if len(beam) > 1 and phrase is not phrases[-1]:
                beam = sorted(beam, key=lambda told: -self._promise(told))[:_WIDTH]
        found = [each for told in beam for each in self._finished(told, is_bare)]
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
            yield told._replace(mentions=(*told.mentions, form.anchor._replace(determiner=_BACKGROUND)))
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
        for index in latest[:2]:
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

    def _finished(self, told: _Told, is_bare: bool) -> Iterator[Described]:
        things = [thing for thing in told.mentions if thing.determiner != _BACKGROUND]
        kinds = tuple(like(thing) for thing in told.mentions if is_plural(thing) and thing.words)[-1:] * is_bare
        for thing in things[: None if is_bare else 1] or [Thing(pronoun="one")] * any(
            each.name != "amount" for each in told.waiting
        ):
            whole = thing._replace(relations=thing.relations + told.waiting + kinds * (not thing.words))
            caveats = tuple(caveat for caveat in told.caveats if not is_bare or caveat.cause == "forbidden")
            found = Described(whole, told.score, caveats, told.left_out)
            for stray in (each for each in things if each is not thing and not (is_bare and is_plural(each))):
                found = self._with_stray(found, stray, is_bare)
            yield found

    def _with_stray(self, found: Described, stray: Thing, is_bare: bool) -> Described:
        """A phrase that is not the thing costs something. In a bare description it is probably near the thing."""
        weights, target = self._weights, found.thing
        score = found.score + weights["mention.meant"] * (_is_meant(stray) and not _is_meant(target))
        if is_bare and _is_landmark(stray, target):
            return found._replace(score=score)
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


def views_in(phrases: Sequence[Phrase]) -> Iterator[View]:
    """The viewpoints that the best readings set up."""
    phrases = [
        phrase for phrase in phrases if len(phrase.words) > 2 and not classes()["viewing"].isdisjoint(phrase.words)
    ]
    for form in (form for phrase in phrases for form in phrase.readings[0].forms if isinstance(form, View)):
        yield form
        inner = (relation for thing in things_in(form) for relation in thing.relations)
        yield from (View("facing", relation.landmarks[0]) for relation in inner if relation.name == "facing")


def is_view(phrase: Phrase) -> bool:
    """Whether it only says from where things are seen."""
    reading = phrase.readings[0] if any(views_in([phrase])) else None
    return reading is not None and not reading.skipped and all(isinstance(form, View) for form in reading.forms)


def _excepts_idly(form: Form) -> bool:
    """Whether a plural's exception is attached to a single landmark of it."""
    if not isinstance(form, Thing) or not form.relations or not is_plural(form):
        return False
    marks = (mark for relation in form.relations for mark in relation.landmarks if not is_plural(mark))
    return any(relation.name == "is" and relation.negated for mark in marks for relation in mark.relations)


def _is_bare_amount(form: Form) -> bool:
    return isinstance(form, Relation) and form.name == "amount"


def _is_between_one(form: Form) -> bool:
    relations = [form] if isinstance(form, Relation) else [r for thing in things_in(form) for r in thing.relations]
    return any(r.name == "between" and len(r.landmarks) == 1 and not is_plural(r.landmarks[0]) for r in relations)


def _is_meant(thing: Thing) -> bool:
    return any(
        relation.name == "meant"
        or (relation.name == "is" and not relation.negated and _is_meant(relation.landmarks[0]))
        for relation in thing.relations
    )


def _is_landmark(thing: Thing, target: Thing) -> bool:
    marks = (mark for r in target.relations if r.name not in ("is", "like") for mark in things_in(r))
    return bool(thing.words) and english.singular(head_of(thing)) in {english.singular(head_of(m)) for m in marks}
