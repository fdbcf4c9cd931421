"""The rules: dice, Moves, Conditions, XP, playbooks and the week."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from ...code import Grade


class Attribute(StrEnum):
    FOCUS = "Focus"
    GRIT = "Grit"
    PRESENCE = "Presence"
    REASON = "Reason"
    WEIRD = "Weird"


class Band(StrEnum):
    MISS = "miss"
    PARTIAL = "partial"
    FULL = "full"


class Edge(IntEnum):
    DISADVANTAGE = -1
    PLAIN = 0
    ADVANTAGE = 1

    @property
    def dice(self) -> int:
        return 3 if self else 2


MODIFIERS = range(-1, 6)  # from Overcome to four Clues with a bought point


def kept(dice: Sequence[int], edge: Edge) -> int:
    """The sum of the two dice that count."""
    return sum(sorted(dice, reverse=edge is Edge.ADVANTAGE)[:2])


class Move(StrEnum):
    STUDY = "Study Something"
    READ = "Read Person"
    CONVINCE = "Convince Someone"
    OPPOSE = "Oppose Danger"
    OVERCOME = "Overcome"
    CONNECT = "Connect the Dots"


# Overcome adds a flat number, and Connect the Dots adds Clues.
ROLLED_WITH = {
    Move.STUDY: Attribute.REASON,
    Move.READ: Attribute.FOCUS,
    Move.CONVINCE: Attribute.PRESENCE,
    Move.OPPOSE: Attribute.GRIT,
}
OVERCOME_MODIFIER = -1
MOST_CLUES_IN_A_THEORY = 4


class Severity(StrEnum):
    SLIGHT = "Slight"
    MINOR = "Minor"
    MAJOR = "Major"
    SEVERE = "Severe"
    CRITICAL = "Critical"


SLOTS = tuple(Severity)
EXTRAS_DROP_AT = Severity.MAJOR
# Sessions that must pass before it eases. A Critical Condition counts them from its first care.
HEALING_WAIT = dict(zip(SLOTS, (0, 0, 1, 2, 3), strict=True))

# Each full slot, with the sessions that its Condition has waited.
Conditions = Mapping[Severity, int]


def slot_for(harm: Severity, conditions: Conditions) -> Severity | None:
    """Harm spills upward only. With no slot left, the character is unconscious."""
    return next((slot for slot in SLOTS[SLOTS.index(harm) :] if slot not in conditions), None)


def eased(severity: Severity) -> Severity | None:
    return SLOTS[SLOTS.index(severity) - 1] if severity is not Severity.SLIGHT else None


def healed(conditions: Conditions) -> Conditions:
    """The end of a session: mildest first, one step each, and never into a full slot."""
    after: dict[Severity, int] = {}
    for slot in (slot for slot in SLOTS if slot in conditions):
        waited, milder = conditions[slot], eased(slot)
        if waited < HEALING_WAIT[slot] or milder in after:
            after[slot] = waited + 1
        elif milder:
            after[milder] = waited + 1
    return after


class Purchase(StrEnum):
    POINT = "point"
    ADVANTAGE = "advantage"
    REROLL = "reroll"
    SKILL = "skill"
    SWAP = "swap"
    OCCUPATION = "occupation"


@dataclass(frozen=True)
class XpCost:
    point: int = 2
    advantage: int = 3
    reroll: int = 5
    skill: int = 8
    swap: int = 13
    occupation: int = 21


@dataclass(frozen=True)
class Rules:
    """The amounts that a house rule may change."""

    partial_from: int = 7
    full_from: int = 10
    xp_for_a_miss: int = 1
    xp_for_a_milestone: int = 1
    xp_cost: XpCost = XpCost()
    sleep_periods: int = 2

    def band(self, total: int) -> Band:
        if total >= self.full_from:
            return Band.FULL
        return Band.PARTIAL if total >= self.partial_from else Band.MISS

    def cost(self, purchase: Purchase) -> int:
        return int(getattr(self.xp_cost, purchase))


BOUGHT_POINT = 1

OCCUPATIONS = {
    "Deputy": Attribute.GRIT,
    "Federal Agent": Attribute.REASON,
    "Diner Cook": Attribute.PRESENCE,
    "Night Nurse": Attribute.FOCUS,
    "Radio Mender": Attribute.WEIRD,
    "Reporter": Attribute.REASON,
}
# The second Attribute serves when the Occupation has taken the first.
PERSONAS = {
    "Dreamer": (Attribute.WEIRD, Attribute.FOCUS),
    "Good Neighbor": (Attribute.PRESENCE, Attribute.FOCUS),
    "Hothead": (Attribute.GRIT, Attribute.PRESENCE),
    "Insomniac": (Attribute.REASON, Attribute.WEIRD),
    "Mourner": (Attribute.FOCUS, Attribute.WEIRD),
    "Stranger": (Attribute.WEIRD, Attribute.GRIT),
}
OCCUPATION_RATING, PERSONA_RATING, WEAK_RATING = 2, 1, -1
SKILLS_IN_A_PLAYBOOK = 3


def ratings(occupation: str, persona: str, weak: Attribute) -> dict[Attribute, int]:
    best = OCCUPATIONS[occupation]
    good = next(attribute for attribute in PERSONAS[persona] if attribute is not best)
    if weak in (best, good):
        raise ValueError(f"{weak} is already set by a playbook")
    set_apart = {best: OCCUPATION_RATING, good: PERSONA_RATING, weak: WEAK_RATING}
    return {attribute: set_apart.get(attribute, 0) for attribute in Attribute}


class Period(StrEnum):
    EARLY_MORNING = "Early Morning"
    MORNING = "Morning"
    AFTERNOON = "Afternoon"
    EVENING = "Evening"
    NIGHT = "Night"
    LATE_NIGHT = "Late Night"


DAYS = 7


@dataclass(frozen=True)
class Calendar:
    first_day: int
    trouble_days: tuple[int, ...]  # It comes at dawn.
    xp_to_start: int = 0


# A short case starts late, so that its deadline is felt too, and is gentler to make up for it.
CALENDARS = {
    Grade.WALK_IN: Calendar(2, (4,), xp_to_start=1),
    Grade.REFERRED: Calendar(1, (2, 3, 4)),
    Grade.BY_NAME: Calendar(1, (2, 3, 4, 5, 6)),
}
QUESTIONS = 3
XP_FOR_A_SCENE = 1  # summing up in place of a theory, or telling a dream
FEWEST_CLUES_IN_A_THEORY = 2
LONGEST_PROOF = 6  # subjects
SHAKEN_FROM = 2  # With this many Conditions, every roll has Disadvantage.
SHOWDOWN = (Move.READ, Move.CONVINCE, Move.OPPOSE)
SHOWDOWN_HITS = 2
