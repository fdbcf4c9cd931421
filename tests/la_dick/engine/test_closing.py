"""The Sit-Down in play, the Code, a Blown and what follows it."""

import pytest

from casepress.games.la_dick import secrets
from casepress.games.la_dick.engine.prompts import Ask, Choice, Deed, Move
from casepress.games.la_dick.rules.doors import Attribute
from casepress.games.la_dick.rules.investigator import Evolution, WarDetail
from casepress.games.la_dick.rules.scenario import Fire
from casepress.games.la_dick.rules.sit_down import Beat, Close
from casepress.games.la_dick.rules.tables import Client, Faction, Variable
from casepress.games.la_dick.rules.troubles import Wound
from tests.la_dick.engine.cases import END, SIT, at_stage, investigator, needs, played, scenario

PLAY_ON = Choice(Ask.PLAY_ON, True)
# Against a Shielded subject, with no Leverage, at Stage 4.
TO_BLOWN_BAD = [5, 5, 1]
TO_SECOND_FIRE = [END] * 7
CALM = {"fire": Fire(Variable.WINDOW, 1, True)}


def test_the_sit_down_waits_for_stage_4_and_a_concession_for_stage_3():
    concede = Move(Deed.CONCEDE)
    offered = [{SIT, concede} & set(at_stage(stage).prompt.options) for stage in (2, 3, 4)]
    assert offered == [set(), {concede}, {SIT, concede}]
    assert at_stage(3, [concede]).desk.close is Close.OPEN_FILE


@pytest.mark.parametrize(("last", "close"), [(6, Close.CLEAN), (5, Close.OPEN_FILE)])
def test_a_close_that_is_not_blown_is_final_and_leads_to_the_solution(last, close):
    play = at_stage(4, [SIT], [5, 5, last])
    assert (play.prompt, play.desk.close) == (None, close)
    assert secrets.SOLUTION.secret in play.desk.read


def test_fewer_tokens_than_are_held_may_be_presented():
    play = at_stage(4, [SIT, Choice(Ask.PRESENT, 0)], case=scenario(client=Client.COP))
    assert (play.desk.presented, play.desk.leverage) == (0, 1)


def test_the_leverage_evolution_guarantees_a_token():
    evolved = investigator(evolutions=frozenset({Evolution.LEVERAGE}))
    assert at_stage(4, [SIT], who=evolved).desk.presented == 1


def test_crossing_the_code_is_two_points_once_and_bars_blown_bad():
    crossed = at_stage(4, [SIT, Choice(Ask.CROSS, Beat.RESOLUTION)], [5, 5, 4]).desk
    assert (crossed.close, crossed.crossed) == (Close.CLEAN, True)
    assert secrets.TEMPTATION.secret in crossed.read
    assert at_stage(4, [SIT, Choice(Ask.CROSS, Beat.LEVERAGE)], [3, 5, 1]).desk.close is Close.BLOWN
    with pytest.raises(ValueError, match="left over"):
        at_stage(4, [SIT, *(Choice(Ask.CROSS, beat) for beat in Beat)], [5, 5, 5])


def test_losing_the_first_two_beats_is_blown_at_once():
    desk = at_stage(4, [SIT], [1, 1]).desk
    assert (desk.close, desk.heat) == (Close.BLOWN, 4)


def test_a_liability_over_the_whole_case_adds_to_the_pressures_heat():
    provost = investigator(war_detail=WarDetail.PROVOST)
    assert at_stage(4, [SIT], [5, 2], scenario(faction=Faction.LAPD), provost).desk.heat == 2


def test_playing_on_ends_the_session_and_every_retry_is_one_point_off():
    play = at_stage(4, [SIT, PLAY_ON], [5, 5, 4])
    assert (play.desk.session, play.desk.heat, play.desk.close) == (3, 2, None)
    assert secrets.SOLUTION.secret not in play.desk.read
    play.follow([SIT, PLAY_ON, SIT], [6, 5, 5, 6, 5])
    assert play.prompt.needed == 6


def test_a_second_fire_is_an_open_file_unless_it_is_forced():
    assert at_stage(4, TO_SECOND_FIRE, case=scenario(hidden=CALM)).desk.close is Close.OPEN_FILE


def test_a_forced_sit_down_is_a_crossing_and_its_blown_is_final():
    play = at_stage(4, [*TO_SECOND_FIRE, Choice(Ask.FORCE, True)], [5], scenario(hidden=CALM))
    assert (play.prompt.needed, play.desk.crossed) == (5, True)
    play.roll(5)
    play.roll(1)
    assert (play.prompt, play.desk.close) == (None, Close.BLOWN)


def test_a_stage_3_case_cannot_be_forced():
    with pytest.raises(ValueError, match="left over"):
        at_stage(3, [*TO_SECOND_FIRE, Choice(Ask.FORCE, True)], case=scenario(hidden=CALM))


def test_blown_bad_takes_the_best_source_or_the_client():
    assert at_stage(4, [SIT], [*TO_BLOWN_BAD, 2]).desk.ladders["W3"].struck
    desk = at_stage(4, [SIT], [*TO_BLOWN_BAD, 3]).desk
    assert (desk.client_lost, desk.close) == (True, Close.BLOWN_BAD)


def test_with_no_client_the_attack_is_on_you():
    play = at_stage(4, [SIT], [*TO_BLOWN_BAD, 3], scenario(client=Client.YOURSELF))
    assert (play.prompt.throw, play.prompt.needed) == ("approach", 4)


@pytest.mark.parametrize(
    ("weapon", "dice", "wound", "arrested"),
    [
        (Attribute.GUN, [4, 3, 4], None, False),
        (Attribute.GUN, [3, 3, 4], Wound.LIGHT, True),
        (Attribute.FISTS, [3, 2, 5], Wound.MORTAL, False),
    ],
)
def test_a_hostile_action(weapon, dice, wound, arrested):
    desk = at_stage(4, [SIT, Choice(Ask.WEAPON, weapon)], [*TO_BLOWN_BAD, 5, *dice]).desk
    assert (desk.wound, desk.arrested) == (wound, arrested)


def test_a_wound_on_a_mortal_one_kills():
    play = at_stage(4, [SIT], [6, 5, 1, 5, 2, 4], who=investigator({"wounded": True}))
    assert (play.prompt, play.desk.wound) == (None, Wound.LETHAL)


def test_a_wound_is_a_point_off_unless_morphine_holds_it():
    wounded = investigator({"wounded": True})
    assert needs(played(who=wounded), "W1") == 4
    numbed = [Choice(Ask.MORPHINE, True), Choice(Ask.COLD_READ, False)]
    assert needs(played(numbed, who=wounded, cold_read=True), "W1") == 3
