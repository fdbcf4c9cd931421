"""The play sheet, the stage cards and their paragraphs, as they print."""

import json
import re
from dataclasses import replace

import pypdfium2
import pytest

from casepress.chance import Chance
from casepress.cli.main import run
from casepress.code import Grade
from casepress.editions.solo import arrange
from casepress.games.la_dick import secrets
from casepress.games.la_dick.directions import Read, Using
from casepress.games.la_dick.faces.desk import desk_pages
from casepress.games.la_dick.faces.play_sheet import PlaySheet
from casepress.games.la_dick.faces.sit_down import SitDownPage
from casepress.games.la_dick.faces.stages import LaterStages, SecondStage
from casepress.games.la_dick.fullest import longest
from casepress.games.la_dick.rules.doors import Target
from casepress.games.la_dick.rules.sit_down import Close
from casepress.games.la_dick.rules.tables import (
    Checkpoint,
    Client,
    Complication,
    Territory,
    Wrinkle,
)
from casepress.kit.addresses import Addresses
from casepress.kit.pieces import Holder, words_of
from casepress.press.layout.bind import bind
from casepress.press.page import Imprint, page_of
from casepress.press.paper import Paper
from casepress.text.slots import fill
from tests.la_dick.dealing import GAME, LIBRARY, PLOTS, ROSTER, dealt, dealt_by
from tests.la_dick.paper.deals import investigator_from
from tests.preview import MadeUpNumbers, proved
from tests.printed import page_texts, squeezed
from tests.sweep import size

MOST_WORDS = 450
ADDRESSES = Addresses(MadeUpNumbers())


def words_in(text):
    """A number alone is not a word."""
    return sum(bool(re.search(r"[^\W\d_]", token)) for token in text.split())


def faces_of(case, who, *kinds):
    kit = GAME.kit(case, who)
    return [face for face in (*kit.front, *kit.sealed) if isinstance(face, kinds)]


def with_opening(case, **changes):
    opening = replace(case.scenario.opening, **changes)
    return replace(
        case,
        scenario=replace(case.scenario, opening=opening),
        setting=replace(case.setting, opening=opening),
    )


def test_the_pages_to_read_before_the_first_roll_hold_at_most_450_words(tmp_path):
    options = ["--seed", "first", "--grade", "by-name", "--investigator", "reader"]
    assert run(["case", *options, "--out", str(tmp_path / "kit")]) == 0
    (case,) = json.loads((tmp_path / "kit/key.json").read_text())["cases"]
    texts = page_texts((tmp_path / "kit/case.pdf").read_bytes())
    (rules,) = (texts[number - 1] for number in case["pages"]["rules"])
    assert "TO BEGIN" in rules
    assert words_in(rules) <= MOST_WORDS
    cited = re.findall(r"STAGE (\d), page (\d+)", rules)
    assert [stage for stage, _ in cited] == list("2345")
    assert all(squeezed(f"STAGE {stage}") in squeezed(texts[int(at) - 1]) for stage, at in cited)


@pytest.mark.parametrize("territory", [Territory.PASADENA, Territory.BOYLE_HEIGHTS])
def test_the_wordiest_play_sheet_holds_at_most_450_words_for_anyone_ready_made(territory):
    cases = (dealt_by(Chance(plot), Grade.BY_NAME, plot).case for plot in PLOTS)
    case = max(cases, key=lambda each: words_in(" ".join(each.setting.door_names.values())))
    card = replace(
        case.scenario.opening.card,
        territory=territory,
        wrinkle=Wrinkle.PRIOR_DETECTIVE,
        complication=Complication.SUBJECT_WATCHING,
        client=Client.FAMILY,
    )
    sheets = [
        desk_pages(replace(case.scenario.opening, card=card), who, case.setting.door_names)[0]
        for who in ROSTER
    ]
    # The first page of any PDF carries a colophon, as a kit's cover does.
    counts = [words_in(text) for text in page_texts(proved([sheets[0], *sheets]))[1:]]
    assert max(counts) <= MOST_WORDS, counts


def test_every_rule_that_the_paper_player_follows_is_on_the_page_with_its_house_amount():
    case = dealt(1).case
    rules = replace(
        case.rules, results=replace(case.rules.results, lead_points=2, suspicion_tiers=2)
    )
    card = replace(case.scenario.opening.card, territory=Territory.PASADENA)
    case = with_opening(case, rules=rules, card=card)
    faces = faces_of(case, ROSTER[0], PlaySheet, SecondStage, LaterStages)
    faces += faces_of(case, ROSTER[0], SitDownPage)
    sheet, second, later, closing = texts = [squeezed(text) for text in page_texts(proved(faces))]
    for face, text in zip(faces, texts, strict=True):
        assert all(squeezed(ADDRESSES.said(rule)) in text for rule in face.laws.values())
    assert squeezed("Cornered? It is Blown, with no last roll. Read") in closing
    assert squeezed("spend Leads: +2 each") in sheet
    assert squeezed("skip 2 boxes for each mark") in second
    for result, steps in faces[0].results.items():
        for step in steps:
            rider = isinstance(getattr(step, "condition", None), Using)
            assert squeezed(ADDRESSES.said(step.then if rider else step)) in sheet, result
    assert all(squeezed(ADDRESSES.said(each)) in second for each in faces[1].tail.values())
    assert all(
        squeezed(ADDRESSES.said(each)) in later for each in faces[2].interview.answers.values()
    )


def test_low_ink_keeps_the_shading_that_the_rules_speak_of():
    sheet = faces_of(dealt(1).case, ROSTER[0], PlaySheet)
    imprint = Imprint("A Case", "la_dick", Paper.LETTER, "7KQ-4M2-XR9", ADDRESSES, low_ink=True)
    (page,) = pypdfium2.PdfDocument(bind(list(map(page_of, sheet)), imprint).pdf)
    grays = page.render(grayscale=True).to_pil().histogram()
    shaded_numbers, gray_boxes = grays[0xD4], grays[0xE2]
    assert shaded_numbers > 500
    assert gray_boxes > 10_000


def test_the_longest_stage_cards_fit():
    cases = [longest(LIBRARY, plot) for plot in PLOTS[: size(sample=4, full=len(PLOTS))]]
    faces = [face for case in cases for face in faces_of(case, ROSTER[4], SecondStage, LaterStages)]
    assert all("STAGE" in text for text in page_texts(proved(faces)))


def test_a_door_gives_the_same_papers_passed_sent_for_or_reopened():
    case = dealt(2).case
    again = replace(ROSTER[0], carried=replace(ROSTER[0].carried, reopened=True))
    for who in (ROSTER[0], again):
        told = {each.id: each.directions for each in GAME.kit(case, who).secrets}
        for tag, visit in case.inquiry.visits.items():
            papers = [Read(secrets.paper(letter)) for letter in visit.letters]
            for ref in (secrets.found(tag), secrets.sent(tag)):
                assert [step for step in told[ref.secret] if isinstance(step, Read)] == papers
            assert "target" not in ADDRESSES.said(told[secrets.sent(tag).secret])


def test_who_plays_moves_no_paragraph():
    for seed in range(size(sample=12, full=200)):
        case, chance = dealt(seed).case, Chance(f"who {seed}")
        packs = [
            arrange(GAME.kit(case, who), Holder.BOOK, Chance("numbers"))
            for who in (ROSTER[seed % len(ROSTER)], *(investigator_from(chance) for _ in range(3)))
        ]
        assert len({tuple(each.id for each in pack.paragraphs) for pack in packs}) == 1


def test_nothing_read_in_the_first_session_names_the_faction_that_a_family_may_yet_correct():
    for plot in PLOTS[:: size(sample=6, full=1)]:
        for client, is_named in ((Client.FAMILY, False), (Client.COP, True)):
            case = longest(LIBRARY, plot, rolls_client=list(Client).index(client))
            early = [secrets.target(target) for target in Target]
            early += map(secrets.found, case.inquiry.visits)
            early += (*map(secrets.heat, secrets.HEAT_SCENES), secrets.POSTURE, secrets.FIRST_FIRE)
            early += (secrets.stage(2), secrets.checkpoint(Checkpoint.SESSION_1))
            true = LIBRARY.opposition.factions[case.scenario.final.faction]
            men = [fill(true.man, {}), *[fill(true.name, {})] * (not is_named)]
            text = " ".join(line for ref in early for line in case.story[ref]).lower()
            assert any(man.lower() in text for man in men) is is_named


def test_a_blown_close_names_no_suspect_and_leads_to_the_solution_only_by_choice():
    for seed in range(10):
        case = dealt(seed).case
        told = {each.id: each for each in GAME.kit(case, ROSTER[0]).secrets}
        for close in (Close.BLOWN, Close.BLOWN_BAD):
            blown = told[secrets.close(close).secret]
            story = " ".join(map(words_of, blown.body))
            assert not any(each.person.last in story for each in case.cast.figures)
            assert Read(secrets.SOLUTION) not in blown.directions
