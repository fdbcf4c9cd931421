"""How each of the seven spent the morning: what Round 1 has its pupils work out.

A timesheet says for how long, and never when. So a liar can be out for an hour or so without
giving away a time that a thread has hidden, and the paper does not say who lied: its sum does.
"""

from collections.abc import Sequence
from itertools import pairwise

from ...chance import Chance
from ...code import Grade
from ...mystery.inquiry.truth import APART, EARLIEST, LATEST
from .plot import TASKS

MORNING = 5 * 60  # minutes, from 7:00 to 12:00
HALF_HOUR = 30
ABSENCES = (45, 60, 75, 90)
MARGINS = (15, 20, 25)  # by which a timed outing overruns the hours that it covers


def absence(unseen: int, grade: Grade, chance: Chance) -> int:
    """Long enough for the half hours in which a thread shows them `unseen`."""
    fitting = [n for n in ABSENCES if n >= unseen * HALF_HOUR and n % _step(grade) == 0]
    return chance.pick(fitting)


def stretches(present: int, grade: Grade, chance: Chance) -> tuple[int, ...]:
    """One for each task. None is under half an hour, or over two and a half."""
    while True:
        cuts = sorted(chance.sample(range(0, present, _step(grade)), TASKS - 1))
        lengths = tuple(end - start for start, end in pairwise((0, *cuts, present)))
        if all(HALF_HOUR <= length <= MORNING // 2 for length in lengths):
            return lengths


def _step(grade: Grade) -> int:
    return HALF_HOUR if grade is Grade.WALK_IN else HALF_HOUR // 2


def outing(hours: Sequence[int], chance: Chance) -> tuple[int, int]:
    """For a record that gives times. It covers every hour that the deed could have had."""
    return hours[0] - chance.pick(MARGINS), hours[-1] + chance.pick(MARGINS)


def close_hours(count: int, chance: Chance) -> tuple[tuple[int, ...], int]:
    """The possible hours and the official one, packed so that such an outing is short."""
    first = chance.pick(range(EARLIEST, LATEST - APART * count + 1, 10))
    hours = [first + APART * n for n in range(count + 1)]
    official = hours.pop(chance.pick((0, -1)))
    return tuple(hours), official


def in_words(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = (hours and f"{hours} hour{'s' * (hours > 1)}", rest and f"{rest} minutes")
    return " ".join(part for part in parts if part)
