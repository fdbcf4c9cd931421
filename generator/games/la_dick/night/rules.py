"""A night's visits, points and clock."""

from dataclasses import dataclass
from enum import StrEnum

from ....code import Grade

# benchmarks/night.py measures what these allow.
VISITS = {Grade.WALK_IN: 5, Grade.REFERRED: 7, Grade.BY_NAME: 8}
MINUTES = 90
# The visits that bulletins come before. The last three wait for a quick team to have the name.
BULLETINS = {
    Grade.WALK_IN: (2, 3, 4, 5),
    Grade.REFERRED: (2, 4, 5, 6),
    Grade.BY_NAME: (2, 5, 6, 7),
}


@dataclass(frozen=True)
class Points:
    """The culprit outweighs all that a wrong report can earn."""

    culprit: int = 50
    answer: int = 10
    liar: int = 5  # for each
    callers: int = 15  # only with the culprit
    saved: int = 3  # for each visit not made, and only with the culprit
    hint: int = 5


class Act(StrEnum):
    WELCOME = "welcome"
    READING = "reading"
    STATEMENTS = "statements"
    VISIT = "visit"
    REPORTS = "reports"
    REVEAL = "reveal"
    SCORES = "scores"
    END = "end"


STARTS = {
    Act.WELCOME: 0,
    Act.READING: 4,
    Act.STATEMENTS: 9,
    Act.VISIT: 18,
    Act.REPORTS: 70,
    Act.REVEAL: 77,
    Act.SCORES: 85,
    Act.END: MINUTES,
}


@dataclass(frozen=True)
class Cue:
    minute: int
    act: Act
    visit: int = 0  # from 1
    bulletin: int = 0  # from 1, if one is read first

    @property
    def clock(self) -> str:
        return f"{self.minute // 60}:{self.minute % 60:02}"


def timetable(grade: Grade) -> tuple[Cue, ...]:
    """The visits share their part of the evening equally."""
    visits = VISITS[grade]
    first, span = STARTS[Act.VISIT], STARTS[Act.REPORTS] - STARTS[Act.VISIT]
    before = {visit: n for n, visit in enumerate(BULLETINS[grade], 1)}
    rounds = (
        Cue(first + (n - 1) * span // visits, Act.VISIT, n, before.get(n, 0))
        for n in range(1, visits + 1)
    )
    others = (Cue(minute, act) for act, minute in STARTS.items() if act is not Act.VISIT)
    return tuple(sorted((*rounds, *others), key=lambda cue: cue.minute))
