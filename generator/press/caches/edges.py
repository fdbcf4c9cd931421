"""The names of a box's edges, and whether its style draws anything within them."""

from typing import Any

from weasyprint.draw.color import get_color

SIDES = ("top", "right", "bottom", "left")
BORDERS = tuple(f"border_{side}_width" for side in SIDES)
CORNERS = tuple(f"border_{y}_{x}_radius" for y in SIDES[::2] for x in SIDES[1::2])
NO_LENGTH, NO_PICTURE = (0, "px"), ("none", None)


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
