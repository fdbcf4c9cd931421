"""A teacher's print job. Each table is dealt from its code alone, and then all are collated."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

from ..code import Code, Grade
from ..errors import CasepressError
from ..games.classroom import game
from ..games.classroom.case import Case, deal_premise, deal_table
from ..games.classroom.kinds import lead_of
from ..games.classroom.library import read_library
from ..kit.lesson import LessonKit, Pupil, Table, Timetable
from ..kit.pieces import Handout
from ..loading.choice import require_content
from ..loading.content import BUNDLED_ALONE, Content
from ..output.folder import Options
from ..press.door import open_press
from ..press.layout.guards import Guards, last_page
from ..press.layout.sides import backed
from ..press.page import Imprint, Page, pages_of, with_colophon
from ..press.pdf.plates import Plates
from ..press.printing import Files, Printing
from . import classroom as edition
from . import dealing, reprints, term

PUPILS, TEACHER = "pupils", "teacher"
PAGES_AT_ONCE = 24  # More would hold back the progress.

Progress = Callable[[str, int, int], None]  # the file, pages done, and pages in all


@dataclass(frozen=True)
class Printed:
    title: str
    files: Files
    sheets: int  # for the pupils


def deal(code: Code, content: Content = BUNDLED_ALONE) -> Case:
    table, seats = edition.table_of(code)
    require_content(code, content)
    library, shared = read_library(content), edition.class_chance(code)
    plot, lead = term.plot_of(code, list(library.plots)), lead_of(code.seed, code.sequence)
    premise = deal_premise(library, plot, lead, shared.stream("premise"))
    return dealing.until_fair(
        code,
        shared.stream(f"table {table}"),
        lambda chance: deal_table(library, premise, table, code.grade, chance, seats),
        lambda case: not game.audit(case),
    )


def record(code: Code, case: Case, content: Content = BUNDLED_ALONE) -> dict[str, object]:
    """One case of key.json, without its pages."""
    named = {"code": str(code), "game": code.game, "grade": code.grade}
    return {**named, **game.record(read_library(content), case), "secrets": []}


def usual_periods(tables: Mapping[Code, Table]) -> int:
    """Two, if nobody could finish in one."""
    slow = (table.is_plain or code.grade is Grade.BY_NAME for code, table in tables.items())
    return 2 if all(slow) else 1


def options_of(
    tables: Collection[Table], printing: Printing, periods: int | None = None
) -> Options:
    """What makes one printing of a lesson unlike another, its pupils included."""
    pupils = [pupil for table in tables for pupil in table.pupils]
    layout = reprints.layout(printing, reflows=any(pupil.large_print for pupil in pupils))
    named = any(pupil != Pupil() for pupil in pupils)
    check = named and reprints.check_on(list(tables))
    return reprints.given(
        {**layout, "periods": periods is not None and str(periods), "pupils": check}
    )


def file_names(printing: Printing) -> list[str]:
    kinds = ("pdf", "html") if printing.html else ("pdf",)
    return [*(f"{name}.{kind}" for name in (PUPILS, TEACHER) for kind in kinds), "key.json"]


def require_printable(tables: Iterable[Table]) -> None:
    names = [name for t in tables for name in (t.name, *(pupil.name for pupil in t.pupils))]
    lacking = open_press().unprintable("".join(names))
    for name in names:
        if letter := next((letter for letter in name if letter in lacking), None):
            raise CasepressError(
                f"No font on this computer has {letter!r} (U+{ord(letter):04X}), in the name "
                f"{name}. Install a font that does, such as one of the Noto family."
            )


def lesson_files(
    tables: Mapping[Code, Table],
    content: Content,
    printing: Printing,
    progress: Progress = lambda *_: None,
    periods: int | None = None,
) -> Printed:
    """All that `casepress class` writes."""
    return _printed(tables, (PUPILS, TEACHER), content, printing, progress, periods)


def table_files(code: Code, content: Content, printing: Printing, progress: Progress) -> Printed:
    """One table again, under the names that `casepress case` gives its files."""
    number, seats = edition.table_of(code)
    table = Table(number, (Pupil(),) * seats)
    return _printed({code: table}, ("case", "key"), content, printing, progress)


def _printed(
    tables: Mapping[Code, Table],
    names: tuple[str, str],
    content: Content,
    printing: Printing,
    progress: Progress,
    periods: int | None = None,
) -> Printed:
    cases, seated = [deal(code, content) for code in tables], list(tables.values())
    codes = {table.number: str(code) for code, table in tables.items()}
    timetable = Timetable(next(iter(tables)).sequence + 1, periods or usual_periods(tables))
    kit = game.GAME.kit(read_library(content), cases, seated, list(codes.values()), timetable)
    options = options_of(seated, printing, periods)
    printing = reprints.footed(
        printing, reprints.given({**options, "pupils": None, "periods": None})
    )
    imprint = printing.imprint(kit.title, kit.skin)
    handed = list(_handed_out(kit, seated, codes, imprint))
    guide = replace(imprint, title=f"{kit.title}: for the teacher")
    keyed = with_colophon(pages_of(kit.guide))
    guide_pages = _measured([*keyed, *last_page(keyed, guide.sides, Guards.GUIDE)], guide)
    numbered = list(enumerate((page for pages in handed for page in pages), 1))

    def pages(code: Code) -> dict[str, list[int]]:
        return {
            "open": [n for n, page in numbered if page.code.startswith(str(code))],
            "sealed": [],
            "rules": [],
        }

    files = {
        **_bound(names[0], handed, imprint, printing, progress),
        **_bound(names[1], [guide_pages], guide, printing, progress),
        "key.json": dealing.key_json(
            (
                {**record(code, case, content), "pages": pages(code)}
                for code, case in zip(tables, cases, strict=True)
            ),
            options,
        ),
    }
    return Printed(kit.title, files, printing.sides.sheets(len(numbered)))


def _handed_out(
    kit: LessonKit, tables: Sequence[Table], codes: Mapping[int, str], imprint: Imprint
) -> Iterator[list[Page]]:
    """Each bundle as whole sheets. Only the first of a pile has a bookmark."""
    piles: set[str] = set()
    labels = {table.number: table.label for table in tables}
    for bundle in edition.handouts(kit, tables, imprint.large_print):
        first, *rest = pages_of([Handout(bundle.faces, bundle.large_print)])
        pages = [
            replace(first, bookmark="" if first.bookmark in piles else first.bookmark),
            *(replace(page, bookmark="") for page in rest),
        ]
        pages = pages if piles else with_colophon(pages)
        piles.add(first.bookmark)
        footer = f"{codes[bundle.table]} · Table {labels[bundle.table]}"
        yield [replace(page, code=footer) for page in _measured(pages, imprint)]


def _measured(pages: Sequence[Page], imprint: Imprint) -> list[Page]:
    return backed(open_press().paged(pages, imprint), imprint.sides)


def _bound(
    name: str,
    bundles: Sequence[Sequence[Page]],
    imprint: Imprint,
    printing: Printing,
    progress: Progress,
) -> Files:

    def parts() -> Iterator[tuple[str, Plates]]:
        done, total = 0, sum(map(len, bundles))
        for pages in _runs(bundles):
            yield "", open_press().plated(pages, imprint, first=done + 1, total=total)
            progress(f"{name}.pdf", done := done + len(pages), total)

    html = open_press().join_into(name, parts(), imprint, printing, pdf := BytesIO())
    return {f"{name}.pdf": pdf.getvalue(), **html}


def _runs(bundles: Iterable[Sequence[Page]]) -> Iterator[list[Page]]:
    run: list[Page] = []
    for pages in bundles:
        if len(run) >= PAGES_AT_ONCE:
            yield run
            run = []
        run += pages
    yield run
