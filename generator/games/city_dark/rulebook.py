"""The book: its words, with the rules' amounts and tables filled in."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...book import Book, Chapter, HouseRule, Items, Paragraph, Passage, Rulebook, Section, Table
from ...pieces import Open
from .faces.cards import blank_decks, spell_decks
from .faces.sheets import calendar_page, detective_sheet
from .lookups import Row, lookups, say
from .schema import Library, Marked

SKIN = "city_dark"
SKYLINE = "city_dark/skyline.svg"


@dataclass(frozen=True)
class BookCover(Open):
    template = "city_dark/book_cover.html"
    bookmark = "Cover"

    masthead: str
    motto: str
    blurb: str


def rulebook(library: Library) -> Rulebook:
    manual, words = library.manual, library.words
    cover = BookCover(words.masthead, say(manual.motto), say(manual.blurb))
    return Rulebook(
        skin=SKIN,
        book=Book(manual.title, cover, tuple(chapters(library).values())),
        blanks_title=manual.blanks_title,
        blanks=(detective_sheet(words, None), detective_sheet(words, None), calendar_page()),
        decks=(*spell_decks(words), *blank_decks()),
    )


def chapters(library: Library) -> dict[str, Chapter]:
    tables = lookups(library.words)
    return {
        name: Chapter(
            title=say(words.title),
            aside=say(words.aside),
            sections=tuple(
                Section(
                    say(section.heading),
                    tuple(_passage(entry, tables) for entry in section.text),
                    wide=section.side == "both",
                )
                for section in words.sections
            ),
            number=number,
            art=SKYLINE,
        )
        for number, (name, words) in enumerate(library.manual.chapters.items(), 1)
    }


def _passage(entry: str | Marked, tables: Mapping[str, list[Row]]) -> Passage:
    if isinstance(entry, str):
        return Paragraph(say(entry))
    if entry.lookup:
        columns = tuple((say(head), cell) for head, cell in entry.columns.items())
        return Table(say(entry.title), columns, tuple(tables[entry.lookup]))
    if entry.house:
        return HouseRule(say(entry.house))
    return Items(tuple(map(say, entry.steps or entry.points)), numbered=bool(entry.steps))
