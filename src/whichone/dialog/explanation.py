"""A command's parse, grounding and questions, as plain data."""

import numpy as np

from whichone.dialog.command import Command
from whichone.dialog.question_words import QuestionWords
from whichone.dialog.reply import Json
from whichone.dialog.subjects import role_of
from whichone.grounding.belief import Belief, Hypothesis, Phrase
from whichone.language.chart import Derivation
from whichone.language.notation import written
from whichone.language.parser import Clause, Utterance

_MOST_SHOWN = 8


def guess_of(belief: Belief, with_phrases: bool = True) -> Json | None:
    """The likeliest complete reading, as replies give it."""
    if (guess := belief.guess) is None:
        return None
    phrases = [
        {"span": list(phrase.span), "entity": entity, "probability": round(probability, 6)}
        for phrase in (belief.phrases(guess) if with_phrases else ())
        for entity, probability in list(phrase.entities.items())[:1]
    ]
    steps = [step.to_dict() for step in guess.steps]
    return {"steps": steps, "probability": round(belief.probability(guess), 6), "phrases": phrases}


def clauses_of(utterance: Utterance) -> list[Json]:
    """The best reading of each clause: its text, logical form and derivation."""
    return [_clause(utterance.text, clause) for clause in utterance.clauses]


def explanation(command: Command | None) -> Json:
    """Why the robot believes what it does of a command."""
    if command is None:
        return {"command": "", "clauses": [], "phrases": [], "plans": [], "misunderstood": 0.0, "questions": []}
    belief, utterance = command.belief, command.utterance
    row = belief.guess or command.table.focus
    likeliest = np.argsort(-belief.outcome_probabilities, kind="stable")[:_MOST_SHOWN]
    plans = [belief.hypotheses[int(np.argmax(belief.outcomes == outcome))] for outcome in likeliest]
    return {
        "command": utterance.text,
        "clauses": clauses_of(utterance),
        "phrases": [_phrase(utterance.text, belief, row, phrase) for phrase in belief.phrases(row)],
        "plans": [
            {"steps": [step.to_dict() for step in plan.steps], "probability": belief.probability(plan)}
            for plan in plans
        ],
        "misunderstood": belief.misunderstood,
        "questions": _questions(command),
    }


def _questions(command: Command) -> list[Json]:
    """The open question and its best rivals."""
    if (chosen := command.question) is None:
        return []
    words = QuestionWords(command)
    rivals = [question for question in command.considered if question is not chosen][: _MOST_SHOWN - 1]
    return [
        {"type": q.type, "text": words.text(q), "gain": q.gain, "cost": q.cost, "chosen": q is chosen}
        for q in sorted([chosen, *rivals] if command.considered else [], key=lambda q: -q.gain / q.cost)
    ]


def _clause(text: str, clause: Clause) -> Json:
    def words(start: int, end: int) -> str:
        return text[clause.tokens[start].start : clause.tokens[end - 1].end]

    def tree(node: Derivation) -> Json:
        children = [tree(child) for child in node.children]
        return {
            "category": node.rule.category,
            "rule": node.rule.name,
            "text": words(node.start, node.end),
            "children": children,
        }

    reading, whole = clause.readings[0], words(0, len(clause.tokens))
    pieces = [tree(derivation) for derivation in reading.derivations]
    cover = {"category": "PIECES", "rule": "cover", "text": whole, "children": pieces}
    form = "; ".join(map(written, reading.forms))
    return {"text": whole, "logical_form": form, "derivation": pieces[0] if len(pieces) == 1 else cover}


def _phrase(text: str, belief: Belief, row: Hypothesis, phrase: Phrase) -> Json:
    variable, candidates = phrase.variable, []
    for entity, probability in list(phrase.entities.items())[:_MOST_SHOWN]:
        index = int(np.argmax(variable.rows == belief.scene.world.row[entity]))
        factors = [
            {"name": factor.name, "score": float(np.broadcast_to(factor.scores, variable.rows.shape)[index])}
            for factor in variable.factors
        ]
        candidates.append({"entity": entity, "probability": probability, "factors": factors})
    role = role_of(row, phrase.slot)[1].name if phrase.slot else None
    return {"span": list(phrase.span), "text": text[slice(*phrase.span)], "role": role, "candidates": candidates}
