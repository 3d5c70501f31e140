"""Logical forms written out for people, in the notation of the lambda calculus."""

from collections.abc import Iterator
from itertools import count

from whichone.meaning.forms import Form, Relation, Thing, View

_BINDERS = {"a": "∃", "any": "∃", "all": "∀", "no": "¬∃"}
_IOTA = "\N{GREEK SMALL LETTER IOTA}"


def written(form: Form) -> str:
    """For "the red box": [the x1. red(x1) ∧ box(x1)], with an iota for "the"."""
    variables = count(1)
    if isinstance(form, Thing):
        return _thing(form, variables)
    if isinstance(form, Relation):
        return f"λx. {_relation(form, 'x', variables)}"
    if isinstance(form, View):
        return f"{form.stance}(viewer, {_thing(form.anchor, variables)})"
    return f"fact({_thing(form.thing, variables)})"


def _thing(thing: Thing, variables: Iterator[int]) -> str:
    if thing.pronoun and not (thing.words or thing.relations):
        return thing.pronoun
    x = f"x{next(variables)}"
    terms = [f"{word.replace(' ', '_')}({x})" for word in thing.words + thing.contents]
    terms += [f"{x} ∈ {{{', '.join(_thing(part, variables) for part in thing.parts)}}}"] if thing.parts else []
    terms += [f"|{x}| = {thing.number}"] if thing.number else []
    terms += [_relation(relation, x, variables) for relation in thing.relations]
    return f"[{_BINDERS.get(thing.determiner, _IOTA)}{x}. {' ∧ '.join(terms) or 'true'}]"


def _relation(relation: Relation, figure: str, variables: Iterator[int]) -> str:
    name = "_".join(filter(None, (relation.way, relation.view, relation.name, *relation.quality)))
    arguments = [figure, *(_thing(landmark, variables) for landmark in relation.landmarks)]
    arguments += [f"rank {relation.rank}"] if relation.rank else []
    arguments += [f"{relation.amount.value:g} {relation.amount.unit}".strip()] if relation.amount else []
    return f"{'¬' * relation.negated}{name}({', '.join(arguments)})"
