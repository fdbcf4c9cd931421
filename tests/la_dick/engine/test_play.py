"""The engine as a whole: any legal play ends, within the limits, and tells no secret early."""

from dataclasses import replace

import pytest

from benchmarks.trials import bare_scenario
from casepress.chance import Chance
from casepress.games.la_dick.engine.play import Play
from casepress.games.la_dick.engine.prompts import Ask, Choice, Deed, Move, Roll, Throw
from casepress.games.la_dick.rules.doors import Target
from casepress.games.la_dick.rules.investigator import (
    Evolution,
    Item,
    Specialization,
    Vice,
    WarDetail,
)
from casepress.games.la_dick.rules.sit_down import Close
from casepress.games.la_dick.rules.tables import Complication
from tests.la_dick.engine.cases import SIT, investigator, played, scenario
from tests.sweep import size


def anyone(chance):
    def rarely():
        return chance.die() == 1

    carried = {
        "heat": chance.pick([0, 0, 3, 7]),
        "leads": chance.below(3),
        "wounded": rarely(),
        "bad_year": rarely(),
        "reopened": rarely(),
        "contacts": ("Inez",) if rarely() else (),
    }
    return investigator(
        carried,
        *(chance.pick([2, 3, 4]) for _ in range(3)),
        specialization=chance.pick(list(Specialization)),
        war_detail=chance.pick(list(WarDetail)),
        vice=chance.pick(list(Vice)),
        items=tuple(chance.sample(list(Item), 3)),
        evolutions=frozenset(chance.sample(list(Evolution), 2)),
    )


def at_random(number):
    chance = Chance(f"any play/{number}")
    case, who = bare_scenario(chance), anyone(chance)

    def player(view, decision):
        options = decision.options
        if decision.ask is Ask.MOVE and chance.die() > 1:
            options = [move for move in options if move.door or move == SIT] or options
        return chance.pick(options)

    play = Play(case, who)
    play.finish(player, chance.die)
    return case, who, play


def test_any_legal_play_ends_within_the_limits_and_between_them_meet_every_prompt():
    met = set()
    for number in range(size(sample=600, full=5000)):
        *_, play = at_random(number)
        met.add(play.desk.close)
        for step in play.log:
            desk = step.desk
            assert 0 <= desk.heat <= 9 and 0 <= desk.leverage <= 4 and desk.leads >= 0
            assert 0 <= desk.file <= 8 and desk.actions <= 3 and desk.session <= 9
            assert desk.clock < 5 or desk.fires == 2 or step.phase in ("establish", "work")
            assert all(1 <= ladder.mark <= 6 for ladder in desk.ladders.values())
            met |= {("ask", event.ask) for event in step.events if isinstance(event, Choice)}
            met |= {("throw", rolled.roll.throw) for rolled in step.rolls}
    assert met == {*Close, *(("ask", ask) for ask in Ask), *(("throw", throw) for throw in Throw)}


def test_a_log_holds_the_choices_and_dice_that_replay_it():
    for number in range(30):
        case, who, play = at_random(number)
        choices = [e for step in play.log for e in step.events if isinstance(e, Choice)]
        again = Play(case, who)
        again.follow(choices, [rolled.die for step in play.log for rolled in step.rolls])
        assert again.log == play.log


def test_the_view_is_the_same_whatever_is_sealed():
    elsewhere = {Target.PERSON: "L2", Target.PLACE: "W3", Target.RECORD: "P2"}
    case = scenario(complication=Complication.WARNED_SOURCE)
    other = replace(case, hidden=replace(case.hidden, targets=elsewhere))
    first, second = (played(["W1", "P4", "L1"], [5, 2, 5], each) for each in (case, other))
    assert (first.view, first.prompt) == (second.view, second.prompt)


def test_a_wrong_answer_is_refused_and_changes_nothing():
    play = played()
    before = (play.prompt, play.desk)
    for wrong in (lambda: play.choose(SIT), lambda: play.roll(4)):
        with pytest.raises(ValueError, match="does not answer"):
            wrong()
    assert (play.prompt, play.desk) == before

    play.follow([Move(Deed.WORK, "P1")], [])
    with pytest.raises(ValueError, match="does not answer"):
        play.roll(7)
    assert play.prompt == Roll(Throw.ACTION, 3, "P1")


def test_changing_a_desk_does_not_change_the_case():
    play = played()
    desk = play.desk
    desk.heat = 9
    desk.ladders.clear()
    assert play.desk == played().desk
