"""A torn stub, and the counterfoils that show whose it was. NARROW or OWNED, with no claims.

The tear fits more than one counterfoil, and so does what is left of the number. A plot needs
anything torn from a numbered book and made out by name: a pass, a pawn ticket, a claim check.
"""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from ...chance import Chance
from ...code import Grade
from ...kit.passage import holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import listed, stopped
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use
from ..inquiry.slots import PAPERS, SETTING


class Shape(StrEnum):
    POINTED = "pointed"
    ROUND = "round"
    SQUARE = "square"


# Each shape as steps of (across, down), in millimetres. All are twelve high.
PROFILES = {
    Shape.POINTED: ((0, 2), (1.6, 3.6), (2.8, 4.6), (4.6, 6), (2.6, 7.6), (1.5, 8.4), (0, 10)),
    Shape.ROUND: ((0, 2), (1.9, 2.6), (3.3, 4), (3.8, 6), (3.3, 8), (1.9, 9.4), (0, 10)),
    Shape.SQUARE: ((0, 3), (1.8, 2.9), (3.6, 3.1), (3.4, 6), (3.7, 9), (1.7, 8.8), (0, 9.1)),
}
PROFILE_HEIGHT = 12


class Jag(NamedTuple):
    shape: Shape
    on_counterfoil: bool  # which half kept the paper; the other has a notch there


Tear = tuple[Jag, ...]  # from the top down
Line = tuple[tuple[float, float], ...]


class Props(Model):
    firm: Annotated[str, holds(5), Field(max_length=24)]  # who issues the tickets
    ticket: Annotated[str, holds(3), Field(max_length=14)]  # in large type: "Night pass"
    terms: Annotated[str, holds(9), Field(max_length=44)]  # the stub's small print
    found: Annotated[str, holds(12, SETTING), Field(max_length=70)]  # where the stub was, and when
    holders: Annotated[str, holds(3), Field(max_length=16)]  # before the names: "Issued to"
    proxy: Annotated[str, holds(4), Field(max_length=18)]  # before the one other who could use it
    outsider: Annotated[str, holds(5), Field(max_length=26)]  # who had those that no suspect had
    custody: Annotated[str, holds(20), Field(max_length=105)]  # why only those named could hold it


class Wording(Model):
    title: str
    book: str
    number: Annotated[str, holds(3, needs=["serial"])]
    remark: str
    rules: dict[Use, str]
    small_print: Annotated[str, holds(8, needs=["proxy", "other"])]
    tab: Annotated[str, holds(5, needs=["shape"])]
    notch: Annotated[str, holds(5, needs=["shape"])]
    match: Annotated[str, holds(44, PAPERS, ["ending", "numbered", "torn", "serial"])]
    holders: dict[Use, Annotated[str, holds(20, ["who", "other"])]]


@dataclass(frozen=True)
class Stub(Drawing):
    template = "threads/torn_half_stub.html"

    title: str
    firm: str
    ticket: str
    terms: str
    found: str
    remark: str
    ending: str
    tear: Tear
    edge: Line
    in_words: str

    def described(self) -> tuple[Block, ...]:
        lines = (
            ("Printed:", f"{stopped(self.firm)} {stopped(self.ticket)} {self.terms}"),
            ("Number:", f"a blot, and then {self.ending}."),
            ("Torn edge, from the top:", f"{self.in_words}."),
            ("Found:", stopped(self.found)),
        )
        return Listing(self.title, lines), Prose(self.remark)


@dataclass(frozen=True)
class Counterfoil:
    serial: str
    number: str
    tear: Tear
    edge: Line
    in_words: str
    holders: tuple[str, ...]
    small_print: str


@dataclass(frozen=True)
class TicketBook(Drawing):
    template = "threads/torn_half_book.html"

    firm: str
    title: str
    label: str
    counterfoils: tuple[Counterfoil, ...]
    footing: str

    def described(self) -> tuple[Block, ...]:
        def line(foil: Counterfoil) -> tuple[str, str]:
            edge = f"Torn edge, from the top: {foil.in_words}"
            facts = filter(None, (edge, f"{self.label}: {listed(foil.holders)}", foil.small_print))
            return f"{foil.number}:", f"{'. '.join(facts)}."

        lines = tuple(map(line, self.counterfoils))
        return Listing(f"{self.firm}: {self.title}", lines), Prose(self.footing)


class TornHalf(Kind[Props, Wording]):
    name = "torn-half"
    uses: ClassVar = {Use.NARROW: frozenset(), Use.OWNED: frozenset()}
    is_picture = True
    weight = 3
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        tickets = _tickets(2 if order.grade is Grade.WALK_IN else 3, chance)
        circles = order.circles(chance)
        held = chance.shuffled([*circles, *[()] * (len(tickets) - len(circles))])
        in_use = [n for n, circle in enumerate(held) if circle]

        def in_words(tear: Tear, is_counterfoil: bool) -> str:
            phrase = {is_counterfoil: wording.tab, not is_counterfoil: wording.notch}
            return ", ".join(order.write(phrase[kept], {"shape": shape}) for shape, kept in tear)

        def counterfoil(serial: str, tear: Tear, circle: tuple[int, ...]) -> Counterfoil:
            names, small_print = tuple(map(order.surname, circle)) or (props.outsider,), ""
            if circle and order.use is Use.OWNED:
                proxy = {"proxy": props.proxy, "other": names[1]}
                names, small_print = names[:1], order.write(wording.small_print, proxy)
            number, words = order.write(wording.number, {"serial": serial}), in_words(tear, True)
            return Counterfoil(serial, number, tear, _edge(tear), words, names, small_print)

        foils = tuple(counterfoil(*each, who) for each, who in zip(tickets, held, strict=True))

        def head(serial: str, tear: Tear) -> Head:
            stub = Stub(
                title=wording.title,
                firm=props.firm,
                ticket=props.ticket,
                terms=props.terms,
                found=order.write(props.found),
                remark=wording.remark,
                ending=serial[-2:],
                tear=tear,
                edge=_edge(tear),
                in_words=in_words(tear, False),
            )
            numbered = [each.serial for each in foils if each.serial.endswith(stub.ending)]
            torn = [each.serial for each in foils if each.tear == stub.tear]
            (match,) = (n for n, each in enumerate(foils) if each.serial in {*numbered} & {*torn})
            slots = {
                "ending": stub.ending,
                "numbered": listed(numbered),
                "torn": listed(torn),
                "serial": foils[match].serial,
                "who": listed(foils[match].holders),
                "other": order.surname(held[match][-1]),
            }
            working = order.write(f"{wording.match} {wording.holders[order.use]}", slots)
            outcome = Outcome(in_use.index(match), held[match], working)
            return Head((stub,), f"{stub.ending}; {stub.in_words}", (outcome,))

        footing = f"{wording.rules[order.use]} {props.custody}"
        book = TicketBook(props.firm, wording.book, props.holders, foils, footing)
        options = tuple(foils[n].number for n in in_use)
        heads = tuple(head(*tickets[n]) for n in in_use)
        return Spread(options, (book,), heads, tuple(each.number for each in foils))


def _tickets(tear_count: int, chance: Chance) -> list[tuple[str, Tear]]:
    """Every tear with each of two endings, in rising order of number."""
    shapes = chance.shuffled(list(Shape))
    ragged = [sides for sides in product((True, False), repeat=3) if len(set(sides)) > 1]
    tears = [tuple(map(Jag, shapes, sides)) for sides in chance.sample(ragged, tear_count)]
    ending = "".join(chance.sample("234578", 2))
    pairs = chance.shuffled(list(product((ending, ending[::-1]), tears)))
    first = 11 + chance.below(80)
    return [(f"{first + n}{end}", tear) for n, (end, tear) in enumerate(pairs)]


def _edge(tear: Tear) -> Line:
    """The one line that both halves share. The counterfoil lies to its left."""
    points: list[tuple[float, float]] = []
    for n, (shape, on_counterfoil) in enumerate(tear):
        top, way = n * PROFILE_HEIGHT, 1 if on_counterfoil else -1
        points += [(0, top), (0.5, top + 0.7), (-0.4, top + 1.3)]
        points += [(way * across, top + down) for across, down in PROFILES[shape]]
        points += [(-0.5, top + 10.7), (0.4, top + 11.3)]
    return (*points, (0, len(tear) * PROFILE_HEIGHT))


KIND = TornHalf()
