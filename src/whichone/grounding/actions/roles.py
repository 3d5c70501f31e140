"""Grounds the filler of one role into its options: entities, groups, spots, routes or a literal."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from whichone.grounding.actions import literals
from whichone.grounding.actions.effects import scene_after
from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.plans import Route, Several, Spot, Text, Value, entities_of
from whichone.grounding.actions.restrictions import admitted
from whichone.grounding.actions.tasks import Filler
from whichone.grounding.inference.evidence import Pick
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.options import (
    Option,
    Options,
    answered,
    any_of,
    any_side,
    leading,
    pooled,
    sharpened,
    trimmed,
)
from whichone.grounding.inference.scores import NEVER, Score, choose, log_add, log_sum, plain, stack
from whichone.grounding.reference.groups import conjoined, plural_options, with_twins_as_one, without_loads
from whichone.grounding.reference.naming import allowed_kinds
from whichone.grounding.reference.phrases import (
    REGIONS,
    as_address,
    head_of,
    is_free_choice,
    is_list,
    is_plural,
    members_of,
)
from whichone.grounding.reference.referents import Referents
from whichone.grounding.space import goals
from whichone.grounding.space.placements import Placements
from whichone.language.lexicon.classes import is_a
from whichone.meaning.forms import Relation, Thing, things_in
from whichone.world import OBJECT, PERSON, PLACE, Effect

_REACH, _WIDE_REACH = 7.5, 16.0
"""How far below the best a value may score and be listed."""
_AS_WELL = 2.5


def _key(frame: Frame, role: Role, filler: Filler, other: int | None) -> tuple[object, ...]:
    """All that a role's options depend on, so that like roles of different skills share them."""
    is_first, must_be_clear = role is frame.in_order[0], frame.skill.needs_clear == role.name
    takes = frame.takes(role)
    own = id(takes) if takes and (takes.tags or takes.where or takes.one_of or takes.many) else role.unit
    of_skill = is_first, frame.motion, must_be_clear, frame.count is None
    return role.function, role.kinds, role.optional, of_skill, own, filler, other


class Roles:
    """Grounds roles in one scene, each once. With `wide`, less likely values are listed too."""

    def __init__(self, referents: Referents, wide: bool) -> None:
        self.referents, self.wide = referents, wide
        self.scene, self._weights = referents.scene, referents.weights
        self._known: dict[tuple[object, ...], Options] = {}
        self._unanswered: dict[tuple[object, ...], list[Option]] = {}
        self._bounds: dict[tuple[object, ...], float] = {}
        self._placements: dict[int | None, Placements] = {}
        self._later: dict[tuple[object, ...], Roles] = {}
        self._reach = _WIDE_REACH if wide else _REACH

    def options(
        self, frame: Frame, role: Role, filler: Filler, other: int | None, picks: Sequence[Pick] = ()
    ) -> Options:
        """The role's values. `other` is the row of the thing that is moved there, or whose whereabouts it gives."""
        key = (*_key(frame, role, filler, other), *picks)
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._options(frame, role, filler, other, picks)
        return found

    def after(self, effect: Effect, moved: Value, goal: Value, changed: tuple[Value, ...]) -> "Roles":
        """Grounds roles in the scene that a step leaves."""
        if (key := (id(effect), moved, goal, changed)) not in self._later:
            scene = scene_after(self.scene, effect, moved, goal, changed)
            self._later[key] = self if scene is self.scene else Roles(replace(self.referents, scene=scene), self.wide)
        return self._later[key]

    def likeliest(self, options: Options) -> int | None:
        """The row of the likeliest entity among the options."""
        return next((self.scene.world.row[o.value] for o in options.options if isinstance(o.value, str)), None)

    def bound(self, role: Role, filler: Filler) -> float:
        """A quick guess, on the high side, at the mass of the role's options: how well its nouns fit anything."""
        key = role.kinds, role.function, filler.relations
        if (found := self._bounds.get(key)) is None:
            naming, found = self.referents.naming, 0.0
            is_strict = role.function == "theme" or not ("position" in role.kinds or self.scene.links)
            for index, thing in enumerate(thing for relation in filler.relations for thing in things_in(relation)):
                if thing.words and not any(is_a(head_of(thing), name) for name in ("spot", *REGIONS)):
                    found += (
                        0.4 * naming.best(thing, None)
                        if index
                        else naming.best(thing, role.kinds if is_strict else None)
                    )
            found = self._bounds[key] = found * (0.5 if self.wide else 1.0)
        return found

    def _options(self, frame: Frame, role: Role, filler: Filler, other: int | None, picks: Sequence[Pick]) -> Options:
        floor = self.referents.naming.floor
        if filler.value is not None:
            is_there = all(entity in self.scene.world.row for entity in entities_of(filler.value))
            return Options(answered([Option(filler.value if is_there else None, 0.0)], picks, floor))
        if role.function in ("text", "amount", "choice"):
            return Options(answered(self._literals(frame, role, filler), picks, floor))
        is_one_stop = (
            len(filler.relations) == 1 and filler.relations[0].name == "in" and role.kinds & {"object", "place"}
        )
        if role.function == "path" and role.kinds & {"path", "position"} and not is_one_stop:
            return self._route(filler)
        is_goal = role.function == "goal"
        if (options := self._unanswered.get(key := _key(frame, role, filler, other))) is None:
            ground = self._goals if is_goal else self._entities
            options = self._unanswered[key] = pooled(ground(frame, role, filler, other))
        if (takes := frame.takes(role)) and takes.many:
            options = [
                each._replace(value=Several(entities_of(each.value)) if each.value else None) for each in options
            ]
        total = log_sum(stack([option.score for option in options]))
        if plain(self._weights["role.sharpness"]) > 1 and filler.relations:
            options = sharpened(options, total, self._weights["role.sharpness"])
        if picks:
            options = answered(options, picks, floor)
        else:
            options = any_of(options) if filler.thing and is_free_choice(filler.thing) else options
            options = any_side(options) if is_goal else options
            if role.function == "theme" and filler.thing and self.scene.has("tabletop"):
                options = with_twins_as_one(self.scene, filler.thing, options)
        if not filler.relations:
            return trimmed(options, -total, 0.0, 16)
        misfit = 0.0 if picks else min(0.0, float(plain(total)))
        return trimmed(options, -self._weights["role.ambiguity"] * log_add(total, 0.0), misfit, 16 if self.wide else 8)

    def _literals(self, frame: Frame, role: Role, filler: Filler) -> list[Option]:
        if role.function == "choice":
            takes, weights = frame.skill.takes[role.name], self._weights
            fits = literals.chosen_in(takes, filler.text, loosely=True)
            rest = (weights["choice.unknown"] - 2.0 if filler.text else 0.0) - math.log(len(takes.one_of))
            others = [Option(None, weights["choice.unknown"])] * bool(filler.text)
            return [Option(Text(value), fits.get(value, rest)) for value, _ in takes.one_of] + others
        value = (
            literals.literal(role, filler.relations)
            if role.function == "amount"
            else Text(filler.text)
            if filler.text
            else None
        )
        return [
            Option(value, self._weights["name.missing"] * (value is None and bool(filler.relations or filler.text)))
        ]

    def _placed(self, mover: int | None) -> Placements:
        if mover not in self._placements:
            self._placements[mover] = Placements(self.referents, mover)
        return self._placements[mover]

    def _goals(self, frame: Frame, role: Role, filler: Filler, mover: int | None) -> list[Option]:
        going = frame.motion == "go"
        if "position" not in role.kinds:
            return self._entities(frame, role, filler, mover)
        relations = goals.plainly(self.referents, filler.relations, going)
        placements = self._placed(self.scene.robot if going else mover)
        if relations and goals.is_placement(self.referents, relations, going):
            return placements.described(relations, self._reach, self.wide and not going)
        options = self._entities(frame, role, Filler(relations), mover)
        if self.wide and not going:
            options += placements.anywhere(self.referents.naming.floor + self._weights["goal.any_spot"])
        return options

    def _entities(self, frame: Frame, role: Role, filler: Filler, other: int | None) -> list[Option]:
        thing, scene = filler.thing or Thing(), self.scene
        if (address := as_address(thing)) and self.referents.naming.best(address, None) > -_AS_WELL:
            thing, filler = address, filler.with_thing(address)
        each_in_turn = role.function != "source" and (role.function != "goal" or frame.motion != "carry")
        if is_list(thing) and (each_in_turn or role.function == "goal"):
            options = (self.options(frame, role, Filler.of(part), other) for part in members_of(thing))
            groups = conjoined(options, self._weights["plural.goals"] * (not each_in_turn))
            return without_loads(scene, groups) if role.function == "theme" and frame.motion else groups
        if (
            thing.pronoun in ("here", "there")
            and not thing.words
            and role.function == "goal"
            and frame.motion == "carry"
        ):
            pointed = self.referents.context.pointed
            if isinstance(pointed, Spot) and "position" in role.kinds:
                return [Option(pointed, 0.0)]
            thing = thing if pointed is None else thing._replace(pronoun="it")
            filler = filler.with_thing(thing) if filler.thing else filler
        if thing.pronoun in ("me", "here") and (spot := goals.at_speaker(scene, role.kinds)):
            return [
                Option(spot, self._weights["goal.at_speaker"] * (scene.speaker < scene.count and thing.pronoun == "me"))
            ]
        variable = self._variable(frame, role, filler, other)
        close, scores, rest = leading(variable.score, self._reach)
        rows = variable.rows[close]
        is_put = role.function == "goal" and frame.motion == "carry"
        values = goals.goal_values(scene, rows, other) if is_put else map(scene.id_of, rows.tolist())
        singles = [
            Option(value, score, variable, i) for value, score, i in zip(values, scores, close.tolist(), strict=True)
        ]
        singles.append(Option(None, log_add(rest, variable.missing), variable))
        is_counted = variable.thing.determiner == "all" or variable.thing.number > 1 or bool(thing.parts)
        is_main = role.function in ("theme", "avoid", "actor") or (
            role is frame.in_order[0] and role.function != "goal"
        )
        if each_in_turn and is_plural(variable.thing) and (is_counted or (is_main and not frame.count)):
            return plural_options(self.referents, variable, singles, top_first=bool(frame.skill.needs_clear))
        return singles

    def _variable(self, frame: Frame, role: Role, filler: Filler, other: int | None) -> Variable:
        thing, referents = filler.thing or Thing(), self.referents
        moved = other if role.function == "goal" else None
        is_uncovered = frame.skill.needs_clear == role.name and not is_plural(thing)
        grounded = referents.ground(thing, moved, is_uncovered, self._among(frame, role, thing))
        grounded = referents.or_whole(grounded, moved) if role.function in ("goal", "source") else grounded
        variable = self._stand_in(grounded, role, moved).copy()
        variable.multiply("kind", ~allowed_kinds(role.kinds)[self.scene.kinds[variable.rows]] * NEVER)
        self._restrict(variable, frame, role)
        referents.restrict(
            variable, [r for r in filler.relations if not r.landmarks or r.landmarks[0] is not thing], moved
        )
        if role.function == "theme":
            self._add_theme_priors(variable, frame)
        elif role.function == "goal" and frame.motion == "carry":
            if other is not None:
                goals.add_goal_priors(referents, variable, other, any(r.name == "in" for r in filler.relations))
            is_laden = other == self.scene.held
            self._prefer_at_hand(variable, "goal" if is_laden else "later_goal", needs_reach=is_laden)
        elif role.function == "goal":
            self._prefer_at_hand(variable, "target")
        elif role.host and other is not None and (role.optional or role.function == "source"):
            where = referents.relater.fit(Relation("at"), self.scene.table[:, [other]], np.ones(1), variable.rows[None])
            variable.prefer("is where it is", np.minimum(-plain(where)[0], 6.0))
        return variable

    def _among(self, frame: Frame, role: Role, thing: Thing) -> bytes:
        """The rows that a role takes, packed, if the phrase ranks: "the nearest one" is the nearest that will do."""
        takes = frame.takes(role)
        if not any(relation.rank or not relation.landmarks for relation in thing.relations):
            return b""
        if role.function != "actor" and not (takes and (takes.tags or takes.where)):
            return b""
        fitting = allowed_kinds(role.kinds)[self.scene.kinds]
        return bytes((fitting & np.logical_and(*admitted(self.scene, takes)) if takes else fitting).tobytes())

    def _restrict(self, variable: Variable, frame: Frame, role: Role) -> None:
        """What a role does not take is ruled out; but if the words fit nothing else as well, it is what was meant."""
        takes = frame.takes(role)
        if not takes or not (takes.tags or takes.where):
            return
        tagged, having = (each[variable.rows] for each in admitted(self.scene, takes))
        score = plain(variable.score)
        is_rivalled = score[tagged & having].max(initial=NEVER) > score.max() - _AS_WELL
        is_rivalled |= variable.thing.pronoun in ("it", "them") and score[tagged & having].max(initial=NEVER) > plain(
            variable.missing
        )
        unfit = choose(tagged, self._weights["role.unfit.where"], self._weights["role.unfit.tags"])
        is_named = (
            (score > score.max() - _AS_WELL) & (not is_rivalled) & bool(variable.thing.words or variable.thing.pronoun)
        )
        variable.multiply("is what the skill takes", choose(tagged & having, 0.0, choose(is_named, unfit, NEVER)))

    def _stand_in(self, variable: Variable, role: Role, moved: int | None) -> Variable:
        """A person can stand for their room, and a room for its person, where the role takes only the other."""
        scene, allowed = self.scene, allowed_kinds(role.kinds)
        kind = scene.kinds[variable.rows[plain(variable.score).argmax()]]
        if not scene.links or allowed[OBJECT] or kind not in (PLACE, PERSON) or allowed[kind]:
            return variable
        linked = Thing(relations=(Relation("linked", (variable.thing,)),), at=variable.thing.at)
        other = self.referents.ground(linked, moved).copy()
        other.multiply("stands for it", self._weights["role.metonymy"])
        return other if (plain(other.score)[allowed[scene.kinds[other.rows]]] > -4).any() else variable

    def _add_theme_priors(self, variable: Variable, frame: Frame) -> None:
        scene, weights, rows = self.scene, self._weights, variable.rows
        if frame.motion and scene.held is not None:
            busy = -weights[f"theme.held.{frame.motion}"]
            prior = -variable.deferring(-busy * (rows != scene.held), leeway=2.0)
            variable.multiply("is held", prior)
            variable.missing = variable.missing + busy
            variable.preference = variable.preference + plain(prior)
        if (frame.motion and scene.has("viewer")) or scene.has("scanned"):
            variable.prefer("is not bulky", weights["theme.bulky"] * scene.bulk[rows])
        if scene.has("scanned") and variable.thing.relations:
            variable.prefer("has rivals", weights["theme.unique"] * ~scene.twinned[rows])
        group = "told" if any(relation.name != "is" for relation in variable.thing.relations) else "theme"
        self._prefer_at_hand(variable, group, needs_reach=frame.motion not in ("carry", "go"))

    def _prefer_at_hand(self, variable: Variable, group: str, needs_reach: bool = False) -> None:
        """Other things being equal, what is near the robot and ahead of it is meant; much more so for work at hand."""
        scene, weights = self.scene, self._weights
        if scene.has("viewer") and scene.has_pose(scene.robot):
            far, aside = scene.bearings[:, variable.rows]
            fault = weights[f"{group}.far"] * far + weights[f"{group}.aside"] * aside
            if needs_reach and scene.has("tabletop"):
                beyond, unseen = scene.reach[:, variable.rows]
                fault = fault + weights["reach.beyond"] * beyond + weights["reach.unseen"] * unseen
            variable.prefer("is at hand", variable.deferring(fault))

    def _route(self, filler: Filler) -> Options:
        routes: list[tuple[tuple[Spot, ...], Score]] = [((), 0.0)]
        unknown: Score = NEVER if filler.relations else 0.0
        if not all(relation.landmarks for relation in filler.relations):
            return Options([Option(None, self._weights["name.missing"])])
        for relation in filler.relations:
            stops = self._placed(self.scene.robot).waypoints(relation)
            unknown = log_add(unknown, next(stop.score for stop in stops if stop.value is None))
            grown = [
                ((*route, stop.value), score + stop.score)
                for (route, score), stop in product(routes, stops)
                if isinstance(stop.value, Spot)
            ]
            routes = sorted(grown, key=lambda route: -plain(route[1]))[:6]
        return trimmed(
            [*(Option(Route(route), score) for route, score in routes if route), Option(None, unknown)], 0.0, 0.0
        )
