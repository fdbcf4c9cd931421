"""Cases as they are dealt and printed."""

import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from casepress.chance import Chance
from casepress.code import Code, GameName, Grade
from casepress.editions import dealing, store, store_printing
from casepress.games.lynchian.game import GAME
from casepress.kit.forced import Longest, forcing
from casepress.kit.game import Setup
from casepress.kit.pieces import Document
from casepress.loading.content import Content
from casepress.mystery.inquiry.form import form_of
from casepress.mystery.inquiry.shapes import PATTERNS
from casepress.mystery.inquiry.solver import readable
from casepress.mystery.refereed.faces import lies, reward_for
from casepress.press.paper import Paper, Sides
from casepress.press.printing import Printing
from tests.mystery.proved import check, second_admissions
from tests.preview import proved
from tests.printed import page_texts, printed, squeezed
from tests.sweep import size

LIBRARY = GAME.library(Content())
PLOTS = list(LIBRARY.plots)


def case_of(plot, grade, seed=0, chance=Chance, library=LIBRARY):
    return GAME.deal(library, Setup(grade, plot), chance(f"{plot}/{seed}"))


def sample(grade):
    return (case_of(PLOTS[n % len(PLOTS)], grade, n) for n in range(size(12, 1000)))


def kit_of(case):
    return GAME.kit(case, GAME.players(LIBRARY, None))


@pytest.mark.parametrize("grade", Grade)
def test_every_case_is_proved_and_has_a_dream_from_the_other(grade):
    for case in sample(grade):
        assert not GAME.audit(case)
        check(GAME.record(case)["puzzle"], grade)
        (dream,) = (each for each in case.inquiry.threads if each.part.kind.name == "dream")
        assert dream.berth.head.key == "other"


@pytest.mark.parametrize("grade", Grade)
def test_every_paper_is_at_a_door_that_it_was_written_for(grade):
    for inquiry in (case.inquiry for case in sample(grade)):
        for thread in (*inquiry.threads, inquiry.false_thread):
            words, berth = thread.part.words, thread.berth
            assert berth.tail.key in words.tail.at
            assert berth.head.person or berth.head.key in words.head.at


def test_no_two_liars_own_up_in_the_same_words():
    assert sum(second_admissions(case.inquiry) for case in sample(Grade.BY_NAME))


def test_the_culprit_has_something_to_say_about_each_lie():
    for inquiry in (case.inquiry for case in sample(Grade.REFERRED)):
        caught = lies(inquiry, inquiry.culprit)
        assert len(caught) == 2
        assert all(len(lie.reaction.split()) > 15 for lie in caught)


def test_a_lie_lists_the_hour_where_it_needs_it_and_pays_with_a_clue_that_is_lacking():
    needing_the_hour = 0
    for inquiry in (case.inquiry for case in sample(Grade.BY_NAME)):
        for suspect, said in enumerate(inquiry.statements):
            for lie in lies(inquiry, suspect):
                denied, held = said[lie.sentence - 1].thread, {*lie.papers, *lie.hour_papers}
                if denied and denied.is_true:
                    assert denied.head in [each.head for each in readable(inquiry, held)]
                held.add(lie.reward)
                assert reward_for(inquiry, lie, held) not in {None, *held}
                needing_the_hour += bool(lie.hour_papers)
    assert needing_the_hour


def test_a_lie_pays_toward_the_first_two_questions_once_the_true_pairs_are_held():
    case = case_of(PLOTS[0], Grade.REFERRED)
    (nudges,) = page_texts(proved(kit_of(case).key[3:4], skin="lynchian"))
    letters = ", ".join(sign.letter for sign in case.signs)
    assert squeezed(f"and then your choice of {letters}") in squeezed(nudges)


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plots_own_words_make_every_shape(plot):
    for grade in Grade:
        premises = case_of(plot, grade).inquiry.premises
        own = premises.offers[0]
        assert (len(own.true) >= 6, len(own.false)) == (True, 2)
        assert all(form_of(each, own, premises, Chance("shapes")) for each in PATTERNS[grade])


@pytest.mark.parametrize("plot", PLOTS[: size(1, len(PLOTS))])
def test_the_longest_filling_passes_proof(plot):
    faces = GAME.fullest(LIBRARY, plot).faces
    assert len(page_texts(proved(faces, skin="lynchian"))) == len(faces)


@pytest.mark.parametrize(("plot", "grade"), [*product(PLOTS[: size(1, len(PLOTS))], Grade)])
def test_each_grades_type_size_fits_its_longest_pages(plot, grade):
    kits = [kit_of(case_of(plot, grade, n, Longest)) for n in range(size(3, 12))]
    pages = ((kit.front[3], *kit.key[:3]) for kit in kits)
    faces = [max(alike, key=lambda face: len(str(face))) for alike in zip(*pages, strict=True)]
    assert len(page_texts(proved(faces, skin="lynchian"))) == len(faces)


@pytest.mark.parametrize("plot", PLOTS[: size(1, len(PLOTS))])
def test_play_begins_after_nine_hundred_words(plot):
    kit = kit_of(case_of(plot, Grade.BY_NAME))
    (first,) = page_texts(proved(kit.key[:1], skin="lynchian"))
    (rules,) = (face for face in kit.front if face.before_play)
    assert 500 < len(" ".join((first, *rules.read_aloud)).split()) <= 900


@pytest.mark.parametrize("grade", Grade)
def test_the_worked_example_is_a_visit_that_the_dossier_bears_out(grade):
    for kit in map(kit_of, sample(grade)):
        running, places, people, *_ = kit.key
        entries = (*places.entries, *people.entries)
        (visited,) = (each for each in entries if f"picks {each.tag}," in running.example)
        assert not visited.bar
        assert f"hand over {visited.clues}." in running.example


@pytest.mark.parametrize(("plot", "grade"), [*product(PLOTS, Grade)])
def test_only_the_statements_among_the_open_pages_change_with_the_culprit(plot, grade):
    one, other = (
        kit_of(case_of(plot, grade, chance=forcing({"truth/culprit": n}))) for n in (0, 1)
    )

    def unsaid(kit):
        return [replace(p, statements=()) if hasattr(p, "statements") else p for p in kit.front]

    assert unsaid(one) == unsaid(other)
    assert [p.listed_as() for p in one.sealed] == [p.listed_as() for p in other.sealed]
    assert one.key[0] == other.key[0]
    assert one.key[-1] != other.key[-1]


def test_every_clue_and_statement_is_printed():
    case = case_of("weather-lady", Grade.BY_NAME)
    text = squeezed("".join(page_texts(printed(kit_of(case), paper=Paper.A4)[1].pdf)))
    letters = {letter for each in case.subjects for letter in case.clues_at(each.door.tag)}
    blocks = [block for paper in case.inquiry.papers for block in paper.blocks]
    papers = [*(b for b in blocks if isinstance(b, Document)), *(s.paper for s in case.signs)]
    lines = [sentence.text for said in case.inquiry.statements for sentence in said]
    lines += [line for paper in papers for line in (paper.text, *dict(paper.rows).values())]
    lines += [f"Clue {letter}" for letter in letters]
    assert (len(letters), [line for line in lines if squeezed(line) not in text]) == (18, [])


def test_a_store_pack_has_the_dossier_in_twelve_sheets():
    code = store.first_pack(Code.from_seed("a", GameName.LYNCHIAN, Grade.BY_NAME), gentle=True)
    case = dealing.deal(code).case
    kit = kit_of(case)
    assert GAME.starter(case, LIBRARY.investigators).kit.dossier == (*kit.key, *kit.sealed)
    order = store_printing.Order(printing=Printing(sides=Sides.LONG_EDGE))
    assert store_printing.sheets([code], order) <= 12


def test_a_plot_of_format_1_deals_at_every_grade_and_prints(tmp_path):
    shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "lynchian" / "plots")
    library = GAME.library(Content.open(tmp_path))
    for grade, seed in product(Grade, range(size(3, 100))):
        case = case_of("old-route", grade, seed, library=library)
        check(GAME.record(case)["puzzle"], grade)
        assert [sign.question for sign in case.signs] == [1, 1, 2, 2]
    kit = kit_of(case)
    text = squeezed("".join(page_texts(proved([*kit.sealed, *kit.key], skin="lynchian"))))
    assert squeezed("The Household Dream Book") in text
