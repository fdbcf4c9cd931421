"""Paper in the hand: where the words of a PDF land once its sheets are printed and turned."""

import ctypes
import re
from dataclasses import dataclass

import pypdfium2

from casepress.press.paper import PT, Sides


@dataclass(frozen=True)
class Spot:
    """In millimetres from the top left corner of a sheet, as it is looked at."""

    x: float
    y: float
    upright: bool


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def size(page):
    return page.get_width() * PT, page.get_height() * PT


def spots(page, pattern=r"([FB]\d\d)\*"):
    """Each mark, with where its third character starts on the page as a viewer shows it."""
    text, (width, height) = page.get_textpage(), size(page)
    characters = (pypdfium2.raw.FPDFText_GetUnicode(text, at) for at in range(text.count_chars()))
    found = []
    for match in re.finditer(pattern, "".join(map(chr, characters))):
        (first, _), (x, y) = (_origin(text, match.start() + at) for at in (0, 2))
        spot = Spot(x, height - y, x > first)
        if page.get_rotation():
            assert page.get_rotation() == 180
            spot = Spot(width - x, y, not spot.upright)
        found.append((match[1], spot))
    return found


def seen_through(spot, page, edge):
    """A spot on the back of a landscape sheet, as seen from the front against a light."""
    width, height = size(page)
    assert width > height
    if edge is Sides.SHORT_EDGE:
        return Spot(width - spot.x, spot.y, spot.upright)
    return Spot(spot.x, height - spot.y, not spot.upright)


def folded_behind(spot, page):
    """A spot on the lower half of a sheet, once that half is folded back along the middle."""
    _, height = size(page)
    assert spot.y > height / 2
    return Spot(spot.x, height - spot.y, not spot.upright)


def _origin(text, index):
    x, y = ctypes.c_double(), ctypes.c_double()
    pypdfium2.raw.FPDFText_GetCharOrigin(text, index, x, y)
    return x.value * PT, y.value * PT
