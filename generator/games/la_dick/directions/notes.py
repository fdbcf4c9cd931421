"""Effects that come and go. They stand in the mat's boxes, printed or penciled in."""

from dataclasses import dataclass
from enum import StrEnum

from .marks import RUNGS, boxes
from .step import Step, Steps, Words, counted, in_turn


class Rolls(StrEnum):
    THIS = "this roll"
    EVERY = "every roll"
    WALK = "every WALK"
    LEAN = "every LEAN"
    PULL = "every PULL"
    NEXT_LEAN = "your next LEAN"
    NEXT_PULL = "your next PULL"
    FIRST_PULL = "the first PULL at each door"
    FIRST_ACTION = "each roll of the case’s first action"
    NIGHT = "every night roll"
    FIRST_AT_NIGHT = "each night’s first roll"
    ESTABLISH = "Beat 1"
    PERSON = "every roll at the revealed Person"


def points(count: int) -> str:
    return f"{counted(abs(count), 'point')} {'on' if count > 0 else 'off'}"


@dataclass(frozen=True)
class Shift(Step):
    rolls: Rolls
    by: int

    def clause(self) -> Words:
        return (f"{self.rolls} goes {boxes(self.by)}",)


@dataclass(frozen=True)
class Points(Step):
    rolls: Rolls
    count: int

    def clause(self) -> Words:
        return (f"{self.rolls} has {points(self.count)}",)


@dataclass(frozen=True)
class Sore(Step):
    """A war detail's liability. A roll pays it once, however many things make it sore."""

    rolls: Rolls
    heat: int

    def clause(self) -> Words:
        if self.rolls is Rolls.THIS:
            return ("it is Sore",)
        return (f"{self.rolls} is Sore: if it marks Heat, mark {self.heat} more",)


@dataclass(frozen=True)
class Surcharge(Step):
    heat: int

    def clause(self) -> Words:
        return (f"a failed PULL marks {self.heat} more Heat",)


@dataclass(frozen=True)
class StartAt(Step):
    """`at_best` only stops the roll from starting further left."""

    rolls: Rolls
    tier: int
    at_best: bool = False

    def clause(self) -> Words:
        return (f"{self.rolls} starts at {RUNGS[self.tier]}{' at best' if self.at_best else ''}",)


@dataclass(frozen=True)
class NextSession(Step):
    """A note that holds for one session, the next to begin."""

    step: Step

    def clause(self) -> Words:
        return ("next session only, ", *self.step.clause())


@dataclass(frozen=True)
class TailFails(Step):
    """With no roll. `sessions` is None for the rest of the case."""

    sessions: int | None = None
    skipped: Steps = ()

    def clause(self) -> Words:
        if self.sessions is None:
            return ("every Tail is a Fail, with no roll",)
        return (
            f"for the next {self.sessions} new sessions a Tail is a Fail, with no roll;"
            " if you could Tail and do not, ",
            *in_turn(self.skipped),
        )


@dataclass(frozen=True)
class VoidFacts(Step):
    count: int = 1

    def clause(self) -> Words:
        facts = "Hard Fact does" if self.count == 1 else f"{self.count} Hard Facts do"
        return (f"your next {facts} not count",)


@dataclass(frozen=True)
class NoLeadOnSix(Step):
    def clause(self) -> Words:
        return ("a 6 at a door or on a Tail gives no Lead",)


@dataclass(frozen=True)
class SitDownShift(Step):
    """For a Sit-Down page that was printed against another level of protection."""

    by: int
    # Tiers stop at Extreme, so a miss on Beat 2 can level the two. Presenting this many undoes it.
    unless_missed_under: int | None = None

    def clause(self) -> Words:
        rows = f"{counted(abs(self.by), 'row')} {'up' if self.by > 0 else 'down'}"
        if self.unless_missed_under:
            rows += f", unless you failed Beat 2 with under {self.unless_missed_under} Leverage"
        return (f"at the Sit-Down, Beat 1 has {points(self.by)} and Beat 3 goes {rows}",)


@dataclass(frozen=True)
class Note(Step):
    """`unless_there` keeps two paragraphs from writing one note twice."""

    step: Step
    unless_there: bool = False

    def clause(self) -> Words:
        again = ", unless it is there already" if self.unless_there else ""
        return ("note “", *self.step.clause(), f"” on the Desk{again}")


@dataclass(frozen=True)
class Erase(Step):
    step: Step

    def clause(self) -> Words:
        return ("strike “", *self.step.clause(), "” from the Desk")
