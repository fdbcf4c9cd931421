"""A short plot, from the starter and the manual to the printed page."""

import json
import re
from pathlib import Path

import pytest

from casepress.authoring.examples import SHORT
from casepress.chance import Chance
from casepress.cli.main import run
from casepress.code import Grade
from casepress.editions import dealing
from casepress.editions.night import for_teams
from casepress.games.classroom.game import GAME as CLASSROOM
from casepress.games.classroom.library import read_library
from casepress.games.la_dick.fullest import fullest_casebook
from casepress.games.la_dick.rules.tables import CaseType
from casepress.games.la_dick.schema.library import library_of
from casepress.jobs.request import Choice
from casepress.loading.content import Content
from casepress.loading.own_folder import open_folder
from casepress.loading.yaml_file import texts
from tests.authoring.folders import MUSEUM, changed, dealt, line_of, said, written
from tests.preview import proved
from tests.printed import page_texts
from tests.sweep import size

FILE = "short/bell.yaml"
MANUAL = (Path(__file__).parents[2] / "docs" / "own-content.md").read_text("utf-8")
BELL = re.search(r"```yaml\n(# short/.*?)```", MANUAL, re.DOTALL)[1]
NAMES = {"Mrs Rao", "Mr Rao", "Sam"}
STRANGERS = re.compile(r"\b(corpse|murder\w*|dead man|killing|nightclub|meteorite)\b|<\w+>", re.I)
FOREIGN = re.compile(r"\b(?:[Pp]olice|insur\w+|dollars?|Angeles|reporter|\d+-\d+-\d\d)\b")


def bell(home, *pairs):
    text = BELL
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return written(home, {FILE: text}), text


def printed(path):
    return " ".join(" ".join(page_texts(path.read_bytes())).split())


def test_the_starter_is_short_passes_and_is_never_overwritten(capsys, tmp_path):
    said(capsys, "new", tmp_path, "--short")
    (file,) = (each for each in tmp_path.rglob("*") if each.is_file())
    assert len(file.read_text("utf-8").split()) < 300
    said(capsys, "check", "--quick", tmp_path)
    assert "already there" in said(capsys, "new", tmp_path, "--short", exits=1)


@pytest.mark.parametrize(
    ("command", "pdf"),
    [("class --pupils 3", "pupils.pdf"), ("night --teams 1", "*.pdf"), ("case", "case.pdf")],
)
def test_the_manuals_plot_prints_as_typed(command, pdf, capsys, tmp_path):
    home, _ = bell(tmp_path / "in", ("with socks", "with {socks} & [hats]"))
    out = tmp_path / "out"
    said(capsys, *command.split(), "--content", home, "--plot", "bell", "--seed", "a", "--out", out)
    text = " ".join(map(printed, out.glob(pdf)))
    assert "Somebody filled the school bell with {socks} & [hats]." in text
    assert all(name in text for name in (*NAMES, "Mr Dunn", "Oak Lane School"))
    assert not STRANGERS.search(text)
    # With its line ends, since two cells of a table may well both name Sam.
    pages = [page for each in out.glob(pdf) for page in page_texts(each.read_bytes())]
    assert not any("Sam Sam" in each for each in (*pages, (out / "key.json").read_text("utf-8")))
    assert "and the bell rings again." in " ".join(map(printed, out.glob("*.pdf")))


@pytest.mark.parametrize("grade", Grade)
def test_a_case_takes_the_writers_suspects_first_and_keeps_to_their_story(grade, capsys, tmp_path):
    home, _ = bell(tmp_path)
    for seed in range(size(sample=2, full=40)):
        case = dealt(capsys, "--content", home, "--plot", "bell", "--grade", grade, "--seed", seed)
        suspects = case["puzzle"]["variables"]["culprit"]
        assert set(suspects) >= NAMES and len(suspects) == 3 + list(Grade).index(grade)
        text = json.dumps(case, ensure_ascii=False)
        assert not STRANGERS.search(text)
        assert not re.search(r"(Mr\.|Miss) (Mrs?|Sam)\b|Sam Sam|\bthey (tells|offers|gets)", text)


def test_the_suspects_who_do_not_fit_a_case_are_the_last_on_the_list(capsys, tmp_path):
    home, _ = bell(
        tmp_path, ("  - name: Sam", "  - name: Bo\n    motive: Bo hates it.\n  - name: Sam")
    )
    for seed in range(4):
        options = ("--plot", "bell", "--grade", "walk-in", "--seed", seed)
        suspects = dealt(capsys, "--content", home, *options)["puzzle"]["variables"]["culprit"]
        assert set(suspects) == {"Mrs Rao", "Mr Rao", "Bo"}


@pytest.mark.parametrize("grade", Grade)
def test_a_night_stays_in_the_writers_own_place_and_time(grade, tmp_path):
    content = Content.open(bell(tmp_path)[0])
    for seed in range(size(sample=3, full=40)):
        code = Choice(seed=f"{seed}", plot="bell", grade=grade).chosen(content)
        deal = dealing.deal(for_teams(code, 2), content)
        made = deal.game.night(deal.case, 2, Chance("night"))
        told = (*made.team[0].brief, made.team[0].dateline, made.host[1].background, made.bill)
        text = repr((told, made.team[2], made.stations, made.bulletins, made.reveal))
        assert not FOREIGN.search(text) and deal.case.cast.subject.name not in text


def test_a_lesson_calls_no_police(tmp_path):
    library = read_library(Content.open(bell(tmp_path)[0]))
    pages = page_texts(proved(CLASSROOM.fullest(library, "bell").faces, "classroom"))
    assert "Mrs Rao" in pages[0] and "police" not in " ".join(pages).lower()


def test_a_lesson_fits_with_wide_words_at_every_limit(tmp_path):
    suspects = "".join(
        f"  - name: {first} Hammerschmidt\n    role: the {first} swimming champ\n"
        "    motive: Wanted somewhat more of a homemade meat pie than Grandmamma would owe\n"
        for first in ("Margot", "Maximo", "Wilmah", "Mohamm", "Gwendo", "Manuel", "Howard")
    )
    plot = (
        "title: Who Moved Mamma Wommow's Melon\nplace: the Westmoreland Community Hub\n"
        "deed: Somebody swallowed Grandmamma's wonderful homemade meat pies\n"
        "called: the mammoth mealtime\nblamed: Wilhelm Hammersmiths, the community hub watchman\n"
    )
    library = read_library(Content.open(written(tmp_path, {FILE: f"{plot}suspects:\n{suspects}"})))
    faces = CLASSROOM.fullest(library, "bell").faces
    assert len(page_texts(proved(faces, "classroom"))) == len(faces)


def test_a_lesson_has_no_secret_that_could_be_taken_for_the_deed(tmp_path):
    home, _ = bell(tmp_path, ("filled the school bell with socks", "sat on the prize cake"))
    plot = open_folder(home).files["classroom/plots/bell.yaml"].plain
    assert not any("cake" in text for _, text in texts(plot["suspects"]))


def test_no_alibi_is_at_the_scene_and_no_extra_has_a_suspects_job(tmp_path):
    home, _ = bell(tmp_path, ("Oak Lane School", "The Animal Shelter"), ("the cook", "a gardener"))
    plot = open_folder(home).files["classroom/plots/bell.yaml"].plain
    assert plot["scene"] == "the Animal Shelter" and len(plot["suspects"]) == 7
    assert not any("shelter" in text for _, text in texts(plot["suspects"]))
    assert sum("gardener" in each["role"] for each in plot["suspects"]) == 1


def test_a_plot_that_is_not_for_children_is_never_a_lesson(tmp_path):
    home, _ = bell(tmp_path, ("suspects:", "for_children: no\nsuspects:"))
    assert [name for name in Content.open(home).own.files if name.startswith("classroom")] == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Somebody filled the school bell with socks", "The bell was filled", 'with "Somebody"'),
        ("name: Sam", "name: Rao", "Rao could be taken for Mr Rao"),
        ("name: Sam", "name: Sam, the cook", "goes under role"),
        ("name: Sam", "name: Mr Featherstonehaugh", "over 13 letters"),
        ("name: Sam", "name: Sam 🙂", "no font has"),
        ("Mr Dunn, the caretaker", "Mrs Rao, the head", "could be taken for Mrs Rao"),
        ("pronoun: he", "pronoun: it", "'he', 'she' or 'they'"),
        ("pronoun: he", "looks: glasses, wig", 'looks: "wig" cannot be drawn; choose from bob'),
        ("called: the prank", "caled: the prank", "did you mean called?"),
        ("motive: It makes", "motive: One thing: it makes", "put quotes around"),
        ("motive: It makes", "motive: As we all know very well, it really makes", "cut it to 12"),
        ("motive: It makes him", "motive: I always", "not as speech"),
        ("title: The Silent Bell", "title: ", "fill it in"),
    ],
)
def test_a_mistake_gets_its_line_and_mend(old, new, cause, capsys, tmp_path):
    home, text = bell(tmp_path, (old, new))
    fault, total = said(capsys, "check", "--quick", home, exits=1).splitlines()[-2:]
    assert f"bell.yaml, line {line_of(text, new)}: " in fault and cause in fault
    assert "1 fault in" in total


def test_a_wrong_look_comes_with_the_other_faults(capsys, tmp_path):
    home, _ = bell(tmp_path, ("pronoun: he", "looks: glases"), ("called:", "caled:"))
    report = said(capsys, "check", "--quick", home, exits=1)
    assert "did you mean glasses?" in report and "did you mean called?" in report


def test_no_stock_portrait_has_the_head_of_another(tmp_path):
    home, _ = bell(tmp_path, ("pronoun: he", "looks: bob, scarf"))
    people = open_folder(home).files["classroom/plots/bell.yaml"].plain["suspects"]
    collars = {"apron", "necktie", "bow-tie", "scarf", "beads"}
    assert people[2]["looks"] == ["bob", "scarf"]
    assert len({frozenset(each["looks"]) - collars for each in people}) == 7


def test_a_starters_name_with_a_new_role_and_motive_is_not_listed(capsys, tmp_path):
    home, _ = bell(tmp_path, ("Mrs Rao", "Mrs Patel"), ("the music teacher", "the head"))
    assert run(["check", "--quick", str(home)]) == 0
    report = capsys.readouterr().err
    assert "unchanged" not in report and "Trying bell as a lesson" in report


def test_two_suspects_are_too_few(capsys, tmp_path):
    written(tmp_path, {FILE: BELL[: BELL.index("  - name: Sam")]})
    assert "there are 2; give 3 to 7" in said(capsys, "plots", "--content", tmp_path, exits=1)


def test_a_short_plot_never_takes_the_place_of_another(capsys, tmp_path):
    written(tmp_path, {"short/meteorite.yaml": BELL})
    assert "another plot has this name" in said(capsys, "plots", "--content", tmp_path, exits=1)


def test_the_starters_motives_fail_under_a_new_deed_but_its_names_do_not(capsys, tmp_path):
    text = SHORT.read_text("utf-8").replace("stole the swimming cup", "hid the piano")
    report = said(capsys, "check", "--quick", written(tmp_path, {FILE: text}), exits=1)
    assert re.search(rf"line {line_of(text, 'for soup')}: motive is unchanged.*rewrite it", report)
    assert re.search(r'name is unchanged from the starter \("Mrs Patel"\)\n', report)


def test_a_half_rewritten_plot_fails_with_the_line_of_each_leftover(capsys, tmp_path):
    text = changed(MUSEUM, ("swapped the meteorite for a potato?", "took the cup?"))
    written(tmp_path, {"classroom/plots/cup.yaml": text})
    report = said(capsys, "check", "--quick", tmp_path, exits=1)
    assert f"line {line_of(text, 'secret: She went out to buy')}: secret is unchanged" in report
    assert f"line {line_of(text, 'took the cup')}:" not in report


def test_a_long_name_has_a_short_form_that_fits_nobody_else(tmp_path):
    pairs = (
        ("Mrs Rao", "Mrs Krishnamurthy"),
        ("Mr Rao", "Mr Krishnamurthy"),
        ("Sam", "Sam de la Cruz"),
    )
    plot = open_folder(bell(tmp_path, *pairs)[0]).files["classroom/plots/bell.yaml"].plain
    assert [each["short_name"] for each in plot["suspects"][:3]] == [
        "Mrs K",
        "Mr K",
        "Cruz",
    ]


def test_a_case_stays_mild_even_when_the_dice_are_forced_to_shift_its_type(tmp_path):
    library = library_of(Content.open(bell(tmp_path)[0]))
    assert fullest_casebook(library, "corruption/bell").scenario.final.type is CaseType.CORRUPTION
