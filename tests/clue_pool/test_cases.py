from itertools import chain

import pytest

from benchmarks.remainder import shares
from casepress.code import Grade
from casepress.games.clue_pool import rules
from casepress.games.clue_pool.game import GAME
from casepress.mystery.inquiry.stock import written
from casepress.mystery.refereed.faces import lies
from tests.clue_pool.cases import LIBRARY, PLOTS, TEAM, case_of, unmade_patterns
from tests.mystery.proved import check, second_admissions
from tests.sweep import size

FIRST_KINDS = {"wrong-hour", "changed-key", "journey", "guilty-knowledge", "borrowed-coat"}


@pytest.mark.parametrize("grade", Grade)
def test_python_sat_proves_every_case_and_each_paper_is_where_its_plot_puts_it(grade):
    for seed in range(size(sample=12, full=1000)):
        case = case_of(PLOTS[seed % len(PLOTS)], grade, seed)
        assert not GAME.audit(case)
        check(GAME.record(case)["puzzle"], grade)
        for thread in (*case.inquiry.threads, case.inquiry.false_thread):
            assert thread.berth.head.key in thread.part.words.head.at
            assert thread.berth.tail.key in thread.part.words.tail.at


@pytest.mark.parametrize("grade", Grade)
def test_no_liar_recommends_a_paper_that_comes_with_one_that_caught_them(grade):
    for seed in range(size(sample=12, full=300)):
        inquiry = case_of(PLOTS[seed % len(PLOTS)], grade, seed).inquiry
        for suspect in range(len(inquiry.statements)):
            for lie in lies(inquiry, suspect):
                homes = (v.letters for v in inquiry.visits.values() if lie.reward in v.letters)
                assert {*lie.papers, *lie.hour_papers}.isdisjoint(chain(*homes))


def test_no_two_liars_own_up_in_the_same_words():
    echoes = 0
    for seed in range(size(sample=12, full=300)):
        inquiry = case_of(PLOTS[seed % len(PLOTS)], Grade.BY_NAME, seed).inquiry
        echoes += second_admissions(inquiry)
    assert echoes, "no pair caught two people"


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_makes_every_shape_in_its_own_words(name):
    plot = LIBRARY.plots[name]
    kinds = set(written(plot.threads))
    assert len(kinds) >= 6
    assert len(kinds - FIRST_KINDS) >= 3
    assert len(written(plot.false_threads)) == 2
    assert plot.showdown
    assert all(suspect.lie and suspect.unmasked for suspect in plot.suspects)
    assert unmade_patterns(name) == []


@pytest.mark.parametrize("name", PLOTS)
def test_every_specialty_applies_at_one_of_a_plots_nine_leads(name):
    leads = LIBRARY.plots[name].leads
    assert len(leads) == rules.LEADS
    assert all(any(map(who.has_specialty_for, leads)) for who in TEAM)


@pytest.mark.parametrize("grade", Grade)
def test_sensible_play_feels_every_pressure_and_usually_wins(grade):
    felt = shares(size(sample=300, full=1500), grade)
    assert felt["finished in six intervals"] > 0.5
    assert felt["left a lead that was pointed to"] > 0.5
    assert felt["staked too few to be sure"] > 0.5
    assert felt["held a Tainted Clue"] > 0.5
    assert 0.55 <= felt["won outright"] <= 0.85
