"""Which role of an order a phrase of an answer is about."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from whichone.dialog.questions.subjects import Action, Subject
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.plans import Slot, Spot, entities_of
from whichone.grounding.actions.restrictions import admitted
from whichone.grounding.inference.evidence import detached, is_elliptical
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.scores import NEVER, Floats, plain
from whichone.grounding.reference.anaphora import log_odds, pair_features
from whichone.grounding.reference.phrases import like
from whichone.grounding.reference.referents import Referents
from whichone.meaning.forms import Relation, Thing
from whichone.world import KINDS

_ANOTHER_ROLE = -2.5
"""The log prior of an answer's being about a role other than the one asked about."""
_PARALLEL = 3.0
"""For a role whose words had an owner, where the answer is just another owner."""
_CONFLICT = 0.03
"""Words that fit less than this share of a role's likely values take the place of its words."""


class Piece(NamedTuple):
    """One phrase of an answer, and the role that it is about."""

    subject: Subject
    thing: Thing | None
    relations: tuple[Relation, ...] = ()
    fit: float = 0.0
    """How well its words fit anything that the role takes, as a log."""
    is_found: bool = True
    conflicts: bool = False
    text: str = ""


class RoleMatcher:
    """For one order, and the subject that was `asked` about."""

    def __init__(self, order: Order, referents: Referents, asked: Subject | None) -> None:
        self._order, self._scene, self._referents, self._asked = order, order.grounder.scene, referents, asked
        self.chances: Mapping[str, float] = {}
        """The reader's, of each role's being the one that the phrase is for."""

    def match(self, subject: Subject, thing: Thing) -> tuple[float, Piece]:
        """The log chance that the phrase corefers with a role's, from its kind, its words and what was asked."""
        old = subject.thing
        is_known = (subject.unknown < 0.5 or self._is_crowded(subject)) and not self._fits_nothing(subject)
        kind = (like(old),) if old and old.words and is_known and is_elliptical(thing) else ()
        whole = thing._replace(relations=thing.relations + kind)
        variable = self._referents.ground(detached(whole))
        score = self._scores(subject, variable)
        overlap = self._overlap(subject, thing)
        is_found = score.max() > plain(variable.missing) or thing.pronoun in ("me", "here")
        fit = max(float(score.max()), float(plain(variable.missing)) - 1.0)
        conflicts = not is_known or overlap < _CONFLICT
        is_asked = self._asked is subject or (not (self._asked and self._asked.role) and subject.about == Slot("theme"))
        prior = 0.0 if is_asked else _ANOTHER_ROLE if self._asked and self._asked.role else -0.3
        prior += 0.5 * math.log(0.03 + self.chances.get(subject.role.name if subject.role else "", 0.3))
        prior += _PARALLEL * bool(old and not thing.words and _has_owner(old) and _has_owner(thing))
        affinity = fit + prior + math.log(0.02 + (math.sqrt(overlap) + self._corefers(old, thing) if is_known else 0.6))
        return affinity, Piece(subject, thing, (), fit, bool(is_found), conflicts)

    def _corefers(self, old: Thing | None, thing: Thing) -> float:
        """The pairwise classifier's chance. An answer may correct its phrase, so a clash does not count against it."""
        if old is None or not old.words or is_elliptical(thing):
            return 0.0
        grounder = self._order.grounder
        features = pair_features(old, thing, grounder.naming) | {"coref.clash": 0.0}
        features["coref.same_entities"] = max(
            features.get("coref.same_entities", 0.0), features.get("coref.same_head", 0.0)
        )
        return 1 / (1 + math.exp(-float(plain(log_odds(features, grounder.weights)))))

    def _scores(self, subject: Subject, variable: Variable) -> Floats:
        """(C,) the fit of each candidate that the role takes. A person may stand for their room, or a room for them."""
        rivals = self._rivals(subject)
        kinds = frozenset[str]().union(*(role.kinds for _, role in rivals))
        stands_in = bool(self._scene.links) and "object" not in kinds
        by_kind = [0.0 if kind in kinds else -2.0 if stands_in and kind != "object" else NEVER for kind in KINDS]
        by_kind = [max(each, -2.0) for each in by_kind] if "position" in kinds else by_kind
        found: Floats = plain(variable.score) + np.array([*by_kind, NEVER])[self._scene.kinds[variable.rows]]
        declared = [takes for frame, role in rivals if (takes := frame.takes(role))]
        if declared and len(declared) == len(rivals):
            is_admitted = np.logical_or.reduce([admitted(self._scene, each)[0][variable.rows] for each in declared])
            found = found - 4.0 * ~is_admitted
        return found

    def _rivals(self, subject: Subject) -> list[tuple[Frame, Role]]:
        """The subject's role and, until the skill is settled, the like role of each other likely skill."""
        belief, tasks = self._order.belief, self._order.table.focus.sketch.tasks
        if not subject.role or subject.task is None:
            return []
        is_open = Action() not in self._order.settled and len(tasks) == 1
        rows = zip(belief.hypotheses, belief.probabilities, strict=True) if is_open else ()
        likely = (row.sketch.tasks[0].frame for row, share in rows if share > 0.003 and len(row.sketch.tasks) == 1)
        frames = [tasks[subject.task].frame, *likely]
        return [
            (frame, role)
            for frame in dict.fromkeys(frames)
            if (role := subject.role if frame is frames[0] else frame.by_function.get(subject.role.function))
        ]

    def _fits_nothing(self, subject: Subject) -> bool:
        """Whether a role still rests on words that name nothing here."""
        naming, old = self._order.grounder.naming, subject.thing
        is_settled = (subject.filler and subject.filler.value) or subject.about in self._order.settled
        return bool(old and old.words and not is_settled and plain(naming.score(old)).max() < plain(naming.floor) + 1.0)

    def _is_crowded(self, subject: Subject) -> bool:
        """Whether a role is unknown only because too many things fit its words to list."""
        option = self._order.table.focus.choices.get(subject.about) if isinstance(subject.about, Slot) else None
        return bool(subject.filler and option and option.variable and option.variable.posterior().sum() > 0.5)

    def _overlap(self, subject: Subject, thing: Thing) -> float:
        """The share of the role's likely values that the phrase's own words fit."""
        if not thing.words:
            return 1.0
        naming, rows = self._order.grounder.naming, self._scene.world.row
        if subject.thing and self._is_crowded(subject) and subject.unknown > 0.5:
            return naming.agreement(subject.thing, thing)
        named = plain(naming.score(thing))
        total = 0.0
        for value, share in zip(subject.values, subject.believed, strict=True):
            entities = value.landmarks if isinstance(value, Spot) else entities_of(value)
            total += share * max((math.exp(named[rows[entity]] - named.max()) for entity in entities), default=0.0)
        return total


def _has_owner(thing: Thing) -> bool:
    return any(relation.name == "of" for relation in thing.relations)
