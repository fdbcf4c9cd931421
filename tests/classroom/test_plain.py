"""`--plain`: the same mystery in simpler words and plain type. And every pupil's word list.

A word is hard if cefrpy's list puts it above level B1, or does not have it.
"""

import json
import re
from ctypes import create_string_buffer
from dataclasses import replace
from functools import cache

import pypdfium2
import pytest
from cefrpy import CEFRAnalyzer

from casepress.chance import Chance
from casepress.cli.main import run
from casepress.code import Code, Grade
from casepress.editions import lesson_printing
from casepress.errors import CasepressError
from casepress.games.classroom import game
from casepress.games.classroom.case import deal_premise, deal_table
from casepress.games.classroom.fullest import fullest_faces
from casepress.games.classroom.kinds import KINDS
from casepress.games.classroom.library import read_library
from casepress.games.classroom.plain import in_plain_words, retold
from casepress.games.classroom.pupils import TablePage
from casepress.games.classroom.rounds import Sort
from casepress.games.classroom.word_list import WordList, paged
from casepress.kit.lesson import Pupil, Table
from casepress.kit.pieces import words_of
from casepress.loading.content import Content, bundled
from tests.authoring.folders import FIXTURE
from tests.mystery.sat import possible, up_to
from tests.preview import proved
from tests.printed import page_texts
from tests.sweep import size

LIBRARY = read_library(Content())
LEVELS = CEFRAnalyzer()
# Names and brands, and a few easy words that the list misplaces.
NAMES = """clickety danjer gerald kate mabel norway peru pinewood puddleproof spinwell stan texas
    tite tock trundle tuppence whizzer admiral bluebird dumpling frosty inkwell lofty senator snip
    whopper"""
NOT_VOCABULARY = {*NAMES.split(), "cannot", "found", "known", "helper", "helpers"}
ENDINGS = ("", "s", "es", "ed", "d", "ing", "er", "est", "ly")


def roots(word):
    stems = {word.removesuffix(ending) for ending in ENDINGS}
    return stems | {each for s in stems - {word} for each in (f"{s}e", s[:-1], f"{s[:-1]}y")}


@cache
def is_hard(word):
    levels = [
        LEVELS.get_word_pos_level_float(root, part) or 6
        for root in roots(word)
        if len(root) > 2
        for part in LEVELS.get_all_pos_for_word_as_str(root)
    ]
    return len(word) > 2 and word not in NOT_VOCABULARY and min(levels, default=6) > 3.5


def words(text):
    return set(re.findall(r"[^\W\d_]+", re.sub(r"\w+n’t|’\w+", "", text.lower())))


def plain_table(library, plot, n):
    chance = Chance(f"{plot} {n}")
    premise = deal_premise(library, plot, KINDS[n % len(KINDS)], chance)
    case = deal_table(library, premise, n + 1, list(Grade)[n % 3], chance, 3)
    table = Table(n + 1, (Pupil(plain=True),) * 3)
    return case, game.GAME.kit(library, [case], [table], ["CODE"]).tables[0]


def broken(extracted, face):
    """A typewriter's faulty letters cut its words in pieces, when a PDF is read back."""
    whole = words(repr(face)) if "typewriter" in repr(face).lower() else set()
    return {piece for piece in extracted - whole if any(piece in word for word in whole)}


def passages(kit):
    """What a plot and its kinds say on one table's pages, by part."""
    file, held = kit.opening[0], [kit.closing.exhibit]
    held += [each for front, back in kit.seats for each in (*front.exhibits, back.exhibit)]
    statements = (each for front, _ in kit.seats for each in front.statements)

    def papers(later):
        chosen = (each for each in held if (int(each.number) > 7) == later)
        return [text for each in chosen for text in (*map(words_of, each.blocks), each.note)]

    return {
        "story": [*file.briefing, file.just_in, *(each.motive for each in file.people)],
        "statements": [text for each in statements for _, text in each.lines],
        "timesheets": papers(later=False),
        "threads": [*papers(later=True), *(each.ask for each in kit.seats[0][1].questions)],
        "excuses": [text for _, text in kit.closing.excuses],
    }


def names_in(case):
    return words(" ".join([*map(case.name, range(7)), case.slots["victim.name"]]))


@cache
def every_kind_and_grade(plot):
    return [plain_table(LIBRARY, plot, n) for n in range(len(KINDS) * len(Grade))]


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_the_glossary_has_every_hard_word_of_every_kind_and_grade_in_both_forms(plot):
    missing = set()
    for case, both in every_kind_and_grade(plot):
        for kit in (both, both.plain):
            said = words(" ".join(text for part in passages(kit).values() for text in part))
            explained = words(" ".join(word for each in kit.opening[1:] for word, _ in each.words))
            missing |= {w for w in said - names_in(case) if is_hard(w) and not roots(w) & explained}
    assert not missing, " ".join(sorted(missing))


@pytest.mark.parametrize("plot", list(LIBRARY.plots)[: size(1, 6)])
def test_the_fullest_pages_fit_in_plain_type(plot):
    fullest = fullest_faces(game.GAME, LIBRARY, plot, plain=True)
    faces = [face for face in fullest if isinstance(face, TablePage)]
    assert all(face.plain for face in faces)
    assert len(page_texts(proved(faces, "classroom"))) == len(faces)


def test_the_fullest_pages_of_a_users_plot_fit_in_plain_type():
    library = read_library(Content.open(FIXTURE))
    fullest = fullest_faces(game.GAME, library, "school-museum", plain=True)
    faces = [face for face in fullest if isinstance(face, TablePage)]
    assert len(page_texts(proved(faces, "classroom"))) == len(faces)


def test_only_a_plain_worksheet_starts_the_pupils_sentences():
    _, kit = plain_table(LIBRARY, "soapbox", 0)
    usual, plain = page_texts(proved([kit.seats[0][1], kit.plain.seats[0][1]], "classroom"))
    for starter in ("In Exhibits 8 and 9, I see that", "Exhibits 10 and 11 show that it was not"):
        assert starter in plain and starter not in usual


def test_the_word_list_tells_hard_from_easy():
    assert all(map(is_hard, ("turnstile", "culprits", "sabotage")))
    assert not any(map(is_hard, ("house", "stopped", "babies")))


@pytest.mark.parametrize("is_plain", [False, True])
@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_the_handouts_fit_and_one_list_explains_every_hard_word_that_they_print(plot, is_plain):
    first, missing = list(LIBRARY.plots).index(plot) + is_plain, set()
    for case, both in every_kind_and_grade(plot)[first : first + size(1, 7)]:
        kit = both.plain if is_plain else both
        faces = [*kit.opening, *(face for seat in kit.seats for face in seat), kit.closing]
        printed, explained = set(), set()
        for face, page in zip(faces, page_texts(proved(faces, "classroom")), strict=True):
            text = page.upper().replace("THE LANTERN ON GRAND AVENUE", "")
            if isinstance(face, WordList):
                explained |= words(" ".join(re.findall(r"(?m)^([^:\n]+):", text)))
            else:
                printed |= words(text) - broken(words(text), face)
        missing |= {w for w in printed - names_in(case) if is_hard(w) and not roots(w) & explained}
    assert not missing, " ".join(sorted(missing))


def difficulty(plots, part, is_plain):
    """Words in a sentence, and the share of them that are hard. Names are not counted as hard."""
    count = sentences = hard = 0
    for case, both in (table for plot in plots for table in every_kind_and_grade(plot)):
        names = names_in(case)
        for text in filter(None, passages(both.plain if is_plain else both)[part]):
            count += len(text.split())
            sentences += max(1, len(re.findall(r"[.?!]+(?=[\s”]|$)", text)))
            hard += sum(any(map(is_hard, words(each) - names)) for each in text.split())
    return count / sentences, hard / count


PARTS = ("story", "statements", "timesheets", "threads", "excuses")


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_plain_pages_have_shorter_sentences_and_fewer_hard_words(plot):
    for part in PARTS:
        (usual_length, usual_share), (length, share) = (
            difficulty([plot], part, is_plain) for is_plain in (False, True)
        )
        assert share < usual_share, part
        # A timesheet is a table, and has no sentences to shorten.
        assert length < usual_length or part == "timesheets", part


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_both_forms_have_the_same_numbers_names_and_proof(plot):
    plain = in_plain_words(LIBRARY)
    for case, kit in every_kind_and_grade(plot):
        surnames = [figure.person.last for figure in case.premise.people]
        facts = re.compile("|".join([r"\d+:(?!00)\d\d|\d+ (?:hour|minute|month)", *surnames]))
        for part in ("timesheets", "threads"):
            old, new = (map(facts.findall, passages(each)[part]) for each in (kit, kit.plain))
            assert list(old) == list(new)
        old, new = (
            game.record(*each)["puzzle"] for each in ((LIBRARY, case), (plain, retold(plain, case)))
        )
        assert [each["false"] for each in old["statements"]] == [
            each["false"] for each in new["statements"]
        ]
        assert [each["answer"] for each in old["report"]] == [
            each["answer"] for each in new["report"]
        ]
        assert possible(new, up_to(3)) == {old["answer"]}
        assert possible(new, up_to(2)) == possible(old, up_to(2))


def test_a_users_own_words_are_never_altered_but_our_stock_ones_are_retold():
    library = read_library(Content.open(FIXTURE))
    _, kit = plain_table(library, "school-museum", KINDS.index("print"))
    usual, plain = passages(kit), passages(kit.plain)
    assert all(usual[part] == plain[part] for part in ("statements", "timesheets", "excuses"))
    assert kit.opening[0].briefing == kit.plain.opening[0].briefing
    assert "Only the culprit walked here." in " ".join(plain["threads"])
    _, kit = plain_table(library, "school-museum", KINDS.index("wrong-hour"))
    usual, plain = (
        next(b.exhibit for _, b in each.seats if b.exhibit.number == "8")
        for each in (kit, kit.plain)
    )
    assert usual.blocks[0].documents == plain.blocks[0].documents
    assert len(page_texts(proved([*kit.plain.opening, *kit.plain.seats[0]], "classroom"))) == 4


def own_library(folder, **files):
    for name, text in files.items():
        path = folder / "classroom" / f"{name.replace('_', '/')}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return read_library(Content.open(folder))


METEORITE = bundled("classroom", "plots", "meteorite.yaml").read_text("utf-8")


def test_what_a_user_has_changed_is_not_retold(tmp_path):
    library = own_library(
        tmp_path,
        plots_meteorite=METEORITE.replace("potato", "turnip"),
        reasoning="convention: Trust nobody.",
        kinds="print: {wording: {note: Compiled by the constabulary.}}",
    )
    _, kit = plain_table(library, "meteorite", KINDS.index("print"))
    usual, plain = passages(kit), passages(kit.plain)
    assert all(
        usual[part] == plain[part] for part in PARTS if part not in ("threads", "timesheets")
    )
    assert kit.plain.opening[0].ground_rules == "Trust nobody."
    assert "Compiled by the constabulary." in " ".join(plain["threads"])


def test_a_user_may_retell_their_own_plot(tmp_path):
    told = "plots:\n  mine:\n    suspects:\n      the baker: {motive: She wants it.}\n"
    _, kit = plain_table(own_library(tmp_path, plots_mine=METEORITE, plain=told), "mine", 0)
    assert set(passages(kit.plain)["story"]) & {"She wants it."} - set(passages(kit)["story"])


@pytest.mark.parametrize(
    ("told", "cause"),
    [
        ("suspects:\n      the cook: {motive: Why not?}", "line 4: .*no suspect whose role is"),
        ("suspects:\n      the baker: {motive: '{nonsense}'}", "line 4: .*not a slot"),
        ("threads:\n      changed-key: {props: {keys: [a, b, c, d, e]}}", "changes the evidence"),
    ],
)
def test_a_faulty_retelling_is_refused(tmp_path, told, cause):
    library = own_library(tmp_path, plots_mine=METEORITE, plain=f"plots:\n  mine:\n    {told}\n")
    with pytest.raises(CasepressError, match=cause):
        plain_table(library, "mine", KINDS.index("changed-key"))


def test_the_longest_meanings_fit_however_many_there_are():
    _, kit = plain_table(LIBRARY, "pumpkin", 0)
    longest = tuple(sorted(LIBRARY.glossary.words.items(), key=lambda entry: -len("".join(entry))))
    lists = [each for count in (28, 34, 66, 76, 150) for each in paged(longest[:count])]
    full = [replace(form.opening[1], words=each) for form in (kit, kit.plain) for each in lists]
    assert len(page_texts(proved(full, "classroom"))) == len(full)


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_a_bundled_plots_word_list_takes_one_page(plot):
    assert all(len(kit.opening) == 2 for _, kit in every_kind_and_grade(plot))


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_no_note_lists_the_liars_and_no_word_is_explained_for_nothing(plot):
    for case, both in every_kind_and_grade(plot):
        surnames = {case.premise.people[n].person.last for n in case.suspects}
        for kit in (both, both.plain):
            said = " ".join(text for part in passages(kit).values() for text in part).lower()
            held = [kit.closing.exhibit, *(back.exhibit for _, back in kit.seats)]
            assert not any(name in each.note for each in held for name in surnames)
            # An exhibit rules out only those whom it names, so it has to name every suspect.
            tails = [each for each in held if each.sort is Sort.TAIL and each.note]
            papers = [" ".join(map(words_of, each.blocks)) for each in tails]
            assert papers and all(name in paper for paper in papers for name in surnames)
            assert all(word.split()[0] in said for each in held for word, _ in each.glossary)


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_what_the_teacher_reads_to_a_plain_class_has_only_words_from_its_pages(plot):
    told = LIBRARY.reteller.plot(plot, LIBRARY.plots[plot])
    aloud = [told.solution, told.ending, *told.discussion, *(each.guilty for each in told.suspects)]
    met = words(
        " ".join(["culprit", *told.briefing, *(f"{s.role} {s.motive}" for s in told.suspects)])
    )
    said = words(re.sub(r"\{.*?\}", "", " ".join(aloud)))
    assert not {w for w in said if is_hard(w) and not any(roots(w) & roots(each) for each in met)}


@pytest.mark.parametrize(
    ("options", "periods", "is_warned", "is_plain"),
    [
        ("--plain", 2, False, True),
        ("--plain --periods 1", 1, True, True),
        ("--grade by-name", 2, False, False),
        ("--plain-for 1", 1, True, False),
    ],
)
def test_a_class_that_needs_two_periods_gets_them(tmp_path, options, periods, is_warned, is_plain):
    lesson = f"class --pupils 3 --seed 1 --plot soapbox {options}".split()
    assert run([*lesson, "--out", str(tmp_path)]) == 0
    guide = " ".join(" ".join(page_texts(tmp_path / "teacher.pdf")).split())
    assert guide.count("50 minutes for") == periods
    assert ("One period is too short" in guide) == is_warned
    assert ("faucet" not in guide, "apprentice" not in guide) == (is_plain, is_plain)


def faces_on(page):
    """Above the footer."""
    text, name, found = page.get_textpage(), create_string_buffer(99), set()
    for n in range(text.count_chars()):
        if text.get_text_range(n, 1).strip() and text.get_charbox(n)[1] > 48:
            pypdfium2.raw.FPDFText_GetFontInfo(text, n, name, 99, None)
            found.add(name.value.decode().partition("+")[2].partition("-")[0])
    return found


def test_a_roster_column_gives_one_pupil_plain_pages_and_changes_no_proof(tmp_path):
    (tmp_path / "7b.csv").write_text("Name,Plain\nAna Lee,\nBo Ng,yes\nCy Roy,no\n", "utf-8")
    lesson = ["class", "--seed", "test", "--out"]
    assert run([*lesson, f"{tmp_path}/plain", "--roster", f"{tmp_path}/7b.csv"]) == 0
    (case,) = json.loads((tmp_path / "plain/key.json").read_bytes())["cases"]
    assert case["puzzle"] == json.loads(json.dumps(record_of(case["code"])))["puzzle"]
    pages = page_texts(tmp_path / "plain/pupils.pdf")
    document = pypdfium2.PdfDocument(tmp_path / "plain/pupils.pdf")
    assert [n for n, page in enumerate(pages) if "Hard words" in page] == [1, 3]
    is_plain = [faces_on(page) <= {"Clear", "Typed"} for page in document]
    assert "".join("p" if each else "-" for each in is_plain) == "--pp" + "--pp--" + "-p"
    assert [n for n, page in enumerate(pages) if "Bo Ng" in page] == [6, 7]


def record_of(typed):
    code = Code.parse(typed)
    return lesson_printing.record(code, lesson_printing.deal(code))


if __name__ == "__main__":
    for part in PARTS:
        forms = (difficulty(LIBRARY.plots, part, is_plain) for is_plain in (False, True))
        print(
            part, *(f"{length:.1f} words a sentence, {share:.1%} hard;" for length, share in forms)
        )
