"""A line of type is broken once, and is drawn from the glyphs that were found to measure it.

WeasyPrint has Pango set each line three or four times. Where a break is beyond doubt, once will do.
"""

import re
from bisect import bisect
from itertools import accumulate
from typing import Any

from weasyprint.draw import text as drawing
from weasyprint.text import line_break

from ..pdf.embedding import note_use
from .memory import Memory
from .shaping import Line, Setting, setting_of

ROUNDING = 0.01  # Pango counts in 1,024ths of a pixel.
MOST_LETTERS_AN_EM = 4
TIGHTEST = 0.8  # Kerning and ligatures leave at least this much of a word's width.

# Latin letters and their signs, with no soft hyphen and nothing that ends a line.
LATIN = re.compile(r"[ -~\xa0-\xac\xae-\u017f\u2010-\u2027\u2030-\u205e\u2212]+")
# A space where Unicode surely allows a break, and as much of the next word as surely has none.
BREAK = re.compile(r"(?<=[^ (\[{“‘¿¡]) ([“‘]*[^\W_]+(?:[’'\xa0][^\W_]+)*[.,;:!?”’)]*)([^ ]*)")
PLAIN = "visible", "clip", "none"  # Its visibility, and the two kinds of ellipsis.

_broken = Memory()


def split_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    setting = setting_of(style)
    key = text, setting, max_width, justification_spacing, is_line_start, minimum
    if (answer := _broken[key]) is not None:
        return answer
    is_usual = setting.is_usual and not justification_spacing and LATIN.fullmatch(text)
    line = _first_line(text, setting, max_width) if is_usual else None
    if line:
        rest = None if line.text == text else line.length + 1
        answer = line, line.length, rest, line.width, line.height, line.baseline
    else:
        answer = line_break.split_first_line(
            text, style, context, max_width, justification_spacing, is_line_start, minimum
        )
    _broken[key] = answer
    return answer


def _first_line(text: str, setting: Setting, room: float | None) -> Line | None:
    """None if it is a near thing, or if the line may break anywhere but at a space."""
    if room is None or not setting.wraps:
        return setting.line(text)
    letters = setting.letters.__getitem__
    reach = int(min(len(text), MOST_LETTERS_AN_EM * max(room, 0) / setting.style["font_size"]))
    # A guess from the widths of single letters. Kerning often makes room for a word more.
    guess = bisect(list(accumulate(map(letters, text[:reach]))), room)
    end = len(text) if guess == len(text) else text.rfind(" ", 0, guess)
    space, spacing = letters(" "), setting.style["letter_spacing"]
    doubt = space / 2 + (0 if spacing == "normal" else abs(spacing))
    while end > 0:
        line = setting.line(text[:end])
        spare = room - line.width - ROUNDING
        if end == len(text):
            return line if spare > 0 else None
        if spare <= 0 or end + 2 > reach or not (following := BREAK.match(text, end)):
            return None
        if TIGHTEST * sum(map(letters, following[1])) + space - doubt > spare:
            return line
        if setting.line(text[: following.end(1)]).width > room + doubt:
            return line
        end = following.end()
    return None


def draw_text(stream: Any, box: Any, offset_x: float, overflow: str, ellipsis: object) -> None:
    style, line = box.style, box.pango_layout
    setting = setting_of(style)
    is_plain = setting.is_usual and (style["visibility"], overflow, ellipsis) == PLAIN
    if is_plain and not box.text.strip():
        return
    if type(line) is not Line and is_plain:
        is_plain = not line.justification_spacing and bool(LATIN.fullmatch(line.text))
        line = setting.line(line.text) if is_plain else line
    if not (is_plain and line.drawn and _noted(stream._fonts, line)):
        drawing.draw_text(stream, box, offset_x, overflow, ellipsis)
        return
    stream.set_color(style["color"])
    stream.begin_text()
    stream.stream.append(b"1 0 0 -1 %.6f %.6f Tm" % (box.position_x, box.position_y + box.baseline))
    stream.set_font_size(setting.face.typeface.hash, setting.face.size)
    stream.stream.append(line.drawn[0])
    stream.end_text()


def _noted(fonts: dict[int, Any], line: Any) -> bool:
    """A PDF gives a glyph one width. False if, at another size, that was rounded otherwise."""
    face, glyphs = line.setting.face, line.drawn[1]
    given, own = fonts[face.key].widths if face.key in fonts else {}, face.typeface.widths
    widths = [*map(given.get, glyphs)]
    if widths == [*map(own.get, glyphs)]:
        return True
    if any(width not in (None, own[glyph]) for glyph, width in zip(glyphs, widths, strict=True)):
        return False
    note_use(fonts, face.key, face.typeface, line.texts())
    return True
