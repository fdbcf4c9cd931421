"""The rulebook: its words, with the rules' amounts and tables filled in, and its blanks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...book import (
    Book,
    Cell,
    Chapter,
    HouseRule,
    Items,
    Paragraph,
    Passage,
    Rulebook,
    Section,
    Sidebar,
    Table,
)
from ...cards import Card, Deck, Size
from ...content import Model, bundled, load
from ...pieces import Open
from ...slots import listed
from . import faces, listings, lookups, rules
from .faces import Back, ClueCard
from .listings import BANDS, HIT, MODIFIER_HEADS, PrintedMove, PrintedPlaybook, Row, say
from .rules import Band, Severity
from .schema import Words

BLANK_SUBJECTS = 5


class Marked(Model):
    """Any passage but a plain paragraph. `show` names one that the rules supply."""

    house: str = ""
    steps: tuple[str, ...] = ()
    sidebar: tuple[str, ...] = ()  # its title, then its paragraphs
    show: str = ""


class SectionWords(Model):
    heading: str
    text: tuple[str | Marked, ...]


class ChapterWords(Model):
    title: str
    aside: str
    art: str = ""
    sections: tuple[SectionWords, ...]


class BookWords(Model):
    title: str
    blanks_title: str
    motto: str
    blurb: str
    chapters: tuple[ChapterWords, ...]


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


@dataclass(frozen=True)
class MoveCard(Card):
    template = "lynchian/card_move.html"

    move: PrintedMove


@dataclass(frozen=True)
class PlaybookCard(Card):
    template = "lynchian/card_playbook.html"

    playbook: PrintedPlaybook


def rulebook(words: Words) -> Rulebook:
    book = load(bundled("lynchian", "rulebook.yaml"), BookWords)
    shown = _shown(words)
    chapters = tuple(
        Chapter(
            say(chapter.title),
            say(chapter.aside),
            tuple(
                Section(say(each.heading), tuple(_passages(each.text, shown)))
                for each in chapter.sections
            ),
            number,
            chapter.art,
        )
        for number, chapter in enumerate(book.chapters, 1)
    )
    playbooks = tuple(map(PlaybookCard, listings.playbooks(words).values()))
    return Rulebook(
        skin="lynchian",
        book=Book(book.title, BookCover(words.masthead, book.motto, say(book.blurb)), chapters),
        blanks_title=book.blanks_title,
        blanks=(
            faces.blank_investigators(words),
            faces.moves(words),
            faces.week(words, [""] * len(rules.QUESTIONS_OPEN_AT)),
            BlankSubjects(BLANK_SUBJECTS, tuple(BANDS.values())),
        ),
        decks=(
            Deck("Clue", Size.POKER, (ClueCard(None),) * rules.CLUES, Back("Clue"), numbered=True),
            Deck("Playbook", Size.POKER, playbooks, Back("Playbook")),
            Deck("Move", Size.POKER, tuple(map(MoveCard, listings.moves(words))), Back("Move")),
        ),
    )


def _passages(
    entries: Sequence[str | Marked], shown: Mapping[str, Sequence[Passage]]
) -> Iterator[Passage]:
    for entry in entries:
        if isinstance(entry, str):
            yield Paragraph(say(entry))
        elif entry.show:
            yield from shown[entry.show]
        elif entry.house:
            yield HouseRule(say(entry.house))
        elif entry.sidebar:
            yield Sidebar(say(entry.sidebar[0]), tuple(map(say, entry.sidebar[1:])))
        else:
            yield Items(tuple(map(say, entry.steps)), numbered=True)


def _shown(words: Words) -> dict[str, Sequence[Passage]]:
    def table(heads: Row, rows: Sequence[Row], first: Cell = Cell.LABEL) -> list[Passage]:
        columns = ((heads[0], first), *((head, Cell.TEXT) for head in heads[1:]))
        return [Table("", columns, tuple(rows))]

    playbooks = listings.playbooks(words).values()
    tries = ((str(n), Cell.NUMBER) for n in lookups.TRIES_A_DAY)
    paces = tuple((lookups.signed(rating), *listings.pace(rating)) for rating in lookups.RATINGS)
    return {
        "attributes": table(("Attribute", "It measures"), list(words.attributes.items())),
        "periods": table(("Period", "It runs"), list(words.periods.items())),
        "conditions": table(
            ("Severity", "From", "When a session ends"), listings.conditions(words)
        ),
        "purchases": table(("XP", "Buys"), listings.purchases(words), Cell.NUMBER),
        "moves": [_move(move) for move in listings.moves(words)],
        "occupations": [_playbook(each) for each in playbooks if each.name in rules.OCCUPATIONS],
        "personas": [_playbook(each) for each in playbooks if each.name in rules.PERSONAS],
        "chances": [
            _by_modifier(edge, tuple(BANDS.values()), cells)
            for edge, cells in listings.chances().items()
        ],
        "gains": [
            _by_modifier(f"For {cost} XP", (HIT, BANDS[Band.FULL]), cells)
            for cost, cells in listings.gains().items()
        ],
        "pace": [Table("Tries each day", (("Rating", Cell.TEXT), *tries), paces)],
        "healing": [_healing_example()],
        "refereeing": [
            Paragraph(f"**{head}** {say(text)}") for head, text in words.how_to_referee.items()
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
    held: rules.Conditions = {}
    for harm in (Severity.MINOR, Severity.MAJOR, Severity.MAJOR):
        slot = rules.slot_for(harm, held)
        assert slot
        held = {**held, slot: 0}
    rows = [("After the fight", listed(list(held)))]
    while held:
        held = rules.healed(held)
        rows.append((f"End of session {len(rows)}", listed(list(held) or ["None"])))
    columns = (("When", Cell.TEXT), ("Conditions", Cell.TEXT))
    return Table("A punch and two knife wounds", columns, tuple(rows))
