"""The words of the shelf label, the table sign and the demonstration."""

from functools import cache

from ....content import Model, bundled, load
from ....game import Grade
from ....passage import Paper
from ....starter import Cue


class GradeWords(Model):
    note: str
    playing_time: str


class Lines(Model):
    heading: str
    lines: dict[str, str]


class Demo(Model):
    title: str
    needs: str
    brief: str
    doors: Lines
    statements: Lines
    exhibit: Paper
    script: tuple[Cue, ...]
    questions: dict[str, str]


class StoreWords(Model):
    genre: str
    players: str
    needs: str
    contents: str
    grades: dict[Grade, GradeWords]
    headline: str
    promise: str
    invitation: str
    art: str
    demo: Demo


@cache
def store_words() -> StoreWords:
    return load(bundled("la_dick", "store.yaml"), StoreWords)
