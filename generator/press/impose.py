"""The order of a pack's pages, and the STOP sheet that explains it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..pack import Pack
from .casebook import Paragraph, casebook_pages
from .page import Imprint, Page, page_of
from .seal import envelope_pages


@dataclass(frozen=True)
class Section:
    """A run of pages behind the STOP sheet."""

    kind: str
    name: str
    first: int
    last: int


def players_pages(pack: Pack, imprint: Imprint) -> list[Page]:
    kit = pack.kit
    front = [page_of(face) for face in kit.front]
    casebook = casebook_pages(pack.paragraphs, dict(kit.casebook_pages)[pack.holder], imprint)
    behind = [
        ("envelopes", "Envelopes", envelope_pages(pack.envelopes, imprint.paper)),
        ("casebook", "Casebook", casebook),
        *(("sealed", face.bookmark, [page_of(face)]) for face in kit.sealed),
        *(("open", face.bookmark, [page_of(face)]) for face in kit.back),
    ]
    stop = _stop(pack, _sections(behind, first=len(front) + 2))
    return [*front, stop, *(page for _, _, pages in behind for page in pages)]


def _sections(runs: Sequence[tuple[str, str, list[Page]]], first: int) -> list[Section]:
    sections = []
    for kind, name, pages in runs:
        if pages:
            sections.append(Section(kind, name, first, first + len(pages) - 1))
            first += len(pages)
    return sections


def _stop(pack: Pack, sections: Sequence[Section]) -> Page:
    numbers = {secret.id: number for number, secret in enumerate(pack.paragraphs, 1)}
    context = {
        "masthead": pack.kit.masthead,
        "sections": sections,
        "labels": [label for label, _ in pack.envelopes],
        # With no envelope to carry them, the labels are listed here.
        "named": [
            Paragraph(numbers[s.id], s) for s in pack.kit.secrets if s.label and s.id in numbers
        ],
    }
    return Page("STOP", "press/stop.html", context, bookmark="STOP: sealing the case")
