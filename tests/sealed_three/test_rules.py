"""The engine against icepool, which is given the rules afresh, and against known figures."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest
from icepool import Die, d6

from casepress.games.sealed_three import rules
from casepress.games.sealed_three.game import GAME
from casepress.games.sealed_three.lookups import forecast, listings
from casepress.games.sealed_three.lookups.odds import odds_rows, outlooks
from casepress.loading.content import Content
from tests.sweep import size

LIBRARY, RULES = GAME.library(Content()), rules.Rules()


def table(name):
    return {tuple(r.inputs.values()): r.outcomes for r in odds_rows(LIBRARY) if r.table == name}


def rounded(chance, places=1):
    return round(100 * float(chance), places)


def test_checks():
    def row(bonus):
        die = (2 @ d6 + bonus).map(lambda n: "clean" if n > 9 else "cost" if n > 6 else "failure")
        return {name: die.probability(name) for name in ("failure", "cost", "clean")}

    assert table("check") == {(bonus,): row(bonus) for bonus in range(5)}


def test_inspect():
    def row(danger):
        die = (d6 + danger).map(
            lambda n: "threat" if n > 5 else "infiltrate" if n > 3 else "locate"
        )
        return {name: die.probability(name) for name in ("locate", "infiltrate", "threat")}

    assert table("inspect") == {(pressure,): row(pressure // 4) for pressure in range(12)}


def test_theories():
    def row(cleared):
        right = Counter(len({0, 1, 2} & {*three}) for three in combinations(range(14 - cleared), 3))
        return {str(n): Fraction(right[n], right.total()) for n in range(4)}

    assert table("theory") == {(cleared,): row(cleared) for cleared in range(12)}


@cache
def investigation(fatigue, pressure, trait):
    def check(fatigue, pressure, clues, threat, acquiring=False):
        def rolled(total):
            cost = 0 if total > 9 else 1 if total > 6 else 2
            gained = (3 - cost) * acquiring
            chased = threat or (acquiring and cost > 0)
            return fatigue + (cost > 0), pressure + cost, clues + gained, chased

        return (2 @ d6 + max(2 - fatigue // 3, 0) + 2 * (trait and acquiring)).map(rolled)

    def opened(total):
        state = fatigue, pressure, 0, total > 5
        return check(*state) if total > 3 else state

    located = (d6 + pressure // 4).map(opened).map(lambda s: check(*s), star=False)
    acquired = located.map(lambda s: check(*s, acquiring=True), star=False)
    return acquired.map(lambda s: check(*s) if s[3] else s, star=False).simplify()


def test_a_short_case_played_by_the_advice():
    def scene(state, last):
        fatigue, pressure, trait, clues = state
        if pressure >= 12:
            return state
        if fatigue >= 2 and not last:
            return max(fatigue - 3, 0), max(pressure - 1, 0), True, clues
        if pressure >= 6 and not last:
            return max(fatigue - 1, 0), pressure - 3, trait, clues
        ends = investigation(fatigue, pressure, trait)
        return ends.map(lambda s: (s[0], s[1], False, clues + s[2]), star=False)

    case = Die([(0, 0, True, 0)])
    for last in (False, False, False, False, False, True):
        case = case.map(lambda state, last=last: scene(state, last), star=False).simplify()
    cleared = case.map(lambda state: state[3] // 2, star=False)
    expected = tuple(cleared.probability(n) for n in range(12))
    assert forecast.people_cleared(RULES, 6, rules.advised) == expected


def test_the_figures_for_a_whole_case():
    solved = {inputs: outcomes["solved"] for inputs, outcomes in table("case").items()}
    assert (rounded(solved[18, "best"]), rounded(solved[18, "advice"])) == (95.6, 87.4)
    assert [rounded(solved[scenes, "advice"], 0) for scenes in (16, 14, 12)] == [69, 43, 20]
    assert solved[18, "headlong"] < Fraction(2, 100)
    shares = list(table("cleared")[(18,)].values())
    assert list(map(rounded, (sum(shares[:8]), *shares[8:]))) == [0.7, 0.9, 3.7, 10.2, 84.4]
    assert listings.one_in()[7:] == ("1 in 35", "1 in 20", "1 in 10", "1 in 4", "Certain")
    assert {sum(row.outcomes.values()) for row in odds_rows(LIBRARY)} == {1}


@pytest.mark.parametrize("scenes", size(sample=[18], full=rules.LENGTHS))
def test_the_stored_odds_are_the_engines(scenes):
    stored = outlooks(LIBRARY)[scenes]
    assert stored.advice == forecast.people_cleared(RULES, scenes, rules.advised)
    assert stored.headlong == forecast.people_cleared(RULES, scenes, forecast.headlong)
    assert stored.best == forecast.best_play(RULES, scenes)


def test_the_tracks_say_what_the_dice_mean():
    assert [(band.boxes[0], band.lines[-1]) for band in listings.pressure_bands()] == [
        (0, "1–3 Locate, 4–5 Infiltrate, 6 Threat"),
        (4, "1–2 Locate, 3–4 Infiltrate, 5–6 Threat"),
        (8, "1 Locate, 2–3 Infiltrate, 4–6 Threat"),
        (12, "Finish, and name three."),
    ]
    assert listings.penalties().rows == (
        ("0–2", "+2", "+1", "+4"),
        ("3–5", "+1", "+0", "+3"),
        ("6+", "+0", "+0", "+2"),
    )
