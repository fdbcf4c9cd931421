"""The game's content: its plots, and the words for its rules."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import cycle
from typing import Annotated, Self

from pydantic import Field, model_validator

from ...errors import near
from ...kit.passage import Paper, holds
from ...loading.validation import Within
from ...model import Model
from ...mystery.format_1 import Exhibit
from ...mystery.inquiry.slots import CULPRIT, SETTING, SUBJECT
from ...mystery.refereed import library as refereed
from ...mystery.refereed.plot import RefereedPlot
from ...mystery.refereed.story import Voice
from ...mystery.schema import Suspect
from . import rules
from .rules import Attribute, Band, Move, Purchase, Rules, Severity

PROTECTOR, OTHER = "protector", "other"  # their ids
SIGNS = 3  # the most that bear on one question


class Way(StrEnum):
    OVERCOME = "overcome"
    CONVINCE = "convince"

    @property
    def move(self) -> Move:
        return Move[self.name]


class Bar(Model):
    """What keeps the investigators from a subject, until one of them gets past it."""

    by: Way
    text: Annotated[str, holds(22, SETTING, SUBJECT)]


class Study(Model):
    """What the referee has for one subject. None of it may bear on guilt."""

    seen: Annotated[str, holds(30, SETTING, SUBJECT)]
    truth: Annotated[str, holds(32, SETTING, SUBJECT)]
    half_truth: Annotated[str, holds(18, SETTING, SUBJECT)]
    unfortunate: Annotated[str, holds(22, SETTING, SUBJECT)]
    clue: Annotated[str, holds(14, SETTING, SUBJECT)]  # how any Clue would turn up here
    hint: Annotated[str, holds(22, SETTING, SUBJECT)] = ""  # a loose end that leads here


class Character(Study):
    feels: Annotated[str, holds(12, SETTING, SUBJECT)]


class Protector(Character):
    bar: Bar | None = None


class Place(Study):
    id: str = ""
    bar: Bar | None = None
    name: Annotated[str, Field(min_length=1, max_length=32)]


class Townsperson(Suspect):
    study: Character


class Sign(Model):
    """A Clue to one of the first two questions."""

    at: str
    paper: Annotated[Paper, holds(45, SETTING, SUBJECT)]


class Question(Model):
    asks: Annotated[str, holds(14, SETTING, SUBJECT)]
    answer: Annotated[str, holds(48, SETTING, SUBJECT)]
    signs: Annotated[tuple[Sign, ...], Field(max_length=SIGNS)] = ()


class Trouble(Model):
    text: Annotated[str, holds(30, SETTING, SUBJECT)]
    harm: Severity


Beat = Annotated[str, holds(40, SETTING, SUBJECT, CULPRIT)]


class Showdown(Model):
    """It must suit any culprit."""

    where: Beat
    danger: Beat  # how the Other comes for the culprit
    lost: Beat  # the ending, if it has them


class Plot(RefereedPlot[Townsperson]):
    art: str
    questions: tuple[Question, Question]  # The third is always whose hand did it.
    protector: Protector
    places: Annotated[tuple[Place, ...], Field(min_length=3, max_length=4)]
    other: Place
    trouble: Trouble
    omens: Annotated[
        tuple[Annotated[str, holds(24, SETTING)], ...],
        Field(min_length=rules.DAYS, max_length=rules.DAYS),
    ]
    # For a first question that has no signs of its own.
    visions: Annotated[tuple[Exhibit, ...], Field(max_length=SIGNS)] = ()
    showdown: Showdown | None = None
    unanswered: Annotated[str, holds(45, SETTING, SUBJECT)]

    def door_ids(self) -> Sequence[str]:
        places = (place.id or f"place-{n}" for n, place in enumerate(self.places, 1))
        return (*places, PROTECTOR, OTHER)

    def signs(self) -> tuple[tuple[Sign, ...], ...]:
        """For each question. A plot that gives none lends its visions and its background papers."""
        homes = cycle(reversed(self.door_ids()))
        return tuple(
            question.signs
            or tuple(Sign.model_construct(at=next(homes), paper=each) for each in spare[:SIGNS])
            for question, spare in zip(
                self.questions, (self.visions, self.clues.background), strict=True
            )
        )

    @model_validator(mode="after")
    def _its_questions_can_be_answered(self) -> Self:
        ids, fewest = self.door_ids(), rules.FEWEST_CLUES_IN_A_THEORY
        for signs in self.signs():
            if len(signs) < fewest:
                raise Within([(("questions",), f"each question needs at least {fewest} signs")])
            for at in (sign.at for sign in signs if sign.at not in ids):
                raise Within([(("questions",), f"no subject has the id {at}{near(at, ids)}")])
        return self


class MoveWords(Model):
    when: str
    results: dict[Band, str]
    note: str = ""


class Playbook(Model):
    about: str
    # Each Skill's name, and when it gives Advantage.
    skills: Annotated[
        dict[str, str],
        Field(min_length=rules.SKILLS_IN_A_PLAYBOOK, max_length=rules.SKILLS_IN_A_PLAYBOOK),
    ]


class ReadyMade(Model):
    """They start with the first Skill of each playbook."""

    name: str
    occupation: str
    persona: str
    weak: Attribute
    about: str
    carries: str


class Words(Model):
    masthead: str
    last_question: str
    other_role: str
    attributes: dict[Attribute, str]
    moves: dict[Move, MoveWords]
    harms: dict[Severity, str]
    purchases: dict[Purchase, str]
    periods: dict[rules.Period, str]
    playbooks: dict[str, Playbook]
    how_to_play: dict[str, tuple[str, ...]]
    how_to_referee: dict[str, str]
    worked_example: str
    order_of_play: dict[rules.Period, str]
    when_it_comes_up: dict[str, str]
    day: dict[rules.Period, str]
    past_a_bar: dict[Way, str]
    trouble: str
    showdown_steps: dict[Move, str]
    voice: Voice
    # For a plot that has none of its own.
    stock_hint: str
    stock_bars: Annotated[tuple[Bar, ...], Field(min_length=1)]
    stock_showdown: Showdown


Roster = refereed.Roster[ReadyMade]
Library = refereed.Library[Plot, Words, ReadyMade, Rules]
