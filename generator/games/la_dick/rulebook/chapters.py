"""The book itself: its words, with the rules' amounts and tables filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ....book import (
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
from ....content import bundled, load, using
from ....own_folder import OwnFolder
from ....pieces import Open
from ....slots import Slots, fill
from ..schema.color import Seeds
from ..schema.library import Library
from ..schema.rulebook import ChapterWords, Front, Marked, TableWords
from .amounts import amounts
from .blanks import blank_envelopes, blank_pages
from .example import example_slots, ledger, played, rolled_card
from .listings import Listing, of_the_pools, of_the_rules

# The spaces that keep a number on the line of what it names or counts.
TIED = re.compile(
    r"(?:(?<=Stage)|(?<=Beat)|(?<=Step)|(?<=Chapter)|(?<=atural)) (?=\d)"
    r"|(?<=\d) (?=box|point|Hard Fact|Heat|Lead|Leverage|target)"
)


@dataclass(frozen=True)
class BookCover(Open):
    template = "la_dick/book_cover.html"
    bookmark = "Cover"

    masthead: str
    motto: str
    blurb: str


def rulebook(library: Library) -> Rulebook:
    folder = bundled("la_dick", "rulebook")
    front = load(folder / "book.yaml", Front)
    written = {name: load(folder / f"{name}.yaml", ChapterWords) for name in front.chapters}
    numbered = (name for name, words in written.items() if words.numbered)
    numbers = {name: number for number, name in enumerate(numbered, 1)}

    with using(OwnFolder()):  # The example's dice tell its story only under the standard rules.
        example = played()
        standard = amounts() | example_slots(example)
        standard |= {f"chapter.{name}": f"Chapter {number}" for name, number in numbers.items()}
    slots = standard | amounts()
    seeds = load(bundled("la_dick", "tables", "seeds.yaml"), Seeds)
    plain = [front.plain_words | pronouns for pronouns in front.pronouns]
    listings = of_the_rules() | of_the_pools(library, seeds, plain)
    listings["example_card"] = [rolled_card()]
    listings["example"] = [ledger(example, front.worked_example, standard)]

    cover = BookCover(library.labels.masthead, fill(front.motto, {}), fill(front.blurb, {}))
    chapters = tuple(
        _Writer(standard if name == "example" else slots, listings).chapter(
            words, numbers.get(name)
        )
        for name, words in written.items()
    )
    return Rulebook(
        skin="la_dick",
        book=Book(front.title, cover, chapters),
        blanks_title=front.blanks_title,
        blanks=blank_pages(slots),
        envelopes=blank_envelopes(front),
    )


@dataclass(frozen=True)
class _Writer:
    slots: Slots
    listings: Mapping[str, Sequence[Listing]]

    def chapter(self, words: ChapterWords, number: int | None) -> Chapter:
        sections = tuple(
            Section(
                self._write(section.heading),
                tuple(passage for entry in section.text for passage in self._passages(entry)),
                section.wide,
            )
            for section in words.sections
        )
        title, aside = self._each((words.title, words.aside))
        return Chapter(title, aside, sections, number, words.art, words.compact)

    def _passages(self, entry: str | Marked) -> Iterator[Passage]:
        if isinstance(entry, str):
            yield Paragraph(self._write(entry))
        elif entry.table:
            yield from self._tables(entry.table)
        elif entry.house:
            yield HouseRule(self._write(entry.house))
        elif entry.sidebar:
            yield Sidebar(self._write(entry.sidebar[0]), self._each(entry.sidebar[1:]))
        else:
            yield Items(self._each(entry.steps or entry.points), numbered=bool(entry.steps))

    def _tables(self, words: TableWords) -> Iterator[Table]:
        typed = Listing({str(n): self._each(row) for n, row in enumerate(words.rows)})
        for listing in self.listings[words.of] if words.of else (typed,):
            added = words.says or dict.fromkeys(listing.rows, ())
            heads = (
                f"d{listing.sides}" if cell is Cell.DIE else "" if words.headless else head
                for head, cell in words.columns.items()
            )
            yield Table(
                title=fill(words.title, {**self.slots, "name": listing.name}),
                columns=tuple(zip(self._each(tuple(heads)), words.columns.values(), strict=True)),
                rows=tuple((*row, *self._each(added[key])) for key, row in listing.rows.items()),
            )

    def _each(self, texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(map(self._write, texts))

    def _write(self, text: str) -> str:
        return TIED.sub("\N{NO-BREAK SPACE}", fill(text, self.slots))
