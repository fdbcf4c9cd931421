"""Putting a classroom plot's words to one table's mystery."""

from dataclasses import dataclass

from ...mystery import telling
from ...mystery.clues import Clue, Kind
from ...mystery.evening import Turn
from ...pieces import Document
from ...slots import fill
from .plot import Clues, Suspect


@dataclass(frozen=True)
class Figure(telling.Figure):
    words: Suspect


@dataclass(frozen=True)
class Telling(telling.Telling):
    """A true hour is never in the brief: it is an exhibit, for one pupil to hold."""

    words: Clues

    def brief(self) -> str:
        turns = self.mystery.evening.turns
        official = [self.words.hour.official] if Turn.WRONG_HOUR in turns else []
        planted = [w.planted for turn, w in self.words.turns.carried().items() if turn in turns]
        return fill(" ".join([*official, *planted]), self.slots)

    def exhibit(self, clue: Clue) -> Document:
        if clue.kind is not Kind.HOUR:
            return super().exhibit(clue)
        hour = self.words.hour
        return Document(hour.form, fill(hour.head, self.slots), text=fill(hour.settled, self.slots))
