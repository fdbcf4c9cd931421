"""Pages that are drawn but not yet in a file. They pass between processes, and join cheaply."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pydyf

from ..paper import Sides

if TYPE_CHECKING:  # It needs Pango, and a job may name Plates without.
    from .embedding import Typeface

REFERENCE = re.compile(rb"(\d+) 0 R")
POINTS_PER_PIXEL = 0.75

# A PDF object with no number. Where it refers to another, that one stands in place of the
# reference, and None stands for the dictionary of the whole file's fonts.
Frozen = tuple["bytes | Frozen | None", ...]
Bookmark = tuple[str, tuple[int, float, float], list["Bookmark"], str]  # As WeasyPrint has them.


@dataclass(frozen=True)
class Plates:
    pages: tuple[Frozen, ...]  # The entries of each page's dictionary, but for its parent.
    fonts: tuple["Typeface", ...]
    bookmarks: list[Bookmark]
    title: str
    credit: str
    language: str
    sides: Sides
    markup: tuple[str, ...]


class Fonts(pydyf.Dictionary):  # type: ignore[misc]
    """Keeps the place of the fonts, which are embedded when every page is known."""


class FrozenObject(pydyf.Object):  # type: ignore[misc]
    """An object that is frozen already."""

    def __init__(self, content: Frozen) -> None:
        super().__init__()
        self.content, self.extra = content, pydyf.Dictionary()


def plates_of(markup: tuple[str, ...], sides: Sides, laid: Any, pdf: Any) -> Plates:
    drop_color_spaces(pdf)
    pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    for at, page in enumerate(pages):
        del page["Parent"]
        if sides is Sides.SHORT_EDGE and at % 2:  # So that a sheet still turns like a book's page.
            page["Rotate"] = 180
    return Plates(
        pages=tuple(tuple(_entries(page, pdf)) for page in pages),
        fonts=tuple(laid.fonts.values()),
        bookmarks=laid.make_bookmark_tree(POINTS_PER_PIXEL, transform_pages=True),
        title=laid.metadata.title,
        credit=laid.metadata.description or "",
        language=laid.metadata.lang,
        sides=sides,
        markup=markup,
    )


def drop_color_spaces(pdf: Any) -> None:
    """WeasyPrint declares two Lab spaces in every file. Unused, they still fail a shop's check."""
    for thing in pdf.objects:
        if isinstance(thing, dict) and "lab-d50" in thing:
            thing.clear()


def frozen(thing: Any, pdf: Any) -> Frozen:
    if isinstance(thing, FrozenObject):
        return thing.content
    if not isinstance(thing, pydyf.Stream):
        return tuple(_pieces(thing, pdf))
    extra = dict(thing.extra)
    content = operators_of(thing)
    if thing.compress:
        # Against the usual level, a pack takes 2% less time and 8% more room.
        content, extra["Filter"] = zlib.compress(content, level=4), "/FlateDecode"
    head = _pieces({**extra, "Length": len(content)}, pdf)
    return (*head, b"\nstream\n", content, b"\nendstream")


def operators_of(stream: Any) -> bytes:
    return b"\n".join([s if type(s) is bytes else pydyf._to_bytes(s) for s in stream.stream])


def _entries(dictionary: dict[str, Any], pdf: Any) -> Iterator[bytes | Frozen | None]:
    for name, value in dictionary.items():
        yield f"/{name} ".encode()
        yield from _pieces(value, pdf)


def _pieces(value: Any, pdf: Any) -> Iterator[bytes | Frozen | None]:
    if isinstance(value, dict):
        yield from (b"<<", *_entries(value, pdf), b">>")
    elif isinstance(value, list):
        yield b"["
        for each in value:
            yield from (*_pieces(each, pdf), b" ")
        yield b"]"
    elif isinstance(value, bytes) and (reference := REFERENCE.fullmatch(value)):
        number = int(reference[1])
        if isinstance(thing := pdf.objects[number], Fonts):
            yield None
        else:
            pdf.objects[number] = FrozenObject(content := frozen(thing, pdf))
            yield content
    else:
        yield pydyf._to_bytes(value)
