"""The rulebook: its words, with the rules' amounts and tables filled in, and its blanks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...book import (
    Book,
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
from ...content import Model, bundled, load
from ...pieces import Open
from ...slots import fill, listed
from . import lookups
from .cards import ClueCard, clue_deck, condition_deck
from .faces import Board, Investigators, Sheet, investigators, tables
from .rules import MENTAL, Attribute, Skill
from .schema import Words


class Marked(Model):
    """Any passage but a plain paragraph. Give one key."""

    house: str = ""
    steps: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    sidebar: tuple[str, ...] = ()  # its title, then its paragraphs
    table: str = ""


class SectionWords(Model):
    heading: str
    wide: bool = False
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
    template = "clue_pool/book_cover.html"
    bookmark = "Cover"

    masthead: str
    office: str
    motto: str
    blurb: str


@dataclass(frozen=True)
class StorytellerSheet(Open):
    template = "clue_pool/storyteller.html"
    bookmark = "Storyteller’s sheet"

    clues: int = lookups.CLUE_CARDS


def rulebook(words: Words) -> Rulebook:
    book = load(bundled("clue_pool", "rulebook.yaml"), BookWords)
    printed = {
        "modifiers": [lookups.modifiers_table(words)],
        "results": [lookups.results_table(words)],
        "complications": [lookups.complications_table(words)],
        "required": [lookups.required_table()],
        "odds": [lookups.odds_table(tainted) for tainted in lookups.TAINTS],
    }
    chapters = tuple(
        Chapter(
            _write(chapter.title),
            _write(chapter.aside),
            tuple(_section(section, printed) for section in chapter.sections),
            number,
            chapter.art,
        )
        for number, chapter in enumerate(book.chapters, 1)
    )
    cover = BookCover(words.masthead, words.office, _write(book.motto), _write(book.blurb))
    return Rulebook(
        skin="clue_pool",
        book=Book(book.title, cover, chapters),
        blanks_title=book.blanks_title,
        blanks=(
            investigators(words.investigators),
            Investigators((Sheet(),) * len(words.investigators)),
            Board(),
            StorytellerSheet(),
            tables(words),
        ),
        decks=(
            clue_deck((ClueCard(None),) * lookups.CLUE_CARDS, sealed=False),
            condition_deck(words),
        ),
    )


def _section(words: SectionWords, printed: Mapping[str, Sequence[Table]]) -> Section:
    passages = tuple(passage for entry in words.text for passage in _passages(entry, printed))
    return Section(_write(words.heading), passages, words.wide)


def _passages(entry: str | Marked, printed: Mapping[str, Sequence[Table]]) -> Sequence[Passage]:
    if isinstance(entry, str):
        return [Paragraph(_write(entry))]
    if entry.table:
        return printed[entry.table]
    if entry.house:
        return [HouseRule(_write(entry.house))]
    if entry.sidebar:
        title, *paragraphs = map(_write, entry.sidebar)
        return [Sidebar(title, tuple(paragraphs))]
    return [Items(tuple(map(_write, entry.steps or entry.points)), numbered=bool(entry.steps))]


def _write(text: str) -> str:
    lists = {
        "attributes": listed(tuple(Attribute)),
        "mental_skills": listed(MENTAL),
        "other_skills": listed([skill for skill in Skill if skill not in MENTAL]),
    }
    return fill(text, lookups.amounts() | lists)
