"""The rules of a fair case, checked from its exported puzzle by python-sat."""

import random
import re
from collections import Counter
from itertools import combinations

from pysat.formula import IDPool
from pysat.solvers import Glucose4

from casepress.mystery.inquiry.puzzle import exported

ROUTES = {"walk-in": 2, "referred": 4, "by-name": 6}


class Reader:
    """Answers what a variable could be, once some doors have been passed."""

    def __init__(self, puzzle):
        self.puzzle, self.ids, self.solver = puzzle, IDPool(), Glucose4()
        for variable, values in puzzle["variables"].items():
            options = [self.ids.id((variable, value)) for value in values]
            assert len(set(options)) == len(values)
            self.solver.add_clause(options)
            self.solver.append_formula([[-a, -b] for a, b in combinations(options, 2)])
        for clause in puzzle["rules"]:
            self.solver.add_clause(list(map(self._number, clause)))
        for clue in puzzle["clues"]:
            unless = [] if clue["step"] is not None else [-self.ids.id(clue["door"])]
            for clause in clue["clauses"]:
                self.solver.add_clause([*unless, *map(self._number, clause)])

    def possible(self, doors, variable="culprit"):
        passed = [self.ids.id(door) for door in doors]
        values = self.puzzle["variables"][variable]
        return {v for v in values if self.solver.solve([*passed, self.ids.id((variable, v))])}

    def proves(self, doors):
        return self.possible(doors) == {self.puzzle["answer"]}

    def _number(self, literal):
        variable, negated, value = re.fullmatch(r"(.+?)(!?)=(.+)", literal).groups()
        assert value in self.puzzle["variables"][variable]
        return self.ids.id((variable, value)) * (-1 if negated else 1)


def check(puzzle, grade):
    reader, doors, route = Reader(puzzle), puzzle["doors"], puzzle["route"]
    for blank in puzzle["report"]:
        assert reader.possible(doors, blank["variable"]) == {blank["answer"]}
    assert len(set(route)) == ROUTES[grade]
    assert reader.proves(route)
    telling = sorted({clue["door"] for clue in puzzle["clues"] if clue["clauses"]} - {None})
    assert not any(map(reader.proves, combinations(telling, len(route) - 1)))
    assert any(
        all(len(reader.possible((*route, *more), b["variable"])) == 1 for b in puzzle["report"])
        for more in combinations(telling, 2)
    )
    assert all(statement["false"] for statement in puzzle["statements"])
    return reader


def pointed_to(puzzle, passed):
    read = (c for c in puzzle["clues"] if c["step"] == 0 or c["door"] in passed)
    return sorted({door for clue in read for door in clue["points_to"]} - set(passed))


def following_pointers(puzzle, count, chance):
    """The doors of a player who picks at random among those pointed to so far."""
    passed = []
    while len(passed) < count and (open_doors := pointed_to(puzzle, passed)):
        passed.append(chance.choice(open_doors))
    return passed


def proved_by_luck(cases):
    """How often six doors at random prove the culprit, and seven among those pointed to."""
    dice, lucky, guided = random.Random(1), [], []
    for puzzle in map(exported, cases):
        reader = Reader(puzzle)
        for _ in range(10):
            lucky.append(reader.proves(dice.sample(puzzle["doors"], 6)))
            guided.append(reader.proves(following_pointers(puzzle, 7, dice)))
    return sum(lucky) / len(lucky), sum(guided) / len(guided)


def forms(cases):
    return Counter(
        (case.pattern.shape, frozenset(each.part.kind.name for each in case.threads))
        for case in cases
    )


def lie_places(cases):
    statements = (said for case in cases for said in case.statements)
    return Counter(at for said in statements for at, each in enumerate(said) if each.is_false)


def caught_lies(case):
    said = ((catch, case.statements[catch.suspect][catch.sentence]) for catch in case.catches)
    return [(catch, sentence) for catch, sentence in said if sentence.is_false]


def second_admissions(case):
    """How many liars are caught by a pair that has caught another. No two may speak alike."""
    caught = [(catch, lie.broken_by) for catch, lie in caught_lies(case) if lie.thread]
    assert len({catch.reaction.split("“")[1][:40] for catch, _ in caught}) == len(caught)
    return len(caught) - len({papers for _, papers in caught})
