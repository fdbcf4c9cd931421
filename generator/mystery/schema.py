"""The words that a plot gives its mystery. docs/plots.md says what each must and must not say."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from ..kit.passage import Paper, holds
from ..model import Model
from ..text.people import Part, Person
from ..text.slots import fill, listed, prefixed
from .format_1 import EXHIBIT_WORDS, Exhibit, Keepsake, KeyLines, Last, Trail, Turns
from .inquiry.slots import SELF, SETTING, SUBJECT
from .inquiry.words import Lie

OUTING = ("out", "back")
WAYS = 3  # roads into the scene

Sentence = Annotated[str, holds(20, SETTING, SELF)]
Alibi = Annotated[str, holds(24, SETTING, SELF)]


class Statement(Model):
    opinion: Sentence
    alibi: Alibi = ""
    admission: Annotated[str, holds(26, SETTING, SELF, needs=OUTING)] = ""
    aside: Sentence


class Suspect(Part):
    place: Annotated[str, Field(min_length=1, max_length=30)]
    motive: Annotated[str, holds(12, SETTING)]
    secret: Annotated[str, holds(16, SETTING, SELF)]
    statement: Statement
    record: Annotated[Paper, holds(EXHIBIT_WORDS - 8, SETTING, SELF, needs=OUTING)] | None = None
    key: KeyLines | None = None
    keepsake: Keepsake | None = None
    caught: Annotated[str, holds(46, SETTING, SELF)] = ""
    guilty: Annotated[str, holds(50, SETTING, SELF, SUBJECT)]
    lie: Lie | None = None
    unmasked: Annotated[str, holds(90, SETTING, SELF, SUBJECT)] = ""  # their scene, if guilty

    @model_validator(mode="after")
    def _has_papers(self) -> Self:
        """A whole alibi, or none. A lesson's suspect overrides this."""
        parts = {"alibi": self.statement.alibi, "record": self.record, "caught": self.caught}
        missing = [name for name, part in parts.items() if not part]
        if 0 < len(missing) < len(parts):
            raise ValueError(f"alibi, record and caught go together; add {listed(missing)}")
        return self


@dataclass(frozen=True)
class Figure:
    """One of a plot's suspects, with a name and an address."""

    person: Person
    words: Suspect
    street: str

    def slots(self, prefix: str = "self") -> dict[str, str]:
        own = {"place": fill(self.words.place, {}), "street": self.street}
        return prefixed(prefix, self.person.slots() | own)


class Hour(Model):
    settled: Annotated[str, holds(24, SETTING, needs=["hour"])]
    official: Annotated[str, holds(24, SETTING, needs=["official"])]


class Clues(Model):
    hour: Hour
    turns: Turns | None = None
    background: tuple[Exhibit, ...] = ()
    trail: Trail | None = None
    last: Last | None = None
