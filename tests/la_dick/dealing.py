"""Ways to deal a case for a test: plainly, with another truth, or at its longest."""

from functools import cache

from casepress import build
from casepress.chance import Chance
from casepress.code import Code
from casepress.game import Grade, Setup
from casepress.games.la_dick.game import LaDick

GAME = LaDick()
LIBRARY = GAME.content()
PLOTS = list(LIBRARY.plots)


@cache
def dealt(seed, grade=Grade.REFERRED):
    return build.deal(Code.from_seed(str(seed), grade=grade))


def dealt_by(chance, grade=Grade.REFERRED, plot=None):
    """One deal from this chance, unaudited, under a code that does not depend on it."""
    case = GAME.deal(LIBRARY, Setup(grade, plot), chance)
    return build.Dealt(Code.from_seed("fixed", grade=grade), GAME, LIBRARY, case)


def forcing(draws, base=Chance):
    """A kind of chance in which each stream named in `draws` always draws the given number."""

    class Forced(base):
        def below(self, limit):
            for ending, draw in draws.items():
                if self.name.endswith(f"/{ending}"):
                    return draw % limit
            return super().below(limit)

    return Forced


class Longest(Chance):
    def wording(self, options):
        return max(options, key=lambda option: len(str(option)))


def kit_of(case, investigator=None):
    return GAME.kit(case, GAME.players(LIBRARY, investigator))
