"""A memory's stored dialogs as cases."""

from dataclasses import replace
from tempfile import TemporaryDirectory

from whichone.learning.memory import Memory
from whichone.learning.training.cases import Corpus, read_corpus
from whichone.world import Skills


def stored_corpus(memory: Memory, skills: Skills) -> Corpus | None:
    """The dialogs that ended in an act, if there are any: each first wording, with the steps that were settled on."""
    with TemporaryDirectory() as folder:
        if not memory.export_cases(folder):
            return None
        return with_words(replace(read_corpus(folder, skills), name="stored dialogs"), memory)


def with_words(corpus: Corpus, memory: Memory) -> Corpus:
    """The corpus with its sites' learned words, so that the weights need not make up for those."""
    return replace(corpus, senses={world.id: dict(memory.senses(world.id)) for world in corpus.worlds.values()})
