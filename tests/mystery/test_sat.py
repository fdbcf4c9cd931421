"""An outside SAT solver, given only the exported puzzle, must agree with the key."""

import re
from itertools import combinations

import pytest
from pysat.formula import IDPool
from pysat.solvers import Glucose4

from casepress.game import Grade
from casepress.mystery.evening import SUSPECTS, Turn
from tests.la_dick.dealing import GAME, dealt
from tests.sweep import size


def possible(puzzle, read):
    """The suspects who could be guilty, given the clues that `read` accepts."""
    ids = IDPool()

    def number(literal):
        variable, negated, value = re.fullmatch(r"(.+?)(!?)=(.+)", literal).groups()
        assert value in puzzle["variables"][variable]
        return ids.id((variable, value)) * (-1 if negated else 1)

    with Glucose4() as solver:
        for variable, values in puzzle["variables"].items():
            options = [ids.id((variable, value)) for value in values]
            assert len(set(options)) == len(values)
            solver.add_clause(options)
            solver.append_formula([[-a, -b] for a, b in combinations(options, 2)])
        clues = [clause for clue in puzzle["clues"] if read(clue) for clause in clue["clauses"]]
        solver.append_formula([list(map(number, clause)) for clause in puzzle["rules"] + clues])
        suspects = puzzle["variables"]["culprit"]
        return {name for name in suspects if solver.solve([ids.id(("culprit", name))])}


def up_to(step):
    return lambda clue: clue["step"] is None or clue["step"] <= step


def puzzles(grade, count):
    return [GAME.record(dealt(seed, grade).case)["puzzle"] for seed in range(count)]


@pytest.mark.parametrize("grade", Grade)
def test_one_suspect_is_left_at_the_deciding_step_and_two_or_more_before(grade):
    for puzzle in puzzles(grade, size(sample=120, full=1000)):
        step = puzzle["solved_at"]
        assert len(puzzle["variables"]["culprit"]) == SUSPECTS[grade]
        assert len(possible(puzzle, up_to(step - 1))) >= 2
        assert possible(puzzle, up_to(step)) == {puzzle["answer"]}
        assert possible(puzzle, lambda clue: True) == {puzzle["answer"]}


def test_the_hardest_grade_needs_both_of_its_turns():
    for puzzle in puzzles(Grade.BY_NAME, 40):
        turns = [clue for clue in puzzle["clues"] if clue["kind"] == "turn"]
        assert len(turns) == 2
        for unread in turns:
            left = possible(puzzle, lambda c, unread=unread: c is not unread and c["step"] <= 6)
            assert len(left) >= 2


def test_every_turn_is_dealt():
    turns = {turn for puzzle in puzzles(Grade.REFERRED, 120) for turn in puzzle["turns"]}
    assert turns == set(Turn)
