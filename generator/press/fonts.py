"""Which characters the bundled fonts have, and how wide they are."""

import re
from collections.abc import Mapping
from functools import cache
from io import BytesIO

from fontTools.ttLib import TTFont

from .assets import asset, styles

FONT_FACE = re.compile(r"@font-face \{ font-family: (\w+);(.*?)url\((.*?)\)")


@cache
def bundled() -> Mapping[tuple[str, bool, bool], str]:
    """Each font's URL by family, boldness and slant, as base.css declares them."""
    return {
        (family, "bold" in traits, "italic" in traits): url
        for family, traits, url in FONT_FACE.findall(styles("press"))
    }


def is_bundled(family: str) -> bool:
    return any(family == name for name, _, _ in bundled())


@cache
def widths(family: str, bold: bool = False, italic: bool = False) -> Mapping[str, float]:
    """The advance in ems of each character. Empty for a family that is not bundled."""
    nearest = ((bold, italic), (False, italic), (bold, False), (False, False))
    urls = (bundled().get((family, *traits)) for traits in nearest)
    url = next(filter(None, urls), None)
    return _widths(url) if url else {}


@cache
def _widths(url: str) -> Mapping[str, float]:
    font = TTFont(BytesIO(asset(url)[0]), lazy=True)
    advances, em = font["hmtx"].metrics, font["head"].unitsPerEm
    return {chr(point): advances[glyph][0] / em for point, glyph in font.getBestCmap().items()}
