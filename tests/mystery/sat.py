"""An exported puzzle, solved by python-sat with none of our code."""

import re
from itertools import combinations

from pysat.formula import IDPool
from pysat.solvers import Glucose4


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
