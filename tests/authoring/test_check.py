import re

import pytest

from casepress.authoring import schemas
from casepress.authoring.check import faults_in
from casepress.code import GameName
from casepress.games.la_dick.schema.library import library_of
from casepress.loading.content import Content, bundled, read
from casepress.loading.own_folder import folder_of, is_plot, open_folder
from tests.authoring.folders import FIXTURE, HOTEL, MUSEUM, changed, line_of, said, written
from tests.sweep import size

FIT_SAMPLE = ("classroom/plots/soapbox.yaml", "la_dick/plots/cold-case/dance-marathon.yaml")


def faults(home, files, fit=False):
    found = faults_in(open_folder(written(home, files)), lambda _: fit)
    return [(fault.line, fault.cause) for fault in found]


@pytest.mark.parametrize("game", GameName)
def test_our_own_content_passes(game):
    ours = open_folder(bundled())
    others = {file.source for name, file in ours.files.items() if name not in ours.of(game)}
    plots = sorted(filter(is_plot, ours.of(game)))
    if game is GameName.LA_DICK:  # The sample has one plot of each type.
        kept = {*size(sample=plots[::4], full=plots), *FIT_SAMPLE}
        others |= {ours.files[name].source for name in plots if name not in kept}
    assert any(map(is_plot, ours.of(game)))
    assert not faults_in(ours.without(others), lambda name: size(name in FIT_SAMPLE, True))


def test_an_alibi_without_its_record_is_refused(tmp_path):
    text = changed(HOTEL, ("      opinion:", "      alibi: I was at home.\n      opinion:"))
    ((_, cause),) = faults(tmp_path, {HOTEL: text})
    assert "add record and caught" in cause


@pytest.mark.parametrize("game", ["la_dick", "lynchian", "city_dark", "clue_pool"])
def test_no_bundled_suspect_has_an_alibi_that_their_lie_keeps_from_printing(game):
    for file in bundled(game, "plots").rglob("*.yaml"):
        assert all("lie" in each and "record" not in each for each in read(file).plain["suspects"])


def test_a_table_of_format_1_may_hold_keys_that_nothing_reads_any_more(tmp_path):
    files = {
        "la_dick/tables/pressure.yaml": "rebuffs: [No.]\nreplace arrivals: {WALK: [It turns up.]}",
        "la_dick/words.yaml": "masthead: Our Town\nexhibit: Open at clue {number}\nsolution: Last",
    }
    assert faults(tmp_path, files) == []
    assert library_of(Content(open_folder(tmp_path))).words.masthead == "Our Town"


def test_a_folder_of_format_1_passes(capsys):
    assert said(capsys, "check", "--quick", FIXTURE) == ""


def test_every_fault_in_a_plot_is_reported_at_once(tmp_path):
    plot = changed(
        HOTEL,
        ("hook:", "hoook:"),
        ("deed: the killing", "deed: the killing\ndeed: twice\nscene: twice"),
        ("{victim.name} kept", "{victim.nmae} kept"),
        ("fate: Dead", "fate: Dead🙂"),
        ("uses: ", "uses: X"),
    )
    assert faults(tmp_path, {HOTEL: plot}) == [
        (2, "hoook is not a known key; did you mean hook?"),
        (6, "'deed' is given twice; keep this or the one on line 5"),
        (7, "'scene' is given twice; keep this or the one on line 4"),
        (9, "victim.fate: no font has '🙂' (U+1F642); use another character"),
        (11, "story: {victim.nmae} is not a slot here; did you mean {victim.name}?"),
        (
            line_of(plot, "uses: X"),
            "places.0.uses: give one of these here: 'EYE', 'LEGS', 'NERVE', 'GUN' or 'FISTS'",
        ),
    ]


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("la_dick/name.yaml", "a: b", 1, "did you mean la_dick/names.yaml?"),
        ("la_dick/plots/mine.yaml", "a: b", 1, "move it into one of la_dick/plots/cold-case"),
        ("classroom/plots/mine.yml", "a: b", 1, "end its name in .yaml"),
        ("la_dick/tables/color.yaml", "\nreplace suspicion: [One.]", 2, "has 1 and needs 6"),
        ("la_dick/tables/color.yaml", "suspicion: [One.]", 1, "write `replace suspicion:`"),
        ("la_dick/tables/color.yaml", "replace sorces: {}", 1, "did you mean sources?"),
        ("la_dick/tables/endings.yaml", "blown:\n- Fine.\n- A {street", 3, "with both braces"),
        ("la_dick/tables/pressure.yaml", "replace heat: {}", 1, "nothing for"),
        ("la_dick/rulebook/book.yaml", "\nmotto: A {moto}.", 2, "{moto} is not a slot"),
        (
            "classroom/names.yaml",
            "replace heritages: {a: {weight: 1, surnames: [A], "
            "men: {older: [B], younger: [B]}, women: {older: [C], younger: [C]}}}",
            1,
            "too few names",
        ),
    ],
    ids=range(10),
)
def test_a_fault_in_a_table_has_its_line_and_mend(name, text, line, cause, tmp_path):
    ((found_on, found),) = faults(tmp_path, {name: text})
    assert found_on == line and cause in found


def test_a_plot_whose_clues_cannot_be_told_apart_is_not_fair(tmp_path):
    plot = changed(MUSEUM, ("the iron key", "the brass key"))
    ((line, cause),) = faults(tmp_path, {MUSEUM: plot})
    assert line == line_of(plot, "keys: [") and "tell them apart" in cause


def test_text_that_will_not_fit_is_traced_to_its_line(tmp_path):
    plot = changed(MUSEUM, ("It was soft.", "It-was-quite-unaccountably-soft-" * 50))
    ((line, cause),) = faults(tmp_path, {MUSEUM: plot}, fit=True)
    assert line == line_of(plot, "briefing:") + 1 and cause.startswith(
        "briefing.0: it will not fit"
    )


@pytest.mark.parametrize("game", GameName)
def test_a_starter_passes_points_to_its_schema_and_is_never_overwritten(game, capsys, tmp_path):
    said(capsys, "new", tmp_path, "--game", game)
    said(capsys, "check", "--quick", tmp_path)
    (plot,) = tmp_path.rglob("mine.yaml")
    text = plot.read_text("utf-8")
    schema = plot.parent / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert schema.read_bytes() == bundled(folder_of(game), schemas.PLOT).read_bytes()
    assert "# What there is to find." in text

    plot.write_text("my work", "utf-8")
    assert "already there" in said(capsys, "new", tmp_path, "--game", game, exits=1)
    assert plot.read_text("utf-8") == "my work"


def test_the_starting_rules_change_nothing_even_without_their_comment_marks(capsys, tmp_path):
    said(capsys, "new", tmp_path, "--rules")
    rules = tmp_path / "la_dick" / "rules.yaml"
    rules.write_text(re.sub(r"(?m)^# (?=\w+\.\w)", "", rules.read_text("utf-8")), "utf-8")
    assert "\npace.clock_fires_at: 5" in rules.read_text("utf-8")
    assert said(capsys, "odds", "--content", tmp_path) == said(capsys, "odds")


def test_the_schemas_are_current():
    """If a model has changed, run `make schemas`."""
    shipped = {path: path.read_text("utf-8") for path in bundled().rglob("*.json")}
    assert shipped == schemas.schemas()
