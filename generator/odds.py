"""Exact chances, as a game reports them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class OddsRow:
    """Every row of one table has the same inputs and outcomes, in the same order."""

    table: str
    inputs: Mapping[str, int | bool | str | None]
    outcomes: Mapping[str, Fraction]
