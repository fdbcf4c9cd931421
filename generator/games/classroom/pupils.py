"""The pupils' pages. They print clues, and never draw on who is guilty.

Each of a pupil's two pages has the part of the worksheet that goes with its clues, so that nobody
has to turn a two-sided sheet over to answer.
"""

from dataclasses import dataclass, field
from itertools import cycle
from typing import ClassVar

from ...kit.lesson import Table, TableKit
from ...kit.pieces import Listing, Open
from ...text.looks import Look
from ...text.slots import capitalised, fill
from .case import Case, Figure
from .exhibits import Exhibit, excuses, exhibit, just_in, statement
from .library import Library
from .threads import Offer
from .words import Role


@dataclass(frozen=True)
class Portrait:
    name: str
    role: str
    motive: str
    looks: tuple[Look, ...]


@dataclass(frozen=True)
class Handbook:
    """How to reason from one kind of thread."""

    title: str
    steps: tuple[str, ...]
    is_for_later: bool  # Its thread needs the last clue.


@dataclass(frozen=True)
class Question:
    ask: str
    exhibits: tuple[str, ...]  # the two that answer it
    names_people: bool


@dataclass(frozen=True)
class TablePage(Open):
    masthead: str
    table: str  # its name or number
    plain: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class CaseFile(TablePage):
    template: ClassVar[str] = "classroom/case_file.html"
    bookmark: ClassVar[str] = "Case File"

    briefing: tuple[str, ...]
    question: str
    people: tuple[Portrait, ...]
    just_in: str
    ground_rules: str
    glossary: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class CluePage(TablePage):
    template: ClassVar[str] = "classroom/clue_page.html"
    bookmark: ClassVar[str] = "Clue page"

    pupil: str
    role: Role
    statements: tuple[Listing, ...]
    exhibits: tuple[Exhibit, ...]  # of Round 1
    people: tuple[Portrait, ...]


@dataclass(frozen=True)
class Worksheet(TablePage):
    template: ClassVar[str] = "classroom/worksheet.html"
    bookmark: ClassVar[str] = "Worksheet"

    pupil: str
    exhibit: Exhibit | None  # of Round 2
    handbook: Handbook | None  # for a pupil who has none
    questions: tuple[Question, ...]
    question: str


@dataclass(frozen=True)
class LastClue(TablePage):
    template: ClassVar[str] = "classroom/last_clue.html"
    bookmark: ClassVar[str] = "Last clue"

    exhibit: Exhibit
    question: str
    people: tuple[Portrait, ...]
    roles: tuple[Role, ...]
    reader: Role | None  # who is handed it, if not the whole table
    excuses: tuple[tuple[str, str], ...]  # kept until now, since they name the liars


def table_kit(library: Library, case: Case, table: Table) -> TableKit:
    plot, slots, words = case.premise.plot, case.premise.slots, library.words
    head, plain = (words.masthead, table.label), library.is_plain
    question, roles = fill(plot.question, slots), words.roles_by_seat[: len(table.pupils)]
    people = tuple(portrait(figure, case) for figure in case.premise.people)
    exhibits = {clue: exhibit(case, clue, library.reasoning) for clue in case.clues}
    questions = tuple(
        Question(case.ask(each), tuple(sorted(each.numbers, key=int)), each.names_people)
        for each in case.threads
    )
    handbooks = cycle(handbook(thread.part, n > 0) for n, thread in enumerate(case.threads))
    seats, last = [], case.clues[-1]
    for pupil, role, hand in zip(table.pupils, roles, case.hands, strict=True):
        statements = tuple(statement(case, person) for person in hand.statements)
        first = tuple(exhibits[clue] for clue in hand.clues if clue.step == 1)
        second = next((exhibits[clue] for clue in hand.clues if clue.step == 2), None)
        advice = None if second else next(handbooks)
        seats.append(
            (
                CluePage(*head, pupil.name, role, statements, first, people, plain=plain),
                Worksheet(*head, pupil.name, second, advice, questions, question, plain=plain),
            )
        )
    holders = zip(roles, case.hands, strict=True)
    reader = next((role for role, hand in holders if last in hand.clues), None)
    new_words = () if plain else plot.glossary.items()  # A plain story takes the whole width.
    file = CaseFile(
        *head,
        briefing=briefing(case),
        question=question,
        people=people,
        just_in=just_in(case),
        ground_rules=fill(library.reasoning.convention, slots),
        glossary=tuple((fill(word, {}), fill(means, {})) for word, means in new_words),
        plain=plain,
    )
    closing = LastClue(
        *head, exhibits[last], question, people, roles, reader, excuses(case), plain=plain
    )
    return TableKit((file,), tuple(seats), closing)


def briefing(case: Case) -> tuple[str, ...]:
    return tuple(fill(text, case.premise.slots) for text in case.premise.plot.briefing)


def portrait(figure: Figure, case: Case) -> Portrait:
    return Portrait(
        name=figure.person.name,
        role=capitalised(figure.person.slots()["role"]),
        motive=fill(figure.words.motive, case.premise.slots),
        looks=tuple(look for look in Look if look in figure.words.looks),
    )


def handbook(offer: Offer, is_for_later: bool) -> Handbook:
    method = offer.method
    steps = tuple(fill(step, {}) for step in method.steps)
    return Handbook(fill(method.title, {}), steps, is_for_later)
