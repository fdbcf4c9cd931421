"""An ordinary pack of 54, which can stand in for the printed cards."""

from dataclasses import dataclass
from enum import StrEnum


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


@dataclass(frozen=True)
class Index:
    """What stands in a card's corner. The Jokers are told apart by a sun and a moon."""

    rank: str
    sign: str


CLUE_RANKS = ("A", *map(str, range(2, 11)))
COURT = tuple(Index(rank, suit) for suit in Suit for rank in "KQJ")
JOKERS = (Index("Joker", "sun"), Index("Joker", "moon"))
