"""Trades, war details, vices, equipment, evolutions and what a career carries in."""

from dataclasses import replace

import pytest

from casepress.games.la_dick import secrets
from casepress.games.la_dick.engine.prompts import Ask, Choice, Deed, Move
from casepress.games.la_dick.rules.dice import Threshold
from casepress.games.la_dick.rules.doors import Target, Trait
from casepress.games.la_dick.rules.investigator import (
    Evolution,
    Item,
    Specialization,
    Vice,
    WarDetail,
)
from casepress.games.la_dick.rules.knacks import Knack
from casepress.games.la_dick.rules.scenario import Reopening
from casepress.games.la_dick.rules.tables import (
    Client,
    ClockState,
    Faction,
    Nature,
    Posture,
    Protection,
    Territory,
    Wrinkle,
)
from tests.la_dick.engine.cases import END, QUIET, at_stage, investigator, needs, played, scenario

TAIL = Choice(Ask.TAIL, "L1")
INTERVIEW = Move(Deed.INTERVIEW, "L1")


def use(knack):
    return Choice(Ask.KNACK, knack)


def trade(specialization, **more):
    return investigator(specialization=specialization, **more)


def owning(*items, **carried):
    return investigator(carried, items=items)


def evolved(evolution):
    return investigator(evolutions=frozenset({evolution}))


def tagged(door, trait, **changes):
    return scenario({door: {"traits": frozenset({trait}), **changes}})


def test_the_closer_may_once_ease_a_lean_and_take_a_lead():
    play = played(who=trade(Specialization.CLOSER))
    assert needs(play, "L1", use(Knack.CLOSER)) == 1
    play.roll(2)
    assert (play.desk.leads, play.desk.knacks) == (1, set())


def test_the_closer_ignores_resistance():
    case = scenario({"L1": {"resistance": Threshold.VERY_HARD}})
    closer = trade(Specialization.CLOSER, nerve=4)
    assert at_stage(3, [INTERVIEW], [5], case, closer).prompt.needed == 3
    assert at_stage(3, [INTERVIEW], [5], case).prompt.needed == 5


def test_the_reader_has_an_edge_a_free_check_and_a_lead_at_the_place():
    assert needs(played(case=tagged("W1", Trait.ALTERED)), "W1") == 1
    assert played(["W1", use(Knack.READER)], [3]).desk.leads == 1
    assert played(["W1", use(Knack.READER)], [1]).desk.heat == 0
    assert played(["W4"], [3]).desk.leads == 1


@pytest.mark.parametrize(("die", "file", "leads"), [(1, 2, 0), (3, 3, 1), (6, 3, 2)])
def test_the_ghosts_tail(die, file, leads):
    desk = at_stage(2, [END, TAIL], [die], who=trade(Specialization.GHOST)).desk
    assert (desk.file, desk.leads, desk.heat, desk.posture_fired) == (file, leads, 0, False)


def test_the_ghost_may_once_tail_twice():
    choices = [END, TAIL, use(Knack.GHOST), TAIL]
    assert at_stage(2, choices, [3, 3], who=trade(Specialization.GHOST)).desk.stage == 3


def test_the_filers_second_edge_is_for_the_first_roll_at_a_system():
    case, filer = tagged("P1", Trait.INSTITUTIONAL), trade(Specialization.FILER)
    assert needs(played(case=case, who=filer), "P1") == -1
    assert needs(played(["P1", END], [5], case, filer), "P1") == 1


def test_the_filer_knows_the_record_of_a_paper_crime():
    play = played(case=scenario(nature=Nature.PAPER), who=trade(Specialization.FILER))
    assert play.desk.revealed == {Target.RECORD: "P4"}


def test_the_handler_eases_beat_1_takes_a_token_once_and_keeps_contacts():
    handler = trade(Specialization.HANDLER, nerve=2)
    assert needs(at_stage(3, who=handler), INTERVIEW) == 2
    desk = at_stage(3, [INTERVIEW, use(Knack.HANDLER)], [6, 3, 3], who=handler).desk
    assert (desk.leverage, desk.new_contacts) == (1, {"L1"})


@pytest.mark.parametrize(
    ("detail", "door", "trait"),
    [
        (WarDetail.OSS, "P1", Trait.INSTITUTIONAL),
        (WarDetail.PACIFIC_MP, "L1", Trait.VETERAN),
        (WarDetail.MARINE, "W1", Trait.VIOLENT),
        (WarDetail.NAVY, "P1", Trait.FINANCIAL),
        (WarDetail.ITALY, "L1", Trait.RACKETS),
        (WarDetail.LIBERATOR, "L1", Trait.CALLOUS),
        (WarDetail.PROVOST, "W1", Trait.POLICE),
    ],
)
def test_a_war_details_edge_is_two_points(detail, door, trait):
    veteran = investigator(war_detail=detail)
    assert needs(at_stage(2, [END], case=tagged(door, trait), who=veteran), door) == 1


@pytest.mark.parametrize(
    ("detail", "case"),
    [
        (WarDetail.OSS, tagged("W1", Trait.FEDERAL)),
        (WarDetail.PACIFIC_MP, tagged("W1", Trait.CAMPS)),
        (WarDetail.MARINE, scenario()),
        (WarDetail.AIR_CORPS, tagged("W1", Trait.CONFINED)),
        (
            WarDetail.NAVY,
            scenario({"W1": {"traits": {Trait.WATER}}}, territory=Territory.LONG_BEACH),
        ),
        (WarDetail.ITALY, tagged("W1", Trait.CHURCH)),
        (WarDetail.LIBERATOR, scenario(nature=Nature.INSTITUTIONAL)),
        (WarDetail.PROVOST, scenario(faction=Faction.LAPD)),
    ],
)
def test_a_liability_adds_one_heat_to_a_roll_that_marks_any(detail, case):
    veteran = investigator(war_detail=detail)
    assert [played(["W1"], [die], case, veteran).desk.heat for die in (2, 5)] == [2, 0]


def test_a_marine_has_eaten_by_the_second_action():
    assert (
        played(["W1", "W2"], [5, 2], who=investigator(war_detail=WarDetail.MARINE)).desk.heat == 1
    )


def test_an_invented_source_takes_the_traits_declared_for_it():
    assert needs(played(), "XW", Choice(Ask.TRAITS, frozenset({Trait.ALTERED}))) == 1


def test_at_night_drink_costs_the_first_roll_and_the_air_corps_helps_them_all():
    flier = investigator(war_detail=WarDetail.AIR_CORPS, vice=Vice.DRINK)
    play = at_stage(3, ["W2", INTERVIEW], [5, 5, 5, 5], who=flier)
    beats = [step.rolls[0].roll.needed for step in play.log[-4:]]
    assert beats == [3, 2, 1, 0]


@pytest.mark.parametrize(("die", "leads"), [(3, 0), (4, 1)])
def test_the_wrong_romance_may_come_at_stage_2(die, leads):
    choices = [Choice(Ask.ROMANCE, True)] * leads
    desk = at_stage(2, choices, [die], who=investigator(vice=Vice.WRONG_ROMANCE)).desk
    assert (desk.leads, desk.compromised) == (leads, bool(leads))


def test_the_grudge_makes_a_crossing_count_double():
    assert at_stage(2, who=investigator(vice=Vice.GRUDGE)).desk.compromised


def test_a_tip_follows_a_successful_lean():
    desk = played(["L1", use(Knack.TIP)], [5], who=investigator(vice=Vice.HORSES)).desk
    assert (desk.leads, desk.heat) == (1, 1)


def test_the_wire_keeps_the_second_die():
    wired = investigator(vice=Vice.WIRE)
    desk = at_stage(3, [INTERVIEW, use(Knack.WIRE)], [5, 5, 1, 4], who=wired).desk
    assert (desk.leverage, desk.heat) == (1, 0)


def test_the_wire_loses_whoever_heat_7_silences():
    wired = investigator({"heat": 6}, vice=Vice.WIRE)
    assert played(["L1", "W1"], [5, 2], who=wired).desk.wire_found == "L1"


def test_a_camera_is_a_point_on_one_walk():
    assert needs(played(who=owning(Item.CAMERA)), "W1", use(Knack.CAMERA)) == 2


def test_source_credit_eases_one_source_for_the_case():
    play = played([Choice(Ask.SOURCE_CREDIT, "L2")], who=owning(Item.SOURCE_CREDIT), cold_read=True)
    assert play.desk.ladders["L2"].mark == 2


@pytest.mark.parametrize(("known", "needed"), [(False, 3), (True, 2)])
def test_a_press_card_helps_the_cold_read_in_a_known_territory(known, needed):
    who = owning(Item.PRESS_CARD, knows_territory=known)
    assert played(who=who, cold_read=True).prompt.needed == needed


def test_a_phone_friend_makes_one_pull_of_tolls_standard():
    play = played(case=tagged("P1", Trait.TOLLS, rating=5), who=owning(Item.PHONE_FRIEND))
    assert needs(play, "P1", use(Knack.PHONE_FRIEND)) == 3


@pytest.mark.parametrize("who", [owning(Item.LAWYERS_BRIEF), owning(black_standing=True)])
def test_safe_standing_blocks_lawyered_and_heat_9(who):
    assert at_stage(3, case=scenario(posture=Posture.LAWYERED), who=who).desk.clock == 1
    assert needs(played(who=replace(who, carried=replace(who.carried, heat=9))), "L1") == 5


def test_prior_file_access_saves_the_pull():
    case = scenario(wrinkle=Wrinkle.PRIOR_DETECTIVE)
    desk = played(case=case, who=owning(Item.PRIOR_FILE_ACCESS)).desk
    assert (len(desk.revealed), desk.ladders["FILE"].shut) == (1, True)


def test_an_editors_desk_knows_a_target_and_a_black_book_the_complication():
    desk = played(who=owning(Item.EDITORS_DESK, Item.BLACK_BOOK)).desk
    assert len(desk.revealed) == 1
    assert secrets.FOREWARNING.secret in desk.read


def test_a_direct_line_gives_a_lead_or_makes_your_own_case_a_cops():
    assert played(who=owning(Item.DIRECT_LINE)).desk.leads == 1
    own = played(case=scenario(client=Client.YOURSELF), who=owning(Item.DIRECT_LINE)).desk
    assert (own.leads, own.leverage, own.heat) == (0, 1, 0)


def test_no_witnesses_turns_one_failed_tail_into_a_lead():
    choices = [END, TAIL, use(Knack.NO_WITNESSES)]
    desk = at_stage(2, choices, [2], who=evolved(Evolution.NO_WITNESSES)).desk
    assert (desk.leads, desk.ladders["L1"].suspicion) == (1, 0)


def test_the_record_eases_one_lean():
    assert needs(played(who=evolved(Evolution.THE_RECORD)), "L1", use(Knack.THE_RECORD)) == 3


@pytest.mark.parametrize(("guess", "revealed"), [(QUIET.nature, 2), (Nature.PAPER, 0)])
def test_pattern_recognition_reveals_two_targets_on_a_right_guess(guess, revealed):
    who = evolved(Evolution.PATTERN_RECOGNITION)
    play = played([Choice(Ask.NATURE, guess)], who=who, cold_read=True)
    assert len(play.desk.revealed) == revealed


def test_heat_resistant_takes_one_heat_from_a_natural_1():
    assert played(["W1"], [1], who=evolved(Evolution.HEAT_RESISTANT)).desk.heat == 1


def test_city_memory_puts_off_being_noticed():
    assert needs(played(who=owning(heat=3, city_memory=True)), "L1") == 4


def test_a_career_sets_out_its_tokens():
    desk = played(who=owning(heat=2, ticks=2, leads=1, facts=1, reveals=2)).desk
    assert (desk.heat, desk.clock, desk.leads, desk.file, len(desk.revealed)) == (2, 2, 1, 1, 2)


def test_heat_suppression_stops_at_nothing():
    assert played(case=scenario(client=Client.YOURSELF), who=owning(heat=-2)).desk.heat == 0


def test_a_bad_year_lasts_until_a_lean_succeeds():
    assert needs(played(who=owning(bad_year=True)), "W1") == 4
    assert needs(played(["L1"], [5], who=owning(bad_year=True)), "W1") == 3


def test_a_comedown_voids_the_first_fact():
    assert played(["W1", "W2"], [5, 5], who=owning(comedown=True)).desk.file == 1


def test_word_of_mouth_and_a_network_source():
    assert needs(at_stage(2, who=owning(word_of_mouth=1)), "L1") == 4
    assert needs(at_stage(2, who=investigator({"network_source": "Inez"}, nerve=2)), "NET") == 2


def test_an_old_contact_answers_once():
    call = Move(Deed.OLD_CONTACT, "Inez")
    play = played([call], who=owning(contacts=("Inez",)))
    assert (play.desk.file, play.desk.actions) == (1, 1)
    assert call not in play.prompt.options


def reopened(change, protection=QUIET.protection, **carried):
    card = replace(QUIET, client=Client.COP, clock=ClockState.RUNNING, protection=protection)
    case = scenario(
        hidden={"reopening": Reopening(change, Target.PLACE, "W2", card)}, client=card.client
    )
    who = owning(reopened=True, known_targets=("place",), **carried)
    return played(case=case, who=who, cold_read=True)


def test_a_reopened_case_starts_at_stage_3_with_its_posture_fired():
    desk = reopened(4).desk
    assert (desk.stage, desk.pool, desk.leverage, desk.clock) == (3, 0, 0, 2)
    assert (desk.buried, desk.revealed) == (True, {Target.PLACE: "W4"})


def test_each_case_change():
    assert reopened(1, Protection.PROTECTED).desk.protection is Protection.PROTECTED
    assert reopened(3).desk.leads == 1
    assert len(reopened(6).desk.revealed) == 2
    moved = reopened(2)
    assert moved.desk.revealed == {}
    moved.follow([Move(Deed.WORK, "W2")], [5])
    assert moved.desk.revealed == {Target.PLACE: "W2"}


def test_a_requisition_reopens_a_case_unchanged():
    assert reopened(1, Protection.PROTECTED, restored=True).desk.protection is Protection.SHIELDED
    assert reopened(3, restored=True).desk.leads == 0
