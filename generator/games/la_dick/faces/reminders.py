"""Directions that move no track: they keep the index card true, and say what may be read."""

from collections import defaultdict
from dataclasses import dataclass, fields
from enum import StrEnum

from ....kit.pieces import Direction, Ref, Span
from ....text.slots import listed
from .. import secrets
from ..lookups.complications import CHECKPOINT_STAGES
from ..rules.scenario import Scenario
from ..rules.sit_down import Close, protection_faced
from ..rules.tables import SURFACES_AT, Checkpoint, Complication, HeatRow

Around = tuple[list[Direction], list[Direction]]  # before a passage's own directions, and after


class Remark(StrEnum):
    OPEN_FILE = (
        "The case is an Open File. To keep its answer for a reopening, stop here; otherwise go on."
    )
    OFFER = (
        "If you took the offer and the case ends here, choose now: keep faith with them at no cost,"
        " or betray them as your Notes say."
    )
    UPKEEP = "Tick it again as each later session starts. The rest happens only once."
    NO_PAPER = "There is no paper to take here."

    def wording(self) -> tuple[Span, ...]:
        return (self.value,)


@dataclass(frozen=True)
class Instead:
    """Follows the gift of a paper."""

    paper: Ref

    def wording(self) -> tuple[Span, ...]:
        return ("If you had it already, ", self.paper, " instead.")


@dataclass(frozen=True)
class Amend:
    changes: tuple[tuple[str, str], ...]

    def wording(self) -> tuple[Span, ...]:
        names = {"type": "crime at its head"}  # The one line that has no label.
        now = listed([f"the {names.get(line, line)} is {entry}" for line, entry in self.changes])
        return (f"For the record, correct your index card: {now}.",)


def reminders(scenario: Scenario) -> dict[Ref, Around]:
    found: defaultdict[Ref, Around] = defaultdict(lambda: ([], []))
    if scenario.final.complication is Complication.FACTION_OFFER:
        for close in Close:
            found[secrets.close(close)][0].append(Remark.OFFER)
    found[secrets.close(Close.OPEN_FILE)][0].append(Remark.OPEN_FILE)

    found[secrets.heat(HeatRow.HIT)][1].append(Remark.UPKEEP)

    old, new = scenario.opening.card, scenario.final
    # A complication stays off the card until it surfaces.
    lines = [field.name for field in fields(old) if field.name != "complication"]
    changed = [line for line in lines if getattr(old, line) != getattr(new, line)]
    if changed:
        amend = Amend(tuple((line, getattr(new, line).label) for line in changed))
        found[secrets.CORRECTION][0].append(amend)

    at = SURFACES_AT[new.complication]
    if at not in (Checkpoint.OPENING, Checkpoint.PERSON) and (
        at is not Checkpoint.SESSION_1 or old.complication is new.complication
    ):
        changes = [("complication", new.complication.label)]
        if protection_faced(scenario) is not new.protection:
            changes.append(("protection", protection_faced(scenario).label))
        if new.complication is Complication.TYPE_SHIFT:
            changes.append(("type", scenario.hidden.shifted_type.label))
        stage = CHECKPOINT_STAGES.get(at)
        found[secrets.stage(stage) if stage else secrets.checkpoint(at)][0].append(
            Amend(tuple(changes))
        )
    return found
