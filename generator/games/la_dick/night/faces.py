"""A night's pages. Those that a kit also has are the kit's own, with the dice left out."""

from dataclasses import dataclass

from ....kit.pieces import Open, Sealed
from ..deal.solution import Solution
from ..faces.cover import Cover
from ..faces.key import Lie
from ..faces.notebook import DoorColumn, Notebook
from ..faces.papers import Mount
from ..faces.report import Question
from .rules import Cue, Points


@dataclass(frozen=True)
class Evening:
    teams: int
    visits: int
    points: Points

    @property
    def at_home(self) -> bool:
        return self.teams == 1


@dataclass(frozen=True)
class TeamCover(Cover):
    template = "la_dick/night_cover.html"
    cut = False

    columns: tuple[DoorColumn, ...]
    is_homely: bool


@dataclass(frozen=True)
class HowToPlay(Open):
    template = "la_dick/night_rules.html"
    bookmark = "How to play"
    before_play = True

    evening: Evening


@dataclass(frozen=True)
class Statements(Open):
    template = "la_dick/night_statements.html"
    bookmark = "Statements"

    statements: tuple[tuple[str, str, tuple[str, ...]], ...]  # name, role and sentences


@dataclass(frozen=True)
class TeamNotebook(Notebook):
    template = "la_dick/night_notebook.html"

    evening: Evening


@dataclass(frozen=True)
class BulletinPad(Open):
    template = "la_dick/night_bulletins.html"
    bookmark = "Bulletins"

    names: tuple[str, ...]
    things: tuple[str, ...]
    clues: int


@dataclass(frozen=True)
class DoorSheet(Sealed):
    template = "la_dick/night_door.html"
    bookmark = ""

    tag: str
    name: str
    story: tuple[str, ...]
    mounts: tuple[Mount, ...]


@dataclass(frozen=True)
class TeamReport(Sealed):
    template = "la_dick/night_report.html"
    bookmark = ""

    questions: tuple[Question, ...]
    other_suspects: int
    evening: Evening


@dataclass(frozen=True)
class SetUp(Open):
    template = "la_dick/night_set_up.html"
    bookmark = "Set-up"

    evening: Evening
    doors: int
    content_note: str


@dataclass(frozen=True)
class Script(Open):
    template = "la_dick/night_script.html"
    bookmark = "Script"
    in_view = True

    evening: Evening
    cues: tuple[Cue, ...]
    background: str  # It leads up to the statements.


@dataclass(frozen=True)
class Scoreboard(Open):
    template = "la_dick/night_scores.html"
    bookmark = "Scoring"

    evening: Evening


@dataclass(frozen=True)
class Proof(Sealed):
    template = "la_dick/night_reveal.html"
    bookmark = "The reveal"
    gives_the_answer = True

    dead_end: str
    steps: tuple[tuple[str, str], ...]  # what a pair shows, and what follows from that
    name: tuple[str, ...]
    spare: tuple[str, ...]  # a true pair that the proof does without


@dataclass(frozen=True)
class Tale(Sealed):
    template = "la_dick/night_tale.html"
    bookmark = "The whole story"
    gives_the_answer = True

    cover_up: tuple[str, ...]
    story: Solution
    meeting: str  # from the culprit's door, whose props the last scene uses

    @property
    def length(self) -> int:
        """In letters, by which the template picks a size of type."""
        told = self.story
        texts = (*told.what_happened, told.scene, told.right, told.wrong)
        return sum(map(len, (*self.cover_up, self.meeting, *texts)))


@dataclass(frozen=True)
class Marking(Sealed):
    template = "la_dick/night_marking.html"
    bookmark = "Marking the reports"

    answers: tuple[tuple[str, str], ...]
    lies: tuple[tuple[Lie, int], ...]  # each with its place in the statement, from 1
    callers: tuple[tuple[str, str], ...]  # in order, each with the thing left
    cleared: str  # by the bulletins alone
    route: tuple[str, ...]
    further: tuple[str, ...]  # the doors that the rest of the report takes
    points: Points
