"""Things that lie on one another: text, drawings, and the boxes that have a border or a fill.

A template says that it means one with `data-overlay`. That element is a layer of its own: it may
lie on anything outside it, and what is inside it must still keep apart. So is anything tilted, such
as a stamp, and anything sent behind the rest by a negative `z-index`.
"""

from collections.abc import Iterator
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.matrix import Matrix

from ..paper import PX

OVERLAY, STANDING = "data-overlay", "data-standing"
TOUCH = 0.6 / PX  # Neighbours may share a rule, and lines of type are set close.
# The part of an em that letters fill, above and below the baseline.
ASCENT, DESCENT = 0.68, 0.16
# What these paint is their cells' or their words', which are marks already.
UNMARKED = (boxes.InlineBox, boxes.LineBox, boxes.TableRowBox, boxes.TableRowGroupBox)

Rect = tuple[float, float, float, float]  # left, top, right, bottom, in CSS pixels
# Where a box lies: `classes`, `layer` and `inside` as for a mark, the way from its coordinates to
# the layer's, and what it is clipped to.
_Place = tuple[str, int, tuple[int, ...], Any, Rect | None]

_widths_of = attrgetter(*(f"border_{side}_width" for side in ("left", "top", "right", "bottom")))


class Mark(NamedTuple):
    """Ink on the page, and the box that put it there."""

    layer: int
    rect: Rect
    box: Any
    what: str
    classes: str  # Of the nearest element that has any.
    inside: tuple[int, ...]  # The ids of the boxes around it.

    @property
    def where(self) -> str:
        return first_class(self.classes)


def first_class(classes: str) -> str:
    return "".join(f".{name}" for name in classes.split()[:1])


def overlaps(page_box: Any) -> Iterator[tuple[Mark, Mark]]:
    found = sorted(marks(page_box), key=lambda mark: (mark.layer, mark.rect[1]))
    edges = list(map(itemgetter(0, 1), found))
    for index, (layer, (left, top, right, bottom)) in enumerate(edges):
        for later in range(index + 1, len(edges)):
            other_layer, (other_left, other_top, other_right, other_bottom) = edges[later]
            if other_top > bottom - TOUCH or other_layer != layer:
                break
            if right - other_left > TOUCH < other_right - left and other_bottom - top > TOUCH:
                mark, other = found[index], found[later]
                is_around = id(mark.box) in other.inside or id(other.box) in mark.inside
                if not (is_around or mark.box is other.box):
                    yield mark, other


def ink_of(text_box: Any) -> Rect:
    style, left = text_box.style, text_box.position_x
    size, baseline = style["font_size"], text_box.position_y + text_box.baseline
    spacing = style["letter_spacing"]  # It trails the last letter too.
    right = left + text_box.width - (0 if spacing == "normal" else spacing)
    return left, baseline - ASCENT * size, right, baseline + DESCENT * size


def border_of(box: Any) -> Rect:
    left, top = box.border_box_x(), box.border_box_y()
    return left, top, left + box.border_width(), top + box.border_height()


def transformed(rect: Rect, matrix: Any) -> Rect:
    if not matrix:
        return rect
    (a, b, _), (c, d, _), (e, f, _) = matrix
    across = [a * x + c * y + e for x in rect[::2] for y in rect[1::2]]
    down = [b * x + d * y + f for x in rect[::2] for y in rect[1::2]]
    return min(across), min(down), max(across), max(down)


def marks(outermost: Any) -> list[Mark]:
    """Those of everything inside a box."""
    found: list[Mark] = []
    _gather(found, outermost, ("", 0, (), None, None))
    return found


def _gather(found: list[Mark], parent: Any, place: _Place) -> None:
    for child in parent.children:
        box = getattr(child, "_box", child)  # An absolute box stands behind a placeholder.
        if type(box) is boxes.LineBox:
            _gather(found, box, place)
            continue
        classes, layer, _, matrix, clip = own = _entered(box, place)
        for what, rect in _painted(box):
            rect = _clipped(transformed(rect, matrix), clip)
            if rect[0] < rect[2] and rect[1] < rect[3]:
                found.append(Mark(layer, rect, box, what, classes, place[2]))
        if box.children:
            _gather(found, box, own)


def _entered(box: Any, place: _Place) -> _Place:
    classes, layer, inside, matrix, clip = place
    if (element := box.element) is not None:
        classes = element.get("class") or classes
        if element.get(OVERLAY) is not None:
            layer = id(element)
    if type(box) is boxes.TextBox:
        return classes, layer, inside, matrix, clip
    style, inside = box.style, (*inside, id(box))
    if style["z_index"] != "auto" and style["z_index"] < 0:
        layer = id(box)
    if turn := box.transformation_matrix:
        (a, b, _), (c, d, _), _ = turn
        if abs(a * b) + abs(c * d) > 1e-6:  # Not by quarter turns: go on in its own coordinates.
            return classes, id(box), inside, None, None
        matrix = turn @ (matrix or Matrix())
    if style["overflow"] != "visible" and not isinstance(box, UNMARKED):
        clip = _clipped(transformed(border_of(box), matrix), clip)
    return classes, layer, inside, matrix, clip


def _painted(box: Any) -> list[tuple[str, Rect]]:
    if isinstance(box, boxes.TextBox):
        return [("text", ink_of(box))] if box.text.strip() else []
    if isinstance(box, UNMARKED):
        return []
    if isinstance(box, boxes.ReplacedBox):
        return [("a drawing", border_of(box))]
    if all(widths := _widths_of(box)) or box.background:
        return [("a box", border_of(box))]
    if not any(widths):
        return []
    left, top, right, bottom = border_of(box)
    rules = (
        (left, top, left + widths[0], bottom),
        (left, top, right, top + widths[1]),
        (right - widths[2], top, right, bottom),
        (left, bottom - widths[3], right, bottom),
    )
    return [("a rule", rule) for rule, width in zip(rules, widths, strict=True) if width]


def _clipped(rect: Rect, clip: Rect | None) -> Rect:
    if clip is None:
        return rect
    (left, top, right, bottom), (least_x, least_y, most_x, most_y) = rect, clip
    if least_x <= left and least_y <= top and right <= most_x and bottom <= most_y:
        return rect
    return max(left, least_x), max(top, least_y), min(right, most_x), min(bottom, most_y)
