"""The steps between cases, rule by rule."""

from dataclasses import replace

import pytest

from casepress.games.la_dick.career.carry import working
from casepress.games.la_dick.career.entries import Breach, Crossing, Office
from casepress.games.la_dick.career.office import choose
from casepress.games.la_dick.career.standing import Effect
from casepress.games.la_dick.career.tables import Die, Event, Fee, Requisition
from casepress.games.la_dick.rules.doors import Attribute
from casepress.games.la_dick.rules.investigator import Evolution, Item, Reputation, Vice
from casepress.games.la_dick.rules.sit_down import Close
from casepress.games.la_dick.rules.tables import CaseType, Client, Protection, Territory
from casepress.games.la_dick.rules.troubles import Wound
from tests.la_dick.career.careers import closed, owed, rookie

TIGHT, CLEAN, OPEN, BLOWN, BAD = Close
WALK_IN, REFERRED, BY_NAME = Reputation
HERE, THERE = Territory.DOWNTOWN, Territory.PASADENA
SIXES = {"reputation": 6, "bonus": 6, "review": 6}


def rank(standing):
    return standing.investigator.reputation


def rolled(standing):
    return [roll.die for roll in standing.chapters[-1].rolls]


@pytest.mark.parametrize("close, heat", [(TIGHT, 0), (CLEAN, 0), (OPEN, 3), (BLOWN, 5), (BAD, 7)])
def test_the_close_sets_the_heat_of_one_case(close, heat):
    after = closed(rookie(), close)
    assert owed(after) == ([(Effect.HEAT, heat)] if heat else [])
    assert owed(closed(after)) == []


@pytest.mark.parametrize("nerve, face, heals", [(2, 3, False), (2, 4, True), (5, 4, False)])
def test_a_mortal_wound_heals_on_hard_nerve(nerve, face, heals):
    who = rookie(attributes={Attribute.NERVE: nerve})
    assert closed(who, wound=Wound.MORTAL, dice={"wound": face}).owes(Effect.WOUND) is not heals


def test_a_light_wound_heals_and_a_mortal_one_is_rolled_for_until_it_does():
    assert rolled(closed(rookie(), wound=Wound.LIGHT)) == []
    hurt = closed(closed(rookie(), wound=Wound.MORTAL))
    assert owed(hurt) == [(Effect.WOUND, 1)]
    assert owed(closed(hurt, dice={"wound": 6})) == []
    with pytest.raises(Breach, match="lethal"):
        closed(hurt, wound=Wound.LIGHT)


def test_the_dead_roll_nothing_and_close_nothing():
    dead = closed(rookie(), BAD, wound=Wound.LETHAL)
    assert (dead.dead, dead.dues, dead.chapters[-1].rolled) == (True, (), None)
    with pytest.raises(Breach, match="died in case 1"):
        closed(dead)


def test_vices_that_reach_the_next_case():
    assert owed(closed(rookie(vice=Vice.DRINK), TIGHT)) == [(Effect.LEADS, 1)]
    assert owed(closed(rookie(vice=Vice.DRINK), CLEAN)) == []
    assert owed(closed(rookie(vice=Vice.MORPHINE), morphine=True)) == [(Effect.COMEDOWN, 1)]


def test_promotion_is_rolled_from_the_close_after_the_log_qualifies():
    four = closed(rookie(), OPEN, BAD, CLEAN, CLEAN, dice={"reputation": 6})
    assert (rank(four), Die.REPUTATION in rolled(four)) == (WALK_IN, False)
    assert rank(closed(four, dice={"reputation": 3})) is WALK_IN
    assert rank(closed(four, dice={"reputation": 4})) is REFERRED
    assert rolled(closed(four, BAD, dice=SIXES)) == []


def test_a_tight_close_and_a_review_each_add_a_check_for_the_eligible():
    assert rolled(closed(rookie(), TIGHT, dice=SIXES)) == []
    three = closed(rookie(), CLEAN, CLEAN, CLEAN)
    assert rolled(closed(three, TIGHT)) == [Die.BONUS, Die.REVIEW]
    assert rank(closed(three, TIGHT, dice={"bonus": 4})) is REFERRED
    assert rank(closed(three, CLEAN, dice={"review": 4})) is REFERRED


@pytest.mark.parametrize(
    "closes, face, promoted",
    [
        ([TIGHT, *[CLEAN] * 3, BAD, OPEN, BAD, OPEN], 5, True),
        ([TIGHT, *[CLEAN] * 3, BAD, OPEN, BAD, OPEN], 4, False),
        ([CLEAN] * 8, 6, False),
        ([TIGHT, *[CLEAN] * 6], 6, False),
        ([TIGHT, CLEAN, CLEAN, *[OPEN] * 5], 6, False),
        ([BAD, TIGHT, BAD, CLEAN, BAD, CLEAN, CLEAN, CLEAN], 6, False),
    ],
)
def test_by_name_needs_all_four_requirements_and_a_5(closes, face, promoted):
    after = closed(closed(rookie(reputation=REFERRED), *closes), OPEN, dice={"reputation": face})
    assert rank(after) is (BY_NAME if promoted else REFERRED)


def test_your_own_case_closed_tight_promotes_outright_and_only_once():
    long = closed(rookie(), *[TIGHT] * 8)
    assert rank(closed(long, TIGHT, client=Client.YOURSELF, dice=SIXES)) is REFERRED
    assert rank(closed(rookie(), TIGHT, client=Client.YOURSELF)) is REFERRED
    assert rank(closed(rookie(), CLEAN, client=Client.YOURSELF)) is WALK_IN


def test_demotion():
    famous = rookie(reputation=BY_NAME)
    assert rank(closed(famous, BLOWN, BLOWN, OPEN, BLOWN)) is BY_NAME
    assert rank(closed(famous, BAD, BAD)) is REFERRED
    assert rank(closed(famous, BLOWN, BAD, BLOWN)) is WALK_IN


def test_an_arrest_costs_a_tier_and_its_item_for_one_case():
    items = (Item.BLACK_BOOK, Item.PHONE_FRIEND, Item.CAMERA, Item.PRESS_CARD)
    booked = closed(rookie(reputation=BY_NAME, items=items), arrested=True)
    assert (working(booked).reputation, working(booked).items) == (REFERRED, items[1:])
    assert working(closed(booked)).items == items


@pytest.mark.parametrize(
    "face, close, dues",
    [
        (1, CLEAN, [(Effect.LEADS, 1)]),
        (2, CLEAN, [(Effect.TICKS, 2, HERE)]),
        (4, CLEAN, [(Effect.NEW_CLIENT, 1)]),
        (5, OPEN, [(Effect.HEAT, 3), (Effect.TYPE_MOVED, 1)]),
        (7, CLEAN, [(Effect.LEADS, 1)]),
        (8, TIGHT, [(Effect.EASIER, 1, HERE)]),
        (8, OPEN, [(Effect.HEAT, 3)]),
        (8, BLOWN, [(Effect.HEAT, 5), (Effect.HARDER, 1, HERE)]),
    ],
)
def test_events(face, close, dues):
    assert owed(closed(rookie(), close, dice={"event": face})) == dues


def test_an_event_is_held_until_it_can_happen():
    first = closed(rookie(), dice={"event": 6}, territory=THERE)
    assert (first.held, owed(first)) == ((Event.CONNECTION,), [])
    second = closed(first, dice={"event": 5})
    assert owed(second) == [(Effect.REVEALS, 1), (Effect.FACTS, 1, THERE, HERE)]
    assert second.held == (Event.SUBJECT_MOVES,)
    assert closed(second, OPEN).owes(Effect.TYPE_MOVED)


def test_the_player_picks_the_connected_cases():
    two = closed(closed(rookie(), territory=THERE), territory=Territory.HOLLYWOOD)
    assert (Effect.FACTS, 1, THERE, HERE) in owed(closed(two, dice={"event": 6}, connect=(1, 3)))
    with pytest.raises(Breach, match="up to 3"):
        closed(two, connect=(1, 4))


def test_what_waits_in_a_territory_is_spent_by_the_next_case_that_opens_there():
    disputed = closed(rookie(), dice={"event": 2}, betrayed=True)
    assert owed(closed(disputed, territory=THERE)) == owed(disputed) != []
    assert owed(closed(disputed, territory=THERE, began_in=HERE)) == []


def test_three_crossings_make_a_bad_year_in_place_of_the_event():
    two = closed(rookie(), crossed=Crossing.TWICE)
    third = closed(two, crossed=Crossing.YES, dice={"event": 7})
    assert (owed(two), owed(third), third.crossings) == ([], [(Effect.BAD_YEAR, 1)], 0)


@pytest.mark.parametrize(
    "evolution, cases, facts",
    [
        (Evolution.NO_WITNESSES, 2, {"tails": 2}),
        (Evolution.THE_RECORD, 2, {"protection": Protection.PROTECTED}),
        (Evolution.PATTERN_RECOGNITION, 3, {}),
        (Evolution.LEVERAGE, 1, {"hits": 0}),
        (Evolution.HEAT_RESISTANT, 1, {"client": Client.YOURSELF}),
        (Evolution.CITY_MEMORY, 5, {}),
    ],
)
def test_each_evolution_is_earned_once_and_no_sooner(evolution, cases, facts):
    chapters = closed(rookie(), *[TIGHT] * 6, **facts).chapters
    assert [each.number for each in chapters if evolution in each.learned] == [cases]


def test_near_misses_earn_no_evolution():
    after = closed(rookie(), BAD, CLEAN, protection=Protection.UNREACHABLE, hits=0, tails=1)
    after = closed(after, TIGHT, type=CaseType.HOMICIDE, client=Client.YOURSELF, tails=1)
    assert (rank(after), after.investigator.evolutions) == (REFERRED, frozenset())


@pytest.mark.parametrize(
    "close, facts, fee",
    [
        (TIGHT, {}, Fee.FULL),
        (CLEAN, {}, Fee.STANDARD),
        (CLEAN, {"quiet_client": True}, Fee.FULL),
        (OPEN, {}, Fee.REDUCED),
        (BLOWN, {}, Fee.NONE),
        (TIGHT, {"client": Client.YOURSELF}, Fee.NONE),
    ],
)
def test_fees(close, facts, fee):
    assert closed(rookie(), close, **facts).chapters[-1].fee is fee


def test_only_a_handler_keeps_contacts_and_each_answers_once():
    names = ("Ada Quill", "Leo Marsh", "Pearl Okafor")
    assert closed(rookie(), contacts=names).contacts == ()
    later = closed(closed(rookie("handler"), contacts=names), answered=names[:1], lost=names[1:2])
    assert later.contacts == names[2:]
    with pytest.raises(Breach, match="Ada Quill is not a contact"):
        closed(later, answered=names[:1])


def test_only_an_open_file_is_closed_again_and_only_as_a_reopening():
    left = closed(rookie(), OPEN, case="20J-AZR-WXT")
    with pytest.raises(Breach, match="played it again"):
        closed(left, case="2oj azr wxt")
    done = closed(left, case="20JAZRWXT", reopened=True)
    assert (len(left.open_files), done.open_files) == (1, [])
    with pytest.raises(Breach, match="already case 2"):
        closed(done, case="20JAZRWXT", reopened=True)


def test_a_subject_who_has_moved_shifts_the_type_one_step_either_way():
    left = closed(rookie(), OPEN, title="X", type=CaseType.HOMICIDE, dice={"event": 5})
    assert not closed(left, title="X", reopened=True, type=CaseType.COLD_CASE).dues
    with pytest.raises(Breach, match="disappearance or cold-case"):
        closed(left, title="X", reopened=True, type=CaseType.HOMICIDE)


@pytest.mark.parametrize(
    "office, cause",
    [
        (Office(Requisition.SEALED_BRIEF), "may now pick only"),
        (Office(Requisition.TERRITORY_BRIEF, brief=HERE), "not yet in the log"),
        (Office(Requisition.EXTRA_LEAD, brief=THERE), "goes only with"),
        (Office(equipment=(Item.CAMERA, Item.PRESS_CARD)), "takes the requisition resupply"),
        (Office(Requisition.RESUPPLY, equipment=(Item.BLACK_BOOK,)), "Walk-In kit holds"),
        (Office(attributes=dict.fromkeys(Attribute, 3)), "spend 10 points"),
    ],
)
def test_choices_that_the_rules_refuse(office, cause):
    with pytest.raises(Breach, match=cause):
        choose(closed(rookie()), office)


def test_a_resupply_a_rebuild_and_one_requisition_a_close():
    build = dict(zip(Attribute, (2, 2, 5, 5, 5), strict=True))
    wanted = Office(Requisition.RESUPPLY, equipment=(Item.PRESS_CARD,), attributes=build)
    after = choose(closed(rookie()), wanted)
    assert (after.investigator.items, after.investigator.attributes) == (wanted.equipment, build)
    with pytest.raises(Breach, match="none is left"):
        choose(after, Office(Requisition.EXTRA_LEAD))
    with pytest.raises(Breach, match="only a Walk-In"):
        choose(closed(rookie(reputation=REFERRED)), replace(wanted, equipment=()))


def test_a_promotion_adds_an_item_with_no_resupply():
    promoted = closed(rookie(), TIGHT, client=Client.YOURSELF)
    kit = (*promoted.investigator.items, Item.PHONE_FRIEND)
    assert choose(promoted, Office(equipment=kit)).investigator.items == kit
