"""The order of a pack's pages, and the STOP sheet that explains it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..pack import Pack
from .casebook import Paragraph, casebook_pages
from .page import Imprint, Page, page_of
from .paper import Sides
from .seal import envelope_pages
from .sides import BLANK, backed, covered


@dataclass(frozen=True)
class Run:
    """Whole sheets that are put away together."""

    kind: str
    pages: Sequence[Page]

    @property
    def name(self) -> str:
        names = [page.bookmark.removesuffix(" (sealed)") for page in self.pages if page.bookmark]
        return ", ".join(names)


@dataclass(frozen=True)
class Section:
    """A run as the STOP sheet lists it."""

    kind: str
    name: str
    first: int
    last: int
    sheets: int


def players_pages(pack: Pack, imprint: Imprint) -> list[Page]:
    """A pack as whole sheets, with every blank side in place."""
    sides = imprint.sides
    front, overleaf, back = _open_pages(pack, sides)
    runs = [*_sealed_runs(pack, imprint), Run("open", back)]
    stop_sheet = len(backed([_stop(pack, [], overleaf), *overleaf], sides))
    stop = _stop(pack, _sections(runs, len(front) + stop_sheet + 1, sides), overleaf)
    return [*front, *backed([stop, *overleaf], sides), *(p for run in runs for p in run.pages)]


def _open_pages(pack: Pack, sides: Sides) -> tuple[list[Page], list[Page], list[Page]]:
    """Those before the STOP sheet, on its back, and at the end.

    The last two of the front may move to those spare sides, if that saves a sheet.
    """
    front = [page_of(face) for face in pack.kit.front]
    back = [page_of(face) for face in pack.kit.back]
    plans = [(front, front[:0], back)]
    for moved in (1, 2):
        kept, late = front[:-moved], front[-moved:]
        if sides is not Sides.ONE and kept and not any(p.cut or p.in_view for p in late):
            plans.append((kept, late[:1], [*late[1:], *back]))
    sheets = [(backed(first, sides), over, backed(last, sides)) for first, over, last in plans]
    return min(sheets, key=lambda plan: len(plan[0]) + len(plan[2]))


def _sealed_runs(pack: Pack, imprint: Imprint) -> list[Run]:
    kit, sides = pack.kit, imprint.sides
    casebook = casebook_pages(pack.paragraphs, dict(kit.casebook_pages)[pack.holder], imprint)
    faces = [page_of(face) for face in kit.sealed]
    if faces and covered(casebook, sides) != backed(casebook, sides):
        # It would need a blank sheet for a cover. The next page's back does as well.
        casebook.append(faces.pop(0))
    return [
        Run("envelopes", backed(envelope_pages(pack.envelopes, imprint.paper), sides)),
        Run("casebook", covered(casebook, sides)),
        *(Run("sealed", covered([face], sides)) for face in faces),
    ]


def _sections(runs: Sequence[Run], first: int, sides: Sides) -> list[Section]:
    sections = []
    for run in runs:
        if printed := [n for n, page in enumerate(run.pages, first) if page.template != BLANK]:
            sheets = sides.sheets(len(run.pages))
            sections.append(Section(run.kind, run.name, first, printed[-1], sheets))
        first += len(run.pages)
    return sections


def _stop(pack: Pack, sections: Sequence[Section], overleaf: Sequence[Page]) -> Page:
    numbers = {secret.id: number for number, secret in enumerate(pack.paragraphs, 1)}
    context = {
        "masthead": pack.kit.masthead,
        "sections": sections,
        "overleaf": [page.bookmark for page in overleaf],
        "labels": [label for label, _ in pack.envelopes],
        # With no envelope to carry them, the labels are listed here.
        "named": [
            Paragraph(numbers[s.id], s) for s in pack.kit.secrets if s.label and s.id in numbers
        ],
    }
    return Page("STOP", "press/stop.html", context, bookmark="STOP: sealing the case")
