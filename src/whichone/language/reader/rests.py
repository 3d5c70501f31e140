"""The words of a clause that fill no role: its verb, and any that the networks cannot be trusted to have weighed."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.language.ccg.grammar import grammar
from whichone.language.ccg.parser import Passage
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader.pieces import DATA
from whichone.language.reader.signatures import Catalogue
from whichone.language.text.quantities import units_named
from whichone.language.text.tokens import Token
from whichone.meaning.interpretation import Caveat

END = "$"
"""Stands after an utterance's last word in the list of spare words."""


class Rests:
    """For one utterance, which has these `words`."""

    def __init__(self, text: str, words: Sequence[str], skills: Catalogue, site: Vocabulary) -> None:
        self._text, self._words, self._skills, self._site = text, words, skills, site
        self._ending = list(takewhile(lambda word: word != ",", reversed(words)))
        said = [word for word in self._ending if word.isalnum()]
        is_amending = len(self._ending) < len(words) and all(is_a(word, "amending") for word in said)
        self._amendment = said * is_amending
        """Last words that begin a correction which never comes: "..., wait"."""

    def caveats(self, rest: Sequence[Passage], own: set[str], carries: bool) -> Iterator[Caveat]:
        """For words that are not known to be harmless, and a further skill's verb. `own` words are the skill's."""
        harmless = ("auxiliaries", "going", "searching", *("taking", "carrying", "placing") * carries)
        words = [word for phrase in rest for word in phrase.words]
        rivals = self._skills.wordings_like(words) if own.isdisjoint(words[:2]) else []
        foreign = {word for each in rivals for word in each[1:] if not english.is_function_word(word)} - own
        if rest and own.isdisjoint(self._amendment) and self._amendment and rest[-1].words[-1] in self._ending:
            yield Caveat("unused", rest[-1].text, rest[-1].span)
        if rest and len(last := rest[-1].words[-2:]) == 2 and classes()["reserving"].issuperset(last):
            yield Caveat("unused", rest[-1].text, rest[-1].span)  # "..., but only".
        for phrase in rest:
            yield from self._strange(phrase, own, self.verb(rest))
            verb = next(
                (word for word in phrase.words if not is_a(word, "edges") and not english.is_function_word(word)), ""
            )
            is_clause = phrase.words[0] in ("and", "then") or self._text[: phrase.span[0]].rstrip().endswith((",", "."))
            is_other = verb in self._skills.by_lead and verb not in own and not any(is_a(verb, k) for k in harmless)
            has_own = phrase is rest[0] and any(
                word in own and word in self._skills.by_lead for each in rest[1:] for word in each.words[:2]
            )
            is_denial = is_clause and phrase.words[0] == "not" and phrase is not rest[0]
            # "Over and over", "round and round".
            is_doubled = any(phrase.words[at + 1 : at + 3] == ("and", word) for at, word in enumerate(phrase.words))
            if (
                (is_other and (has_own or "." in phrase.words[:-1] or (is_clause and phrase is not rest[0])))
                or is_denial
                or is_doubled
                or not foreign.isdisjoint(phrase.words)
            ):
                yield Caveat("unused", phrase.text, phrase.span)

    def is_haste(self, words: Sequence[str], is_speed: bool) -> bool:
        """Whether words that the networks take for haste, or for the lack of it, have no adverb that is new to them.
        Those for a speed must have no word that mostly restricts, either, nor name any speed but a high one."""
        verdicts = _verdicts()
        is_known = all(word in verdicts or english.parts_of_speech(word).get("adv", 0.0) < 0.9 for word in words)
        triples = zip(("", *words), words, (*words[1:], ""), strict=False)
        kinds = (
            one for one, other in pairwise(words) if is_a(other, "speed roles") and not english.is_function_word(one)
        )
        is_fast = all(is_a(each, "fast values") or is_a(each, "urgent values") for each in kinds)
        return is_known and not (is_speed and not (is_fast and all(self._is_spare(*each, set()) for each in triples)))

    def is_noted(self, token: Token) -> bool:
        """Whether it is a transcriber's note, such as "[inaudible]". The networks cannot see the brackets."""
        is_alone = self._text[token.start - 1 :].startswith(f"({token.word})") and not is_a(token.word, "edges")
        return is_alone or self._text.endswith(("[", "<"), 0, token.start)

    def _strange(self, phrase: Passage, own: set[str], verb: str) -> Iterator[Caveat]:
        for before, token, after in zip(("", *phrase.words), phrase.tokens, (*phrase.words[1:], ""), strict=False):
            word = token.word
            if (before, word) == ("do", "not") and not is_a(after, "harmless denials") and "why" not in phrase.words:
                yield Caveat("forbidden", phrase.text, phrase.span)
            if self.is_noted(token) or (after == "you" and _is_recounted(before, word)):
                yield Caveat("unused", phrase.text, phrase.span)
                return
            is_verb = verb.partition(" ")[0] in english.forms_of(word) and word.isascii()
            is_own = any(not english.forms_of(word).isdisjoint(english.forms_of(each)) for each in own)
            is_last = not any(map(str.isalnum, self._text[token.end :]))
            breaks_off = (
                is_last
                and english.is_function_word(word)
                and not english.parts_of_speech(word)
                and not _verdicts().get(f"{word} {END}")
            )
            if (
                word.isalpha()
                and not (is_own or is_verb)
                and (breaks_off or not self._is_spare(before, word, after, own))
            ):
                span = token.start, phrase.span[1] if english.is_word(word) else token.end
                yield Caveat("unused" if english.is_word(word) else "garbled", self._text[slice(*span)], span)
                return

    def _is_spare(self, before: str, word: str, after: str, own: set[str]) -> bool:
        """Whether it can be passed over. The site's own words, and nouns, are weighed when it is grounded."""
        verdicts, site = _verdicts(), self._site
        pairs = verdicts.get(f"{before} {word}"), verdicts.get(f"{word} {after}")
        if any(form in site.words for form in english.forms_of(word)) or word in site.senses or word in site.robots:
            return True
        if True in pairs or pairs[1] is False or word in verdicts:
            return True in pairs or (pairs[1] is None and verdicts[word])
        if english.is_word(word) or (len(word) < 3 and word.isascii()) or units_named(word):
            return english.parts_of_speech(word).get("adv", 0.0) < 0.5
        spellings = (*own, *classes()["edges"])
        return bool(process.extractOne(word, spellings, scorer=OSA.distance, score_cutoff=len(word) // 4))

    def verb(self, rest: Sequence[Passage]) -> str:
        """The first word that can be a verb, with its particle. A light one gives way to the next: "go and get"."""
        words = [word for phrase in rest for word in phrase.words if word not in self._site.robots]
        verbs = [(index, verb) for index, word in enumerate(words) if (verb := self._as_verb(word))]
        verbs = [each for each in verbs if each[1] in self._site.senses or english.is_word(each[1])] or verbs
        is_first = len(self._words) > 2 and words[:1] == [self._words[0]] and is_a(self._words[1], "determiners")
        if is_first and not verbs and words[0].isalpha() and not english.is_function_word(words[0]):
            return words[0]
        for index, verb in verbs:
            leads_on = any(word in ("and", "you") for word in words[index + 1 : index + 2])
            if not (leads_on or verbs[-1][0] == index + 1) or index == verbs[-1][0]:
                particle = next((word for word in words[index + 1 : index + 2] if is_a(word, "particles")), "")
                return f"{verb} {particle}".strip()
        return ""

    def _as_verb(self, word: str) -> str:
        if word in self._skills.by_lead or word in self._site.senses:
            return word
        if not word.isalpha() or len(word) < 2 or english.is_function_word(word) or is_a(word, "auxiliaries"):
            return ""
        if not english.is_word(word) and not units_named(word):
            return word * ((word,) not in grammar().entries)
        return (english.verb_base(word) or ("",))[0] * (english.parts_of_speech(word).get("verb", 0.0) > 0.02)


@cache
def _verdicts() -> dict[str, bool]:
    """Whether the training text's orders have a word, or a pair of words, to spare. Rare ones are not listed."""
    lines = (DATA / "spare_words.txt").read_text(encoding="utf-8").splitlines()
    return {line[1:]: line[0] == "+" for line in lines}


def _is_recounted(before: str, word: str) -> bool:
    """Whether a verb in the past is qualified, as in "I nearly asked you to": that may never have been asked."""
    return (english.verb_base(word) or ("", ""))[1] == "past" and english.parts_of_speech(before).get("adv", 0.0) > 0.5
