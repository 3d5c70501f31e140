"""Which speech act an utterance is: the reader's odds, times what the state of the dialog and the world make likely."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

import numpy as np

from whichone.dialog.answering.fragments import FragmentReader
from whichone.dialog.responses import Turn
from whichone.dialog.state import Order
from whichone.grounding.grounder import Heard
from whichone.grounding.reference.anaphora import Context
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.language.text.stops import has_halt, is_stop_at
from whichone.language.text.tokens import tokenize
from whichone.meaning.interpretation import FOLLOWING, QUESTIONS, Act, Interpretation

Phase = Literal["idle", "acted", "proposed", "asked"]

# Log odds against how often the training text has each act.
_PRIORS: dict[Phase, dict[Act, float]] = {
    "idle": {"answer": -2.5, "fix": -3.5, "also": -3.0, "yes": -2.0, "no": -2.0, "unsure": -2.0, "any": -3.0},
    "acted": {"answer": -1.0, "fix": 0.5, "also": 0.5, "yes": -2.0, "unsure": -2.0, "any": -3.0},
    "proposed": {"yes": 2.5, "no": 2.0, "unsure": 1.5, "cancel": 1.0, "fix": 1.0, "also": -1.5, "none": -1.5},
    "asked": {"answer": 2.5, "fix": 1.0, "also": -1.0, "yes": -3.0, "any": 1.5, "unsure": 1.0, "no": 1.0, "none": -1.5},
}
_PRIORS["proposed"]["define"] = _PRIORS["acted"]["define"] = _PRIORS["asked"]["define"] = -1.0
_PRIORS["asked"] |= {"undo": -2.0, "skip": -2.0, "retry": -2.0, "resume": -2.0, "social": -2.0, "broken": -2.0}
_HALTING = 2.0
"""For a stop, if the words start with "whoa" or the like."""
_UNSUPPORTED = -3.0
"""The most that an order or an answer loses by naming nothing that is here."""
_UNWEIGHED = -0.7
"""What the other acts lose, since the world cannot vouch for them."""
_NAMES_ONE = -2.0
"""For being idle talk, where the words fit what the open question is about."""
_MERE_TALK, _AN_ORDER = 0.4, 0.2
_FRAGMENT = -4.0
_MARGIN = 5.0
_WELL_HEARD = 0.5
"""If a recogniser's confidences sum to less, the words may be none of its alternatives. Zero means "not given"."""


class Weighed(NamedTuple):
    """An utterance in its dialog."""

    best: Interpretation
    chances: dict[Act, float]
    order: Order | None
    """What it gives as an order, if it may be one."""
    following: Interpretation | None
    """The likeliest way to read it as more words for an earlier order."""
    is_faint: bool
    """Whether a recogniser doubts all its alternatives."""
    may_be_an_order: bool
    """Whether it sounds like one, whatever the dialog and the world make of it."""
    is_remark: bool
    """Whether it sounds like mere talk, which may name a thing to rule it out: "room 1 is occupied"."""

    def chance_of(self, *acts: Act) -> float:
        """The probability of its being any of these."""
        return sum(self.chances.get(act, 0.0) for act in acts)


def weighed(turn: Turn, alternatives: Sequence[tuple[str, float]]) -> Weighed:
    """Reads a recogniser's alternatives, best first. Raises `TooLong`."""
    state = turn.state
    earlier = state.order.table.focus.sketch if state.order else state.accepted.sketch if state.accepted else None
    phase: Phase = "proposed" if state.lesson and state.lesson.asks else "acted" if state.accepted else "idle"
    if state.order:
        phase = "proposed" if state.order.question.type in ("confirm", "yes_no") else "asked"
    about = list(dict.fromkeys(task.frame.skill.name for task in earlier.tasks)) if earlier else []
    found, sounds, total = [], defaultdict[Act, float](float), sum(confidence for _, confidence in alternatives)
    for text, confidence in alternatives:
        shift = math.log(max(confidence, 1e-6) / max(total, 1e-6))
        halts = has_halt(text, within=state.is_moving) and not _is_worded(turn, text)
        priors = _PRIORS[phase] | {"stop": _HALTING * (halts - 2 * (not state.is_moving and is_stop_at(text)))}
        for each in turn.grounder.read(text, about[-3:]):
            sounds[each.act] += math.exp(each.score + shift)
            score = each.score + shift + priors.get(each.act, 0.0)
            found.append(each._replace(score=score + _FRAGMENT if earlier and _is_fragment(turn, each) else score))
    found.sort(key=lambda each: -each.score)
    scores: dict[Act, float] = {}
    for each in found:
        scores[each.act] = float(np.logaddexp(scores.get(each.act, -1e9), each.score))
    following = next((each for each in found if each.act in FOLLOWING and each.clauses), None)
    supports = dict.fromkeys(scores, _UNWEIGHED) | _of_marks(found) | _of_consent(turn, alternatives[0][0])
    is_statement = False
    if earlier and following and following.score > found[0].score - _MARGIN:
        pieces, _, _, is_statement = FragmentReader(state.order or turn.repeat(), following).read()
        is_found = all(piece.is_found for piece in pieces) if pieces else following.act == "also"
        supports |= dict.fromkeys(
            FOLLOWING, _UNSUPPORTED * (not is_found) + 2 * _UNSUPPORTED * _has_own_verb(turn, following)
        )
        supports["none"] = _UNWEIGHED + _NAMES_ONE * (phase == "asked" and bool(pieces) and is_found)
    order = None
    if scores.get("order", -1e9) > found[0].score - _MARGIN:
        rivals = [each._replace(score=each.score + supports[each.act] * (each.act != "order")) for each in found]
        handicap = 0.0 if not earlier else 1.5 if state.open else 3.0
        heard = Heard.of([each._replace(score=each.score - handicap * (each.act in FOLLOWING)) for each in rivals])
        if is_faint(alternatives):
            heard = heard._replace(doubt=float(np.logaddexp(heard.doubt, math.log(_WELL_HEARD / total - 1) + 1.0)))
        order = Order.of(turn.grounder, turn.settings, Context() if state.open else state.context, heard)
        if all(heard.text != text for text, _ in alternatives):
            order = order.but(first=(alternatives[0][0], order.belief), heard=heard._replace(is_as_said=False))
        supports["order"] = min(max((order.belief.mass + 0.7) / 2, _UNSUPPORTED), 0.0) + _FRAGMENT * is_statement
    posterior = {act: score + supports.get(act, 0.0) for act, score in scores.items() if order or act != "order"}
    whole = float(np.logaddexp.reduce(list(posterior.values())))
    chances = {act: math.exp(score - whole) for act, score in posterior.items()}
    pooled = {act: sum(chances.get(each, 0.0) for each in kin) for kin in (FOLLOWING, QUESTIONS) for act in kin}
    act = max(chances, key=lambda each: (pooled.get(each, chances[each]), chances[each]))
    talk = sounds["none"] + sounds["social"]
    is_remark = talk > _MERE_TALK and following is not None and _may_be_a_remark(turn, following, is_statement)
    best = next(each for each in found if each.act == act)
    return Weighed(best, chances, order, following, is_faint(alternatives), sounds["order"] > _AN_ORDER, is_remark)


def is_faint(alternatives: Sequence[tuple[str, float]]) -> bool:
    """Whether a recogniser doubts all its alternatives."""
    return 0 < sum(confidence for _, confidence in alternatives) < _WELL_HEARD


def _may_be_a_remark(turn: Turn, said: Interpretation, is_statement: bool) -> bool:
    """Whether there is more than an answer's words. A statement describes what is asked about, unless its subject
    already says which one."""
    use, asked = said.clauses[0].uses[0], turn.state.open and turn.state.open.question.subject
    if not is_statement:
        return any(word.isalpha() for phrase in use.rest for word in phrase.words)
    subject = takewhile(lambda word: english.forms_of(word).isdisjoint(("be", "have")), said.clauses[0].phrase.words)
    known = {*(asked.thing.words if asked and asked.thing else ()), "one"}
    return any(not english.is_function_word(word) and word not in known for word in subject)


def _is_fragment(turn: Turn, said: Interpretation) -> bool:
    """Whether an order only says where, and has no word for going or for any skill."""
    use = said.clauses[0].uses[0] if said.act == "order" and len(said.clauses) == 1 else None
    frame = turn.grounder.repertoire.by_name.get(use.skill) if use else None
    if not (use and frame and frame.motion == "go" and len(use.arguments) == 1) or "not" in said.clauses[0].flags:
        return False
    is_bare = not is_a(use.arguments[0].phrase.words[0], "prepositions") and len(use.arguments[0].phrase.words) > 1
    words = {word for phrase in use.rest for word in phrase.words}
    return is_bare and words.isdisjoint(turn.grounder.repertoire.verbs) and words.isdisjoint(classes()["going"])


def _is_worded(turn: Turn, text: str) -> bool:
    """Whether it is a skill's verb with a number: "wait 90 seconds"."""
    first, *rest = tokenize(text)
    return first.word in turn.grounder.repertoire.verbs and any((token.number or 0) > 2 for token in rest)


def _has_own_verb(turn: Turn, words: Interpretation) -> bool:
    """Whether words that would build on an order have another skill's verb before their first argument."""
    use, repertoire = words.clauses[0].uses[0], turn.grounder.repertoire
    first = use.arguments[0].phrase.span[0] if use.arguments else 0
    verbs = {phrase.words[-1] for phrase in use.rest if phrase.span[0] < first} | {use.verb}
    lone = (each.phrase.words[0] for each in use.arguments[:-1] if len(each.phrase.words) == 1)
    verbs |= {word for word in lone if word not in turn.grounder.scene.index.terms}
    frame = repertoire.by_name[use.skill]
    known = repertoire.verbs if frame.motion else repertoire.verbs | classes()["carrying"]
    others = (verbs & known) - frame.verbs - classes()["going"] - classes()["taking"]
    return bool(use.arguments and others - classes()["auxiliaries"] - classes()["amending"])


def _of_marks(found: Sequence[Interpretation]) -> dict[Act, float]:
    """A question needs something to be about, and a definition a word."""
    needs = {"define": {"word"}, "routine": {"word"}} | {act: {"thing", "is", "word", "prop"} for act in QUESTIONS}
    lacking = (each for each in found if each.act in needs and needs[each.act].isdisjoint(r.mark for r in each.remarks))
    halves = (each for each in found if each.act == "define" and len(each.remarks) < 2 and len(each.text.split()) < 4)
    return {each.act: _UNSUPPORTED for each in lacking} | {each.act: 3 * _UNSUPPORTED for each in halves}


def _of_consent(turn: Turn, text: str) -> dict[Act, float]:
    """Words that name a thing, a colour or a number are more than a yes or a no, and a question or a denial no yes."""
    terms, words = turn.grounder.scene.index.terms, [token.word for token in tokenize(text)]
    named = (w for w in words if w[-1].isdigit() or colour_name(w) or (english.singular(w) in terms and len(w) > 2))
    is_more = (len(words) > 1 or bool(turn.state.open)) and any(
        word != "right" and (len(words) == 1 or not english.is_function_word(word)) for word in named
    )
    if words[:1] == ["where"]:
        return {"status": _UNSUPPORTED}
    denied = (after for *before, after in zip(words, words[1:], words[2:], strict=False) if before == ["do", "not"])
    if any(not is_a(word, "consenting denials") for word in denied):
        return dict.fromkeys(("yes", "resume", "retry", "skip"), -6.0)
    is_reserved = any(is_a(word, "reserving") for word in words)
    if is_more and is_reserved:
        return {"yes": -9.0, "any": -9.0}
    return {"yes": -9.0} if words[-1:] == ["?"] or is_reserved else {"yes": -6.0, "no": -3.0} if is_more else {}
