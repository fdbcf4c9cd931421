"""One game's choices and dice, as the engine met them, for the paper player to meet again."""

from collections import defaultdict, deque

from casepress.games.la_dick.engine.prompts import Ask

# On paper each of these is an "either … or", with no first and yes second.
EITHER_OR = (Ask.OFFER, Ask.ROMANCE, Ask.APPEAL, Ask.FORCE, Ask.PLAY_ON)
EITHER = "either"


class Script:
    """It also checks that the paper offers the same options, and asks for the same die."""

    def __init__(self):
        self.dice = deque()
        self.choices = defaultdict(deque)

    def add_die(self, needed, die):
        self.dice.append((needed, die))

    def add_choice(self, ask, options, option):
        kind = EITHER if ask in EITHER_OR else options[-1] if ask is Ask.KNACK else ask
        self.choices[kind].append((set(options), option))

    def roll(self, needs=None):
        assert self.dice, "the paper calls for a die that the engine did not"
        needed, die = self.dice.popleft()
        assert needs in (None, needed), f"the paper needs {needs}, the engine {needed}"
        return die

    def choose(self, kind, options):
        options = list(options)
        if len(options) == 1:
            return options[0]
        offered, option = self._next(kind)
        assert set(options) == offered, f"{kind}: one side lacks {set(options) ^ offered}"
        return option

    def agrees(self, kind):
        return self.choose(kind, (False, True))

    def declare(self, kind):
        """A choice for which the paper lists no options."""
        return self._next(kind)[1]

    def left_over(self):
        return [*self.dice, *(kind for kind, queue in self.choices.items() if queue)]

    def _next(self, kind):
        assert self.choices[kind], f"the paper asks about {kind}, and the engine did not"
        return self.choices[kind].popleft()
