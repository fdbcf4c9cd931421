"""What an action costs a player, counted by the paper player on dealt kits."""

from functools import cache
from statistics import median, quantiles

import pytest

from benchmarks.detectives import Detective, default_cases, follow_pointers
from benchmarks.sensible import sensible
from casepress.games.la_dick.game import GAME
from tests.la_dick.paper.games import dealt_kit, engine_game, replay
from tests.sweep import size

pytestmark = pytest.mark.xdist_group("effort")


def costs(case, investigator, player, chance):
    log, script = engine_game(
        case.scenario, investigator, lambda play, prompt: player(play.view, prompt), chance.die
    )
    kit = dealt_kit(GAME.kit(case, investigator))
    return replay(kit, case.scenario.opening.card.nature, log, script).costs


@cache
def counted(follows_pointers):
    """The look-ups and the page changes of every action in a sample of default cases."""
    actions = []
    for case, who, chance in default_cases(size(sample=100, full=300), "effort"):
        player = Detective(case.inquiry, follow_pointers) if follows_pointers else sensible
        actions += costs(case, who, player, chance.stream("dice"))
    return tuple(zip(*actions, strict=True))


@pytest.mark.parametrize("follows_pointers", [False, True])
def test_the_usual_action_changes_page_twice_at_most(follows_pointers):
    assert median(counted(follows_pointers)[1]) <= 2


@pytest.mark.parametrize("follows_pointers", [False, True])
def test_an_action_seldom_takes_more_than_seven_look_ups(follows_pointers):
    assert quantiles(counted(follows_pointers)[0], n=10)[-1] <= 7


ALWAYS_SOMEWHERE_NEW = pytest.mark.xfail(
    strict=True,
    raises=AssertionError,
    reason="a first pass alone is four: the door, the roll, its paragraph and its paper",
)


@pytest.mark.parametrize(
    "follows_pointers", [False, pytest.param(True, marks=ALWAYS_SOMEWHERE_NEW)]
)
def test_the_usual_action_takes_four_look_ups(follows_pointers):
    assert median(counted(follows_pointers)[0]) <= 4
