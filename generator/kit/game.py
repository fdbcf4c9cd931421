"""What the build asks of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from ..chance import Chance
from ..code import Grade
from ..errors import CasepressError
from ..loading.content import Content
from ..loading.house_rules import HouseRules
from ..model import Model
from .book import Rulebook
from .lesson import LessonKit, Table
from .night import Night
from .odds import OddsRow
from .pieces import Kit, Open, Sealed, Secret
from .shop import Pitch, Starter

Library = TypeVar("Library")
Case = TypeVar("Case")
Lesson = TypeVar("Lesson", contravariant=True)
Players = TypeVar("Players")


@dataclass(frozen=True)
class Setup:
    """All that chooses the story, apart from chance."""

    grade: Grade = Grade.REFERRED
    plot: str | None = None
    turn: int = 0  # The case's place in a career, from 1. It sets the date and varies the words.


@dataclass(frozen=True)
class Flaw:
    """Why a deal may not be printed."""

    reason: str


@dataclass(frozen=True)
class Hints:
    """Help with one thing, to be read a step at a time."""

    stuck_on: str  # Any player may see it.
    steps: tuple[str, ...]  # The gentlest first. None names the culprit.


@dataclass(frozen=True)
class Files:
    """What a game reads from its folder under content/."""

    plot: type[Model]
    tables: Mapping[str, type[Model]]  # by name or pattern; the first that matches serves
    model_plot: str = ""  # The one that a writer starts from, if it is not the first.


@dataclass(frozen=True)
class Fullest:
    """The pieces of one plot that are hardest to fit, gathered from many deals."""

    faces: Sequence[Open | Sealed]
    secrets: Sequence[Secret] = ()
    case: object = None  # The one that needs the most pages.


class Authored(Protocol[Library]):
    """Whatever a user can write plots for."""

    @property
    def files(self) -> Files: ...

    @property
    def house_rules(self) -> HouseRules[object]:
        """Which amounts a user may change."""

    def library(self, content: Content) -> Library:
        """The game's own plots, tables and rules."""

    def plots(self, library: Library, gentle: bool) -> Sequence[str]:
        """Every plot that a `Setup` may name, or only those that can be gentle."""

    def fullest(self, library: Library, plot: str) -> Fullest | None:
        """With none, `check` searches for deals that between them show every passage."""
        return None


class Lessons(Authored[Library], Protocol[Library, Lesson]):
    """A game for a class, in which each table has a case of its own."""

    def kit(
        self,
        library: Library,
        cases: Sequence[Lesson],
        tables: Sequence[Table],
        codes: Sequence[str],
    ) -> LessonKit: ...


class Game(Authored[Library], Protocol[Library, Case, Players]):
    def deal(self, library: Library, setup: Setup, chance: Chance) -> Case: ...

    def audit(self, case: Case) -> Sequence[Flaw]:
        """A flawed deal is dealt again, a bounded number of times."""

    def players(self, library: Library, name: str | None) -> Players:
        """The ready-made players of that name, or the default ones."""

    def kit(self, case: Case, players: Players) -> Kit:
        """Everything to print. It gets no randomness."""

    def record(self, case: Case) -> Mapping[str, object]:
        """The game's own keys in key.json."""

    def is_gentle(self, case: Case) -> bool:
        """Whether it suits a newcomer. A gentle pack is dealt again until it does."""
        return True

    def hints(self, case: Case) -> Sequence[Hints]:
        """For a player who has only the code."""
        return ()

    def suits_a_night(self, case: Case) -> bool:
        """A night is dealt again until it does."""
        return False

    def night(self, case: Case, teams: int, chance: Chance) -> Night:
        """Only for a case that suits one."""
        raise CasepressError("This game has no mystery night.", field="game")

    def starter(self, case: Case, players: Players) -> Starter:
        """The kit as a shop sells it."""

    def pitch(self, library: Library) -> Pitch:
        """A shop's table sign and demonstration."""

    def rulebook(self, library: Library) -> Rulebook:
        """The whole game in a book, with blanks for playing it by hand."""

    def odds(self, content: Content) -> Sequence[OddsRow]:
        """The exact chances of the game's rolls."""
