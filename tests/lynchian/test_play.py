"""A seeded sample of the weeks that benchmarks/lynchian.py plays."""

from functools import cache
from itertools import product

import pytest

from benchmarks.lynchian import PRESSURES, Week, case_of, shares
from casepress.code import Grade
from casepress.games.lynchian.rules import DAYS, Period
from tests.sweep import size

TABLES = (2, 4, 6)


@cache
def met(grade, players):
    # This table sees day 6 only just half the time, which is too close for a sample to judge.
    if (grade, players) == (Grade.REFERRED, 6):
        return shares(grade, players, games=2000, deals=60)
    return shares(grade, players, games=size(300, 2000), deals=size(18, 60))


@pytest.mark.parametrize(("grade", "players"), [*product(Grade, TABLES)])
def test_every_pressure_is_usually_felt_and_most_weeks_are_still_won(grade, players):
    assert 0.55 <= met(grade, players)["won"] <= 0.85
    assert [name for name in PRESSURES if met(grade, players)[name] < 0.5] == []


def test_a_harder_grade_is_won_less_often():
    easy, middle, hard = (sum(met(grade, n)["won"] for n in TABLES) for grade in Grade)
    assert easy > middle > hard


@pytest.mark.parametrize("players", range(2, 7))
def test_everybody_leads_each_day_and_the_periods_go_round(players):
    week, seats = Week(case_of(Grade.REFERRED, 0), players, seed=0), {}
    for week.day, week.period in product(range(1, DAYS + 1), Period):
        seats[week.day, week.period] = id(week.seat())
    for day in range(1, DAYS + 1):
        assert len({seats[day, period] for period in Period}) == players
    for period in Period:
        assert len({seats[day, period] for day in range(1, DAYS + 1)}) == players
