"""Effects that come and go. They stand on the play sheet, printed or penciled in."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules.pace import TAIL_STAGE
from .marks import PLACES
from .step import Step, Steps, Words, counted, in_turn


class Rolls(StrEnum):
    THIS = "this roll"
    EVERY = "every roll"
    WALK = "every WALK"
    LEAN = "every LEAN"
    PULL = "every PULL"
    NEXT_LEAN = "your next LEAN"
    NEXT_PULL = "your next PULL"
    FIRST_PULL = "your first PULL at each door"
    FIRST_ACTION = "the case’s first try"
    NIGHT = "each roll of a third try"
    FIRST_AT_NIGHT = "a third try’s first roll"
    ESTABLISH = "an Interview’s first roll"
    PERSON = "every roll at the revealed Person"


def points(count: int) -> str:
    return f"{count:+}".replace("-", "−")


@dataclass(frozen=True)
class Shift(Step):
    rolls: Rolls
    by: int

    def clause(self) -> Words:
        if self.by > 0:
            return (f"{self.rolls} skips {counted(self.by, 'box', 'boxes')}",)
        return (
            f"{self.rolls} is easier: start {counted(-self.by, 'number')} further left, even on a"
            f" small or crossed one (with none there, add {-self.by} to the die)",
        )

    def gloss(self) -> str:
        return "to skip, roll against a box further right, and cross nothing off" * (self.by > 0)


@dataclass(frozen=True)
class Points(Step):
    rolls: Rolls
    count: int

    def clause(self) -> Words:
        return (f"{self.rolls} gets {points(self.count)}",)


@dataclass(frozen=True)
class Sore(Step):
    """A war detail's liability. A roll pays it once, however many things make it sore."""

    rolls: Rolls
    heat: int

    def clause(self) -> Words:
        return (f"{self.rolls} is Sore: {points(self.heat)} to any Heat",)


@dataclass(frozen=True)
class Surcharge(Step):
    heat: int

    def clause(self) -> Words:
        return (f"a failed PULL, even a 1, marks {self.heat} more Heat",)


@dataclass(frozen=True)
class StartAt(Step):
    """`at_best` only stops the roll from starting further left, where the numbers are shaded."""

    rolls: Rolls
    tier: int
    at_best: bool = False

    def clause(self) -> Words:
        if self.at_best:
            return ("roll against white boxes, but cross off shaded ones first",)
        return (f"{self.rolls} starts at the {PLACES[self.tier]} number, counting the small ones",)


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
            return ("any Tail that you try is a Fail, with no roll",)
        return (
            f"in the next {self.sessions} sessions that begin, a Tail is a Fail, with no roll;"
            " if you could Tail and do not, ",
            *in_turn(self.skipped),
        )

    def gloss(self) -> str:
        return f"Tails begin at Stage {TAIL_STAGE}"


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
    levelled_by_a_miss: bool = False  # Tiers stop at Extreme, which a miss on Beat 2 may reach.

    def clause(self) -> Words:
        unless = " (not the last, if you fell short on the second)" * self.levelled_by_a_miss
        return (f"the Sit-Down’s first and last rolls get {points(self.by)}{unless}",)


@dataclass(frozen=True)
class Note(Step):
    """`unless_there` keeps two paragraphs from writing one note twice."""

    step: Step
    unless_there: bool = False

    def clause(self) -> Words:
        again = ", unless it is there already" if self.unless_there else ""
        gloss = self.step.gloss()
        aside = f" ({gloss})" if gloss else ""
        return ("write “", *self.step.clause(), f"” in your Notes{again}{aside}")


@dataclass(frozen=True)
class Erase(Step):
    step: Step

    def clause(self) -> Words:
        return ("strike “", *self.step.clause(), "” from your Notes")
