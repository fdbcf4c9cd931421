"""Decks on sheets of paper. Decks of one size share sheets; sealed and open ones never do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..cards import Deck, Size
from .card_grid import Backs, Offset, back_grid, front_grid
from .page import Imprint, Page

TEMPLATE = "press/card_sheet.html"


@dataclass(frozen=True)
class Member:
    """One card of a deck."""

    deck: Deck
    number: int


def members(decks: Sequence[Deck]) -> list[Member]:
    return [Member(deck, at + 1) for deck in decks for at in range(len(deck.cards))]


def card_pages(decks: Sequence[Deck], imprint: Imprint) -> list[Page]:
    """The open decks, then the sealed. Unless sheets are folded, backs follow their fronts."""
    pages = []
    for sealed, bookmark in ((False, "Cards"), (True, "Cards (sealed)")):
        cards = members([deck for deck in decks if deck.sealed == sealed])
        run = [page for size in Size for page in _sheets(cards, size, imprint)]
        pages += [replace(page, bookmark="" if at else bookmark) for at, page in enumerate(run)]
    return pages


def _sheets(cards: Sequence[Member], size: Size, imprint: Imprint) -> Iterator[Page]:
    cards = [card for card in cards if card.deck.size is size]
    folding = imprint.backs is Backs.FOLD
    fronts = front_grid(size, imprint.paper, imprint.backs)
    backs = back_grid(fronts, Offset() if folding else imprint.back_offset)
    room = len(fronts.slots)
    # Open cards are cut from the front, so marks on their backs would only show the drift.
    marks = front_grid(size, imprint.paper, Backs.DUPLEX).marks
    back_marks = backs.marks if any(card.deck.sealed for card in cards) else []
    for group in (cards[at : at + room] for at in range(0, len(cards), room)):
        for at, grids in enumerate([(fronts, backs)] if folding else [(fronts,), (backs,)]):
            yield Page(
                name="Cards",
                template=TEMPLATE,
                context={"grids": grids, "cards": group, "marks": back_marks if at else marks},
                sealed=group[0].deck.sealed,
                folded=True,
                reverse=bool(at),
            )
