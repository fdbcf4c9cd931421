"""Any job, for somebody who sends files and gets files back, and has no path to give."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..code import Code, GameName
from ..editions import dealing
from ..errors import CasepressError
from ..games.la_dick.career.file import read_career
from ..loading.content import Content
from ..loading.yaml_file import ContentError
from ..press.door import open_press
from ..press.page import page_of
from ..press.printing import Printing
from . import delivery, records, uploads
from .delivery import Delivery
from .queue import Queue
from .records import Record
from .request import Progress
from .uploads import Upload

Uploads = Mapping[str, Sequence[Upload]]

# How the bytes sent for a request's field become its value.
OPENED: Mapping[str, Callable[[Sequence[Upload]], object]] = {
    "content": lambda sent: Content.open(uploads.as_folder(sent)),
    "career": lambda sent: read_career(sent[0].parts[-1], sent[0].raw),
    "home": uploads.as_folder,
    "logo": uploads.as_file,
    "roster": uploads.as_file,
}


@dataclass(frozen=True)
class Order:
    """`run(request(**given, **uploads), progress)`. A given `output` needs no `out`."""

    run: Callable[[Any, Progress], Any]
    request: Callable[..., Any]
    given: Mapping[str, Any] = field(default_factory=dict)
    uploads: Uploads = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    result: Any  # The job's own.
    delivery: Delivery


def place(order: Order, record: Record, queue: Queue) -> None:
    records.save(record.folder, "order", order)
    queue.submit(record, partial(_fulfil, record.folder))


def outcome_of(record: Record) -> Outcome:
    outcome: Outcome = records.load(record.folder, "outcome")
    return outcome


def warm_up(*, press: bool) -> Iterator[None]:
    """The press learns the usual game's pages from a case that is thrown away, a page at a step."""
    with suppress(CasepressError):  # It comes again with the first job, and is reported then.
        dealing.plots(GameName.LA_DICK, Content())
        if press:
            machine = open_press()
            yield
            pack = dealing.pack(dealing.deal(Code.from_seed("warm-up", game=GameName.LA_DICK)))
            imprint = Printing().imprint(pack.kit.title, pack.kit.skin, addresses=pack.addresses)
            pages = (*machine.players_pages(pack, imprint), *map(page_of, pack.kit.key))
            for number, page in enumerate(pages, 1):
                yield
                machine.plated([page], imprint, number)


def _fulfil(folder: Path, progress: Progress) -> None:
    """In a worker, which has no other job, and so may change its working folder.

    An upload's path is then its own name, in a message or on a page, as if it had been typed.
    """
    order: Order = records.load(folder, "order")
    given = dict(order.given)
    if output := given.get("output"):
        given["output"] = replace(output, out=folder / delivery.FILES)
    with TemporaryDirectory(dir=folder) as desk, chdir(desk):
        for name, sent in order.uploads.items():
            with _faults_of(name):
                given[name] = OPENED[name](sent)
        with _faults_of("content"):
            result = order.run(order.request(**given), progress)
    files = getattr(result, "files", ())
    made = delivery.of(folder, files, output.printing) if output and files else Delivery()
    records.save(folder, "outcome", Outcome(result, made))


@contextmanager
def _faults_of(name: str) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise CasepressError(error.cause, field=name) from None
