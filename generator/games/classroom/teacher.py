"""The teacher's pages. The plan and the seating list may be left in view; the rest are sealed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, repeat
from typing import ClassVar

from ...code import Grade
from ...kit.lesson import Table, Timetable
from ...kit.pieces import Open, Sealed
from ...text.slots import fill
from .answers import Answer
from .case import Case
from .hands import SURE_HANDS
from .words import Step, Words

SEATING_LINES = 42  # on one page
SHORT_NAME = 32  # characters that are sure to fit on one of them
PROOFS = 2  # on one page
STORIES = 7  # on one page. So few tables need no separate list of answers.
# Up to these, the marks fit under the seating list and the ending under the stories.
FEW_TABLES, FEW_LINES = 3, 18


@dataclass(frozen=True)
class Plan(Open):
    template: ClassVar[str] = "classroom/plan.html"
    bookmark: ClassVar[str] = "Lesson plan"

    words: Words
    title: str
    question: str
    skill: str
    aims: tuple[str, ...]
    timetable: Timetable
    period: int  # which this page is for
    is_rushed: bool  # Somebody needs two periods, and has one.
    code: str  # that the next lesson comes after
    pupils: int
    tables: int
    are_named: bool
    last_reader: str  # the job that is handed the last clue, if any table has it
    steps: tuple[tuple[int, Step], ...]  # each with the minute that it starts
    minutes: int


@dataclass(frozen=True)
class Seat:
    pupil: str
    place: int  # in the class list, or 0
    large_print: bool
    role: str
    exhibits: tuple[str, ...]


@dataclass(frozen=True)
class Seating(Open):
    template: ClassVar[str] = "classroom/seating.html"
    bookmark: ClassVar[str] = "Seating list"

    masthead: str
    tables: tuple[tuple[Table, tuple[Seat, ...]], ...]
    marks: Words | None = None  # in a small class


@dataclass(frozen=True)
class Answers(Sealed):
    template: ClassVar[str] = "classroom/answers.html"
    bookmark: ClassVar[str] = "Answers"

    masthead: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Stories(Answers):
    """The answers again, each with what to read aloud."""

    template: ClassVar[str] = "classroom/stories.html"

    closing: "Marking | None" = None  # in a small class


@dataclass(frozen=True)
class Proofs(Sealed):
    template: ClassVar[str] = "classroom/proofs.html"
    bookmark: ClassVar[str] = "Proofs and hints"

    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Marking(Sealed):
    template: ClassVar[str] = "classroom/marking.html"
    bookmark: ClassVar[str] = "Ending, discussion and marks"

    words: Words
    ending: str
    discussion: tuple[str, ...]


def guide(
    words: Words,
    cases: Sequence[Case],
    tables: Sequence[Table],
    answers: Sequence[Answer],
    timetable: Timetable,
) -> tuple[Open | Sealed, ...]:
    plot, slots = cases[0].premise.plot, cases[0].premise.slots
    lead = cases[0].premise.offers[cases[0].premise.lead].method
    periods = words.two_periods if timetable.periods > 1 else (words.steps,)
    sums = [words.timesheet_aim] if any(cases[0].timesheets) else []
    has_courier = any(len(table.pupils) > SURE_HANDS for table in tables)
    needs_longer = any(case.grade is Grade.BY_NAME for case in cases) or any(
        pupil.plain for table in tables for pupil in table.pupils
    )
    seating = list(_seating(words, cases, tables))
    stories = [Stories(words.masthead, some) for some in _by(STORIES, answers)]
    discussion = (*(fill(text, slots) for text in plot.discussion), *words.discussion)
    marking = [Marking(words, fill(plot.ending, slots), discussion)]
    if len(tables) <= FEW_TABLES and sum(map(_lines, tables)) <= FEW_LINES:
        seating = [replace(seating[0], marks=words)]
        stories = [replace(stories[0], closing=marking.pop())]
    return (
        *(
            Plan(
                words=words,
                title=fill(plot.title, {}),
                question=fill(plot.question, slots),
                skill=fill(lead.title, {}),
                aims=(*words.aims, *sums, fill(lead.aim, {})),
                timetable=timetable,
                period=period,
                is_rushed=needs_longer and timetable.periods == 1,
                code=answers[0].code,
                pupils=sum(len(table.pupils) for table in tables),
                tables=len(tables),
                are_named=any(table.name for table in tables),
                last_reader=words.sixth_role.title if has_courier else "",
                steps=tuple(
                    zip(accumulate((s.minutes for s in steps), initial=0), steps, strict=False)
                ),
                minutes=sum(step.minutes for step in steps),
            )
            for period, steps in enumerate(periods, 1)
        ),
        *seating,
        *([Answers(words.masthead, tuple(answers))] if len(answers) > STORIES else []),
        *stories,
        *map(Proofs, _by(PROOFS, answers)),
        *marking,
    )


def _by(count: int, answers: Sequence[Answer]) -> list[tuple[Answer, ...]]:
    return [tuple(answers[at : at + count]) for at in range(0, len(answers), count)]


def _lines(table: Table) -> int:
    return sum(1 + len(pupil.name) // SHORT_NAME for pupil in table.pupils)


def _seating(words: Words, cases: Sequence[Case], tables: Sequence[Table]) -> Iterator[Seating]:
    page: list[tuple[Table, tuple[Seat, ...]]] = []
    used = 0
    for case, table in zip(cases, tables, strict=True):
        lines = _lines(table)
        if used + lines > SEATING_LINES:
            yield Seating(words.masthead, tuple(page))
            page, used = [], 0
        seats = (
            Seat(pupil.name, place, pupil.large_print, role.title, tuple(c.tag for c in hand.clues))
            for pupil, place, hand, role in zip(
                table.pupils,
                table.places or repeat(0),
                case.hands,
                words.roles_by_seat,
                strict=False,
            )
        )
        page.append((table, tuple(seats)))
        used += lines
    yield Seating(words.masthead, tuple(page))
