"""The people, addresses and dates of a case: all that fills the slots of its passages."""

from dataclasses import dataclass
from typing import NamedTuple

from ....chance import Chance
from ....mystery.schema import Figure
from ....text.dates import date_slots, deal_dates
from ....text.people import Casting, Part, Person, Sex
from ....text.slots import fill, prefixed
from ..rules.tables import Card, Client
from ..schema.library import Library
from ..schema.plot import Caller, Plot, Relative, Source
from ..schema.tables import FactionRow

YEARS = range(1947, 1953)


class Rivals(NamedTuple):
    """The other detectives. One who has quit the case cannot also be racing you to close it."""

    forerunner: Person
    competitor: Person
    newcomer: Person  # when the Clock first fires
    latecomer: Person  # when lawyers make it fire


@dataclass(frozen=True)
class Cast:
    victim: Person
    client: Person | None
    subject: Person
    second: Person
    rivals: Rivals
    sources: tuple[Source, ...]
    figures: tuple[Figure, ...]  # one for each source; the suspects come first
    slots: dict[str, str]


def deal_cast(
    library: Library,
    plot: Plot,
    first: Card,
    final: Card,
    people: int,
    chance: Chance,
    turn: int = 0,
) -> Cast:
    night, today = deal_dates(YEARS, plot.days_ago, chance.stream("dates"), plot.year, turn)
    territory = library.territories.territories[first.territory]
    faction = library.opposition.factions[final.faction]
    addresses = chance.stream("streets")
    streets = addresses.wordings(territory.streets, people + 1)
    detectives = {name for each in library.investigators for name in each.name.split()}
    casting = Casting(
        library.names, today.year, plot.proper_names | detectives, chance.stream("names")
    )

    # Everyone on the cover is named before anyone whom the Family's correction could change.
    victim = casting.name(plot.victim)
    client = _client(plot, first.client, victim, casting)
    sources = _sources(plot, people, chance.stream("sources"))
    figures = tuple(
        Figure(casting.name(source), source, street)
        for source, street in zip(sources, streets[1:], strict=True)
    )
    sexes = (chance.stream(f"rival/{each}").pick(list(Sex)) for each in Rivals._fields)
    rivals = Rivals(*(casting.name(Part(sex=s, age=50, role="a private detective")) for s in sexes))
    # The subject has a hand in every suspect's past, so history bars them from the same names.
    barred = tuple(heritage for source in plot.suspects for heritage in source.never)
    parts = chance.stream("subjects").wordings(faction.subjects, 2)
    subject, second = (casting.name(part.model_copy(update={"never": barred})) for part in parts)

    named = {"victim": victim, "client": client, "subject": subject, "second": second}
    slots = {
        "scene": fill(plot.scene, {}),
        "deed": fill(plot.deed, {}),
        "street": streets[0],
        "district": territory.name,
        "division": territory.division,
        "phone": f"{addresses.wording(territory.exchanges)} {1000 + addresses.below(9000)}",
        **faction_slots(faction),
        **date_slots(night, today, with_year=not plot.homely),
    }
    for prefix, person in (named | {"rival": rivals.forerunner}).items():
        slots |= prefixed(prefix, person.slots()) if person else {}
    return Cast(victim, client, subject, second, rivals, sources, figures, slots)


def _sources(plot: Plot, people: int, chance: Chance) -> tuple[Source, ...]:
    """Those whom the plot's writer named are the first to be suspects, from the top of the list."""
    first = [each for each in plot.suspects if each.name][:people]
    others = [each for each in plot.suspects if not each.name]
    return (*first, *chance.sample(others, people - len(first)))


def faction_slots(faction: FactionRow) -> dict[str, str]:
    return {"faction": fill(faction.name, {}), "faction.man": fill(faction.man, {})}


def rival_slots(rival: Person) -> dict[str, str]:
    return prefixed("rival", rival.slots())


def _client(plot: Plot, kind: Client, victim: Person, casting: Casting) -> Person | None:
    part = getattr(plot.clients, kind)
    if isinstance(part, Relative):
        return casting.name(part, victim, part.same_surname)
    return casting.name(part) if isinstance(part, Caller) else None
