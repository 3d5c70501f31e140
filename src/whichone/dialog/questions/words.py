"""Questions in words, and what is said before them."""

from collections.abc import Iterator, Sequence

from whichone.dialog.caveats import caveats
from whichone.dialog.questions.options import option_words, telling_dimension
from whichone.dialog.questions.plan_words import PlanWords, Said, as_said, values_of
from whichone.dialog.questions.policy import is_lost
from whichone.dialog.questions.ranking import MOST_OPTIONS, Question
from whichone.dialog.questions.subjects import KNOWN, Action, Subject, frame_at, role_of
from whichone.dialog.reply import Json
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.plans import Group, Slot, Spot, Value, to_json
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.evidence import is_elliptical
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.phrases import head_of
from whichone.language.lexicon import english
from whichone.language.wording.templates import listed, quoted, say, sentences
from whichone.meaning.forms import Thing
from whichone.meaning.interpretation import Caveat

_BARELY = -4.5
"""A thing that fits the words no better than this is not what they name."""
_GUESSED, _SYNONYM = -0.8, -1.6
_MOST_CAVEATS = 8


class QuestionWords:
    """Words a command's questions."""

    def __init__(self, order: Order) -> None:
        self._order, self._table, self._describer = order, order.table, order.describer
        self._exact, self._quick = PlanWords(self._describer, True), PlanWords(self._describer, False)
        self._rows = order.grounder.scene.world.row
        self.offered: list[str] = []
        self.dimension = self.noun = ""
        """The options of the question that was last worded, what it asks of the thing, and the thing's kind."""

    def text(self, question: Question) -> str:
        """The question itself."""
        subject, guess = question.subject, self._order.belief.guess
        if question.type == "confirm" and guess:
            return say("confirm", plan=self._exact.plan(guess, self._order.laters))
        if subject is None:
            return say("reset.lost" if is_lost(self._order) else "reset")
        if question.type == "targeted":
            return self._open(subject)
        options = self.offered = self.options(subject, question.options)
        if question.type == "choice":
            return self._choice(subject, question.options, options)
        if isinstance(subject.about, Action):
            return say("yes_no.action", option=options[0])
        if subject.span and isinstance(question.options[0], str):
            return say("yes_no.phrase", words=quoted(self._order.words(subject.span)), option=options[0])
        return say("yes_no.role", question=self._role_question(subject), option=options[0])

    def preface(self, question: Question | None, text: str = "") -> str:
        """What comes before the question's `text`: things that are not here, and words that cannot be honoured."""
        order, guess = self._order, self._order.belief.guess
        is_confirm = question is not None and question.type == "confirm"
        found = caveats(order, guess if is_confirm and guess else self._table.focus)
        if not (is_confirm and guess) and not order.belief.leading.steps:
            found = list(order.belief.leading.sketch.caveats) or found
        if question is not None and not is_confirm:
            found = [each for each in found if each.cause != "absurd" and not order.inquiry.exchanges]
            is_said = question.type == "choice" and not any(self._missing())
            near = [each._replace(cause="unsure") for each in found if each.cause == "differs" and is_said]
            found = [each for each in found if each.cause != "differs"] + near
        found = [
            one
            for one in found
            if not any(one.words in it.words != one.words and one.cause == it.cause for it in found)
        ]
        missing = () if (order.inquiry.exchanges and question) or is_lost(order) else self._missing()
        is_near = any(each.cause == "differs" for each in found)
        said = sentences(*map(self._caveat, found[:_MOST_CAVEATS]), *(() if is_near else missing))
        subject = question.subject if question and not order.inquiry.exchanges else None
        return said or (self._guessed(subject, text) if subject else "")

    def _guessed(self, subject: Subject, question: str) -> str:
        """Where the candidates are only guesses at a word that nothing here is labelled with, that word is said."""
        thing, grounder = subject.thing, self._order.grounder
        if not (thing and thing.words and subject.span) or grounder.naming.best(thing, None) > _GUESSED:
            return ""
        words = (word for word in thing.words + thing.contents if word not in question.lower())
        is_lacking = any(english.singular(word) not in grounder.scene.index.terms for word in words)
        return say("caveat.unsure", words=quoted(self._order.words(subject.span))) * is_lacking

    def doubt(self, question: Question) -> str:
        """Why it asks, where nothing stands in the way."""
        subject, belief = question.subject, self._order.belief
        if subject and subject.role and not subject.filler:
            return say("doubt.unsaid", role=subject.role.name.replace("_", " "))
        if subject and subject.span and len(subject.values) > 1:
            return say("doubt.rivals", words=quoted(self._order.words(subject.span)))
        return say("doubt.odds", percent=int(100 * belief.probability(belief.guess or belief.leading)))

    def _caveat(self, caveat: Caveat) -> str:
        if caveat.cause == "proposal":
            return caveat.words
        thing = self._describer.best(self._rows[caveat.detail]) if caveat.cause in ("differs", "absurd") else ""
        words = caveat.words if caveat.cause != "differs" or not caveat.span[1] else self._order.words(caveat.span)
        cause = "avoid" if (caveat.cause, caveat.detail) == ("limit", "avoid") else caveat.cause
        return say(f"caveat.{cause}", words=quoted(words), thing=thing)

    def options(self, subject: Subject, values: Sequence[Value]) -> list[str]:
        """Each value, in words that tell it from the others where there are any."""
        if isinstance(subject.about, Action):
            return [self._action(subject.about, str(name)) for name in values]
        found = zip(values, option_words(self._order, subject, values), strict=True)
        return [words or self._describer.roughly(self._rows[str(value)]) for value, words in found]

    def choices(self, subject: Subject) -> str:
        """The answer to "what are my options?"."""
        likely = [
            v for v, share in zip(subject.values, subject.believed, strict=True) if share > subject.believed[0] / 30
        ]
        options = list(dict.fromkeys(self.options(subject, likely[: MOST_OPTIONS + 2])))
        has_more = len(likely) > MOST_OPTIONS + 2 or subject.unknown > 0.3
        return say("options_and_more" if has_more else "options", options=listed(options, "or")) if options else ""

    def to_dict(self, question: Question) -> Json:
        """The question as replies give it."""
        subject, step, role = question.subject, None, None
        if subject and not isinstance(subject.about, int):
            step, role = self._step(subject), subject.role.name if subject.role else "action"
        span = list(subject.span) if subject and subject.span and not self._order.is_reworded else None
        options = [to_json(value) for value in question.options]
        return {"type": question.type, "step": step, "role": role, "span": span, "options": options}

    def _step(self, subject: Subject) -> int | None:
        """The step of the guess that has the subject, if the guess has it."""
        guess, about = self._order.belief.guess, subject.about
        if guess is None or isinstance(about, int):
            return None
        if isinstance(about, Action):
            task = len(guess.sketch.tasks) - 1 - about.before
        elif about in guess.choices and frame_at(guess, about) is frame_at(self._table.focus, about):
            task = role_of(guess, about)[0]
        else:
            return None
        return guess.tasks.index(task) if task in guess.tasks else None

    def _choice(self, subject: Subject, values: Sequence[Value], options: list[str]) -> str:
        if isinstance(subject.about, Action):
            return say("choice.action", options=listed(options, "or"))
        noun = self._shared_noun(values)
        if any(isinstance(value, Spot) for value in values):
            options = [
                f"{self._quick.preposition(v, subject.role)} {o}".strip() for v, o in zip(values, options, strict=True)
            ]
        options = _numbered(list(map(_as_one, values, options)))
        if noun and noun not in ("thing", "place", "person"):
            self.offered = [_shortened(option, noun) for option in options]
            return say("choice.noun", question=self._which(subject, noun), options=listed(self.offered, "or"))
        return say("choice.role", question=self._role_question(subject), options=listed(options, "or"))

    def _open(self, subject: Subject) -> str:
        if isinstance(subject.about, Action):
            theme = self._table.subjects.get(Slot("theme"))
            if theme is None or not theme.span or theme.unknown > 0.5 or not theme.values or is_lost(self._order):
                return say("reset.lost")
            is_known = theme.believed[0] > KNOWN
            thing = self._quick.value(theme.values[0]) if is_known else quoted(self._order.words(theme.span))
            return say("targeted.action", thing=thing)
        likeliest = subject.values[:2] if subject.about not in dict(self._order.inquiry.refused) else ()
        noun = self._shared_noun(likeliest)
        if subject.span and len(likeliest) == 2 and noun and not self.is_missing(subject):
            self.dimension, hint = telling_dimension(self._order, subject)
            is_alike = not hint and not any(option_words(self._order, subject, likeliest))
            return sentences(self._which(subject, noun) + "?", say("alike") if is_alike else hint)
        return self._role_question(subject)

    def _shared_noun(self, values: Sequence[Value]) -> str:
        nouns = {self._describer.noun(self._rows[v]) if isinstance(v, str) else "" for v in values}
        return nouns.pop() if len(nouns) == 1 else ""

    def _which(self, subject: Subject, noun: str) -> str:
        """ "Which pallet should I put on the truck"; or which skid, if that is what the person calls them."""
        self.noun, thing, naming = noun, subject.thing, self._order.grounder.naming
        own = english.singular(head_of(thing)) if thing and not is_elliptical(thing) else ""
        if own and own not in self._order.grounder.scene.index.terms and english.is_physical(own) > 0.5:
            row, word = self._rows[str(subject.values[0])], Thing((own,))
            noun = own if plain(naming.score(word))[row] > _SYNONYM and not naming.unvouched(word, row) else noun
        if subject.role is None:
            return say("which.landmark", noun=noun)
        return self._quick.which(noun, *self._around(subject))

    def _role_question(self, subject: Subject) -> str:
        if subject.role is None or subject.task is None:
            return say("targeted.phrase", words=quoted(self._order.words(subject.span or (0, 0))))
        return self._quick.role_question(*self._around(subject))

    def _around(self, subject: Subject) -> tuple[Frame, Role, dict[str, Value | Said]]:
        """A role, and the others of its task: by their likely values, or else in the person's own words."""
        assert subject.role is not None and subject.task is not None
        known: dict[str, Value | Said] = {
            other.role.name: Said(quoted(self._order.words(other.span)))
            for other in self._table.subjects.values()
            if other.role and other.task == subject.task and other.span and other is not subject
            if other.filler and other.filler.relations and other.filler.relations[0].name in ("at", "on", "in")
            if not self.is_missing(other)
        }
        known |= {other.role.name: other.values[0] for other in self._table.restated(subject) if other.role}
        return as_said(self._table.focus.sketch.tasks[subject.task]), subject.role, known

    def _action(self, action: Action, name: str) -> str:
        """The skill with its likeliest values."""
        for row in () if is_lost(self._order) else self._order.belief.hypotheses:
            index = len(row.sketch.tasks) - 1 - action.before
            if index >= 0 and row.sketch.tasks[index].frame.skill.name == name:
                return self._quick.use(row.sketch.tasks[index].frame, values_of(row, index))
        return self._quick.use(self._order.grounder.repertoire.by_name[name], {})

    def _missing(self) -> Iterator[str]:
        for subject in self._table.subjects.values():
            filler, thing = subject.filler, subject.thing
            if thing and subject.span and (thing.words or thing.relations or thing.parts) and self.is_missing(subject):
                yield not_found(self._order.grounder, thing, self._order.words(subject.span))
            elif filler and filler.text and subject.unknown > 0.5:
                yield say("unfit", words=quoted(filler.text))

    def is_missing(self, subject: Subject) -> bool:
        """Whether its words fit nothing, rather than too much."""
        if not isinstance(subject.about, Slot) or subject.unknown < 0.25:
            return False
        variable = self._table.focus.choices[subject.about].variable
        return variable is None or variable.posterior().sum() < 0.75 or plain(variable.score).max() < _BARELY


def not_found(grounder: Grounder, thing: Thing, words: str) -> str:
    """Why a phrase came to nothing: a word is unknown, the thing is not here, or it is of the wrong kind."""
    variable = grounder.referents().ground(thing)
    if thing.words and plain(variable.score).max() > plain(variable.missing) + 4:
        return say("unfit", words=quoted(words))
    terms = grounder.scene.index.terms
    strange = [word for word in thing.words if word.isalpha() and word not in terms and not english.is_word(word)]
    if (strange and len(thing.words) <= len(strange) + 1) or (not thing.words and thing.pronoun not in ("one", "ones")):
        return say("unknown", words=quoted(" ".join(strange) or words))
    return say("missing", words=quoted(words))


def _shortened(option: str, noun: str) -> str:
    """After "Which cart", "the red cart in welding" is "the red one in welding"."""
    words = f"{option} "
    is_plain = option.startswith("the ") and f" {noun} " in words and option != f"the {noun}"
    return words.replace(f" {noun} ", " one ", 1).strip() if is_plain else option


def _as_one(value: Value, option: str) -> str:
    """Several things that are one option must not sound like several options."""
    if not isinstance(value, Group) or " and " not in option:
        return option
    return say("option.both" if len(value.members) == 2 else "option.all", things=option)


def _numbered(options: list[str]) -> list[str]:
    """Options that no words tell apart can still be chosen by their place in the question."""
    return [
        f"another {'spot ' * (not option.startswith('the '))}{option.removeprefix('the ')}"
        if option in options[:index]
        else option
        for index, option in enumerate(options)
    ]
