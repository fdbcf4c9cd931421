"""Markup as the tree that WeasyPrint lays out.

HTML's parser is slow because it mends. A sheet that needs no mending is read here a tag at a time,
into the tree that the parser would build. Any other sheet goes to the parser.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import unescape
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

import tinyhtml5
from cssselect2 import ElementWrapper
from weasyprint import HTML

SVG = "{http://www.w3.org/2000/svg}"
TAGS = re.compile(r"<([^<>]*)>")
# An attribute's entities must end in a semicolon, or they are not read as those of text are.
ATTRIBUTE = re.compile(r'\s+([a-z][a-zA-Z0-9-]*)(?:="((?:[^"&]|&#?\w+;)*+)")?', re.ASCII)
TAG = re.compile(rf"([a-z][a-zA-Z0-9]*)((?:{ATTRIBUTE.pattern})*)\s*(?P<empty>/?)", re.ASCII)
MENDED = re.compile(r"[\0\r]|&#(?!3[49];)|viewbox|xmlns")
CAMEL_CASE = {"viewBox", "preserveAspectRatio", "patternUnits", "patternTransform"}

WORDS = {"b", "br", "em", "i", "img", "s", "small", "span", "strong", "sub", "sup", "svg", "u"}
LINES = {"h1", "h2", "h3", "h4", "p", "dt", "caption"}
BOXES = {"div", "section", "header", "footer", "figure", "blockquote", "li", "dd", "td", "th"}
FLOW = (
    WORDS
    | {"dl", "ol", "table", "ul"}
    | (LINES | BOXES) - {"caption", "dt", "dd", "li", "td", "th"}
)
SHAPES = {"circle", "clipPath", "defs", "ellipse", "g", "image", "line", "path", "pattern"}
SHAPES |= {"polygon", "polyline", "rect", "svg", "text", "tspan", "use"}
TABLE_PARTS = {
    "table": {"caption", "colgroup", "thead", "tbody", "tfoot"},
    "colgroup": {"col"},
    **{group: {"tr"} for group in ("thead", "tbody", "tfoot")},
    "tr": {"td", "th"},
}
# What each element may hold, if the parser is to leave both where they stand.
HOLDS = {
    **dict.fromkeys(WORDS | LINES, WORDS),
    **dict.fromkeys(BOXES | {"body"}, FLOW),
    **{"ul": {"li"}, "ol": {"li"}, "dl": {"dt", "dd"}},
    **TABLE_PARTS,
    **{SVG + shape: SHAPES for shape in SHAPES},
}
VOID = {"br", "col", "img"}
IMPLIED = {"tr": "tbody", "col": "colgroup"}  # Around these, when they stand in a table itself.


class _Start(NamedTuple):
    name: str
    attributes: dict[str, str]
    is_empty: bool


def body_of(sheets: Iterable[str], quickly: bool) -> Element:
    body = Element("body")
    for sheet in sheets:
        read = well_formed(sheet) if quickly else None
        body.extend(parsed(sheet) if read is None else read)
    return body


def source_of(frame: str, sheets: Iterable[Element], fetcher: Any) -> Any:
    """A `weasyprint.HTML` of the document `frame`, with the sheets for its body."""
    source = HTML(string=frame, url_fetcher=fetcher)
    source.etree_element.find("body").extend(sheets)
    source.wrapper_element = _Root.from_html_root(source.etree_element)
    return source


def parsed(markup: str) -> Element:
    body: Element = tinyhtml5.parse(f"<body>{markup}", namespace_html_elements=False).find("body")
    return body


def well_formed(markup: str) -> Element | None:
    """What `parsed` gives, or None if the parser might mend something."""
    first, *pieces = TAGS.split(markup)
    if MENDED.search(markup) or markup.count("<") != len(pieces) // 2:
        return None
    parent = body = Element("body")
    body.text = unescape(first) or None
    above: list[Element] = []
    implied: set[Element] = set()
    for tag, text in zip(pieces[::2], pieces[1::2], strict=True):
        closed = None
        if tag[:1] == "/":
            if parent in implied:
                parent = above.pop()
            if not above or parent.tag.removeprefix(SVG) != tag[1:]:
                return None
            closed, parent = parent, above.pop()
        elif start := _start(tag):
            name, attributes, is_empty = start
            if parent in implied and name not in HOLDS[parent.tag]:
                parent = above.pop()
            if parent.tag == "table" and name in IMPLIED:
                above.append(parent)
                implied.add(parent := SubElement(parent, IMPLIED[name]))
            is_drawn = name == "svg" or parent.tag[0] == "{"
            is_empty = is_empty if is_drawn else name in VOID
            if name not in HOLDS[parent.tag] or not (is_drawn or CAMEL_CASE.isdisjoint(attributes)):
                return None
            element = SubElement(parent, SVG + name if is_drawn else name, attributes)
            if is_empty:
                closed = element
            else:
                above.append(parent)
                parent = element
        else:
            return None
        if text:
            if parent.tag in TABLE_PARTS and text.strip(" \n\t"):
                return None
            text = unescape(text)
            if closed is None:
                parent.text = text
            else:
                closed.tail = text
    return None if above else body


@lru_cache(maxsize=4096)
def _start(tag: str) -> _Start | None:
    if not (found := TAG.fullmatch(tag)):
        return None
    pairs = ATTRIBUTE.findall(found[2])
    attributes = {name: unescape(value) for name, value in pairs}
    if len(attributes) < len(pairs) or not all(n.islower() or n in CAMEL_CASE for n in attributes):
        return None
    return _Start(found[1], attributes, bool(found["empty"]))


class _Root(ElementWrapper):  # type: ignore[misc]
    def query_all(self, *selectors: str) -> Iterator[Any]:
        """WeasyPrint looks everywhere for titles and styles, which the body seldom has."""
        head, body = self.iter_children()
        names = {each.tag for each in body.etree_element.iter()}
        in_head = all(s.isalpha() and names.isdisjoint((s, SVG + s)) for s in selectors)
        yield from ElementWrapper.query_all(head if in_head else self, *selectors)
