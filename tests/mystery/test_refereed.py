"""The printed pages that the refereed games share."""

import pytest

from casepress.code import Code, GameName
from casepress.editions import dealing
from casepress.mystery.inquiry.explanation import Stuck, hints
from casepress.mystery.inquiry.kind import Use
from casepress.mystery.refereed.faces import findings, lies
from tests.kits import SEED, files, one_worker
from tests.preview import proved
from tests.printed import page_texts, squeezed

GAMES = (GameName.LYNCHIAN, GameName.REMAINDER, GameName.CITY_DARK)


@pytest.mark.parametrize("game", [pytest.param(game, marks=one_worker(game)) for game in GAMES])
def test_nudges_and_lies_come_before_the_warning_and_the_culprit_after_it(game):
    story = dealing.deal(Code.from_seed(SEED, game)).case.story
    inquiry = story.inquiry
    *safe, showdown, truth = map(squeezed, page_texts(files(game)["key.pdf"]))
    nudges = safe[-1]
    assert squeezed("the pages after this one name the culprit") in nudges
    assert all(squeezed(h.text) in nudges for h in hints(inquiry) if h.stuck is Stuck.MEANING)
    for n, suspect in enumerate(inquiry.premises.suspects):
        theirs = nudges[nudges.index(squeezed(suspect.name)) :]
        assert all(squeezed(lie.proof) in theirs for lie in lies(inquiry, n))
    workings = [thread.outcome.working for thread in inquiry.threads]
    for spoiler in map(squeezed, (story.unmasked, *story.what_happened, *workings)):
        assert spoiler in showdown + truth
        assert spoiler not in "".join(safe)


def test_the_worksheet_speaks_of_the_time_only_where_a_pair_needs_it():
    codes = (Code.from_seed(f"hour {n}", GameName.LYNCHIAN) for n in range(8))
    stories = {}
    for story in (dealing.deal(code).case.story for code in codes):
        uses = {thread.part.role.use for thread in story.inquiry.threads}
        stories[Use.LINK in uses] = story
    pages = page_texts(proved([findings(stories[True]), findings(stories[False])], "lynchian"))
    said = [squeezed("the pair that gives the time") in squeezed(page) for page in pages]
    assert said == [True, False]
