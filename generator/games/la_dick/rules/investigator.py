"""The investigator: attributes, trade, war detail, vice and kit."""

from collections.abc import Mapping
from dataclasses import dataclass

from .doors import Attribute
from .tables import Row


class Specialization(Row):
    CLOSER = "closer"
    READER = "reader"
    GHOST = "ghost"
    FILER = "filer"
    HANDLER = "handler"


class WarDetail(Row):
    OSS = "oss"
    PACIFIC_MP = "pacific-mp"
    MARINE = "marine"
    AIR_CORPS = "air-corps"
    NAVY = "navy"
    ITALY = "italy"
    LIBERATOR = "liberator"
    PROVOST = "provost"

    @property
    def label(self) -> str:
        return {"oss": "OSS", "pacific-mp": "Pacific MP"}.get(self.value, super().label)


class Vice(Row):
    DRINK = "drink"
    WRONG_ROMANCE = "wrong-romance"
    HORSES = "horses"
    MORPHINE = "morphine"
    GRUDGE = "grudge"
    WIRE = "wire"


class Item(Row):
    CAMERA = "camera"
    CODED_NOTEBOOK = "coded-notebook"
    SOURCE_CREDIT = "source-credit"
    PRESS_CARD = "press-card"
    PHONE_FRIEND = "phone-friend"
    LAWYERS_BRIEF = "lawyers-brief"
    PRIOR_FILE_ACCESS = "prior-file-access"
    EDITORS_DESK = "editors-desk"
    BLACK_BOOK = "black-book"
    DIRECT_LINE = "direct-line"

    @property
    def label(self) -> str:
        return super().label.replace("Lawyers", "Lawyer’s").replace("Editors", "Editor’s")


class Reputation(Row):
    WALK_IN = "walk-in"
    REFERRED = "referred"
    BY_NAME = "by-name"

    @property
    def label(self) -> str:
        return "Walk-In" if self is Reputation.WALK_IN else super().label


class Evolution(Row):
    NO_WITNESSES = "no-witnesses"
    THE_RECORD = "the-record"
    PATTERN_RECOGNITION = "pattern-recognition"
    HEAT_RESISTANT = "heat-resistant"
    LEVERAGE = "leverage"
    CITY_MEMORY = "city-memory"


@dataclass(frozen=True)
class Carried:
    """What a career brings into one case. A first case carries nothing."""

    heat: int = 0  # after any Heat Suppression; may be negative, to offset the client's Heat
    ticks: int = 0
    leads: int = 0
    facts: int = 0
    reveals: int = 0  # targets known at the opening, of the player's choice
    wounded: bool = False  # -1 on every roll
    bad_year: bool = False  # -1 on every roll until a LEAN succeeds
    comedown: bool = False  # Morphine: the first Hard Fact is void
    word_of_mouth: int = 0  # tiers on every LEAN, from "the city remembers": -1, 0 or 1
    knows_territory: bool = False  # it is in the case file, so the Press Card counts
    city_memory: bool = False  # the evolution applies in this territory
    known_doors: tuple[str, ...] = ()  # sources whom City Memory eases
    sealed_brief: bool = False
    black_standing: bool = False
    contacts: tuple[str, ...] = ()  # a Handler's permanent contacts; each answers once
    network_source: str | None = None  # a willing source at Good
    reopened: bool = False
    restored: bool = False  # reopened by requisition, so without a Case Change
    known_targets: tuple[str, ...] = ()  # in a reopened case, those already found
    reasons: tuple[str, ...] = ()  # for all of this, in words
    visit: str = ""  # from somebody in an earlier case


@dataclass(frozen=True)
class Investigator:
    name: str
    attributes: Mapping[Attribute, int]
    specialization: Specialization
    war_detail: WarDetail
    vice: Vice
    code: str
    items: tuple[Item, ...]
    reputation: Reputation = Reputation.WALK_IN
    evolutions: frozenset[Evolution] = frozenset()
    carried: Carried = Carried()
    portrait: str = ""
