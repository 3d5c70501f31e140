"""What an utterance is taken to be: a speech act, an addressee, tasks with their arguments, and the words left over."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from whichone.meaning.forms import Form, Span

Act = Literal[
    "order",
    "answer",
    "fix",
    "also",
    "routine",
    "none",
    "broken",
    "where",
    "which",
    "count",
    "whether",
    "value",
    "define",
    "forget",
    "stop",
    "cancel",
    "yes",
    "no",
    "unsure",
    "any",
    "pardon",
    "help",
    "status",
    "reason",
    "retry",
    "skip",
    "undo",
    "resume",
    "social",
    "retime",
    "allow",
]
"""A "fix" corrects an order and an "also" repeats it; "none" is overheard, and "broken" breaks off."""

Mark = Literal[
    "who",
    "x",
    "why",
    "slow",
    "fast",
    "urgent",
    "lax",
    "avoid",
    "limit",
    "time",
    "when",
    "if",
    "until",
    "every",
    "times",
    "not",
    "thing",
    "is",
    "prop",
    "word",
    "means",
]
"""What words are that fill no role, whatever the skill. "x" is taken back, and "not" is ruled out. A question asks
whether a "thing" "is" so, or for its "prop"; a definition says what a "word" "means"."""

Flag = Literal["not", "before", "first", "last", "else", "ensure", "clear", "swap", "drive"]
"""A clause is forbidden, is done out of turn, is a condition's other branch, names a goal, or only narrates driving."""

Cause = Literal[
    "viewless",
    "unpointed",
    "skill",
    "unused",
    "limit",
    "later",
    "condition",
    "repeat",
    "forbidden",
    "goal",
    "addressee",
    "garbled",
    "differs",
    "absurd",
    "unsure",
    "proposal",
]
"""A "proposal" is a plan of the robot's own making, and its words are the sentence that says why."""

FOLLOWING: frozenset[Act] = frozenset({"answer", "fix", "also"})
"""The acts that build on an earlier order."""
QUESTIONS: frozenset[Act] = frozenset({"where", "which", "count", "whether", "value"})


class Caveat(NamedTuple):
    """A reason not to act unasked: words that a plan would not honour."""

    cause: Cause
    words: str
    span: Span = (0, 0)
    detail: str = ""
    """For "differs" and "absurd", the id of the thing that is proposed. For words about time, their mark."""


class Reading(NamedTuple):
    """One analysis of a description."""

    forms: tuple[Form, ...]
    """The meanings of its pieces, in order. A whole phrase is one piece."""
    score: float = 0.0
    caveats: tuple[Caveat, ...] = ()
    skipped: int = 0
    """How many words it leaves out, other than fillers."""
    features: tuple[str, ...] = ()
    """The names of the learned weights that are part of the score."""


class Phrase(Protocol):
    """A stretch of an utterance, which is parsed when its readings are first asked for."""

    @property
    def span(self) -> Span: ...

    @property
    def text(self) -> str: ...

    @property
    def words(self) -> Sequence[str]: ...

    @property
    def readings(self) -> Sequence[Reading]:
        """Best first. There is at least one, though it may have no form."""

    def after(self, count: int) -> "Phrase":
        """It, less its first words."""


class Argument(NamedTuple):
    """The words for one value of a role. A list gives a role several."""

    role: str
    phrase: Phrase
    more: tuple[Phrase, ...] = ()
    """Words further on that are about the same value."""
    chances: tuple[tuple[str, float], ...] = ()
    """The probability of each role's being the one that the words are for."""


class Remark(NamedTuple):
    """Words that fill no role."""

    mark: Mark
    phrase: Phrase
    probability: float = 1.0


class Use(NamedTuple):
    """A clause read as the use of one skill. With no skill, it asks for something that the robot lacks."""

    skill: str
    score: float
    """The log probability of the skill and the arguments."""
    fit: float
    """That of the skill alone."""
    arguments: tuple[Argument, ...] = ()
    remarks: tuple[Remark, ...] = ()
    rest: tuple[Phrase, ...] = ()
    """The runs of words that are left: the verb, small words and courtesy."""
    caveats: tuple[Caveat, ...] = ()
    verb: str = ""
    """With its particle; or "" if the clause has none."""


class Clause(NamedTuple):
    """The words for one task, and what they may ask for, best first."""

    phrase: Phrase
    uses: tuple[Use, ...]
    flags: frozenset[Flag] = frozenset()


class Interpretation(NamedTuple):
    """One reading of a whole utterance."""

    act: Act
    score: float
    """Its log probability from the words alone."""
    text: str
    clauses: tuple[Clause, ...] = ()
    """In the order of doing."""
    remarks: tuple[Remark, ...] = ()
    """Those of the whole utterance, in the order of saying."""
    risk: float = 0.0
    """The chance that it has missed a restriction."""

    def marked(self, mark: Mark) -> list[Phrase]:
        """The phrases that have one mark."""
        return [remark.phrase for remark in self.remarks if remark.mark == mark]
