"""The one update of a dialog: from a state and speech or a gesture to the next state and a reply."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz import fuzz

from whichone.dialog import facts
from whichone.dialog.acts import Weighed, is_faint, weighed
from whichone.dialog.answering import merging, picks, riders
from whichone.dialog.answering.answers import Answered, Listener
from whichone.dialog.answering.fragments import FragmentReader
from whichone.dialog.caveats import caveats
from whichone.dialog.learner import Situation, Taught
from whichone.dialog.questions.options import option_words
from whichone.dialog.questions.policy import is_lost
from whichone.dialog.reply import Json
from whichone.dialog.responses import Next, Turn
from whichone.dialog.state import Order
from whichone.dialog.stopping import WHILE_IDLE, WHILE_MOVING, has_stop_word, stopped_robots, terms_of
from whichone.grounding.actions.addressing import addressee
from whichone.grounding.actions.plans import Spot, Value, entities_of
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.outcomes import same_plan
from whichone.grounding.reference.describe import Describer
from whichone.language.lexicon.classes import is_a
from whichone.language.reader.clauses import TooLong
from whichone.language.reader.interpreter import LONGEST_UTTERANCE
from whichone.language.text.answers import gist, is_greeting, opens_with, place_in
from whichone.language.text.stops import has_halt
from whichone.language.text.tokens import tokenize
from whichone.language.wording.templates import say, sentences
from whichone.meaning.interpretation import FOLLOWING, QUESTIONS, Act, Caveat, Interpretation

MOST_ALTERNATIVES = 5
_CONSENT, _HEDGED = 0.8, 0.99
"""The probability of a yes from which it is one; and the same if it has a word like "no" or "maybe"."""
_MEANT_FOR_IT = 0.6
"""The chance of being an answer at all, below which what some words settle is confirmed."""
_CLEAR_CORRECTION, _CERTAIN = 0.6, 0.97
_ECHO, _SHORTEST_ECHO = 75, 4
"""The percentage by which words must be like the robot's own to be those, heard back; and the fewest such words."""
_POINTED_KINDS = frozenset({"object", "place", "person"})
_ABOUT_A_WORD: Json = {"type": "confirm", "step": None, "role": None, "span": None, "options": []}


class Hearing(NamedTuple):
    """A recogniser's alternatives and their confidences, best first."""

    alternatives: Sequence[tuple[str, float]]


class Pointing(NamedTuple):
    target: Value


def update(turn: Turn, event: Hearing | Pointing, regrounded: Callable[[], Grounder]) -> Next:
    """`regrounded` gives a grounder that has the words which were learned during the turn."""
    state, reply = _update(turn, event, regrounded)
    if isinstance(event, Hearing) and state.context.pointed is not None:
        state = state._replace(context=replace(state.context, pointed=None))
    return state, reply


def _update(turn: Turn, event: Hearing | Pointing, regrounded: Callable[[], Grounder]) -> Next:
    if isinstance(event, Hearing) and has_stop_word(turn.state, terms_of(turn.grounder), event.alternatives):
        return turn.stop(stopped_robots(turn.grounder, event.alternatives[0][0]))
    state, order = turn.state, turn.state.order
    current = order and order.caught_up(turn.grounder)
    if order and current and current is not order and _rests_on_stale_words(order, current, event):
        current = current.but(caveats=(*current.caveats, Caveat("proposal", say("changed"))))
    has_gone = order is not None and current is None
    turn = turn.ended("cancelled") if has_gone else turn._replace(state=state._replace(order=current))
    if isinstance(event, Pointing):
        return turn.cancel(say("gone")) if has_gone else _see(turn, event.target)
    text = event.alternatives[0][0]
    if _is_echo(turn, text):
        return turn.state, turn.aside(say("echo"))[1]
    if current and (answer := Listener(current, text).by_option()):
        answer = answer._replace(may_act=answer.may_act and not is_faint(event.alternatives))
        return turn.answered(answer)
    others = (each for each in event.alternatives[1:MOST_ALTERNATIVES] if len(each[0]) <= LONGEST_UTTERANCE)
    try:
        said = weighed(turn, [event.alternatives[0], *others])
    except TooLong as error:
        return turn.refuse(str(error))
    if said.chance_of("stop") > (WHILE_MOVING if state.is_moving else WHILE_IDLE):
        return turn.stop(stopped_robots(turn.grounder, text))
    if has_gone and said.best.act != "order":
        return turn.cancel(say("gone"))
    if current and current is not order and state.open and said.best.act == "pardon":
        return turn.decide(current, False, say("changed"))
    if taught := turn.learner.hear(said.best._replace(score=math.log(said.chances[said.best.act])), _situation(turn)):
        return _after_teaching(turn._replace(grounder=regrounded()), taught, regrounded)
    return _hear(turn, said)


def _rests_on_stale_words(then: Order, now: Order, event: Hearing | Pointing) -> bool:
    """Whether a choice's options would now be worded otherwise. A gesture or a letter does not depend on that."""
    subject, options = then.question.subject, then.question.options
    if not (subject and subject.role and then.question.type == "choice"):
        return False
    if isinstance(event, Pointing) or place_in(event.alternatives[0][0], len(options), ()):
        return False
    is_there = all(isinstance(each, str) and each in now.grounder.scene.world.row for each in options)
    return is_there and option_words(then, subject, options) != option_words(now, subject, options)


def _is_echo(turn: Turn, text: str) -> bool:
    heard, own = gist(text), gist(turn.state.said)
    order = turn.state.open
    if len(heard) < _SHORTEST_ECHO or not own or len(text) > LONGEST_UTTERANCE:
        return False
    if any(heard[: len(lead)] == lead for lead in (gist(say(name, plan="")) for name in ("confirm", "act"))):
        return True
    if len(heard) == _SHORTEST_ECHO:
        return False  # "I don't know" is an answer, even after "I don't know what ... means".
    starts = [own, *([gist(order.asked.text)] if order and order.asked else [])]
    return any(
        heard[:2] == each[:2] and (("or" in heard and "or" in each) or fuzz.ratio(heard, each[: len(heard)]) > _ECHO)
        for each in starts
    )


def _hear(turn: Turn, said: Weighed) -> Next:
    act, state = said.best.act, turn.state
    calls = [addressee(phrase, turn.grounder.referents()) for phrase in said.best.marked("who")]
    if calls and all(call.who == "other" for call in calls):
        return turn.overheard(say("not_mine"))
    if claimed := turn.planner.hear(turn, said.best):
        return claimed
    if state.open and not is_lost(state.open) and (found := riders.instead_of_an_answer(state.open, said)):
        return turn.decide(state.open.but(caveats=(*state.open.caveats, *found)), may_act=False)
    if act == "order" and said.order:
        return _order(turn, said, said.order)
    if act in FOLLOWING:
        return _following(turn, said)
    if act in QUESTIONS:
        if not state.open and (search := facts.search_for(turn.grounder, state.context, said.best)):
            return turn.begin(Order.of(turn.grounder, turn.settings, state.context, search), False, say("where.unsure"))
        text, entities = facts.answer(turn.grounder, state.context, said.best)
        context = state.context.mentioning(entities) if entities else state.context
        return turn._replace(state=state._replace(context=context)).aside(text, repeats=True)
    if act in ("no", "cancel") and state.is_moving and not state.open:
        return turn.call_off() if act == "cancel" else turn.stop()
    if act == "cancel":
        return turn.cancel(say("cancelled"))
    if state.open and said.following and not state.open.question.plan and _restricts(state.open, said.following, act):
        return _answer(turn, state.open, said.following, said, may_act=False)
    if state.open and act in ("yes", "no", "unsure", "any", "resume"):
        return _closed_answer(turn, state.open, said)
    if act in ("yes", "no", "unsure", "any"):
        return turn.aside(say("idle"))
    if act == "social" and not state.open and is_greeting(said.best.text):
        return turn.begin(Order.of(turn.grounder, turn.settings, state.context, Heard()), remark=say("hello"))
    responses: dict[str, Callable[[], Next]] = {
        "help": turn.help,
        "pardon": turn.again,
        "reason": lambda: turn.aside(state.doubt or say("cannot.reason"), repeats=True),
        "social": lambda: turn.aside(say("thanks" if state.accepted or state.last else "hello"), repeats=True),
        "broken": lambda: turn.refuse(say("broken" if gist(said.best.text) else "silence")),
        "none": lambda: turn.overheard(say("no_order")),
    }
    return responses.get(act, lambda: turn.refuse(say(f"cannot.{act}")))()


def _restricts(order: Order, words: Interpretation, act: Act) -> bool:
    """Whether what sounds like a bare answer brings a time, a condition or a limit: "only if it is clean"."""
    is_bare = act in ("yes", "unsure", "any", "retime")
    is_reserved = any(is_a(token.word, "reserving") for token in tokenize(words.text))
    found = FragmentReader(order, words).read().caveats if is_bare else []
    return bool(found if is_reserved or act == "retime" else merging.lasting(found))


def _closed_answer(turn: Turn, order: Order, said: Weighed) -> Next:
    """A yes counts only if it is sure, as it is not where a recogniser may have had it as a no."""
    act = "yes" if said.best.act == "resume" else said.best.act
    words = [token.word for token in tokenize(said.best.text)]
    is_hedged = any(is_a(word, "no") or is_a(word, "denying") for word in words)
    is_hedged |= "i" in words or "we" in words  # "Fine, I'll do it myself".
    is_sure = said.chance_of("yes", "resume") > (_HEDGED if is_hedged else _CONSENT)
    is_yes = act == "yes" or (act == "unsure" and bool(said.best.marked("avoid")))
    if is_yes and order.question.plan and said.following and len(words) > 1 and opens_with(said.best.text, "yes"):
        clause = said.following.clauses[0]
        if any(each.mark not in ("who", "why", "x", "not") for each in clause.uses[0].remarks):
            return _answer(turn, order, said.following, said, may_act=False)
        if found := riders.beside_an_answer(order, [clause.phrase]) or riders.manners_in(clause.uses[0]):
            return turn.decide(order.but(caveats=(*order.caveats, *found)), may_act=False)
    if act == "yes" and (said.is_faint or not is_sure or any(r.mark not in ("who", "why") for r in said.best.remarks)):
        return turn.aside(say("silence"), repeats=True)
    if act == "yes" and order.question.plan:
        return turn.confirmed(order, said.best.text)
    answer, guess = Listener(order, said.best.text).closed(act), order.belief.guess
    is_plain = guess and order.question.plan and order.belief.probability(guess) > _CERTAIN
    if act in ("no", "unsure") and guess and is_plain and all(c.cause == "proposal" for c in caveats(order, guess)):
        return turn.dropped(answer.order)
    return turn.answered(answer)


def _following(turn: Turn, said: Weighed) -> Next:
    """An answer, or just after an act a correction or a repeat of it. A correction that is unclear stops the robot."""
    state, words = turn.state, said.following
    if state.order and words and not (is_lost(state.order) and said.order):
        return _answer(turn, state.order, words, said)
    if state.accepted and words and not state.order:
        is_repeat = said.chance_of("also") > said.chance_of("fix")
        again = turn.repeat().but(supersedes=() if is_repeat else state.accepted.kept)
        turn = turn if is_repeat or said.best.act == "answer" else turn.untaught()
        answer = Listener(again, words.text).fragments(words, replaces=True)
        order, guess = answer.order, answer.order.belief.guess
        is_clear = is_repeat or (guess and order.belief.probability(guess) > _CLEAR_CORRECTION)
        if answer.kind == "description" and is_clear:
            is_plain = said.chance_of("also", "fix") > _CONSENT and not said.is_faint
            return turn.decide(merging.as_first(order, words.text), may_act=is_plain and answer.may_act)
        if is_repeat and not words.clauses[0].uses[0].arguments:
            is_plain = said.chances["also"] > _CONSENT and not said.is_faint
            return turn.decide(again.but(caveats=answer.order.caveats), may_act=is_plain)
        return turn.refuse(answer.remark) if is_repeat or said.best.act == "answer" else turn.stop()
    return _order(turn, said, said.order) if said.order else turn.overheard(say("no_order"))


def _answer(turn: Turn, order: Order, words: Interpretation, said: Weighed, may_act: bool = True) -> Next:
    refuses = opens_with(words.text, "no") or (words.act == "fix" and bool(order.question.plan))
    is_adding = words.act == "also" and bool(order.question.plan) and opens_with(words.text, "yes")
    asides = riders.beside_an_answer(order, riders.unused_in(words.clauses[0].uses[0]))
    answer = Listener(order, words.text).fragments(words, replaces=refuses or is_adding)
    if asides and answer.kind != "unclear":
        answer = answer._replace(order=answer.order.but(caveats=(*answer.order.caveats, *asides)))
    if is_adding and answer.kind == "description" and answer.order.belief.guess:
        return turn.begin(merging.both(order, answer.order), may_act=False)
    if not answer.may_act and has_halt(words.text):
        return turn.stop()
    if answer.kind == "unclear" and order.is_declined:
        return _begin(turn, said.order) if said.order else turn.overheard(say("no_order"))
    may_act &= said.chance_of(*FOLLOWING, "order", "yes", "no", "cancel", "skip") > _MEANT_FOR_IT and not said.is_remark
    answer, guess = answer._replace(may_act=answer.may_act and may_act and not said.is_faint), answer.order.belief.guess
    is_same = guess is not None and same_plan(guess.outcome, order.question.plan) and not answer.order.caveats
    use = words.clauses[0].uses[0]
    left = (*use.rest, *(each.phrase for each in use.remarks))
    said_after = (phrase for phrase in left if use.arguments and phrase.span[0] > use.arguments[-1].phrase.span[0])
    if is_same and any(word.isalpha() and not is_a(word, "edges") for phrase in said_after for word in phrase.words):
        return turn.aside(say("unclear"), repeats=True)
    if is_same and answer.may_act and opens_with(words.text, "yes"):
        if found := riders.beside_an_answer(order, [words.clauses[0].phrase]):
            return turn.decide(order.but(caveats=(*order.caveats, *found)), may_act=False)
        return turn.act(answer.order)
    return turn.answered(answer)


def _begin(turn: Turn, order: Order) -> Next:
    """A prohibition needs no plan. Once the robot has acted, it is a stop."""
    if order.context != turn.state.context:
        order = Order.of(order.grounder, order.settings, turn.state.context, order.heard)
    sketch = order.belief.leading.sketch
    if not sketch.tasks and any(caveat.cause == "forbidden" for caveat in sketch.caveats):
        return turn.call_off(say("refused")) if turn.state.is_moving else turn.cancel(say("refused"))
    return turn.begin(order if order.belief.leading.steps else order.inferred(wide=True))


def _order(turn: Turn, said: Weighed, new: Order) -> Next:
    """With a question open, an order may answer it, agree to it, reword the first order, or take its place."""
    old = turn.state.order
    leading, accepted = new.belief.leading, turn.state.accepted
    is_amending = opens_with(said.best.text, "correcting")
    has_riders = accepted and not old and is_amending and merging.has_riders(accepted)
    if accepted and has_riders and merging.only_corrects(accepted.sketch, new):
        if len(accepted.sketch.tasks) > 1 and said.following:
            return _following(turn, said._replace(chances=said.chances | {"also": 0.0}))
        again = Listener(turn.repeat().but(supersedes=accepted.kept), said.best.text).reworded(new, has_conflict=True)
        return turn.untaught().decide(merging.as_first(again.order, said.best.text))
    if old is None or (not leading.steps and any(caveat.cause == "forbidden" for caveat in leading.sketch.caveats)):
        return _begin(turn, new)
    listener, question, guess = Listener(old, said.best.text), old.question, new.belief.guess
    if question.plan and opens_with(said.best.text, "yes"):
        is_again = (guess and same_plan(guess.outcome, question.plan)) or merging.only_repeats_verb(old, new)
        if is_again and not caveats(new, new.table.focus):
            return turn.confirmed(old, said.best.text)
        if not is_again and opens_with(said.best.text, "yes", then=("and", "then")):
            return turn.begin(merging.extended(old, new), may_act=False)
    if skill := merging.skill_named(old, new):
        return turn.answered(listener.skill(skill, new))
    if said.following and merging.only_gives_a_role(old, new, said.following):
        is_own = new.table.focus.sketch.tasks[-1:] and new.table.focus.sketch.tasks[-1].frame.motion != "go"
        return _answer(turn, old, said.following, said, may_act=bool(is_own))
    conflicts = merging.differs(old, new)
    is_same_order = opens_with(said.best.text, "explaining") or merging.refers_back(new) or question.type == "reset"
    is_same_order |= is_amending and merging.only_corrects(old.table.focus.sketch, new)
    if merging.has_nothing_to_keep(old):
        return _begin(turn, new)
    if conflicts and riders.goes_on(new):
        return _begin(turn, new.but(caveats=(*new.caveats, Caveat("unused", old.first[0]))))
    if conflicts and not is_same_order:
        return _begin(turn, new)
    return turn.answered(listener.reworded(new, conflicts))


def _see(turn: Turn, target: Value) -> Next:
    scene, order = turn.grounder.scene, turn.state.order
    marks = target.landmarks if isinstance(target, Spot) else ()
    if any(entity not in scene.world.row for entity in (*entities_of(target), *marks)):
        return turn.aside(say("not_there"))
    if order and (aim := picks.aimed(order, target)):
        answer: Answered = Listener(order).choice(*aim, "pointing")
        return turn.answered(answer._replace(may_act=not picks.is_surprise(order, *aim)))
    if order and not order.is_declined and not is_lost(order):
        return turn.answered(Listener(order).unclear(say("unfit.pointed")))
    thing = picks.entity_at(scene, target, _POINTED_KINDS) if isinstance(target, Spot) else target
    context = turn.state.context.mentioning(entities) if (entities := entities_of(thing)) else turn.state.context
    turn = turn._replace(state=turn.state._replace(context=replace(context, pointed=target)))
    if not entities:
        return turn.aside(say("noted_spot"))
    return turn.aside(say("noted", thing=Describer(turn.grounder).best(scene.world.row[entities[0]])))


def _situation(turn: Turn) -> Situation:
    state = turn.state
    return Situation(turn.grounder, state.context, state.order is not None, state.lesson and state.lesson.lesson)


def _after_teaching(turn: Turn, taught: Taught, regrounded: Callable[[], Grounder]) -> Next:
    """The lesson may complete the open order, by the sense that it has added; or an order may follow it."""
    order = turn.state.order
    if taught.rest:
        state, reply = update(turn, Hearing([(taught.rest, 1.0)]), regrounded)
    elif order and not taught.asks and any(entry["phrase"] in order.heard.text.lower() for entry in taught.learned):
        current = order.caught_up(turn.grounder)
        state, reply = turn.answered(Answered(current, "description")) if current else turn.cancel(say("gone"))
    else:
        state, reply = turn.cancel("") if taught.asks else turn.aside("", repeats=True)
        reply = replace(reply, kind="ask", question=_ABOUT_A_WORD) if taught.asks else reply
    text = sentences(taught.text, reply.text)
    reply = replace(reply, text=text, learned=[*taught.learned, *reply.learned])
    return state._replace(said=text, lesson=taught), reply
