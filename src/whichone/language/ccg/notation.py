"""Logical forms written out for people, in the notation of the lambda calculus."""

from itertools import count

from whichone.meaning.forms import Form, Relation, Thing, View

_BINDERS = {"a": "∃", "any": "∃", "all": "∀", "no": "¬∃"}
_IOTA = "\N{GREEK SMALL LETTER IOTA}"


def written(form: Form) -> str:
    """For "the red box": [the x1. red(x1) ∧ box(x1)], with an iota for "the"."""
    return _Writer().form(form)


class _Writer:
    def __init__(self) -> None:
        self._variables = count(1)

    def form(self, form: Form) -> str:
        if isinstance(form, Thing):
            return self._thing(form)
        if isinstance(form, Relation):
            return f"λx. {self._relation(form, 'x')}"
        if isinstance(form, View):
            return f"{form.stance}(viewer, {self._thing(form.anchor)})"
        return f"fact({self._thing(form.thing)})"

    def _thing(self, thing: Thing) -> str:
        if thing.pronoun and not (thing.words or thing.relations):
            return thing.pronoun
        x = f"x{next(self._variables)}"
        terms = [f"{word.replace(' ', '_')}({x})" for word in thing.words + thing.contents]
        terms += [f"{x} ∈ {{{', '.join(map(self._thing, thing.parts))}}}"] if thing.parts else []
        terms += [f"|{x}| = {thing.number}"] if thing.number else []
        terms += [self._relation(relation, x) for relation in thing.relations]
        return f"[{_BINDERS.get(thing.determiner, _IOTA)}{x}. {' ∧ '.join(terms) or 'true'}]"

    def _relation(self, relation: Relation, figure: str) -> str:
        name = "_".join(filter(None, (relation.way, relation.view, relation.name, *relation.quality)))
        arguments = [figure, *map(self._thing, relation.landmarks)]
        arguments += [f"rank {relation.rank}"] if relation.rank else []
        arguments += [f"{relation.amount.value:g} {relation.amount.unit}".strip()] if relation.amount else []
        return f"{'¬' * relation.negated}{name}({', '.join(arguments)})"
