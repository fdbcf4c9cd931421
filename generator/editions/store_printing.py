"""A shop's print job. Each pack is made from its code and the options alone, and then joined."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import IO, Any

from ..code import Code
from ..errors import Give, WrongCall
from ..kit.cards import Deck
from ..kit.pack import Pack
from ..kit.pieces import Secret
from ..kit.shop import Spoilers, Starter
from ..loading.content import Content
from ..output.folder import Options
from ..output.swap import Contents
from ..press.cards.grid import Backs, Offset
from ..press.door import open_press
from ..press.layout.sides import backed
from ..press.page import Imprint, Page, PageKind, page_of, with_colophon
from ..press.paper import Sides
from ..press.pdf.plates import Plates
from ..press.printing import Files, Printing
from . import dealing, reprints, staff, store
from .dealing import Dealt
from .staff import Stack, Stock
from .store import Shop

PACKS, STAFF, KEY = "packs", "staff", "key"
KEY_PAGES_AT_ONCE = 20
ONE_WORD = re.compile(r"[\w./:-]{1,32}", re.ASCII)  # Any longer overruns a line of large print.


# Does tasks, here or in other processes, and gives their answers in order.
Answers = Callable[[Iterable[Callable[[], Any]]], Iterator[Any]]


@dataclass(frozen=True)
class Order:
    """What all the packs of a job share."""

    content: Content = field(default_factory=Content)
    printing: Printing = field(default_factory=Printing)
    shop: Shop = field(default_factory=Shop)
    options: Options = field(default_factory=dict)  # Those that a reprint must repeat.


@dataclass(frozen=True)
class PrintedPack:
    """All that is kept of a pack once its pages are laid out."""

    code: Code
    title: str
    pages: Mapping[str, Sequence[int]]  # As in key.json, from the pack's own first page.
    length: int
    stacks: tuple[Stack, ...]
    record: dict[str, object]
    spoilers: Spoilers


def decks(code: Code, content: Content) -> tuple[Deck, ...]:
    return _arranged(code, Order(content))[2].kit.decks


def leanest_backs(sides: Sides) -> Backs:
    """A sheet printed on both sides holds twice as many cards as one that is folded."""
    return Backs.FOLD if sides is Sides.ONE else Backs.DUPLEX


def sheets(codes: Sequence[Code], order: Order) -> int:
    """Only large print has to be laid out to be counted. Other packs are all of one length."""
    if order.printing.large_print:
        return sum(_length(code, _arranged(code, order)[2], order) for code in codes)
    return len(codes) * _length(codes[0], _arranged(codes[0], order)[2], order)


def saving(codes: Sequence[Code], order: Order) -> str:
    """What printing two-sided would save, in words. Nothing if it is two-sided already."""
    printing = order.printing
    if printing.sides is not Sides.ONE:
        return ""
    backs = replace(printing.decks, backs=leanest_backs(Sides.LONG_EDGE))
    both = replace(printing, sides=Sides.LONG_EDGE, decks=backs)
    pack = _arranged(codes[0], Order(order.content))[2]
    one, two = (_length(codes[0], pack, Order(order.content, each)) for each in (printing, both))
    return f"{'about ' if printing.large_print else ''}{len(codes) * (one - two)} sheets"


def print_pack(code: Code, order: Order) -> tuple[PrintedPack, Plates]:
    dealt, starter, pack, imprint = _arranged(code, order)
    pages = open_press().players_pages(pack, imprint)
    printed = PrintedPack(
        code=code,
        title=pack.kit.title,
        pages=dealing.page_numbers(pages),
        length=len(pages),
        stacks=_stacks(pages, order.printing.sides, stapled=not pack.kit.ending),
        record=dealing.record(dealt, pack),
        spoilers=starter.spoilers,
    )
    return printed, open_press().plated(pages, imprint)


def file_names(printing: Printing) -> list[str]:
    kinds = ("pdf", "html") if printing.html else ("pdf",)
    return [*(f"{name}.{kind}" for name in (PACKS, STAFF, KEY) for kind in kinds), "key.json"]


def _in_turn(tasks: Iterable[Callable[[], Any]]) -> Iterator[Any]:
    return (task() for task in tasks)


def job_files(
    codes: Sequence[Code],
    order: Order,
    packs_pdf: IO[bytes],
    done: Callable[[Stock], None] = lambda _: None,
    answers_to: Answers = _in_turn,
) -> tuple[Contents, str]:
    """Every file of the job by name, and its `saving`.

    packs.pdf is `packs_pdf`. `done` hears of each pack.
    """
    printing, shop = order.printing, order.shop
    printed: list[PrintedPack] = []
    stock: list[Stock] = []

    made = answers_to(partial(print_pack, code, order) for code in codes)
    # The rest is done while workers are busy, if there are any.
    dealt, starter, first, _ = _arranged(codes[0], order)
    masthead, skin = starter.kit.masthead, starter.kit.skin
    imprint = printing.imprint(f"{masthead} starter packs", skin)
    saved = saving(codes, order)
    last_files: list[Iterator[Files]] = []

    def parts() -> Iterator[tuple[str, Plates]]:
        for pack, plates in made:
            before, count = stock[-1].last_page if stock else 0, pack.length
            place = (before + 1, before + count, printing.sides.sheets(count))
            stock.append(Stock(pack.code.index, str(pack.code), pack.title, *place))
            printed.append(pack)
            done(stock[-1])
            yield f"Pack {pack.code.index}: {pack.title} ({pack.code})", plates
        last_files.append(answers_to(for_the_staff()))

    def for_the_staff() -> Iterator[Callable[[], Files]]:
        job = staff.Job(
            stock=tuple(stock),
            stacks=printed[0].stacks,
            saving=saved,
            options=_typed_again(codes[0], order),
            shop=shop,
            cards=sum(len(deck.cards) for deck in starter.kit.decks),
            cards_fold=printing.decks.backs is Backs.FOLD,
        )
        has_strips = any(not label.whole_sheet for label, _ in first.envelopes)
        cuts = open_press().strip_cuts(printing.paper) if has_strips else []
        guide = staff.guide(job, cuts, masthead, dealt.game.pitch(dealt.library), starter.shelf.age)
        yield partial(
            open_press().faces, STAFF, guide, f"{masthead} at the counter", skin, printing
        )
        answers = staff.key([(s, pack.spoilers) for s, pack in zip(stock, printed, strict=True)])
        yield partial(
            _key_files, answers, replace(imprint, title=f"Key to {imprint.title}"), printing
        )

    packs = open_press().join_into(PACKS, parts(), imprint, printing, packs_pdf)
    key_json = dealing.key_json(map(_record, stock, printed), order.options)
    staff_files, key_files = last_files[0]
    rest = {**packs, **staff_files, **key_files, "key.json": key_json}
    return {f"{PACKS}.pdf": packs_pdf, **rest}, saved


def reprint(code: Code, page: int, order: Order) -> tuple[Files, range]:
    """The sheet that holds one page of a pack, and the numbers of the pages on it."""
    printing = order.printing
    _, _, pack, imprint = _arranged(code, order)
    pages = open_press().players_pages(pack, imprint)
    if page > len(pages):
        raise WrongCall(
            f"Printed {printing.sides.label}, pack {code} has {len(pages)} pages.",
            Give("sides", detail="as it was first printed"),
            field="page",
        )
    faces = 1 if printing.sides is Sides.ONE else 2
    front = page - (page - 1) % faces
    numbers, name = range(front, front + faces), f"{code}-page-{page}"
    bound = open_press().bind(pages, imprint)
    files = {
        f"{name}.pdf": open_press().extract(
            bound.pdf, numbers, f"{imprint.title} ({code}), page {page}"
        )
    }
    if printing.html:  # A page that runs on is one piece of markup, however long.
        pieces = sorted({sum(each.part < 2 for each in pages[:n]) - 1 for n in numbers})
        kept = replace(bound, sheets=tuple(bound.sheets[at] for at in pieces))
        files[f"{name}.html"] = kept.html().encode()
    return files, numbers


def _typed_again(code: Code, order: Order) -> str:
    """The options of the staff guide's commands."""
    printing, offset = order.printing, order.printing.decks.offset
    options = {"paper": printing.paper, "sides": printing.sides, **order.options}
    options["low-ink"] = printing.low_ink
    if printing.decks.backs is Backs.DUPLEX and offset != Offset():
        options[f"back-offset={offset.right:g},{offset.down:g}"] = (
            True  # It may start with a minus.
        )
    if code.content:
        options["content"] = _printable(order.content.own.path)
    return reprints.as_typed(reprints.given(options))


def _printable(folder: Path | None) -> str:
    """Its path, or failing that its name, if that can be printed and typed as one word."""
    names = (folder.as_posix(), folder.name) if folder else ()
    return next((name for name in names if ONE_WORD.fullmatch(name)), "FOLDER")


def _length(code: Code, pack: Pack, order: Order) -> int:
    """In sheets."""
    printing, imprint = order.printing, _imprint(code, pack, order)
    if not printing.large_print:  # The casebook has its fixed pages, whatever is on them.
        pack = replace(pack, paragraphs=(Secret("blank", ()),) if pack.paragraphs else ())
    return printing.sides.sheets(len(open_press().players_pages(pack, imprint)))


def _arranged(code: Code, order: Order) -> tuple[Dealt, Starter, Pack, Imprint]:
    dealt = dealing.deal(code, order.content)
    starter = dealt.game.starter(dealt.case, dealt.game.players(dealt.library, None))
    pack = store.arrange(starter, code.index, order.shop, code.chance().stream("numbers"))
    return dealt, starter, pack, _imprint(code, pack, order)


def _imprint(code: Code, pack: Pack, order: Order) -> Imprint:
    printing = reprints.footed(order.printing, order.options, "starter pack")
    return printing.imprint(pack.kit.title, pack.kit.skin, str(code), pack.addresses)


def _stacks(pages: Sequence[Page], sides: Sides, stapled: bool = True) -> tuple[Stack, ...]:
    """A casebook that stays in one pile with the other secrets is not `stapled`."""

    def kind(sheet: Sequence[Page]) -> str:
        front = sheet[0]
        if front.folded and front.kind is PageKind.CARDS:
            return "sealed-cards" if front.sealed else "cards"
        if front.folded:
            return "envelopes"
        if stapled and front.kind is PageKind.CASEBOOK:
            return "casebook"
        return "sealed" if front.sealed else "open"

    faces = 1 if sides is Sides.ONE else 2
    stacks, first = [], 1
    for name, group in groupby(
        (pages[at : at + faces] for at in range(0, len(pages), faces)), kind
    ):
        run = list(group)
        marks = (page.bookmark for sheet in run for page in sheet if page.bookmark)
        names = tuple(mark.partition(":")[0] for mark in marks)
        stacks.append(Stack(name, first, len(run), names))
        first += len(run)
    return tuple(stacks)


def _key_files(answers: Sequence[staff.Answers], imprint: Imprint, printing: Printing) -> Files:
    html = open_press().join_into(
        KEY, _key_parts(answers, imprint), imprint, printing, pdf := BytesIO()
    )
    return {f"{KEY}.pdf": pdf.getvalue(), **html}


def _key_parts(answers: Sequence[staff.Answers], imprint: Imprint) -> Iterator[tuple[str, Plates]]:
    whole = with_colophon(
        [replace(page_of(f), bookmark=f"From pack {f.packs[0][0].number}") for f in answers]
    )
    runs = [
        backed(open_press().paged(whole[at : at + KEY_PAGES_AT_ONCE], imprint), imprint.sides)
        for at in range(0, len(whole), KEY_PAGES_AT_ONCE)
    ]
    first, total = 1, sum(map(len, runs))
    for pages in runs:
        yield "", open_press().plated(pages, imprint, first, total)
        first += len(pages)


def _record(stock: Stock, pack: PrintedPack) -> dict[str, object]:
    before = stock.first_page - 1
    pages = {kind: [before + n for n in numbers] for kind, numbers in pack.pages.items()}
    return {**pack.record, "pack": stock.number, "pages": pages}
