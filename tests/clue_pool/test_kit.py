import json
import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner

from casepress.chance import Chance
from casepress.cli.main import casepress
from casepress.code import Grade
from casepress.editions import store
from casepress.errors import CasepressError
from casepress.games.clue_pool import rules
from casepress.games.clue_pool.game import GAME
from casepress.kit.forced import Longest, forcing
from casepress.kit.game import Setup
from casepress.press.layout.impose import players_pages
from casepress.press.page import Imprint
from casepress.press.paper import Paper, Sides
from tests.clue_pool.cases import LIBRARY, PLOTS, TEAM
from tests.mystery.proved import check
from tests.preview import proved
from tests.printed import CODE, page_texts, squeezed
from tests.sweep import size

IMPRINT = Imprint("The Tolliver Russet", "clue_pool", Paper.LETTER, CODE)


def dealt(plot, grade=Grade.BY_NAME, seed="a", **draws):
    """With the longest names. Each stream named in `draws` draws the number given."""
    return GAME.deal(LIBRARY, Setup(grade, plot), forcing(draws, Longest)(seed))


def run(*words):
    return CliRunner().invoke(casepress, list(map(str, words)), catch_exceptions=False)


@pytest.mark.parametrize(("plot", "grade"), list(product(PLOTS, Grade))[:: size(sample=4, full=1)])
def test_the_truth_changes_no_open_page(plot, grade):
    cases = [dealt(plot, grade, culprit=n, required=4 * n) for n in range(3)]
    assert len({case.required for case in cases}) == 3
    assert len({case.inquiry.culprit for case in cases}) == 3
    kits = [GAME.kit(case, TEAM) for case in cases]
    assert len({kit.front for kit in kits}) == 1
    assert len({tuple(sheet.listed_as() for sheet in kit.sealed) for kit in kits}) == 1


def test_the_key_opens_on_the_running_page_and_answers_every_lie():
    case = dealt(PLOTS[0])
    running, leads, people, _, showdown = map(
        squeezed, page_texts(proved(GAME.kit(case, TEAM).key[:5], "clue_pool"))
    )
    assert "RUNNINGTHECASE" in running[:80]
    assert all(squeezed(blank.ask) in running for blank in case.inquiry.report.blanks[2:])
    for tag, lead in case.leads.items():
        visit = case.inquiry.visits[tag]
        assert squeezed(tag + lead.name + "".join(visit.letters)) in running
        assert squeezed(" ".join(visit.story)) in leads
    for catch in case.inquiry.catches:
        if case.inquiry.statements[catch.suspect][catch.sentence].is_false:
            assert squeezed(catch.reaction) in people
    assert squeezed(case.story.unmasked) in showdown


def test_the_board_prints_each_pool_with_its_specialty():
    board = GAME.kit(dealt("coming-in"), TEAM).front[4]
    (text,) = page_texts(proved([board], "clue_pool"))
    # Imogen is untrained, and Ruth has Wits 2, Science 3 and a Specialty in machinery.
    assert squeezed("L1 The horn house Wits + Science 1 4 6 0") in squeezed(text)
    assert board.leads[0].pools == (("−1", False), ("4", False), ("6", True), ("0", False))


def test_a_walk_ins_board_counts_its_cold_trail_at_leads_and_not_at_the_showdown():
    cold, warm = (GAME.kit(dealt("coming-in", g), TEAM).front[4] for g in list(Grade)[:2])
    cold_text, warm_text = page_texts(proved([cold, warm], "clue_pool"))
    assert [dice for dice, _ in cold.leads[0].pools] == ["−3", "2", "4", "−2"]
    assert cold.approaches == warm.approaches
    assert "−2 for a cold trail†" in cold_text
    assert "cold trail" not in warm_text


@pytest.mark.parametrize("plot", PLOTS[: size(sample=1, full=len(PLOTS))])
def test_the_fullest_pages_pass_proof(plot):
    faces = GAME.fullest(LIBRARY, plot).faces
    assert len(page_texts(proved(faces, "clue_pool"))) == len(faces)


def test_a_starter_pack_carries_its_dossier_in_twelve_sheets():
    starter = GAME.starter(dealt(PLOTS[0]), TEAM)
    pack = store.arrange(starter, 1, store.Shop(), Chance("numbers"))
    pages = players_pages(pack, replace(IMPRINT, sides=Sides.LONG_EDGE))
    assert Sides.LONG_EDGE.sheets(len(pages)) <= 12
    assert [page.sealed for page in pages if page.template == "clue_pool/running.html"] == [True]


def test_a_plot_of_format_1_prints_with_stock_leads_under_the_games_first_name(tmp_path):
    plots = tmp_path / "own" / "clue_pool" / "plots"
    plots.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("plot-format-1.yaml"), plots / "piano.yaml")
    chosen = ("--content", tmp_path / "own", "--plot", "piano", "--grade", "by-name")
    done = run("case", "--game", "clue-pool", *chosen, "--seed", "a", "--out", tmp_path / "out")
    assert done.exit_code == 0, done.output
    (record,) = json.loads((tmp_path / "out" / "key.json").read_text("utf-8"))["cases"]
    assert (record["game"], record["plot"]) == ("remainder", "piano")
    check(record["puzzle"], "by-name")
    board = squeezed(page_texts(tmp_path / "out" / "case.pdf")[4])
    assert "L4THETUNERSWORKSHOP" in board
    assert "L5THECOUNTYRECORDSROOM" in board


def test_the_ready_made_team_is_built_by_the_rulebook():
    for who in TEAM:
        assert sum(who.attributes.values()) == len(rules.Attribute) + 12
        assert sorted(who.skills.values()) == [1, 1, 2, 2, 3, 4]


def test_no_single_investigator_can_be_asked_for():
    with pytest.raises(CasepressError, match="whole team"):
        GAME.players(LIBRARY, "ruth")
