"""The words of the lesson that are the same for every plot."""

from typing import Annotated

from pydantic import AfterValidator, Field

from ...kit.passage import holds
from ...model import Model
from ...mystery.inquiry.shapes import Shape
from ...text.slots import fill
from .hands import SURE_HANDS
from .plot import SELF, SETTING

Text = Annotated[str, holds(45), AfterValidator(lambda text: fill(text, {}))]
Leads = Annotated[str, holds(12, ["names"])]


class Role(Model):
    title: Text
    badge: str
    job: Text
    says: Text


class Step(Model):
    name: Text
    minutes: int
    handout: int | None = None
    text: Text
    say: Text


class Mark(Model):
    part: Text
    marks: int
    text: Text


class Reasoning(Model):
    """How a table's mystery explains itself."""

    retired = ("liars", "settled", "reasons", "nudges", "easiest_nudge", "last_hint")

    convention: Annotated[str, holds(45, SETTING)]
    date: Text
    timesheet: Annotated[str, holds(16, SETTING, SELF)]
    covers: Annotated[str, holds(24, ["names"])]
    unseen: Annotated[str, holds(24)]
    conclusion: Annotated[
        str, holds(36, SETTING, SELF, ["out", "back", "sentence", "exhibit", "hour"])
    ]
    pairing: Annotated[str, holds(12, needs=["head", "tail"])]
    closing_hints: dict[Shape, Text]
    framed: Annotated[str, holds(30, SELF)]
    wrong_answer: Annotated[str, holds(12, needs=["finding", "trap", "leads"])]
    leads: tuple[Text, Leads, Leads]  # to nobody, to one, to more
    lucky: Text


class Words(Model):
    retired = ("mistakes",)

    masthead: Text
    roles: Annotated[tuple[Role, ...], Field(min_length=SURE_HANDS)]
    sixth_role: Role  # who is handed the last clue
    aims: tuple[Text, ...]
    timesheet_aim: Text
    steps: tuple[Step, ...]  # of one period
    two_periods: tuple[tuple[Step, ...], tuple[Step, ...]]
    changes: dict[Text, Text]
    marks: tuple[Mark, ...]
    marking_note: Text
    discussion: tuple[Text, ...]
    ruled_out: Annotated[str, holds(20, needs=["exhibits", "names"])]

    @property
    def roles_by_seat(self) -> tuple[Role, ...]:
        return (*self.roles[:SURE_HANDS], self.sixth_role)


class Glossary(Model):
    headings: dict[str, tuple[str, ...]]  # by template: the hard words that it prints itself
    words: dict[str, Annotated[str, holds(14)]]
