"""The Sit-Down page, followed by a reader who knows no rule."""

import re
from dataclasses import replace
from itertools import product

import pytest

from casepress.games.la_dick import secrets
from casepress.games.la_dick.directions import Law
from casepress.games.la_dick.lookups.sit_down import chances, sit_down_page
from casepress.games.la_dick.rules.doors import Target
from casepress.games.la_dick.rules.investigator import Evolution, WarDetail
from casepress.games.la_dick.rules.sit_down import Beat, Close, Terms, sit_down
from casepress.games.la_dick.rules.tables import Complication, Faction, Protection
from casepress.kit.addresses import Addresses
from casepress.press.layout.bind import bind
from casepress.press.page import Imprint, page_of
from casepress.press.paper import Paper
from tests.la_dick.engine.cases import investigator, scenario
from tests.la_dick.paper.closing import row_for
from tests.preview import MadeUpNumbers
from tests.printed import page_texts
from tests.sweep import size

DICE = list(product(range(1, 7), repeat=3))
CODE_USES = [(None, False), (None, True), *((beat, False) for beat in Beat)]


def page_for(case, who):
    return sit_down_page(case, who, "Kittredge")


def follow(page, terms, first, second, third):
    hand = terms.leverage + terms.points
    code = {beat: page.laws[Law.CODE].amount if terms.cross_on is beat else 0 for beat in Beat}
    shown = row_for(first + hand + code[1], page.forced_showings if terms.forced else page.showings)
    needs, hold = shown.needs, page.holding
    if second == 6:
        change = hold.six_cornered if shown.cornered else hold.six
    elif second > 1 and second + hand + code[2] >= needs:
        change = 0
    elif shown.cornered:
        return Close.BLOWN
    else:
        change = hold.short

    change += page.laws[Law.PROOF].amount * terms.proof
    change += page.laws[Law.REPORT].amount * terms.report
    change += page.laws[Law.FORCED].amount * terms.forced
    close = row_for(third + hand + code[3] + change, page.closings).close
    if close is Close.TIGHT and not terms.proof:
        return Close.CLEAN
    return Close.BLOWN if close is Close.BLOWN_BAD and terms.crossed else close


def disagreements(page, nerve):
    for leverage, proof, (cross_on, forced), points, report in product(
        range(page.laws[Law.HAND].amount + 1),
        (False, True),
        CODE_USES,
        size(sample=[0, -3], full=range(-3, 1)),
        (False, True),
    ):
        terms = Terms(
            page.protection, leverage, nerve, proof, forced, cross_on, points, report=report
        )
        yield from (dice for dice in DICE if follow(page, terms, *dice) != sit_down(terms, *dice))


@pytest.mark.parametrize("protection", Protection)
@pytest.mark.parametrize("nerve", size(sample=[3], full=[2, 3, 4, 5, 6]))
def test_the_three_steps_reach_the_close_of_the_rules_on_every_three_dice(protection, nerve):
    page = page_for(scenario(protection=protection), investigator(nerve=nerve))
    assert list(disagreements(page, nerve)) == []


def test_totals_that_lead_to_the_same_second_roll_share_a_row():
    rows = page_for(scenario(), investigator(nerve=4)).showings
    assert [(row.needs, row.cornered) for row in rows] == [(5, False), (6, True)]


def test_one_wrong_cell_is_found():
    page = page_for(scenario(), investigator())
    first, *rest = page.showings
    assert any(disagreements(replace(page, showings=(replace(first, needs=9), *rest)), nerve=3))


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
    assert page_for(case, investigator()).protection is faced


def test_the_page_does_not_say_where_the_targets_are():
    elsewhere = {Target.PERSON: "L1", Target.PLACE: "W2", Target.RECORD: "P3"}
    moved = scenario(hidden={"targets": elsewhere})
    assert page_for(moved, investigator()) == page_for(scenario(), investigator())


def test_a_liability_that_covers_the_case_is_in_the_printed_heat():
    provost = investigator(war_detail=WarDetail.PROVOST)
    hold = page_for(scenario(faction=Faction.LAPD), provost).holding
    assert (hold.one_heat, hold.short_heat) == (3, 2)


def test_the_chances_are_those_of_the_plain_table_and_of_a_report_that_holds():
    two = chances(scenario(), investigator())[2]
    shown = (two.motive, two.proof, two.motive_reported, two.proof_reported)
    assert [round(float(each) * 100, 1) for each in shown] == [48.1, 63.4, 63.4, 76.4]


def test_the_printed_page_has_every_row_in_no_more_than_40_cells():
    fullest = investigator({"bad_year": True}, evolutions=frozenset({Evolution.LEVERAGE}))
    pages = [page_for(scenario(protection=each), fullest) for each in Protection]
    numbers = MadeUpNumbers()
    imprint = Imprint("A Case", "la_dick", Paper.LETTER, "7KQ-4M2-XR9", Addresses(numbers))
    bound = bind([page_of(page) for page in pages], imprint)
    assert 0 < len(re.findall(r"<t[dh][ >]", "".join(bound.sheets))) <= 40 * len(pages)
    exposed, *_, unreachable = (" ".join(text.split()) for text in page_texts(bound.pdf))
    assert "3 or more Kittredge stops smiling. Roll 2 needs 4+." in exposed
    assert "roll 2 needs instead: 4+ after 5 or more; 5+ after 3 or 4;" in exposed
    assert "Not Cornered? −1 on the last roll." in exposed
    assert "Not Cornered? Go on." in unreachable
    read = numbers[secrets.close(Close.OPEN_FILE).secret]
    assert f"7 OPEN FILE. It does not quite hold. Read {read}." in unreachable
