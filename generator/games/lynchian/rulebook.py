"""The rulebook: its words, with the rules' amounts and tables filled in, and its blanks."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...code import Grade
from ...kit.book import Book, Cell, Paragraph, Passage, Rulebook, Sidebar, Table
from ...kit.book_words import BookWords, Writer
from ...kit.pieces import Open
from ...text.slots import listed, signed
from .faces import pages
from .faces.cards import rulebook_decks
from .lookups import listings, odds
from .lookups.listings import MODIFIER_HEADS, PrintedMove, PrintedPlaybook, Row, say
from .rules import (
    CALENDARS,
    OCCUPATIONS,
    PERSONAS,
    QUESTIONS,
    Band,
    Conditions,
    Rules,
    Severity,
    healed,
    slot_for,
)
from .schema import Library, Words

BLANK_SUBJECTS = 5


@dataclass(frozen=True)
class BookCover(Open):
    template = "lynchian/book_cover.html"
    bookmark = "Cover"

    masthead: str
    motto: str
    blurb: str


@dataclass(frozen=True)
class BlankSubjects(Open):
    template = "lynchian/blank_subjects.html"
    bookmark = "Referee’s subjects"

    count: int
    bands: Row


def rulebook(library: Library) -> Rulebook:
    rules, words = library.rules, library.words
    book = library.book(BookWords)
    chapters = Writer(listings.amounts(rules), _shown(rules, words)).chapters(book.chapters)
    return Rulebook(
        skin="lynchian",
        book=Book(
            book.title, BookCover(words.masthead, book.motto, say(rules, book.blurb)), chapters
        ),
        blanks_title=book.blanks_title,
        blanks=(
            pages.blank_investigators(words),
            pages.moves(rules, words),
            pages.week(rules, words, CALENDARS[Grade.REFERRED], [("", ())] * QUESTIONS),
            BlankSubjects(BLANK_SUBJECTS, tuple(listings.bands(rules).values())),
        ),
        decks=rulebook_decks(rules, words),
    )


def _shown(rules: Rules, words: Words) -> dict[str, Sequence[Passage]]:
    def table(heads: Row, rows: Sequence[Row], first: Cell = Cell.LABEL) -> list[Passage]:
        columns = ((heads[0], first), *((head, Cell.TEXT) for head in heads[1:]))
        return [Table("", columns, tuple(rows))]

    playbooks = listings.playbooks(rules, words).values()
    tries = ((str(n), Cell.NUMBER) for n in odds.TRIES_A_DAY)
    paces = tuple((signed(rating), *listings.pace(rules, rating)) for rating in odds.RATINGS)
    return {
        "attributes": table(("Attribute", "It measures"), list(words.attributes.items())),
        "periods": table(("Period", "It runs"), list(words.periods.items())),
        "conditions": table(
            ("Severity", "From", "When a session ends"), listings.conditions(rules, words)
        ),
        "purchases": table(("XP", "Buys"), listings.purchases(rules, words), Cell.NUMBER),
        "moves": [_move(move) for move in listings.moves(rules, words)],
        "occupations": [_playbook(each) for each in playbooks if each.name in OCCUPATIONS],
        "personas": [_playbook(each) for each in playbooks if each.name in PERSONAS],
        "chances": [
            _by_modifier(edge, tuple(listings.bands(rules).values()), cells)
            for edge, cells in listings.chances(rules).items()
        ],
        "gains": [
            _by_modifier(
                f"For {cost} XP",
                (listings.amounts(rules)["hit"], listings.bands(rules)[Band.FULL]),
                cells,
            )
            for cost, cells in listings.gains(rules).items()
        ],
        "pace": [Table("Tries each day", (("Rating", Cell.TEXT), *tries), paces)],
        "healing": [_healing_example()],
        "day": table(("Period", "What happens"), listings.headed(rules, words.order_of_play)),
        "showdown": [Paragraph(say(rules, step)) for step in words.showdown_steps.values()],
        "refereeing": [
            Paragraph(f"**{head}** {say(rules, text)}")
            for head, text in (words.how_to_referee | words.when_it_comes_up).items()
        ],
    }


def _move(move: PrintedMove) -> Sidebar:
    results = (f"**{band}** {text}" for band, text in move.results)
    notes = [move.note] if move.note else []
    return Sidebar(move.name, (f"*{move.when}* **Roll {move.adds}.**", *results, *notes))


def _playbook(playbook: PrintedPlaybook) -> Sidebar:
    skills = (f"**{name}:** {when}" for name, when in playbook.skills)
    return Sidebar(playbook.name, (f"**{playbook.sets}.** *{playbook.about}*", *skills))


def _by_modifier(title: str, labels: Row, cells: Sequence[Row]) -> Table:
    columns = (("Total", Cell.TEXT), *((head, Cell.NUMBER) for head in MODIFIER_HEADS))
    return Table(title, columns, tuple(zip(labels, *cells, strict=True)))


def _healing_example() -> Table:
    held: Conditions = {}
    for harm in (Severity.MINOR, Severity.MAJOR, Severity.MAJOR):
        slot = slot_for(harm, held)
        assert slot
        held = {**held, slot: 0}
    rows = [("After the fight", listed(list(held)))]
    while held:
        held = healed(held)
        rows.append((f"End of session {len(rows)}", listed(list(held) or ["None"])))
    columns = (("When", Cell.TEXT), ("Conditions", Cell.TEXT))
    return Table("A punch and two knife wounds", columns, tuple(rows))
