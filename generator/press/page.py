"""One page as the press sees it, and what all the pages of a PDF have in common."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..addresses import Addresses
from ..pieces import Handout, Open, Sealed
from .paper import Paper, Sides


@dataclass(frozen=True)
class Page:
    """A template and its context. No page's layout depends on another's."""

    name: str
    template: str
    context: Mapping[str, object]
    bookmark: str = ""
    sealed: bool = False
    folded: bool = False  # Landscape, with no footer: each piece cut from it carries the code.
    cut: bool = False
    in_view: bool = False
    new_sheet: bool = False


@dataclass(frozen=True)
class Imprint:
    title: str
    skin: str
    paper: Paper
    code: str = ""
    addresses: Addresses = field(default_factory=lambda: Addresses({}))
    sides: Sides = Sides.ONE
    low_ink: bool = False


def page_of(face: Open | Sealed) -> Page:
    return Page(
        name=type(face).__name__,
        template=face.template,
        context={"face": face},
        bookmark=face.bookmark,
        sealed=isinstance(face, Sealed),
        cut=face.cut,
        in_view=face.in_view,
    )


def pages_of(faces: Iterable[Open | Sealed | Handout]) -> list[Page]:
    pages, after_handout = [], False
    for each in faces:
        is_handout = isinstance(each, Handout)
        for at, face in enumerate(each.faces if isinstance(each, Handout) else (each,)):
            pages.append(replace(page_of(face), new_sheet=not at and (is_handout or after_handout)))
        after_handout = is_handout
    return pages
