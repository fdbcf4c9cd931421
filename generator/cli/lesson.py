"""`casepress class`: one lesson, with a different culprit at each table."""

import re
from collections.abc import Iterator
from typing import Any

import click

from ..code import Grade
from ..editions.classroom import FEWEST_SEATS, MOST_PUPILS
from ..errors import BadValue
from ..jobs import lesson as job
from ..kit.lesson import MOST_PERIODS
from .options import PATH, choice_options, option, print_options
from .streams import say


@click.command("class")
@option(
    "--pupils",
    type=click.IntRange(FEWEST_SEATS, MOST_PUPILS),
    metavar="N",
    help="How many pupils.",
)
@option(
    "--roster",
    type=PATH,
    metavar="FILE",
    help="Names in xlsx, CSV, TSV or one a line. It may have Table, Large print and Plain columns.",
)
@option(
    "--name-column",
    metavar="TEXT",
    help="The heading or number of the roster's names. Join first and last with +, as in 3+2.",
)
@option("--encoding", metavar="NAME", help="Of a roster in an old format, such as cp1250.")
@option("--tables", type=click.IntRange(min=1), metavar="N", help="How many tables of 3 to 6.")
@choice_options(
    "lesson",
    again="Deal again the lesson that a table with this code is from.",
    graded="How hard, easiest first.",
)
@click.option(
    "--after",
    metavar="CODE",
    help="The next lesson after this one: a new plot and skill, new tables and new jobs.",
)
@option(
    "--periods",
    type=click.IntRange(1, MOST_PERIODS),
    metavar="N",
    help="Periods of 50 minutes. One, unless every table is Hard or has plain words.",
)
@option(
    "--table-grade",
    "table_grades",
    multiple=True,
    metavar="N=GRADE",
    help="Another grade for one table, as in 2=walk-in or Red=by-name. Repeat it for more.",
)
@click.option(
    "--large-print-for",
    multiple=True,
    metavar="PUPIL",
    help="Large print for one pupil, by name or by place in the list. Repeat it for more.",
)
@option("--plain", is_flag=True, help="Simpler words and plain type, for everyone.")
@click.option(
    "--plain-for",
    multiple=True,
    metavar="PUPIL",
    help="The same for one pupil, by name or by place in the list. Repeat it for more.",
)
@click.option(
    "--plain-table",
    "plain_tables",
    multiple=True,
    metavar="TABLE",
    help="The same for one table, by number or name. Repeat it for more.",
)
@click.option("--dry-run", is_flag=True, help="Show the seating and skipped lines. Write nothing.")
@print_options("another lesson in the folder")
def lesson(table_grades: tuple[str, ...], dry_run: bool, **given: Any) -> None:
    """Print a mystery lesson for a class, or the next in a term of them.

    Writes pupils.pdf to hand out, teacher.pdf with the plan and the answers, and key.json.

    \b
    Example:
      casepress class --roster 7b.xlsx --table-grade 2=walk-in --sides long-edge
    """
    request = job.Request(table_grades=tuple(map(_table_grade, table_grades)), **given)
    if dry_run:
        seating = job.seating(request)
        click.echo("\n".join((*_account(seating), f"{_count(seating)}. Nothing was written.")))
        return
    done = job.run(request, _progress)
    settings = request.output.printing.settings
    say(
        *(_account(done) if request.roster else done.notes),
        f"{done.title}: {_count(done)}.",
        f"Print {done.folder / 'pupils.pdf'} on {settings}: {done.sheets} sheets.",
        f"{done.folder / 'teacher.pdf'} starts with the plan. It and key.json hold the answers.",
        f"To deal this lesson again, add --code {next(iter(done.tables))}.",
        f"For the next one, add --after {next(iter(done.tables))}.",
    )


def _account(seating: job.Seating) -> Iterator[str]:
    """What was skipped comes first, so that a long run of it cannot hide the names."""
    for each in seating.skipped:
        yield f"Skipped line {each.line} ({each.reason}): {each.text}"
    for table in seating.tables.values():
        seats = (
            (pupil.name or f"seat {place}")
            + " (large print)" * pupil.large_print
            + " (plain)" * pupil.plain
            for place, pupil in enumerate(table.pupils, 1)
        )
        yield f"Table {table.label}: {'; '.join(seats)}"
    yield from seating.notes


def _count(seating: job.Seating) -> str:
    pupils, tables = sum(len(t.pupils) for t in seating.tables.values()), len(seating.tables)
    return f"{pupils} pupils at {tables} table{'s' * (tables > 1)}"


def _table_grade(typed: str) -> tuple[str, Grade]:
    match = re.fullmatch(rf"(?i)0*([^=]*[^= ]) *= *({'|'.join(Grade)})", typed.strip())
    if not match:
        cause = f"{typed!r} should be like 2=walk-in. Grades are {', '.join(Grade)}."
        raise BadValue("table_grades", cause)
    return match[1], Grade(match[2].lower())


def _progress(file: str, done: int, total: int) -> None:
    say(f"{file}: {done} of {total} pages")
