"""A line that lies within one run of text is the last such line again, with other words in it."""

from collections.abc import Iterator, Sequence
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline

from .edges import paints_nothing
from .lines import split_first_line
from .memory import Memory
from .shaping import Line

Place = dict[int, Any] | None  # WeasyPrint's way down through the boxes to a byte of text.

_patterns = Memory()


def lines_of(context: Any, box: Any, block: Any) -> Iterator[tuple[Any, Place]]:
    """Each line at the top of `block`, with the place where the next one starts."""
    place: Place = None
    left = block.content_box_x()
    room = left + block.width - left  # As WeasyPrint rounds it.
    while True:
        run = _run_at(box, place, context, block.width)
        key = run and (*[id(each.style) for each in run[0]], run[1].height, run[1].baseline)
        if run and (pattern := _patterns[key]):
            nested, words, place = run
            line = _filled(pattern, nested, words, left)
            line.translate(inline.text_align(context, line, room, last=place is None))
        else:
            lines = inline.iter_line_boxes(context, box, 0, 0, place, block, [], [], None, None)
            line, place = next(lines, (None, None))
            if line is None:
                return
            if run:
                _patterns[key] = _pattern(line)
        yield line, place
        if place is None:
            return


def _run_at(box: Any, place: Place, context: Any, width: float) -> tuple[Any, Line, Place] | None:
    """The boxes down to the text, the words that make the line, and where the next one starts."""
    if place is None and box.style["text_indent"] != (0, "px"):
        return None
    nested, way, is_last = [box], [], True
    while type(box) is not boxes.TextBox:
        if not (box.children and _is_bare(box)):
            return None
        ((index, place),) = (place or {0: None}).items()
        is_last = is_last and index == len(box.children) - 1
        nested.append(box := box.children[index])
        way.append(index)
    (start,) = place or (0,)
    text = box.text.encode()[start:].decode()
    if not text or text[0] == " " or not box.style["font_size"]:
        return None
    words, _, rest, *_ = split_first_line(text, box.style, context, width, 0)
    if type(words) is not Line or (rest is None and (text[-1] == " " or not is_last)):
        return None
    if rest is None:
        return nested, words, None
    place = {start + rest: None}
    for index in reversed(way):
        place = {index: place}
    return nested, words, place


def _is_bare(box: Any) -> bool:
    """Whether it is only as wide as its words, and looks the same wherever it is broken."""
    style = box.style
    if type(box) is boxes.LineBox:
        aligned = style["text_align_all"], style["text_align_last"]
        return "justify" not in aligned and style["direction"] == "ltr"
    return (
        type(box) is boxes.InlineBox
        and paints_nothing(style)
        and all(
            style[f"margin_{side}"] == style[f"padding_{side}"] == (0, "px")
            and not style[f"border_{side}_width"]
            for side in ("left", "right")
        )
    )


def _pattern(line: Any) -> list[Any]:
    """Each box of a line, from the outermost in. They keep the styles whose ids are its key."""
    return [each.copy() for each in line.descendants()]


def _filled(pattern: Sequence[Any], nested: Sequence[Any], words: Line, left: float) -> Any:
    inner: Sequence[Any] = ()
    for like, source in zip(pattern[::-1], nested[::-1], strict=True):
        box = like.copy()
        box.position_x, box.element, box.children = left, source.element, inner
        if inner:
            box.width = left + inner[0].width - left
        else:
            box.width, box.text, box.pango_layout = words.width, words.text, words
        inner = [box]
    return box
