"""Senses in plain words."""

from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.describe import Describer
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes
from whichone.meaning.senses import Sense

_RELATIONS = dict(pair.split("/") for pair in classes()["relations in words"])


def gloss(sense: Sense, grounder: Grounder, is_adjective: bool = False) -> str:
    """ "A pallet", "room 7", "pick up"."""
    words = sense.value.replace("_", " ")
    if sense.kind == "entity" and sense.value in grounder.scene.world.row:
        return Describer(grounder).best(grounder.scene.world.row[sense.value])
    if sense.kind == "relation" and not is_adjective:
        return _RELATIONS.get(words, words)
    if sense.kind == "tag" and not is_adjective and english.singular(words) == words:
        return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"
    return words
