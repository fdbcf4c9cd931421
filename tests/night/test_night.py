"""`casepress night`, judged by the files that it writes."""

import json
import re
from contextlib import redirect_stderr
from dataclasses import dataclass, replace
from io import StringIO
from itertools import combinations, permutations
from pathlib import Path

import pypdfium2
import pytest

from benchmarks.night import TEAMS, gains, inquiries, proved
from casepress.chance import Chance
from casepress.cli.main import run
from casepress.code import Code, GameName, Grade
from casepress.editions import dealing, night
from casepress.editions.store import Shop
from casepress.games.la_dick.night.callers import deal_callers
from casepress.games.la_dick.night.rules import MINUTES, VISITS, Act, Points, timetable
from casepress.jobs.request import Choice
from casepress.kit.addresses import Addresses
from casepress.loading.choice import with_choices
from casepress.loading.content import Content
from casepress.mystery.inquiry.solver import papers_at, proof_threads, report_route
from casepress.press.door import open_press
from casepress.press.page import pages_of
from casepress.press.printing import Printing
from tests.printed import page_texts, painted_texts, squeezed
from tests.sweep import size

pytestmark = pytest.mark.xdist_group("night")
SHOP = "<b>Den</b> & Co"
NIGHTS = [
    (3, "--grade referred"),
    (1, "--grade walk-in --sides long-edge --low-ink --paper a4"),
    *size(
        [],
        [
            (12, "--grade by-name --sides short-edge"),
            (2, "--grade by-name --large-print --sides long-edge"),
            (1, "--large-print --html"),
        ],
    ),
]


@dataclass(frozen=True)
class Printed:
    folder: Path
    teams: int
    options: list[str]
    said: str

    @property
    def key(self):
        return json.loads((self.folder / "key.json").read_bytes())["cases"][0]

    def texts(self, name):
        return painted_texts((self.folder / f"{name}.pdf").read_bytes())

    def read_upright(self, name):
        """Each page's words. For a short-edge flip, the backs print upside down."""
        pages = list(pypdfium2.PdfDocument(self.folder / f"{name}.pdf"))
        for back in pages[1::2] if "short-edge" in self.options else ():
            back.set_rotation(0)
        return [page.get_textpage().get_text_range() for page in pages]

    def sheets(self, name):
        """The text of each sheet's sides."""
        texts, sides = self.texts(name), 1 + ("--sides" in self.options)
        return [texts[at : at + sides] for at in range(0, len(texts), sides)]

    def secrets(self, kind):
        return [each for each in self.key["secrets"] if each["id"].startswith(kind)]


def casepress(*words):
    with redirect_stderr(StringIO()) as said:
        return run([str(word) for word in words]), said.getvalue()


@pytest.fixture(scope="module", params=NIGHTS, ids=str)
def printed(request, tmp_path_factory):
    (teams, options), folder = request.param, tmp_path_factory.mktemp("night")
    options = [*options.split(), "--shop", SHOP, "--when", "Friday at 7", "--entry", "$5"]
    status, said = casepress("night", "--teams", teams, "--seed", "n", *options, "--out", folder)
    assert status == 0, said
    return Printed(folder, teams, options, said)


def test_the_rules_and_the_ground_rules_together_are_under_200_words(printed):
    pages = printed.read_upright("teams")
    rules = " ".join(pages[number - 1] for number in printed.key["pages"]["rules"])
    ground_rules = dealing.deal(Code.parse(printed.key["code"])).case.inquiry.ground_rules
    assert squeezed(f"You get {printed.key['visits']} visits") in squeezed(rules)
    assert len(re.findall(r"\w[\w’-]*", f"{rules} {ground_rules}")) < 200


def test_no_page_asks_for_dice_or_the_dice_game(printed):
    for name in ("teams", "host"):
        words = " ".join(page_texts((printed.folder / f"{name}.pdf").read_bytes()))
        assert not re.search(r"play sheet|Stage \d|Sit-Down|casebook|one die", words, re.I)


def test_every_team_gets_the_same_pages_on_sheets_of_its_own(printed):
    sheets = printed.sheets("teams")
    assert sheets == sheets[: len(sheets) // printed.teams] * printed.teams


def test_the_piles_come_out_right_for_somebody_who_follows_the_top_page(printed):
    sheets = printed.sheets("stations")
    steps = "".join(printed.texts("stations")[:3])
    count = re.search(r"(?:COUNTOFF|TAKEOFF)(ONE|\d+)SHEET", steps)[1]
    count = 1 if count == "ONE" else int(count)
    stations = [*printed.secrets("door"), *printed.secrets("report")][::-1]
    assert "".join(each["label"] for each in stations) in steps
    assert "LASTPAGE" in sheets.pop()[0]
    for station in stations:
        pile, sheets = sheets[-count:], sheets[:-count]
        assert pile[-1][1:] in ([], [""])  # Face down, it shows nothing.
        copies = 1
        if printed.teams > 1:
            sign, copies = sheets.pop(), printed.teams + 1  # The only sheet that is turned over.
            assert "PUTTHESIGNBACK" in sign[0] and "SEALED" not in "".join(sign)
        copy = pile[: len(pile) // copies]
        assert pile == copy * copies
        assert station["id"] == "report" or "TODO" in "".join(map("".join, copy))
        opening = re.split(r"(?<=\w{2})[.?]", station["text"])[0]
        assert squeezed(opening) in "".join(map("".join, copy))
    assert "SEALED" not in "".join(map("".join, sheets))


def test_nothing_that_a_playing_host_reads_gives_anything_away(printed):
    case = dealing.deal(Code.parse(printed.key["code"])).case
    told = [each["text"] for each in printed.key["secrets"] if each["id"] != "report"]
    told += [blank.ask for blank in case.inquiry.report.blanks[2:]]
    seen, sealed = squeezed(printed.said), ""
    for name, pages in printed.key["files"].items():
        texts = printed.texts(Path(name).stem)
        seen += "".join(texts[number - 1] for number in pages["open"])
        sealed += "".join(texts[number - 1] for number in pages["sealed"])
    for text in told:
        assert squeezed(text)[:25] in sealed and squeezed(text)[:60] not in seen
    guide = "".join(printed.texts("host")).partition("HINTSAREUNDERTHISPAGE")[0]
    assert not any(squeezed(each.name) in guide for each in case.inquiry.premises.suspects)


def test_a_stop_sheet_lies_on_the_hints_and_on_the_reveal_and_ends_the_guide(printed):
    sheets = ["".join(sides) for sides in printed.sheets("host")]
    for heading, lid in (("LIFTTHISPAGENO", "HINTSAREUNDER"), ("THEDEADEND", "REVEALISUNDER")):
        first = next(at for at, text in enumerate(sheets) if heading in text)
        assert lid in sheets[first - 1] and "SEALED" not in sheets[first - 1]
    assert "LASTPAGE" in sheets[-1] and "SEALED" not in sheets[-1]


def test_no_sheet_has_two_bulletins_or_hints(printed):
    notices = [
        squeezed(e["text"]) for e in (*printed.secrets("bulletin"), *printed.secrets("hint"))
    ]
    counts = [sum(text in "".join(sides) for text in notices) for sides in printed.sheets("host")]
    assert max(counts) == 1 and sum(counts) == len(notices)


def test_the_reports_questions_are_read_out_before_the_second_visit(printed):
    host, first = "".join(printed.texts("host")), printed.secrets("bulletin")[0]
    assert squeezed(printed.secrets("report")[0]["text"]) in squeezed(first["text"])
    assert host.index("VISIT1") < host.index("READOUTBULLETIN1") < host.index("VISIT2")
    assert host.count("RUNNERSGO") == (printed.key["visits"] if printed.teams > 1 else 0)


def test_the_reveal_gives_every_finding_before_the_name_and_clears_the_rest(printed):
    case = dealing.deal(Code.parse(printed.key["code"])).case
    host, inquiry = "".join(printed.texts("host")), case.inquiry
    before, _, after = host.partition("THEYHAVEGUESSEDBYNOW")
    for thread in proof_threads(inquiry):
        assert squeezed(thread.outcome.working)[:40] in before
    for thread in (*inquiry.threads, inquiry.false_thread):
        for letter in (thread.head, thread.tail):
            assert squeezed(f"Paper {letter}, {inquiry.paper(letter).name}") in host
    cleared = "".join(part.partition("TAKEPAPER")[0] for part in before.split("THATCLEARS")[1:])
    for n, suspect in enumerate(inquiry.premises.suspects):
        assert (squeezed(suspect.name) in cleared) == (n != inquiry.culprit)
    assert squeezed(case.solution.what_happened[-1]) not in host
    # Whoever hid the deed is introduced before the story uses the name, and in no bulletin.
    assert squeezed(case.cast.subject.name) in after.partition("WHATHAPPENED")[0]
    assert squeezed(case.cast.subject.name) not in before


THINGS = ("umbrella", "glove", "scarf", "book", "hat")
SAYINGS = {
    r"(.+) came earlier than (.+)": lambda one, other, last: one < other,
    r"(.+) came just before (.+)": lambda one, other, last: other - one == 1,
    r"At least one caller came between (.+) and (.+)": lambda a, b, last: abs(a - b) >= 2,
    r"(.+) came either first or last": lambda one, last: one in (0, last),
    r"(.+) came neither first nor last": lambda one, last: one not in (0, last),
    r"(.+) did not leave (.+)": lambda one, other, last: one != other,
    r"(.+) left (.+)": lambda one, other, last: one == other,
}


def orders_by_culprit(names, bulletins):
    """Every order of callers that fits the words read out, with who then left the note."""
    things = THINGS[: len(names)]
    noted = re.search(r"the culprit left the (\w+)", bulletins[0].body[0].text)[1]
    ways = [
        dict(zip((*names, *things), (*people, *left), strict=True))
        for people in permutations(range(len(names)))
        for left in permutations(range(len(names)))
    ]
    for clue in (block.text[:-1] for each in bulletins for block in each.body[1:]):
        saying = next(each for each in SAYINGS if re.fullmatch(each, clue))
        said = re.fullmatch(saying, clue).groups()
        who = [each if each in names else each.split()[-1] for each in said]
        ways = [way for way in ways if SAYINGS[saying](*map(way.get, who), len(names) - 1)]
    return [
        (next(name for name in names if way[name] == way[noted]), sorted(names, key=way.get))
        for way in ways
    ]


@pytest.mark.parametrize("grade", Grade)
def test_the_bulletins_clear_somebody_and_with_the_culprit_give_one_order(grade):
    for seed in range(size(3, 40)):
        dealt = dealing.deal(night.for_teams(Code.from_seed(f"{seed}", grade=grade), 2))
        made = dealt.game.night(dealt.case, 2, Chance(f"{seed}"))
        names, marking = [each.name for each in dealt.case.setting.suspects], made.reveal[-1]
        fitting = orders_by_culprit(names, made.bulletins[1:])
        orders = dict(fitting)
        assert 1 < len(orders) == len(fitting) < len(names)
        assert len(set(map(tuple, orders.values()))) == len(orders)
        assert orders[names[dealt.case.inquiry.culprit]] == [name for name, _ in marking.callers]
        assert all((name in marking.cleared) == (name not in orders) for name in names)


def test_the_callers_clues_name_the_culprit_no_more_than_another_who_is_left():
    mentions = [0, 0]
    for seed in range(300):
        callers = deal_callers(4, 0, Chance(f"{seed}"))
        other = max({1, 2, 3} - set(callers.cleared))
        for n, suspect in enumerate((0, other)):
            mentions[n] += sum(suspect in (clue.one, clue.other) for clue in callers.clues)
    assert mentions[0] == pytest.approx(mentions[1], rel=0.15)


def test_once_the_culprit_is_proved_some_visits_pay_and_most_do_not():
    pairs, doors = gains([case for grade in Grade for case in inquiries(grade, size(4, 60))])
    assert min(pairs) > 0 and max(doors) > 0 > sum(doors)


def test_a_wrong_name_with_all_else_right_earns_less_than_the_culprit():
    points = Points()
    assert 2 * points.answer + 4 * points.liar < points.culprit


def test_each_hint_has_the_number_that_the_notebook_gives(printed):
    hints = {each["label"]: each["text"] for each in printed.secrets("hint")}
    notebook = " ".join(printed.read_upright("teams"))
    numbers = re.findall(r"Hint:\s+no\.\s+(\d+)", notebook)[:3]
    assert [hints[n].partition(".")[0] for n in numbers] == [
        f"Hint for loose end {n}" for n in (1, 2, 3)
    ]


def test_the_window_gets_the_shop_but_not_the_code(printed):
    if printed.teams == 1:
        assert not (printed.folder / "poster.pdf").exists()
        assert "CASECLOSEDLETTHERECORD" in "".join(printed.texts("host"))
        return
    words = " ".join(page_texts((printed.folder / "poster.pdf").read_bytes()))
    assert words.count(SHOP) == 3 and words.count("Friday at 7") == 2 and "$5" in words
    assert printed.key["code"] not in words


@pytest.mark.parametrize("printed", NIGHTS[1:2], indirect=True, ids=str)
def test_its_code_prints_the_same_bytes(printed, tmp_path):
    casepress("night", "--code", printed.key["code"], *printed.options, "--out", tmp_path)
    for path in printed.folder.iterdir():
        assert path.read_bytes() == (tmp_path / path.name).read_bytes()


def test_more_teams_get_the_same_case():
    few, many = (night.for_teams(Code.from_seed("n"), teams) for teams in (2, 12))
    assert few != many
    assert dealing.deal(few).case == dealing.deal(many).case


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "--teams N"),
        ("--teams 13", "13 is not in the range"),
        (f"--code {Code.from_seed('n')}", "is not a mystery night"),
        (f"--teams 2 --when {'Friday' * 30}", "--when has 180 characters"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(words, cause, tmp_path):
    status, said = casepress("night", *words.split(), "--out", tmp_path / "out")
    assert status == 2 and cause in said and not (tmp_path / "out").exists()


@pytest.mark.parametrize("grade", Grade)
def test_the_visits_are_enough_with_thought_and_too_few_to_see_everything(grade):
    cases, visits = inquiries(grade, size(8, 60)), VISITS[grade]
    assert proved(cases, TEAMS["Flawless"], visits) == 1
    assert proved(cases, TEAMS["Thoughtful"], visits) > 0.8
    assert proved(cases, TEAMS["At random"], visits) < 1 / 3
    for case in cases:
        assert len(report_route(case)) < visits
        tours = combinations(case.visits, visits)
        assert max(len(papers_at(case, tour)) for tour in tours) < len(case.papers)


@pytest.mark.parametrize("grade", Grade)
def test_the_script_has_every_visit_and_bulletin_in_90_minutes(grade):
    cues, visits = timetable(grade), VISITS[grade]
    assert [cue.visit for cue in cues if cue.act is Act.VISIT] == [*range(1, visits + 1)]
    assert [cue.bulletin for cue in cues if cue.bulletin] == [1, 2, 3, 4]
    assert (cues[0].minute, cues[-1].minute) == (0, MINUTES)


PLOTS = dealing.plots(GameName.LA_DICK, Content())


@pytest.mark.parametrize("plot", size(PLOTS[-1:], PLOTS))
def test_a_plots_night_fits_its_pages(plot):
    code = with_choices(Code.from_seed(plot), plot, PLOTS, Content())
    dealt = dealing.deal(night.for_teams(replace(code, grade=Grade.BY_NAME), 12))
    made = dealt.game.night(dealt.case, 12, Chance(plot))
    faces = [
        *made.team,
        *(station.sheet for station in made.stations),
        *made.host,
        *(night.Notice("Bulletin 1", each) for each in made.bulletins),
        night.Notice("Hint 12", max(made.hints, key=lambda hint: len(hint.body[0].text))),
        *made.reveal,
        night.Poster(made.bill, Shop(), None),
        *(night.SignUp(made.bill, Shop(), None, teams) for teams in (7, 12)),
        night.Certificate(made.bill, Shop(), None),
        night.StationSign(
            "W1", max((s.name for s in made.stations), key=len), True, made.bill.art, 1
        ),
    ]
    addresses = Addresses({hint.id: 12 for hint in made.hints})
    imprint = Printing().imprint(made.title, made.skin, str(dealt.code), addresses)
    assert len(open_press().plated(pages_of(faces), imprint).pages) == len(faces)


def test_a_night_takes_a_plot_of_your_own(tmp_path):
    casepress("new", tmp_path)
    (plot,) = tmp_path.rglob("mine.yaml")
    plot.write_text(
        re.sub(r"(?m)^hook:.*(\n .*)*", "hook: A cup is gone.", plot.read_text("utf-8")), "utf-8"
    )
    content = Content.open(tmp_path)
    dealt = dealing.deal(night.for_teams(Choice(seed="n", plot="mine").chosen(content), 2), content)
    assert dealt.game.night(dealt.case, 2, Chance("n")).bill.hook == "A cup is gone."
