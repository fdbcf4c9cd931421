"""Laying pages out with WeasyPrint, proving them, and binding them as one PDF."""

import atexit
import gc
import logging
import os
import re
import sys
import threading
from base64 import b64decode
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from html import escape
from operator import methodcaller
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

from weasyprint import CSS, DEFAULT_OPTIONS, HTML
from weasyprint.pdf import generate_pdf
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from .. import fonts
from ..assets import PNG_URL, asset
from ..caches.memory import forget, make_room
from ..caches.stand_ins import stand_ins, standing_in
from ..page import Imprint, Page, with_colophon
from ..paper import PX
from ..pdf.join import joined
from ..pdf.plates import Plates, drop_color_spaces, plates_of
from ..turn import turn_at_the_press
from . import proof, standing
from .font_proof import fontless, fonts_in
from .sides import backed
from .tags import mend_tags
from .tree import body_of, source_of
from .typeset import document, self_contained, stylesheet, typeset

# A remark on the machine, not on the pages.
SLOWER_SUBSETTING = "Using fontTools instead of HarfBuzz-Subset"
NO_GLYPH = re.compile(r"unsupported by fonts: .*?\(U\+([0-9A-F]+)\)")

Drawn = TypeVar("Drawn")

# Otherwise fontTools writes the time into each font that it subsets.
os.environ["SOURCE_DATE_EPOCH"] = "0"


@dataclass(frozen=True)
class Bound:
    """A PDF that has passed proof."""

    pdf: bytes
    sheets: tuple[str, ...]
    imprint: Imprint

    def html(self) -> str:
        return self_contained(self.sheets, self.imprint)


@contextmanager
def uncollected() -> Iterator[None]:
    """Holds off the garbage collector, which would search a layout's boxes again and again."""
    with turn_at_the_press():
        was_on = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_on:
                gc.enable()


def bind(pages: Sequence[Page], imprint: Imprint) -> Bound:
    plates = plated(pages, imprint)
    return Bound(joined([("", plates)], plates.title), plates.markup, imprint)


def plated(pages: Sequence[Page], imprint: Imprint, first: int = 1, total: int = 0) -> Plates:
    """The pages proved and drawn. They may be a run, from page `first`, of `total` in all."""
    pages = backed(paged(with_colophon(pages) if first == 1 else pages, imprint), imprint.sides)
    if first == 1:
        pages = with_colophon(pages, imprint.sides.sheets(total or len(pages)))
    numbered = enumerate(pages, first)
    sheets = tuple(typeset(page, n, imprint) for n, page in numbered if page.part < 2)
    # Flowing pages number themselves. In one HTML file they follow the others, and need no telling.
    start = [f"<style>@page :first {{ counter-reset: page {first} }}</style>"] * (first != 1)

    def draw(laid: Any) -> Plates:
        pdf = generate_pdf(laid, None, 1, **DEFAULT_OPTIONS)
        _require_fonts(pdf, {font.hash for font in laid.fonts.values()})
        return plates_of(sheets, imprint.sides, laid, pdf)

    with standing_in(stand_ins(imprint)):
        return _proved((*start, *sheets), imprint, pages, draw)


def bind_tagged(pages: Sequence[Page], imprint: Imprint) -> Bound:
    """Flowing pages as PDF/UA, with every reference a link. They may run to any length."""
    imprint, pages = replace(imprint, linked=True), with_colophon(pages)
    sheets = tuple(typeset(page, number, imprint) for number, page in enumerate(pages, 1))
    write = methodcaller("write_pdf", pdf_variant="pdf/ua-1", finisher=_finish_tagged)
    with standing_in(stand_ins(imprint)):
        return Bound(_proved(sheets, imprint, None, write), sheets, imprint)


def _finish_tagged(laid: Any, pdf: Any) -> None:
    _require_fonts(pdf, fonts_in(pdf))
    mend_tags(laid, pdf)
    drop_color_spaces(pdf)


def _require_fonts(pdf: Any, embedded: Container[str]) -> None:
    if faults := list(fontless(pdf, embedded)):
        raise proof.ProofError(faults)


@uncollected()
def _proved(
    sheets: Sequence[str],
    imprint: Imprint,
    pages: Sequence[Page] | None,
    draw: Callable[[Any], Drawn],
) -> Drawn:
    with complaints_made() as complaints:
        body = body_of(sheets, imprint.caches)
        is_borrowing = _borrows_a_font(body)
        laid = _with_standing_type(body, imprint, pages) if pages and imprint.caches else None
        if laid is None:
            body = body_of(sheets, imprint.caches)
            laid = _laid_out(body, imprint)
            if faults := _faults(laid, body, pages):
                raise proof.ProofError([*faults, *complaints], sheets)
        drawn = draw(laid)
    strangers = [font.family for font in laid.fonts.values() if not fonts.is_bundled(font.family)]
    if is_borrowing:
        strangers = []
    faults = [*complaints, *(f"a drawing uses the system's font {name}" for name in strangers)]
    if faults:
        raise proof.ProofError(faults, sheets)
    return drawn


def _with_standing_type(body: Element, imprint: Imprint, pages: Sequence[Page]) -> Any:
    """None if anything is amiss. Set whole, the pages then pass, or show just where they fail."""
    blocks = standing.taken_out(body, stylesheet(imprint), lambda one: _laid_out([one], imprint))
    laid = _laid_out(body, imprint)
    return (
        laid if standing.put_back(blocks, laid.pages) and not _faults(laid, body, pages) else None
    )


def _faults(laid: Any, body: Element, pages: Sequence[Page] | None) -> list[str]:
    large = [page.large_print for page in pages] if pages else [True] * len(laid.pages)
    return proof.faults(laid.pages, body, large)


def unprintable(text: str) -> set[str]:
    """The characters that neither a bundled font nor an installed one has."""
    strange = sorted(set(text) - fonts.widths("Text").keys())
    if not strange:
        return set()
    source = HTML(string=f'<p style="font-family: serif">{escape(" ".join(strange))}')
    with complaints_made() as complaints:
        source.write_pdf(font_config=_fetcher_and_fonts()[1])
    return {chr(int(point, 16)) for point in NO_GLYPH.findall(" ".join(complaints))}


def _borrows_a_font(root: Any) -> bool:
    typed = ("".join(each.itertext()) for each in root.iterfind(f".//*[@{proof.TYPED}]"))
    return not all(text.isascii() for text in typed)


@uncollected()
def paged(pages: Sequence[Page], imprint: Imprint) -> list[Page]:
    """One entry for each printed page: large print is laid out, to learn how far it runs."""
    paged: list[Page] = []
    for page in pages:
        if imprint.large_print:
            page = replace(page, large_print=True)
        if page.flows and not page.part:
            # Complaints come again, and count, when the pages are bound.
            with complaints_made(), standing_in(stand_ins(imprint)):
                laid = _laid_out(body_of([typeset(page, 1, imprint)], imprint.caches), imprint)
            paged.append(replace(page, part=1, cut=False))
            later = replace(page, bookmark="", cut=False, new_sheet=False)
            paged += [replace(later, part=part) for part in range(2, len(laid.pages) + 1)]
        else:
            paged.append(page)
    return paged


@uncollected()
def heights(galley: str, imprint: Imprint) -> dict[str, float]:
    """The height in millimetres of each piece in a fragment, by its `data-piece`."""
    # Complaints come again, and count, when the pieces are set on their pages.
    with complaints_made(), standing_in(stand_ins(imprint)):
        laid = _laid_out(body_of([galley], imprint.caches), imprint)
    found: dict[str, float] = {}
    for page in laid.pages:
        for box in page._page_box.descendants():
            if box.element is not None and (piece := box.element.get("data-piece")):
                found.setdefault(piece, box.border_height() * PX)
    return found


class AssetFetcher(URLFetcher):  # type: ignore[misc]
    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith(PNG_URL):  # A shop's logo, which the page carries with it.
            return URLFetcherResponse(url, b64decode(url.removeprefix(PNG_URL)))
        content, media_type = asset(url)
        return URLFetcherResponse(url, content, {"Content-Type": media_type})


def _laid_out(sheets: Iterable[Element], imprint: Imprint) -> Any:
    fetcher, font_config = _fetcher_and_fonts()
    make_room()
    source = source_of(document((), imprint), sheets, fetcher)
    return source.render(font_config, stylesheets=[_parsed(stylesheet(imprint))])


@cache
def _fetcher_and_fonts() -> tuple[AssetFetcher, Any]:
    return AssetFetcher(), FontConfiguration()


@cache
def _parsed(css: str) -> Any:
    fetcher, font_config = _fetcher_and_fonts()
    with complaints_made() as complaints:
        parsed = CSS(string=css, url_fetcher=fetcher, font_config=font_config)
    if complaints:
        raise proof.ProofError(complaints)
    return parsed


@contextmanager
def complaints_made() -> Iterator[list[str]]:
    """Collects WeasyPrint's warnings, which are all it says of bad CSS or a missing picture."""
    complaints: list[str] = []
    thread = threading.get_ident()  # Another may be joining plates, which needs no turn.

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if isinstance(sys.exception(), KeyboardInterrupt):
                raise KeyboardInterrupt  # WeasyPrint swallows one that comes as it draws an SVG.
            message = " ".join(record.getMessage().split())
            if record.thread == thread and not message.startswith(SLOWER_SUBSETTING):
                complaints.append(f"WeasyPrint says: {message}")

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    with turn_at_the_press():
        logger.addHandler(collector)
        interrupted = True
        try:
            yield complaints
            interrupted = False
        finally:
            logger.removeHandler(collector)
            if complaints or interrupted:
                forget()  # What is cached would not be complained of again.


@atexit.register
@turn_at_the_press()
def _release_fonts() -> None:
    """Frees Pango's objects while Pango is still loaded. Later, freeing them crashes Python."""
    forget()
    _parsed.cache_clear()
    _fetcher_and_fonts.cache_clear()
    gc.collect()
    gc.freeze()  # Python would search all that is left several times more on its way out.
