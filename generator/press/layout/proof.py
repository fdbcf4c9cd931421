"""Checks on laid-out pages. A fault names its piece and never quotes it, so it spoils nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.matrix import Matrix

from ...errors import CasepressError
from .. import fonts
from ..paper import MARGIN, PT, PX
from .overlaps import STANDING, Rect, border_of, first_class, ink_of, overlaps, transformed

SMALLEST_PT, SMALLEST_LARGE_PT = 8, 16
SLACK = 0.3 / PX
INVISIBLE = frozenset("\n\t\u00ad\u200b\u2060")

# Marks an element that holds a user's own text, which alone may use a font that is installed.
TYPED = "data-typed"
RUNNING = "a running head or foot"


class ProofError(CasepressError):
    def __init__(self, faults: Sequence[str], sheets: Sequence[str] = ()) -> None:
        self.sheets = sheets  # The markup, in which `casepress check` looks for a user's words.
        self.faults = tuple(dict.fromkeys(faults))
        shown, hidden = self.faults[:4], len(self.faults[4:])
        more = f"; and {hidden} more" if hidden else ""
        super().__init__(f"The pages failed proof: {'; '.join(shown)}{more}.")


class _Limit(NamedTuple):
    """A rectangle that text must stay in, and the way from the text's coordinates to its own."""

    name: str  # With a place for the class.
    classes: str
    rect: Rect
    matrix: Any = None


# One line's worth of text in one style, or a block of standing type. With it go the classes of the
# nearest element that has any, and its limits from the innermost out.
_Run = tuple[Any, str, tuple[_Limit, ...]]


def faults(laid_pages: Sequence[Any], body: Element, large: Sequence[bool]) -> list[str]:
    """All that is wrong with WeasyPrint's pages, given the body that should make them.

    `large` has an entry for each page expected: whether it is in large print.
    """
    pieces = _pieces(body, "a page", {})
    runs = [_page_runs(page._page_box) for page in laid_pages]
    floors = (SMALLEST_LARGE_PT if is_large else SMALLEST_PT for is_large in large)
    found = [
        f"{pieces.get(run[0].element, RUNNING)} {fault}"
        for page, floor in zip(runs, chain(floors, repeat(SMALLEST_PT)), strict=False)
        for run in page
        for fault in _faults(*run, floor)
    ]
    found += _dropped([box for page in runs for box, _, _ in page], pieces)
    if len(laid_pages) != len(large):
        found.append(f"there are {len(laid_pages)} pages instead of {len(large)}")
    # Text that runs over lands on its neighbours, which are not to blame.
    return found or [
        f"{pieces.get(one.box.element, RUNNING)} has {one.what} on top of {other.what} "
        f"({one.where} and {other.where})"
        for page in laid_pages
        for other, one in overlaps(page._page_box)
    ]


def outside(ink: Rect, rect: Rect) -> bool:
    left, top, right, bottom = rect
    return (
        left - ink[0] > SLACK
        or top - ink[1] > SLACK
        or ink[2] - right > SLACK
        or ink[3] - bottom > SLACK
    )


def _pieces(element: Element, piece: str, found: dict[Element, str]) -> dict[Element, str]:
    """Each element that may make a box, with the nearest `data-piece` around it."""
    if isinstance(element.tag, str) and not element.tag.endswith("style"):
        found[element] = piece = element.get("data-piece", piece)
        for child in () if element.tag.endswith("svg") else element:
            _pieces(child, piece, found)
    return found


def _page_runs(page_box: Any) -> list[_Run]:
    margin = MARGIN / PX
    inside = (margin, margin, page_box.margin_width() - margin, page_box.margin_height() - margin)
    runs: list[_Run] = []
    _gather(runs, page_box, "", (_Limit("the margins", "", inside),))
    return runs


def _gather(runs: list[_Run], parent: Any, classes: str, limits: tuple[_Limit, ...]) -> None:
    for child in parent.children:
        box = getattr(child, "_box", child)  # An absolute box stands behind a placeholder.
        if isinstance(box, boxes.TextBox):
            if box.text.strip():
                own = box.element is not None and box.element.get("class")
                runs.append((box, own or classes, limits))
        elif isinstance(box, boxes.LineBox):
            _gather(runs, box, classes, limits)
        elif box.children:
            _gather(runs, box, *_entered(box, classes, limits))
        elif isinstance(box, boxes.ReplacedBox) and STANDING in box.element.attrib:
            runs.append((box, classes, limits))


def _entered(box: Any, classes: str, limits: tuple[_Limit, ...]) -> tuple[str, tuple[_Limit, ...]]:
    if box.element is not None:
        classes = box.element.get("class") or classes
    if turn := box.transformation_matrix:
        limits = tuple(each._replace(matrix=turn @ (each.matrix or Matrix())) for each in limits)
    if not isinstance(box, (boxes.InlineBox, boxes.TableRowBox)):
        if box.style["height"] != "auto":
            limits = (_Limit("its box ({})", classes, border_of(box)), *limits)
        elif isinstance(box, boxes.TableCellBox):
            left, _, right, _ = border_of(box)
            limits = (_Limit("its cell ({})", classes, (left, -1e9, right, 1e9)), *limits)
    return classes, limits


def _faults(box: Any, classes: str, limits: Sequence[_Limit], floor: int) -> Iterator[str]:
    if isinstance(box, boxes.TextBox):
        style, ink = box.style, ink_of(box)
        size, families = style["font_size"] * PX / PT, style["font_family"]
        if size < floor - 0.01:
            yield f"has {size:.1f} pt type in {first_class(classes)}, under {floor} pt"
        known = _letters(
            tuple(families), style["font_weight"] > 500, style["font_style"] != "normal"
        )
        if not known:
            yield f"asks for the font {families[0]}, which is not bundled"
        elif not known.issuperset(box.text) and not _is_typed(box.element):
            missing = next(letter for letter in box.text if letter not in known)
            yield f"has U+{ord(missing):04X}, which the font {families[0]} lacks"
    else:  # What is in it was proved when it was set.
        ink = border_of(box)
    for name, around, rect, matrix in limits:
        if outside(transformed(ink, matrix) if matrix else ink, rect):
            yield f"has text outside {name.format(first_class(around))}"
            break


def _is_typed(element: Element | None) -> bool:
    return element is not None and TYPED in element.attrib


@lru_cache
def _letters(families: tuple[str, ...], bold: bool, italic: bool) -> frozenset[str]:
    """All that can be set in these fonts. None, if the first is not bundled."""
    known = [fonts.widths(family, bold, italic) for family in families]
    return INVISIBLE.union(*known) if known[0] else frozenset()


def _dropped(laid: Sequence[Any], pieces: Mapping[Element, str]) -> list[str]:
    """WeasyPrint leaves out, without a word, the lines of a fixed box that pass the page's end."""
    owed: defaultdict[str, list[str | None]] = defaultdict(list)
    given: defaultdict[str, list[str]] = defaultdict(list)
    for element, piece in pieces.items():
        if not element.tag.endswith("svg"):
            owed[piece] += element.text, *[child.tail for child in element]
    for box in laid:
        given[pieces.get(box.element, RUNNING)].append(getattr(box, "text", ""))
    return [
        f"{piece} has text that was left off the page"
        for piece, texts in owed.items()
        if any(letter.isalnum() for letter in _counted(texts) - _counted(given[piece]))
    ]


def _counted(texts: Sequence[str | None]) -> Counter[str]:
    return Counter("".join(filter(None, texts)).upper())
