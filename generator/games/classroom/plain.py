"""A table's case again, for a pupil who is still learning English.

It is dealt from the same chance as the ordinary one, so one table can mix the two forms.
"""

from dataclasses import replace

from ...errors import CasepressError
from .case import Case, deal_table
from .library import Library
from .retelling import FILE
from .threads import offers


def in_plain_words(library: Library) -> Library:
    retell = library.reteller
    return replace(
        library,
        reasoning=retell.reasoning(library.reasoning),
        words=retell.words(library.words),
        methods=retell.methods(library.methods),
        is_plain=True,
    )


def retold(plain: Library, case: Case) -> Case:
    """`plain` is the library in plain words."""
    premise, methods = case.premise, dict(plain.methods)
    plot = plain.reteller.plot(premise.plot_id, premise.plot)
    parts = {old.place: new for old, new in zip(premise.plot.suspects, plot.suspects, strict=True)}
    premise = replace(
        premise,
        plot=plot,
        people=tuple(replace(each, words=parts[each.words.place]) for each in premise.people),
        offers=offers(plot.own_threads(methods), methods),
    )
    again = deal_table(plain, premise, case.table, case.grade, case.chance, len(case.hands))
    if _evidence(again) != _evidence(case):
        raise CasepressError(
            f"{FILE} changes the evidence of {premise.plot_id}, so plain pages would not agree "
            "with ordinary ones. Leave a typed note, and the names of things, as they are."
        )
    return again


def _evidence(case: Case) -> object:
    read = [
        (thread.spread.options, outcome.finding, outcome.suspects)
        for thread in case.threads
        for outcome in thread.head.outcomes
    ]
    return read, case.hours, case.true_hour, case.timesheets, case.hands
