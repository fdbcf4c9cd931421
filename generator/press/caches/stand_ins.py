"""Putting the stand-ins in WeasyPrint's place for a while, and taking them out again."""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pkgutil import resolve_name

from ..page import Imprint
from ..pdf.embedding import Typeface
from ..pdf.one_ink import IN_GRAY
from ..pdf.plates import Fonts
from ..turn import turn_at_the_press
from . import borders, drawings, lines, paragraphs, styles

# Each is named for where it is looked up. These two are no caches: they leave the fonts to `join`.
TYPEFACE: Mapping[str, object] = {"weasyprint.pdf.stream:Font": Typeface}
FONTS_LATER: Mapping[str, object] = {"weasyprint.pdf:build_fonts_dictionary": lambda *_: Fonts()}

LAYOUT_CACHES: Mapping[str, object] = {
    "weasyprint.css:StyleFor": styles.Cascade,
    "weasyprint.layout.inline:split_first_line": lines.split_first_line,
    "weasyprint.layout.preferred:split_first_line": lines.split_first_line,
}
# These would lose the tags and links of a reading copy.
DRAWING_CACHES: Mapping[str, object] = {
    "weasyprint.draw:draw_border": borders.draw_border,
    "weasyprint.draw:draw_text": lines.draw_text,
    "weasyprint.html:SVGImage": drawings.Drawing,
    "weasyprint.images:SVGImage": drawings.Drawing,
    "weasyprint.layout.block:iter_line_boxes": paragraphs.iter_line_boxes,
    "weasyprint.svg:TAGS": drawings.SHAPES,
}


def stand_ins(imprint: Imprint) -> Mapping[str, object]:
    if imprint.linked:
        return {**IN_GRAY, **TYPEFACE, **(LAYOUT_CACHES if imprint.caches else {})}
    caches = {**LAYOUT_CACHES, **DRAWING_CACHES} if imprint.caches else {}
    return {**IN_GRAY, **TYPEFACE, **FONTS_LATER, **caches}


@contextmanager
def standing_in(replacements: Mapping[str, object]) -> Iterator[None]:
    with turn_at_the_press(), ExitStack() as restore:
        for address, stand_in in replacements.items():
            path, name = re.split(r"[.:](?=\w+$)", address)
            owner = resolve_name(path if ":" in path else f"{path}:")
            restore.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, stand_in)
        yield
