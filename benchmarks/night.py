"""How often a team proves the culprit within a night's visits, and what one more is worth.

python -m benchmarks.night [CASES]
"""

import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean

from casepress.chance import Chance
from casepress.code import Code, Grade
from casepress.editions import dealing, night
from casepress.games.la_dick.night.rules import VISITS, Points
from casepress.mystery.inquiry.case import Inquiry
from casepress.mystery.inquiry.solver import papers_at, readable, route, suspects_left

PLAYS = 40


@dataclass(frozen=True)
class Team:
    """Two chances in a hundred. Every team reads a pair of papers rightly."""

    follows: int  # that a loose end or a head sends it to the right door
    discerns: int  # that it sees from its head that a thread is beside the point


TEAMS = {
    "Flawless": Team(follows=100, discerns=100),
    "Thoughtful": Team(follows=90, discerns=75),
    "Hasty": Team(follows=65, discerns=0),
    "At random": Team(follows=0, discerns=0),
}


def inquiries(grade: Grade, count: int) -> list[Inquiry]:
    codes = (night.for_teams(Code.from_seed(f"night {n}", grade=grade), 2) for n in range(count))
    return [dealing.deal(code).case.inquiry for code in codes]


def doors_tried(inquiry: Inquiry, team: Team, visits: int, chance: Chance) -> list[str]:
    """It follows the loose ends in any order, each to its tail unless it sees through it."""
    seen: list[str] = []

    def seek(tag: str) -> None:
        while tag not in seen and len(seen) < visits:
            unseen = [each for each in inquiry.visits if each not in seen]
            seen.append(tag if chance.below(100) < team.follows else chance.pick(unseen))

    for thread in chance.shuffled([*inquiry.threads, inquiry.false_thread]):
        if thread.head not in papers_at(inquiry, seen):
            seek(thread.berth.head.tag)
        if thread.is_true or chance.below(100) >= team.discerns:
            seek(thread.berth.tail.tag)
    return seen


def proved(cases: Sequence[Inquiry], team: Team, visits: int) -> float:
    chance = Chance("night")
    return fmean(
        suspects_left(case, papers_at(case, doors_tried(case, team, visits, chance)))
        == {case.culprit}
        for case in cases
        for _ in range(PLAYS)
    )


def earned(case: Inquiry, doors: Collection[str]) -> float:
    """The points that depend on where a team with the name goes. It guesses what it cannot read."""
    points, held = Points(), papers_at(case, doors)
    read = {each.head for each in readable(case, held)}
    answers = sum(1 if each.head in read else 1 / len(each.choices) for each in case.asked)
    liars = sum(
        any(each.is_false and held >= set(each.broken_by) for each in statement)
        for n, statement in enumerate(case.statements)
        if n != case.culprit
    )
    return points.answer * answers + points.liar * liars - points.saved * len(doors)


def gains(cases: Sequence[Inquiry]) -> tuple[list[float], list[float]]:
    """Over stopping at the shortest proof: for an asked pair, and for any one door."""
    pairs, doors = [], []
    for case in cases:
        proof = route(case)
        asked = (door.tag for each in case.asked for door in (each.berth.head, each.berth.tail))
        whole = tuple(dict.fromkeys((*proof, *asked)))
        stopping = earned(case, proof)
        pairs += [earned(case, whole) - stopping] if whole != proof else []
        others = (tag for tag in case.visits if tag not in proof)
        doors += [earned(case, (*proof, tag)) - stopping for tag in others]
    return pairs, doors


def main(count: int) -> None:
    print("| Grade | Visits |", " | ".join(TEAMS), "|")
    for grade in Grade:
        cases = inquiries(grade, count)
        for visits in range(VISITS[grade] - 1, VISITS[grade] + 2):
            shares = (f"{proved(cases, team, visits):.0%}" for team in TEAMS.values())
            mark = "**" * (visits == VISITS[grade])
            print(f"| `{grade}` | {mark}{visits}{mark} |", " | ".join(shares), "|")
        for what, each in zip(("the missing pair", "any one door"), gains(cases), strict=True):
            if each:
                pays = fmean(gain > 0 for gain in each)
                print(f"After the proof, {what}: {fmean(each):+.1f} points, a gain {pays:.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
