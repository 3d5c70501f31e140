"""Builds the grounding graph of a noun phrase: its candidates, and one factor for each constituent."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from whichone.grounding.inference.evidence import Description, Evidence, Pick, described
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import (
    NEVER,
    Floats,
    Mask,
    Rows,
    Score,
    best_first,
    choose,
    larger,
    log_add,
    plain,
    raised,
)
from whichone.grounding.reference.anaphora import Context, pronoun_fit
from whichone.grounding.reference.index import is_designator
from whichone.grounding.reference.measures import MEASURED, Measures
from whichone.grounding.reference.naming import Naming
from whichone.grounding.reference.phrases import (
    REGIONS,
    as_level,
    as_measure,
    as_member,
    as_region,
    head_of,
    in_order,
    is_plural,
)
from whichone.grounding.space.ranks import RANKING, Ranker, membership
from whichone.grounding.space.relations import Relater
from whichone.grounding.space.scene import SMALL, VIRTUAL, Scene
from whichone.grounding.space.views import Anchor, Viewpoints
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.meaning.forms import Relation, Thing, View, things_in
from whichone.world import OBJECT, PERSON, PLACE, ROBOT

_LABELLED = RANKING | {"empty", "full", "alone", "held", "in"}
"""Relations whose word may also be a label: a world can say that a thing is "small" or "empty"."""
_UPRIGHT = frozenset({"bottom", "low", "below", "under"})
"""Relations by which people knowingly pick a thing that has another on it."""
_MOST_RANKS = 10
"""How many ranks a counted superlative, such as "the two leftmost", may take in."""
_HAVING = frozenset({"with", "of", "under", "holding", "for"})
_SURE = 0.9
_BARELY = -3.0
"""A relation that fits no better than this does not hold."""


@dataclass
class Referents:
    """Grounds noun phrases in one scene. A phrase is grounded once, however many readings have it."""

    scene: Scene
    weights: Weights
    naming: Naming
    context: Context = field(default_factory=Context)
    evidence: Sequence[Evidence] = ()
    """The answers about single noun phrases."""
    anchors: Sequence[Anchor] = ()

    def __post_init__(self) -> None:
        self.views = Viewpoints(self.scene, self.weights, self.anchors)
        self.relater = Relater(self.scene, self.weights, self.views)
        self._known: dict[tuple[Thing, int | None, bool, bytes], Variable] = {}

    def anchor(self, view: View) -> Iterator[Anchor]:
        """Where a viewpoint phrase puts the viewer, if its landmark is there: at the middle of its likeliest things."""
        whole = next((r.landmarks[0] for r in view.anchor.relations if r.name == "of"), None)
        variable = self.ground(whole if whole and is_a(head_of(view.anchor), "face") else view.anchor)
        picks, things = self.relater.likely(variable)[0], self.scene.shapes
        score = plain(variable.score)[picks]
        rows = variable.rows[picks[score > score.max(initial=NEVER) - 0.7]]
        rows = rows[things.frame[rows] == 0]
        if len(rows) and (view.anchor.words or view.anchor.relations) and self.scene.room not in rows:
            point = complex(things.x[rows].mean(), things.y[rows].mean())
            is_before = view.stance == "standing" and whole is not None and is_a(head_of(view.anchor), "face")
            yield Anchor("facing" if is_before else view.stance, point, float(things.facing[rows[0]]))

    def ground(self, thing: Thing, moved: int | None = None, uncovered: bool = False, among: bytes = b"") -> Variable:
        """The phrase's variable. It cannot be `moved`; with `uncovered`, things that are under others are unlikely.

        `among` is a mask of the rows that ranks are taken among, if they are not all.
        """
        if (variable := self._known.get((thing, moved, uncovered, among))) is None:
            is_apart = moved is not None and not self._bears_on(thing, moved)
            variable = (
                self.ground(thing, None, uncovered, among) if is_apart else self._ground(thing, moved, uncovered, among)
            )
            self._known[thing, moved, uncovered, among] = variable
        return variable

    def _bears_on(self, thing: Thing, moved: int) -> bool:
        for part in things_in(thing):
            if any(relation.name in ("closest", "farthest", "nth") for relation in part.relations):
                return True
            named = plain(self.naming.score(part))
            if part.pronoun not in ("me", "you") and named[moved] > self.naming.best(part, None) - 4:
                return True
        return False

    def _ground(self, thing: Thing, moved: int | None, uncovered: bool, among: bytes) -> Variable:
        answers = [e for e in self.evidence if isinstance(e, Pick | Description) and e.about == thing.at]
        for answer in answers:
            thing = described(thing, answer) if isinstance(answer, Description) else thing
        thing = as_member(thing, self.scene.index)
        named = self.named(thing, moved)
        rows = self._candidates(thing, plain(named), moved)
        variable = Variable(thing, rows, 0.0, self.weights["name.missing"])
        variable.multiply(" ".join(thing.words + thing.contents) or thing.pronoun or "anything", named[rows])
        if moved is not None:
            variable.multiply("is not what is moved", (rows == moved) * NEVER)
        if among and (fitting := np.frombuffer(among, np.bool_)[rows])[membership(plain(variable.score)) > 0.5].any():
            variable.multiply("will do", ~fitting * NEVER)
        upright = [r for r in thing.relations if r.name in _UPRIGHT and (self.scene.grid is None or r.landmarks)]
        self.restrict(variable, upright if uncovered else (), moved)
        if uncovered:
            variable.multiply("nothing is on it", self.weights["theme.covered"] * (self.scene.load[rows] >= 0))
        self.restrict(variable, [r for r in thing.relations if not (uncovered and r in upright)], moved)
        variable.share_tail()
        for answer in answers:
            if isinstance(answer, Pick):
                variable.multiply("answer", np.log([answer.of(self.scene.id_of(row)) for row in rows]))
                variable.missing = variable.missing + math.log(answer.otherwise)
        return variable

    def named(self, thing: Thing, moved: int | None = None, as_modifier: bool = False) -> Score:
        """(count + 3,) the fit of the phrase's own words. `as_modifier`, a bare word may be any part of a label."""
        if thing.parts:
            named: Score = np.full(self.scene.count + 3, NEVER)
            for inner in (self.ground(part, moved) for part in thing.parts):
                named = raised(named, inner.rows, inner.score)
            return named
        if len(thing.words) == 1 and as_modifier and not thing.contents and not colour_name(thing.words[0]):
            return larger(self.naming.score(thing), self.naming.fits(thing.words[0], as_head=False) - 0.3)
        if thing.words:
            return self.naming.by_name(thing)
        is_open = thing.pronoun in ("one", "ones", "")
        is_described = any(relation.name != "is" or relation.landmarks[0].relations for relation in thing.relations)
        anything = (is_open and (thing.relations or thing.determiner)) or (
            thing.pronoun in ("it", "them") and is_described
        )
        base = choose(self.scene.kinds == VIRTUAL, NEVER, 0.0 if anything else self.naming.floor)
        return (
            base
            if anything or is_open
            else pronoun_fit(thing.pronoun, base, self.scene, self.context, self.weights, moved)
        )

    def _candidates(self, thing: Thing, named: Floats, moved: int | None) -> Rows:
        """In a large world, only the entities that some words of the phrase fit. The rest stay in `missing`."""
        if self.scene.count <= SMALL:
            return np.arange(self.scene.count + 3)
        least = plain(self.naming.floor) + 0.5
        wanted = named > max(least, named.max() - 6.0)
        for relation in thing.relations:
            if (
                relation.name in ("is", "like")
                and not relation.negated
                and (relation.landmarks[0].words or not wanted.any())
            ):
                also = plain(self.named(relation.landmarks[0], moved))
                told = also > max(least, also.max() - 6.0)
                is_narrower = relation.said == "answer" and np.count_nonzero(told) < SMALL
                wanted = told if is_narrower or not thing.words or not wanted.any() else wanted
        rows = np.flatnonzero(wanted)
        return rows[best_first(named[rows])] if len(rows) else np.array([self.scene.room])

    def restrict(
        self, variable: Variable, relations: Sequence[Relation], moved: int | None, figures: Floats | None = None
    ) -> None:
        """Multiplies in a factor for each relation. `figures` is the candidates' table, if they are no entities."""
        for relation in in_order(
            [as_measure(each, self.scene.index)._replace(negated=each.negated) for each in relations]
        ):
            figures = self.scene.table[:, variable.rows] if figures is None else figures
            links = len(variable.links)
            fit = self._holding(variable, relation._replace(negated=False), figures, moved, relation.negated)
            if relation.negated:
                fit = self._negated(fit, membership(plain(variable.score)))
                variable.links[links:] = [link._replace(rest=0.0) for link in variable.links[links:]]
            variable.multiply(_label(relation), fit)

    def _negated(self, fit: Score, members: Floats) -> Score:
        """The fit of any relation's not holding. The best of the class is ruled out, if it fits at all well."""
        holds = plain(fit) + np.zeros(len(members))
        best = max(float(holds[members > 0.5].max(initial=NEVER)), _BARELY)
        shortfall = np.maximum(best - holds, 0.0)
        return self.weights["negated.holds"] * np.exp(-0.7 * shortfall - 0.3 * np.maximum(shortfall - 1.0, 0.0))

    def _holding(
        self, variable: Variable, relation: Relation, figures: Floats, moved: int | None, is_denied: bool
    ) -> Score:
        """The fit of a relation's holding."""
        if relation.name == "like":
            return log_add(self.naming.score(relation.landmarks[0])[variable.rows], self.weights["floor.like"])
        if relation.name == "is":
            return self._merged(variable, relation, moved, is_denied)
        fit = self._factor(variable, as_region(relation, self.scene.index), figures, moved)
        for rank in range(2, min(variable.thing.number, _MOST_RANKS) + 1) if relation.rank == 1 else ():
            fit = larger(fit, self._factor(variable, relation._replace(rank=rank), figures, moved))
        return self._or_label(fit, relation, variable)

    def _merged(self, variable: Variable, relation: Relation, moved: int | None, is_denied: bool) -> Score:
        """Another phrase for the same variable. If it is denied, the first phrase alone says what may be missing."""
        other, weights = as_member(relation.landmarks[0], self.scene.index), self.weights
        has_words = bool(other.words or other.parts or other.pronoun in ("me", "you"))
        if not has_words and not other.relations and not is_denied:
            return 0.0
        twin = Variable(other, variable.rows, variable.score, 0.0)
        twin.multiply("", self.named(other, moved, as_modifier=True)[variable.rows] if has_words else 0.0)
        self.restrict(twin, other.relations, moved)
        fit = twin.score - variable.score
        if is_denied:
            return fit
        variable.links += twin.links
        if relation.said == "answer":
            variable.missing = variable.missing + weights["answer.missing"] + self.naming.floor - weights["name.floor"]
            return log_add(fit, self.naming.floor)
        variable.missing = variable.missing + weights["again.missing"]
        return log_add(fit, weights["floor.again"])

    def _factor(self, variable: Variable, relation: Relation, figures: Floats, moved: int | None) -> Score:
        members, are_entities = membership(plain(variable.score)), variable.rows.min() >= 0
        if self.scene.grid is None and are_entities:
            relation = as_level(relation, self.scene.index)
        measures = Measures(self.scene, self.naming, self.weights)
        if are_entities and relation.name in MEASURED and relation.landmarks:
            other = self.ground(relation.landmarks[0])
            return measures.against(relation, variable.rows, members, other.rows[other.posterior() > _SURE])
        if are_entities and (measured := measures.score(relation, variable.rows, members)) is not None:
            return measured
        if relation.name in REGIONS:
            return self._region(variable, relation, figures, members, moved)
        if relation.landmarks:
            return self._relate(variable, relation, figures, members, moved)
        if relation.name in RANKING or relation.name == "alone":
            ranker = Ranker(self.scene, self.weights, self.views, figures, members)
            fit = ranker.alone() if relation.name == "alone" else ranker.score(relation, moved)
            return log_add(fit, self.weights["floor.rank"])
        return self._state(variable.rows, relation, members)

    def _relate(
        self, variable: Variable, relation: Relation, figures: Floats, members: Floats, moved: int | None
    ) -> Score:
        landmarks = [self.landmark(thing, moved) for thing in relation.landmarks]
        is_own = self._has_address(relation, variable.rows)
        if self._is_itself(relation, landmarks[0], variable.rows, members):
            relation = relation._replace(name="same")
        elif relation.name == "of" and is_plural(relation.landmarks[0]):
            relation = relation._replace(name="with")
        fit, links = self.relater.message(relation, figures, members, landmarks)
        variable.links += links
        for landmark in landmarks:
            is_measured = any(each.name in MEASURED for each in landmark.thing.relations)
            fit = fit + (1.0 if is_measured else self.weights["landmark.misfit"]) * landmark.misfit()
        if relation.name in _HAVING and (mark := relation.landmarks[0]).number and mark.words and members.any():
            are_entities = variable.rows.min() >= 0
            measures = Measures(self.scene, self.naming, self.weights)
            fit = fit + measures.tally(mark, variable.rows, members) if are_entities else fit
        if is_own is None:
            return fit
        return choose(is_own > 0, 0.0, choose(is_own < 0, self.weights["denied"], fit))

    def _has_address(self, relation: Relation, rows: Rows) -> Floats | None:
        """For "on floor 2": 1 where a thing's attribute, or its room's, says so, -1 where not, and else 0."""
        term = " ".join(map(english.singular, relation.landmarks[0].words))
        labels = [label for label, part in self.scene.index.terms.get(term, {}).items() if part == "address"]
        if not labels or relation.name not in ("in", "on", "at", "of", "with") or rows.min() < 0:
            return None
        scene, key = self.scene, labels[0].source
        having = np.concatenate([scene.index.tagged(term), *(scene.world.labels[label][0] for label in labels)])
        keyed = np.array([row < scene.count and scene.attribute(row, key) is not None for row in rows.tolist()])
        holds, rooms = np.isin(rows, having), having[scene.kinds[having] == PLACE]
        if 0 < len(rooms) <= SMALL and not keyed.all():
            inside = np.logical_or.reduce([scene.within(room) for room in rooms.tolist()])[rows]
            holds, keyed = holds | inside & ~keyed, keyed | ~inside & (rows < scene.count) & _is_located(scene, rows)
        return np.where(holds, 1.0, -1.0 * keyed)

    def _is_itself(self, relation: Relation, landmark: Variable, rows: Rows, members: Floats) -> bool:
        """Whether the landmark is only a label of some of the class, as "tires" is of tire pallets; or the address of
        one of them: "the slot in aisle 2 rack A"."""
        if not landmark.thing.words or rows.min() < 0:
            return False
        best, inside, kinds = landmark.rows[plain(landmark.score).argmax()], rows[members > 0.5], self.scene.kinds
        if relation.name not in _HAVING and relation.way != "from":
            return (
                relation.name in ("in", "at") and sum(map(is_designator, landmark.thing.words)) > 1 and best in inside
            )
        labelled = self.naming.fits(head_of(landmark.thing), as_head=False) > -1.6
        is_a_class = len(inside) < np.count_nonzero(kinds == OBJECT) and (
            kinds[best] != PERSON or (kinds[inside] == PERSON).all()
        )
        return bool(is_a_class and 0 < np.count_nonzero(labelled) == np.count_nonzero(labelled[inside]) < len(inside))

    def landmark(self, thing: Thing, moved: int | None, not_moved: bool = False) -> Variable:
        """As `ground`, but an "it" that has found no antecedent is what is being moved."""
        if thing.pronoun == "it" and moved is not None:
            return Variable.known(moved)
        return self.or_whole(self.ground(thing, moved if not_moved else None), moved if not_moved else None)

    def or_whole(self, variable: Variable, moved: int | None) -> Variable:
        """A part that the world does not list, such as "the top shelf of the fridge", stands for its whole."""
        wholes = [r.landmarks[0] for r in variable.thing.relations if r.name == "of" and not r.negated]
        if not wholes or self.scene.count > SMALL or plain(variable.score).max() > _BARELY:
            return variable
        score = self.ground(wholes[0], moved).score + (self.scene.kinds != OBJECT) * NEVER
        variable = variable.copy()
        variable.multiply("is its whole", log_add(score + self.weights["name.part"], variable.score) - variable.score)
        return variable

    def _region(
        self, variable: Variable, relation: Relation, figures: Floats, members: Floats, moved: int | None
    ) -> Score:
        """ "In the middle" is the middle one of its class, or of its noun if that is small, or else of the room."""
        whole = relation.landmarks[0] if relation.landmarks else None
        of_class = whole is None or is_plural(whole) or is_a(head_of(whole), "group")
        landmark = self.ground(whole) if whole and not of_class else self._rooms()
        fit, links = self.relater.message(relation, figures, members, [landmark])
        variable.links += [] if of_class else links
        if of_class and relation.name in ("middle", "end"):
            if members.sum() < 2.5 and variable.thing.words and variable.rows.min() >= 0:
                members = np.maximum(members, membership(self.naming.fits(head_of(variable.thing))[variable.rows]))
            ranker = Ranker(self.scene, self.weights, self.views, figures, members)
            among = ranker.middle() if relation.name == "middle" else ranker.outermost()
            fit = log_add(among, fit + self.weights[f"{relation.name}.of_room"])
        twin = Variable(variable.thing, variable.rows, variable.score + fit, 0.0, links=variable.links)
        self.restrict(twin, relation.also, moved, figures)
        return twin.score - variable.score

    def _rooms(self) -> Variable:
        """What "the corner" is a corner of, if that is not said: any place that has an extent, or else the scene."""
        scene = self.scene
        rows = np.flatnonzero((scene.kinds == PLACE) & (scene.shapes.half_x > 0) & (scene.grid is None))
        return Variable(Thing(), rows, np.zeros(len(rows)), NEVER) if len(rows) else Variable.known(scene.room)

    def _state(self, rows: Rows, relation: Relation, members: Floats) -> Score:
        scene, weights = self.scene, self.weights
        if relation.name == "held":
            return weights["state.not_held"] * (rows != scene.held) * (1.0 if scene.held is not None else 0.3)
        if relation.name == "other" and np.count_nonzero(members > 0.2) == 1:
            return weights["state.only_one"] + np.zeros(len(rows))
        if relation.name == "other":
            return weights["state.same"] * (rows[:, None] == self.context.latest(scene)).any(1)
        if relation.name in ("empty", "full") and rows.min() >= 0:
            wrong = (occupied := scene.occupied(rows)) != (relation.name == "full")
            is_known = ((members > 0.5) & ~wrong).any() | occupied | (scene.kinds[rows] == PLACE)
            return choose(is_known, weights["state.wrong"], weights["unknowable.rank"]) * wrong
        return np.zeros(len(rows))

    def _or_label(self, fit: Score, relation: Relation, variable: Variable) -> Score:
        """Where some of the class are labelled with the very word, the label decides. A busy thing is not "free"."""
        word = relation.said
        if relation.name not in _LABELLED or word in ("in", "far") or variable.rows.min() < 0:
            return fit
        index, kinds = self.scene.index, self.scene.kinds[variable.rows]
        members, wrong = membership(plain(variable.score)) > 0.5, self.weights["miss.modifier.known"]
        word = word if index.exact(word) or relation.name not in ("empty", "full") else relation.name
        labelled = np.isin(variable.rows, index.tagged(word))
        if not labelled.any() and index.exact(word):
            labelled = self.naming.fits(word, as_head=False)[variable.rows] > -1.6
        if (labelled & members).any():
            return choose(labelled, 0.0, wrong)
        if relation.name != "empty" or relation.said == "empty":
            return fit
        is_free, is_taken = (
            np.isin(variable.rows, np.concatenate([index.tagged(each) for each in classes()[name]]))
            for name in ("vacant", "not vacant")
        )
        is_worker = (kinds == ROBOT) | (kinds == PERSON)
        return fit + wrong * (is_taken | is_worker & ~is_free & (is_free & is_worker).any())


def _is_located(scene: Scene, rows: Rows) -> Mask:
    """Whether each has geometry, or an attribute that names something which has."""
    is_placed = ~np.isnan(scene.shapes.frame)
    found: Mask = np.logical_or.reduce(
        [is_placed[rows], *(is_placed[to[rows]] & (to[rows] >= 0) for to in scene.links.values())]
    )
    return found


def _label(relation: Relation) -> str:
    """How an explanation names the relation's factor."""
    name = "answer:" if relation.said == "answer" else relation.name
    marks = " and ".join([" ".join(mark.words) or mark.pronoun for mark in relation.landmarks])
    rank = f"rank {relation.rank}" * bool(relation.rank)
    return " ".join(filter(None, ("not" * relation.negated, relation.view, name, marks, rank)))
