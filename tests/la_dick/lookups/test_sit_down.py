"""The Sit-Down page, followed by a reader who knows no rule."""

from dataclasses import replace
from itertools import product

import pypdfium2
import pytest

from casepress.games.la_dick import secrets
from casepress.games.la_dick.lookups.sit_down import sit_down_page
from casepress.games.la_dick.rules.doors import Target
from casepress.games.la_dick.rules.investigator import Evolution, WarDetail
from casepress.games.la_dick.rules.sit_down import Beat, Close, Pressure, Terms, sit_down
from casepress.games.la_dick.rules.tables import Complication, Faction, Protection
from tests.la_dick.engine.cases import investigator, scenario
from tests.preview import MadeUpNumbers, proved
from tests.sweep import size

DICE = list(product(range(1, 7), repeat=3))
CODE_USES = [(None, False), (None, True), *((beat, False) for beat in Beat)]


def follow(page, terms, first, second, third):
    code = {beat: page.shifts.code if terms.cross_on is beat else 0 for beat in Beat}
    column = page.totals.index(first + terms.points + code[1])
    letter = page.leverage_rows[terms.leverage].cells[column]

    row = next(row for row in page.pressure_rows if row.letter == letter)
    made_it = second + terms.points + code[2] >= (row.needs_forced if terms.forced else row.needs)
    fall = {1: "one", 6: "six"}.get(second, "pass" if made_it else "miss")
    cell = row.cells[[name for name, _ in page.falls].index(fall)]
    if isinstance(cell, Close):
        return cell

    number = cell - terms.points - code[3] - (page.shifts.forced if terms.forced else 0)
    last = {row.number: row for row in page.resolution_rows}[number]
    close = (last.proof if terms.proof else last.motive)[third - 1]
    return Close.BLOWN if close is Close.BLOWN_BAD and terms.crossed else close


def disagreements(page, nerve, most_off):
    for leverage, proof, (cross_on, forced), points in product(
        range(5), (False, True), CODE_USES, range(most_off, 1)
    ):
        terms = Terms(page.protection, leverage, nerve, proof, forced, cross_on, points)
        yield from (dice for dice in DICE if follow(page, terms, *dice) != sit_down(terms, *dice))


@pytest.mark.parametrize("protection", Protection)
@pytest.mark.parametrize("nerve", size(sample=[3], full=[2, 3, 4, 5, 6]))
def test_the_grids_reach_the_close_of_the_rules_on_every_three_dice(protection, nerve):
    bad_year = protection in (Protection.EXPOSED, Protection.UNREACHABLE)
    eli = investigator({"bad_year": bad_year}, nerve=nerve)
    page = sit_down_page(scenario(protection=protection), eli)
    most_off = page.shifts.retry + page.shifts.wound + (page.shifts.bad_year or 0)
    assert most_off == (-3 if bad_year else -2)
    assert list(disagreements(page, nerve, most_off)) == []


def test_one_wrong_cell_is_found():
    page = sit_down_page(scenario(), investigator())
    first, *rest = page.pressure_rows
    wrong = replace(page, pressure_rows=(replace(first, needs=first.needs - 1), *rest))
    assert any(disagreements(wrong, nerve=3, most_off=0))


@pytest.mark.parametrize(
    ("complication", "faced"),
    [
        (Complication.CONNECTED, Protection.SHIELDED),
        (Complication.WRONG_BRIEF, Protection.PROTECTED),
        (Complication.SECOND_SUBJECT, Protection.UNREACHABLE),
    ],
)
def test_the_page_is_for_the_protection_that_is_faced(complication, faced):
    case = scenario(complication=complication, hidden={"second_protection": Protection.UNREACHABLE})
    assert sit_down_page(case, investigator()).protection is faced


def test_the_page_does_not_say_where_the_targets_are():
    elsewhere = {Target.PERSON: "L1", Target.PLACE: "W2", Target.RECORD: "P3"}
    moved = scenario(hidden={"targets": elsewhere})
    assert sit_down_page(moved, investigator()) == sit_down_page(scenario(), investigator())


def test_a_liability_that_covers_the_case_is_in_the_printed_heat():
    provost = investigator(war_detail=WarDetail.PROVOST)
    falls = dict(sit_down_page(scenario(faction=Faction.LAPD), provost).falls)
    assert falls == {Pressure.ONE: 3, Pressure.MISS: 2, Pressure.PASS: 0, Pressure.SIX: 0}


def test_the_advice_follows_the_odds():
    shielded = sit_down_page(scenario(), investigator()).advice
    assert (shielded.present, shielded.token_first, shielded.cross_on) == (3, (0, 1, 2), 3)
    exposed = sit_down_page(scenario(protection=Protection.EXPOSED), investigator()).advice
    assert exposed.token_first == (0, 1)


def test_the_printed_page_holds_every_row_and_every_way_out():
    fullest = investigator(
        {"bad_year": True, "wounded": True}, evolutions=frozenset({Evolution.LEVERAGE})
    )
    pages = [sit_down_page(scenario(), investigator())] + [
        sit_down_page(scenario(protection=protection), fullest) for protection in Protection
    ]
    texts = [
        " ".join(sheet.get_textpage().get_text_range().split())
        for sheet in pypdfium2.PdfDocument(proved(pages))
    ]
    assert "2 48.1 15.3 33.8 2.8 76.4 48.1 15.3 13.0 23.6 – 88.9" in texts[0]

    words = dict(zip(Close, ("TIGHT", "Clean", "Open", "Blown", "Bad"), strict=True))
    numbers = MadeUpNumbers()
    for page, text in zip(pages, texts, strict=True):
        lines = [f"{row.tokens} Leverage {' '.join(row.cells)}" for row in page.leverage_rows]
        for row in page.pressure_rows:
            cells = " ".join(str(words.get(cell, cell)) for cell in row.cells)
            lines.append(f"{row.letter} {row.needs}+ {row.needs_forced}+ {cells}")
        for row in page.resolution_rows:
            for closes in (row.motive, row.proof):
                lines.append(f"{row.number} {' '.join(words[close] for close in closes)}")
        lines.append(" ".join(f"Read {numbers[secrets.close(close).secret]}" for close in Close))
        lines.append(f"read {numbers[secrets.TEMPTATION.secret]}")
        assert [line for line in lines if line not in text] == []
