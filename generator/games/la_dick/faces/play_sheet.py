"""The play sheet: the doors, the tracks, and all the rules that the first roll needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ....kit.pieces import Open, Ref
from .. import secrets
from ..directions import (
    HeatBetween,
    If,
    InSession,
    Law,
    Once,
    Points,
    Read,
    Rolls,
    Rule,
    Shift,
    Steps,
    TickClock,
)
from ..lookups.habits import Home, once_a_case, opening_steps, other_notes, verb_notes
from ..lookups.ladders import DoorRow, dots_for, opens_with_file
from ..lookups.outcomes import PlainRoll, Results, cold_read, door_results
from ..lookups.payouts import paid
from ..lookups.setbacks import heat_row, unless_safe
from ..rules import pace, results, troubles
from ..rules.doors import VERB_OF, Target, Verb
from ..rules.investigator import Carried, Investigator, Reputation
from ..rules.knacks import Knack
from ..rules.modifiers import MAX_HEAT, heat_rows
from ..rules.scenario import Opening
from ..rules.tables import Checkpoint, Complication, HeatRow
from .stages import LaterStages, SecondStage

REMINDED = (Knack.CAMERA, Knack.READER, Knack.CLOSER, Knack.TIP)


@dataclass(frozen=True)
class Column:
    """All that belongs to one verb."""

    verb: Verb
    target: Target
    envelope: Ref
    doors: tuple[DoorRow, ...]
    notes: Steps


@dataclass(frozen=True)
class HeatBox:
    row: HeatRow
    first: Steps
    holds: Steps  # while Heat is here or higher
    upkeep: Steps  # at the start of each session here or higher


@dataclass(frozen=True)
class ClockRun:
    """The ticks up to one fire."""

    marked: int
    length: int
    fire: Ref


@dataclass(frozen=True)
class PlaySheet(Open):
    template = "la_dick/play_sheet.html"
    bookmark = "Play sheet"
    in_view = True
    before_play = True

    laws: Mapping[Law, Rule]
    goal: int  # the stage
    has_past: bool  # so the investigator's page has more to say
    opening: Steps
    cold_read: PlainRoll
    session_ends: tuple[Steps, ...]  # the tracks are caught up after each
    results: Results
    columns: tuple[Column, ...]
    reminders: tuple[Once, ...]  # boxes that are on the investigator's page
    file_is_open: bool  # the side door
    own_door: Ref

    start: pace.Start
    file: tuple[Ref | None, ...]  # each box, by the stage card that it turns up
    stage_pages: tuple[str, ...]  # the bookmark of each card's page
    alarm: Ref
    alarm_ticked: bool
    leverage_cap: int
    most_heat: int
    heat: Mapping[int, HeatBox]
    lay_low: If
    clock: tuple[ClockRun, ...]
    sessions: int
    notes: Steps

    @property
    def night_points(self) -> tuple[int, ...]:
        """Printed in each session's last Log box, where they cannot be missed."""
        at_night = (Rolls.NIGHT, Rolls.FIRST_AT_NIGHT)
        return tuple(
            note.count for note in self.notes if isinstance(note, Points) and note.rolls in at_night
        )

    @property
    def teaches_dots(self) -> bool:
        return any(isinstance(note, Rule) and note.law is Law.DOTS for note in self.notes)

    @property
    def starts_on_gray(self) -> bool:
        """Whether a gray box may need obeying before the first roll."""
        return (
            self.alarm_ticked
            or Read(secrets.REOPENING) in self.opening
            or any(self.file[: self.start.facts])
            or min(self.heat) <= self.start.heat
            or self.clock[0].marked == self.clock[0].length
        )


def play_sheet(opening: Opening, investigator: Investigator, doors: Sequence[DoorRow]) -> PlaySheet:
    card, rules, start = opening.card, opening.rules, pace.start(opening, investigator)
    if investigator.carried.reopened:
        start = replace(start, ticks=0, facts=0, leverage=0)  # its own paragraph sets them
    fires_at = rules.pace.clock_fires_at
    opens = {pace.position_at(stage): secrets.stage(stage) for stage in pace.CARDED_STAGES}
    hot = HeatBetween(pace.LAY_LOW_HEAT[0], pace.LAY_LOW_HEAT[-1])
    boxes = once_a_case(investigator, rules, Home.PANEL)
    notes = tuple(other_notes(card, investigator, rules))
    return PlaySheet(
        laws={rule.law: rule for rule in _laws(opening, doors)},
        goal=pace.SIT_DOWN_STAGE,
        has_past=investigator.carried != Carried()
        or investigator.reputation is not Reputation.WALK_IN
        or bool(investigator.evolutions),
        opening=tuple(opening_steps(opening, investigator)),
        cold_read=cold_read(card, investigator),
        session_ends=(
            (TickClock(),),
            (If(InSession(1), (Read(secrets.checkpoint(Checkpoint.SESSION_1)),)),),
        ),
        results=door_results(investigator, rules),
        columns=tuple(_column(verb, opening, investigator, doors) for verb in Verb),
        reminders=tuple(box for box in boxes if box.knack in REMINDED),
        file_is_open=opens_with_file(opening, investigator),
        own_door=secrets.OWN_DOOR,
        start=start,
        file=tuple(opens.get(box) for box in range(1, pace.FILE_LENGTH + 1)),
        stage_pages=(SecondStage.bookmark, *[LaterStages.bookmark] * (len(opens) - 1)),
        alarm=secrets.POSTURE,
        alarm_ticked=card.complication is Complication.SUBJECT_WATCHING
        and not investigator.carried.reopened,
        leverage_cap=pace.LEVERAGE_CAP,
        most_heat=MAX_HEAT,
        heat={
            at: _heat_box(row, investigator)
            for row, at in heat_rows(card, investigator, rules).items()
        },
        lay_low=If(hot, (Read(secrets.LAY_LOW),)),
        clock=(
            ClockRun(min(start.ticks, fires_at), fires_at, secrets.FIRST_FIRE),
            ClockRun(rules.pace.clock_resets_to, fires_at, secrets.SECOND_FIRE),
        ),
        sessions=pace.most_sessions(0, rules),
        notes=(*notes, *dots_for(notes)),
    )


def _laws(opening: Opening, doors: Sequence[DoorRow]) -> tuple[Rule, ...]:
    return (
        Rule(Law.ACTIONS, pace.ACTIONS_A_SESSION),
        Rule(Law.LEADS, opening.rules.results.lead_points),
        Rule(Law.ALWAYS_PASSES, 6),
        Rule(Law.ALWAYS_FAILS, 1),
        *map(Rule, (Law.ROLL, Law.TRY_AGAIN, Law.LAST_NUMBER)),
        *map(Rule, (Law.CATCH_UP, Law.OVERFLOW)),
        *[Rule(Law.BAR)] * any(door.bar for door in doors),
        *[Rule(Law.SORE, results.SORE_HEAT)] * any(door.sore for door in doors),
    )


def _column(
    verb: Verb, opening: Opening, investigator: Investigator, doors: Sequence[DoorRow]
) -> Column:
    target = next(target for target in Target if VERB_OF[target] is verb)
    return Column(
        verb,
        target,
        envelope=secrets.target(target),
        doors=tuple(row for row in doors if row.verb is verb),
        notes=verb_notes(opening.card, investigator, opening.rules)[verb],
    )


def _heat_box(row: HeatRow, investigator: Investigator) -> HeatBox:
    tiers = troubles.HEAT_LEAN_TIERS.get(row)
    holds: Steps = (Shift(Rolls.LEAN, tiers),) if tiers else ()
    return HeatBox(
        row,
        first=(Read(secrets.heat(row)),) if row in secrets.HEAT_SCENES else heat_row(row),
        holds=unless_safe(holds, investigator) if row is HeatRow.CHALLENGED else holds,
        upkeep=paid(troubles.HEAT_PAYOUTS.get(row, results.Payout())),
    )
