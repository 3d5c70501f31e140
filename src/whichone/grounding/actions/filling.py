"""From the use of a skill to tasks: each argument and remark becomes the filler of a role, or a caveat."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from whichone.grounding.actions import literals
from whichone.grounding.actions.amounts import recastings
from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.leftovers import Leftovers
from whichone.grounding.actions.plans import Text
from whichone.grounding.actions.roles import Roles
from whichone.grounding.actions.tasks import Filler, Task
from whichone.grounding.inference.scores import Score, plain
from whichone.grounding.reference.anaphora import PRONOUNS
from whichone.grounding.reference.mentions import Mentions, is_view
from whichone.grounding.reference.phrases import as_address
from whichone.grounding.space.goals import ON_ENTITY
from whichone.language.ccg.meanings import join
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.reader.signatures import fixed_words
from whichone.language.text.claims import DENIAL
from whichone.language.text.quantities import quantities_in
from whichone.language.text.tokens import tokenize
from whichone.meaning.forms import Fact, Relation, Span, Thing
from whichone.meaning.interpretation import Argument, Cause, Caveat, Clause, Phrase, Remark, Use

MOST_TIMES = 50
_CAUSES: dict[str, Cause] = {"time": "later", "when": "later", "if": "condition", "until": "repeat", "every": "repeat"}
_CAUSES |= {"times": "repeat", "slow": "limit", "avoid": "limit", "limit": "limit"}
_CAUSES |= {"word": "unused", "means": "unused", "is": "unused", "prop": "unused", "thing": "unused"}
"""What a remark is, if no role takes it. Those of other marks are harmless."""
_MARGIN, _WIDTH = 5.0, 6
_WELL = -2.5
_BESIDE = frozenset({*ON_ENTITY, "near", "touching", "closest", "with", "of", "about", "as", "around", "front"})
"""Relations by which a thing that is only named can stand for a place."""


class Way(NamedTuple):
    """One way to fill a role."""

    filler: Filler
    score: Score = 0.0
    caveats: tuple[Caveat, ...] = ()
    left_out: float = 0.0


class Draft(NamedTuple):
    """A task, before it joins a sketch."""

    task: Task
    score: Score
    caveats: tuple[Caveat, ...] = ()
    left_out: float = 0.0
    hope: float = 0.0
    """A guess, on the high side, at what grounding will add to its score."""


def caveat_of(cause: Cause, phrase: Phrase) -> Caveat:
    """A caveat about a whole phrase."""
    return Caveat(cause, phrase.text, phrase.span)


class Filling:
    """Fills roles in one scene. Each argument is worked out once."""

    def __init__(self, roles: Roles, leftovers: Leftovers | None = None) -> None:
        self._roles, self._weights, self._naming = roles, roles.referents.weights, roles.referents.naming
        self._mentions = Mentions(roles.referents)
        self._leftovers = leftovers or Leftovers(roles.referents, (), ())
        self._ways: dict[tuple[object, ...], list[Way]] = {}

    def drafts(self, frame: Frame, use: Use, clause: Clause) -> list[Draft]:
        """The likeliest tasks, best first. Their scores leave out the use's own."""
        unused = self._weights["clause.stray"] * any(caveat.cause == "unused" for caveat in use.caveats) / 2
        task = Task(frame, (), use.verb, clause.phrase.span, pronouns=tuple(_pronouns(use)))
        beam = [Draft(task, unused, use.caveats)]
        first_stop = _first_stop(frame, use)
        for role in frame.in_order:
            if arguments := [each for each in use.arguments if each.role == role.name and each is not first_stop]:
                ways = self.ways(frame, role, arguments, use.rest, is_bare=not use.rest and frame.is_bare)
                if first_stop and role.function == "theme":
                    where = self._place(first_stop, False)[0].filler.relations
                    ways = [way._replace(filler=way.filler.restricted(*where)) for way in ways]
                beam = [self._with(draft, role, way) for draft in beam for way in ways]
                beam = sorted(beam, key=lambda draft: -plain(draft.score) - draft.hope) if len(beam) > 1 else beam
                least = plain(beam[0].score) + beam[0].hope - _MARGIN
                beam = [
                    draft for draft in beam[: _WIDTH * (1 + frame.is_bare)] if plain(draft.score) + draft.hope > least
                ]
        beam += [each for draft in beam for each in self._with_goal_from_theme(draft)]
        return [self._finished(self.remarked(draft, use.remarks), use) for draft in beam]

    def _with_goal_from_theme(self, draft: Draft) -> Iterator[Draft]:
        """In "bring the box near the door" the last words of the theme may be where it is to go."""
        task, roles = draft.task, draft.task.frame.by_function
        thing = theme.thing if (theme := task.filler("theme")) else None
        if task.frame.motion == "carry" and not task.filler("goal") and thing and thing.relations:
            *rest, last = thing.relations
            if last.landmarks and last.said and last.name not in ("of", "is", "with") and last.way != "from":
                task = task.filled(roles["theme"].name, Filler.of(thing._replace(relations=tuple(rest))))
                task = task.filled(roles["goal"].name, Filler((last,)))
                yield draft._replace(task=task, score=draft.score + self._weights["role.from_theme"])

    def _with(self, draft: Draft, role: Role, way: Way) -> Draft:
        task, hope = draft.task.filled(role.name, way.filler), draft.hope + self._roles.bound(role, way.filler)
        return Draft(task, draft.score + way.score, draft.caveats + way.caveats, draft.left_out + way.left_out, hope)

    def ways(
        self,
        frame: Frame,
        role: Role,
        arguments: Sequence[Argument],
        rest: Sequence[Phrase] = (),
        is_bare: bool = False,
    ) -> list[Way]:
        """The fillers that a role's arguments can be. There is at least one."""
        phrases = [phrase for argument in arguments for phrase in (argument.phrase, *argument.more)]
        if role.function in ("text", "choice"):
            text = " ".join(phrase.text for phrase in phrases)
            score = self._weights["role.text"] * (role.function == "text")
            narrowed = (
                each
                for each in (phrases if role.function == "choice" else ())
                if literals.qualifiers(frame.skill.takes[role.name], each.text)
            )
            caveats = tuple(caveat_of("limit", each) for each in narrowed)
            return [Way(Filler(text=text.strip("\"'“”‘’ ") or text), score, caveats)]
        if role.function == "amount":
            filler = self._measure(frame, role, phrases, rest)
            is_lost = role.optional and literals.literal(role, filler.relations) is None
            return [Way(filler, 0.0, (caveat_of("limit", phrases[0]),) * is_lost)]
        is_placed = role.function in ("goal", "source", "place", "path")
        is_spatial = "position" in role.kinds or role.function == "path" or bool(role.host and role.optional)
        key = is_placed, is_spatial, is_bare, *map(id, phrases), len(arguments)
        if key not in self._ways:
            each = [
                self._place(a, is_spatial) if is_placed else self._thing(a, is_bare)
                for a in _grouped(arguments, is_placed)
            ]
            self._ways[key] = each[0] if len(each) == 1 else [_listed([ways[0] for ways in each], role)]
        return self._ways[key]

    def _measure(self, frame: Frame, role: Role, phrases: Sequence[Phrase], rest: Sequence[Phrase]) -> Filler:
        """A unit that the reader has left after a bare number is that number's. Kilos are no count of packs."""
        text = " , ".join(phrase.text for phrase in phrases)
        if any(each.words[-1] == "point" and each.span[1] + 1 == phrases[0].span[0] for each in rest):
            text = f"point {text}"
        own = [word for line in frame.skill.says for word in fixed_words(line)]
        relations = literals.measure_in(text, role, [word for each in rest for word in each.words if word not in own])
        if len(relations) == 1 and relations[0].amount and not relations[0].amount.unit:
            after = (word for each in rest if each.span[0] >= phrases[0].span[1] for word in each.words)
            units = [word for word in after if literals.measure_in(f"1 {word}", role)[0].said]
            relations = literals.measure_in(f"{text} {units[0]}", role) if units and role.unit else relations
        counted = re.findall(rf"{{{role.name}}} (\w+s) of ", " ".join(frame.skill.says)) * (not role.unit)
        is_other_unit = any(each.amount and each.amount.unit for each in relations) and not any(
            english.singular(noun) in text.lower() for noun in counted
        )
        return Filler(() if counted and is_other_unit else relations, text)

    def _thing(self, argument: Argument, is_bare: bool) -> list[Way]:
        found = self._mentions.described((argument.phrase, *argument.more), is_bare)
        ways = [Way(Filler.of(each.thing), each.score, each.caveats, each.left_out) for each in found]
        return ways or [self._unparsed(argument.phrase)]

    def _unparsed(self, phrase: Phrase) -> Way:
        words = tuple(word for word in phrase.words if word[-1].isalnum() and not is_a(word, "articles"))
        return Way(Filler.of(Thing(words or ("?",), at=phrase.span[0], span=phrase.span)))

    def _place(self, argument: Argument, takes_spots: bool) -> list[Way]:
        """Each piece of a reading is one more relation that the place has."""
        ways = []
        for reading in argument.phrase.readings:
            forms = [form.thing if isinstance(form, Fact) else form for form in reading.forms]
            relations = [
                Relation("at", (f,)) if isinstance(f, Thing) else f for f in forms if isinstance(f, Thing | Relation)
            ]
            named = [relation for relation in relations if relation.landmarks]
            if not (relations if takes_spots else named):
                continue
            score = self._mentions.reading_score(reading) + self._weights["role.doubled"] * (len(relations) - 1)
            score = score + self._weights["role.doubled_entity"] * sum(each.name in ON_ENTITY for each in named[1:])
            is_dropped = not takes_spots and (
                named[0].name not in _BESIDE
                or named[0].negated
                or named[0].said.startswith("outside")
                or bool(named[0].amount)
            )
            caveats = reading.caveats + (caveat_of("unused", argument.phrase),) * (is_dropped or relations[0].negated)
            ways.append(Way(self._as_one(relations, takes_spots), score, caveats, reading.skipped))
        for more in argument.more:
            told = self._mentions.described((more,), False)[:1]
            ways = [
                way._replace(filler=way.filler.restricted(*(Relation("is", (t.thing,)) for t in told))) for way in ways
            ]
        return ways or [self._unparsed(argument.phrase)]

    def _as_one(self, relations: Sequence[Relation], takes_spots: bool) -> Filler:
        """Pieces that make an address are one place. Where no spot is meant, the later ones describe the first."""
        first, *rest = relations
        marks = tuple(each.landmarks[0] for each in relations if each.landmarks)
        address = as_address(marks[0]._replace(words=(), parts=marks)) if len(marks) == len(relations) > 1 else None
        if address and self._naming.best(address, None) > _WELL:
            return Filler((first,)).with_thing(address)
        is_ranked = bool(first.landmarks) and any(each.rank for each in first.landmarks[0].relations)
        return Filler((first,)).restricted(*rest) if is_ranked and not takes_spots else Filler(tuple(relations))

    def remarked(self, draft: Draft, remarks: Sequence[Remark]) -> Draft:
        """The task with each remark in the role that takes it. One that none takes, and that restricts, is a caveat."""
        for last, remark in zip((None, *remarks), remarks, strict=False):
            counts_turns = remark.mark == "times" and last is not None and last.mark == "every"
            if not counts_turns and (task := self._taken(draft.task, remark)):
                draft = draft._replace(task=task)
            elif remark.mark == "why" and _names_a_choice(draft.task, remark.phrase):
                draft = draft._replace(caveats=(*draft.caveats, caveat_of("unused", remark.phrase)))
            elif (cause := _CAUSES.get(remark.mark)) and not is_view(remark.phrase):
                score = draft.score + self._weights["clause.limit"] * (remark.mark == "limit" or cause == "unused")
                caveat = caveat_of(cause, remark.phrase)._replace(detail=remark.mark)
                draft = draft._replace(score=score, caveats=(*draft.caveats, caveat))
        return draft

    def _taken(self, task: Task, remark: Remark) -> Task | None:
        frame, (mark, phrase, _) = task.frame, remark
        if mark == "times":
            counts = [each.value for each in quantities_in(tokenize(phrase.text)) if not each.units]
            is_count = len(counts) == 1 and counts[0] == int(counts[0]) and 0 < counts[0] <= MOST_TIMES
            return task._replace(times=int(counts[0])) if is_count and len(phrase.words) <= 3 else None
        if mark == "avoid" and (role := frame.by_function.get("avoid")):
            return self.avoiding(task, role, self._thing(Argument(role.name, phrase), False)[0].filler)
        if mark == "limit" and (role := frame.by_function.get("path")) and not task.filler("path"):
            way = self._place(Argument(role.name, phrase), True)[0]
            if all(each.way == "via" for each in way.filler.relations) and not way.left_out:
                return task.filled(role.name, way.filler)
        if mark == "not" and (role := frame.by_function.get("theme")) and (filler := task.filler("theme")):
            other = self._thing(Argument(role.name, phrase), False)[0].filler.relations[0].landmarks
            return task.filled(role.name, filler.restricted(Relation("is", other, negated=True)))
        return self._chosen(task, remark) if mark in ("slow", "fast", "urgent", "lax", "limit", "why") else None

    @staticmethod
    def avoiding(task: Task, role: Role, filler: Filler) -> Task:
        """The task with one more thing to keep away from."""
        earlier = task.filler("avoid")
        return task.filled(role.name, _listed([Way(earlier), Way(filler)], role).filler if earlier else filler)

    def _chosen(self, task: Task, remark: Remark) -> Task | None:
        """A choice takes a remark that has one of its wordings, or that asks for one of its values."""
        words = remark.phrase.words
        is_denied = bool(DENIAL.search(" ".join(words)))
        for role in (role for role in task.frame.roles if role.function == "choice"):
            takes, value = task.frame.skill.takes[role.name], None
            named = literals.chosen_in(takes, remark.phrase.text, loosely=False)
            is_worded = remark.phrase.text.lower() in literals.wordings_of(takes) or not is_denied
            is_all = remark.mark != "limit" or sum(not english.is_function_word(word) for word in words) <= 3
            if len(named) == 1 and is_worded and is_all and (remark.mark != "why" or is_a(role.name, "priority roles")):
                value = next(iter(named))
            elif is_a(role.name, "priority roles" if remark.mark in ("urgent", "lax") else "speed roles"):
                value = literals.marked_value(takes, remark.mark) if remark.mark not in ("limit", "why") else None
                value = None if value in literals.denied_in(takes, remark.phrase.text) else value
            if value is not None and dict(task.fillers).get(role.name, Filler(value=Text(value))).value == Text(value):
                return task.filled(role.name, Filler(text=remark.phrase.text, value=Text(value)))
        return None

    def _finished(self, draft: Draft, use: Use) -> Draft:
        """A choice may be named anywhere. Roles that are lacking cost something, and so do names that are left over."""
        task, score, frame = draft.task, draft.score, draft.task.frame
        own = {word for line in frame.skill.says for word in fixed_words(line)}
        left = [word for phrase in use.rest for word in phrase.words if word not in own]
        themes = [each.phrase for each in use.arguments if frame.by_name[each.role].function == "theme"]
        is_for_me = frame.motion == "carry" and not classes()["the speaker"].isdisjoint(left)
        for role in (role for role in frame.roles if role.name not in dict(task.fillers)):
            takes = frame.takes(role) if role.function == "choice" else None
            text = " ".join([*left, *(base[0] for word in left if (base := english.verb_base(word)))] * bool(takes))
            if takes and len(named := literals.chosen_in(takes, text, False)) == 1:
                task, own = task.filled(role.name, Filler(text=text, value=Text(next(iter(named))))), own | set(left)
            elif role.function == "amount" and not role.optional and (said := literals.measure_in("", role, left)):
                task = task.filled(role.name, Filler(said))
            elif role is frame.count and _is_one(themes):
                task = task.filled(role.name, Filler(literals.measure_in("1", role)))
            elif role.function == "goal" and (adverbs := {"here", "there"}.intersection(left[-2:])):
                task = task.filled(role.name, Filler.of(Thing(pronoun=min(adverbs))))
                score = score + 2 * self._weights["default.speaker"]
            elif role.function == "goal" and is_for_me and "person" in role.kinds:
                task = task.filled(role.name, Filler.of(Thing(pronoun="me")))
                score = score + 2 * self._weights["default.speaker"]
            elif not role.optional:
                score = score + self._weights[f"lacks.{role.function}"]
        if frame.motion == "go" and use.verb in classes()["carrying"] and (goal := task.filler("goal")) and goal.thing:
            score = score + self._weights["role.unmarked"] * (not goal.relations[0].said and bool(goal.thing.words))
        is_cut = any(
            each.mark == "why" and is_a(each.phrase.words[-1], "prepositions") and len(each.phrase.words) < 5
            for each in use.remarks
        )
        score = score + self._weights["clause.stray"] * is_cut
        strays = tuple(caveat_of("unused", phrase) for phrase in self._leftovers.of(use, frame, own))
        score = score + self._weights["clause.stray"] * len(strays)
        strays += tuple(caveat_of("unused", phrase) for phrase in recastings(use, frame, own))
        return draft._replace(task=task, score=score, caveats=draft.caveats + strays)


def _is_one(phrases: Sequence[Phrase]) -> bool:
    """Whether they are like "a jar of jam", and not "a few jars"."""
    words = phrases[0].words if len(phrases) == 1 else ()
    return words[:1] in (("a",), ("an",)) and all(english.singular(word) == word for word in words)


def _names_a_choice(task: Task, phrase: Phrase) -> bool:
    """Whether a reason has a value for a choice that is still open: "he's paying cash"."""
    roles = (role for role in task.frame.roles if role.function == "choice" and role.name not in dict(task.fillers))
    return any(literals.chosen_in(task.frame.skill.takes[role.name], phrase.text, loosely=False) for role in roles)


def _pronouns(use: Use) -> Iterator[Span]:
    """Those among the words that are left after the first argument."""
    for phrase in (each for each in use.rest if use.arguments and each.span > use.arguments[0].phrase.span):
        for index in (index for index, word in enumerate(phrase.words) if word in PRONOUNS):
            start = phrase.after(index).span[0]
            yield start, start + len(phrase.words[index])


def _first_stop(frame: Frame, use: Use) -> Argument | None:
    """The "store" of "go to the store, get the saw and bring it here", for a skill that has no role for a source."""
    if frame.motion != "carry" or "source" in frame.by_function or len(use.arguments) != 3 or len(use.rest) < 3:
        return None
    first, *others = use.arguments
    is_fetched = [frame.by_name[each.role].function for each in others] == ["theme", "goal"]
    has_verbs = use.rest[0].span < first.phrase.span and not classes()["taking"].isdisjoint(use.rest[1].words)
    return first if is_fetched and has_verbs and use.rest[1].span < others[0].phrase.span else None


def _grouped(arguments: Sequence[Argument], is_placed: bool) -> list[Argument]:
    """A member of a list that names nothing, such as "and left of the fork", says more of the one before."""
    grouped = list(arguments[:1])
    for each in arguments[1:]:
        forms = each.phrase.readings[0].forms
        is_more = bool(forms) and all(isinstance(form, Relation) for form in forms)
        if is_a(each.phrase.words[0], "relatives") or (is_more and not is_placed):
            grouped[-1] = grouped[-1]._replace(more=(*grouped[-1].more, each.phrase, *each.more))
        else:
            grouped.append(each)
    return grouped


def _listed(ways: Sequence[Way], role: Role) -> Way:
    """One filler for a list. The stops of a route stay apart."""
    things = [thing for way in ways if (thing := way.filler.thing)]
    if role.function == "path" or len(things) < len(ways):
        filler = Filler(tuple(relation for way in ways for relation in way.filler.relations))
    elif things[0].relations and things[0].relations[-1].is_exception and all(t.pronoun == "one" for t in things[1:]):
        # "All the kegs but the red one and the blue one".
        filler = ways[0].filler.restricted(*(Relation("is", (each,), negated=True) for each in things[1:]))
    else:
        filler = ways[0].filler.with_thing(reduce(join, things))
    caveats = tuple(caveat for way in ways for caveat in way.caveats)
    if role.function == "source":
        caveats += tuple(Caveat("unused", " ".join(each.words), each.span) for each in things[1:])
    return Way(filler, sum(way.score for way in ways), caveats, sum(way.left_out for way in ways))
