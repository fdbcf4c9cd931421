"""A reckoning of a payoff, and a bank's page of deposits.

A share is paid in cash in two parts, a third and then the rest. The player works out both parts
and finds who banked both; others banked one of them, or had it by check. The finding is the day
on which the first part was banked. It narrows, and claims nothing. A plot needs a paymaster or
go-between who keeps notes, and a culprit who was paid, alone or with one or two others.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from ...chance import Chance
from ...code import Grade
from ...kit.passage import holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import listed
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use
from ..inquiry.slots import PAPERS, SETTING

FIRST_PARTS = (20, 30, 40, 50, 60, 70, 80)
FEES = (10, 15, 20, 25)
NEAR = 5  # A near miss is this far from a first part, and so is never another.

Short = Annotated[str, Field(min_length=1, max_length=30), holds(6)]


class Props(Model):
    heading: Annotated[str, holds(6, SETTING)]  # of the reckoning
    received: Short  # beside the whole sum: "From our friend"
    fee: Short  # beside what the go-between kept: "Less, for my trouble"
    remark: Annotated[str, holds(16, SETTING)]  # what it bought; true of one payee or several
    bank: Annotated[str, Field(min_length=1, max_length=28), holds(4)]
    accounts: Annotated[str, holds(8, SETTING)]  # whose, and which month; before the deed


class Wording(Model):
    days: Annotated[tuple[str, ...], Field(min_length=5, max_length=5)]
    weeks: tuple[str, str]
    cash: str
    check: str
    splits: Annotated[tuple[str, ...], Field(min_length=3, max_length=3)]  # for one, two and three
    terms: str
    footing: str
    working: Annotated[str, holds(55, PAPERS, ["share", "first", "rest", "who", "day"])]


@dataclass(frozen=True)
class Reckoning(Drawing):
    template = "threads/money_reckoning.html"

    heading: str
    sums: tuple[tuple[str, int], ...]
    terms: str
    remark: str

    def described(self) -> tuple[Block, ...]:
        sums = tuple((f"{label}:", f"${dollars}.") for label, dollars in self.sums)
        return Listing(self.heading, sums), Prose(self.terms), Prose(self.remark)


@dataclass(frozen=True, order=True)
class Deposit:
    week: int
    day: int
    dollars: int
    is_cash: bool = True


@dataclass(frozen=True)
class Ledger(Drawing):
    template = "threads/money_ledger.html"

    bank: str
    title: str
    accounts: tuple[tuple[str, tuple[Deposit, ...]], ...]
    weeks: tuple[str, ...]
    days: tuple[str, ...]
    forms: tuple[str, str]  # by check, and in cash
    footing: str

    def described(self) -> tuple[Block, ...]:
        lines = tuple(
            (f"{name}, {title}:", "; ".join(self._entry(d) for d in made if d.week == week) + ".")
            for name, made in self.accounts
            for week, title in enumerate(self.weeks)
        )
        return Listing(f"{self.bank}: {self.title}.", lines), Prose(self.footing)

    def _entry(self, deposit: Deposit) -> str:
        return f"{self.days[deposit.day]} ${deposit.dollars} {self.forms[deposit.is_cash]}"


class Money(Kind[Props, Wording]):
    name = "money"
    uses: ClassVar = {Use.NARROW: frozenset()}
    weight = 16
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        count = len(order.suspects)
        firsts = chance.sample(FIRST_PARTS, count)
        days = sorted(chance.sample(range(len(wording.days)), count))
        accounts = _accounts(firsts, days, len(wording.days), order.leaves, chance)
        ledger = Ledger(
            bank=order.write(props.bank),
            title=order.write(props.accounts),
            accounts=tuple(
                chance.shuffled([(order.surname(n), a) for n, a in enumerate(accounts)])
            ),
            weeks=wording.weeks,
            days=wording.days,
            forms=(wording.check, wording.cash),
            footing=order.write(wording.footing),
        )
        fee = 0 if order.grade is Grade.WALK_IN else chance.pick(FEES)

        def head(first: int) -> Head:
            share, rest = 3 * first, 2 * first
            sums = ((props.received, share * order.leaves + fee), (props.fee, fee))
            paper = Reckoning(
                heading=order.write(props.heading),
                sums=tuple((order.write(label), dollars) for label, dollars in sums if dollars),
                terms=order.write(f"{wording.splits[order.leaves - 1]} {wording.terms}"),
                remark=order.write(props.remark),
            )
            paid = {
                suspect: deposit.day
                for suspect, made in enumerate(accounts)
                for deposit in made
                if (deposit.week, deposit.dollars, deposit.is_cash) == (0, first, True)
                and any((d.week, d.dollars, d.is_cash) == (1, rest, True) for d in made)
            }
            (day,) = set(paid.values())
            slots = {
                "share": f"${share}",
                "first": f"${first}",
                "rest": f"${rest}",
                "who": listed([order.surname(suspect) for suspect in paid]),
                "day": wording.days[day],
            }
            outcome = Outcome(days.index(day), tuple(paid), order.write(wording.working, slots))
            return Head((paper,), f"a share of ${share}", (outcome,))

        options = tuple(wording.days[day] for day in days)
        return Spread(options, (ledger,), tuple(map(head, firsts)), wording.days)


def _accounts(
    firsts: list[int], days: list[int], week: int, sharers: int, chance: Chance
) -> list[tuple[Deposit, ...]]:
    """Each payoff goes whole to its sharers, and nearly to the next two people round the ring."""
    count = len(firsts)
    ring = chance.shuffled(range(count))
    accounts: list[list[Deposit]] = [[] for _ in ring]
    for start, first, day in zip(chance.shuffled(range(count)), firsts, days, strict=True):
        later = chance.below(week)
        wrong_day = chance.pick([other for other in days if other != day])
        pairs = [(Deposit(0, day, first), Deposit(1, later, 2 * first))] * sharers
        pairs += [
            (Deposit(0, wrong_day, first), Deposit(1, chance.below(week), 2 * first, False)),
            (Deposit(0, chance.below(week), first + NEAR), Deposit(1, later, 2 * first)),
        ]
        for step, pair in enumerate(pairs[:count]):
            accounts[ring[(start + step) % count]] += pair
    return [tuple(sorted(made)) for made in accounts]


KIND = Money()
