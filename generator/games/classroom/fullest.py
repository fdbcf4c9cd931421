"""The fullest pages that a classroom plot can make."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any

from ...chance import Chance
from ...code import Grade
from ...kit.forced import Longest
from ...kit.game import Lessons
from ...kit.lesson import Pupil, Table
from ...kit.pieces import Open, Sealed
from ...mystery.inquiry.shapes import SUSPECTS
from .case import Case, deal_premise, deal_table
from .kinds import KINDS
from .library import Library
from .plot import PEOPLE
from .rounds import Sort
from .teacher import FEW_TABLES, Marking, Plan, Proofs, Stories

SEATS = 3  # The fewest pupils hold the most each.
TABLES = 2 * len(Grade) * len(KINDS)


def fullest_faces(
    game: Lessons[Library, Case], library: Library, plot: str, plain: bool = False
) -> list[Open | Sealed]:
    """With the longest names, and the longest few of everything that shares a place."""
    premise = deal_premise(library, plot, KINDS[0], Longest("premise"))
    tables = [Table(n, (Pupil(plain=plain),) * SEATS) for n in range(1, TABLES + 1)]
    cases = [
        deal_table(
            library,
            replace(premise, lead=KINDS[n // len(Grade) % len(KINDS)]),
            n,
            list(Grade)[n % len(Grade)],
            Chance(str(n)),
            SEATS,
        )
        for n in range(1, TABLES + 1)
    ]
    kit = game.kit(library, cases, tables, ["W" * 16] * TABLES)
    made: list[Any] = [table.plain or table for table in kit.tables]
    seats = [seat for table in made for seat in table.seats]
    fronts, backs = zip(*seats, strict=True)
    answers = [each for face in kit.guide if isinstance(face, Proofs) for each in face.answers]
    said = _longest([s for page in fronts for s in page.statements], lambda s: s.heading)
    held = _longest([each for page in fronts for each in page.exhibits], _source)
    records = [each for each in held if each.sort is Sort.RECORD]
    cleared = [each for each in held if each.sort is Sort.CLEARANCE]
    closings = [table.closing for table in made]
    made_up = [each for face in closings for each in face.excuses]
    excuses = tuple(_longest(made_up, lambda each: each[0])[: max(SUSPECTS.values())])
    told = sorted(answers, key=lambda each: len(each.story))
    stories = tuple({each.culprit: each for each in told}.values())
    marking = next(face for face in kit.guide if isinstance(face, Marking))
    files = [table.opening[0] for table in made]
    new_words = tuple({word: None for face in files for word in face.glossary})
    return [
        replace(max(files, key=lambda face: len(face.just_in)), glossary=new_words),
        *_longest([face for table in made for face in table.opening[1:]], type),
        *(
            replace(
                fronts[0],
                statements=tuple(said[2 * n : 2 * n + 2]),
                exhibits=(*records[2 * n : 2 * n + 2], *cleared[2 * n : 2 * n + 1]),
            )
            for n in range((PEOPLE + 1) // 2)
        ),
        replace(fronts[0], statements=tuple(said[:3]), exhibits=tuple(records[:2])),
        *_longest(backs, lambda face: _layout(face.exhibit)),
        *(
            replace(face, excuses=excuses)
            for face in _longest(closings, lambda face: _layout(face.exhibit))
        ),
        Stories("", stories),
        Stories("", stories[:FEW_TABLES], marking),
        Proofs(
            tuple(
                sorted(
                    answers,
                    key=lambda each: len(" ".join((*each.proof, *each.hints, *each.wrong_answers))),
                )[-2:]
            )
        ),
        *(face for face in kit.guide if isinstance(face, Plan | Marking)),
    ]


def _longest(items: Iterable[Any], kind: Callable[[Any], Hashable]) -> list[Any]:
    """The longest of each kind, longest first."""
    kinds = {kind(item): item for item in sorted(items, key=lambda item: len(repr(item)))}
    return sorted(kinds.values(), key=lambda item: -len(repr(item)))


def _source(exhibit: Any) -> Hashable:
    return exhibit.blocks[0].head, exhibit.blocks[0].subhead, exhibit.sort


def _layout(exhibit: Any) -> Hashable:
    """Two kinds draw their heads alike, but each explains its own words."""
    return exhibit.blocks[0].template, exhibit.glossary
