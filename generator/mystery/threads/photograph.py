"""A snapshot taken at the moment of the deed, and a record of the street that dates it.

As a LINK it claims the hour. As a NARROW it also claims whereabouts, for the detective's note on
the record then shows who was unaccounted for at each time.

A plot needs a camera that was used at only a few known times, a reason why this picture caught the
moment, and someone who notes down what changes outside.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from ...chance import Chance
from ...kit.passage import distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed, stopped
from ..inquiry.kind import Claim, Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING

THINGS = 4
# Which of the things changes in each gap between the hours, and last, after them all. One changes
# back, so that among four or five hours no one thing dates the picture. No view ever comes twice.
TURNS = {3: (0, 1, 0), 4: (0, 1, 0, 2), 5: (0, 1, 2, 0, 3)}


class View(StrEnum):
    STREET = "street"  # a brick front, and towers behind
    ROADSIDE = "roadside"  # a clapboard front, hills and telephone poles
    WATERFRONT = "waterfront"  # a shed, a crane and open water
    YARD = "yard"  # a shed, a fence, a derrick and a water tank


class Thing(StrEnum):
    """What can be drawn in two states. The first that is given here counts as "on"."""

    SIGN = "sign"  # lit or dark
    LAMP = "lamp"  # on a post: lit or dark
    BLIND = "blind"  # at the one upstairs window: down or up
    DOOR = "door"  # open or shut
    FLAG = "flag"  # flying or taken in
    MARQUEE = "marquee"  # with the first or the second of its legends
    TRUCK = "truck"  # there or gone
    CAR = "car"  # there or gone, in the truck's place
    BOAT = "boat"  # there or gone, at a waterfront


Name = Annotated[str, holds(5), Field(max_length=24)]
Legend = Annotated[str, holds(3), Field(max_length=15)]


class Props(Model):
    view: View
    sign: Annotated[str, holds(2), Field(max_length=8)]  # on the building: "Cafe"
    # The four things that change, each named as in a sentence: {truck: the ice truck}.
    things: Annotated[dict[Thing, Name], Field(min_length=THINGS, max_length=THINGS)]
    legends: Annotated[tuple[Legend, ...], AfterValidator(distinct)] = ()  # two, for a marquee
    caption: Annotated[str, holds(10, SETTING), Field(max_length=56)]  # under the picture
    record: Annotated[str, holds(5), Field(max_length=30)]  # the record's title
    place: Annotated[str, holds(8, SETTING), Field(max_length=48)]  # under it: where and what night
    occasions: Annotated[str, holds(14), Field(max_length=76)]  # brings in the camera's only times
    aside: Annotated[str, holds(9), Field(max_length=40)]  # an entry about nothing in the picture

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if Thing.TRUCK in self.things and Thing.CAR in self.things:
            raise ValueError("the picture has room for a truck or a car, but not both")
        if Thing.BOAT in self.things and self.view is not View.WATERFRONT:
            raise ValueError("a boat needs the waterfront view")
        if len(self.legends) != (2 if Thing.MARQUEE in self.things else 0):
            raise ValueError("give two legends with a marquee, and none without")
        distinct(tuple(self.things.values()))
        return self


Phrase = Annotated[str, holds(10, ["legend"])]


class Phrases(Model):
    """What follows a thing's name. Each pair is for off, then on."""

    seen: tuple[Phrase, Phrase]
    noted: tuple[Phrase, Phrase]
    key: Annotated[str, Field(max_length=36)]  # under the picture: how to tell, or where to look


class Wording(Model):
    things: dict[Thing, Phrases]
    title: str
    complete: str
    note: str
    missing: str
    others: str
    dated: Annotated[str, holds(34, PAPERS, ["seen", "since", "until", "hour"])]
    unseen: Annotated[str, holds(12, ["who"])]


class Change(NamedTuple):
    minute: int
    thing: Thing
    is_on: bool


@dataclass(frozen=True)
class Snapshot(Drawing):
    template = "threads/photograph_snapshot.html"

    title: str
    view: View
    sign: str
    legend: str
    on: tuple[Thing, ...]
    seen: tuple[str, ...]
    caption: str
    key: str

    def described(self) -> tuple[Block, ...]:
        lines = (
            ("Caption:", stopped(self.caption)),
            ("In the picture,", f"{'; '.join(self.seen)}."),
        )
        return (Listing(self.title, lines),)


@dataclass(frozen=True)
class StreetRecord(Drawing):
    template = "threads/photograph_record.html"

    title: str
    place: str
    entries: tuple[tuple[str, str], ...]
    complete: str
    occasions: str
    times: tuple[tuple[str, tuple[str, ...]], ...]  # each with whoever was unaccounted for
    note: str
    missing: str
    others: str

    def described(self) -> tuple[Block, ...]:
        times = tuple(
            (time, f"{self.missing}: {listed(who)}." if who else "") for time, who in self.times
        )
        return (
            Listing(f"{self.title}: {self.place}", self.entries),
            Prose(self.complete),
            Listing(self.occasions, times),
            *([Prose(f"{self.note} {self.others}")] if self.others else []),
        )


class Photograph(Kind[Props, Wording]):
    name = "photograph"
    uses: ClassVar = {
        Use.LINK: frozenset({Claim.HOUR}),
        Use.NARROW: frozenset({Claim.HOUR, Claim.WHEREABOUTS}),
    }
    is_picture = True
    weight = 8
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        things = [thing for thing in Thing if thing in props.things]
        changes = _changes(chance.shuffled(things), order.hours, chance)
        is_link = order.use is Use.LINK
        everyone = tuple(range(len(order.suspects)))
        circles = (everyone,) * len(order.hours) if is_link else order.circles(chance)

        def legend(is_on: bool) -> str:
            return props.legends[not is_on].upper() if props.legends else ""

        def say(phrases: tuple[str, str], thing: Thing, is_on: bool) -> str:
            state = order.write(phrases[is_on], {"legend": legend(is_on)})
            return f"{props.things[thing]} {state}"

        entries = [
            (minute, capitalised(say(wording.things[thing].noted, thing, is_on)))
            for minute, thing, is_on in changes
        ]
        entries.append((chance.pick(order.hours) + 5, props.aside))
        record = StreetRecord(
            title=props.record,
            place=order.write(props.place),
            entries=tuple((clock(minute), entry) for minute, entry in sorted(entries)),
            complete=wording.complete,
            occasions=props.occasions,
            times=tuple(
                (clock(hour), () if is_link else tuple(map(order.surname, circle)))
                for hour, circle in zip(order.hours, circles, strict=True)
            ),
            note=wording.note,
            missing="" if is_link else wording.missing,
            others="" if is_link else wording.others,
        )

        def head(taken: int) -> Head:
            on = _on_at(taken, changes)
            seen = tuple(say(wording.things[each].seen, each, each in on) for each in things)
            snapshot = Snapshot(
                title=wording.title,
                view=props.view,
                sign=props.sign,
                legend=legend(Thing.MARQUEE in on),
                on=on,
                seen=seen,
                caption=order.write(props.caption),
                key=" ".join(wording.things[each].key for each in things),
            )
            (match,) = (n for n, at in enumerate(order.hours) if _on_at(at, changes) == snapshot.on)
            hour = order.hours[match]
            slots = {
                "seen": listed(seen),
                "since": clock(max(each.minute for each in changes if each.minute < hour)),
                "until": clock(min(each.minute for each in changes if each.minute > hour)),
                "hour": clock(hour),
                "who": listed(tuple(map(order.surname, circles[match]))),
            }
            working = wording.dated if is_link else f"{wording.dated} {wording.unseen}"
            outcome = Outcome(match, circles[match], order.write(working, slots))
            return Head((snapshot,), listed(seen), (outcome,))

        return Spread(tuple(map(clock, order.hours)), (record,), tuple(map(head, order.hours)))


def _changes(things: list[Thing], hours: tuple[int, ...], chance: Chance) -> list[Change]:
    """First how each thing began the evening. No change comes within 15 minutes of an hour."""
    state = {thing: chance.pick((True, False)) for thing in things}
    changes = [
        Change(hours[0] - 45 + 10 * n, thing, state[thing])
        for n, thing in enumerate(chance.shuffled(things))
    ]
    ends = (*hours[1:], hours[-1] + 40)
    for turn, hour, end in zip(TURNS[len(hours)], hours, ends, strict=True):
        thing = things[turn]
        state[thing] = not state[thing]
        changes.append(Change(chance.pick(range(hour + 15, end - 14, 5)), thing, state[thing]))
    return changes


def _on_at(minute: int, changes: list[Change]) -> tuple[Thing, ...]:
    state = {each.thing: each.is_on for each in changes if each.minute <= minute}
    return tuple(thing for thing in Thing if state.get(thing))


KIND = Photograph()
