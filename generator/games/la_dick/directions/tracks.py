"""Directions for the tracks on the play sheet."""

from dataclasses import dataclass
from enum import StrEnum

from ....kit.pieces import Ref
from ..rules.doors import VERB_OF, Target
from .step import Step, Words, counted


class Token(StrEnum):
    LEAD = "Lead"
    LEVERAGE = "Leverage"
    FACT = "Hard Fact"

    def times(self, count: int) -> str:
        return counted(count, self, self if self is Token.LEVERAGE else "")


@dataclass(frozen=True)
class Take(Step):
    token: Token
    count: int = 1

    def clause(self) -> Words:
        return (f"take {self.token.times(self.count)}",)


@dataclass(frozen=True)
class MarkHeat(Step):
    count: int = 1

    def clause(self) -> Words:
        return (f"mark {self.count} Heat",)


@dataclass(frozen=True)
class ChangeAlarm(Step):
    ref: Ref

    def clause(self) -> Words:
        return ("for later, change the words in the Alarm box to “", self.ref, "”")


@dataclass(frozen=True)
class Lose(Step):
    """A loss from an empty pool lapses. A Hard Fact is lost only after `Fact.LOOSE_FACT`."""

    token: Token
    count: int = 1

    def clause(self) -> Words:
        if self.token is Token.FACT:
            return ("erase it (you keep every paper)",)
        return (f"lose {self.token.times(self.count)}",)


@dataclass(frozen=True)
class DropHeat(Step):
    count: int = 1

    def clause(self) -> Words:
        return (f"drop {self.count} Heat",)


@dataclass(frozen=True)
class MoveHeatRows(Step):
    """Every named Heat box takes hold this much later than its printed number."""

    by: int

    def clause(self) -> Words:
        side = "right" if self.by > 0 else "left"
        return (f"draw an arrow moving each gray Heat box {abs(self.by)} to the {side}",)


@dataclass(frozen=True)
class TickClock(Step):
    count: int = 1

    def clause(self) -> Words:
        if self.count < 0:
            return (
                f"take {counted(-self.count, 'tick')} off the Clock,"
                " going back no further than a gray box that you have read",
            )
        return ("tick the Clock" + (f" {self.count} times" if self.count > 1 else ""),)


@dataclass(frozen=True)
class Restart(Step):
    """New starting values, in place of the printed ones."""

    facts: int
    ticks: int

    def clause(self) -> Words:
        return (
            f"fill {self.facts} Hard Fact boxes. Read their stage cards, but ignore the bold words"
            f" that end each story. Start with no Leverage and {counted(self.ticks, 'tick')} before"
            " the Clock’s first gray box",
        )


@dataclass(frozen=True)
class Reveal(Step):
    target: Target

    def clause(self) -> Words:
        return (f"reveal the {self.target.label}",)


@dataclass(frozen=True)
class RevealAny(Step):
    count: int = 1
    but: Target | None = None

    def clause(self) -> Words:
        if self.but:
            return (
                f"reveal {counted(self.count, 'hidden target')} other than the {self.but.label}",
            )
        return (f"reveal any {counted(self.count, 'hidden target')}",)


@dataclass(frozen=True)
class Hide(Step):
    """The target's tick goes, and so do its doors."""

    target: Target

    def clause(self) -> Words:
        return (
            f"erase its star and the tick atop the {VERB_OF[self.target]} column (you keep your"
            " Leverage)",
        )


@dataclass(frozen=True)
class WriteDoor(Step):
    target: Target
    door: str

    def clause(self) -> Words:
        return (f"shade the star on {self.door}",)


@dataclass(frozen=True)
class Moved(Step):
    """In a reopened case the doors' own paragraphs are out of date for this target."""

    target: Target
    door: str

    def clause(self) -> Words:
        return (
            f"the {self.target.label} has moved: leave it unticked, star {self.door} as its only"
            " door, and ignore what any door’s paragraph says about it."
            " Papers stay where they were",
        )


@dataclass(frozen=True)
class Verdict(Step):
    """Whether a door is a target. Both answers have the same length, so a glance tells nothing."""

    target: Target
    is_target: bool

    def clause(self) -> Words:
        if self.is_target:
            return (f"this is the {VERB_OF[self.target]} target: if it is hidden, reveal it now",)
        return (f"this is not the {VERB_OF[self.target]} target, so there is none to reveal",)
