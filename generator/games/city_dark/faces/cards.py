"""The spells, as cards."""

from dataclasses import dataclass
from fractions import Fraction

from ....kit.cards import Card, Deck, Size
from ....kit.odds import percent
from ..lookups.listings import cost, say
from ..rules import Rules, magic
from ..rules.magic import Spell
from ..schema import Words


@dataclass(frozen=True)
class Back(Card):
    template = "city_dark/card_back.html"

    word: str
    emblem: str


@dataclass(frozen=True)
class SpellCard(Card):
    template = "city_dark/card_spell.html"

    name: str
    sigil: str
    threshold: int
    text: str
    dice: range
    odds: tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class GiftCard(Card):
    template = "city_dark/card_gift.html"

    threshold: int
    gifts: tuple[str, ...]


@dataclass(frozen=True)
class TallyCard(Card):
    """For writing on. Two of them fill the last sheet."""

    template = "city_dark/card_tally.html"


def spell_decks(rules: Rules, words: Words) -> tuple[Deck, ...]:
    spells = tuple(_spell_card(rules, spell, words) for spell in Spell)
    gifts = GiftCard(rules.magic.gift_threshold, tuple(say(rules, gift) for gift in words.gifts))
    return (
        Deck("Spell", Size.POKER, spells, Back("Spell", "wheel")),
        Deck("The Double", Size.POKER, (gifts,), Back("The Double", "wheel")),
        Deck("In Effect", Size.POKER, (TallyCard(),) * 2, Back("In Effect", "wheel")),
    )


def _spell_card(rules: Rules, spell: Spell, words: Words) -> SpellCard:
    threshold = magic.THRESHOLDS[spell]
    rows: dict[str, list[Fraction]] = {
        "Works": [magic.success(rules.magic, dice, 0, threshold) for dice in magic.DICE],
        "Unmatched": [magic.clean_success(rules.magic, dice, 0, threshold) for dice in magic.DICE],
        "With 1 Stain": [magic.success(rules.magic, dice, 1, threshold) for dice in magic.DICE],
    }
    return SpellCard(
        name=spell,
        sigil=spell.name.lower().replace("_", "-"),
        threshold=threshold,
        text=say(rules, f"{words.spells[spell]} {cost(spell)}".strip()),
        dice=magic.DICE,
        odds=tuple((label, tuple(map(percent, chances))) for label, chances in rows.items()),
    )
