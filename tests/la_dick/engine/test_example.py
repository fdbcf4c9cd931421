"""Eli Bauer's case, from the first die to the close."""

from dataclasses import replace

from casepress.games.la_dick import secrets
from casepress.games.la_dick.engine.log import Phase
from casepress.games.la_dick.engine.prompts import Ask, Choice, Deed, Move
from casepress.games.la_dick.rules.doors import Attribute, Target, Trait
from casepress.games.la_dick.rules.investigator import Specialization, Vice, WarDetail
from casepress.games.la_dick.rules.scenario import Fire
from casepress.games.la_dick.rules.sit_down import Close
from casepress.games.la_dick.rules.tables import GENERATOR, Variable, read_card
from tests.la_dick.engine.cases import END, SIT, investigator, played, scenario

CARD = read_card(dict(zip(GENERATOR, (2, 7, 2, 5, 1, 4, 3, 1, 3, 4, 3), strict=True)))
CLINIC, LOT, ROOMMATE, MANAGER, CHAUFFEUR = "W1", "W4", "L1", "L3", "L4"
PUBLICITY, REGISTRY = "P2", "P3"
INSTITUTIONAL = {"traits": frozenset({Trait.INSTITUTIONAL})}

TRACKS = ("stage", "pool", "leads", "leverage", "heat", "clock")
# The phase, (die, needed) for each roll, then the tracks.
TABLE = [
    (Phase.SETUP, [], 1, 0, 0, 0, 0, 3),
    (Phase.COLD_READ, [(5, 3)], 1, 0, 0, 0, 0, 3),
    (Phase.ACTION, [(4, 3)], 1, 1, 0, 0, 0, 3),
    (Phase.ACTION, [(2, 4 - 6)], 2, 0, 0, 1, 0, 3),
    (Phase.ACTION, [(5, 3 + 1)], 2, 1, 0, 1, 0, 3),
    (Phase.TICK, [], 2, 1, 0, 1, 0, 4),
    (Phase.CHECKPOINT, [], 2, 1, 1, 1, 0, 4),
    (Phase.TAIL, [(6, 4)], 3, 0, 2, 1, 0, 4),
    (Phase.ACTION, [(1, 3)], 3, 0, 2, 1, 2, 4),
    (Phase.ACTION, [(4, 4 - 6)], 3, 1, 2, 1, 2, 4),
    (Phase.ACTION, [(5, 4 + 1)], 4, 0, 2, 2, 2, 4),
    (Phase.TICK, [], 4, 0, 1, 2, 2, 2),
    (Phase.ESTABLISH, [(4, 3)], 4, 0, 1, 2, 2, 2),
    (Phase.WORK, [(3, 3)], 4, 0, 1, 2, 2, 2),
    (Phase.BREAK, [(5, 4 - 1)], 5, 0, 1, 3, 2, 2),
    (Phase.LEVERAGE, [(4, None)], 5, 0, 1, 3, 2, 2),
    (Phase.PRESSURE, [(3, 3 - 2)], 5, 0, 1, 3, 2, 2),
    (Phase.RESOLUTION, [(5, 4 - 3)], 5, 0, 1, 3, 2, 2),
    (Phase.CLOSE, [], 5, 0, 1, 3, 2, 2),
]


def replay():
    case = scenario(
        doors={
            CLINIC: {"attribute": Attribute.EYE},
            PUBLICITY: INSTITUTIONAL,
            REGISTRY: INSTITUTIONAL,
        },
        hidden={
            "targets": {Target.PERSON: CHAUFFEUR, Target.PLACE: LOT, Target.RECORD: PUBLICITY},
            "fire": Fire(Variable.SECOND_PARTY, detail=1, ally=False),
        },
        **vars(CARD),
    )
    eli = replace(
        investigator(eye=3, legs=4, nerve=3),
        specialization=Specialization.FILER,
        war_detail=WarDetail.OSS,
        vice=Vice.DRINK,
    )
    choices = [
        *(Choice(Ask.REVEAL, Target.RECORD), CLINIC, PUBLICITY, ROOMMATE, END),
        *(Choice(Ask.TAIL, MANAGER), MANAGER, REGISTRY, LOT, END),
        *(Move(Deed.INTERVIEW, CHAUFFEUR), SIT),
    ]
    return played(choices, [5, 4, 2, 5, 6, 1, 4, 5, 4, 3, 5, 4, 3, 5], case, eli, cold_read=True)


def test_the_worked_example_replays_row_by_row():
    rows = [
        (
            step.phase,
            [(rolled.die, rolled.roll.needed) for rolled in step.rolls],
            *(getattr(step.desk, track) for track in TRACKS),
        )
        for step in replay().log
        if step.phase is not Phase.SESSION_START
    ]
    assert rows == TABLE


def test_the_worked_example_closes_tight_with_every_target_hit():
    play = replay()
    assert play.prompt is None
    assert (play.desk.close, play.desk.hits) == (Close.TIGHT, set(Target))
    assert play.desk.ladders[MANAGER].mark == 4
    assert play.log[-1].events == (secrets.close(Close.TIGHT), secrets.SOLUTION)
