"""`casepress store`, judged by the files that it writes."""

import json
import re
from contextlib import redirect_stderr
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image

from casepress.cli.main import run
from casepress.code import Code, Grade
from casepress.editions import dealing, shop_words, staff, store, store_printing
from casepress.editions.reprints import layout
from casepress.press.caches.memory import forget
from casepress.press.door import open_press
from casepress.press.layout import bind
from casepress.press.paper import Paper, Sides
from casepress.press.pdf.join import joined
from casepress.press.printing import Printing
from tests.printed import ink_box, page_texts, picture, squeezed
from tests.sweep import size

pytestmark = pytest.mark.xdist_group("job")
NAME, LINE = 'Søren & <b>"Sons"</b> {{ 7 }}', "Wide " * 14 + "end"
FIRST = store.first_pack(Code.from_seed("shelf"), gentle=True)
JOBS = size(
    sample=[(2, "letter", "long-edge"), (1, "a4", "one")],
    full=[*((n, p, "long-edge") for n in (1, 7, 20) for p in ("letter", "a4")), (7, "a4", "one")],
)
REPRINTED = pytest.mark.parametrize("job", JOBS[: size(1, None)], indirect=True, ids=str)


@dataclass(frozen=True)
class Job:
    folder: Path
    packs: int
    faces: int
    options: tuple[str, ...]
    said: str

    @property
    def cases(self):
        return json.loads((self.folder / "key.json").read_bytes())["cases"]

    def pages(self, name="packs"):
        return pypdfium2.PdfDocument(self.folder / f"{name}.pdf")

    def texts(self, name="packs"):
        return page_texts(self.folder / f"{name}.pdf")


def told(*arguments, exit_code=0):
    with redirect_stderr(StringIO()) as said:
        assert run(["store", *map(str, arguments)]) == exit_code, said.getvalue()
    return said.getvalue()


def numbers(case):
    return sorted(case["pages"]["open"] + case["pages"]["sealed"])


def folded(pages, case):
    return [n for n in numbers(case) if pages[n - 1].get_width() > pages[n - 1].get_height()]


@pytest.fixture(scope="module", params=JOBS, ids=str)
def job(request, tmp_path_factory):
    packs, paper, sides = request.param
    home = tmp_path_factory.mktemp("store")
    Image.new("RGB", (60, 30), (200, 0, 0)).save(logo := home / "logo.png")
    options = ("--paper", paper, "--sides", sides, "--shop", NAME, "--shop-line", LINE)
    options += ("--logo", logo)
    said = told("--packs", packs, "--seed", "shelf", "--out", home / "job", "--html", *options)
    return Job(home / "job", packs, 1 if sides == "one" else 2, options, said)


def test_each_pack_is_one_case_on_sheets_of_its_own(job):
    texts, cases = job.texts(), job.cases
    assert len({case["plot"] for case in cases}) == len(cases) == job.packs
    assert [n for case in cases for n in numbers(case)] == list(range(1, len(texts) + 1))
    for case in cases:
        assert len(numbers(case)) % job.faces == 0
        assert len(numbers(case)) / job.faces <= {1: 22, 2: 12}[job.faces]
        assert all(case["code"] in texts[n - 1] for n in numbers(case) if texts[n - 1])
        shown = {k: squeezed("".join(texts[n - 1] for n in v)) for k, v in case["pages"].items()}
        solution = next(secret for secret in case["secrets"] if secret["id"] == "solution")
        assert squeezed(solution["text"])[:60] not in shown["open"]
        assert squeezed(case["brief"])[:60] in shown["open"]
    assert (job.folder / "packs.html").read_text("utf-8").count('"press-sheet') == len(texts)


def test_one_sheet_is_folded_and_has_a_blank_back_and_the_same_lines(job):
    pages, lines = job.pages(), set()
    for case in job.cases:
        labels = [secret["label"] for secret in case["secrets"] if "target/" in secret["id"]]
        assert labels[:3] == ["PERSON", "PLACE", "RECORD"]
        sides = folded(pages, case)
        fronts = sides[:: job.faces]
        assert len(fronts) == 1
        assert all((front - 1) % job.faces == 0 for front in fronts)
        assert not any(ink_box(picture(pages[n - 1], 2)) for n in sides if n not in fronts)
        strips = picture(pages[fronts[0] - 1], 4)
        thirds = (strips.height // 3, 2 * strips.height // 3)
        cuts = [strips.crop((0, y - 10, strips.width // 3, y + 10)) for y in thirds]
        assert all(map(ink_box, cuts))
        lines.add((fronts[0] - numbers(case)[0], *(cut.tobytes() for cut in cuts)))
    assert len(lines) == 1


def test_the_pages_that_are_used_together_lie_on_different_sheets(job):
    texts = job.texts()
    for case in job.cases:
        sheets = [
            (n - 1) // job.faces
            for heading in ("FOUR LOOSE ENDS", "THE PLAY SHEET", "WHAT IT PROVES")
            for n in case["pages"]["open"]
            if heading in texts[n - 1]
        ]
        assert len(sheets) == len(set(sheets)) == 3


def test_the_cover_is_a_shelf_label(job):
    texts, pages = job.texts(), job.pages()
    for case in job.cases:
        first, setting = numbers(case)[0] - 1, dealing.deal(Code.parse(case["code"])).case.setting
        facts = (case["title"], setting.hook, setting.content_note, "Standard", "minutes", "die")
        assert [fact for fact in facts if squeezed(fact) not in squeezed(texts[first])] == []
        assert NAME in texts[first]
        assert LINE in texts[first]
        colors = pages[first].render().to_pil().convert("RGB").getcolors(1 << 24)
        assert {color: count for count, color in colors}[200, 0, 0] > 5000


def test_the_joined_pdf_keeps_its_printer_settings_and_lists_its_packs(job):
    reader = pypdf.PdfReader(job.folder / "packs.pdf")
    hints = reader.viewer_preferences
    assert hints["/PrintScaling"] == "/None"
    assert hints["/Duplex"] == {1: "/Simplex", 2: "/DuplexFlipLongEdge"}[job.faces]
    packs = [mark for mark in reader.outline if not isinstance(mark, list)]
    starts = [reader.get_destination_page_number(mark) + 1 for mark in packs]
    assert starts == [numbers(case)[0] for case in job.cases]


def test_a_dry_run_counts_the_same_sheets_and_lays_nothing_out(job, tmp_path, monkeypatch):
    monkeypatch.setattr(bind, "_laid_out", None)
    said = told("--packs", job.packs, "--dry-run", "--out", tmp_path / "dry", *job.options)
    count = f"{len(job.pages()) // job.faces} sheets for {job.packs} pack"
    assert count in said
    assert count in job.said
    assert (f"long-edge saves {10 * job.packs} sheets" in said) == (job.faces == 1)
    assert not list(tmp_path.iterdir())


def test_the_staff_guide_lists_every_pack_and_spoils_none(job):
    text = " ".join(job.texts("staff"))
    guide = squeezed(text + job.said)
    for case in job.cases:
        assert case["code"] in text
        assert f"{numbers(case)[0]}–{numbers(case)[-1]}" in text
        assert not [name for name in case["puzzle"]["variables"]["culprit"] if name in text]
        for words in (secret["text"].split() for secret in case["secrets"]):
            runs = (" ".join(words[at : at + 7]) for at in range(len(words) - 6))
            assert [run for run in runs if squeezed(run) in guide] == []


def test_the_key_has_each_answer_and_its_hints(job):
    texts = [page.extract_text() for page in pypdf.PdfReader(job.folder / "key.pdf").pages]
    for at, case in enumerate(job.cases):
        page, place = divmod(at, staff.ANSWERS_A_PAGE)
        verdicts = re.findall(r"ANSWER [^“]*", texts[page])
        assert squeezed(case["puzzle"]["answer"]) in squeezed(verdicts[place])
        ends = [clue["points_to"][0] for clue in case["puzzle"]["clues"] if clue["step"] == 0]
        for words in (case["code"], *(f"{n} leads to {door}" for n, door in enumerate(ends, 1))):
            assert squeezed(words) in squeezed(texts[page])


@REPRINTED
def test_a_reprinted_page_is_the_sheet_as_it_was(job, tmp_path):
    case, pages = job.cases[-1], job.pages()
    told("--code", case["code"], "--page", 12, "--out", tmp_path, *job.options)
    [file] = tmp_path.iterdir()
    again = [picture(page, 4).tobytes() for page in pypdfium2.PdfDocument(file)]
    sheet = numbers(case)[12 - job.faces : 12]
    assert again == [picture(pages[n - 1], 4).tobytes() for n in sheet]


@REPRINTED
def test_a_packs_code_alone_gives_the_same_pack_and_the_same_case(job, capsys):
    case, pages = job.cases[-1], job.pages()
    printing = Printing(Paper(job.options[1]), sides=Sides(job.options[3]))
    shop = shop_words.shop(NAME, LINE, job.options[-1])
    _, plates = store_printing.print_pack(
        Code.parse(case["code"]),
        store_printing.Order(printing=printing, shop=shop, options=layout(printing)),
    )
    again = pypdfium2.PdfDocument(joined([("", plates)], "Again"))
    for page, number in zip(again, numbers(case), strict=True):
        assert picture(page, 2).tobytes() == picture(pages[number - 1], 2).tobytes()
    assert run(["deal", "--code", case["code"]]) == 0
    [solo] = json.loads(capsys.readouterr().out)["cases"]
    assert all(solo[key] == case[key] for key in ("title", "plot", "rolls", "brief", "puzzle"))


def test_another_job_in_the_same_folder_is_refused_before_anything_is_printed(job, monkeypatch):
    monkeypatch.setattr(store_printing, "print_pack", None)
    arguments = ("--packs", job.packs + 1, "--seed", "shelf", "--out", job.folder)
    assert "--force" in told(*arguments, exit_code=1)


def test_a_restock_goes_on_from_the_last_pack_and_ctrl_c_leaves_nothing(tmp_path, monkeypatch):
    asked = []

    def interrupted(code, *_):
        asked.append(code)
        raise KeyboardInterrupt

    monkeypatch.setattr(store_printing, "print_pack", interrupted)
    codes = store.series(FIRST, 21)
    out = tmp_path / "a" / "b"
    said = told("--packs", 5, "--after", codes[19], "--jobs", 1, "--out", out, exit_code=1)
    assert (asked, said.strip()) == ([codes[20]], "casepress: Stopped.")
    assert not list(tmp_path.iterdir())


def test_ctrl_c_is_not_lost_while_a_picture_is_drawn(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    forget()
    monkeypatch.setattr("weasyprint.svg.SVG.draw", interrupted)
    _, _, pack, _ = store_printing._arranged(FIRST, store_printing.Order())
    with pytest.raises(KeyboardInterrupt):
        open_press().faces("label", pack.kit.front[:1], "Title", "la_dick", Printing())


def test_the_longest_labels_and_keys_fit_and_the_key_counts_its_pages(monkeypatch):
    first = store.first_pack(Code.from_seed("long", grade=Grade.BY_NAME), gentle=False)
    codes, printing = store.series(first, size(sample=48, full=1000)), Printing()
    packs = [store_printing._arranged(code, store_printing.Order())[1:] for code in codes]
    wordiest = max(packs, key=lambda each: len(each[0].shelf.hook))[1]
    for title in sorted({pack.kit.title for _, pack, _ in packs}, key=len)[size(-2, 0) :]:
        label = open_press().faces("label", wordiest.kit.front[:1], title, "la_dick", printing)
        assert squeezed(title) in squeezed(page_texts(label["label.pdf"])[0])

    monkeypatch.setattr(store_printing, "KEY_PAGES_AT_ONCE", 2)
    fullest = sorted((each[0].spoilers for each in packs), key=lambda s: len(str(s)))
    answers = staff.key([(staff.Stock(1000, "W" * 15, title, 1, 2, 1), s) for s in fullest[-12:]])
    parts = store_printing._key_parts(answers, printing.imprint("Key", "la_dick"))
    texts = page_texts(joined(parts, "Key"))
    assert [re.search(r"PAGE (\d)", text)[1] for text in texts] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("arguments", "exit_code", "words"),
    [
        ([], 2, "--packs N"),
        (["--packs", 0], 2, "1000"),
        (["--packs", 1001], 2, "1000"),
        (["--packs", 1000, "--after", FIRST], 2, "ends at 1,000"),
        (["--packs", 2, "--code", FIRST], 2, "--packs or --code, not both"),
        (["--packs", 2, "--backs", "fold"], 2, "no cards"),
        (["--packs", 2, "--page", 3], 2, "--page goes with --code"),
        (["--code", FIRST, "--seed", "x"], 2, "not both"),
        (["--code", FIRST, "--no-gentle"], 2, "gentle"),
        (["--code", FIRST, "--page", 23], 2, "has 22 pages"),
        (["--code", Code.from_seed("solo")], 2, "casepress case --code"),
        (["--packs", 2, "--logo", "none.png"], 1, "none.png cannot be read"),
        (["--packs", 2, "--out", "file/packs"], 1, "Cannot write to file"),
    ],
)
def test_a_wrong_call_is_one_line(arguments, exit_code, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    [line] = told(*arguments, exit_code=exit_code).splitlines()
    assert words in line
    assert list(Path().iterdir()) == [Path("file")]
