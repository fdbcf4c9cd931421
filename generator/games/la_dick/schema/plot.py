"""One whole plot. docs/plots.md says what each passage must and must not say."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from ....kit.passage import holds
from ....loading.plots import PlotModel
from ....model import Model
from ....mystery.inquiry.slots import CULPRIT, SELF, SETTING, SUBJECT
from ....mystery.inquiry.stock import FalseThreads, Threads, check_doors
from ....mystery.schema import Clues, Suspect
from ....text.people import Part
from ..rules.doors import Attribute, Keeper, Trait
from ..rules.tables import Faction
from .slots import CASE, CLIENT

DOORS_PER_VERB = 4
FEWEST_SUSPECTS, MOST_SUSPECTS = 5, 7


class Victim(Part):
    fate: Annotated[str, Field(min_length=1, max_length=9)]


class Opening(Model):
    opening: Annotated[str, holds(62, SETTING)]
    angle: Annotated[str, holds(46, CASE, SUBJECT)]


class Caller(Part):
    opening: Annotated[str, holds(62, SETTING, CLIENT, needs=["client.name"])]
    angle: Annotated[str, holds(46, CASE, SUBJECT, CLIENT)]


class Relative(Caller):
    same_surname: bool = False


class Clients(Model):
    studio: Caller
    lawyer: Caller
    newspaper: Caller
    family: Relative
    cop: Caller
    yourself: Opening


class Site(Model):
    """A WALK or PULL door."""

    name: Annotated[str, Field(min_length=1, max_length=44)]
    id: str = ""  # what the plot's threads call it
    traits: frozenset[Trait] = frozenset()
    hint: Annotated[str, holds(17, SETTING)]
    found: Annotated[str, holds(44, CASE)]
    failed: Annotated[str, holds(26, CASE)]
    target: Annotated[str, holds(38, CASE)]
    spare: Annotated[str, holds(28, CASE)]


class Place(Site):
    uses: Attribute

    @field_validator("uses")
    @classmethod
    def _can_walk(cls, attribute: Attribute) -> Attribute:
        if attribute not in (Attribute.LEGS, Attribute.EYE):
            raise ValueError("a WALK uses LEGS or EYE")
        return attribute


class Record(Site):
    keeper: Keeper


class Source(Suspect):
    """A suspect, who is also a LEAN door."""

    traits: frozenset[Trait] = frozenset()
    hint: Annotated[str, holds(17, SETTING)]
    approach: Annotated[str, holds(28, SETTING, SELF)]
    found: Annotated[str, holds(44, CASE, SELF)]
    failed: Annotated[str, holds(28, CASE, SELF)]
    truth: Annotated[str, holds(48, CASE, SELF, SUBJECT)]
    target: Annotated[str, holds(38, CASE, SELF, needs=["self.name"])]
    spare: Annotated[str, holds(28, CASE, SELF)]
    unmasked: Annotated[str, holds(90, CASE, SELF, SUBJECT)] = ""  # their scene, if guilty


class Stages(Model):
    pattern: Annotated[str, holds(36, CASE)]
    actor: Annotated[str, holds(42, CASE, SUBJECT, needs=["subject.name", "subject.role"])]
    motive: Annotated[str, holds(52, CASE, SUBJECT)]
    proof: Annotated[str, holds(46, CASE, SUBJECT)]


class Epilogue(Model):
    right: Annotated[str, holds(60, CASE, SUBJECT, CULPRIT)]
    wrong: Annotated[str, holds(60, CASE, SUBJECT, CULPRIT)]


class Homely(Model):
    """For a plot in its writer's own place and time: what a night says in place of Los Angeles."""

    genre: Annotated[str, holds(8)]
    age: Annotated[int, Field(ge=6, le=21)]
    copied: Annotated[tuple[Annotated[str, holds(20, ["paper"])], ...], Field(min_length=1)]
    tips: Annotated[tuple[Annotated[str, holds(20, ["paper", "door"])], ...], Field(min_length=1)]


def _exactly(count: int) -> object:
    return Field(min_length=count, max_length=count)


class Plot(PlotModel):
    titles: Annotated[
        tuple[Annotated[str, Field(min_length=1, max_length=30)], ...], Field(min_length=1)
    ]
    hook: Annotated[str, holds(20)]
    content_note: Annotated[str, holds(10)]
    scene: Annotated[str, Field(min_length=1, max_length=30)]
    deed: Annotated[str, Field(min_length=1, max_length=20)]
    mild: bool = False  # Its cases never bring in the mob, or a second crime such as a murder.
    homely: Homely | None = None
    days_ago: Annotated[int, Field(ge=2, le=365)] = 9
    year: Annotated[int, Field(ge=1925, le=1944)] | None = None  # a cold case's, instead
    victim: Victim
    story: Annotated[str, holds(56, SETTING)]
    clients: Clients
    stakes: dict[Faction, Annotated[str, holds(32, CASE, SUBJECT)]]
    stages: Stages
    suspects: Annotated[
        tuple[Source, ...], Field(min_length=FEWEST_SUSPECTS, max_length=MOST_SUSPECTS)
    ]
    places: Annotated[tuple[Place, ...], _exactly(DOORS_PER_VERB)]
    records: Annotated[tuple[Record, ...], _exactly(DOORS_PER_VERB)]
    clues: Clues
    threads: Threads | None = None
    false_threads: FalseThreads | None = None
    solution: Annotated[str, holds(75, CASE, SUBJECT, CULPRIT, needs=["culprit.name", "hour"])]
    epilogue: Epilogue

    @field_validator("stakes")
    @classmethod
    def _every_faction(cls, stakes: dict[Faction, str]) -> dict[Faction, str]:
        if missing := [faction for faction in Faction if faction not in stakes]:
            raise ValueError(f"nothing for {', '.join(missing)}")
        return stakes

    @model_validator(mode="after")
    def _threads_name_its_doors(self) -> Self:
        ids = [site.id for site in (*self.places, *self.records) if site.id]
        check_doors(self.threads, self.false_threads, ids)
        return self
