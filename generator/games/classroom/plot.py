"""One classroom plot. docs/plots.md says what each passage must and must not say."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, Field, field_validator, model_validator

from ...kit.passage import Paper, distinct, holds
from ...kit.pieces import Form
from ...loading.plots import PlotModel
from ...model import Model
from ...mystery import schema
from ...mystery.format_1 import Turn, Turns
from ...mystery.inquiry import slots as mystery_slots
from ...mystery.inquiry.stock import written
from ...mystery.schema import WAYS
from ...text.looks import Look
from ...text.people import PERSON_SLOTS, Part
from ...text.slots import family, slots_in
from .kinds import Threads

PEOPLE = 7
TASKS = 3  # on a timesheet
# All that a plot of format 1 could have.
TURNS = (Turn.WRONG_HOUR, Turn.CHANGED_KEY, Turn.JOURNEY)

SETTING = frozenset({"scene", "deed"}) | family("victim", PERSON_SLOTS)
SELF, CULPRIT = (family(who, (*PERSON_SLOTS, "place")) for who in ("self", "culprit"))
NEVER_DEALT = (mystery_slots.SETTING | mystery_slots.SELF | mystery_slots.SUBJECT) - SETTING - SELF


# Whose names go with a head covering, where names.yaml has them.
HERITAGES = {
    Look.HEADWRAP: "african-american",
    Look.HIJAB: "syrian",
    Look.KIPPAH: "east-european",
    Look.TURBAN: "punjabi",
}


class Timesheet(Model):
    """The same words for a liar and for one who never left. Only the dealt times differ."""

    form: Form
    head: Annotated[str, Field(max_length=32), holds(6, SETTING)]
    tasks: Annotated[
        tuple[Annotated[str, Field(max_length=26), holds(5)], ...],
        Field(min_length=TASKS, max_length=TASKS),
        AfterValidator(distinct),
    ]
    remark: Annotated[str, Field(max_length=56), holds(12, SETTING)]
    signed: Annotated[str, Field(max_length=26), holds(4)]


class Statement(schema.Statement):
    alibi: schema.Alibi


class Suspect(schema.Suspect):
    statement: Statement
    role: Annotated[str, Field(min_length=1, max_length=26)]
    looks: frozenset[Look] = frozenset()
    timesheet: Timesheet | None = None
    # A plot of format 1 has this and `record` instead.
    cleared: Annotated[Paper, holds(32, SETTING, SELF)] | None = None
    caught: Annotated[str, holds(32, SETTING, SELF)]
    guilty: Annotated[str, holds(40, SETTING, SELF)]

    @model_validator(mode="after")
    def _has_papers(self) -> Self:
        if {bool(self.record), bool(self.cleared)} != {not self.timesheet}:
            raise ValueError("give a timesheet, or else both record and cleared")
        return self


class Hour(schema.Hour):
    form: Form
    head: Annotated[str, holds(6, SETTING)]


class Clues(schema.Clues):
    """As a plot of format 1 has them, in place of `threads`."""

    hour: Hour
    turns: Turns

    @field_validator("turns")
    @classmethod
    def _rule_people_out(cls, turns: Turns) -> Turns:
        if others := [turn.name.lower() for turn in turns.carried() if turn not in TURNS]:
            raise ValueError(f"a classroom plot cannot use {others[0]}")
        return turns


Name = Annotated[str, Field(min_length=1, max_length=30), holds(6)]


class Plot(PlotModel):
    title: Annotated[str, Field(min_length=1, max_length=32), holds(8)]
    scene: Name
    deed: Annotated[str, Field(min_length=1, max_length=20), holds(4)]
    victim: Part
    briefing: Annotated[
        tuple[Annotated[str, holds(52, SETTING)], ...], Field(min_length=2, max_length=3)
    ]
    question: Annotated[str, holds(9, SETTING)]
    glossary: Annotated[dict[Name, Annotated[str, holds(12)]], Field(max_length=6)]
    ways: Annotated[tuple[Name, ...], Field(max_length=WAYS)] = ()  # format 1
    suspects: Annotated[tuple[Suspect, ...], Field(min_length=PEOPLE, max_length=PEOPLE)]
    threads: Threads | None = None
    clues: Clues | None = None
    solution: Annotated[str, holds(36, SETTING, CULPRIT, needs=["culprit.name", "hour"])]
    ending: Annotated[str, holds(60, SETTING)]
    discussion: Annotated[
        tuple[Annotated[str, holds(30, SETTING)], ...], Field(min_length=1, max_length=2)
    ]

    @field_validator("suspects", "threads", "clues")
    @classmethod
    def _only_slots_that_are_dealt(cls, part: object) -> object:
        if unknown := sorted(slots_in(" ".join(_passages(part))) & NEVER_DEALT):
            raise ValueError(f"{{{unknown[0]}}} is not a slot in a classroom plot")
        return part

    @model_validator(mode="after")
    def _places_differ(self) -> Self:
        if len({suspect.place for suspect in self.suspects}) < PEOPLE:
            raise ValueError("every suspect needs a place of their own")
        return self

    def own_threads(self, methods: Mapping[str, Any]) -> dict[str, Any]:
        """By kind. A turn of format 1 lends its papers to the stock thread of the same name."""
        turned = {}
        for turn, words in self.clues.turns.carried().items() if self.clues else ():
            if self.clues and turn in methods:
                stock, official = methods[turn].stock, self.clues.hour.official
                model = type(stock.props)
                props = model.model_validate(words.model_dump(include=set(model.model_fields)))
                news = f"{official} {words.planted}" if turn is Turn.WRONG_HOUR else words.planted
                turned[str(turn)] = stock.model_copy(update={"props": props, "news": news})
        return turned | written(self.threads)


def _passages(part: object) -> Iterator[str]:
    if isinstance(part, str | Paper):
        yield str(part)
    elif isinstance(part, tuple | BaseModel):
        for each in part:
            yield from _passages(each)
