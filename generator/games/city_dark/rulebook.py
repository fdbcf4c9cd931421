"""The book: its words, with the rules' amounts and tables filled in."""

from dataclasses import dataclass, replace

from ...kit.book import Book, Chapter, Rulebook
from ...kit.book_words import Lookup, Writer
from ...kit.pieces import Open
from .faces.calendar import blank_calendar
from .faces.cards import spell_decks
from .faces.sheets import detective_sheet
from .lookups.listings import amounts, listings, say
from .schema import Library, Manual

SKIN = "city_dark"


@dataclass(frozen=True)
class BookCover(Open):
    template = "city_dark/book_cover.html"
    bookmark = "Cover"

    masthead: str
    motto: str
    blurb: str


def rulebook(library: Library) -> Rulebook:
    book, rules, words = library.book(Manual), library.rules, library.words
    cover = BookCover(words.masthead, say(rules, book.motto), say(rules, book.blurb))
    return Rulebook(
        skin=SKIN,
        book=Book(book.title, cover, _arranged(library)),
        blanks_title=book.blanks_title,
        blanks=(*[detective_sheet(rules, words, None)] * 2, blank_calendar()),
        decks=spell_decks(rules, words),
    )


def _arranged(library: Library) -> tuple[Chapter, ...]:
    written, plans = chapters(library), library.book(Manual).chapters
    homes = [
        (plan.in_book or name, section)
        for name, chapter in written.items()
        for plan, section in zip(plans[name].sections, chapter.sections, strict=True)
    ]
    return tuple(
        replace(chapter, sections=tuple(section for home, section in homes if home == name))
        for name, chapter in written.items()
    )


def chapters(library: Library) -> dict[str, Chapter]:
    rules, words = library.rules, library.words
    lookups = {name: [Lookup.whole(rows)] for name, rows in listings(rules, words).items()}
    written = library.book(Manual).chapters
    filled = Writer(amounts(rules), lookups=lookups).chapters(written.values())
    return dict(zip(written, filled, strict=True))
