"""Two sensible detectives in City Dark: how often each pressure is felt, and how often they win.

python -m benchmarks.city_dark [GAMES]

They follow loose ends and pointers, and misread one in four at first. They roll their best way in,
cast a spell that a lead names, confront a liar when no pair is half found, refuse the villain, and
rest when near collapse. They never misread a pair of papers. Backgrounds and the effects of matched
dice are left out, apart from the Stain that a match brings.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import mean

from casepress.chance import Chance
from casepress.code import Grade
from casepress.games.city_dark.deal import Case, lead_tag
from casepress.games.city_dark.game import GAME
from casepress.games.city_dark.rules import calendar, magic
from casepress.games.city_dark.rules.calendar import Approach, Trouble
from casepress.games.city_dark.rules.detective import Detective
from casepress.games.city_dark.rules.harm import Rung
from casepress.games.city_dark.rules.magic import Spell
from casepress.games.city_dark.rules.stats import (
    COLLAPSE,
    SHOCK,
    STRAIN,
    AntiStat,
    Direction,
    Edge,
    Result,
    Stat,
    chances,
    result,
)
from casepress.kit.game import Setup
from casepress.loading.content import Content
from casepress.mystery.inquiry.solver import suspects_left
from casepress.mystery.refereed.faces import Lie, lies, reward_for

MISREAD_ONE_IN = 4
LAST_DAYS = 5  # A case that is still open with so many left has felt its deadline.
CALLS = (Approach.BY_THE_BOOK, Approach.OFF_THE_BOOK)
Roll = tuple[Direction, int, int]  # the way, the dots, and the sum of its edges


class Felt(StrEnum):
    DEADLINE = "still at work on day 10"
    REPRIMAND = "met the reprimand"
    VILLAIN = "met the villain"
    SPELL = "cast a spell"
    HARM = "somebody wounded"
    NEUROSIS = "somebody frayed"
    WON = "won"


@dataclass
class Officer:
    sheet: Detective
    dots: Counter[AntiStat] = field(default_factory=Counter)
    wound: int = 0
    is_shaken: bool = False  # The next roll has disadvantage.
    has_fix: bool = True

    def __post_init__(self) -> None:
        self.dots.update(self.sheet.anti_stats)

    @property
    def is_up(self) -> bool:
        return self.wound < Rung.ARTERY and max(self.dots.values(), default=0) < COLLAPSE

    @property
    def is_frayed(self) -> bool:
        return self.dots[AntiStat.NEUROSIS] >= calendar.FRAYED

    def way(self, direction: Direction, stat: Stat, against: int = 0, edge: int = 0) -> Roll:
        dots = self.sheet.stats[stat]
        is_hampered = self.wound >= Rung.LEG and (direction, stat) == (
            Direction.UNDER,
            Stat.PHYSIQUE,
        )
        return direction, dots, edge - (against > dots or is_hampered)

    def edge(self, roll: Roll, is_lead: bool) -> Edge:
        is_worn = is_lead and (self.is_frayed or self.wound >= Rung.LEG)
        return Edge((roll[2] > 0) - (roll[2] < 0 or self.is_shaken or is_worn))

    def odds(self, roll: Roll, is_lead: bool = False) -> float:
        return float(1 - chances(roll[1], roll[0], self.edge(roll, is_lead))[Result.FAILURE])


class Table:
    """One game."""

    def __init__(self, case: Case, partners: Sequence[Detective], chance: Chance) -> None:
        self.case, self.chance, self.inquiry = case, chance, case.inquiry
        self.threads = (*case.inquiry.threads, case.inquiry.false_thread)
        self.officers = [Officer(each) for each in partners]
        self.day = calendar.FIRST_DAY[case.grade] - 1  # the last that has ended
        self.felt: set[Felt] = set()
        self.held: set[str] = set()
        self.visited: set[str] = set()
        self.misread: set[str] = set()
        self.caught: set[int] = set()
        self.is_raised = False
        self.rested = -calendar.WEEK

    def play(self) -> set[Felt]:
        while self.day < calendar.DAYS and not self._can_accuse():
            if self._should_raise():
                self._raise()
            elif self._should_rest():
                self._rest()
            elif not self._half_pairs() and (lie := self._open_lie()):
                self._confront(*lie)
            else:
                self._visit(self._next_door())
        if self.day <= calendar.DAYS and self._can_accuse() and self._showdown():
            self.felt.add(Felt.WON)
        return self.felt

    def _standing(self) -> list[Officer]:
        return [each for each in self.officers if each.is_up]

    def _read(self) -> set[str]:
        return self.held if self.is_raised else self.held - {self.case.sigil.head}

    def _suffice(self, letters: set[str]) -> bool:
        sigil = self.case.sigil
        return {sigil.head, sigil.tail} <= letters and len(
            suspects_left(self.inquiry, letters)
        ) == 1

    def _can_accuse(self) -> bool:
        return self._suffice(self._read())

    def _should_raise(self) -> bool:
        return {self.case.sigil.head, self.case.sigil.tail} <= self.held and not self.is_raised

    def _raise(self) -> None:
        self._relieve()
        if not any(self._casts(each, calendar.RAISING) for each in self._standing()):
            self._pass(calendar.SLOW - calendar.QUICK)
        self.is_raised = True
        self._pass(calendar.QUICK)

    def _should_rest(self) -> bool:
        worst = max(each.dots[AntiStat.NEUROSIS] for each in self._standing() or self.officers)
        has_time = calendar.DAYS - self.day > LAST_DAYS
        return worst >= COLLAPSE - SHOCK and has_time and self.day - self.rested >= calendar.WEEK

    def _rest(self) -> None:
        for each in self.officers:
            lasting = each.sheet.anti_stats.get(AntiStat.NEUROSIS, 0)
            each.dots[AntiStat.NEUROSIS] = max(lasting, each.dots[AntiStat.NEUROSIS] - 1)
        self.rested = self.day
        self._pass(calendar.CARE_DAYS)

    def _half_pairs(self) -> list[str]:
        """Where the fellow is of each paper that they hold alone."""
        return [
            each.berth.tail.tag if each.head in self.held else each.berth.head.tag
            for each in self.threads
            if (each.head in self.held) != (each.tail in self.held)
        ]

    def _next_door(self) -> str:
        """They finish a pair before they start another, and cannot tell which pair is false."""
        fresh = [each.berth.head.tag for each in self.threads if each.head not in self.held]
        door = self.chance.pick(self._half_pairs() or fresh)
        others = sorted(set(self.inquiry.visits) - self.visited - {door})
        if door not in self.misread and others and not self.chance.below(MISREAD_ONE_IN):
            self.misread.add(door)
            return self.chance.pick(others)
        return door

    def _visit(self, door: str) -> None:
        lead = {lead_tag(n): each for n, each in enumerate(self.case.leads)}.get(door)
        self._relieve()
        days = calendar.QUICK
        if not (lead and self._anyone_casts(lead.spell)):
            ways = [calendar.ROLLS[way] for way in (lead.approaches if lead else CALLS)]
            tries = [
                (each, each.way(*way)) for each in self._standing() or self.officers for way in ways
            ]
            officer, roll = max(tries, key=lambda each: each[0].odds(each[1], is_lead=True))
            if not self._passes(officer, roll, is_lead=True):
                days = calendar.SLOW
                self._mark(officer, AntiStat.NEUROSIS, STRAIN)
                if lead and lead.risk:
                    self._mark(officer, lead.risk, STRAIN)
        self._pass(days - 1)
        self.visited.add(door)
        self.held.update(self.inquiry.visits[door].letters)
        self._pass(1)

    def _relieve(self) -> None:
        if not self._standing():
            self.officers = [Officer(self.officers[0].sheet)]

    def _pass(self, days: int) -> None:
        for _ in range(days):
            self._relieve()
            self.day += 1
            if self.day > calendar.DAYS - LAST_DAYS:
                self.felt.add(Felt.DEADLINE)
            if not self._can_accuse():
                self._evening()

    def _open_lie(self) -> tuple[int, Lie] | None:
        """A suspect who is still in question, and a lie of theirs that the papers break."""
        if not any({each.head, each.tail} <= self.held for each in self.threads):
            return None
        for suspect in sorted(suspects_left(self.inquiry, self._read()) - self.caught):
            for lie in lies(self.inquiry, suspect):
                if lie.is_broken_by(self._read()):
                    return suspect, lie
        return None

    def _confront(self, suspect: int, lie: Lie) -> None:
        self.caught.add(suspect)
        reward = reward_for(self.inquiry, lie, self.held) or lie.reward
        self.held.add(reward)
        self._pass(calendar.QUICK if reward == lie.reward else calendar.SLOW)

    def _evening(self) -> None:
        days = calendar.trouble_days(self.case.grade)
        for each in self._standing():
            if self.day == days[Trouble.HAUNTING] and not self._resists(each):
                self._mark(each, AntiStat.NEUROSIS, STRAIN)
                self._mark(each, AntiStat.STAIN, STRAIN)
            if self.day == days[Trouble.AMBUSH]:
                fight = each.way(Direction.UNDER, Stat.PHYSIQUE, self.case.plot.heavy.physique)
                flinch = (Direction.UNDER, each.dots[AntiStat.NEUROSIS], 0)
                if not self._passes(each, max(fight, flinch, key=each.odds)):
                    self._harm(each)
            if self.day == calendar.VILLAIN_DAY:
                self.felt.add(Felt.VILLAIN)
                if not self._resists(each, self.case.villain.phantasm):
                    self._mark(each, AntiStat.NEUROSIS, STRAIN)
            if self.day == days[Trouble.REPRIMAND]:
                self.felt.add(Felt.REPRIMAND)
                self._mark(each, AntiStat.NEUROSIS, SHOCK)
        for each in self._standing():
            if each.wound >= Rung.LEG and self._anyone_casts(Spell.HEALING_WHISPERS):
                each.wound = 0

    def _showdown(self) -> bool:
        self._relieve()
        self.felt.add(Felt.VILLAIN)
        for each in self._standing():
            if not self._resists(each, self.case.villain.phantasm):
                self._harm(each)
        culprit = self.inquiry.culprit
        is_known = culprit in self.caught
        for _ in range(calendar.ARREST_TRIES[self.case.grade]):
            if not self._standing():
                break
            tries = [
                (each, roll)
                for each in self._standing()
                for roll in (
                    each.way(Direction.UNDER, Stat.PHYSIQUE, self.case.story.culprit.physique),
                    each.way(Direction.OVER, Stat.PROFESSIONALISM, edge=is_known),
                )
            ]
            officer, roll = max(tries, key=lambda each: each[0].odds(each[1]))
            if self._passes(officer, roll):
                return True
            self._harm(officer)
        return False

    def _die(self, sides: int = 6) -> int:
        return 1 + self.chance.below(sides)

    def _passes(self, officer: Officer, roll: Roll, is_lead: bool = False) -> bool:
        """They take an exact roll as a success, and pay for it on the next."""
        edge = officer.edge(roll, is_lead)
        keep = min if edge is Edge.DISADVANTAGE else max
        kept = keep(result(self._die(), roll[1], roll[0]) for _ in range(1 + abs(edge)))
        officer.is_shaken = kept is Result.EXACT
        return kept is not Result.FAILURE

    def _resists(self, officer: Officer, against: int = 0) -> bool:
        return self._passes(officer, officer.way(Direction.OVER, Stat.PHANTASM, against))

    def _anyone_casts(self, spell: Spell) -> bool:
        casters = (each for each in self._standing() if spell in each.sheet.spells)
        return any(self._casts(each, magic.THRESHOLDS[spell]) for each in casters)

    def _casts(self, officer: Officer, threshold: int) -> bool:
        """With the fewest dice that are likely to do, and never at the risk of collapse."""
        dots, rules = officer.sheet.stats[Stat.PHANTASM], self.case.rules.magic
        pools = [n for n in range(1, dots + 1) if magic.success(rules, n, 0, threshold) > 0.4]
        if not pools or officer.dots[AntiStat.STAIN] >= COLLAPSE - 1:
            return False
        if not self._passes(officer, officer.way(Direction.UNDER, Stat.PHANTASM)):
            return False
        self.felt.add(Felt.SPELL)
        dice = [self._die() for _ in range(pools[0])]
        if len(set(dice)) < len(dice):
            self._mark(officer, AntiStat.STAIN, STRAIN)
        return sum(dice) >= threshold

    def _harm(self, officer: Officer) -> None:
        officer.wound = max(officer.wound, self._die(calendar.BLOW))
        if officer.wound >= Rung.LEG:
            self.felt.add(Felt.HARM)

    def _mark(self, officer: Officer, anti_stat: AntiStat, dots: int) -> None:
        officer.dots[anti_stat] += dots
        if officer.has_fix and officer.dots[AntiStat.NEUROSIS] == calendar.FRAYED:
            officer.has_fix = False
            officer.dots.update({AntiStat.NEUROSIS: -1, AntiStat.BURNOUT: 1})
        if officer.is_frayed:
            self.felt.add(Felt.NEUROSIS)


def games(grade: Grade, count: int, plays: int = 4) -> Iterator[Table]:
    """Each case is played once by each pair of partners."""
    library = GAME.library(Content())
    for seed in range(count // plays):
        case = GAME.deal(library, Setup(grade, None), Chance(f"city dark/{seed}"))
        for n in range(plays):
            name = library.investigators[n % len(library.investigators)].name
            table = Table(case, GAME.players(library, name), Chance(f"dice/{seed}/{n}"))
            table.play()
            yield table


def shares(tables: Sequence[Table]) -> dict[Felt, float]:
    return {felt: mean(felt in table.felt for table in tables) for felt in Felt}


if __name__ == "__main__":
    for grade in Grade:
        tables = list(games(grade, int(sys.argv[1]) if sys.argv[1:] else 1000))
        figures = ", ".join(f"{felt} {share:.0%}" for felt, share in shares(tables).items())
        print(f"{grade}: ends on day {mean(table.day for table in tables):.1f}; {figures}")
