"""A line of type goes to Pango once, for its measures and for its glyphs together."""

from collections.abc import Callable
from functools import cached_property
from operator import itemgetter
from typing import Any, TypeVar

from weasyprint.text.ffi import FROM_UNITS, ffi, pango
from weasyprint.text.fonts import get_pango_font_key
from weasyprint.text.line_break import Layout, line_size

from ..pdf.embedding import Typeface
from .memory import Memory

# All that Pango is told of a style, or that decides where a line breaks.
_type_of = itemgetter(
    *("direction", "lang", "font_language_override", "text_decoration_line"),
    *("font_family", "font_size", "font_stretch", "font_style", "font_weight", "font_kerning"),
    *("font_variant_alternates", "font_variant_caps", "font_variant_east_asian"),
    *("font_variant_ligatures", "font_variant_numeric", "font_variant_position"),
    *("font_feature_settings", "font_variation_settings", "letter_spacing", "word_spacing"),
    *("white_space", "overflow_wrap", "word_break", "tab_size", "hyphens"),
    *("hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone"),
)
# Type that is set otherwise is left to WeasyPrint.
USUAL = {
    "direction": ("ltr",),
    "text_decoration_line": ("none",),
    "word_spacing": (0,),
    "white_space": ("normal", "nowrap"),
    "overflow_wrap": ("normal",),
    "word_break": ("normal",),
    "hyphens": ("manual", "none"),
}
FIELDS = 5  # Of a PangoGlyphInfo: glyph, advance, shift across, shift up, and flags.

K = TypeVar("K")
V = TypeVar("V")

_settings, _lines = Memory(), Memory()


class _Worked(dict[K, V]):
    """Works out what it lacks."""

    def __init__(self, work: Callable[[K], V]) -> None:
        self._work = work

    def __missing__(self, key: K) -> V:
        answer = self[key] = self._work(key)
        return answer


class Face:
    """One font at one size."""

    def __init__(self, font: Any) -> None:
        self.key, description, self.size = get_pango_font_key(font)
        self.typeface = typeface = Typeface(font, description, self.size)
        self.has_outlines = not (typeface.bitmap or typeface.svg or typeface.png or typeface.colr)
        self.font = font
        self.operands = _Worked(self._operand)

    def is_of(self, font: Any) -> bool:
        return bool(font == self.font or get_pango_font_key(font)[::2] == (self.key, self.size))

    def _operand(self, placed: tuple[int, int, int]) -> str:
        """A glyph between its shift and its kerning, rounded as WeasyPrint rounds them."""
        glyph, advance, shift = placed
        widths = self.typeface.widths
        if glyph not in widths:
            logical = ffi.new("PangoRectangle *")
            pango.pango_font_get_glyph_extents(self.font, glyph, ffi.NULL, logical)
            widths[glyph] = round(logical.width * 1000 * FROM_UNITS / self.size)
        offset = shift / self.size
        kerning = int(widths[glyph] + offset - advance * 1000 * FROM_UNITS / self.size)
        before, after = (f">{move:g}<" if move else "" for move in (-offset, kerning))
        return f"{before}{glyph:04x}{after}"


class Setting:
    """Stands for all the styles that set type alike."""

    def __init__(self, style: Any) -> None:
        self.is_usual = style["font_size"] > 0 and all(style[k] in v for k, v in USUAL.items())
        self.wraps = style["white_space"] == "normal"
        self.style, self._layout = style, Layout(style)
        self.letters: dict[str, float] = _Worked(lambda letter: Line(letter, self).width)

    @cached_property
    def face(self) -> Face:
        """The font of its spaces. Setting them keeps that font alive as long as this is."""
        self._spaces = Layout(self.style)
        self._spaces.set_text(" ")
        return Face(self._spaces.get_first_line()[0].runs[0].data.item.analysis.font)

    def line(self, text: str) -> "Line":
        line: Line | None = _lines[text, self]
        if line is None:
            line = _lines[text, self] = Line(text, self)
        return line


def setting_of(style: Any) -> Setting:
    try:
        setting: Setting = style.setting
    except AttributeError:
        if _settings[key := repr(_type_of(style))] is None:
            _settings[key] = Setting(style)
        setting = style.setting = _settings[key]
    return setting


class Line(Layout):  # type: ignore[misc]
    """Text with no break in it. WeasyPrint takes it for a layout that is put away until drawn."""

    justification_spacing, max_width, first_line_direction = 0, None, 0

    def __init__(self, text: str, setting: Setting) -> None:
        layout = setting._layout
        layout.set_text(text)
        line = pango.pango_layout_get_line_readonly(layout.layout, 0)
        self.text, self.length, self.setting = text, line.length, setting
        self.width, self.height = line_size(line, setting.style)
        self.baseline = pango.pango_layout_get_baseline(layout.layout) * FROM_UNITS
        self._run = None
        if line.runs.next == ffi.NULL and setting.face.is_of(line.runs.data.item.analysis.font):
            run = line.runs.data.glyphs
            self._run = (
                ffi.buffer(run.glyphs, 4 * FIELDS * run.num_glyphs)[:],
                ffi.buffer(run.log_clusters, 4 * run.num_glyphs)[:],
            )

    @cached_property
    def drawn(self) -> tuple[bytes, tuple[int, ...]] | None:
        """Its operator and its glyphs. None unless one font has them all, as outlines in a row."""
        face = self.setting.face
        if not (self._run and face.has_outlines):
            return None
        fields = memoryview(self._run[0]).cast("i").tolist()
        glyphs, advances, shifts = fields[::FIELDS], fields[1::FIELDS], fields[2::FIELDS]
        if any(fields[3::FIELDS]) or max(glyphs) >= face.typeface.glyph_count:
            return None
        operands = map(face.operands.__getitem__, zip(glyphs, advances, shifts, strict=True))
        return f"[<{''.join(operands)}>] TJ".replace("<>", " ").encode(), tuple(set(glyphs))

    def texts(self) -> dict[int, str]:
        """What each glyph stands for, where it first comes."""
        assert self._run
        fields, starts = (memoryview(each).cast("i").tolist() for each in self._run)
        encoded = self.text.encode()
        spans = zip(fields[::FIELDS], starts, (*starts[1:], None), strict=True)
        return {glyph: encoded[start:end].decode() for glyph, start, end in reversed([*spans])}
