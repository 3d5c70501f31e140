"""A finished order as the memory keeps it."""

from collections.abc import Iterator
from itertools import islice

from whichone.dialog import learner
from whichone.grounding.actions.plans import Spot
from whichone.grounding.inference.evidence import ActionPick, Description
from whichone.grounding.reference.index import label_words
from whichone.learning.memory import Exchange, FinishedDialog
from whichone.learning.words.plans import Plan, linked
from whichone.world import Label, World
from whichone.world.entities import Contents, Entity

MOST_STORED = 200
"""Entities."""
_MOST_RIVALS, _LONGEST_UNCLEAR = 12, 4


def transcript(record: learner.History) -> FinishedDialog:
    """The words and the steps of an order that ended in an act, without the parses and beliefs."""
    exchanges = tuple(_exchange(exchange, record) for exchange in record.exchanges)
    return FinishedDialog(record.text, record.world, exchanges, list(record.steps))


def excerpt(record: learner.History) -> World:
    """The plan's entities, their rivals and landmarks, and what those are linked to.

    Of a person, only the attributes are kept that are relations, or that the dialog's words were about.
    """
    world = record.world
    kept = list(
        islice((entity for entity in dict.fromkeys(_involved(record)) if entity in world.row), MOST_STORED // 2)
    )
    kept += [other for entity in kept for other in linked(world, entity)]
    said = set(label_words(" ".join([record.text, *(exchange.answer for exchange in record.exchanges)])))

    def discreet(entity: Entity) -> Entity:
        own = entity.attributes.items() if entity.kind == "person" else ()
        told = {key: value for key, value in own if key in world.links or not said.isdisjoint(label_words(str(value)))}
        return entity.model_copy(update={"attributes": told}) if len(told) < len(own) else entity

    entities = tuple(discreet(world.entities[row]) for row in sorted({world.row[entity] for entity in kept}))
    return World(Contents.model_construct(id=world.id, robot=world.robot, speaker=world.speaker, entities=entities))


def _involved(record: learner.History) -> Iterator[str]:
    scene, belief = record.grounder.scene, record.belief
    yield from (pose.holding for pose in (record.world.robot, record.world.speaker) if pose and pose.holding)
    yield from filter(None, (scene.id_of(scene.robot), scene.id_of(scene.speaker)))
    yield from (own := sorted(Plan(record.steps, record.world, record.grounder.repertoire).entities))
    for exchange in record.exchanges:
        for value in (exchange.pointed, *exchange.options):
            yield from value.landmarks if isinstance(value, Spot) else (value,) if isinstance(value, str) else ()
    for phrase in belief.phrases(belief.leading):
        yield from (entity for entity, share in phrase.entities.items() if share > 0.01)
    for entity in (record.world.entities[record.world.row[each]] for each in own[:_MOST_RIVALS] if record.exchanges):
        for tag in entity.tags if entity.kind != "person" else ():
            yield from filter(None, map(scene.id_of, record.world.labels[Label(tag, "tag")][0][:_MOST_RIVALS].tolist()))


def _exchange(exchange: learner.Round, record: learner.History) -> Exchange:
    chosen = exchange.pointed if isinstance(exchange.pointed, str) else _singled_out(exchange, record)
    is_stray = exchange.kind == "unclear" and (
        len(exchange.answer.split()) > _LONGEST_UNCLEAR or any(map(str.isdigit, exchange.answer[2:]))
    )
    said = exchange.type, exchange.question, exchange.answer * (not is_stray)
    return Exchange(*said, exchange.role, exchange.span, exchange.kind, chosen)


def _singled_out(exchange: learner.Round, record: learner.History) -> str:
    """The skill that an answer names, or the landmark that it describes."""
    for evidence in exchange.evidence if exchange.kind not in ("yes", "no") else ():
        if isinstance(evidence, ActionPick) and exchange.role == "action":
            named = [name for name, chance in evidence.likelihoods.items() if chance > evidence.otherwise]
            return named[0] if len(named) == 1 else ""
        if isinstance(evidence, Description) and evidence.thing and isinstance(evidence.about, int):
            variable = record.grounder.referents(record.context).ground(evidence.thing)
            posterior = variable.posterior()
            if posterior.max() > 0.9:
                return record.grounder.scene.id_of(int(variable.rows[posterior.argmax()])) or ""
    return ""
