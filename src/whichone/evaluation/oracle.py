"""Oracle coreference: an answer's noun phrases are merged with the command's that have the same gold entity."""

from collections.abc import Iterator, Sequence

from whichone.dialog.explanation import guess_of
from whichone.dialog.reply import Json
from whichone.evaluation.users import OpenAnswer
from whichone.grounding.evidence import Description, detached
from whichone.grounding.grounder import Grounder
from whichone.language.forms import Thing, things_in
from whichone.language.parser import Utterance
from whichone.learning.training.cases import Case, GoldPhrase
from whichone.learning.training.objective import entities_by_head


def oracle_guesses(grounder: Grounder, case: Case, answers: Sequence[OpenAnswer | None]) -> Iterator[Json | None]:
    """The guess from the command alone, and after each answer."""
    command = grounder.parse(case.text)
    targets = _gold_things(command, case.phrases)
    evidence: list[Description] = []
    for said in (None, *answers):
        if said:
            words = grounder.parse(said.answer.text)
            whole = [GoldPhrase(span=(0, len(words.text)), entity=said.entity)] if said.entity else []
            evidence += [
                Description(target.at, detached(thing))
                for entity, thing in _fullest(_gold_things(words, said.answer.phrases or whole)).items()
                for meant, target in targets
                if meant == entity
            ]
        yield guess_of(grounder.believe(command, evidence))


def _gold_things(utterance: Utterance, phrases: Sequence[GoldPhrase]) -> list[tuple[str, Thing]]:
    """Each gold phrase's entity, and of its analyses the one whose span is nearest the gold one."""
    forms = [form for clause in utterance.clauses for reading in clause.readings for form in reading.forms]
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
