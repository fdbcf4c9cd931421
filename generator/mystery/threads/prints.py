"""A heel or tire mark, and a repair shop's cards that show what made it. NARROW or OWNED.

Every card has a twin that is its mirror image, so pattern, wear and cut must all be read, and read
the right way round. A plot needs boots or vehicles that are kept under lock, and a surface that
took a mark. A plot that chooses tires says how the culprit came, so it adds `claims: [arrival]`.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...code import Grade
from ...kit.passage import distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use
from ..inquiry.slots import PAPERS, SETTING

GRAINS = 130


class Mark(StrEnum):
    HEEL = "heel"
    TIRE = "tire"


class Pattern(StrEnum):
    CHEVRONS = "chevrons"
    BARS = "bars"
    DIAMONDS = "diamonds"
    STUDS = "studs"


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "Side":
        return Side.RIGHT if self is Side.LEFT else Side.LEFT


class Tread(NamedTuple):
    pattern: Pattern
    worn: Side
    cut: Side

    def mirrored(self) -> "Tread":
        return Tread(self.pattern, self.worn.other, self.cut.other)


class Props(Model):
    mark: Mark  # which is drawn
    found: Annotated[str, holds(12, SETTING), Field(max_length=70)]  # where the mark was, and when
    firm: Annotated[str, holds(4), Field(max_length=26)]  # the cobbler or garage
    account: Annotated[str, holds(5, SETTING), Field(max_length=32)]  # whose boots or vehicles
    things: Annotated[
        tuple[Annotated[str, Field(min_length=1, max_length=22)], ...],
        Field(min_length=6, max_length=6),
        AfterValidator(distinct),
    ]  # each pair or vehicle, as in a sentence: "the gray coupe"
    custody: Annotated[str, holds(20), Field(max_length=110)]  # why only key holders could use one
    idle: Annotated[str, holds(6), Field(max_length=30)]  # on a card that is no suspect's


class Wording(Model):
    titles: dict[Mark, str]
    cards: dict[Mark, str]
    views: dict[Mark, str]
    as_cast: dict[Mark, str]
    as_left: dict[Mark, str]
    note: str
    keys: str
    owner: str
    spare: str
    tread: Annotated[str, holds(20, needs=["pattern", "worn", "cut"])]
    turned: Annotated[str, holds(20, needs=["worn", "cut"])]
    match: Annotated[str, holds(30, PAPERS, ["tread", "turned", "thing"])]
    holders: dict[Use, Annotated[str, holds(20, ["who", "other"])]]


@dataclass(frozen=True)
class Impression(Drawing):
    template = "threads/print_mark.html"

    mark: Mark
    title: str
    found: str
    tread: Tread
    in_words: str
    is_mirrored: bool
    convention: str
    grains: tuple[tuple[int, int], ...]  # specks of the ground, in hundredths of the picture

    def described(self) -> tuple[Block, ...]:
        lines = (("Found:", f"{self.found}."), ("The picture shows", f"{self.in_words}."))
        return Listing(self.title, lines), Prose(self.convention)


@dataclass(frozen=True)
class Card:
    thing: str
    tread: Tread
    in_words: str
    label: str
    holders: tuple[str, ...]
    small_print: str


@dataclass(frozen=True)
class ShopCards(Drawing):
    template = "threads/print_cards.html"

    mark: Mark
    firm: str
    title: str
    account: str
    view: str
    cards: tuple[Card, ...]
    note: str  # heads the detective's slip, which has all that the shop would not know
    custody: str

    def described(self) -> tuple[Block, ...]:
        def line(card: Card) -> tuple[str, str]:
            who = f"{card.label} {listed(card.holders)}" if card.holders else ""
            facts = filter(None, (card.in_words, who, card.small_print))
            return f"{capitalised(card.thing)}:", f"{'. '.join(facts)}."

        heading = f"{self.firm}. {self.title}: {self.account}"
        footing = f"{self.view} {self.note} {self.custody}"
        return Listing(heading, tuple(map(line, self.cards))), Prose(footing)


class Print(Kind[Props, Wording]):
    name = "print"
    uses: ClassVar = {Use.NARROW: frozenset(), Use.OWNED: frozenset()}
    is_picture = True
    weight = 4
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        is_mirrored = order.grade is not Grade.WALK_IN
        treads = _treads(3 if is_mirrored else 2, chance)
        circles = order.circles(chance)
        held = chance.shuffled([*circles, *[()] * (len(treads) - len(circles))])
        things = chance.wordings(props.things, len(treads))

        def card(thing: str, tread: Tread, circle: tuple[int, ...]) -> Card:
            names = tuple(map(order.surname, circle))
            label, small_print = wording.keys, "" if names else props.idle
            if names and order.use is Use.OWNED:
                label, names, small_print = wording.owner, names[:1], f"{wording.spare} {names[1]}"
            in_words = order.write(wording.tread, tread._asdict())
            return Card(thing, tread, in_words, label, names, small_print)

        cards = tuple(map(card, things, treads, held))
        in_use = [n for n, circle in enumerate(held) if circle]
        grains = tuple((chance.below(100), chance.below(100)) for _ in range(GRAINS))

        def head(seen: Tread) -> Head:
            paper = Impression(
                mark=props.mark,
                title=wording.titles[props.mark],
                found=order.write(props.found),
                tread=seen,
                in_words=order.write(wording.tread, seen._asdict()),
                is_mirrored=is_mirrored,
                convention=(wording.as_left if is_mirrored else wording.as_cast)[props.mark],
                grains=grains,
            )
            maker = seen.mirrored() if paper.is_mirrored else seen
            (match,) = (n for n, each in enumerate(cards) if each.tread == maker)
            slots = {
                "tread": paper.in_words,
                "turned": order.write(wording.turned, maker._asdict()) if is_mirrored else "",
                "thing": cards[match].thing,
                "who": listed(cards[match].holders),
                "other": order.surname(held[match][-1]),
            }
            working = order.write(f"{wording.match} {wording.holders[order.use]}", slots)
            outcome = Outcome(in_use.index(match), held[match], working)
            return Head((paper,), paper.in_words, (outcome,))

        tail = ShopCards(
            mark=props.mark,
            firm=props.firm,
            title=wording.cards[props.mark],
            account=order.write(props.account),
            view=wording.views[props.mark],
            cards=cards,
            note=wording.note,
            custody=props.custody,
        )
        heads = tuple(head(treads[n].mirrored() if is_mirrored else treads[n]) for n in in_use)
        names = tuple(map(capitalised, things))
        return Spread(tuple(names[n] for n in in_use), (tail,), heads, names)


def _treads(pairs: int, chance: Chance) -> list[Tread]:
    """Mirror twins in two patterns, so that no one feature picks out a card."""
    common, rare = chance.sample(list(Pattern), 2)
    cut = chance.pick(list(Side))
    kinds = [(common, cut), (rare, cut), (common, cut.other)][:pairs]
    lefts = [Tread(pattern, Side.LEFT, side) for pattern, side in kinds]
    return chance.shuffled([*lefts, *(each.mirrored() for each in lefts)])


KIND = Print()
