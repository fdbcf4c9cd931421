"""A teacher's forms: the class list, its tables to correct, and then the lesson."""

from dataclasses import replace
from typing import Any

from ...code import GameName, Grade
from ...editions.classroom import FEWEST_SEATS, MOST_PUPILS, MOST_SEATS
from ...errors import WrongCall
from ...jobs import lesson, seating
from ...jobs.orders import Order
from ...jobs.uploads import Upload
from ...kit.lesson import MOST_PERIODS
from ..fields import Field, Form, Group, Kind, Typed, Values
from . import common
from .common import ordered

LEFT_OUT = "-"  # In place of a table. No table's name can be this.

TABLES = Field(
    "tables",
    "How many tables",
    Kind.NUMBER,
    f"Each seats {FEWEST_SEATS} to {MOST_SEATS}. Leave it empty for the best fit.",
    span=(1, MOST_PUPILS // FEWEST_SEATS),
)
AGAIN = Field("code", "An earlier lesson’s code", Kind.CODE, "To print that lesson again.")
AFTER = Field(
    "after",
    "Last lesson’s code",
    Kind.CODE,
    "For the next in the term: a new story and skill at the same difficulty, new tables, new jobs.",
)
AFTER_SEATED = replace(AFTER, help="For the next story in the term. Seats stay as shown above.")
PERIODS = Field(
    "periods",
    "Periods of 50 minutes",
    Kind.NUMBER,
    "1 or 2. Left empty, it is 1, unless every table is Hard or has plain words.",
    span=(1, MOST_PERIODS),
)
PLAIN = Field(
    "plain", "Plain words for all", common.LOW_INK.kind, "For pupils still learning English."
)
LESSON_GROUPS = [
    Group([common.PAPER, common.SIDES, PERIODS]),
    Group(
        [common.GRADE, common.plot_field([GameName.CLASSROOM]), common.SEED, AGAIN], "The mystery"
    ),
    Group(
        [replace(common.LARGE_PRINT, label="Large print for all"), PLAIN, common.LOW_INK],
        "Type and ink",
    ),
    common.OWN,
]


def _listed(values: Values) -> Order:
    if bool(values["names"]) == bool(values["roster"]):
        both = ", but not both" * bool(values["names"])
        raise WrongCall(f"Paste your pupils’ names here, or choose a file{both}.", field="names")
    if values["names"]:
        pasted = [Upload("Your list", values["names"].encode())]
        return ordered(seating.run, lesson.Request, values, roster=pasted, encoding=None)
    return ordered(seating.run, lesson.Request, values)


def _rows(seated: lesson.Seating) -> Typed:
    seats = [(table, pupil) for table in seated.tables.values() for pupil in table.pupils]
    typed: Typed = {}
    for n, (table, pupil) in enumerate(seats):
        typed |= {f"name.{n}": pupil.name, f"table.{n}": table.label, f"shown.{n}": table.label}
        typed[f"large.{n}"] = "on" * pupil.large_print
        typed[f"plain.{n}"] = "on" * pupil.plain
    grade, *others = {code.grade for code in seated.tables}
    if not others and next(iter(seated.tables)).sequence:  # A term keeps its difficulty.
        typed["grade"] = grade
    return typed


def _corrected(run: Any, values: Values) -> Order:
    rows = (key.removeprefix("name.") for key in values if key.startswith("name."))
    lines = [
        seating.Line(
            f"name.{n}",
            values[f"name.{n}"],
            table,
            bool(values.get(f"large.{n}")),
            bool(values.get(f"plain.{n}")),
        )
        for n in rows
        if (table := values.get(f"table.{n}", "")) != LEFT_OUT
    ]
    grades = tuple(
        (key.removeprefix("grade."), Grade(typed))
        for key, typed in values.items()
        if key.startswith("grade.") and typed in tuple(Grade)
    )
    choice = common.choice(values)
    if grades:  # A code gives one table's grade, which may then not be the class's.
        choice = replace(choice, grade=values["grade"])
    if values.get("after"):
        choice = replace(choice, grade=values["grade"])
    given: Values = {"lines": lines, "table_grades": grades, "choice": choice, "pupils": None}
    return ordered(run, lesson.Request, values, seating.corrected, **given)


CLASS = Form(
    name="class",
    section="class",
    title="A lesson for your class",
    lead="Every table gets the same story and a different culprit, and every pupil holds a clue.",
    groups=[
        Group(
            [
                Field(
                    "names",
                    "Paste your class list",
                    Kind.LINES,
                    "One pupil on each line. You can copy straight from a spreadsheet.",
                ),
                Field(
                    "roster",
                    "Or choose a file",
                    Kind.FILE,
                    "A spreadsheet (xlsx or CSV), or plain text.",
                    accept=".xlsx,.xls,.ods,.csv,.tsv,.txt",
                ),
            ]
        ),
        Group([AFTER, AGAIN], "The next lesson of a term, or an earlier one"),
        Group([TABLES], "More or fewer tables"),
        Group(
            [
                Field("name_column", "Column of names", help="Its heading or number, such as 2."),
                Field("encoding", "The file’s encoding", help="For an old file, such as cp1250."),
            ],
            "If the names come out wrong",
        ),
        common.OWN,
    ],
    button="Next: check the tables",
    order=_listed,
    prints=False,
    template="class.html",
    leads_to="lesson",
    see_also=[("unnamed", "No list? Print a lesson without names")],
)
LESSON = Form(
    name="lesson",
    section="class",
    title="Check the tables",
    lead="Mend a name, move a pupil, or tick what they need. Nothing is printed until you say so.",
    groups=[
        Group([Field("pupils", "Your pupils", Kind.PUPILS, stands_for=("table_grades", "roster"))]),
        *LESSON_GROUPS,
        Group([AFTER_SEATED], "A term of lessons"),
    ],
    button="Make the lesson",
    order=lambda values: _corrected(lesson.run, values),
    template="tables.html",
    starts_with=_rows,
    needs="class",
    see_also=[("class", "Start again with another list")],
)
REGROUP = replace(
    LESSON,
    name="regroup",
    order=lambda values: _corrected(seating.run, values),
    prints=False,
    leads_to="lesson",
)
UNNAMED = Form(
    name="unnamed",
    section="class",
    title="A lesson without names",
    lead="Each pupil’s page has a line to write their name on.",
    groups=[
        Group(
            [
                Field(
                    "pupils",
                    "How many pupils",
                    Kind.NUMBER,
                    f"From {FEWEST_SEATS} to {MOST_PUPILS}.",
                    span=(FEWEST_SEATS, MOST_PUPILS),
                    needed=True,
                    remembered=True,
                ),
                TABLES,
            ]
        ),
        *LESSON_GROUPS,
        Group([AFTER], "A term of lessons"),
    ],
    button="Make the lesson",
    order=lambda values: ordered(lesson.run, lesson.Request, values),
    see_also=[("class", "Use a class list instead")],
)
FORMS = (CLASS, LESSON, REGROUP, UNNAMED)
