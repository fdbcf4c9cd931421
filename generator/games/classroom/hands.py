"""Sharing out a table's evidence, so that the case cannot be proved without any one pupil.

Nothing here looks at who is guilty. A proof needs every clearance and every paper of a thread. The
hardest grade has five of those before Round 3, so a sixth pupil is the one handed the last clue.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ...chance import Chance
from .rounds import Clue, Sort

SURE_HANDS = 5  # that the first two rounds can fill at any grade


@dataclass(frozen=True)
class Hand:
    clues: tuple[Clue, ...]  # exhibits, by number
    statements: tuple[int, ...]  # by place among the seven


def deal_hands(clues: Sequence[Clue], seats: int, chance: Chance) -> tuple[Hand, ...]:
    """No hand has two papers of Round 2, since each takes half a page."""
    papers = [clue for clue in clues if clue.step == 2]
    needed = [*papers, *(clue for clue in clues if clue.sort is Sort.CLEARANCE)]
    hands = chance.shuffled([[clue] for clue in needed[: min(seats, SURE_HANDS)]])
    hands += [[clues[-1]]] if seats > SURE_HANDS else []
    # A timed record is the longer paper. Shared out first, no more than two come to one hand.
    for sort in (Sort.RECORD, Sort.CLEARANCE):
        for clue in clues:
            if clue.sort is sort and not any(clue in hand for hand in hands):
                min(hands, key=_load).append(clue)
    first = sorted((clue for clue in clues if clue.step == 1), key=lambda clue: clue.about)
    return tuple(
        Hand(tuple(clue for clue in clues if clue in hand), tuple(statements))
        for hand, statements in zip(hands, _share_statements(hands, first), strict=True)
    )


def _load(hand: Sequence[Clue]) -> tuple[int, int]:
    return sum(clue.step == 1 for clue in hand), len(hand)


def _share_statements(hands: Sequence[Sequence[Clue]], papers: Sequence[Clue]) -> list[list[int]]:
    """Evenly, and where possible not to the pupil whose paper tests it."""
    spoken: list[list[int]] = [[] for _ in hands]
    for paper in papers:
        # A page has room for three statements or three papers, but not for both.
        costs = [
            (len(said), len(said) == 2 < _load(hand)[0], paper in hand, len(hand))
            for said, hand in zip(spoken, hands, strict=True)
        ]
        spoken[costs.index(min(costs))].append(paper.about)
    return spoken
