"""One table's evidence, laid out in three rounds.

Round 1 has a paper on each of the seven: it clears them, or catches them in a lie. Round 2 has one
whole thread and the tail of the other. Round 3 is the other's head, which decides.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ...chance import Chance
from .plot import PEOPLE
from .threads import Thread

ROUNDS = 3


class Sort(StrEnum):
    CLEARANCE = "clearance"
    RECORD = "record"
    HEAD = "head"
    TAIL = "tail"


@dataclass(frozen=True)
class Clue:
    tag: str  # its number, as an exhibit
    step: int  # its round
    sort: Sort
    about: int  # which of the seven in Round 1, and after that which thread


def lay_out(suspects: Sequence[int], threads: Sequence[Thread], chance: Chance) -> tuple[Clue, ...]:
    """Exhibits are numbered as they are read."""
    papers = (
        Clue(tag, ROUNDS if (n, sort) == (1, Sort.HEAD) else 2, sort, n)
        for n, thread in enumerate(threads)
        for tag, sort in zip(thread.numbers, (Sort.HEAD, Sort.TAIL), strict=True)
    )
    return (
        *(
            Clue(str(n), 1, Sort.RECORD if person in suspects else Sort.CLEARANCE, person)
            for n, person in enumerate(chance.shuffled(range(PEOPLE)), 1)
        ),
        *sorted(papers, key=lambda clue: int(clue.tag)),
    )
