"""What words add to an open order besides an answer. Whatever speech act they are taken for, it is not dropped."""

from collections.abc import Sequence
from itertools import takewhile

from whichone.dialog.acts import Weighed
from whichone.dialog.state import Order
from whichone.grounding.actions.filling import caveat_of
from whichone.grounding.actions.plans import entities_of
from whichone.grounding.reference.index import label_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.language.text.answers import gist
from whichone.language.text.times import is_deadline
from whichone.meaning.interpretation import Caveat, Clause, Phrase, Use

_FITS, _RARE = -2.0, 1.5
_LIKELY, _PLAIN = 0.03, 0.9
"""A reading as a prohibition restricts the open order between these probabilities. Above them it takes its place."""


def instead_of_an_answer(order: Order, said: Weighed) -> list[Caveat]:
    """For words that only say when the order is to be done, or what not to do, which could pass for an answer or for
    a new order: "not before five", "avoid the workshop", "after you go to the office"."""
    clauses = said.order.heard.orders[0].clauses if said.order else ()
    use = said.following.clauses[0].uses[0] if said.following else None
    role = order.question.subject.role if order.question.subject else None
    if use and any(each.mark not in ("who", "why", "not", "x") for each in use.remarks) and said.best.act != "order":
        return []
    if use and said.best.act == "pardon" and len(gist(said.best.text)) == 1:
        return list(manners_in(use))
    if is_deadline(said.best.text) and not (role and role.function == "amount"):
        return [Caveat("later", said.best.text.strip(" .!"), detail="time")]
    is_likely = said.may_be_an_order or said.chance_of("order") > _LIKELY
    is_forbidding = said.chance_of("order") < _PLAIN and is_likely and not _is_denial(said.best.text)
    is_rider = [("not" in each.flags and is_forbidding) or _is_relative(each) for each in clauses]
    return [caveat_of("limit", clauses[0].phrase)] if is_rider == [True] else []


def beside_an_answer(order: Order, phrases: Sequence[Phrase]) -> tuple[Caveat, ...]:
    """For the name of someone who has no part in the order, or a word of no known language."""
    scene, senses, guess = order.grounder.scene, order.grounder.senses, order.belief.guess
    rows = [
        scene.world.row[each]
        for option in (guess.choices.values() if guess else ())
        for each in entities_of(option.value)
    ]

    def is_strange(word: str) -> bool:
        if listings := scene.listings(word):
            return listings == {"person"} and not (order.grounder.naming.fits(word)[rows] > _FITS).any()
        return english.frequency(word) < _RARE and word not in senses and word not in order.grounder.repertoire.verbs

    said = ((phrase, word) for phrase in phrases for word in phrase.words if word.isalpha() and not _is_small(word))
    return tuple(caveat_of("unused", phrase) for phrase, word in said if is_strange(word))[:1]


def goes_on(new: Order) -> bool:
    """Whether an order is joined on to an answer, and so takes no other's place: "the red one, and then wash it"."""
    words, verbs = label_words(new.heard.text), new.grounder.repertoire.verbs
    lead = list(takewhile(lambda word: word not in verbs, words))
    answer = list(takewhile(lambda word: word not in ("and", "then", "but"), lead))
    is_named = any(new.grounder.scene.listings(word) or word.isdigit() or colour_name(word) for word in answer)
    return is_named and len(answer) < len(lead) < len(words) and lead[-1] in ("and", "then", "but")


def manners_in(use: Use) -> tuple[Caveat, ...]:
    """For an adverb that the reader has left unmarked, and that is not known to be harmless: "yes, slowly"."""
    adverbs = (each for each in use.caveats if english.parts_of_speech(each.words.lower()).get("adv", 0.0) > 0.9)
    return tuple(each._replace(cause="limit") for each in adverbs)


def unused_in(use: Use) -> list[Phrase]:
    """The phrases of an answer that fill no role and restrict nothing."""
    return [*use.rest, *(each.phrase for each in use.remarks if each.mark == "who")]


def _is_small(word: str) -> bool:
    return len(word) < 3 or any(is_a(word, kind) for kind in ("yes", "no", "fillers", "endearments", "edges"))


def _is_denial(text: str) -> bool:
    return text.lower().startswith(tuple(classes()["no"]))


def _is_relative(clause: Clause) -> bool:
    """Whether a clause only places its task before or after another, which it does not name."""
    rest = clause.uses[0].rest
    words = [word for word in (rest[0].words if rest else ()) if word.isalpha() and not is_a(word, "yes")]
    return words[:2] in (["after", "you"], ["before", "you"]) or _ends_in_first(clause.phrase)


def _ends_in_first(phrase: Phrase) -> bool:
    return phrase.words[-1] == "1st" and phrase.words[-2:-1] != ("the",)
