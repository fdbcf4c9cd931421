"""The rulebook, with the rules' amounts and tables filled in, and its blanks."""

from dataclasses import dataclass

from ...chance import Chance
from ...kit.book import Book, Cell, Items, Passage, Rulebook, Table
from ...kit.book_words import Writer
from ...kit.game import Setup
from ...kit.pieces import Open
from ...text.slots import fill
from .deal.case import Clue, Person, deal_case
from .deal.suits import CLUE_RANKS, COURT, JOKERS, Index, Suit
from .faces import pages
from .faces.cards import decks
from .lookups import listings
from .rules import DIE, STANDARD_SCENES
from .schema import SUBJECTS, Library, Manual


@dataclass(frozen=True)
class BookCover(Open):
    template = "sealed_three/book_cover.html"
    bookmark = "Cover"

    masthead: str
    motto: str
    blurb: str
    people: tuple[Person, ...]


def rulebook(library: Library) -> Rulebook:
    written, stock = library.read(Manual), library.words
    obligations = tuple(fill(text, {}) for text in written.obligations)
    columns = (("d6", Cell.DIE), ("Obligation", Cell.TEXT))
    grids = {
        "results": listings.results(library.rules),
        "checks": listings.checks(library.rules),
        "inspections": listings.inspections(),
        "penalties": listings.penalties(),
        "theories": listings.theories(library, STANDARD_SCENES),
        "lengths": listings.lengths(library),
    }
    shown: dict[str, list[Passage]] = {
        **{name: [_table(grid)] for name, grid in grids.items()},
        "obligations": [Table("", columns, tuple(zip(map(str, DIE), obligations, strict=True)))],
        "advice": [Items(pages.advice(library, STANDARD_SCENES), numbered=True)],
    }
    chapters = Writer(listings.amounts(library, STANDARD_SCENES), shown).chapters(written.chapters)
    sitters = deal_case(library, Setup(plot=written.cover_plot), Chance("cover")).people
    cover = BookCover(library.words.masthead, written.motto, written.blurb, sitters)
    people = tuple(map(Person, (*COURT, *JOKERS)))
    clues = [Clue(Index(rank, suit), SUBJECTS[suit]) for suit in Suit for rank in CLUE_RANKS]
    return Rulebook(
        skin="sealed_three",
        book=Book(written.title, cover, chapters),
        blanks_title=written.blanks_title,
        blanks=(
            pages.investigators(library, (), None),
            pages.table(library, STANDARD_SCENES),
            pages.Roster(
                people,
                listings.one_in(),
                (("", ""),) * len(DIE),
                obligations,
                stock.verdict.cleared,
            ),
            *pages.journal(STANDARD_SCENES, pages.JOURNAL_PAGES),
            pages.last_scene(library, stock.showdown, stock.verdict, has_closings=False),
            pages.Envelope("Which three?"),
        ),
        decks=decks(people, clues),
    )


def _table(grid: listings.Grid) -> Table:
    return Table("", tuple((head, Cell.TEXT) for head in grid.heads), grid.rows)
