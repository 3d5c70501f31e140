"""The reader's loss on a batch, and the batches of an epoch."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from examples import ACTS, FLAGS, IDLE, MARKS, Example, example
from gazetteer import Gazetteer
from markup import Line, Site
from network import Encoder, Matcher, product
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from variation import Variation

from whichone.language.reader.network import SHARPNESS
from whichone.language.reader.pieces import COLUMNS, Card, Pieces, of_card

_LINES, _SHORTLIST = 44, 4
"""The lines of one site in a batch, and the skills that the matcher weighs for a clause."""
_LENGTHS, _ROUNDED = (6, 9, 12, 15, 18, 22, 27, 34, 44, 64, 100, 200, 512), 64
"""Sequences and batches are padded to few shapes, since the CPU kernels are compiled for each."""
_WITHHELD = 0.03
"""How often a clause's own skill is hidden, so that the right answer is none."""
_MOST_A_CORPUS = {"household": 2200, "chatter": 2200, "scout": 1800}
"""Lines in one epoch."""


class Group(NamedTuple):
    """Examples that share their skills."""

    cards: dict[str, Pieces]
    examples: list[Example]


def group(site: Site, lines: Sequence[Line], gazetteer: Gazetteer, variation: Variation | None) -> Group:
    skills = {name: variation.declared(skill)[0] if variation else skill for name, skill in site.skills.items()}
    cards = {
        name: of_card(
            Card(skill.name, skill.says, tuple((role, frozenset(kinds)) for role, kinds in skill.roles.items()))
        )
        for name, skill in skills.items()
    }
    lines = [variation.line(line, site) if variation else line for line in lines]
    listed = gazetteer.draw(lines, site, [wording for skill in skills.values() for wording in skill.says])
    examples = (example(line, site, listed) for line in lines)
    return Group(cards, [each for each in examples if each])


def epoch(sites: Sequence[Site], chance: random.Random) -> list[list[tuple[Site, list[Line]]]]:
    """Batches of lines from two sites with skills. The lines of sites without any are spread over all of them."""
    chunks, loose = [], [line for site in sites if not site.skills for line in site.lines]
    for site in (site for site in sites if site.skills):
        lines = chance.sample(site.lines, min(len(site.lines), _MOST_A_CORPUS.get(site.name, len(site.lines))))
        count = -(-len(lines) // _LINES)
        chunks += [(site, lines[index::count]) for index in range(count)]
    chance.shuffle(chunks)
    chance.shuffle(loose)
    chunks = [(site, [*lines, *loose[index :: len(chunks)]]) for index, (site, lines) in enumerate(chunks)]
    return [chunks[index : index + 2] for index in range(0, len(chunks), 2)]


def _rounded(count: int, step: int) -> int:
    return count + -count % step


def _encoded(encoder: Encoder, sequences: Sequence[Pieces]) -> tuple[list[int], Tensor, tuple[Tensor, Tensor, Tensor]]:
    """Each sequence's first row, all ids, and the encoder's output. Sequences attend in groups of like length."""
    by_length: dict[int, list[int]] = defaultdict(list)
    for index, pieces in enumerate(sequences):
        by_length[next(length for length in _LENGTHS if length >= len(pieces.ids))].append(index)
    total = sum(length * len(members) for length, members in by_length.items())
    by_length[1] = [-1] * (-total % _ROUNDED)
    ids, positions = np.zeros((2, total + len(by_length[1])), np.int64)
    kinds, firsts, groups, start = np.zeros((len(ids), COLUMNS), np.float32), [0] * len(sequences), [], 0
    for length, members in filter(lambda each: each[1], by_length.items()):
        for first, index in zip(range(start, len(ids), length), members, strict=False):
            if index >= 0:
                own = slice(first, first + len(sequences[index].ids))
                ids[own], kinds[own], positions[own] = *sequences[index][:2], range(own.stop - first)
                firsts[index] = first
        groups.append(
            torch.from_numpy(ids[start : (start := start + length * len(members))] == 0).view(-1, length) * -1e4
        )
    ids, kinds, positions = map(torch.from_numpy, (ids, kinds, positions))
    return firsts, ids, encoder(ids, kinds, positions, groups)


class Outcome(NamedTuple):
    loss: Tensor
    right: dict[str, list[bool]]
    """For each example: whether its act, marks and clauses, skills, and roles came out right."""


def outcome(encoder: Encoder, matcher: Matcher, groups: Sequence[Group], chance: random.Random | None) -> Outcome:
    """With no `chance`, no skill is withheld."""
    examples = [each for group in groups for each in group.examples]
    cards = [card for group in groups for card in group.cards.values()]
    firsts, ids, (states, acts, tags) = _encoded(encoder, [each.pieces for each in examples] + cards)
    words = [torch.from_numpy(each.pieces.places) + first for each, first in zip(examples, firsts, strict=False)]
    loss, right = _tagging(examples, acts[firsts[: len(examples)]].float(), tags.float(), words)
    right |= {"skills": [True] * len(examples), "roles": [True] * len(examples)}
    clauses = list(_clauses(groups, words))
    if clauses:
        card_rows = [
            first + torch.arange(len(card.ids)) for card, first in zip(cards, firsts[len(examples) :], strict=True)
        ]
        role_rows = [rows[0] + torch.from_numpy(card.places) for card, rows in zip(cards, card_rows, strict=True)]
        padded = torch.cat([states, torch.zeros_like(states[:1])]), torch.cat([ids, ids[:1] * 0])
        loss = loss + _matching(matcher, clauses, *padded, card_rows, role_rows, chance, right)
    return Outcome(loss / len(examples), right)


def _tagging(examples: list[Example], acts: Tensor, tags: Tensor, words: list[Tensor]) -> tuple[Tensor, dict]:
    allowed = torch.tensor([[act in (IDLE if e.act == "idle" else (e.act,)) for act in ACTS] for e in examples])
    chances = acts.log_softmax(-1)
    loss = -0.99 * (chances + ~allowed * -1e4).logsumexp(-1).sum() - 0.01 * chances.mean(-1).sum()
    rows, sizes = torch.cat(words), [len(each) for each in words]
    marks = torch.tensor([mark for each in examples for mark in each.marks])
    starts, flags = torch.zeros(len(rows)), torch.zeros(len(rows), len(FLAGS))
    counted = torch.zeros(len(rows), 2 + len(FLAGS))
    for each, first in zip(examples, np.cumsum([0, *sizes]).tolist(), strict=False):
        counted[first : first + len(each.marks), 0] = each.act not in ("idle", "none", "broken") or any(each.marks)
        for clause in each.clauses if each.act != "idle" else ():
            own = slice(first + clause.start, first + clause.end)
            starts[own.start], flags[own] = clause.start > 0, torch.tensor([f in clause.flags for f in FLAGS]).float()
            counted[own, 1], counted[own, 2:] = 1.0, 1.5 / (clause.end - clause.start)
            counted[own, -1] *= clause.skill == "?"
    mark_logits, rest = tags[rows].split([len(MARKS) + 1, 1 + len(FLAGS)], -1)
    binary = torch.cat([starts[:, None], flags], 1)
    loss = (
        loss
        + 0.4 * (F.cross_entropy(mark_logits, marks, reduction="none", label_smoothing=0.004) * counted[:, 0]).sum()
    )
    loss = loss + (F.binary_cross_entropy_with_logits(rest, binary, reduction="none") * counted[:, 1:]).sum()
    wrong = ((mark_logits.argmax(-1) != marks) * counted[:, 0], ((rest[:, 0] > 0) != starts) * counted[:, 1])
    right = {
        name: [not part.any() for part in each.split(sizes)]
        for name, each in zip(("marks", "clauses"), wrong, strict=True)
    }
    return loss, right | {"act": allowed.gather(1, acts.argmax(-1, True))[:, 0].tolist()}


class _Clause(NamedTuple):
    example: int
    rows: Tensor
    cards: range
    gold: int
    """The index of its card, or -1."""
    is_given: bool
    """Whether the dialog knows the skill already."""
    roles: list[int]


def _clauses(groups: Sequence[Group], words: list[Tensor]) -> Iterator[_Clause]:
    number = first = 0
    for cards, examples in groups:
        indices = {name: first + index for index, name in enumerate(cards)}
        for each in examples:
            for start, end, skill, _, roles in each.clauses if cards else ():
                own, is_given = range(first, first + len(cards)), each.act in ("answer", "fix", "also")
                yield _Clause(number, words[number][start:end], own, indices.get(skill, -1), is_given, roles)
            number += 1
        first += len(cards)


def _matching(
    matcher: Matcher,
    clauses: list[_Clause],
    states: Tensor,
    ids: Tensor,
    card_rows: list[Tensor],
    role_rows: list[Tensor],
    chance: random.Random | None,
    right: dict,
) -> Tensor:
    """The last row of `states` and `ids` is padding."""

    def padded(rows: Sequence[Tensor]) -> Tensor:
        longest = torch.zeros(_rounded(max(map(len, rows)) or 1, 4), dtype=torch.long)
        return pad_sequence([*rows, longest], True, len(ids) - 1)[:-1]

    words, cards, roles = padded([clause.rows for clause in clauses]), padded(card_rows), padded(role_rows)
    keys = [F.normalize(F.embedding(rows, states).sum(1).float(), dim=-1) for rows in (words, cards)]
    own = torch.tensor([[index in clause.cards for index in range(len(cards))] for clause in clauses])
    rough = SHARPNESS * product(keys[0], keys[1].T) + ~own * -1e4
    gold = torch.tensor([clause.gold for clause in clauses])
    chooses = torch.tensor([not clause.is_given for clause in clauses])
    loss = 0.5 * F.cross_entropy(rough[chooses], gold[chooses], ignore_index=-1, reduction="sum")
    is_gold = torch.arange(len(cards)) == gold[:, None]
    withheld = torch.tensor([bool(chance and chance.random() < _WITHHELD) for _ in clauses]) & chooses
    ranks, listed = (
        rough.detach() + is_gold * torch.where(withheld, -1e4, 1e2 * bool(chance) + 1e2 * ~chooses)[:, None]
    ).topk(min(_SHORTLIST, len(cards)))
    usable = (ranks > -1e3) & (chooses[:, None] | (listed == gold[:, None]))
    logits = torch.full(listed.shape, -1e4)
    lengths = torch.tensor([len(clause.rows) for clause in clauses])
    for part in lengths.argsort().chunk(3):
        which, place = usable[part].nonzero().T
        if not len(which):
            continue
        clause, card = part[which], listed[part[which], place]
        pairs = torch.arange(_rounded(len(card), 16)) % len(card)
        rows, shown = words[clause[pairs], : _rounded(int(lengths[part].max()), 4)], cards[card[pairs]]
        table = F.embedding(rows, states), ids[rows], F.embedding(shown, states), ids[shown]
        score, kinds, names = (each[: len(card)] for each in matcher(*table, F.embedding(roles[card[pairs]], states)))
        logits = logits.index_put((clause, place), score.float())
        if (taught := card == gold[clause]).any():
            labels = pad_sequence([torch.tensor(clauses[i].roles) for i in clause[taught].tolist()], True, -1)
            kinds, names = kinds[taught, : labels.shape[1]].float(), names[taught, : labels.shape[1]].float()
            names = names + (roles[card[taught]] == len(ids) - 1)[:, None] * -1e4
            kind, name = (
                torch.where(labels > 0, (labels - 1) % 3 + 1, labels),
                torch.where(labels > 0, (labels - 1) // 3, -1),
            )
            loss = loss + 0.5 * F.cross_entropy(
                kinds.transpose(1, 2), kind, ignore_index=-1, reduction="sum", label_smoothing=0.004
            )
            loss = loss + 0.3 * F.cross_entropy(names.transpose(1, 2), name, ignore_index=-1, reduction="sum")
            wrong = ((kinds.argmax(-1) != kind) & (kind >= 0)) | ((names.argmax(-1) != name) & (name >= 0))
            for index in clause[taught][wrong.any(1)].tolist():
                right["roles"][clauses[index].example] = False
    logits = torch.cat([logits + 0.5 * rough.gather(1, listed) * usable, torch.zeros(len(clauses), 1)], 1)
    hits = (listed == gold[:, None]) & usable
    target = torch.where(hits.any(1), hits.float().argmax(1), listed.shape[1])
    for index in (chooses & ((logits.argmax(1) != target) | ((gold >= 0) & ~hits.any(1)))).nonzero()[:, 0].tolist():
        right["skills"][clauses[index].example] = False
    return loss + F.cross_entropy(logits[chooses], target[chooses], reduction="sum")
