"""Reads one clause as the use of a skill: its arguments, its remarks, and the words that are left."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

import numpy as np

from whichone.language.ccg.grammar import grammar
from whichone.language.ccg.parser import Passage
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader import network
from whichone.language.reader.labelling import Labelling, Range, RoleWords, labellings, marks_only
from whichone.language.reader.pieces import can_be_listed
from whichone.language.reader.rests import Rests
from whichone.language.reader.seams import Seams
from whichone.language.reader.signatures import Catalogue, Signature, fixed_words, plain
from whichone.language.reader.widening import widened
from whichone.language.reader.worded import as_worded
from whichone.language.text.tokens import Token
from whichone.meaning.interpretation import Argument, Mark, Remark, Use

MARKS: tuple[Mark, ...] = get_args(Mark)
_AS_DECLARED = 4.0
"""Is added to a skill's logit where the words that are left are just those of one of its wordings."""
_AS_KIN = 3.5
"""The logit to which it can be raised by a verb of the same kind as the skill's own."""
_VERB_AS_NAME = -4.0
_PAST_A_REMARK = -4.0
"""The most that it costs to match a wording by taking a remark for part of a role's words."""
_DESCRIBING = [0, 1 + MARKS.index("limit")]
"""No mark, and the one whose words the grammar may yet honour: "the box under 5 kg"."""
_THINGS = ("object", "place", "person")
_REACH = 9.0
_LONGEST_PREPOSITION = 6


class Uses:
    """The uses of one utterance's clauses. Each stretch of it is parsed once."""

    def __init__(
        self,
        text: str,
        tokens: Sequence[Token],
        encoded: network.Encoded,
        skills: Catalogue,
        site: Vocabulary,
        weights: Mapping[str, float],
    ) -> None:
        self._text, self._tokens, self._encoded, self._skills = text, tokens, encoded, skills
        self._site, self._weights, self.words = site, weights, [token.word for token in tokens]
        self._marks, self.seams = network.log_softmax(encoded.tags[:, : 1 + len(MARKS)]), Seams.of(tokens, site)
        self._rests = Rests(text, self.words, skills, site)
        self._is_label = [
            can_be_listed(word)
            and word not in skills.by_lead
            and (word in site.numbered or not site.listings(word).isdisjoint(_THINGS))
            for word in self.words
        ]
        self._passages: dict[tuple[int, int, bool], Passage] = {}

    def passage(self, start: int, end: int, is_place: bool = False) -> Passage:
        """Some tokens, less the punctuation at either end."""
        while start < end - 1 and self.words[start] in ",.;:!?":
            start += 1
        while start < end - 1 and self.words[end - 1] in ",.;:!?":
            end -= 1
        if (key := (start, end, is_place)) not in self._passages:
            self._passages[key] = Passage(self._text, self._tokens[start:end], self._site, self._weights, is_place)
        return self._passages[key]

    def verb_starts(self) -> Iterator[int]:
        """Where a later clause may start, by its having a skill's verb after "and", "then" or a comma."""
        for index, word in enumerate(self.words[2:-1], 2):
            is_verb = word in self._skills.by_lead and not self.seams.is_name[index] and not is_a(word, "auxiliaries")
            if is_verb and self.words[index - 1] in ("and", "then", ",", "."):
                yield index - self.words[index - 1].isalpha()

    def remarks(self) -> tuple[Remark, ...]:
        """Those of an utterance that has no task."""
        return self._remarks(marks_only(self._marks, self.seams), 0)

    def of(self, start: int, end: int, given: Sequence[str] = ()) -> tuple[Use, ...]:
        """A clause's uses, best first. If its skills are `given`, it is read as more words for one of them."""
        states, marks = self._encoded.states[start:end], self._marks[start:end]
        words, signatures = self.words[start:end], self._skills.signatures
        worded, led = ([], []) if given else (self._skills.literal(words), self._skills.led_by(words))
        cards = self._skills.shortlist(network.key_of(states), given or [*worded, *led], only=bool(given))
        matches = dict(
            zip(cards, network.match(self._encoded.ids[start:end], states, list(cards.values())), strict=True)
        )
        best = max(match.logit for match in matches.values())
        ways = {
            name: labellings(match, marks, self.seams.between(start, end))
            for name, match in matches.items()
            if match.logit > best - _REACH or name in (*given, *worded, *led) or signatures[name].carries
        }
        for name in worded:
            known = {tuple(stretch[:2] for stretch in each.stretches) for each in ways[name]}
            found = list(as_worded(words, signatures[name].card))
            verb = next(word for word in words if word[-1].isalnum() and not is_a(word, "edges"))
            if found and (verb in self._site.senses or not english.is_word(verb)):
                # The networks know nothing of a verb that the site has coined or learned, so its wording decides.
                ways[name] = [found[0]._replace(score=0.0)]
                continue
            if named := [each for each in found if self._has_only_names(each, words)]:
                # Nor do they know that "robot 2 charger" is one name.
                ways[name] = [named[0]._replace(score=0.0)]
                continue
            is_quoting = any("text" in kinds for _, kinds in signatures[name].card.roles)
            unmarked = (
                0.0 if is_quoting else max(float(np.logaddexp(*marks[:, _DESCRIBING].T).sum()) / 2, _PAST_A_REMARK)
            )
            new = (each for each in found if tuple(stretch[:2] for stretch in each.stretches) not in known)
            ways[name] += [each._replace(score=each.score + unmarked) for each in new]
        for name, each in ways.items():
            each += self._widened(each[0], signatures[name], start, end)
        logits = dict.fromkeys(ways, 0.0)
        for name, each in ways.items() if not given else ():
            share = 1.0 if self._is_declared(name, each[0], start) else 0.6 if name in worded else 0.4 * (name in led)
            logits[name] = matches[name].logit + _AS_DECLARED * share
            if not signatures[name].kin.isdisjoint(
                words[index] for first, last in each[0].rest for index in range(first, last)
            ):
                logits[name] = max(logits[name], min(logits[name] + _AS_DECLARED, _AS_KIN))
        total = 0.0 if given else float(np.logaddexp.reduce([0.0, *logits.values()]))
        uses = [
            self._use(self._skills.signatures[name], logits[name] - total, labelling, start, bool(given))
            for name, each in ways.items()
            for labelling in each
            if labelling is each[0] or labelling.score + logits[name] > max(logits.values()) - _REACH
        ]
        uses.sort(key=lambda use: -use.score)
        lacking = [] if given else [uses[0]._replace(skill="", score=-total, fit=-total)]
        return tuple(sorted([*uses, *lacking], key=lambda use: -use.score))

    def _widened(self, labelling: Labelling, signature: Signature, start: int, end: int) -> list[Labelling]:
        roles = [not kinds.isdisjoint(_THINGS) for _, kinds in signature.card.roles]
        return list(widened(labelling, self.seams.between(start, end), self._is_label[start:end], roles))

    def is_declared(self, use: Use) -> bool:
        """Whether its own words are just those of one of its skill's wordings."""
        words = plain([word for phrase in use.rest for word in phrase.words if not is_a(word, "edges")])
        return use.skill in self._skills.wordings.get(words, ()) and bool(words)

    def _has_only_names(self, labelling: Labelling, words: Sequence[str]) -> bool:
        """Whether each role's words are just a name, and one of those has several words."""
        said = [tuple(words[slice(*each.range)]) for each in labelling.stretches]
        said = [each[1:] if each[0] == "the" else each for each in said]
        return any(len(each) > 1 for each in said) and all(map(self._site.is_name, said))

    def _is_declared(self, skill: str, labelling: Labelling, offset: int) -> bool:
        words = plain([word for start, end in labelling.rest for word in self.words[offset + start : offset + end]])
        words = words[1:] if words[:1] == ("and",) else words
        words = words[1:] if words[:1] == ("then",) else words
        return skill in self._skills.wordings.get(words, ()) and bool(words)

    def _use(self, signature: Signature, fit: float, labelling: Labelling, offset: int, is_given: bool) -> Use:
        names = [name for name, _ in signature.card.roles]
        free = {index + offset for start, end in labelling.rest for index in range(start, end)}
        own = {word for line in signature.card.says for word in fixed_words(line)}
        marked = (range(start + offset, end + offset) for (start, end), _ in labelling.marks)
        free |= {index for each in marked if all(self.words[i] in own for i in each) for index in each}
        arguments: list[Argument] = []
        for (start, end), role, resumes, chances in self._merged(labelling, offset):
            start, end, kinds = start + offset, end + offset, signature.card.roles[role][1]
            end -= end > start + 1 and self.words[end - 1] == "'s" and end in free and self.words[end] in own
            is_place = names[role] in signature.places or (is_given and "object" in kinds)
            lead = self._preposition(start, free) if is_place and not resumes else start
            phrase = self.passage(lead, end, is_place)
            parts = [phrase] if "text" in kinds else phrase.sentences()
            earlier = [index for index, each in enumerate(arguments) if each.role == names[role]] if resumes else []
            if earlier:
                arguments[earlier[-1]] = arguments[earlier[-1]]._replace(more=(*arguments[earlier[-1]].more, *parts))
            else:
                odds = tuple(zip(names, map(math.exp, chances), strict=True))
                arguments.append(Argument(names[role], parts[0], tuple(parts[1:]), odds))
        rest = [self.passage(start + offset, end + offset) for start, end in labelling.rest]
        avoided = {start for (start, _), mark in labelling.marks if MARKS[mark] == "avoid"}
        checked = [
            each for each, (start, end) in zip(rest, labelling.rest, strict=True) if not (start and end in avoided)
        ]
        doubts = self._rests.caveats(checked, own | set(fixed_words(signature.card.name)), signature.carries)
        leads = [each.phrase.span for each in arguments]
        caveats = tuple(c for c in doubts if not any(first <= c.span[0] and c.span[1] <= last for first, last in leads))
        verb = self._rests.verb(rest)
        remarks = tuple(each for each in self._remarks(labelling, offset) if not _is_own(each, own))
        first = (
            arguments[0].phrase
            if arguments and "text" not in signature.card.roles[names.index(arguments[0].role)][1]
            else None
        )
        has_verb = first and first.span[0] == self._tokens[offset].start and self._is_verb(first.words[0])
        score = fit + labelling.score + _VERB_AS_NAME * bool(has_verb)
        return Use(signature.card.name, score, fit, tuple(arguments), remarks, tuple(rest), caveats, verb)

    def is_coined(self, word: str) -> bool:
        """Whether neither English nor a skill has it. Between two noun phrases it is probably a preposition."""
        return word.isalpha() and len(word) > 3 and not english.is_word(word) and word not in self._skills.by_lead

    def _is_verb(self, word: str) -> bool:
        return word in self._skills.by_lead and english.singular(word) not in self._site.words

    def _merged(self, labelling: Labelling, offset: int) -> list[RoleWords]:
        """Two values of a role with only a preposition between them are one: "the ladder on the scale"."""
        merged = list(labelling.stretches[:1])
        for each in labelling.stretches[1:]:
            (start, middle), (resumed, end) = merged[-1].range, each.range
            gap = self.words[middle + offset : resumed + offset]
            if (
                each.role == merged[-1].role
                and gap
                and all(is_a(word, "prepositions") or self.is_coined(word) for word in gap)
            ):
                merged[-1] = merged[-1]._replace(range=(start, end))
            else:
                merged.append(each)
        return merged

    def _preposition(self, start: int, free: set[int]) -> int:
        """Where the longest preposition starts that ends at a token, if nothing else has claimed its words."""
        lead = start
        for first in range(start - 1, max(start - _LONGEST_PREPOSITION, -1), -1):
            if first not in free:
                break
            entries = grammar().entries.get(tuple(self.words[first:start]), ())
            if any(entry.category in ("PP/NP", "PP[to]/NP", "PP[from]/NP", "PP[via]/NP") for entry in entries):
                lead = first
        return lead

    def _remarks(self, labelling: Labelling, offset: int) -> tuple[Remark, ...]:
        """A robot's name that nothing else accounts for calls that robot."""
        left = (index + offset for start, end in labelling.rest for index in range(start, end))
        calls = [Remark("who", self.passage(index, index + 1)) for index in left if self._is_call(index)]
        marked = (
            self._remark(
                MARKS[mark], self.passage(start + offset, end + offset), self._chance((start, end), mark, offset)
            )
            for (start, end), mark in self._unbroken(labelling.marks, offset)
            if any(word[-1].isalnum() for word in self.words[start + offset : end + offset])
        )
        return tuple(sorted([*calls, *marked], key=lambda remark: remark.phrase.span))

    def _remark(self, mark: Mark, phrase: Passage, chance: float) -> Remark:
        is_doubted = mark in ("fast", "urgent", "lax") and not self._rests.is_haste(phrase.words, mark == "fast")
        is_doubted |= mark == "why" and any(map(self._rests.is_noted, phrase.tokens))
        return Remark("limit" if is_doubted else mark, phrase, chance)

    def _unbroken(self, marks: Sequence[tuple[Range, int]], offset: int) -> list[tuple[Range, int]]:
        """Two remarks are one if they are cut within a name or a clock time, or are alike and one word apart."""
        whole = list(marks[:1])
        for (start, end), mark in marks[1:]:
            (first, last), earlier = whole[-1]
            is_one = all(self.seams.is_joined[last + offset : start + offset + 1])
            is_one |= mark == earlier and start == last + 1 and not self.seams.is_separator[last + offset]
            whole[-1:] = [((first, end), earlier)] if is_one else [whole[-1], ((start, end), mark)]
        return whole

    def _is_call(self, index: int) -> bool:
        before, after = self.words[index - 1] if index else "", "".join(self.words[index + 1 : index + 2])
        word = self.words[index]
        if index == 1 and is_a(before, "greetings") and word.isalpha() and not english.is_function_word(word):
            return after == "," or not english.is_word(word) or word in self._site.robots
        if word in self._site.robots and (after == ":" or (after == "to" and not is_a(before, "prepositions"))):
            return True
        return (
            word in self._site.robots
            and after != "'s"
            and not any(
                e.category.endswith("/NP") and before != "," and before != "and"
                for e in grammar().entries.get((before,), ())
            )
        )

    def _chance(self, words: Range, mark: int, offset: int) -> float:
        return math.exp(self._marks[words[0] + offset : words[1] + offset, mark + 1].mean())


def _is_own(remark: Remark, own: set[str]) -> bool:
    """Whether it only has words of the skill's wordings, in any form, and so restricts nothing."""
    words = [word for word in remark.phrase.words if not is_a(word, "prepositions") and word != "the"]
    forms = map(english.forms_of, words)
    return remark.mark not in ("who", "x", "not", "word") and all(each & own for each in forms)
