"""Gives the pronouns among landmarks their antecedents, and "the other one" its noun."""

from collections.abc import Sequence

from whichone.grounding.coreference import PRONOUNS
from whichone.grounding.phrases import head_of, like
from whichone.grounding.referents import Referents
from whichone.grounding.sketches import Sketch
from whichone.grounding.tasks import Filler, Task
from whichone.language.colours import colour_name
from whichone.language.forms import Relation, Thing, things_in


class Anaphora:
    """A `kind` lends its noun to a phrase that has none; `earlier` are antecedents, the latest first."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._naming = referents, referents.naming
        self._is_open: dict[Thing, bool] = {}

    def in_task(self, sketch: Sketch, task: Task) -> Task:
        """The task with its phrases resolved against the sketch that it is about to join."""
        theme = task.filler("theme")
        if not any(self._needs_resolving(thing) for _, f in task.fillers for r in f.relations for thing in r.landmarks):
            return task
        figure = theme.thing if theme else None
        if theme and theme.same_as:
            figure = dict(sketch.tasks[theme.same_as[0]].fillers)[theme.same_as[1]].thing
        earlier = _phrases(sketch, but=figure)
        themes = [last.thing for each in sketch.tasks[-1:] if (last := each.filler("theme")) and last.thing]
        fallback = next((thing for thing in (*themes, *earlier) if thing.words and thing in earlier), None)
        fallback = fallback or (earlier[0] if earlier else self._last_kind())
        source = task.filler("source") or Filler(
            tuple(r for r in figure.relations if r.way == "from") if figure else ()
        )
        for name, filler in task.fillers:
            if filler is theme and filler.thing:
                antecedents = () if filler.thing.pronoun in PRONOUNS else earlier
                task = task.filled(name, Filler.of(self._thing(filler.thing, antecedents, fallback)))
                continue
            is_other = filler.thing and filler is not source and any(r.name == "other" for r in filler.thing.relations)
            kind = (source.thing if is_other else None) or figure or fallback
            beside = [other.thing for _, other in task.fillers if other.thing and other not in (filler, theme)]
            beside += [thing for thing in things_in(figure or Thing()) if thing.words and self._naming.is_person(thing)]
            relations = tuple(self._relation(relation, [*earlier, *beside], kind) for relation in filler.relations)
            task = task.filled(name, filler._replace(relations=relations))
        return task

    def in_mention(self, sketch: Sketch, thing: Thing, kind: Thing | None, is_same: bool) -> Thing:
        """A phrase that fills no role, resolved. With `is_same` it is about to be merged with `kind`."""
        if not self._needs_resolving(thing):
            return thing
        earlier = _phrases(sketch, but=kind if is_same else None)
        if not is_same and thing.pronoun not in PRONOUNS:
            return self._thing(thing, earlier, kind)
        relations = (self._relation(relation, earlier, thing if thing.words else kind) for relation in thing.relations)
        return thing._replace(relations=tuple(relations))

    def _needs_resolving(self, thing: Thing) -> bool:
        if (found := self._is_open.get(thing)) is None:
            parts = (part for part in things_in(thing) if part.pronoun not in ("me", "you"))
            found = self._is_open[thing] = any(not part.words or self._lacks_noun(part) for part in parts)
        return found

    def _thing(self, thing: Thing, earlier: Sequence[Thing], kind: Thing | None) -> Thing:
        is_pronoun = thing.pronoun in (*PRONOUNS, "there") and not thing.words
        if is_pronoun and (old := next((old for old in earlier if self._fits(old, thing.pronoun)), None)):
            return old._replace(at=thing.at, span=thing.span, relations=old.relations + thing.relations)
        has_noun = bool(thing.words) and not self._lacks_noun(thing)
        relations = tuple(self._relation(r, earlier, thing if has_noun else kind) for r in thing.relations)
        if kind and kind.words and not thing.parts and self._lacks_noun(thing):
            relations += (like(kind),)
        shared = next((part for part in thing.parts if part.words and not self._lacks_noun(part)), kind)
        return thing._replace(relations=relations, parts=tuple(self._thing(p, earlier, shared) for p in thing.parts))

    def _relation(self, relation: Relation, earlier: Sequence[Thing], kind: Thing | None) -> Relation:
        if not relation.landmarks or relation.name == "like":
            return relation
        if relation.name == "is" and not relation.negated:
            earlier, kind = (), None
        return relation._replace(landmarks=tuple(self._thing(mark, earlier, kind) for mark in relation.landmarks))

    def _lacks_noun(self, thing: Thing) -> bool:
        """Whether it is like "the other one", "the tall one" or "the blue", and has not been given a kind yet."""
        if any(relation.name == "like" for relation in thing.relations):
            return False
        if thing.pronoun in ("one", "ones"):
            return not any(self._naming.fits(word).max() > -0.5 and not colour_name(word) for word in thing.words)
        return bool(thing.words) and all(self._naming.is_colour(word, head_of(thing)) for word in thing.words)

    def _fits(self, old: Thing, pronoun: str) -> bool:
        if not old.words and not old.parts:
            return False
        return pronoun == "them" or self._naming.is_person(old) == (pronoun == "person")

    def _last_kind(self) -> Thing | None:
        """The kind of thing that the last command was about."""
        scene = self._referents.scene
        tags = [tag for row in self._referents.context.latest(scene)[:1] for tag in scene.world.entities[row].tags]
        return Thing(tuple(tags[-1].lower().split())) if tags else None


def _phrases(sketch: Sketch, but: Thing | None) -> list[Thing]:
    things = [filler.thing for task in sketch.tasks for _, filler in task.fillers if filler.thing]
    others = (thing for thing in (*things, *sketch.mentions) if not but or thing.at != but.at)
    return sorted(others, key=lambda thing: -thing.at)
