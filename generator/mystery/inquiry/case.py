"""A dealt case, in the words that print. Suspects are known by their place in the list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ...kit.pieces import Block
from ...text.slots import fill
from .form import Part
from .kind import Outcome, Spread
from .placement import Berth
from .premises import Door, Premises
from .shapes import Pattern
from .truth import outcome_of
from .words import TrueThread


@dataclass(frozen=True)
class Thread:
    part: Part
    berth: Berth
    spread: Spread
    real: int  # which of the spread's heads prints
    hour: int
    head: str  # the letters of its papers
    tail: str

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.spread.heads[self.real], self.hour)

    @property
    def is_true(self) -> bool:
        return isinstance(self.part.words, TrueThread)

    @property
    def true_words(self) -> TrueThread[Any]:
        assert isinstance(self.part.words, TrueThread)
        return self.part.words

    @property
    def finding(self) -> str:
        return self.spread.options[self.outcome.finding]

    @property
    def choices(self) -> tuple[str, ...]:
        """The report's."""
        return self.spread.with_decoys or self.spread.options


class Sort(StrEnum):
    HEAD = "head"
    TAIL = "tail"
    SLIP = "slip"  # It disproves one suspect's lie, and has no bearing on guilt.


@dataclass(frozen=True)
class Paper:
    letter: str
    number: int  # for confronting
    leaf: int  # its page among the papers; a thread's two are never on neighbouring ones
    sort: Sort
    name: str
    blocks: tuple[Block, ...]
    notes: tuple[str, ...]  # under it: what it has to do with the deed, and where to go next
    points_to: tuple[str, ...]


@dataclass(frozen=True)
class Visit:
    """What passing at a door adds to the door's own story."""

    story: tuple[str, ...]  # sentences
    letters: tuple[str, ...]
    points_to: tuple[str, ...]  # apart from its papers' pointers


@dataclass(frozen=True)
class LooseEnd:
    text: str
    door: str


@dataclass(frozen=True)
class Sentence:
    text: str
    number: int  # for confronting
    is_false: bool
    broken_by: tuple[str, ...]  # the papers that would disprove it, were it false
    thread: Thread | None = None  # whose finding it denies


def hiding_sentence(statement: Sequence[Sentence]) -> int:
    """The one that would hide the deed, were its speaker guilty."""
    return next(n for n, each in enumerate(statement) if each.thread and each.thread.is_true)


@dataclass(frozen=True)
class Catch:
    """An entry in the list of totals. A true sentence has a decoy, which nothing adds up to."""

    total: int
    suspect: int
    sentence: int  # its place in the statement
    reaction: str
    reward: str  # the letter of a true thread's tail
    spare: str  # of a slip about somebody else, for a player who has the reward already


@dataclass(frozen=True)
class Blank:
    ask: str
    choices: tuple[tuple[str, int], ...]  # each with its number
    answer: int


@dataclass(frozen=True)
class Report:
    blanks: tuple[Blank, ...]  # who, which sentence, and the findings
    totals: tuple[int, ...]  # rising; all but one are decoys

    @property
    def total(self) -> int:
        return sum(blank.choices[blank.answer][1] for blank in self.blanks)


@dataclass(frozen=True)
class Inquiry:
    premises: Premises
    pattern: Pattern
    threads: tuple[Thread, ...]  # the true ones
    false_thread: Thread
    asked: tuple[Thread, ...]  # in the report's order
    culprit: int
    hour: str
    official_hour: str | None  # None where the hour was never in doubt
    loose_ends: tuple[LooseEnd, ...]
    papers: tuple[Paper, ...]  # in the order that they print
    visits: Mapping[str, Visit]  # by tag, for every door
    statements: tuple[tuple[Sentence, ...], ...]
    catches: tuple[Catch, ...]  # by rising total
    report: Report

    @property
    def accused(self) -> int:
        """Whom the false thread points at."""
        return self.false_thread.outcome.suspects[0]

    @property
    def head_doors(self) -> tuple[Door, ...]:
        return tuple(thread.berth.head for thread in (*self.threads, self.false_thread))

    @property
    def ground_rules(self) -> str:
        premises = self.premises
        return fill(premises.phrases.ground_rules[premises.grade], premises.slots)

    def paper(self, letter: str) -> Paper:
        return next(paper for paper in self.papers if paper.letter == letter)

    def cite(self, letter: str) -> str:
        return fill(self.premises.phrases.paper, {"letter": letter})
