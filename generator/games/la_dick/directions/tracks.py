"""Directions for the tracks on the desk mat."""

from dataclasses import dataclass
from enum import StrEnum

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
