"""The rulebook, with the rules' amounts and tables filled in, and its blanks."""

from dataclasses import dataclass

from ... import book
from ...book import Cell
from ...chance import Chance
from ...content import Model, bundled, load
from ...game import Setup
from ...pieces import Open
from ...slots import Slots, fill
from . import faces, lookups
from .deal import Clue, Person, deal_case
from .rules import DIE, STANDARD_SCENES
from .schema import SUBJECTS, Library
from .suits import CLUE_RANKS, COURT, JOKERS, Index, Suit

GRIDS = {
    "results": lookups.results,
    "checks": lookups.checks,
    "inspections": lookups.inspections,
    "penalties": lookups.penalties,
    "theories": lambda: lookups.theories(STANDARD_SCENES),
    "lengths": lookups.lengths,
}


class Marked(Model):
    """Any passage but a plain paragraph. A `table` names one of `GRIDS`, or a list of the book."""

    house: str = ""
    steps: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    sidebar: tuple[str, ...] = ()  # Its title, then its paragraphs.
    table: str = ""


class ChapterWords(Model):
    aside: str
    art: str
    sections: dict[str, tuple[str | Marked, ...]]


class BookWords(Model):
    title: str
    blanks_title: str
    motto: str
    blurb: str
    cover_plot: str
    obligations: tuple[str, ...]
    chapters: dict[str, ChapterWords]


@dataclass(frozen=True)
class BookCover(Open):
    template = "sealed_three/book_cover.html"
    bookmark = "Cover"

    masthead: str
    motto: str
    blurb: str
    people: tuple[Person, ...]


def rulebook(library: Library) -> book.Rulebook:
    written = load(bundled("sealed_three", "rulebook.yaml"), BookWords)
    slots, obligations = lookups.amounts(STANDARD_SCENES), _each(written.obligations, {})
    tables = {name: _table(grid()) for name, grid in GRIDS.items()}
    tables["obligations"] = book.Table(
        "",
        (("d6", Cell.DIE), ("Obligation", Cell.TEXT)),
        tuple(zip(map(str, DIE), obligations, strict=True)),
    )

    def passage(entry: str | Marked) -> book.Passage:
        if isinstance(entry, str):
            return book.Paragraph(fill(entry, slots))
        if entry.table == "advice":
            return book.Items(faces.advice(STANDARD_SCENES), numbered=True)
        if entry.table:
            return tables[entry.table]
        if entry.house:
            return book.HouseRule(fill(entry.house, slots))
        if entry.sidebar:
            return book.Sidebar(entry.sidebar[0], _each(entry.sidebar[1:], slots))
        return book.Items(_each(entry.steps or entry.points, slots), numbered=bool(entry.steps))

    chapters = tuple(
        book.Chapter(
            title,
            chapter.aside,
            tuple(
                book.Section(heading, tuple(map(passage, entries)))
                for heading, entries in chapter.sections.items()
            ),
            number,
            faces.art_of(chapter.art),
        )
        for number, (title, chapter) in enumerate(written.chapters.items(), 1)
    )
    sitters = deal_case(library, Setup(plot=written.cover_plot), Chance("cover")).people
    cover = BookCover(library.words.masthead, written.motto, written.blurb, sitters)
    people = tuple(map(Person, (*COURT, *JOKERS)))
    clues = [Clue(Index(rank, suit), SUBJECTS[suit]) for suit in Suit for rank in CLUE_RANKS]
    return book.Rulebook(
        skin="sealed_three",
        book=book.Book(written.title, cover, chapters),
        blanks_title=written.blanks_title,
        blanks=(
            faces.investigators((), None),
            faces.table(STANDARD_SCENES),
            faces.Roster(people, lookups.one_in(), (("", ""),) * len(DIE), obligations),
            faces.Journal(STANDARD_SCENES),
            faces.Envelope("Which three?"),
        ),
        decks=faces.decks(people, clues),
    )


def _table(grid: lookups.Grid) -> book.Table:
    return book.Table("", tuple((head, Cell.TEXT) for head in grid.heads), grid.rows)


def _each(texts: tuple[str, ...], slots: Slots) -> tuple[str, ...]:
    return tuple(fill(text, slots) for text in texts)
