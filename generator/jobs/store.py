"""Starter packs for a shop: a new series, a restock, or one pack or sheet again."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from ..code import Code
from ..editions import reprints, shop_words, store, store_printing
from ..editions.staff import Stock
from ..editions.store_printing import Order
from ..errors import CasepressError, Give, GoesWith, LeaveOut, NotBoth, OtherJob, WrongCall
from ..loading.content import Content
from ..output import folder
from ..output.folder import Options
from ..press.cards.grid import Backs
from ..press.door import open_press
from ..press.printing import Printing
from .pool import Pool, working
from .request import Choice, Output, Progress, quietly, require_within, settled

AGES = 6, 21
MOST_JOBS = 60  # Windows can wait on no more.


@dataclass(frozen=True, kw_only=True)
class Request:
    """Either `packs`, or a choice with a code."""

    packs: int | None = None
    choice: Choice = field(default_factory=Choice)
    content: Content = field(default_factory=Content)
    after: str | None = None  # The code of the last pack in stock.
    gentle: bool | None = None  # None: as the code says, or else yes.
    shop: str = ""
    shop_line: str = ""
    logo: Path | None = None
    price: str = ""
    barcode: str = ""
    age: int | None = None  # None: the game's own guide.
    page: int | None = None
    backs: Backs | None = None  # None: whichever takes fewest sheets.
    jobs: int | None = None  # None: a worker for each core.
    dry_run: bool = False
    output: Output = field(default_factory=Output)


@dataclass(frozen=True)
class Result:
    codes: tuple[Code, ...]
    sheets: int
    folder: Path
    files: tuple[str, ...] = ()  # None in a dry run.
    saving: str = ""  # What printing two-sided would save.
    pages: Sequence[int] = ()  # Those on the sheet, when one is reprinted.
    options: Options = field(default_factory=dict)  # Those at the foot of that sheet.


def run(request: Request, progress: Progress = quietly) -> Result:
    codes, output = _codes(request), request.output
    usual = f"{codes[0]}-x{len(codes)}" if codes[1:] else str(codes[0])
    out = output.out or Path("out", usual)
    jobs = 1 if request.dry_run else min(request.jobs or os.cpu_count() or 1, MOST_JOBS, len(codes))
    # Started first, so that workers which start afresh load while this process does.
    with working(jobs, partial(_get_ready, request.content, codes[0])) as pool:
        shop = shop_words.shop(
            request.shop,
            request.shop_line,
            request.logo,
            request.price,
            request.barcode,
            request.age,
        )
        printing, options = _printing(request, codes[0])
        order = Order(request.content, printing, shop, options)
        if request.page is not None:
            if request.dry_run:
                return Result(codes, 1, out, pages=[request.page])
            _require_as_first_printed(out, codes[0], options)
            files, pages = store_printing.reprint(codes[0], request.page, order)
            folder.write_own(out, files, output.force)
            return Result(codes, 1, out, tuple(files), pages=pages, options=options)
        if request.dry_run:
            return Result(
                codes,
                store_printing.sheets(codes, order),
                out,
                (),
                store_printing.saving(codes, order),
            )
        out = output.room_for(
            usual, [*map(str, codes)], options, store_printing.file_names(printing)
        )
        return _print(codes, order, out, output.force, pool, progress)


def _codes(request: Request) -> tuple[Code, ...]:
    choice = request.choice
    require_within("packs", request.packs, 1, store.MOST_PACKS)
    require_within("age", request.age, *AGES)
    require_within("jobs", request.jobs, 1, MOST_JOBS)
    if request.packs is None and choice.code is None:
        either = Give("packs", "N", "for new packs"), Give("code", detail="to reprint one")
        raise WrongCall("There is nothing to print.", *either, field="packs")
    if request.packs is not None and choice.code is not None:
        raise NotBoth("packs", "code")
    if request.page is not None and choice.code is None:
        raise GoesWith("page", "code")
    if request.after is not None:
        if request.packs is None:
            raise GoesWith("after", "packs")
        if choice.seed is not None:
            raise NotBoth("seed", "after")
        choice = replace(choice, code=request.after)
    given = "code" if request.after is None else "after"
    first = choice.chosen(request.content)
    if choice.code is None:
        first = store.first_pack(first, request.gentle is not False)
    elif not store.is_pack(first):
        raise OtherJob(f"{first} is not a starter pack.", str(first), given)
    elif request.gentle not in (None, store.is_gentle(first)):
        raise settled(first, "gentle", "already says whether it is gentle")
    return tuple(store.series(first, request.packs or 1, skip=int(request.after is not None)))


def _printing(request: Request, first: Code) -> tuple[Printing, Options]:
    printing, decks = request.output.printing, store_printing.decks(first, request.content)
    if not decks:
        if request.backs and "backs" not in request.output.remembered:
            raise WrongCall("There are no cards here to give backs.", field="backs")
        return replace(printing, decks=Printing().decks), reprints.layout(printing)
    if request.backs is Backs.SEPARATE:
        either = Give("backs", Backs.FOLD), Give("backs", Backs.DUPLEX)
        raise WrongCall("A pack keeps its cards among its pages.", *either, field="backs")
    backs = request.backs or store_printing.leanest_backs(printing.sides)
    printing = replace(printing, decks=replace(printing.decks, backs=backs))
    replace(request.output, printing=printing).require_cards(decks)
    return printing, reprints.layout(printing, store_printing.leanest_backs(printing.sides))


def _require_as_first_printed(out: Path, code: Code, options: Options) -> None:
    """Only a sheet sent to the folder of its first printing can be checked against it."""
    held, first = folder.held_in(out)
    if str(code) in held and first != options:
        named = {name: name.replace("-", "_") for name in sorted({*first, *options})}
        name = next(name for name in named if first.get(name) != options.get(name))
        mend = Give(named[name], first[name]) if name in first else LeaveOut(named[name])
        raise WrongCall(f"That sheet would not fit the pack in {out}.", mend, field=named[name])


def _print(
    codes: tuple[Code, ...], order: Order, out: Path, force: bool, pool: Pool, progress: Progress
) -> Result:
    held = [str(code) for code in codes]
    stock: list[Stock] = []

    def done(pack: Stock) -> None:
        stock.append(pack)
        progress(f"{pack.code}  {pack.title}", len(stock), len(codes))

    with TemporaryFile() as packs_pdf:
        files, saving = store_printing.job_files(codes, order, packs_pdf, done, pool.answers)
        pool.dismiss()
        folder.write_cases(out, held, files, force, order.options)
    sheets = sum(pack.sheets for pack in stock)
    return Result(codes, sheets, out, tuple(files), saving)


def _get_ready(content: Content, first: Code) -> None:
    with suppress(CasepressError):  # It comes again with the first pack, and is reported then.
        open_press()
        store_printing.decks(first, content)  # Dealing one pack loads the game.
