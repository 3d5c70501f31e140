"""Answers to questions about the world: where a thing is, how many there are, whether it is so."""

from collections.abc import Sequence

import numpy as np

from whichone.dialog.command import Command
from whichone.dialog.question_words import not_found
from whichone.dialog.templates import listed, say, sentences
from whichone.grounding.grounder import Grounder
from whichone.grounding.pronouns import Context
from whichone.grounding.scores import plain
from whichone.language.forms import Event, Fact, Relation, Thing
from whichone.language.parser import Utterance
from whichone.world import OBJECT

_ASKING = frozenset({"where", "how", "what", "which", "do", "can", "tell", "number", "whether", "if"})
_MOST_NAMED = 4
_ABOUT_AS_WELL = 1.2


def question_in(command: Command) -> Event | None:
    """The question about the world that the words are, if they are one and no command."""
    sketch = command.belief.leading.sketch
    utterance = command.utterance
    words = [token.word for token in utterance.tokens[:4]]
    is_asked = utterance.text.rstrip().endswith("?") or words[:1] in (["is"], ["are"]) or not _ASKING.isdisjoint(words)
    if sketch.asked and not sketch.tasks and is_asked:
        return sketch.asked[-1]
    if words[:1] in (["what"], ["who"], ["which"]) and {"is", "'s", "are"} & set(words[1:]):
        forms = command.utterance.clauses[0].readings[0].forms
        if len(forms) == 1 and isinstance(forms[0], Relation) and not (sketch.tasks and sketch.tasks[0].event.verb):
            return Event("count", (Thing(("person",) if words[0] == "who" else (), relations=(forms[0],)),))
    return None


def answer(command: Command, question: Event) -> tuple[str, list[int]]:
    """The answer, and the rows of the things that it is about."""
    if not question.objects:
        return say("unclear"), []
    scene, describer, thing = command.grounder.scene, command.describer, question.objects[-1]
    if question.verb == "where" and thing.pronoun == "you":
        place = describer.whereabouts(scene.robot)
        return say("where.robot", place=place) if place else say("where.robot.unknown"), []
    if any(relation.name == "held" for relation in thing.relations) and not thing.words:
        held = [] if scene.held is None else [scene.held]
        return say("where.held", thing=describer.best(held[0]) if held else "nothing"), held
    places = tuple(r for r in question.relations if r.landmarks and r.landmarks[0].pronoun != "there")
    rows = matching(command.grounder, command.context, thing._replace(relations=thing.relations + places))
    rows = [row for row in rows if thing.words or thing.pronoun or scene.kinds[row] == OBJECT]
    if question.verb == "be":
        if rows:
            return say("be.yes"), rows
        rows = matching(command.grounder, command.context, thing._replace(relations=thing.relations[:-1]))
        return sentences(say("be.no"), *(_where(command, row) for row in rows[:1] if len(rows) == 1)), rows
    if question.verb == "where":
        if len(rows) > _MOST_NAMED:
            return say("where.many", count=len(rows)), rows
        found = sentences(*(_where(command, row) for row in rows))
        return found or not_found(command, thing, command.words(thing.span)), rows
    names = list(dict.fromkeys(map(describer.best, rows))) if len(rows) <= _MOST_NAMED else []
    size = "none" if not rows else "one" if len(rows) == 1 else "few" if len(names) == len(rows) else "many"
    return say(f"count.{size}", count=len(rows), thing="".join(names[:1]), things=listed(names)), rows


def matching(grounder: Grounder, context: Context, thing: Thing) -> list[int]:
    """The rows of the entities that a phrase fits, best first."""
    variable = grounder.referents(context).ground(thing)
    score = np.where(variable.rows < grounder.scene.count, plain(variable.score), -np.inf)
    fitting = np.flatnonzero(
        score > max(score.max() - _ABOUT_AS_WELL / (1 if thing.words else 2), plain(variable.missing) + 1.0)
    )
    return list(variable.rows[fitting[np.argsort(-score[fitting].round(9), kind="stable")]].tolist())


def thing_in(grounder: Grounder, context: Context, utterance: Utterance) -> Thing | None:
    """The noun phrase that a description is, by the reading that the world makes likeliest."""
    referents = grounder.referents(context)
    readings: Sequence[tuple[float, Thing]] = [
        (reading.score, form.thing if isinstance(form, Fact) else form)
        for clause in utterance.clauses[:1]
        for reading in clause.readings
        for form in reading.forms[:1]
        if isinstance(form, Thing | Fact)
    ]
    return max(readings, key=lambda each: each[0] + referents.ground(each[1]).misfit())[1] if readings else None


def _where(command: Command, row: int) -> str:
    describer = command.describer
    if row == command.grounder.scene.held:
        return say("where.held", thing=describer.label(row))
    place = describer.whereabouts(row)
    return (
        say("where", thing=describer.label(row), place=place)
        if place
        else say("where.unknown", thing=describer.best(row))
    )
