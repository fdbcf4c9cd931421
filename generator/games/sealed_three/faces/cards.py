"""The two stacks. With no case, the cards are blanks."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....kit.cards import Card, Deck, Size
from ..deal.case import Clue, Person
from ..schema import Extras
from .pages import art_of


@dataclass(frozen=True)
class TruthCard(Card):
    template = "sealed_three/card_truth.html"

    person: Person


@dataclass(frozen=True)
class ClueCard(Card):
    template = "sealed_three/card_clue.html"

    clue: Clue


@dataclass(frozen=True)
class HalfClueCard(ClueCard):
    template = "sealed_three/card_half_clue.html"


@dataclass(frozen=True)
class SpareClueCard(Card):
    template = "sealed_three/card_spare_clue.html"

    title: str
    prompt: str


@dataclass(frozen=True)
class AidCard(Card):
    template = "sealed_three/card_aid.html"

    title: str
    use: str
    prompts: tuple[str, ...]


@dataclass(frozen=True)
class Back(Card):
    template = "sealed_three/card_back.html"

    word: str
    art: str


def decks(
    people: Sequence[Person], clues: Sequence[Clue], clue_size: Size = Size.POKER
) -> tuple[Deck, ...]:
    """Both are open: the player's own shuffle is all that hides anything."""
    truth, clue = Back("Truth", art_of("back-truth.svg")), _clue_back()
    face = HalfClueCard if clue_size is Size.HALF else ClueCard
    return (
        Deck(truth.word, Size.POKER, tuple(map(TruthCard, people)), truth),
        Deck(clue.word, clue_size, tuple(map(face, clues)), clue),
    )


def aids(extras: Extras) -> Deck:
    cards = tuple(AidCard(aid.title, aid.use, aid.prompts) for aid in extras.aids)
    return Deck("Aid", Size.POKER, cards, Back("Aid", art_of("back-aid.svg")))


def spare_clues(extras: Extras) -> Deck:
    """They have the Clues' back, so that they can be shuffled in."""
    cards = tuple(SpareClueCard(*each) for each in extras.spare_clues.items())
    return Deck("Spare clue", Size.HALF, cards, _clue_back())


def _clue_back() -> Back:
    return Back("Clue", art_of("back-clue.svg"))
