"""The words of a clause that fill no role: its verb, and any that the networks cannot be trusted to have weighed."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.language.ccg.grammar import grammar
from whichone.language.ccg.parser import Passage
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader.signatures import Catalogue
from whichone.language.text.quantities import units_named
from whichone.meaning.interpretation import Caveat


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
        """For words of other scripts, words that bind, and a further skill's verb. `own` words are the skill's."""
        harmless = ("auxiliaries", "going", "searching", *("taking", "carrying", "placing") * carries)
        words = [word for phrase in rest for word in phrase.words]
        rivals = self._skills.wordings_like(words) if own.isdisjoint(words[:2]) else []
        foreign = {word for each in rivals for word in each[1:] if not english.is_function_word(word)} - own
        if rest and own.isdisjoint(self._amendment) and self._amendment and rest[-1].words[-1] in self._ending:
            yield Caveat("unused", rest[-1].text, rest[-1].span)
        for phrase in rest:
            yield from self._strange(phrase, own)
            verb = next(
                (word for word in phrase.words if not is_a(word, "edges") and not english.is_function_word(word)), ""
            )
            is_clause = phrase.words[0] in ("and", "then") or self._text[: phrase.span[0]].rstrip().endswith((",", "."))
            is_other = verb in self._skills.by_lead and verb not in own and not any(is_a(verb, k) for k in harmless)
            has_own = phrase is rest[0] and any(
                word in own and word in self._skills.by_lead for each in rest[1:] for word in each.words[:2]
            )
            is_denial = is_clause and phrase.words[0] == "not" and phrase is not rest[0]
            if (
                (is_other and (has_own or (is_clause and phrase is not rest[0])))
                or is_denial
                or (is_clause and phrase is not rest[0] and _brings_in_more(phrase.words, own))
                or not foreign.isdisjoint(phrase.words)
            ):
                yield Caveat("unused", phrase.text, phrase.span)

    def _strange(self, phrase: Passage, own: set[str]) -> Iterator[Caveat]:
        for before, token, after in zip(("", *phrase.words), phrase.tokens, (*phrase.words[1:], ""), strict=False):
            word = token.word
            if (before, word) == ("do", "not") and not is_a(after, "harmless denials") and "why" not in phrase.words:
                yield Caveat("forbidden", phrase.text, phrase.span)
            is_supposed = before == "what" and (word == "if" or (word in ("would", "will") and after != "you"))
            if is_supposed or (word == "and" and before == after != ""):  # "What if you ...", "over and over"
                yield Caveat("unused", phrase.text, phrase.span)
            is_foreign = word.isalpha() and not word.isascii() and not units_named(word)
            is_foreign |= after in own and after in self._skills.by_lead and self._is_unknown(word)
            if word not in own and (is_foreign or (is_a(word, "binding") and after != "mind")):
                span = token.start, token.end if is_foreign else phrase.span[1]
                yield Caveat("garbled" if is_foreign else "unused", self._text[slice(*span)], span)

    def _is_unknown(self, word: str) -> bool:
        """Just before the verb, such a word may be a "not" in another language, or what is left of one."""
        is_known = english.is_word(word) or english.is_function_word(word) or (word,) in grammar().entries
        is_own = word in self._site.words or word in self._site.senses or word in self._site.robots
        is_slip = process.extractOne(word, classes()["edges"], scorer=OSA.distance, score_cutoff=len(word) // 5)
        return word[0].isalpha() and len(word) > 2 and not (is_known or is_own or is_slip)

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
        if not english.is_word(word):
            return word * ((word,) not in grammar().entries)
        return (english.verb_base(word) or ("",))[0] * (english.parts_of_speech(word).get("verb", 0.0) > 0.02)


def _brings_in_more(words: Sequence[str], own: set[str]) -> bool:
    """Whether a verb has a new thing that is not the skill's: "and get a signature"."""
    return any(
        article in ("a", "an")
        and own.isdisjoint((verb, noun))
        and bool(english.verb_base(verb))
        and english.is_word(noun)
        for verb, article, noun in zip(words, words[1:], words[2:], strict=False)
    )
