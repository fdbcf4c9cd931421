"""One lesson, with a different culprit at each table."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..code import Code, GameName, Grade
from ..editions import classroom, dealing, lesson_printing, term
from ..editions.roster.read import Roster, read_roster_file
from ..editions.roster.rows import Skipped
from ..errors import BadValue, CasepressError, Give, GoesWith, NotBoth, OtherJob, WrongCall
from ..kit.lesson import MOST_PERIODS, Pupil, Table
from ..loading.choice import require_content, with_choices
from ..loading.content import Content
from ..output import folder
from .request import Choice, Output, Progress, quietly, require_within, settled

TWO_PERIODS = "The plan is for two periods, since every table is Hard or has plain words."


@dataclass(frozen=True, kw_only=True)
class Request:
    """Either `pupils`, as a number or one by one, or a `roster`."""

    pupils: int | tuple[Pupil, ...] | None = None
    roster: Path | None = None
    name_column: str | None = None
    encoding: str | None = None
    tables: int | None = None
    choice: Choice = field(default_factory=Choice)
    after: str | None = None  # Any table's code from the lesson before.
    as_seated: bool = False  # Seats were settled by hand, so no week moves anyone.
    periods: int | None = None  # Two if every table is plain or Hard, and otherwise one.
    content: Content = field(default_factory=Content)
    table_grades: tuple[tuple[int | str, Grade], ...] = ()  # By number, or by name.
    large_print_for: tuple[str, ...] = ()  # By name, or by place in the list.
    plain: bool = False  # For everyone.
    plain_for: tuple[str, ...] = ()
    plain_tables: tuple[int | str, ...] = ()
    output: Output = field(default_factory=Output)


@dataclass(frozen=True)
class Seating:
    tables: dict[Code, Table]
    skipped: tuple[Skipped, ...]  # The roster's lines that are no pupil.
    notes: tuple[str, ...]  # What to check in it.


@dataclass(frozen=True)
class Result(Seating):
    title: str
    sheets: int  # For the pupils.
    folder: Path
    files: tuple[str, ...]


def seating(request: Request) -> Seating:
    """Who would sit where. Nothing is dealt or written."""
    roster = _roster(request)
    if request.periods is not None:
        require_within("periods", request.periods, 1, MOST_PERIODS)
    root = _root(request)
    week = 0 if request.as_seated else root.sequence
    tables = term.seat(_with_needs(roster.pupils, request), request.tables, root.seed, week)
    coded = _coded(request, root, tables)
    notes = (*roster.notes, *_plots_used(root, request.content))
    return Seating(coded, roster.skipped, notes)


def run(request: Request, progress: Progress = quietly) -> Result:
    output, seated = request.output, seating(request)
    tables = seated.tables
    codes = [str(code) for code in tables]
    usual = lesson_printing.usual_periods(tables)
    periods = None if request.periods == usual else request.periods
    options = lesson_printing.options_of(tables.values(), output.printing, periods)
    names = lesson_printing.file_names(output.printing)
    out = output.room_for(f"class-{codes[0]}", codes, options, names)
    lesson_printing.require_printable(tables.values())
    printed = lesson_printing.lesson_files(
        tables, request.content, output.printing, progress, periods
    )
    folder.write_cases(out, codes, printed.files, output.force, options)
    return Result(
        tables,
        seated.skipped,
        (*seated.notes, *[TWO_PERIODS] * (usual > 1 and request.periods is None)),
        printed.title,
        printed.sheets,
        out,
        tuple(printed.files),
    )


def _roster(request: Request) -> Roster:
    if request.roster:
        if request.pupils is not None:
            raise NotBoth("pupils", "roster")
        return read_roster_file(request.roster, request.name_column, request.encoding)
    if request.pupils is None:
        either = Give("pupils", "N"), Give("roster", detail="with their names")
        raise WrongCall("A lesson needs its pupils.", *either, field="pupils")
    for name in ("name_column", "encoding"):
        if getattr(request, name) is not None and name not in request.output.remembered:
            raise GoesWith(name, "roster")
    if not isinstance(request.pupils, int):
        return Roster(request.pupils)
    require_within("pupils", request.pupils, classroom.FEWEST_SEATS, classroom.MOST_PUPILS)
    return Roster((Pupil(),) * request.pupils)


def _root(request: Request) -> Code:
    """What every table's code shares: the seed, the week, the plot and the content."""
    choice, content = request.choice, request.content
    if request.after is None:
        game = GameName.CLASSROOM if choice.code is None else None
        return replace(choice, game=game, grade=None).chosen(content)
    for name in ("seed", "code"):
        if getattr(choice, name) is not None:
            raise NotBoth(name, "after")
    try:
        last = Code.parse(request.after)
    except CasepressError as error:
        error.field = "after"
        raise
    if not classroom.is_table(last):
        raise BadValue("after", f"needs a code from a lesson, and {last} is not one.")
    require_content(last, content)
    plots = dealing.plots(GameName.CLASSROOM, content)
    code = term.following(last, plots)
    return code if choice.plot is None else with_choices(code, choice.plot, plots, content)


def _plots_used(root: Code, content: Content) -> list[str]:
    if not root.sequence or root.sequence < (count := len(dealing.plots(root.game, content))):
        return []
    return [
        f"This is lesson {root.sequence + 1} and there are {count} plots, so a story comes round "
        "again. Its people's names, its evidence and its culprits are dealt afresh."
    ]


def _with_needs(pupils: Sequence[Pupil], request: Request) -> list[Pupil]:
    large = _places(pupils, request.large_print_for, "large_print_for")
    plain = _places(pupils, request.plain_for, "plain_for")
    return [
        replace(
            pupil,
            large_print=pupil.large_print or place in large,
            plain=pupil.plain or request.plain or place in plain,
        )
        for place, pupil in enumerate(pupils, 1)
    ]


def _places(pupils: Sequence[Pupil], readers: Sequence[str], option: str) -> set[int]:
    def bare(name: str) -> list[str]:
        return unicodedata.normalize("NFC", name).casefold().split()

    chosen = set()
    for reader in readers:
        places = [n for n, p in enumerate(pupils, 1) if bare(reader) in ([str(n)], bare(p.name))]
        if len(places) != 1:
            found = f"pupils {' and '.join(map(str, places[:5]))}" if places else "no pupil"
            raise BadValue(
                option,
                f"{reader!r} matches {found}. "
                f"Give a whole name, or a place in the list from 1 to {len(pupils)}.",
            )
        chosen.update(places)
    return chosen


def _with_its_table(code: Code, tables: Sequence[Table]) -> Sequence[Table]:
    """A lesson dealt from a code has that code's table. A lone one takes its number."""
    if not classroom.is_table(code):
        raise OtherJob(f"{code} is not from a lesson.", str(code))
    if code.index in (table.number for table in tables):
        return tables
    if len(tables) == 1 and all(pupil.table is None for pupil in tables[0].pupils):
        return [replace(tables[0], number=code.index)]
    raise OtherJob(f"{code} is from table {code.index}, which this class lacks.", str(code))


def _coded(request: Request, root: Code, tables: Sequence[Table]) -> dict[Code, Table]:
    choice = request.choice
    tables = tables if choice.code is None else _with_its_table(root, tables)
    plain = {_number(table, tables, "plain_tables") for table in request.plain_tables}
    tables = [_all_plain(table) if table.number in plain else table for table in tables]
    grades = {
        _number(table, tables, "table_grades"): grade for table, grade in request.table_grades
    }
    usual = choice.grade or Grade.REFERRED
    if (choice.code or request.after) and root.index not in grades:
        usual = choice.grade or root.grade
    if choice.code is not None and grades.get(root.index, usual) != root.grade:
        name = "table_grades" if root.index in grades else "grade"
        raise settled(root, name, f"has the grade {root.grade}")
    codes = (
        classroom.code_of(
            root.seed, table, grades.get(table.number, usual), root.plot, root.content
        )
        for table in tables
    )
    return {
        replace(code, sequence=root.sequence): table
        for code, table in zip(codes, tables, strict=True)
    }


def _all_plain(table: Table) -> Table:
    return replace(table, pupils=tuple(replace(pupil, plain=True) for pupil in table.pupils))


def _number(wanted: int | str, tables: Sequence[Table], option: str) -> int:
    for table in tables:
        if str(wanted).casefold() in (str(table.number), table.label.casefold()):
            return table.number
    labels = ", ".join(table.label for table in tables)
    raise WrongCall(f"There is no table {wanted}. The tables are {labels}.", field=option)
