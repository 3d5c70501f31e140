"""Scores an agent on cases with simulated users, and runs the two papers' experiments."""

from whichone.evaluation.bundled import bundled_corpus
from whichone.evaluation.dialogs import Trial
from whichone.evaluation.phases import run_phases
from whichone.evaluation.questions import compare_questions
from whichone.evaluation.scoring import score

__all__ = ["Trial", "bundled_corpus", "compare_questions", "run_phases", "score"]
