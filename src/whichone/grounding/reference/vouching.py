"""Whether the world, or plain English, says a word of an entity, so that it can be acted on without a doubt."""

from collections.abc import Sequence

from whichone.grounding.inference.scores import NEVER
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.learned import senses_of
from whichone.grounding.reference.phrases import head_of
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.colours import colour_name
from whichone.language.text.spelling import is_lookalike
from whichone.meaning.forms import Thing
from whichone.meaning.senses import Senses
from whichone.world import PERSON, PLACE

SYNONYM = -0.2
"""A label that a word stands for with a log fit above this is as good as the word itself."""
LOOSE = -1.9
"""A word that fits worse than this names something else, however near."""
_SHORT_NAME, _MOSTLY = 4, 0.6


class Voucher:
    """For one entity and the `words` of one phrase."""

    def __init__(self, scene: Scene, senses: Senses, thing: Thing, words: Sequence[str], row: int) -> None:
        self._scene, self._senses, self._thing, self._words, self._row = scene, senses, thing, words, row
        self._head, self._labels = head_of(thing), {label.text for label in scene.world.labels.of_row(row)}
        self._own = [english.singular(word) for label in self._labels for word in label_words(label)]
        self._given = {word for name in scene.world.entities[row].names for word in label_words(name)}

    def vouches(self, word: str, fit: float, has_colour: bool) -> bool:
        """`fit` is the word's log fit to the entity."""
        scene, is_head, is_person = self._scene, word == self._head, self._scene.kinds[self._row] == PERSON
        if self._labels == {self._head} and english.is_named_kind(" ".join(self._words)):
            return True
        if senses_of(word, self._senses) or senses_of(" ".join(self._words), self._senses):
            return fit > NEVER
        if self._row == scene.held and english.parts_of_speech(word).get("noun", 0.0) < 0.3 < english.is_word(word):
            return True  # What is in hand needs no telling from others.
        is_another_name = word not in self._given and word.removesuffix("s") in self._given
        if is_person and is_head and is_another_name and not self._thing.determiner:
            return False  # Mr Roberts is not Robert.
        term = english.singular(word)
        if (not is_head or term in self._own) and term in scene.index.terms and fit > LOOSE - 3:
            return True
        is_slip = not english.is_word(word) and len(word) > _SHORT_NAME
        if not is_person and is_lookalike(term, self._own):
            return False
        if is_person and self._given and not (is_slip or english.is_person(word) > 0.5):
            return fit > SYNONYM or is_a(word, "titles")
        return fit > LOOSE - 2 * is_slip or self._is_general(word, has_colour) or (is_head and self._is_package(word))

    def _is_general(self, word: str, has_colour: bool) -> bool:
        """Whether it is a look or a room that the world does not record. "Olive" is no look of "engine oil"."""
        if word == self._head and is_a(word, "looks"):
            return False
        if is_a(word, "metal") and any(is_a(each, "metal") for label in self._labels for each in label.split()):
            return False
        is_compound = any(label.endswith(f" {self._head}") for label in self._labels)
        is_adjective = english.parts_of_speech(word).get("adj", 0.0) > _MOSTLY
        is_colour = bool(colour_name(word)) and (has_colour or is_adjective or not is_compound)
        has_no_rooms = word != self._head and not (self._scene.kinds == PLACE).any()
        is_room = has_no_rooms and english.is_kind_of(word, ("room",)) > _MOSTLY
        return is_colour or is_room or is_a(word, "stack") or is_a(word, "looks")

    def _is_package(self, head: str) -> bool:
        """Whether the head is only what the thing comes in, or an amount of it."""
        rest = " ".join(word for word in self._thing.words if word != head)
        is_whole = " " in rest and rest in self._labels and head not in self._scene.index.terms
        is_portion = bool(self._thing.contents) or english.is_container(head) > 0.5 or is_a(head, "portions")
        return len(self._words) > 1 and (is_portion or is_whole)
