"""A border is drawn once at each size, and then only moved to where it is wanted.

WeasyPrint traces every dot as four curves, so one fine rule across a page comes to 40 KB. A dotted
or dashed border is therefore a form, which goes into the file once.
"""

from operator import attrgetter, itemgetter
from typing import Any

from weasyprint.draw import border
from weasyprint.draw.color import get_color

from .edges import BORDERS, CORNERS, NO_PICTURE, SIDES
from .memory import Memory
from .recordings import as_form, in_line

BROKEN = frozenset(("dotted", "dashed"))
DIGITS = 7  # A box's size comes out a hair different at each place on the page.

_widths_of, _corners_of = attrgetter(*BORDERS), attrgetter(*CORNERS)
_lines_of = itemgetter(*(f"border_{side}_style" for side in SIDES))
_drawn = Memory()


def draw_border(stream: Any, box: Any) -> None:
    widths, style = _widths_of(box), box.style
    if not (any(widths) or style["column_rule_width"]):
        return
    if not (pens := _pens(style)):
        border.draw_border(stream, box)
        return
    size = round(box.border_width(), DIGITS), round(box.border_height(), DIGITS)
    if (drawn := _drawn[key := (size, widths, _corners_of(box), pens)]) is None:
        record = in_line if BROKEN.isdisjoint(_lines_of(style)) else as_form
        moved = _at_the_origin(box, *size)
        drawn = _drawn[key] = record(stream, lambda on: border.draw_border(on, moved))
    stream.push_state()
    stream.stream.append(b"1 0 0 1 %.6f %.6f cm" % (box.border_box_x(), box.border_box_y()))
    drawn.replay(stream)
    stream.pop_state()


def _at_the_origin(box: Any, width: float, height: float) -> Any:
    moved = getattr(box, "_box", box).copy()  # An absolute box stands behind a placeholder.
    for side in SIDES:
        setattr(moved, f"margin_{side}", 0)
        setattr(moved, f"padding_{side}", 0)
    moved.position_x = moved.position_y = 0
    moved.width = width - box.border_left_width - box.border_right_width
    moved.height = height - box.border_top_width - box.border_bottom_width
    return moved


def _pens(style: Any) -> str:
    """Each side's line and color. Empty if there is more to the border than those and its size."""
    if not hasattr(style, "pens"):
        is_plain = (
            style["visibility"] == "visible"
            and style["border_image_source"] == NO_PICTURE
            and style["column_width"] == style["column_count"] == "auto"
        )
        colors = [get_color(style, f"border_{side}_color") for side in SIDES]
        style.pens = repr((_lines_of(style), [(c.space, *c) for c in colors])) if is_plain else ""
    return str(style.pens)
