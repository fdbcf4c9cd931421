"""Small questions that layout asks of every box, most of which have had their answer before."""

from operator import itemgetter
from types import SimpleNamespace
from typing import Any

from weasyprint.draw.color import get_color
from weasyprint.formatting_structure import boxes
from weasyprint.layout import percent
from weasyprint.layout.background import layout_box_backgrounds as lay_out_backgrounds

from .memory import Memory

SIDES = ("top", "right", "bottom", "left")
BORDERS = tuple(f"border_{side}_width" for side in SIDES)
CORNERS = tuple(f"border_{y}_{x}_radius" for y in SIDES[::2] for x in SIDES[1::2])
SQUARE, NO_LENGTH, NO_PICTURE = dict.fromkeys(CORNERS, (0, 0)), (0, "px"), ("none", None)

_sizes_of = itemgetter(
    *(f"{edge}_{side}" for edge in ("margin", "padding") for side in SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
    *(*BORDERS, "box_sizing", "border_collapse", "font_size"),
)
_resolved = Memory()


def resolve_percentages(box: Any, containing_block: Any) -> None:
    style = box.style
    room = containing_block
    if isinstance(room, boxes.Box):
        room = room.width, room.height
    collapsed: tuple[tuple[str, float], ...] = ()  # Borders that a table has settled already.
    if style["border_collapse"] == "collapse":
        collapsed = tuple([(name, getattr(box, name)) for name in BORDERS if hasattr(box, name)])
    key = _sizes_of(style), *room, collapsed
    if (sizes := _resolved[key]) is None:
        percent.resolve_percentages(probe := SimpleNamespace(style=style, **dict(collapsed)), room)
        sizes = _resolved[key] = vars(probe)
        del probe.style
    vars(getattr(box, "_box", box)).update(sizes)


def layout_box_backgrounds(page: Any, box: Any, fetch: Any, *rest: Any, **more: Any) -> None:
    if rest or more or box is page or not paints_nothing(box.style):
        lay_out_backgrounds(page, box, fetch, *rest, **more)
        return
    vars(getattr(box, "_box", box)).update(SQUARE, background=None)
    for child in box.all_children():
        layout_box_backgrounds(page, child, fetch)


def paints_nothing(style: Any) -> Any:
    """Behind its box, that is; and its corners are square."""
    try:
        return style.paints_nothing
    except AttributeError:
        pictures = style["border_image_source"], style["mask_border_source"]
        style.paints_nothing = (
            all(picture == NO_PICTURE for picture in (*pictures, *style["background_image"]))
            and all(NO_LENGTH in style[corner] for corner in CORNERS)
            and not (get_color(style, "background_color").alpha or style["box_shadow"])
        )
        return style.paints_nothing
