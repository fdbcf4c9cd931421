"""Plays Lynchian weeks with real dice and a sensible table, and prints what the table met.

python -m benchmarks.lynchian [GAMES for each row]

The table follows loose ends and pointers, reads every pair correctly, and never guesses. It does
not act out the unfortunate truths, some of which cost a Condition or a visit.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from casepress.chance import Chance
from casepress.code import Grade
from casepress.games.lynchian import rules
from casepress.games.lynchian.game import GAME
from casepress.games.lynchian.rules import Attribute, Band, Edge, Move, Period, Purchase, Severity
from casepress.kit.game import Setup
from casepress.loading.content import Content
from casepress.mystery.inquiry.solver import readable, suspects_left
from casepress.mystery.refereed.faces import lies, reward_for, spare_rewards

LIBRARY = GAME.library(Content())
RULES = LIBRARY.rules
SKILL_FITS = 0.3  # how often one of an investigator's two Skills suits a roll
HURRY_FROM = 5  # From this day, a table that still lacks Clues stays up.
DEALS = 60
PRESSURES = ("day 6", "harm", "Disadvantage", "stayed up", "all six Moves")


@dataclass
class Player:
    ratings: dict
    conditions: dict = field(default_factory=dict)
    is_jolted: bool = False
    skills: int = 2
    xp: int = 0


class Week:
    def __init__(self, case, players, seed):
        self.case, self.inquiry, self.dice = case, case.inquiry, random.Random(seed)
        chosen = self.dice.sample(LIBRARY.investigators, players)
        self.players = [Player(rules.ratings(p.occupation, p.persona, p.weak)) for p in chosen]
        self.calendar, self.period = rules.CALENDARS[case.grade], Period.EARLY_MORNING
        for player in self.players:
            player.xp = self.calendar.xp_to_start
        self.subjects = {each.door.tag: each for each in case.subjects}
        self.barred = {tag for tag, each in self.subjects.items() if each.bar}
        self.pointed = {end.door for end in self.inquiry.loose_ends}
        self.clues, self.searched, self.refused, self.caught = set(), set(), set(), set()
        self.answered, self.locked = set(), {}
        self.felt, self.moves = set(), set()
        self.day, self.trouble_is_due = 0, False

    def play(self):
        """How it ended."""
        for day in range(self.calendar.first_day, rules.DAYS + 1):
            self.day, self.refused = day, set()
            for player in self.players:
                player.skills = 2
            if self.day == 6:
                self.felt.add("day 6")
            calls = self.trouble_is_due + (self.day in self.calendar.trouble_days)
            self.trouble_is_due = False
            for _ in self.periods(calls):
                if self.answers_the_last():
                    return self.showdown()
        return "out of time"

    def periods(self, calls):
        """Plays a day, pausing wherever the last question may be tried."""
        has_morning = self.day > self.calendar.first_day  # The first is the sheriff's.
        for self.period in Period:
            match self.period:
                case Period.EARLY_MORNING:
                    for _ in range(calls):
                        has_morning = self.meet_trouble(has_morning)
                case Period.MORNING if has_morning:
                    self.visit(False)
                case Period.AFTERNOON | Period.NIGHT:
                    self.visit(self.period is Period.AFTERNOON)
                case Period.EVENING:
                    self.theorise()
                case Period.LATE_NIGHT if self.stays_up():
                    self.felt.add("stayed up")
                    self.visit(False, is_late=True)
                    self.hurt(self.seat(), Severity.SLIGHT)
                    self.trouble_is_due = True
                case Period.LATE_NIGHT:
                    self.seat().xp += rules.XP_FOR_A_SCENE
            yield
            if (self.day, self.period) == (rules.DAYS, Period.EVENING):
                return

    def seat(self, left=0):
        """The leader, or a player to their left. The lead skips a seat at each dawn."""
        passes = self.day * (len(Period) + 1) + list(Period).index(self.period)
        return self.players[(passes + left) % len(self.players)]

    def stays_up(self):
        """For the Other, when the trouble is coming anyway. For anything, once time is short."""
        wanted = self.wanted()
        if self.day >= HURRY_FROM:
            return bool(wanted) and self.day < rules.DAYS
        is_free = self.trouble_is_due or self.day + 1 in self.calendar.trouble_days
        return is_free and any(self.subjects[tag].is_other for tag in wanted)

    def roll(self, player, move, add, has_advantage=False):
        self.moves.add(move)
        if not has_advantage and player.skills and self.dice.random() < SKILL_FITS:
            player.skills -= 1
            has_advantage = True
        is_shaken = player.is_jolted or len(player.conditions) >= rules.SHAKEN_FROM
        player.is_jolted = False
        if is_shaken:
            self.felt.add("Disadvantage")
        edge = Edge(has_advantage - is_shaken)
        total = rules.kept([self.dice.randint(1, 6) for _ in range(edge.dice)], edge) + add
        price = RULES.cost(Purchase.POINT)
        if total + rules.BOUGHT_POINT == RULES.partial_from and player.xp >= price:
            player.xp, total = player.xp - price, total + rules.BOUGHT_POINT
        band = RULES.band(total)
        player.xp += RULES.xp_for_a_miss * (band is Band.MISS)
        return band

    def hurt(self, player, harm):
        self.felt.add("harm")
        player.is_jolted = True
        if slot := rules.slot_for(harm, player.conditions):
            player.conditions[slot] = 0

    def meet_trouble(self, has_morning):
        """Whether the Morning is left. Given the choice, only the unhurt take the harm."""
        player = self.seat()
        band = self.roll(player, Move.OPPOSE, player.ratings[Attribute.GRIT])
        if band is Band.FULL:
            return has_morning
        takes_it = band is Band.MISS or not player.conditions or not has_morning
        if takes_it:
            self.hurt(player, self.case.plot.trouble.harm)
        return has_morning and band is Band.PARTIAL and takes_it

    def signs(self, question):
        return sum(s.letter in self.clues for s in self.case.signs if s.question == question)

    def is_proved(self):
        return len(suspects_left(self.inquiry, self.clues)) == 1

    def wanted(self):
        """The subjects that are worth a visit, as far as the table can tell."""
        fresh = [tag for tag in self.subjects if tag not in self.searched]
        lacks_signs = any(self.signs(n) < rules.FEWEST_CLUES_IN_A_THEORY for n in (1, 2))
        town = [tag for tag in fresh if lacks_signs and not self.subjects[tag].door.person]
        if self.is_proved():
            return self.liars_who_owe_a_sign() or town
        pointed = [tag for tag in fresh if tag in self.pointed]
        is_idle = all(self.subjects[tag].is_other for tag in pointed)
        return fresh if is_idle else pointed

    def liars_who_owe_a_sign(self):
        """Catching one takes no roll, so it is the surest way to a Clue that is still needed."""
        if not self.clues.issuperset(spare_rewards(self.inquiry)) or not self.needed_signs():
            return []
        return [tag for tag in self.subjects if self.breakable(tag)]

    def needed_signs(self):
        lacking = self.open_signs()
        return [s for s in lacking if self.signs(s.question) < rules.FEWEST_CLUES_IN_A_THEORY]

    def open_signs(self):
        lacking = (sign for sign in self.case.signs if sign.letter not in self.clues)
        return [sign for sign in lacking if sign.question not in self.answered]

    def visit(self, is_helped, is_late=False):
        leader = self.seat()
        other = [tag for tag in self.wanted() if self.subjects[tag].is_other]
        by_day = [tag for tag in self.wanted() if tag not in (*self.refused, *other)]
        open_to_us = other if is_late and other else by_day
        if not open_to_us:
            return
        self.dice.shuffle(open_to_us)
        tag = max(open_to_us, key=lambda each: self.best_way(leader, each)[1])
        self.confront(tag)
        if tag in self.searched:
            return
        if tag in self.barred and not self.pass_bar(leader, tag, is_helped):
            return
        if self.roll(leader, *self.best_way(leader, tag), is_helped) is not Band.MISS:
            self.searched.add(tag)
            self.pointed.update(self.inquiry.visits[tag].points_to)
            self.take(self.case.clues_at(tag))

    def best_way(self, leader, tag):
        subject, ratings = self.subjects[tag], leader.ratings
        ways = [(Move.STUDY, ratings[Attribute.WEIRD if subject.is_other else Attribute.REASON])]
        if subject.door.person or subject.door.key == "protector":
            ways.append((Move.READ, ratings[Attribute.FOCUS]))
        return max(ways, key=lambda way: way[1])

    def pass_bar(self, leader, tag, is_helped):
        """Whether the visit goes on. The table pays to go on only once it is in a hurry."""
        move = self.subjects[tag].bar.by.move
        is_talk = move is Move.CONVINCE
        add = leader.ratings[Attribute.PRESENCE] if is_talk else rules.OVERCOME_MODIFIER
        band = self.roll(leader, move, add, is_helped)
        if band is Band.MISS:
            self.refused.update([tag] * is_talk)
            return False
        self.barred.remove(tag)
        if band is Band.PARTIAL and self.day < HURRY_FROM:
            return False
        if band is Band.PARTIAL and is_talk:
            self.trouble_is_due = True
        elif band is Band.PARTIAL:
            for left in range(1 + is_helped):
                self.hurt(self.seat(left), Severity.SLIGHT)
        return True

    def breakable(self, tag):
        if not self.subjects[tag].door.person:
            return []
        told = lies(self.inquiry, int(tag[1:]) - 1)
        fresh = (lie for lie in told if (tag, lie.sentence) not in self.caught)
        return [lie for lie in fresh if lie.is_broken_by(self.clues)]

    def confront(self, tag):
        while broken := self.breakable(tag):
            self.caught.add((tag, broken[0].sentence))
            if reward := reward_for(self.inquiry, broken[0], self.clues):
                self.take([reward])
            elif signs := self.needed_signs() or self.open_signs():
                self.take([signs[0].letter])

    def take(self, letters):
        if not self.clues.issuperset(letters):
            self.locked.clear()
        self.clues.update(letters)
        papers = (paper for paper in self.inquiry.papers if paper.letter in letters)
        self.pointed.update(door for paper in papers for door in paper.points_to)

    def theorise(self):
        """The Evening's theory, on one of the first two questions."""
        held = {n: self.signs(n) for n in (1, 2) if n not in self.answered}
        ready = [n for n, count in held.items() if self.may_try(n, count)]
        if ready:
            question = max(ready, key=held.get)
            self.connect(self.seat(), question, held[question])
        else:
            self.seat().xp += rules.XP_FOR_A_SCENE

    def answers_the_last(self):
        papers = sum(paper.letter in self.clues for paper in self.inquiry.papers)
        count = min(papers, rules.MOST_CLUES_IN_A_THEORY)
        is_next = len(self.answered) == rules.QUESTIONS - 1 and self.is_proved()
        if is_next and self.may_try(rules.QUESTIONS, count):
            fittest = min(self.players, key=lambda each: (len(each.conditions), each.is_jolted))
            self.connect(fittest, rules.QUESTIONS, count)
        return rules.QUESTIONS in self.answered

    def may_try(self, question, count):
        return count >= rules.FEWEST_CLUES_IN_A_THEORY and self.locked.get(question, 0) < self.day

    def connect(self, roller, question, count):
        if self.roll(roller, Move.CONNECT, count) is Band.MISS:
            self.locked[question], self.trouble_is_due = self.day + 1, True
        else:
            self.answered.add(question)

    def showdown(self):
        read = {thread.head for thread in readable(self.inquiry, self.clues)}
        knows = {
            Move.READ: all(thread.head in read for thread in self.inquiry.asked),
            Move.CONVINCE: True,  # Of a statement's sentences, only one denies a true finding.
            Move.OPPOSE: False,
        }
        bands = [
            self.roll(player, move, player.ratings[rules.ROLLED_WITH[move]], knows[move])
            for move, player in zip(rules.SHOWDOWN, map(self.seat, (1, 2, 3)), strict=True)
        ]
        hits = sum(band is not Band.MISS for band in bands)
        return "won" if hits >= rules.SHOWDOWN_HITS else "showdown lost"


@cache
def case_of(grade, number):
    plots = list(LIBRARY.plots)
    return GAME.deal(LIBRARY, Setup(grade, plots[number % len(plots)]), Chance(f"week/{number}"))


def shares(grade, players, games, deals=DEALS):
    """Of all games, the share with each ending and each pressure."""
    counts = Counter()
    for seed in range(games):
        week = Week(case_of(grade, seed % deals), players, seed)
        counts.update([week.play(), *week.felt])
        counts["all six Moves"] += week.moves == set(Move)
    return {name: counts[name] / games for name in ("won", "out of time", *PRESSURES)}


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    print("| Grade | Players | won | out of time |", " | ".join(PRESSURES), "|")
    for grade in Grade:
        for players in (2, 4, 6):
            figures = (f"{share:.0%}" for share in shares(grade, players, games).values())
            print(f"| `{grade}` | {players} |", " | ".join(figures), "|")
