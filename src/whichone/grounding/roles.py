"""Grounds the filler of one role: entities, groups, literals; and, through `destinations`, places."""

import copy
import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from whichone.grounding.destinations import Destinations, is_placement
from whichone.grounding.evidence import Pick
from whichone.grounding.frames import Frame, Role
from whichone.grounding.graph import Variable
from whichone.grounding.literals import literal
from whichone.grounding.naming import allowed_kinds, head_of, is_a
from whichone.grounding.options import Option, Options, answered, any_of, any_side, leading, pooled, trimmed
from whichone.grounding.plans import Group, Route, Spot, Text
from whichone.grounding.referents import REGIONS, Referents, is_plural
from whichone.grounding.scores import NEVER, Mask, Rows, Score, log_add, log_sum, plain, stack
from whichone.grounding.tasks import Filler
from whichone.language import english
from whichone.language.forms import Relation, Thing, things_in
from whichone.world import OBJECT, PERSON, PLACE

MOST_MEMBERS = 200
"""The most entities that one plural stands for."""
_REACH, _ANSWERED_REACH = 9.0, 16.0


class Roles:
    """Grounds roles in one scene, each once."""

    def __init__(self, referents: Referents) -> None:
        self.referents = referents
        self.scene, self._weights = referents.scene, referents.weights
        self._destinations = Destinations(referents)
        self._known: dict[tuple[object, ...], Options] = {}
        self._bounds: dict[tuple[object, ...], float] = {}
        self._reach = _ANSWERED_REACH if referents.evidence else _REACH

    def options(
        self, frame: Frame, role: Role, filler: Filler, other: int | None, picks: Sequence[Pick] = ()
    ) -> Options:
        """The role's values. `other` is the row of the thing that is moved there, or whose whereabouts it gives."""
        handled = role.function == "theme" and frame.motion
        clear = frame.skill.needs_clear == role.name
        key = role.function, role.kinds, handled, clear, frame.motion == "go", filler, other, *picks
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._options(frame, role, filler, other, picks)
        return found

    def likeliest(self, options: Options) -> int | None:
        """The row of the likeliest entity among the options."""
        rows = (self.scene.world.row[option.value] for option in options.options if isinstance(option.value, str))
        return next(rows, None)

    def bound(self, role: Role, filler: Filler) -> float:
        """A quick guess, on the high side, at the mass of the role's options: how well its nouns fit anything."""
        key = role.kinds, role.function, filler.relations
        if (found := self._bounds.get(key)) is None:
            things = [thing for relation in filler.relations for thing in things_in(relation)]
            is_strict = role.function == "theme" or "position" not in role.kinds and not self.scene.links
            fits = [
                (
                    self.referents.naming.best(thing, role.kinds if is_strict else None)
                    if thing is things[0]
                    else 0.4 * self.referents.naming.best(thing, None)
                )
                for thing in things
                if thing.words and not any(is_a(head_of(thing), name) for name in ("spot", *REGIONS))
            ]
            found = self._bounds[key] = sum(fits) * (0.5 if self.referents.evidence else 1.0)
        return found

    def bonus(self, frame: Frame, role: Role) -> float:
        """The most that priors can add to the mass of the role's options."""
        return 2.0 * (role.function == "theme" and frame.motion == "carry" and self.scene.held is not None)

    def _options(self, frame: Frame, role: Role, filler: Filler, other: int | None, picks: Sequence[Pick]) -> Options:
        thing, floor = filler.thing, self.referents.naming.floor
        if role.function in ("text", "amount"):
            value = Text(filler.text) if filler.text else literal(role.kinds, filler.relations)
            stated = Option(value, 0.0 if value is not None or not filler.relations else self._weights["name.missing"])
            return Options(answered([stated], picks, floor))
        if "path" in role.kinds:
            return self._route(filler)
        if role.function == "goal" and is_placement(self.referents, frame, role, filler):
            options = self._destinations.spots(filler, other, frame.motion == "go", self._reach, bool(picks))
        else:
            options = self._entities(frame, role, filler, other)
            if role.function == "goal" and "position" in role.kinds and picks and frame.motion != "go":
                options += self._destinations.anywhere(other, floor)
        options = pooled(options)
        total = log_sum(stack([option.score for option in options]))
        misfit = 0.0 if picks else min(0.0, float(plain(total)))
        options = answered(options, picks, floor)
        if not picks:
            options = any_of(options) if thing and thing.determiner in ("a", "any") else options
            options = any_side(options) if role.function == "goal" else options
        shift = -self._weights["role.ambiguity"] * log_add(total, 0.0)
        if not filler.relations:
            shift, misfit = -total, 0.0
        return trimmed(options, shift, misfit, 16 if picks else 10)

    def _entities(self, frame: Frame, role: Role, filler: Filler, other: int | None) -> list[Option]:
        thing = filler.thing or Thing()
        if thing.parts and thing.determiner != "any" and role.function in ("theme", "goal"):
            return self._conjunction(frame, role, thing, other)
        if thing.pronoun in ("me", "here") and (spot := self._destinations.at_speaker(role)):
            return [
                Option(
                    spot,
                    self._weights["goal.at_speaker"]
                    * (self.scene.speaker < self.scene.count and "person" not in role.kinds and thing.pronoun == "me"),
                )
            ]
        variable = self._variable(frame, role, filler, other)
        close, scores, rest = leading(variable.score, self._reach)
        values = (
            self._destinations.values(variable.rows[close], other)
            if role.function == "goal" and frame.motion == "carry"
            else [self.scene.id_of(row) for row in variable.rows[close]]
        )
        options = [
            Option(value, score, variable, index)
            for value, score, index in zip(values, scores, close.tolist(), strict=True)
        ]
        if is_plural(variable.thing) and (
            role.function == "theme" or (role.function == "goal" and frame.motion == "go")
        ):
            return self._groups(variable, options, rest, frame)
        return [*options, Option(None, log_add(rest, variable.missing), variable)]

    def _variable(self, frame: Frame, role: Role, filler: Filler, other: int | None) -> Variable:
        thing, referents, weights = filler.thing or Thing(), self.referents, self._weights
        clear = frame.skill.needs_clear == role.name and not is_plural(thing)
        moved = other if role.function == "goal" else None
        allowed = allowed_kinds(role.kinds)
        variable = referents.ground(thing, moved, clear)
        best = variable.rows[plain(variable.score).argmax()]
        if not allowed[self.scene.kinds[best]] and self.scene.links and self.scene.kinds[best] in (PLACE, PERSON):
            owned = referents.ground(Thing(relations=(Relation("linked", (thing,)),), at=thing.at), moved)
            if (plain(owned.score)[allowed[self.scene.kinds[owned.rows]]] > -2).any() and self._stands_for(
                best, allowed
            ):
                variable = copy.copy(owned)
                variable.score = variable.score + weights["role.metonymy"]
        variable = copy.copy(variable)
        variable.factors, variable.links = list(variable.factors), list(variable.links)
        kinds = self.scene.kinds[variable.rows]
        variable.multiply("kind", ~allowed[kinds] * NEVER)
        referents.restrict(
            variable, [r for r in filler.relations if not r.landmarks or r.landmarks[0] is not filler.thing], moved
        )
        if role.function == "theme":
            self._theme_priors(variable, frame)
        elif role.function == "goal" and frame.motion == "carry":
            self._destinations.entity_priors(variable, other)
            self._at_hand(variable, "goal" if other == self.scene.held else "later_goal")
        elif role.function == "goal":
            self._at_hand(variable, "target")
        elif role.host and other is not None:
            self._whereabouts(variable, other)
        return variable

    def _stands_for(self, row: int, allowed: Mask) -> bool:
        """A person can stand for their room, and a room for its person."""
        return bool(allowed[PLACE if self.scene.kinds[row] == PERSON else PERSON] and not allowed[OBJECT])

    def _whereabouts(self, variable: Variable, host: int) -> None:
        """Of the things that a source's words fit, the one where its theme is."""
        fit = plain(
            self.referents.relater.fit(Relation("at"), self.scene.table[:, [host]], np.ones(1), variable.rows[None])
        )[0]
        fitting = plain(variable.score) > plain(variable.score).max() - 2
        variable.multiply("is where it is", np.maximum(np.minimum(fit - fit[fitting].max(), 0.0), -6.0))

    def _theme_priors(self, variable: Variable, frame: Frame) -> None:
        scene, weights, rows = self.scene, self._weights, variable.rows
        if frame.motion and scene.held is not None:
            variable.multiply("is held", weights[f"theme.held.{frame.motion}"] * (rows == scene.held))
        if frame.motion and scene.setting != "plain":
            variable.multiply("is not bulky", self._relative(variable, weights["theme.bulky"] * scene.bulk[rows]))
        if scene.setting == "room" and variable.thing.relations:
            variable.multiply("has rivals", -weights["theme.unique"] * ~scene.index.has_twin(scene.count + 3)[rows])
        self._at_hand(variable, "theme")

    def _at_hand(self, variable: Variable, group: str) -> None:
        """Other things being equal, what is near the robot and ahead of it is meant."""
        if self.scene.setting == "posed" and self.scene.has_pose(self.scene.robot):
            far, aside = self.scene.bearings[:, variable.rows]
            fault = self._weights[f"{group}.far"] * far + self._weights[f"{group}.aside"] * aside
            variable.multiply("is at hand", self._relative(variable, fault))

    @staticmethod
    def _relative(variable: Variable, fault: Score) -> Score:
        """A prior only moves mass among the candidates: their total stays as it was."""
        return log_sum(variable.score) - log_sum(variable.score - fault) - fault

    def _groups(self, variable: Variable, singles: list[Option], rest: Score, frame: Frame) -> list[Option]:
        """A plural is all the things that fit it, though it may be a loose word for one: "the tires", "my glasses"."""
        thing, weights, score = variable.thing, self._weights, plain(variable.score)
        unknown = Option(None, log_add(rest, variable.missing), variable)
        order = np.argsort(-score.round(9), kind="stable")
        priors = sum(f.scores for f in variable.factors if f.name.startswith("is ")) + np.zeros(len(score))
        fits = score - priors
        members = order[fits[order] > max(fits.max() - 2.0, plain(variable.missing))]
        head = head_of(thing)
        is_name = head != english.singular(head) and self.scene.index.is_plural_label(head) and not thing.number
        explicit = thing.determiner == "all" or thing.number > 1
        if not len(members) or thing.determiner in ("a", "any") or (is_name and not explicit):
            return [*singles, unknown]
        if len(members) > MOST_MEMBERS or thing.number > len(members):
            return [option._replace(score=option.score + weights["plural.short"]) for option in singles] + [unknown]
        if thing.number and len(members) > thing.number and thing.determiner in ("the", "this", "all"):
            unknown = unknown._replace(score=log_add(unknown.score, float(fits.max()) + weights["plural.surplus"]))
        members = members[: thing.number or None]
        if len(members) == 1:
            return [*singles, unknown]
        rows = self._in_order(variable.rows[members], frame)
        group = Group(tuple(str(self.scene.id_of(row)) for row in rows))
        loose = weights["plural.one" if not explicit else "plural.short"] - math.log(len(members))
        together = Option(group, float(fits[members].min()) + weights["plural.all"] * (not explicit), variable)
        return [together, *(option._replace(score=option.score + loose) for option in singles), unknown]

    def _in_order(self, rows: Rows, frame: Frame) -> Rows:
        """From the top down where things must be clear, and otherwise as they were scored."""
        return rows[np.argsort(-self.scene.shapes.z[rows], kind="stable")] if frame.skill.needs_clear else rows

    def _conjunction(self, frame: Frame, role: Role, thing: Thing, other: int | None) -> list[Option]:
        """ "The laptop and the parcel". What is said of the whole is said of its last part."""
        last = thing.parts[-1]._replace(relations=thing.parts[-1].relations + thing.relations)
        combined = [Option(Group(()), 0.0)]
        unknown: Score = NEVER
        for part in (*thing.parts[:-1], last):
            inner = self.options(frame, role, Filler.of(part), other).options
            grown = []
            for so_far, option in product(combined, inner):
                members = option.value.members if isinstance(option.value, Group) else (option.value,)
                assert isinstance(so_far.value, Group)
                if all(isinstance(member, str) and member not in so_far.value.members for member in members):
                    grown.append(
                        Option(Group(so_far.value.members + tuple(map(str, members))), so_far.score + option.score)
                    )
                elif option.value is None:
                    unknown = log_add(unknown, so_far.score + option.score)
            combined = sorted(grown, key=lambda option: -plain(option.score))[:12]
        penalty = self._weights["plural.goals"] * (role.function == "goal" and frame.motion != "go")
        return [*(option._replace(score=option.score + penalty) for option in combined), Option(None, unknown)]

    def _route(self, filler: Filler) -> Options:
        routes = [Option(Route(()), 0.0)]
        unknown: Score = NEVER
        for relation in filler.relations:
            stops = self._destinations.waypoints(relation)
            unknown = log_add(unknown, next(option.score for option in stops if option.value is None))
            routes = [
                Option(Route((*route.value.waypoints, stop.value)), route.score + stop.score)
                for route, stop in product(routes[:4], stops)
                if isinstance(route.value, Route) and isinstance(stop.value, Spot)
            ]
            routes.sort(key=lambda option: -plain(option.score))
        return trimmed([*routes, Option(None, unknown)] if filler.relations else [Option(None, 0.0)], 0.0, 0.0)
