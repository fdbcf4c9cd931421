"""Sheets of paper and boxes on them, in millimetres."""

from dataclasses import dataclass
from enum import StrEnum

MARGIN = 6.35  # Ink any nearer the edge makes a viewer shrink the page.
PT = 25.4 / 72
PX = 25.4 / 96


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def short(self) -> float:
        return {Paper.LETTER: 215.9, Paper.A4: 210.0}[self]

    @property
    def long(self) -> float:
        return {Paper.LETTER: 279.4, Paper.A4: 297.0}[self]

    @property
    def label(self) -> str:
        return {Paper.LETTER: "US Letter", Paper.A4: "A4"}[self]


class Sides(StrEnum):
    """One-sided, or the edge on which the printer turns each sheet over."""

    ONE = "one"
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"

    @property
    def label(self) -> str:
        edge = self.value.replace("-", " ")
        return "one-sided" if self is Sides.ONE else f"two-sided (flip on {edge})"

    def sheets(self, pages: int) -> int:
        return pages if self is Sides.ONE else (pages + 1) // 2


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height
