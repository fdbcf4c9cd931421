"""Three accounts of one moment that cannot all be true, and a record that only one of them fits.

Each witness says what was happening, and one thing that they noticed. The record never has two of
those pairs, and has the third once. As a link it claims the hour. To narrow, the record also says
who has no alibi at each hour, and it claims their whereabouts too. A plot needs a moment that
three outsiders noticed, and a log kept nearby of three things that each happened twice.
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
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING

WITNESSES = 3
ROWS = 2 * WITNESSES
AFTER = 20  # minutes from a possible hour to an entry that is only there to fill out the record


class Fact(Model):
    logged: Annotated[str, Field(min_length=1, max_length=22), holds(4)]  # "Freight train"
    told: Annotated[str, holds(6)]  # as a clause: "the freight went by"


class Witness(Model):
    who: Annotated[str, holds(6)]  # no suspect: "A newsboy"
    says: Annotated[str, holds(20, SETTING, needs=["event", "detail"])]  # in a voice of their own


Facts = Annotated[tuple[Fact, ...], Field(min_length=3, max_length=3), AfterValidator(distinct)]
Column = Annotated[str, Field(min_length=1, max_length=18), holds(3)]


class Props(Model):
    question: Annotated[str, holds(12, SETTING)]  # put to all three, about a thing that was once
    witnesses: Annotated[tuple[Witness, ...], Field(min_length=3, max_length=3)]
    record: Annotated[str, holds(6, SETTING)]  # the tail's title
    columns: tuple[Column, Column]  # over the events, and over the details
    events: Facts  # that can each happen twice in an evening, and are not mistaken for each other
    details: Facts  # three states of one thing, any of which can go with any event
    footing: Annotated[str, holds(18, SETTING)]  # why the record is complete and cannot be wrong


class Wording(Model):
    caution: str
    time_column: str
    unaccounted: str
    unasked: str
    reading: Annotated[str, holds(44, PAPERS, ["witness", "event", "detail", "hour"])]
    working: dict[Use, Annotated[str, holds(16, ["reading", "who"])]]


@dataclass(frozen=True)
class Accounts(Drawing):
    template = "threads/witnesses_accounts.html"

    question: str
    accounts: tuple[tuple[str, str], ...]
    caution: str

    def described(self) -> tuple[Block, ...]:
        lines = tuple((f"{who}:", f"“{says}”") for who, says in self.accounts)
        return Listing(self.question, lines), Prose(self.caution)


@dataclass(frozen=True)
class Record(Drawing):
    template = "threads/witnesses_record.html"

    title: str
    date: str
    time_column: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # the time, and then an entry for each column
    footing: str

    def described(self) -> tuple[Block, ...]:
        lines = tuple(
            (f"At {time}.", " ".join(map("{}: {}.".format, self.columns, entries)))
            for time, *entries in self.rows
        )
        return Listing(f"{self.title}, {self.date}", lines), Prose(self.footing)


class Witnesses(Kind[Props, Wording]):
    name = "witnesses"
    uses: ClassVar = {
        Use.LINK: frozenset({Claim.HOUR}),
        Use.NARROW: frozenset({Claim.HOUR, Claim.WHEREABOUTS}),
    }
    weight = 9
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        narrows, circles = order.use is Use.NARROW, order.circles(chance)
        # Each event goes with two of the details and never the third, so one word settles nothing.
        never = dict(zip(props.events, chance.shuffled(props.details), strict=True))
        pairs = [pair for pair in product(props.events, props.details) if pair not in never.items()]
        fillers = [hour + AFTER for hour in chance.sample(order.hours, ROWS - len(order.hours))]
        log = dict(zip(sorted([*order.hours, *fillers]), chance.shuffled(pairs), strict=True))
        away = {
            hour: listed([order.surname(suspect) for suspect in circle])
            for hour, circle in zip(order.hours, circles, strict=True)
        }
        width = 3 if narrows else 2
        record = Record(
            title=capitalised(order.write(props.record)),
            date=order.slots["night.date"],
            time_column=wording.time_column,
            columns=(*props.columns, wording.unaccounted)[:width],
            rows=tuple(
                (clock(at), *(event.logged, detail.logged, away.get(at, wording.unasked))[:width])
                for at, (event, detail) in log.items()
            ),
            footing=order.write(props.footing),
        )

        def head(truth: tuple[Fact, Fact]) -> Head:
            told = chance.shuffled([truth, *(p for p in never.items() if p[0] != truth[0])])
            accounts = tuple(
                (order.write(witness.who), order.write(witness.says, _clauses(*pair)))
                for witness, pair in zip(props.witnesses, told, strict=True)
            )
            paper = Accounts(order.write(props.question), accounts, order.write(wording.caution))
            ((hour, pair),) = (entry for entry in log.items() if entry[1] in told)
            witness, finding = accounts[told.index(pair)][0], order.hours.index(hour)
            witness += "," * ("," in witness)  # "A cook, next door, says"
            slots = {"witness": witness, "hour": clock(hour), **_clauses(*pair)}
            slots = {"reading": order.write(wording.reading, slots), "who": away[hour]}
            working = order.write(wording.working[order.use], slots)
            sign = f"{pair[0].told} while {pair[1].told}"
            return Head((paper,), sign, (Outcome(finding, circles[finding], working),))

        heads = tuple(head(log[hour]) for hour in order.hours)
        return Spread(tuple(map(clock, order.hours)), (record,), heads, tuple(map(clock, log)))


def _clauses(event: Fact, detail: Fact) -> dict[str, str]:
    return {"event": event.told, "detail": detail.told}


KIND = Witnesses()
