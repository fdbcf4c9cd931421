"""All that needs Pango. A job gets it from `door.open_press`, and never imports it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import IO

from ..kit.book import Rulebook
from ..kit.cards import Deck
from ..kit.pack import Pack
from ..kit.pieces import Handout, Open, Sealed
from .cards.grid import Backs
from .cards.sheets import card_pages
from .layout.bind import Bound, bind, bind_tagged, paged, plated, unprintable
from .layout.book import book_pages
from .layout.booklet import booklet_pages
from .layout.calibration import calibration_pages
from .layout.impose import players_pages
from .layout.reading import reading_pages
from .layout.seal import STRIPS, envelope_pages, sheet
from .layout.typeset import self_contained
from .page import Imprint, Page, page_of, pages_of
from .paper import Paper
from .pdf.join import join
from .pdf.plates import Plates
from .printing import Files, Printing
from .turn import turn_at_the_press


class Press:
    """Whatever gives files has proved their pages. Any thread may call it."""

    # The steps, for a job that collates pages of its own.
    players_pages = staticmethod(players_pages)
    envelope_pages = staticmethod(envelope_pages)
    paged = staticmethod(paged)
    plated = staticmethod(plated)
    bind = staticmethod(bind)
    unprintable = staticmethod(unprintable)

    def pack(self, pack: Pack, code: str, printing: Printing) -> tuple[Files, Sequence[Page]]:
        """case.pdf and whatever was asked for of its cards, with the pages of case.pdf."""
        imprint = _imprint(pack, code, printing)
        pages = players_pages(pack, imprint)
        files = _files("case", bind(pages, imprint), printing)
        return files | _card_files(pack.kit.decks, imprint, printing), pages

    def key(self, pack: Pack, code: str, printing: Printing) -> Files:
        imprint = replace(_imprint(pack, code, printing), title=f"Key to {pack.kit.title}")
        return _files("key", bind([page_of(face) for face in pack.kit.key], imprint), printing)

    def reading_copy(self, pack: Pack, code: str, printing: Printing) -> Files:
        """The players' pages as reading.pdf, for a tablet or a screen reader."""
        bound = bind_tagged(reading_pages(pack), _imprint(pack, code, printing))
        return _files("reading", bound, printing)

    def rulebook(self, rules: Rulebook, printing: Printing) -> Files:
        """rules.pdf, blanks.pdf and whatever was asked for of the cards."""
        imprint = printing.imprint(rules.book.title, rules.skin)
        blanks = [*pages_of(rules.blanks), *envelope_pages(rules.envelopes, printing.paper)]
        blanks += card_pages(rules.decks, imprint)
        return {
            **_files("rules", bind(book_pages(rules.book, imprint), imprint), printing),
            **_files("blanks", bind(blanks, replace(imprint, title=rules.blanks_title)), printing),
            **_card_files(rules.decks, imprint, printing),
        }

    def booklet(self, rules: Rulebook, printing: Printing) -> Files:
        """The rulebook as booklet.pdf, to fold and staple."""
        imprint = printing.imprint(rules.book.title, rules.skin)
        return _files("booklet", bind(booklet_pages(rules.book, imprint), imprint), printing)

    def calibration(self, printing: Printing) -> Files:
        imprint = printing.imprint("Line up the backs", "press")
        return _files("calibrate", bind(calibration_pages(imprint), imprint), printing)

    def faces(
        self,
        name: str,
        faces: Sequence[Open | Sealed | Handout],
        title: str,
        skin: str,
        printing: Printing,
    ) -> Files:
        """Faces that belong to no case, as `name`.pdf."""
        return _files(name, bind(pages_of(faces), printing.imprint(title, skin)), printing)

    def join_into(
        self,
        name: str,
        parts: Iterable[tuple[str, Plates]],
        imprint: Imprint,
        printing: Printing,
        pdf: IO[bytes],
    ) -> Files:
        """Writes the parts to `pdf` as they come. Gives `name`.html, if that is asked for."""
        if not printing.html:
            join(parts, imprint.title, pdf)
            return {}
        join(parts := list(parts), imprint.title, pdf)
        markup = (sheet for _, plates in parts for sheet in plates.markup)
        return {f"{name}.html": self_contained(markup, imprint).encode()}

    def extract(self, pdf: bytes, pages: Sequence[int], title: str) -> bytes:
        from .pdf.extract import extract  # Most jobs never need pypdf, which is slow to load.

        return extract(pdf, pages, title)

    def strip_cuts(self, paper: Paper) -> list[float]:
        """How far down a sheet of envelope strips each cut is, in millimetres."""
        return [cut.top for cut in sheet(paper, STRIPS).cuts]


def _imprint(pack: Pack, code: str, printing: Printing) -> Imprint:
    return printing.imprint(pack.kit.title, pack.kit.skin, code, pack.addresses)


@turn_at_the_press()
def _card_files(decks: Sequence[Deck], imprint: Imprint, printing: Printing) -> Files:
    """Whatever was asked for besides cards among the other pages."""
    by_hand = imprint.backs is Backs.SEPARATE
    if not (decks and (by_hand or printing.decks.exports)):
        return {}
    from .cards.files import exported, hand_fed  # They load pypdf and PDFium.

    files = dict(exported(decks, imprint, printing.decks.exports))
    for name, bound in (hand_fed(decks, imprint) if by_hand else {}).items():
        files |= _files(name, bound, printing)
    return files


def _files(name: str, bound: Bound, printing: Printing) -> Files:
    html = {f"{name}.html": bound.html().encode()} if printing.html else {}
    return {f"{name}.pdf": bound.pdf, **html}
