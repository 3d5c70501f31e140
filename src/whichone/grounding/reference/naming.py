"""How well a noun phrase's words fit each entity: through labels, likeness, colours and learned senses."""

import math
import weakref
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

import numpy as np

from whichone.grounding.inference.model import Model, Weights
from whichone.grounding.inference.scores import (
    NEVER,
    Floats,
    Mask,
    Rows,
    Score,
    choose,
    floored,
    larger,
    log_add,
    log_sum,
    plain,
    raised,
)
from whichone.grounding.reference.colouring import Colouring
from whichone.grounding.reference.index import Hit, is_designator, label_words
from whichone.grounding.reference.learned import (
    doubt_of,
    extension,
    is_in_learned_name,
    log_odds,
    senses_of,
    senses_within,
    term_of,
)
from whichone.grounding.reference.phrases import head_of, is_plural
from whichone.grounding.reference.vouching import LOOSE, SYNONYM, Voucher
from whichone.grounding.space.scene import SMALL, Scene
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.language.lexicon.vocabulary import Words
from whichone.meaning.forms import Thing
from whichone.meaning.senses import LONGEST_PHRASE, Sense, Senses
from whichone.world import OBJECT, PERSON, PLACE, ROBOT
from whichone.world.entities import KINDS

_ANY_OF_KIND = {"any object": OBJECT, "any person": PERSON, "any place": PLACE, "any robot": ROBOT}
_WELL = -2.0
"""A word that fits some entity at least this well counts as known in the scene."""
_STRANGER = -5.5
_LEARNED = 0.8
_MOST_HOSTS = 24
_Match = tuple[Rows, Score]


@cache
def allowed_kinds(kinds: frozenset[str]) -> Mask:
    """Whether a role that takes these kinds takes each kind of row, by its code."""
    return np.array([kind in kinds for kind in (*KINDS, "")])


class Naming:
    """The factors on words, for one scene and one state of what has been learned."""

    def __init__(self, scene: Scene, model: Model, weights: Weights, senses: Senses) -> None:
        self._scene, self._model, self._weights, self.senses = scene, model, weights, senses
        self._nothing = np.full(scene.count + 3, NEVER)
        self._known: dict[tuple[Words, Words], Score] = {}
        self._best: dict[tuple[object, ...], float] = {}
        self._words: dict[tuple[str, bool], Score] = {}
        naming = weakref.proxy(self)  # A cycle would keep the scene's tables until a full garbage collection.
        self._colouring = Colouring(scene, weights, lambda word: naming._phrase(word, False))
        self.floor: Score = weights["name.floor"] - math.log(max(scene.count, 1))
        """The score of an entity that the words do not fit at all."""

    def score(self, thing: Thing) -> Score:
        """(count + 3,) the log fit of the thing's words to each row."""
        key = thing.words, thing.contents
        if key not in self._known:
            self._known[key] = self._score(thing) if thing.words else np.zeros(len(self._nothing))
        return self._known[key]

    def by_name(self, thing: Thing) -> Score:
        """As `score`, but words that are just a name are for what has it. "The dock" is for any dock all the same."""
        is_bare = not (thing.relations or thing.contents or thing.number) and thing.determiner in ("", "the")
        if not is_bare or is_plural(thing) or not len(rows := self._scene.called(thing.words)):
            return self.score(thing)
        is_class = thing.determiner or (self._scene.kinds[rows] != PLACE).any()
        alike = self._scene.index.tagged(term_of(" ".join(thing.words))) if is_class else rows
        return floored(raised(self._beaten(self.score(thing), alike, 2), rows, 0.0), self.floor)

    def fits(self, word: str, as_head: bool = True) -> Floats:
        """(count + 3,) the log fit of a word on its own."""
        found: Floats = plain(self._phrase(word, as_head))
        return found

    def best(self, thing: Thing, kinds: frozenset[str] | None) -> float:
        """The best fit of the words to an entity of one of the kinds, or to none."""
        key = thing.words, thing.contents, kinds
        if (found := self._best.get(key)) is None:
            score = plain(self.score(thing))
            if kinds and not allowed_kinds(kinds)[self._scene.kinds[score.argmax()]]:
                score = score + ~allowed_kinds(kinds)[self._scene.kinds] * NEVER
            found = self._best[key] = max(float(score.max()), plain(self._weights["name.missing"]) + 0.7)
        return found

    def is_person(self, thing: Thing) -> bool:
        """Whether the words fit a person better than anything else."""
        if self.best(thing, None) < -4:
            return english.is_person(head_of(thing)) > 0.5
        return bool(self._scene.kinds[plain(self.score(thing)).argmax()] == PERSON)

    def agreement(self, one: Thing, other: Thing) -> float:
        """From 0 to 1, how well the words of two phrases can both fit one entity."""
        first, second = self.best(one, None), self.best(other, None)
        if min(first, second) < -4.5:
            return 0.4
        return math.exp(0.5 * ((plain(self.score(one)) + plain(self.score(other))).max() - first - second))

    def _score(self, thing: Thing) -> Score:
        if simpler := self._simpler(thing):
            return self.score(simpler) + self._weights["name.synonym"]
        words, head = self._as_labelled(thing.words + thing.contents), head_of(thing)
        if address := self._address(words):
            return self._addressed(thing, *address)
        if len(words) > 1 and is_designator(words[-1]) and (name := self._whole_label(words)):
            return raised(np.zeros(len(self._nothing)) + self.floor, name.rows, name.log_fit)
        labelled = {other for one, other in pairwise(words) if len(self._scene.index.tagged(f"{one} {other}"))}
        colours = [word for word in words if self.is_colour(word, head) and word not in labelled]
        colours = [word for word in colours if not is_in_learned_name(word, words, self.senses)]
        stacked = self._names_stack(thing, colours)
        words = tuple(word for word in words if word not in colours and not (stacked and is_a(word, "stack")))
        fits = self._fits(words, head)
        total, best = np.zeros(len(self._nothing)), self._nothing
        of_kind = plain(fits[words.index(head)]) if head in words else total
        of_kind = NEVER * (of_kind < _WELL) if of_kind.max() > SYNONYM else total
        for word, fit in zip(words, fits, strict=True):
            miss = self._miss(word, plain(fit) + of_kind * (word != head), thing, head, len(words))
            if word == head and len(words) > 1 and plain(fit).max() < _WELL and self._is_named_person(best):
                total = total + (self._scene.kinds != PERSON) * (miss - self._weights["miss.surname"])
                miss = self._weights["miss.surname"]
            total = total + floored(fit, miss)
            if word != head and head in words and plain(fit).max() < _WELL and english.is_thing(word):
                total = total + self._weights["name.passed_over"] * self._passed_over(fits[words.index(head)], words)
            best = np.maximum(best, plain(fit))
        if stacked:
            total = total + self._colouring.stack(colours, plain(total), is_a(head, "stack"))
        else:
            for colour in colours:
                total = total + self._colouring.colour(colour, plain(total))
        if len(words) > 1 and len(named := self._scene.index.tagged(term_of(" ".join(words)))):
            total = total + self._weights["name.inexact"] * ~np.isin(np.arange(len(self._nothing)), named)
        if thing.contents:  # "A slice of apple" is what is labelled "apple slice", before any apple.
            total = self._beaten(total, self._scene.index.tagged(term_of(" ".join(thing.contents + thing.words))))
        if len(words) == 1 and is_designator(words[0]):
            total = self._by_number(total, words[0])
        total = total + self._weights["name.beaten"] * any(one == two and one.isdigit() for one, two in pairwise(words))
        if words and not (colours and best.max() < _WELL):
            total = choose(best > NEVER, total, NEVER)
        return floored(total, self.floor) if best.max() > LOOSE else log_add(total, self._remote(head))

    def _passed_over(self, of_head: Score, said: Words) -> Floats:
        """Whoever means the paint can says so, and not "the oil can". For each of the kind, how much more familiar
        than need be the noun is that the speaker would have passed over: the log of its frequency."""
        found, entities = np.zeros(len(self._nothing)), self._scene.world.entities
        rows = np.flatnonzero(plain(of_head)[: self._scene.count] > _WELL)
        for row in rows.tolist() if len(rows) <= SMALL else ():
            own = (word for tag in entities[row].tags for word in label_words(tag) if english.is_thing(word))
            unsaid = (word for word in own if all(english.singular(each) != english.singular(word) for each in said))
            found[row] = math.log1p(max(map(english.frequency, unsaid), default=0.0))
        found[rows] -= found[rows].min(initial=np.inf)
        return found

    def _whole_label(self, words: Words) -> Hit | None:
        """Where some entities are called just "bay 3", no other is; nor is any other "B1" than "rack B1"."""
        hits = self._scene.index.exact(term := " ".join(map(english.singular, words)))
        parts = ("whole", "head") if all(map(is_designator, words)) else ("whole",)
        return next((hit for part in parts for hit in hits if hit.part == part and term not in self.senses), None)

    def _remote(self, head: str) -> Score:
        """Where a noun fits nothing, the chance that it is a misnomer goes mostly to its remote kin."""
        likeness = np.full(len(self._nothing), _STRANGER)
        for hit in self._scene.index.kin(english.singular(head)) if english.is_word(head) else ():
            likeness[hit.rows] = np.maximum(likeness[hit.rows], hit.log_fit)
        share = self._weights["name.remote"] * likeness
        return self._weights["name.floor"] + share - log_sum(share)

    def _simpler(self, thing: Thing) -> Thing | None:
        """ "The library carpet" is the library, and "the fridge door" the fridge where no door is listed. "Trolley 14"
        is rack 14 once a trolley is known to be a rack."""
        index, (*first, last) = self._scene.index, map(english.singular, thing.words or ("",))
        whole, name = " ".join((*first, last)), " ".join(first)
        if not first or thing.contents or index.exact(whole) or whole in self.senses:
            return None
        if is_a(last, "within a place") and (self._scene.kinds[index.tagged(name)] == PLACE).any():
            is_own = any(self._scene.within(row)[index.tagged(last)].any() for row in index.tagged(name)[:_MOST_HOSTS])
            return None if is_own else thing._replace(words=thing.words[:-1])
        if is_a(last, "closures") and not index.exact(last) and self.fits(name).max() > _WELL:
            return thing._replace(words=thing.words[:-1])
        kinds = [each for each in senses_of(name, self.senses)[:1] if each.kind == "tag" and each.belief > _LEARNED]
        is_numbered = kinds and is_designator(last) and term_of(kinds[0].value) != name
        return thing._replace(words=(*term_of(kinds[0].value).split(), last)) if is_numbered else None

    def _by_number(self, total: Score, word: str) -> Score:
        """A bare number is for what has it in its name, before anything that has it as an amount."""
        labels = self._scene.world.labels
        named = [labels[label][0] for label in self._scene.index.terms.get(word, ()) if label.source in ("name", "tag")]
        rows = np.concatenate([np.empty(0, np.intp), *named[:SMALL]])
        return raised(self._beaten(total, rows), rows, self._weights["name.modifier.head"])

    def _beaten(self, total: Score, rows: Rows, times: int = 1) -> Score:
        """Where some entities are called by just these words, the others are not nearly so."""
        is_other = np.full(len(self._nothing), bool(len(rows)))
        is_other[rows] = False
        return total + self._weights["name.beaten"] * times * is_other

    def _as_labelled(self, words: Words) -> Words:
        """A name with an "s" that has lost its apostrophe is that name."""
        index = self._scene.index
        are_bare = (
            word[-1] == "s" and self._is_owner(word[:-1]) and not index.is_plural_label(word) for word in words[:-1]
        )
        return (*(word[:-1] if is_bare else word for word, is_bare in zip(words, are_bare, strict=False)), *words[-1:])

    def _is_owner(self, word: str) -> bool:
        labels = islice(self._scene.index.terms.get(term_of(word), ()), SMALL)
        return any("'s" in label_words(label.text) for label in labels)

    def _address(self, words: Words) -> tuple[list[str], Words] | None:
        """Words like "aisle 2 rack b tote", parted into numbered nouns and the rest; unless they are one label."""
        index, units, rest = self._scene.index, list[str](), list[str]()
        for word, before in zip(map(english.singular, words), ("", *words), strict=False):
            if is_designator(word) and rest and rest[-1] == english.singular(before) and rest[-1] in index.keys:
                units.append(f"{rest.pop()} {word}")
            elif (
                is_designator(word)
                and units
                and units[-1].endswith(f" {before}")
                and index.exact(f"{units[-1]} {word}")
            ):
                units[-1] += f" {word}"
            else:
                rest.append(word)
        whole = " ".join(map(english.singular, words))
        is_name = any(hit.part != "address" for hit in index.exact(whole)) or senses_of(whole, self.senses)
        is_address = units and not is_name and (len(units) > 1 or index.exact(units[0]))
        return (units, tuple(word for word in words if english.singular(word) in rest)) if is_address else None

    def _addressed(self, thing: Thing, units: list[str], rest: Words) -> Score:
        """Each numbered noun is the thing's own, or that of a place that holds it. Without a noun, one is its own."""
        scene, weights = self._scene, self._weights
        rest = tuple(word for word in rest if not is_designator(word) or not any(word in u.split() for u in units))
        is_trailing = bool(rest) and not is_designator(thing.words[-1])
        total = self.score(Thing(rest)) if rest else np.zeros(len(self._nothing))
        is_own = np.zeros(len(self._nothing), np.bool_)
        for unit in units:
            fits = np.zeros(len(self._nothing), np.bool_)
            for hit in scene.index.exact(unit):
                fits[hit.rows] = is_own[hit.rows] = True
                for host in hit.rows[scene.kinds[hit.rows] == PLACE][:_MOST_HOSTS] if rest or len(units) > 1 else ():
                    fits |= scene.within(host)
            total = total + weights["miss.number"] * ~fits
        if rest:
            return floored(total + (0.0 if is_trailing else weights["name.belongs"] * ~is_own), self.floor)
        is_place = scene.kinds == PLACE
        return floored(
            choose(is_own, total + weights["name.address"] * ~is_place * (is_own & is_place).any(), NEVER), self.floor
        )

    def unvouched(self, thing: Thing, row: int) -> list[str]:
        """The words of a phrase that could matter, and that neither the world nor plain English says of an entity."""
        thing = self._simpler(thing) or thing
        words, head = self._as_labelled(thing.words + thing.contents), head_of(thing)
        if (name := self._whole_label(words)) and row in name.rows:
            return []
        if self._address(words):
            return list(words) * bool(plain(self.score(thing))[row] < LOOSE - 4)
        voucher, fits = Voucher(self._scene, self.senses, thing, words, row), map(plain, self._fits(words, head))
        has_colour = bool(self._colouring.is_named[row] or not np.isnan(self._scene.world.rgb[row, 0]))
        return [w for w, fit in zip(words, fits, strict=True) if not voucher.vouches(w, float(fit[row]), has_colour)]

    def _is_named_person(self, fit: Floats) -> bool:
        """Whether the words so far are a person's name, so that an unknown one after them may be a surname."""
        row = int(fit.argmax())
        return bool(fit[row] > _WELL and self._scene.kinds[row] == PERSON and self._scene.world.entities[row].names)

    def is_colour(self, word: str, head: str) -> bool:
        """ "Orange" is a colour unless it is the head and names a thing here, and "wooden" unless wood is a label."""
        if not colour_name(word) or word in self.senses:
            return False
        terms = self._scene.index.terms
        if word == head and any(label.source in ("tag", "name") for label in terms.get(word, ())):
            return False
        if is_a(word, "metal") and any(label.source == "material" for label in self._scene.world.labels):
            return False
        return not any(label.source == "material" for label in terms.get(word.removesuffix("en"), ()))

    def _fits(self, words: Words, head: str) -> list[Score]:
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
        exact = index.exact(term) or (index.exact(term.removesuffix("en")) if colour_name(term) else ())
        if not exact and (verb := english.verb_base(term)) and is_a(verb[0], "portions"):
            exact = index.exact(verb[0])
        if not exact and english.verb_base(term):  # "The crack" of what is "cracked".
            exact = tuple(hit for hit in index.exact(term.removesuffix("e") + "ed") if hit.part == "whole")
        learned = [] if phrase.isdigit() and (exact or not is_head) else senses_of(phrase, self.senses)
        exact = tuple(hit for hit in exact if hit.part != "address")
        own = next((hit.rows[0] for hit in exact if hit.part == "whole"), None)
        for hit in exact:
            is_contents = hit.part == "rest" and phrase != term  # "Tissues" for a tissue box.
            is_inexact = is_head and own is not None and hit.part in ("rest", "name") and not is_contents
            score = self._hit(hit._replace(part="head") if is_contents else hit, is_head)
            yield hit.rows, score + weights["name.inexact"] * is_inexact
        rivalled = weights["name.rivalled"] * any(hit.part != "rest" for hit in exact)
        unlearned = math.log(doubt_of(learned))
        alike = index.alike(term) if term.count(" ") < 3 else ()
        has_synonym = not exact and any(hit.part == "whole" and np.max(hit.log_fit) > SYNONYM for hit in alike)
        for hit in (hit for hit in alike if own is None or own not in hit.rows):  # That is a class of what is named.
            is_as_good = hit.how == "broader" and own is None
            is_outdone = has_synonym and np.max(hit.log_fit) < 3 * SYNONYM
            doubt = (
                rivalled
                + unlearned
                - math.log(len(hit.rows) * len(alike)) * bool(learned)
                + weights["name.outdone"] * is_outdone
            )
            yield hit.rows, self._hit(hit, is_head) + (0.0 if is_as_good else doubt)
        yield from self._learned(term, learned, is_head)
        if " " not in term:
            is_class = own is None and is_a(term, "any place")
            yield from ((rows, score + rivalled * (not is_class)) for rows, score in self._general(term))
            for tag in self._model.associates.get(term, ()) if not exact else ():
                strength = weights["name.associated"] + weights.get(f"pair:{term}:{tag}", 0.0)
                yield index.tagged(tag), -log_add(0.0, -strength) + rivalled + unlearned

    def _learned(self, term: str, senses: Sequence[Sense], is_head: bool) -> Iterator[_Match]:
        """Against its being misheard or not here, a learned noun is right as often as it is believed, or more if it
        is like the thing's label. A phrase's score is shared among its words. For a modifier, see `_miss`."""
        is_head = is_head and not (" " in term and self._scene.index.exact(term.rpartition(" ")[2]))
        alike = self._scene.index.alike(term) if senses and term.count(" ") < 3 else ()
        slips = [plain(self._hit(hit, True)) for hit in alike if hit.how in ("typo", "sound")]
        mishearing = float(np.logaddexp.reduce(np.concatenate([[NEVER], *slips]))) + math.log(doubt_of(senses))
        for sense in senses:
            rows, start = extension(sense, self._scene), log_add(self._weights["name.missing"] + 0.7, mishearing)
            for hit in alike if len(rows) else ():
                start = larger(start, float(np.where(hit.rows == rows[0], plain(self._hit(hit, True)), NEVER).max()))
            share = math.log(sense.belief / sum(each.belief for each in senses))
            fit = -log_add(0.0, -(start + log_odds(senses))) * is_head
            yield rows, (fit + share) / (term.count(" ") + 1)

    def _hit(self, hit: Hit, is_head: bool) -> Score:
        use = "head" if is_head else "modifier"
        score = self._weights[f"name.{use}.{'rest' if hit.part == 'name' else hit.part}"]
        if hit.part in ("name", "head"):
            score = score * (self._scene.kinds[hit.rows] != PERSON)
        if hit.how == "exact":
            return score + hit.log_fit
        return score + self._weights[f"name.{hit.how}"] + self._weights["name.likeness"] * hit.log_fit

    def _general(self, word: str) -> Iterator[_Match]:
        """Words that need no label: "thing", "someone", "the floor", "the robot"."""
        scene = self._scene
        for name, kind in _ANY_OF_KIND.items():
            if word in classes()[name]:
                yield np.flatnonzero(scene.kinds == kind), self._weights[f"name.{name.replace(' ', '_')}"]
        if not scene.index.exact(word):
            if word in classes()["whole scene"] | classes()["ground"]:
                yield np.array([scene.room]), self._weights["name.room"]
            if is_a(word, "any robot") and not scene.has_fleet:
                yield np.array([scene.robot]), self._weights["name.room"]

    def _with_belongings(self, fit: Score) -> Score:
        """A word before the head may name where the thing is, whose it is, or what it carries: "the kitchen table"."""
        scene, own = self._scene, fit
        if scene.count <= SMALL and scene.has("viewer"):
            for load in np.flatnonzero((plain(fit) > _WELL) & (scene.support >= 0)):
                fit = raised(fit, scene.support[[load]], fit[load] + self._weights["name.carries"])
        if scene.count <= SMALL and scene.grid is None:  # By its bearer's own labels, and not by its neighbour's.
            resting = np.flatnonzero((scene.support >= 0) & (plain(own)[scene.support] > _WELL))
            fit = raised(fit, resting, own[scene.support[resting]] + self._weights["name.carries"])
        hosts = np.flatnonzero((plain(fit) > _WELL) & (scene.kinds != OBJECT))[:9]
        for host in hosts[hosts < scene.count] if len(hosts) < 9 else ():
            fit = raised(fit, np.flatnonzero(scene.within(host)), fit[host] + self._weights["name.belongs"])
        return fit

    def _miss(self, word: str, fit: Score, thing: Thing, head: str, count: int) -> Score:
        """What it costs an entity that a word does not fit it."""
        if word[0].isdigit():
            return self._weights["miss.number"]
        known = "known" if plain(fit).max() > _WELL else "unknown"
        if word != head and (learned := senses_within(word, thing.words, self.senses)) and known == "known":
            return larger(self._weights["miss.modifier.known"], math.log(doubt_of(learned)))
        if word != head:
            return self._weights[f"miss.{'contents' if word in thing.contents else 'modifier'}.{known}"]
        if count > 1 and is_a(english.singular(word), "portions"):
            return self._weights["miss.container.unknown"]
        if count > 1 and (thing.contents or english.is_container(word) > 0.5):
            return self._weights[f"miss.container.{known}"]
        return self._weights[f"miss.head.{known}"]

    def _names_stack(self, thing: Thing, colours: list[str]) -> bool:
        """Whether the words are for a stack: "the tower", or "the pink and black cube" where things are stacked."""
        head, scene = head_of(thing), self._scene
        is_tower = is_a(head, "stack") and not scene.index.exact(english.singular(head))
        if not (is_tower or (len(colours) > 1 and self._colouring.is_named.any())) or scene.count > 20 * SMALL:
            return False
        return bool((scene.support >= 0).any()) and ((is_tower and not thing.contents) or scene.grid is not None)
