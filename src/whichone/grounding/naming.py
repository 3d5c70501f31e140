"""How well a noun phrase's words fit each entity: through labels, likeness, colours and learned senses."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from whichone.grounding.index import Hit
from whichone.grounding.lazy import lazy
from whichone.grounding.model import Model, Weights
from whichone.grounding.scene import SMALL, Scene
from whichone.grounding.scores import NEVER, Floats, Mask, Rows, Score, choose, floored, larger, log_add, plain, raised
from whichone.language import english
from whichone.language.colours import colour_name, named_fit, rgb_fit
from whichone.language.forms import Thing
from whichone.language.grammar import Phrase, grammar
from whichone.language.senses import LONGEST_PHRASE, Senses
from whichone.world import OBJECT, PERSON, PLACE
from whichone.world.entities import KINDS

_ANY_OF_KIND = {"any object": OBJECT, "any person": PERSON, "any place": PLACE}
_WELL = -2.0
"""A word that fits some entity at least this well counts as known in the scene."""
_Match = tuple[Rows, Score]


@lru_cache(maxsize=8192)
def is_a(word: str, kind: str) -> bool:
    """Whether a word, in either number, is in one of the grammar's classes."""
    return english.singular(word) in grammar().classes[kind]


@cache
def allowed_kinds(kinds: frozenset[str]) -> Mask:
    """Whether a role that takes these kinds takes each kind of row, by its code."""
    return np.array([kind in kinds for kind in (*KINDS, "")])


def head_of(thing: Thing) -> str:
    """The noun that says what kind of thing it is: "dock" in "the north dock 4"."""
    for word in reversed(thing.words):
        if len(word) > 1 and not word[0].isdigit():
            return word
    return thing.words[-1] if thing.words else ""


class Naming:
    """The factors on words, for one scene and one state of what has been learned."""

    def __init__(self, scene: Scene, model: Model, weights: Weights, senses: Senses) -> None:
        self._scene, self._model, self._weights, self._senses = scene, model, weights, senses
        self._nothing = np.full(scene.count + 3, NEVER)
        self._known: dict[tuple[Phrase, Phrase], Score] = {}
        self._best: dict[tuple[object, ...], float] = {}
        self._words: dict[tuple[str, bool], Score] = {}
        self.floor: Score = weights["name.floor"] - math.log(max(scene.count, 1))
        """The score of an entity that the words do not fit at all."""

    def score(self, thing: Thing) -> Score:
        """(count + 3,) the log fit of the thing's words to each row."""
        key = thing.words, thing.contents
        if key not in self._known:
            self._known[key] = self._score(thing) if thing.words else np.zeros(len(self._nothing))
        return self._known[key]

    def fits(self, word: str) -> Floats:
        """(count + 3,) the log fit of a word on its own."""
        found: Floats = plain(self._phrase(word, True))
        return found

    def best(self, thing: Thing, kinds: frozenset[str] | None) -> float:
        """The best fit of the words to an entity of one of the kinds, or to none."""
        key = thing.words, thing.contents, kinds
        if (found := self._best.get(key)) is None:
            score = plain(self.score(thing))
            top = int(score.argmax())
            is_allowed = not kinds or allowed_kinds(kinds)[self._scene.kinds[top]]
            best = (
                score[top]
                if is_allowed or not kinds
                else (score + ~allowed_kinds(kinds)[self._scene.kinds] * NEVER).max()
            )
            found = self._best[key] = max(float(best), plain(self._weights["name.missing"]) + 0.7)
        return found

    def is_person(self, thing: Thing) -> bool:
        """Whether the words fit a person better than anything else."""
        score = plain(self.score(thing))
        return (
            bool(self._scene.kinds[score.argmax()] == PERSON)
            if score.max() > -4
            else english.is_person(head_of(thing)) > 0.5
        )

    def agreement(self, one: Thing, other: Thing) -> float:
        """From 0 to 1, how well the words of two phrases can both fit one entity."""
        first, second = plain(self.score(one)), plain(self.score(other))
        return (
            math.exp(0.5 * ((first + second).max() - first.max() - second.max()))
            if min(first.max(), second.max()) > -4.5
            else 0.4
        )

    def _score(self, thing: Thing) -> Score:
        words, head = thing.words + thing.contents, head_of(thing)
        colours = [word for word in words if self.is_colour(word, head)]
        stacked = self._names_stack(thing, colours)
        words = tuple(word for word in words if word not in colours and not (stacked and is_a(word, "stack")))
        fits = self._fits(words, head)
        total, best = np.zeros(len(self._nothing)), self._nothing
        for word, fit in zip(words, fits, strict=True):
            total = total + floored(fit, self._miss(word, fit, thing, head, len(words)))
            best = np.maximum(best, plain(fit))
        if stacked:
            total = total + self._stack(colours, plain(total), is_a(head, "stack"))
        else:
            for colour in colours:
                total = total + self._colour(colour, plain(total))
        if words and not (colours and best.max() < _WELL):
            total = choose(best > NEVER, total, NEVER)
        return floored(total, self.floor)

    def is_colour(self, word: str, head: str) -> bool:
        """ "Orange" is a colour unless it is the head and names a thing here."""
        if not colour_name(word) or word in self._senses:
            return False
        tags = [label for label in self._scene.index.terms.get(word, ()) if label.source in ("tag", "name")]
        return not (tags and word == head)

    def _fits(self, words: Phrase, head: str) -> list[Score]:
        """For each word, its best fit to each row, on its own or within a longer phrase."""
        fits = [self._phrase(word, word == head) for word in words]
        for start in range(len(words) - 1):
            for end in range(start + 2, min(len(words), start + LONGEST_PHRASE) + 1):
                fit = self._phrase(" ".join(words[start:end]), head in words[start:end])
                if fit is not self._nothing:
                    fits[start:end] = [larger(fit, alone) for alone in fits[start:end]]
        return fits

    def _phrase(self, phrase: str, is_head: bool) -> Score:
        if (phrase, is_head) not in self._words:
            fit: Score = self._nothing
            for rows, score in self._matches(phrase, is_head):
                fit = raised(fit, rows, score)
            if not is_head and fit is not self._nothing and not phrase[-1].isdigit():
                fit = self._with_belongings(fit)
            self._words[phrase, is_head] = fit
        return self._words[phrase, is_head]

    def _matches(self, phrase: str, is_head: bool) -> Iterator[_Match]:
        index, weights = self._scene.index, self._weights
        term = " ".join(map(english.singular, phrase.split()))
        exact = index.exact(term)
        learned = self._senses.get(phrase) or self._senses.get(term, ())
        doubt = 1 - min(1.0, sum(sense.belief for sense in learned if sense.kind != "skill"))
        for hit in exact:
            yield hit.rows, self._hit(hit, is_head)
        rivalled = weights["name.rivalled"] * any(hit.part != "rest" for hit in exact) + math.log(doubt + 1e-4)
        for hit in index.alike(term) if term.count(" ") < 3 else ():
            yield hit.rows, self._hit(hit, is_head) + rivalled
        for sense in learned:
            yield self._sense_rows(sense.kind, sense.value), self._sense_score(sense.belief)
        if " " not in term:
            yield from self._general(term)
            for tag in self._model.associates.get(term, ()) if not exact else ():
                strength = weights["name.associated"] + weights.get(f"pair:{term}:{tag}", 0.0)
                yield index.tagged(tag), -log_add(0.0, -strength) + rivalled

    def _sense_score(self, belief: float) -> Score:
        """Against the chance that the thing is not here, a learned word is right as often as it is believed."""
        odds = math.log(max(belief, 1e-4) / max(1 - belief, 1e-4))
        return -log_add(0.0, -(self._weights["name.missing"] + 0.7 + odds))

    def _sense_rows(self, kind: str, value: str) -> Rows:
        if kind == "entity":
            row = self._scene.world.row.get(value)
            return np.array([] if row is None else [row], np.intp)
        term = " ".join(map(english.singular, value.lower().split()))
        return self._scene.index.tagged(term) if kind in ("tag", "attribute") else np.empty(0, np.intp)

    def _hit(self, hit: Hit, is_head: bool) -> Score:
        use = "head" if is_head else "modifier"
        score = self._weights[f"name.{use}.{'rest' if hit.part == 'name' else hit.part}"]
        if hit.part in ("name", "head"):
            score = score * (self._scene.kinds[hit.rows] != PERSON)
        if hit.how == "exact":
            return score + hit.log_fit
        return score + self._weights[f"name.{hit.how}"] + self._weights["name.likeness"] * hit.log_fit

    def _general(self, word: str) -> Iterator[_Match]:
        """Words that need no label: "thing", "someone", "the floor", "your forks"."""
        scene, classes = self._scene, grammar().classes
        for name, kind in _ANY_OF_KIND.items():
            if word in classes[name]:
                yield np.flatnonzero(scene.kinds == kind), self._weights[f"name.{name.replace(' ', '_')}"]
        if not scene.index.exact(word):
            if word in classes["whole scene"] or word in classes["ground"]:
                yield np.array([scene.room]), self._weights["name.room"]
            if word in classes["body"]:
                yield np.array([scene.robot]), self._weights["name.room"]

    def _with_belongings(self, fit: Score) -> Score:
        """A word before the head may name where the thing is, or whose: "the kitchen table"."""
        scene = self._scene
        hosts = np.flatnonzero((plain(fit) > _WELL) & (scene.kinds != OBJECT))[:9]
        for host in hosts[hosts < scene.count] if len(hosts) < 9 else ():
            belongs = np.zeros(len(self._nothing), np.bool_)
            for targets in scene.links.values():
                belongs |= targets == host
            if scene.kinds[host] == PLACE and scene.is_placed(host):
                belongs |= scene.world.contains(host, scene.table[:2].T) & (
                    scene.shapes.frame == scene.shapes.frame[host]
                )
            fit = raised(fit, np.flatnonzero(belongs), fit[host] + self._weights["name.belongs"])
        return fit

    def _miss(self, word: str, fit: Score, thing: Thing, head: str, count: int) -> Score:
        """What it costs an entity that a word does not fit it."""
        if word[0].isdigit():
            return self._weights["miss.number"]
        known = "known" if plain(fit).max() > _WELL else "unknown"
        if word != head:
            return self._weights[f"miss.{'contents' if word in thing.contents else 'modifier'}.{known}"]
        if count > 1 and (thing.contents or english.is_container(word) > 0.5):
            return self._weights[f"miss.container.{known}"]
        return self._weights[f"miss.head.{known}"]

    @lazy
    def _has_colour(self) -> Mask:
        has = np.zeros(len(self._nothing), np.bool_)
        for _, rows in self._scene.index.colours:
            has[rows] = True
        return has

    def _named_colour(self, word: str, so_far: Floats) -> Score:
        """A loose name, such as "blue" for cyan, is unlikely where one of the class has the very colour."""
        said, fit = colour_name(word) or word, self._phrase(word, False)
        fit = choose(self._has_colour & (plain(fit) < 0) | (plain(fit) < _WELL), NEVER, fit)
        alike = [
            (likeness, rows) for actual, rows in self._scene.index.colours if (likeness := named_fit(said, actual))
        ]
        least = so_far.max() - 1.5 if len(alike) > 1 else NEVER
        best = max((likeness for likeness, rows in alike if so_far[rows].max() > least), default=0.0)
        for likeness, rows in alike:
            rivalled = self._weights["colour.rivalled"] * (likeness < best - 0.1)
            fit = raised(fit, rows, self._weights["colour.likeness"] * math.log(likeness) + rivalled)
        return fit

    def _colour(self, word: str, so_far: Floats) -> Score:
        """A named colour must agree. A measured one is judged against the rivals'."""
        weights, world = self._weights, self._scene.world
        rest = choose(self._has_colour, weights["colour.other"], weights["colour.unknown"])
        measured = np.flatnonzero(~np.isnan(world.rgb[:, 0]) & ~self._has_colour[: len(world)])
        if len(measured):
            fit = np.zeros(len(self._nothing))
            fit[measured] = np.maximum(rgb_fit(colour_name(word) or word, world.rgb[measured]), -12.0)
            rivals = measured[so_far[measured] >= so_far[measured].max() - 1.5]
            behind = np.minimum(fit - fit[rivals].max(), 0.0)
            judged = weights["colour.fit"] * fit - weights["colour.behind"] * np.log1p(-behind)
            rest = choose(np.isin(np.arange(len(fit)), measured), judged, rest)
        return larger(self._named_colour(word, so_far), rest)

    def _names_stack(self, thing: Thing, colours: list[str]) -> bool:
        """Whether the words are for a stack: "the tower", or "the red and green block" where things are stacked."""
        head, scene = head_of(thing), self._scene
        is_tower = is_a(head, "stack") and not scene.index.exact(english.singular(head))
        if not (is_tower or (len(colours) > 1 and self._has_colour.any())) or scene.count > 20 * SMALL:
            return False
        return bool((scene.support >= 0).any()) and (is_tower or scene.grid is not None)

    def _stack(self, colours: list[str], so_far: Floats, is_tower: bool) -> Score:
        """Each object stands for the stack that it tops, with or without the one above it."""
        scene, weights = self._scene, self._weights
        fits = np.array([plain(self._named_colour(colour, so_far)) > -2.5 for colour in colours], np.bool_)
        fits = fits.reshape(len(colours), len(so_far))
        faults = np.full((4, len(so_far)), 3.0)
        for row in scene.solids:
            column = [int(row)]
            while scene.support[column[-1]] >= 0:
                column.append(int(scene.support[column[-1]]))
            wholes = [column, [int(scene.load[row]), *column]] if scene.load[row] >= 0 else [column]
            faults[:, row] = min((_stack_faults(fits[:, whole]) for whole in wholes), key=sum)
        lacking, extra, low, disorder = faults
        single = weights["stack.single"] if is_tower else weights["stack.single"] * 0.5
        return (
            -(weights["stack.lacking"] * lacking + weights["stack.extra"] * extra)
            - single * low
            - (weights["stack.disorder"] * disorder)
        )


def _stack_faults(fits: Mask) -> tuple[float, float, float, float]:
    """From (colours, members): colours that it lacks, members of no said colour, being one high, and a wrong order."""
    said, height = fits.shape
    in_order = said < 2 or (said == height and (fits.diagonal().all() or fits[::-1].diagonal().all()))
    extra = min(int((~fits.any(0)).sum()), 2) if said else 0
    return float((~fits.any(1)).sum()), extra, height < 2, not in_order
