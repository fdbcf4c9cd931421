"""Fonts on their way into a PDF: which glyphs were used, and the file cut down to those."""

import struct
from collections.abc import Iterable, Mapping
from functools import cache
from io import BytesIO
from itertools import accumulate
from typing import Any

from fontTools.ttLib import newTable
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter
from fontTools.ttLib.tables._g_l_y_f import Glyph
from weasyprint.pdf.fonts import Font

from .. import fonts
from ..assets import asset

KEPT_WHOLE = ("OS/2", "hhea", "hmtx", "maxp")
LOCA_FORMAT = slice(50, 52)  # In the table `head`.


class Typeface(Font):  # type: ignore[misc]
    """A font that can pass between processes, and is cut down alike on every computer."""

    def __init__(self, *found: Any) -> None:
        super().__init__(*found)
        self.file_content: bytes = _one_copy(self.file_content)

    def __getstate__(self) -> dict[str, Any]:
        """The bundled fonts are many times the size of a pack, so their addresses go instead."""
        state = {name: value for name, value in vars(self).items() if not name.startswith("hb_")}
        return {**state, "file_content": _addresses().get(self.file_content, self.file_content)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if isinstance(address := state["file_content"], str):
            self.file_content = asset(address)[0]

    def unused(self) -> "Typeface":
        twin = object.__new__(Typeface)
        twin.__dict__ = {**vars(self), "widths": {}, "to_unicode": {}}
        return twin

    def subset(self, to_unicode: Mapping[int, str], hinting: bool) -> None:
        if fonts.is_bundled(self.family):
            self.file_content = _cut_down(self.file_content, to_unicode)
        else:  # An installed font, for a pupil's name, may be of any format.
            self._fonttools_subset(to_unicode, hinting)


def note_use(
    used: dict[Any, Typeface], key: object, typeface: Typeface, glyphs: Mapping[int, str]
) -> None:
    """Adds glyphs, each with the text that it stands for, to a document's fonts."""
    if key not in used:
        used[key] = typeface.unused()
    font = used[key]
    if not glyphs.keys() <= font.to_unicode.keys():
        for glyph, text in glyphs.items():
            font.to_unicode.setdefault(glyph, text)
            font.widths.setdefault(glyph, typeface.widths[glyph])


@cache
def _addresses() -> Mapping[bytes, str]:
    return {asset(url)[0]: url for url in fonts.bundled().values()}


@cache
def _one_copy(content: bytes) -> bytes:
    return content


def _cut_down(truetype: bytes, glyphs: Iterable[int]) -> bytes:
    """Empties every other glyph, and renumbers none. fontTools' subsetter takes far longer."""
    tables = SFNTReader(BytesIO(truetype))
    head, outlines = bytearray(tables["head"]), tables["glyf"]
    form, unit = (">I", 1) if any(head[LOCA_FORMAT]) else (">H", 2)
    starts = [unit * start for (start,) in struct.iter_unpack(form, tables["loca"])]
    kept, wanted = [b""] * (len(starts) - 1), [each for each in glyphs if each < len(starts) - 1]
    by_number = newTable("glyf")
    by_number.glyphOrder = range(len(kept))
    for number in wanted:
        if data := outlines[starts[number] : starts[number + 1]]:
            glyph = Glyph(data)
            wanted += glyph.getComponentNames(by_number)
            glyph.trim(remove_hinting=True)
            kept[number] = bytes(glyph.data) + bytes(-len(glyph.data) % 4)
    head[LOCA_FORMAT] = b"\0\1"
    cut = {
        **{tag: tables[tag] for tag in KEPT_WHOLE},
        "head": bytes(head),
        "loca": struct.pack(f">{len(starts)}I", *accumulate(map(len, kept), initial=0)),
        "glyf": b"".join(kept) or bytes(4),
    }
    writer = SFNTWriter(file := BytesIO(), len(cut), tables.sfntVersion)
    for tag in sorted(cut):
        writer[tag] = cut[tag]
    writer.close()
    return file.getvalue()
