"""The classroom's words suit children, and fit their pages."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from casepress.chance import Chance
from casepress.code import Grade
from casepress.errors import CasepressError
from casepress.games.classroom import game
from casepress.games.classroom.case import deal_premise, deal_table
from casepress.games.classroom.kinds import KINDS
from casepress.games.classroom.library import read_library
from casepress.games.classroom.plot import HERITAGES, Plot
from casepress.loading.content import Content, bundled, read, validated
from casepress.text.looks import Look
from tests.authoring.folders import FIXTURE
from tests.preview import proved
from tests.printed import page_texts

LIBRARY = read_library(Content())
TEMPLATES = files("casepress.templates") / "classroom"
WORDS = Path(__file__).with_name("unsuitable.txt").read_text(encoding="utf-8").split()
UNSUITABLE = re.compile(rf"\b(?:{'|'.join(WORDS)})\b", re.IGNORECASE)


def written(plot_id):
    return bundled("classroom", "plots", f"{plot_id}.yaml").read_text("utf-8")


def test_nothing_unsuitable_is_said():
    sources = [*bundled("classroom").rglob("*.yaml"), *TEMPLATES.iterdir()]
    said = " ".join(source.read_text("utf-8") for source in sources if source.is_file())
    assert UNSUITABLE.findall(f"{said} A murder.") == ["murder"]


def test_stock_and_shared_words_suit_children_as_they_print():
    library = read_library(Content.open(FIXTURE))
    faces = game.GAME.fullest(library, "school-museum").faces
    printed = " ".join(page_texts(proved(faces, "classroom")))
    assert "Locker Tags" in printed and not UNSUITABLE.findall(printed)
    assert not re.findall(r"(?i)P\.M\.|\bevening|alibi|counterfoil", printed)


def school_grade(text):
    """Flesch and Kincaid's, counting a run of vowels as a syllable. Grade 6 is age 11."""
    words = re.findall(r"[a-z’]+", text.lower())
    runs = (re.findall(r"[aeiouy]+", re.sub(r"(?<=[^l])e[sd]?$", "", word)) for word in words)
    syllables = sum(max(1, len(each)) for each in runs)
    sentences = len(re.findall(r"[.?!]+(?=[\s”]|$)", text))
    return 0.39 * len(words) / sentences + 11.8 * syllables / len(words) - 15.59


@pytest.mark.parametrize("plot_id", LIBRARY.plots)
def test_every_kind_suits_a_reader_of_eleven_in_pictures_and_in_words(plot_id):
    assert school_grade("Considerable documentary evidence incriminates the proprietor.") > 6
    for lead in KINDS:
        premise = deal_premise(LIBRARY, plot_id, lead, Chance(lead))
        for grade in Grade:
            record = game.record(LIBRARY, deal_table(LIBRARY, premise, 1, grade, Chance(lead)))
            papers = [clue for clue in record["puzzle"]["clues"] if clue["step"] > 1]
            text = " ".join(f"{clue['text']} {clue['note']}" for clue in papers)
            assert school_grade(text) <= 6 and not UNSUITABLE.findall(text)


@pytest.mark.parametrize("plot_id", LIBRARY.plots)
def test_every_cast_has_head_coverings_and_names_that_go_with_them(plot_id):
    people = deal_premise(LIBRARY, plot_id, KINDS[0], Chance(plot_id)).people
    covered = [(each, look) for each in people for look in each.words.looks & set(HERITAGES)]
    assert covered and all(each.person.heritage == HERITAGES[look] for each, look in covered)


def test_the_skin_has_no_gray_and_draws_every_look():
    art = (files("casepress.assets") / "art" / "classroom").iterdir()
    drawn = " ".join(source.read_text("utf-8") for source in (*TEMPLATES.iterdir(), *art))
    assert set(re.findall(r"#[0-9a-f]{3,6}\b|opacity|rgb|gray(?! for)", drawn)) == {"#000", "#fff"}
    assert all(f'"{look}":' in drawn for look in Look)


def test_every_period_takes_fifty_minutes_and_the_lesson_has_ten_marks():
    steps, two = LIBRARY.words.steps, LIBRARY.words.two_periods
    assert [sum(step.minutes for step in period) for period in (steps, *two)] == [50, 50, 50]
    assert [step.minutes for step in steps if step.name.startswith("Round")] == [10, 8, 7]
    assert sum(mark.marks for mark in LIBRARY.words.marks) == 10


@pytest.mark.parametrize("plot_id", LIBRARY.plots)
def test_the_glossary_is_used(plot_id):
    plot, text = LIBRARY.plots[plot_id], written(plot_id).lower()
    assert all(text.count(word.lower()) > 1 for word in plot.glossary)


@pytest.mark.parametrize("plot_id", LIBRARY.plots)
def test_a_clock_asks_for_the_deed_and_no_tie_denies_a_frame(plot_id):
    threads = LIBRARY.plots[plot_id].own_threads({})
    # The answer is the middle of the logged event, so the question may name neither end of it.
    assert re.fullmatch(r"At what time .* really .*\?", threads["wrong-hour"].ask)
    ties = " ".join(thread.tie for thread in threads.values())
    assert not re.findall(r"\b(?:own|fell from|dropped off|sleeve|by mistake)\b", ties)


def test_a_slot_that_the_classroom_never_fills_is_refused(tmp_path):
    text = written("meteorite").replace("I was at my bakery", "I was on {street}")
    (tmp_path / "plot.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CasepressError, match=r"line \d+: suspects: \{street\} is not a slot"):
        validated(read(tmp_path / "plot.yaml"), Plot)


def test_a_suspect_with_no_paper_for_round_1_is_refused(tmp_path):
    text = re.sub(r"    timesheet:\n(      .*\n)+", "", written("meteorite"), count=1)
    (tmp_path / "plot.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CasepressError, match=r"line \d+: .*give a timesheet"):
        validated(read(tmp_path / "plot.yaml"), Plot)


# A look that is also a food, or a word too common to search for, is left out.
SHOWN = {look.value for look in Look} - {"bun", "parted"} | {"goggles", "hair"}


@pytest.mark.parametrize("plot_id", LIBRARY.plots)
@pytest.mark.parametrize("is_plain", [False, True])
def test_no_clue_points_at_a_portrait_and_an_alibi_claims_only_a_place(plot_id, is_plain):
    plot = LIBRARY.plots[plot_id]
    plot = LIBRARY.reteller.plot(plot_id, plot) if is_plain else plot
    sheets = [(each.timesheet.tasks, each.timesheet.remark) for each in plot.suspects]
    assert not SHOWN & set(re.findall(r"[a-z-]+", f"{plot.threads} {sheets}".lower()))
    assert all(re.match("I was (at|in) ", each.statement.alibi) for each in plot.suspects)
