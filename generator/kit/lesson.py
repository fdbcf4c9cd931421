"""What passes between the classroom game and its edition: who sits where, and what they get."""

from dataclasses import dataclass, field

from .pieces import Open, Sealed

SEATS = range(3, 7)  # at one table
LONGEST_TABLE_NAME = 14
MOST_PERIODS = 2


@dataclass(frozen=True)
class Pupil:
    name: str = ""  # Without one, their pages have a line to write it on.
    table: int | str | None = None  # the number or name of the one that they must sit at
    large_print: bool = False
    plain: bool = False  # simpler words, in plain type


@dataclass(frozen=True)
class Table:
    number: int  # In its code, even if it has a name.
    pupils: tuple[Pupil, ...]
    name: str = ""
    # Where each pupil is in the class list, from 1. It tells those with no names apart.
    places: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @property
    def label(self) -> str:
        """What follows the word "Table"."""
        return self.name or str(self.number)

    @property
    def is_plain(self) -> bool:
        return all(pupil.plain for pupil in self.pupils)


@dataclass(frozen=True)
class Timetable:
    """Where a lesson falls in its term, and how long it has."""

    week: int = 1
    periods: int = 1


@dataclass(frozen=True)
class TableKit:
    """One table's pages, as three handouts."""

    opening: tuple[Open, ...]  # the Case File, and a list of the hard words
    seats: tuple[tuple[Open, ...], ...]  # for each pupil
    closing: Open
    plain: "TableKit | None" = None  # the same in plain words, if anyone there reads them


@dataclass(frozen=True)
class LessonKit:
    title: str
    skin: str
    tables: tuple[TableKit, ...]
    guide: tuple[Open | Sealed, ...]
