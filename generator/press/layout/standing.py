"""Standing type: a block that is set, proved and drawn once, and then placed wherever it recurs.

A template offers a block with `data-standing`. It is known by its markup and by the elements around
it, so an edit, or a word that varies, only makes it another block. It is always set apart from its
page, so it comes out the same whether or not it has been met before.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cache
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.draw import draw_stacking_context
from weasyprint.formatting_structure import boxes
from weasyprint.stacking import StackingContext

from ..caches.edges import BORDERS, SIDES
from ..caches.memory import Memory
from ..caches.recordings import Recording, in_line
from . import proof
from .overlaps import STANDING, border_of, marks

NAMES = ("data-piece", "data-bookmark")  # They vary with the page, and change nothing on it.
SAME_WIDTH = 1e-6

_blocks = Memory()


class Block:
    """It answers as an image does, so that WeasyPrint draws it in its turn."""

    def __init__(self, box: Any, page_box: Any) -> None:
        self.width, self.height = box.border_width(), box.border_height()
        self._laid = box, page_box
        self._recording: Recording | None = None

    def get_intrinsic_size(self, *_: object) -> tuple[float, float, None]:
        return self.width, self.height, None

    def draw(self, stream: Any, *_: object) -> None:
        if self._recording is None:
            self._recording = in_line(stream, self._paint)
            del self._laid
        self._recording.replay(stream)

    def _paint(self, stream: Any) -> None:
        box, page_box = self._laid
        stream.transform(e=-box.border_box_x(), f=-box.border_box_y())
        draw_stacking_context(stream, StackingContext.from_box(box, page_box))


def taken_out(body: Element, css: str, lay_out: Callable[[Element], Any]) -> dict[Element, Block]:
    """Empties each block that can stand, and keeps its height. `lay_out` sets one sheet."""
    if _looks_deep(css):
        return {}
    blocks = {}
    for path in list(_offered(body, ())):
        sheet, alone = _alone(path)
        shape = [(e.tag, e.attrib, e.text, e.tail, len(e)) for e in sheet.iter()]
        if _blocks[key := (repr(shape), css)] is None:
            _blocks[key] = _set(sheet, alone, lay_out(sheet)) or False
        if block := _blocks[key]:
            blocks[path[-1]] = block
    for element, block in blocks.items():
        element.text, element[:] = None, [_shell(child, False) for child in element]
        element.set("style", f"{element.get('style', '')};height:{block.height!r}px")
    return blocks


def put_back(blocks: dict[Element, Block], laid_pages: Sequence[Any]) -> bool:
    """Each emptied box becomes its block's picture. False if one is not the size it was set at."""
    found = [box for page in laid_pages for box in _boxes_of(blocks, page._page_box)]
    for box in found:
        block = blocks[box.element]
        if (
            abs(box.border_width() - block.width) + abs(box.border_height() - block.height)
            > SAME_WIDTH
        ):
            return False
        box.__class__, box.replacement, box.children = boxes.BlockReplacedBox, block, ()
        vars(box).update(dict.fromkeys((*BORDERS, *(f"padding_{side}" for side in SIDES)), 0))
        box.width, box.height, box.background = block.width, block.height, None
    return len(found) == len(blocks)


@cache
def _looks_deep(css: str) -> bool:
    """Whether a rule asks of more than an element's own children, or of what its neighbor holds."""
    return bool(re.search(r":has\((?!> ?[\w.-]+\))|:(has|empty)[^,{]*[+~]", css))


def _offered(parent: Element, path: tuple[Element, ...]) -> Iterator[tuple[Element, ...]]:
    """The way from its sheet to each outermost block. Flowing pages have none."""
    for child in parent:
        if STANDING in child.attrib:
            yield *path, child
        elif len(child) and (path or "press-sheet" in child.get("class", "").split()):
            yield from _offered(child, (*path, child))


def _alone(path: Sequence[Element]) -> tuple[Element, Element]:
    """A copy of the sheet, and the block in it. The rest is there only for selectors to count."""
    sheet = parent = Element(path[0].tag, _unnamed(path[0]))
    for around, kept in pairwise(path):
        copies = [
            deepcopy(each) if each is path[-1] else _shell(each, each is kept) for each in around
        ]
        parent.extend(copies)
        parent = copies[list(around).index(kept)]
    parent.tail = None
    return sheet, parent


def _shell(element: Element, is_shown: bool) -> Element:
    return Element(element.tag, _unnamed(element) | ({} if is_shown else {"style": "display:none"}))


def _unnamed(element: Element) -> dict[str, str]:
    return {name: "" if name in NAMES else value for name, value in element.items()}


def _set(sheet: Element, element: Element, laid: Any) -> Block | None:
    """None unless it passes proof, and is a layer of its own that keeps inside its borders."""
    (body := Element("body")).append(sheet)
    if proof.faults(laid.pages, body, [False]) or "press-large" in sheet.get("class", ""):
        return None
    page_box = laid.pages[0]._page_box
    box = next(_boxes_of({element}, page_box), None)
    if type(box) is not boxes.BlockBox or not _is_a_plain_layer(box):
        return None
    if any(proof.outside(mark.rect, border_of(box)) for mark in marks(box)):
        return None
    return Block(box, page_box)


def _is_a_plain_layer(box: Any) -> bool:
    style = box.style
    is_layer = style["position"] != "static" and style["z_index"] != "auto"
    is_plain = style["opacity"] == 1 and not (style["transform"] or style["outline_width"])
    return bool(is_layer and is_plain and box.establishes_formatting_context())


def _boxes_of(elements: Any, parent: Any) -> Iterator[Any]:
    for child in parent.children:
        box = getattr(child, "_box", child)  # An absolute box stands behind a placeholder.
        if box.element in elements:
            yield box
        elif type(box) is not boxes.LineBox:
            yield from _boxes_of(elements, box)
