"""The slip that each kind of thread invites, and where it would lead one table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ...mystery.inquiry.kind import Use, clock
from ...mystery.inquiry.truth import outcome_of
from ...mystery.threads.custody import AFTER, BEFORE
from ...text.slots import capitalised, fill
from .case import Case
from .threads import Thread


@dataclass(frozen=True)
class Slip:
    finding: str  # the wrong answer to the thread's question
    suspects: frozenset[int]  # whom it leaves, as a thread counts them
    minute: int | None = None  # if the finding is a time


@dataclass(frozen=True)
class Trap:
    finding: str
    accused: tuple[int, ...]  # who would then fit both answers, by place among the seven


def trap(case: Case, thread: Thread) -> Trap:
    """Of a thread's slips, one that a table would not notice: it leaves one innocent person."""
    traps = [
        Trap(slip.finding, tuple(case.people_at(tuple(sorted(_left(case, thread, slip))))))
        for slip in SLIPS[thread.part.kind.name](case, thread)
    ]
    return min(traps, key=lambda each: (len(each.accused) != 1, case.culprit in each.accused))


def _left(case: Case, thread: Thread, slip: Slip) -> frozenset[int]:
    other = next(each for each in case.threads if each is not thread)
    if slip.minute is None or other.part.role.use is not Use.KEYED:
        return slip.suspects & {*other.outcome.suspects}
    watches = zip(case.hours, other.head.outcomes, strict=True)
    read = (each for hour, each in watches if -BEFORE <= slip.minute - hour <= AFTER)
    return frozenset(suspect for each in read for suspect in each.suspects)


def _slip(case: Case, thread: Thread, finding: str, minute: int | None = None) -> Slip:
    outcomes = (outcome_of(head, case.true_hour) for head in thread.spread.heads)
    read = (each for each in outcomes if thread.spread.options[each.finding] == finding)
    return Slip(finding, frozenset(n for each in read for n in each.suspects), minute)


def _papers(thread: Thread) -> tuple[Any, Any]:
    return thread.head.paper[0], thread.spread.tail[0]


def _notch_on_the_other_side(case: Case, thread: Thread) -> Iterator[Slip]:
    tracing, register = _papers(thread)
    for tag in register.tags:
        name = fill(thread.part.method.wording.tag, {"number": str(tag.number)})
        if tag.outline.shape == tracing.outline.shape and name != thread.finding:
            yield _slip(case, thread, name)


def _the_other_key(case: Case, thread: Thread) -> Iterator[Slip]:
    for rival in thread.head.rivals:
        yield _slip(case, thread, thread.spread.options[rival])


def _mirror_twin(case: Case, thread: Thread) -> Iterator[Slip]:
    mark, shop = _papers(thread)
    for card in shop.cards:
        if card.tread == (mark.tread if mark.is_mirrored else mark.tread.mirrored()):
            yield _slip(case, thread, capitalised(card.thing))


def _number_alone(case: Case, thread: Thread) -> Iterator[Slip]:
    stub, book = _papers(thread)
    for foil in book.counterfoils:
        if foil.serial.endswith(stub.ending) and foil.tear != stub.tear:
            yield _slip(case, thread, foil.number)


def _one_fault(case: Case, thread: Thread) -> Iterator[Slip]:
    note, card = _papers(thread)
    for machine in card.machines:
        if len({*machine.faults} & {*note.faults}) == 1:
            yield _slip(case, thread, capitalised(machine.place))


def _one_fact(case: Case, thread: Thread) -> Iterator[Slip]:
    """Every event has its witness, so every other line has half of somebody's account."""
    for hour in case.hours:
        if clock(hour) != thread.finding:
            yield _slip(case, thread, clock(hour), hour)


def _corrected_backward(case: Case, thread: Thread) -> Iterator[Slip]:
    sheet = _papers(thread)[1]
    (dial,) = (each for each in sheet.dials if each.in_words == thread.head.sign)
    minute = case.hours[case.true_hour] + 2 * dial.error
    bars = enumerate(gone for _, gone in sheet.absences)
    unseen = (n for n, gone in bars if any(bar.out <= minute <= bar.back for bar in gone))
    yield Slip(clock(minute), frozenset(unseen), minute)


SLIPS: dict[str, Callable[[Case, Thread], Iterator[Slip]]] = {
    "borrowed-coat": _notch_on_the_other_side,
    "changed-key": _the_other_key,
    "print": _mirror_twin,
    "torn-half": _number_alone,
    "typewriter": _one_fault,
    "witnesses": _one_fact,
    "wrong-hour": _corrected_backward,
}
