"""Stats, their anti-stats, and the d6 that is rolled under or over them."""

from collections import Counter
from enum import IntEnum, StrEnum
from fractions import Fraction
from itertools import product

FACES = range(1, 7)
MOST_DOTS = 6
RATINGS = range(MOST_DOTS + 2)  # A modifier may take a stat one dot past either end.
STRONG = 4
ORDINARY = 2
COLLAPSE = 6
STRAIN, SHOCK = 1, 2  # dots of an anti-stat


class AntiStat(StrEnum):
    NEUROSIS = "Neurosis"
    BURNOUT = "Burnout"
    STAIN = "Stain"


class Stat(StrEnum):
    PROFESSIONALISM = "Professionalism"
    PHYSIQUE = "Physique"
    PHANTASM = "Phantasm"


SHADOWS = dict(zip(Stat, AntiStat, strict=True))


class Direction(StrEnum):
    UNDER = "under"
    OVER = "over"


class Edge(IntEnum):
    DISADVANTAGE = -1
    PLAIN = 0
    ADVANTAGE = 1


class Result(IntEnum):
    """From worst to best."""

    FAILURE = 0
    EXACT = 1
    SUCCESS = 2


def result(face: int, dots: int, direction: Direction) -> Result:
    if face == dots:
        return Result.EXACT
    return Result.SUCCESS if (face < dots) == (direction is Direction.UNDER) else Result.FAILURE


def chances(dots: int, direction: Direction, edge: Edge = Edge.PLAIN) -> dict[Result, Fraction]:
    keep = min if edge is Edge.DISADVANTAGE else max
    rolls = product(FACES, repeat=1 + abs(edge))
    kept = Counter(keep(result(face, dots, direction) for face in roll) for roll in rolls)
    return {each: Fraction(kept[each], kept.total()) for each in Result}
