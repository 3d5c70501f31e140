"""Routines: a name for some tasks, which is kept with the person's own words for them."""

from itertools import dropwhile

from whichone.dialog.questions.plan_words import PlanWords
from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.describe import Describer
from whichone.language.lexicon.classes import is_a
from whichone.language.text.tokens import tokenize
from whichone.meaning.interpretation import Interpretation

_SURE = 0.7


def tasks_in(said: Interpretation) -> str:
    """The words of a routine's definition that are an order: those after its name, or else those before."""
    start, end = said.marked("word")[0].span
    spans = [each.phrase.span for clause in said.clauses for each in clause.uses[0].arguments]
    tokens = tokenize(said.text)
    if all(first < start for first, _ in spans) and spans:
        cue = next((t.start for t in tokens if t.start >= max(spans)[1] and _is_cue(t.word)), start)
        return said.text[:cue].strip(" ,.;:")
    after = list(dropwhile(lambda token: token.start < end or _is_cue(token.word), tokens))
    return said.text[after[0].start :].strip(" .") if after else ""


def _is_cue(word: str) -> bool:
    return not word[-1].isalnum() or is_a(word, "about words") or is_a(word, "round a routine")


def planned(text: str, grounder: Grounder) -> str:
    """The plan that the words give on their own, as the robot says it; or "" if they give none that is likely."""
    belief = grounder.believe(grounder.hear(text))
    guess = belief.guess
    is_clean = guess is not None and all(each.cause in ("differs", "unsure") for each in guess.sketch.caveats)
    is_likely = guess is not None and belief.probability(guess) > _SURE * (1 - belief.misunderstood)
    return PlanWords(Describer(grounder), exactly=True).plan(guess) if guess and is_clean and is_likely else ""
