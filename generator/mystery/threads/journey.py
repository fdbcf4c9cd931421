"""Two of three roads were shut and a bridge was out. Who was gone long enough to go and come back?

The tail maps a ring road, with everyone's haunts outside it and three ways in, and the
detective's note of how long each was gone. The bridge lets three roads single out any of five.

A plot needs a culprit who came from away and went back, and a reason for shutting two of its ways.
"""

from dataclasses import dataclass, replace
from math import cos, sin, tau
from typing import Annotated, ClassVar

from ...chance import Chance
from ...kit.passage import Paper, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use
from ..inquiry.slots import PAPERS, SETTING
from .clipped import PAPER_WORDS, Clipped, Setup, Title, documents

WAYS = 3
BRIDGES = "ABCDEFGH"
SPARE = 5  # Every round trip is a multiple of ten minutes, so nobody is closer than this.
# The map, in millimetres.
CENTRE, RADII = (68, 49), (45, 28)

Slip = Annotated[str, holds(20, SETTING, needs=["bridge"])]


class Props(Model):
    setup: Setup  # The culprit came from away by road, and left by road.
    # {one} and {other}, two of the three ways in, were shut throughout.
    turn: Annotated[Paper, holds(PAPER_WORDS - 6, SETTING, needs=["one", "other"])]
    slip: Slip = ""  # why nobody could cross {bridge}, a letter on the map
    title: Title = ""  # of the map


class Wording(Model):
    slip: Slip
    title: Title
    gone: Annotated[str, holds(18, SETTING)]
    legend: Annotated[str, holds(44, SETTING)]
    trip: Annotated[str, holds(8, needs=["who", "needs", "gone"])]
    working: Annotated[str, holds(40, PAPERS, needs=["open", "bridge", "trips"])]


@dataclass(frozen=True)
class Stop:
    """A turning off the ring: inward to the scene, or outward to somebody's haunt."""

    name: str
    suspect: int | None
    side_road: int  # minutes, as are the rest
    onward: int  # to the next stop, clockwise
    bridge: str  # on that stretch


@dataclass(frozen=True)
class Closure:
    way: int  # the stop that stayed open
    cut: int  # the stop whose onward bridge was out


@dataclass(frozen=True)
class RoadMap(Drawing):
    template = "threads/journey_map.html"

    title: str
    stops: tuple[Stop, ...]
    heading: str
    absences: tuple[tuple[str, str, int], ...]
    legend: str

    def described(self) -> tuple[Block, ...]:
        stops = tuple(
            (
                f"Turning {n}:",
                f"{stop.side_road} minutes {'in by' if stop.suspect is None else 'out to'} "
                f"{stop.name}. Then {stop.onward} minutes, over bridge {stop.bridge}, "
                f"to turning {n % len(self.stops) + 1}.",
            )
            for n, stop in enumerate(self.stops, 1)
        )
        gone = tuple((f"{who}, at {at}:", f"{time} minutes.") for who, at, time in self.absences)
        return Listing(self.title, stops), Prose(self.legend), Listing(self.heading, gone)

    def point(self, along: float, outward: float = 0, scale: float = 1) -> tuple[float, float]:
        """A place on the map, so many stops round the ring and so many millimetres outside it."""
        angle = tau * (along + 0.5) / len(self.stops)
        across, down = (radius * scale + outward for radius in RADII)
        return round(CENTRE[0] + across * sin(angle), 1), round(CENTRE[1] - down * cos(angle), 1)


class Journey(Kind[Props, Wording]):
    name = "journey"
    uses: ClassVar = {Use.NARROW: frozenset({Claim.WHEREABOUTS, Claim.ARRIVAL})}
    is_picture = True
    weight = 30
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        ways = [order.slots[f"way.{n + 1}"] for n in range(WAYS)]
        stops, closures = _layout(order, ways, chance)
        stops, gone = _timed(stops, closures, order.leaves, chance)
        road_map = RoadMap(
            title=order.write(props.title or wording.title),
            stops=stops,
            heading=order.write(wording.gone),
            absences=tuple(
                (each["self.last"], each["self.place"], gone[n])
                for n, each in enumerate(order.suspects)
            ),
            legend=order.write(wording.legend),
        )

        def head(closure: Closure) -> Head:
            way, bridge = stops[closure.way].name, stops[closure.cut].bridge
            one, other = chance.shuffled([each for each in ways if each != way])
            slots = {"one": one, "other": other, "open": way, "bridge": bridge}
            needs = _round_trips(stops, closure)
            left = tuple(n for n in sorted(needs) if needs[n] < gone[n])
            trips = [
                order.write(
                    wording.trip,
                    {"who": order.surname(n), "needs": str(needs[n]), "gone": str(gone[n])},
                )
                for n in left
            ]
            working = order.write(wording.working, slots | {"trips": listed(trips)})
            slip = order.write(props.slip or wording.slip, slots)
            paper = Clipped(documents(order, slots, props.setup, props.turn), slip)
            return Head((paper,), f"{way}, {bridge}", (Outcome(ways.index(way), left, working),))

        return Spread(tuple(map(capitalised, ways)), (road_map,), tuple(map(head, closures)))


def _layout(
    order: Order, ways: list[str], chance: Chance
) -> tuple[tuple[Stop, ...], list[Closure]]:
    """A ring, and closures that make each run of neighbours on it the first to be reached."""
    count = len(order.suspects)
    while True:
        gates = dict(zip(chance.sample(range(count), WAYS), ways, strict=True))
        stops: list[Stop] = []
        for seat, suspect in enumerate(chance.shuffled(range(count))):
            if seat in gates:
                stops.append(Stop(gates[seat], None, 0, 0, BRIDGES[len(stops)]))
            stops.append(Stop(order.surname(suspect), suspect, 0, 0, BRIDGES[len(stops)]))
        beside = [
            Closure(way, cut % len(stops))
            for way, stop in enumerate(stops)
            if stop.suspect is None
            for cut in (way - 1, way)
        ]
        by_circle = {
            frozenset(list(_round_trips(tuple(stops), closure))[: order.leaves]): closure
            for closure in chance.shuffled(beside)
        }
        closures = list(by_circle.values())
        if len(closures) == count and len({closure.way for closure in closures}) == WAYS:
            return tuple(stops), closures


def _timed(
    stops: tuple[Stop, ...], closures: list[Closure], leaves: int, chance: Chance
) -> tuple[tuple[Stop, ...], dict[int, int]]:
    """Minutes for every road, and absences that allow everyone an equal share of the trips."""
    while True:
        timed = tuple(
            replace(
                stop,
                side_road=chance.pick((5, 10) if stop.suspect is None else (5, 10, 15)),
                onward=chance.pick((5, 5, 10)),
            )
            for stop in stops
        )
        trips = [_round_trips(timed, closure) for closure in closures]
        gone = {n: sorted(trip[n] for trip in trips)[leaves - 1] + SPARE for n in trips[0]}
        circles = {frozenset(n for n in trip if trip[n] < gone[n]) for trip in trips}
        if len(circles) == len(trips) and all(len(circle) == leaves for circle in circles):
            return timed, gone


def _round_trips(stops: tuple[Stop, ...], closure: Closure) -> dict[int, int]:
    """Each suspect's minutes there and back, in the order that the ring reaches them."""
    trips = {}
    for step in (1, -1):
        at, minutes = closure.way, stops[closure.way].side_road
        while (stretch := (at + min(step, 0)) % len(stops)) != closure.cut:
            at, minutes = (at + step) % len(stops), minutes + stops[stretch].onward
            if (suspect := stops[at].suspect) is not None:
                trips[suspect] = 2 * (minutes + stops[at].side_road)
    return trips


KIND = Journey()
