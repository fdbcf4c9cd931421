"""The casebook: numbered paragraphs in two columns, on a fixed number of pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from math import sqrt

from ...errors import CasepressError
from ...kit.pieces import Prose, Secret
from .. import fonts
from ..page import Imprint, Page, PageKind
from ..paper import PT
from .bind import heights
from .columns import balanced
from .typeset import fragment, unbroken

# In millimetres, as in casebook.css.
COLUMN_WIDTH, COLUMN_HEIGHT = 93.0, 243.0
GAP = 5 * PT
NUMBER_WIDTH, INDENT = 9.0, 4.0
NOTE_LINE = 7.0
LEADING = 1.2

USUAL_SIZE, SIZE_STEP = 10.0, 0.25  # points

# Widths are measured without kerning, which nearly always tightens a line. This covers the rest.
LOOSEST = 1.004


@dataclass(frozen=True)
class Paragraph:
    number: int
    secret: Secret


@dataclass(frozen=True)
class Column:
    paragraphs: tuple[Paragraph, ...]
    note_lines: int


def casebook_pages(
    secrets: Sequence[Secret],
    pages: int,
    imprint: Imprint,
    sizes: tuple[float, float] = (USUAL_SIZE, USUAL_SIZE),
) -> list[Page]:
    """Set in the largest type that fits, from the first of `sizes` to the second."""
    paragraphs = [Paragraph(number, secret) for number, secret in enumerate(secrets, 1)]
    room = COLUMN_HEIGHT + GAP
    for size in _worth_trying(paragraphs, 2 * pages * room, sizes, imprint):
        depths = [height + GAP for height in paragraph_heights(paragraphs, imprint, size)]
        if (spans := balanced(depths, 2 * pages, room)) is not None:
            break
    if spans is None:
        deepest, secret = max(zip(depths, secrets, strict=True), key=lambda pair: pair[0])
        if deepest > room:
            raise CasepressError(f"The secret '{secret.id}' is longer than a casebook column.")
        raise CasepressError(
            f"The casebook does not fit its {pages} pages: its paragraphs come to "
            f"{sum(depths) / room / 2:.1f} before any column's end is left empty. "
            f"The longest is '{secret.id}'."
        )
    columns = [
        Column(
            paragraphs=tuple(paragraphs[at] for at in span),
            note_lines=int((COLUMN_HEIGHT - sum(depths[at] for at in span)) // NOTE_LINE),
        )
        for span in spans
    ]
    return [
        Page(
            name="Casebook",
            template="press/casebook.html",
            context={"columns": columns[2 * index : 2 * index + 2], "size": size},
            bookmark="" if index else "Casebook",
            sealed=True,
            kind=PageKind.CASEBOOK,
        )
        for index in range(pages)
    ]


def _worth_trying(
    paragraphs: Sequence[Paragraph], room: float, sizes: tuple[float, float], imprint: Imprint
) -> list[float]:
    """Largest first. Text takes room as the square of its size, which rules most sizes out."""
    smallest, largest = sizes
    if smallest < largest:
        lines = sum(_prose_lines(each.secret, imprint, USUAL_SIZE) for each in paragraphs)
        depth = lines * USUAL_SIZE * LEADING * PT + len(paragraphs) * GAP
        largest = max(smallest, min(largest, USUAL_SIZE * sqrt(room / depth)))
    steps = int((largest - smallest) / SIZE_STEP)
    return [smallest + step * SIZE_STEP for step in range(steps, -1, -1)]


def paragraph_heights(
    paragraphs: Sequence[Paragraph], imprint: Imprint, size: float = USUAL_SIZE
) -> list[float]:
    """Plain prose is measured from its fonts' widths. Only the rest is laid out to find out."""
    drawn = [each for each in paragraphs if not _is_plain(each.secret)]
    galley = fragment("press/galley.html", imprint, paragraphs=drawn, size=size)
    measured = heights(galley, imprint) if drawn else {}
    return [
        measured.get(each.secret.id)
        or size * LEADING * PT * _prose_lines(each.secret, imprint, size)
        for each in paragraphs
    ]


def _is_plain(secret: Secret) -> bool:
    return not secret.label and all(isinstance(block, Prose) for block in secret.body)


def _prose_lines(secret: Secret, imprint: Imprint, size: float) -> int:
    texts = [block.text for block in secret.body if isinstance(block, Prose)]
    blocks = [_word_widths(text, size, bold=False) for text in texts] or [[]]
    blocks[-1] += _word_widths(unbroken(imprint.addresses.said(secret.directions)), size, bold=True)
    return sum(
        _lines(words, size, INDENT if at else NUMBER_WIDTH) for at, words in enumerate(blocks)
    )


def _word_widths(text: str, size: float, bold: bool) -> list[float]:
    return [ems * size * PT * LOOSEST for ems in _ems(text, bold)]


@lru_cache(maxsize=2000)
def _ems(text: str, bold: bool) -> tuple[float, ...]:
    widths, words = fonts.widths("Text", bold), re.findall(r"[^ \n\t]+", text)
    return tuple([sum(map(widths.get, word, repeat(1))) for word in words])


def _lines(words: Sequence[float], size: float, indent: float) -> int:
    space = fonts.widths("Text")[" "] * size * PT * LOOSEST
    lines, used = 1, indent - space
    for word in words:
        used += space + word
        if used > COLUMN_WIDTH:
            lines, used = lines + 1, word
    return lines
