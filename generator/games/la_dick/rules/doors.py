"""Doors: the named things that an investigator can WALK, LEAN on or PULL."""

from dataclasses import dataclass
from enum import StrEnum

from .dice import Threshold
from .tables import Row


class Verb(StrEnum):
    WALK = "WALK"
    LEAN = "LEAN"
    PULL = "PULL"


class Attribute(StrEnum):
    EYE = "EYE"
    LEGS = "LEGS"
    NERVE = "NERVE"
    GUN = "GUN"
    FISTS = "FISTS"


class Target(Row):
    PERSON = "person"
    PLACE = "place"
    RECORD = "record"


VERB_OF = {Target.PERSON: Verb.LEAN, Target.PLACE: Verb.WALK, Target.RECORD: Verb.PULL}


class Trait(Row):
    """What a scene is like, where a specialization, war detail or item cares."""

    ALTERED = "altered"  # a crime scene, or a place cleaned up since
    VIOLENT = "violent"
    POLICE = "police"  # a police, sheriff's or military police installation
    CONFINED = "confined"
    WATER = "water"
    CHURCH = "church"
    VETERAN = "veteran"
    RACKETS = "rackets"
    CALLOUS = "callous"  # speaks of the victim as a kind, not a person
    INSTITUTIONAL = "institutional"
    FINANCIAL = "financial"  # money, shipping or port records
    TOLLS = "tolls"  # the telephone company's records
    FEDERAL = "federal"  # the Bureau, or wartime papers
    CAMPS = "camps"  # touches the internment camps


class Keeper(Row):
    """A family of record systems. A natural 1 at one of them hardens them all."""

    CITY = "city"
    POLICE = "police"
    BUSINESS = "business"
    PRIVATE = "private"


@dataclass(frozen=True)
class Door:
    """`id` is the tag printed beside it: W1, L3, P2."""

    id: str
    verb: Verb
    attribute: Attribute
    rating: Threshold
    traits: frozenset[Trait] = frozenset()
    keeper: Keeper | None = None
    resistance: Threshold = Threshold.STANDARD
