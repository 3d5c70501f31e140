"""Builds the grounding graph of a noun phrase: its candidates, and one factor for each constituent."""

import copy
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from whichone.grounding.evidence import Description, Evidence, Pick, described
from whichone.grounding.graph import Variable
from whichone.grounding.model import Weights
from whichone.grounding.naming import Naming, head_of, is_a
from whichone.grounding.ranks import RANKING, Ranker, membership
from whichone.grounding.relations import Relater
from whichone.grounding.scene import SMALL, Scene
from whichone.grounding.scores import NEVER, Floats, Rows, Score, choose, larger, log_add, log_sum, plain, raised
from whichone.grounding.views import Anchor, Viewpoints
from whichone.language import english
from whichone.language.forms import Relation, Thing, View, things_in
from whichone.language.grammar import grammar
from whichone.language.meanings import rel
from whichone.world import OBJECT, PERSON, PLACE

REGIONS = ("middle", "corner", "edge", "end")
_MOST_CANDIDATES = 20_000
_LABELLED = RANKING | {"empty", "alone", "held", "in"}
"""Relations whose word may also be a label: a world can say that a thing is "small" or "empty"."""


@dataclass(frozen=True)
class Context:
    """What earlier commands leave for pronouns to reach back to. All are entities' ids, the latest first."""

    themes: tuple[str, ...] = ()
    """What the last command acted on."""
    others: tuple[str, ...] = ()
    """What else it, and the commands before it, involved."""


@dataclass
class Referents:
    """Grounds noun phrases in one scene. A phrase is grounded once, however many readings have it."""

    scene: Scene
    weights: Weights
    naming: Naming
    context: Context = field(default_factory=Context)
    evidence: Sequence[Evidence] = ()
    anchors: Sequence[Anchor] = ()

    def __post_init__(self) -> None:
        self.views = Viewpoints(self.scene, self.weights, self.anchors)
        self.relater = Relater(self.scene, self.weights, self.views)
        self._known: dict[tuple[Thing, int | None, bool], Variable] = {}
        self._about_phrases = [e for e in self.evidence if isinstance(e, Pick | Description) and type(e.about) is int]

    def anchor(self, view: View) -> Iterator[Anchor]:
        """Where a viewpoint phrase puts the viewer, if its landmark is there: at the middle of its likeliest things."""
        whole = next((r.landmarks[0] for r in view.anchor.relations if r.name == "of"), None)
        is_part = head_of(view.anchor) in ("front", "back", "foot", "side", "end", "head")
        variable = self.ground(whole if whole and is_part else view.anchor)
        picks = self.relater.likely(variable)[0]
        score = plain(variable.score)[picks]
        rows = variable.rows[picks[score > score.max(initial=NEVER) - 0.7]]
        rows = rows[self.scene.shapes.frame[rows] == 0]
        if len(rows) and (view.anchor.words or view.anchor.relations) and self.scene.room not in rows:
            things = self.scene.shapes
            point = complex(things.x[rows].mean(), things.y[rows].mean())
            yield Anchor(view.stance, point, float(things.facing[rows[0]]))

    def ground(self, thing: Thing, moved: int | None = None, uncovered: bool = False) -> Variable:
        """The phrase's variable. It cannot be `moved`; with `uncovered`, things that are under others are unlikely."""
        if moved is not None and not self._bears_on(thing, moved):
            moved = None
        key = thing, moved, uncovered
        if (variable := self._known.get(key)) is None:
            variable = self._known[key] = self._ground(thing, moved, uncovered)
        return variable

    def _bears_on(self, thing: Thing, moved: int) -> bool:
        for part in things_in(thing):
            if any(relation.name in ("closest", "farthest", "nth") for relation in part.relations):
                return True
            named = plain(self.naming.score(part))
            if part.pronoun not in ("me", "you") and named[moved] > named.max() - 4:
                return True
        return False

    def _ground(self, thing: Thing, moved: int | None, uncovered: bool) -> Variable:
        answers = [answer for answer in self._about_phrases if answer.about == thing.at]
        for answer in answers:
            thing = described(thing, answer) if isinstance(answer, Description) else thing
        thing = self._as_member(thing)
        named = self._named(thing, moved)
        rows = self._candidates(thing, plain(named), moved)
        variable = Variable(thing, rows, 0.0, self.weights["name.missing"])
        variable.multiply(" ".join(thing.words + thing.contents) or thing.pronoun or "anything", named[rows])
        if moved is not None:
            variable.multiply("is not what is moved", (rows == moved) * NEVER)
        if uncovered:
            variable.multiply("nothing is on it", self.weights["theme.covered"] * (self.scene.load[rows] >= 0))
        self.restrict(variable, thing.relations, moved)
        variable.share_tail()
        for answer in answers:
            if isinstance(answer, Pick):
                variable.multiply("answer", np.log([answer.of(self.scene.id_of(row)) for row in rows]))
                variable.missing = variable.missing + math.log(answer.otherwise)
        return variable

    def _as_member(self, thing: Thing) -> Thing:
        """ "The middle" is the middle one, and "the taller of the two bins" is a bin."""
        if len(thing.words) == 1 and is_a(thing.words[0], "middle") and not self._has_region("middle"):
            middle = Relation("in", (Thing(thing.words),), said="middle")
            thing = thing._replace(words=(), pronoun="one", relations=(*thing.relations, middle))
        for relation in thing.relations:
            if relation.name == "of" and is_plural(whole := relation.landmarks[0]):
                head = english.singular(head_of(thing))
                if thing.pronoun == "one" or not whole.words or head == english.singular(head_of(whole)):
                    member = Relation("is", (whole._replace(number=0, pronoun="", span=(0, 0)),))
                    return thing._replace(relations=tuple(member if r is relation else r for r in thing.relations))
        return thing

    def _named(self, thing: Thing, moved: int | None) -> Score:
        """(count + 3,) the fit of the phrase's own words."""
        if thing.parts:
            named: Score = np.full(self.scene.count + 3, NEVER)
            for part in thing.parts:
                inner = self.ground(part, moved)
                named = raised(named, inner.rows, inner.score)
            return named
        if thing.words:
            return self.naming.score(thing)
        if thing.pronoun in ("one", "ones", "") or (thing.pronoun in ("it", "them") and thing.relations):
            return (self.scene.kinds > PERSON) * NEVER if thing.relations or thing.determiner else self._unnamed()
        return self._pronoun(thing.pronoun, moved)

    def _unnamed(self) -> Score:
        return choose(self.scene.kinds > PERSON, NEVER, self.naming.floor)

    def _pronoun(self, pronoun: str, moved: int | None) -> Score:
        scene, weights = self.scene, self.weights
        named = self._unnamed()
        if pronoun in ("me", "you", "here"):
            return raised(named, np.array([scene.robot if pronoun == "you" else scene.speaker]), 0.0)
        kinds = {"person": (PERSON,), "there": (PLACE, OBJECT)}.get(pronoun, (OBJECT, PLACE, PERSON))
        themes, others = (self._rows(ids, kinds, moved) for ids in (self.context.themes, self.context.others))
        if pronoun == "there":
            themes, others = (others[:1], others[1:]) if len(others) else (themes, others)
        if pronoun in ("it", "them") and scene.held not in (None, moved):
            named = raised(named, np.array([scene.held]), weights["pronoun.held"])
        if not len(themes):
            themes, others = others[:1], others[1:]
        return raised(raised(named, others, weights["pronoun.earlier"]), themes, weights["pronoun.latest"])

    def _rows(self, ids: Sequence[str], kinds: tuple[int, ...], but: int | None = None) -> Rows:
        rows = (self.scene.world.row.get(entity) for entity in dict.fromkeys(ids))
        return np.array([r for r in rows if r not in (None, but) and self.scene.kinds[r] in kinds], np.intp)

    def _candidates(self, thing: Thing, named: Floats, moved: int | None) -> Rows:
        """In a large world, only the entities that some words of the phrase fit. The rest stay in `missing`."""
        if self.scene.count <= SMALL:
            return np.arange(self.scene.count + 3)
        least = plain(self.naming.floor) + 0.5
        wanted = named > max(least, named.max() - 6.0)
        for relation in thing.relations:
            if relation.name in ("is", "like") and not relation.negated:
                also = plain(self._named(relation.landmarks[0], moved))
                if relation.landmarks[0].words or not wanted.any():
                    told = also > max(least, also.max() - 6.0)
                    wanted = told if not thing.words or (relation.said == "answer" and told.sum() < SMALL) else wanted
        rows = np.flatnonzero(wanted)
        return (
            rows[np.argsort(-named[rows], kind="stable")[:_MOST_CANDIDATES]]
            if len(rows)
            else np.array([self.scene.room])
        )

    def restrict(
        self, variable: Variable, relations: Sequence[Relation], moved: int | None, figures: Floats | None = None
    ) -> None:
        """Multiplies in a factor for each relation; those that rank come last, to rank among what the rest leave."""
        figures = self.scene.table[:, variable.rows] if figures is None else figures
        for relation in sorted(_with_ordinals(relations), key=_turn):
            if relation.name in ("is", "like"):
                self._merge(variable, relation, moved)
            else:
                fit = self._factor(variable, self.as_region(relation), figures, moved)
                variable.multiply(_label(relation), self._or_label(fit, relation, variable))

    def _merge(self, variable: Variable, relation: Relation, moved: int | None) -> None:
        """Another phrase for the same variable, or, if negated, for what it is not."""
        other, weights = relation.landmarks[0], self.weights
        if relation.name == "like":
            named = self.naming.score(other)[variable.rows]
            variable.multiply(f"like {' '.join(other.words)}", log_add(named, weights["floor.like"]))
            return
        twin = copy.copy(variable)
        twin.factors, twin.links = [], []
        has_words = bool(other.words or other.parts or other.pronoun in ("me", "you"))
        twin.multiply("", self._named(other, moved)[variable.rows] if has_words else np.zeros(len(variable.rows)))
        self.restrict(twin, other.relations, moved)
        fit = twin.score - variable.score
        if relation.negated:
            share = np.exp(0.7 * np.minimum(plain(fit) - np.logaddexp(plain(fit).max(), -3.0), 0.0))
            share = np.where(plain(fit) > plain(fit).max() - 1.0, share, share**2)
            variable.multiply(f"not {' '.join(other.words)}", weights["negated.is"] * share)
        elif relation.said == "answer":
            variable.multiply(f"answer: {' '.join(other.words)}", log_add(fit, self.naming.floor))
            variable.missing = variable.missing + weights["answer.missing"] + self.naming.floor - weights["name.floor"]
        else:
            variable.multiply(f"also {' '.join(other.words)}", log_add(fit, weights["floor.again"]))
            variable.missing = variable.missing + weights["again.missing"]
        variable.links += [] if relation.negated else twin.links

    def as_region(self, relation: Relation) -> Relation:
        """ "In the corner of the room" is a relation to the room, where the world has no entity for a corner."""
        if len(relation.landmarks) != 1 or relation.name not in ("in", "at", "on", "near", "closest"):
            return relation
        part = relation.landmarks[0]
        region = next((name for name in REGIONS if is_a(head_of(part), name)), None)
        if region is None or self._has_region(region):
            return relation
        wholes = [r.landmarks[0] for r in part.relations if r.name == "of"] + [Thing(part.contents)] * bool(
            part.contents
        )
        rest = tuple(r for r in part.relations if r.name != "of")
        if region == "middle" and wholes and (wholes[0].number == 2 or len(wholes[0].parts) == 2):
            return rel("between", wholes[0])
        return relation._replace(name=region, landmarks=tuple(wholes[:1]), rank=0, amount=None, also=rest)

    def _has_region(self, region: str) -> bool:
        return any(len(self.scene.index.tagged(word)) for word in grammar().classes[region])

    def _factor(self, variable: Variable, relation: Relation, figures: Floats, moved: int | None) -> Score:
        members = membership(plain(variable.score))
        if relation.name in REGIONS:
            fit = self._region(variable, relation, figures, members, moved)
        elif relation.landmarks:
            return self._relate(variable, relation, figures, members, moved)
        elif relation.name in RANKING or relation.name == "alone":
            ranker = Ranker(self.scene, self.weights, self.views, figures, members)
            fit = ranker.alone() if relation.name == "alone" else ranker.score(relation, moved)
            fit = log_add(fit, self.weights["floor.rank"])
        else:
            return self._state(variable.rows, relation, members)
        return self.weights["negated.holds"] * np.exp(0.5 * np.minimum(plain(fit), 0.0)) if relation.negated else fit

    def _relate(
        self, variable: Variable, relation: Relation, figures: Floats, members: Floats, moved: int | None
    ) -> Score:
        about_itself = relation.landmarks[0].pronoun == "it" and moved is not None
        landmarks = [
            self.moved(moved) if about_itself and moved is not None else self.ground(mark)
            for mark in relation.landmarks
        ]
        if relation.name == "of" and english.singular(head_of(relation.landmarks[0])) != head_of(relation.landmarks[0]):
            relation = relation._replace(name="with")
        fit, links = self.relater.message(relation, figures, members, landmarks)
        variable.links += links
        return fit + self.weights["landmark.misfit"] * sum(self.misfit(landmark) for landmark in landmarks)

    def moved(self, row: int) -> Variable:
        """A variable that is known to be this row."""
        return Variable(Thing(), np.array([row]), np.zeros(1), NEVER)

    @staticmethod
    def misfit(variable: Variable) -> Score:
        """How badly even the best candidate fits."""
        return -larger(-log_add(variable.score[int(plain(variable.score).argmax())], variable.missing), 0.0)

    def _region(
        self, variable: Variable, relation: Relation, figures: Floats, members: Floats, moved: int | None
    ) -> Score:
        """ "In the middle" is the middle one of its class, or else in the middle of the room."""
        whole = relation.landmarks[0] if relation.landmarks else None
        of_class = whole is None or is_plural(whole) or is_a(head_of(whole), "group")
        plain_relation = relation._replace(
            negated=False, landmarks=(Thing(("room",)),) if of_class else relation.landmarks
        )
        landmark = self.moved(self.scene.room) if of_class else self.ground(plain_relation.landmarks[0])
        fit, links = self.relater.message(plain_relation, figures, members, [landmark])
        variable.links += [] if of_class else links
        if of_class and relation.name in ("middle", "end"):
            ranker = Ranker(self.scene, self.weights, self.views, figures, members)
            among = ranker.middle() if relation.name == "middle" else ranker.outermost()
            fit = log_add(among, fit + self.weights[f"{relation.name}.of_room"])
        if relation.also:
            twin = Variable(variable.thing, variable.rows, variable.score + fit, 0.0)
            self.restrict(twin, relation.also, moved, figures)
            variable.links += twin.links
            fit = twin.score - variable.score
        return fit

    def _state(self, rows: Rows, relation: Relation, members: Floats) -> Score:
        scene, weights = self.scene, self.weights
        if relation.name == "held":
            return weights["state.not_held"] * (rows != scene.held) * (1.0 if scene.held is not None else 0.3)
        if relation.name == "other":
            earlier = self._rows(self.context.themes or self.context.others[:1], (OBJECT, PLACE, PERSON))
            return weights["state.same"] * np.isin(rows, earlier)
        if relation.name == "empty" and rows.min() >= 0:
            wrong = scene.occupied(rows) != relation.negated
            settles = ((members > 0.5) & ~wrong).any()
            return weights["state.wrong" if settles else "unknowable.rank"] * wrong
        return np.zeros(len(rows))

    def _or_label(self, fit: Score, relation: Relation, variable: Variable) -> Score:
        """Where some of the class are labelled with the very word, the label decides."""
        if (
            relation.name not in _LABELLED
            or not relation.said
            or relation.said in ("in", "far")
            or variable.rows.min() < 0
        ):
            return fit
        labelled = (
            self.naming.fits(relation.said)[variable.rows] > -1.6 if self.scene.index.exact(relation.said) else None
        )
        if labelled is None or not (labelled & (membership(plain(variable.score)) > 0.5)).any():
            return fit
        return choose(labelled, 0.0, self.weights["miss.modifier.known"])

    def mass(self, variable: Variable) -> float:
        """How well the phrase is grounded at all."""
        return float(np.logaddexp(log_sum(plain(variable.score)), plain(variable.missing)))


def is_plural(thing: Thing) -> bool:
    """Whether the words are for more than one thing."""
    head = head_of(thing)
    if thing.number > 1 or thing.determiner == "all" or thing.pronoun in ("them", "ones"):
        return True
    return (bool(thing.parts) and thing.determiner != "any") or english.singular(head) != head


def _with_ordinals(relations: Sequence[Relation]) -> Sequence[Relation]:
    """An ordinal counts along the phrase's direction or measure: "the second pallet from the left"."""
    ordinal = next((relation for relation in relations if relation.name == "nth"), None)
    if ordinal is None:
        return relations
    orders = [
        r for r in relations if r.name in RANKING - {"nth"} and (not r.landmarks or r.name in ("closest", "farthest"))
    ]
    orders += [r for r in relations if r.way == "from" and r.name == "at"]
    if not orders:
        return relations
    order = next((r for r in orders if r.way == "from" or r.rank), orders[-1])
    rank = 1 if ordinal.rank == -1 and order.way != "from" else ordinal.rank
    counted = order._replace(name="closest" if order.name == "at" else order.name, rank=rank)
    return [counted if relation is order else relation for relation in relations if relation is not ordinal]


def _turn(relation: Relation) -> int:
    if relation.name == "like":
        return 0
    if relation.said == "answer":
        return 5
    if relation.rank:
        return 4
    is_comparative = (not relation.landmarks and relation.name in RANKING) or relation.said in ("middle", "center")
    return 3 if is_comparative else 2 if relation.name == "is" else 1


def _label(relation: Relation) -> str:
    marks = " and ".join(" ".join(mark.words) or mark.pronoun for mark in relation.landmarks)
    rank = f"rank {relation.rank}" * bool(relation.rank)
    return " ".join(filter(None, ("not" * relation.negated, relation.view, relation.name, marks, rank)))
