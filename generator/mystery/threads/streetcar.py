"""A punched transfer, and the map and timetable of a loop line.

The transfer gives a car and a time. The timetable says when that car left and which way it went,
and the player counts minutes along the map to the stop. It narrows, and claims how the culprit
came. A plot needs a place on a car line, and a transfer that only the culprit can have dropped.
The ride falls between 5:30 and 7:30, before the deed or the next morning.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...kit.passage import distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING

FIRST_CAR = 5 * 60 + 30
HEADWAY = 10
CARS = 6
LEGS = (5, 10, 5, 10, 15, 10)  # minutes between stops; a line takes as many as it needs

Place = Annotated[str, Field(min_length=1, max_length=18, pattern=r"^[^{}]*$")]


class Props(Model):
    company: Annotated[str, Field(min_length=1, max_length=26), holds(4)]
    line: Annotated[str, holds(4, SETTING)]  # "{district} Loop"
    date: Annotated[str, holds(3, SETTING)]  # of the ride: "{night.short}"
    half: Literal["A.M.", "P.M."] = "P.M."
    tag: Annotated[str, holds(12, SETTING)]  # tied to the transfer: where it was found
    depot: Place  # where every car starts
    stops: Annotated[
        tuple[Place, ...], Field(min_length=5, max_length=5), AfterValidator(distinct)
    ]  # landmarks and not streets, since suspects have streets of their own
    note: Annotated[str, holds(20, SETTING)]  # on the map: the names are who lives by each stop


class Wording(Model):
    terms: str
    running: str
    working: Annotated[
        str, holds(50, PAPERS, ["car", "time", "left", "first", "minutes", "stop", "who"])
    ]


@dataclass(frozen=True)
class Car:
    number: int
    leaves: int
    first_stop: int


@dataclass(frozen=True)
class Transfer(Drawing):
    template = "threads/streetcar_transfer.html"

    company: str
    line: str
    date: str
    half: str
    cars: tuple[int, ...]
    car: int
    time: int
    terms: str
    tag: str

    def described(self) -> tuple[Block, ...]:
        punches = (("Car:", f"{self.car}."), ("Time:", f"{clock(self.time)} {self.half}"))
        title = f"{self.company}: a punched transfer, {self.line}, {self.date}"
        return Listing(title, (*punches, ("Tag:", f"{self.tag}."))), Prose(self.terms)


@dataclass(frozen=True)
class LineMap(Drawing):
    template = "threads/streetcar_map.html"

    company: str
    line: str
    half: str
    depot: str
    stops: tuple[str, ...]
    neighbours: tuple[tuple[str, ...], ...]  # who lives by each stop
    legs: tuple[int, ...]  # from the depot round to the depot
    cars: tuple[Car, ...]
    running: str
    note: str

    def timetable(self) -> list[tuple[int, str, str]]:
        return [(car.number, clock(car.leaves), self.stops[car.first_stop]) for car in self.cars]

    def calls(self, car: Car) -> dict[int, int]:
        """The stop that the car is at, by the time."""
        step = 1 if car.first_stop == 0 else -1
        times = (car.leaves + minutes for minutes in accumulate(self.legs[::step]))
        return dict(zip(times, range(len(self.stops))[::step], strict=False))

    def described(self) -> tuple[Block, ...]:
        places = (self.depot, *self.stops, self.depot)
        legs = tuple(
            (f"{places[n]} to {places[n + 1]}:", f"{minutes} minutes.")
            for n, minutes in enumerate(self.legs)
        )
        cars = tuple(
            (f"Car {number}:", f"leaves at {time}, first stop {stop}.")
            for number, time, stop in self.timetable()
        )
        homes = tuple(
            (f"By {stop}:", f"{listed(names)}.")
            for stop, names in zip(self.stops, self.neighbours, strict=True)
        )
        return (
            Listing(f"{self.company}: {self.line}. {self.running}", legs),
            Listing(f"Cars from {self.depot}, {self.half}", cars),
            Listing(self.note, homes),
        )


class Streetcar(Kind[Props, Wording]):
    name = "streetcar"
    uses: ClassVar = {Use.NARROW: frozenset({Claim.ARRIVAL})}
    is_picture = True
    weight = 24
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        count = len(order.suspects)
        # Each person's stops are next to each other, as they would be on the ground.
        ring = chance.shuffled(range(count))
        circles = [
            tuple(chance.shuffled([ring[(stop + n) % count] for n in range(order.leaves)]))
            for stop in range(count)
        ]
        numbers = chance.sample(range(11, 99), CARS)
        line = LineMap(
            company=order.write(props.company),
            line=order.write(props.line),
            half=props.half,
            depot=props.depot,
            stops=tuple(chance.wordings(props.stops, count)),
            neighbours=tuple(tuple(map(order.surname, circle)) for circle in circles),
            legs=tuple(chance.shuffled(LEGS[: count + 1])),
            cars=tuple(
                Car(number, FIRST_CAR + n * HEADWAY, (count - 1) * (n % 2))
                for n, number in enumerate(numbers)
            ),
            running=order.write(wording.running),
            note=order.write(props.note),
        )

        def head(car: Car, time: int) -> Head:
            paper = Transfer(
                company=line.company,
                line=line.line,
                date=order.write(props.date),
                half=props.half,
                cars=tuple(sorted(numbers)),
                car=car.number,
                time=time,
                terms=order.write(wording.terms),
                tag=order.write(props.tag),
            )
            stop = line.calls(car)[time]
            slots = {
                "car": str(car.number),
                "time": clock(time),
                "left": clock(car.leaves),
                "first": line.stops[car.first_stop],
                "minutes": str(time - car.leaves),
                "stop": line.stops[stop],
                "who": listed(line.neighbours[stop]),
            }
            outcome = Outcome(stop, circles[stop], order.write(wording.working, slots))
            return Head((paper,), f"car {car.number} at {clock(time)}", (outcome,))

        heads = tuple(head(*_boarding(line, stop, chance)) for stop in range(count))
        return Spread(tuple(map(capitalised, line.stops)), (line,), heads)


def _boarding(line: LineMap, stop: int, chance: Chance) -> tuple[Car, int]:
    """A call at the stop, at a time when as many other stops as may be have a car at them too."""
    calls = [(car, time, at) for car in line.cars for time, at in line.calls(car).items()]
    here = chance.shuffled([(car, time) for car, time, at in calls if at == stop])
    return max(here, key=lambda call: len({at for _, time, at in calls if time == call[1]}))


KIND = Streetcar()
