"""Standing rules: places to keep out of."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from whichone.agenda.agenda import Agenda
from whichone.agenda.book import Standing
from whichone.agenda.schedules import in_words
from whichone.agenda.timing import Scheduler, proposal
from whichone.dialog.facts import past_prepositions
from whichone.dialog.lookup import matching, thing_in
from whichone.dialog.reply import Json, Reply
from whichone.dialog.responses import Turn
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import Repertoire
from whichone.grounding.actions.plans import Several, entities_of
from whichone.grounding.reference.describe import Describer
from whichone.grounding.reference.phrases import is_plural
from whichone.language.wording.templates import listed, say
from whichone.meaning.interpretation import Interpretation, Phrase
from whichone.meaning.schedules import Schedule
from whichone.world import World


def places_in(turn: Turn, phrases: Sequence[Phrase]) -> list[int]:
    """The rows that the phrases name; none if any of them is unclear."""
    grounder, context, rows = turn.grounder, turn.state.context, list[int]()
    for phrase in phrases:
        thing = thing_in(grounder, context, [past_prepositions(phrase)])
        found = [row for row in matching(grounder, context, thing) if row < grounder.scene.count] if thing else []
        if not thing or not found or (len(found) > 1 and not is_plural(thing)):
            return []
        if thing.words and grounder.naming.unvouched(thing, found[0]):
            return []
        rows += found
    return list(dict.fromkeys(rows))


def rule_in(turn: Turn, said: Interpretation, now: datetime) -> Standing | None:
    """The rule that an order is, if it only forbids going somewhere. Raises `Unkept`."""
    frames, phrases = turn.grounder.repertoire.by_name, list(said.marked("avoid"))
    for clause in said.clauses:
        use = clause.uses[0]
        is_going = use.skill in frames and frames[use.skill].motion == "go"
        if (use.arguments and not ("not" in clause.flags and (is_going or not use.skill))) or not (
            use.arguments or phrases
        ):
            return None
        phrases += [each.phrase for each in use.arguments]
    if not (rows := places_in(turn, phrases)) or said.marked("if") or said.marked("when") or said.marked("who"):
        return None
    schedule, scene = Schedule(), turn.grounder.scene
    for phrase in said.marked("until"):
        schedule = Scheduler(turn, now).ending(schedule, phrase.text)
    words = listed([Describer(turn.grounder).best(row) for row in rows])
    return Standing(words, schedule, now, avoid=tuple(str(scene.id_of(row)) for row in rows))


def kept_in_words(rule: Standing, repertoire: Repertoire, now: datetime) -> str:
    """The reply to a new rule."""
    until = in_words(rule.schedule, now)
    is_loose = not any("avoid" in frame.by_function for frame in repertoire.by_name.values())
    return say("rule.kept", places=rule.words, until=f" {until}" * bool(until)) + f" {say('rule.loose')}" * is_loose


def in_force(agenda: Agenda, now: datetime) -> list[Standing]:
    """The rules that have not run out."""
    return [rule for rule in agenda.rules() if not (rule.schedule.end and rule.schedule.end <= now)]


def checked(order: Order, rules: Sequence[Standing]) -> Order:
    """The order, to be confirmed if its guess would take the robot where it is not to go."""
    guess, scene = order.belief.guess, order.grounder.scene
    values = (value for step in (guess.steps if guess else ()) for _, value in step.roles)
    rows = {scene.world.row[each] for value in values if not isinstance(value, Several) for each in entities_of(value)}
    visited = {scene.id_of(each) for row in rows for each in (row, *scene.holders(row))}
    broken = [rule.words for rule in rules if not visited.isdisjoint(rule.avoid)]
    caveats = [caveat for caveat in order.caveats if caveat.detail != "rule"]
    caveats += [proposal(say("rule.broken", places=listed(broken)), "rule")] * bool(broken)
    return order.but(caveats=tuple(caveats))


def avoiding(reply: Reply, rules: Sequence[Standing], repertoire: Repertoire, world: World) -> Reply:
    """The reply with the rules' places in each step that has a role for them, unless the step is to go there."""

    def filled(step: Json) -> Json:
        role = (frame := repertoire.by_name[step["action"]]).by_function.get("avoid")
        if role is None or not (takes := frame.takes(role)):
            return step
        places = (each for rule in rules for each in rule.avoid if each in world.row and each not in step.values())
        ids = [each for each in places if world.entities[world.row[each]].kind in role.kinds]
        own: Any = step.get(role.name, [] if takes.many else ids[0] if ids else None)
        return step | {role.name: list(dict.fromkeys([*own, *ids])) if takes.many else own} if ids else step

    guess = reply.guess and reply.guess | {"steps": list(map(filled, reply.guess["steps"]))}
    return replace(reply, steps=list(map(filled, reply.steps)), guess=guess)
