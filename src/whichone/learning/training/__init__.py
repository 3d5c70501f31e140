"""Fits the weights of the parser and the factors to cases, and calibrates them."""

from whichone.learning.training.cases import Case, Corpus, read_corpus
from whichone.learning.training.judge import Judge, Leniency
from whichone.learning.training.trainer import Regimen, save_changes, train

__all__ = ["Case", "Corpus", "Judge", "Leniency", "Regimen", "read_corpus", "save_changes", "train"]
