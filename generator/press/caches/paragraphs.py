"""The same words, in the same styles and between the same edges, make the same lines at any height.

Each line is always set at the top and then moved down, so that its first setting rounds as later
ones do. It is never moved across: where words just fill a box, WeasyPrint's rounding decides.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline

from .edges import BORDERS, paints_nothing
from .memory import Memory
from .runs import lines_of

CONTAINERS = (boxes.LineBox, boxes.InlineBox, boxes.InlineBlockBox)
EFFECTS = {
    **dict.fromkeys((*BORDERS, "outline_width"), 0),
    **{"position": "static", "opacity": 1, "transform": (), "overflow": "visible"},
    "anchor": None,
}

_effects_of, NO_EFFECTS = itemgetter(*EFFECTS), tuple(EFFECTS.values())
_paragraphs = Memory()


def iter_line_boxes(
    context: Any, box: Any, top: float, below: float, skipped: Any, block: Any, *rest: Any
) -> Iterator[Any]:
    *_, first_letter_style, first_line_style = rest
    matter: list[Any] = []
    sources: list[Any] = []
    floats = context.excluded_shapes
    if (
        (skipped or first_letter_style or first_line_style)
        or any(each.position_y + each.margin_height() > top for each in reversed(floats))
        or not _describe(box, matter, sources)
    ):
        plain: Iterator[Any] = inline.iter_line_boxes(
            context, box, top, below, skipped, block, *rest
        )
        return plain
    key = block.content_box_x(), block.width, block.height, block.style["direction"], *matter
    elements = [source.element for source in sources]
    if (known := _paragraphs[key]) is None:
        above, floats[:] = floats[:], []
        lines = list(lines_of(context, box, block))
        context.excluded_shapes[:] = above
        numbers = {element: at for at, element in enumerate(elements)}
        for line, _ in lines:
            _unwrap(line)
            _number(line, numbers)
        # The styles are kept so that no other can take their ids.
        known = _paragraphs[key] = lines, [source.style for source in sources]
    return _stacked(known[0], top, elements)


def _stacked(lines: Any, top: float, elements: Sequence[Any]) -> Iterator[Any]:
    for line, resume_at in lines:
        yield _moved(line, top, elements), resume_at
        top += line.height


def _describe(box: Any, matter: list[Any], sources: list[Any]) -> bool:
    """False if the box holds anything but words and plain boxes around them."""
    sources.append(box)
    matter += id(box.style), box.leading_collapsible_space, box.trailing_collapsible_space
    if type(box) is boxes.TextBox:
        matter.append(box.text)
        return True
    if (
        type(box) not in CONTAINERS
        or not box.is_in_normal_flow()
        or box.bookmark_label
        or box.is_leader
    ):
        return False
    matter.append(len(box.children))
    return all(_describe(child, matter, sources) for child in box.children)


def _number(box: Any, numbers: dict[Any, int]) -> None:
    """Numbers stand for the elements, which are new in each document."""
    box.element = numbers[box.element]
    for child in box.children:
        _number(child, numbers)


def _unwrap(line: Any) -> None:
    """Once words are placed, a space or a box that only gave them a style has no more to do."""
    held = (each for box in line.children for each in (box.children if _is_spent(box) else (box,)))
    line.children = [box for box in held if not _is_a_space(box)]


def _is_a_space(box: Any) -> bool:
    is_blank = type(box) is boxes.TextBox and not box.text.strip()
    return is_blank and box.style["text_decoration_line"] == "none"


def _is_spent(box: Any) -> bool:
    style = box.style
    return (
        type(box) is boxes.InlineBox
        and all(type(child) is boxes.TextBox for child in box.children)
        and not box.link
        and paints_nothing(style)
        and _effects_of(style) == NO_EFFECTS
    )


def _moved(box: Any, down: float, elements: Sequence[Any]) -> Any:
    twin = object.__new__(type(box))
    twin.__dict__ = vars(box).copy()
    twin.position_y += down
    twin.element = elements[box.element]
    if box.children:
        twin.children = [_moved(child, down, elements) for child in box.children]
    return twin
