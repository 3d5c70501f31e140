"""The numbers and names in a clause that no role or remark accounts for. Nothing that is said may be dropped."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, pairwise, takewhile

from whichone.grounding.actions.frames import ACTOR, ENTITY_KINDS, Frame, Repertoire
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.mentions import is_view
from whichone.grounding.reference.referents import Referents
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.quantities import units_named
from whichone.meaning.interpretation import Phrase, Use
from whichone.world import OBJECT, PERSON, PLACE, ROBOT

_RARE = 3.0
_ONE_CODE = len(" B, ")


class Leftovers:
    """For one utterance. `named` are the arguments of its likeliest reading, which another may not just leave out;
    `amounts` are those of them that fill a role for one."""

    def __init__(self, referents: Referents, named: Sequence[Phrase], amounts: Sequence[Phrase]) -> None:
        self._amounts = amounts
        self._scene, self._senses, self._named = referents.scene, referents.naming.senses, named

    @staticmethod
    def beside(uses: Sequence[Use], repertoire: Repertoire, referents: Referents) -> "Leftovers":
        """For an utterance whose likeliest reading has these uses."""
        said = [(repertoire.by_name.get(use.skill), each) for use in uses for each in use.arguments]
        amounts = [each.phrase for frame, each in said if frame and frame.by_name[each.role].function == "amount"]
        return Leftovers(referents, [each.phrase for _, each in said], amounts)

    def of(self, use: Use, frame: Frame, own: set[str]) -> Iterator[Phrase]:
        """The phrases that have one; and names that are taken for amounts. `own` words are the skill's."""
        names = (word for name in (frame.skill.name, *frame.by_name) for word in label_words(name))
        own = own | set(map(english.singular, names))
        called = {word for each in use.remarks for word in each.phrase.words} | classes()["any robot"]
        for phrase in filterfalse(is_view, use.rest):
            named = _words_within(phrase, self._named) - _words_within(phrase, [each.phrase for each in use.arguments])
            if any(each.phrase.span[1] + 1 == phrase.span[0] for each in use.arguments):
                named |= set(filter(_is_rare_noun, phrase.words[:1]))
                yield from [phrase] * _is_relative_clause(phrase.words)
            triples = zip(("", *phrase.words), phrase.words, (*phrase.words[1:], ""), strict=False)
            others = (each for each in triples if own.isdisjoint((each[1], english.singular(each[1]))))
            is_anothers = frame.motion == "go" and _is_what_goes(phrase.words)
            if is_anothers or any(self._matters(*each, frame, each[1] in named, each[1] in called) for each in others):
                yield phrase
        for remark in (each for each in use.remarks if each.mark in ("fast", "urgent", "lax")):
            if all(
                self._scene.is_lifeless(word) and len(self._scene.index.tagged(word)) for word in remark.phrase.words
            ):
                yield remark.phrase
        yield from self._never_taken_back(use)
        yield from self._explained_away(use)
        yield from self._unheeded_repairs(use, own)
        for each in (each.phrase for each in use.arguments if frame.by_name[each.role].function == "amount"):
            before = [phrase.words[-1] for phrase in use.rest if phrase.span[1] + 1 == each.span[0]]
            words = (*before[: len(each.words) == 1], *each.words)
            pairs = ((english.singular(one), other) for one, other in pairwise(words) if other[-1].isdigit())
            if any(one not in own and self._scene.index.exact(f"{one} {other}") for one, other in pairs):
                yield each

    def _unheeded_repairs(self, use: Use, own: set[str]) -> Iterator[Phrase]:
        """Words of repair that take nothing back, beside a name or in a list: "to the hall, office I mean"."""
        roles = [each.role for each in use.arguments]
        slips = [each.phrase for each in use.remarks if each.mark == "x"]
        said = [phrase.span for each in use.arguments for phrase in (each.phrase, *each.more)]
        if not roles or any(each.span < max(said) for each in slips):
            return
        for phrase in (each for each in use.rest if each.span > use.arguments[0].phrase.span):
            if any(is_a(each, "correcting") for each in (*phrase.words, *map(" ".join, pairwise(phrase.words)))):
                calls = (each.phrase for each in use.remarks if each.phrase.span[1] + 1 == phrase.span[0])
                words = (word for each in (phrase, *calls) for word in each.words if word not in own)
                has_name = any(len(self._scene.index.tagged(word)) for word in words)
                yield from [phrase] * (has_name or len(set(roles)) < len(roles))
                yield from (each for each in slips if each.span[1] + 1 == phrase.span[0])

    def _explained_away(self, use: Use) -> Iterator[Phrase]:
        """What the likeliest reading gives to a role, where this one has it for a reason or for nothing at all."""
        reasons = [each.phrase for each in use.remarks if each.mark in ("why", "who", "fast", "urgent", "lax")]
        for each in reasons:
            words = _words_within(each, self._named).intersection(each.words)
            yield from [each] * any(
                _is_noun(word, False) and "robot" not in self._scene.listings(word) for word in words
            )
        taken = [each.phrase for each in use.arguments] + [each.phrase for each in use.remarks]
        amounts = (each for each in self._amounts if _words_within(each, use.rest) and not _words_within(each, taken))
        yield from (each for each in amounts if not all(map(english.is_function_word, each.words)))

    def _never_taken_back(self, use: Use) -> Iterator[Phrase]:
        """A numbered name that runs on into one of another kind is part of an address, and no slip: "row A bay 3"."""
        keys = self._scene.index.keys
        for slip in (each.phrase for each in use.remarks if each.mark == "x" and each.phrase.words[0] in keys):
            after = (each.phrase for each in use.arguments if 0 < each.phrase.span[0] - slip.span[1] <= _ONE_CODE)
            yield from (slip for each in after if each.words[0] in keys - {slip.words[0]})

    def _matters(self, before: str, word: str, after: str, frame: Frame, is_named: bool, is_called: bool) -> bool:
        if word[-1].isdigit():
            return (
                bool(units_named(after))
                or (is_named and after != ",")
                or (before not in ("", "thanks") and (before, after) != ("and", ","))
            )
        if (is_a(before, "each time") or before in ("with", "using")) and _is_noun(word, False):
            return True
        if is_a(word, "the speaker as object"):
            return is_named or (before != "for" and frame.motion == "take")
        kinds = {hit.part: self._scene.kinds[hit.rows[0]] for hit in self._scene.index.exact(english.singular(word))}
        is_label = word in self._senses or bool(kinds.keys() & {"whole", "head"}) or kinds.get("name") == PERSON
        is_owner = after == "'s" and is_a(before, "prepositions")
        is_where = before in ("in", "at") and kinds.get("whole") == PLACE
        may_be_meant = (
            any(r.kinds & ENTITY_KINDS for r in frame.roles if r is not ACTOR) or kinds.get("whole") == OBJECT
        )
        if (before == "the" or is_owner or is_where) and is_label and may_be_meant:
            return True
        return (is_named and _is_noun(word, is_label)) or (
            ROBOT in (kinds.get("whole"), kinds.get("name")) and not is_called
        )


def _is_what_goes(words: Sequence[str]) -> bool:
    """Whether the verb of going has a subject that is not the robot: "it should go"."""
    before = list(takewhile(lambda word: english.forms_of(word).isdisjoint(classes()["going"]), words))
    between = list(takewhile(lambda word: word not in ("it", "they"), reversed(before)))
    if len(before) == len(words) or len(between) == len(before):
        return False
    is_finite = (
        not classes()["auxiliaries"].isdisjoint(english.forms_of(between[-1]))
        if between
        else words[len(before)] not in classes()["going"]
    )
    return is_finite and len(between) < 3 and {"be", "time", "you"}.isdisjoint(between)


def _words_within(phrase: Phrase, others: Sequence[Phrase]) -> set[str]:
    """The words of those of the others that overlap a phrase."""
    start, end = phrase.span
    return {word for each in others if each.span[0] < end and start < each.span[1] for word in each.words}


def _is_relative_clause(words: Sequence[str]) -> bool:
    """Whether they are like "that are empty"."""
    is_quality = len(words) > 2 and english.parts_of_speech(words[2]).get("adj", 0.0) > 0.5
    return is_quality and words[0] in ("that", "which") and words[1] in ("is", "are")


def _is_rare_noun(word: str) -> bool:
    """Straight after a role's words it probably ends them, whatever the reader thinks: "the sodium chlorate"."""
    is_rare = len(word) > 4 and english.frequency(word) < _RARE
    return is_rare and english.is_thing(word) and english.is_person(word) < 0.5


def _is_noun(word: str, is_label: bool) -> bool:
    if english.is_function_word(word) or not word.isalpha() or units_named(word):
        return False
    return is_label or english.is_thing(word) or not english.is_word(word)
