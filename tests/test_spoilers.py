"""Nothing leaks from the printed pile: every game, as a kit and a pack, and a lesson."""

import io
import json
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from pypdf import PdfReader

from casepress.cli.main import run
from casepress.code import Code, GameName
from casepress.games import GAMES
from tests.chances import OtherTruth
from tests.kits import SEED, files, one_worker
from tests.mystery.sat import possible
from tests.printed import is_on, painted_texts, squeezed
from tests.sweep import size

EDITIONS = {
    "envelopes": ("case.pdf", "case", "--secrets", "envelopes"),
    "book": ("case.pdf", "case", "--secrets", "book"),
    "pack": ("packs.pdf", "store", "--packs", "1", "--jobs", "1"),
    "lesson": ("pupils.pdf", "class", "--pupils", "4"),
}
SAMPLE = {game: [("envelopes", "one"), ("pack", "long-edge")] for game in GAMES}
SAMPLE[GameName.LA_DICK] += [("envelopes", "long-edge"), ("book", "one")]
SAMPLE[GameName.LYNCHIAN] += [("pack", "one")]
ALL = [(each, sides) for each in ("envelopes", "book", "pack") for sides in ("one", "long-edge")]
# The player's own shuffle picks its three, so no page knows them.
MYSTERIES = [game for game in GAMES if game is not GameName.SEALED_THREE]
WARNINGS = ("For the referee alone", "The solution is on the next sheet")
# Words that only the page of the answer has.
TELLING = ("Everything on this page is a spoiler", "If you named the culprit")


def piles(games):
    return pytest.mark.parametrize(
        ("game", "edition", "sides"),
        [
            pytest.param(game, *each, marks=one_worker(game))
            for game in games
            for each in size(sample=SAMPLE[game], full=ALL)
        ],
    )


@dataclass(frozen=True)
class Pile:
    pages: list
    sheets: list  # the text of both sides
    case: dict
    others: dict  # the pages of the other PDFs
    outside: tuple  # what shows before anything is read

    def clues_on(self, text):
        return [clue for clue in self.case["puzzle"]["clues"] if is_on(text, clue["text"])]


def sheets_of(pages, sides):
    step = 1 if sides == "one" else 2
    return ["".join(pages[at : at + step]) for at in range(0, len(pages), step)]


def flat(outline):
    return [m for each in outline for m in (flat(each) if isinstance(each, list) else [each])]


def written(game, edition, sides):
    if (edition, sides) == ("envelopes", "one"):
        return files(game)
    _, *command = EDITIONS[edition]
    command += ["--game", game] if game in GAMES else []
    with tempfile.TemporaryDirectory() as out:
        assert run([*command, "--seed", SEED, "--sides", sides, "--out", out]) == 0
        return {path.name: path.read_bytes() for path in Path(out).iterdir()}


@cache
def printed(game, edition, sides):
    name, made = EDITIONS[edition][0], written(game, edition, sides)
    pdfs = {each: painted_texts(raw) for each, raw in made.items() if each.endswith(".pdf")}
    case = json.loads(made["key.json"])["cases"][0]
    pdf = PdfReader(io.BytesIO(made[name]))
    marks = [(mark.title, pdf.get_destination_page_number(mark)) for mark in flat(pdf.outline)]
    outside = sorted(pdfs), case["pages"], marks, dict(pdf.metadata)
    pages = pdfs.pop(name)
    return Pile(pages, sheets_of(pages, sides), case, pdfs, outside)


@piles(GAMES)
def test_the_pile_does_not_end_face_up_on_a_secret(game, edition, sides):
    pile = printed(game, edition, sides)
    if sides == "one":
        assert len(pile.pages) in pile.case["pages"]["open"]
    if game in MYSTERIES:
        assert [clue for clue in pile.clues_on(pile.pages[-1]) if clue["step"] != 0] == []
    assert not tells(pile.pages[-1])


@piles(MYSTERIES)
def test_the_answer_lies_behind_a_warning_and_shares_no_sheet_with_a_clue(game, edition, sides):
    pile = printed(game, edition, sides)
    culprit_told = [at for at, sheet in enumerate(pile.sheets) if tells(sheet)]
    # A single kit leaves a referee's dossier to key.pdf.
    assert len(culprit_told) == (edition == "pack" or game is GameName.LA_DICK)
    for at in culprit_told:
        # A referee's dossier opens on how to run the case, so its warning is some sheets back.
        before = pile.sheets[at - 1 : at] if game is GameName.LA_DICK else pile.sheets[:at]
        assert any(squeezed(each) in sheet for sheet in before for each in WARNINGS)
        assert not tells(pile.sheets[at - 1])
        assert [clue for clue in pile.clues_on(pile.sheets[at]) if clue["step"] != 0] == []


def tells(text):
    return any(squeezed(words) in text for words in TELLING)


@piles(MYSTERIES)
def test_the_open_pages_together_leave_the_case_open(game, edition, sides):
    pile = printed(game, edition, sides)
    opened = "".join(pile.pages[number - 1] for number in pile.case["pages"]["open"])
    seen = pile.clues_on(opened)
    assert seen and not tells(opened)
    assert len(possible(pile.case["puzzle"], seen.__contains__)) >= 2


@piles([GameName.LA_DICK])
def test_the_solution_scene_and_epilogues_are_on_one_sheet_that_has_nothing_else(
    game, edition, sides
):
    pile = printed(game, edition, sides)
    (told,) = (sheet for sheet in pile.sheets if tells(sheet))
    ending = [s for s in pile.case["secrets"] if s["id"].startswith(("solution", "epilogue"))]
    assert len(ending) == 4
    # The scene is set again in the words of the culprit's door.
    rest, meetings = re.subn("YOUPAYACALL.*?YOUSAYWHATYOUKNOW", "", told)
    assert meetings == 1
    for secret in pile.case["secrets"]:
        start = squeezed(secret["text"])[:60]
        if secret in ending:
            assert [sheet for sheet in pile.sheets if start in sheet] == [told]
        else:
            assert start not in rest


@piles([GameName.LA_DICK])
def test_a_head_and_its_tail_share_no_page_spread_or_sheet(game, edition, sides):
    pile = printed(game, edition, sides)
    found = {}
    for clue in pile.case["puzzle"]["clues"]:
        if "thread" in clue:
            tag = re.compile(rf"{clue['paper']}NUMBER\d\d")
            (page,) = (n for n, text in enumerate(pile.pages, 1) if tag.search(text))
            assert squeezed(clue["text"])[-30:] in pile.pages[page - 1]  # the end of its note
            assert page in pile.case["pages"]["sealed"]
            found.setdefault(clue["thread"], {})[clue["sort"]] = page
    assert len(found) == 4
    assert all(abs(pages["head"] - pages["tail"]) >= 2 for pages in found.values())


@piles([GameName.LA_DICK])
def test_an_la_dick_kit_keeps_to_its_budget(game, edition, sides):
    pile = printed(game, edition, sides)
    most = {("envelopes", "one"): 21, ("book", "one"): 20, ("pack", "long-edge"): 12}
    assert len(pile.sheets) <= most.get((edition, sides), 22)
    assert sum("FOLDONDOTS" in sheet for sheet in pile.sheets) == (edition != "book")
    assert len(pile.case["pages"]["rules"]) == 1
    assert not any("REFEREE" in page for page in (*pile.pages, *pile.others["key.pdf"]))


@one_worker(GameName.LA_DICK)
def test_the_hints_of_a_two_sided_key_can_be_read_without_the_answer():
    # The other keys are a referee's, and open on how to run the case.
    key = printed(GameName.LA_DICK, "envelopes", "long-edge").others["key.pdf"]
    assert [tells(sheet) for sheet in sheets_of(key, "long-edge")[:2]] == [False, True]


@pytest.mark.parametrize("sides", ["one", "long-edge"])
def test_no_sheet_of_a_lesson_settles_it_and_the_guide_ends_on_no_answer(sides):
    pile = printed(GameName.CLASSROOM, "lesson", sides)
    puzzle = pile.case["puzzle"]
    given = [clue for clue in puzzle["clues"] if not clue["step"]]
    held = [pile.clues_on(sheet) for sheet in pile.sheets]
    assert any(clue["step"] == puzzle["solved_at"] for clue in held[-1])
    assert all(len(possible(puzzle, (given + clues).__contains__)) >= 2 for clues in held)
    *guide, last = pile.others["teacher.pdf"]
    ending = squeezed("Read it to the whole class")
    assert ending not in last and any(ending in page for page in guide)


@pytest.mark.parametrize(
    ("game", "edition", "sides"),
    [
        pytest.param(game, edition, sides, marks=one_worker(game))
        for game, edition, sides in [
            (GameName.LA_DICK, "book", "one"),
            *((game, "pack", "one") for game in size([GameName.LYNCHIAN], MYSTERIES)),
            *size(sample=[], full=[(GameName.LA_DICK, "book", "long-edge")]),
        ]
    ],
)
def test_another_truth_looks_the_same_from_outside(game, edition, sides, monkeypatch):
    pile, chance = printed(game, edition, sides), Code.chance
    monkeypatch.setattr(Code, "chance", lambda code: OtherTruth(chance(code).name))
    other = printed.__wrapped__(game, edition, sides)
    assert other.case["puzzle"]["answer"] != pile.case["puzzle"]["answer"]
    assert (other.outside, other.pages[0]) == (pile.outside, pile.pages[0])
