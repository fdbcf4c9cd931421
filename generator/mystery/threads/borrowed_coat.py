"""A witness saw only a coat, and its wearer left a notched tag in the pocket.

The head has a tracing of the tag. The tail draws every tag face up, over who had the key that
it hung on. Shape and notch are both needed, and above the easiest grade the tracing is of the back,
so the notch changes sides.

A plot needs a garment that hid its wearer, was empty before, and was searched afterward.
"""

from dataclasses import dataclass
from itertools import product
from typing import Annotated, ClassVar

from pydantic import Field

from ...chance import Chance
from ...code import Grade
from ...kit.passage import Paper, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import listed
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING
from .clipped import PAPER_WORDS, Clipped, Setup, Title, documents
from .custody import Holders, holders, rota, watches

NUMBERS = range(11, 60)

Thing = Annotated[str, holds(7)]
Working = Annotated[str, holds(44, PAPERS, ["seen", "tag", "who", "spare", "hour"])]


class Props(Model):
    setup: Setup  # A witness saw a garment and no face. Its pockets were empty before.
    # Its wearer left {thing} in it.
    turn: Annotated[Paper, holds(PAPER_WORDS - 8, SETTING, needs=["thing"])]
    thing: Thing = ""  # some sort of tag, off something shared: "a tin tack-box tag"
    register_name: Title = ""  # the record of who had which


class Wording(Model):
    thing: Thing
    register_name: Title
    view: Annotated[str, holds(8)]
    shapes: Annotated[tuple[str, ...], Field(min_length=3, max_length=3)]  # round, square, shield
    sides: tuple[str, str]  # left, right
    looks: Annotated[str, holds(10, needs=["shape", "side"])]
    tag: Annotated[str, holds(3, needs=["number"])]
    slips: tuple[str, str]  # traced face up, traced face down
    seen: tuple[str, str]
    held_by: tuple[str, str]  # one person, several
    unissued: str
    small_print: Annotated[str, holds(6, needs=["other"])]
    footings: dict[Use, Annotated[str, holds(44, SETTING)]]
    working: dict[Use, Working]


@dataclass(frozen=True)
class Outline:
    shape: int
    notch_on_right: bool
    in_words: str


@dataclass(frozen=True)
class TracedTag(Clipped):
    template = "threads/borrowed_coat_tracing.html"

    outline: Outline

    def described(self) -> tuple[Block, ...]:
        return (*super().described(), Prose(f"The tracing shows {self.outline.in_words}."))


@dataclass(frozen=True)
class Tag:
    number: int
    outline: Outline
    holders: tuple[Holders, ...]  # for each row of the register; none if it was never given out


@dataclass(frozen=True)
class Register(Drawing):
    template = "threads/borrowed_coat_register.html"

    title: str
    view: str
    rows: tuple[str, ...]
    tags: tuple[Tag, ...]
    unissued: str
    footing: str

    def described(self) -> tuple[Block, ...]:
        lines = tuple(
            (f"Tag {tag.number}:", f"{tag.outline.in_words}. {self._held(tag) or self.unissued}.")
            for tag in self.tags
        )
        return Listing(f"{self.title}. {self.view}.", lines), Prose(self.footing)

    def _held(self, tag: Tag) -> str:
        return "; ".join(f"{self.rows[n]}, {who}" for n, who in enumerate(tag.holders))


class BorrowedCoat(Kind[Props, Wording]):
    name = "borrowed-coat"
    uses: ClassVar = {
        **dict.fromkeys((Use.NARROW, Use.OWNED), frozenset()),
        Use.KEYED: frozenset({Claim.WHEREABOUTS}),  # They meet to trade all evening.
    }
    is_picture = True
    weight = 2
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        circles, is_keyed = order.circles(chance), order.use is Use.KEYED
        count, face_down = len(circles), order.grade is not Grade.WALK_IN

        def outline(shape: int, on_right: bool) -> Outline:
            looks = {"shape": wording.shapes[shape], "side": wording.sides[on_right]}
            return Outline(shape, on_right, order.write(wording.looks, looks))

        # Both notches of each shape, so that neither a shape nor a notch is enough.
        shapes = chance.sample(range(len(wording.shapes)), (count + 1) // 2)
        outlines = chance.shuffled([outline(*each) for each in product(shapes, (False, True))])
        rows = rota(count, chance)[: count if is_keyed else 1]
        held = [holders(order, circle, wording.small_print) for circle in circles]
        tags = [
            Tag(number, outlines[n], tuple(held[row[n]] for row in rows if n < count))
            for n, number in enumerate(chance.sample(NUMBERS, len(outlines)))
        ]
        register = Register(
            title=order.write(props.register_name or wording.register_name),
            view=wording.view,
            rows=watches(order) if is_keyed else (wording.held_by[len(held[0].names) > 1],),
            tags=tuple(sorted(tags, key=lambda tag: tag.number)),
            unissued=wording.unissued,
            footing=order.write(wording.footings[order.use]),
        )
        names = [order.write(wording.tag, {"number": str(tag.number)}) for tag in tags]
        thing = {"thing": order.write(props.thing or wording.thing)}
        papers = documents(order, thing, props.setup, props.turn)

        def outcome(traced: Outline, row: int) -> Outcome:
            front = outline(traced.shape, traced.notch_on_right != face_down)
            match = outlines.index(front)
            circle = rows[row][match]
            slots = {
                "seen": order.write(wording.seen[face_down], {"looks": front.in_words}),
                "tag": names[match],
                "who": listed(held[circle].names),
                "spare": order.surname(circles[circle][-1]),
                "hour": clock(order.hours[row]),
            }
            return Outcome(match, circles[circle], order.write(wording.working[order.use], slots))

        def head(front: Outline) -> Head:
            traced = outline(front.shape, front.notch_on_right != face_down)
            paper = TracedTag(papers, order.write(wording.slips[face_down]), traced)
            outcomes = tuple(outcome(traced, row) for row in range(len(rows)))
            return Head((paper,), traced.in_words, outcomes)

        heads = tuple(map(head, outlines[:count]))
        every = tuple(names[tags.index(tag)] for tag in register.tags)
        return Spread(tuple(names[:count]), (register,), heads, every)


KIND = BorrowedCoat()
