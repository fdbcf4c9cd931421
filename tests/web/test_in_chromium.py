"""Each audience's whole job, in a real browser, against a real server."""

import json
import re
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from casepress.cli.main import run
from casepress.code import Code, GameName, Grade
from casepress.editions.classroom import code_of
from casepress.jobs import hints
from casepress.kit.lesson import Pupil, Table
from tests.sweep import size
from tests.web.crowd import MIX, crowd, typed
from tests.web.served import PATIENCE, Visitor, chromium, served

pytestmark = pytest.mark.xdist_group("web")
expect.set_options(timeout=200 * PATIENCE)
PHONE = {"width": 360, "height": 740}
# So that the one-click case is the same at each run.
ADD_A_SEED = """form => form.append(
    Object.assign(document.createElement("input"), {type: "hidden", name: "seed", value: "sample"})
)"""
PUPILS = ["Ana Lee", "Bo Ng", "Cy Roy", "Di Fox", "Zoe Kim", "Gus Orr", "Hal Poe"]


@pytest.fixture(scope="module")
def server():
    with served() as server:
        yield server
        folder = server.temporary
        assert list(folder.rglob("*.pickle"))
        said = server.stop()
        assert server.process.returncode == 0
        assert list(folder.iterdir()) == []
        assert said.splitlines()[1:] == []  # So no pupil's name, and no traceback.


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(server, browser):
    with browser.new_context(base_url=server.link, viewport=PHONE) as context:
        context.set_default_timeout(200 * PATIENCE)
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(server.link) or faults.append(r.url))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.goto("/")
        yield page
        assert faults == []


def is_usable(page):
    """It fits a phone, and axe-core finds no serious fault."""
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    found = Axe().run(page, options={"preload": "", "resultTypes": ["violations"]})
    serious = [v for v in found.response["violations"] if v["impact"] in ("serious", "critical")]
    assert not serious, found.generate_report()
    return True


def press(page, words):
    page.get_by_role("button", name=words).or_(page.get_by_role("link", name=words)).first.click()


def by_keyboard(page, words):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent").strip().startswith(words):
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {words}")


def ready(page):
    """Waits for a result, and fetches every file that it offers."""
    expect(page.locator(".stamp")).to_have_text("Ready")
    page.wait_for_load_state()
    links = page.locator("a[href*='/files/']").evaluate_all("all => all.map(a => a.pathname)")
    return {Path(link).name: page.request.get(link).body() for link in links}


def saved(page, words):
    with page.expect_download() as download:
        press(page, words)
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_player_gets_a_case_by_keyboard_alone_and_then_a_hint(page, server, tmp_path):
    assert is_usable(page)
    page.locator("form").first.evaluate(ADD_A_SEED)
    by_keyboard(page, "Deal me a case")
    files, code = ready(page), page.locator("#code").inner_text()
    assert files == typed("case --seed sample", tmp_path)

    numbers = json.loads(files["key.json"])["cases"][0]["pages"]
    shown = page.locator(".previews img").evaluate_all("all => all.map(img => img.alt)")
    assert shown and {int(alt.split()[1]) for alt in shown} <= set(numbers["open"])
    assert page.request.get(f"{page.url}/pages/{numbers['sealed'][0]}.png").status == 404
    sheets = len(numbers["open"] + numbers["sealed"])
    expect(page.locator(".docket")).to_contain_text(f"{sheets} sheets")
    expect(page.locator(".docket")).to_contain_text("US Letter paper, one-sided, at 100% scale")
    expect(page.get_by_text("Open key.pdf")).to_be_hidden()
    by_keyboard(page, "The answers")
    expect(page.get_by_text("Open key.pdf")).to_be_visible()
    assert is_usable(page)

    page.reload()
    assert page.locator("#code").inner_text() == code
    for path in ("", "/files/case.pdf", "/pages/1.png", "/progress"):
        assert Visitor(server.link).get(page.url + path).status == 410

    wanted = hints.run(hints.Request(code=code)).hints
    last = wanted[-1]
    by_keyboard(page, "Hints")
    page.get_by_label("Code").fill(code.lower())
    page.keyboard.press("Enter")
    expect(page.locator(".topics a")).to_have_text([each.stuck_on for each in wanted])
    assert not any(step in page.content() for each in wanted for step in each.steps)
    press(page, last.stuck_on)
    expect(page.locator(".hint")).to_have_text([last.steps[0]])
    assert last.steps[1] not in page.content()
    assert is_usable(page)
    press(page, "Still stuck")
    expect(page.locator(".hint")).to_have_text(list(last.steps))


def test_a_host_prints_a_night_and_is_told_of_a_wrong_barcode(page, tmp_path):
    press(page, "hold a mystery night")
    page.get_by_label("How many teams").fill("2")
    page.get_by_text("The poster", exact=True).click()
    page.get_by_label("Day and hour").fill("Friday")
    page.get_by_text("The mystery", exact=True).click()
    page.get_by_label("Lucky words").fill("night")
    assert is_usable(page)
    press(page, "Make the night")
    assert ready(page) == typed("night --teams 2 --seed night --when Friday", tmp_path)
    for name in ("host.pdf", "stations.pdf", "poster.pdf"):
        expect(page.get_by_role("link", name=name)).to_be_visible()

    page.goto("/packs")
    page.get_by_text("Price, barcode and age").click()
    page.get_by_label("barcode number").fill("012345678906")
    press(page, "Make the packs")
    number = page.get_by_label("barcode number")
    expect(number).to_have_accessible_description(re.compile("call for 5"))


def test_a_shop_mends_a_mistake_cancels_a_long_job_and_prints_its_packs(page, tmp_path):
    Image.new("RGB", (60, 30)).save(tmp_path / "den.png")
    press(page, "Make starter packs")
    page.get_by_label("shop’s name").fill("<b>Den</b> & Co")
    page.get_by_label("How many packs").fill("101")
    page.get_by_text("The cases", exact=True).click()
    page.get_by_label("Sealed Three").check()
    page.get_by_label("Lucky words").fill("rack")
    page.reload()
    expect(page.get_by_label("shop’s name")).to_have_value("<b>Den</b> & Co")
    page.get_by_label("Your logo").set_input_files(tmp_path / "den.png")
    press(page, "Make the packs")

    count = page.get_by_label("How many packs")
    expect(count).to_have_accessible_description(re.compile("whole number from 1 to 100"))
    expect(page.get_by_label("shop’s name")).to_have_value("<b>Den</b> & Co")
    assert is_usable(page)
    count.fill("100")
    press(page, "Make the packs")
    expect(page.get_by_role("status")).to_contain_text("of 100")
    press(page, "Cancel")
    expect(page.locator(".stamp")).to_have_text("Cancelled")

    count.fill("2")
    press(page, "Make the packs")
    command = "store --game sealed-three --seed rack --packs 2 --jobs 1 --logo den.png"
    assert ready(page) == typed(f"{command} --shop '<b>Den</b> & Co'", tmp_path)
    page.go_back()
    expect(count).to_have_value("2")
    expect(page.get_by_label("Use den.png")).to_be_checked()

    page.goto("/packs")
    expect(page.get_by_label("shop’s name")).to_have_value("<b>Den</b> & Co")
    expect(page.locator("summary", has_text="The cases")).to_contain_text("Sealed Three")


def test_a_teacher_corrects_the_class_and_only_then_prints(page, tmp_path):
    press(page, "Make a lesson")
    assert is_usable(page)
    page.get_by_label("Paste your class list").fill("\n".join([*PUPILS, "Total: 7"]))
    press(page, "Next: check the tables")
    expect(page.locator(".count")).to_have_text("7 pupils at 2 tables.")
    expect(page.locator(".notice")).to_contain_text("Total: 7")

    page.get_by_label("Pupil 5’s name").fill("<Zoë> Kim")
    page.get_by_label("Pupil 7’s table").select_option("Leave out")
    page.get_by_label("Pupil 4’s table").select_option("Table 2")
    press(page, "Make the lesson")
    name = page.get_by_label("Pupil 5’s name")
    expect(name).to_have_accessible_description(re.compile("'<Zoë> Kim' has '<' in it"))
    assert is_usable(page)
    name.fill("Zoë Kim")
    page.get_by_label("Table 2’s difficulty").select_option("walk-in")
    name.press("Enter")
    expect(page.locator(".count")).to_have_text("6 pupils at 2 tables.")

    page.get_by_label("Paper", exact=True).select_option("A4")
    page.get_by_text("The mystery", exact=True).click()
    page.get_by_label("Lucky words").fill("monday")
    press(page, "Make the lesson")
    files = ready(page)
    rows = "Ana Lee,1\nBo Ng,1\nCy Roy,1\nDi Fox,2\nZoë Kim,2\nGus Orr,2"
    (tmp_path / "7b.csv").write_text(f"Name,Table\n{rows}", "utf-8")
    command = "class --roster 7b.csv --seed monday --paper a4 --table-grade 2=walk-in"
    assert files == typed(command, tmp_path)
    expect(page.get_by_text("Open teacher.pdf")).to_be_hidden()

    press(page, "make this one again")
    expect(page.get_by_label("earlier lesson’s code")).to_have_value(re.compile("...-...-...-..."))
    if size(sample=False, full=True):
        press(page, "Make the lesson")
        assert ready(page) == files


def test_a_teacher_goes_on_to_the_next_lesson_with_plain_words_for_one(page, tmp_path):
    last = str(code_of(7, Table(1, (Pupil(),) * 3), Grade.WALK_IN))
    press(page, "Make a lesson")
    page.get_by_label("Paste your class list").fill("\n".join(PUPILS[:3]))
    page.get_by_text("The next lesson of a term").click()
    page.get_by_label("Last lesson’s code").fill(last)
    press(page, "Next: check the tables")
    chief = page.get_by_label("Pupil 1’s name").input_value()
    assert chief in PUPILS[1:3] and is_usable(page)
    page.get_by_label("Plain words for pupil 1", exact=True).check()
    page.get_by_label("Periods of 50 minutes").fill("2")
    press(page, "Make the lesson")
    rows = (f"{name},{'yes' * (name == chief)}" for name in PUPILS[:3])
    (tmp_path / "7b.csv").write_text("\n".join(["Name,Plain", *rows]), "utf-8")
    command = typed(f"class --roster 7b.csv --after {last} --periods 2", tmp_path)
    files = ready(page)
    assert all(files[name] == command[name] for name in ("pupils.pdf", "teacher.pdf"))


def test_a_career_goes_from_file_to_kit_and_back(page, tmp_path):
    press(page, "Career")
    press(page, "Start a new career")
    page.get_by_label("Name", exact=True).fill("Vera Lind")
    press(page, "Start the career")
    name, raw = saved(page, "Save vera-lind.yaml")
    (file := tmp_path / name).write_bytes(raw)

    page.goto("/career")
    page.get_by_label("Your career file").set_input_files(file)
    press(page, "Open the career")
    press(page, "Record a case")
    page.get_by_label("Code", exact=True).fill(code := str(Code.from_seed("first")))
    page.get_by_label("Closed Clean").check()
    page.get_by_label("Your score").fill("185")
    press(page, "Record the case")
    score = page.get_by_label("Your score")
    expect(score).to_have_accessible_description(re.compile("not a number from 0 to 100"))
    score.fill("85")
    press(page, "Record the case")
    press(page, "Pick it now")
    page.get_by_label("Extra Lead").check()
    press(page, "Make the change")
    _, raw = saved(page, f"Save {name}")
    assert is_usable(page)

    with chdir(tmp_path):
        close = f"career close {name} --code {code} --close clean --score 85 --no-input"
        assert run(close.split()) == 0
        assert run(f"career change {name} --requisition extra-lead".split()) == 0
    assert raw == file.read_bytes()
    press(page, "Print the next case")
    page.get_by_text("The mystery", exact=True).click()
    page.get_by_label("Lucky words").fill("sample")
    press(page, "Deal the case")
    files, code = ready(page), page.locator("#code").inner_text()
    assert files == typed(f"case --career {name} --seed sample", tmp_path)
    press(page, "Played it?")
    expect(page.get_by_label("Code", exact=True)).to_have_value(code)


def test_browsers_at_once_each_get_their_own_files(server):
    """`make bench-web` is the same with thirty browsers and 300 jobs."""
    browsers = size(sample=2, full=len(MIX))
    tally = crowd(server, browsers, jobs=browsers, mix=size(sample=MIX[:2], full=MIX))
    assert tally.compared >= 3 * browsers and not tally.refused


OTHER_JOBS = [
    ("calibrate", {"paper": "a4"}, "calibrate --paper a4"),
    ("rules", {"game": "lynchian", "booklet": "on"}, "rules --game lynchian --booklet"),
    (
        "reprint",
        {"code": (LYNCH := str(Code.from_seed("x", GameName.LYNCHIAN)))},
        f"case --code {LYNCH}",
    ),
    (
        "case",
        {"seed": "x", "cards": "on", "backs": "separate", "holder": "book", "low_ink": "on"},
        "case --seed x --cards --backs separate --secrets book --low-ink",
    ),
    (
        "case",
        {"seed": "x", "game": "remainder", "cards": "on"},
        "case --seed x --game remainder --cards",
    ),
]


@pytest.mark.parametrize(("form", "fields", "command"), size(OTHER_JOBS[:1], OTHER_JOBS))
def test_other_jobs_give_the_files_of_the_command_line(server, tmp_path, form, fields, command):
    visitor = Visitor(server.link)
    assert visitor.files(visitor.wait(visitor.post(form, **fields))) == typed(command, tmp_path)


@pytest.mark.parametrize(
    ("form", "fields", "place", "said"),
    [
        ("packs", {"logo": ("den.png", b"text")}, "logo", "The logo den.png is not a PNG"),
        ("class", {"names": "Ana Lee\nBo Ng"}, "names", "for 3 to 200 pupils, not 2"),
        ("class", {"roster": ("7b.csv", b"Name")}, "roster", "7b.csv: it has no names"),
        ("career", {"career": ("f.yaml", b"format: 1\nlog: [")}, "career", "f.yaml, line "),
        ("case", {"content": ("mine.zip", b"text")}, "content", "mine.zip is not a zip file"),
        (
            "case",
            {"content": ("mine/la_dick/rules.yaml", b"\npace.lay_low_cools: 9")},
            "content",
            "mine/la_dick/rules.yaml, line 2",
        ),
        ("case", {"backs": "duplex"}, "backs", "Set “Sides” to “Two-sided (flip on long edge)”"),
        ("hint", {"code": "<script>"}, "code", "&lt;script&gt;"),
    ],
)
def test_a_jobs_error_is_shown_beside_its_field(server, form, fields, place, said):
    visitor = Visitor(server.link)
    answer = visitor.wait(visitor.post(form, whole="on", **{"packs": "1", **fields}))
    assert answer.status == 422
    assert said in answer.errors.get(place, ""), answer.errors


def test_a_short_plot_is_filled_in_mended_saved_and_printed(page, tmp_path):
    press(page, "Fill in a short plot")
    answers = {
        "Title": "The Silent Bell",
        "The place": "Oak Lane School",
        "The deed": "Somebody hid the bell: twice",
        "Suspect 1’s name": "Mrs Rao",
        "Suspect 2’s name": "Sam Lee",
        "Suspect 3’s name": "Sam",
        **{f"Suspect {n}’s motive": f"It rang {n} times <too> often." for n in (1, 2, 3)},
        "How many pupils": "3",
    }
    for label, answer in answers.items():
        page.get_by_role("textbox", name=label).or_(
            page.get_by_role("spinbutton", name=label)
        ).first.fill(answer)
    press(page, "Make it")
    name = page.get_by_label("Suspect 3’s name")
    expect(name).to_have_accessible_description(re.compile("could be taken for Sam Lee"))
    assert is_usable(page)
    name.fill("Bo")
    page.get_by_label("A file to keep").check()
    press(page, "Make it")
    _, raw = saved(page, "Save my-casepress.zip")
    (archive := tmp_path / "plot.zip").write_bytes(raw)
    shutil.unpack_archive(archive, tmp_path)

    press(page, "Back to the form")
    page.get_by_role("radio", name="A lesson").check()
    page.get_by_text("The mystery", exact=True).click()
    page.get_by_label("Lucky words").fill("bell")
    press(page, "Make it")
    command = f"class --pupils 3 --seed bell --plot mine --content {tmp_path / 'my-casepress'}"
    assert ready(page) == typed(command, tmp_path / "typed")
