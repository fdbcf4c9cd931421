from itertools import product

import pytest

from casepress.chance import Chance
from casepress.code import Code, Grade
from casepress.editions import dealing, store
from casepress.errors import CasepressError
from casepress.games.city_dark.faces.calendar import calendar_page
from casepress.games.city_dark.faces.dossier import dossier
from casepress.games.city_dark.game import CityDark
from casepress.games.city_dark.rulebook import chapters
from casepress.games.city_dark.rules import calendar
from casepress.kit.game import Setup
from casepress.kit.pieces import Holder
from casepress.loading.content import Content
from casepress.mystery.inquiry.form import form_of
from casepress.mystery.inquiry.shapes import PATTERNS
from casepress.mystery.inquiry.stock import written
from casepress.mystery.refereed.faces import paper_sheets
from casepress.press.layout.impose import players_pages
from casepress.press.page import Imprint
from casepress.press.paper import Paper, Sides
from tests.mystery.proved import check
from tests.preview import proved
from tests.printed import page_texts, squeezed
from tests.sweep import size

GAME = CityDark()
LIBRARY = GAME.library(Content())
PLOTS = list(LIBRARY.plots)
PARTNERS = GAME.players(LIBRARY, None)


def dealt(chance, grade=Grade.BY_NAME, plot=None):
    return GAME.deal(LIBRARY, Setup(grade, plot), chance)


@pytest.mark.parametrize("grade", Grade)
def test_every_case_is_proved_and_fits_the_calendar_if_every_roll_fails(grade):
    for seed in range(size(24, 1000)):
        case = dealt(Chance(f"{seed}"), grade, PLOTS[seed % len(PLOTS)])
        assert not GAME.audit(case)
        reader = check(GAME.record(case)["puzzle"], grade)
        threads = case.inquiry.threads
        routes = [[threads[n] for n in route] for route in case.inquiry.pattern.routes]
        route = next(each for each in routes if any(thread is case.sigil for thread in each))
        doors = [door.tag for each in route for door in (each.berth.head, each.berth.tail)]
        assert reader.proves(doors)
        assert calendar.FIRST_DAY[grade] - 1 + calendar.longest(len(doors)) <= calendar.DAYS


@pytest.mark.parametrize(("plot", "grade"), list(product(PLOTS, Grade)))
def test_a_plots_own_words_make_every_shape(plot, grade):
    case = dealt(Chance(plot), grade, plot)
    premises = case.inquiry.premises
    assert len(written(case.plot.threads)) >= 6
    assert all(form_of(each, premises.offers[0], premises, Chance("")) for each in PATTERNS[grade])


@pytest.mark.parametrize("grade", Grade)
def test_the_four_evenings_fall_on_different_days_of_the_case(grade):
    days = {each.day for each in dossier(dealt(Chance("days"), grade))[0].evenings}
    assert len(days) == 4
    assert days <= set(range(calendar.FIRST_DAY[grade], calendar.DAYS + 1))


def test_the_printed_dossier_gives_out_every_paper_and_keeps_the_sigil_face_down():
    case = dealt(Chance("handing"), Grade.REFERRED)
    pages = page_texts(proved([calendar_page(case), *dossier(case)[:5]], "city_dark"))
    leads, running, scenes, people, _, showdown = map(squeezed, pages)
    sigil = case.inquiry.cite(case.sigil.head)
    assert squeezed(f"{sigil} is the sigil: read out") in scenes + people
    assert squeezed(f"Hand over {sigil}") not in scenes + people
    for paper in case.inquiry.papers:
        assert squeezed(case.inquiry.cite(paper.letter)) in scenes + people
    assert all(squeezed(each.text) in leads for each in case.inquiry.loose_ends)
    assert (
        squeezed(f"Physique {case.villain.physique}, Phantasm {case.villain.phantasm}") in running
    )
    assert squeezed(case.story.reveal("{culprit.last}")) not in running
    assert squeezed(case.cast.write(case.villain.escapes)) in showdown
    assert squeezed(case.story.unmasked) in showdown
    assert squeezed(f"sigil spell? {case.sigil.finding}") in showdown


@pytest.mark.parametrize(("grade", "tries"), [(Grade.WALK_IN, "2 tries"), (Grade.BY_NAME, "1 try")])
def test_the_showdown_gives_this_cases_tries_and_no_other_grades(grade, tries):
    (text,) = page_texts(proved([dossier(dealt(Chance("tries"), grade))[4]], "city_dark"))
    assert squeezed(f"The detectives have {tries} in all") in squeezed(text)


def test_the_page_on_making_a_detective_is_followed_by_a_blank_sheet_for_each_partner():
    pages = page_texts(proved(GAME.kit(dealt(Chance("blanks")), PARTNERS).front[-3:], "city_dark"))
    making, *blanks = map(squeezed, pages)
    assert squeezed("Making a Detective") in making
    assert [squeezed("Past and background") in each for each in blanks] == [True, True]


def test_a_detective_is_found_by_either_name_and_brings_a_partner():
    assert GAME.players(LIBRARY, " OYELLE ") == (LIBRARY.investigators[3], LIBRARY.investigators[0])
    with pytest.raises(CasepressError, match="Choose from Ines Varrow"):
        GAME.players(LIBRARY, "Marlowe")


@pytest.mark.parametrize("grade", Grade)
def test_a_starter_pack_is_twelve_sheets_with_nothing_to_fold(grade):
    starter = GAME.starter(dealt(Chance("pack"), grade), PARTNERS)
    pack = store.arrange(starter, 1, store.Shop(), Chance("numbers"))
    imprint = Imprint("Pack", pack.kit.skin, Paper.LETTER, sides=Sides.LONG_EDGE)
    pages = players_pages(pack, imprint)
    assert imprint.sides.sheets(len(pages)) <= 12
    assert not any(page.folded for page in pages)


@pytest.mark.parametrize("plot", PLOTS[: size(1, len(PLOTS))])
def test_the_longest_filling_passes_proof(plot):
    fullest = GAME.fullest(LIBRARY, plot)
    faces = [*fullest.faces, *paper_sheets(fullest.case.story)]
    assert len(page_texts(proved(faces, "city_dark"))) == len(faces)


def test_the_book_loses_no_section_in_gathering_its_odds():
    book = GAME.rulebook(LIBRARY).book
    printed = [section.heading for chapter in book.chapters for section in chapter.sections]
    sections = [section for each in chapters(LIBRARY).values() for section in each.sections]
    assert sorted(printed) == sorted(section.heading for section in sections)
    assert len(book.chapters[-1].sections) == 3


def test_the_longest_lead_of_a_pack_fits_its_place():
    kit = dealing.pack(dealing.deal(Code.parse("4HY-5BK-AP8-0H9")), None, Holder.BOOK).kit
    assert "Leads" in " ".join(page_texts(proved(list(kit.key), kit.skin)))
