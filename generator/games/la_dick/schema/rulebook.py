"""The rulebook's files: one for each chapter, with a slot wherever an amount goes."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from ....book import Cell
from ....content import Model

Cells = Annotated[tuple[str, ...], BeforeValidator(lambda c: (c,) if isinstance(c, str) else c)]


class TableWords(Model):
    """With `of`, the rules or a pool give the rows, and `says` adds cells to each."""

    title: str = ""
    columns: dict[str, Cell]
    headless: bool = False
    rows: tuple[tuple[str, ...], ...] = ()
    of: str = ""
    says: dict[str, Cells] = Field(default_factory=dict)


class Marked(Model):
    """Any passage but a plain paragraph."""

    house: str = ""
    steps: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    sidebar: tuple[str, ...] = ()  # its title, then its paragraphs
    table: TableWords | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError(f"give just one of {', '.join(type(self).model_fields)}")
        return self


class SectionWords(Model):
    heading: str = ""
    wide: bool = False
    text: tuple[str | Marked, ...]


class ChapterWords(Model):
    title: str
    aside: str
    art: str = ""
    numbered: bool = True
    compact: bool = False
    sections: tuple[SectionWords, ...]


class Front(Model):
    """The book as a whole."""

    title: str
    blanks_title: str
    motto: str
    blurb: str
    chapters: tuple[str, ...]
    plain_words: dict[str, str]  # for the slots of a kit's pools
    pronouns: tuple[dict[str, str], ...]
    worked_example: tuple[tuple[str, str], ...]  # a name and a telling for each step of the log
    envelopes: dict[str, tuple[str, ...]]  # a target, and what is asked inside its envelope
    envelope_trigger: str
