"""The order of a pack's pages, and the STOP sheet that explains it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...kit.pack import Pack
from ..cards.sheets import card_pages
from ..page import BLANK, Imprint, Page, page_of, with_colophon
from ..paper import Sides
from .bind import paged
from .casebook import Paragraph, casebook_pages
from .guards import Guards, guard, last_page
from .large import flowing_casebook, numbered_envelopes
from .seal import envelope_pages
from .sides import backed, covered


@dataclass(frozen=True)
class Run:
    """Whole sheets that are put away together."""

    kind: str
    pages: Sequence[Page]

    @property
    def name(self) -> str:
        names = [page.bookmark for page in self.pages if page.bookmark]
        return ", ".join(names)


@dataclass(frozen=True)
class Section:
    """A run as the STOP sheet lists it."""

    kind: str
    name: str
    first: int
    last: int
    sheets: int


def players_pages(pack: Pack, imprint: Imprint) -> list[Page]:
    """A pack as whole sheets, with every blank side in place."""
    sides, pack = imprint.sides, _held_once(pack, imprint)
    if not pack.kit.seals and any(face.assembly for face in pack.kit.front):  # No STOP sheet.
        faces = with_colophon([page_of(face) for face in (*pack.kit.front, *pack.kit.back)])
        return backed(paged([*faces, *card_pages(pack.kit.decks, imprint)], imprint), sides)
    front, overleaf, back = _open_pages(pack, imprint)
    cards = backed(paged(card_pages(pack.kit.decks, imprint), imprint), sides)
    front += [page for page in cards if not page.sealed]
    runs = _sealed_runs(pack, imprint, [page for page in cards if page.sealed])
    if pack.kit.ending:
        ending, back = _ending(pack, back, imprint)
        runs += ending
    last = last_page([page for run in runs for page in run.pages], sides, Guards.PACK)
    runs.append(Run("open", back) if back else Run("guard", paged(last, imprint)))
    # The STOP sheet is as long whatever page numbers it gives.
    length = len(_stop(pack, runs, 1, overleaf, imprint))
    first = len(front) + length + 1
    stop = _stop(pack, runs, first, overleaf, imprint)
    return [*_pointing(front, runs, first), *stop, *(page for run in runs for page in run.pages)]


def _pointing(front: Sequence[Page], runs: Sequence[Run], first: int) -> list[Page]:
    """Tells the open pages where the later ones are. One that flows is already measured."""
    told = {"page_numbers": {section.name: section.first for section in _contents(runs, first)}}
    return [
        page if page.flows else replace(page, context={**page.context, **told}) for page in front
    ]


def _held_once(pack: Pack, imprint: Imprint) -> Pack:
    """A secret with a card needs no envelope. Large print has no room for it on the card."""
    if imprint.large_print:
        decks = tuple(deck for deck in pack.kit.decks if not deck.holds)
        return replace(pack, kit=replace(pack.kit, decks=decks))
    carded = {deck.holds for deck in pack.kit.decks}
    return replace(pack, envelopes=tuple(e for e in pack.envelopes if e[1].id not in carded))


def _open_pages(pack: Pack, imprint: Imprint) -> tuple[list[Page], list[Page], list[Page]]:
    """Those before the STOP sheet, on its back, and at the end.

    The last two of the front may move to those spare sides, if that saves a sheet.
    """
    sides, kit = imprint.sides, pack.kit
    # One-sided, such a page covers the last secret, which saves a sheet for the purpose.
    closing = [face for face in kit.front if face.after_play and sides is Sides.ONE]
    front = paged(
        with_colophon([page_of(face) for face in kit.front if face not in closing]), imprint
    )
    back = paged([page_of(face) for face in (*closing, *kit.back)], imprint)
    plans = [(front, front[:0], back)]
    for moved in (1, 2):
        kept, late = front[:-moved], front[-moved:]
        if sides is not Sides.ONE and kept and not any(p.cut or p.in_view or p.flows for p in late):
            plans.append((kept, late[:1], [*late[1:], *back]))
    sheets = [(backed(first, sides), over, backed(last, sides)) for first, over, last in plans]
    return min(sheets, key=lambda plan: len(plan[0]) + len(plan[2]))


def _sealed_runs(pack: Pack, imprint: Imprint, cards: Sequence[Page]) -> list[Run]:
    kit, sides = pack.kit, imprint.sides
    if imprint.large_print:
        envelopes, casebook = numbered_envelopes(pack), paged(flowing_casebook(pack), imprint)
    else:
        envelopes, length = pack.envelopes, dict(kit.casebook_pages).get(pack.holder, 0)
        casebook = (
            casebook_pages(pack.paragraphs, length, imprint, kit.casebook_sizes)
            if pack.paragraphs
            else []
        )
    faces = [paged([page_of(face)], imprint) for face in kit.sealed]
    folded = Run("envelopes", backed(envelope_pages(envelopes, imprint.paper), sides))
    loose = Run("sealed", covered(cards, sides)) if imprint.large_print else Run("cards", cards)
    if kit.ending:  # These stay in one pile, under a lid, so none needs a blank back.
        pile = [*casebook, *(page for face in faces for page in face)]
        return [folded, loose, Run("pile", backed(pile, sides))]
    if faces and covered(casebook, sides) != backed(casebook, sides):
        # It would need a blank sheet for a cover. The next page's back does as well.
        casebook += faces.pop(0)
    is_refereed = all(face.for_referee for face in kit.sealed)
    # Only its warning is named, since the STOP sheet is for the players.
    unnamed = [replace(page_of(face), bookmark="") for face in kit.dossier]
    dossier = paged([guard(Guards.DOSSIER), *unnamed], imprint) if unnamed else []
    if dossier and is_refereed and not (folded.pages or cards or casebook or imprint.large_print):
        # All that is under the STOP sheet is the referee's, so that is warning enough.
        warning, first, *rest = dossier
        dossier = [replace(first, bookmark=warning.bookmark), *rest]
    return [
        folded,
        loose,
        Run("casebook", covered(casebook, sides)),
        *(Run("dossier" if is_refereed else "sealed", covered(face, sides)) for face in faces),
        Run("dossier", covered(dossier, sides)),
    ]


def _ending(pack: Pack, back: list[Page], imprint: Imprint) -> tuple[list[Run], list[Page]]:
    """The warning and the answer, and the open pages that are left to follow them.

    Two-sided, one that is not needed until after play takes the warning's spare side.
    """
    sides, kit = imprint.sides, pack.kit
    warning, *answer = (paged([page_of(face)], imprint) for face in kit.ending)
    printed = [page for page in back if page.template != BLANK]
    is_spare = sides is not Sides.ONE and len(warning) == len(printed) == 1
    if is_spare and all(face.after_play for face in kit.back):
        warning, back = [*warning, replace(printed[0], reverse=True)], []
    runs = [Run("pile", backed(warning, sides)), *(Run("pile", covered(a, sides)) for a in answer)]
    return runs, back


def _contents(runs: Sequence[Run], first: int) -> list[Section]:
    """Each named page of the pile, with those that run on from it."""
    listed: list[Section] = []
    pages = ((run.kind, page) for run in runs for page in run.pages)
    for number, (kind, page) in enumerate(pages, first):
        if page.bookmark:
            listed.append(
                Section(kind if page.sealed else "open", page.bookmark, number, number, 0)
            )
        elif listed and page.template != BLANK:
            listed[-1] = replace(listed[-1], last=number)
    return listed


def _sections(runs: Sequence[Run], first: int, sides: Sides) -> list[Section]:
    sections = []
    for run in runs:
        if printed := [n for n, page in enumerate(run.pages, first) if page.template != BLANK]:
            sheets = sides.sheets(len(run.pages))
            sections.append(Section(run.kind, run.name, first, printed[-1], sheets))
        first += len(run.pages)
    return sections


def _stop(
    pack: Pack, runs: Sequence[Run], first: int, overleaf: Sequence[Page], imprint: Imprint
) -> list[Page]:
    sections = _sections(runs, first, imprint.sides)
    numbers = {secret.id: number for number, secret in enumerate(pack.paragraphs, 1)}
    context = {
        "masthead": pack.kit.masthead,
        "sections": sections,
        "contents": _contents(runs, first),
        "decks": pack.kit.decks,
        "cuts": any(face.cut for face in (*pack.kit.sealed, *pack.kit.dossier)),
        "has_dossier": bool(pack.kit.dossier),
        "backs": imprint.backs,
        "overleaf": [page.bookmark for page in overleaf],
        "labels": [label for label, _ in pack.envelopes],
        # With no envelope to carry them, the labels are listed here.
        "named": [
            Paragraph(numbers[s.id], s) for s in pack.kit.secrets if s.label and s.id in numbers
        ],
    }
    seals = any(section.kind != "open" for section in sections)
    bookmark = "STOP: sealing the case" if seals else "Before you play"
    template = "press/lid.html" if pack.kit.ending else "press/stop.html"
    pages = [Page("STOP", template, {**context, "seals": seals}, bookmark=bookmark)]
    if seals and imprint.large_print:
        pages.append(Page("STOP", "press/barrier.html", {}, new_sheet=True))
    return backed(paged([*pages, *overleaf], imprint), imprint.sides)
