"""Comparing the press with WeasyPrint alone."""

import pypdfium2
from PIL import ImageChops
from weasyprint import HTML

from casepress.code import Code
from casepress.editions import dealing
from casepress.press.layout.impose import players_pages
from casepress.press.page import Imprint
from casepress.press.paper import Paper
from tests.printed import page_texts, picture

PLAIN = Imprint("Caches", "plain", Paper.LETTER)
# Pixels to a millimetre. At exactly 5, many a fill is a whole number wide, and PDFium may add one.
FINE = 5.03
RULES = """
    .row i + i { font-weight: bold }
    .row i:last-child { font-size: 20pt }
    .row:has(> b) { margin-left: 30mm }
    .row[title="wide"] i { letter-spacing: 3pt }
    .row i + i + div p { font-size: 14pt }
    .tight { width: 20mm; height: 5mm }
"""


def kit(game, seed, printing):
    dealt = dealing.deal(Code.from_seed(seed, game=game))
    pack = dealing.pack(dealt)
    imprint = printing.imprint(pack.kit.title, pack.kit.skin, str(dealt.code), pack.addresses)
    return players_pages(pack, imprint), imprint


def assert_binds_plainly(bound):
    assert_prints_plainly(bound.pdf, bound.html())


def assert_prints_plainly(pdf, html):
    plain = HTML(string=html).write_pdf()
    assert page_texts(pdf) == page_texts(plain)
    pairs = zip(pypdfium2.PdfDocument(pdf), pypdfium2.PdfDocument(plain), strict=True)
    for number, (ours, theirs) in enumerate(pairs, 1):
        # Rounding may shade the edge of a glyph or a curve. Anything that moved would show black.
        difference = ImageChops.difference(picture(ours, FINE), picture(theirs, FINE))
        assert difference.getextrema()[1] < 48, number
