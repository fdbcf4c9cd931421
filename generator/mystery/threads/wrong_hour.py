"""The deed went with some event, and the event was timed by a clock that was wrong.

The head describes the clock, and the tail draws six as they stood at a time signal. Every head logs
the same times, so that a head alone says nothing of the hour. To narrow, the detective's own note
on the tail charts when each suspect was out of sight.

A plot needs a ten-minute event that happened once, and somebody who wrote down its times.
"""

from dataclasses import dataclass
from itertools import product
from math import cos, sin, tau
from typing import Annotated, ClassVar

from pydantic import Field

from ...chance import Chance
from ...kit.passage import Paper, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING
from .clipped import PAPER_WORDS, Clipped, Title, documents

SIGNAL = 6 * 60  # the true time at which the dials are drawn
HALF_EVENT = 5
LEAST_ERROR = 20
# How long before and after an hour somebody can be gone. Less would not hold its label.
MARGINS = ((10, 15), (15, 10), (15, 15))

Slip = Annotated[str, holds(18, SETTING, needs=["clock"])]


class Props(Model):
    # The deed was not at {official}, but during some event.
    setup: Annotated[Paper, holds(PAPER_WORDS, SETTING, needs=["official"])]
    # That event was logged {from} to {to}, and happened only once.
    turn: Annotated[Paper, holds(PAPER_WORDS, SETTING, needs=["from", "to"])]
    slip: Slip = ""  # Those times were read off {clock}: "the round clock with a bell on top".
    firm: Title = ""  # who looks after the clocks


class Wording(Model):
    slip: Slip
    firm: Title
    form: Title
    cases: Annotated[tuple[str, ...], Field(min_length=3, max_length=3)]  # round, square, octagon
    works: tuple[str, str]  # with a pendulum, with a bell
    clock: Annotated[str, holds(8, needs=["case", "works"])]
    footing: Annotated[str, holds(44, SETTING, needs=["signal"])]
    chart: Annotated[str, holds(24, SETTING)]
    errors: tuple[str, str]  # slow, fast
    working: Annotated[str, holds(48, PAPERS, ["clock", "logged", "shown", "error", "true"])]
    leaves: Annotated[str, holds(12, needs=["who"])]


@dataclass(frozen=True)
class Dial:
    case: int
    has_bell: bool
    in_words: str
    shows: int

    @property
    def reading(self) -> str:
        return clock(self.shows)

    @property
    def error(self) -> int:
        return self.shows - SIGNAL


@dataclass(frozen=True)
class Absence:
    out: int
    back: int

    def __str__(self) -> str:
        return f"{clock(self.out)}–{clock(self.back)}"


@dataclass(frozen=True)
class ClockSheet(Drawing):
    template = "threads/wrong_hour_sheet.html"
    # Where the figures 1 to 12 stand on a dial.
    figures = tuple(
        (round(9 * sin(tau * n / 12), 1), round(-9 * cos(tau * n / 12), 1)) for n in range(1, 13)
    )

    firm: str
    form: str
    dials: tuple[Dial, ...]
    footing: str
    chart: str
    absences: tuple[tuple[str, tuple[Absence, ...]], ...]

    def described(self) -> tuple[Block, ...]:
        dials = ((f"{capitalised(d.in_words)}:", f"shows {d.reading}.") for d in self.dials)
        sheet = (Listing(f"{self.firm}: {self.form}", tuple(dials)), Prose(self.footing))
        gone = tuple((f"{who}:", f"{', '.join(map(str, out))}.") for who, out in self.absences)
        return (*sheet, Listing(self.chart, gone)) if gone else sheet


class WrongHour(Kind[Props, Wording]):
    name = "wrong-hour"
    uses: ClassVar = {
        Use.LINK: frozenset({Claim.HOUR}),
        Use.NARROW: frozenset({Claim.HOUR, Claim.WHEREABOUTS}),
    }
    is_picture = True
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        logged = _logged(order, chance)
        dials = _dials(logged, wording, order, chance)
        absences = _absences(order, chance) if order.use is Use.NARROW else []
        sheet = ClockSheet(
            firm=order.write(props.firm or wording.firm),
            form=order.write(wording.form),
            dials=tuple(chance.shuffled(dials)),
            footing=order.write(wording.footing, {"signal": clock(SIGNAL)}),
            chart=order.write(wording.chart),
            absences=tuple((order.surname(n), gone) for n, gone in enumerate(absences)),
        )
        times = {"from": clock(logged - HALF_EVENT), "to": clock(logged + HALF_EVENT)}
        papers = documents(order, times, props.setup, props.turn)

        def head(dial: Dial) -> Head:
            hour = logged - dial.error
            slots = {
                "clock": dial.in_words,
                "logged": clock(logged),
                "shown": dial.reading,
                "error": order.write(wording.errors[dial.error > 0], {"n": str(abs(dial.error))}),
                "true": clock(hour),
            }
            working, left = order.write(wording.working, slots), tuple(range(len(order.suspects)))
            if absences:
                left = tuple(n for n in left if any(a.out < hour < a.back for a in absences[n]))
                who = listed([order.surname(n) for n in left])
                working += " " + order.write(wording.leaves, {"who": who})
            paper = Clipped(papers, order.write(props.slip or wording.slip, slots))
            return Head((paper,), dial.in_words, (Outcome(order.hours.index(hour), left, working),))

        heads = tuple(map(head, dials[: len(order.hours)]))
        by_each_clock = tuple(map(clock, sorted(logged - dial.error for dial in dials)))
        return Spread(tuple(map(clock, order.hours)), (sheet,), heads, by_each_clock)


def _logged(order: Order, chance: Chance) -> int:
    """Well away from every true hour, yet central, to keep the clocks' errors small."""
    hours, official = order.hours, order.slots["official"]
    times = (time for time in range(hours[0], hours[-1], 10) if clock(time) != official)
    apart = [time for time in times if all(abs(time - hour) >= LEAST_ERROR for hour in hours)]
    return chance.pick(sorted(apart, key=lambda time: abs(2 * time - hours[0] - hours[-1]))[:2])


def _dials(logged: int, wording: Wording, order: Order, chance: Chance) -> list[Dial]:
    """One for each hour, in order, and then some that timed nothing."""
    looks = chance.shuffled(list(product(range(len(wording.cases)), (False, True))))
    errors = [logged - hour for hour in order.hours]
    idle = [error for error in range(-60, 70, 10) if error not in errors]
    errors += chance.sample(idle, len(looks) - len(errors))
    return [
        Dial(
            case,
            has_bell,
            order.write(
                wording.clock, {"case": wording.cases[case], "works": wording.works[has_bell]}
            ),
            SIGNAL + error,
        )
        for (case, has_bell), error in zip(looks, errors, strict=True)
    ]


def _absences(order: Order, chance: Chance) -> list[tuple[Absence, ...]]:
    gone: list[list[Absence]] = [[] for _ in order.suspects]
    for hour, circle in zip(order.hours, order.circles(chance), strict=True):
        for suspect in circle:
            before, after = chance.pick(MARGINS)
            gone[suspect].append(Absence(hour - before, hour + after))
    return list(map(tuple, gone))


KIND = WrongHour()
