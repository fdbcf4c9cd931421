"""A standing block is set once, prints as it would have in its place, and hides no fault."""

import pytest

from casepress.code import GameName
from casepress.press.caches import memory
from casepress.press.layout import bind as binding
from casepress.press.layout.bind import bind
from casepress.press.layout.proof import ProofError
from casepress.press.printing import Printing
from tests.press.plainly import PLAIN, assert_binds_plainly, kit

BLOCK = """<div data-standing style="border: 1pt dotted; padding: 2mm; {}">
<h2 style="margin-top: 3mm">Rules</h2><p style="float: right">Roll <b>two</b> dice.</p>{}</div>"""


def block(style="", more=""):
    return BLOCK.format(style, more)


@pytest.fixture
def layouts(monkeypatch):
    """How many sheets each call on WeasyPrint has laid out."""
    counts, lay_out = [], binding._laid_out

    def counted(sheets, imprint):
        counts.append(len(sheets))
        return lay_out(sheets, imprint)

    monkeypatch.setattr(binding, "_laid_out", counted)
    memory.forget()
    return counts


def test_a_block_is_set_once_wherever_it_comes_and_again_if_it_differs(page, layouts):
    above = ("One line", "Two<br>lines", "One line")
    blocks = (block(), block(), block(more="<p>And a word more</p>"))
    pages = [page(f"<p>{a}</p>{b}<p>Below</p>") for a, b in zip(above, blocks, strict=True)]
    bound = bind([page("<p>First</p>"), *pages], PLAIN)
    assert layouts == [1, 1, 4]
    assert_binds_plainly(bound)


def test_a_block_follows_the_rules_of_its_place(page):
    rows = (f"<b>x</b>{block()}", f"<i>x</i>{block()}", f"<i>x</i><i>x</i>{block()}")
    pages = [page(f'<div class="row">{row}</div>') for row in rows]
    pages += [
        page(f'<p style="float: left; width: 60mm; height: 30mm">Beside</p>{block()}'),
        page(f"<table><tr><td>A</td><td>{block()}</td></tr></table>"),
    ]
    for some in (pages[:3], pages[3:]):
        assert_binds_plainly(bind(some, PLAIN))


@pytest.mark.parametrize(
    "markup",
    [
        block("transform: rotate(3deg); margin: 9mm"),
        block("position: absolute; right: 0; bottom: 9mm; width: 50%"),
        block("border: 0", '<p style="opacity: 0.5">Faint</p>'),
        block(more='<p style="position: absolute; top: 40mm">Outside</p>'),
        block(more='<img src="{{ art("downtown.svg") }}" style="width: 90mm" alt="">'),
    ],
)
def test_an_unusual_block_prints_as_ever(page, markup):
    assert_binds_plainly(bind([page(markup)], PLAIN))


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        (block(more='<p class="tight">Far more words than this can hold</p>'), "outside its box"),
        (block(more='<p style="font-size: 6pt">Small</p>'), "6.0 pt type"),
        (f'<div style="height: 5mm">{block()}</div>', "outside its box"),
        (f'{block()}<p style="position: absolute; top: 6mm">On top of it</p>', "on top of"),
    ],
)
def test_a_fault_in_or_around_a_block_is_found_every_time(page, markup, fault):
    bind([page(block())], PLAIN)
    for _ in range(2):
        with pytest.raises(ProofError, match=fault):
            bind([page(markup)], PLAIN)


def test_no_block_of_the_usual_kit_makes_the_press_set_it_all_again(layouts):
    pages, imprint = kit(GameName.LA_DICK, "one", Printing())
    bind(pages, imprint)
    assert layouts.count(len(pages)) == 1
    assert layouts.count(1) > 10
