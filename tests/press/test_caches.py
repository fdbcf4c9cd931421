"""What the press has cached must print as WeasyPrint alone prints it, and must hide no fault."""

from dataclasses import replace
from io import BytesIO
from itertools import islice

import pypdf
import pypdfium2
import pytest
from weasyprint import HTML

from casepress.code import GameName
from casepress.editions import dealing, lesson_printing
from casepress.loading.content import Content
from casepress.press.caches import memory
from casepress.press.layout.bind import bind, bind_tagged, plated
from casepress.press.layout.proof import ProofError
from casepress.press.paper import Paper
from casepress.press.pdf.join import joined
from casepress.press.printing import Printing
from tests.classroom.lessons import tables_of
from tests.press.plainly import PLAIN, assert_binds_plainly, assert_prints_plainly, kit
from tests.printed import page_texts, picture
from tests.sweep import size

GAMES = size(sample=[GameName.LA_DICK], full=list(dealing.GAMES))
PRINTINGS = size(
    sample=[Printing()],
    full=[
        Printing(),
        Printing(Paper.A4, low_ink=True),
        Printing(large_print=True),
    ],
)


@pytest.mark.parametrize("printing", PRINTINGS)
@pytest.mark.parametrize("game", GAMES)
def test_a_kit_prints_plainly_and_to_the_byte_whatever_came_before(game, printing):
    memory.forget()
    cold = bind(*kit(game, "one", printing))
    memory.forget()
    bind(*kit(game, "other", printing))
    assert bind(*kit(game, "one", printing)).pdf == cold.pdf
    assert_binds_plainly(cold)


@pytest.mark.parametrize("game", dealing.GAMES)
def test_every_game_prints_plainly(game):
    """A page of each template, after the same pages of another case have filled the caches."""
    for seed in ("other", "one"):
        pages, imprint = kit(game, seed, Printing())
        pages = list({page.template: page for page in pages}.values())
        bound = bind(pages[:: size(sample=3, full=1)], imprint)
    assert_prints_plainly(bound.pdf, bound.html())


@pytest.mark.parametrize("printing", PRINTINGS)
def test_a_lesson_prints_plainly(printing):
    files = lesson_printing.lesson_files(
        tables_of(3), Content(), replace(printing, html=True)
    ).files
    for name in size(sample=["pupils"], full=["pupils", "teacher"]):
        assert_prints_plainly(files[f"{name}.pdf"], files[f"{name}.html"].decode())


def test_without_its_caches_the_press_keeps_nothing_and_prints_the_same():
    pages, imprint = kit(GameName.LA_DICK, "one", Printing(caches=False))
    memory.forget()
    bound = bind(pages[:2], imprint)
    tagged = bind_tagged([replace(pages[0], large_print=True)], imprint)
    assert not any(memory._memories)
    assert_prints_plainly(bound.pdf, bound.html())
    assert f"Case {imprint.code} · Index card" in page_texts(tagged.pdf)[2]
    cached = bind_tagged([replace(pages[0], large_print=True)], replace(imprint, caches=True))
    assert page_texts(tagged.pdf) == page_texts(cached.pdf)


def test_rules_about_siblings_children_and_attributes_are_asked_again(page):
    rows = ("<i>a</i>", "<i>a</i><i>a</i>", "<i>a</i><i>a</i><i>a</i>", "<i>a</i><b>a</b>")
    pages = [
        page(f'<div class="row" title="{title}">{row}</div>')
        for title in ("narrow", "wide")
        for row in rows
    ]
    assert_binds_plainly(bind(pages, PLAIN))


def test_entities_and_unusual_tags_are_read_as_ever(page):
    markup = (
        "<P CLASS=row title='wide'><i>A &amp; B &lt; C &#233; 1 < 2<!-- <b> --><br/>é</i><p>end"
    )
    bound = bind([page(markup + '<div class="caps" class="row">first wins</div>')], PLAIN)
    assert_binds_plainly(bound)


def test_broken_borders_print_as_ever_wherever_they_stand(page):
    styles = (
        "border-bottom: 0.4pt dotted #777",
        "border-bottom: 0.4pt dotted #000",
        "border-bottom: 0.4pt dashed #000",
        "border-bottom: 0.4pt dashed #000; visibility: hidden",
        "border: 2pt dotted; margin: 3mm 0 0 9mm",
        "border: 2pt dotted; margin: 3mm 0 0 9mm; border-radius: 3mm",
        "border: 1pt solid; border-left: 3pt dotted; transform: rotate(2deg)",
        "border-top: 1pt dashed; position: absolute; top: 200mm; width: 50mm",
    )
    boxes = "".join(f'<div style="height: 8mm; {style}"></div>' for style in styles)
    words = '<p>Some <span style="border-bottom: 1pt dotted">words</span></p>'
    assert_binds_plainly(bind([page(boxes), page(words + boxes)], PLAIN))


def test_lines_break_as_ever_at_every_width(page):
    words = (
        "“To a tee,” said Mr. AVA Wyatt-Tovey (of 12½ Fifth), “and/or off—it’s a fluffy "
        "affair…” <b>Read&nbsp;47, <i>or don’t</i></b> . Pay $1,200.50 ! Søren’s 9:30 train? "
    )
    styles = (
        "",
        "font-family: Hand",
        "letter-spacing: 3pt",
        "text-align: center",
        "text-indent: 5mm",
    )
    for style in styles:
        boxes = (f'<p style="width: {26 + n * 2.71}mm; {style}">{words}</p>' for n in range(18))
        pages = [page("".join(islice(boxes, 3))) for _ in range(6)]
        bound = bind(pages, PLAIN)
        assert page_texts(bound.pdf) == page_texts(HTML(string=bound.html()).write_pdf())


def test_paths_are_traced_as_ever(page):
    paths = (
        "M1 1H9V9L5 5 1 9zm2 1 2 0-1 2z",
        "m1,1 c2-1 6-1 8,2C9 9 5.5.5 1 9v-2h.5ZL5 5 9 9",
        "M1 1q4 0 8 8zM2 8a1 1 0 0 0 2 0",
    )
    drawn = """<svg viewBox="0 0 10 10" width="200" height="200">
        <path d="{}" fill="#999" stroke="#000" stroke-width=".2"/></svg>"""
    assert_binds_plainly(bind([page("".join(map(drawn.format, paths)))], PLAIN))


def test_a_dotted_rule_goes_into_the_file_once(page):
    rule = '<div style="height: 7mm; border-bottom: 0.4pt dotted"></div>'
    one, many = (len(bind([page(rule * count)], PLAIN).pdf) for count in (1, 20))
    assert many < one + 1000


def test_a_paragraph_that_runs_over_leaves_no_line_alone(page):
    lines = "<br>".join(["Line"] * 4)
    pages = [page("<p>Above</p>" * count + f"<p>{lines}</p>" * 3) for count in range(10, 22, 2)]
    assert_binds_plainly(bind(pages, replace(PLAIN, large_print=True)))


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p class="tight">Far more words than this box can hold</p>', "outside its box"),
        ('<p style="colour: red">Words</p>', "colour"),
        ('<svg viewBox="0 0 90 20"><text y="15" font-family="serif">Words</text></svg>', "font"),
        (
            '<svg viewBox="0 0 9 9"><image href="asset:art/no.svg" width="9" height="9"/></svg>',
            r"WeasyPrint says: .*asset:art/no\.svg",
        ),
    ],
)
def test_a_fault_is_found_every_time(page, markup, fault):
    for _ in range(2):
        with pytest.raises(ProofError, match=fault):
            bind([page(markup)], PLAIN)


def test_a_cached_fault_is_blamed_on_the_piece_that_has_it_now(page):
    words = '<p class="tight" data-piece="{}">Far more words than this box can hold</p>'
    with pytest.raises(ProofError) as refused:
        bind([page(words.format("first")), page(words.format("second"))], PLAIN)
    assert [fault.split()[0] for fault in refused.value.faults] == ["first", "second"]


def test_what_no_page_asks_for_again_is_dropped(monkeypatch):
    monkeypatch.setattr(memory, "GENERATION", 10)
    kept = memory.Memory()
    kept["often"] = "asked"
    for number in range(1000):
        kept[number] = "once"
        memory.make_room()
        assert kept["often"] == "asked"
    assert len(kept) + len(kept.older) <= 22


def test_joined_parts_share_each_font_and_drawing_and_keep_every_glyph(page):
    art = '<img src="{{ art("downtown.svg") }}" style="width: 90mm" alt="">'
    pages = [page(f"{art}<p>{words}</p>") for words in ("Søren’s café", "Quiz: 12 ÅÑ")]
    parts = [
        plated([each], replace(PLAIN, code=code)) for each, code in zip(pages, "AB", strict=True)
    ]
    pdf = joined([("", part) for part in parts], "Both")
    first, second = (
        each["/Resources"] for each in pypdf.PdfReader(BytesIO(pdf), strict=True).pages
    )
    assert pdf.count(b"/FontFile2") == len(first["/Font"]) == 3
    assert [*first["/XObject"].values()] == [*second["/XObject"].values()] != []
    for together, part in zip(pypdfium2.PdfDocument(pdf), parts, strict=True):
        alone = pypdfium2.PdfDocument(joined([("", part)], "One"))[0]
        assert picture(together, 4).tobytes() == picture(alone, 4).tobytes()


def test_words_that_just_fill_a_float_break_as_ever_on_either_side_of_the_page(page):
    words = '<p style="float: right; clear: both">Roll <b>two</b> dice.</p>'
    assert_binds_plainly(
        bind([page(f'{words}<div style="margin-left: 110mm">{words}</div>')], PLAIN)
    )
