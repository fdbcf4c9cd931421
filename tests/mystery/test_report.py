"""A blank of the report takes the whole of its thread's inference."""

import pytest

from casepress.code import Grade
from tests.la_dick.inquiries import inquiries

# For each kind whose tail has decoys, the attribute that holds its entries.
ENTRIES = {
    "torn-half": "counterfoils",
    "toll-call": "entries",
    "print": "cards",
    "borrowed-coat": "tags",
    "wrong-hour": "dials",
    "witnesses": "rows",
    "guilty-knowledge": "remarks",
    "money": "days",
}


def blanks(grade):
    for case in inquiries(grade, 48):
        for thread, blank in zip(case.asked, case.report.blanks[2:], strict=True):
            yield thread, [choice for choice, _ in blank.choices], blank.answer


@pytest.mark.parametrize("grade", Grade)
def test_a_blank_has_a_choice_for_every_entry_of_the_tail(grade):
    decoys = 0
    for thread, choices, answer in blanks(grade):
        assert choices[answer] == thread.finding
        if entries := ENTRIES.get(thread.part.kind.name):
            assert len(set(choices)) == len(getattr(thread.spread.tail[0], entries))
            decoys += len(choices) - len(thread.spread.options)
    assert decoys


def test_neither_its_tear_nor_its_ending_picks_a_counterfoil_from_the_choices():
    asked = [each for each in blanks(Grade.REFERRED) if each[0].part.kind.name == "torn-half"]
    assert asked
    for thread, choices, _ in asked:
        (stub,), (book,) = thread.spread.heads[thread.real].paper, thread.spread.tail
        listed = [foil for foil in book.counterfoils if foil.number in choices]
        assert sum(foil.tear == stub.tear for foil in listed) > 1
        assert sum(foil.serial.endswith(stub.ending) for foil in listed) > 1
