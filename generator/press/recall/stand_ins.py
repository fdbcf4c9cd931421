"""Putting the stand-ins in WeasyPrint's place for a while, and taking them out again."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib import import_module

from ..embedding import Typeface
from ..plates import Fonts
from . import drawings, lines, styles

# Each is named for where it is looked up, under the package `weasyprint`.
ALWAYS: Mapping[str, object] = {
    "css.StyleFor": styles.Cascade,
    "layout.inline.split_first_line": lines.split_first_line,
    "layout.preferred.split_first_line": lines.split_first_line,
    "pdf.stream.Font": Typeface,
}
FOR_PLATES: Mapping[str, object] = {
    **ALWAYS,
    "draw.draw_text": lines.draw_text,
    "html.SVGImage": drawings.Drawing,
    "images.SVGImage": drawings.Drawing,
    "pdf.build_fonts_dictionary": lambda *_: Fonts(),
}


@contextmanager
def standing_in(stand_ins: Mapping[str, object]) -> Iterator[None]:
    with ExitStack() as restore:
        for address, stand_in in stand_ins.items():
            path, _, name = address.rpartition(".")
            module = import_module(f"weasyprint.{path}")
            restore.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, stand_in)
        yield
