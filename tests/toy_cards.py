"""Numbered cards, for following each one through the press."""

from dataclasses import dataclass

from casepress.cards import Card, Deck, Size


@dataclass(frozen=True)
class Marked(Card):
    """Its mark stands at the card's center, over a line that shows which way is up."""

    template = "toy/raw.html"
    mark: str

    @property
    def markup(self):
        return f'<div style="padding-top: 25mm; text-align: center">{self.mark}</div>'


def deck(count, size=Size.POKER, sealed=False, name="Clue"):
    cards = tuple(Marked(f"F{number:02}") for number in range(1, count + 1))
    return Deck(name, size, cards, Marked("B00"), sealed, numbered=True)


def singles(count, size=Size.POKER, sealed=False):
    """Decks of one card, so that each back has its front's number."""
    return tuple(
        Deck("Single", size, (Marked(f"F{number:02}"),), Marked(f"B{number:02}"), sealed)
        for number in range(1, count + 1)
    )
