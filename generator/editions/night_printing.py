"""A night's files. What every team gets is typeset once, and bound as often as there are teams."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

from ..kit.addresses import Addresses
from ..kit.night import Night
from ..kit.pieces import Handout, Open, Ref, Sealed, Secret
from ..output.folder import Options
from ..press.door import open_press
from ..press.layout.sides import backed, blank, covered
from ..press.page import Imprint, Page, page_of, pages_of, with_colophon
from ..press.pdf.plates import Plates
from ..press.printing import Files, Printing
from . import dealing, night, reprints
from .dealing import Dealt
from .store import Lettering, Shop

TEAMS, STATIONS, HOST, POSTER = "teams", "stations", "host", "poster"
SPARES = 1  # at each station, so that a runner who takes two leaves no team without


@dataclass(frozen=True)
class Run:
    """Whole sheets, printed `copies` times in a row."""

    pages: Sequence[Page]
    copies: int = 1
    bookmark: str = ""  # for each copy, with {} for its number


@dataclass(frozen=True)
class Printed:
    title: str
    content_note: str
    files: Files
    sheets: dict[str, int]  # of each PDF


def names(teams: int) -> tuple[str, ...]:
    return (TEAMS, STATIONS, HOST) if teams == 1 else (TEAMS, STATIONS, HOST, POSTER)


def printed(
    dealt: Dealt,
    shop: Shop,
    when: Lettering | None,
    printing: Printing,
    options: Options,
    progress: Callable[[str, int, int], None],
) -> Printed:
    teams = dealt.code.index
    chance = night.whatever_the_teams(dealt.code).chance()
    made = dealt.game.night(dealt.case, teams, chance.stream("night"))
    hints = tuple(chance.stream("numbers").shuffled(made.hints))
    addresses = Addresses({hint.id: number for number, hint in enumerate(hints, 1)})
    footed = reprints.footed(printing, reprints.layout(printing))
    imprint = footed.imprint(made.title, made.skin, str(dealt.code), addresses)
    public = printing.imprint(made.title, made.skin)  # The code would give the answer away.

    shown = (made.bill, shop, when)
    certificate = night.Certificate(*shown)
    plans: dict[str, Callable[[], list[Run]]] = {
        TEAMS: lambda: [Run(_opening(made.team, imprint), teams, "Team {}")],
        STATIONS: lambda: _stations(made, teams, imprint),
        HOST: lambda: _host(made, hints, [certificate] if teams == 1 else [], imprint),
        POSTER: lambda: [
            Run(
                _opening(
                    _apart(night.Poster(*shown), night.SignUp(*shown, teams), certificate), public
                )
            )
        ],
    }
    files: Files = {}
    pages: dict[str, list[Page]] = {}
    for done, name in enumerate(names(teams)):
        progress(f"{name}.pdf", done, len(names(teams)))
        runs, own = plans[name](), public if name == POSTER else imprint
        pages[f"{name}.pdf"] = [page for run in runs for page in [*run.pages] * run.copies]
        parts = _plates(runs, own, len(pages[f"{name}.pdf"]))
        html = open_press().join_into(name, parts, own, printing, pdf := BytesIO())
        files |= {f"{name}.pdf": pdf.getvalue(), **html}
    files["key.json"] = dealing.key_json([_record(dealt, made, hints, addresses, pages)], options)
    sheets = {name: printing.sides.sheets(len(each)) for name, each in pages.items()}
    return Printed(made.title, made.bill.content_note, files, sheets)


def _apart(*faces: Open | Sealed) -> list[Handout]:
    return [Handout((face,)) for face in faces]


def _opening(faces: Sequence[Open | Sealed | Handout], imprint: Imprint) -> list[Page]:
    """The first sheets of a PDF, which say how to print it."""
    return backed(open_press().paged(with_colophon(pages_of(faces)), imprint), imprint.sides)


def _face_down(face: Open | Sealed, imprint: Imprint) -> list[Page]:
    return covered(open_press().paged([page_of(face)], imprint), imprint.sides)


def _host(
    made: Night, hints: tuple[Secret, ...], extra: Sequence[Open], imprint: Imprint
) -> list[Run]:
    notices = (
        night.Notice(f"{kind} {number}", secret)
        for kind, secrets in (("Bulletin", made.bulletins), ("Hint", hints))
        for number, secret in enumerate(secrets, 1)
    )
    sealed = _apart(night.Lid("hints"), *notices, night.Lid("reveal"))
    last = _apart(night.Lid("end"))
    return [
        Run(_opening([*made.host, *_apart(*extra), *sealed, Handout(made.reveal), *last], imprint))
    ]


def _stations(made: Night, teams: int, imprint: Imprint) -> list[Run]:
    """Every pile is as thick as every other, so they can be counted off face down."""
    sheets = _levelled([_face_down(each.sheet, imprint) for each in made.stations])
    copy, art = imprint.sides.sheets(len(sheets[0])), made.bill.art
    faces = (night.StationSign(s.tag, s.name, s.is_door, art, copy) for s in made.stations)
    signs = _levelled([_face_down(face, imprint) if teams > 1 else [] for face in faces])
    copies = teams + SPARES if teams > 1 else 1
    tags = tuple(each.tag for each in made.stations)
    sorting = night.Sorting(tags, teams, copy * copies, imprint.sides.sheets(len(signs[0])))
    lid = [night.Lid("doors")] if teams == 1 else []  # Or else the first sign is one.
    runs = [Run(_opening(_apart(sorting, *lid), imprint))]
    for station, sign, sheet in zip(made.stations, signs, sheets, strict=True):
        first, *rest = sign or sheet
        top = [replace(first, bookmark=station.tag if station.is_door else station.name), *rest]
        runs += [Run(top), Run(sheet, copies)] if sign else [Run(top)]
    return [*runs, Run(_face_down(night.Lid("end"), imprint))]


def _levelled(piles: Sequence[list[Page]]) -> list[list[Page]]:
    most = max(map(len, piles))
    return [[*pile, *(blank(pile[0]) for _ in range(most - len(pile)))] for pile in piles]


def _plates(runs: Sequence[Run], imprint: Imprint, total: int) -> Iterator[tuple[str, Plates]]:
    first = 1
    for run in runs:
        plates = open_press().plated(run.pages, imprint, first, total)
        yield from ((run.bookmark.format(n), plates) for n in range(1, run.copies + 1))
        first += len(run.pages) * run.copies


def _record(
    dealt: Dealt,
    made: Night,
    hints: Sequence[Secret],
    addresses: Addresses,
    pages: dict[str, list[Page]],
) -> dict[str, object]:
    labelled = (
        *((each.tag, each.secret) for each in made.stations),
        *((f"BULLETIN {n}", each) for n, each in enumerate(made.bulletins, 1)),
        *((addresses.number(Ref(each.id)), each) for each in hints),
        *(("THE REVEAL", each) for each in made.solution),
    )
    return {
        "code": str(dealt.code),
        "game": dealt.code.game,
        "title": made.title,
        "grade": dealt.code.grade,
        "teams": dealt.code.index,
        "visits": made.visits,
        **dealt.game.record(dealt.case),
        "secrets": [
            {"id": each.id, "label": label, "text": addresses.text(each)}
            for label, each in labelled
        ],
        "pages": dealing.page_numbers(
            pages[f"{TEAMS}.pdf"][: len(pages[f"{TEAMS}.pdf"]) // dealt.code.index]
        ),
        "files": {name: dealing.page_numbers(each) for name, each in pages.items()},
    }
