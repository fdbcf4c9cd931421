"""A watchman's page of what was locked, wet and watched, and a plan of where everyone was.

The player traces routes, and finds the one stair or exit that anybody could reach. It narrows, and
claims everyone's whereabouts. A plot needs all its suspects on one floor that evening, in separate
rooms, and the deed done somewhere that only the floor's stairs or exits lead to.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from ....chance import Chance
from ....code import Grade
from ....kit.passage import distinct, holds
from ....kit.pieces import Block, Drawing, Listing, Prose
from ....model import Model
from ....text.slots import listed
from ...inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use
from ...inquiry.slots import PAPERS, SETTING
from .building import HALLS, Box, Building, Door, lay_out
from .routes import Closure, Floor

WAYS = {Grade.WALK_IN: 3, Grade.REFERRED: 4, Grade.BY_NAME: 4}
LOCKS = {Grade.WALK_IN: 2, Grade.REFERRED: 4, Grade.BY_NAME: 5}

# Without "the": "linen room". No word is over 13 letters, so that it fits a small room.
Name = Annotated[str, Field(max_length=18, pattern=r"^[^\s{}]{1,13}( [^\s{}]{1,13})*$")]
Names = Annotated[tuple[Name, ...], AfterValidator(distinct)]


class WayOut(StrEnum):
    STAIRS = "stairs"
    EXITS = "exits"


class Props(Model):
    book: Annotated[str, holds(4)]  # the head's title: "Night porter's book"
    opening: Annotated[str, holds(20, SETTING)]  # all were at their posts; gives no clock time
    locked: Annotated[str, holds(12, needs=["doors"])]  # {doors} is "3, 7 and 12"
    wet: Annotated[str, holds(14, needs=["room"])]  # why nobody can have crossed the {room}
    watched: Annotated[str, holds(14, needs=["room"])]  # who saw that nobody entered the {room}
    premises: Annotated[str, holds(5, SETTING)]  # the plan's title
    firm: Annotated[str, holds(4)]  # who drew it
    note: Annotated[str, holds(16, SETTING)]  # on the plan: where all the ways lead
    drawn_as: WayOut = WayOut.STAIRS
    ways: Annotated[Names, Field(min_length=4, max_length=4)]  # placed anywhere: no "north stair"
    halls: Annotated[Names, Field(min_length=3, max_length=3)]  # the big spaces down the middle
    rooms: Annotated[Names, Field(min_length=9, max_length=9)]  # anyone may be put in any of them

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [name.casefold() for name in (*self.ways, *self.halls, *self.rooms)]
        if again := sorted({name for name in names if names.count(name) > 1}):
            raise ValueError(f"the plan would have two places called {listed(again)}")
        return self


class Wording(Model):
    margins: tuple[str, str, str]
    closing: str
    legend: str
    sheet: str
    working: Annotated[str, holds(50, PAPERS, ["doors", "wet", "watched", "way", "who"])]


@dataclass(frozen=True)
class Rounds(Drawing):
    template = "threads/floor_plan_rounds.html"

    book: str
    opening: str
    entries: tuple[tuple[str, str], ...]
    closing: str

    def described(self) -> tuple[Block, ...]:
        lines = tuple((f"{margin}:", entry) for margin, entry in self.entries)
        return Prose(self.opening), Listing(self.book, lines), Prose(self.closing)


@dataclass(frozen=True)
class Room:
    name: str
    box: Box
    is_way: bool
    is_hall: bool
    person: str


@dataclass(frozen=True)
class Plan(Drawing):
    template = "threads/floor_plan_sheet.html"

    premises: str
    firm: str
    sheet: str
    notes: str
    drawn_as: WayOut
    rooms: tuple[Room, ...]
    doors: tuple[Door, ...]

    def described(self) -> tuple[Block, ...]:
        posts = tuple((f"{r.person}:", f"in the {r.name}.") for r in self.rooms if r.person)
        ways = listed([f"the {room.name}" for room in self.rooms if room.is_way])
        doors = tuple(
            (f"Door {number}:", " to ".join(self.rooms[room].name for room in door.rooms) + ".")
            for number, door in enumerate(self.doors, 1)
        )
        return (
            Listing(f"{self.firm}: plan of {self.premises}", posts),
            Prose(f"The {self.drawn_as} are {ways}. {self.notes}"),
            Listing("Every door, each of which can be used both ways", doors),
        )


class FloorPlan(Kind[Props, Wording]):
    name = "floor-plan"
    uses: ClassVar = {Use.NARROW: frozenset({Claim.WHEREABOUTS})}
    is_picture = True
    weight = 30
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        building, closures = _closed_floor(order, chance)
        plan, floor = _plan(building, props, wording, order, chance), Floor(building)
        names = [room.name for room in plan.rooms]

        def head(closure: Closure) -> Head:
            doors = listed([str(door + 1) for door in closure.locked])
            wet, watched = names[closure.wet], names[closure.watched]
            entries = (
                order.write(props.locked, {"doors": doors}),
                order.write(props.wet, {"room": wet}),
                order.write(props.watched, {"room": watched}),
            )
            paper = Rounds(
                book=order.write(props.book),
                opening=order.write(props.opening),
                entries=tuple(zip(wording.margins, entries, strict=True)),
                closing=order.write(wording.closing),
            )
            shunned = (closure.wet, closure.watched)
            reach = [floor.walks([post], closure.locked, shunned) for post in building.posts]
            (way,) = {each for each in building.ways for rooms in reach if each in rooms}
            left = tuple(suspect for suspect, rooms in enumerate(reach) if way in rooms)
            who = listed([order.surname(suspect) for suspect in left])
            slots = {"doors": doors, "wet": wet, "watched": watched, "way": names[way], "who": who}
            outcome = Outcome(building.ways.index(way), left, order.write(wording.working, slots))
            return Head((paper,), f"doors {doors}, the {wet} and the {watched}", (outcome,))

        options = tuple(f"The {names[way]}" for way in building.ways)
        return Spread(options, (plan,), tuple(map(head, closures)))


def _closed_floor(order: Order, chance: Chance) -> tuple[Building, list[Closure]]:
    """A floor, laid out again until each circle of suspects can be left a way of its own."""
    while True:
        building = lay_out(len(order.suspects), WAYS[order.grade], chance)
        floor, closures = Floor(building), []
        unused = list(building.ways)
        for circle in order.circles(chance):
            free = [building.posts[suspect] for suspect in circle]
            for way in chance.shuffled(unused or building.ways):
                if closure := floor.close(way, free, LOCKS[order.grade], chance):
                    closures.append(closure)
                    unused = [each for each in unused if each != way]
                    break
            else:
                break
        else:
            return building, closures


def _plan(building: Building, props: Props, wording: Wording, order: Order, chance: Chance) -> Plan:
    ways, halls, others = (
        iter(chance.wordings(names, len(names))) for names in (props.ways, props.halls, props.rooms)
    )
    people = {post: order.surname(suspect) for suspect, post in enumerate(building.posts)}
    rooms = tuple(
        Room(
            name=next(ways if room in building.ways else halls if room in HALLS else others),
            box=box,
            is_way=room in building.ways,
            is_hall=room in HALLS,
            person=people.get(room, ""),
        )
        for room, box in enumerate(building.boxes)
    )
    return Plan(
        premises=order.write(props.premises),
        firm=order.write(props.firm),
        sheet=order.write(wording.sheet),
        notes=order.write(f"{props.note} {wording.legend}"),
        drawn_as=props.drawn_as,
        rooms=rooms,
        doors=building.doors,
    )


KIND = FloorPlan()
