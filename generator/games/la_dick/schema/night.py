"""What the host of a mystery night reads out."""

from typing import Annotated

from pydantic import Field

from ....model import Model
from ..night.callers import Link


class NightWords(Model):
    questions: str
    things: Annotated[tuple[str, ...], Field(min_length=5)]
    leaver: str
    note: str
    more: str
    last: str
    clues: Annotated[dict[Link, str], Field(min_length=len(Link))]
    pair: str
    dead_end: str
    clears: str
    name: str
