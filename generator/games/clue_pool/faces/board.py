"""The board: the leads with everybody's dice, and all that the group must keep count of."""

from dataclasses import dataclass, replace

from ....kit.pieces import Open
from ....text.slots import signed
from ..deal import Case
from ..lookups import amounts
from ..rules import LEADS, LONGEST_DEADLINE, SETTLES_AT, SHOWDOWN, STIRS_AFTER, Rules
from ..schema import Team, Words
from .cards import MOST_ELEMENTS

TALLIES = 4  # boxes for each Skill
SEATS = 4
BLANK_SKILLS = 8
BLANK_POOLS = (("", False),) * SEATS


@dataclass(frozen=True)
class Method:
    """A roll, with each investigator's dice and whether they are a Specialist."""

    tag: str
    name: str
    roll: str
    pools: tuple[tuple[str, bool], ...] = BLANK_POOLS


@dataclass(frozen=True)
class Board(Open):
    """With no deadline, it is one to fill in."""

    template = "clue_pool/board.html"
    bookmark = "The board"
    in_view = True

    penalties: tuple[str, ...]
    approaches: tuple[Method, ...]
    bonuses: str
    leads: tuple[Method, ...] = tuple(Method(f"L{n + 1}", "", "") for n in range(LEADS))
    skills: tuple[str, ...] = ("",) * BLANK_SKILLS
    team: tuple[str, ...] = ("",) * SEATS
    cold: str = ""  # the dice that a cold trail has taken from every lead
    interval: str = ""
    deadline: int = 0
    intervals: int = LONGEST_DEADLINE
    stirs: tuple[int, ...] = STIRS_AFTER
    settles: int = SETTLES_AT
    elements: int = MOST_ELEMENTS


def blank_board(rules: Rules, words: Words) -> Board:
    bonuses = "{answer} a right answer (not the name), {element} a kept element, {settled} if late."
    return Board(
        penalties=tuple(signed(rules.exhaustion_dice * n) for n in range(1, TALLIES + 1)),
        approaches=tuple(
            Method("", words.approaches[way], " + ".join(roll)) for way, roll in SHOWDOWN.items()
        ),
        bonuses=bonuses.format_map(amounts(rules)),
    )


def board(case: Case, team: Team) -> Board:
    rules, blank = case.rules, blank_board(case.rules, case.words)
    leads = (
        Method(
            tag,
            case.cast.write(lead.name),
            f"{lead.attribute} + {lead.skill}",
            tuple((_dice(case.dice_at(who, lead)), who.is_specialist_at(lead)) for who in team),
        )
        for tag, lead in case.leads.items()
    )
    approaches = (
        replace(way, pools=tuple((_dice(who.ratings.pool(rules, *roll)), False) for who in team))
        for way, roll in zip(blank.approaches, SHOWDOWN.values(), strict=True)
    )
    return replace(
        blank,
        leads=tuple(leads),
        approaches=tuple(approaches),
        skills=tuple(sorted(case.skills)),
        team=tuple(who.name.split()[0] for who in team),
        cold=signed(case.cold_dice) if case.cold_dice else "",
        interval=case.plot.interval,
        deadline=case.deadline,
    )


def _dice(pool: int) -> str:
    return signed(pool) if pool < 0 else str(pool)
