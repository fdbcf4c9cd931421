"""The pages. With no case, each is a blank for a premise of the player's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from ....kit.pieces import Open, Sealed
from ....text.slots import fill
from ..deal.case import Case, Investigator, Person
from ..lookups import listings
from ..lookups.listings import Band, Grid
from ..rules import SHOWDOWN_BONUS, STANDARD_SCENES, Attribute, Result, Stage, Verdict
from ..schema import Library, Showdown, VerdictWords

JOURNAL_PAGES = 5


@dataclass(frozen=True)
class Cover(Open):
    template = "sealed_three/cover.html"
    bookmark = "Cover"

    masthead: str
    genre: str
    setting: str
    art: str
    premise: tuple[str, ...]
    question: str
    content_note: str
    scenes: int
    people: tuple[Person, ...]


@dataclass(frozen=True)
class Assembly(Open):
    template = "sealed_three/assembly.html"
    bookmark = "Before you play"
    assembly = True

    candor: str
    lengths: Grid
    amounts: Mapping[str, str]


@dataclass(frozen=True)
class Guide(Open):
    template = "sealed_three/guide.html"
    bookmark = "How to play"
    before_play = True

    lead: str
    steps: tuple[tuple[str, tuple[str, ...]], ...]
    example: str


@dataclass(frozen=True)
class Table(Open):
    template = "sealed_three/table.html"
    bookmark = "Tracks and stages"
    in_view = True

    scenes: int
    pressure: tuple[Band, ...]
    fatigue: tuple[Band, ...]
    stages: Mapping[Stage, str]
    results: Grid
    checks: Grid
    amounts: Mapping[str, str]


@dataclass(frozen=True)
class Investigators(Open):
    template = "sealed_three/investigators.html"
    bookmark = "Investigator"

    ready_made: tuple[Investigator, ...]
    chosen: Attribute | None
    attributes: Mapping[Attribute, str]
    amounts: Mapping[str, str]


@dataclass(frozen=True)
class Roster(Open):
    template = "sealed_three/roster.html"
    bookmark = "Roster"
    in_view = True

    people: tuple[Person, ...]
    one_in: tuple[str, ...]
    places: tuple[tuple[str, str], ...]
    obligations: tuple[str, ...]
    cleared: str


@dataclass(frozen=True)
class Envelope(Open):
    template = "sealed_three/envelope.html"
    bookmark = "Envelope"
    cut = True

    question: str


@dataclass(frozen=True)
class Journal(Open):
    template = "sealed_three/journal.html"
    bookmark = "Journal"

    scenes: tuple[int, ...]


@dataclass(frozen=True)
class MoreJournal(Journal):
    bookmark = "More journal"


@dataclass(frozen=True)
class LastScene(Open):
    template = "sealed_three/showdown.html"
    bookmark = "The showdown"

    showdown: Showdown
    prompts: Mapping[Verdict, str]
    bonuses: Mapping[Verdict, int]
    totals: Mapping[Result, str]
    has_closings: bool


@dataclass(frozen=True)
class TurnedClosings(Open):
    """Upside down, so that leafing past gives away nobody's story."""

    template = "sealed_three/closings_turned.html"
    bookmark = "Closing passages"

    closings: tuple[tuple[Person, str], ...]
    disagreement: str


@dataclass(frozen=True)
class Reckoning(Sealed):
    template = "sealed_three/reckoning.html"
    bookmark = "Odds and advice"

    advice: tuple[str, ...]
    lengths: Grid
    theories: Grid
    inspections: Grid
    amounts: Mapping[str, str]


@dataclass(frozen=True)
class Closings(Sealed):
    template = "sealed_three/closings.html"
    bookmark = "Closing passages"

    closings: tuple[tuple[Person, str], ...]
    disagreement: str


def in_order(case: Case, chosen: Attribute | None, journal_pages: int) -> tuple[Open, ...]:
    """As they are needed: make the kit, learn, play, and end."""
    library, scenes = case.library, case.scenes
    return (
        cover(case),
        assembly(library, scenes),
        guide(library, scenes, case.verdict.cleared),
        Envelope(case.premise.question),
        investigators(library, case.investigators, chosen),
        table(library, scenes),
        roster(case),
        *journal(scenes, journal_pages),
        last_scene(library, case.showdown, case.verdict, has_closings=True),
        TurnedClosings(_closings(case), case.verdict.disagreement),
    )


def cover(case: Case) -> Cover:
    premise = case.premise
    return Cover(
        masthead=case.library.words.masthead,
        genre=premise.genre,
        setting=premise.setting,
        art=art_of(premise.art),
        premise=premise.premise,
        question=premise.question,
        content_note=premise.content_note,
        scenes=case.scenes,
        people=case.people,
    )


def art_of(name: str) -> str:
    return f"sealed_three/{name}"


def guide(library: Library, scenes: int, cleared: str) -> Guide:
    said, slots = library.words, listings.amounts(library, scenes) | {"cleared": cleared}
    steps = tuple(
        (heading, tuple(fill(text, slots) for text in texts))
        for heading, texts in said.guide.items()
    )
    return Guide(fill(said.lead, slots), steps, fill(said.example, slots))


def assembly(library: Library, scenes: int) -> Assembly:
    slots = listings.amounts(library, scenes)
    return Assembly(fill(library.words.candor, slots), listings.lengths(library), slots)


def journal(scenes: int, pages: int) -> tuple[Journal, ...]:
    """The scenes, shared out as evenly as they will go."""
    firsts = [1 + ceil(scenes * page / pages) for page in range(pages + 1)]
    opening, *later = (tuple(range(*ends)) for ends in pairwise(firsts))
    return Journal(opening), *map(MoreJournal, later)


def last_scene(
    library: Library, showdown: Showdown, verdict: VerdictWords, has_closings: bool
) -> LastScene:
    totals = listings.totals(library.rules)
    prompts = {each: verdict.prompts[each] for each in reversed(Verdict)}
    return LastScene(showdown, prompts, SHOWDOWN_BONUS, totals, has_closings)


def advice(library: Library, scenes: int) -> tuple[str, ...]:
    return tuple(fill(line, listings.amounts(library, scenes)) for line in library.words.advice)


def table(library: Library, scenes: int) -> Table:
    slots = listings.amounts(library, scenes)
    return Table(
        scenes=scenes,
        pressure=listings.pressure_bands(),
        fatigue=listings.fatigue_bands(),
        stages={stage: fill(text, slots) for stage, text in library.words.stages.items()},
        results=listings.results(library.rules),
        checks=listings.checks(library.rules),
        amounts=slots,
    )


def investigators(
    library: Library, ready_made: Sequence[Investigator], chosen: Attribute | None
) -> Investigators:
    slots = listings.amounts(library, STANDARD_SCENES)
    return Investigators(tuple(ready_made), chosen, library.words.attributes, slots)


def roster(case: Case) -> Roster:
    places = tuple(case.premise.places.items())
    return Roster(
        case.people, listings.one_in(), places, case.premise.obligations, case.verdict.cleared
    )


def key_pages(case: Case) -> tuple[Sealed, ...]:
    reckoning = Reckoning(
        advice=advice(case.library, case.scenes),
        lengths=listings.lengths(case.library),
        theories=listings.theories(case.library, case.scenes),
        inspections=listings.inspections(),
        amounts=listings.amounts(case.library, case.scenes),
    )
    return reckoning, Closings(_closings(case), case.verdict.disagreement)


def _closings(case: Case) -> tuple[tuple[Person, str], ...]:
    return tuple(zip(case.people, case.closings, strict=True))
