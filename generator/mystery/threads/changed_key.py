"""Only two of five keys would have done, and the keys keep changing hands.

The head names both, and says whether the older or the newer was used. The tail is a sign-out book,
with a column and an age for each key and a line for each round of trades. The player picks the key,
and reads who had it that night, or at the hour.

A plot needs five of anything that is signed out and traded: keys, passes, flashlights, cars.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...kit.passage import Paper, distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING
from .clipped import PAPER_WORDS, Clipped, Setup, Title, documents
from .custody import Holders, holders, rota, watches

MONTHS_OLD = range(2, 12)

Slip = Annotated[str, holds(18, SETTING, needs=["age"])]
Working = Annotated[str, holds(44, PAPERS, ["one", "other", "age", "key", "who", "spare", "hour"])]


class Props(Model):
    keys: Annotated[
        tuple[Annotated[str, holds(8)], ...],
        Field(min_length=5, max_length=5),
        AfterValidator(distinct),
    ]  # in a sentence: "the red-tagged one"
    setup: Setup  # The culprit used one of the five, and they change hands.
    # Only {one} and {other} would have done.
    turn: Annotated[Paper, holds(PAPER_WORDS - 4, SETTING, needs=["one", "other"])]
    slip: Slip = ""  # how it is known that the {age} of the two was used: "older" or "newer"
    book: Title = ""  # the record in which they are signed out


class Wording(Model):
    slip: Slip
    book: Title
    hours: Annotated[str, holds(6, SETTING)]
    signed: Annotated[str, holds(14)]
    ages: tuple[str, str]  # newer, older
    age: Annotated[str, holds(5, needs=["months"])]
    # Unless the hour matters, the book has these lines. The last takes in the whole night.
    shifts: Annotated[tuple[str, ...], Field(min_length=3, max_length=3)]
    small_print: Annotated[str, holds(8, needs=["other"])]
    shelved: Annotated[str, holds(10, needs=["keys"])]
    footings: dict[Use, Annotated[str, holds(44, SETTING)]]
    working: dict[Use, Working]


@dataclass(frozen=True)
class Key:
    name: str
    age: str


@dataclass(frozen=True)
class Line:
    hours: str
    holders: tuple[Holders, ...]  # of each key


@dataclass(frozen=True)
class KeyBook(Drawing):
    template = "threads/changed_key_book.html"

    title: str
    hours: str
    signed: str
    keys: tuple[Key, ...]
    lines: tuple[Line, ...]
    footing: str

    def described(self) -> tuple[Block, ...]:
        ages = tuple((f"{capitalised(key.name)}:", f"{key.age}.") for key in self.keys)
        lines = tuple((f"{line.hours}:", self._held(line)) for line in self.lines)
        heading = f"{self.hours}. {self.signed}"
        return Listing(self.title, ages), Listing(heading, lines), Prose(self.footing)

    def _held(self, line: Line) -> str:
        held = zip(self.keys, line.holders, strict=True)
        return "; ".join(f"{key.name} with {who}" for key, who in held) + "."


class ChangedKey(Kind[Props, Wording]):
    name = "changed-key"
    uses: ClassVar = {
        **dict.fromkeys((Use.NARROW, Use.OWNED), frozenset({Claim.ENTRY})),
        Use.KEYED: frozenset({Claim.ENTRY, Claim.WHEREABOUTS}),  # They meet to trade all evening.
    }
    is_picture = True
    weight = 2
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        circles, is_keyed = order.circles(chance), order.use is Use.KEYED
        count = len(circles)
        keys = [order.write(key) for key in chance.shuffled(props.keys)]
        months = chance.sample(MONTHS_OLD, count)
        hours = watches(order) if is_keyed else wording.shifts
        rows = rota(count, chance)[: len(hours)]
        held = [holders(order, circle, wording.small_print) for circle in circles]
        footing = order.write(wording.footings[order.use])
        if shelved := keys[count:]:
            footing += " " + order.write(wording.shelved, {"keys": listed(shelved)})
        book = KeyBook(
            title=order.write(props.book or wording.book),
            hours=order.write(wording.hours),
            signed=wording.signed,
            keys=tuple(
                Key(keys[n], order.write(wording.age, {"months": str(age)}))
                for n, age in enumerate(months)
            ),
            lines=tuple(
                Line(when, tuple(held[circle] for circle in row))
                for when, row in zip(hours, rows, strict=True)
            ),
            footing=footing,
        )

        def outcome(key: int, line: int, slots: dict[str, str]) -> Outcome:
            circle = circles[rows[line][key]]
            found = {
                "key": keys[key],
                "who": listed(book.lines[line].holders[key].names),
                "spare": order.surname(circle[-1]),
                "hour": clock(order.hours[line]),
            }
            working = order.write(wording.working[order.use], slots | found)
            return Outcome(key, circle, working)

        def head(key: int, rival: int) -> Head:
            one, other = chance.shuffled((keys[key], keys[rival]))
            slots = {"one": one, "other": other, "age": wording.ages[months[key] > months[rival]]}
            slip = order.write(props.slip or wording.slip, slots)
            paper = Clipped(documents(order, slots, props.setup, props.turn), slip)
            when = range(count) if is_keyed else (len(rows) - 1,)
            outcomes = tuple(outcome(key, line, slots) for line in when)
            return Head((paper,), keys[key], outcomes, (rival,))

        rivals = rota(count, chance)[1]  # No key is its own.
        heads = tuple(map(head, range(count), rivals))
        return Spread(tuple(map(capitalised, keys[:count])), (book,), heads)


KIND = ChangedKey()
