"""Your Investigator: who plays, and the side doors that a paragraph may open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ....kit.pieces import Open, Ref
from .. import secrets
from ..deal.asides import Asides
from ..directions import Once, Steps
from ..lookups.habits import Home, once_a_case, painkiller, spent_at_once
from ..lookups.ladders import DoorRow
from ..lookups.outcomes import botch, with_papers
from ..lookups.par import Par
from ..rules.doors import Verb
from ..rules.extra_doors import INVENTED
from ..rules.investigator import Investigator
from ..rules.knacks import Knack
from ..rules.scenario import Opening


@dataclass(frozen=True)
class Panel(Open):
    template = "la_dick/panel.html"
    bookmark = "Your investigator"

    investigator: Investigator
    vice: Ref
    once: tuple[Once, ...]
    spent: frozenset[Knack]
    painkiller: Steps
    contact_answer: Steps
    side_doors: Mapping[Verb, tuple[DoorRow, ...]]
    botches: Mapping[Verb, Steps]  # for a 1 at a side door
    asides: Asides | None
    par: Par | None


def panel(
    opening: Opening,
    investigator: Investigator,
    side_doors: Sequence[DoorRow],
    asides: Asides | None,
    par: Par | None,
) -> Panel:
    return Panel(
        investigator=investigator,
        vice=secrets.VICE,
        once=once_a_case(investigator, opening.rules, Home.PANEL),
        spent=spent_at_once(opening, investigator),
        painkiller=painkiller(investigator),
        contact_answer=with_papers(opening.rules.results.plain_success),
        side_doors={verb: tuple(row for row in side_doors if row.verb is verb) for verb in Verb},
        botches={verb: botch(door, opening, investigator) for verb, door in INVENTED.items()},
        asides=asides,
        par=par,
    )
