"""Logical forms written out for people, in the notation of the lambda calculus."""

from itertools import count

from whichone.language.forms import Event, Form, Relation, Thing, View

_BINDERS = {"a": "∃", "any": "∃", "all": "∀", "no": "¬∃"}
_IOTA = "\N{GREEK SMALL LETTER IOTA}"


def written(form: Form) -> str:
    """For "grab the red box": λe. grab(e) ∧ object(e, [the x1. red(x1) ∧ box(x1)]), with an iota for "the"."""
    return _Writer().form(form)


class _Writer:
    def __init__(self) -> None:
        self._variables = count(1)

    def form(self, form: Form) -> str:
        if isinstance(form, Thing):
            return self._thing(form)
        if isinstance(form, Relation):
            return f"λx. {self._relation(form, 'x')}"
        if isinstance(form, Event):
            return self._event(form)
        if isinstance(form, View):
            return f"{form.stance}(viewer, {self._thing(form.anchor)})"
        return f"fact({self._thing(form.thing)})"

    def _event(self, event: Event) -> str:
        terms = ["_".join([*event.verb.split(), *event.particles]) + "(e)"]
        roles = ("recipient", "object")[-len(event.objects) :]
        terms += [f"{role}(e, {self._thing(thing)})" for role, thing in zip(roles, event.objects, strict=False)]
        terms += [self._relation(relation, "e") for relation in event.relations]
        terms += [f'text(e, "{event.text}")'] if event.text else []
        return {"negated": "¬", "question": "?"}.get(event.mood, "") + "λe. " + " ∧ ".join(terms)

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
        name = "_".join(filter(None, (relation.way, relation.view, relation.name)))
        arguments = [figure, *map(self._thing, relation.landmarks)]
        arguments += [f"rank {relation.rank}"] if relation.rank else []
        arguments += [f"{relation.amount.value:g} {relation.amount.unit}".strip()] if relation.amount else []
        return f"{'¬' * relation.negated}{name}({', '.join(arguments)})"
