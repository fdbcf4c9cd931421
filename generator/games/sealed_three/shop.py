"""Sealed Three for a shop. Its key has advice, since nobody can know a pack's answer."""

from dataclasses import replace

from ...kit.cards import Size
from ...kit.pieces import Kit
from ...kit.shop import Spoilers, Starter
from ...text.slots import fill
from .deal.case import Case
from .faces import pages
from .faces.cards import aids, decks, spare_clues
from .lookups.listings import amounts
from .rules import Attribute
from .schema import Extras, Store

# Half-size clues save two sheets, which leaves this much journal in a pack of twelve.
JOURNAL_PAGES = 3


def starter(case: Case, kit: Kit, chosen: Attribute | None) -> Starter:
    said, premise = case.library.read(Store), case.premise
    slots = amounts(case.library, case.scenes) | {"genre": premise.genre}
    shelf = said.shelf(case.grade, premise.hook, premise.content_note, slots)
    shelf = replace(shelf, art=pages.art_of(premise.art))
    spoilers = Spoilers(
        hints=tuple(fill(hint, slots) for hint in said.hints),
        answer=said.answer,
        facts=(("Solved by this advice", slots["odds.advice"]),),
    )
    extras = case.library.read(Extras)
    pack = replace(
        kit,
        front=pages.in_order(case, chosen, JOURNAL_PAGES),
        decks=(*decks(case.people, case.clues, Size.HALF), spare_clues(extras), aids(extras)),
    )
    return Starter(pack, (), 0, shelf, spoilers)
