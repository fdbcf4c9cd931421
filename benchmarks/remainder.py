"""Plays Remainder with real dice, as a sensible group would, and counts what it comes up against.

python -m benchmarks.remainder [GAMES]

The group reads every loose end, pointer and pair rightly, and cannot tell a false thread from a
true one until it holds both papers. It guesses at any question that its papers leave open.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from casepress.chance import Chance
from casepress.code import Grade
from casepress.games.clue_pool import rules
from casepress.games.clue_pool.deal import Case
from casepress.games.clue_pool.game import GAME
from casepress.games.clue_pool.rules import REQUIRED_BY_FACE, Condition, Result, Skill
from casepress.games.clue_pool.schema import Investigator, Team
from casepress.kit.game import Setup
from casepress.loading.content import Content
from casepress.mystery.inquiry.solver import readable, suspects_left
from casepress.mystery.refereed.faces import lies, reward_for

COMFORTABLE = 6  # dice, beyond which no element is spent
WORTH_STAKING = 3  # Clues; with fewer, the group lets the remainder settle
PAIR, LOOSE_END, VOUCHED = 4, 3, 2  # What a reason to go to a lead is worth, in dice.
PLAYS_A_DEAL = 5


@dataclass
class Clue:
    elements: int
    usable: bool
    tainted: bool = False


@dataclass
class Group:
    case: Case
    team: Team
    dice: Random
    forces: bool
    clues: list[Clue] = field(default_factory=list)
    papers: set[str] = field(default_factory=set)
    rolled: Counter[Skill] = field(default_factory=Counter)
    conditions: dict[str, Condition] = field(default_factory=dict)
    told: dict[tuple[int, int], str | None] = field(default_factory=dict)  # by liar and sentence
    felt: set[str] = field(default_factory=set)

    @property
    def usable(self) -> list[Clue]:
        return [clue for clue in self.clues if clue.usable and not clue.tainted]

    @property
    def tainted(self) -> list[Clue]:
        return [clue for clue in self.clues if clue.tainted]

    @property
    def knows_who(self) -> bool:
        return len(suspects_left(self.case.inquiry, self.papers)) == 1

    def wanted(self) -> dict[str, int]:
        """The leads that something points to, and that may still have a paper to give."""
        inquiry, worth, tips = self.case.inquiry, {}, set(self._confessions())
        for thread in (*inquiry.threads, inquiry.false_thread):
            has_head, has_tail = thread.head in self.papers, thread.tail in self.papers
            vouched = VOUCHED * bool(tips & {thread.head, thread.tail})
            if not has_head:
                worth[thread.berth.head.tag] = vouched + (PAIR if has_tail else LOOSE_END)
            if not has_tail and (has_head or thread.tail in tips):
                worth[thread.berth.tail.tag] = vouched + (PAIR if has_head else LOOSE_END)
        return dict(sorted(worth.items()))

    def open(self, tag: str) -> None:
        self.papers |= set(self.case.inquiry.visits[tag].letters)

    def _confessions(self) -> Iterator[str]:
        """The papers that caught liars have said are worth having."""
        inquiry = self.case.inquiry
        for suspect in range(len(inquiry.statements)):
            for lie in lies(inquiry, suspect):
                if lie.is_broken_by(self.papers) and (suspect, lie.sentence) not in self.told:
                    self.told[suspect, lie.sentence] = reward_for(inquiry, lie, self.papers)
        return filter(None, self.told.values())

    def successes(self, pool: int) -> int:
        faces = [self.dice.randint(1, rules.SIDES) for _ in range(pool)]
        again = faces.count(rules.SIDES)
        hits = sum(face >= self.case.rules.hit for face in faces)
        return hits + (self.successes(again) if again else 0)

    def condition_dice(self, who: Investigator) -> int:
        condition = self.conditions.get(who.name)
        return self.case.rules.dice_for(condition) if condition else 0

    def pool(self, who: Investigator, tag: str) -> int:
        lead = self.case.leads[tag]
        dice = self.case.dice_at(who, lead, self.rolled[lead.skill])
        return dice + self.condition_dice(who)

    def spend(self, who: Investigator, pool: int) -> int:
        """Taint is worked off first, and Incomplete Clues are emptied before usable ones."""
        amounts, target = self.case.rules, COMFORTABLE + len(self.tainted)
        held = [clue for clue in self.clues if clue.elements]
        held.sort(key=lambda clue: (not clue.tainted, clue.usable, -clue.elements))
        for clue in held[: who.ratings.clue_limit]:
            while clue.elements and (clue.tainted or pool < target):
                clue.elements -= 1
                pool += amounts.tainted_element_dice if clue.tainted else amounts.element_dice
        return pool

    def search(self, who: Investigator, tag: str, is_last: bool) -> None:
        amounts, lead, taints = self.case.rules, self.case.leads[tag], len(self.tainted)
        pool = self.spend(who, self.pool(who, tag))
        self.conditions.pop(who.name, None)
        self.rolled[lead.skill] += 1
        hits = self.successes(pool)
        if pool > 0:
            result = rules.result_of(amounts, hits, taints)
        else:
            result = rules.chance_die(amounts, self.dice.randint(1, rules.SIDES), taints)
        self.clues = [clue for clue in self.clues if clue.elements or not clue.tainted]
        if result in rules.CONDITION_OF:
            self.conditions[who.name] = rules.CONDITION_OF[result]
        if result is Result.DRAMATIC_FAILURE:
            self._taint_the_newest()
        else:
            found = rules.elements(result, who.is_specialist_at(lead))
            self.clues.append(Clue(found, result in rules.USABLE))
            if rules.opens(hits, taints):
                self.open(tag)
            elif self.forces and tag in self.wanted() and not (is_last or self.knows_who):
                self.force(tag)
        if self.tainted:
            self.felt.add("held a Tainted Clue")

    def force(self, tag: str) -> None:
        self.felt.add("risked taint")
        self.open(tag)
        if rules.forcing_taints(self.dice.randint(1, rules.SIDES)):
            self.clues[-1] = Clue(1, usable=False, tainted=True)

    def _taint_the_newest(self) -> None:
        clean = [clue for clue in self.clues if not clue.tainted]
        if clean:
            clean[-1].tainted, clean[-1].elements = True, max(1, clean[-1].elements)
        else:
            self.clues.append(Clue(1, False, True))

    def investigate(self) -> int:
        """Returns the number of intervals taken."""
        waiting: list[Investigator] = []
        for interval in range(1, self.case.deadline + 1):
            waiting, wanted = waiting or list(self.team), self.wanted()
            eager = 1 if self.knows_who else 2
            who, tag = max(
                ((who, tag) for who in waiting for tag in self.case.leads),
                key=lambda way: min(self.pool(*way), 6) + wanted.get(way[1], 0) * eager / 2,
            )
            waiting.remove(who)
            # Taint that is taken on the last roll cannot be worked off in time.
            self.search(who, tag, interval in (rules.SETTLES_AT - 1, self.case.deadline))
            to_stake = len(self.usable) - (not self.knows_who)
            if interval >= rules.SETTLES_AT - 1 and not self.tainted and to_stake >= WORTH_STAKING:
                break
        return interval

    def uncover(self, settled: bool) -> bool:
        """Whether the case is won outright."""
        amounts, owed = self.case.rules, 0
        hand = sorted(self.usable, key=lambda clue: -clue.elements)
        while not self.knows_who:
            wanted = self.wanted()
            self.open(max(wanted, key=wanted.__getitem__))
            self.felt.add("gave up a Clue for a lead")
            owed, hand = owed + (not hand), hand[:-1]
        answers = self._right_answers()

        def pool(keeping: int) -> int:
            return max(
                rules.showdown_dice(
                    amounts,
                    who.ratings.pool(amounts, attribute, skill, self.rolled[skill])
                    + self.condition_dice(who),
                    answers,
                    sum(clue.elements for clue in hand[: min(keeping, who.ratings.clue_limit)]),
                    settled,
                )
                for who in self.team
                for attribute, skill in rules.SHOWDOWN.values()
            )

        def prospects(keeping: int) -> Fraction:
            """A complication cancels a success, just as a Tainted Clue does."""
            short = (rules.complications(n, len(hand) - keeping, owed) for n in REQUIRED_BY_FACE)
            odds = [rules.chances(amounts, pool(keeping), count) for count in short]
            return sum((each[result] for each in odds for result in rules.USABLE), Fraction(0))

        keeping = max(range(len(hand) + 1), key=prospects)
        staked, dice = len(hand) - keeping, pool(keeping)
        before = rules.complications(self.case.required, staked, owed)
        self.felt |= {"staked too few to be sure"} if staked < rules.MOST_REQUIRED else set()
        self.felt |= {"came up short"} if before else set()
        chance_die = self.dice.randint(1, rules.SIDES) == rules.SIDES
        successes = self.successes(dice) if dice > 0 else int(chance_die)
        return successes > 0 and not rules.complications_left(before, successes)

    def _right_answers(self) -> int:
        inquiry = self.case.inquiry
        read = {thread.head for thread in readable(inquiry, self.papers)}
        denied = next(
            said.thread
            for said in inquiry.statements[inquiry.culprit]
            if said.thread and said.thread.is_true
        )
        return sum(
            thread.head in read or self.dice.randrange(len(blank.choices)) == 0
            for thread, blank in zip(
                (denied, *inquiry.asked), inquiry.report.blanks[1:], strict=True
            )
        )


def play(case: Case, team: Team, dice: Random, forces: bool = True) -> set[str]:
    """All that befell the group."""
    group = Group(case, team, dice, forces)
    settled = group.investigate() >= rules.SETTLES_AT
    group.felt.add("let it settle" if settled else "finished in six intervals")
    if group.wanted():
        group.felt.add("left a lead that was pointed to")
    if not group.usable or group.tainted:
        group.felt.add("failed the Goal")
    elif group.uncover(settled):
        group.felt.add("won outright")
    return group.felt


def shares(games: int, grade: Grade = Grade.REFERRED, forces: bool = True) -> dict[str, float]:
    library = GAME.library(Content())
    plots, team = list(library.plots), GAME.players(library, None)
    deals, felt = games // PLAYS_A_DEAL, Counter[str]()
    for seed in range(deals):
        case = GAME.deal(library, Setup(grade, plots[seed % len(plots)]), Chance(f"play/{seed}"))
        for n in range(PLAYS_A_DEAL):
            felt.update(play(case, team, Random(f"{seed}/{n}"), forces))
    return {what: felt[what] / (deals * PLAYS_A_DEAL) for what in sorted(felt)}


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1500
    columns = {grade.label: shares(count, grade) for grade in Grade}
    columns |= {f"{grade}, no force": shares(count, grade, forces=False) for grade in Grade}
    print(f"{'':34}", *(f"{name:>18}" for name in columns))
    for what in sorted({what for column in columns.values() for what in column}):
        print(f"{what:34}", *(f"{column.get(what, 0):18.0%}" for column in columns.values()))
