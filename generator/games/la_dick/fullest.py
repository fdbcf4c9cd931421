"""The fullest pieces that an LA Dick plot can make."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from ...code import Grade
from ...kit.forced import Longest, forcing
from ...kit.game import Fullest, Setup
from ...kit.pieces import Kit, Open, Sealed, Secret
from ...mystery.inquiry.case import Sort
from ...mystery.inquiry.fullest import fullest_papers
from ...mystery.inquiry.shapes import SUSPECTS
from .deal.case import Case, deal_case
from .faces.key import key_pages
from .faces.notebook import notebook
from .faces.papers import Leaf, mount
from .faces.stages import SecondStage
from .rules.tables import GENERATOR, Client
from .schema.library import Library
from .schema.wordings import worded

KEEPSAKE = 5  # on the Family's die, so that no correction undoes the longest rows
RUNNERS_UP = 2  # The most letters need not make the most lines.
RECOGNISED_BY = 40  # letters
DEALS = {Grade.WALK_IN: 3, Grade.REFERRED: 8, Grade.BY_NAME: 20}


def longest(
    library: Library, plot: str, grade: Grade = Grade.BY_NAME, seed: int = 0, **draws: int
) -> Case:
    """`draws` force streams, with _ for /. The seed chooses the threads and their doors."""
    forced = _wordiest(library) | {name.replace("_", "/"): draw for name, draw in draws.items()}
    return deal_case(library, Setup(grade, plot), forcing(forced, Longest)(f"longest {seed}"))


def fullest_casebook(library: Library, plot: str) -> Case:
    """The Family corrects the crime, and the type shifts."""
    return longest(library, plot, correction=1, rolls_complication=6, rolls_wrinkle=2)


def fullest(library: Library, plot: str, kit: Callable[[Case], Kit]) -> Fullest:
    cases = [
        longest(library, plot, grade, seed, truth_culprit=seed % SUSPECTS[grade])
        for grade, deals in DEALS.items()
        for seed in range(deals)
    ]
    kits = [kit(case) for case in cases]
    sealed = [face for each in kits for face in (*each.sealed, *each.ending)]
    keys = [face for case in cases for face in key_pages(case)[::2]]
    faces: list[Open | Sealed] = [
        *_longest_of_each([*_every_cover(library, plot, kit), *keys], RUNNERS_UP),
        *_longest_of_each([face for face in sealed if not isinstance(face, Leaf)], RUNNERS_UP),
        *_longest_of_each([face for face in sealed if _has_usual_type(face)], 1),
        _notebook(library, plot),
        *fullest_papers(cases[-1].inquiry.premises, Longest("papers")),
        *_fullest_leaves(cases),
    ]
    return Fullest(faces, _every_envelope(kits), fullest_casebook(library, plot))


def _has_usual_type(face: Open | Sealed) -> bool:
    """With five suspects this card is set smaller, so its longest is not its fullest."""
    return isinstance(face, SecondStage) and not face.is_crowded


def _longest_of_each(faces: Sequence[Open | Sealed], keep: int) -> Iterator[Open | Sealed]:
    for template in dict.fromkeys(face.template for face in faces):
        alike = {str(face): face for face in faces if face.template == template}
        yield from (alike[words] for words in sorted(alike, key=len)[-keep:])


def _wordiest(library: Library) -> dict[str, int]:
    factions, territories = library.opposition.factions, library.territories.territories

    def row(table: str, length: Callable[[Any], int]) -> int:
        return GENERATOR[table].index(max(GENERATOR[table], key=length))

    return {
        "rolls/client": list(Client).index(Client.FAMILY),
        "correction": KEEPSAKE,
        "rolls/faction": row("faction", lambda each: len(factions[each].man)),
        "rolls/territory": row("territory", lambda each: len(str(territories[each].ways))),
        "rolls/nature": row(
            "nature", lambda n: max(len(worded(each)) for each in library.crime.natures[n].mistake)
        ),
    }


def _fullest_leaves(cases: Sequence[Case]) -> Iterator[Leaf]:
    """The papers of each sort that have the most to say, together."""
    papers = {paper.name: paper for case in cases for paper in case.inquiry.papers}.values()
    by_length = sorted(papers, key=lambda p: -len(str(p.notes or p.blocks)))
    sorts = [[mount(p) for p in by_length if p.sort is sort][:RUNNERS_UP] for sort in Sort]
    return map(Leaf, zip(*sorts, strict=False))


def _every_envelope(kits: Sequence[Kit]) -> list[Secret]:
    """The longest for each door that was a target."""
    labelled = sorted(
        (s for kit in kits for s in kit.secrets if s.label), key=lambda s: len(str(s))
    )
    return list({(s.id, str(s.body)[:RECOGNISED_BY]): s for s in labelled}.values())


def _every_cover(library: Library, plot: str, kit: Callable[[Case], Kit]) -> Iterator[Any]:
    """Each client's, with the longest loose ends."""
    for client, seed in product(range(len(Client)), range(2)):
        case = longest(library, plot, seed=seed, rolls_client=client)
        hints = sorted((door.hint for door in case.inquiry.premises.doors), key=len)
        cover: Any = kit(case).front[0]
        yield replace(cover, loose_ends=tuple(hints[-len(cover.loose_ends) :]))


def _notebook(library: Library, plot: str) -> Open:
    rows = [f"rolls_{name}" for name in GENERATOR if name not in ("type", "client")]
    draws = (
        {name: face + shift * n for n, name in enumerate(rows)}
        for face, shift in product(range(10), range(3))
    )
    settings = [longest(library, plot, Grade.BY_NAME, 0, **each).setting for each in draws]
    notes = zip(*(setting.notes for setting in settings), strict=True)
    fullest = tuple(max(each, key=lambda note: len(note[1])) for each in notes)
    return notebook(replace(settings[0], notes=fullest))
