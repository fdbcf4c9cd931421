"""One page as the press sees it, and what all the pages of a PDF have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..addresses import Addresses
from ..pieces import Open, Sealed
from .paper import Paper


@dataclass(frozen=True)
class Page:
    """A template and its context. No page's layout depends on another's."""

    name: str
    template: str
    context: Mapping[str, object]
    bookmark: str = ""
    sealed: bool = False
    folded: bool = False  # Landscape, with no footer: each piece cut from it carries the code.


@dataclass(frozen=True)
class Imprint:
    title: str
    skin: str
    paper: Paper
    code: str = ""
    addresses: Addresses = field(default_factory=lambda: Addresses({}))


def page_of(face: Open | Sealed) -> Page:
    return Page(
        name=type(face).__name__,
        template=face.template,
        context={"face": face},
        bookmark=face.bookmark,
        sealed=isinstance(face, Sealed),
    )
