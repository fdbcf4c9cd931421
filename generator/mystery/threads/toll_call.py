"""An operator's toll slip, and a list of private numbers with their rate zones.

The slip has lost all but the end of the number. Its charge and minutes give a rate, the rate a
zone, and the zone and the ending one line. It narrows, is owned or is keyed, and claims nothing.
A plot needs a telephone at the scene that the culprit used, to ring a number known to few, and
somebody who is no suspect to have made the evening's other calls.
"""

from dataclasses import dataclass
from itertools import product
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...kit.passage import distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING

RATES = (5, 10, 15)  # cents a minute, by zone
CHARGES = (30, 60)  # Every rate divides these, so a charge alone gives no zone.
ENDINGS = 2

Line = Annotated[str, Field(min_length=1, max_length=24, pattern=r"^[^{}]*$")]
Exchange = Annotated[str, Field(min_length=1, max_length=10, pattern=r"^[^{}]*$")]

Others = Annotated[str, holds(20, SETTING)]


class Props(Model):
    company: Annotated[str, Field(min_length=1, max_length=28), holds(4)]
    origin: Annotated[str, holds(7, SETTING)]  # the telephone that was used, and the date
    tag: Annotated[str, holds(14, SETTING)]  # under a single slip: how it came to be torn
    others: Others = ""  # keyed: who made all calls but the one at the hour
    title: Annotated[str, holds(7, SETTING)]  # of the list
    lines: Annotated[
        tuple[Line, ...], Field(min_length=6, max_length=6), AfterValidator(distinct)
    ]  # what answers at each: "the boat club". Any suspect may be put beside any of them.
    footing: Annotated[str, holds(20, SETTING)]  # no other suspect knows a number
    exchanges: Annotated[
        tuple[Exchange, ...], Field(min_length=6, max_length=6), AfterValidator(distinct)
    ] = ("ALder", "BEacon", "CRestline", "DOver", "ELmwood", "FAirmont")


class Wording(Model):
    ticket: str
    rates: str
    nobody: str
    others: Others
    reading: Annotated[str, holds(44, PAPERS, ["minutes", "cents", "rate", "zone", "end", "line"])]
    working: dict[Use, Annotated[str, holds(28, PAPERS, ["reading", "hour", "who", "other"])]]


@dataclass(frozen=True)
class Call:
    time: str  # Only a keyed thread may give it.
    ending: str
    minutes: int
    cents: int


@dataclass(frozen=True)
class Slips(Drawing):
    template = "threads/toll_call_slips.html"

    company: str
    ticket: str
    origin: str
    calls: tuple[Call, ...]
    tag: str

    def described(self) -> tuple[Block, ...]:
        calls = tuple(
            (
                f"At {call.time}:" if call.time else "One call:",
                f"number torn off but for its end, {call.ending}; "
                f"{call.minutes} minutes; {call.cents} cents.",
            )
            for call in self.calls
        )
        return Listing(f"{self.company}: {self.ticket}, {self.origin}", calls), Prose(self.tag)


@dataclass(frozen=True)
class Entry:
    line: str
    exchange: str
    number: str
    known_to: tuple[str, ...]


@dataclass(frozen=True)
class Zone:
    number: int
    rate: int
    exchanges: tuple[str, ...]


@dataclass(frozen=True)
class Directory(Drawing):
    template = "threads/toll_call_directory.html"

    company: str
    title: str
    entries: tuple[Entry, ...]
    has_owners: bool
    nobody: str
    zones: tuple[Zone, ...]
    rates: str
    footing: str

    def rung(self, call: Call) -> tuple[Zone, Entry]:
        (found,) = (
            (zone, entry)
            for zone, entry in product(self.zones, self.entries)
            if zone.rate * call.minutes == call.cents
            and entry.exchange in zone.exchanges
            and entry.number.endswith(call.ending)
        )
        return found

    def described(self) -> tuple[Block, ...]:
        entries = tuple(
            (f"{capitalised(each.line)}:", f"{each.exchange} {each.number}. {self._who(each)}.")
            for each in self.entries
        )
        zones = tuple(
            (f"Zone {zone.number}:", f"{listed(zone.exchanges)}, {zone.rate} cents a minute.")
            for zone in self.zones
        )
        return Listing(self.title, entries), Prose(self.footing), Listing(self.rates, zones)

    def _who(self, entry: Entry) -> str:
        if not entry.known_to:
            return self.nobody
        if self.has_owners:
            return f"Line of {entry.known_to[0]}; also given to {entry.known_to[1]}"
        return f"Known to {listed(entry.known_to)}"


class TollCall(Kind[Props, Wording]):
    name = "toll-call"
    uses: ClassVar = dict.fromkeys((Use.NARROW, Use.OWNED, Use.KEYED), frozenset())
    weight = 3
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        circles, keyed = order.circles(chance), order.use is Use.KEYED
        exchanges = chance.shuffled(props.exchanges)
        zones = tuple(
            Zone(n + 1, rate, tuple(exchanges[n * ENDINGS : (n + 1) * ENDINGS]))
            for n, rate in enumerate(RATES)
        )
        # Every zone has a line with each ending, so neither is enough alone.
        endings = chance.sample(range(10, 100), ENDINGS)
        numbers = chance.shuffled(
            [
                (exchange, f"{10 + chance.below(90)}{ending}", zone.rate)
                for zone in zones
                for exchange, ending in zip(chance.shuffled(zone.exchanges), endings, strict=True)
            ]
        )
        lines = chance.wordings(props.lines, len(numbers))
        known = [tuple(map(order.surname, circle)) for circle in circles] + [()] * len(lines)
        entries = [Entry(lines[n], *number[:2], known[n]) for n, number in enumerate(numbers)]
        directory = Directory(
            company=order.write(props.company),
            title=order.write(props.title),
            entries=tuple(sorted(entries, key=lambda entry: entry.line.casefold())),
            has_owners=order.use is Use.OWNED,
            nobody=wording.nobody,
            zones=zones,
            rates=wording.rates,
            footing=order.write(props.footing),
        )

        def call(line: int, time: str) -> Call:
            (_, number, rate), cents = numbers[line], chance.pick(CHARGES)
            return Call(time, number[-2:], cents // rate, cents)

        def outcome(made: Call) -> Outcome:
            zone, entry = directory.rung(made)
            slots = {
                "minutes": str(made.minutes),
                "cents": str(made.cents),
                "rate": str(zone.rate),
                "zone": str(zone.number),
                "end": made.ending,
                "line": entry.line,
                "hour": made.time,
                "who": entry.known_to[0] if directory.has_owners else listed(entry.known_to),
                "other": entry.known_to[-1],
            }
            slots["reading"] = order.write(wording.reading, slots)
            line = entries.index(entry)
            return Outcome(line, circles[line], order.write(wording.working[order.use], slots))

        count = len(circles)
        times = tuple(map(clock, order.hours)) if keyed else ("",)
        steps = chance.shuffled(range(count))

        def head(start: int) -> Head:
            calls = tuple(call((start + steps[n]) % count, time) for n, time in enumerate(times))
            tag = order.write((props.others or wording.others) if keyed else props.tag)
            paper = Slips(directory.company, wording.ticket, order.write(props.origin), calls, tag)
            first = calls[0]
            sign = f"{first.minutes} minutes for {first.cents} cents, ending {first.ending}"
            return Head((paper,), sign, tuple(map(outcome, calls)))

        options = tuple(capitalised(line) for line in lines[:count])
        listed_lines = tuple(capitalised(entry.line) for entry in directory.entries)
        return Spread(options, (directory,), tuple(map(head, range(count))), listed_lines)


KIND = TollCall()
