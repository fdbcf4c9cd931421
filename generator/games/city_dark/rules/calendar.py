"""A case's fourteen days, and the leads that use them up. All of it is house rules."""

from enum import StrEnum

from .stats import Direction, Stat

DAYS, WEEK = 14, 7
LEADS, OPENING_LEADS = 8, 3
QUICK, SLOW = 1, 2  # days that a lead takes
CARE_DAYS = 1  # off duty, in a week


class Trouble(StrEnum):
    HAUNTING = "haunting"
    AMBUSH = "ambush"
    REPRIMAND = "reprimand"


TROUBLE_DAYS = {Trouble.HAUNTING: 2, Trouble.AMBUSH: 5, Trouble.REPRIMAND: 9}


class Approach(StrEnum):
    BY_THE_BOOK = "book"
    OFF_THE_BOOK = "bend"
    FORCE = "force"
    BLEND_IN = "blend"
    OPEN_UP = "open"
    HOLD_FAST = "resist"


ROLLS = {
    Approach.BY_THE_BOOK: (Direction.UNDER, Stat.PROFESSIONALISM),
    Approach.OFF_THE_BOOK: (Direction.OVER, Stat.PROFESSIONALISM),
    Approach.FORCE: (Direction.UNDER, Stat.PHYSIQUE),
    Approach.BLEND_IN: (Direction.OVER, Stat.PHYSIQUE),
    Approach.OPEN_UP: (Direction.UNDER, Stat.PHANTASM),
    Approach.HOLD_FAST: (Direction.OVER, Stat.PHANTASM),
}


def longest(leads: int) -> int:
    """The days that so many leads take if every roll fails."""
    return leads * SLOW
