"""A memory's stored dialogs as cases, and cases as dialogs."""

from collections.abc import Iterator
from dataclasses import replace
from tempfile import TemporaryDirectory

from whichone.learning.memory import Exchange, FinishedDialog, Memory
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


def as_dialogs(corpus: Corpus) -> Iterator[FinishedDialog]:
    """Each case that has one exact plan, as if the person had chosen its skills and pointed at its things."""
    for case in corpus.cases:
        values = [(role, value) for step in case.steps for role, value in step.items()]
        if values and not any(isinstance(value, list | tuple) for _, value in values):
            picks = ((role, value) for role, value in values if isinstance(value, str))
            exchanges = [Exchange("choice", "", "", role, None, "choice", value) for role, value in picks]
            yield FinishedDialog(case.text, corpus.worlds[case.scene], exchanges, case.steps)
