"""Oracle coreference: an answer's noun phrases are merged with the command's that have the same gold entity."""

from collections.abc import Iterator, Sequence

from whichone.dialog.explanation import guess_of
from whichone.dialog.reply import Json
from whichone.evaluation.users import OpenAnswer
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.evidence import Description, detached
from whichone.learning.training.cases import Case, GoldPhrase
from whichone.learning.training.objective import entities_by_head
from whichone.meaning.forms import Thing, things_in
from whichone.meaning.interpretation import Phrase


def oracle_guesses(grounder: Grounder, case: Case, answers: Sequence[OpenAnswer | None]) -> Iterator[Json | None]:
    """The guess from the command alone, and after each answer."""
    heard = grounder.hear(case.text)
    arguments = [each for order in heard.orders for c in order.clauses for use in c.uses[:3] for each in use.arguments]
    targets = _gold_things([phrase for each in arguments for phrase in (each.phrase, *each.more)], case.phrases)
    evidence: list[Description] = []
    for said in (None, *answers):
        if said:
            words = grounder.passage(said.answer.text)
            whole = [GoldPhrase(span=(0, len(said.answer.text)), entity=said.entity)] if said.entity else []
            evidence += [
                Description(target.at, detached(thing))
                for entity, thing in _fullest(_gold_things(words.sentences(), said.answer.phrases or whole)).items()
                for meant, target in targets
                if meant == entity
            ]
        yield guess_of(grounder.believe(heard, evidence))


def _gold_things(said: Sequence[Phrase], phrases: Sequence[GoldPhrase]) -> list[tuple[str, Thing]]:
    """Each gold phrase's entity, and of its analyses the one whose span is nearest the gold one."""
    forms = [form for phrase in said for reading in phrase.readings for form in reading.forms]
    things = [thing for form in forms for thing in things_in(form) if thing.span[1]]
    found = {}
    for phrase in phrases:
        for at in entities_by_head([thing.at for thing in things], [phrase]):
            headed = (thing for thing in things if thing.at == at)
            found[at] = phrase.entity, min(headed, key=lambda thing: abs(thing.span[1] - phrase.span[1]))
    return list(found.values())


def _fullest(things: Sequence[tuple[str, Thing]]) -> dict[str, Thing]:
    """For each entity, the phrase that says most about it. A bare pronoun says nothing."""
    ordered = sorted(things, key=lambda pair: pair[1].span[1] - pair[1].span[0])
    return {entity: thing for entity, thing in ordered if thing.words or thing.relations}
