"""Putting a plot's words to one table's clues."""

from dataclasses import dataclass
from typing import cast

from ...kit.passage import Paper
from ...kit.pieces import Block, Document, Listing, words_of
from ...mystery.inquiry.kind import Claim
from ...text.slots import fill, listed
from .case import Case
from .mornings import in_words
from .rounds import Clue, Sort
from .words import Reasoning


@dataclass(frozen=True)
class Exhibit:
    number: str
    sort: Sort
    blocks: tuple[Block, ...]
    note: str = ""  # why a head matters, or whom a tail covers
    glossary: tuple[tuple[str, str], ...] = ()
    is_timesheet: bool = False


def exhibit(case: Case, clue: Clue, said: Reasoning) -> Exhibit:
    if clue.step == 1:
        paper = _morning(case, clue.about, said)
        return Exhibit(
            clue.tag, clue.sort, (paper,), is_timesheet=bool(case.timesheets[clue.about])
        )
    thread = case.threads[clue.about]
    if clue.sort is Sort.HEAD:
        tie = fill(thread.part.words.tie, case.slots)
        papers = map(words_of, (*thread.head.paper, *thread.spread.tail))
        used = " ".join((*papers, tie, case.ask(thread))).lower()
        words = tuple(
            (fill(word, {}), fill(means, {}))
            for word, means in thread.part.method.glossary.items()
            if all(part in used for part in word.lower().split())
        )
        return Exhibit(clue.tag, clue.sort, thread.head.paper, tie, glossary=words)
    names = listed([case.premise.people[person].person.last for person in case.suspects])
    note = fill(said.covers, {"names": names}) if thread.names_people else ""
    if thread.part.claims >= {Claim.HOUR, Claim.WHEREABOUTS}:
        note = f"{fill(said.unseen, {})} {note}"
    return Exhibit(clue.tag, clue.sort, thread.spread.tail, note)


def _morning(case: Case, person: int, said: Reasoning) -> Document:
    figure, liar = case.premise.people[person], case.suspects.get(person)
    words, slots = figure.words, liar.slots if liar else {**case.slots, **figure.slots()}
    if sheet := words.timesheet:
        rows = dict(zip(sheet.tasks, map(in_words, case.timesheets[person]), strict=True))
        return Paper(
            form=sheet.form,
            head=sheet.head,
            subhead=said.timesheet,
            rows=rows,
            text=sheet.remark,
            signed=sheet.signed,
        ).filled(slots)
    return cast(Paper, words.record if liar else words.cleared).filled(slots)


def excuses(case: Case) -> tuple[tuple[str, str], ...]:
    """Each liar's name, and the reason that they give for going out."""
    return tuple(
        (case.name(n), fill(case.premise.people[n].words.caught, liar.slots))
        for n, liar in case.suspects.items()
    )


def statement(case: Case, person: int) -> Listing:
    lines = tuple((str(number), text) for number, text in case.statements[person].sentences)
    return Listing(fill("{self.name}, {self.role}", case.premise.people[person].slots()), lines)


def just_in(case: Case) -> str:
    return " ".join(fill(thread.part.words.news, case.slots) for thread in case.threads)
