"""A premise, with its people named, drawn and given cards. Who is guilty is not dealt here."""

from dataclasses import dataclass

from ....chance import Chance
from ....code import Grade
from ....kit.game import Setup
from ....text.slots import fill
from ..rules import SCENES, Attribute
from ..schema import SUBJECTS, Library, Premise, ReadyMade, Showdown, VerdictWords
from .portrait import Portrait, Silhouettes, portraits
from .suits import CLUE_RANKS, COURT, JOKERS, Index, Suit


@dataclass(frozen=True)
class Person:
    index: Index
    name: str = ""
    role: str = ""
    note: str = ""
    portrait: Portrait | None = None


@dataclass(frozen=True)
class Clue:
    index: Index
    subject: str
    title: str = ""
    prompt: str = ""


@dataclass(frozen=True)
class Investigator:
    strongest: Attribute
    words: ReadyMade
    portrait: Portrait


@dataclass(frozen=True)
class Case:
    library: Library
    plot: str
    premise: Premise
    grade: Grade
    people: tuple[Person, ...]
    closings: tuple[str, ...]  # One for each person.
    clues: tuple[Clue, ...]
    investigators: tuple[Investigator, ...]

    @property
    def scenes(self) -> int:
        return SCENES[self.grade]

    @property
    def verdict(self) -> VerdictWords:
        return self.premise.verdict or self.library.words.verdict

    @property
    def showdown(self) -> Showdown:
        return self.premise.showdown or self.library.words.showdown


def deal_case(library: Library, setup: Setup, chance: Chance) -> Case:
    plot = setup.plot or chance.stream("plot").pick(list(library.plots))
    premise = library.premise(plot)
    cast, naming = chance.stream("cast"), chance.stream("names")
    parts = (*cast.shuffled(premise.people), *cast.shuffled(premise.contacts))
    drawn = portraits(
        library.read(Silhouettes), [part.look for part in parts], chance.stream("portraits")
    )
    people = tuple(
        Person(index, naming.wording(part.names), part.role, part.note, portrait)
        for index, part, portrait in zip((*COURT, *JOKERS), parts, drawn, strict=True)
    )
    closings = tuple(
        fill(part.closing, {"name": person.name})
        for part, person in zip(parts, people, strict=True)
    )
    clues = _clues(premise, chance.stream("clues"))
    investigators = _investigators(library, premise, chance.stream("investigators"))
    return Case(library, plot, premise, setup.grade, people, closings, clues, investigators)


def _clues(premise: Premise, chance: Chance) -> tuple[Clue, ...]:
    return tuple(
        Clue(Index(rank, suit), SUBJECTS[suit], *written)
        for suit in Suit
        for rank, written in zip(CLUE_RANKS, chance.shuffled(premise.clues.of(suit)), strict=True)
    )


def _investigators(library: Library, premise: Premise, chance: Chance) -> tuple[Investigator, ...]:
    written = [premise.investigators[attribute] for attribute in Attribute]
    drawn = portraits(library.read(Silhouettes), [each.look for each in written], chance)
    return tuple(map(Investigator, Attribute, written, drawn))
