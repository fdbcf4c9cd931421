"""The game's files: plots, investigators, and the words of its rules."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from ...kit.passage import Paper, holds
from ...model import Model
from ...mystery.inquiry.slots import CULPRIT, SELF, SETTING, SUBJECT
from ...mystery.refereed import library as refereed
from ...mystery.refereed.plot import RefereedPlot
from ...mystery.refereed.story import Voice
from ...mystery.schema import Suspect
from .rules import (
    LEADS,
    MOST_DOTS,
    STIRS_AFTER,
    Approach,
    Attribute,
    Complication,
    Condition,
    Ratings,
    Result,
    Rules,
    Skill,
)

FEWEST_LEADS = 4  # Stock leads make up the rest.
Dots = Annotated[int, Field(ge=1, le=MOST_DOTS)]


class Townsperson(Suspect):
    manner: Annotated[str, holds(22, SETTING, SELF)]
    tie: Annotated[str, holds(38, SETTING, SELF, SUBJECT)]


class Lead(Model):
    """A place to look, and the roll that it takes."""

    id: str = ""  # as the plot's threads call it
    name: Annotated[str, Field(min_length=1, max_length=26)]
    attribute: Attribute
    skill: Skill
    specialty: str = ""  # An investigator's Specialty in the Skill applies if it has this name.
    hint: Annotated[str, holds(24, SETTING)] = ""  # a loose end that leads here
    scene: Annotated[str, holds(32, SETTING)]
    success: Annotated[str, holds(28, SETTING, SUBJECT)]


class Remainder(Model):
    """What keeps happening while the official story stands. It never bears on guilt."""

    stirs: Annotated[
        tuple[Annotated[str, holds(30, SETTING)], ...],
        Field(min_length=len(STIRS_AFTER), max_length=len(STIRS_AFTER)),
    ]
    settles: Annotated[str, holds(32, SETTING)]


class Plot(RefereedPlot[Townsperson]):
    gentle: bool  # No life is in danger.
    goal: Annotated[str, holds(22, SETTING)]
    interval: Annotated[str, Field(min_length=1, max_length=14)]
    deadline: Annotated[str, holds(12, SETTING)]  # what happens then
    cover_up: Annotated[str, holds(45, SETTING, SUBJECT)]
    remainder: Remainder
    leads: Annotated[tuple[Lead, ...], Field(min_length=FEWEST_LEADS, max_length=LEADS)]
    showdown: Annotated[str, holds(60, SETTING, SUBJECT, CULPRIT)] = ""  # sets its scene
    late_clues: tuple[Annotated[Paper, holds(45, SETTING, SUBJECT)], ...] = ()  # never printed
    complications: dict[Complication, Annotated[str, holds(22, SETTING, SUBJECT, CULPRIT)]]

    def door_ids(self) -> Sequence[str]:
        return [lead.id for lead in self.leads if lead.id]

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if set(self.complications) != set(Complication):
            raise ValueError(f"complications needs each of {', '.join(Complication)}")
        return self


class Investigator(Model):
    name: str
    calling: str
    about: str
    attributes: dict[Attribute, Dots]
    skills: dict[Skill, Dots]
    specialty: tuple[Skill, str]

    @property
    def ratings(self) -> Ratings:
        return Ratings(self.attributes, self.skills)

    def has_specialty_for(self, lead: Lead) -> bool:
        return self.specialty == (lead.skill, lead.specialty)

    def is_specialist_at(self, lead: Lead) -> bool:
        return self.ratings.is_specialist(lead.skill) or self.has_specialty_for(lead)


class Topic(Model):
    heading: str
    text: tuple[str, ...]


class Words(Model):
    """What every kit says. Its slots are the amounts of `lookups.amounts`."""

    masthead: str
    office: str
    guide: tuple[Topic, ...]
    modifiers: dict[str, str]
    results: dict[Result, tuple[str, str, str]]  # its name, its dice, and what it finds
    conditions: dict[Condition, str]
    complications: dict[Complication, str]
    running: tuple[str, ...]
    confronting: str
    uncovering: tuple[str, ...]
    approaches: dict[Approach, str]
    showdown: tuple[str, ...]
    unsigned: str
    stock_showdown: Annotated[str, holds(60, SETTING, SUBJECT, CULPRIT)]
    stock_hint: str  # for a lead that has none, with {lead}
    stock_leads: Annotated[tuple[Lead, ...], Field(min_length=LEADS - FEWEST_LEADS)]
    voice: Voice


Team = Sequence[Investigator]
Roster = refereed.Roster[Investigator]
Library = refereed.Library[Plot, Words, Investigator, Rules]
