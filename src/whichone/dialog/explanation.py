"""A command's parse, grounding and questions, as plain data."""

from collections.abc import Iterator, Sequence

import numpy as np

from whichone.dialog.questions.subjects import role_of
from whichone.dialog.questions.words import QuestionWords
from whichone.dialog.reply import Json
from whichone.dialog.state import Order
from whichone.grounding.actions.tasks import Filler
from whichone.grounding.inference.belief import Belief, Grounded, Hypothesis
from whichone.language.ccg.chart import Derivation
from whichone.language.ccg.notation import written
from whichone.language.ccg.parser import Passage
from whichone.meaning.forms import Span
from whichone.meaning.interpretation import Clause, Interpretation, Phrase

_MOST_SHOWN = 8


def guess_of(belief: Belief, with_phrases: bool = True) -> Json | None:
    """The likeliest complete reading, as replies give it."""
    if (guess := belief.guess) is None:
        return None
    phrases = [
        {"span": list(span), "entity": entity, "probability": round(probability, 6)}
        for span, entities in sorted(_grounded(belief, guess) if with_phrases else (), key=lambda each: each[0][0])
        for entity, probability in list(entities.items())[:1]
    ]
    steps = [step.to_dict() for step in guess.steps]
    return {"steps": steps, "probability": round(belief.probability(guess), 6), "phrases": phrases}


def _grounded(belief: Belief, row: Hypothesis) -> Iterator[tuple[Span, dict[str, float]]]:
    """Each noun phrase and its entities, and each pronoun that only repeats a task's theme."""
    phrases = belief.phrases(row)
    yield from ((phrase.span, phrase.entities) for phrase in phrases)
    for task in row.sketch.tasks:
        theme = (task.filler("theme") or Filler()).thing
        for phrase in [phrase for phrase in phrases if theme and phrase.at == theme.at][:1]:
            yield from ((span, phrase.entities) for span in task.pronouns)


def clauses_of(said: Interpretation) -> list[Json]:
    """The best reading of each clause: its text, logical form and derivation."""
    marked = [(remark.mark, remark.phrase) for remark in said.remarks]
    whole = [_clause(said.text, said.act, said.act, marked)] if not said.clauses else []
    return whole + [_use(clause) for clause in said.clauses]


def explanation(order: Order | None) -> Json:
    """Why the robot believes what it does of an order."""
    if order is None:
        return {"command": "", "clauses": [], "phrases": [], "plans": [], "misunderstood": 0.0, "questions": []}
    belief, text = order.belief, order.heard.text
    row = belief.guess or order.table.focus
    likeliest = np.argsort(-belief.outcome_probabilities, kind="stable")[:_MOST_SHOWN]
    plans = [belief.hypotheses[int(np.argmax(belief.outcomes == outcome))] for outcome in likeliest]
    return {
        "command": text,
        "clauses": [clause for said in order.heard.orders[:1] for clause in clauses_of(said)],
        "phrases": [_phrase(text, belief, row, phrase) for phrase in belief.phrases(row)],
        "plans": [
            {"steps": [step.to_dict() for step in plan.steps], "probability": belief.probability(plan)}
            for plan in plans
        ],
        "misunderstood": belief.misunderstood,
        "questions": _questions(order),
    }


def _questions(order: Order) -> list[Json]:
    """The open question and its best rivals."""
    if order.asked is None:
        return []
    chosen, considered = order.asked.question, order.asked.considered
    words = QuestionWords(order)
    rivals = [question for question in considered if question is not chosen][: _MOST_SHOWN - 1]
    return [
        {"type": q.type, "text": words.text(q), "gain": q.gain, "cost": q.cost, "chosen": q is chosen}
        for q in sorted([chosen, *rivals] if considered else [], key=lambda q: -q.gain / q.cost)
    ]


def _use(clause: Clause) -> Json:
    use = clause.uses[0]
    parts = [(each.role, phrase) for each in use.arguments for phrase in (each.phrase, *each.more)]
    parts += [(remark.mark, remark.phrase) for remark in use.remarks]
    return _clause(clause.phrase.text, "¬" * ("not" in clause.flags) + (use.skill or "?"), "order", parts)


def _clause(text: str, predicate: str, act: str, parts: Sequence[tuple[str, Phrase]]) -> Json:
    """The reader's analysis is the top of the tree, and the grammar's derivations hang from it."""
    terms, children = [f"{predicate}(e)"], []
    for name, phrase in parts:
        assert isinstance(phrase, Passage)
        reading = phrase.readings[0]
        terms.append(f"{name}(e, {'; '.join(map(written, reading.forms)) or repr(phrase.text)})")
        trees = [_tree(phrase, derivation) for derivation in phrase.derivations(reading)]
        children.append({"category": name, "rule": "reader", "text": phrase.text, "children": trees})
    derivation = {"category": act, "rule": predicate, "text": text, "children": children}
    return {"text": text, "logical_form": "λe. " + " ∧ ".join(terms), "derivation": derivation}


def _tree(phrase: Passage, node: Derivation) -> Json:
    start, end = phrase.tokens[node.start].start - phrase.span[0], phrase.tokens[node.end - 1].end - phrase.span[0]
    children = [_tree(phrase, child) for child in node.children]
    return {
        "category": node.rule.category,
        "rule": node.rule.name,
        "text": phrase.text[start:end],
        "children": children,
    }


def _phrase(text: str, belief: Belief, row: Hypothesis, phrase: Grounded) -> Json:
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
