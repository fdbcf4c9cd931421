"""The classroom edition: who sits at which table, and the order in which pages are handed out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ..chance import Chance
from ..code import Code, Edition, GameName, Grade
from ..errors import BadValue, CasepressError
from ..kit.lesson import SEATS, LessonKit, Pupil, Table
from ..kit.pieces import Open

MOST_PUPILS = 200
FEWEST_SEATS, BEST_SEATS, MOST_UNASKED, MOST_SEATS = SEATS
DIFFERENT_CULPRITS = 7


@dataclass(frozen=True)
class Bundle:
    """Pages that go to one table or one pupil together."""

    table: int
    faces: tuple[Open, ...]
    large_print: bool = False


def code_of(seed: int, table: Table, grade: Grade, plot: int = 0, content: int = 0) -> Code:
    """The number of seats rides in the filters, so that a reprint shares out the clues alike."""
    number, seats = table.number, len(table.pupils)
    return Code(GameName.CLASSROOM, grade, seed, Edition.CLASSROOM, number, seats, plot, content)


def is_table(code: Code) -> bool:
    return (
        (code.game, code.edition) == (GameName.CLASSROOM, Edition.CLASSROOM)
        and code.index >= 1
        and code.filters in SEATS
    )


def table_of(code: Code) -> tuple[int, int]:
    """Its number, and its seats."""
    if not is_table(code):
        raise CasepressError(f"The code {code} needs a newer release of Casepress.")
    return code.index, code.filters


def class_chance(code: Code) -> Chance:
    """The same for every table of a lesson."""
    return replace(code, index=0, filters=0).chance()


def seat(pupils: Sequence[Pupil], tables: int | None = None) -> tuple[Table, ...]:
    """Pupils with a table sit there. The rest even out the tables, in the order given."""
    if not FEWEST_SEATS <= len(pupils) <= MOST_PUPILS:
        raise CasepressError(
            f"A lesson is for {FEWEST_SEATS} to {MOST_PUPILS} pupils, not {len(pupils)}."
        )
    names = _numbered_names(pupils)
    numbers = {name.casefold(): number for number, name in names.items()}
    seated: dict[int, list[Pupil]] = {}
    for pupil in pupils:
        if (at := pupil.table) is not None:
            seated.setdefault(at if isinstance(at, int) else numbers[at.casefold()], []).append(
                pupil
            )
    free = [pupil for pupil in pupils if pupil.table is None]
    fixed = [Table(n, tuple(seated[n]), names.get(n, "")) for n in sorted(seated)]
    count = _table_count(len(pupils), fixed, tables)
    unused = [number for number in range(1, count + 1) if number not in seated]
    seated |= {number: [] for number in unused[: count - len(seated)]}
    sizes = {number: len(seated[number]) for number in sorted(seated)}
    for _ in free:
        sizes[min(sizes, key=sizes.__getitem__)] += 1
    waiting = iter(free)
    for number, size in sizes.items():
        seated[number] += islice(waiting, size - len(seated[number]))
    return tuple(Table(number, tuple(seated[number]), names.get(number, "")) for number in sizes)


def _numbered_names(pupils: Sequence[Pupil]) -> dict[int, str]:
    """A code needs a number, so each name takes the lowest that is free, as first spelled."""
    names: dict[str, str] = {}
    for pupil in pupils:
        if isinstance(pupil.table, str):
            names.setdefault(pupil.table.casefold(), pupil.table)
    taken = {pupil.table for pupil in pupils}
    free = (number for number in range(1, len(pupils) + 1) if number not in taken)
    return dict(zip(free, names.values(), strict=False))


def _table_count(pupils: int, fixed: Sequence[Table], asked: int | None) -> int:
    spare = pupils - sum(max(len(table.pupils), FEWEST_SEATS) for table in fixed)
    for table in fixed:
        size = len(table.pupils)
        if size > MOST_SEATS or (size < FEWEST_SEATS and spare < 0):
            raise CasepressError(
                f"The roster puts {size} at table {table.label}, "
                f"but a table seats {FEWEST_SEATS} to {MOST_SEATS}."
            )
    fewest = max(len(fixed), -(-pupils // MOST_SEATS))
    most = len(fixed) + spare // FEWEST_SEATS
    if fewest > most:
        raise CasepressError(
            "The roster's tables are full, and too few pupils are left to make another. "
            "Give everyone a table, or leave more of them blank."
        )
    if asked is not None and not fewest <= asked <= most:
        span = f"{fewest} to {most}" if fewest < most else most
        raise BadValue("tables", f"must be {span} for these {pupils} pupils, not {asked}.")
    # Tables of five are better than two tables with one culprit.
    best = (pupils + 1) // BEST_SEATS
    roomy = max(len(fixed), -(-pupils // MOST_UNASKED))
    best = min(best, DIFFERENT_CULPRITS) if roomy <= DIFFERENT_CULPRITS else best
    return asked or min(max(best, roomy), most)


def handouts(kit: LessonKit, tables: Sequence[Table], all_large: bool) -> Iterator[Bundle]:
    """Three piles, each by table. A table's own pages come in every form that it reads."""
    both = list(zip(kit.tables, tables, strict=True))
    for made, table in both:
        yield from _shared(made.opening, (made.plain or made).opening, table, all_large)
    for made, table in both:
        for place, pupil in enumerate(table.pupils):
            faces = (made.plain if made.plain and pupil.plain else made).seats[place]
            yield Bundle(table.number, faces, pupil.large_print)
    for made, table in both:
        yield from _shared((made.closing,), ((made.plain or made).closing,), table, all_large)


def _shared(
    usual: tuple[Open, ...], plain: tuple[Open, ...], table: Table, all_large: bool
) -> Iterator[Bundle]:
    forms = {(pupil.plain, all_large or pupil.large_print) for pupil in table.pupils}
    for is_plain, large_print in sorted(forms):
        yield Bundle(table.number, plain if is_plain else usual, large_print)
