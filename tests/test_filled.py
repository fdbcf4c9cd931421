"""No page or cut-out of the refereed games, or of Sealed Three, is left half empty."""

from itertools import groupby

import pypdfium2
import pytest

from casepress.cli.main import run
from casepress.code import Code, GameName, Grade
from casepress.editions import dealing, store, store_printing
from casepress.mystery.refereed.faces import PaperSheet
from casepress.press.cards.grid import Backs, CardPrinting
from casepress.press.paper import Paper, Sides
from casepress.press.printing import Printing
from tests.kits import SEED, files, one_worker
from tests.preview import proved
from tests.printed import page_texts, picture
from tests.sweep import size

REFEREED = (GameName.LYNCHIAN, GameName.REMAINDER, GameName.CITY_DARK)
GAMES = (*REFEREED, GameName.SEALED_THREE)
SCALE = 3  # pixels a millimetre
WIDTH, HEIGHT = 192, 254  # of a page's live area
MOST_BARE = 1 / 3


def each_of(games):
    return pytest.mark.parametrize("game", [pytest.param(g, marks=one_worker(g)) for g in games])


def bare(image):
    """The tallest band with no ink, as a share of the height."""
    _, inked = image.point(lambda gray: 255 * (gray < 250)).getprojection()
    return (
        max((len(list(band)) for ink, band in groupby(inked) if not ink), default=0) / image.height
    )


def live_area(page):
    image = picture(page, SCALE)
    left, top = (image.width - WIDTH * SCALE) // 2, 10 * SCALE
    return image.crop((left, top, left + WIDTH * SCALE, top + HEIGHT * SCALE))


def cell(image, column, columns, row, rows):
    """Without its edges, where the lines to cut on are."""
    wide, high, edge = image.width / columns, image.height / rows, 3 * SCALE
    left, top = column * wide, row * high
    return image.crop((left + edge, top + edge, left + wide - edge, top + high - edge))


def bare_parts(page):
    if page.get_width() < page.get_height():
        return [bare(live_area(page))]
    # A sheet of cards has four places across. Its margins hold a heading and the crop marks.
    image = picture(page, SCALE)
    across, down = (image.width - 254 * SCALE) // 2, (image.height - 178 * SCALE) // 2
    cards = image.crop((across, down, image.width - across, image.height - down))
    return [bare(cell(cards, n, 4, 0, 1)) for n in range(4)]


def half_empty(pdf):
    """The numbers of such pages. A blank back has no text, and is meant."""
    pages = zip(pypdfium2.PdfDocument(pdf), page_texts(pdf), strict=True)
    return [
        n
        for n, (page, text) in enumerate(pages, 1)
        if text.strip() and max(bare_parts(page)) > MOST_BARE
    ]


def pieces_a_column(sheet):
    if not isinstance(sheet, PaperSheet):  # Lynchian's small Clues
        return 5, 5
    said = len(sheet.statements)
    return {"head": (2, 2), "tail": (2,), "slip": (said, min(said, 4))}[sheet.sort]


def kit_of(game, grade):
    return dealing.pack(dealing.deal(Code.from_seed(SEED, game, grade))).kit


@each_of(GAMES)
def test_no_page_of_a_kit_or_its_key_is_half_empty(game):
    assert [half_empty(files(game)[name]) for name in ("case.pdf", "key.pdf")] == [[], []]


@each_of(size([GameName.SEALED_THREE], GAMES))
def test_no_page_of_a_pack_is_half_empty(game, tmp_path):
    shop = ["store", "--game", game, "--packs", "1", "--jobs", "1", "--sides", "long-edge"]
    assert run([*shop, "--seed", SEED, "--out", str(tmp_path)]) == 0
    assert half_empty((tmp_path / "packs.pdf").read_bytes()) == []


@pytest.mark.parametrize("grade", Grade)
@each_of(REFEREED[: size(2, 3)])
def test_no_cut_out_is_half_empty(game, grade):
    kit = kit_of(game, grade)
    pages = pypdfium2.PdfDocument(proved(kit.sealed, kit.skin))
    for sheet, page in zip(kit.sealed, pages, strict=True):
        image, columns = live_area(page), pieces_a_column(sheet)
        for column, rows in enumerate(columns):
            for row in range(rows):
                piece = cell(image, column, len(columns), row, rows)
                assert bare(piece) <= MOST_BARE, (sheet.listed_as(), column, row)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("grade", Grade)
@each_of(GAMES)
def test_a_pack_is_twelve_sheets_at_most(game, grade, paper):
    code = store.first_pack(Code.from_seed(SEED, game, grade), gentle=True)
    printing = Printing(paper=paper, sides=Sides.LONG_EDGE, decks=CardPrinting(Backs.DUPLEX))
    assert store_printing.sheets([code], store_printing.Order(printing=printing)) <= 12
