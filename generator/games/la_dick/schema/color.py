"""Tables to roll on for ideas. Each has exactly one line for every face of its die."""

from typing import Annotated

from pydantic import Field

from ....kit.passage import holds
from ....model import Model
from ..rules.doors import Target, Verb
from ..rules.results import Result
from ..rules.tables import CaseType
from .tables import covers

Line = Annotated[str, holds(16)]
Source = Annotated[str, holds(8), Field(max_length=40)]  # It shares a line with a door's strip.
D6 = Annotated[tuple[Line, ...], Field(min_length=6, max_length=6)]
D10 = Annotated[tuple[Source, ...], Field(min_length=10, max_length=10)]
D20 = Annotated[tuple[Line, ...], Field(min_length=20, max_length=20)]


class Seeds(Model):
    seeds: Annotated[dict[CaseType, Annotated[dict[Target, D6], covers(Target)]], covers(CaseType)]


class Color(Model):
    sources: Annotated[dict[CaseType, D10], covers(CaseType)]
    suspicion: D6
    field_notes: D20
    results: Annotated[dict[Verb, Annotated[dict[Result, D6], covers(Result)]], covers(Verb)]
