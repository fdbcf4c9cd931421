"""Directions for the sealed turns of a case: complications, a correction, a reopening."""

from collections.abc import Iterator
from dataclasses import replace

from .. import secrets
from ..directions import (
    BeforeStage,
    ChangeAlarm,
    Choose,
    Deed,
    Do,
    Erase,
    IfNow,
    IfUnspent,
    Key,
    Law,
    Moment,
    Moved,
    Note,
    OpenDoor,
    Option,
    Points,
    Read,
    Restart,
    Reveal,
    Rolls,
    Rule,
    SitDownShift,
    Step,
    Steps,
    TickClock,
    When,
)
from ..rules import pace, troubles
from ..rules.doors import Target
from ..rules.extra_doors import PRIOR_FILE
from ..rules.investigator import Investigator, Reputation
from ..rules.knacks import Knack, knacks_of
from ..rules.modifiers import closer_bonus
from ..rules.reopening import card_played
from ..rules.scenario import Scenario
from ..rules.sit_down import complicated_protection, protection_faced
from ..rules.tables import SURFACES_AT, Checkpoint, Client, Complication, Protection, Wrinkle
from .changes import changes
from .ladders import dots_for
from .payouts import FIRE_POSTURE, paid

CHECKPOINT_STAGES = {Checkpoint.STAGE_2: 2, Checkpoint.STAGE_3: 3}

OFFER = Choose(
    (
        Option("refuse"),
        Option(
            "take the offer",
            (
                Note(When(Moment.SESSION, paid(troubles.FACTION_INCOME))),
                Note(When(Moment.CLOSE, paid(troubles.BETRAYAL))),
            ),
        ),
    )
)


def prior_file(investigator: Investigator) -> Steps:
    """Another detective's file turns up."""
    opened = (OpenDoor(PRIOR_FILE.id), Key(PRIOR_FILE.id))
    if Knack.PRIOR_FILE_ACCESS in knacks_of(investigator):
        return (IfUnspent(Knack.PRIOR_FILE_ACCESS, (Read(secrets.PRIOR_FILE),), opened),)
    return opened


def checkpoint(which: Checkpoint, scenario: Scenario, investigator: Investigator) -> Steps:
    complication = scenario.final.complication
    if SURFACES_AT[complication] is not which:
        return ()
    if complication is Complication.FACTION_OFFER:
        # An offer that the correction brings is made there.
        return (OFFER,) if scenario.opening.card.complication is complication else ()
    if complication is Complication.WORKED_BEFORE:
        has_favors = investigator.reputation is not Reputation.WALK_IN
        return (Read(secrets.PRIOR_FILE),) if has_favors else prior_file(investigator)
    if complication is Complication.TYPE_SHIFT:
        return paid(troubles.TYPE_SHIFT)
    if complication in (Complication.WRONG_BRIEF, Complication.SECOND_SUBJECT):
        corrected, faced = _closer_notes(scenario, investigator)
        if corrected == faced:
            return (*(Note(note, unless_there=True) for note in faced), *dots_for(faced))
        return (*map(Erase, corrected), *map(Note, faced), *dots_for(faced))
    return ()


def correction(scenario: Scenario, investigator: Investigator) -> Iterator[Step]:
    if scenario.hidden.correction is None:
        yield from paid(troubles.KEEPSAKE)
        return
    old, new, rules = scenario.opening.card, scenario.final, scenario.opening.rules
    yield from changes(scenario.opening, new, investigator)

    corrected, faced = _closer_notes(scenario, investigator)
    for note in corrected:
        if corrected == faced:
            yield Note(note, unless_there=True)
        else:
            stage = CHECKPOINT_STAGES[SURFACES_AT[new.complication]]
            yield IfNow(BeforeStage(stage), (Note(note),))
    yield from dots_for(corrected)

    if new.posture is not old.posture:
        yield ChangeAlarm(secrets.CORRECTED_POSTURE)
    if ticks := pace.card_ticks(new, rules) - pace.card_ticks(old, rules):
        yield TickClock(ticks)
    if new.wrinkle is not old.wrinkle and new.wrinkle is Wrinkle.PRIOR_DETECTIVE:
        yield from prior_file(investigator)
    if new.complication is not old.complication:
        brought = {Complication.FACTION_OFFER: OFFER, Complication.SUBJECT_WATCHING: FIRE_POSTURE}
        if new.complication in brought:
            yield brought[new.complication]


def reopening(scenario: Scenario, investigator: Investigator) -> Iterator[Step]:
    """For a kit that was printed for the reopening, or for this one played a second time."""
    carried, again = investigator.carried, scenario.hidden.reopening
    card = card_played(scenario, replace(carried, reopened=True))
    protection = complicated_protection(card, scenario.hidden.second_protection)
    change = None if carried.restored else again.change
    moved = again.moved if change == troubles.CHANGE_MOVES_TARGET else None

    if carried.reopened:
        yield from (Reveal(Target(name)) for name in carried.known_targets if name != moved)
    else:
        yield from (Do(Deed.CLEAN_SLATE), Do(Deed.CARRY))
        if protection_faced(scenario) is not protection:
            yield Note(sit_down_shift(protection_faced(scenario), protection))
    carried_ticks = carried.ticks if carried.reopened else 0
    ticks = min(card.clock + carried_ticks, scenario.opening.rules.pace.clock_fires_at)
    yield Restart(pace.position_at(pace.REOPENED_STAGE), ticks)
    yield Do(Deed.TAKE_UP)
    yield from changes(scenario.opening, card, investigator)
    notes = _closer_note(scenario, investigator, protection)
    yield from (*map(Note, notes), *dots_for(notes))
    if moved:
        yield from (Moved(moved, again.moved_to), Rule(Law.FOUND_AGAIN))
    if change in troubles.CHANGE_PAYOUTS:
        yield from paid(troubles.CHANGE_PAYOUTS[change])
    if scenario.opening.card.client is Client.FAMILY:  # Its posture is the one on the last card.
        yield ChangeAlarm(secrets.CORRECTED_POSTURE)
    yield FIRE_POSTURE


def sit_down_shift(printed: Protection, now: Protection) -> SitDownShift:
    at_the_stop = Protection.UNREACHABLE in (printed, now)
    return SitDownShift(printed - now, at_the_stop)


def _closer_notes(scenario: Scenario, investigator: Investigator) -> tuple[Steps, Steps]:
    """The note that the correction calls for, and the one that stands in the end."""
    return (
        _closer_note(scenario, investigator, scenario.final.protection),
        _closer_note(scenario, investigator, protection_faced(scenario)),
    )


def _closer_note(scenario: Scenario, investigator: Investigator, level: Protection) -> Steps:
    rules = scenario.opening.rules
    printed = closer_bonus(investigator, scenario.opening.card.protection, rules)
    points = closer_bonus(investigator, level, rules) - printed
    return (Points(Rolls.LEAN, points),) if points else ()
