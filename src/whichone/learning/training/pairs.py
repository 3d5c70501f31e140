"""Proposes the word-by-tag features of Deits et al. 2013: ordinary nouns that people keep using for a tag."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.model import Model
from whichone.grounding.reference.index import label_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.colours import colour_name
from whichone.learning.training.cases import Case, Corpus
from whichone.learning.training.objective import arguments, entities_by_head
from whichone.meaning.forms import Thing, things_in

_LEAST_SCENES = 2
_LEAST_SHARE = 0.5
"""Of a word's uses in scenes that have the tag, the share that are about something so tagged."""
_NEEDS_NO_LABEL = ("any object", "any person", "any place", "whole scene", "ground", "stack")


def proposed_pairs(corpus: Corpus, model: Model) -> list[str]:
    """The names `pair:WORD:TAG` that the cases support in several scenes. Both parts are common nouns."""
    chances: Counter[tuple[str, str]] = Counter()
    uses: dict[tuple[str, str], list[Case]] = defaultdict(list)
    for case in corpus.cases:
        world = corpus.worlds[case.scene]
        present = {tag for entity in world.entities for tag in entity.tags if _is_ordinary(tag)}
        for word, entities in _unlabelled_nouns(corpus, case, model):
            chances.update((word, tag) for tag in present)
            for tag in present & {tag for entity in entities for tag in world.entities[world.row[entity]].tags}:
                uses[word, tag].append(case)
    # Of tags that always come together, as "flatbed" and "trailer" may, the commoner word stands for all.
    tags: dict[tuple[str, ...], str] = {}
    for (word, tag), cases in sorted(uses.items(), key=lambda use: (english.frequency(use[0][1]), use[0])):
        if len({case.scene for case in cases}) >= _LEAST_SCENES and len(cases) >= _LEAST_SHARE * chances[word, tag]:
            tags[(word, *(case.id for case in cases))] = " ".join(map(english.singular, label_words(tag)))
    return sorted(f"pair:{word}:{tag}" for (word, *_), tag in tags.items())


def _unlabelled_nouns(corpus: Corpus, case: Case, model: Model) -> Iterator[tuple[str, list[str]]]:
    """Each noun that no label of the scene has, and the gold entities that it may be about."""
    world = corpus.worlds[case.scene]
    grounder = corpus.grounder(case, model)
    main = [
        thing for order in grounder.hear(case.text).orders[:1] for each in order.clauses for thing in arguments(each)
    ]
    things = [thing for each in main for thing in things_in(each)]
    gold = entities_by_head([thing.at for thing in things], case.phrases)
    for thing in things if case.phrases else main:
        entities = [gold.get(thing.at, "")] if case.phrases else _unnamed_entities(case, things, grounder)
        for word in dict.fromkeys(map(english.singular, thing.words + thing.contents)):
            is_unlabelled = not grounder.scene.index.exact(word) and word not in grounder.senses
            if (known := [e for e in entities if e in world.row]) and is_unlabelled and _is_ordinary(word):
                yield word, known


def _unnamed_entities(case: Case, things: list[Thing], grounder: Grounder) -> list[str]:
    """The entities of the gold steps, less those that a phrase already singles out."""
    row_of = grounder.scene.world.row
    values = [value for step in case.steps for role, value in step.items() if role != "action"]
    fits = [grounder.naming.fits(word) > -0.01 for thing in things for word in thing.words]
    named = {int(fit.argmax()) for fit in fits if fit.sum() == 1}
    return [value for value in values if isinstance(value, str) and row_of.get(value) not in named]


def _is_ordinary(label: str) -> bool:
    """Whether it is a common noun for a thing or a place, written as one."""
    words = label.replace("_", " ").split()
    if not label.islower() or not all(word.isalpha() and english.is_word(word) for word in words):
        return False
    noun = words[-1]
    is_special = bool(colour_name(noun)) or any(is_a(noun, kind) for kind in _NEEDS_NO_LABEL)
    return len(noun) > 2 and not is_special and english.is_physical(noun) > 0.3 and english.is_person(noun) < 0.5
