"""What falls due once an action or a paragraph is finished."""

from .. import secrets
from ..rules import knacks, pace, troubles
from ..rules.dice import passes
from ..rules.doors import Target
from ..rules.extra_doors import SPARES
from ..rules.investigator import Vice
from ..rules.results import Payout
from ..rules.tables import Checkpoint, Client, HeatRow, Posture, Variable
from .case import CaseInPlay
from .complications import checkpoint
from .prompts import Ask, Flow, Throw


def catch_up(case: CaseInPlay) -> Flow[None]:
    """Always takes the first of: a File box, a spare door, the posture, a Heat row, the Clock.

    A second fire is only counted here; `is_out_of_time` then tells the session to stop.
    """
    desk = case.desk
    while not is_out_of_time(case):
        if case.file_read < desk.file:
            case.file_read += 1
            yield from _file_box(case, case.file_read)
        elif targets := case.cut_off():
            case.open_spare(targets[0])
        elif case.posture_due and not desk.posture_fired:
            yield from _posture(case)
        elif rows := [row for row in case.view.rows_in_force() if row not in desk.rows_reached]:
            yield from _heat_row(case, rows[0])
        elif desk.clock >= case.rules.pace.clock_fires_at:
            yield from _fire(case)
        else:
            return


def is_out_of_time(case: CaseInPlay) -> bool:
    return case.desk.fires >= pace.FINAL_FIRE


def _file_box(case: CaseInPlay, position: int) -> Flow[None]:
    stage = pace.stage_at(position)
    if position != pace.position_at(stage):
        return
    case.read(secrets.stage(stage))
    if stage == pace.TAIL_STAGE:
        yield from checkpoint(case, Checkpoint.STAGE_2)
        yield from _temptation(case)
    elif stage == pace.INTERVIEW_STAGE:
        yield from checkpoint(case, Checkpoint.STAGE_3)
        case.posture_due = True


def _temptation(case: CaseInPlay) -> Flow[None]:
    vice = case.investigator.vice
    if vice is Vice.GRUDGE:
        case.read(secrets.VICE)
        case.desk.compromised = True
    elif vice is Vice.WRONG_ROMANCE:
        die = yield from case.roll(Throw.ROMANCE, case.rules.knacks.romance_from)
        if passes(die, case.rules.knacks.romance_from):
            case.read(secrets.VICE)
            case.desk.compromised = accepted = yield from case.agrees(Ask.ROMANCE)
            yield from case.pay(knacks.ROMANCE_ACCEPTED if accepted else knacks.ROMANCE_DECLINED)


def _posture(case: CaseInPlay) -> Flow[None]:
    desk = case.desk
    desk.posture_fired = True
    printed = case.scenario.opening.card
    is_retold = printed.client is Client.FAMILY and case.investigator.carried.reopened
    is_new = is_retold or desk.card.posture is not printed.posture
    case.read(secrets.CORRECTED_POSTURE if is_new else secrets.POSTURE)
    match desk.card.posture:
        case Posture.BURIED:
            desk.buried = True
        case Posture.LAWYERED if not troubles.standing_is_safe(case.investigator, desk.stage):
            yield from case.pay(troubles.LAWYERED)
        case Posture.FLED if Target.PERSON in desk.revealed:
            case.pencil(desk.revealed.pop(Target.PERSON), struck=True)
            case.targets[Target.PERSON] = SPARES[Target.PERSON].id
            case.open_spare(Target.PERSON)
        case Posture.THREATENED if desk.last_leaned:
            yield from case.pay(
                Payout(suspicion=case.rules.troubles.threatened_suspicion), desk.last_leaned
            )
        case Posture.THREATENED:
            desk.loose_suspicion = case.rules.troubles.threatened_suspicion
        case Posture.WATCHED:
            desk.watched = tuple(desk.session + 1 + n for n in range(troubles.WATCHED_SESSIONS))
        case Posture.BURNED:
            desk.burned = True
            if desk.pool:
                yield from case.pay(Payout(facts=-troubles.BURNED_FACTS))
            else:
                desk.void_facts += troubles.BURNED_FACTS


def _heat_row(case: CaseInPlay, row: HeatRow) -> Flow[None]:
    case.desk.rows_reached |= {row}
    if row in secrets.HEAT_SCENES:
        case.read(secrets.heat(row))
    case.posture_due |= row is HeatRow.WATCHED
    if row is HeatRow.HIT and (best := case.best_source()):
        case.silence(best, struck=True)
        if case.investigator.vice is Vice.WIRE:
            case.desk.wire_found = best
    yield from case.pay(troubles.HEAT_PAYOUTS.get(row, Payout()))


def _fire(case: CaseInPlay) -> Flow[None]:
    desk, hidden = case.desk, case.scenario.hidden
    desk.fires += 1
    if is_out_of_time(case):
        case.read(secrets.SECOND_FIRE)
        return
    desk.clock = case.rules.pace.clock_resets_to
    case.read(secrets.FIRST_FIRE)
    fire = hidden.fire
    has_lawyer = desk.card.client is Client.LAWYER and not desk.client_lost
    if has_lawyer and (yield from case.agrees(Ask.APPEAL)):
        case.read(secrets.LAWYERS_FIRE)
        fire = hidden.lawyers_fire
    match fire.variable:
        case Variable.SILENT_SOURCE if desk.last_rolled:
            case.silence(desk.last_rolled, mark=troubles.SILENT_TIER)
        case Variable.SPOILED_EVIDENCE:
            yield from case.pay(troubles.SPOILED_EVIDENCE)
        case Variable.ESCALATION:
            desk.escalated = case.posture_due = True
        case Variable.SECOND_PARTY:
            yield from case.pay(troubles.ALLY if fire.ally else troubles.OBSTRUCTION)
        case Variable.NEW_EVIDENCE:
            yield from case.pay(troubles.NEW_EVIDENCE)
        case Variable.WINDOW:
            desk.window = desk.session + 1
