"""The longest filling of every plot passes proof on both papers."""

import json
import re
from dataclasses import replace
from itertools import product

import pytest

from casepress import build
from casepress.addresses import Addresses
from casepress.game import Grade
from casepress.games.la_dick import secrets
from casepress.games.la_dick.faces.key import key_pages
from casepress.games.la_dick.faces.notebook import notebook
from casepress.games.la_dick.rules.doors import Target
from casepress.games.la_dick.rules.tables import GENERATOR, Client
from casepress.mystery.evening import SUSPECTS, Turn
from casepress.pieces import Holder
from casepress.press.bind import bind
from casepress.press.page import Imprint, page_of
from casepress.press.paper import Paper
from casepress.press.proof import ProofError
from casepress.press.seal import envelope_pages
from tests.la_dick.dealing import LIBRARY, PLOTS, Longest, dealt_by, forcing, kit_of
from tests.preview import MadeUpNumbers
from tests.sweep import size

SOME_PLOTS = PLOTS[:: size(sample=12, full=1)]
FAMILY = list(Client).index(Client.FAMILY)


def longest_row(table, length):
    rows = GENERATOR[table]
    return rows.index(max(rows, key=length))


WORDIEST = {
    "rolls/client": FAMILY,
    "correction": 5,  # a keepsake, so that the rows below stand
    "rolls/faction": longest_row("faction", lambda f: len(LIBRARY.opposition.factions[f].man)),
    "rolls/territory": longest_row(
        "territory", lambda t: len(str(LIBRARY.territories.territories[t].ways))
    ),
    "rolls/nature": longest_row(
        "nature", lambda n: max(map(len, LIBRARY.crime.natures[n].mistake))
    ),
}


def longest(plot, grade=Grade.BY_NAME, **draws):
    forced = WORDIEST | {name.replace("_", "/"): draw for name, draw in draws.items()}
    return dealt_by(forcing(forced, Longest)("longest"), grade, plot)


def every_telling(plot):
    """Between them, these have every turn, culprit, record and target."""
    for grade in Grade:
        turns = {Grade.WALK_IN: 1, Grade.REFERRED: len(Turn), Grade.BY_NAME: 2}[grade]
        for turn, n in product(range(turns), range(SUSPECTS[grade])):
            targets = {f"truth_{target}": n for target in Target}
            # Two castings, since only the hardest grade has room for all five suspects.
            for casting in (0, -1) if grade is not Grade.BY_NAME else (0,):
                yield longest(
                    plot, grade, turns=turn, truth_culprit=n, cast_sources=casting, **targets
                )


def every_envelope(tellings):
    """The longest of each strip, and the longest few whole sheets."""
    strips, sheets = {}, {}
    for one in tellings:
        kit, cast = kit_of(one.case), one.case.cast
        names = [
            n for f in cast.figures for n in (f.person.first, f.person.last, f.person.first[0])
        ]
        for secret in (secret for secret in kit.secrets if secret.label or "exhibit" in secret.id):
            words = str(secret.body[-1] if "exhibit" in secret.id else secret.body)
            if secret.label and secret.label.whole_sheet:
                sheets.setdefault(secret.id, []).append((len(words), secret))
            elif secret.label:
                kind = re.sub(rf"\b({'|'.join(names)})\b|\d", "", words)
                strips[kind] = max(strips.get(kind, (0,)), (len(words), secret), key=lambda e: e[0])
    fullest = [sorted(each, key=lambda e: e[0])[-3:] for each in sheets.values()]
    return [secret for _, secret in (*strips.values(), *(e for each in fullest for e in each))]


def every_cover(plot):
    words = LIBRARY.plots[plot]
    hints = tuple(
        max((door.hint for door in doors), key=len)
        for doors in (words.suspects, words.places, words.records)
    )
    for client, turn in product(range(len(Client)), range(2)):
        cover = kit_of(longest(plot, rolls_client=client, turns=turn).case).front[0]
        yield replace(cover, loose_ends=hints)


def fullest_notebook(plot):
    rows = [name for name in GENERATOR if name not in ("type", "client")]
    settings = [
        longest(
            plot, turns=1, **{f"rolls_{name}": face + shift * n for n, name in enumerate(rows)}
        ).case.setting
        for face, shift in product(range(10), range(6))
    ]
    notes = zip(*(setting.notes for setting in settings), strict=True)
    return notebook(
        replace(settings[0], notes=tuple(max(n, key=lambda e: len(e[1])) for n in notes))
    )


@pytest.mark.parametrize("plot", SOME_PLOTS)
def test_every_piece_of_a_plot_fits_its_place(plot):
    tellings = list(every_telling(plot))
    envelopes = [(secret.label, secret) for secret in every_envelope(tellings)]
    keys = max((key_pages(one.case) for one in tellings), key=lambda pages: len(str(pages)))
    covers = sorted(every_cover(plot), key=lambda cover: len(str(cover.brief)))[-3:]
    faces = [*covers, fullest_notebook(plot), *keys]
    kit = kit_of(tellings[-1].case)
    labels = {secret.id: secret.label for secret in kit.secrets if secret.label}
    for paper in Paper:
        imprint = Imprint(kit.title, kit.skin, paper, "W" * 16, Addresses(MadeUpNumbers(labels)))
        pages = [*map(page_of, faces), *envelope_pages(envelopes, paper)]
        assert bind(pages, imprint).pdf.startswith(b"%PDF")


@pytest.mark.parametrize(("paper", "holder"), [*zip(Paper, Holder, strict=True)])
@pytest.mark.parametrize("plot", SOME_PLOTS)
def test_the_fullest_kit_keeps_to_its_pages(plot, paper, holder):
    # The Family corrects the crime, and the type shifts: the most that a casebook has to hold.
    one = longest(plot, correction=1, rolls_complication=6, rolls_wrinkle=2)
    files = build.press(one, build.pack(one, "handler", holder), build.Printing(paper))
    pages = json.loads(files["key.json"])["cases"][0]["pages"]
    assert len(pages["open"] + pages["sealed"]) == {Holder.ENVELOPES: 22, Holder.BOOK: 17}[holder]
    assert len(files["case.pdf"]) < 1_500_000


def test_text_too_long_for_its_box_fails_the_build_and_names_the_piece():
    one = longest(PLOTS[0])
    story = {**one.case.story, secrets.stage(3): ("Too long. " * 80,)}
    overfull = replace(one, case=replace(one.case, story=story))
    with pytest.raises(ProofError, match="stage/3"):
        build.press(overfull, build.pack(overfull), build.Printing())
