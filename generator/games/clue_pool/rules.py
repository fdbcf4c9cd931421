"""Pools, results, Clues and Uncovering the Truth. Every printed amount comes from here."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

SIDES = 10
SPECIALIST_DOTS = 4
MOST_DOTS = 5

DEADLINE_BASE, DEADLINE_DIE = 6, 6
LONGEST_DEADLINE = DEADLINE_BASE + DEADLINE_DIE
STIRS_AFTER = (2, 4)  # intervals
SETTLES_AT = DEADLINE_BASE + 1  # A remainder that sees this interval leaves a mark.
REQUIRED_BY_FACE = (1, 2, 3, 3, 4, 4, 4, 5, 5, 5)
MOST_REQUIRED = max(REQUIRED_BY_FACE)
LEADS = 9  # The hardest grade has nine papers to house.
OPENS_AT = 2  # successes
TAINTS_UP_TO = 5  # on the d10 that is rolled for forcing a lead
COLD_DICE = -2  # at each lead of a walk-in, which needs too few papers to press the group
SETTLED_DICE = -2  # at the showdown
ANSWER_DICE = 1  # at the showdown, for each question answered rightly besides the name


class Attribute(StrEnum):
    INTELLIGENCE = "Intelligence"
    WITS = "Wits"
    RESOLVE = "Resolve"
    STRENGTH = "Strength"
    DEXTERITY = "Dexterity"
    STAMINA = "Stamina"
    PRESENCE = "Presence"
    MANIPULATION = "Manipulation"
    COMPOSURE = "Composure"


class Skill(StrEnum):
    ACADEMICS = "Academics"
    COMPUTERS = "Computers"
    CRAFTS = "Crafts"
    INVESTIGATION = "Investigation"
    MEDICINE = "Medicine"
    OCCULT = "Occult"
    POLITICS = "Politics"
    SCIENCE = "Science"
    ATHLETICS = "Athletics"
    LARCENY = "Larceny"
    STEALTH = "Stealth"
    SURVIVAL = "Survival"
    EMPATHY = "Empathy"
    PERSUASION = "Persuasion"
    SOCIALIZE = "Socialize"
    STREETWISE = "Streetwise"


MENTAL = tuple(Skill)[:8]


class Approach(StrEnum):
    """How the culprit is faced."""

    PROOF = "proof"
    PATIENCE = "patience"
    PUBLIC = "public"


SHOWDOWN = {
    Approach.PROOF: (Attribute.INTELLIGENCE, Skill.INVESTIGATION),
    Approach.PATIENCE: (Attribute.COMPOSURE, Skill.EMPATHY),
    Approach.PUBLIC: (Attribute.PRESENCE, Skill.SOCIALIZE),
}


class Result(StrEnum):
    DRAMATIC_FAILURE = "dramatic_failure"
    FAILURE = "failure"
    SUCCESS = "success"
    EXCEPTIONAL = "exceptional"


class Condition(StrEnum):
    ATTUNED = "Attuned"
    RATTLED = "Rattled"


class Complication(StrEnum):
    """In the order of a d6."""

    DENIABILITY = "deniability"
    ESCAPE = "escape"
    HOSTAGE = "hostage"
    LEGAL = "legal"
    PERSONAL = "personal"
    SMOKESCREEN = "smokescreen"


CONDITION_OF = {Result.EXCEPTIONAL: Condition.ATTUNED, Result.DRAMATIC_FAILURE: Condition.RATTLED}
_ELEMENTS = {
    Result.DRAMATIC_FAILURE: 0,
    Result.FAILURE: 1,
    Result.SUCCESS: 1,
    Result.EXCEPTIONAL: 2,
}
USABLE = (Result.SUCCESS, Result.EXCEPTIONAL)


@dataclass(frozen=True)
class ConditionDice:
    attuned: int = 2
    rattled: int = -2


@dataclass(frozen=True)
class Rules:
    """The amounts that a house rule may change."""

    hit: int = 8
    exceptional_at: int = 5
    specialty_dice: int = 1
    exhaustion_dice: int = -1
    element_dice: int = 1
    tainted_element_dice: int = -2
    untrained_mental: int = -3
    untrained_other: int = -1
    condition_dice: ConditionDice = ConditionDice()

    def dice_for(self, condition: Condition) -> int:
        return int(getattr(self.condition_dice, condition.name.lower()))


@dataclass(frozen=True)
class Ratings:
    attributes: Mapping[Attribute, int]
    skills: Mapping[Skill, int]  # An untrained Skill is absent.

    def pool(self, rules: Rules, attribute: Attribute, skill: Skill, earlier_rolls: int = 0) -> int:
        """Before any Specialty, element or Condition. Zero or less is a chance die."""
        untrained = rules.untrained_mental if skill in MENTAL else rules.untrained_other
        dice = self.attributes[attribute] + self.skills.get(skill, untrained)
        return dice + rules.exhaustion_dice * earlier_rolls

    def is_specialist(self, skill: Skill) -> bool:
        """By dots alone. A Specialty that applies does as well."""
        return self.skills.get(skill, 0) >= SPECIALIST_DOTS

    @property
    def clue_limit(self) -> int:
        """How many Clues one roll may draw on."""
        return max(1, self.skills.get(Skill.INVESTIGATION, 0))


def result_of(rules: Rules, successes: int, tainted: int) -> Result:
    left = successes - tainted
    if left >= rules.exceptional_at:
        return Result.EXCEPTIONAL
    return Result.SUCCESS if left > 0 else Result.FAILURE


def chance_die(rules: Rules, face: int, tainted: int) -> Result:
    return Result.DRAMATIC_FAILURE if face == 1 else result_of(rules, int(face == SIDES), tainted)


def elements(result: Result, specialist: bool) -> int:
    return _ELEMENTS[result] + (specialist and result in USABLE)


def opens(successes: int, tainted: int) -> bool:
    return successes - tainted >= OPENS_AT


def forcing_taints(face: int) -> bool:
    """A lead that stays shut may be forced, at the risk of the Clue that was just found there."""
    return face <= TAINTS_UP_TO


def complications(required: int, spent: int, owed: int = 0) -> int:
    """`owed` counts the leads that were sent for with no Clue left to pay."""
    return max(0, required - spent) + owed


def showdown_dice(rules: Rules, pool: int, answers: int, kept: int, settled: bool) -> int:
    """`kept` counts the elements of usable Clues that were not spent."""
    return pool + ANSWER_DICE * answers + rules.element_dice * kept + SETTLED_DICE * settled


def complications_left(before: int, successes: int) -> int:
    """The showdown's first success wins the signature, and each one after lifts a complication."""
    return max(0, before - max(0, successes - 1))


def chances(rules: Rules, dice: int, tainted: int = 0) -> dict[Result, Fraction]:
    found = dict.fromkeys(Result, Fraction(0))
    if dice <= 0:
        for face in range(1, SIDES + 1):
            found[chance_die(rules, face, tainted)] += Fraction(1, SIDES)
        return found
    for successes in range(rules.exceptional_at + tainted):
        found[result_of(rules, successes, tainted)] += _exactly(rules, dice, successes)
    found[Result.EXCEPTIONAL] = 1 - sum(found.values(), Fraction(0))
    return found


@lru_cache(maxsize=4096)
def _exactly(rules: Rules, dice: int, successes: int) -> Fraction:
    """A 10 scores and puts its die back among those still to roll."""
    if successes < 0 or not dice:
        return Fraction(successes == 0)
    missed = (rules.hit - 1) * _exactly(rules, dice - 1, successes)
    hit = (SIDES - rules.hit) * _exactly(rules, dice - 1, successes - 1)
    return (missed + hit + _exactly(rules, dice, successes - 1)) / SIDES
