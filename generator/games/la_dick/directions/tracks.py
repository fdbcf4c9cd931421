"""Directions for the tracks on the desk mat."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules.doors import Target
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
class Lose(Step):
    """A loss from an empty pool lapses."""

    token: Token
    count: int = 1

    def clause(self) -> Words:
        if self.token is Token.FACT:
            return (f"lose {counted(self.count, 'loose Hard Fact')}",)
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
        return (f"draw an arrow moving each named Heat box {abs(self.by)} to the {side}",)


@dataclass(frozen=True)
class TickClock(Step):
    count: int = 1

    def clause(self) -> Words:
        if self.count < 0:
            return (f"take {counted(-self.count, 'tick')} off the Clock’s current row",)
        return ("tick the Clock" + (f" {self.count} times" if self.count > 1 else ""),)


@dataclass(frozen=True)
class Restart(Step):
    """New starting values, in place of the printed ones."""

    facts: int
    ticks: int

    def clause(self) -> Words:
        return (
            f"fill File boxes 1 to {self.facts} and read them for their story alone."
            f" Start with no Leverage and {counted(self.ticks, 'tick')} on the Clock’s top row",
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
            return (f"reveal {counted(self.count, 'target')} other than the {self.but.label}",)
        return (f"reveal {counted(self.count, 'target')} of your choice",)


@dataclass(frozen=True)
class Hide(Step):
    """The target's tick goes, and so do its doors."""

    target: Target

    def clause(self) -> Words:
        return (f"untick the {self.target.label}, erase its door",)


@dataclass(frozen=True)
class WriteDoor(Step):
    target: Target
    door: str

    def clause(self) -> Words:
        return (f"write {self.door} beside the {self.target.label}",)


@dataclass(frozen=True)
class Moved(Step):
    """In a reopened case the doors' own paragraphs are out of date for this target."""

    target: Target
    door: str

    def clause(self) -> Words:
        return (
            f"the {self.target.label} has moved: leave it unticked, write {self.door} as its only"
            " door, and ignore what any door’s paragraph says about it",
        )


@dataclass(frozen=True)
class Verdict(Step):
    """Whether a door is a target. Both answers have the same length, so a glance tells nothing."""

    target: Target
    is_target: bool

    def clause(self) -> Words:
        if self.is_target:
            return (f"this is the {self.target.label}. Reveal that target",)
        return (f"this is not the {self.target.label}. Keep searching",)
