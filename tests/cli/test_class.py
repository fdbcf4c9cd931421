"""`casepress class`, judged by the files that it writes."""

import json
import re

import pypdfium2
import pytest

from casepress.cli import lesson
from casepress.cli.main import run
from casepress.code import Code, Grade
from casepress.editions import lesson_printing
from casepress.editions.classroom import code_of, seat
from casepress.games.classroom import game
from casepress.games.classroom.library import read_library
from casepress.games.classroom.teacher import Answers, Seating
from casepress.kit.lesson import Pupil
from casepress.loading.content import Content
from casepress.press.paper import Paper
from casepress.press.printing import Printing
from tests.classroom.lessons import tables_of
from tests.preview import proved
from tests.printed import page_texts, squeezed
from tests.sweep import size

pytestmark = pytest.mark.xdist_group("class")
NAMES = ["Zoë O’Neill", "Sam (B) d'Arc", "Дарья Иванова", "Li Wei", "Li Wei", "W" * 60]


def written(out, pdf="pupils.pdf"):
    return page_texts(out / pdf), json.loads((out / "key.json").read_bytes())["cases"]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    (folder / "list.txt").write_text("\n".join(NAMES), encoding="utf-8")
    options = ["--seed", "test", "--grade", "walk-in", "--table-grade", "2=by-name"]
    assert run(["class", "--roster", f"{folder}/list.txt", *options, "--out", f"{folder}/out"]) == 0
    return folder / "out"


def test_pages_come_in_the_order_that_they_are_handed_out(out):
    pages, cases = written(out)
    order = [re.search(r"HANDOUT(\d).*TABLE(\d)", squeezed(page)).groups() for page in pages]
    assert order == sorted(order) and len(pages) == 2 * 3 + 2 * len(NAMES)
    assert [case["grade"] for case in cases] == ["walk-in", "by-name"]
    for case in cases:
        own = [n for n, page in enumerate(pages, 1) if case["code"] in page]
        assert own == case["pages"]["open"]
        assert {order[n - 1][1] for n in own} == {str(case["table"])}


def test_each_clue_is_printed_once_and_the_deciding_one_last(out):
    pages, cases = written(out)
    for case in cases:
        own = [squeezed(pages[n - 1]) for n in case["pages"]["open"]]
        for clue in case["puzzle"]["clues"]:
            # A picture's text tells it in words, so a thread's paper is known by its heading.
            heading = re.compile(rf"EXHIBIT\s*{clue['exhibit']}\b")
            (at,) = (
                n for n, at in enumerate(case["pages"]["open"]) if heading.search(pages[at - 1])
            )
            assert squeezed(clue["note"]) in own[at]
            assert clue["step"] > 1 or squeezed(clue["text"]) in own[at]
            assert (at == len(own) - 1) == (clue["step"] == 3)


def test_each_side_of_a_pupils_sheet_has_its_clues_beside_their_questions(out):
    pages = [squeezed(page) for page in written(out)[0][4:-2]]
    assert all("ROUND1" in page and "PART1" in page for page in pages[::2])
    assert all("EXHIBIT" in page and "PART2" in page and "PART3" in page for page in pages[1::2])


def test_names_print_as_typed_and_stay_out_of_the_json(out):
    pupils, teacher = ("".join(page_texts(out / f"{name}.pdf")) for name in ("pupils", "teacher"))
    key = (out / "key.json").read_text(encoding="utf-8")
    for name in NAMES[:-1]:
        assert (pupils.count(name), teacher.count(name)) == (
            2 * NAMES.count(name),
            NAMES.count(name),
        )
        assert name not in key


def test_answers_and_grades_are_for_the_teacher_alone(out):
    pages, cases = written(out)
    plan, seating, answers, *rest = map(squeezed, page_texts(out / "teacher.pdf"))
    pupils = squeezed("".join(pages))
    tables = seat([Pupil()] * len(NAMES))
    for case, table in zip(cases, tables, strict=True):
        code = code_of(Code.parse(case["code"]).seed, table, Grade(case["grade"]))
        kit = game.GAME.kit(
            read_library(Content()), [lesson_printing.deal(code)], [table], [str(code)]
        )
        (answer,) = kit.guide[2].answers
        assert answer.culprit.name == case["puzzle"]["answer"]
        assert squeezed(answer.story) in answers
        for secret in (*answer.proof, *answer.hints, *answer.wrong_answers):
            assert squeezed(secret) in "".join(rest)
        for secret in (answer.story, *answer.proof, *answer.hints):
            assert squeezed(secret) not in pupils + plan + seating
        assert case["grade"] not in "".join(pages).lower()


def test_a_tables_code_prints_that_table_again(out, tmp_path, capsys):
    pages, (_, table) = written(out)
    assert run(["case", "--code", table["code"], "--out", str(tmp_path)]) == 0
    again, (same,) = written(tmp_path, "case.pdf")
    assert {**same, "pages": 0} == {**table, "pages": 0}
    assert again[-1].partition("PAGE")[0] == pages[-1].partition("PAGE")[0]
    assert run(["deal", "--code", table["code"]]) == 0
    assert json.loads(capsys.readouterr().out)["cases"][0]["puzzle"] == table["puzzle"]


def test_large_print_for_one_pupil_keeps_everyone_on_their_own_sheets(tmp_path):
    options = ["--large-print-for", "2", "--sides", "long-edge", "--low-ink", "--seed", "test"]
    assert run(["class", "--pupils", "3", *options, "--out", str(tmp_path)]) == 0
    pages = [squeezed(page) for page in written(tmp_path)[0]]
    starts = [n for n, page in enumerate(pages) if re.search("HANDOUT(1CASE|3)|YOURCLUES", page)]
    assert len(starts) == 2 + 3 + 2 and all(n % 2 == 0 for n in starts)
    assert all("TABLE1" in page for page in pages if len(page) > 40)
    document = pypdfium2.PdfDocument(tmp_path / "pupils.pdf")
    large = [_smallest_type(document[n]) >= 16 for n in starts]
    assert large == [False, True, False, True, False, False, True]


def _smallest_type(page):
    text = page.get_textpage()
    inked = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
    return round(min(pypdfium2.raw.FPDFText_GetFontSize(text, n) for n in inked) * 0.75)


@pytest.mark.parametrize(
    ("pupils", "paper"),
    size(sample=[(5, Paper.A4)], full=[(n, paper) for n in range(3, 41) for paper in Paper]),
)
def test_a_class_prints_on_either_paper(pupils, paper):
    tables = tables_of(pupils, seed=pupils, grade=list(Grade)[pupils % 3])
    printed = lesson_printing.lesson_files(tables, Content(), Printing(paper))
    document = pypdfium2.PdfDocument(printed.files["pupils.pdf"])
    assert len(document) == printed.sheets == 2 * pupils + 3 * len(tables)
    assert {round(page.get_width() * 25.4 / 72) for page in document} == {round(paper.short)}


def test_the_largest_class_has_all_its_answers_on_one_page():
    tables = seat([Pupil("W" * (30 + n % 31)) for n in range(200)], 66)
    codes = [code_of(1, table, Grade.WALK_IN) for table in tables]
    kit = game.GAME.kit(
        read_library(Content()), [*map(lesson_printing.deal, codes)], tables, [*map(str, codes)]
    )
    seating = next(face for face in kit.guide if isinstance(face, Seating))
    (answers,) = (face for face in kit.guide if type(face) is Answers)
    page = page_texts(proved([seating, answers], "classroom"))[1]
    assert all(str(code) in page for code in codes)


def test_a_letter_that_no_font_has_is_traced_to_its_pupil(tmp_path, capsys):
    (tmp_path / "list.txt").write_text("Ann\nBo\U00018b00 Li\nCy", encoding="utf-8")
    assert run(["class", "--roster", f"{tmp_path}/list.txt", "--out", f"{tmp_path}/out"]) == 1
    assert re.search(r"U\+18B00.* Bo. Li", capsys.readouterr().err)
    assert not (tmp_path / "out").exists()


NAMED = """Name,Table,Large print
Points Possible,,
"Li, Al",Red,
Bo Ng,Red,
Cy Oh,red,
Di Wu,Red,
Ed Yu,Red,
Flo Ma,Red,
Gus Ho,Woodpeckers,
Hal Xu,Woodpeckers,
Ivy Lo,,
"""
ACCOUNT = [
    "Skipped line 2 (not a pupil): Points Possible",
    "Table Red: Al Li; Bo Ng; Cy Oh; Di Wu; Ed Yu; Flo Ma",
    "Table Woodpeckers: Gus Ho; Hal Xu; Ivy Lo",
]


def test_a_dry_run_shows_the_seating_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.csv").write_text(NAMED, encoding="utf-8")
    assert run(["class", "--roster", "list.csv", "--dry-run"]) == 0
    said = capsys.readouterr().out.splitlines()
    assert said == [*ACCOUNT, "9 pupils at 2 tables. Nothing was written."]
    assert [path.name for path in tmp_path.iterdir()] == ["list.csv"]


def test_named_tables_and_a_sixth_seat_reach_the_paper(tmp_path, capsys):
    (tmp_path / "list.csv").write_text(NAMED, encoding="utf-8")
    options = ["--seed", "test", "--table-grade", "red=walk-in", "--out", f"{tmp_path}/out"]
    assert run(["class", "--roster", f"{tmp_path}/list.csv", *options]) == 0
    assert "\n".join(ACCOUNT) in capsys.readouterr().err
    pages, (red, other) = written(tmp_path / "out")
    assert (red["grade"], other["grade"]) == ("walk-in", "referred")
    for case, name in (red, "Red"), (other, "Woodpeckers"):
        assert all(f"TABLE{name}" in re.sub(r"\s", "", pages[n - 1]) for n in case["pages"]["open"])
    assert any("Courier" in page and "Flo Ma" in page for page in pages)
    assert ["The Courier reads" in page for page in pages[-2:]] == [True, False]
    plan, *rest = page_texts(tmp_path / "out" / "teacher.pdf")
    assert "Courier" in plan and "Table 1" not in "".join(rest)
    assert all("Red" in page and "Woodpeckers" in page for page in rest[:3])


def test_the_widest_table_names_fit_every_page():
    pupils = [Pupil("Al", name) for name in ("W" * 14, "Красный") for _ in range(6)]
    printed = lesson_printing.lesson_files(tables_of(pupils), Content(), Printing())
    for name in ("pupils.pdf", "teacher.pdf"):
        said = "".join(page_texts(printed.files[name]))
        assert "W" * 14 in said and "Красный" in said


def test_markup_in_a_name_stays_text():
    name = "<b>Sam</b> {{ x }}"
    printed = lesson_printing.lesson_files(tables_of([Pupil(name)] * 3), Content(), Printing())
    assert name in "".join(page_texts(printed.files["teacher.pdf"]))


def test_ctrl_c_leaves_nothing(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(lesson, "_progress", interrupt)
    assert run(["class", "--pupils", "3", "--out", f"{tmp_path}/out"]) == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("", "--pupils N, or --roster"),
        ("--pupils 201", "3<=x<=200"),
        ("--pupils 9 --roster x", "not both"),
        ("--pupils 9 --table-grade 3=walk-in", "no table 3"),
        ("--pupils 9 --table-grade easy", "like 2=walk-in"),
        ("--pupils 9 --large-print-for Sam", "matches no pupil"),
        ("--pupils 9 --code 41F-XS4-BPW", "not from a lesson"),
    ],
)
def test_a_wrong_call_is_told_in_one_line(options, complaint, capsys):
    assert run(["class", *options.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
