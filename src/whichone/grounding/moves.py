"""What each clause may do, judged on its own and cheaply: be a task, be narration, or be left undone."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from whichone.grounding.frames import Repertoire
from whichone.grounding.phrases import head_of, is_a
from whichone.grounding.roles import Roles
from whichone.grounding.scores import Score, plain
from whichone.grounding.tasks import Task, verb_of
from whichone.grounding.verbs import UNKNOWN_VERB, Matcher
from whichone.language import english
from whichone.language.clauses import REASONS
from whichone.language.forms import Event, Fact, Form, Thing, things_in
from whichone.language.grammar import grammar
from whichone.language.parser import Clause, Reading, Utterance
from whichone.language.senses import Senses


class Use(NamedTuple):
    """What is made of one piece of a reading."""

    form: Form
    how: str
    """For an event "task", "narrated", "asked", "refused", "ignored" or "skill" (there is none for it).
    For a phrase "background", or ""."""
    score: Score = 0.0
    hope: float = 0.0
    """A guess, on the high side, at what it will add to a sketch's score once it is grounded."""
    task: Task | None = None


class Move(NamedTuple):
    """A reading of a clause, with a use for each piece."""

    hope: float
    reading: Reading
    uses: tuple[Use, ...]


def things_of(event: Event) -> list[Thing]:
    """The event's own noun phrases, less those nested in them."""
    return [*event.objects, *(thing for relation in event.relations for thing in relation.landmarks)]


def _is_reason(clause: Clause, following: Clause | None) -> bool:
    """Whether it comes after "because", or before "so" and is no order itself."""
    reading = clause.readings[0]
    is_order = not reading.guards and any(isinstance(form, Event) and form.verb != "want" for form in reading.forms)
    is_condition = any(guard.kind == "condition" for guard in reading.guards)
    leads_on = bool(following and "so" in following.joined and not is_order)
    return not is_condition and (leads_on or not REASONS.isdisjoint(clause.joined))


def _is_remark(clause: Clause, following: Clause | None) -> bool:
    """Whether the speaker only tells of themselves. After "and", the next clause is part of the telling."""
    reading = clause.readings[0]
    is_joined = following and not {"and", "then", ":"}.isdisjoint(following.joined) and "." not in following.joined
    may_order = any(isinstance(form, Event) for form in reading.forms) and (following or not clause.joined)
    relations = [r for form in reading.forms for thing in things_in(form) for r in thing.relations]
    denies = any(getattr(each, "negated", False) for each in (*reading.forms, *relations))
    return {guard.kind for guard in reading.guards} == {"aside"} and not (may_order or is_joined or denies)


class Moves:
    """The moves of one utterance's clauses. `margin` is how far below the best one may score and be kept."""

    def __init__(
        self, utterance: Utterance, roles: Roles, repertoire: Repertoire, senses: Senses, margin: float
    ) -> None:
        self._roles, self._repertoire, self._margin = roles, repertoire, margin
        self._weights, self._naming = roles.referents.weights, roles.referents.naming
        self._matcher = Matcher(self._weights, senses, repertoire)
        self._uses: dict[Form, list[Use]] = {}
        forms = [form for clause in utterance.clauses for form in clause.readings[0].forms]
        events = [form for form in forms if isinstance(form, Event)]
        self._has_others = len(forms) > 1 or roles.scene.held is not None
        self._has_command = bool(events)
        self._has_real_step = len(events) > 1 and not all(map(self._only_drives, events))

    def of(self, clause: Clause, following: Clause | None) -> list[Move]:
        """The clause's moves, the most hopeful first."""
        if aside := self._aside(clause, following):
            return [aside]
        found: list[Move] = []
        least = -1e9
        for reading in clause.readings:
            if reading.score < least:
                break
            for uses in product(
                *(self.uses(form, least - reading.score)[: 12 // len(reading.forms) ** 2 + 1] for form in reading.forms)
            ):
                hope = reading.score + sum(use.hope for use in uses)
                if hope > least:
                    found.append(Move(hope, reading, uses))
                    least = max(least, hope - self._margin - 1.0)
                if len(reading.forms) > 3:
                    break
        return sorted((move for move in found if move.hope >= least), key=lambda move: -move.hope)

    def _aside(self, clause: Clause, following: Clause | None) -> Move | None:
        """Background to a command: its reason, or a remark such as "I dropped my keys."."""
        if not self._has_command or not (_is_reason(clause, following) or _is_remark(clause, following)):
            return None
        reading = clause.readings[0]
        things = [thing for form in reading.forms for thing in things_in(form) if thing.words]
        uses = tuple(Use(thing, "background") for thing in things if self._naming.best(thing, None) > -3)
        return Move(0.0, reading._replace(score=0.0, guards=(), skipped=(), derivations=()), uses)

    def uses(self, form: Form, least: float = -1e9) -> list[Use]:
        """What can be made of a piece, the most hopeful first. Tasks that cannot hope for `least` are left out."""
        if (found := self._uses.get(form)) is None:
            if isinstance(form, Event):
                found = sorted(self._event_uses(form, least), key=lambda use: -use.hope)
            else:
                main = next(things_in(form), None) if isinstance(form, Thing | Fact) else None
                found = [Use(form, "", 0.0, 0.5 * self._fit([main] if main else []))]
            self._uses[form] = found
        return found

    def _event_uses(self, event: Event, least: float) -> Iterator[Use]:
        weights = self._weights
        if event.mood == "negated":
            fit = self._fit(things_of(event))
            yield Use(event, "refused", fit, fit)
            return
        if event.mood == "postponed":
            yield Use(event, "narrated", weights["clause.narrated"], float(plain(weights["clause.narrated"])))
            return
        tasks = list(self._tasks(self._nominal(event) or self._reflexive(event), least))
        if self._has_real_step and self._only_drives(event):
            tasks = [use for use in tasks if use.task and (use.task.frame.motion != "go" or use.task.filler("amount"))]
        yield from tasks
        real = [use.task for use in tasks if use.task and not use.task.frame.helper]
        best = max((plain(use.score) for use in tasks if use.task and use.task in real), default=-99.0)
        if not event.verb or (event.mood == "question" and any(task.verb_fit > -0.1 for task in real)):
            return
        if least > -2 and not self._is_narration(event):
            return
        fit = self._fit(things_of(event))
        if event.mood == "question":
            how, score = "asked", fit
        elif self._is_narration(event) and (
            best < -1.0 or (self._is_about_body(event) and not any(task.frame.nouns for task in real))
        ):
            how, score = "narrated", weights["clause.narrated"] + 0.3 * fit
        elif self._matcher.knows(event, self._repertoire.by_name.values()):
            how, score = "ignored", weights["clause.ignored"] + fit
        else:
            how, score = "skill", weights["clause.impossible"] + fit
        yield Use(event, how, score, float(plain(score)))

    def _nominal(self, event: Event) -> Event | None:
        """ "Give the fern some water" and "the fern needs watering" are "water the fern"."""
        if len(event.objects) != 2 or event.verb not in grammar().classes["light"]:
            return None
        thing, deed = event.objects
        verb = (english.verb_base(head_of(deed)) or ("", ""))[0]
        if not verb or self._naming.best(deed, None) > -1.0:
            return None
        subjects = [thing] if thing.pronoun != "me" else [r.landmarks[0] for r in deed.relations if r.name == "of"]
        plain_event = event._replace(verb=verb, objects=tuple(subjects[:1]))
        return plain_event if self._matcher.knows(plain_event, self._repertoire.by_name.values()) else None

    def _reflexive(self, event: Event) -> Event:
        """ "Align the robot with the gate" is "align to the gate"."""
        if "go" not in grammar().verbs.get(verb_of(event), {}):
            return event
        if event.objects and (self._is_about_body(event) or event.objects[0].pronoun == "you"):
            event = event._replace(objects=event.objects[1:], relations=event.objects[0].relations + event.relations)
        if verb_of(event) in ("line up", "align"):
            to = (r._replace(name="at", way="to", said="to") if r.name == "with" else r for r in event.relations)
            event = event._replace(relations=tuple(to))
        return event

    def _tasks(self, event: Event, least: float) -> Iterator[Use]:
        """The event's tasks that can hope for `least`, and for nearly as much as the best."""
        ways = []
        for frame in self._repertoire.frames if self._has_others else self._repertoire.by_name.values():
            for way in self._matcher.ways(event, frame, UNKNOWN_VERB if frame.helper else least):
                hope = plain(way.score)
                if "lacks.theme" in way.features and self._has_others:
                    hope -= plain(self._weights["lacks.theme"]) + 1.0
                if "lacks.goal" in way.features and frame.motion == "carry":
                    hope -= plain(self._weights["lacks.goal"]) + 1.5
                ways.append((hope, way))
        for hope, way in sorted(ways, key=lambda each: -each[0]):
            if hope < least:
                break
            task = way.make()
            roles = {role.name: role for role in task.frame.roles}
            hope += sum([self._roles.bound(roles[name], filler) for name, filler in task.fillers])
            least = max(least, hope - self._margin - 1.0)
            yield Use(event, "task", way.score, hope, task)

    def _fit(self, things: list[Thing]) -> float:
        """How well the nouns of phrases that fill no role fit anything."""
        return sum(self._naming.best(thing, None) for thing in things if thing.words)

    def _only_drives(self, event: Event) -> bool:
        """Whether it is a bare "go forward" or "move to the left", with no landmark or distance."""
        names = any((thing.words and not self._is_body(thing)) or thing.pronoun for thing in things_of(event))
        is_measured = any(relation.amount for relation in event.relations)
        return "go" in grammar().verbs.get(verb_of(event), {}) and not names and not is_measured

    def _is_narration(self, event: Event) -> bool:
        senses = grammar().verbs.get(verb_of(event), {})
        moves_it = any(thing.pronoun in ("it", "them") for thing in event.objects)
        drives = senses.get("go") == 1 and not moves_it and not any(thing.words for thing in things_of(event))
        is_bare_lift = bool(senses.keys() & {"take", "find"}) and not things_of(event) and self._has_real_step
        return "narrate" in senses or drives or is_bare_lift or self._is_about_body(event)

    def _is_about_body(self, event: Event) -> bool:
        return any(map(self._is_body, event.objects[:1]))

    def _is_body(self, thing: Thing) -> bool:
        head = head_of(thing)
        return is_a(head, "body") and bool(self._naming.fits(head).argmax() == self._roles.scene.robot)
