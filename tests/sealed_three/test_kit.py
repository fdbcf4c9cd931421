"""The premises, and what is printed from them."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest

from casepress.code import Code, GameName, Grade
from casepress.editions import dealing, store, store_printing
from casepress.errors import CasepressError
from casepress.games.sealed_three.faces.pages import (
    Assembly,
    Envelope,
    Guide,
    Journal,
    Table,
    journal,
)
from casepress.games.sealed_three.game import SealedThree
from casepress.games.sealed_three.rules import Attribute
from casepress.kit.forced import Longest
from casepress.kit.game import Setup
from casepress.loading.content import Content
from casepress.press.cards.grid import Backs, CardPrinting
from casepress.press.cards.sheets import card_pages
from casepress.press.door import open_press
from casepress.press.layout.bind import bind
from casepress.press.page import Imprint, page_of
from casepress.press.paper import Paper, Sides
from casepress.press.printing import Printing
from tests.authoring.folders import changed, line_of, said, written
from tests.printed import ink_box, page_texts, picture, squeezed
from tests.sweep import size

GAME = SealedThree()
every_premise = pytest.mark.parametrize("plot", list(GAME.library(Content()).plots))


def dealt(plot, grade=Grade.REFERRED, seed="kit"):
    return GAME.deal(GAME.library(Content()), Setup(grade, plot), Longest(seed))


def last_words(case):
    showdown = case.premise.showdown
    asked = (*showdown.answers.values(), *case.premise.verdict.prompts.values())
    return showdown.scene, showdown.stand, *asked, *showdown.endings.values()


@every_premise
def test_the_cards_are_an_ordinary_deck_and_no_two_are_alike(plot):
    case = dealt(plot)
    assert (len(case.people), len(case.clues)) == (14, 40)
    assert len({card.index for card in (*case.people, *case.clues)}) == 54
    assert len({clue.prompt for clue in case.clues}) == 40
    assert len({person.portrait.layers[0] for person in case.people}) == 14
    parts = (*case.premise.people, *case.premise.contacts)
    assert len({part.look for part in parts}) == 14
    jokers = {person.role for person in case.people if person.index.rank == "Joker"}
    assert jokers == {part.role for part in case.premise.contacts}


@every_premise
def test_no_clue_or_premise_points_to_anybody(plot):
    case = dealt(plot)
    clues = (f"{clue.title}. {clue.prompt}" for clue in case.clues)
    told = " ".join((*case.premise.premise, *case.premise.obligations, *clues, *last_words(case)))
    names = [name for person in case.people for name in (person.name, person.role)]
    assert [name for name in names if re.search(rf"\b{re.escape(name)}\b", told, re.I)] == []


@every_premise
def test_the_longest_filling_passes_proof_and_only_the_closings_tell_of_guilt(plot):
    case = dealt(plot, Grade.WALK_IN)
    kit = GAME.kit(case, Attribute.POWER)
    imprint = Imprint(kit.title, kit.skin, Paper.A4, "W" * 16, backs=Backs.DUPLEX)
    fronts = [page for page in card_pages(kit.decks, imprint) if not page.reverse]
    same_in_all = (Assembly, Table, Journal)
    front = [face for face in kit.front if not isinstance(face, size(same_in_all, ()))]
    halves = card_pages(GAME.starter(case, None).kit.decks[1:], imprint)[::2]
    pages = [*map(page_of, front[:-1]), *fronts, *halves, page_of(front[-1])]
    texts = page_texts(bind(pages, imprint).pdf)
    shown, key = squeezed("".join(texts[:-1])), squeezed(texts[-1])
    assert all(shown.count(squeezed(clue.prompt)) == 2 for clue in case.clues)
    assert all(squeezed(text) in shown for text in last_words(case))
    assert all(squeezed(person.note) in shown for person in case.people)
    assert all(squeezed(text) in key and squeezed(text) not in shown for text in case.closings)


def test_a_premise_with_no_crime_is_never_spoken_of_as_one():
    kit = GAME.kit(dealt("elegy"), None)
    faces = [face for face in (*kit.front, *kit.key) if not isinstance(face, Journal)]
    pdf = bind([*map(page_of, faces)], Imprint(kit.title, kit.skin, Paper.LETTER)).pdf
    text = " ".join(" ".join(page_texts(pdf)).split())
    assert (
        re.findall(r"(?i)ringleader|innocent|guilt|accuse|blame|answer for|still lying", text) == []
    )
    assert text.count("That person wrote none of the letters") == 2
    assert "The first card out is the first writer" in text


def test_each_deck_has_a_picture_of_its_own_on_the_back():
    assert len({deck.back.art for deck in GAME.kit(dealt("noir"), None).decks}) == 3


def test_the_envelope_is_printed_at_its_true_size():
    imprint = Imprint("Title", "sealed_three", Paper.LETTER)
    page = pypdfium2.PdfDocument(bind([page_of(Envelope("Who?"))], imprint).pdf)[0]
    image = picture(page, 10)

    def across(top, bottom, left=0, right=image.width):
        box = ink_box(image.crop((left, top, right, bottom)))
        return (box[2] - box[0]) / 10

    assert across(1300, 1400) == pytest.approx(141.6, abs=0.5)
    # The bottom flap, just under its crease, is as wide as the pocket.
    assert 63.5 + 4 < across(1860, 1880, 600, 1560) < 70


@pytest.mark.parametrize(
    ("grade", "scenes", "odds"),
    [(Grade.WALK_IN, 20, "95.6%"), (Grade.REFERRED, 18, "87.4%"), (Grade.BY_NAME, 14, "43.0%")],
)
def test_the_grade_sets_the_scenes(grade, scenes, odds):
    kit = GAME.kit(dealt("noir", grade), None)
    imprint = Imprint(kit.title, kit.skin, Paper.LETTER)
    faces = [face for face in kit.front if isinstance(face, Guide | Table | Journal)]
    guide, table, *diary = page_texts(bind([*map(page_of, faces)], imprint).pdf)
    assert f"after scene {scenes}" in " ".join(guide.split())
    assert f"solves {odds}" in " ".join(table.split())
    assert "fatigue or more" not in table
    entries = re.findall(r"\b(\d+)\s+Investigation", "\n".join(diary))
    assert entries == [str(n + 1) for n in range(scenes)]


@pytest.mark.parametrize(("scenes", "pages", "lines"), [(18, 5, 7), (20, 3, 4)])
def test_each_scene_has_lines_to_write_on(scenes, pages, lines):
    fullest = journal(scenes, pages)[0]
    pdf = bind([page_of(fullest)], Imprint("Title", "sealed_three", Paper.LETTER)).pdf
    image = picture(pypdfium2.PdfDocument(pdf)[0], 10).convert("L")
    # Down the page between the last tick's label and "Cleared", only ruled lines have ink.
    inked = [image.getpixel((1080, y)) < 200 for y in range(300, 2620)]
    assert sum(now and not before for before, now in pairwise(inked)) == lines * len(fullest.scenes)


def test_a_pack_opens_on_its_assembly_and_holds_the_closings_upside_down(capsys, tmp_path):
    shop = ("store", "--game", "sealed-three", "--packs", "1", "--sides", "long-edge")
    said(capsys, *shop, "--seed", "shelf", "--out", tmp_path / "packs")
    pdf = (tmp_path / "packs/packs.pdf").read_bytes()
    texts = [squeezed(text) for text in page_texts(pdf)]
    assert len(texts) == 24
    assert [n for n, text in enumerate(texts, 1) if squeezed("Make the cards") in text] == [3]
    (case,) = json.loads((tmp_path / "packs/key.json").read_text("utf-8"))["cases"]
    for person in case["people"]:
        assert [n for n, text in enumerate(texts, 1) if squeezed(person["closing"]) in text] == [14]
    words = pypdfium2.PdfDocument(pdf)[13].get_textpage()
    at, _ = words.search("envelope").get_next()
    assert words.get_charbox(at)[0] > words.get_charbox(at + 5)[0]


def test_a_plot_with_no_verdict_or_showdown_and_wordy_clues_still_prints(capsys, tmp_path):
    plot = changed("sealed_three/plots/fantasy.yaml").partition("\nverdict:")[0]
    wordy = "Whoever crossed these wintry marshes wandered somewhat, " * 2 + "so " * 9 + "whither?"
    plot = re.sub(r"(?m)^    A crocus: .*", f"    Somewhat muddy marshes: {wordy}", plot)
    written(tmp_path / "mine", {"sealed_three/plots/mine.yaml": plot})
    mine = ("--game", "sealed-three", "--plot", "mine", "--content", tmp_path / "mine")
    said(capsys, "store", "--packs", "1", *mine, "--out", tmp_path / "packs")
    text = squeezed("".join(page_texts((tmp_path / "packs/packs.pdf").read_bytes())))
    assert squeezed(wordy) in text
    stock = ("You send the same note", "That person is innocent", "all three must answer for it")
    assert all(squeezed(words) in text for words in stock)


def test_a_starter_pack_is_twelve_sheets():
    code = store.first_pack(Code.from_seed("shelf", GameName.SEALED_THREE), gentle=True)
    printing = Printing(sides=Sides.LONG_EDGE, decks=CardPrinting(Backs.DUPLEX))
    assert store_printing.sheets([code], store_printing.Order(printing=printing)) == 12


def test_an_investigator_is_asked_for_by_attribute():
    assert GAME.players(GAME.library(Content()), "Method") is Attribute.METHOD
    with pytest.raises(CasepressError, match="power, insight, method"):
        GAME.players(GAME.library(Content()), "closer")


def test_the_rulebook_and_its_blanks_pass_proof(monkeypatch):
    rules = dealing.rulebook(GameName.SEALED_THREE)
    assert [len(deck.cards) for deck in rules.decks] == [14, 40]
    short = tuple(replace(deck, cards=deck.cards[-2:]) for deck in rules.decks)
    monkeypatch.setattr(dealing, "rulebook", lambda _: replace(rules, decks=short))
    files = open_press().rulebook(dealing.rulebook(GameName.SEALED_THREE), Printing())
    book = " ".join(" ".join(page_texts(files["rules.pdf"])).split())
    assert "That solves 87.4% of cases. The best possible play solves 95.6%" in book
    assert len(page_texts(files["blanks.pdf"])) == 11


def test_a_look_may_use_a_part_of_ones_own_and_no_unknown_one(capsys, tmp_path):
    name = "sealed_three/plots/noir.yaml"
    plot = changed(name, ("look: ", "look: monocle-cord "))
    written(tmp_path, {name: plot})
    deal = ("deal", "--game", "sealed-three", "--plot", "noir", "--content", tmp_path)
    fault = f"line {line_of(plot, 'monocle-cord')}: look: there is no part called monocle-cord"
    assert fault in said(capsys, *deal, exits=1)
    assert fault in said(capsys, "check", "--quick", tmp_path, exits=1)
    written(tmp_path, {"sealed_three/silhouettes.yaml": "extras: {monocle-cord: {wire: M0 0h9}}"})
    said(capsys, *deal)
    said(capsys, "check", "--quick", tmp_path)
